"""`DAY`: any phrase that comes to one day."""

from datetime import date, timedelta

from deskhand.language.grammar import almanac
from deskhand.language.grammar.almanac import Month, Written, coming, day_of, in_week, sole
from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import UNCLEAR, Rules
from deskhand.language.grammar.values import Day, Length, Shift, Window

rules = Rules()


def _named(setting: Setting, weekday: int, written: Written) -> Day:
    return almanac.resolve(setting, written._replace(weekday=weekday))


rules.add("DAY", "WRITTEN", almanac.resolve)
rules.add("DAY", "the? WEEKDAY; the WEEKDAY one", almanac.bare_weekday)

rules.means(
    "DAYS_ON",
    {
        "today|todays; today itself; this day": 0,
        "tomorrow|tomorrows; 2 moro|morrow|morro|moz|mrw|mro|mor|morow; to morrow": 1,
        "the? day after next; overmorrow": 2,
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


@rules.on("A_DATE", "the? same day|time WEEK; the? same day and time WEEK; WEEK at|on? the? same day|time")
def _same_in_week(setting: Setting, week: Window) -> Day | Window:
    """Only the week is known where no day is under discussion, or where that day is in the week already."""
    day = setting.anchor and coming(week.first, setting.anchor.weekday())
    return day_of(setting, day) if day and day != setting.anchor else week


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


rules.add("DAY", "in another LENGTH; in another WEEKS", _from_today)
rules.add("DAY", "in SMALL more UNIT", lambda s, count, unit: _from_today(s, Length(count, unit)))


@rules.on("DAY", "after LENGTH", loose=True)
def _after(setting: Setting, length: Length) -> Day | None:
    """Nights are those of the stay under discussion."""
    is_stay = length.unit == "night" and setting.anchor
    return _moved(setting, day_of(setting, setting.anchor), length) if is_stay else _from_today(setting, length)


rules.add("A_DATE", "in SMALL", lambda *_: UNCLEAR, cost=-1, loose=True)  # Minutes, most likely.
rules.add("DAY", "LENGTH ago", lambda s, length: _moved(s, Day((s.today,)), length, -1))
rules.means("GAP", {"the day|night; the next day": Length(1, "day")})
rules.means("GAP", {"day|night": Length(1, "day")}, loose=True)
rules.add("DAY", "day SIDE DAYS_ON", lambda s, side, days: day_of(s, s.today + timedelta(days + side)))
rules.add("GAP", "LENGTH", lambda _, length: None if length.unit in ("minute", "hour", "night") else length)
rules.add("DAY", "GAP SIDE DAY", lambda s, gap, side, day: _moved(s, day, gap, side))
# "Three days from Friday" and "a week from the 9th" are more often stays that begin then.
rules.add("UNDATED", "NEAR_DAY")
rules.add("UNDATED", "WEEKDAY", lambda s, weekday: Day((coming(s.today, weekday),)))
rules.add(
    "DAY", "WEEKS from|on UNDATED; WEEKS on from UNDATED; WEEKS NEAR_DAY", lambda s, weeks, day: _moved(s, day, weeks)
)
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
rules.add("DAY", "the? WEEKDAY after this one?", lambda s, day: day_of(s, coming(s.today, day) + timedelta(7)))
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
rules.add("STEP", "the day|night|morning SIDE that?")
rules.add("STEP", "day|night SIDE that?", loose=True)
rules.add("A_DATE", "STEP", lambda s, days: day_of(s, s.anchor + timedelta(days)) if s.anchor else Shift(days, "day"))
rules.add("A_DATE", "DAY")
rules.add("A_DATE", "SMALL", lambda s, day: almanac.resolve(s, Written(day)) if 0 < day < 32 else None, loose=True)
rules.add("A_DATE", "the? WEEKDAY SIDE that? , WRITTEN", lambda s, day, _, written: _named(s, day, written))
rules.add("A_DATE", "the? one|day|night SIDE that? , WRITTEN", lambda s, _, written: almanac.resolve(s, written))
# What a date is called does not change it: "payday on the 28th", "my birthday 12 May".
rules.add("A_DATE", "POSSESSIVE? WORD WORD? is? on? WRITTEN_DAY", lambda _, *parts: parts[-1], cost=14, loose=True)
# Learners of English say this for the day after tomorrow.
rules.add("A_DATE", "after tomorrow", lambda s: day_of(s, *(s.today + timedelta(n) for n in (1, 2))), loose=True)


@rules.on("A_DATE", "for WEEKS from UNDATED")
def _start_or_end(setting: Setting, weeks: Length, day: Day) -> Day | None:
    """ "For a week from Saturday" may be a stay that begins on Saturday."""
    later = _moved(setting, day, weeks)
    return day_of(setting, *day.readings, *later.readings) if later and sole(day) else None
