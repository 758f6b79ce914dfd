"""Bookings that are already made. These note what is wanted, and the lookup then finds the booking."""

from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.state import Intent, Lookup
from deskhand.dialogue.steps.lookup import names_booking
from deskhand.dialogue.steps.orders import decline
from deskhand.understanding import commands as c

_MOST_NAMES = 8


@handles(c.NameBooking, Stage.NAMES)
def name_booking(exchange: Exchange, command: c.NameBooking) -> None:
    state = exchange.state
    if not state.lookup and not names_booking(exchange):
        return
    if not state.lookup:
        # "No, the other one", to the summary of a cancellation.
        _look_up(exchange, "cancel" if exchange.last.phase == "cancel" else "find")
    assert state.lookup
    earlier = [name for name in state.lookup.names if name in exchange.commands or not command.reference]
    state.lookup.names = [*earlier, command][-_MOST_NAMES:]


@handles(c.FindBooking, Stage.BOOKINGS)
def find_booking(exchange: Exchange, _: c.FindBooking) -> None:
    if exchange.has(c.Change, c.Cancel) or (
        exchange.has(c.Book, c.SetDetail, c.Filter) and not names_booking(exchange)
    ):
        return
    if not exchange.bookings and not names_booking(exchange) and _is_browsing(exchange):
        return
    if not exchange.bookings and _is_booking(exchange) and not names_booking(exchange):
        exchange.say("no_booking")
        exchange.answered = True
    elif not exchange.state.lookup:
        _look_up(exchange, "find")


@handles(c.Change, Stage.BOOKINGS)
def change(exchange: Exchange, _: c.Change) -> None:
    has_values = exchange.has(c.SetDetail, c.SetEnd, c.Shift, c.Filter, c.Pick, c.SetCount, c.Clarify, c.GiveContact)
    if names_booking(exchange) or not (
        _is_booking(exchange) or ((has_values or _has_row(exchange)) and _is_searching(exchange))
    ):
        _look_up(exchange, "change")
    elif not has_values and not exchange.has(c.Yes):  # It is the request in hand that is to change.
        exchange.ask("what_to_change")


@handles(c.Cancel, Stage.BOOKINGS)
def cancel(exchange: Exchange, _: c.Cancel) -> None:
    state = exchange.state
    if a.Say("dropped") in exchange.statements and not exchange.bookings and not names_booking(exchange):
        return  # It was the request in hand that was meant.
    if names_booking(exchange) or not _is_booking(exchange):
        _look_up(exchange, "cancel")
    elif exchange.last.phase == "book":
        decline(exchange)
    elif exchange.bookings:
        _look_up(exchange, "cancel")
    elif state.domain:
        for item in state.items(state.domain):
            item.wants_booking = item.asked_to_book = False
        state.expect()
        exchange.say("dropped")


def _look_up(exchange: Exchange, intent: Intent) -> None:
    exchange.state.lookup = exchange.state.lookup or Lookup()
    exchange.state.lookup.intent = intent


def _is_browsing(exchange: Exchange) -> bool:
    """Whether the message asks what there is or what it costs, which needs no booking."""
    asked = (one for one in exchange.commands if isinstance(one, c.AskColumn))
    roles = {exchange.definition.domains[one.domain].role_of(column) for one in asked for column in one.columns}
    return "price" in roles or exchange.has(c.ListRows, c.Sort, c.Compare, c.AskFree)


def _has_row(exchange: Exchange) -> bool:
    state = exchange.state
    return state.domain is not None and state.task(state.domain).row is not None


def _is_searching(exchange: Exchange) -> bool:
    """Whether the message is about a search in hand, in a domain where the customer has booked nothing."""
    state = exchange.state
    name = next((command.domain for command in exchange.commands if isinstance(command, c.TaskCommand)), state.domain)
    if not name or state.lookup or any(booking.domain == name for booking in exchange.bookings):
        return False
    return bool(state.task(name).values) or (exchange.has(c.Filter) and not exchange.definition.contact)


def _is_booking(exchange: Exchange) -> bool:
    """Whether a new booking is under way."""
    state = exchange.state
    task = state.task(state.domain) if state.domain and not state.lookup else None
    return task is not None and task.wants_booking and not task.reference and exchange.last.phase != "cancel"
