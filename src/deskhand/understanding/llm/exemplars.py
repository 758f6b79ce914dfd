"""Finds the turns of example conversations that are nearest to a message."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from deskhand.definition.domains import Definition
from deskhand.definition.scripts import Script, read_scripts
from deskhand.definition.slots import DONTCARE
from deskhand.understanding.claims import Claims, Move
from deskhand.understanding.llm.similarity import MeaningIndex, SpellingIndex
from deskhand.understanding.method import Method

# In the single pipeline each one is read anew on every turn that uses it, at about a second on two cores.
_SHOTS = {"single": 2, "chained": 5}
_LEAST_SIMILARITY = {"single": 0.25, "chained": -1}
_EARLIER = {"single": 0, "chained": 2}  # The utterances before the message that count towards nearness.


@dataclass(frozen=True)
class Exemplar:
    say: str
    earlier: tuple[str, ...]  # The message and the reply before it.
    domain_before: str | None
    claims: Claims
    values: Mapping[str, str]  # All of its domain's, after the message.
    matches: int | None
    reply: str | None

    @property
    def domain(self) -> str | None:
        return self.claims.domain or self.domain_before


def read_examples(definition: Definition) -> Sequence[Script]:
    path = definition.folder / "examples.yaml"
    return read_scripts(path, definition).conversations if path.exists() else ()


class Exemplars:
    def __init__(self, scripts: Sequence[Script], method: Method) -> None:
        self._shots = _SHOTS[method.pipeline] if method.shots is None else method.shots
        self._least, self._earlier = _LEAST_SIMILARITY[method.pipeline], _EARLIER[method.pipeline]
        self._examples = [example for script in scripts for example in _turns(script)] if self._shots else []
        texts = [self._text(example.say, example.earlier) for example in self._examples]
        self._index = MeaningIndex(texts, method.embedder) if method.embedder and texts else SpellingIndex(texts)

    def nearest(
        self, message: str, earlier: Sequence[str], suits: Callable[[Exemplar], object] = bool
    ) -> list[Exemplar]:
        """The nearest comes last, next to the message."""
        if not self._examples:
            return []
        scored = zip(self._index.cosines(self._text(message, earlier)), self._examples, strict=True)
        near = sorted((pair for pair in scored if pair[0] >= self._least and suits(pair[1])), key=lambda pair: pair[0])
        return [example for _, example in near[-self._shots :]]

    def _text(self, message: str, earlier: Sequence[str]) -> str:
        return "\n".join([*earlier, message][-1 - self._earlier :])


def _turns(script: Script) -> Iterator[Exemplar]:
    current: str | None = None
    earlier: tuple[str, ...] = ()
    known: dict[str, dict[str, str | None]] = {}
    for turn in script.turns:
        domain = next(reversed(turn.state), None)
        stated, held = turn.state[domain] if domain else {}, known.setdefault(domain or current or "", {})
        # An exemplar shows what its turn changed, whether the file repeats the earlier values or not.
        slots = _claimed({name: value for name, value in stated.items() if held.get(name) != value})
        held |= stated
        move = Move(turn.move) if turn.move else Move.HUMAN if turn.handoff else None
        if move or domain or turn.ask or turn.mode == "chitchat" or turn.reply:
            claims = Claims(turn.mode or "task", move, domain, slots, turn.ask)
            yield Exemplar(turn.say, earlier, current, claims, _claimed(held), turn.matches, turn.reply)
        current, earlier = domain or current, (turn.say, turn.reply or "")


def _claimed(values: Mapping[str, str | None]) -> dict[str, str]:
    return {
        name: {DONTCARE: "any", "true": "yes", "false": "no"}.get(value.lower(), value)
        for name, value in values.items()
        if value is not None
    }
