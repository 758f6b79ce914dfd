"""The free starts within what the customer has said of the day and the time."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from deskhand.bookings.orders import Opening
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.steps.places import leaves_room
from deskhand.dialogue.steps.requests import request_of
from deskhand.dialogue.task import Task, Window

NAMED = 6
_AT_ONCE = timedelta(7)  # The diary is read a week at a time, until enough is found.
_LOOKED_AHEAD = timedelta(62)

Start = datetime | date


def is_dated(domain: Domain, task: Task) -> bool:
    """Whether the diary has been told enough to rule a row out."""
    if not domain.diary:
        return False
    return domain.date_slot is None or domain.date_slot.name in task.values or domain.date_slot.name in task.windows


def days_asked(exchange: Exchange, domain: Domain, task: Task) -> tuple[date, date]:
    today, name = exchange.now.date(), domain.date_slot.name if domain.date_slot else ""
    low, high = (str(task.values[name]),) * 2 if name in task.values else task.windows.get(name, Window()).bounds
    first = max(date.fromisoformat(low), today) if low else today
    return first, min(date.fromisoformat(high) if high else date.max, first + _LOOKED_AHEAD)


def free_starts(
    exchange: Exchange,
    domain: Domain,
    task: Task,
    rows: Sequence[Row | None],
    beside: Sequence[Opening] = (),
    enough: int = NAMED + 1,
    any_time: bool = False,
) -> list[Start]:
    """When any of the rows is free. With `any_time`, the time that the task holds is no limit."""
    first, last = days_asked(exchange, domain, task)
    requests = [request_of(exchange, domain, task, row) for row in rows]
    found: set[Start] = set()
    while first <= last and len(found) < enough:
        until = min(first + _AT_ONCE - timedelta(1), last)
        for request in requests:
            for opening in exchange.books.openings(request, first, until, beside):
                is_timely = _suits(task, domain.time_slot, opening, any_time)
                is_wanted = opening.start and is_timely and _suits(task, domain.date_slot, opening)
                if is_wanted and leaves_room(exchange, domain, task, opening, beside):
                    found.add(start_of(opening))
        first = until + timedelta(1)
    return sorted(found)


def _suits(task: Task, slot: Slot | None, opening: Opening, any_value: bool = False) -> bool:
    if not slot or (value := opening.values.get(slot.name)) is None:
        return True
    if slot.name in task.windows:
        return task.windows[slot.name].admits(slot, value)
    return any_value or task.values.get(slot.name, value) == value


def nearest_starts(
    exchange: Exchange, domain: Domain, task: Task, rows: Sequence[Row | None], beside: Sequence[Opening] = ()
) -> list[Start]:
    """Those of the first row that has any."""
    for row in rows:
        request = request_of(exchange, domain, task, row)
        # A window has no one moment to be near to, so its beginning stands for it.
        begins = {name: window.low for name, window in task.windows.items() if window.low is not None}
        near = exchange.books.nearest(replace(request, values={**begins, **request.values}), beside=beside)
        if openings := [opening for opening in near if leaves_room(exchange, domain, task, opening, beside)]:
            return sorted({start_of(opening) for opening in openings if opening.start})
    return []


def start_of(opening: Opening) -> Start:
    assert opening.start
    return opening.start.date() if opening.whole_days else opening.start


def text_of(start: Start) -> str:
    return f"{start:%Y-%m-%dT%H:%M}" if isinstance(start, datetime) else start.isoformat()


def wanted_resource(domain: Domain, task: Task) -> str | None:
    slot = domain.resource_slot
    wanted = [
        c.values for c in task.query(domain).all_conditions if slot and (c.target, c.operator) == (slot.name, "is")
    ]
    return str(wanted[0][0]) if wanted else None


def name_starts(
    exchange: Exchange, domain: Domain, task: Task, row: Row | None, starts: Sequence[Start], nearest: bool = False
) -> None:
    """Names a few: the first days, or times from all over the span that was asked about."""
    shown = list(starts)
    if shown and isinstance(soonest := shown[0], datetime):
        is_open_ended = days_asked(exchange, domain, task)[1] - exchange.now.date() >= _LOOKED_AHEAD
        on_first_day = [start for start in shown if text_of(start)[:10] == soonest.date().isoformat()]
        shown = on_first_day if is_open_ended and len(on_first_day) >= NAMED // 2 else shown
        if len(shown) > NAMED:
            shown = [shown[at * (len(shown) - 1) // (NAMED - 1)] for at in range(NAMED)]
    shown = shown[:NAMED]
    exchange.state.times = list(map(text_of, shown))
    resource = wanted_resource(domain, task)
    exchange.say(a.Free(domain.name, tuple(shown), row, resource, nearest, more=len(starts) > len(shown)))


def name_soonest(exchange: Exchange, domain: Domain, task: Task, start: Start) -> None:
    exchange.state.times = [text_of(start)]
    exchange.say(a.Free(domain.name, (start,), task.row, wanted_resource(domain, task), soonest=True))


def starts_after(
    exchange: Exchange, domain: Domain, task: Task, rows: Sequence[Row | None], heard: Sequence[str]
) -> list[Start]:
    """Those on the days after the last that was named, whatever day was asked for."""
    if not heard or not (slot := domain.date_slot):
        return []
    window = Window(low=(date.fromisoformat(heard[-1][:10]) + timedelta(1)).isoformat())
    values = {name: value for name, value in task.values.items() if name != slot.name}
    later = task.model_copy(update={"values": values, "windows": task.windows | {slot.name: window}})
    return free_starts(exchange, domain, later, rows, any_time=True)
