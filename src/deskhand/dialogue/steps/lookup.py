"""Finds the booking that the customer means, in this conversation or by its reference, and turns to it."""

from collections.abc import Sequence
from typing import get_args

from deskhand.bookings.booking import Booking
from deskhand.bookings.orders import NotFound
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.state import Deferred, Lookup
from deskhand.dialogue.steps.questions import ask_anything_else, ask_consent, ask_proof, proof_fields
from deskhand.dialogue.steps.requests import cancellation_of
from deskhand.language.text import key
from deskhand.understanding import commands as c
from deskhand.understanding.reading import Phase

_LISTED = 5
_MOST_DEFERRED = 16
_ABOUT_BOOKINGS = (c.NameBooking, c.FindBooking, c.Change, c.Cancel)


def names_booking(exchange: Exchange) -> bool:
    """Whether the message points to a booking by more than the domain that the talk is about anyway."""
    names = (command for command in exchange.commands if isinstance(command, c.NameBooking))
    return any(n.reference or n.row or n.values or n.domain not in (None, exchange.last.domain) for n in names)


def has_proof(exchange: Exchange) -> bool:
    """Whether the message has a reference or a detail of the customer's, good or bad."""
    return any(
        isinstance(one, c.GiveContact)
        or (isinstance(one, c.NameBooking) and one.reference)
        or (isinstance(one, c.Clarify) and not one.domain)
        for one in exchange.commands
    )


def _is_left(exchange: Exchange) -> bool:
    """Whether the question for a reference is answered with a no, or with a new request."""
    if exchange.last.phase != "lookup" or has_proof(exchange) or exchange.has(c.Change, c.Cancel):
        return False
    return exchange.has(c.No) or (exchange.has(c.Book) and not exchange.has(c.FindBooking))


def find_booking(exchange: Exchange) -> None:
    state, phase = exchange.state, exchange.last.phase
    if not (lookup := state.lookup):
        return None
    if _is_left(exchange):
        state.lookup = None
        exchange.commands = [command for command in exchange.commands if not isinstance(command, _ABOUT_BOOKINGS)]
        return None
    is_choosing = phase in ("which_to_cancel", "which_to_change")
    if not exchange.has(*_ABOUT_BOOKINGS):
        answers = (c.Pick, c.SetDetail, c.SetCount, c.Begin) if is_choosing else (c.GiveContact, c.SetDetail)
        if (
            not (is_choosing or phase == "lookup")
            or exchange.has(c.Book, c.ListRows, c.AddItem)
            or not exchange.has(*answers)
        ):
            if exchange.has(c.TaskCommand) or not (is_choosing or phase == "lookup"):
                state.lookup = None
            return None
    is_idle = exchange.has(c.FindBooking) if lookup.intent == "find" else lookup.intent == "cancel"
    if (is_choosing and not exchange.has(c.Change)) or (is_idle and not exchange.has(c.Book)):
        _take_as_names(exchange, lookup)
    if meant := _own_bookings(exchange, lookup) or _from_elsewhere(exchange, lookup):
        return _turn_to(exchange, lookup, meant)
    return _defer(exchange, lookup)


def _take_as_names(exchange: Exchange, lookup: Lookup) -> None:
    """Where nothing is being booked, a row or a day tells which booking is meant."""
    names = [command for command in exchange.commands if isinstance(command, c.NameBooking)]
    for command in [] if names else exchange.commands:
        if isinstance(command, c.Begin | c.Pick | c.SetDetail):
            row = command.row if isinstance(command, c.Pick) else None
            values = {command.slot: command.value} if isinstance(command, c.SetDetail) else {}
            is_by_position = row is not None and row.position is not None
            lookup.names.append(c.NameBooking(None, None if is_by_position else command.domain, row, values))
    exchange.commands = [command for command in exchange.commands if not isinstance(command, c.TaskCommand)]


def _own_bookings(exchange: Exchange, lookup: Lookup) -> list[Booking]:
    """Those that fit all that was said. A booking that is named and not there is never replaced by another."""
    meant = exchange.bookings
    if references := {key(name.reference) for name in lookup.names if name.reference}:
        return [booking for booking in meant if key(booking.reference) in references]
    for name in lookup.names:
        if name.row and (position := name.row.position) is not None:
            listed = lookup.listed or [booking.reference for booking in meant]
            return [booking for booking in meant if booking.reference in listed[position:][:1]] or meant
        meant = [booking for booking in meant if _fits(booking, name)]
    return meant


def _fits(booking: Booking, name: c.NameBooking) -> bool:
    held = {**booking.options, **booking.values}
    return (
        name.domain in (None, booking.domain)
        and (not name.row or booking.label in name.row.labels)
        and all(held.get(slot, value) == value for slot, value in name.values.items())
    )


def _from_elsewhere(exchange: Exchange, lookup: Lookup) -> list[Booking]:
    """Nothing is shown until the reference and a detail both match. Until then, the reply asks for them."""
    state = exchange.state
    reference = next((name.reference for name in reversed(lookup.names) if name.reference), None)
    if not exchange.definition.contact:
        state.lookup = None
        exchange.say("not_found" if reference or exchange.bookings else "no_booking")
        exchange.ask("offer_person", phase="person")
        return []
    given = {command.field: command.value for command in exchange.commands if isinstance(command, c.GiveContact)}
    exchange.commands = [command for command in exchange.commands if not isinstance(command, c.GiveContact)]
    is_new_proof = bool(given.keys() & proof_fields(exchange))
    lookup.proof = {f: text for f, text in lookup.proof.items() if f == "name" or not is_new_proof} | {**given}
    is_offered = bool(lookup.proof.keys() & proof_fields(exchange))
    proof = lookup.proof if is_offered else state.customer
    is_fresh = is_new_proof or any(isinstance(one, c.NameBooking) and one.reference for one in exchange.commands)
    if not reference or not proof.keys() & proof_fields(exchange) or not is_fresh:
        if (exchange.last.phase == "lookup" and not is_fresh) or (is_new_proof and not reference):
            exchange.say("can_fetch_person")
        ask_proof(exchange)
        return []
    found = exchange.books.find(reference, proof)
    if isinstance(found, Booking) and found.status == "cancelled":
        state.lookup = None
        exchange.say(a.Report("cancelled", found))
        ask_anything_else(exchange)
    elif isinstance(found, Booking) and found.domain in exchange.definition.domains:
        return [found]
    elif isinstance(found, NotFound) and found.locked:
        state.lookup = None
        exchange.say("too_many_guesses")
        exchange.ask("offer_person", phase="person")
    else:
        if is_offered:
            exchange.say("not_found")
        ask_proof(exchange, afresh=is_offered)
    return []


def _defer(exchange: Exchange, lookup: Lookup) -> None:
    """The message's values are for a booking that is not known yet."""
    deferred = [command for command in exchange.commands if isinstance(command, Deferred)]
    lookup.deferred = [*lookup.deferred, *deferred][-_MOST_DEFERRED:]
    exchange.commands = [command for command in exchange.commands if not isinstance(command, c.TaskCommand)]


def _turn_to(exchange: Exchange, lookup: Lookup, meant: Sequence[Booking]) -> None:
    state, last = exchange.state, exchange.last
    exchange.commands = [
        command for command in exchange.commands if not (last.phase == "lookup" and isinstance(command, c.GiveContact))
    ]
    is_each_named = sum(name.reference is not None for name in lookup.names) >= len(meant)
    is_each_named |= len(meant) == 2 and exchange.definition.language.grammar.counts_all(exchange.message)
    if len(meant) > 1 and lookup.intent == "change":
        meant = _to_change(exchange, lookup, meant)
    elif len(meant) > 1 and last.phase in ("change", "cancel") and not names_booking(exchange):
        meant = [
            booking for booking in meant if booking.reference in {order.reference for order in last.orders}
        ] or meant
        is_each_named = True
    if len(meant) > 1 and lookup.intent != "find" and not (lookup.intent == "cancel" and is_each_named):
        lookup.names, lookup.listed = [], [booking.reference for booking in meant[-_LISTED:]]
        _defer(exchange, lookup)
        phase: Phase = "which_to_cancel" if lookup.intent == "cancel" else "which_to_change"
        return exchange.ask(a.WhichBooking(tuple(meant[-_LISTED:])), phase=phase)
    state.lookup = None
    if lookup.intent == "find" and not lookup.deferred and not exchange.has(*get_args(Deferred)):
        return _report(exchange, meant)
    if any(map(exchange.books.is_late, meant)):
        exchange.commands = [command for command in exchange.commands if not isinstance(command, c.TaskCommand)]
        exchange.say("too_late")
        return exchange.ask("offer_person", phase="person")
    if lookup.intent == "cancel":
        return _propose_cancellation(exchange, meant)
    return _begin_change(exchange, lookup, meant[-1])


def _to_change(exchange: Exchange, lookup: Lookup, meant: Sequence[Booking]) -> Sequence[Booking]:
    """The message's new values may tell: by their row, by their domain, or by following the last booking made."""
    commands = [command for command in exchange.commands if isinstance(command, c.TaskCommand)]
    labels = {label for one in commands if isinstance(one, c.Pick) and one.row for label in one.row.labels}
    meant = [booking for booking in meant if booking.label in labels] or meant
    meant = [booking for booking in meant if booking.domain in {one.domain for one in commands}] or meant
    visits = [task.visit for task in exchange.state.tasks.values()]
    is_visit = [booking.reference for booking in meant] in visits
    is_named = any(name.row or (name.values and not is_visit) for name in lookup.names)
    in_hand = {task.reference for task in exchange.state.tasks.values()} if commands or exchange.last.orders else set()
    return [booking for booking in meant if booking.reference in in_hand and not is_named] or meant


def _report(exchange: Exchange, meant: Sequence[Booking]) -> None:
    exchange.say(*(a.Report("status", booking) for booking in meant[-_LISTED:]))
    exchange.answered = True
    domain, task = exchange.about(meant[-1].domain)
    if not any(task.wants_booking for task in exchange.state.tasks.values()) and not exchange.last.orders:
        task.restore(domain, meant[-1])
        exchange.state.enter(domain.name)
        exchange.state.expect()


def _propose_cancellation(exchange: Exchange, meant: Sequence[Booking]) -> None:
    orders = tuple(cancellation_of(exchange.definition.domains[booking.domain], booking) for booking in meant)
    shown = [order.reference for order in exchange.last.orders if order.kind == "cancel"]
    if shown != [order.reference for order in orders]:  # Or a yes beside it would not count.
        exchange.state.pending += [one.domain for one in exchange.commands if isinstance(one, c.Book)]
        ask_consent(exchange, orders)


def _begin_change(exchange: Exchange, lookup: Lookup, booking: Booking) -> None:
    domain, task = exchange.move(booking.domain)
    is_named = any(name.reference or name.row for name in lookup.names) or exchange.last.phase == "which_to_change"
    is_singled = is_named and bool(task.visit)
    if task.reference != booking.reference or is_singled:
        task.visit = []
        exchange.state.arrange(domain.name, [task], task)
        task.restore(domain, booking)
        exchange.changed.add(domain.name)
    elif exchange.last.phase == "cancel":
        exchange.changed.add(domain.name)
    task.changing = True
    exchange.commands = [*(one for one in lookup.deferred if one.domain == domain.name), *exchange.commands]
