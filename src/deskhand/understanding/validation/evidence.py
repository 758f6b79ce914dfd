"""A message under validation, and what the grammar finds in it."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.language.grammar.base import Grammar
from deskhand.language.grammar.values import Kind, Match, Quantity
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase, Proposal, Span, Target
from deskhand.understanding.reading import Context, Refusal

_REACH = 80  # characters


@dataclass
class Evidence:
    definition: Definition
    message: str
    context: Context
    proposal: Proposal
    refused: list[Refusal] = field(default_factory=list)
    taken: dict[Target, Value] = field(default_factory=dict)  # This message's values so far.
    swallowed: set[Phrase] = field(default_factory=set)  # Phrases that proved to be part of a longer one.
    dropped: set[Phrase] = field(default_factory=set)  # Those that proved to be no value of their target.
    _readings: dict[tuple[str, Kind, date | None], Quantity | None] = field(default_factory=dict)
    _scans: dict[Span, list[Match]] = field(default_factory=dict)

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

    @property
    def grammar(self) -> Grammar:
        return self.definition.language.grammar

    def beside(self, phrase: Phrase) -> list[Phrase]:
        """The other phrases for the same target."""
        return [other for other in self.proposal.phrases if other.target == phrase.target and other.span != phrase.span]

    @property
    def is_change(self) -> bool:
        """Whether the message is about changing a booking, which may be one that is still to be found."""
        return "change" in self.proposal.moves or self.context.awaiting in ("lookup", "which_to_change")

    def read(self, text: str, kind: Kind, anchor: date | None = None) -> Quantity | None:
        if (key := (text, kind, anchor)) not in self._readings:
            order, region = self.definition.date_order, self.definition.region
            found = self.grammar.read(text, kind, self.context.now, date_order=order, region=region, anchor=anchor)
            self._readings[key] = found
        return self._readings[key]

    def matches_near(self, span: Span) -> list[Match]:
        """What the grammar finds round a phrase. The rest of a long message is never scanned."""
        start, end = next((one for one in self._stretches if overlap(one, span)), span)
        if (start, end) not in self._scans:
            order, region = self.definition.date_order, self.definition.region
            found = self.grammar.scan(self.message[start:end], self.context.now, date_order=order, region=region)
            self._scans[start, end] = [replace(one, start=one.start + start, end=one.end + start) for one in found]
        return self._scans[start, end]

    @cached_property
    def _stretches(self) -> list[Span]:
        """Whole words round the phrases, with those that overlap run together."""
        stretches: list[Span] = []
        for first, last in sorted(phrase.span for phrase in self.proposal.phrases):
            start = self.message.rfind(" ", 0, max(0, first - _REACH)) + 1
            end = space if (space := self.message.find(" ", last + _REACH)) > 0 else len(self.message)
            if stretches and start <= stretches[-1][1]:
                start, end = stretches[-1][0], max(end, stretches.pop()[1])
            stretches.append((start, end))
        return stretches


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
