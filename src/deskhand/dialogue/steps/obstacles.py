"""Says why something cannot be booked, and finds what could be instead."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from deskhand.bookings.orders import Opening, Reason, Unavailable
from deskhand.bookings.rules import is_shut, opening_hours, rules_of
from deskhand.catalog.hours import DAY_MINUTES, Period
from deskhand.catalog.table import Condition, Query, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_head_count, is_single, party_slot, rows_are_resources, units_slot
from deskhand.dialogue.steps import free_times
from deskhand.dialogue.steps.items import room_in
from deskhand.dialogue.steps.last_days import offer_last_days
from deskhand.dialogue.steps.matches import matches_of
from deskhand.dialogue.steps.questions import ask_row, ask_slot
from deskhand.dialogue.steps.requests import is_same_row, query_of, reason_against, request_of
from deskhand.dialogue.steps.wishes import LISTED
from deskhand.dialogue.task import Task
from deskhand.language.text import singular, spaced, words
from deskhand.understanding import commands as c

_OBSTACLES: dict[Reason, a.Obstacle] = {
    "closed": "closed",
    "not_working": "closed",
    "outside_hours": "outside_hours",
    "past_closing": "outside_hours",
    "not_a_start": "outside_hours",
    "taken": "taken",
    "too_few": "too_few",
    "too_soon": "notice",
    "too_far": "horizon",
    "passed": "past",
    "skipped": "skipped",
}
_INSTEAD = 4
_SHELVES = ("category", "类别")  # Headers that group things by their use, and do not say what they are.


def explain(exchange: Exchange, domain: Domain, task: Task, why: Unavailable, beside: Sequence[Opening] = ()) -> None:
    """For the task's own row."""
    if why.reason in ("too_low", "too_high") and why.slot in domain.slots:
        _out_of_limits(exchange, domain, task, domain.slots[why.slot or ""], why)
    elif why.reason in _OBSTACLES:
        said = _unavailable(exchange, domain, task, task.row, why)
        is_own = beside and isinstance(exchange.books.check(request_of(exchange, domain, task)), Opening)
        exchange.say(replace(said, obstacle="own_item") if is_own and why.reason == "taken" else said)
        if why.reason == "taken" and is_single(domain):
            _recall_own(exchange, domain, task, why)
        _other_resource(exchange, domain, task, beside)
        task.day_off = why.day.isoformat() if why.reason == "not_working" and why.day else None
        if why.reason == "too_few" and why.left and domain.takes_slot:
            task.limit = domain.takes_slot.name, why.left
            if not _offer_instead(exchange, domain, task):
                ask_slot(exchange, domain, task, domain.takes_slot)
        else:
            _offer_others(exchange, domain, task, [task.row], beside)
    else:
        exchange.say("too_late" if why.reason == "late" else "staff_only" if task.reference else "cannot_book")
        task.wants_booking = task.asked_to_book = False
        exchange.ask("offer_person", phase="person")


def explain_rows(exchange: Exchange, domain: Domain, task: Task, rows: Sequence[Row | None]) -> None:
    """For a search whose every match is ruled out, or a row with nothing free in a window."""
    if _has_day(domain, task) and len(rows) <= LISTED:  # Tuesday's class is no reason why Saturday's cannot be had.
        rows = [row for row in rows if reason_against(exchange, domain, task, row) != "closed"] or rows
    task = _on_shut_day(exchange, domain, task) or task
    row = max(rows, key=lambda row: room_in(domain, row) or 0, default=None)
    why = exchange.books.check(request_of(exchange, domain, task, row)) if rows else None
    only = rows[0] if len(rows) == 1 else None
    if not rows:
        exchange.say(a.NothingFits(domain.name, task.query(domain)))
        if not _offer_instead(exchange, domain, task):
            exchange.ask("try_again")
    elif isinstance(why, Unavailable) and why.reason in ("too_low", "too_high") and why.slot in domain.slots:
        exchange.say(_beyond_limit(domain, why, row))
        is_party = why.reason == "too_high" and is_head_count(domain.slots[why.slot or ""])
        if _is_by_the_hour(domain) and domain.slots[why.slot or ""] is domain.length_slot and why.limit is not None:
            _offer_limit(exchange, domain, task, domain.slots[why.slot or ""], why)
        elif not _offer_instead(exchange, domain, task, for_party=is_party):
            if is_party and is_single(domain):
                exchange.say("several_rows")
            exchange.ask("try_again")
    else:
        if (
            isinstance(why, Unavailable)
            and why.reason in _OBSTACLES
            and (not task.windows or (why.reason == "closed" and _has_day(domain, task)))
            and _agree(exchange, domain, task, rows, why)
            and (only or why.reason != "closed" or not why.day or is_shut(domain, why.day))
        ):
            exchange.say(_unavailable(exchange, domain, task, only, why))
        else:
            first, last = free_times.days_asked(exchange, domain, task)
            exchange.say(a.NothingFree(domain.name, first, last, only, free_times.wanted_resource(domain, task)))
        _offer_others(exchange, domain, task, rows[:LISTED])


def _on_shut_day(exchange: Exchange, domain: Domain, task: Task) -> Task | None:
    """The request on its first day, where it admits only days on which the business is shut, as "on Sundays" may."""
    if not (slot := domain.date_slot) or not (window := task.windows.get(slot.name)):
        return None
    first, last = free_times.days_asked(exchange, domain, task)
    span = (first + timedelta(ahead) for ahead in range((last - first).days + 1))
    days = [day for day in span if window.admits(slot, day.isoformat())]
    if not days or not all(is_shut(domain, day) for day in days):
        return None
    windows = {name: other for name, other in task.windows.items() if name != slot.name}
    return task.model_copy(update={"values": {**task.values, slot.name: days[0].isoformat()}, "windows": windows})


def _has_day(domain: Domain, task: Task) -> bool:
    return domain.date_slot is not None and domain.date_slot.name in task.values


def _offer_limit(exchange: Exchange, domain: Domain, task: Task, slot: Slot, why: Unavailable) -> None:
    """Who wants a room for too short a time would rather have it for longer than have one of another kind."""
    assert why.limit is not None
    task.values.pop(slot.name, None)
    task.limit, task.wants_booking = (slot.name, why.limit), True
    exchange.ask(a.AskLimit(domain.name, slot.name, why.limit), slot=slot.name)


def _is_by_the_hour(domain: Domain) -> bool:
    return bool(domain.time_slot and domain.length_slot and domain.length_slot.is_numeric)


def _recall_own(exchange: Exchange, domain: Domain, task: Task, why: Unavailable) -> None:
    """It may be the customer who has the room that night."""
    for booking in exchange.bookings:
        is_then = why.day and booking.start and booking.end and booking.start.date() <= why.day < booking.end.date()
        is_other = booking.domain == domain.name and booking.reference != task.reference
        if is_then and is_other and is_same_row(domain, task.row, booking):
            exchange.say(a.Report("status", booking))


def _agree(exchange: Exchange, domain: Domain, task: Task, rows: Sequence[Row | None], why: Unavailable) -> bool:
    return all(reason_against(exchange, domain, task, row) == why.reason for row in rows[:LISTED])


def _out_of_limits(exchange: Exchange, domain: Domain, task: Task, slot: Slot, why: Unavailable) -> None:
    """A party or a quantity is what it is, so another row is sought for it. Any other value is asked for again."""
    is_rows_own = slot.min_column or slot.max_column or slot is domain.takes_slot
    exchange.say(_beyond_limit(domain, why, task.row if is_rows_own else None))
    is_party = is_head_count(slot) and why.reason == "too_high"
    limit, task.limit = task.limit, None if why.limit is None else (slot.name, why.limit)
    # Who names the row again, after others were offered, would rather change the number.
    is_kept = limit == task.limit and exchange.last.phase in ("pick", "offer") and exchange.has(c.Pick)
    is_fixed = is_rows_own and (is_party or slot is domain.takes_slot) and not is_kept
    if is_fixed and _offer_instead(exchange, domain, task, is_party):
        return
    task.values.pop(slot.name, None)
    if (good := exchange.replaced.get((domain.name, slot.name))) is not None:
        task.values[slot.name] = good
    exchange.given.add((domain.name, slot.name))
    if _is_by_the_hour(domain) and slot is domain.length_slot and good is None and why.limit is not None:
        _offer_limit(exchange, domain, task, slot, why)
    else:
        ask_slot(exchange, domain, task, slot)


def _beyond_limit(domain: Domain, why: Unavailable, row: Row | None) -> a.Doubted:
    limit = () if why.limit is None else (why.limit,)
    doubt = c.Clarify(domain.name, why.slot or "", "too_low" if why.reason == "too_low" else "too_high", "", limit)
    return a.Doubted(doubt, domain.label_of(row) or None)


def _unavailable(exchange: Exchange, domain: Domain, task: Task, row: Row | None, why: Unavailable) -> a.Unavailable:
    day, hour = (task.values.get(slot.name) if slot else None for slot in (domain.date_slot, domain.time_slot))
    start: datetime | date = why.day or (date.fromisoformat(str(day)) if day else exchange.now.date())
    obstacle = _OBSTACLES[why.reason]
    if hour and obstacle != "closed":
        start = exchange.definition.local(datetime.combine(start, time.fromisoformat(str(hour))))
    resource = why.resource if why.reason == "not_working" else None
    week = opening_hours(exchange.definition, domain, row, resource)
    has_days = week is not None and not week.days[start.weekday()]
    is_dated = obstacle in ("notice", "horizon") and isinstance(why.limit, str)
    if obstacle == "closed" and all(is_shut(one, start) for one in exchange.definition.domains.values()):
        row = resource = None  # It is the business that is closed, whatever was asked for.
        week = opening_hours(exchange.definition, domain)
        has_days = week is not None and not week.days[start.weekday()]
    if obstacle == "closed" and day and why.day and why.day.isoformat() > str(day):
        spans = why.reason == "closed" and rules_of(domain, task.row).spans_closed
        obstacle = "closed_at_end" if spans else "closed_within"
    return a.Unavailable(
        domain.name,
        obstacle,
        start,
        row,
        resource or (free_times.wanted_resource(domain, task) if obstacle == "taken" else None),
        why.left,
        days=tuple(day for day, periods in enumerate(week.days) if periods) if week and has_days else (),
        hours=clock_hours(week.days[start.weekday()]) if week and week.has_hours else (),
        limit=exchange.definition.local(datetime.fromisoformat(str(why.limit))) if is_dated else None,
    )


def clock_hours(periods: Sequence[Period]) -> tuple[tuple[time, time], ...]:
    return tuple((_clock(opens), _clock(closes)) for opens, closes in periods)


def _clock(minutes: int) -> time:
    return time(*divmod(minutes % DAY_MINUTES, 60))


def _other_resource(exchange: Exchange, domain: Domain, task: Task, beside: Sequence[Opening]) -> None:
    request = request_of(exchange, domain, task)
    opening = exchange.books.check(replace(request, resources=()), beside) if request.resources else None
    if isinstance(opening, Opening) and opening.start:
        exchange.say(a.Free(domain.name, (free_times.start_of(opening),), task.row, opening.resource))
    elif isinstance(opening, Opening) and (who := domain.resource_slot) and _has_day(domain, task):
        anyone = task.model_copy(deep=True)
        anyone.forget(who.name)
        if starts := free_times.free_starts(exchange, domain, anyone, [task.row], beside):
            first, day = starts[0], free_times.days_asked(exchange, domain, task)[0]
            openings = exchange.books.openings(replace(request, resources=()), day, day, beside)
            other = next(one.resource for one in openings if free_times.start_of(one) == first)
            exchange.say(a.Free(domain.name, (first,), task.row, other, more=len(starts) > 1))


def _offer_others(
    exchange: Exchange, domain: Domain, task: Task, rows: Sequence[Row | None], beside: Sequence[Opening] = ()
) -> None:
    """Offers the nearest starts, and other rows at the start that was asked for."""
    obstacles = (act.obstacle for act in exchange.statements if isinstance(act, a.Unavailable))
    if "closed_at_end" in obstacles and offer_last_days(exchange, domain, task, rows, beside):
        return
    starts = free_times.nearest_starts(exchange, domain, task, rows, beside)
    if starts:
        free_times.name_starts(exchange, domain, task, rows[0] if len(rows) == 1 else None, starts, nearest=True)
    if rows_are_resources(domain) and _offer_instead(exchange, domain, task):
        return
    slot = domain.date_slot or domain.time_slot
    if starts:
        exchange.ask("which_time", phase="times")
    else:
        exchange.ask("another_time" if slot else "try_again", slot=slot.name if slot else None)


def _offer_instead(exchange: Exchange, domain: Domain, task: Task, for_party: bool = False) -> bool:
    """Offers the rows that could be had: those that fit the search, or else any. Returns whether there are some.

    `for_party`: as a last resort, those that at least have room for the party.
    """
    if not domain.table or not domain.label:
        return False
    required = [slot.name for slot in domain.having("search") if slot.required]
    searched = query_of(exchange, domain, task).without(domain.label.name)
    any_row = Query({name: task.values[name] for name in required if name in task.values})
    tries = [(task, searched), (task, any_row)]
    if _is_by_the_hour(domain) and not for_party and (uses := _uses(domain, task)):
        tries = [(task, replace(query, conditions=(*query.conditions, *uses))) for _, query in tries]
    kinds = [column for column in domain.public if domain.role_of(column) == "kind"]
    if task.row and not is_single(domain) and (kind := next(filter(task.row.get, kinds), None)):
        alike = Condition(kind, "is", (task.row[kind] or "",))
        tries.insert(0, (task, replace(searched, conditions=(*searched.conditions, alike))))
    if for_party and (party := party_slot(domain)):
        tries.append((Task(values={party.name: request_of(exchange, domain, task).values[party.name]}), any_row))
    declined = task.offered if exchange.has(c.No) and exchange.last.phase == "offer" else []
    for wanted, query in tries:
        matches = matches_of(exchange, domain, wanted, query)
        others = (row for row in matches.rows if row not in declined and _may_stand_in(domain, task.row, row, kinds))
        if rows := sorted(others, key=lambda row: any(row[kind] != (task.row or row)[kind] for kind in kinds))[
            :_INSTEAD
        ]:
            task.offered, task.mentioned = rows, rows
            exchange.say(a.Offer(domain.name, tuple(rows), len(rows), free=matches.free, instead=True))
            ask_row(exchange, domain, task)
            return True
    return False


def _uses(domain: Domain, task: Task) -> tuple[Condition, ...]:
    """What a room that is hired by the hour is for. A band has no use for the dance hall."""
    conditions = []
    for slot in domain.having("search"):
        if slot.type == "text" and slot.match == "equals" and slot.role in (None, "kind") and slot.column:
            wanted = task.row.get(slot.column) if task.row else task.values.get(slot.name)
            conditions += [Condition(slot.name, "is", (wanted,))] if wanted and wanted != DONTCARE else []
    return tuple(conditions)


def _may_stand_in(domain: Domain, wanted: Row | None, other: Row, kinds: Sequence[str]) -> bool:
    """Any room is a room. What is hired is for one job, which a thing from the same shelf need not do."""
    if (
        not wanted
        or wanted == other
        or not units_slot(domain)
        or any(s.role == "nights" for s in domain.having("book"))
    ):
        return wanted != other
    one, another = ({*map(singular, words(domain.label_of(row))[-1:])} for row in (wanted, other))
    sorts = [column for column in kinds if not spaced(column).endswith(_SHELVES) and wanted.get(column)]
    return one == another or any(wanted[column] == other.get(column) for column in sorts)
