"""What is asked of the diary, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from deskhand.bookings.booking import Booking
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Row

OrderKind = Literal["book", "change", "cancel"]
Reason = Literal[
    "closed",  # on `day`, which may be any night of a stay
    "outside_hours",
    "past_closing",  # It would begin in time and end too late. `limit` is the closing time.
    "not_a_start",  # The row runs at fixed times, or on a fixed date, and this is not one.
    "taken",
    "too_few",  # `left` are free.
    "too_soon",  # `limit` is the first day, or day and time, that can be booked.
    "too_far",  # `limit` is the last day that can be booked.
    "passed",
    "skipped",  # The clocks go forward over that time.
    "too_low",  # `slot` is under `limit`.
    "too_high",  # `slot` is over `limit`, which may be all the units that there are.
    "not_working",  # The business is open, but `resource` does not work then.
    "not_offered",  # `resource` does not do this row.
    "incomplete",  # An order lacks `slot`.
    "unreadable",  # An edit left the row with a cell that cannot be read.
    "gone",  # The row is no longer in the table, or the booking is no longer in force.
    "late",  # The booking is within `cancel_notice`, or over, so a person must change it.
    "pending",  # Another order for the booking is under way, or its outcome is unknown.
]


@dataclass(frozen=True, kw_only=True)
class Request:
    """What a customer wants, as far as it is known.

    `values` are the booking slots. `options` are the search slots that say something of the booking: a size, or the
    party. Any of `resources` will do, and with none, any that is not `excluded`. `reference` is the booking that this
    would replace, whose own time is no obstacle.
    """

    domain: str
    row: Row | None = None
    values: Mapping[str, Value] = field(default_factory=dict)
    options: Mapping[str, Value] = field(default_factory=dict)
    resources: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    reference: str | None = None


@dataclass(frozen=True, kw_only=True)
class Order(Request):
    """A change keeps the booking's customer and note unless it has its own. A cancellation needs no row or values."""

    kind: OrderKind = "book"
    customer: Mapping[str, str] = field(default_factory=dict)
    note: str = ""


@dataclass(frozen=True)
class Total:
    """`is_from` where that is only the least that it may cost. `before` and `after` are its currency as written."""

    amount: Decimal
    is_from: bool = False
    before: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        """Such as "£220" or "37.50 €"."""
        return f"{self.before}{self.amount:,.{2 if self.amount % 1 else 0}f}{self.after}"


@dataclass(frozen=True, kw_only=True)
class Opening:
    """A way to meet a request. `values` are the request's, with this day and time in their slots.

    `start` is None where there is no diary, or the day or the time is still open. `left` are the units that are free,
    before this booking takes its `units`. `free_from` is the end with its gap, when the resource can next be had.
    """

    values: Mapping[str, Value]
    start: datetime | None = None
    end: datetime | None = None
    free_from: datetime | None = None
    whole_days: bool = False
    resource: str | None = None
    total: Total | None = None
    units: int = 1
    left: int | None = None
    reference: str | None = None  # The booking that it would replace.


@dataclass(frozen=True)
class Unavailable:
    reason: Reason
    slot: str | None = None
    limit: Value | None = None
    left: int | None = None
    day: date | None = None
    resource: str | None = None
    item: int = 0  # Which of several requests or orders.


@dataclass(frozen=True)
class Setback:
    """An action did not do its order.

    It `refused`, with a `message` for the customer; or `failed`, and may be tried again; or its outcome is `unknown`,
    and then the time stays held under `reference` until the same order is tried again or staff settle it.
    """

    kind: Literal["refused", "failed", "unknown"]
    message: str = ""
    reference: str | None = None
    item: int = 0


@dataclass(frozen=True)
class Result:
    """With no `problem`, `bookings` has one for each order. With one, it has only what was done and not undone."""

    bookings: tuple[Booking, ...] = ()
    problem: Unavailable | Setback | None = None


@dataclass(frozen=True)
class NotFound:
    """An unknown reference and a wrong detail look alike. `locked`: too many were tried, and a person must help."""

    locked: bool = False
