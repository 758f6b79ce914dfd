"""The diary laid out by resource: a lane for each, with what takes its time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Literal

from deskhand.bookings.clock import instant
from deskhand.bookings.rows import resource_key, rows_of
from deskhand.bookings.rules import Schedule, is_whole_days, length_of, rules_of, schedules_of
from deskhand.bookings.timeline import Timeline
from deskhand.catalog.cells import CellError
from deskhand.catalog.durations import HOUR, MINUTE
from deskhand.catalog.hours import DAY_MINUTES, Period, joined
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain
from deskhand.server.site import Site
from deskhand.store.agenda import Agenda
from deskhand.store.records import Record


@dataclass(frozen=True)
class Use:
    """Something in a lane. A `held` one is an order of unknown outcome, and a `busy` one is another calendar's."""

    kind: Literal["booking", "held", "block", "busy"]
    start: datetime
    end: datetime
    record: Record | None = None
    reason: str = ""

    @property
    def is_whole_days(self) -> bool:
        if self.record:
            return self.record.whole_days
        return self.start.time() == self.end.time() == datetime.min.time()

    def minutes(self, day: date) -> tuple[int, int] | None:
        """The part of it that falls on a day, by the clock on the wall."""
        first, last = ((at.date() - day).days * DAY_MINUTES + at.hour * 60 + at.minute for at in (self.start, self.end))
        last = max(last, first + 1)
        return (max(first, 0), min(last, DAY_MINUTES)) if first < DAY_MINUTES and last > 0 else None


@dataclass(frozen=True)
class Pattern:
    """When a row takes a resource. A class has fixed `sessions`, and a one-off event has its `day`."""

    schedule: Schedule
    day: date | None
    sessions: tuple[Period, ...]
    capacity: int

    def hours(self, day: date) -> Iterator[Period]:
        for before in (0, 1):
            if self.day in (None, day) and self.schedule.opens_on(day - timedelta(before)):
                for period in self.sessions or self.schedule.week.days[day.weekday() - before]:
                    opens, closes = (minute - before * DAY_MINUTES for minute in period)
                    if closes > 0:
                        yield max(opens, 0), min(closes, DAY_MINUTES)


@dataclass
class Lane:
    """`rows` are those that take this resource. It has none if only an old booking still names it."""

    definition: Definition
    name: str
    rows: list[tuple[Domain, Row | None]] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)

    @property
    def is_whole_days(self) -> bool:
        if not self.rows:
            return all(use.is_whole_days for use in self.uses)
        return all(is_whole_days(domain) for domain, _ in self.rows)

    @cached_property
    def capacity(self) -> int:
        return max((pattern.capacity for pattern in self.patterns), default=0)

    @cached_property
    def patterns(self) -> set[Pattern]:
        """One for all the rows that are alike. A row that cannot be read cannot be booked."""
        own, found = schedules_of(self.definition).get(resource_key(self.name)), set()
        for domain, row in self.rows:
            with suppress(CellError):
                rules = rules_of(domain, row)
                length = (length_of(domain, row, {}) or HOUR) // MINUTE if rules.starts else 0
                sessions = tuple((start, min(start + length, DAY_MINUTES)) for start in rules.starts)
                found.add(Pattern(rules.schedule.narrowed(own), rules.day, sessions, rules.capacity))
        return found

    def hours(self, day: date) -> Sequence[Period]:
        """When anything can be booked in it, in minutes from midnight."""
        return joined(period for pattern in self.patterns for period in pattern.hours(day))

    def on(self, day: date) -> list[Use]:
        return [use for use in self.uses if use.minutes(day)]

    def left(self, day: date) -> int:
        """The units that are free for the whole of a day."""
        taken = [(*m, u.record.units if u.record else self.capacity) for u in self.uses if (m := u.minutes(day))]
        return max(self.capacity - Timeline(taken).peak(0, DAY_MINUTES), 0)


def every_lane(definition: Definition) -> dict[str, Lane]:
    """By the resource's key, in the tables' order. What is booked with no date has no lane."""
    lanes: dict[str, Lane] = {}
    for domain in definition.domains.values():
        if domain.diary and domain.diary.date:
            rows = rows_of(domain)
            for row in list[Row | None](rows.all) or [None]:
                for name in rows.resources(row):
                    lanes.setdefault(resource_key(name), Lane(definition, name)).rows.append((domain, row))
    return lanes


class Window:
    """What takes time on some days in a row."""

    def __init__(self, site: Site, days: Sequence[date]) -> None:
        self._site, self._zone = site, site.definition.timezone
        self._span = instant(self._zone, days[0]), instant(self._zone, days[-1] + timedelta(1))
        self._uses: dict[str | None, list[Use]] = defaultdict(list)
        self.lanes = every_lane(site.definition)
        for resource, use in self._read(Agenda(site.store)):
            self._uses[resource].append(use)
            if resource and use.record and any(map(use.minutes, days)):
                self.lanes.setdefault(resource, Lane(site.definition, use.record.booking.resource or ""))

    def filled(self, resource: str) -> Lane:
        lane, events = self.lanes[resource], self._site.diary.calendars.events
        busy = {event for one in lane.patterns for source in one.schedule.busy for event in events(source, *self._span)}
        uses = [Use("busy", self._site.moment(starts), self._site.moment(ends)) for starts, ends in busy]
        uses += [*self._uses[resource], *self._uses[None]]
        lane.uses = sorted(uses, key=lambda use: (use.start, use.end))
        return lane

    def _read(self, agenda: Agenda) -> Iterator[tuple[str | None, Use]]:
        held = [hold.record for hold in agenda.holds() if hold.is_unknown]
        kinds: dict[Literal["booking", "held"], list[Record]] = {"booking": agenda.between(*self._span), "held": held}
        for kind, records in kinds.items():
            for record in records:
                if record.span and (start := record.booking.start):
                    ends = (at.astimezone(self._zone) for at in (start, record.booking.end or start))
                    yield record.span.resource, Use(kind, next(ends), next(ends), record)
        for block in agenda.blocks(*self._span):
            yield (
                block.resource,
                Use("block", self._site.moment(block.starts), self._site.moment(block.ends), None, block.reason),
            )
