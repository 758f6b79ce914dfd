"""The values that a message may give to a slot. The encoder chooses among these, so it cannot make one up."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from deskhand.catalog.cells import CellError, Value, read_cell, tidy_number
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, HEAD_COUNTS, Slot
from deskhand.language.quantities import WEEKDAYS, Clock, Day, Number
from deskhand.language.text import fold, spaced
from deskhand.understanding.format1.signs import Kind, Mark
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.places import place_domains
from deskhand.understanding.patterns.quantity_values import as_type, stored
from deskhand.understanding.patterns.utterance import Mention, Utterance

_MOST_LISTED = 30
_DOMAINS_RECALLED = 4
_LONGEST_CELL = 80
_DAYS = ("date", "weekday")


class Item(NamedTuple):
    """Something other than the turn's text, as three phrases and its marks."""

    phrases: tuple[str, str, str]
    marks: int


class Candidate(NamedTuple):
    """`values` has several readings for "seven", and none for 31 June or for no change."""

    slot: Slot
    kinds: int
    values: tuple[Value, ...] = ()
    mention: Mention | None = None  # In the message, or with `Kind.IN_REPLY` in the reply.
    item: Item | None = None


class _Earlier(NamedTuple):
    value: Value
    name: str
    slot: Slot | None
    role: str | None
    own_cell: bool
    item: Item


def propose(evidence: Evidence, reply: Utterance) -> list[Candidate]:
    """Open spans of the message are candidates too, but so many that `ModelInput` keeps them as an array."""
    domain, said = evidence.domain, evidence.utterance
    earlier, row = list(_earlier(evidence)), domain.label_of(evidence.context.rows.get(domain.name))
    # A summary repeats the values that are held, and its other details are not the customer's wishes.
    heard = [] if evidence.context.awaiting in ("book", "change", "cancel") else reply.mentions(domain)
    found = []
    for slot in domain.slots.values():
        held = evidence.context.values.get(domain.name, {}).get(slot.name)
        found.append(Candidate(slot, Kind.KEEP))
        for one in (
            *_unspoken(domain, slot),
            *_mentioned(evidence, slot, said.mentions(domain), 0),
            *_mentioned(evidence, slot, heard, Kind.IN_REPLY),
            *_places(evidence, slot),
            *_carried(domain, slot, earlier, reply),
        ):
            extra = Kind.HELD * (held in one.values) | Kind.ROW * (slot.purpose == "label" and row in one.values)
            found.append(one._replace(kinds=one.kinds | extra) if extra else one)
    return found


def _unspoken(domain: Domain, slot: Slot) -> Iterator[Candidate]:
    """Values that a message means without spelling them."""
    if not slot.required and slot.purpose != "label" and all(o.unless != slot.name for o in domain.slots.values()):
        yield Candidate(slot, Kind.ANY, (DONTCARE,))
    if slot.type == "boolean":
        yield from (Candidate(slot, Kind.YES, (True,)), Candidate(slot, Kind.NO, (False,)))
        return
    vocabulary = domain.vocabulary(slot)
    values = vocabulary.values if vocabulary else slot.values or (1,) * (slot.role in HEAD_COUNTS)
    if slot.purpose != "label" and len(values) <= _MOST_LISTED and (slot.type == "text" or slot.is_numeric):
        synonyms = dict(slot.synonyms)
        for value in values:
            item = Item((str(value), " ".join(synonyms.get(str(value), ())), ""), Mark.LISTED)
            yield Candidate(slot, Kind.LISTED, (value,), item=item)


def _mentioned(evidence: Evidence, slot: Slot, mentions: list[Mention], where: int) -> Iterator[Candidate]:
    for mention in mentions:
        if mention.slot is slot:
            yield Candidate(slot, where | (Kind.EXACT if mention.exact else Kind.MISSPELT), (mention.value,), mention)
        elif mention.quantity and (quantity := as_type(evidence, mention, slot)):
            kinds = where | Kind.QUANTITY | Kind.CONVERTED * (quantity is not mention.quantity)
            if where and kinds & Kind.CONVERTED:
                continue
            match quantity:
                case Number(value, weak, people):
                    yield Candidate(
                        slot, kinds | Kind.WEAK * weak | Kind.PARTY * people, (tidy_number(value),), mention
                    )
                case Day(readings) if slot.type == "weekday":
                    yield Candidate(slot, kinds, tuple(WEEKDAYS[day.weekday()] for day in readings), mention)
                case Day() | Clock():
                    yield Candidate(slot, kinds, tuple(map(stored, quantity.readings)), mention)


def _places(evidence: Evidence, slot: Slot) -> Iterator[Candidate]:
    """Another domain's row, named where open text is wanted."""
    if evidence.domain.is_open(slot):
        for other in place_domains(evidence):
            for mention in evidence.utterance.mentions(other):
                if mention.slot and mention.slot is other.label:
                    yield Candidate(slot, Kind.PLACE | Kind.MISSPELT * (not mention.exact), (mention.value,), mention)


def _earlier(evidence: Evidence) -> Iterator[_Earlier]:
    """The values given so far, and what the desk may tell of each row under discussion."""
    context, own = evidence.context, evidence.domain.name
    names = [own, *(name for name in reversed(list(context.values)) if name != own)][:_DOMAINS_RECALLED]
    for rank, name in enumerate(names):
        domain, values = evidence.definition.domains[name], context.values.get(name, {})
        marks = sum(Mark.RECENCY[rank : rank + 1])
        for key, value in values.items():
            if value != DONTCARE and not isinstance(value, bool):
                slot = domain.slots[key]
                yield _Earlier(value, key, slot, slot.role, False, _item(domain, key, slot, marks))
        for column, cell in _cells(domain, context.rows.get(name) or {}):
            source = domain.slot_of(column) or domain.slots.get(column)
            if name == own or not source or values.get(source.name) != cell:
                item = _item(domain, column, source, marks | Mark.CELL)
                yield _Earlier(cell, column, source, domain.role_of(column), name == own, item)


def _cells(domain: Domain, row: Row) -> Iterator[tuple[str, str]]:
    columns = (*(slot.column or "" for slot in domain.having("label")), *domain.public)
    return ((column, cell) for column in columns if (cell := row.get(column)) and len(cell) <= _LONGEST_CELL)


def _item(domain: Domain, name: str, slot: Slot | None, marks: int) -> Item:
    marks |= Mark.PURPOSES[slot.purpose] | Mark.TYPES[slot.type] if slot else Mark.COLUMN
    return Item((spaced(domain.name), spaced(name), slot.description if slot else ""), marks)


def _carried(domain: Domain, slot: Slot, earlier: list[_Earlier], reply: Utterance) -> Iterator[Candidate]:
    for old in earlier if slot.type != "boolean" else ():
        if old.own_cell and (old.slot is not slot or slot.purpose == "search"):
            continue
        if (old.slot is not slot or old.own_cell) and (value := _converted(domain, slot, old)) is not None:
            kinds = (
                (Kind.OWN_CELL if old.own_cell else Kind.EARLIER)
                | Kind.SAME_NAME * (old.name == slot.name)
                | Kind.SAME_ROLE * (slot.role is not None and slot.role == old.role)
                | Kind.SAME_TYPE * (old.slot is not None and old.slot.type == slot.type)
                | Kind.ECHOED * (fold(str(old.value)) in reply.text)
            )
            yield Candidate(slot, kinds, (value,), item=old.item)


def _converted(domain: Domain, slot: Slot, old: _Earlier) -> Value | None:
    source, text = old.slot.type if old.slot else None, str(old.value)
    if slot.type == "text":
        vocabulary = domain.vocabulary(slot)
        return vocabulary.exact(text) if vocabulary else text if source in (None, "text") else None
    if source in (None, slot.type) or (slot.is_numeric and old.slot and old.slot.is_numeric):
        with suppress(CellError):
            return read_cell(text, slot.type) if isinstance(old.value, str) else old.value
    if (source, slot.type) == _DAYS and not old.item.marks & Mark.CELL:
        return WEEKDAYS[date.fromisoformat(text).weekday()]
    return None
