"""The time zone, hours and closed dates as they were understood, in words that an owner can check."""

from calendar import day_abbr, month_abbr
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby

from deskhand.bookings.dates import Dates
from deskhand.bookings.rows import resource_key
from deskhand.bookings.rules import Schedule, schedule_of, schedules_of
from deskhand.catalog.cells import clock_text
from deskhand.catalog.hours import ALWAYS, DAY_MINUTES, Week
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.regions import is_foreign, zones_of
from deskhand.definition.schema import DiarySpec


def zone_lines(definition: Definition) -> Iterator[str]:
    zone, region = definition.timezone, definition.region
    yield f"Time zone: {zone}, where it is now {datetime.now(zone):%H:%M}"
    if region and is_foreign(str(zone), region):
        choice = f" Its zones include: {', '.join(zones[:3])}" if (zones := zones_of(region)) else ""
        yield f"Warning: the region is {region}, but {zone} is not a time zone there. Check `timezone`.{choice}"


def resource_lines(definition: Definition) -> Iterator[str]:
    for name in definition.resources:
        yield f"{name} works: {_schedule(schedules_of(definition)[resource_key(name)], 'whenever it is open')}"


def opening_lines(domain: Domain, diary: DiarySpec) -> Iterator[str]:
    columns = [setting.column for setting in (diary.days, diary.hours, diary.closed) if setting and setting.column]
    if diary.date:
        by_row = f"; each row keeps to its own {', '.join(columns)}" if columns else ""
        yield f"open: {_schedule(schedule_of(domain, None), 'every day')}{by_row}"


def _schedule(schedule: Schedule, otherwise: str) -> str:
    week, closed = otherwise if schedule.week == ALWAYS else _week(schedule.week), _dates(schedule.closed)
    return f"{week}; closed on {closed}" if closed else week


def _week(week: Week) -> str:
    parts = []
    for periods, alike in groupby(range(7), week.days.__getitem__):
        first, *others = (day_abbr[day] for day in alike)
        hours = " and ".join("-".join(clock_text(minute % DAY_MINUTES) for minute in period) for period in periods)
        if periods:
            parts.append("-".join([first, *others[-1:]]) + (f" {hours}" if week.has_hours else ""))
    return ", ".join(parts) or "never"


def _dates(dates: Dates) -> str:
    parts = [f"every {day_abbr[day]}" for day in sorted(dates.weekdays)]
    for first, last in dates.ranges:
        ends = " to ".join(_day(*end) for end in dict.fromkeys((first, last)))
        parts.append(ends if first[0] else f"{ends} every year")
    return ", ".join(parts)


def _day(year: int, month: int, day: int) -> str:
    """A range of whole months ends on the 31st, whatever the month."""
    is_beyond = day == 31 and month in (2, 4, 6, 9, 11)
    return f"{'the end of' if is_beyond else day} {month_abbr[month]} {year or ''}".strip()
