"""Calendar arithmetic. Weeks run from Monday to Sunday."""

from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.values import Day, Length, Window

YEARS = range(1900, 2200)
SATURDAY, SUNDAY = 5, 6
# A date that is further off than this is seldom given without its month.
_NEAR = timedelta(45)


class Month(NamedTuple):
    number: int
    year: int | None = None


class Written(NamedTuple):
    """A date as far as it was said."""

    day: int
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    swappable: bool = False  # In digits, with nothing to tell the day from the month.


def day_of(setting: Setting, *readings: date | None) -> Day:
    days = tuple(dict.fromkeys(day for day in readings if day))
    return Day(days, bool(days) and max(days) < setting.today)


def sole(day: Day) -> date | None:
    return day.readings[0] if len(day.readings) == 1 else None


def existing(year: int, month: int, day: int) -> date | None:
    exists = year in YEARS and 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]
    return date(year, month, day) if exists else None


def month_from(day: date, months: int) -> tuple[int, int]:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return year, month + 1


def moved(day: date, length: Length, sign: int = 1) -> date | None:
    """None unless `length` is whole days or whole months."""
    if length.unit in ("month", "year"):
        months = length.amount * (12 if length.unit == "year" else 1)
        year, month = month_from(day, int(months) * sign)
        if months % 1 or year not in YEARS:
            return None
        return date(year, month, min(day.day, monthrange(year, month)[1]))
    days = length.to("day")
    return None if days is None or days % 1 or days > 4000 else day + timedelta(days * sign)


def coming(start: date, weekday: int) -> date:
    """`start` itself counts."""
    return start + timedelta((weekday - start.weekday()) % 7)


def in_week(day: date, weekday: int, weeks: int = 0) -> date:
    return day + timedelta(weekday - day.weekday() + 7 * weeks)


def week_of(day: date, weeks: int = 0) -> Window:
    return Window(in_week(day, 0, weeks), in_week(day, SUNDAY, weeks))


def weekend_of(day: date, weeks: int = 0) -> Window:
    return Window(in_week(day, SATURDAY, weeks), in_week(day, SUNDAY, weeks))


def near_weekend(weekend: Window, weekday: int) -> date:
    """From the Thursday before it to the Wednesday after."""
    return coming(in_week(weekend.first, SATURDAY - 2), weekday)


def whole_month(today: date, month: Month) -> Window:
    year = month.year or today.year + (month.number < today.month)
    return Window(date(year, month.number, 1), date(year, month.number, monthrange(year, month.number)[1]))


def nth_weekday(window: Window, weekday: int, nth: int) -> date | None:
    """`nth` counts from 1, or from -1 for the last."""
    first = coming(window.first, weekday) if nth > 0 else coming(window.last + timedelta(1), weekday)
    day = first + timedelta(7 * (nth - (nth > 0)))
    return day if window.first <= day <= window.last else None


def next_date(start: date, day: int, month: int | None = None, year: int | None = None) -> date | None:
    """The first date from `start` on that has these parts. With a year, it may lie before `start`."""
    if month and year:
        return existing(year, month, day)
    months = [(start.year + n, month) for n in range(5)] if month else [month_from(start, n) for n in range(3)]
    return next((found for pair in months if (found := existing(*pair, day)) and found >= start), None)


def bare_weekday(setting: Setting, weekday: int) -> Day:
    """In the week under discussion, if there is one. The Monday of a weekend is the one after it."""
    day = coming(setting.today, weekday)
    if anchor := setting.anchor:
        near = in_week(anchor, weekday, anchor.weekday() >= SATURDAY and weekday == 0)
        day = max(day, near)
    return Day((day,), only="weekday")


def resolve(setting: Setting, written: Written, start: date | None = None) -> Day:
    """The first such date from `start` on: by default today, or the month under discussion if no month was said."""
    day, month, year, weekday, swappable = written
    if not start:
        start = max(setting.today, setting.anchor.replace(day=1)) if setting.anchor and not month else setting.today
    found = [next_date(start, day, month, year)]
    if swappable and month:
        found.append(next_date(start, month, day, year))
    days = [each for each in found if each]
    if weekday is None or not days:
        return day_of(setting, *days) if month else Day(tuple(days), only="day_of_month")
    if agreeing := [each for each in days if each.weekday() == weekday]:
        return day_of(setting, *agreeing)
    if not month and (later := next_date(days[0] + timedelta(1), day)) and later.weekday() == weekday:
        return day_of(setting, later) if later - start <= _NEAR else day_of(setting, days[0], later)
    return day_of(setting, days[0], coming(max(days[0] - timedelta(3), min(setting.today, days[0])), weekday))


def ending(first: date, last: Day) -> date | None:
    """The end of a stay that begins on `first`. A bare "Sunday" or "the 2nd" is the first one after it."""
    day = sole(last)
    if day and last.only:
        after = first + timedelta(1)
        return coming(after, day.weekday()) if last.only == "weekday" else next_date(after, day.day)
    return day if day and day > first else None
