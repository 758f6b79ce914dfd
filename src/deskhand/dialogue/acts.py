"""What a reply says, before it has words. Every fact in a reply comes from one of these."""

from dataclasses import dataclass
from typing import Literal

from deskhand.bookings.booking import Booking
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Query, Row
from deskhand.dialogue.state import Order
from deskhand.understanding.patterns.findings import Problem

Remark = Literal[
    "greeting",
    "services",
    "how_can_i_help",
    "anything_else",
    "thanks",
    "goodbye",
    "small_talk",
    "not_understood",
    "empty",
    "too_long",
    "unavailable",
    "handoff",
    "handed_back",
    "which_one",
    "no_more",
    "unbeaten",
    "shall_i_book",
    "cannot_book",
    "try_again",
    "failed",
    "declined",
    "noted",
    "one_at_a_time",
    "what_to_change",
    "no_booking",
]


@dataclass(frozen=True)
class Say:
    """A sentence that states no fact of a row or a booking."""

    remark: Remark


@dataclass(frozen=True)
class Ask:
    domain: str
    slot: str
    options: tuple[Value, ...] = ()
    more: bool = False
    matches: int | None = None


@dataclass(frozen=True)
class Offer:
    domain: str
    rows: tuple[Row, ...]
    count: int
    named: bool = False


@dataclass(frozen=True)
class Tell:
    domain: str
    row: Row
    columns: tuple[str, ...]


@dataclass(frozen=True)
class CannotTell:
    domain: str


@dataclass(frozen=True)
class UnknownName:
    label: str


@dataclass(frozen=True)
class Unsuited:
    """The row that the customer had chosen fails a filter that came later."""

    label: str


@dataclass(frozen=True)
class NothingFits:
    domain: str
    query: Query


@dataclass(frozen=True)
class Relax:
    domain: str
    slot: str
    count: int
    options: tuple[Value, ...]


@dataclass(frozen=True)
class Explain:
    domain: str
    problem: Problem


@dataclass(frozen=True)
class Confirm:
    order: Order
    besides: tuple[str, ...] = ()


@dataclass(frozen=True)
class Report:
    """A booking that was just made, changed or cancelled, that stays as it was, or that was asked about."""

    news: Literal["booked", "changed", "cancelled", "kept", "status"]
    booking: Booking


@dataclass(frozen=True)
class Refuse:
    reason: str


@dataclass(frozen=True)
class WhichBooking:
    bookings: tuple[Booking, ...]


@dataclass(frozen=True)
class Restarted:
    references: tuple[str, ...]


Act = (
    Say
    | Ask
    | Offer
    | Tell
    | CannotTell
    | UnknownName
    | Unsuited
    | NothingFits
    | Relax
    | Explain
    | Confirm
    | Report
    | Refuse
    | WhichBooking
    | Restarted
)
