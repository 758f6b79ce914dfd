"""A task as the diary wants it, and as a summary shows it."""

from dataclasses import replace

from deskhand.bookings.booking import Booking
from deskhand.bookings.orders import Opening, Reason, Request, Unavailable
from deskhand.bookings.rows import rows_of
from deskhand.bookings.rules import resources_of
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import party_slot, rows_are_resources, twin_of
from deskhand.dialogue.state import Order
from deskhand.dialogue.steps.items import party_shares
from deskhand.dialogue.task import Task


def request_of(exchange: Exchange, domain: Domain, task: Task, row: Row | None = None) -> Request:
    row, values = row or task.row, task.booking_values(domain)
    if (slot := party_slot(domain)) and (share := _share(exchange, domain, task)):
        values[slot.name] = share
    wanted: tuple[Value, ...] = ()
    barred: tuple[Value, ...] = ()
    if (slot := domain.resource_slot) and slot.name not in task.waived:
        for condition in task.filters.all_conditions:
            if condition.target == slot.name:
                wanted, barred = (
                    (wanted, condition.values) if condition.operator == "not" else (condition.values, barred)
                )
    return Request(
        domain=domain.name,
        row=row,
        values=values,
        options=_options(domain, task),
        resources=tuple(map(str, wanted)),
        excluded=tuple(map(str, barred)),
        reference=task.reference if is_change(exchange, domain, task, row) else None,
    )


def query_of(exchange: Exchange, domain: Domain, task: Task) -> Query:
    """The task's search, in which one of several rooms need take only its share of the party."""
    query, slot = task.query(domain), party_slot(domain)
    if slot and (twin := twin_of(domain, slot)) and (share := _share(exchange, domain, task)):
        return replace(query, values={**query.values, twin.name: share})
    return query


def _share(exchange: Exchange, domain: Domain, task: Task) -> int | None:
    items = exchange.state.items(domain.name)
    shares = party_shares(domain, items) or ()
    return next((share for item, share in zip(items, shares, strict=False) if item is task), None)


def _options(domain: Domain, task: Task) -> dict[str, Value]:
    """What was chosen among a cell's several values, and any bound that the diary or the total reckons with."""
    reckoned = {
        *(domain.total.per if domain.total else ()),
        *(s.name for s in (domain.takes_slot, domain.length_slot) if s),
    }
    return {
        slot.name: value
        for slot in domain.having("search")
        if (value := task.values.get(slot.name, DONTCARE)) != DONTCARE and slot.name not in task.waived
        if (slot.match == "contains" and slot.type == "text" and slot is not domain.resource_slot)
        or slot.name in reckoned
    }


def is_change(exchange: Exchange, domain: Domain, task: Task, row: Row | None) -> bool:
    booking = exchange.booking(task.reference)
    return booking is not None and (task.changing or is_same_row(domain, row, booking))


def reason_against(exchange: Exchange, domain: Domain, task: Task, row: Row | None) -> Reason | None:
    verdict = exchange.books.check(request_of(exchange, domain, task, row))
    return verdict.reason if isinstance(verdict, Unavailable) else None


def is_same_row(domain: Domain, row: Row | None, booking: Booking) -> bool:
    columns = [slot.column for slot in domain.slots.values() if slot.column]
    if domain.diary and rows_of(domain).name(row) != rows_of(domain).name(booking.row):
        return False
    return all((row or {}).get(column) == (booking.row or {}).get(column) for column in columns)


def order_of(domain: Domain, request: Request, opening: Opening) -> Order:
    is_shown = not rows_are_resources(domain) or len(resources_of(domain, request.row)) > 1
    return Order(
        kind="change" if request.reference else "book",
        domain=domain.name,
        row=request.row,
        values=dict(request.values),
        reference=request.reference,
        options=dict(request.options),
        resource=opening.resource if is_shown else None,
        start=opening.start,
        end=opening.end,
        total=opening.total.amount if opening.total else None,
        total_is_from=bool(opening.total and opening.total.is_from),
    )


def cancellation_of(domain: Domain, booking: Booking) -> Order:
    return Order(
        kind="cancel",
        domain=booking.domain,
        row=dict(booking.row) if booking.row else None,
        values=dict(booking.values),
        reference=booking.reference,
        options=dict(booking.options),
        resource=None if rows_are_resources(domain) else booking.resource,
        start=booking.start,
        end=booking.end,
    )
