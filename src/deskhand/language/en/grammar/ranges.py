"""Ranges of days. Each end takes what it lacks from the other."""

from dataclasses import replace
from datetime import date, timedelta

from deskhand.language.en.grammar.clocks import NIGHT
from deskhand.language.grammar import almanac
from deskhand.language.grammar.almanac import Month, Written, bare_weekday, sole
from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Day, DayList, DayRange, Length, Moment, Window

rules = Rules()

# Ends that are further apart, with no year said, were given in the wrong order.
_LONGEST = timedelta(300)
_LIKELY = timedelta(27)

rules.add("TO", "-|to|until|through|thru|→; -? >; through|thru|up to|until; to and including")
rules.add("END", "WRITTEN")
rules.add("END", "SMALL", lambda _, day: Written(day) if 0 < day < 32 else None, cost=1)


def _range(setting: Setting, first: date | None, last: date | None) -> DayRange | None:
    return DayRange(first, last, past=first < setting.today) if first and last and first < last else None


def _one_way(setting: Setting, first: Written, last: Written) -> DayRange | None:
    start, end = sole(almanac.resolve(setting, first)), sole(almanac.resolve(setting, last))
    has_begun = start and end and not first.year and start - end > _LONGEST
    if last.month and (not first.month or (last.year and not first.year) or has_begun):
        if not end:
            return None
        if first.month:
            year, month = end.year - ((first.month, first.day) > (end.month, end.day)), first.month
        else:
            year, month = almanac.month_from(end, -(first.day > end.day))
        return _range(setting, sole(almanac.resolve(setting, first._replace(month=month, year=year))), end)
    if not start:
        return None
    end = almanac.next_date(start, last.day, last.month, last.year)
    if not end or last.weekday not in (None, end.weekday()) or (end - start > _LONGEST and not last.year):
        return None
    return _range(setting, start, end) if last.month or (end - start).days <= 31 else None


def _swapped(written: Written) -> Written:
    if written.swappable and written.month:
        return Written(written.month, written.day, written.year, written.weekday)
    return written


def _written(setting: Setting, first: Written, last: Written) -> DayRange | None:
    """Dates in digits are both read in one order. Of 3/4 to 6/4, only one order gives a stay of a likely length."""
    plain = _one_way(setting, first._replace(swappable=False), last._replace(swappable=False))
    if not first.swappable and not last.swappable:
        return plain
    both = {each for each in (plain, _one_way(setting, _swapped(first), _swapped(last))) if each}
    likely = [each for each in both if each.last - each.first <= _LIKELY]
    return likely[0] if len(likely) == 1 else None


def _days(setting: Setting, first: Day, last: Day) -> DayRange | None:
    start = sole(first)
    found = _range(setting, start, almanac.ending(start, last)) if start else None
    return found if found and found.last - found.first <= _LONGEST else None


rules.add("RANGE", "from? WRITTEN TO END; from? END TO WRITTEN", lambda s, first, _, last: _written(s, first, last))
rules.add("RANGE", "between WRITTEN and END; between END and WRITTEN", _written)
rules.add("RANGE", "from? END TO END", lambda s, first, _, last: _written(s, first, last), cost=2, loose=True)
rules.add("RANGE", "from? DAY TO DAY", lambda s, first, _, last: _days(s, first, last), cost=3)
rules.add("RANGE", "between DAY and DAY", _days, cost=3)
rules.add("RANGE", "from? now|tonight TO DAY", lambda s, _, last: _days(s, Day((s.today,)), last))
rules.add("RANGE", "between now and DAY", lambda s, last: _days(s, Day((s.today,)), last))

rules.add("ARRIVING", "arrive|arrives|arriving|arrival|arr|checkin; check|checking in; check|checking in date")
rules.add(
    "LEAVING", "leave|leaves|leaving|depart|departing|departure|dep|checkout; check|checking out date?; going home"
)
rules.add("TIMED", "MOMENT", lambda _, moment: moment.day if isinstance(moment.day, Day) else None, cost=2)
rules.add("TIMED", "DAY")
rules.add("THEN_OUT", "and|to|until|through? LEAVING on?; and? out on?")
rules.add("RANGE", "from|in? TIMED THEN_OUT TIMED", lambda s, first, _, last: _days(s, first, last), cost=3, loose=True)
rules.add("RANGE", "from|in? WRITTEN THEN_OUT WRITTEN", lambda s, first, _, last: _written(s, first, last), loose=True)


@rules.on("RANGE", "from? TIMED TO MOMENT", cost=5)
def _to_a_moment(setting: Setting, first: Day, _: object, last: Moment) -> DayRange | None:
    """Those who stay "through Sunday night" leave on Monday."""
    days = _days(setting, first, last.day) if isinstance(last.day, Day) else None
    return replace(days, last_is_stayed=last.time == NIGHT) if days else None


rules.add("RANGE", "from? TIMED TO DAY", lambda s, first, _, last: _days(s, first, last), cost=5)


@rules.on("RANGE", "from? WEEKDAY TO WRITTEN", cost=2)
def _up_to_a_date(setting: Setting, weekday: int, _: object, last: Written) -> DayRange | None:
    """ "Friday to Sunday 18 April" lies in one week."""
    end = sole(almanac.resolve(setting, last)) if last.weekday is not None else None
    return _range(setting, almanac.coming(end - timedelta(7), weekday), end) if end else None


@rules.on("RANGE", "MONTH DAY_NUMBER TO DAY_NUMBER YEAR")
def _with_year(setting: Setting, month: int, first: int, _: object, last: int, year: int) -> DayRange | None:
    return _written(setting, Written(first, month, year), Written(last))


@rules.on("RANGE", "from? WEEKDAY TO WEEKDAY of? WEEK", cost=-1)
def _in_week(setting: Setting, first: int, _: object, last: int, week: Window) -> DayRange | None:
    start = almanac.coming(week.first, first)
    return _range(setting, start, almanac.coming(start, last))


rules.add(
    "RANGE",
    "WEEK from? WEEKDAY TO WEEKDAY; WEEK between WEEKDAY AND_TO WEEKDAY",
    lambda s, week, first, joint, last: _in_week(s, first, joint, last, week),
    cost=-1,
)
rules.add("RANGE", "between WEEKDAY AND_TO WEEKDAY of? WEEK", _in_week, cost=-1)


@rules.on("RANGE", "WEEKEND from? WEEKDAY TO WEEKDAY", cost=-1)
def _over_weekend(setting: Setting, weekend: Window, first: int, _: object, last: int) -> DayRange | None:
    start = almanac.near_weekend(weekend, first)
    return _range(setting, start, almanac.coming(start, last))


rules.add(
    "RANGE", "WEEKDAY TO WEEKDAY of? WEEKEND", lambda s, *parts: _over_weekend(s, parts[-1], *parts[:-1]), cost=-1
)
rules.add("A_DATE", "the? week|weekend of RANGE", cost=-3)
rules.add("A_DATE", "the? weekend of? RUN; the? weekend RANGE; the? RUN weekend; the? RANGE weekend", cost=-3)
rules.add("AND_TO", "and|-|to")


@rules.on("RANGE", "OF_MONTH between the? DAY_NUMBER and|- the? DAY_NUMBER; OF_MONTH from DAY_NUMBER to|- DAY_NUMBER")
def _in_month(setting: Setting, month: Month, first: int, last: int) -> DayRange | None:
    return _written(setting, Written(first, *month), Written(last))


def _adjoining(days: DayRange | None) -> DayRange | None:
    return replace(days, last_is_stayed=True) if days and days.nights == 1 else None


rules.add("RUN", "WRITTEN and|+|/ END; END and|+ WRITTEN", lambda s, *ends: _adjoining(_written(s, *ends)))
rules.add("RUN", "DAY night? and|+|/ DAY", lambda s, *ends: _adjoining(_days(s, *ends)), cost=3)
rules.add("RUN", "NEAR_DAY WEEKDAY", lambda s, day, last: _adjoining(_days(s, day, bare_weekday(s, last))), loose=True)
rules.add(
    "RUN", "WEEKDAY WEEKDAY", lambda s, *ends: _adjoining(_days(s, *(bare_weekday(s, w) for w in ends))), loose=True
)
rules.add("RUN", "tonight and DAY", lambda s, last: _adjoining(_days(s, Day((s.today,)), last)))


@rules.on("RUN", "RUN night? and? DAY")
def _longer(_: Setting, run: DayRange, day: Day) -> DayRange | None:
    last = almanac.ending(run.last, day)
    return replace(run, last=last) if last == run.last + timedelta(1) else None


rules.add("NUMBERS_ON", "the? DAY_NUMBER and|+|,|/ the? DAY_NUMBER", lambda _, a, b: (a, b) if b == a + 1 else None)
rules.shape("NUMBERS_ON", r"(\d\d)/(\d\d)", lambda a, b: (int(a), int(b)) if 12 < int(b) == int(a) + 1 else None)
rules.add("NUMBERS_ON", "the? DAY_NUMBER NUMBERS_ON", lambda _, a, run: (a, run[1]) if run[0] == a + 1 else None)


@rules.on("RUN", "NUMBERS_ON IN_MONTH", cost=-1)
def _listed(setting: Setting, run: tuple[int, int], month: Month | None = None) -> DayRange | None:
    """ "The 16th, 17th and 18th of March"."""
    days = _written(setting, Written(run[0]), Written(run[1], *month or ()))
    return replace(days, last_is_stayed=True) if days else None


rules.add("RUN", "OF_MONTH NUMBERS_ON", lambda s, month, run: _listed(s, run, month), cost=-1)
rules.add("RUN", "NUMBERS_ON", lambda s, run: _listed(s, run) if run[1] > run[0] + 1 else None, cost=2, loose=True)

rules.add("NAMES_ON", "WEEKDAY night? and|+|/? WEEKDAY", lambda _, a, b: (a, b) if b == (a + 1) % 7 else None)
rules.add("NAMES_ON", "WEEKDAY NAMES_ON", lambda _, a, run: (a, run[1]) if run[0] == (a + 1) % 7 else None)


@rules.on("RUN", "NAMES_ON night|nights? of? WEEK", cost=-1)
def _named_in_week(setting: Setting, run: tuple[int, int], week: Window) -> DayRange | None:
    days = _in_week(setting, run[0], None, run[1], week)
    return replace(days, last_is_stayed=True) if days else None


@rules.on("RUN", "NAMES_ON RUN", cost=-1)
def _named_and_dated(_: Setting, names: tuple[int, int], days: DayRange) -> DayRange | None:
    """ "Saturday and Sunday the 9th and 10th"."""
    return days if names == (days.first.weekday(), days.last.weekday()) else None


rules.add("RUN", "WEEK on? NAMES_ON", lambda s, week, run: _named_in_week(s, run, week), cost=-1)
rules.add("A_DATE", "RANGE; RUN night|nights?; the? nights of RUN")
rules.add("A_DATE", "RANGE inclusive; the? nights of RANGE", lambda _, days: replace(days, last_is_stayed=True))


def _apart(days: DayRange | None) -> DayList | None:
    return DayList((days.first, days.last)) if days and days.nights > 1 else None


def _apart_in_week(setting: Setting, first: int, last: int, week: Window) -> DayList | None:
    return _apart(_in_week(setting, first, None, last, week))


rules.add("LIST", "WRITTEN and|+ on? END; END and|+ on? WRITTEN", lambda s, *ends: _apart(_written(s, *ends)))
rules.add("LIST", "DAY and|+ on? DAY", lambda s, *ends: _apart(_days(s, *ends)), cost=3)
rules.add("LIST", "WEEKDAY and|+ WEEKDAY of? WEEK", _apart_in_week, cost=-1)
rules.add("LIST", "WEEK on? WEEKDAY and|+ WEEKDAY", lambda s, week, a, b: _apart_in_week(s, a, b, week), cost=-1)
rules.add("A_DATE", "both? LIST", cost=2, loose=True)


@rules.on("A_DATE", "from? DAY for LENGTH", loose=True)
def _lasting(setting: Setting, day: Day, length: Length) -> DayRange | None:
    if not (first := sole(day)) or length.unit in ("minute", "hour") or not (last := almanac.moved(first, length)):
        return None
    if length.unit == "day":
        return DayRange(first, last - timedelta(1), True, day.past) if last > first else None
    return _range(setting, first, last)


rules.add("A_DATE", "from? DAY for the|a weekend", lambda s, day: _lasting(s, day, Length(2, "night")), loose=True)
rules.add("A_DATE", "DAY overnight", lambda s, day: _lasting(s, day, Length(1, "night")), loose=True)
rules.add("A_DATE", "DAY x? STAY; DAY x? DAYS_LONG", _lasting, cost=1, loose=True)
rules.add("DAYS_LONG", "LENGTH", lambda _, length: length if length.unit == "day" else None)
rules.add("STAY", "LENGTH", lambda _, length: length if length.unit == "night" else None)
rules.add(
    "A_DATE",
    "STAY from|on DAY; LENGTH starting|beginning on|from? DAY; for? LENGTH , from DAY; for DAYS_LONG from DAY",
    lambda s, length, day: _lasting(s, day, length),
    loose=True,
)
rules.add("A_DATE", "WEEKS from WRITTEN_DAY; WEEKS from HOLIDAY", lambda s, weeks, day: _lasting(s, day, weeks))


@rules.on("RANGE", "from? DAY TO the? end of the? month")
def _to_month_end(setting: Setting, day: Day, _: object) -> DayRange | None:
    first = sole(day)
    return _range(setting, first, first and almanac.whole_month(first, Month(first.month)).last)
