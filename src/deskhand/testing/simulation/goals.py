"""What a customer has come for: one row, and the values of its booking."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from deskhand.bookings.booking import Booking
from deskhand.catalog.cells import LIST_SEPARATOR, CellError, Value, clock_minutes, clock_text, read_cell
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import HEAD_COUNTS, Slot
from deskhand.dialogue.phrases import Phrasing
from deskhand.dialogue.replies import Replies
from deskhand.dialogue.state import Order
from deskhand.errors import SetupError
from deskhand.language.quantities import WEEKDAYS
from deskhand.training.tracker.conversations.examples import plain
from deskhand.training.tracker.conversations.wishes import any_row

Samples = Mapping[str, Sequence[str]]  # Open text, by role.

_TRIES = 200
_DAYS_AHEAD = 45
_HOUR, _DAY = 60, 24 * 60


@dataclass(frozen=True)
class Goal:
    """`search` has a value for each search slot in which the row has something to look for."""

    domain: Domain
    row: Row | None
    search: Mapping[str, Value]
    values: Mapping[str, Value]

    def is_row(self, row: Mapping[str, str | None] | None) -> bool:
        columns = [slot.column for slot in self.domain.slots.values() if slot.column]
        return all((row or {}).get(column) == (self.row or {}).get(column) for column in columns)

    def differences(self, values: Mapping[str, Value]) -> list[str]:
        names = dict.fromkeys([*self.values, *values])
        return [name for name in names if plain(values.get(name)) != plain(self.values.get(name))]

    def is_met_by(self, booking: Booking | Order) -> bool:
        return booking.domain == self.domain.name and self.is_row(booking.row) and not self.differences(booking.values)

    def steps(self, definition: Definition, today: date) -> list[str]:
        """For a person or a language model that plays the customer."""
        domain, words = self.domain, Phrasing(definition.language, self.domain, today)
        order = Order(kind="book", domain=domain.name, row=self.row, values=dict(self.values))
        wishes = ", ".join(words.filters(Query(self.search)))
        return [
            domain.description or domain.name,
            *([f"Look for: {wishes}"] if wishes else []),
            f"Book: {Replies(definition, today).booking(order)}",
        ]


def draw_goal(definition: Definition, samples: Samples, today: date, rng: random.Random) -> Goal:
    domains = [domain for domain in definition.domains.values() if domain.bookable]
    for _ in range(_TRIES if domains else 0):
        domain = rng.choice(domains)
        row = any_row(domain, rng)
        search = dict(_search(domain, row, rng)) if row else {}
        required = {slot.name for slot in domain.having("search") if slot.required}
        past = any(domain.slots[name].type == "date" and str(v) <= today.isoformat() for name, v in search.items())
        if (domain.table and not domain.label_of(row)) or past or not required <= search.keys():
            continue
        if (values := draw_values(domain, search, samples, today, rng)) is not None:
            count = next((value for name, value in values.items() if domain.slots[name].role in HEAD_COUNTS), None)
            return Goal(domain, row, search | {name: count for name in _capacities(domain, search) if count}, values)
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
