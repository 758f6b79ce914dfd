"""A day and a time in one phrase."""

from datetime import timedelta

from deskhand.language.en.grammar.clocks import DAWN, DAY, NIGHT, portion_of, within
from deskhand.language.en.grammar.dates import with_weekday
from deskhand.language.grammar import almanac
from deskhand.language.grammar.almanac import Written, day_of
from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Clock, ClockRange, Day, DayPart, Length, Moment, Weekdays

rules = Rules()


def _today(setting: Setting, part: DayPart) -> Moment:
    return Moment(Day((setting.today,)), part)


rules.add("WHEN", "DAY; DAYS")
rules.add("DAY_PART", "WHEN IN_PART", lambda _, day, part: Moment(day, part))
rules.add("DAY_PART", "the? PART on|of? WHEN", lambda _, part, day: Moment(day, part), cost=1)
rules.add("DAY_PART", "WEEKDAY PARTS", lambda _, weekday, part: Moment(Weekdays(frozenset({weekday})), part), cost=-1)
rules.add("DAY_PART", "this PLAIN_PART", _today)
rules.add("DAY_PART", "tonight|tonights; 2 nite|nyt", lambda s: _today(s, NIGHT))
rules.add("DAY_PART", "2|to night", lambda s: _today(s, NIGHT), loose=True)
rules.add("DAY_PART", "last night", lambda s: Moment(day_of(s, s.today - timedelta(1)), NIGHT))
rules.add("DAY_PART", "that PLAIN_PART; the? same PLAIN_PART", lambda s, p: s.anchor and Moment(day_of(s, s.anchor), p))
rules.add(
    "DAY_PART",
    "the? next|following PLAIN_PART",
    lambda s, part: Moment(day_of(s, (s.anchor or s.today) + timedelta(1)), part),
)
rules.add("DAY_PART", "later on? DAY_PART")
rules.add("DAY_PART", "tonight WRITTEN_DAY", lambda s, day: _today(s, NIGHT) if day.readings == (s.today,) else None)
rules.add("DAY_PART", "PORTION DAY_PART", lambda s, share, at: Moment(at.day, portion_of(s, share, at.time)))
rules.add("DAY_PART", "first thing DAY_PART", lambda s, at: Moment(at.day, portion_of(s, (0, 1 / 2), at.time)))


@rules.on("DAY_PART", "WEEKDAY PART on? WRITTEN")
def _parted_date(setting: Setting, weekday: int, part: DayPart, written: Written) -> Moment | None:
    dated = with_weekday(setting, weekday, written)
    return Moment(almanac.resolve(setting, dated), part) if dated else None


rules.add(
    "DAY_PART",
    "WEEKDAY PART of? WEEK",
    lambda s, weekday, part, week: Moment(day_of(s, almanac.coming(week.first, weekday)), part),
)

rules.add("AT", "at|about|around|for|by? CLOCK; at|about|around ANY_CLOCK; at about|around ANY_CLOCK")
rules.add("AT", "at? CLOCK_RANGE", cost=3)
rules.add("AT", "ANY_CLOCK", cost=2, loose=True)
rules.add("MOMENT", "DAY_PART")
rules.add("MOMENT", "WHEN t? AT", lambda _, day, time: Moment(day, time), cost=2)
rules.add("LEADING", "CLOCK")
rules.add("LEADING", "CLOCK_RANGE", cost=3)
rules.add("MOMENT", "ANY_CLOCK on DAY; ANY_CLOCK UNDATED", lambda _, time, day: Moment(day, time), cost=4, loose=True)
rules.add("MOMENT", "LEADING on? DAY; CLOCK on? DAYS", lambda _, time, day: Moment(day, time), cost=2)
rules.add(
    "MOMENT",
    "WEEKDAY AT on? WRITTEN",
    lambda s, weekday, time, written: Moment(almanac.resolve(s, written._replace(weekday=weekday)), time),
    cost=3,
)


@rules.on("MOMENT", "DAY_PART AT")
def _in_part(setting: Setting, moment: Moment, time: Clock | ClockRange) -> Moment | None:
    """The small hours of "Friday night" are on Saturday."""
    if not isinstance(moment.time, DayPart) or not (narrowed := within(setting, time, moment.time)):
        return None
    day = moment.day
    if moment.time.end == NIGHT.end and isinstance(narrowed, Clock) and narrowed.readings[0] < DAWN:
        if not isinstance(day, Day):
            return None
        day = day_of(setting, *(each + timedelta(1) for each in day.readings))
    return Moment(day, narrowed)


rules.add("MOMENT", "LEADING on? DAY_PART", lambda s, time, moment: _in_part(s, moment, time))
rules.add("MOMENT", "ANY_CLOCK on? DAY_PART", lambda s, time, moment: _in_part(s, moment, time), cost=3, loose=True)


@rules.on("MOMENT", "in HEDGE? LENGTH time?; LENGTH from now; LENGTH time")
def _from_now(setting: Setting, *parts: Length) -> Moment | None:
    length = parts[-1]
    if length.unit not in ("minute", "hour") or (minutes := length.to("minute") or 0) > 100_000:
        return None
    then = setting.now + timedelta(minutes=round(minutes))
    return Moment(Day((then.date(),)), Clock((then.hour * 60 + then.minute,)))


rules.add("MOMENT", "within the hour", lambda s: _today(s, DayPart(now := s.now.hour * 60 + s.now.minute, now + 60)))
rules.add("MOMENT", "after LENGTH", _from_now, loose=True)
rules.add(
    "MOMENT",
    "right|rite? now; rn|immediately; right|straight away",
    lambda s: _from_now(s, Length(0, "minute")),
)
rules.add("MOMENT", "later on? today", lambda s: _today(s, DayPart(s.now.hour * 60 + s.now.minute, NIGHT.end)))
rules.add("A_DATE", "MOMENT")
rules.add("A_TIME", "MOMENT")


@rules.on("CLOCK_RANGE", "from? ANY_CLOCK for LENGTH", loose=True)
def _lasting(_: Setting, start: Clock, length: Length) -> ClockRange | None:
    minutes = round(length.to("minute") or 0)
    spans = tuple((first, first + minutes) for first in start.readings)
    return ClockRange(spans) if spans and 0 < minutes < DAY else None


@rules.on("CLOCK", "LENGTH SIDE CLOCK", cost=2)
def _beside(_: Setting, length: Length, side: int, time: Clock) -> Clock | None:
    moved = tuple(each + side * round(length.to("minute") or DAY) for each in time.readings)
    return Clock(moved) if all(0 <= each < DAY for each in moved) else None


@rules.on("MOMENT", "this time DAY")
def _this_time(setting: Setting, day: Day) -> Moment:
    return Moment(day, Clock((setting.now.hour * 60 + setting.now.minute,)))


rules.add(
    "CLOCK_RANGE", "for LENGTH from|starting at? ANY_CLOCK", lambda s, span, start: _lasting(s, start, span), loose=True
)
