"""Other last days, for a hire that would end on a day when nobody is there to take it back."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from deskhand.bookings.orders import Opening
from deskhand.catalog.durations import DAY
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import length_slot
from deskhand.dialogue.steps.requests import request_of
from deskhand.dialogue.task import Task

_REACH = 7  # days, on either side


def offer_last_days(
    exchange: Exchange, domain: Domain, task: Task, rows: Sequence[Row | None], beside: Sequence[Opening] = ()
) -> bool:
    """Keeps the start, and offers the nearest end before and after. Returns whether there is one."""
    length = length_slot(domain)
    if not (length and length[1] == DAY and domain.date_slot):
        return False
    slot, start, count = length[0], task.values.get(domain.date_slot.name), task.values.get(length[0].name)
    if not (start and isinstance(count, int)):
        return False
    requests = [request_of(exchange, domain, task, row) for row in rows]

    def is_free(days: int) -> bool:
        changed = (replace(request, values={**request.values, slot.name: days}) for request in requests)
        return any(isinstance(exchange.books.check(request, beside), Opening) for request in changed)

    sides = range(count - 1, max(0, count - 1 - _REACH), -1), range(count + 1, count + 1 + _REACH)
    if not (counts := [days for side in sides if (days := next(filter(is_free, side), None))]):
        return False
    lasts = tuple(date.fromisoformat(str(start)) + (days - (slot.role != "nights")) * DAY for days in counts)
    for item in exchange.state.items(domain.name):
        if item.values.get(slot.name) == count:
            item.forget(slot.name)
    task.limit = (slot.name, counts[0]) if len(counts) == 1 else None
    exchange.say(a.Free(domain.name, lasts, are_last=True))
    exchange.ask("which_time", slot=slot.name)
    exchange.state.times, task.last_days = [], [day.isoformat() for day in lasts]
    return True
