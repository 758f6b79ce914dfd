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
rules.means("WHICH", {"this|current; this? coming|upcoming": 0, "next": 1, "last|previous; this? past": -1})

rules.shape("YEAR", r"((?:19|20)\d\d)", int)
rules.add("YEAR", "the? WHICH year", lambda s, which: s.today.year + which)
rules.add("OF_MONTH", "MONTH; the month of MONTH", lambda _, month: Month(month))
rules.add("OF_MONTH", "MONTH of|in? YEAR", lambda _, month, year: Month(month, year))
rules.add("OF_MONTH", "YEAR MONTH", lambda _, year, month: Month(month, year), cost=1)


def _months_on(day: date, months: int) -> Month:
    year, month = almanac.month_from(day, months)
    return Month(month, year)


rules.add("OF_MONTH", "the? WHICH month", lambda s, which: _months_on(s.today, which))
rules.add("OF_MONTH", "the? month after next", lambda s: _months_on(s.today, 2))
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
rules.add("DATED", "the? DAY_NUMBER IN_MONTH; the? NTH day IN_MONTH", lambda _, day, month: Written(day, *month))
rules.add("DATED", "day SMALL IN_MONTH; DIGITS / OF_MONTH", lambda _, day, month: Written(day, *month))
rules.add("DATED", "OF_MONTH the? DAY_NUMBER; in? OF_MONTH on the? NTH", lambda _, month, day: Written(day, *month))
rules.add("DATED", "MONTH the? DAY_NUMBER of? YEAR", lambda _, month, day, year: Written(day, month, year))
rules.add("WRITTEN", "DATED")
rules.add("WRITTEN", "the? NTH", lambda _, day: Written(day) if 0 < day < 40 else None)
rules.add("WRITTEN", "the|day SMALL", lambda _, day: Written(day) if 0 < day < 32 else None, cost=1, loose=True)

rules.shape("DATED", r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", lambda y, m, d: Written(int(d), int(m), int(y)))
rules.shape("FIGURES", r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)", lambda a, _, b, year: (int(a), int(b), int(year)))
rules.shape("FIGURES", r"(\d\d?)/(\d\d?)", lambda a, b: (int(a), int(b), None))
rules.shape("DOTTED", r"(\d\d?)\.(0[1-9]|1[0-2])", lambda a, b: (int(a), int(b), None))


@rules.on("DATED", "FIGURES")
@rules.on("DATED", "DOTTED", cost=2, loose=True)
def _in_figures(setting: Setting, figures: tuple[int, int, int | None]) -> Written:
    day, month, year = figures
    if month > 12 or (day <= 12 and setting.date_order == "mdy"):
        day, month = month, day
    if year is not None and year < 100:
        year += 2000
    return Written(day, month or 13, year, swappable=not setting.date_order and day <= 12)


@rules.on("WRITTEN", "the? WEEKDAY on? WRITTEN")
def with_weekday(_: Setting, weekday: int, written: Written) -> Written | None:
    return written._replace(weekday=weekday) if written.weekday is None else None


rules.add("WRITTEN", "DATED WEEKDAY", lambda s, written, weekday: with_weekday(s, weekday, written), cost=1)
rules.add("WRITTEN", "WEEKDAY SMALL", lambda _, w, day: Written(day, weekday=w) if 0 < day < 32 else None, loose=True)


@rules.on("WRITTEN", "WEEKDAY DIGITS")
def _agreeing(setting: Setting, weekday: int, day: int) -> Written | None:
    """In running text the number after a weekday may be anything, and is taken only if the calendar bears it out."""
    written = Written(day, weekday=weekday)
    return written if sole(almanac.resolve(setting, written)) else None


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
rules.add("NEAR_DAY", "this? WEEKDAY coming", lambda s, weekday: _which_weekday(s, 0, weekday))
rules.add("NEAR_DAY", "the? WEEKDAY after next", lambda s, weekday: day_of(s, in_week(s.today, weekday, 2)))


@rules.on("NEAR_DAY", "the? following WEEKDAY")
def _following(setting: Setting, weekday: int) -> Day:
    return day_of(setting, coming((setting.anchor or setting.today) + timedelta(1), weekday))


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
rules.means("GAP", {"the? day|night; the? next day": Length(1, "day")})
rules.add("GAP", "LENGTH", lambda _, length: None if length.unit in ("minute", "hour", "night") else length)
rules.add("DAY", "GAP SIDE DAY", lambda s, gap, side, day: _moved(s, day, gap, side))
# "Three days from Friday" is as likely to be a stay that begins on Friday.
rules.add("DAY", "WEEKS from|on DAY; WEEKS NEAR_DAY", lambda s, weeks, day: _moved(s, day, weeks))
rules.add("DAY", "GAP from DAYS_ON", lambda s, gap, days: _moved(s, Day((s.today + timedelta(days),)), gap))
rules.add("WEEKS", "LENGTH", lambda _, length: length if length.unit in ("week", "month", "year") else None)
rules.means("WEEKS", {"week": Length(1, "week")})
rules.means("WEEK_ON", {"week": Length(1, "week"), "fortnight": Length(2, "week")})
rules.add("WEEK_ON", "in WEEKS time?; WEEKS from now")
rules.add("DAY", "DAYS_ON WEEK_ON", lambda s, days, weeks: _moved(s, Day((s.today + timedelta(days),)), weeks))
rules.add("DAY", "WEEKDAY WEEK_ON", lambda s, weekday, weeks: _moved(s, Day((coming(s.today, weekday),)), weeks))
rules.add("ONE_AFTER", "but? the? one after; but? the? next|following one?")
rules.add("DAY", "not this coming? WEEKDAY ONE_AFTER", lambda s, day, _: day_of(s, coming(s.today, day) + timedelta(7)))


@rules.on("DAY", "NEAR_DAY WRITTEN", cost=1)
def _said_twice(setting: Setting, day: Day, written: Written) -> Day:
    """ "Next Friday the 12th". The date settles which Friday is meant."""
    (near,) = day.readings
    dated = almanac.resolve(setting, written, min(near, setting.today))
    if near in dated.readings or not dated.readings:
        return day if dated.readings else dated
    return dated if abs((dated.readings[0] - near).days) == 7 else day_of(setting, near, *dated.readings[:1])


@rules.on("DAY", "DAYS_ON WEEKDAY", cost=1)
def _named_twice(setting: Setting, days: int, weekday: int) -> Day:
    return day_of(setting, setting.today + timedelta(days), coming(setting.today, weekday))


rules.add("DAY", "WEEKDAY DAYS_ON", lambda s, weekday, days: _named_twice(s, days, weekday), cost=1)

rules.means("STEP", {"the? next|following day; the? day|night after that?": 1, "the? day|night before that?": -1})
rules.means("STEP", {"the? previous day": -1})
rules.add("A_DATE", "STEP", lambda s, days: day_of(s, s.anchor + timedelta(days)) if s.anchor else Shift(days, "day"))
rules.add("A_DATE", "DAY")
rules.add("A_DATE", "SMALL", lambda s, day: almanac.resolve(s, Written(day)) if 0 < day < 32 else None, loose=True)
