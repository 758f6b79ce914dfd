"""What the items of one visit take from one another."""

from collections.abc import Sequence
from dataclasses import replace

from deskhand.bookings.booking import Booking
from deskhand.bookings.limits import limits
from deskhand.catalog.cells import CellError, Value
from deskhand.catalog.table import Condition, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_appointment, is_shared, party_slot, twin_of
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c

MOST_ITEMS = 8


def parts_of(commands: Sequence[c.Command], domain: str) -> list[list[c.Command]]:
    """A domain's commands, item by item."""
    parts: list[list[c.Command]] = [[]]
    for command in commands:
        if isinstance(command, c.AddItem) and command.domain == domain:
            parts.append([])
        elif isinstance(command, c.TaskCommand) and command.domain == domain:
            parts[-1].append(command)
    return parts


def label_named(command: c.Command) -> str | None:
    """The label, if it picks one row by name."""
    labels = command.row.labels if isinstance(command, c.Pick) and command.row else ()
    return labels[0] if len(labels) == 1 else None


def days_of(domain: Domain, items: Sequence[Task]) -> list[Value | None]:
    return [item.values.get(domain.date_slot.name) if domain.date_slot else None for item in items]


def item_on_day(domain: Domain, items: Sequence[Task], commands: Sequence[c.Command]) -> Task | None:
    """Of items on different days, the only one whose day the commands give: as it stands, or else as a value."""
    name, days = domain.date_slot.name if domain.date_slot else "", days_of(domain, items)
    said = [one.values[name] for one in commands if isinstance(one, c.NameBooking) and name in one.values]
    said += [one.value for one in commands if isinstance(one, c.SetDetail) and one.slot == name]
    if not said or len(set(days) - {None}) < 2 or days.count(said[0]) != 1 or any(item.reference for item in items):
        return None
    return items[days.index(said[0])]


def single_out_day(exchange: Exchange) -> None:
    """ "No, Wednesday is at 7" is about Wednesday's item alone."""
    if not (name := exchange.state.domain) or not exchange.state.others.get(name):
        return
    names = [one for one in exchange.commands if isinstance(one, c.NameBooking)]
    domain, first = exchange.definition.domains[name], parts_of(exchange.commands, name)[0]
    if meant := item_on_day(domain, exchange.state.items(name), [*names, *first]):
        exchange.state.take_up(name, meant)
        exchange.singled_out = True


def keep_items(exchange: Exchange, domain: Domain, kept: Sequence[Task]) -> None:
    first = exchange.state.items(domain.name)[0]
    if kept[0].follows and (time := domain.time_slot) and time.name in first.values:
        kept[0].values[time.name] = first.values[time.name]
    kept[0].follows = kept[0].together = False
    exchange.state.arrange(domain.name, kept, kept[0])
    exchange.move(domain.name, changed=True)


def further_item(domain: Domain, earlier: Task, alike: bool) -> Task:
    """It has the earlier item's day, party and stylist, and if it is `alike`, its filters and its row."""
    item = Task(wants_booking=True, shares_party=earlier.shares_party, follows=is_appointment(domain))
    for name, value in earlier.values.items():
        slot = domain.slots[name]
        if name in earlier.assumed:
            continue
        if alike or slot is domain.resource_slot or (slot.purpose == "book" and is_shared(domain, slot)):
            item.values[name] = value
    item.end = earlier.end
    item.windows = {name: window.model_copy(deep=True) for name, window in earlier.windows.items()}
    if alike:
        item.row, item.conditions, item.described = earlier.row, [*earlier.conditions], [*earlier.described]
        item.excluded, item.waived = {name: [*bans] for name, bans in earlier.excluded.items()}, [*earlier.waived]
        item.offered = [earlier.row] if earlier.row else []
    return item


def rule_out_kind(domain: Domain, item: Task, earlier: Task) -> None:
    """Where as many kinds were named as rooms, each room is of another."""
    for at, one in enumerate(item.conditions):
        if domain.table and earlier.row and one.operator == "one_of" and len(one.values) == item.count + 1:
            taken = [v for v in one.values if domain.table.meets(earlier.row, Condition(one.target, "is", (v,)))]
            item.conditions[at] = replace(one, values=tuple(v for v in one.values if v not in taken[:1]))


def begin_after(domain: Domain, item: Task, booking: Booking) -> None:
    """For an item that follows a booking which is already made."""
    if item.follows and (time := domain.time_slot):
        item.values.pop(time.name, None)
        if booking.end and booking.start and booking.end.date() == booking.start.date():
            item.values[time.name] = f"{booking.end:%H:%M}"
    item.follows = False


def room_in(domain: Domain, row: Row | None) -> int | None:
    """How large a party the row takes, where its cells say."""
    if not row or not domain.table or not (slot := party_slot(domain)):
        return None
    room: Value | None = None
    if slot.max_column:
        try:
            room = limits(domain, row, slot)[1]
        except CellError:
            return None
    elif twin := twin_of(domain, slot):
        room = domain.table.value(row, twin.name)
    return int(room) if isinstance(room, int | float) else None


def party_shares(domain: Domain, items: Sequence[Task]) -> list[int] | None:
    """How one party is spread over several rooms. None where each item has the head count that it was given.

    An item without a row gets the least that its row must take. The last has whoever is left over.
    """
    slot = party_slot(domain)
    if not slot or not (slot.max_column or twin_of(domain, slot)) or sum(item.count for item in items) < 2:
        return None
    if len(set(days_of(domain, items)) - {None}) > 1:  # The whole party comes on each day.
        return None
    party, *others = (item.values.get(slot.name, DONTCARE) for item in items)
    if not isinstance(party, int) or any(other != party for other in others) or party < len(items):
        return None
    rooms = [room_in(domain, item.row) for item in items]
    if not any(item.shares_party for item in items) and all(room is not None and room >= party for room in rooms):
        return None
    shares = [1] * len(items)
    for _ in range(party - len(items)):
        if not (spare := [at for at, room in enumerate(rooms) if room is not None and shares[at] < room]):
            break
        shares[min(spare, key=shares.__getitem__)] += 1
    unchosen = [at for at, item in enumerate(items) if not item.row]
    if len(unchosen) < 2 and all(item.count == 1 for item in items):
        shares[unchosen[0] if unchosen else -1] += party - sum(shares)
    return shares
