"""Lengths of time, as a business writes them."""

import re
from collections.abc import Callable
from datetime import timedelta
from functools import lru_cache

from deskhand.catalog.cells import CellError
from deskhand.language.text import fold, spaced

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
LONGEST = timedelta(days=3660)

_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "分", "分钟"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "小时", "钟头"), HOUR),
    **dict.fromkeys(("d", "day", "days", "night", "nights", "天", "日", "晚", "夜"), DAY),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks", "周", "星期"), 7 * DAY),
    **dict.fromkeys(("month", "months", "月"), 31 * DAY),
    **dict.fromkeys(("year", "years", "年"), 366 * DAY),
}
_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"^(?:about|approx\.?|approximately|around|up to|c\.|~|大?约)\s*|\s*\(?approx\.?\)?$|\.$|个", ""),
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_SPELLED, 1)),
    (r"^(?:half an hour|half hour|半小时)$", "30 min"),
    (r"^(?:an?|full|whole|all)[ -]", "1 "),
    (r"(\d*) ?(1[⁄/]2|1[⁄/]4|3[⁄/]4)", lambda part: f"{part[1] or 0}.{100 * int(part[2][0]) // int(part[2][2])}"),
    (r"(\d+)(?: and a half|半)", r"\1.5"),
    (r"^(\d+):([0-5]\d)(?::00)?(?: ?h\w*)?$|^(\d+) ?h(?:rs?|ours?)? ?([0-5]\d)$", r"\1\3 h \2\4 min"),
)
_PART = r"(\d{1,6}(?:[.,]\d{1,2})?|\.\d{1,2})[ -]?([^\W\d]*)"
_LONGEST_TEXT = 60


def unit_named(name: str) -> timedelta | None:
    """The unit of a slot or column such as `nights` or "Duration (hrs)"."""
    words = [word for word in re.findall(r"[a-z]+", spaced(name)) if len(word) > 1]
    words += re.findall("分钟|小时|[天晚夜]", name)
    # The last, since "Min nights" counts nights.
    return next((_UNITS[word] for word in reversed(words) if word in _UNITS), None)


@lru_cache(maxsize=4096)
def read_duration(cell: str, unit: timedelta = MINUTE) -> timedelta:
    """`unit` is that of a bare number. A range is as long as its longer end, so that the time is never short."""
    text = fold(cell[: _LONGEST_TEXT + 1]).strip()
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    text = re.split(r"\s*(?:[-~至到]|\bto\b)\s*(?=\d)", text, maxsplit=1)[-1] if re.match(r"\d", text) else text
    parts = re.findall(_PART, text)
    is_whole = re.sub(r"\band\b|[\s,]", "", re.sub(_PART, "", text)) == "" and len(cell) <= _LONGEST_TEXT
    if not (parts and is_whole and all(name in _UNITS or (not name and len(parts) == 1) for _, name in parts)):
        raise CellError(cell, "is not a length of time, such as 45 min, 1.5 hours or 2 nights")
    minutes = sum(float(count.replace(",", ".")) * (_UNITS.get(name, unit) / MINUTE) for count, name in parts)
    if minutes > LONGEST / MINUTE:
        raise CellError(cell, "is longer than ten years")
    return round(minutes) * MINUTE
