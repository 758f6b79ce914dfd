"""Orders that are under way. Each keeps its time from the check until its turn is saved."""

import time
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from deskhand.store.records import Record, Span, columns_of, record_of
from deskhand.store.tables import holds

LEASE = 120.0  # seconds


@dataclass(frozen=True)
class Hold:
    """`key` is the order's idempotency key, and `digest` knows the same order when it is tried again.

    `record` is the booking as it would be. A hold with an action never lapses, since the action may have been done.
    """

    key: str
    digest: str
    record: Record
    conversation_id: int | None
    has_action: bool
    expires: float

    @property
    def is_unknown(self) -> bool:
        """Whether nobody is still waiting for its action."""
        return self.has_action and self.expires <= time.time()


def read_holds(connection: sql.Connection, assistant: str) -> list[Hold]:
    found = connection.execute(sql.select(holds).filter_by(assistant=assistant).order_by(holds.c.expires))
    return list(map(_hold, found))


def drop_lapsed(connection: sql.Connection, assistant: str) -> None:
    """Before their time is given to another, so that a turn which comes back late finds that it has lost it."""
    lapsed = ~holds.c.has_action, holds.c.expires <= time.time()
    connection.execute(holds.delete().filter_by(assistant=assistant).where(*lapsed))


def write_hold(connection: sql.Connection, assistant: str, hold: Hold) -> None:
    drop_holds(connection, hold.key)
    record, own = hold.record, ("key", "digest", "conversation_id", "has_action", "expires")
    about = {"booking_id": record.id or None, "reference": record.booking.reference, "booking": columns_of(record)}
    span = record.span._asdict() if record.span else dict.fromkeys(Span._fields)
    connection.execute(holds.insert(), {"assistant": assistant} | {n: getattr(hold, n) for n in own} | about | span)


def drop_holds(connection: sql.Connection, *keys: str) -> None:
    connection.execute(holds.delete().where(holds.c.key.in_(keys)))


def _hold(row: Any) -> Hold:
    record = record_of(row.booking | {"id": row.booking_id})
    return Hold(row.key, row.digest, record, row.conversation_id, row.has_action, row.expires)
