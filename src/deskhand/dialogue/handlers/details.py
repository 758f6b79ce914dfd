"""A booking's values."""

from datetime import date, timedelta
from itertools import takewhile

from deskhand.catalog.cells import Value, clock_minutes, clock_text, tidy_number
from deskhand.catalog.hours import DAY_MINUTES
from deskhand.definition.slots import Slot
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.steps.questions import ask_contact, ask_slot
from deskhand.dialogue.steps.values import resolve_end, set_detail
from deskhand.dialogue.steps.wishes import take_subject
from deskhand.language.grammar import almanac
from deskhand.language.grammar.values import Length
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
    if command.is_weekday and domain.date_slot and (start := task.values.get(domain.date_slot.name)):
        after = date.fromisoformat(str(start)) + timedelta(1)
        task.end = almanac.coming(after, date.fromisoformat(command.value).weekday()).isoformat()
    if command.is_bare_hour and domain.time_slot and (start := task.values.get(domain.time_slot.name)):
        begins = clock_minutes(str(start))
        lasts = (clock_minutes(command.value) - begins - 1) % (DAY_MINUTES // 2) + 1
        task.end = clock_text((begins + lasts) % DAY_MINUTES)
    # A start or a length may still come in this message, and would be the one to reckon from.
    later = takewhile(lambda one: not isinstance(one, c.AddItem), exchange.after(command))
    if not any(isinstance(other, c.SetDetail) and other.domain == domain.name for other in later):
        resolve_end(exchange, domain, task)


@handles(c.Shift, Stage.VALUES)
def shift(exchange: Exchange, command: c.Shift) -> None:
    domain, task = exchange.move(command.domain)
    slot = domain.slots[command.slot]
    value = _shifted(slot, task.values[slot.name], command) if slot.name in task.values else None
    if value and (slot.type != "date" or str(value) >= exchange.now.date().isoformat()):
        set_detail(exchange, domain, slot, value)
    else:
        exchange.state.enter(domain.name)
        ask_slot(exchange, domain, task, slot)


def _shifted(slot: Slot, held: Value, command: c.Shift) -> Value | None:
    if not isinstance(held, str):
        count = tidy_number(held + command.amount)
        return count if count > 0 and (slot.type == "number" or isinstance(count, int)) else None
    if not command.unit:
        return None
    length, sign = Length(abs(command.amount), command.unit), 1 if command.amount > 0 else -1
    if slot.type == "date" and slot.suits(held):
        day = almanac.moved(date.fromisoformat(held), length, sign)
        return day.isoformat() if day else None
    if slot.type == "time" and slot.suits(held) and (minutes := length.to("minute")):
        moved = clock_minutes(held) + sign * round(minutes)
        return clock_text(moved) if 0 <= moved < DAY_MINUTES else None
    return None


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
        if command.doubt in ("too_low", "too_high") and command.options:
            task.limit = command.slot, command.options[0]
        if is_ambiguous:
            exchange.ask(a.Doubted(command), slot=command.slot)
        elif command.slot in domain.slots:
            ask_slot(exchange, domain, task, domain.slots[command.slot])
        else:
            exchange.move(name)
    elif command.slot in exchange.definition.contact:
        ask_contact(exchange, command.slot)
