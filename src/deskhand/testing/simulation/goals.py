"""What a customer has come for: one row, the values of its booking, and whose it is."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from math import ceil

import phonenumbers

from deskhand.bookings.availability import Availability
from deskhand.bookings.booking import Booking
from deskhand.bookings.customers import is_valid
from deskhand.bookings.orders import Opening, Request
from deskhand.bookings.timeline import Occupancy
from deskhand.catalog.cells import LIST_SEPARATOR, CellError, Value, clock_minutes, clock_text, read_cell
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import HEAD_COUNTS, Slot
from deskhand.dialogue.phrases import Phrasing
from deskhand.dialogue.replies import Replies
from deskhand.dialogue.slot_roles import CONTACT_ROLES
from deskhand.dialogue.state import Order
from deskhand.errors import SetupError
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import key

Samples = Mapping[str, Sequence[str]]  # Open text, by role.

_TRIES = 200
_DAYS_AHEAD = 45
_HOUR, _DAY = 60, 24 * 60


@dataclass(frozen=True)
class Goal:
    """`search` has a value for each search slot in which the row has something to look for.

    `resource` is set once the customer has asked for one by name.
    """

    domain: Domain
    row: Row | None
    search: Mapping[str, Value]
    values: Mapping[str, Value]
    contact: Mapping[str, str] = field(default_factory=dict)
    resource: str | None = None

    def request(self, reference: str | None = None) -> Request:
        resources = (self.resource,) if self.resource else ()
        return Request(
            domain=self.domain.name,
            row=self.row,
            values=self.values,
            options=self.search,
            resources=resources,
            reference=reference,
        )

    def starting(self, start: str) -> "Goal":
        """At another start, which is 2027-03-12T14:30 or 2027-03-12."""
        slots = self.domain.date_slot, self.domain.time_slot
        moved = {slot.name: part for slot, part in zip(slots, start.split("T"), strict=False) if slot}
        return self.with_values({**self.values, **moved})

    def with_values(self, values: Mapping[str, Value]) -> "Goal":
        """It no longer looks for the day that it had."""
        kept = {n: v for n, v in self.search.items() if self.domain.slots[n].type not in ("date", "weekday")}
        return replace(self, search=kept, values=dict(values))

    def with_row(self, row: Row) -> "Goal | None":
        """It asks no more of another row than room for the party. None if there is too little."""
        party = {name: self.search[name] for name in _capacities(self.domain, self.search)}
        fits = self.domain.table and self.domain.table.fits(row, Query(party))
        return replace(self, row=row, search=party) if fits else None

    def is_for(self, booking: Booking | Order) -> bool:
        return all(plain(booking.customer.get(name)) == plain(detail) for name, detail in self.contact.items())

    def has_resource(self, booking: Booking | Order) -> bool:
        return not self.resource or not booking.resource or plain(booking.resource) == plain(self.resource)

    def is_row(self, row: Mapping[str, str | None] | None) -> bool:
        columns = [slot.column for slot in self.domain.slots.values() if slot.column]
        return all((row or {}).get(column) == (self.row or {}).get(column) for column in columns)

    def differences(self, values: Mapping[str, Value]) -> list[str]:
        names = dict.fromkeys([*self.values, *values])
        return [name for name in names if plain(values.get(name)) != plain(self.values.get(name))]

    def is_met_by(self, booking: Booking) -> bool:
        is_same = (
            booking.domain == self.domain.name and self.is_row(booking.row) and not self.differences(booking.values)
        )
        return is_same and self.has_resource(booking) and self.is_for(booking)

    def steps(self, definition: Definition, today: date) -> list[str]:
        """For a person or a language model that plays the customer."""
        domain, words = self.domain, Phrasing(definition.language, self.domain, today)
        order = Order(kind="book", domain=domain.name, row=self.row, values=dict(self.values))
        wishes = ", ".join(words.filters(Query(self.search)))
        return [
            domain.description or domain.name,
            *([f"Look for: {wishes}"] if wishes else []),
            f"Book: {Replies(definition, today).booking(order)}",
            *([f"If asked, your details are: {', '.join(self.contact.values())}"] if self.contact else []),
        ]


def plain(value: Value | None) -> Value | None:
    return key(value.lower().removeprefix("the ")) if isinstance(value, str) else value


def nearest_to(goal: Goal, diary: Availability, reference: str | None = None) -> Goal | None:
    """The goal itself if it can be had, or else the same at the nearest free start."""
    if isinstance(diary.check(goal.request(reference)), Opening):
        return goal
    return next((goal.with_values(opening.values) for opening in diary.nearest(goal.request(reference), 1)), None)


def empty_diary(definition: Definition, today: date) -> Availability:
    now = definition.local(datetime.combine(today, time.max))
    return Availability(definition, now, Occupancy(lambda *_: set()), lambda *_: (), lambda _: None)


def draw_contact(definition: Definition, goal: Goal, samples: Samples, rng: random.Random) -> Goal:
    """A detail that a booking slot holds too is the same in both."""
    roles = {name: role or "" for role, name in CONTACT_ROLES.items()}
    contact: dict[str, str] = {name: rng.choice(samples[roles[name]]) for name in definition.contact}
    if "phone" in contact and not is_valid("phone", contact["phone"], definition.region):
        number = phonenumbers.example_number(definition.region or "")
        assert number
        contact["phone"] = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL)
    held = {name: CONTACT_ROLES.get(goal.domain.slots[name].role, "") for name in goal.values}
    return replace(goal, contact=contact, values={n: contact.get(held[n], v) for n, v in goal.values.items()})


def draw_goal(definition: Definition, samples: Samples, today: date, rng: random.Random) -> Goal:
    """One that the business could meet if it had no other bookings."""
    domains = [domain for domain in definition.domains.values() if domain.bookable]
    for _ in range(_TRIES if domains else 0):
        domain = rng.choice(domains)
        rows = domain.table.count(Query()) if domain.table else 0
        row = domain.table.rows(Query(), 1, rng.randrange(rows))[0] if domain.table and rows else None
        search = dict(_search(domain, row, rng)) if row else {}
        required = {slot.name for slot in domain.having("search") if slot.required}
        past = any(domain.slots[name].type == "date" and str(v) <= today.isoformat() for name, v in search.items())
        if (domain.table and not domain.label_of(row)) or past or not required <= search.keys():
            continue
        if (values := draw_values(domain, search, samples, today, rng)) is not None:
            count = next((value for name, value in values.items() if domain.slots[name].role in HEAD_COUNTS), None)
            search |= {name: count for name in _capacities(domain, search) if count}
            if goal := nearest_to(Goal(domain, row, search, values), empty_diary(definition, today)):
                return draw_contact(definition, goal, samples, rng)
    raise SetupError(f"{definition.name} has nothing to book: no domain has `book` and a row that is still to come.")


def draw_values(
    domain: Domain, search: Mapping[str, Value], samples: Samples, today: date, rng: random.Random
) -> dict[str, Value] | None:
    """A booking's values, within each slot's limits and the row's size and day, or None if those conflict."""
    given = {domain.slots[name].type: value for name, value in search.items() if not domain.slots[name].is_bound}
    room = min((int(float(search[name])) for name in _capacities(domain, search)), default=10**6)
    values: dict[str, Value] = {}
    for slot in domain.having("book"):
        if not slot.required and slot.role not in HEAD_COUNTS:
            continue
        # A second date or time, such as the day of leaving, follows the first.
        earlier = [value for name, value in values.items() if domain.slots[name].type == slot.type]
        options = [value for value in _options(slot, samples, today) if value not in earlier or slot.type != "text"]
        if slot.type in ("date", "time") and earlier:
            options = [value for value in options if str(value) > str(earlier[-1])][:6]
        elif slot.type == "date" and "date" in given:
            options = [given["date"]]
        elif slot.type in ("date", "weekday") and "weekday" in given:
            options = [day for day in options if given["weekday"] == _weekday(str(day))]
        elif slot.role in HEAD_COUNTS and slot.is_numeric:
            options = [count for count in options if float(count) <= room]
        if not options:
            return None
        values[slot.name] = rng.choice(options)
    return values


def _weekday(day: str) -> str:
    return day if day in WEEKDAYS else WEEKDAYS[date.fromisoformat(day).weekday()]


def _capacities(domain: Domain, search: Mapping[str, Value]) -> list[str]:
    slots = (domain.slots[name] for name in search)
    return [slot.name for slot in slots if slot.role in HEAD_COUNTS and slot.match == "at_least"]


def _options(slot: Slot, samples: Samples, today: date) -> Sequence[Value]:
    if slot.values:
        return slot.values
    if slot.type == "date":
        first = max(today + timedelta(1), date.fromisoformat(str(slot.min or today)))
        days = ((first + timedelta(ahead)).isoformat() for ahead in range(_DAYS_AHEAD))
        return [day for day in days if day <= str(slot.max or day)]
    if slot.type == "time":
        first_minute, last = clock_minutes(str(slot.min or "09:00")), clock_minutes(str(slot.max or "20:00"))
        return [clock_text(minute) for minute in range(min(first_minute, last), max(first_minute, last) + 1, 30)]
    if slot.is_numeric:
        low = ceil(float(slot.min or 1))
        return range(low, min(int(float(slot.max or low + 5)), low + 11) + 1)
    closed: dict[str, Sequence[Value]] = {"boolean": (True, False), "weekday": WEEKDAYS}
    return closed.get(slot.type) or samples.get(slot.role or "") or samples["called"]


def _search(domain: Domain, row: Row, rng: random.Random) -> Iterator[tuple[str, Value]]:
    assert domain.table
    for slot in domain.having("search"):
        value = domain.table.value(row, slot.name)
        if slot.match == "contains" and (cell := row.get(slot.column or "")):
            part, vocabulary = rng.choice(LIST_SEPARATOR.split(cell)), domain.vocabulary(slot)
            with suppress(CellError):
                value = vocabulary.exact(part) if vocabulary else read_cell(part, slot.type)
        if value is None or value is False:
            continue
        if slot.type == "time" and slot.is_bound:
            hour = clock_minutes(str(value)) // _HOUR + (slot.match == "at_most")
            value = clock_text(min(hour * _HOUR, _DAY - _HOUR))
        elif slot.is_numeric and slot.match == "at_most":
            value = ceil(float(value) / 5) * 5
        if domain.table.fits(row, Query({slot.name: value})):
            yield slot.name, value
