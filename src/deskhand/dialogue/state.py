"""What a conversation remembers. It is saved as JSON with every turn, so a new field needs a default."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from deskhand.bookings.booking import Booking
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.understanding.reading import Context, Phase

OrderKind = Literal["book", "change", "cancel"]

_SMALL_TALK_KEPT = 2
_SMALL_TALK_LENGTH = 300
_RECENT_KEPT = 4
_RECENT_LENGTH = 400


class Order(BaseModel, frozen=True):
    """Exactly what a yes would do."""

    kind: OrderKind
    domain: str
    row: Row | None
    values: dict[str, Value]
    reference: str | None = None
    options: dict[str, Value] = {}  # What was chosen from a cell that lists several, by search slot: a size.
    notes: tuple[str, ...] = ()
    resource: str | None = None  # None too where the resource is the row itself.
    start: datetime | None = None
    end: datetime | None = None
    total: Decimal | None = None
    total_is_from: bool = False  # The price is a "from £55".


class Task(BaseModel):
    """The customer's progress in one domain."""

    values: dict[str, Value] = {}
    excluded: dict[str, list[Value]] = {}
    offered: list[Row] = []
    skipped: int = 0  # Matches that were passed over with "what else?".
    row: Row | None = None  # The row under discussion.
    unanswered: list[str] = []  # Narrowing questions that were asked, once for each time.
    wants_booking: bool = False
    asked_to_book: bool = False
    reference: str | None = None  # The booking that these values belong to, and that new ones would change.
    changing: bool = False

    @property
    def query(self) -> Query:
        return Query(self.values, self.excluded)

    def booking_values(self, domain: Domain) -> dict[str, Value]:
        given = ((slot.name, self.values.get(slot.name, DONTCARE)) for slot in domain.having("book"))
        return {name: value for name, value in given if value != DONTCARE}

    def lacks(self, slot: Slot) -> bool:
        return slot.required and slot.name not in self.values and slot.unless not in self.values


class State(BaseModel):
    domain: str | None = None
    tasks: dict[str, Task] = {}  # The domain spoken of last comes last.
    asked: str | None = None
    awaiting: Phase | None = None
    order: Order | None = None  # The summary in the last reply.
    small_talk: list[str] = []
    recent: list[str] = []
    handoff: bool = False

    @property
    def values(self) -> dict[str, dict[str, Value]]:
        return {name: task.values for name, task in self.tasks.items() if task.values}

    def enter(self, domain: str) -> Task:
        self.domain = domain
        self.tasks[domain] = self.tasks.pop(domain, Task())
        return self.tasks[domain]

    def expect(self, awaiting: Phase | None = None, asked: str | None = None, order: Order | None = None) -> None:
        self.awaiting, self.asked, self.order = awaiting, asked, order

    def remember(self, message: str) -> None:
        self.small_talk = [*self.small_talk, message[:_SMALL_TALK_LENGTH]][-_SMALL_TALK_KEPT:]

    def record(self, message: str, reply: str) -> None:
        self.recent = [*self.recent, message[:_RECENT_LENGTH], reply[-_RECENT_LENGTH:]][-_RECENT_KEPT:]

    def context(self, definition: Definition, now: datetime, bookings: Sequence[Booking]) -> Context:
        task = self.tasks.get(self.domain or "")
        return Context(
            now=now,
            domain=self.domain,
            asked=self.asked,
            awaiting=self.awaiting,
            offered=tuple(map(definition.domains[self.domain].label_of, task.offered)) if task and self.domain else (),
            values={name: task.values for name, task in self.tasks.items()},
            rows={name: task.row for name, task in self.tasks.items() if task.row},
            small_talk=tuple(self.small_talk),
            references=tuple(booking.reference for booking in bookings),
            recent=tuple(self.recent),
        )

    def conform(self, definition: Definition) -> None:
        """Forgets what an edited definition no longer has a place for."""
        self.tasks = {name: task for name, task in self.tasks.items() if name in definition.domains}
        before = self.tasks.get(self.domain or "", Task()).values
        for name, task in self.tasks.items():
            slots = definition.domains[name].slots
            task.values = {key: value for key, value in task.values.items() if key in slots and slots[key].suits(value)}
            task.excluded = {k: v for k, v in task.excluded.items() if k in slots and all(map(slots[k].suits, v))}
        if self.domain not in self.tasks:
            self.domain = None
        if (
            not self.domain
            or self.tasks[self.domain].values != before
            or (self.asked and self.asked not in definition.domains[self.domain].slots)
        ):
            self.expect()
