"""Reads what takes an assistant's resources in a window of time: bookings, holds and blocks."""

import time
from collections.abc import Collection
from functools import cache
from typing import Any

import sqlalchemy as sql

from deskhand.store.tables import blocks, holds, spans

EVERYTHING = 2**30  # The units that a block takes.

WEEK = 7 * 24 * 3600
_MOST_NAMED = 32  # With more resources than this, it is quicker to read them all.


# A resource's key (None for a block of everyone's time), from, until, units, and the booking's id. Then, of a hold, its
# key and its conversation's id.
Taken = tuple[str | None, int, int, int, int | None, str | None, int | None]


def weeks(starts: int, ends: int) -> range:
    return range(starts // WEEK, (max(ends, starts + 1) - 1) // WEEK + 1)


def taken(connection: sql.Connection, assistant: str, resources: Collection[str], starts: int, ends: int) -> set[Taken]:
    """What takes these resources, and perhaps others.

    It is one statement, so that a hold which is just becoming a booking is seen as one or the other.
    """
    named = list(resources) if len(resources) <= _MOST_NAMED else []
    touched = weeks(starts, ends)
    listed = touched if len(touched) <= _MOST_NAMED else ()
    values = {
        "owner": assistant,
        "lo": starts,
        "hi": ends,
        "now": time.time(),
        "first": touched[0],
        "last": touched[-1],
    }
    values |= {f"r{at}": name for at, name in enumerate(named)} | {f"w{at}": week for at, week in enumerate(listed)}
    return set(map(tuple, connection.execute(_query(len(named), len(listed)), values)))


@cache
def _query(resources: int, listed: int) -> sql.CompoundSelect[Any]:
    """One for each count of names, since a list that is expanded at each call doubles the time."""

    def within(table: sql.Table, *columns: Any) -> sql.Select[Any]:
        window = table.c.starts < sql.bindparam("hi"), table.c.ends > sql.bindparam("lo")
        query = sql.select(*table.c["resource", "starts", "ends"], *columns)
        return query.where(table.c.assistant == sql.bindparam("owner"), *window)

    booked = within(spans, spans.c.units, spans.c.booking_id, sql.null(), sql.null())
    if listed:
        booked = booked.where(spans.c.week.in_([sql.bindparam(f"w{at}") for at in range(listed)]))
    else:
        booked = booked.where(spans.c.week.between(sql.bindparam("first"), sql.bindparam("last")))
    if resources:
        booked = booked.where(spans.c.resource.in_([sql.bindparam(f"r{at}") for at in range(resources)]))
    held = within(holds, *holds.c["units", "booking_id", "key", "conversation_id"])
    blocked = within(blocks, sql.literal_column(str(EVERYTHING)), sql.null(), sql.null(), sql.null())
    return sql.union_all(held.where(holds.c.has_action | (holds.c.expires > sql.bindparam("now"))), booked, blocked)
