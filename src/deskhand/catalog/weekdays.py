"""Days of the week, as a table lists them: "Tue-Sat", "Mon, Wed & Fri", "Daily", "周一至周五"."""

import re

from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import fold

_GROUPS = {
    r"daily|every ?day|all week|any ?day|7 days a week|每天|每日": "mon-sun",
    r"week ?days?|工作日": "mon-fri",
    r"week ?ends?|周末": "sat-sun",
}
_HAN_DAY = re.compile(r"(?:周|星期|礼拜)?([一二三四五六日天])")
_THROUGH = re.compile(r"\s*(?:[-—~至到]|\b(?:to|through|thru|till|until)\b)\s*")
_BETWEEN = re.compile(r"(?:[\s,;/&+、.()]|\b(?:and|or|only|every|on)\b|[和每])+")
_EXCEPT = re.compile(r"\b(?:except|but not|not|but|closed)\b")


def read_weekdays(text: str) -> tuple[str, ...]:
    """The days in the week's order, or none if `text` says anything else."""
    wanted, *unwanted = map(_days, _EXCEPT.split(fold(text), maxsplit=1))
    if not all((wanted, *unwanted)):
        return ()
    return tuple(WEEKDAYS[day] for day in sorted(wanted.difference(*unwanted)))


def _days(text: str) -> set[int]:
    for pattern, days in _GROUPS.items():
        text = re.sub(pattern, f" {days} ", text)
    if re.search("周|星期|礼拜", text):
        text = _HAN_DAY.sub(lambda day: f" {WEEKDAYS[min('一二三四五六日天'.index(day[1]), 6)]} ", text)
    found: set[int] = set()
    for part in filter(None, _BETWEEN.split(_THROUGH.sub("-", text))):
        ends = [day for day in map(_day, part.split("-")) if day is not None]
        if len(ends) != part.count("-") + 1:
            return set()
        # Three days joined by hyphens are a list, and two are a range.
        found.update(ends if len(ends) != 2 else ((ends[0] + n) % 7 for n in range((ends[1] - ends[0]) % 7 + 1)))
    return found


def _day(word: str) -> int | None:
    short = word.removesuffix("s") if len(word) > 3 else word
    return next((number for number, day in enumerate(WEEKDAYS) if len(short) > 1 and day.startswith(short)), None)
