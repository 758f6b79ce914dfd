"""A request set against its row's rules: how long it is, what it takes, and when it may be. It reads no bookings."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from deskhand.bookings.clock import has_24_hours, instant, is_skipped
from deskhand.bookings.limits import limits
from deskhand.bookings.orders import Opening, Request, Total, Unavailable
from deskhand.bookings.rows import resource_key
from deskhand.bookings.rules import (
    Rules,
    Schedule,
    is_whole_days,
    length_of,
    length_unit,
    rules_of,
    schedules_of,
    units_of,
)
from deskhand.catalog.cells import Value, clock_minutes, clock_text
from deskhand.catalog.durations import DAY, LONGEST, MINUTE
from deskhand.catalog.hours import DAY_MINUTES, joined
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE
from deskhand.language.text import key
from deskhand.store.occupancy import EVERYTHING
from deskhand.store.records import UNDATED, Record

_ANY_DAY = date(2000, 1, 1)


class When(NamedTuple):
    """One possible start, and in seconds since 1970 its beginning, its end, and the end of its gap."""

    day: date | None
    minute: int
    starts: int
    ends: int
    free_from: int


class Resource(NamedTuple):
    name: str
    key: str
    schedule: Schedule


@dataclass(frozen=True)
class Plan:
    """Where the customer has yet to say the length or the units, they are the least that is allowed."""

    domain: Domain
    row: Row | None
    request: Request
    rules: Rules
    resources: tuple[Resource, ...]
    length: timedelta
    has_length: bool
    units: int
    whole_days: bool
    zone: ZoneInfo
    moved: Record | None

    @property
    def day(self) -> date | None:
        slot = self.domain.date_slot
        asked = self.request.values.get(slot.name) if slot else None
        return date.fromisoformat(str(asked)) if asked else self.rules.day

    @property
    def is_undated(self) -> bool:
        return not self.rules.day and not (self.domain.diary and self.domain.diary.date and self.domain.date_slot)

    @property
    def minute(self) -> int | None:
        slot = self.domain.time_slot
        if slot and slot.name in self.request.values and not self.whole_days:
            return clock_minutes(str(self.request.values[slot.name]))
        return 0 if self.whole_days else self.rules.starts[0] if len(self.rules.starts) == 1 else None

    @property
    def is_settled(self) -> bool:
        """Whether it is known when it starts."""
        return self.is_undated or (self.day is not None and self.minute is not None)

    @property
    def is_sound(self) -> bool:
        """Whether it takes some time and some units, within the years that a diary can hold."""
        has_time = bool(self.length) or not self.domain.length_slot
        return (
            has_time
            and self.length <= LONGEST
            and 0 < self.units < EVERYTHING
            and 1971 < (self.day or _ANY_DAY).year < 9000
        )

    def when(self, day: date | None, minute: int) -> When:
        if day is None:
            return When(None, 0, *UNDATED, UNDATED[1])
        starts, length, gap = instant(self.zone, day, minute), self.length, self.rules.gap
        # Days go by the calendar, and hours by the time that passes.
        ends = (instant(self.zone, day + timedelta(length.days), minute) if length.days else starts) + length.seconds
        if self.whole_days:
            return When(day, 0, starts, ends, instant(self.zone, day + timedelta(length.days + math.ceil(gap / DAY))))
        return When(day, minute, starts, ends, max(ends + gap.days * 86_400 + gap.seconds, starts + 60))

    def minutes(self, day: date) -> list[int]:
        """The starts that might be offered on a day."""
        if self.whole_days or self.rules.starts:
            return list(self.rules.starts or [0])
        step, found = self.rules.step_for(self.length), set[int]()
        for week in {resource.schedule.week for resource in self.resources}:
            for before in (0, 1):
                for opens, closes in week.days[day.weekday() - before]:
                    found.update(range(opens - before * DAY_MINUTES, closes - before * DAY_MINUTES, step))
        return sorted(minute for minute in found if 0 <= minute < DAY_MINUTES)

    def timely(self, day: date, now: datetime, minute: int | None = None) -> list[When]:
        """The starts on a day within the horizon, or only that one, which have not passed and are not too soon."""
        whens = [self.when(day, at) for at in (self.minutes(day) if minute is None else [minute])]
        if minute is None and day > (now + self.rules.notice).date() + DAY and has_24_hours(self.zone, day):
            return whens
        return [when for when in whens if not self.untimely(when, now)]

    def untimely(self, when: When, now: datetime) -> Unavailable | None:
        """Why a start cannot be had, whoever is free."""
        rules, day = self.rules, when.day
        if day is None:
            return None
        if not self.whole_days and is_skipped(self.zone, day, when.minute):
            return Unavailable("skipped", day=day)
        if (rules.day and day != rules.day) or (rules.starts and when.minute not in rules.starts):
            return Unavailable("not_a_start", day=day)
        if self.moved and self.moved.span and self.moved.span.starts == when.starts:
            return None  # A stay that has begun may still be made longer.
        moment = now.timestamp()
        if self._has_passed(day, now) if self.whole_days else when.starts < moment:
            return Unavailable("passed", day=day)
        earliest = moment + rules.notice.total_seconds()
        if when.starts < earliest:
            first = datetime.fromtimestamp(earliest, self.zone)
            if not self.whole_days or day < first.date():
                limit = first.date().isoformat() if self.whole_days else f"{first:%Y-%m-%dT%H:%M}"
                return Unavailable("too_soon", limit=limit, day=day)
        return self.too_far(day, now)

    def too_far(self, day: date, now: datetime) -> Unavailable | None:
        last = (now + (self.rules.horizon or LONGEST)).date()
        return Unavailable("too_far", limit=last.isoformat(), day=day) if day > last else None

    def _has_passed(self, day: date, now: datetime) -> bool:
        """Today can be had until closing time."""
        periods = self.rules.schedule.week.days[day.weekday()]
        return day < now.date() or (bool(periods) and now.timestamp() >= instant(self.zone, day, periods[-1][1]))

    def opening(self, when: When, resource: str, left: int | None, total: Total | None) -> Opening:
        start = end = free_from = None
        if when.day:
            start, end = datetime.fromtimestamp(when.starts, self.zone), datetime.fromtimestamp(when.ends, self.zone)
            free_from = end if when.free_from == when.ends else datetime.fromtimestamp(when.free_from, self.zone)
        return Opening(
            values=self.values_at(when),
            start=start,
            end=end if self.has_length and self.length else None,
            free_from=free_from,
            whole_days=self.whole_days,
            resource=resource,
            total=total,
            units=self.units,
            left=left,
            reference=self.request.reference,
        )

    def values_at(self, when: When) -> dict[str, Value]:
        values = dict(self.request.values)
        if when.day and (slot := self.domain.date_slot):
            values[slot.name] = when.day.isoformat()
        if when.day and not self.whole_days and (slot := self.domain.time_slot):
            values[slot.name] = clock_text(when.minute)
        return values


class Doors:
    """Tells whether a plan's starts fall within a schedule."""

    def __init__(self, plan: Plan, schedule: Schedule) -> None:
        self._plan, self._schedule = plan, schedule
        self._periods: dict[date, tuple[tuple[int, int], ...]] = {}

    def shut(self, when: When) -> Unavailable | None:
        plan, day = self._plan, when.day
        if day is None:
            return None
        for night in range(plan.length.days):
            if not self._schedule.opens_on(day + timedelta(night)) and not self._is_spanned(day, night):
                return Unavailable("closed", day=day + timedelta(night))
        if plan.whole_days:
            is_returned = plan.rules.spans_closed and _counts_nights(plan.domain)
            last = day + plan.length
            return Unavailable("closed", day=last) if is_returned and not self._schedule.opens_on(last) else None
        for opens, closing in self._around(day):
            if opens <= when.starts < closing:
                break
        else:
            return Unavailable("outside_hours" if self._schedule.opens_on(day) else "closed", day=day)
        if plan.length.days:  # What is hired overnight need only come back while the doors are open.
            last = day + timedelta(plan.length.days)
            is_open = any(opens <= when.ends <= closes for opens, closes in self._around(last))
            return (
                None
                if is_open
                else Unavailable("outside_hours" if self._schedule.opens_on(last) else "closed", day=last)
            )
        if when.ends <= closing:
            return None
        return Unavailable("past_closing", limit=f"{datetime.fromtimestamp(closing, plan.zone):%H:%M}", day=day)

    def _is_spanned(self, first: date, night: int) -> bool:
        """A resource that is out while the business is open cannot be had, on any day of the booking."""
        plan = self._plan
        is_last = plan.whole_days and night == plan.length.days - 1 and not _counts_nights(plan.domain)
        is_within = plan.rules.spans_closed and night > 0 and not is_last
        return is_within and not plan.rules.schedule.opens_on(first + timedelta(night))

    def _around(self, day: date) -> tuple[tuple[int, int], ...]:
        if day not in self._periods:
            self._periods[day] = _open_around(self._schedule, self._plan.zone, day)
        return self._periods[day]


def _counts_nights(domain: Domain) -> bool:
    """Whether the last day is the one after the span, as a day of leaving is."""
    slot = domain.length_slot
    return slot is not None and (slot.role == "nights" or slot.type == "date")


@lru_cache(maxsize=4096)
def _open_around(schedule: Schedule, zone: ZoneInfo, day: date) -> tuple[tuple[int, int], ...]:
    return joined(
        (instant(zone, near, opens), instant(zone, near, closes))
        for near in (day - DAY, day, day + DAY)
        if near not in schedule.closed
        for opens, closes in schedule.week.days[near.weekday()]
    )


def beyond_limits(domain: Domain, row: Row | None, values: Mapping[str, Value]) -> Unavailable | None:
    for name, value in values.items():
        if (slot := domain.slots.get(name)) and value != DONTCARE and slot.suits(value):
            low, high = limits(domain, row, slot)
            if low is not None and value < low:  # type: ignore[operator]
                return Unavailable("too_low", name, low)
            if high is not None and value > high:  # type: ignore[operator]
                return Unavailable("too_high", name, high)
    return None


def plan_of(definition: Definition, request: Request, row: Row | None, moved: Record | None = None) -> Plan:
    """Raises `CellError`. Its resources are those that the customer would accept, the one that they have first."""
    domain = definition.domains[request.domain]
    rules, values, whole_days = rules_of(domain, row), {**request.options, **request.values}, is_whole_days(domain)
    length, units = length_of(domain, row, values), units_of(domain, row, values)
    slot = domain.length_slot
    has_length = length is not None or not (slot and slot.required)
    if length is None:
        least = limits(domain, row, slot)[0] if slot and slot.is_numeric else None
        unit = length_unit(domain) or (DAY if whole_days else rules.step or 30 * MINUTE)
        length = max(unit * float(least), MINUTE) if least else unit
    if units is None:
        units = max(int((domain.takes_slot and limits(domain, row, domain.takes_slot)[0]) or 1), 1)
    chooser = domain.resource_slot
    chosen = request.resources or ((str(values[chooser.name]),) if chooser and chooser.name in request.values else ())
    names = rules.resources
    wanted, unwanted = _among(names, chosen) if chosen else names, _among(names, request.excluded)
    own, had = schedules_of(definition), moved.span.resource if moved and moved.span else None
    resources = [
        Resource(name, resource_key(name), rules.schedule.narrowed(own.get(resource_key(name))))
        for name in wanted
        if name not in unwanted
    ]
    resources.sort(key=lambda resource: resource.key != had)
    length = timedelta(math.ceil(length / DAY)) if whole_days else length
    return Plan(
        domain, row, request, rules, tuple(resources), length, has_length, units, whole_days, definition.timezone, moved
    )


def _among(names: tuple[str, ...], said: tuple[str, ...]) -> tuple[str, ...]:
    def matching(one: str) -> list[str]:
        exact = [name for name in names if resource_key(name) == resource_key(one)]
        return exact or [name for name in names if key(name) == key(one)]

    return tuple(dict.fromkeys(name for one in said for name in matching(one)))
