"""Where the business gives out the rows, as a restaurant does its tables, the customer says only when and how many."""

from collections.abc import Sequence

from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import party_slot, rows_are_resources
from deskhand.dialogue.steps import free_times
from deskhand.dialogue.steps.items import party_shares, room_in
from deskhand.dialogue.steps.questions import ask_slot
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c


def is_allotted(exchange: Exchange, domain: Domain, task: Task) -> bool:
    """Who asks about the rows is still shown them, and so is a party that must be spread over several."""
    if not (domain.choose and domain.diary and rows_are_resources(domain)) or task.sort or task.count > 1:
        return False
    is_browsing = exchange.has(c.ListRows, c.More, c.Compare, c.AskColumn) or bool(exchange.unanswered)
    return not is_browsing and party_shares(domain, exchange.state.items(domain.name)) is None


def smallest_first(domain: Domain, task: Task, rows: Sequence[Row]) -> list[Row]:
    """The larger ones are kept for larger parties."""
    slot = party_slot(domain)
    return sorted(rows, key=lambda row: room_in(domain, row) or 0) if slot and slot.name in task.values else [*rows]


def ask_what_settles(exchange: Exchange, domain: Domain, task: Task, rows: Sequence[Row]) -> bool:
    """Asks for a value on which the row depends, and returns whether one is missing. The start comes last."""
    missing = [slot for slot in domain.having("book") if task.lacks(slot)]
    if not missing:
        return False
    starts = domain.date_slot, domain.time_slot
    slot, task.wants_booking = min(missing, key=lambda one: one in starts), True
    is_narrowed = slot in starts and free_times.is_dated(domain, task)
    if is_narrowed and (free := free_times.free_starts(exchange, domain, task, rows)):
        free_times.name_starts(exchange, domain, task, None, free)
        exchange.ask("which_time", phase="times", slot=slot.name)
    else:
        ask_slot(exchange, domain, task, slot)
    return True
