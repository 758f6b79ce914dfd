"""A booking with what only the diary and staff know of it, and its columns."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

import sqlalchemy as sql

from deskhand.bookings.booking import Booking
from deskhand.bookings.customers import searchable
from deskhand.bookings.rows import resource_key
from deskhand.store.tables import bookings

# Why staff should look at a booking: it overlaps another; its row or resource is gone; its row's own date or time
# was edited, and it went along; or it is the part of a visit that could not be undone when the rest failed.
Flag = Literal["clash", "adrift", "retimed", "partial"]

# Bookings with no date, such as seats on a course, all take this one span.
UNDATED = 0, 1

IN_FORCE = bookings.c.status != "cancelled"


class Span(NamedTuple):
    """So many units of a resource, by its key, between two moments in seconds since 1970."""

    resource: str
    starts: int
    ends: int
    units: int


@dataclass(frozen=True)
class Record:
    """`id` is 0 until it is stored. `free_from` is the end with its gap."""

    booking: Booking
    id: int = 0
    conversation_id: int | None = None
    units: int = 1
    free_from: datetime | None = None
    whole_days: bool = False
    flag: Flag | None = None
    order_key: str | None = None  # The idempotency key of the order that made it.

    @property
    def span(self) -> Span | None:
        booking = self.booking
        if booking.resource is None or booking.status == "cancelled":
            return None
        starts, ends = seconds(booking.start), seconds(self.free_from)
        window = UNDATED if starts is None or ends is None else (starts, ends)
        return Span(resource_key(booking.resource), *window, self.units)

    def is_over(self, now: datetime) -> bool:
        last = self.booking.end or self.booking.start
        return last is not None and last.timestamp() <= now.timestamp()


def seconds(moment: datetime | None) -> int | None:
    return None if moment is None else int(moment.timestamp())


def columns_of(record: Record) -> dict[str, Any]:
    """They are plain JSON, so that a hold can keep them."""
    booking = record.booking
    return {
        **{name: getattr(booking, name) for name in ("reference", "status", "domain", "label", "resource", "note")},
        **{name: dict(getattr(booking, name)) for name in ("details", "options", "customer")},
        "source_row": booking.row and dict(booking.row),
        "slot_values": dict(booking.values),
        "search": searchable(booking.customer),
        "total": None if booking.total is None else str(booking.total),
        "timezone": booking.start and str(booking.start.tzinfo),
        "starts": seconds(booking.start),
        "ends": seconds(booking.end),
        "free_from": seconds(record.free_from),
        "units": record.units,
        "whole_days": record.whole_days,
        "flag": record.flag,
        "order_key": record.order_key,
    }


def record_of(columns: Mapping[Any, Any]) -> Record:
    start, end, free_from = (
        None if columns[name] is None else datetime.fromtimestamp(columns[name], ZoneInfo(columns["timezone"]))
        for name in ("starts", "ends", "free_from")
    )
    booking = Booking(
        **{name: columns[name] for name in ("reference", "status", "domain", "label", "resource")},
        details=columns["details"] or {},
        options=columns["options"] or {},
        customer=columns["customer"] or {},
        row=columns["source_row"],
        values=columns["slot_values"],
        note=columns["note"] or "",
        total=None if columns["total"] is None else Decimal(columns["total"]),
        start=start,
        end=end,
    )
    about = columns["units"] or 1, free_from, bool(columns["whole_days"]), columns["flag"], columns["order_key"]
    return Record(booking, columns.get("id") or 0, columns.get("conversation_id"), *about)


def records(connection: sql.Connection, *conditions: sql.ColumnElement[bool]) -> list[Record]:
    """The oldest first."""
    query = sql.select(bookings).where(*conditions).order_by(bookings.c.id)
    return list(map(record_of, connection.execute(query).mappings()))
