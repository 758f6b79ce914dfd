"""What a phrase can mean, in any language. Times of day are minutes after midnight, and Monday is weekday 0."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

Kind = Literal["date", "time", "party", "count", "length", "money", "position"]
Unit = Literal["minute", "hour", "day", "night", "week", "month", "year"]

MINUTES: dict[Unit, int] = {"minute": 1, "hour": 60, "day": 1440, "night": 1440, "week": 10_080}


@dataclass(frozen=True)
class Day:
    """No reading: there is no such day. Two: it is ambiguous (3/4), or its weekday contradicts its date."""

    readings: tuple[date, ...]
    past: bool = False
    only: Literal["weekday", "day_of_month"] | None = None  # Nothing but that was said: "Friday", "the 26th".


@dataclass(frozen=True)
class DayRange:
    first: date
    last: date
    last_is_stayed: bool = False  # "Friday and Saturday night", as against a departure: "Friday to Sunday".
    past: bool = False

    @property
    def nights(self) -> int:
        return (self.last - self.first).days + self.last_is_stayed


@dataclass(frozen=True)
class DayList:
    """Days that do not adjoin: "Monday and Wednesday next week"."""

    days: tuple[date, ...]


@dataclass(frozen=True)
class Window:
    """Some day from `first` to `last`, on one of `weekdays` if it has any. It may have begun already."""

    first: date
    last: date
    weekdays: frozenset[int] = frozenset()

    def days(self, today: date) -> list[date]:
        """Those that are still to come."""
        start = max(self.first, today)
        days = (start + timedelta(offset) for offset in range((self.last - start).days + 1))
        return [day for day in days if not self.weekdays or day.weekday() in self.weekdays]


@dataclass(frozen=True)
class Weekdays:
    days: frozenset[int]


@dataclass(frozen=True)
class Soonest:
    pass


@dataclass(frozen=True)
class Clock:
    """No reading: there is no such time. Two, the earlier first: "seven". "Midnight" is 1440, the day's end."""

    readings: tuple[int, ...]


@dataclass(frozen=True)
class ClockRange:
    """Each reading is a start and an end. An end on the next day is above 1440."""

    readings: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class DayPart:
    start: int
    end: int


@dataclass(frozen=True)
class Moment:
    day: Day | Window | Weekdays
    time: Clock | ClockRange | DayPart


@dataclass(frozen=True)
class Shift:
    """A change to the value that is held. Later and more are positive."""

    amount: float
    unit: Unit | None = None


@dataclass(frozen=True)
class Direction:
    """A change of no stated size: 1 for later or more, -1 for earlier or less."""

    sign: int


@dataclass(frozen=True)
class Party:
    total: int
    adults: int | None = None
    children: int | None = None


@dataclass(frozen=True)
class Length:
    amount: float
    unit: Unit

    def to(self, unit: Unit) -> float | None:
        """A day counts as a night. Months and years have no fixed size, and part of a day is no count of days."""
        if unit == self.unit:
            return self.amount
        if (self.unit, unit) == ("year", "month"):
            return self.amount * 12
        if unit not in MINUTES or self.unit not in MINUTES:
            return None
        amount = self.amount * MINUTES[self.unit] / MINUTES[unit]
        return None if MINUTES[unit] >= MINUTES["day"] and amount % 1 else amount


@dataclass(frozen=True)
class Number:
    value: float


@dataclass(frozen=True)
class NumberRange:
    low: float
    high: float
    unit: Unit | None = None


@dataclass(frozen=True)
class Money:
    """Of a range, `amount` is the upper end and `low` the lower."""

    amount: float
    low: float | None = None
    per: Unit | Literal["person"] | None = None


@dataclass(frozen=True)
class Position:
    index: int | None  # From 0. The last is -1, and the middle is None.

    def among(self, count: int) -> int | None:
        """The place from 0 in a list of `count`, if it has such a place."""
        if self.index is None:
            return count // 2 if count % 2 else None
        return self.index % count if -count <= self.index < count else None


Quantity = (
    Day
    | DayRange
    | DayList
    | Window
    | Weekdays
    | Soonest
    | Clock
    | ClockRange
    | DayPart
    | Moment
    | Shift
    | Direction
    | Party
    | Length
    | Number
    | NumberRange
    | Money
    | Position
)


@dataclass(frozen=True)
class Match:
    start: int
    end: int
    kind: Kind
    quantity: Quantity
