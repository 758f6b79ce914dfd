"""Finds what the diary cannot read in a definition or its tables."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from deskhand.bookings.calendars import is_address, path_of
from deskhand.bookings.limits import limits
from deskhand.bookings.prices import applies
from deskhand.bookings.rows import resource_key, rows_of
from deskhand.bookings.rules import length_of, resource_schedule, rules_of, schedule_of, units_of
from deskhand.catalog.cells import CellError, Conventions
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain
from deskhand.errors import suggest


def faults(definition: Definition, grave: bool = False) -> Iterator[str]:
    """Each names its place in `assistant.yaml`, and the row and the cell.

    The `grave` ones stop the assistant from starting. Any other odd cell only keeps its row from being booked.
    """
    for name, domain in definition.domains.items():
        for rate in domain.total.rates if domain.total else ():
            if error := _error(partial(applies, rate, date.min, domain)):
                yield f"domains.{name}.total.rates: {error}."
        if domain.diary or any(slot.min_column or slot.max_column for slot in domain.slots.values()):
            yield from (f"domains.{name}{fault}." for fault in _row_faults(domain, grave))
    named = [spec.busy for spec in definition.resources.values()]
    named += [domain.diary.busy.value for domain in definition.domains.values() if domain.diary and domain.diary.busy]
    for source in (source for some in named for source in some):
        if not is_address(source) and not path_of(definition, source).is_file():
            yield f"busy: '{source}' is neither a file in this folder nor an http(s) address."
    known = {resource_key(n): n for d in definition.domains.values() if d.diary for n in rows_of(d).every_resource}
    for name, spec in definition.resources.items():
        if resource_key(name) not in known:
            yield f"resources.{name}: no diary has this resource. {suggest(name, known.values())}".strip()
        if error := _error(partial(resource_schedule, spec, Conventions(definition.date_order))):
            yield f"resources.{name}: {error}."


def _row_faults(domain: Domain, grave: bool) -> Iterator[str]:
    if error := _error(partial(_read, domain, None)):
        keys = (key for key, setting in domain.diary or () if setting and ", ".join(setting.value) == error.cell)
        yield f".diary{''.join(f'.{key}' for key in [*keys][:1])}: {error}"
        return
    named = [setting.column for key, setting in domain.diary or () if setting and key != "resource"]
    named += [column for slot in domain.slots.values() for column in (slot.min_column, slot.max_column)]
    rows = rows_of(domain)
    read, errors = list(filter(None, named)), dict[tuple[str | None, ...], CellError | None]()
    for row in rows.all:
        if (cells := tuple(map(row.get, read))) not in errors:
            errors[cells] = _error(partial(_read_times if grave else _read, domain, row))
        if error := errors[cells]:
            columns = " or ".join(f"'{c}'" for c in dict.fromkeys(read) if (row[c] or "") == error.cell)
            yield f": row '{rows.name(row)}'{columns and f', column {columns}'}: {error}"


def _read_times(domain: Domain, row: Row | None) -> None:
    schedule_of(domain, row)
    if domain.diary and domain.diary.length:
        length_of(domain, row, {})


def _read(domain: Domain, row: Row | None) -> None:
    _read_times(domain, row)
    rules_of(domain, row)
    units_of(domain, row, {})
    for slot in domain.slots.values():
        limits(domain, row, slot)


def _error(read: Callable[[], object]) -> CellError | None:
    try:
        read()
    except CellError as error:
        return error
    return None
