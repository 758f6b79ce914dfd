"""The questions that end a reply."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import get_args

from deskhand.catalog.table import Query
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_head_count, is_shared
from deskhand.dialogue.state import Order
from deskhand.dialogue.task import Task
from deskhand.language.quantities import WEEKDAYS
from deskhand.understanding import commands as c

_OPTIONS = 8
_BOOKINGS_NAMED = 5


def ask_slot(exchange: Exchange, domain: Domain, task: Task, slot: Slot, matches: int | None = None) -> None:
    """Asks for a slot, with the answers that would find something."""
    options, count = list(slot.values[:_OPTIONS] if slot.purpose == "book" else ()), len(slot.values)
    if domain.table and slot.column and not slot.is_bound and slot.type != "boolean":
        query = task.query(domain).without(slot.name, *task.unoffered)
        options, count, _ = domain.table.tally(query if domain.table.count(query) else Query(), slot.name, _OPTIONS)
        if (slot.type == "weekday" and count == len(WEEKDAYS)) or (slot is domain.label and count > _OPTIONS):
            options = []
    window = task.windows.get(slot.name)
    items = exchange.state.items(domain.name)
    is_each = len(items) > 1 and (is_head_count(slot) or not is_shared(domain, slot))
    of_all = is_each and all(slot.name not in item.values for item in items)
    question = a.Ask(
        domain.name,
        slot.name,
        tuple(options),
        more=bool(options) and count > len(options),
        matches=matches,
        window=window.bounds if window and any(window.bounds) else None,
        label=domain.label_of(task.row) or None if is_each and not of_all else None,
        of_all=of_all,
    )
    exchange.ask(question, slot=slot.name)


def ask_row(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Asks whether to book the row that was spoken of, or which of several is wanted."""
    if not task.subject or len(task.mentioned) > 1:
        exchange.ask("which_one", phase="pick")
    elif domain.bookable:
        exchange.ask("shall_i_book", phase="offer")
    else:
        ask_anything_else(exchange)


def ask_anything_else(exchange: Exchange) -> None:
    if exchange.has(c.Leave):
        exchange.ask("goodbye")
    else:
        exchange.ask("anything_else", phase="done" if exchange.made or exchange.last.phase == "done" else None)


def missing_contact(exchange: Exchange) -> tuple[c.ContactField, ...]:
    return tuple(field for field in exchange.definition.contact if field not in exchange.state.customer)


def ask_contact(exchange: Exchange, faulty: str | None = None) -> None:
    """Asks for the missing details, and again for a `faulty` one."""
    if exchange.state.lookup:
        return ask_proof(exchange)
    missing = missing_contact(exchange) if faulty is None or exchange.last.phase == "contact" else ()
    fields = tuple(field for field in get_args(c.ContactField) if field in (*missing, faulty))
    return exchange.ask(a.AskContact(fields), phase="contact", slot=fields[0])


def proof_fields(exchange: Exchange) -> tuple[c.ContactField, ...]:
    contact = exchange.definition.contact
    return tuple(field for field in contact if field != "name") or contact


def ask_proof(exchange: Exchange, afresh: bool = False) -> None:
    lookup, fields = exchange.state.lookup, proof_fields(exchange)
    assert lookup
    needs_reference = afresh or not any(name.reference for name in lookup.names)
    has_proof = not afresh and needs_reference and any(field in lookup.proof for field in fields)
    exchange.ask(a.AskProof(needs_reference, () if has_proof else fields), phase="lookup")


def ask_consent(exchange: Exchange, orders: Sequence[Order]) -> None:
    first = orders[0]
    earlier = [booking.reference for booking in exchange.bookings if booking.domain == first.domain]
    besides = tuple(earlier[-_BOOKINGS_NAMED:]) if first.kind == "book" else ()
    is_same = tuple(orders) == tuple(exchange.last.orders) and not exchange.early
    if is_same and exchange.has(c.Yes) and not exchange.has(c.No, c.Wait):
        exchange.say("needs_plain_yes")
    exchange.state.enter(first.domain)
    exchange.ask(a.Confirm(first, besides, tuple(orders[1:]), first.customer), phase=first.kind, orders=orders)


def ask_again(exchange: Exchange) -> bool:
    """Repeats the last reply's question, and returns whether there was one."""
    state, last = exchange.state, exchange.last
    if state.awaiting != last.phase or state.asked != last.asked or not last.is_open:
        return False
    match last.phase:
        case "book" | "change" | "cancel":
            ask_consent(exchange, last.orders)
        case "contact" if missing_contact(exchange):
            ask_contact(exchange)
        case "lookup" if state.lookup:
            ask_proof(exchange)
        case "which_to_cancel" | "which_to_change" if state.lookup:
            listed = tuple(booking for booking in exchange.bookings if booking.reference in state.lookup.listed)
            exchange.ask(a.WhichBooking(listed or tuple(exchange.bookings)), phase=last.phase)
        case "times" if last.domain:
            if not exchange.statements or exchange.missed:
                starts = ((datetime if "T" in start else date).fromisoformat(start) for start in state.times)
                exchange.say(a.Free(last.domain, tuple(starts), state.task(last.domain).row))
            exchange.ask("which_time", phase="times", slot=last.asked)
        case "waiting":
            exchange.ask("nobody_yet", phase="waiting")
        case "pick" | "offer" if last.domain:
            ask_row(exchange, *exchange.about(last.domain))
        case None if last.domain and last.asked in exchange.definition.domains[last.domain].slots:
            domain, task = exchange.about(last.domain)
            ask_slot(exchange, domain, task, domain.slots[last.asked or ""])
        case _:
            return False
    return True
