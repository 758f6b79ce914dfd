"""Finds each item of a visit its place in the diary: after the one before, or beside it."""

from collections.abc import Sequence
from dataclasses import replace

from deskhand.bookings.orders import Opening, Request, Unavailable
from deskhand.definition.domains import Domain
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_appointment
from deskhand.dialogue.steps.requests import is_same_row, request_of
from deskhand.dialogue.task import Task

_LONGEST_TRIED = 60  # further nights, days or hours


def follow(domain: Domain, task: Task, beside: Sequence[Opening]) -> None:
    if not task.follows or not beside or not (time := domain.time_slot):
        return
    if end := beside[-1].free_from or beside[-1].end:
        task.values[time.name] = f"{end:%H:%M}"
        task.values |= {domain.date_slot.name: end.date().isoformat()} if domain.date_slot else {}
        task.windows = {}
    else:  # With no diary, only the customer knows when the first one ends.
        task.follows = False
        task.values.pop(time.name, None)


def check(
    exchange: Exchange, domain: Domain, request: Request, beside: Sequence[Opening], shared_out: str | None = None
) -> Opening | Unavailable:
    """A booking that moves stays with its stylist, and so does the next item of a visit, if they are free."""
    booking = exchange.booking(request.reference)
    usual = booking.resource if booking else beside[-1].resource if beside and is_appointment(domain) else None
    # An item may move into the time that a later one is leaving.
    leaving = [item.reference for item in exchange.state.others.get(domain.name, ()) if item.changing]
    beside = [*beside, *(Opening(values={}, reference=reference) for reference in leaving)]
    if (usual := shared_out or usual) and not request.resources and usual not in request.excluded:
        opening = exchange.books.check(replace(request, resources=(usual,)), beside)
        if isinstance(opening, Opening):
            return opening
    return exchange.books.check(request, beside)


def share_out(exchange: Exchange, domain: Domain, items: Sequence[Task]) -> list[str | None]:
    """Who does which of the items that are wanted at one time. If they cannot all be done then, they take turns."""
    together = [item for item in items[1:] if item.together]
    if together and not any(item.missing(domain, "book") for item in items):
        at_once = [items[0], *together]
        found = exchange.books.check_all([request_of(exchange, domain, item) for item in at_once])
        if not isinstance(found, Unavailable):
            resources = {item.place: opening.resource for item, opening in zip(at_once, found, strict=True)}
            return [resources.get(item.place) for item in items]
        if found.item:
            exchange.say("not_together")
            for item in together:
                item.together, item.follows = False, True
    return [None] * len(items)


def leaves_room(exchange: Exchange, domain: Domain, task: Task, opening: Opening, beside: Sequence[Opening]) -> bool:
    """Whether the items that go with this one can be had too, if it has this opening."""
    placed, items = [*beside, opening], exchange.state.items(domain.name)
    later = items[task.place + 1 :] if any(item is task for item in items) else []
    for item in later if domain.time_slot else ():
        if not item.row or not item.follows:
            break
        moved = item.model_copy(update={"values": dict(item.values)})
        follow(domain, moved, placed)
        if isinstance(found := check(exchange, domain, request_of(exchange, domain, moved), placed), Unavailable):
            return False
        placed.append(found)
    return True


def extend_what_can_be(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Who cannot keep a booking for that long is offered as long as they can, and not other dates."""
    booking, day, slot = exchange.booking(task.reference), domain.date_slot, domain.length_slot
    if not (booking and day and slot) or not is_same_row(domain, task.row, booking):
        return
    had, wanted = booking.values.get(slot.name), task.values.get(slot.name)
    is_only_length = task.booking_values(domain) == {**booking.values, slot.name: wanted}
    if not (is_only_length and isinstance(had, int) and isinstance(wanted, int) and 0 < wanted - had <= _LONGEST_TRIED):
        return
    request = request_of(exchange, domain, task)
    why = exchange.books.check(request)
    if isinstance(why, Unavailable) and why.reason in ("taken", "too_few", "closed", "not_working", "past_closing"):
        shorter = (replace(request, values={**request.values, slot.name: n}) for n in range(wanted - 1, had, -1))
        longest = next((one for one in shorter if isinstance(exchange.books.check(one), Opening)), None)
        task.values[slot.name] = longest.values[slot.name] if longest else had
        exchange.say("extends_less" if longest else "cannot_extend")
        exchange.answered = True


def keep_day(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Who goes on with a day, after hearing that their stylist is away on it, will see somebody else."""
    who, day, day_off, task.day_off = domain.resource_slot, domain.date_slot, task.day_off, None
    if not (who and day and day_off) or task.values.get(day.name) != day_off:
        return
    given = [slot for slot in (who, day, domain.time_slot) if slot and (domain.name, slot.name) in exchange.given]
    # A bare time that is also on offer for another day may mean that one.
    is_offered = day not in given and any(
        task.values.get(s.name) == at[11:] for s in given for at in exchange.state.times
    )
    if given and who not in given and not is_offered:
        task.forget(who.name)
