"""A booking, as the dialogue makes it and the store keeps it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Literal

Status = Literal["confirmed", "changed", "cancelled"]


@dataclass(frozen=True, kw_only=True)
class Booking:
    """`row` is the whole row as it was when booked, private columns included; it is None where there is no table.

    `details` are what the action gave to tell the customer, such as a driver's number. `start` and `end` are in the
    assistant's time zone, and whole days run from midnight. `options` were chosen within the row, such as a size.
    """

    reference: str
    status: Status
    domain: str
    label: str | None
    row: Mapping[str, str | None] | None
    values: Mapping[str, str | int | float | bool]
    details: Mapping[str, str] = field(default_factory=dict)
    start: datetime | None = None
    end: datetime | None = None
    resource: str | None = None
    total: Decimal | None = None
    customer: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, str | int | float | bool] = field(default_factory=dict)
    note: str = ""
