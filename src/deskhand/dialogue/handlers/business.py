"""Questions about the business."""

from dataclasses import replace
from datetime import date, time, timedelta

from deskhand.bookings.rules import is_closed, opening_hours
from deskhand.catalog.answers.mentions import bearing_on
from deskhand.catalog.hours import Week, union
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.slot_roles import is_appointment
from deskhand.dialogue.steps.answers import admit_ignorance, answer, mention, subjects, tell_details
from deskhand.dialogue.steps.obstacles import clock_hours
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import fold, key
from deskhand.understanding import commands as c


@handles(c.AskQuestion, Stage.QUESTIONS)
def ask_question(exchange: Exchange, command: c.AskQuestion) -> None:
    exchange.answered = True
    domain, rows = None, []
    # "Who does the balayage, and do I need a patch test?" asks both of one row.
    beside = next((one for one in exchange.commands if isinstance(one, c.AskColumn | c.Compare) and one.rows), None)
    if beside and not command.rows:
        command = replace(command, domain=beside.domain, rows=beside.rows)
    if name := command.domain or exchange.state.domain:
        domain, task = exchange.about(name)
        is_about_some = command.rows or task.mentioned or task.row or task.offered
        rows = subjects(exchange, domain, task, command.rows) if is_about_some else []
        if command.rows and rows:
            mention(task, rows)
    is_answered = answer(exchange, command.text, domain if rows else None, rows) or tell_details(exchange, domain)
    if not is_answered and not _is_needless(exchange, command):
        admit_ignorance(exchange, command.text)
        if domain and len(rows) == 1 and (columns := bearing_on(domain, rows[0], command.text)):
            exchange.say(a.Tell(domain.name, rows[0], columns))


def _is_needless(exchange: Exchange, command: c.AskQuestion) -> bool:
    """Whether it is a scrap of another question, the same one as is put to a column, or settled by the message."""
    others = [one for one in exchange.commands if isinstance(one, c.AskQuestion | c.AskColumn) and one is not command]
    if any(isinstance(one, c.AskColumn) and key(one.text) == key(command.text) for one in others):
        return True
    content = set(exchange.definition.language.content(command.text))
    if (given := {one.field for one in exchange.commands if isinstance(one, c.GiveContact)}) and content <= given:
        return True  # "Do you need my name? It's Sam."
    is_scrap = not content and len(command.text.split()) < 3
    return is_scrap and any(len(one.text) > len(command.text) for one in others)


@handles(c.AskHours, Stage.QUESTIONS)
def ask_hours(exchange: Exchange, command: c.AskHours) -> None:
    definition, state = exchange.definition, exchange.state
    written = {name: week for name, d in definition.domains.items() if (week := opening_hours(definition, d))}
    written = {name: week for name, week in written.items() if week.has_hours}
    names = [state.domain] if state.domain in written else list(written)
    if not names:
        return ask_question(exchange, c.AskQuestion(command.text))
    exchange.answered = True
    week, day = union([written[name or ""] for name in names]), _day(exchange, command.day)
    hours = _by_weekday(week)
    closed = day is not None and all(is_closed(definition.domains[name or ""], day) for name in names)
    exchange.say(a.Hours(hours, day, closed))
    if closed and day and command.day in WEEKDAYS and day.weekday() in hours:  # The other Fridays are as ever.
        exchange.say(a.Hours(hours))
    for name in names:
        _tell_own_hours(exchange, definition.domains[name or ""], command.text)
    return None


def _tell_own_hours(exchange: Exchange, domain: Domain, text: str) -> None:
    """Those of any member of staff whom the question names."""
    staff = domain.vocabulary(domain.resource_slot) if domain.resource_slot and is_appointment(domain) else None
    for name in dict.fromkeys(one.value for one in staff.spot(fold(text)) if one.exact) if staff else ():
        if (week := opening_hours(exchange.definition, domain, resource=name)) and (hours := _by_weekday(week)):
            exchange.say(a.Hours(hours, resource=name))


def _by_weekday(week: Week) -> dict[int, tuple[tuple[time, time], ...]]:
    return {weekday: clock_hours(periods) for weekday, periods in enumerate(week.days) if periods}


def _day(exchange: Exchange, said: str | None) -> date | None:
    today = exchange.now.date()
    if said in WEEKDAYS:
        return today + timedelta((WEEKDAYS.index(said) - today.weekday()) % len(WEEKDAYS))
    return date.fromisoformat(said) if said else None
