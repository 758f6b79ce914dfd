"""What `init` and `check` tell an owner about an assistant."""

from collections.abc import Iterable, Iterator
from itertools import islice

from deskhand.bookings.faults import faults
from deskhand.bookings.prices import read_price
from deskhand.catalog.columns import Column
from deskhand.catalog.table import Table
from deskhand.cli.schedules import opening_lines, resource_lines, zone_lines
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.privacy import warning_signs
from deskhand.definition.schema import DiarySpec, Setting
from deskhand.definition.slots import HEAD_COUNTS
from deskhand.definition.trades import UNLIMITED
from deskhand.language.text import one_line, spaced

_SHOWN = 3  # cells
_MOST_LINES = 10  # of one kind
_CELLS_READ = 2000
_TYPES = {
    "list": "a list",
    "prose": "free text",
    "boolean": "yes or no",
    "number": "a number",
    "duration": "a length of time",
    "time": "a time of day",
    "date": "a date",
    "weekdays": "days of the week",
}


def print_findings(definition: Definition) -> int:
    """Gives the number of faults, each of which stops some booking."""
    for domain in definition.domains.values():
        rows = f"{len(domain.table):,} rows, named by {domain.label.column}" if domain.table and domain.label else ""
        print(f"{domain.name}: {rows or 'no table'}")
        for line in (*_table(domain), *_booking(domain)):
            print(f"  {_printable(line)}")
    for line in (*zone_lines(definition), *resource_lines(definition)):
        print(_printable(line))
    if any(domain.bookable for domain in definition.domains.values()):
        wanted = ", ".join(definition.contact) or "nothing. To know who booked, add: contact: [name, phone]"
        print(f"A customer who books is asked for: {wanted}")
    answers = len(definition.answers.entries)
    print(f"Answers to everyday questions: {answers or 'none. Write some, and add: answers: faq.md'}")
    if any(domain.table for domain in definition.domains.values()):
        print("To make a column public, add it to `tell`. To make one private, take it out of `search` and `tell`.")
    found = list(faults(definition))
    for fault in _some(found):
        print(f"Fault: {_printable(fault)}")
    return len(found)


def _table(domain: Domain) -> Iterator[str]:
    if not (domain.catalog and (table := domain.table)):
        return
    yield "customers may hear:" if domain.public else "customers may hear only the names"
    for name in (name for name in table.texts if name in domain.public):
        slots = [slot.name for slot in domain.having("search") if slot.column == name]
        yield f"  {name}: {_meaning(table.columns[name])}" + (f"; searched as {', '.join(slots)}" if slots else "")
        yield from (f"    {line}" for line in _oddities(table.columns[name]))
    private = [name for name in table.texts if name not in table.columns or not table.columns[name].public]
    yield f"keeps private: {', '.join(private) or 'nothing'}"
    for name in private:
        if name in table.columns:
            yield f"  {name}: {_meaning(table.columns[name])}; read by the code alone"
    for name in domain.public:
        if sign := warning_signs(name, list(islice(table.texts[name].counts, _CELLS_READ))):
            yield f"Warning: customers may hear '{name}', though {sign}."
    labels = table.texts[domain.label.column or ""].counts if domain.label else {}
    if shared := [label for label, count in labels.items() if count > 1]:
        yield f"Rows of one name are told apart only by `search`, days and starts: {_quoted(shared)}"
    yield from _some(list(domain.catalog.notes))


def _meaning(column: Column) -> str:
    parts = [_TYPES.get(column.type, column.type)]
    if column.unit:
        parts.append(f"in {column.unit}{'s' if column.type == 'duration' else ''}")
    if column.per:
        parts.append(f"per {column.per}")
    if column.role:
        parts.append(f"({spaced(column.role)})")
    return " ".join(parts)


def _oddities(column: Column) -> Iterator[str]:
    if column.odd:
        yield f"not known, and quoted as written: {_quoted(column.odd)}"
    cells = [column.cell(text) for text in islice(column.texts.counts, _CELLS_READ)] if column.ordered else []
    loose = [cell.text for cell in cells if cell.kind not in ("exact", "unknown")]
    if loose and column.role != "opening":
        yield f"bounds or ranges: {_quoted(loose)}"


def _booking(domain: Domain) -> Iterator[str]:
    if not domain.bookable:
        yield "gives information only"
        return
    yield f"books with: {', '.join(slot.name for slot in domain.having('book')) or 'nothing'}"
    if domain.total and domain.table:
        yield f"total: {' x '.join((domain.total.column, *domain.total.per))}"
        cells = islice(domain.table.texts[domain.total.column].counts, _CELLS_READ)
        if unpriced := [cell for cell in cells if not read_price(cell, domain.conventions)]:
            yield f"  no total is given for: {_quoted(unpriced)}"
    if domain.diary:
        yield from _diary(domain, domain.diary)
    elif domain.action:
        yield "CAN DOUBLE-BOOK, unless its action refuses: it has no diary."
    else:
        yield "CAN DOUBLE-BOOK: it has no diary, so it says yes to everyone who asks, at any time."
        yield f"  To stop that, add something like this to {domain.name}: diary: {_plainest_diary(domain)}"


def _plainest_diary(domain: Domain) -> str:
    stay = next((slot for slot in domain.having("book") if slot.role in ("nights", "days")), None)
    party = next((slot for slot in domain.having("book") if slot.role in HEAD_COUNTS), None)
    if stay or domain.time_slot:
        return f"{{length: {{slot: {stay.name}}}}}" if stay else "{length: 1 hour}"
    return f"{{capacity: 20, takes: {{slot: {party.name}}}}}" if party else "{capacity: 1}"


def _diary(domain: Domain, diary: DiarySpec) -> Iterator[str]:
    holder = "each row" if not diary.resource else _said(diary.resource, "each name under {}")
    units = f"{_said(diary.capacity, 'as many as its {}')} at a time" if diary.capacity else "one booking at a time"
    counted = f", counting {_said(diary.takes)}" if diary.takes else ""
    length = f", for {_said(diary.length, 'the {} of the row')}" if diary.length else ""
    yield f"diary: {holder} takes {units}{counted}{length}"
    yield from (f"  {line}" for line in opening_lines(domain, diary))
    if diary.capacity and diary.capacity.value == (UNLIMITED,):
        yield "  CAN DOUBLE-BOOK: nothing limits its places. Give the diary's capacity a number or a column."
    any_start = diary.starts and diary.starts.slot
    if any_start and not diary.hours:
        yield "  It books at any time of day. Add to the diary, say: hours: Mon-Fri 9:00-17:00"
    if any_start and not diary.length:
        yield "  CAN DOUBLE-BOOK what takes longer than one step, or an hour. Add to the diary, say: length: 90 min"
    if not diary.resource and domain.table and (people := _people(domain.table)):
        yield f"  CAN DOUBLE-BOOK whoever is under {people}. Add to the diary: resource: {{column: {people}}}"


def _people(table: Table) -> str | None:
    """A column of people who each serve several rows at times that customers choose."""
    timetabled = any(column.role == "departs" or column.type == "date" for column in table.columns.values())
    return next((c.name for c in table.columns.values() if c.role == "person" and not timetabled), None)


def _said(setting: Setting, column: str = "{}") -> str:
    if setting.column:
        return column.format(setting.column)
    return f"the customer's {setting.slot}" if setting.slot else ", ".join(setting.value)


def _quoted(cells: list[str]) -> str:
    more = f" and {len(cells) - _SHOWN:,} more" if len(cells) > _SHOWN else ""
    return ", ".join(f"'{cell[:40]}'" for cell in cells[:_SHOWN]) + more


def _some(lines: list[str]) -> Iterable[str]:
    return lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], f"... and {len(lines) - _MOST_LINES:,} more."]


def _printable(line: str) -> str:
    """A cell's control characters must not reach the terminal."""
    return " " * (len(line) - len(line.lstrip(" "))) + one_line(line)
