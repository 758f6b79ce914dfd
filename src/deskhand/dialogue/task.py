"""One thing that the customer is looking for or booking. It is saved with the state, so a new field needs a default."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from deskhand.bookings.booking import Booking
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Condition, Query, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.language.quantities import WEEKDAYS


class Window(BaseModel):
    """What is known of a booking slot that has no value yet: "next week", "not Friday"."""

    low: Value | None = None
    high: Value | None = None
    among: list[Value] = Field(default_factory=list)
    barred: list[Value] = Field(default_factory=list)

    @property
    def bounds(self) -> tuple[str | None, str | None]:
        return (None if self.low is None else str(self.low)), (None if self.high is None else str(self.high))

    def admits(self, slot: Slot, value: Value) -> bool:
        names = {value, weekday_of(value)} if slot.type == "date" else {value}
        if names & set(self.barred) or (self.among and not names & set(self.among)):
            return False
        return not is_below(value, self.low) and not is_below(self.high, value)


class Task(BaseModel):
    values: dict[str, Value] = Field(default_factory=dict)
    excluded: dict[str, list[Value]] = Field(default_factory=dict)
    conditions: list[Condition] = Field(default_factory=list)  # The filters that are not a slot's own match.
    described: list[str] = Field(default_factory=list)  # The labels that fit a wish made in free words.
    among: list[str] = Field(default_factory=list)  # The labels that an ambiguous name may mean.
    sort: tuple[str, bool] | None = None
    waived: list[str] = Field(default_factory=list)  # Earlier needs that the row named since then fails.
    unoffered: list[str] = Field(default_factory=list)  # Filters that no row passes. They last until the next wish.
    unanswered: list[str] = Field(default_factory=list)  # Narrowing questions that were asked, once for each time.
    firm: list[str] = Field(default_factory=list)  # Filters that the customer would not relax.

    offered: list[Row] = Field(default_factory=list)
    skipped: int = 0  # Matches that were passed over with "what else?".
    row: Row | None = None  # It is chosen once its label is among the values.
    any_row: bool = False  # The customer does not mind which, and none could be chosen yet.
    is_ours: bool = False  # We chose the row, and the customer has not named one since.
    mentioned: list[Row] = Field(default_factory=list)  # What "it" or "they" means after a question.

    windows: dict[str, Window] = Field(default_factory=dict)
    end: str | None = None  # Kept until the start or the length is known.
    last_days: list[str] = Field(default_factory=list)  # Those offered in place of one on which it cannot end.
    place: int = 0  # Among the items of one summary.
    count: int = 1  # How many of its kind are still to be made of this item.
    shares_party: bool = False
    follows: bool = False  # It begins when the item before it ends.

    repeats: bool = False  # It is the first item again on another day, and takes the row that that is given.
    together: bool = False  # It is wanted at the same time as the first item, from somebody else.
    assumed: list[str] = Field(default_factory=list)  # Booking slots whose value the customer did not give.
    number: Literal["one", "several"] | None = None  # How the customer spoke of the thing.
    limit: tuple[str, Value] | None = None  # A slot whose value was refused, and the nearest that can be had.
    day_off: str | None = None  # The day on which the customer was told that whoever they asked for is away.
    wants_booking: bool = False
    is_declined: bool = False  # The last that was said of it was a no to its summary.
    wants_total: bool = False
    asked_to_book: bool = False
    reference: str | None = None  # The booking that these values belong to, and that new ones would change.
    changing: bool = False
    visit: list[str] = Field(default_factory=list)  # The references of all that was booked with it for one day.

    @property
    def filters(self) -> Query:
        """All that the customer has asked of the row, by slot or by column."""
        return Query(self.values, self.excluded, tuple(self.conditions))

    def query(self, domain: Domain) -> Query:
        query = self.filters.without(*self.waived) if self.waived else self.filters
        query = _with_others(domain, query)
        if not (label := domain.label) or self.is_named(domain):
            return query
        lists = (Condition(label.name, "one_of", tuple(labels)) for labels in (self.described, self.among) if labels)
        return Query(query.values, query.excluded, (*query.conditions, *lists))

    def is_named(self, domain: Domain) -> bool:
        return domain.label is not None and self.values.get(domain.label.name, DONTCARE) != DONTCARE

    def has_wish(self, domain: Domain) -> bool:
        """Whether anything has been said of which row it should be."""
        searched = any(domain.slots[name].purpose != "book" for name in self.values)
        return bool(searched or self.row or self.excluded or self.conditions or self.described or self.among)

    @property
    def subject(self) -> Row | None:
        """The row that "it" means."""
        return self.mentioned[0] if len(self.mentioned) == 1 else self.row

    def booking_values(self, domain: Domain) -> dict[str, Value]:
        given = ((slot.name, self.values.get(slot.name, DONTCARE)) for slot in domain.having("book"))
        return {name: value for name, value in given if value != DONTCARE}

    def lacks(self, slot: Slot) -> bool:
        bounded = slot.purpose == "search" and any(condition.target == slot.name for condition in self.conditions)
        return slot.required and slot.name not in self.values and slot.unless not in self.values and not bounded

    def missing(self, domain: Domain, purpose: str) -> Slot | None:
        return next(filter(self.lacks, domain.having(purpose)), None)

    def forget(self, *targets: str) -> None:
        for target in targets:
            self.values.pop(target, None)
            self.excluded.pop(target, None)
        self.conditions = [condition for condition in self.conditions if condition.target not in targets]

    def choose(self, domain: Domain, row: Row) -> None:
        self.row, self.mentioned, self.among, self.any_row, self.repeats = row, [], [], False, False
        if domain.label:
            self.values[domain.label.name] = domain.label_of(row)

    def release(self, domain: Domain) -> None:
        """Lets go of the row, and keeps the search."""
        self.row, self.mentioned, self.waived = None, [], []
        if domain.label:
            self.values.pop(domain.label.name, None)

    def restore(self, domain: Domain, booking: Booking) -> None:
        """Makes the task show a booking as it stands."""
        row = dict(booking.row) if booking.row else None
        if row and domain.table and not domain.table.fits(row, self.query(domain)):
            self.values, self.excluded, self.conditions, self.offered, self.waived = {}, {}, [], [], []
        if (slot := domain.resource_slot) and self.values.get(slot.name, DONTCARE) not in (DONTCARE, booking.resource):
            del self.values[slot.name]
        self.forget(*(slot.name for slot in domain.having("book")))
        kept = {**booking.options, **booking.values}
        self.values |= {name: value for name, value in kept.items() if name in domain.slots}
        if row:
            self.choose(domain, row)
        self.reference, self.windows, self.end, self.count, self.sort = booking.reference, {}, None, 1, None
        self.wants_booking = self.asked_to_book = self.changing = self.follows = self.shares_party = False
        self.together, self.assumed, self.limit, self.last_days, self.day_off = False, [], None, [], None


def _with_others(domain: Domain, query: Query) -> Query:
    """ "Anyone but Jess" rules out only the rows that nobody else does. The diary then sees that it is not Jess."""
    slot = domain.resource_slot
    if not slot or not (barred := query.excluded.get(slot.name)) or not (names := domain.vocabulary(slot)):
        return query
    if not (others := tuple(name for name in names.values if name not in barred)):
        return query
    excluded = {name: values for name, values in query.excluded.items() if name != slot.name}
    return Query(query.values, excluded, (*query.conditions, Condition(slot.name, "one_of", others)))


def weekday_of(day: Value) -> str:
    return WEEKDAYS[date.fromisoformat(str(day)).weekday()]


def is_below(one: Value | None, other: Value | None) -> bool:
    """For two numbers, two dates or two times. Nothing is below or above a bound that is not there."""
    if one is None or other is None:
        return False
    return str(one) < str(other) if isinstance(one, str) or isinstance(other, str) else one < other
