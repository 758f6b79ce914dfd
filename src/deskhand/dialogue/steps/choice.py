"""Settles on a row where the search leaves one, or where the customer leaves the choice to us."""

from deskhand.catalog.table import Query
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_appointment, is_single
from deskhand.dialogue.steps.allotment import is_allotted, smallest_first
from deskhand.dialogue.steps.items import begin_after
from deskhand.dialogue.steps.matches import matches_of
from deskhand.dialogue.steps.rates import ranked_by
from deskhand.dialogue.steps.requests import is_change, query_of, reason_against
from deskhand.dialogue.steps.wishes import LISTED
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c


def settle_rows(exchange: Exchange) -> None:
    for name in exchange.moved:
        for item in exchange.state.items(name):
            settle_row(exchange, exchange.definition.domains[name], item)


def settle_row(exchange: Exchange, domain: Domain, task: Task) -> None:
    if not (table := domain.table):
        return
    if task.row and not table.fits(task.row, Query()):
        task.row, task.offered = None, []
        exchange.changed.add(domain.name)
    first = exchange.state.items(domain.name)[0]
    if task.repeats and not task.row and not task.is_named(domain) and first.row and not first.is_ours:
        task.choose(domain, first.row)
    _reconsider(exchange, domain, task)
    _follow_day(exchange, domain, task)
    if not task.row and table.count(query := query_of(exchange, domain, task)) == 1:
        task.row = table.rows(query, 1)[0]
    elif not task.row and not task.missing(domain, "search"):
        _choose_among_matches(exchange, domain, task)
    _leave_booking(exchange, domain, task)


def _reconsider(exchange: Exchange, domain: Domain, task: Task) -> None:
    """A row that we gave out is given up without a word, once it no longer takes the party or is not free."""
    is_named = any(isinstance(one, c.Pick) and one.row for one in exchange.commands)
    is_plain = all(isinstance(one, c.SetDetail) for one in exchange.commands if isinstance(one, c.TaskCommand))
    is_open = not task.reference or (is_plain and domain.name in exchange.changed)
    if task.is_ours and is_open and not is_named and is_allotted(exchange, domain, task) and (row := task.row):
        task.changing |= task.reference is not None
        task.release(domain)
        rows = matches_of(exchange, domain, task).rows
        if row in rows or (task.reference and not rows):
            task.choose(domain, row)
        else:
            task.offered = []


def _follow_day(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Saturday's class gives way to another of its name, for a day on which it does not run."""
    if not (task.row and domain.table and domain.timetable_columns and task.is_named(domain)):
        return
    has_namesake = domain.name in exchange.changed and domain.table.count(query_of(exchange, domain, task)) > 1
    if has_namesake and reason_against(exchange, domain, task, task.row) == "closed":
        task.changing |= task.reference is not None
        task.row, task.mentioned = None, []


def _choose_among_matches(exchange: Exchange, domain: Domain, task: Task) -> None:
    asked = task.asked_to_book and domain.bookable and not task.missing(domain, "book")
    task.any_row &= not exchange.has(c.ListRows, c.More)
    left_to_us = task.any_row or c.Pick(domain.name) in exchange.commands or (domain.choose and asked)
    left_to_us &= not exchange.unanswered
    if allotted := is_allotted(exchange, domain, task):
        left_to_us = not task.missing(domain, "book")
    if not (left_to_us or task.sort or task.has_wish(domain) or task.values):
        return
    if not (rows := matches_of(exchange, domain, task).rows[task.skipped :]):
        return
    if task.sort:
        column, descending = ranked_by(exchange, domain, task, task.sort[0]), task.sort[1]
        best = [row for row in rows[:LISTED] if row[column] == rows[0][column]]
        exchange.say(a.Best(domain.name, tuple(best), column, descending))
        task.offered, task.mentioned, exchange.answered = best, best, True
        if (len(best) == 1 or left_to_us) and not exchange.has(c.AskColumn, c.ListRows, c.Compare):
            task.choose(domain, best[0])
    elif left_to_us and not exchange.has(c.More):
        if not allotted and (heard := [row for row in task.offered if row in rows]):
            task.choose(domain, smallest_first(domain, task, heard)[0])
        else:
            task.row, task.is_ours, task.any_row = smallest_first(domain, task, rows)[0], True, False
    elif len(rows) == 1 or (len(rows) == task.count and is_single(domain) and task.has_wish(domain)):
        task.row = rows[0]


def _leave_booking(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Another row, or a new search, is a new booking unless the customer spoke of changing the old one."""
    if task.is_ours and any(isinstance(one, c.Pick) and one.row for one in exchange.commands):
        # Who names a row once we have booked one for them wants it in place of ours.
        task.changing |= bool(task.reference and task.row) and not exchange.has(c.SetDetail, c.SetEnd)
        task.is_ours = False
    if not task.reference or is_change(exchange, domain, task, task.row):
        return
    booking, task.reference, task.changing = exchange.booking(task.reference), None, False
    when = [slot.name for slot in (domain.date_slot, domain.time_slot) if slot]
    if booking and is_appointment(domain) and all(task.values.get(name) == booking.values.get(name) for name in when):
        task.follows = True
        begin_after(domain, task, booking)
