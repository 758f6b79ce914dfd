"""Carries out a summary, or lets it go."""

import time
from collections.abc import Sequence

from deskhand.bookings import orders as diary
from deskhand.bookings.booking import Booking, Status
from deskhand.catalog.table import Query
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.state import Order
from deskhand.dialogue.steps.questions import ask_anything_else, ask_consent
from deskhand.dialogue.steps.requests import is_same_row

_NEWS: dict[Status, a.News] = {"confirmed": "booked", "changed": "changed", "cancelled": "cancelled"}


def with_customer(exchange: Exchange, order: Order, request: diary.Request) -> Order | None:
    """The order with the customer's details and notes. None if it would leave its booking just as it is."""
    state, domain = exchange.state, exchange.definition.domains[order.domain]
    customer = {field: state.customer[field] for field in exchange.definition.contact if field in state.customer}
    if not (booking := exchange.booking(order.reference)):
        return order.model_copy(update={"customer": customer, "notes": tuple(state.notes)})
    corrected = {field: text for field, text in customer.items() if field in state.corrected}
    is_corrected = any(booking.customer.get(field) != text for field, text in corrected.items())
    is_same = (
        is_same_row(domain, order.row, booking)
        and order.values == booking.values
        and order.options.items() <= booking.options.items()
        and (not request.resources or booking.resource in request.resources)
        and booking.resource not in request.excluded
    )
    if is_same and not is_corrected and not state.notes:
        return None
    notes = tuple(filter(None, (booking.note, *state.notes))) if state.notes else ()
    return order.model_copy(update={"customer": corrected if is_corrected else {}, "notes": notes})


def carry_out(exchange: Exchange, domain: Domain, orders: Sequence[Order]) -> None:
    """Ends the reply, unless the diary or the table no longer allows the orders."""
    items = exchange.state.items(domain.name)
    if domain.table and any(o.kind != "cancel" and o.row and not domain.table.fits(o.row, Query()) for o in orders):
        return
    if any(_is_repriced(exchange, order) for order in orders):
        return
    began = time.perf_counter()
    result = exchange.books.carry_out([_for_diary(exchange, order) for order in orders], exchange.key)
    exchange.acting += time.perf_counter() - began
    for booking in result.bookings:
        _settle(exchange, domain, booking)
    match result.problem:
        case None:
            exchange.state.notes, exchange.state.corrected, exchange.state.times = [], [], []
            exchange.state.take_up(domain.name, items[-1])
            days = {booking.start and booking.start.date() for booking in result.bookings}
            is_visit = len(days) == 1 and None not in days and orders[0].kind != "cancel"
            items[-1].visit = [booking.reference for booking in result.bookings] if is_visit else []
            ask_anything_else(exchange)
        case diary.Setback(kind="refused", message=message):
            for item in items:
                item.wants_booking = item.asked_to_book = False
            exchange.ask(a.Refuse(message))
        case diary.Setback(kind=kind):
            exchange.error = "action_failed"
            exchange.say("failed" if kind == "failed" else "unconfirmed")
            left = [order for order in orders if not any(_is_for(domain, order, done) for done in result.bookings)]
            ask_consent(exchange, left or orders)
        case diary.Unavailable(reason=reason) if reason in ("late", "pending") or orders[0].kind == "cancel":
            exchange.say("too_late" if reason == "late" else "no_booking" if reason == "gone" else "staff_only")
            exchange.ask("offer_person", phase="person")
        case diary.Unavailable(reason=reason):
            if reason in ("taken", "too_few"):
                exchange.say("just_taken")
            for item in items:
                item.asked_to_book = False
    return


def _is_repriced(exchange: Exchange, order: Order) -> bool:
    """Whether the table has been given another price since the summary."""
    opening = exchange.books.check(_for_diary(exchange, order)) if order.total is not None else None
    return isinstance(opening, diary.Opening) and (opening.total and opening.total.amount) != order.total


def _for_diary(exchange: Exchange, order: Order) -> diary.Order:
    booking = exchange.booking(order.reference)
    return diary.Order(
        kind=order.kind,
        domain=order.domain,
        row=order.row,
        values=order.values,
        options=order.options,
        resources=(order.resource,) if order.resource else (),
        reference=order.reference,
        customer={**booking.customer, **order.customer} if booking and order.customer else order.customer,
        note="; ".join(order.notes),
    )


def _is_for(domain: Domain, order: Order, booking: Booking) -> bool:
    return is_same_row(domain, order.row, booking) and order.values == booking.values


def _settle(exchange: Exchange, domain: Domain, booking: Booking) -> None:
    exchange.made.append(booking)
    exchange.statements.append(a.Report(_NEWS[booking.status], booking))
    items = exchange.state.items(booking.domain)
    own = [item for item in items if item.reference == booking.reference]
    if booking.status == "cancelled":
        for item in own:
            item.reference, item.wants_booking, item.asked_to_book, item.changing = None, False, False, False
    else:
        new = [item for item in items if not item.reference and is_same_row(domain, item.row, booking)]
        (own or new or items)[0].restore(domain, booking)


def decline(exchange: Exchange) -> None:
    """A no to the summary. A request that was not booked keeps its values, to be corrected."""
    state, orders = exchange.state, exchange.last.orders
    domain, task = exchange.about(orders[0].domain)
    for item in state.items(domain.name):
        item.wants_booking = item.asked_to_book = False
        item.is_declined = orders[0].kind == "book"
    state.expect()
    kept = [booking for order in orders if (booking := exchange.booking(order.reference))]
    exchange.say(*(a.Report("kept", booking) for booking in kept))
    if orders[0].kind == "change" and kept:
        state.arrange(domain.name, [task], task)
        task.restore(domain, kept[-1])
        state.notes, state.corrected = [], []
    if not kept:
        exchange.say("declined")
