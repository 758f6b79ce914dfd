"""When a message is not understood, and when a person is wanted."""

from collections.abc import Sequence

from deskhand.bookings.customers import is_valid
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.steps.matches import matches_of
from deskhand.dialogue.steps.questions import ask_again
from deskhand.dialogue.steps.search import offer, relax
from deskhand.understanding import commands as c

_BEFORE_CHOICES, _BEFORE_PERSON = 2, 3


def miss(exchange: Exchange, unread: Sequence[str]) -> None:
    """Says so. The second time in a row it offers choices, and from the third a person."""
    state = exchange.state
    state.misses, exchange.missed = state.misses + 1, True
    exchange.say(a.NotUnderstood(tuple(unread)) if unread else "not_understood")
    if state.misses >= _BEFORE_PERSON:
        exchange.ask("offer_person", phase="person")
    elif state.misses == _BEFORE_CHOICES and (not exchange.last.is_open or exchange.last.phase == "pick"):
        _offer_choices(exchange)
    elif not ask_open_question(exchange):
        exchange.ask("services", "how_can_i_help")


def _offer_choices(exchange: Exchange) -> None:
    names = tuple(exchange.definition.domains)
    name = names[0] if len(names) == 1 else exchange.state.domain if exchange.last.is_open else None
    if name and exchange.definition.domains[name].table:
        domain, task = exchange.definition.domains[name], exchange.state.enter(name)
        matches = matches_of(exchange, domain, task)
        if len(matches.rows) > 1 and not task.missing(domain, "search"):
            task.offered = []
            return offer(exchange, domain, task, matches)
    return exchange.ask(a.WhichDomain(names))


def ask_open_question(exchange: Exchange) -> bool:
    """For a reply that could not move anything on. Returns whether there was a question."""
    if exchange.last.phase == "relax" and exchange.last.domain:
        domain, task = exchange.about(exchange.last.domain)
        if domain.table:
            relax(exchange, domain, domain.table, task)
            return True
    if exchange.last.phase == "person":
        exchange.ask("offer_person", phase="person")
        return True
    return ask_again(exchange)


def quote(exchange: Exchange, unread: Sequence[str]) -> None:
    """The part of a message that was not understood, beside one that was. A yes with it is no consent."""
    if unread:
        exchange.say(a.NotUnderstood(tuple(unread)))
        exchange.answered = True


def hand_off(exchange: Exchange) -> None:
    exchange.state.handoff, exchange.state.lookup = True, None
    exchange.ask("handoff", phase="waiting")


def wait_for_staff(exchange: Exchange) -> None:
    """Nothing is booked or changed meanwhile. The staff will read the messages, and see the details."""
    for command in exchange.commands:
        if isinstance(command, c.GiveContact) and is_valid(command.field, command.value, exchange.definition.region):
            exchange.state.customer[command.field] = command.value
    if exchange.has(c.GiveContact, c.Note):
        exchange.say("left_for_staff")
    exchange.ask("goodbye" if exchange.has(c.Leave) else "nobody_yet", phase="waiting")
