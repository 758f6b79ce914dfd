"""What is free. It changes nothing, and its answers are as good as the occupancy that it is given."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice

from deskhand.bookings.clock import instant
from deskhand.bookings.orders import Opening, Request, Total, Unavailable
from deskhand.bookings.plans import Doors, Plan, Resource, When, beyond_limits, plan_of
from deskhand.bookings.prices import total
from deskhand.bookings.rows import resource_key, rows_of
from deskhand.bookings.rules import Schedule
from deskhand.bookings.timeline import Occupancy, Timeline
from deskhand.catalog.cells import CellError
from deskhand.catalog.durations import DAY, LONGEST
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition
from deskhand.store.occupancy import EVERYTHING
from deskhand.store.records import UNDATED, Record

# From a calendar's address and a window, to its events there.
Busy = Callable[[str, int, int], Iterable[tuple[int, int]]]

_LOOK_AHEAD = 366  # days, for the nearest free start
_DAYS_AT_ONCE = 7
_RESOURCES_AT_ONCE = 16
_MOST_TRIES = 500  # at sharing resources among the items of one visit


class Availability:
    """`record_of` finds a booking in force, by its reference, that the asker may change."""

    def __init__(
        self,
        definition: Definition,
        now: datetime,
        occupancy: Occupancy,
        busy: Busy,
        record_of: Callable[[str], Record | None],
    ) -> None:
        self.definition, self.now = definition, now
        self._occupancy, self._busy, self._record_of = occupancy, busy, record_of

    def check(self, request: Request, beside: Sequence[Opening] = ()) -> Opening | Unavailable:
        """As far as the request goes: with no day only its limits, and with no time whether that day has any.

        `beside` are the other items of the same visit, whose time counts as taken.
        """
        return next(self._ways(request, beside))

    def check_all(self, requests: Sequence[Request], beside: Sequence[Opening] = ()) -> list[Opening] | Unavailable:
        """An item that anyone can do gives way to one that needs a certain resource."""
        obstacles: list[Unavailable] = []
        # One item may move into the time that another leaves.
        beside = [*beside, *(Opening(values={}, reference=one.reference) for one in requests if one.reference)]

        def rest(placed: list[Opening]) -> list[Opening] | None:
            if len(placed) == len(requests):
                return placed
            for way in self._ways(requests[len(placed)], [*beside, *placed]):
                if isinstance(way, Unavailable):
                    obstacles.append(replace(way, item=len(placed)))
                elif len(obstacles) < _MOST_TRIES and (found := rest([*placed, way])):
                    return found
            return None

        found = rest([])
        return max(obstacles, key=lambda obstacle: obstacle.item) if found is None else found

    def openings(
        self, request: Request, first: date, last: date, beside: Sequence[Opening] = (), limit: int | None = None
    ) -> list[Opening]:
        """Each free start from one day to another, once and in order. The request's own day and time are ignored."""
        plan = self._plan(request)
        return list(islice(self._between(plan, first, last, beside), limit)) if isinstance(plan, Plan) else []

    def nearest(self, request: Request, count: int = 3, beside: Sequence[Opening] = ()) -> list[Opening]:
        """In order of time. They are on the same day if it has any, and otherwise one to a day."""
        if not isinstance(plan := self._plan(request), Plan):
            return []
        today = self.now.date()
        day, minute = (
            max(min(plan.day or today, (self.now + (plan.rules.horizon or LONGEST)).date()), today),
            plan.minute,
        )
        day = plan.rules.day or day

        def distance(opening: Opening) -> tuple[int, int, float]:
            assert opening.start
            off = abs(opening.start.hour * 60 + opening.start.minute - (minute or 0))
            return abs((opening.start.date() - day).days), off, -opening.start.timestamp()

        found = [] if plan.whole_days else list(self._between(plan, day, day, beside))
        if not found:
            best: dict[date, Opening] = {}
            first = day - timedelta(_DAYS_AT_ONCE)
            for opening in self._between(plan, first, day + timedelta(_LOOK_AHEAD), beside):
                assert opening.start
                on = opening.start.date()
                if on not in best and sum(other >= day for other in best) >= count:
                    break
                best[on] = min(best.get(on, opening), opening, key=distance)
            found = list(best.values())
        return sorted(sorted(found, key=distance)[:count], key=lambda opening: -distance(opening)[2])

    def free_rows(
        self, request: Request, rows: Iterable[Row], first: date | None = None, last: date | None = None
    ) -> list[tuple[Row, Opening]]:
        """The rows that can meet the request, or with `first` those that are free on some day up to `last`."""
        requests = [replace(request, row=row) for row in rows]
        plans = [self._plan(one) for one in requests]
        live = [plan for plan in plans if isinstance(plan, Plan)]
        if live and (day := first or live[0].day) and not live[0].too_far(day, self.now) and day >= self.now.date():
            until = min(last or day, day + timedelta(_DAYS_AT_ONCE - 1))
            window = _window(max(live, key=lambda plan: plan.length + plan.rules.gap), day, until)
            self._occupancy.load({resource.key for plan in live for resource in plan.resources}, *window)
        found = []
        for one, plan in zip(requests, plans, strict=True):
            way: Plan | Opening | Unavailable | None = plan
            if isinstance(plan, Plan) and first and not plan.is_undated:
                way = next(self._between(plan, first, last or first, (), plan.minute), None)
            elif isinstance(plan, Plan):
                way = next(self._ways_of(plan, ()))
            if one.row and isinstance(way, Opening):
                found.append((one.row, way))
        return found

    def left(self, request: Request) -> int | None:
        """The most units that one booking could take. None with no diary, or while the day is open."""
        domain = self.definition.domains[request.domain]
        takes = domain.takes_slot and domain.takes_slot.name
        values, options = ({k: v for k, v in some.items() if k != takes} for some in (request.values, request.options))
        plan = self._plan(replace(request, values=values, options=options))
        if not isinstance(plan, Plan):
            return 0 if isinstance(plan, Unavailable) else None
        if not (plan.day or plan.is_undated):
            return None
        ways = (self._ways_of(replace(plan, units=1, resources=(one,)), ()) for one in plan.resources)
        return max((way.left or 0 for some in ways for way in some), default=0)

    def _plan(self, request: Request) -> Plan | Opening | Unavailable:
        """An opening where there is no diary to ask."""
        domain = self.definition.domains.get(request.domain)
        moved = self._record_of(request.reference) if request.reference else None
        row = rows_of(domain).current(request.row) if domain and domain.diary and request.row else request.row
        if not domain or (request.reference and not moved) or (request.row and not row):
            return Unavailable("gone")
        values = {**request.options, **request.values}
        try:
            if obstacle := beyond_limits(domain, row, values):
                return obstacle
            if not domain.diary or (domain.table and not row):
                return Opening(values=request.values, total=total(domain, row, values), reference=request.reference)
            plan = plan_of(self.definition, request, row, moved)
        except CellError:
            return Unavailable("unreadable")
        length, takes = domain.length_slot, domain.takes_slot
        if not plan.resources:
            return Unavailable("not_offered", resource=next(iter(request.resources), None))
        if length and not plan.length:
            return Unavailable("too_low", length.name, 1 if length.is_numeric else None)
        if plan.length > LONGEST:
            return Unavailable("too_high", length.name if length else None)
        if takes and plan.units < 1:
            return Unavailable("too_low", takes.name, 1)
        if takes and plan.units > plan.rules.capacity > 0:
            return Unavailable("too_high", takes.name, plan.rules.capacity)
        return plan

    def _ways(self, request: Request, beside: Sequence[Opening]) -> Iterator[Opening | Unavailable]:
        plan = self._plan(request)
        return self._ways_of(plan, beside) if isinstance(plan, Plan) else iter([plan])

    def _ways_of(self, plan: Plan, beside: Sequence[Opening]) -> Iterator[Opening | Unavailable]:
        """An opening for each free resource, or else one reason."""
        day, minute, request = plan.day, plan.minute, plan.request
        if day and (far := plan.too_far(day, self.now)):
            yield far
        elif day and day < self.now.date() - LONGEST:
            yield Unavailable("passed", day=day)
        elif plan.is_settled:
            yield from self._ways_at(plan, plan.when(day, minute or 0), beside)
        elif day and not (found := list(self._between(plan, day, day, beside))):
            yield self._why_not(plan, day, beside)
        else:
            left = max(opening.left or 0 for opening in found) if day else None
            price = total(plan.domain, plan.row, {**request.options, **request.values})
            yield Opening(values=request.values, whole_days=plan.whole_days, total=price, units=plan.units, left=left)

    def _ways_at(self, plan: Plan, when: When, beside: Sequence[Opening]) -> Iterator[Opening | Unavailable]:
        shut, untimely = Doors(plan, plan.rules.schedule).shut(when), plan.untimely(when, self.now)
        if obstacle := (shut or untimely if untimely and untimely.reason == "too_soon" else untimely or shut):
            yield obstacle
            return
        most, is_free = None, False
        for resource in self._loaded(plan, when.starts, when.free_from):
            if resource.schedule is not plan.rules.schedule and (off := Doors(plan, resource.schedule).shut(when)):
                shut = off
                continue
            timeline = self._timeline(plan, resource, when.starts, when.free_from, beside)
            left = max(plan.rules.capacity - timeline.peak(when.starts, when.free_from), 0)
            most = max(most or 0, left)
            if left >= plan.units:
                is_free = True
                yield plan.opening(when, resource.name, left, _total(plan, when))
        if is_free:
            return
        is_chosen = len(plan.resources) == 1 and plan.domain.diary and plan.domain.diary.resource
        name = plan.resources[0].name if is_chosen else None
        if most is None and shut:
            yield Unavailable("not_working", day=when.day, resource=name) if name else shut
        else:
            yield Unavailable("too_few" if most else "taken", left=most, day=when.day, resource=name)

    def _why_not(self, plan: Plan, day: date, beside: Sequence[Opening]) -> Unavailable:
        """For a day with no free start: the obstacle of the start that came closest."""
        if day < self.now.date():
            return Unavailable("passed", day=day)
        if not plan.rules.schedule.opens_on(day):
            return Unavailable("closed", day=day)
        everyone = replace(plan, resources=(*plan.resources, Resource("", "", plan.rules.schedule)))
        self._occupancy.load((resource.key for resource in plan.resources), *_window(plan, day, day))
        ways = (next(self._ways_at(plan, plan.when(day, minute), beside)) for minute in everyone.minutes(day))
        order = ("past_closing", "passed", "too_soon", "closed", "not_working", "taken", "too_few")
        return max(
            (way for way in ways if isinstance(way, Unavailable)),
            key=lambda way: (order.index(way.reason) if way.reason in order else -1, way.left or 0),
            default=Unavailable("closed", day=day),
        )

    def _between(
        self, plan: Plan, first: date, last: date, beside: Sequence[Opening], minute: int | None = None
    ) -> Iterator[Opening]:
        first, last = max(first, self.now.date()), min(last, (self.now + (plan.rules.horizon or LONGEST)).date())
        if plan.rules.day:
            first, last = max(first, plan.rules.day), min(last, plan.rules.day)
        for skipped in range(0, 0 if plan.is_undated else (last - first).days + 1, _DAYS_AT_ONCE):
            days = [day for n in range(_DAYS_AT_ONCE) if (day := first + timedelta(skipped + n)) <= last]
            timely = [when for day in days for when in plan.timely(day, self.now, minute)]
            totals: dict[date | None, Total | None] = {}
            for when, (resource, left) in sorted(self._first_free(plan, timely, beside).items()):
                if when.day not in totals:
                    totals[when.day] = _total(plan, when)
                yield plan.opening(when, resource, left, totals[when.day])

    def _first_free(self, plan: Plan, whens: list[When], beside: Sequence[Opening]) -> dict[When, tuple[str, int]]:
        """It stops once every start has a resource, so that a large team costs little more than a small one."""
        open_to: dict[Schedule, list[When]] = {}

        def within(schedule: Schedule, among: list[When]) -> list[When]:
            if schedule not in open_to:
                doors = Doors(plan, schedule)
                open_to[schedule] = [when for when in among if not doors.shut(when)]
            return open_to[schedule]

        found: dict[When, tuple[str, int]] = {}
        if not (waiting := within(plan.rules.schedule, whens)):
            return found
        window = waiting[0].starts, max(when.free_from for when in waiting)
        for resource in self._loaded(plan, *window):
            peak = self._timeline(plan, resource, *window, beside).peak
            for when in waiting if resource.schedule is plan.rules.schedule else within(resource.schedule, waiting):
                if (left := plan.rules.capacity - peak(when.starts, when.free_from)) >= plan.units:
                    found.setdefault(when, (resource.name, left))
            if not (waiting := [when for when in waiting if when not in found]):
                break
        return found

    def _loaded(self, plan: Plan, starts: int, ends: int) -> Iterator[Resource]:
        for at in range(0, len(plan.resources), _RESOURCES_AT_ONCE):
            some = plan.resources[at : at + _RESOURCES_AT_ONCE]
            self._occupancy.load((resource.key for resource in some), starts, ends)
            yield from some

    def _timeline(self, plan: Plan, resource: Resource, starts: int, ends: int, beside: Sequence[Opening]) -> Timeline:
        others = (self._record_of(other.reference) for other in beside if other.reference)
        uses = self._occupancy.uses(resource.key, starts, ends, {one.id for one in (plan.moved, *others) if one})
        for other in beside:
            if other.resource and resource_key(other.resource) == resource.key:
                is_dated = other.start and other.free_from
                window = [int(at.timestamp()) for at in (other.start, other.free_from) if at] if is_dated else UNDATED
                uses.append((window[0], window[1], other.units))
        for calendar in () if plan.is_undated else resource.schedule.busy:
            uses += [(*event, EVERYTHING) for event in self._busy(calendar, starts, ends)]
        return Timeline(uses)


def _total(plan: Plan, when: When) -> Total | None:
    return total(plan.domain, plan.row, {**plan.request.options, **plan.values_at(when)})


def _window(plan: Plan, first: date, last: date) -> tuple[int, int]:
    """All that starts on these days could take."""
    return instant(plan.zone, first), instant(plan.zone, last + plan.length + plan.rules.gap + 3 * DAY)
