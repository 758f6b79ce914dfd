"""Finds the turns of `examples.yaml` that are nearest to a message."""

import math
from collections import Counter
from dataclasses import dataclass

from deskhand.definition.domains import Definition
from deskhand.definition.scripts import read_scripts
from deskhand.definition.slots import DONTCARE
from deskhand.text import has_han, words
from deskhand.understanding.reading import Claims, Move

# Each one is read anew on every turn that uses it, at about a second on two cores.
_MOST = 2
_LEAST_SIMILARITY = 0.25


@dataclass(frozen=True)
class Exemplar:
    say: str
    domain: str | None
    claims: Claims


class Exemplars:
    """Cosine similarity of TF-IDF vectors over character n-grams, which needs no model and suits any language."""

    def __init__(self, definition: Definition) -> None:
        self._examples = _read(definition)
        grams = [_grams(example.say) for example in self._examples]
        self._holding = Counter(gram for some in grams for gram in some)
        self._vectors = [self._vector(some) for some in grams]

    def nearest(self, message: str) -> list[Exemplar]:
        """The nearest comes last, next to the message."""
        if not self._examples:
            return []
        query = self._vector(_grams(message))
        scores = [sum(weight * query.get(gram, 0) for gram, weight in vector.items()) for vector in self._vectors]
        ranked = sorted(range(len(scores)), key=scores.__getitem__)[-_MOST:]
        return [self._examples[index] for index in ranked if scores[index] >= _LEAST_SIMILARITY]

    def _vector(self, grams: Counter[str]) -> dict[str, float]:
        total = len(self._examples) + 1
        weights = {gram: n * (1 + math.log(total / (self._holding[gram] + 1))) for gram, n in grams.items()}
        length = math.hypot(*weights.values())
        return {gram: weight / length for gram, weight in weights.items()}


def _grams(text: str) -> Counter[str]:
    joined = f" {' '.join(words(text))} "
    size = 4 if not has_han(text) else 3
    return Counter(joined[start : start + size] for start in range(len(joined) - size + 1))


def _read(definition: Definition) -> list[Exemplar]:
    path = definition.folder / "examples.yaml"
    if not path.exists():
        return []
    examples = []
    for script in read_scripts(path, definition).conversations:
        current: str | None = None
        known: dict[tuple[str, str], str | None] = {}
        for turn in script.turns:
            domain = next(reversed(turn.state), None)
            stated = turn.state[domain] if domain else {}
            # An exemplar shows what its turn changed, whether the file repeats the earlier values or not.
            slots = {
                name: {DONTCARE: "any", "true": "yes", "false": "no"}.get(value.lower(), value)
                for name, value in stated.items()
                if value is not None and known.get((domain or "", name)) != value
            }
            known |= {(domain or "", name): value for name, value in stated.items()}
            move = Move(turn.move) if turn.move else Move.HUMAN if turn.handoff else None
            if move or domain or turn.ask or turn.mode == "chitchat":
                examples.append(Exemplar(turn.say, current, Claims(turn.mode or "task", move, domain, slots, turn.ask)))
            current = domain or current
    return examples
