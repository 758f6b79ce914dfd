"""A booking, as the dialogue makes it and the store keeps it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Status = Literal["confirmed", "changed", "cancelled"]


@dataclass(frozen=True, kw_only=True)
class Booking:
    """`row` is the whole row as it was when booked, private columns included; it is None where there is no table.

    `details` are what the action gave to tell the customer, such as a driver's number.
    """

    reference: str
    status: Status
    domain: str
    label: str | None
    row: Mapping[str, str | None] | None
    values: Mapping[str, str | int | float | bool]
    details: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Books:
    """What a turn needs from the store: its conversation's bookings in force, oldest first, and the means for more."""

    conversation: str
    secret: str
    bookings: Sequence[Booking]
    is_taken: Callable[[str], bool]
