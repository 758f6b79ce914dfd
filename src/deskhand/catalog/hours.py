"""Days of the week and opening hours, as a business writes them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from deskhand.catalog.cells import CellError
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import fold

DAY_MINUTES = 1440

# Minutes from midnight. Hours that run into the next day end after 1440.
Period = tuple[int, int]

_ALL_DAY: Period = (0, DAY_MINUTES)
_NOON = 720
_EVERY_DAY = frozenset(range(7))
_CHINESE_DAYS = "一二三四五六日"
_LONGEST_TEXT = 1000
_TO = r"\s*(?:[-—~至到]+|to|till?|until|through|thru)\s*"
_DAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon?|tu(?:es?)?|we(?:ds?)?|th(?:u(?:rs?)?)?|fri?|sat?|sun?)"
    r"(?![a-z])\.?|(?:周|星期)[一二三四五六日天]"
)
_CLOCK = r"noon|midday|midnight|(?:[上下]午|[早晚]上)?\d\d?(?:[:.h]?[0-5]\d(?::00)?|h|点半?)?(?:\s*[ap]\.?m\b\.?)?"
_TOKEN = re.compile(
    rf"(?P<every>daily|every ?day|all week|any ?day|7 days(?: a week)?|always|每[天日])"
    rf"|(?P<all_day>24/7|24 ?(?:hours|hrs|h|小时)(?!{_TO}\d)|all day|any ?time|全天)"
    rf"|(?P<every_too>all|any)\b|(?P<weekdays>weekdays?|工作日)|(?P<weekend>weekends?|周末)"
    rf"|(?P<first>{_DAY})(?:{_TO}(?P<last>{_DAY}))?"
    rf"|(?P<opens>{_CLOCK}){_TO}(?P<closes>{_CLOCK})"
    r"|(?P<closed>closed|shut|off|休息|闭店|不营业)|(?P<except>except|excluding|but not|not)\b"
    r"|(?P<comma>[,、])|(?P<stop>[;|。\n])|(?:open|only|every|from|and|on|for lunch)\b|[\s:&/+().每-]"
)


@dataclass(frozen=True)
class Week:
    """Each day's open periods, from Monday. Without `has_hours`, only the days were written."""

    days: tuple[tuple[Period, ...], ...]
    has_hours: bool

    def is_open(self, minute: int, weekday: int | None = None) -> bool:
        """Whether something could begin then, on that day or on any."""
        if weekday is None:
            return any(self.is_open(minute, day) for day in range(7))
        return any(opens <= minute < closes for opens, closes in self.days[weekday]) or any(
            minute + DAY_MINUTES < closes for _, closes in self.days[weekday - 1]
        )


ALWAYS = Week(((_ALL_DAY,),) * 7, False)


@lru_cache(maxsize=4096)
def overlap(one: Week, other: Week) -> Week:
    if not one.has_hours:
        one, other = other, one
    if not other.has_hours:
        days = tuple(periods if is_open else () for periods, is_open in zip(one.days, other.days, strict=True))
    else:
        days = tuple(
            joined((max(a, c), min(b, d)) for a, b in ours for c, d in theirs)
            for ours, theirs in zip(one.days, other.days, strict=True)
        )
    return Week(days, one.has_hours)


def union(weeks: Iterable[Week]) -> Week:
    """A week whose hours are not written adds none to those that are."""
    distinct = set(weeks)
    told = [week for week in distinct if week.has_hours]
    days = tuple(joined(period for week in told or distinct for period in week.days[day]) for day in range(7))
    return Week(days, bool(told))


def joined(periods: Iterable[Period]) -> tuple[Period, ...]:
    merged: list[Period] = []
    for opens, closes in sorted(period for period in periods if period[0] < period[1]):
        if merged and opens <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(closes, merged[-1][1])
        else:
            merged.append((opens, closes))
    return tuple(merged)


@dataclass
class _Group:
    """A run of days, a run of periods, or a word that closes one of them."""

    kind: str
    days: frozenset[int] = frozenset()
    periods: tuple[Period, ...] = ()
    apart: bool = False  # Punctuation comes before it.
    has_range: bool = False
    has_comma: bool = False


@lru_cache(maxsize=4096)
def read_week(cell: str) -> Week:
    """Days, hours or both: "Tue-Sat", "9am-5.30pm", "Tue-Fri 9-18; Sat 9-13", "Daily except Monday"."""
    try:
        groups, shut, breaks = _without_closures(list(_groups(cell)))
        has_hours = any(group.kind == "hours" for group in groups)
        if has_hours:
            days = _paired(groups)
        elif (groups or shut) and not breaks:
            named = frozenset().union(*(group.days for group in groups)) or _EVERY_DAY
            days = [(_ALL_DAY,) if day in named else () for day in range(7)]
        else:
            raise ValueError
    except CellError:
        raise
    except ValueError as error:
        raise CellError(cell, "is not days or hours, such as Tue-Sat, 9:00-17:30 or Tue-Fri 9-18; Sat 9-13") from error
    for begins, ends in breaks:
        days = [joined(part for a, b in day for part in ((a, min(b, begins)), (max(a, ends), b))) for day in days]
    return Week(tuple(() if day in shut else days[day] for day in range(7)), has_hours)


def _groups(cell: str) -> Iterator[_Group]:
    text, position, mark = fold(cell), 0, ""
    group = _Group("")
    while position < len(text):
        if len(text) > _LONGEST_TEXT or not (token := _TOKEN.match(text, position)):
            raise ValueError
        position = token.end()
        if token.lastgroup in (None, "comma", "stop"):
            mark = token.lastgroup or mark
            continue
        is_hours = token["opens"] or token["all_day"]
        kind = "hours" if is_hours else token.lastgroup if token.lastgroup in ("closed", "except") else "days"
        if kind != group.kind or (kind == "days" and mark == "stop"):
            if group.kind:
                yield group
            group = _Group(kind, apart=bool(mark))
        else:
            group.has_comma |= bool(mark)
        if is_hours:
            earlier = group.periods[-1][1] if group.periods else 0
            group.periods += (_period(cell, token["opens"], token["closes"], earlier) if token["opens"] else _ALL_DAY,)
        elif kind == "days":
            group.days |= _days(token)
            group.has_range |= len(_days(token)) > 2
        mark = ""
    if group.kind:
        yield group


def _days(token: re.Match[str]) -> frozenset[int]:
    if not token["first"]:
        return frozenset(range(5) if token["weekdays"] else (5, 6) if token["weekend"] else _EVERY_DAY)
    first, last = _weekday(token["first"]), _weekday(token["last"] or token["first"])
    return frozenset((first + step) % 7 for step in range((last - first) % 7 + 1))


def _weekday(name: str) -> int:
    if name.isascii():
        return [day[:2] for day in WEEKDAYS].index(name[:2])
    return _CHINESE_DAYS.index(name[-1].replace("天", "日"))


def _without_closures(groups: list[_Group]) -> tuple[list[_Group], set[int], list[Period]]:
    """What is open, the days that are closed, and the breaks."""
    kept: list[_Group] = []
    shut: set[int] = set()
    breaks: list[Period] = []
    while groups:
        group = groups.pop(0)
        if group.kind in ("days", "hours"):
            kept.append(group)
            continue
        looks_ahead = bool(groups) and not groups[0].apart
        have_hours = [later.kind for later in groups[:2]] == ["days", "hours"]
        after = kept[-1].kind if kept else ""
        if group.kind == "except" and have_hours and after == "hours":
            continue  # "9-5 except Wed 9-1" gives that day hours of its own.
        if group.kind == "closed" and after == "days" and not group.apart and (have_hours or not looks_ahead):
            closed = kept.pop()
        elif looks_ahead:
            closed = groups.pop(0)
        elif not (kept or groups or shut) and group.kind == "closed":
            closed = _Group("days", _EVERY_DAY)
        else:
            raise ValueError
        if (closed.has_range and closed.has_comma) or not (closed.days or closed.periods):
            raise ValueError  # In "Tue-Sat, Sun closed" nothing says where the closed days begin.
        shut |= closed.days
        breaks += closed.periods
    return kept, shut, breaks


def _paired(groups: list[_Group]) -> list[tuple[Period, ...]]:
    if groups[0].kind == "hours" and groups[-1].kind == "days":  # "9-5 Mon-Fri"
        groups = [groups[at ^ 1] for at in range(len(groups) // 2 * 2)] + groups[len(groups) // 2 * 2 :]
    days: list[tuple[Period, ...]] = [()] * 7
    named: frozenset[int] = frozenset()
    for group in groups:
        named |= group.days
        for day in (named or _EVERY_DAY) if group.periods else ():
            # Hours that overlap a day's earlier ones are an exception to them, and others are an addition.
            replaces = any(a < d and c < b for a, b in days[day] for c, d in group.periods)
            days[day] = joined((*(() if replaces else days[day]), *group.periods))
        named = frozenset() if group.periods else named
    if named:
        raise ValueError
    return days


def _period(cell: str, first: str, second: str, earlier: int) -> Period:
    """`earlier` is the end of the period before it on the same day."""
    (opens, opens_is_sure), (closes, closes_is_sure) = _clock(first), _clock(second)
    if not opens_is_sure and opens < _NOON:
        if re.fullmatch("[67]", first) and re.fullmatch("9|10|11", second) and not earlier:
            raise CellError(cell, "could be in the morning or the evening. Write am or pm")
        goes_with_end = "m" in second and opens + _NOON < (closes if closes > 5 * 60 else closes + DAY_MINUTES)
        is_afternoon = not closes_is_sure and opens < min(closes, 6 * 60)  # "2-5"
        opens += _NOON if opens < earlier or goes_with_end or is_afternoon else 0
    while closes <= opens:
        closes += DAY_MINUTES if closes_is_sure else _NOON
    return opens, closes


def _clock(text: str) -> tuple[int, bool]:
    """Minutes from midnight, and whether the half of the day is beyond doubt."""
    if not (digits := re.search(r"(\d\d??)[:.h]?(\d\d)?(?!\d)", text)):
        return (0 if text == "midnight" else _NOON), True
    hour, minute = int(digits[1]), int(digits[2] or 0) + 30 * ("半" in text)
    half = re.search(r"(a\.?m|上午|早上)|(p\.?m|下午|晚上)", text)
    if hour * 60 + minute > DAY_MINUTES or (half and half[1] and hour > 12):
        raise ValueError
    if half:
        return (hour % 12 + 12 * bool(half[2])) * 60 + minute, True
    return hour * 60 + minute, hour > 12 or digits[1].startswith("0")
