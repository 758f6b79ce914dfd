"""Choosing, listing and ranking rows."""

from collections.abc import Sequence

from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.steps import free_times
from deskhand.dialogue.steps.items import days_of
from deskhand.dialogue.steps.matches import matches_of
from deskhand.dialogue.steps.rates import usual_price
from deskhand.dialogue.steps.values import resolve_end, set_start
from deskhand.dialogue.steps.wishes import (
    LISTED,
    drop_unoffered,
    labels_described,
    name_row,
    rows_named,
    search_again,
    take_subject,
)
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c


@handles(c.Pick, Stage.VALUES)
def pick(exchange: Exchange, command: c.Pick) -> None:
    domain, task = exchange.move(command.domain)
    name, times = command.row, exchange.state.times
    given = {one.slot for one in exchange.commands if isinstance(one, c.SetDetail)}
    start = domain.time_slot or domain.date_slot
    has_start = name is None and start is not None and start.name in given  # "Any table, at nine."
    if exchange.last.phase == "times" and times and not has_start and (name is None or name.position is not None):
        position = (name.position or 0) if name else 0
        if -len(times) <= position < len(times):
            set_start(exchange, domain, times[position])
    elif task.last_days and name and name.position is not None:
        task.end = next(iter(task.last_days[name.position :]), None)
        resolve_end(exchange, domain, task)
    elif name and name.position is not None and len(exchange.last.orders) > 1:  # "Can the second one be at seven?"
        for item in exchange.state.items(domain.name)[name.position :][:1]:
            exchange.state.take_up(domain.name, item)
            exchange.singled_out = True
    elif not domain.table:
        return
    elif name is None:
        drop_unoffered(task)
        take_subject(exchange, domain, task)
        task.any_row = not task.row
    elif name.position is not None:
        for row in (rows := rows_named(domain, task, name)):
            name_row(exchange, domain, domain.label_of(row), row)
        if not rows and exchange.last.phase == "pick":
            exchange.say(a.NotUnderstood((name.said,) if name.said else ()))
    else:
        _pick_by_name(exchange, domain, _item_meant(exchange, domain, task, name), name)


def _item_meant(exchange: Exchange, domain: Domain, task: Task, name: c.RowName) -> Task:
    """To name one of several items is to speak of that one."""
    items = [] if exchange.singled_out else exchange.state.items(domain.name)
    if task.row and len(items) > 1:
        meant = next((item for item in items if domain.label_of(item.row) in name.labels), None)
        is_repeated = len(set(days_of(domain, items))) == len(items) and all(item.row == task.row for item in items)
        if is_repeated and not exchange.has(c.AddItem) and not any(item.reference for item in items):
            return _first_of_all(exchange, domain, items)
        exchange.state.take_up(domain.name, task := meant or items[0 if exchange.has(c.AddItem) else -1])
        exchange.singled_out = meant is not None
    return task


def _first_of_all(exchange: Exchange, domain: Domain, items: Sequence[Task]) -> Task:
    """For one thing on several days, a row that is named with no day is for them all."""
    for item in items[1:]:
        item.release(domain)
        item.repeats = True
    exchange.state.take_up(domain.name, items[0])
    return items[0]


def _pick_by_name(exchange: Exchange, domain: Domain, task: Task, name: c.RowName) -> None:
    labels = list(name.labels) or labels_described(exchange, domain, name.said) or [name.said]
    if len(labels) > 1:
        held = [task.row] if domain.label_of(task.row) in labels else []
        labels = list(dict.fromkeys(map(domain.label_of, held or rows_named(domain, task, name)))) or labels
    if len(labels) == 1:
        return name_row(exchange, domain, labels[0])
    drop_unoffered(task)
    task.release(domain)
    task.sort = None
    search_again(exchange, domain, task)
    task.among = labels
    if domain.table and not domain.table.count(task.query(domain)):  # They are asked for, whatever was wanted before.
        task.offered = task.mentioned = rows_named(domain, task, name)
        exchange.say(a.Offer(domain.name, tuple(task.offered), len(task.offered)))
        exchange.state.enter(domain.name)
        exchange.ask("which_one", phase="pick")
    return None


@handles(c.ListRows, Stage.VALUES)
def list_rows(exchange: Exchange, command: c.ListRows) -> None:
    domain, task = exchange.move(command.domain)
    if domain.label and (domain.name, domain.label.name) not in exchange.given:
        if not exchange.has(c.Filter):
            drop_unoffered(task)
        task.release(domain)
        task.among, task.offered, task.skipped = [], [], 0
        task.sort = task.sort if exchange.has(c.Sort) else None
        exchange.changed.add(domain.name)


@handles(c.AskServices, Stage.TALK)
def ask_services(exchange: Exchange, _: c.AskServices) -> None:
    if not exchange.moved and exchange.question is None:
        exchange.ask(a.WhichDomain(tuple(exchange.definition.domains)))


@handles(c.More, Stage.ANSWERS)
def more(exchange: Exchange, command: c.More) -> None:
    domain, task = exchange.move(command.domain)
    if domain.name in exchange.changed or (not domain.table and not domain.diary):
        return None
    if exchange.last.phase == "times":
        exchange.commands = [one for one in exchange.commands if one != c.AskFree(domain.name)]  # This answers it.
        return _more_times(exchange, domain, task)
    if not domain.table:
        return None
    was_one, heard = task.row is not None or task.sort is not None, len(task.offered)
    drop_unoffered(task)
    task.release(domain)
    task.among, task.sort = [], None
    exchange.changed.add(domain.name)
    matches = matches_of(exchange, domain, task)
    task.skipped += heard if matches.count > LISTED and not (was_one and heard > 1) else 0
    if task.skipped >= matches.count or (matches.count <= max(heard, 1) and not (was_one and heard > 1)):
        task.skipped = 0
        exchange.say("no_more")
    elif matches.count <= LISTED:
        task.offered = []
    return None


def _more_times(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Those not yet named on the days asked for, or else the next ones."""
    heard = exchange.state.times
    rows = [task.row] if task.row or not domain.table else matches_of(exchange, domain, task).rows[:LISTED]
    starts = free_times.free_starts(exchange, domain, task, rows, enough=3 * free_times.NAMED, any_time=True)
    starts = [start for start in starts if free_times.text_of(start) not in heard]
    later = [start for start in starts if free_times.text_of(start)[:10] >= heard[-1][:10]] if heard else []
    if starts := later or starts or free_times.starts_after(exchange, domain, task, rows, heard[-1:]):
        free_times.name_starts(exchange, domain, task, task.row, starts)
        exchange.ask("which_time", phase="times", slot=exchange.last.asked)
    else:
        exchange.say("no_more")
        exchange.ask("another_time", slot=domain.date_slot.name if domain.date_slot else None)


@handles(c.Sort, Stage.VALUES)
def sort(exchange: Exchange, command: c.Sort) -> None:
    domain, task = exchange.move(command.domain, changed=True)
    if not domain.table or command.column not in domain.public or not domain.table.is_sortable(command.column):
        exchange.say(a.CannotTell(domain.name))
        return
    if not exchange.has(c.Filter):
        drop_unoffered(task)
    order = usual_price(exchange, domain, command.column), command.descending
    is_again = task.sort == order and task.is_named(domain)
    if is_again and len(exchange.commands) == 1:
        exchange.say("unbeaten")
    task.release(domain)
    task.sort, task.skipped = order, 0
