"""A message under validation, and the meaning of each of its phrases by the grammar."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.language.grammar.values import DayRange, Kind, Match, Moment, Quantity
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase, Proposal, Span, Target
from deskhand.understanding.reading import Context, Refusal


@dataclass
class Evidence:
    definition: Definition
    message: str
    context: Context
    proposal: Proposal
    refused: list[Refusal] = field(default_factory=list)
    taken: dict[Target, Value] = field(default_factory=dict)  # This message's values so far.
    swallowed: set[Phrase] = field(default_factory=set)  # Phrases that proved to be part of a longer one.

    def said(self, phrase: Phrase) -> str:
        return self.message[slice(*phrase.span)]

    def held(self, domain: Domain, slot: Slot | None) -> Value | None:
        """The slot's value before this message."""
        value = self.context.values.get(domain.name, {}).get(slot.name) if slot else None
        return None if value == DONTCARE else value

    def latest(self, domain: Domain, slot: Slot | None) -> Value | None:
        return self.taken.get(Target(domain.name, slot.name), self.held(domain, slot)) if slot else None

    def is_marked(self, domain: Domain, slot: Slot) -> bool:
        """Whether the slot has a phrase of its own."""
        return any(p.target == (domain.name, slot.name) and p not in self.swallowed for p in self.proposal.phrases)

    def refuse(self, phrase: Phrase, reason: str) -> list[c.Command]:
        self.refused.append(Refusal(self.said(phrase), reason))
        return []

    def set(self, domain: Domain, slot: Slot, value: Value, said: str) -> c.Command:
        """The slot's new value, or a question if that is beyond its limits."""
        low: Any = slot.min if slot.min is not None else 0 if slot.is_numeric and slot.purpose == "book" else None
        high: Any = slot.max
        if low is not None and value < low:
            return c.Clarify(domain.name, slot.name, "too_low" if slot.min is not None else "invalid", said, (low,))
        if high is not None and value > high:
            return c.Clarify(domain.name, slot.name, "too_high", said, (high,))
        if slot.type != "text" and slot.values and value not in slot.values:
            return c.Clarify(domain.name, slot.name, "invalid", said)
        self.taken[Target(domain.name, slot.name)] = value
        if slot.purpose == "book":
            return c.SetDetail(domain.name, slot.name, value)
        return c.Filter(domain.name, slot.name, "is", (value,))

    def meaning(self, phrase: Phrase, kind: Kind, anchor: date | None = None) -> Quantity | None:
        """Of the whole phrase. Where the grammar sees that it is part of a longer one, of that."""
        own = self.read(self.said(phrase), kind, anchor)
        start, end = phrase.span
        is_whole = not self.message[:start].strip() and not self.message[end:].strip(" .!?")
        for match in () if own and is_whole else self._matches:
            span = min(start, match.start), max(end, match.end)
            if match.kind != kind or span == phrase.span or not overlap(phrase.span, (match.start, match.end)):
                continue
            others = [other for other in self.proposal.phrases if other != phrase and overlap(other.span, span)]
            # "Saturday evening 17 April" has a time in the middle of its day.
            alike = [other for other in others if other.target == phrase.target]
            encloses = isinstance(match.quantity, Moment) and bool(alike)
            joins = (encloses or alike == others) and all(other.sign in (phrase.sign, "end") for other in alike)
            # With no day held, the two ends of a range cannot be an old day and a new one.
            is_new = "change" not in self.proposal.moves and phrase.target.name not in self.context.values.get(
                phrase.target.domain or "", {}
            )
            joins |= isinstance(match.quantity, DayRange) and alike == others and is_new
            if (joins or not own) and (wider := self.read(self.message[slice(*span)], kind, anchor)):
                self.swallowed.update(alike)
                return wider
        return own

    @property
    def is_change(self) -> bool:
        """Whether the message is about changing a booking, which may be one that is still to be found."""
        return "change" in self.proposal.moves or self.context.awaiting in ("lookup", "which_to_change")

    def read(self, text: str, kind: Kind, anchor: date | None = None) -> Quantity | None:
        grammar, order, region = self.definition.language.grammar, self.definition.date_order, self.definition.region
        return grammar.read(text, kind, self.context.now, date_order=order, region=region, anchor=anchor)

    @cached_property
    def _matches(self) -> list[Match]:
        grammar, order, region = self.definition.language.grammar, self.definition.date_order, self.definition.region
        return grammar.scan(self.message, self.context.now, date_order=order, region=region)


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def slot_of_type(domain: Domain, *types: str) -> Slot | None:
    """The first such slot, of the booking if it has one."""
    slots = (*domain.having("book"), *domain.having("search"))
    return next((slot for slot in slots if slot.type in types), None)


def bound(domain: Domain, slot: Slot, operator: c.Operator, *values: Value) -> c.Filter:
    """A search slot that is this very bound takes the value. One that is the opposite leaves it to its column."""
    if slot.match == operator:
        return c.Filter(domain.name, slot.name, "is", values)
    return c.Filter(domain.name, slot.column if slot.is_bound and slot.column else slot.name, operator, values)
