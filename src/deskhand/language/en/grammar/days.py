"""Single days: `WRITTEN` is a date as far as it was said, and `DAY` any phrase that comes to one day."""

from datetime import date, timedelta

from deskhand.language.grammar import almanac
from deskhand.language.grammar.almanac import Month, Written, coming, day_of, in_week, sole
from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Day, Length, Shift, Window

rules = Rules()

WEEKDAY_NAMES = (
    "monday|mon",
    "tuesday|tue|tues",
    "wednesday|wed|weds",
    "thursday|thu|thur|thurs",
    "friday|fri",
    "saturday|sat",
    "sunday|sun",
)
_MONTH_NAMES = (
    "january|jan february|feb march|mar april|apr may june|jun july|jul august|aug september|sep|sept october|oct "
    "november|nov december|dec"
)
rules.means("WEEKDAY", {names: number for number, names in enumerate(WEEKDAY_NAMES)})
rules.means("MONTH", {names: number for number, names in enumerate(_MONTH_NAMES.split(), 1)})
rules.means("WHICH", {"this|current": 0, "next": 1, "last|previous; this? past": -1})

rules.shape("YEAR", r"((?:19|20)\d\d)", int)
rules.add("YEAR", "LARGE", lambda _, year: year if 2000 <= year < 2100 else None, cost=1)
rules.add("YEAR", "twenty SPELT", lambda _, year: 2000 + year if 10 <= year < 100 else None, cost=2, loose=True)
rules.add("YEAR", "the? WHICH year", lambda s, which: s.today.year + which)
rules.add("OF_MONTH", "NAMED_MONTH; the? month of NAMED_MONTH")
rules.add("NAMED_MONTH", "MONTH", lambda _, month: Month(month))
rules.add("NAMED_MONTH", "MONTH of|in? YEAR", lambda _, month, year: Month(month, year))
rules.add("OF_MONTH", "YEAR MONTH", lambda _, year, month: Month(month, year), cost=1)


def _months_on(day: date, months: int) -> Month:
    year, month = almanac.month_from(day, months)
    return Month(month, year)


rules.add("OF_MONTH", "the? WHICH month", lambda s, which: _months_on(s.today, which))
rules.add("OF_MONTH", "the|this? coming|upcoming month", lambda s: _months_on(s.today, 1))
rules.add("OF_MONTH", "this? coming|upcoming MONTH", lambda _, month: Month(month))
rules.add("OF_MONTH", "the? month after the? next", lambda s: _months_on(s.today, 2))
rules.add("OF_MONTH", "the? following month", lambda s: _months_on(s.anchor or s.today, 1))
rules.add("OF_MONTH", "that month; the? same month", lambda s: s.anchor and _months_on(s.anchor, 0))
rules.add("IN_MONTH", "of|in? OF_MONTH")
rules.add("IN_MONTH", "of|in the? month", lambda s: _months_on(s.today, 0))


@rules.on("OF_MONTH", "WHICH MONTH")
def _which_month(setting: Setting, which: int, month: int) -> Month:
    today = setting.today
    if which < 0:
        return Month(month, today.year - (month >= today.month))
    return Month(month, today.year + (month < today.month + which))


rules.add("DAY_NUMBER", "NTH; SMALL", lambda _, number: number if 0 < number < 40 else None)


def _day_first(_: Setting, day: int, month: Month) -> Written | None:
    return Written(day, *month) if 0 < day < 40 else None


def _month_first(setting: Setting, month: Month, day: int) -> Written | None:
    return _day_first(setting, day, month)


# In running text, "2 in June" and "4 next month" are more often parties, and "the September one" is no date.
rules.add("DATED", "the? NTH day? IN_MONTH; the? SMALL of? NAMED_MONTH; DIGITS / NAMED_MONTH", _day_first)
rules.add("DATED", "the|day? SMALL IN_MONTH", _day_first, loose=True)
rules.add("DATED", "OF_MONTH the? NTH; NAMED_MONTH the? DIGITS; in? OF_MONTH on the? NTH", _month_first)
rules.add("DATED", "OF_MONTH on? the? SMALL", _month_first, loose=True)
rules.add("DATED", "MONTH the? DAY_NUMBER of? YEAR", lambda _, month, day, year: Written(day, month, year))
rules.add("WRITTEN", "DATED")
rules.add(
    "DATED",
    "the? DAY_NUMBER of? MONTH DIGITS",
    lambda s, day, month, year: Written(day, month, 2000 + year) if 0 <= 2000 + year - s.today.year < 3 else None,
    cost=1,
    loose=True,
)
rules.add("WRITTEN", "the? NTH", lambda _, day: Written(day) if 0 < day < 40 else None)
rules.add("WRITTEN", "the|day|on SMALL", lambda _, day: Written(day) if 0 < day < 32 else None, cost=1, loose=True)

rules.shape("DATED", r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", lambda y, m, d: Written(int(d), int(m), int(y)))
rules.shape("FIGURES", r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)", lambda a, _, b, year: (int(a), int(b), int(year)))
rules.shape("FIGURES", r"(\d\d?)/(\d\d?)", lambda a, b: (int(a), int(b), None))
rules.shape("DOTTED", r"(\d\d?)\.(\d\d?)", lambda a, b: (int(a), int(b), None))


rules.add("FIGURES", "FIGURES of|in? YEAR", lambda _, two, year: None if two[2] else (*two[:2], year), cost=1)
rules.add("DATED", "YEAR /? MONTH /? DAY_NUMBER", lambda _, year, month, day: Written(day, month, year))
rules.add(
    "DATED", "DIGITS / MONTH / YEAR; DIGITS - MONTH - YEAR", lambda _, day, month, year: Written(day, month, year)
)


rules.shape("MONTH_YEAR", r"(0?[1-9]|1[0-2])/(20\d\d)", lambda month, year: Month(int(month), int(year)))
rules.shape("MONTH_YEAR", r"(20\d\d)/(0?[1-9]|1[0-2])", lambda year, month: Month(int(month), int(year)))
rules.add("MONTH_YEAR", "DIGITS -|/ YEAR", lambda _, month, year: Month(month, year) if 0 < month < 13 else None)
rules.add("MONTH_YEAR", "YEAR -|/ DIGITS", lambda _, year, month: Month(month, year) if 0 < month < 13 else None)
rules.add("WHOLE_MONTH", "MONTH_YEAR", lambda s, month: almanac.whole_month(s.today, month), loose=True)


@rules.on("DATED", "FIGURES")
def _in_figures(setting: Setting, figures: tuple[int, int, int | None]) -> Written:
    day, month, year = figures
    if month > 12 or (day <= 12 and setting.date_order == "mdy"):
        day, month = month, day
    if year is not None and year < 100:
        year += 2000
    return Written(day, month or 13, year, swappable=not setting.date_order and day <= 12)


@rules.on("DATED", "DOTTED", cost=6, loose=True)
def _dotted(setting: Setting, figures: tuple[int, int, None]) -> Written | None:
    """ "7.30" is a time, unless the month comes first."""
    fits = 0 < figures[1] <= 12 or (setting.date_order == "mdy" and 0 < figures[1] <= 31)
    return _in_figures(setting, figures) if fits else None


@rules.on("WRITTEN", "the? WEEKDAY on? WRITTEN")
def with_weekday(_: Setting, weekday: int, written: Written) -> Written | None:
    return written._replace(weekday=weekday) if written.weekday is None else None


rules.add("WRITTEN", "DATED on? WEEKDAY", lambda s, written, weekday: with_weekday(s, weekday, written), cost=1)
rules.add("WRITTEN", "WEEKDAY SMALL", lambda _, w, day: Written(day, weekday=w) if 0 < day < 32 else None, loose=True)


@rules.on("WRITTEN", "WEEKDAY DIGITS")
def _agreeing(setting: Setting, weekday: int, day: int) -> Written | None:
    """In running text the number may be anything, so it must be no hour, and the calendar must bear it out."""
    written = Written(day, weekday=weekday)
    return written if 12 < day < 32 and sole(almanac.resolve(setting, written)) else None


def _named(setting: Setting, weekday: int, written: Written) -> Day:
    return almanac.resolve(setting, written._replace(weekday=weekday))


rules.add("DAY", "WRITTEN", almanac.resolve)
rules.add("DAY", "the? WEEKDAY; the WEEKDAY one", almanac.bare_weekday)

rules.means(
    "DAYS_ON",
    {
        "today|todays; today itself; this day": 0,
        "tomorrow|tomorrows; 2 moro|morrow|morro|moz|mrw|mro|mor|morow; to morrow": 1,
        "yesterday": -1,
    },
)
rules.means("DAYS_ON", {"2|to day": 0}, loose=True)
rules.add("NEAR_DAY", "DAYS_ON", lambda s, days: day_of(s, s.today + timedelta(days)))
rules.add("NEAR_DAY", "that day; the? same day", lambda s: s.anchor and day_of(s, s.anchor))
rules.add("DAY", "NEAR_DAY")


@rules.on("NEAR_DAY", "the? WHICH WEEKDAY")
def _which_weekday(setting: Setting, which: int, weekday: int) -> Day:
    today = setting.today
    if which < 0:
        return day_of(setting, coming(today - timedelta(7), weekday))
    return day_of(setting, in_week(today, weekday, 1) if which else coming(today, weekday))


rules.add("NEAR_DAY", "WEEKDAY next", lambda s, weekday: _which_weekday(s, 1, weekday), cost=1)
rules.add(
    "NEAR_DAY",
    "this? WEEKDAY coming; the|this? coming|upcoming WEEKDAY",
    lambda s, weekday: _which_weekday(s, 0, weekday),
)
rules.add("NEAR_DAY", "the? WEEKDAY after the? next", lambda s, weekday: day_of(s, in_week(s.today, weekday, 2)))


@rules.on("NEAR_DAY", "the? following WEEKDAY")
def _following(setting: Setting, weekday: int) -> Day | None:
    return day_of(setting, coming(setting.anchor + timedelta(1), weekday)) if setting.anchor else None


rules.means("SIDE", {"after|following": 1, "before; prior to": -1})


def _beside(day: date, weekday: int, side: int) -> date:
    return coming(day + timedelta(1 if side > 0 else -7), weekday)


rules.add(
    "NEAR_DAY",
    "the? WEEKDAY SIDE that?",
    lambda s, weekday, side: s.anchor and day_of(s, _beside(s.anchor, weekday, side)),
)


@rules.on("DAY", "the? WEEKDAY SIDE DAY; the? first WEEKDAY SIDE DAY")
def _weekday_beside(setting: Setting, weekday: int, side: int, day: Day) -> Day:
    return day_of(setting, *(_beside(each, weekday, side) for each in day.readings))


@rules.on("NEAR_DAY", "WEEKDAY of|in? WEEK; the WEEKDAY of|in WEEK")
def _in_week(setting: Setting, weekday: int, week: Window) -> Day:
    return day_of(setting, coming(week.first, weekday))


rules.add("NEAR_DAY", "WEEK on? the? WEEKDAY", lambda s, week, weekday: _in_week(s, weekday, week))

rules.add("RANK", "NTH", lambda _, nth: nth if 0 < nth < 6 else None)
rules.means("RANK", {"last|final": -1, "penultimate; second|2nd to? last": -2})


def in_coming_month(setting: Setting, rank: int, weekday: int, month: Month) -> date | None:
    day = almanac.nth_weekday(almanac.whole_month(setting.today, month), weekday, rank)
    if day and day < setting.today and not month.year:
        return in_coming_month(setting, rank, weekday, Month(month.number, day.year + 1))
    return day


rules.add("DAY", "the? RANK WEEKDAY IN_MONTH", lambda s, *parts: day_of(s, in_coming_month(s, *parts)))
rules.add("DAY", "the? last day IN_MONTH", lambda s, month: day_of(s, almanac.whole_month(s.today, month).last))


def _moved(setting: Setting, day: Day, length: Length, side: int = 1) -> Day | None:
    if length.unit in ("minute", "hour") and length.amount % 24:
        return None
    days = [almanac.moved(each, length, side) for each in day.readings]
    return day_of(setting, *days) if all(days) else None


@rules.on("DAY", "in HEDGE? LENGTH time?; LENGTH from now; LENGTH time|hence")
def _from_today(setting: Setting, *parts: Length) -> Day | None:
    return None if parts[-1].unit in ("minute", "hour") else _moved(setting, Day((setting.today,)), parts[-1])


rules.add("DAY", "after LENGTH", _from_today, loose=True)
rules.add("DAY", "LENGTH ago", lambda s, length: _moved(s, Day((s.today,)), length, -1))
rules.means("GAP", {"the day|night; the next day": Length(1, "day")})
rules.means("GAP", {"day|night": Length(1, "day")}, loose=True)
rules.add("DAY", "day SIDE DAYS_ON", lambda s, side, days: day_of(s, s.today + timedelta(days + side)))
rules.add("GAP", "LENGTH", lambda _, length: None if length.unit in ("minute", "hour", "night") else length)
rules.add("DAY", "GAP SIDE DAY", lambda s, gap, side, day: _moved(s, day, gap, side))
# "Three days from Friday" and "a week from the 9th" are more often stays that begin then.
rules.add("UNDATED", "NEAR_DAY")
rules.add("UNDATED", "WEEKDAY", lambda s, weekday: Day((coming(s.today, weekday),)))
rules.add("DAY", "WEEKS from|on UNDATED; WEEKS NEAR_DAY", lambda s, weeks, day: _moved(s, day, weeks))
rules.add("DAY", "GAP from DAYS_ON", lambda s, gap, days: _moved(s, Day((s.today + timedelta(days),)), gap))
rules.add("WEEKS", "LENGTH", lambda _, length: length if length.unit in ("week", "month", "year") else None)
rules.means("WEEKS", {"week": Length(1, "week")})
rules.means("WEEK_ON", {"week": Length(1, "week"), "fortnight": Length(2, "week")})
rules.add("WEEK_ON", "in WEEKS time?; WEEKS from now")
rules.add("DAY", "DAYS_ON WEEK_ON", lambda s, days, weeks: _moved(s, Day((s.today + timedelta(days),)), weeks))
rules.add("DAY", "WEEKDAY WEEK_ON", lambda s, weekday, weeks: _moved(s, Day((coming(s.today, weekday),)), weeks))


@rules.on("DAY", "SMALL DAY_SET from now|today")
def _weekdays_on(setting: Setting, count: int, weekdays: frozenset[int]) -> Day | None:
    """ "Two Sundays from now", "in three working days"."""
    days = (setting.today + timedelta(ahead) for ahead in range(1, 7 * count + 1))
    return day_of(setting, [day for day in days if day.weekday() in weekdays][count - 1]) if 0 < count < 30 else None


rules.add("DAY", "in SMALL working|business days time?", lambda s, count: _weekdays_on(s, count, frozenset(range(5))))
rules.add("ONE_AFTER", "but? the? one after; but? the? next|following one?")
rules.add("DAY", "not this coming? WEEKDAY ONE_AFTER", lambda s, day, _: day_of(s, coming(s.today, day) + timedelta(7)))


@rules.on("DAY", "NEAR_DAY WRITTEN", cost=1)
def _said_twice(setting: Setting, day: Day, written: Written) -> Day:
    """ "Next Friday the 12th". The date settles which Friday is meant."""
    (near,) = day.readings
    dated = almanac.resolve(setting, written, min(near, setting.today))
    if near in dated.readings or not dated.readings:
        return day if dated.readings else dated
    return (
        day_of(setting, *dated.readings)
        if abs((dated.readings[0] - near).days) == 7
        else day_of(setting, near, *dated.readings[:1])
    )


@rules.on("DAY", "DAYS_ON WEEKDAY", cost=1)
def _named_twice(setting: Setting, days: int, weekday: int) -> Day:
    return day_of(setting, setting.today + timedelta(days), coming(setting.today, weekday))


rules.add("DAY", "WEEKDAY DAYS_ON", lambda s, weekday, days: _named_twice(s, days, weekday), cost=1)

rules.means("STEP", {"the? next|following day": 1, "the? previous day": -1})
rules.add("STEP", "the day|night SIDE that?")
rules.add("STEP", "day|night SIDE that?", loose=True)
rules.add("A_DATE", "STEP", lambda s, days: day_of(s, s.anchor + timedelta(days)) if s.anchor else Shift(days, "day"))
rules.add("A_DATE", "DAY")
rules.add("A_DATE", "SMALL", lambda s, day: almanac.resolve(s, Written(day)) if 0 < day < 32 else None, loose=True)
rules.add("A_DATE", "the? WEEKDAY SIDE that? , WRITTEN", lambda s, day, _, written: _named(s, day, written))
rules.add("A_DATE", "the? one|day|night SIDE that? , WRITTEN", lambda s, _, written: almanac.resolve(s, written))
# Learners of English say this for the day after tomorrow.
rules.add("A_DATE", "after tomorrow", lambda s: day_of(s, *(s.today + timedelta(n) for n in (1, 2))), loose=True)


@rules.on("A_DATE", "for WEEKS from UNDATED")
def _start_or_end(setting: Setting, weeks: Length, day: Day) -> Day | None:
    """ "For a week from Saturday" may be a stay that begins on Saturday."""
    later = _moved(setting, day, weeks)
    return day_of(setting, *day.readings, *later.readings) if later and sole(day) else None
