"""When a message is not understood, and when a person is wanted."""

import re
from collections.abc import Sequence

from deskhand.bookings.customers import is_valid
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.steps.matches import matches_of
from deskhand.dialogue.steps.questions import ask_again, ask_contact
from deskhand.dialogue.steps.search import offer, relax
from deskhand.understanding import commands as c

_BEFORE_CHOICES, _BEFORE_PERSON = 2, 3
_DIGITS = re.compile(r"(?<![\d:.])\d{2,6}(?![:.]?\d)")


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


def corrects_part_of_number(exchange: Exchange) -> bool:
    """Whether the answer to a summary sets a few digits of the phone number that it showed against others."""
    shown = exchange.last.orders[0].customer.get("phone", "") if exchange.last.orders else ""
    is_whole = any(isinstance(one, c.GiveContact) for one in exchange.commands)
    number, groups = "".join(filter(str.isdigit, shown)), set(_DIGITS.findall(exchange.message))
    is_idle = all(isinstance(one, c.No | c.Change | c.Chat | c.Clarify) for one in exchange.commands)
    # Beside a value that was understood, two digits are more likely a day or an hour.
    olds = (group for group in groups if (is_idle or len(group) > 2) and group in number)
    return (
        exchange.last.phase == "book"
        and not is_whole
        and any(
            (is_idle or number.endswith(old)) and any(len(new) == len(old) and new != old for new in groups)
            for old in olds
        )
    )


def ask_whole_number(exchange: Exchange) -> None:
    """The number that is known to be wrong is not shown again."""
    exchange.state.customer.pop("phone", None)
    exchange.state.misses = 0
    exchange.say("whole_number")
    ask_contact(exchange)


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
