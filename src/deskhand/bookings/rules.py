"""What a domain's `diary` comes to for one row. A cell that cannot be read raises `CellError`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache
from weakref import WeakKeyDictionary

from deskhand.bookings.booking import Booking
from deskhand.bookings.dates import Dates, read_dates
from deskhand.bookings.rows import Rows, resource_key, rows_of
from deskhand.catalog.cells import CellError, Conventions, Value, clock_minutes, is_blank, read_cell, read_cells
from deskhand.catalog.durations import DAY, HOUR, MINUTE, read_duration, unit_named
from deskhand.catalog.hours import ALWAYS, DAY_MINUTES, Week, overlap, read_week, union
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.schema import DiarySpec, ResourceSpec, Setting

_DEFAULTS = DiarySpec()
_NO_TIME = timedelta()
_STEP = timedelta(minutes=30)
_UNLIMITED = 10**9
_COUNTS = {"none": 0, "sold out": 0, "out of stock": 0, "unlimited": _UNLIMITED, "no limit": _UNLIMITED}


@dataclass(frozen=True)
class Schedule:
    """When something is open, and the calendars whose events block it."""

    week: Week = ALWAYS
    closed: Dates = Dates()  # noqa: RUF009
    busy: tuple[str, ...] = ()

    def narrowed(self, other: "Schedule | None") -> "Schedule":
        if not other:
            return self
        return Schedule(overlap(self.week, other.week), self.closed | other.closed, self.busy + other.busy)

    def opens_on(self, day: date) -> bool:
        return bool(self.week.days[day.weekday()]) and day not in self.closed


@dataclass(frozen=True)
class Rules:
    resources: tuple[str, ...]
    capacity: int
    schedule: Schedule
    spans_closed: bool  # Only the first and the last day of a booking need be open.
    day: date | None  # of a row that has its own
    starts: tuple[int, ...]  # The row's own times, in minutes from midnight.
    step: timedelta | None
    gap: timedelta
    notice: timedelta
    horizon: timedelta | None
    cancel_notice: timedelta | None

    def step_for(self, length: timedelta) -> int:
        return max((self.step or min(length, _STEP)) // MINUTE, 1)


def rules_of(domain: Domain, row: Row | None) -> Rules:
    diary = domain.diary or _DEFAULTS

    def duration(setting: Setting | None, unit: timedelta = MINUTE) -> timedelta | None:
        return _duration(setting, text, unit) if setting and (text := _text(setting, row)) else None

    day, starts = _text(diary.date, row), _text(diary.starts, row)
    if diary.starts and diary.starts.column and row and (day or domain.date_slot) and not (starts or domain.time_slot):
        raise CellError("", f"is not a time. '{diary.starts.column}' must say when the row starts")
    return Rules(
        resources=rows_of(domain).resources(row),
        capacity=_count(_text(diary.capacity, row) or "1"),
        schedule=schedule_of(domain, row),
        spans_closed=_is_yes(_text(diary.spans_closed, row)),
        day=date.fromisoformat(str(_typed(day, "date", domain.conventions))) if day else None,
        starts=_starts(starts, domain.time_slot is not None),
        step=duration(diary.step),
        gap=duration(diary.gap, DAY if is_whole_days(domain) else MINUTE) or _NO_TIME,
        notice=duration(diary.notice) or _NO_TIME,
        horizon=duration(diary.horizon, DAY),
        cancel_notice=duration(diary.cancel_notice),
    )


def schedule_of(domain: Domain, row: Row | None) -> Schedule:
    diary = domain.diary or _DEFAULTS
    calendars = diary.busy.value or tuple(_text(diary.busy, row).split()) if diary.busy else ()
    days, hours, closed = (_text(setting, row) for setting in (diary.days, diary.hours, diary.closed))
    return _schedule(days, hours, closed, calendars, domain.conventions)


def resources_of(domain: Domain, row: Row | None) -> tuple[str, ...]:
    return rows_of(domain).resources(row) if domain.diary else ()


def is_whole_days(domain: Domain) -> bool:
    return bool(domain.diary and domain.diary.date and not domain.diary.starts)


def length_unit(domain: Domain) -> timedelta | None:
    """What one of the length slot's numbers stands for."""
    slot = domain.length_slot
    return _length_unit(domain, slot.name) if slot and slot.is_numeric else None


def length_of(domain: Domain, row: Row | None, values: Mapping[str, Value]) -> timedelta | None:
    """None with no diary, and while the customer has yet to say. It is zero for a fixed start with no length."""
    if not (diary := domain.diary):
        return None
    if slot := domain.length_slot:
        if (value := values.get(slot.name)) is None:
            return None
        if slot.type in ("date", "time"):
            first = domain.date_slot if slot.type == "date" else domain.time_slot
            return length_between(str(values[first.name]), str(value)) if first and first.name in values else None
        if isinstance(value, str):
            return read_duration(value, _length_unit(domain, slot.name))
        return timedelta(minutes=max(min(round(value * ((length_unit(domain) or MINUTE) / MINUTE)), 10**8), 0))
    if diary.length and (row or not diary.length.column):
        text = _text(diary.length, row)
        if not text and is_whole_days(domain):
            return DAY
        if not (length := read_duration(text, _length_unit(domain, diary.length.column))):
            raise CellError(text, "is no time at all")
        return length
    if not diary.starts:
        return DAY
    return (rules_of(domain, row).step or HOUR) if diary.starts.slot else _NO_TIME


def units_of(domain: Domain, row: Row | None, values: Mapping[str, Value]) -> int | None:
    """None while the customer has yet to say."""
    if slot := domain.takes_slot:
        return int(values[slot.name]) if isinstance(values.get(slot.name), int | float) else None
    return _count(_text(domain.diary.takes if domain.diary else None, row) or "1")


def cancel_notice_has_passed(definition: Definition, booking: Booking, now: datetime) -> bool:
    """It has, too, for a booking that is over."""
    domain = definition.domains.get(booking.domain)
    if not (booking.start and domain and domain.diary):
        return False
    try:
        row = dict(booking.row or {})
        notice = rules_of(domain, rows_of(domain).current(row) or row or None).cancel_notice
    except CellError:
        return True
    is_over = (booking.end or booking.start).timestamp() <= now.timestamp()
    return is_over or (notice is not None and now.timestamp() + notice.total_seconds() > booking.start.timestamp())


def resource_schedule(spec: ResourceSpec, conventions: Conventions) -> Schedule:
    return _schedule(", ".join(spec.days), "; ".join(spec.hours), ", ".join(spec.closed), spec.busy, conventions)


_SCHEDULES: WeakKeyDictionary[Definition, dict[str, Schedule]] = WeakKeyDictionary()
_UNIONS: WeakKeyDictionary[Rows, dict[str | None, Week]] = WeakKeyDictionary()


def schedules_of(definition: Definition) -> Mapping[str, Schedule]:
    """Those under `resources`, by each one's key."""
    if (known := _SCHEDULES.get(definition)) is None:
        conventions = Conventions(definition.date_order)
        known = {resource_key(n): resource_schedule(spec, conventions) for n, spec in definition.resources.items()}
        _SCHEDULES[definition] = known
    return known


def opening_hours(
    definition: Definition, domain: Domain, row: Row | None = None, resource: str | None = None
) -> Week | None:
    """With no row or no resource, the hours in which any is open. None where nothing is written."""
    if not domain.diary:
        return None
    rows, wanted = rows_of(domain), resource and resource_key(resource)
    unions = _UNIONS.setdefault(rows, {})
    if row or wanted not in unions:
        weeks = []
        for one in [row] if row or not rows.all else rows.all:
            try:
                rules = rules_of(domain, one)
            except CellError:
                continue
            keys = [key for key in map(resource_key, rules.resources) if wanted in (None, key)]
            weeks += [rules.schedule.narrowed(schedules_of(definition).get(key)).week for key in keys]
        week = union(weeks or [ALWAYS])
        if not row:
            unions[wanted] = week
    else:
        week = unions[wanted]
    return None if week == ALWAYS else week


def is_closed(domain: Domain, day: date) -> bool:
    """Whether a date is among those on which the whole domain is closed."""
    return day in rules_of(domain, None).schedule.closed


def is_shut(domain: Domain, day: date) -> bool:
    """Whether the whole domain is closed on a day, for its date or its weekday."""
    return not schedule_of(domain, None).opens_on(day)


def _text(setting: Setting | None, row: Row | None) -> str:
    """Only an empty cell, or a dash, leaves a key at its default. "TBC" in a column of days is not "always"."""
    if not setting:
        return ""
    text = ((row or {}).get(setting.column) or "") if setting.column else ", ".join(setting.value)
    return text if text.strip("-–— ") and text.lower() != "n/a" else ""


def _length_unit(domain: Domain, name: str | None) -> timedelta:
    """A stay of "3" is not three minutes, even under the heading "Min stay"."""
    unit = _unit(name) or MINUTE
    return DAY if unit == MINUTE and is_whole_days(domain) else unit


def _duration(setting: Setting, text: str, unit: timedelta) -> timedelta:
    return _NO_TIME if text.lower() == "none" else read_duration(text, _unit(setting.column) or unit)


@lru_cache(maxsize=1024)
def _unit(column: str | None) -> timedelta | None:
    return unit_named(column) if column else None


@lru_cache(maxsize=4096)
def _schedule(days: str, hours: str, closed: str, busy: tuple[str, ...], conventions: Conventions) -> Schedule:
    week = overlap(*(read_week(text) if text else ALWAYS for text in (days, hours)))
    return Schedule(week, read_dates(closed, conventions.date_order), busy)


@lru_cache(maxsize=4096)
def _count(cell: str) -> int:
    """Of a range, such as a class of "8-12", the most."""
    if cell.lower() in _COUNTS:
        return _COUNTS[cell.lower()]
    text = re.sub(r"(?<=\d),(?=\d{3}\b)|\.0+$", "", cell)
    if not (found := re.fullmatch(r"(?:[^\d.-]*|\d+ ?(?:-|–|to) ?)(\d{1,9})[^\d]*", text)):
        raise CellError(cell, "is not a whole number")
    return int(found[1])


@lru_cache(maxsize=64)
def _is_yes(cell: str) -> bool:
    return bool(cell and read_cell(cell, "boolean"))


@lru_cache(maxsize=4096)
def _starts(cell: str, is_asked: bool) -> tuple[int, ...]:
    parts = filter(None, re.split(r"\s*(?:[,;|/、&]|\band\b|\bor\b)\s*", cell))
    starts = tuple(sorted({clock_minutes(str(_typed(part, "time", Conventions()))) for part in parts}))
    if len(starts) > 1 and not is_asked:
        raise CellError(cell, "has several times, so the customer must choose. Add to book: time: {type: time}")
    return starts


@lru_cache(maxsize=4096)
def _typed(cell: str, kind: str, conventions: Conventions) -> Value:
    value = None if is_blank(cell) else read_cells([cell], "date" if kind == "date" else "time", conventions).get(cell)
    if value is None:
        raise CellError(cell, f"is not a {kind}")
    return value


def length_between(first: str, last: str) -> timedelta:
    """From one date to another, or from one time to the next time that the clock shows the other."""
    if ":" in last:
        return (clock_minutes(last) - clock_minutes(first)) % DAY_MINUTES * MINUTE
    return max(date.fromisoformat(last) - date.fromisoformat(first), _NO_TIME)
