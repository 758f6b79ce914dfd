"""Dates and ranges of dates, as a business writes them. One without its year comes round every year."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from deskhand.catalog.cells import CellError
from deskhand.catalog.hours import read_week
from deskhand.definition.schema import DateOrder
from deskhand.language.text import fold

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_FEASTS = {
    "(?:christmas|xmas) eve": "24 dec",
    "(?:christmas|xmas) day": "25 dec",
    "boxing day": "26 dec",
    "new year'?s eve": "31 dec",
    "new year'?s day": "1 jan",
}
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*"
_YEAR = r"(?:,? (?P<year>\d{4})(?![-/.]\d\d?[-/.]))?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b"
_POINTS = [
    re.compile(rf"(?:{_WEEKDAY} )?(?:{pattern})")
    for pattern in (
        r"(?P<year>\d{4})[-/.年](?P<month>\d\d?)[-/.月](?P<day>\d\d?)[日号]?(?:[ t]00:00(?::00)?)?",
        r"(?P<one>\d\d?)(?P<mark>[-/.])(?P<other>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)(?![\d/])",
        r"(?P<one>\d\d?)/(?P<other>\d\d?)",
        r"(?P<month>\d\d?)月(?:(?P<day>\d\d?)[日号]?)?",
        rf"(?P<day>\d\d?)-(?P<month>{_MONTH})-(?P<year>\d{{4}}|\d\d)\b(?!-[a-z])",
        rf"{_DAY}(?: of)?[ -]?(?P<month>{_MONTH}){_YEAR}",
        rf"(?P<month>{_MONTH})(?: {_DAY})?{_YEAR}",
        rf"{_DAY}{_YEAR}|(?P<han>\d\d?)[日号]",
    )
]
_WEEKDAYS = re.compile(rf"(?:{_WEEKDAY}|weekends?|(?:周|星期).)(?: ?(?:-|to) ?{_WEEKDAY})?")
_TO = re.compile(r" ?(?:[-—~至到/]+|\.\.+|to\b|until\b|till?\b|through\b) ?")
_BETWEEN = re.compile(r"(?:[\s,;|&、]|(?:and|closed|from|every|on|all of|inclusive|none)\b)*")
_LEAP_YEAR = 2000
_LONGEST_TEXT = 20_000

# A year, a month and a day. In a yearly range the year is 0, and a whole month ends on its 31st.
_Day = tuple[int, int, int]


@dataclass(frozen=True)
class Dates:
    ranges: tuple[tuple[_Day, _Day], ...] = ()
    weekdays: frozenset[int] = frozenset()

    def __contains__(self, day: date) -> bool:
        for first, last in self.ranges:
            this = (day.year if first[0] else 0, day.month, day.day)
            if first <= this <= last or (last < first and not last < this < first):
                return True
        return day.weekday() in self.weekdays

    def __or__(self, other: "Dates") -> "Dates":
        return Dates(self.ranges + other.ranges, self.weekdays | other.weekdays)


@dataclass(frozen=True)
class _Point:
    year: int
    month: int
    day: int
    leads_with_month: bool
    ends_range: bool = False


@lru_cache(maxsize=4096)
def read_dates(cell: str, order: DateOrder | None) -> Dates:
    """Such as "2027-12-24, 2027-12-25", "24-26 Dec", "20/12/2027 to 03/01/2028", "Nov-Feb" or "Mondays"."""
    text = re.sub(r"[^\S\n]+", " ", fold(cell[:_LONGEST_TEXT]))
    for name, day in _FEASTS.items():
        text = re.sub(name, day, text)
    points: list[_Point] = []
    weekdays: set[int] = set()
    position = 0
    try:
        while text[position:]:
            to = _TO.match(text, position) if points else None
            position = (to or _BETWEEN.match(text, position)).end()  # type: ignore[union-attr]
            if found := next(filter(None, (pattern.match(text, position) for pattern in _POINTS)), None):
                points.append(replace(_point(cell, found.groupdict(), order), ends_range=bool(to)))
            elif not to and (found := _WEEKDAYS.match(text, position)):
                weekdays |= {day for day, periods in enumerate(read_week(found[0]).days) if periods}
            elif to or text[position:] or len(cell) > _LONGEST_TEXT:
                raise ValueError
            position = found.end() if found else position
        return Dates(tuple(_ranges(_with_months(points))), frozenset(weekdays))
    except CellError:
        raise
    except ValueError as error:
        raise CellError(cell, "is not dates, such as 2027-12-25, 24-26 Dec or 1 Aug 2027 to 14 Aug 2027") from error


def _point(cell: str, parts: dict[str, str | None], order: DateOrder | None) -> _Point:
    day, month, year = (
        parts.get("day") or parts.get("han") or "0",
        parts.get("month") or "0",
        int(parts.get("year") or 0),
    )
    if (one := parts.get("one")) and (other := parts.get("other")):
        if not order and int(one) != int(other) and max(int(one), int(other)) <= 12:
            raise CellError(cell, "could have the day or the month first. Set date_order to dmy or mdy")
        day, month = (other, one) if (order == "mdy" or int(other) > 12) and int(one) <= 12 else (one, other)
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
    leads = "month" in parts and ("day" not in parts or list(parts).index("month") < list(parts).index("day"))
    return _Point(year + 2000 if 0 < year < 100 else year, number, int(day), leads)


def _with_months(points: list[_Point]) -> list[_Point]:
    """A bare day has the month before it in "Dec 24-26", and the one after it in "24-26 Dec"."""
    filled: list[_Point] = []
    for at, point in enumerate(points):
        if not point.month:
            ahead = next((later for later in points[at:] if later.month), None)
            if not (lender := filled[-1] if filled and filled[-1].leads_with_month else ahead):
                raise ValueError
            point = replace(lender, day=point.day, year=point.year or lender.year, ends_range=point.ends_range)
        date(point.year or _LEAP_YEAR, point.month, point.day or 1)
        filled.append(point)
    return filled


def _ranges(points: list[_Point]) -> list[tuple[_Day, _Day]]:
    ranges = []
    while points:
        first = points.pop(0)
        last = points.pop(0) if points and points[0].ends_range else first
        wraps = (last.month, last.day or 31) < (first.month, first.day)
        begins = (first.year or (last.year and last.year - wraps), first.month, first.day or 1)
        ends = (last.year or (first.year and first.year + wraps), last.month, last.day or 31)
        if first.ends_range or (ends < begins and (begins[0] or first.month == last.month)):
            raise ValueError
        ranges.append((begins, ends))
    return ranges
