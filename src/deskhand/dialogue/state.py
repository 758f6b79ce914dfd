"""What a conversation remembers. It is saved as JSON with every turn, so a new field needs a default."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from deskhand.bookings.booking import Booking
from deskhand.bookings.orders import OrderKind
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c
from deskhand.understanding.reading import Context, Phase

Intent = Literal["find", "change", "cancel"]
Deferred = c.SetDetail | c.SetEnd | c.Shift | c.Filter | c.Pick

_SMALL_TALK_KEPT = 2
_SMALL_TALK_LENGTH = 300
_RECENT_KEPT = 4
_RECENT_LENGTH = 400


class Order(BaseModel, frozen=True):
    """One item of a summary: exactly what a yes would do."""

    kind: OrderKind
    domain: str
    row: Row | None
    values: dict[str, Value]
    reference: str | None = None
    options: dict[str, Value] = Field(default_factory=dict)  # What was chosen within the row, by search slot: a size.
    notes: tuple[str, ...] = ()
    customer: dict[str, str] = Field(default_factory=dict)  # For a change, only if the details change too.
    resource: str | None = None  # None too where the resource is the row itself.
    start: datetime | None = None
    end: datetime | None = None
    total: Decimal | None = None
    total_is_from: bool = False  # The price is a "from £55".


class Lookup(BaseModel):
    """The search for the booking that the customer means."""

    intent: Intent = "find"
    names: list[c.NameBooking] = Field(default_factory=list)
    proof: dict[str, str] = Field(default_factory=dict)
    listed: list[str] = Field(default_factory=list)  # The references that the last reply named.
    deferred: list[Deferred] = Field(default_factory=list)  # The change to make, once the booking is found.
    unproved: int = 0  # Messages in a row that gave neither a reference nor a detail.


class State(BaseModel):
    domain: str | None = None
    tasks: dict[str, Task] = Field(default_factory=dict)  # The item in hand. The domain spoken of last comes last.
    others: dict[str, list[Task]] = Field(default_factory=dict)  # The items that share its summary.
    pending: list[str] = Field(default_factory=list)  # Domains that were asked for, and wait their turn.
    asked: str | None = None
    awaiting: Phase | None = None
    order: Order | None = None  # The summary in the last reply, and its further items.
    further: list[Order] = Field(default_factory=list)
    times: list[str] = Field(default_factory=list)  # The free starts last named.
    suggested: str | None = None  # The heading of the answer that the last reply offered.
    lookup: Lookup | None = None
    customer: dict[str, str] = Field(default_factory=dict)
    corrected: list[str] = Field(default_factory=list)  # The details given since the last booking was made.
    notes: list[str] = Field(default_factory=list)  # Special requests that no booking has yet.
    small_talk: list[str] = Field(default_factory=list)
    recent: list[str] = Field(default_factory=list)
    reply: str = ""  # The last one, whole.
    recorded: bool = False  # Somebody else worded it.
    repeated: bool = False  # It said something else, and then gave the summary before it again.
    closing: bool = False  # It asked whether there is anything else.
    misses: int = 0  # Messages in a row that were not understood.
    digest: int = 0  # Of the last reply's acts,
    repeats: int = 0  # and how many replies in a row before it were the same.
    handoff: bool = False

    @property
    def orders(self) -> tuple[Order, ...]:
        return (self.order, *self.further) if self.order else ()

    @property
    def values(self) -> dict[str, dict[str, Value]]:
        return {name: values for name in self.tasks if (values := self.items(name)[0].values)}

    @property
    def excluded(self) -> dict[str, dict[str, list[Value]]]:
        return {name: excluded for name in self.tasks if (excluded := self.items(name)[0].excluded)}

    @property
    def is_silent(self) -> bool:
        """The conversation is the staff's."""
        return self.handoff and self.awaiting != "waiting"

    def task(self, domain: str) -> Task:
        if domain not in self.tasks:
            self.tasks[domain] = Task()
        return self.tasks[domain]

    def enter(self, domain: str) -> Task:
        if domain != self.domain:
            self.times = []
        self.domain, task = domain, self.task(domain)
        self.tasks[domain] = self.tasks.pop(domain)
        return task

    def items(self, domain: str) -> list[Task]:
        return sorted([self.task(domain), *self.others.get(domain, ())], key=lambda item: item.place)

    def arrange(self, domain: str, items: Sequence[Task], in_hand: Task) -> None:
        for place, item in enumerate(items):
            item.place = place
        self.tasks[domain], self.others[domain] = in_hand, [item for item in items if item is not in_hand]

    def take_up(self, domain: str, item: Task) -> None:
        self.arrange(domain, self.items(domain), item)

    def expect(self, awaiting: Phase | None = None, asked: str | None = None, orders: Sequence[Order] = ()) -> None:
        self.awaiting, self.asked, self.closing, self.suggested = awaiting, asked, False, None
        self.order, self.further = next(iter(orders), None), list(orders[1:])

    def remember(self, message: str) -> None:
        self.small_talk = [*self.small_talk, message[:_SMALL_TALK_LENGTH]][-_SMALL_TALK_KEPT:]

    def record(self, message: str, reply: str) -> None:
        self.recent = [*self.recent, message[:_RECENT_LENGTH], reply[-_RECENT_LENGTH:]][-_RECENT_KEPT:]
        self.reply, self.recorded = reply, False

    def context(self, definition: Definition, now: datetime, bookings: Sequence[Booking]) -> Context:
        domain, task = definition.domains.get(self.domain or ""), self.tasks.get(self.domain or "")
        is_askable = self.awaiting == "contact" or (domain is not None and self.asked in domain.slots)
        return Context(
            now=now,
            domain=self.domain,
            asked=self.asked if is_askable else None,
            awaiting=self.awaiting,
            offered=tuple(map(domain.label_of, task.offered)) if domain and task else (),
            values={name: _as_held(definition.domains[name], task, bookings) for name, task in self.tasks.items()},
            rows={name: row for name, task in self.tasks.items() if (row := task.subject)},
            small_talk=tuple(self.small_talk),
            references=tuple(booking.reference for booking in bookings),
            recent=tuple(self.recent),
            times=tuple(self.times),
            last_days=tuple(task.last_days) if task else (),
            repeated=self.repeated,
            recorded=self.recorded,
            windows=_windows(domain, task, now) if domain and task else {},
        )

    def conform(self, definition: Definition) -> None:
        """Forgets what an edited definition no longer has a place for."""
        domains = definition.domains
        self.tasks = {name: task for name, task in self.tasks.items() if name in domains}
        self.others = {name: items for name, items in self.others.items() if name in self.tasks and items}
        self.pending = [name for name in self.pending if name in self.tasks]
        if self.awaiting == "which_to_cancel" and not self.lookup:  # A state saved by the first release.
            self.lookup = Lookup(intent="cancel")
        if self.lookup:
            self.lookup.deferred = [command for command in self.lookup.deferred if _has_place(definition, command)]
        lost = False
        for name in self.tasks:
            slots, public = domains[name].slots, domains[name].public
            for task in self.items(name):
                kept = {key: value for key, value in task.values.items() if key in slots and slots[key].suits(value)}
                lost |= name == self.domain and kept != task.values
                task.values = kept
                task.excluded = {k: v for k, v in task.excluded.items() if k in slots and all(map(slots[k].suits, v))}
                task.conditions = [one for one in task.conditions if one.target in slots or one.target in public]
                task.windows = {key: window for key, window in task.windows.items() if key in slots}
        if self.domain and self.domain not in self.tasks:
            self.domain, lost = None, True
        if self.domain and self.asked and self.awaiting != "contact":
            lost |= self.asked not in (*domains[self.domain].slots, *domains[self.domain].public)
        if lost and not self.handoff:
            self.expect()


def _as_held(domain: Domain, task: Task, bookings: Sequence[Booking]) -> dict[str, Value]:
    """The time of a visit is that of its first item."""
    is_booked = task.reference in task.visit and not task.changing and domain.time_slot
    first = next((booking for booking in bookings if booking.reference in task.visit[:1]), None) if is_booked else None
    name = domain.time_slot.name if domain.time_slot else ""
    return task.values | ({name: first.values[name]} if first and name in first.values else {})


def _windows(domain: Domain, task: Task, now: datetime) -> dict[str, tuple[str | None, str | None]]:
    """Who has told only their last day means a first day in the week before it."""
    windows = {name: window.bounds for name, window in task.windows.items() if any(window.bounds)}
    if task.end and domain.date_slot and domain.date_slot.suits(task.end):
        first = max(date.fromisoformat(task.end) - timedelta(6), now.date())
        windows.setdefault(domain.date_slot.name, (first.isoformat(), task.end))
    return windows


def _has_place(definition: Definition, command: Deferred) -> bool:
    domain = definition.domains.get(command.domain)
    return domain is not None and (not isinstance(command, c.SetDetail | c.Shift) or command.slot in domain.slots)
