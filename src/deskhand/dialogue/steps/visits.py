"""Things that were booked together move together, unless one of them is named."""

from deskhand.definition.domains import Domain
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_appointment, length_slot
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c


def reopen(exchange: Exchange) -> None:
    if not exchange.state.domain or exchange.state.others.get(exchange.state.domain):
        return
    domain, task = exchange.about(exchange.state.domain)
    own = [one for one in exchange.commands if isinstance(one, c.TaskCommand) and not isinstance(one, c.Begin | c.Book)]
    if task.reference not in task.visit or not own or not all(_is_when(domain, one) for one in own):
        return
    bookings = list(filter(None, map(exchange.booking, task.visit)))
    if len(bookings) < 2 or any(map(exchange.books.is_late, bookings)):
        return
    items = [Task(visit=task.visit) for _ in bookings]
    for at, (item, booking) in enumerate(zip(items, bookings, strict=True)):
        item.restore(domain, booking)
        item.changing, item.offered = True, [item.row] if item.row else []
        item.follows = is_appointment(domain) and at > 0 and booking.start != bookings[0].start
    exchange.state.arrange(domain.name, items, items[0])


def _is_when(domain: Domain, command: c.TaskCommand) -> bool:
    length = length_slot(domain)
    names = [slot.name for slot in (domain.date_slot, domain.time_slot, length and length[0]) if slot]
    target = command.target if isinstance(command, c.Filter) else getattr(command, "slot", None)
    return command.domain == domain.name and (isinstance(command, c.SetEnd | c.AskFree) or target in names)
