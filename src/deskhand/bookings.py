"""A booking, as the dialogue makes it and the store keeps it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Status = Literal["confirmed", "changed", "cancelled"]


@dataclass(frozen=True, kw_only=True)
class Booking:
    """`row` is the whole row as it was when booked, private columns included; it is None where there is no table."""

    reference: str
    status: Status
    domain: str
    label: str | None
    row: Mapping[str, str | None] | None
    values: Mapping[str, str | int | float | bool]
