"""Bookings as a spreadsheet. What customers typed is never run as a formula, and no private column is in it."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from decimal import Decimal

from deskhand.bookings.forms import CONTACT
from deskhand.bookings.rows import rows_of
from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition
from deskhand.server.desk.wording import priced, written_total
from deskhand.store.records import Record

# A spreadsheet runs a CSV cell that begins with one of these, unless an apostrophe comes first.
FORMULA_SIGNS = tuple("=+-@\t\r")
_HEADINGS = (
    *("Reference", "Status", "Domain", "Item", "Resource", "Start", "End"),
    *(*map(str.title, CONTACT), "Note", "Total"),
)

Cell = Value | date | Decimal | None


def as_csv(definition: Definition, records: Iterable[Record]) -> bytes:
    def text(cell: Cell) -> object:
        if isinstance(cell, datetime):
            return f"{cell:%Y-%m-%d %H:%M}"
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_SIGNS) else cell

    csv.writer(file := io.StringIO()).writerows(map(text, row) for row in _rows(definition, records))
    return file.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the mark to read UTF-8.


def as_xlsx(definition: Definition, records: Iterable[Record]) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(file := io.BytesIO(), {"constant_memory": True}) as book:
        sheet, bold = book.add_worksheet("Bookings"), book.add_format({"bold": True})
        day, moment = (book.add_format({"num_format": shape}) for shape in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm"))
        sheet.freeze_panes(1, 1)
        sheet.set_column(0, 30, 18)
        for number, row in enumerate(_rows(definition, records)):
            for column, cell in enumerate(row):
                if isinstance(cell, date):
                    sheet.write_datetime(number, column, cell, moment if isinstance(cell, datetime) else day)
                elif isinstance(cell, str | bool):
                    sheet.write_string(number, column, str(cell), None if number else bold)
                elif cell is not None:
                    sheet.write_number(number, column, cell)
        sheet.autofilter(0, 0, number, column)
    return file.getvalue()


def _rows(definition: Definition, records: Iterable[Record]) -> Iterator[list[Cell]]:
    """A slot has a column only if some booking has a value for it."""
    rows = [(_fixed(definition, record), _values(definition, record)) for record in records]
    used = {name for _, values in rows for name in values}
    slots = [slot.name for domain in definition.domains.values() for slot in domain.having("book")]
    slots += [
        slot.name
        for domain in definition.domains.values()
        for slot in domain.having("search")
        if slot.match != "equals" and slot is not domain.resource_slot
    ]
    slots = [name for name in dict.fromkeys(slots) if name in used]
    yield [*_HEADINGS, *slots]
    for fixed, values in rows:
        yield [*fixed, *map(values.get, slots)]


def _fixed(definition: Definition, record: Record) -> list[Cell]:
    booking, domain = record.booking, definition.domains.get(record.booking.domain)
    item = rows_of(domain).name(dict(booking.row)) if domain and booking.row else booking.label
    span = (at and _plain(at, record.whole_days) for at in (booking.start, booking.end))
    price = priced(definition, record)
    total = written_total(definition, record) if price and price.is_from else booking.total
    return [
        *(booking.reference, booking.status, booking.domain, item, booking.resource, *span),
        *(*map(booking.customer.get, CONTACT), booking.note or None, total),
    ]


def _values(definition: Definition, record: Record) -> dict[str, Value]:
    """Those that the start does not already tell."""
    booking, domain = record.booking, definition.domains.get(record.booking.domain)
    values = {**booking.options, **booking.values}
    if domain and (start := booking.start):
        told = (
            (domain.date_slot, f"{start:%Y-%m-%d}"),
            (None if record.whole_days else domain.time_slot, f"{start:%H:%M}"),
        )
        for slot, value in told:
            # An import reads a column that has a slot's name as that slot alone.
            if slot and values.get(slot.name) == value and slot.name.title() not in _HEADINGS:
                del values[slot.name]
    return values


def _plain(moment: datetime, whole_days: bool) -> date:
    return moment.date() if whole_days else moment.replace(tzinfo=None)
