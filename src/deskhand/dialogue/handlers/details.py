"""A booking's values."""

from itertools import takewhile

from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.steps.questions import ask_contact, ask_slot
from deskhand.dialogue.steps.values import resolve_end, set_detail
from deskhand.dialogue.steps.wishes import take_subject
from deskhand.understanding import commands as c


@handles(c.Begin, Stage.VALUES)
def begin(exchange: Exchange, command: c.Begin) -> None:
    exchange.move(command.domain)


@handles(c.Book, Stage.VALUES)
def book(exchange: Exchange, command: c.Book) -> None:
    domain, task = exchange.move(command.domain)
    if not (exchange.last.orders and exchange.has(c.Yes)):
        take_subject(exchange, domain, task)
    task.wants_booking = task.asked_to_book = True
    if not domain.bookable:
        exchange.say("cannot_book")


@handles(c.SetDetail, Stage.VALUES)
def detail(exchange: Exchange, command: c.SetDetail) -> None:
    domain = exchange.definition.domains[command.domain]
    set_detail(exchange, domain, domain.slots[command.slot], command.value)


@handles(c.SetEnd, Stage.VALUES)
def end(exchange: Exchange, command: c.SetEnd) -> None:
    domain, task = exchange.move(command.domain)
    task.end = command.value
    # A start or a length may still come in this message, and would be the one to reckon from.
    later = takewhile(lambda one: not isinstance(one, c.AddItem), exchange.after(command))
    if not any(isinstance(other, c.SetDetail) and other.domain == domain.name for other in later):
        resolve_end(exchange, domain, task)


@handles(c.Clarify, Stage.QUESTIONS)
def clarify(exchange: Exchange, command: c.Clarify) -> None:
    exchange.answered = True
    is_ambiguous, name = command.doubt == "ambiguous", command.domain
    if not is_ambiguous:
        exchange.say(a.Doubted(command))
    if exchange.question is not None:
        return
    if name:
        domain, task = exchange.definition.domains[name], exchange.state.enter(name)
        if is_ambiguous:
            exchange.ask(a.Doubted(command), slot=command.slot)
        elif command.slot in domain.slots:
            ask_slot(exchange, domain, task, domain.slots[command.slot])
        else:
            exchange.move(name)
    elif command.slot in exchange.definition.contact:
        ask_contact(exchange, command.slot)
