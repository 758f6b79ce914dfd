"""The names of days and months, and `WRITTEN`: a date as far as it was said."""

from datetime import date

from deskhand.language.grammar import almanac
from deskhand.language.grammar.almanac import Month, Written, sole
from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import Rules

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
rules.add("OF_MONTH", "YEAR in? MONTH", lambda _, year, month: Month(month, year), cost=1)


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
rules.add("IN_MONTH", "inst|instant; of|in the? month", lambda s: _months_on(s.today, 0))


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


def _with_short_year(setting: Setting, day: int, month: int, year: int) -> Written | None:
    return Written(day, month, 2000 + year) if 0 <= 2000 + year - setting.today.year < 3 else None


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
    _with_short_year,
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
rules.add("DATED", "YEAR /|on? MONTH /? DAY_NUMBER", lambda _, year, month, day: Written(day, month, year))
rules.add("DATED", "YEAR on the? DAY_NUMBER of? MONTH", lambda _, year, day, month: Written(day, month, year))
rules.add(
    "DATED",
    "MONTH the? DAY_NUMBER DIGITS",
    lambda s, month, day, year: _with_short_year(s, day, month, year),
    cost=1,
    loose=True,
)
rules.add("WRITTEN", "the? NTH of the month", lambda _, day: Written(day) if 0 < day < 32 else None, cost=-1)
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


@rules.on("DATED", "DIGITS - MONTH - DIGITS; DIGITS / MONTH / DIGITS", cost=-2)
def _joined(setting: Setting, day: int, month: int, year: int) -> Written | None:
    return _day_first(setting, day, Month(month, 2000 + year)) if 10 <= year < 100 else None


rules.add("DATED", "MONTH / DIGITS", lambda s, month, day: _day_first(s, day, Month(month)))
rules.add("DATED", "MONTH / DIGITS / YEAR", lambda s, month, day, year: _day_first(s, day, Month(month, year)))
rules.add("FIGURES", "DIGITS / DIGITS", lambda _, a, b: (a, b, None) if max(a, b) < 32 else None, cost=1)
rules.add(
    "FIGURES",
    "DIGITS / DIGITS / YEAR; DIGITS -? DIGITS -? YEAR",
    lambda _, *parts: parts if max(parts[:2]) < 32 and min(parts[:2]) <= 12 else None,
    cost=1,
    loose=True,
)
rules.shape("DATED", r"(20\d\d)(0[1-9]|1[0-2])([0-3]\d)", lambda y, m, d: Written(int(d), int(m), int(y)))
