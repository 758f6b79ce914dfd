"""What is free, and what it would cost."""

from deskhand.bookings.orders import Opening
from deskhand.bookings.rules import rules_of
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.cells import ask_column
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.slot_roles import rows_are_resources
from deskhand.dialogue.steps import free_times
from deskhand.dialogue.steps.answers import admit_ignorance, subjects
from deskhand.dialogue.steps.assumptions import assume_values
from deskhand.dialogue.steps.matches import matches_of
from deskhand.dialogue.steps.obstacles import explain_rows
from deskhand.dialogue.steps.questions import ask_slot
from deskhand.dialogue.steps.rates import every_rate, rates_for
from deskhand.dialogue.steps.requests import request_of
from deskhand.dialogue.steps.totals import tell_total
from deskhand.dialogue.steps.wishes import LISTED, take_subject
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c

_MOST_TOTALS = 4


@handles(c.AskFree, Stage.QUESTIONS)
def ask_free(exchange: Exchange, command: c.AskFree) -> None:
    """Where the answer is a list of rows, or the reason why not, the next step gives it."""
    domain, task = exchange.move(command.domain)
    take_subject(exchange, domain, task)
    soonest = any(isinstance(one, c.AskFree) and one.soonest for one in exchange.commands)
    if not domain.diary:
        exchange.answered |= bool(task.row or not domain.table)
        if domain.bookable and (task.row or not domain.table):
            exchange.say("no_diary")
    elif task.row or not domain.table:
        _free_for_row(exchange, domain, task, soonest)
    elif not task.missing(domain, "search") and not (rows_are_resources(domain) and free_times.is_dated(domain, task)):
        _free_for_any(exchange, domain, task)


def _free_for_row(exchange: Exchange, domain: Domain, task: Task, soonest: bool) -> None:
    exchange.answered = True
    opening, time = exchange.books.check(request_of(exchange, domain, task)), domain.time_slot
    is_counted = bool(domain.diary and domain.diary.capacity)
    asks_other_times = time is not None and (domain.name, time.name) not in exchange.given and not is_counted
    is_exact = all(slot.name in task.values for slot in (domain.date_slot, time) if slot)
    if is_exact and not asks_other_times:
        if isinstance(opening, Opening) and opening.start:
            is_stocked = is_counted and rules_of(domain, task.row).capacity > 1
            left, resource = opening.left if is_stocked else None, free_times.wanted_resource(domain, task)
            exchange.say(a.Free(domain.name, (free_times.start_of(opening),), task.row, resource, left=left))
        else:
            exchange.changed.add(domain.name)
    elif starts := free_times.free_starts(exchange, domain, task, [task.row], any_time=asks_other_times):
        exchange.state.enter(domain.name)
        if soonest:
            free_times.name_soonest(exchange, domain, task, starts[0])
        else:
            free_times.name_starts(exchange, domain, task, task.row, starts)
        missing = next((slot for slot in (domain.date_slot, time) if slot and slot.name not in task.values), time)
        exchange.ask("which_time", phase="times", slot=missing.name if missing else None)
    elif isinstance(opening, Opening):
        exchange.state.enter(domain.name)
        explain_rows(exchange, domain, task, [task.row])
    else:
        exchange.changed.add(domain.name)


def _free_for_any(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Times at which something can be had. Which of them will do depends on the row, so that is asked next."""
    matches = matches_of(exchange, domain, task)
    if not (starts := free_times.free_starts(exchange, domain, task, matches.rows[:LISTED])):
        return
    exchange.state.enter(domain.name)
    exchange.answered, exchange.matches = True, matches.count
    free_times.name_starts(exchange, domain, task, None, starts)
    if rows_are_resources(domain) or not domain.label:
        exchange.ask("which_time", phase="times")
    else:
        ask_slot(exchange, domain, task, domain.label)


@handles(c.AskTotal, Stage.QUESTIONS)
def ask_total(exchange: Exchange, command: c.AskTotal) -> None:
    domain, task = exchange.about(command.domain)
    exchange.answered = True
    if command.rows:
        return _tell_other_totals(exchange, domain, task, command)
    for item in exchange.state.items(domain.name) if task.subject else ():
        assume_values(exchange, domain, item)
    if domain.total and tell_total(exchange, domain, task):
        return None
    rows = [] if task.subject or not domain.total else subjects(exchange, domain, task, ())
    if 1 < len(rows) <= _MOST_TOTALS and all(tell_total(exchange, domain, task, row) for row in rows):
        return None
    if prices := _prices(exchange, domain, task):
        ask_column(exchange, c.AskColumn(domain.name, prices))
    needed = [domain.slots[name] for name in domain.total.per if name not in task.values] if domain.total else []
    if domain.total and domain.total.rates and domain.date_slot and domain.date_slot.name not in task.values:
        needed.append(domain.date_slot)
    if needed and task.subject and exchange.question is None:
        task.wants_total = True
        exchange.state.enter(domain.name)
        ask_slot(exchange, domain, task, needed[0])
    elif not prices:
        admit_ignorance(exchange, "")
    return None


def _tell_other_totals(exchange: Exchange, domain: Domain, task: Task, command: c.AskTotal) -> None:
    supposed = task.model_copy(update={"values": {**task.values, **command.values}}, deep=True)
    for row in subjects(exchange, domain, task, command.rows)[:_MOST_TOTALS]:
        if tell_total(exchange, domain, supposed, row):
            continue
        if prices := _prices(exchange, domain, supposed):
            exchange.say(a.Tell(domain.name, row, prices))
        else:
            admit_ignorance(exchange, "")


def _prices(exchange: Exchange, domain: Domain, task: Task) -> tuple[str, ...]:
    """The rates of the days under discussion, or with no day yet, all of them."""
    rates = rates_for(exchange, domain, task) or tuple(
        column for column in every_rate(domain) if column in domain.public
    )
    return rates or tuple(column for column in domain.public if domain.role_of(column) == "price")
