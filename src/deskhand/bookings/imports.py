"""Takes in the bookings that a business already has, from a table. No action is told, and no mail is sent."""

import re
import secrets
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path

import sqlalchemy as sql

from deskhand.bookings.booking import Booking
from deskhand.bookings.forms import (
    CONTACT,
    LONGEST_NOTE,
    BadOrder,
    Wanted,
    domain_named,
    has_choice_of_resource,
    read_order,
)
from deskhand.bookings.orders import Order
from deskhand.bookings.prices import read_price, total
from deskhand.bookings.renames import placed
from deskhand.bookings.rows import rows_of
from deskhand.bookings.rules import length_between, length_unit, resources_of
from deskhand.bookings.staff import Staff
from deskhand.bookings.visits import digest_of, new_reference
from deskhand.catalog.cells import CellError, read_cells, tidy_number
from deskhand.catalog.durations import DAY
from deskhand.catalog.files import read_table
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.schema import DateOrder
from deskhand.errors import SetupError
from deskhand.language.text import key, one_line
from deskhand.store.occupancy import Taken, taken, weeks
from deskhand.store.records import Record

MOST_ROWS = 20_000
_WRITTEN_AT_ONCE = 100  # So that customers' turns get the diary in between.

# The headings that a column may have, besides the name of its own slot or column.
_HEADINGS = {
    "reference": "reference, ref, booking reference, booking ref, booking number, booking id",
    "status": "status",
    "domain": "domain",
    "item": "item, label, what, booking",
    "resource": "resource, who, with, staff",
    "start": "start, starts, from, date, day, when, start date, arrival, arrival date, arrive, arrives, check in, 日期",
    "time": "time, start time, 时间",
    "end": "end, ends, to, until, end date, departure, departure date, depart, departs, leave, leaves, check out",
    "name": "name, customer, customer name, client, client name, guest, guest name, booked by, patient, 姓名",
    "phone": "phone, phone number, telephone, tel, mobile, mobile number, contact number, 电话",
    "email": "email, email address, 邮箱",
    "total": "total",
    "note": "note, notes, comment, comments, 备注",
}
_MEANINGS = {key(heading): meaning for meaning, headings in _HEADINGS.items() for heading in headings.split(", ")}
_GUARD = re.compile(r"^'(?=[=+@-])")  # What an export puts before text that a spreadsheet would take for a formula.
_MOMENT = re.compile(r"(.*?\d)[ T,]+(?:at )?(\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?|\d\d? ?[ap]m)", re.IGNORECASE)


@dataclass
class Imported:
    """`clashes` are among `added`. A skipped row has its number under the header, and the reason.

    `repeated` rows were in the diary already, and `ignored` are the columns that meant nothing to it. `chosen` are
    those of `added` whose row named no resource where several would do. `resource_column` is one known by its cells.
    """

    added: list[Record] = field(default_factory=list)
    clashes: list[Record] = field(default_factory=list)
    skipped: list[tuple[int, str]] = field(default_factory=list)
    repeated: int = 0
    ignored: list[str] = field(default_factory=list)
    chosen: list[Record] = field(default_factory=list)
    resource_column: str | None = None


def import_bookings(staff: Staff, path: Path, domain: str | None = None, dry_run: bool = False) -> Imported:
    """Raises `SetupError` for a file that is no table. Importing a file twice adds nothing."""
    definition, result = staff.definition, Imported()
    known = {heading for own in definition.domains.values() for heading in _own_headings(own)} | _MEANINGS.keys()
    table = read_table(path, known)
    if len(table) > MOST_ROWS:
        raise SetupError(f"{path.name} has more than {MOST_ROWS:,} rows. Import it in parts.")
    rows, unknown = table.to_dicts(), [heading for heading in table.columns if key(heading) not in known]
    column = result.resource_column = _resource_column(definition, rows, unknown)
    result.ignored = [heading for heading in unknown if heading != column]
    lenient = _as_imported(definition, rows)
    read: list[tuple[int, Record, tuple[str, ...]]] = []
    seen: dict[str, int] = {}
    for number, cells in enumerate(rows, 1):
        try:
            record, wanted = _record(lenient, domain, cells | {"resource": cells[column]} if column else cells)
        except (BadOrder, CellError) as error:
            result.skipped.append((number, str(error)))
            continue
        b = record.booking
        same = digest_of(definition.id, b.domain, b.label, b.values, b.options, b.customer, b.reference, wanted)
        seen[same] = seen.get(same, 0) + 1
        read.append((number, replace(record, order_key=digest_of(same, seen[same])[:32]), wanted))
    read.sort(key=lambda one: not one[2])  # A booking with anyone gives way to one that names its resource.
    entering = _Entries(staff, result, dry_run)
    for at in range(0, len(read), _WRITTEN_AT_ONCE):
        with staff.diary.store.database.reading() if dry_run else staff.diary.locked(staff.now) as connection:
            for number, record, wanted in read[at : at + _WRITTEN_AT_ONCE]:
                entering.add(connection, number, record, wanted)
    result.skipped.sort()
    return result


class _Entries:
    """A dry run takes no lock, and remembers by resource and week the time that it would have taken."""

    def __init__(self, staff: Staff, result: Imported, dry_run: bool) -> None:
        self._staff, self._ledger, self._result, self._dry_run = staff, staff.diary.store.ledger, result, dry_run
        self._planned: dict[tuple[str, int], set[Taken]] = defaultdict(set)

    def add(self, connection: sql.Connection, number: int, record: Record, wanted: tuple[str, ...]) -> None:
        ledger, result, booking, definition = self._ledger, self._result, record.booking, self._staff.definition
        namesakes = (
            [other.booking for other in ledger.named(connection, booking.reference)] if booking.reference else []
        )
        is_known = any((other.label, other.values) == (booking.label, booking.values) for other in namesakes)
        if is_known or ledger.made_by(connection, record.order_key or ""):
            result.repeated += 1
            return
        if not booking.reference or namesakes:
            reference = new_reference(secrets.token_hex(16), partial(ledger.is_taken, connection))
            record = replace(record, booking=replace(booking, reference=reference))
        if definition.domains[booking.domain].diary:
            record = placed(partial(self._taken, connection), definition, record, wanted)
        if record.flag == "adrift":
            why = f"'{wanted[0]}' does not go with '{booking.label}'." if wanted else "It has no place in the diary."
            result.skipped.append((number, why))
            return
        if not self._dry_run:
            record = ledger.write(connection, record, "imported", who=self._staff.who)
        elif span := record.span:
            for week in weeks(span.starts, span.ends):
                self._planned[span.resource, week].add((*span, -number, None, None))
        result.added.append(record)
        result.clashes += [record] if record.flag else []
        result.chosen += [record] if not wanted and _has_choice(definition.domains[booking.domain], booking) else []

    def _taken(self, connection: sql.Connection, resources: Collection[str], starts: int, ends: int) -> set[Taken]:
        planned = (self._planned[key, week] for key in resources for week in weeks(starts, ends))
        return taken(connection, self._ledger.assistant, resources, starts, ends).union(*planned)


def _has_choice(domain: Domain, booking: Booking) -> bool:
    is_named = domain.resource_slot and domain.resource_slot.name in booking.values
    return not is_named and len(resources_of(domain, dict(booking.row) if booking.row else None)) > 1


def _resource_column(definition: Definition, rows: list[dict[str, str | None]], unknown: list[str]) -> str | None:
    """Where no heading says who, the column whose cells are mostly the names of resources."""
    domains = [d for d in definition.domains.values() if has_choice_of_resource(d) or d.resource_slot]
    meanings = [_MEANINGS, *map(_own_headings, domains)]
    filled = {heading for row in rows for heading, cell in row.items() if cell}
    if any(meaning.get(key(heading)) == "resource" for heading in filled for meaning in meanings):
        return None
    names = {key(name) for domain in domains if domain.diary for name in rows_of(domain).every_resource}
    hits = {}
    for heading in unknown:
        cells = Counter(cell for row in rows if (cell := row[heading]))
        if (named := sum(times for cell, times in cells.items() if key(cell) in names)) * 2 > cells.total():
            hits[heading] = named
    return max(hits, key=hits.__getitem__, default=None)


def _as_imported(definition: Definition, rows: list[dict[str, str | None]]) -> Definition:
    """A booking that was made is one whatever the limits are now, and a date such as 25/12/2027 settles the others."""
    cells = (cell for row in rows for cell in row.values() if cell)
    found = [match for cell in cells if (match := re.match(r"(\d\d?)[-/.](\d\d?)[-/.]\d\d", cell))]
    parts: tuple[tuple[DateOrder, int], ...] = (("dmy", 1), ("mdy", 2))
    orders = {order for match in found for order, part in parts if int(match[part]) > 12}
    order = orders.pop() if len(orders) == 1 else definition.date_order
    domains = {
        name: replace(
            domain,
            conventions=replace(domain.conventions, date_order=order),
            slots={slot.name: replace(slot, min=None, max=None) for slot in domain.slots.values()},
        )
        for name, domain in definition.domains.items()
    }
    return replace(definition, domains=domains)


@lru_cache(maxsize=64)
def _own_headings(domain: Domain) -> dict[str, str]:
    """From a heading's key to "item", or to a slot's name after a colon."""
    headings = {key(domain.name): "item"}
    if domain.diary and domain.diary.resource and domain.diary.resource.column:
        headings[key(domain.diary.resource.column)] = "resource"
    for slot in domain.slots.values():
        meaning = "item" if slot.purpose == "label" else "resource" if slot is domain.resource_slot else f":{slot.name}"
        headings |= {key(f"{slot.name} slot"): meaning, key(slot.name): meaning}
    return headings


def _record(definition: Definition, name: str | None, row: Mapping[str, str | None]) -> tuple[Record, tuple[str, ...]]:
    cells = {key(heading): _GUARD.sub("", cell) for heading, cell in row.items() if cell}
    common = {_MEANINGS[heading]: cell for heading, cell in cells.items() if heading in _MEANINGS}
    if key(common.get("status", "")).startswith("cancel"):
        raise BadOrder("It is cancelled.")
    items = (c for d in definition.domains.values() for h, c in cells.items() if _own_headings(d).get(h) == "item")
    domain = domain_named(definition, name or common.get("domain"), common.get("item") or next(items, ""))
    own = _own_headings(domain)
    # A label that is headed "Name" yields that heading to the customer, if another column names the row.
    shared = [h for h in cells if h in own and h in _MEANINGS and _MEANINGS[h] in (*CONTACT, "note")]
    has_other = "item" in common or key(domain.name) in cells
    own = {h: m for h, m in own.items() if not (h in shared and (has_other if m == "item" else f"{h}slot" in cells))}
    given = {
        meaning: cell for heading, cell in cells.items() if (meaning := own.get(heading) or _MEANINGS.get(heading))
    }
    order = _order(definition, domain, given)
    price = read_price(given.get("total", ""), domain.conventions) or total(
        domain, order.row, {**order.options, **order.values}
    )
    booking = Booking(
        reference=one_line(given.get("reference", ""))[:64],
        status="confirmed",
        domain=domain.name,
        label=domain.label_of(order.row) or None,
        row=order.row,
        values=order.values,
        options=order.options,
        total=price.amount if price else None,
        # As they were written. A booking is not lost for a phone number that lacks a digit.
        customer={name: one_line(given[name])[:254] for name in CONTACT if name in given},
        note=one_line(given.get("note", ""))[:LONGEST_NOTE],
    )
    return Record(booking), order.resources


def _order(definition: Definition, domain: Domain, given: Mapping[str, str]) -> Order:
    """It needs only the values that give it a place in the diary."""
    texts = {name[1:]: cell for name, cell in given.items() if name.startswith(":")}
    dated, timed, length = domain.date_slot, domain.time_slot, domain.length_slot
    day, time = _split(texts.get(dated.name if dated else "") or given.get("start", ""))
    if dated:
        texts[dated.name] = day
    if timed:
        texts[timed.name] = texts.get(timed.name) or given.get("time") or time
    resource = given.get("resource", "") if has_choice_of_resource(domain) else ""
    if (chooser := domain.resource_slot) and not chooser.column and "resource" in given:
        texts[chooser.name] = given["resource"]
    wanted = Wanted(domain=domain, item=given.get("item", ""), values=texts, resource=resource)
    if length and length.name not in texts and "end" in given:
        values, (last_day, last_time) = read_order(definition, wanted).order.values, _split(given["end"])
        unit = length_unit(domain)
        is_days = length.type == "date" or not timed or (unit is not None and unit >= DAY)
        first, last = (dated, last_day) if is_days else (timed, last_time or last_day)
        if not unit:
            texts[length.name] = last
        elif first and first.name in values:
            with suppress(KeyError):
                ends = str(read_cells([last], first.type, domain.conventions)[last])
                texts[length.name] = str(tidy_number(length_between(str(values[first.name]), ends) / unit))
    reading = read_order(definition, wanted)
    needed = {"item", *(f"slot.{slot.name}" for slot in (dated, timed, length, domain.takes_slot) if slot)}
    if faults := [*reading.wrong.values(), *(fault for name, fault in reading.missing.items() if name in needed)]:
        raise BadOrder(" ".join(faults))
    return reading.order


def _split(moment: str) -> tuple[str, str]:
    both = _MOMENT.fullmatch(moment)
    return (both[1], both[2]) if both else (moment, "")
