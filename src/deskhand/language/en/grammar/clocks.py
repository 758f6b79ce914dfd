"""Times of day: a `CLOCK`, a `CLOCK_RANGE`, or a `PART` of the day."""

from typing import Literal, NamedTuple

from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import UNCLEAR, Rules
from deskhand.language.grammar.values import Clock, ClockRange, DayPart

rules = Rules()

DAWN, NOON, DAY = 300, 720, 1440
_LEEWAY = 120  # Six o'clock may still be called the afternoon.


class Face(NamedTuple):
    """A time as it was said. `minutes` is negative for "ten to"."""

    hour: int
    minutes: int = 0
    half: Literal["am", "pm", "24"] | None = None


def clock(face: Face) -> Clock:
    hour, minutes, half = face
    if hour > 24 or minutes >= 60 or (half == "am" and hour > 12) or (half == "pm" and hour == 0):
        return Clock(())
    if hour > 12 or hour == 0 or half == "24":
        hours = [hour]
    else:
        hours = [hour % 12 + offset for name, offset in (("am", 0), ("pm", 12)) if half in (name, None)]
    totals = [each * 60 + minutes for each in hours]
    return Clock(tuple(sorted(total + DAY * (total < 0) for total in totals)))


def _in_digits(hour: str, minutes: str) -> Face:
    return Face(int(hour), int(minutes), "24" if hour.startswith("0") else None)


rules.shape("FACE", r"(\d\d?):(\d\d)(?::\d\d)?", _in_digits)
rules.shape("FACE", r"([01]?\d|2[0-4])\.([0-5]\d)", _in_digits)
rules.shape("RUN_ON", r"([01]?\d|2[0-3])([0-5]\d)", _in_digits)
rules.shape("MINUTES", r"([0-5]\d)", int)
rules.shape("BARE", r"(0\d)", lambda hour: Face(int(hour), 0, "24"))
rules.shape("HOUR", r"([1-9]|1\d|2[0-4])", int)
rules.add("HOUR", "SPELT", lambda _, hour: hour if 0 < hour < 24 else None)
rules.add("MINUTES", "SPELT", lambda _, minutes: minutes if 10 <= minutes < 60 else None)
rules.add("MINUTES", "oh|o|zero ONES")

# A bare time is one only where other words show it: "at 7", "730pm".
rules.add("BARE", "HOUR", lambda _, hour: Face(hour))
rules.add("BARE", "RUN_ON")
rules.add("BARE", "HOUR MINUTES", lambda _, hour, minutes: Face(hour, minutes), cost=2)
rules.add("BARE", "HOUR and a? half", lambda _, hour: Face(hour, 30), loose=True)
rules.add("FACE", "SPELT MINUTES", lambda _, hour, minutes: Face(hour, minutes) if 0 < hour < 13 else None, cost=2)
rules.add("FACE", "HOUR h|: MINUTES", lambda _, hour, minutes: Face(hour, minutes))
rules.add("FACE", "BARE h MINUTES", lambda _, face, m: face._replace(minutes=m) if not face.minutes else None)
rules.add("FACE", "BARE OCLOCK; FACE OCLOCK; BARE ish; FACE ish")
rules.add("OCLOCK", "oclock; o|oh clock")
rules.add("FACE", "BARE h|hr|hrs|hours", lambda _, face: face if face.hour > 12 or face.half else None, loose=True)
rules.add("FACE", "RUN_ON h|hrs|hours", lambda _, face: face._replace(half="24"), cost=-1)
rules.add("FACE", "FACE h|hrs|hours", loose=True)
rules.means(
    "NAMED_HOUR", {"12|twelve? noon|midday; mid day": Face(12, 0, "pm"), "12|twelve? midnight; mid -? night": Face(24)}
)
rules.add("FACE", "NAMED_HOUR", cost=-1)

rules.add("FACE", "FACE NAMED_HOUR", lambda _, face, named: named if face[:2] == (12, 0) else None)
rules.add("FACE", "NAMED_HOUR 12|twelve OCLOCK?", loose=True)
rules.add("FACE", "oh|zero? HOUR hundred hours?", lambda _, hour: Face(hour, 0, "24"), loose=True)

rules.add("ON_HOUR", "HOUR OCLOCK?", lambda _, hour, __: Face(hour))
rules.add("ON_HOUR", "NAMED_HOUR")
rules.means("ON_HOUR", {"for": Face(4)}, cost=3, loose=True)
rules.means("OFFSET", {"a? quarter": 15, "three quarters": 45})
rules.add("OFFSET", "SMALL minutes|minute|mins|min", lambda _, minutes: minutes if 0 < minutes < 60 else None)
rules.add("OFFSET", "SPELT", lambda _, minutes: minutes if minutes in (5, 10, 20, 25) else None)
rules.add("FACE", "half past|after? ON_HOUR", lambda _, face: face._replace(minutes=30))
rules.add("FACE", "OFFSET past|after ON_HOUR", lambda _, minutes, face: face._replace(minutes=minutes))
rules.add(
    "FACE",
    "SMALL past ON_HOUR; MINUTES after ON_HOUR",
    lambda _, m, face: face._replace(minutes=m) if 0 < m < 60 else None,
)
rules.add("FACE", "OFFSET to|too|before ON_HOUR", lambda _, minutes, face: face._replace(minutes=-minutes))
rules.add(
    "FACE", "SMALL minutes|mins until|of ON_HOUR", lambda _, m, face: face._replace(minutes=-m) if m < 60 else None
)
rules.add("FACE", "a? quarter of|until ON_HOUR", lambda _, face: face._replace(minutes=-15))


@rules.on("FACE", "DIGITS to ON_HOUR")
def _minutes_to(_: Setting, minutes: int, face: Face) -> Face | None:
    """ "10 to 8" is ten minutes to eight, where "5 to 7" is two hours."""
    is_spoken = minutes in (5, 10, 20, 25) and face.hour <= min(minutes, 12) and not _is_either(minutes, face)
    return face._replace(minutes=-minutes) if is_spoken else None


def _is_either(first: int, face: Face) -> bool:
    """ "10 to 3" is as often the hours from ten until three."""
    return first == 10 and face.hour <= 6


rules.add("A_TIME", "DIGITS to ON_HOUR", lambda _, first, face: UNCLEAR if _is_either(first, face) else None)


rules.means("MERIDIEM", {"am; a m": "am", "pm; p m": "pm"})
rules.means("MERIDIEM", {"a": "am", "p": "pm"}, cost=2, loose=True)
rules.add("ANY_FACE", "FACE; BARE")


@rules.on("CLOCK", "ANY_FACE MERIDIEM")
def _with_half(_: Setting, face: Face, half: Literal["am", "pm"]) -> Clock | None:
    return None if face.half in ("am", "pm") and face.half != half else clock(face._replace(half=half))


rules.add("CLOCK", "ANY_FACE pmish", lambda s, face: _with_half(s, face, "pm"))
rules.add("CLOCK", "DIGITS am|pm", lambda _, hour: Clock(()) if 24 < hour < 100 else None)
rules.add("CLOCK", "FACE", lambda _, face: clock(face))
rules.add("ANY_CLOCK", "CLOCK")
rules.add("ANY_CLOCK", "BARE", lambda _, face: clock(face), cost=1)


def _hours(start: float, end: float) -> DayPart:
    return DayPart(int(start * 60), int(end * 60))


_MORNING, _LUNCH, _AFTERNOON, _EVENING = _hours(6, 12), _hours(12, 14), _hours(12, 17), _hours(17, 22)
NIGHT = _hours(18, 24)
rules.means(
    "PLAIN_PART",
    {
        "morning|forenoon": _MORNING,
        "afternoon; after noon": _AFTERNOON,
        "evening": _EVENING,
        "night|nighttime": NIGHT,
        "lunchtime; lunch time|hour": _LUNCH,
        "elevenses": _hours(10.5, 11.5),
        "teatime; tea time": _hours(16, 18.5),
        "dinnertime; dinner|supper time": _hours(18, 21),
        "breakfast time": _hours(7, 10),
        "daytime; day time": _hours(9, 17),
    },
)
rules.means(
    "MEAL",
    {"breakfast": _hours(7, 10), "brunch": _hours(10, 13), "lunch": _LUNCH, "dinner|supper": _hours(18, 21)},
)
rules.means(
    "PARTS",
    {"mornings": _MORNING, "lunchtimes": _LUNCH, "afternoons": _AFTERNOON, "evenings": _EVENING, "nights": NIGHT},
)
rules.add("PART", "PLAIN_PART time?; PARTS")
rules.add("PART", "MEAL", loose=True)
rules.means(
    "PART",
    {
        "first thing; first thing in? the? morning": _hours(6, 10),
        "before work|school": _hours(6, 9),
        "after breakfast": _hours(9, 11),
        "before lunch|lunchtime": _hours(9, 12),
        "after lunch|lunchtime": _hours(13, 16),
        "after school": _hours(15.5, 18),
        "after work": _hours(17, 21),
        "after dinner": _hours(20, 23),
        "during the day; business|office|working hours": _hours(9, 17),
        "last thing; the? end of the? day; the? eod; as? late as possible; as late as you can": _hours(16, 24),
    },
)
rules.means("PART", {"am": _MORNING, "pm": _hours(12, 22), "early": _hours(6, 10)}, cost=2, loose=True)


@rules.on("PART", "PORTION the|at? PLAIN_PART; PORTION PARTS")
def portion_of(_: Setting, portion: tuple[float, float], part: DayPart) -> DayPart:
    """Widened by half an hour each way, within the part."""
    start, end = (part.start + round(share * (part.end - part.start) / 30) * 30 for share in portion)
    start += 60 * (part.end == NOON and portion in ((1 / 3, 2 / 3), (2 / 3, 1)))
    return DayPart(max(start - 30, part.start), min(end + 30 + 30 * (part.end == NOON), part.end))


rules.add("PART", "a|an? PORTION MEAL", portion_of, loose=True)
rules.means("PART", {"early|earlier in the day": _MORNING, "late|later in the day": _hours(15, 20)})
rules.add("PART", "later on? in the? PLAIN_PART", lambda s, part: portion_of(s, (1 / 2, 1), part))
rules.add("PART", "earlier on? in the? PLAIN_PART", lambda s, part: portion_of(s, (0, 1 / 2), part))


def _fits(minutes: int, part: DayPart) -> bool:
    if part.end <= NOON:
        return minutes < NOON
    if part.end == DAY and minutes < DAWN:
        return True
    return part.start - _LEEWAY <= minutes <= part.end + _LEEWAY


def within(_: Setting, time: Clock | ClockRange, part: DayPart) -> Clock | ClockRange | None:
    """The readings of `time` that suit a part of the day: "seven in the evening"."""
    if isinstance(time, Clock):
        kept = tuple(minutes for minutes in time.readings if _fits(minutes, part))
        return Clock(kept[-1:] if part.end == DAY and kept and kept[-1] >= 18 * 60 else kept[:1]) if kept else None
    spans = tuple(span for span in time.readings if _fits(span[0], part))
    return ClockRange(spans[-1:]) if spans else None


rules.add("IN_PART", "in|at|of? the? PART; for MEAL")


@rules.on("CLOCK_RANGE", "from ANY_CLOCK -|to|until|through ANY_CLOCK; between ANY_CLOCK and|-|to ANY_CLOCK", cost=-2)
@rules.on("CLOCK_RANGE", "ANY_CLOCK -|to|until|through ANY_CLOCK", cost=-1)
def _range(_: Setting, start: Clock, end: Clock) -> ClockRange | None:
    """The shortest that the two ends allow."""
    spans = [(first, last + DAY * (last <= first)) for first in start.readings for last in end.readings]
    shortest = min((last - first for first, last in spans), default=DAY)
    return ClockRange(tuple(span for span in spans if span[1] - span[0] == shortest)) if shortest < DAY else None


@rules.on("CLOCK_RANGE", "HOUR - HOUR MERIDIEM", cost=-3)
def _hyphenated(setting: Setting, first: int, last: int, half: Literal["am", "pm"]) -> ClockRange | None:
    """ "7-10pm" is three hours, though "7-30pm" is half past seven."""
    return _range(setting, clock(Face(first)), clock(Face(last, 0, half))) if 10 <= last <= 12 else None


# A bare number needs a word between itself and the part of the day: "1 night" is no time.
rules.add("CLOCK", "CLOCK IN_PART; ANY_CLOCK in|at|of the? PART; ANY_CLOCK for MEAL", within)
rules.add("CLOCK", "IN_PART at|about|around ANY_CLOCK; IN_PART CLOCK", lambda s, p, time: within(s, time, p), cost=1)
rules.add("CLOCK", "IN_PART ANY_CLOCK", lambda s, part, time: within(s, time, part), cost=1, loose=True)
rules.add("A_TIME", "ANY_CLOCK PLAIN_PART; ANY_CLOCK MEAL", within, loose=True)
rules.add("CLOCK_RANGE", "CLOCK_RANGE IN_PART", within, cost=-1)
rules.add("CLOCK_RANGE", "IN_PART CLOCK_RANGE", lambda s, part, time: within(s, time, part))
rules.add("TIME", "CLOCK; PART")
rules.add("TIME", "CLOCK_RANGE", cost=3)
rules.add("A_TIME", "TIME")
rules.add("A_TIME", "the|an|a? PART one|slot|sitting|session; any PART", cost=-1, loose=True)
rules.add("A_TIME", "a|an CLOCK sitting|table|booking|reservation|appointment?", loose=True)
rules.add("A_TIME", "ANY_CLOCK; the ANY_CLOCK one|slot?; in|during|over? the? PART; all PART", loose=True)
