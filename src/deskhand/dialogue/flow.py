"""Gives each command to its handler, stage by stage, and then takes the next step."""

from collections.abc import Sequence

from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.focus import domains_of
from deskhand.dialogue.handlers import Stage, handle
from deskhand.dialogue.steps import lookup, naming, repair, visits
from deskhand.dialogue.steps.assumptions import note_number
from deskhand.dialogue.steps.choice import settle_rows
from deskhand.dialogue.steps.items import single_out_day
from deskhand.dialogue.steps.loops import break_loop
from deskhand.dialogue.steps.progress import take_next_step
from deskhand.dialogue.steps.rates import priced
from deskhand.dialogue.strays import sift
from deskhand.understanding import commands as c


def respond(exchange: Exchange, unread: Sequence[str] = ()) -> None:
    """`unread` are the parts of the message that could not be used."""
    state = exchange.state
    if state.handoff and not exchange.has(c.Resume, c.StartOver):
        return repair.wait_for_staff(exchange)
    if repair.corrects_part_of_number(exchange):
        return repair.ask_whole_number(exchange)
    is_proving = lookup.has_proof(exchange)
    single_out_day(exchange)
    sift(exchange)
    if exchange.commands:
        _follow(exchange, unread)
    else:
        repair.miss(exchange, unread)
    return break_loop(exchange, is_proving)


def _follow(exchange: Exchange, unread: Sequence[str]) -> None:
    state = exchange.state
    state.handoff, state.misses = False, 0
    repair.quote(exchange, unread)
    # Items that were booked together are shown together for one turn. From then on each is a booking of its own.
    is_moving = exchange.last.is_open and not exchange.has(c.Cancel, c.Drop, c.FindBooking)
    for items in state.others.values():
        items[:] = [item for item in items if not item.reference or (item.changing and is_moving)]
    handle(exchange, Stage.FRAME)
    handle(exchange, Stage.BOOKINGS)
    handle(exchange, Stage.NAMES)
    lookup.find_booking(exchange)
    visits.reopen(exchange)
    naming.prepare(exchange)
    handle(exchange, Stage.VALUES)
    handle(exchange, Stage.ANSWERS)
    settle_rows(exchange)
    note_number(exchange)
    handle(exchange, Stage.QUESTIONS)
    handle(exchange, Stage.TALK)
    if exchange.question is None:
        take_next_step(exchange, domains_of(exchange))
    elif state.awaiting in ("person", "suggestion") and (names := domains_of(exchange)):
        state.enter(names[0])
    exchange.statements = [priced(exchange, act) for act in exchange.statements]
    exchange.question = exchange.question and [priced(exchange, act) for act in exchange.question]
