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
from deskhand.store.records import Record

# A spreadsheet runs a CSV cell that begins with one of these, unless an apostrophe comes first.
FORMULA_SIGNS = tuple("=+-@\t\r")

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
    domains = definition.domains.values()
    slots = [slot.name for domain in domains for slot in domain.having("book")]
    slots += [s.name for d in domains for s in d.having("search") if s.match != "equals" and s is not d.resource_slot]
    slots = list(dict.fromkeys(slots))
    about = ["Reference", "Status", "Domain", "Item", "Resource", "Start", "End"]
    yield [*about, *map(str.title, CONTACT), "Note", "Total", *slots]
    for record in records:
        booking, domain = record.booking, definition.domains.get(record.booking.domain)
        item = rows_of(domain).name(dict(booking.row)) if domain and booking.row else booking.label
        span = (at and _plain(at, record.whole_days) for at in (booking.start, booking.end))
        values = {**booking.options, **booking.values}
        yield [
            *(booking.reference, booking.status, booking.domain, item, booking.resource, *span),
            *(*map(booking.customer.get, CONTACT), booking.note or None, booking.total, *map(values.get, slots)),
        ]


def _plain(moment: datetime, whole_days: bool) -> date:
    return moment.date() if whole_days else moment.replace(tzinfo=None)
