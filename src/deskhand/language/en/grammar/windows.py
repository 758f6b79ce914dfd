"""Vague days: a week, a weekend, a month or a part of one, certain weekdays, or the soonest."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from deskhand.language.en.grammar.dates import WEEKDAY_NAMES
from deskhand.language.en.grammar.days import in_coming_month
from deskhand.language.grammar import almanac
from deskhand.language.grammar.almanac import SATURDAY, Month, in_week, sole, week_of, weekend_of, whole_month
from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Day, Length, Soonest, Weekdays, Window

rules = Rules()

_THURSDAY = 3

for symbol, noun, around in (("WEEK", "week|wk|weeks", week_of), ("WEEKEND", "weekend", weekend_of)):
    rules.add(symbol, f"the? WHICH {noun}", lambda s, which, at=around: at(s.today, which))
    rules.add(symbol, f"the? {noun} after the? next; next to next {noun}", lambda s, at=around: at(s.today, 2))
    rules.add(symbol, f"the? following {noun}", lambda s, at=around: at(s.anchor or s.today, 1))
    rules.add(symbol, f"that {noun}; the? same {noun}", lambda s, at=around: s.anchor and at(s.anchor))
    rules.add(symbol, f"the {noun} SIDE that?", lambda s, side, at=around: s.anchor and at(s.anchor, side))
    rules.add(symbol, f"the? {noun} of DAY", lambda _, day, at=around: sole(day) and at(sole(day)))
    rules.add(symbol, f"not this {noun} ONE_AFTER", lambda s, _, at=around: at(s.today, 1))

rules.add("WEEK", "the|this? coming|upcoming week", lambda s: week_of(s.today, 1))
rules.add("WEEKEND", "the|this? coming|upcoming weekend", lambda s: weekend_of(s.today, s.today.weekday() >= SATURDAY))
rules.add("WEEK", "HOLIDAY week", lambda _, day: week_of(one) if (one := sole(day)) else None, cost=1)
rules.add("WEEKEND", "the? weekend; the? week end", lambda s: weekend_of(max(s.anchor or s.today, s.today)))
rules.add("WEEKEND", "the? weekend of? WEEK; WEEK weekend", lambda _, week: weekend_of(week.first))


@rules.on("WEEK", "the? week commencing|beginning|starting on? DAY; w / c DAY; wc DAY")
def _week_from(_: Setting, day: Day) -> Window | None:
    return Window(first, first + timedelta(6)) if (first := sole(day)) else None


@rules.on("WEEK", "the week SIDE HOLIDAY; the week SIDE WRITTEN_DAY")
def _week_beside(_: Setting, side: int, day: Day) -> Window | None:
    """The week before a Sunday is the one that ends on it."""
    return week_of(near, 0 if side < 0 and near.weekday() >= SATURDAY else side) if (near := sole(day)) else None


rules.add("WRITTEN_DAY", "WRITTEN", almanac.resolve)


@rules.on("WEEKEND", "the? weekend SIDE DAY")
def _weekend_beside(_: Setting, side: int, day: Day) -> Window | None:
    return weekend_of(near, -1 if side < 0 else near.weekday() >= SATURDAY) if (near := sole(day)) else None


@rules.on("WEEK", "the? RANK week|wk IN_MONTH")
def _week_of_month(setting: Setting, rank: int, month: Month) -> Window | None:
    return _nth_week(rank, whole_month(setting.today, month))


def _nth_week(nth: int, period: Window) -> Window | None:
    """A week belongs to the month or year that has its Thursday, and so most of its days."""
    return week_of(day) if (day := almanac.nth_weekday(period, _THURSDAY, nth)) else None


rules.add("WEEK", "the? RANK week of|in? ANY_YEAR", lambda _, rank, year: _nth_week(rank, year))


@rules.on("WEEK", "week number? DIGITS", loose=True)
def _numbered_week(setting: Setting, number: int) -> Window | None:
    weeks = (_nth_week(number, _year(setting.today.year + ahead)) for ahead in (0, 1) if 0 < number < 54)
    return next((week for week in weeks if week and week.last >= setting.today), None)


@rules.on("WEEKEND", "the? RANK weekend IN_MONTH")
def _weekend_of_month(setting: Setting, rank: int, month: Month) -> Window | None:
    return weekend_of(day) if (day := in_coming_month(setting, rank, SATURDAY, month)) else None


rules.add("WHOLE_MONTH", "OF_MONTH", lambda s, month: whole_month(s.today, month))
rules.add("WHOLE_YEAR", "the? WHICH year", lambda s, which: _year(s.today.year + which))
rules.add("ANY_YEAR", "the? year? YEAR", lambda _, year: _year(year))
rules.add("ANY_YEAR", "the? year", lambda s: _year(s.today.year))
rules.add(
    "A_DATE", "the? year? YEAR", lambda s, year: _year(year) if 0 <= year - s.today.year < 6 else None, loose=True
)
rules.add("PERIOD", "WEEK; WHOLE_MONTH; WHOLE_YEAR")
rules.add("WINDOW", "PERIOD; WEEKEND")
rules.add("DIVISIBLE", "PERIOD; ANY_YEAR")
rules.add("DIVISIBLE", "the|my|our? week", lambda s: week_of(s.anchor or s.today))
rules.add("DIVISIBLE", "the? month", lambda s: whole_month(s.today, Month(s.today.month)))


def _year(year: int) -> Window:
    return Window(date(year, 1, 1), date(year, 12, 31))


rules.means(
    "PORTION",
    {
        "early in|on?; the? beginning|start of?": (0, 1 / 3),
        "mid; the? middle of": (1 / 3, 2 / 3),
        "late in?; the? end of?": (2 / 3, 1),
        "the? first half of": (0, 1 / 2),
        "the? second|latter|last half of": (1 / 2, 1),
    },
)


@rules.on("WINDOW", "PORTION DIVISIBLE")
def _portion(_: Setting, portion: tuple[float, float], period: Window) -> Window:
    """The parts of a week overlap, since the end of a week may be Thursday."""
    days = (period.last - period.first).days + 1
    start, end = (share * days for share in portion)
    first, last = (int(start - 0.5 * (start > 0)), int(end)) if days == 7 else (round(start), round(end) - 1)
    return Window(period.first + timedelta(first), min(period.first + timedelta(last), period.last))


rules.add("WINDOW", "month end", lambda s: _portion(s, (2 / 3, 1), whole_month(s.today, Month(s.today.month))))
rules.add("WINDOW", "a week in WHOLE_MONTH", loose=True)
rules.means("EDGE", {"first|1st": 1, "last|final": -1})


@rules.on("WINDOW", "the? EDGE LENGTH of|in DIVISIBLE", cost=1)
def _at_edge(_: Setting, edge: int, length: Length, period: Window) -> Window | None:
    """ "The last two weeks of August"."""
    days = length.to("day")
    if not days or days > (period.last - period.first).days:
        return None
    span = timedelta(days - 1)
    return Window(period.first, period.first + span) if edge > 0 else Window(period.last - span, period.last)


@rules.on("WINDOW", "later in|on? DIVISIBLE; the? rest|remainder|remaining of? DIVISIBLE; the? remaining DIVISIBLE")
def _rest(setting: Setting, period: Window) -> Window | None:
    return Window(setting.today, period.last) if period.first <= setting.today <= period.last else None


rules.add("WINDOW", "later in|on? PERIOD", lambda s, period: _portion(s, (1 / 2, 1), period), cost=1)
rules.add("WINDOW", "the? WHICH work|working week", lambda s, n: Window(in_week(s.today, 0, n), in_week(s.today, 4, n)))
rules.add("WINDOW", "earlier in? DIVISIBLE", lambda s, period: _portion(s, (0, 1 / 2), period))


@rules.on("WINDOW", "the? next|coming|upcoming LENGTH")
def _after_today(setting: Setting, length: Length) -> Window | None:
    last = almanac.moved(setting.today, length)
    return Window(setting.today + timedelta(1), last) if last and last > setting.today else None


@rules.on("WINDOW", "within|in|over the? next|coming|upcoming LENGTH; within LENGTH")
def _ahead(setting: Setting, length: Length) -> Window | None:
    last = almanac.moved(setting.today, length)
    return Window(setting.today, last) if last else None


rules.add("WINDOW", "in? the? next|coming few days", lambda s: _ahead(s, Length(4, "day")))
rules.add("WINDOW", "in? the? next|coming few weeks", lambda s: _ahead(s, Length(4, "week")))
rules.add("WINDOW", "in a few days time?", lambda s: Window(s.today + timedelta(2), s.today + timedelta(5)))
rules.add("WINDOW", "in a few weeks time?", lambda s: Window(s.today + timedelta(14), s.today + timedelta(35)))


@rules.on("WINDOW", "in? A_LITTLE SIDE_OF WEEKS from now; in A_LITTLE SIDE_OF WEEKS time?")
def _roughly(setting: Setting, _: object, side: int, length: Length) -> Window | None:
    """ "A little over two weeks from now"."""
    if not (day := almanac.moved(setting.today, length)):
        return None
    first, last = sorted((day + timedelta(side), day + timedelta(5 * side)))
    return Window(first, last)


rules.add("A_LITTLE", "a little|bit; just")
rules.means("SIDE_OF", {"over; more than": 1, "under; less than": -1})


@rules.on("WINDOW", "WEEK or WEEK", cost=1)
def _either(_: Setting, first: Window, last: Window) -> Window | None:
    """Two periods, of which the second follows on from the first."""
    follows = first.first < last.first <= first.last + timedelta(1)
    return Window(first.first, last.last) if follows else None


rules.add("WINDOW", "PORTED or|to|-|/ PORTED", _either, cost=1)
rules.add("PORTED", "PORTION DIVISIBLE", _portion)
rules.add(
    "WINDOW",
    "PORTION to|or PORTION DIVISIBLE",
    lambda s, a, b, period: _portion(s, (a[0], b[1]), period) if a < b else None,
)


@rules.on("WINDOW", "from? OF_MONTH -|to|until|through|or|/ OF_MONTH; between OF_MONTH and OF_MONTH")
def _months(setting: Setting, first: Month, last: Month) -> Window | None:
    if last.year and not first.year:
        first = Month(first.number, last.year - (first.number > last.number))
    start = whole_month(setting.today, first).first
    end = whole_month(start, last).last
    return Window(start, end) if start < end else None


rules.add("QUARTER", "q DIGITS; the? NTH quarter", lambda _, nth: nth if 0 < nth < 5 else None, loose=True)


@rules.on("PERIOD", "QUARTER of|in? YEAR?")
def _quarter(setting: Setting, nth: int, year: int | None) -> Window:
    last = whole_month(setting.today, Month(3 * nth, year)).last
    return Window(date(last.year, last.month - 2, 1), last)


rules.means("SEASON", {"spring": 3, "summer": 6, "autumn|fall": 9, "winter": 12})
_SOUTHERN = frozenset({"AU", "NZ", "ZA", "AR", "CL"})


@rules.on("PERIOD", "the|this? SEASON")
def _season(setting: Setting, month: int, least: int = -2) -> Window:
    """The one that has begun, unless it must begin at `least` a month from now."""
    month += 6 * ((setting.region or "").upper() in _SOUTHERN)
    ahead = (month - setting.today.month - least) % 12 + least
    year, last = almanac.month_from(setting.today, ahead + 2)
    first = date(*almanac.month_from(setting.today, ahead), 1)
    return Window(first, whole_month(first, Month(last, year)).last)


rules.add(
    "PERIOD", "the? SEASON of? YEAR", lambda s, month, year: _season(replace(s, now=datetime(year, 1, 1)), month, 1)
)
rules.add("PERIOD", "next SEASON", lambda s, month: _season(s, month, 1))

_WORKING, _FREE = frozenset(range(5)), frozenset({5, 6})
rules.means("DAY_SET", {f"{names.split('|')[0]}s": frozenset({day}) for day, names in enumerate(WEEKDAY_NAMES)})
rules.means(
    "DAY_SET",
    {
        "mons": frozenset({0}),
        "fris": frozenset({4}),
        "sats": frozenset({5}),
        "suns": frozenset({6}),
        "weekdays; a|any|every? weekday; a|any? week|working day|days; during|in the week": _WORKING,
        "midweek; mid week": frozenset({1, 2, 3}),
        "weekends; week ends; a|any|every|one weekend": _FREE,
    },
)
rules.add("DAY_SET", "a|any|every|each|some WEEKDAY", lambda _, weekday: frozenset({weekday}))
rules.add("DAY_SET", "one WEEKDAY", lambda _, weekday: frozenset({weekday}), loose=True)
rules.add("DAY_SET", "DAY_SET and|or|/? DAY_SET", lambda _, some, others: some | others)
rules.add("DAY_SET", "DAY_SET and|or WEEKDAY", lambda _, some, weekday: some | {weekday})
rules.add("DAYS", "DAY_SET", lambda _, days: Weekdays(days), cost=1)
rules.add("DAYS", "WINDOW")
rules.add(
    "DAY", "the? EDGE day of WEEK", lambda s, edge, week: almanac.day_of(s, week.first if edge > 0 else week.last)
)
rules.add(
    "DAY", "the? WEEKDAY of WEEKEND", lambda s, day, end: almanac.day_of(s, almanac.near_weekend(end, day)), cost=1
)
rules.add(
    "DAY", "WEEKEND on? the? WEEKDAY", lambda s, end, day: almanac.day_of(s, almanac.near_weekend(end, day)), cost=1
)
rules.add("DAYS", "DAY_SET in|of|during? WINDOW", lambda _, days, window: replace(window, weekdays=days))
rules.add("DAYS", "WINDOW on? DAY_SET", lambda _, window, days: replace(window, weekdays=days))
rules.add("DAYS", "WEEKDAY in WHOLE_MONTH", lambda _, day, month: replace(month, weekdays=frozenset({day})))
rules.add("DAYS", "weekend in WHOLE_MONTH", lambda _, month: replace(month, weekdays=_FREE))
rules.add("A_DATE", "DAYS")

rules.means(
    "SOONEST",
    {
        "asap|soonest|urgently; as? soon|early as possible; as soon|early as you|u can": True,
        "the? earliest|soonest possible": True,
        "the? first|next|earliest|soonest available|free day|date|slot|time|appointment|one?": True,
    },
)
rules.means("SOONEST", {"soon; the? earliest; the? next|earliest slot|appointment|opening": True}, loose=True)
rules.means("A_DATE", {"SOONEST": Soonest()})
rules.means("A_TIME", {"SOONEST": Soonest()})
