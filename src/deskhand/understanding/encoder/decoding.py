"""Turns the encoder's logits into a proposal, with the chance that every one of its decisions is right."""

from collections.abc import Iterator
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from deskhand.catalog.cells import Value
from deskhand.definition.slots import DONTCARE
from deskhand.understanding.encoder.batches import Arrays
from deskhand.understanding.encoder.inputs import Input
from deskhand.understanding.encoder.signs import BEGINS, BUILT_INS, CHOICES, INSIDE, MOVES, OUTSIDE, SIGNS
from deskhand.understanding.proposal import Phrase, Proposal, Sign, Span, Target

_NOTHING, _SPOKEN, _ANY = map(CHOICES.index, ("nothing", "spoken", "any"))
_FIXED: dict[int, Value] = {_ANY: DONTCARE, CHOICES.index("yes"): True, CHOICES.index("no"): False}
# These move the talk on in the same way whether or not they are noticed, so doubt about them costs nothing.
_HARMLESS = [MOVES.index(move) for move in ("want", "book", "greet", "thank", "chat")]
# A move that throws work away is taken only when it is plain. A customer can come back from a handoff, and is
# worse off if their call for a person is missed.
_LEAST = np.array([{"restart": 0.6, "drop": 0.6, "person": 0.4}.get(move, 0.5) for move in MOVES])
_LEAST_ALONE = 0.4  # The share of that, for the likeliest move of a message that would otherwise mean nothing.
_SURE_OF_DOMAIN = 0.6
_SURE_OF_ANOTHER = 0.8  # slot with no preference, since a shrug about one spills over to the others
_LEAST_SHARED = 0.45  # The chance that some column is meant may be spread over several.


class Decoder:
    def __init__(self, given: Input, logits: Arrays) -> None:
        self._given, self._logits, self._chances = given, logits, [1.0]
        self._tags = logits["tags"][given.starts]
        self._choices = self._weigh_choices()
        chances = _softmax(logits["places"][[0, *given.domains.values()], -1]).tolist()  # The turn's own is for none.
        self._domains: dict[str, float] = dict(zip(given.domains, np.maximum(chances[1:], 1e-6), strict=True))

    def proposal(self) -> Proposal:
        phrases, questions = tuple(self._phrases()), tuple(self._questions())
        implied, (asked, extreme) = dict(self._implied()), self._interests()
        is_empty = not (phrases or questions or implied or asked or extreme)
        targets = [*(phrase.target for phrase in phrases), *implied, *asked, *(extreme or ())[:1]]
        domain = self._domain({target.domain for target in targets} - {None})
        moves = self._moves(is_empty)
        # "I don't mind", with no slot asked for, spreads its chance over them all, and leaves the choice to us.
        if is_empty and not moves and sum(chances[_ANY] for chances in self._choices.values()) > _LEAST_ALONE / 2:
            moves = frozenset({"choose"})
        return Proposal(domain, phrases, implied, moves, questions, asked, extreme, float(np.prod(self._chances)))

    def _weigh_choices(self) -> dict[Target, NDArray[Any]]:
        """For each slot, the chances of the fixed choices and then of every option; those of other slots have none."""
        given, logits = self._given, self._logits
        slots = {target: place for target, (place, one) in given.fields.items() if one.slot}
        places = np.array(list(slots.values()), np.intp)
        owned = np.array([option.place for option in given.options], np.intp) == places[:, None]
        options = np.where(owned, logits["chosen"][: len(given.options)], -np.inf)
        chances = _softmax(np.concatenate([logits["places"][places, : len(CHOICES)], options], 1))
        return dict(zip(slots, chances, strict=True))

    def _phrases(self) -> Iterator[Phrase]:
        given, tags = self._given, _softmax(self._tags[:, :3])
        self._chances.append(np.maximum(tags[:, OUTSIDE], 1 - tags[:, OUTSIDE]).min())
        if (tags[:, OUTSIDE] >= 0.5).all():
            return
        targets = [*(Target(None, name) for name in BUILT_INS), *given.fields]
        pointed = self._logits["targets"][given.starts][:, [place for place, _ in given.fields.values()]]
        scores = np.log(_softmax(np.concatenate([self._tags[:, 6 + len(SIGNS) :], pointed], 1)) + 1e-9)
        # A slot has its own opinion on whether the message gives it a value.
        idle = np.array([self._choices[target][_NOTHING] if target in self._choices else 0 for target in targets])
        about = np.array([self._domains[target.domain] if target.domain else 1 for target in targets])
        scores += np.log((1.001 - idle) * np.minimum(about / max(self._domains.values()) + 0.05, 1)) / 2
        for first, last in _runs(tags, scores.argmax(1)):
            last -= last - first > 1 and given.words[last - 1].text in ".,!?"
            chances, signs = (
                _softmax(some[first:last].mean(0)) for some in (scores, self._tags[:, 6 : 6 + len(SIGNS)])
            )
            best, marked = int(chances.argmax()), 1 - tags[first:last, OUTSIDE].mean()
            if marked > idle[best]:
                self._chances += [chances[best], signs.max()]
                span = given.words[first].start, given.words[last - 1].end
                yield Phrase(span, targets[best], cast(Sign, SIGNS[int(signs.argmax())]))

    def _questions(self) -> Iterator[Span]:
        tags, words = _softmax(self._tags[:, 3:6]), self._given.words
        if (tags[:, OUTSIDE] >= 0.5).all():
            return
        for first, last in _runs(tags, np.zeros(len(tags), np.intp)):
            # A stray word or two of a longer message is no question.
            if (chance := 1 - tags[first:last, OUTSIDE].mean()) > 0.8 or last - first > min(2, len(words) - 2):
                self._chances.append(chance)
                yield words[first].start, words[last - 1].end

    def _implied(self) -> Iterator[tuple[Target, Value]]:
        """One text is not given to two slots of a domain, such as both ends of a journey. The surer slot has it."""
        self._chances += [max(chances[_NOTHING], 1 - chances[_NOTHING]) for chances in self._choices.values()]
        meant = {t: self._values(c) for t, c in self._choices.items() if c[_NOTHING] + c[_SPOKEN] < 0.5}
        taken: set[tuple[str | None, Value]] = set()
        for target in sorted(meant, key=lambda target: -max(meant[target].values(), default=0)):
            values = {value: chance for value, chance in meant[target].items() if (target.domain, value) not in taken}
            if (target.domain, DONTCARE) in taken and meant[target].get(DONTCARE, 0) > max(values.values(), default=0):
                values = {DONTCARE: chance} if (chance := meant[target][DONTCARE]) > _SURE_OF_ANOTHER else {}
            best, slot = max(values, key=values.__getitem__, default=None), self._given.fields[target][1].slot
            # A yes that is little likelier than a no would turn the search round as often as not.
            if slot and best is not None and slot.suits(best) and (slot.type != "boolean" or values[best] > 0.5):
                self._chances.append(values[best] + self._choices[target][_SPOKEN])
                taken |= {(target.domain, best)} if slot.type == "text" or best == DONTCARE else set()
                yield target, best

    def _values(self, chances: NDArray[Any]) -> dict[Value, float]:
        """One value may be on offer from several sources."""
        values: dict[Value, float] = {}
        for at in np.flatnonzero(chances > 0.02).tolist():
            if at not in (_NOTHING, _SPOKEN):
                value = _FIXED[at] if at < len(CHOICES) else self._given.options[at - len(CHOICES)].value
                values[value] = values.get(value, 0) + chances[at]
        return values

    def _interests(self) -> tuple[tuple[Target, ...], tuple[Target, bool] | None]:
        columns = {target: place for target, (place, one) in self._given.fields.items() if one.column}
        if not columns:
            return (), None
        targets, chances = list(columns), _sigmoid(self._logits["places"][list(columns.values()), len(CHOICES) : -1])
        self._chances.append(np.maximum(chances, 1 - chances).min())
        column, largest = divmod(int(chances[:, 1:].argmax()), 2)
        extreme = (targets[column], bool(largest)) if chances[:, 1:].sum() > _LEAST_SHARED else None
        asked = chances[:, 0] >= min(0.5, chances[:, 0].max() if chances[:, 0].sum() > _LEAST_SHARED else 1)
        return tuple(target for target, is_asked in zip(targets, asked, strict=True) if is_asked), extreme

    def _domain(self, spoken_of: set[str | None]) -> str | None:
        best = max(self._domains, key=lambda name: self._domains[name] + 0.5 * (name in spoken_of))
        return best if spoken_of or self._domains[best] > _SURE_OF_DOMAIN else None

    def _moves(self, is_empty: bool) -> frozenset[str]:
        chances = _sigmoid(self._logits["moves"])
        taken = chances > _LEAST
        if is_empty and not taken.any():
            best = (chances / _LEAST).argmax()
            taken[best] = chances[best] > _LEAST_ALONE * _LEAST[best] and _LEAST[best] <= 0.5
        right = np.where(taken, chances, 1 - chances)
        self._chances.append((right if is_empty else np.delete(right, _HARMLESS)).prod())
        return frozenset(move for move, is_taken in zip(MOVES, taken, strict=True) if is_taken)


def _runs(tags: NDArray[Any], kinds: NDArray[Any]) -> Iterator[tuple[int, int]]:
    """The marked stretches of words. One ends where the next begins, or where the kind changes."""
    marked = [*(tags[:, OUTSIDE] < 0.5).tolist(), False]
    begins, first = (tags[:, BEGINS] > tags[:, INSIDE]).tolist(), None
    for at, is_marked in enumerate(marked):
        if first is not None and (
            not is_marked or begins[at] or (kinds[at] != kinds[at - 1] and tags[at, BEGINS] > 0.1)
        ):
            yield first, at
            first = None
        if is_marked and first is None:
            first = at


def _softmax(logits: NDArray[Any]) -> NDArray[Any]:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def _sigmoid(logits: NDArray[Any]) -> NDArray[Any]:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)
