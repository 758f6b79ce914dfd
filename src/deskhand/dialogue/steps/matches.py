"""The rows that pass a task's filters, take its party, and are free."""

from dataclasses import dataclass, field, replace

from deskhand.bookings.limits import limits
from deskhand.catalog.cells import CellError, Value
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_single
from deskhand.dialogue.steps.free_times import free_starts, is_dated
from deskhand.dialogue.steps.rates import ranked_by
from deskhand.dialogue.steps.requests import query_of, request_of
from deskhand.dialogue.steps.wishes import LISTED
from deskhand.dialogue.task import Task, is_below

# The diary and the limits are asked about no more rows than this, so that a turn's cost does not grow with the table.
_EXAMINED = 200


@dataclass(frozen=True)
class Matches:
    """`rows` are the first few of `count`. With none, `ruled_out` has those that only a limit or the diary stopped."""

    rows: list[Row]
    count: int
    free: bool = False
    ruled_out: list[Row] = field(default_factory=list)


def matches_of(exchange: Exchange, domain: Domain, task: Task, query: Query | None = None) -> Matches:
    table = domain.table
    assert table
    query = query or query_of(exchange, domain, task)
    count = table.count(query)
    order = (
        (ranked_by(exchange, domain, task, task.sort[0]), task.sort[1]) if task.sort else _nearest_first(domain, task)
    )
    limited = [s for s in domain.having("book") if (s.min_column or s.max_column) and s.name in task.values]
    limited = [slot for slot in limited if slot.name not in task.assumed]
    dated = is_dated(domain, task)
    held = _held_by_others(exchange, domain, task)
    if not (limited or dated or held):
        return Matches(table.rows(query, task.skipped + LISTED, order=order), count)
    examined = table.rows(query, _EXAMINED, order=order)
    rows = [row for row in examined if row not in held]
    values = request_of(exchange, domain, task).values
    fitting = [row for row in rows if all(_allows(domain, row, slot, values.get(slot.name)) for slot in limited)]
    free = _free(exchange, domain, task, fitting) if dated and fitting else fitting
    return Matches(free, len(free) + count - len(examined) if free else 0, dated, [] if free else fitting or rows)


def _nearest_first(domain: Domain, task: Task) -> tuple[str, bool] | None:
    for slot in domain.having("search"):
        is_set = task.values.get(slot.name, DONTCARE) != DONTCARE
        if slot.is_bound and slot.column and slot.type in ("time", "date") and is_set:
            return slot.column, slot.match == "at_most"
    return None


def _held_by_others(exchange: Exchange, domain: Domain, task: Task) -> list[Row]:
    """One room cannot be two of the items."""
    if not is_single(domain) or task.follows:
        return []
    when = [slot.name for slot in (domain.date_slot, domain.time_slot) if slot]
    others = (item for item in exchange.state.items(domain.name) if item is not task)
    return [i.row for i in others if i.row and all(i.values.get(name) == task.values.get(name) for name in when)]


def _allows(domain: Domain, row: Row, slot: Slot, value: Value | None) -> bool:
    try:
        low, high = limits(domain, row, slot)
    except CellError:
        return False
    return not is_below(value, low) and not is_below(high, value)


def _free(exchange: Exchange, domain: Domain, task: Task, rows: list[Row]) -> list[Row]:
    if any(slot and slot.name in task.windows for slot in (domain.date_slot, domain.time_slot)):
        return [row for row in rows if free_starts(exchange, domain, task, [row], enough=1)]
    request = replace(request_of(exchange, domain, task), row=None)
    return [row for row, _ in exchange.books.free_rows(request, rows)]
