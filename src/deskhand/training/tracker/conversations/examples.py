"""A turn with what it means, whichever source it came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition
from deskhand.language.text import key
from deskhand.understanding.claims import Move
from deskhand.understanding.format1.signs import MOVES
from deskhand.understanding.proposal import Span, Target
from deskhand.understanding.reading import Context, Mode
from deskhand.understanding.resolved import Resolved

# The right answers for a slot, with None for no change. A slot with none at all is not labelled.
Answers = tuple[Value | None, ...]


@dataclass(frozen=True)
class TrainingExample:
    """Any of `modes` and of `moves` is right. A slot that `changes` leaves out keeps its value."""

    definition: Definition
    context: Context
    message: str
    domain: str | None
    changes: Mapping[str, Mapping[str, Answers]] = field(default_factory=dict)
    modes: tuple[Mode, ...] = ("task",)
    moves: tuple[Move | None, ...] = MOVES
    questions: tuple[str, ...] | None = None  # None where they are not labelled.
    acts: Mapping[str, bool] = field(default_factory=dict)  # Whether each of these moves of a `Proposal` is made.
    spans: Mapping[Target, Span] = field(default_factory=dict)  # Where a value stands, if that is marked.

    def right_values(self, domain: str, slot: str) -> set[Value | None]:
        """What the slot may hold after the message, in the form of `plain`. It is empty where there is no label."""
        held = self.context.values.get(domain, {}).get(slot)
        return {plain(held if answer is None else answer) for answer in self.changes.get(domain, {}).get(slot, (None,))}

    def accepts(self, domain: str, slot: str, value: Value | None) -> bool:
        """`value` is None for no change."""
        right = self.right_values(domain, slot)
        return not right or plain(self.context.values.get(domain, {}).get(slot) if value is None else value) in right

    def is_met_by(self, reading: Resolved) -> bool:
        """Whether a reading has the right domain and values, and tells small talk from a request."""
        if reading.mode == "chitchat" or self.modes == ("chitchat",):
            return reading.mode in self.modes or (reading.mode == "chitchat" and self._only_answers(reading))
        if self.domain is None or reading.domain != self.domain:
            return self.domain is None and not reading.values
        refused = set(reading.refused) & set(self.changes.get(self.domain, ()))
        slots = self.definition.domains[self.domain].slots.keys() - refused
        return all(self.accepts(self.domain, slot, reading.values.get(slot)) for slot in slots)

    def _only_answers(self, reading: Resolved) -> bool:
        """A yes or a no to no open question is read as small talk, which changes nothing."""
        changes = ((domain, slot) for domain, slots in self.changes.items() for slot in slots)
        return bool(reading.moves) and not self.questions and all(self.accepts(*change, None) for change in changes)


@lru_cache(maxsize=16_384, typed=True)
def plain(value: Value | None) -> Value | None:
    return key(value.lower().removeprefix("the ")) if isinstance(value, str) else value
