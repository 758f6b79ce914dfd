"""Applies a reading's values to a task."""

from deskhand.bookings.booking import Booking
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE
from deskhand.dialogue.state import Task
from deskhand.understanding.patterns.findings import Findings


def update(task: Task, domain: Domain, reading: Findings) -> bool:
    """Returns whether anything changed."""
    news = {name: value for name, value in reading.values.items() if task.values.get(name) != value}
    bans = {
        name: [v for v in values if v not in task.excluded.get(name, ())] for name, values in reading.excluded.items()
    }
    bans = {name: values for name, values in bans.items() if values}
    for name, values in bans.items():
        task.excluded[name] = task.excluded.get(name, []) + values
        if task.values.get(name) in (*values, DONTCARE):
            del task.values[name]
    for name, value in news.items():
        task.values[name] = value
        task.excluded.pop(name, None)
    if any(domain.slots[name].purpose != "book" for name in (*news, *bans)):
        _search_again(task, domain, reading)
    return bool(news or bans)


def _search_again(task: Task, domain: Domain, reading: Findings) -> None:
    table, label = domain.table, domain.label
    assert table and label
    if label.name in reading.values:
        # A row asked for by name outranks the filters that it does not fit, unless they came with it.
        named = Query({label.name: reading.values[label.name]})
        if table.count(named) and not table.count(task.query):
            for name in [*task.values, *task.excluded]:
                alone = task.query.without(*(other for other in domain.slots if other not in (name, label.name)))
                if name not in reading.values and not table.count(alone):
                    task.values.pop(name, None)
                    task.excluded.pop(name, None)
        offered = [row for row in task.offered if table.fits(row, task.query)]
        task.row = offered[0] if len(offered) == 1 else None
        if task.row:
            return
    elif label.name in task.values and (DONTCARE in reading.values.values() or not table.count(task.query)):
        del task.values[label.name]
    if task.row and not (label.name in task.values and table.fits(task.row, task.query)):
        task.row = None
    task.offered, task.skipped = [], 0


def relax(task: Task, domain: Domain, name: str) -> bool:
    """Drops one filter at the desk's own suggestion. A row that was asked for by name stays asked for."""
    named = {slot.name: task.values[slot.name] for slot in domain.having("label") if slot.name in task.values}
    if name in named:
        release(task, domain)
        return True
    return update(task, domain, Findings(values={name: DONTCARE} | named))


def rules_out(reading: Findings, domain: Domain, row: Row) -> bool:
    """Whether the message adds a filter that `row` fails, without naming another row."""
    table, label = domain.table, domain.label
    return bool(table and label and label.name not in reading.values and not table.fits(row, Query(reading.values)))


def choose(task: Task, domain: Domain, row: Row) -> None:
    task.row = row
    if domain.label:
        task.values[domain.label.name] = domain.label_of(row)


def release(task: Task, domain: Domain) -> None:
    """Lets go of the chosen row, and keeps the search."""
    task.row = None
    if domain.label:
        task.values.pop(domain.label.name, None)


def restore(task: Task, domain: Domain, booking: Booking) -> None:
    """Makes the task show a booking as it stands."""
    row = dict(booking.row) if booking.row else None
    book = {slot.name for slot in domain.having("book")}
    if row and domain.table and not domain.table.fits(row, task.query):
        task.values, task.excluded, task.offered = {}, {}, []
    task.values = {name: value for name, value in task.values.items() if name not in book}
    task.values |= {name: value for name, value in booking.values.items() if name in book}
    if row:
        choose(task, domain, row)
    task.reference = booking.reference
    task.wants_booking = task.asked_to_book = task.changing = False
