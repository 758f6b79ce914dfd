"""Dates, times and numbers found in a message, and the rules that hold in every language."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


@dataclass(frozen=True)
class Day:
    """`readings` is empty for a date that does not exist (31 June), and has two for an ambiguous one (3/4)."""

    readings: tuple[date, ...]
    day_of_month: int | None = None  # Set when no month was said: "the 26th".


@dataclass(frozen=True)
class Clock:
    """Minutes after midnight. `readings` is empty for a time that does not exist, and has two for "seven"."""

    readings: tuple[int, ...]


@dataclass(frozen=True)
class Number:
    value: float
    weak: bool = False  # Mostly not a count: "that one".
    people: bool = False  # A count of people by its wording: "my wife and I".


@dataclass(frozen=True)
class Ordinal:
    position: int  # From 0; -1 is the last.


Quantity = Day | Clock | Number | Ordinal
Rule = tuple[str, Callable[[re.Match[str], date], Quantity | None]]


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    quantity: Quantity


def scan(text: str, today: date, rules: Sequence[Rule], taken: Iterable[tuple[int, int]] = ()) -> list[Found]:
    """Applies `rules` in order to folded `text`. A later rule never reads what an earlier one, or `taken`, covers."""
    found = []
    for start, end in taken:
        text = _blanked(text, start, end)
    for pattern, read in rules:
        for match in re.finditer(pattern, text):
            if (quantity := read(match, today)) is not None:
                found.append(Found(match.start(), match.end(), quantity))
                text = _blanked(text, *match.span())
    return sorted(found, key=lambda item: item.start)


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + "\0" * (end - start) + text[end:]


def after(today: date, days: float) -> Day:
    return Day((today + timedelta(days=days),)) if abs(days) < 10_000 else Day(())


def on_weekday(today: date, weekday: int, weeks: int | None = None) -> Day:
    """That weekday `weeks` calendar weeks from this one, or its next occurrence, today included."""
    ahead = weekday - today.weekday()
    return after(today, ahead % 7 if weeks is None else ahead + 7 * weeks)


def on_date(today: date, year: int | None, month: int, day: int) -> Day:
    """Without a year, the next such date."""
    for candidate in range(today.year, today.year + 5) if year is None else [year + 2000 if year < 100 else year]:
        try:
            value = date(candidate, month, day)
        except ValueError:
            continue
        if year is not None or value >= today:
            return Day((value,))
    return Day(())


def in_month(today: date, months: int, day: int) -> Day:
    year, month = divmod(today.year * 12 + today.month - 1 + months, 12)
    return on_date(today, year, month + 1, day)


def on_day_of_month(today: date, day: int) -> Day:
    coming = [value for months in range(3) for value in in_month(today, months, day).readings if value >= today]
    return Day(tuple(coming[:1]), day)


def clock(hour: float, minutes: float = 0, half: str | None = None) -> Clock:
    """`half` is "am", "pm", "24" for a time plainly on the 24-hour clock, or None. `minutes` may be negative."""
    if not (0 <= hour <= 29 and -60 < minutes < 60):
        return Clock(())
    if hour > 12 or hour == 0 or half == "24":
        hours = [hour]
    else:
        hours = [hour % 12 + offset for name, offset in (("am", 0), ("pm", 12)) if half in (name, None)]
    totals = [int(hour * 60 + minutes) for hour in hours]
    return Clock(tuple(sorted(total % 1440 if total < 0 else total for total in totals)))


def written_clock(hour: str, minutes: str | None, half: str | None = None) -> Clock:
    return clock(int(hour), int(minutes or 0), half or ("24" if hour.startswith("0") else None))


def _slashed(match: re.Match[str], today: date) -> Day:
    """Day first, then month first."""
    first, second, year = int(match[1]), int(match[3]), int(match[4]) if match[4] else None
    readings = on_date(today, year, second, first).readings + on_date(today, year, first, second).readings
    return Day(tuple(dict.fromkeys(readings)))


def _digits(match: re.Match[str], _: date) -> Number:
    return Number(float(re.sub(r",(?=\d{3})", "", match[0]).replace(",", ".")))


DIGIT_DATES: list[Rule] = [
    (r"(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)", lambda m, today: on_date(today, *map(int, m.groups()))),
    (r"(?<![\d.])(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)", _slashed),
    (r"(?<![\d/])(\d\d?)(/)(\d\d?)()(?![\d/])", _slashed),
]
DIGIT_TIMES: list[Rule] = [(r"(?<![\d:])(\d\d?)[:h](\d\d)(?::\d\d)?(?!\d)", lambda m, _: written_clock(m[1], m[2]))]
DIGIT_NUMBERS: list[Rule] = [
    (r"(?<![a-z\d])(?:(?<![^\s(])-)?(?:\d{1,3}(?:,\d{3}){1,3}(?:\.\d+)?|\d{1,12}(?:\.\d+|,\d\d?)?)(?!\d)", _digits)
]
RULES = DIGIT_DATES + DIGIT_TIMES + DIGIT_NUMBERS
