"""One assistant's conversations and bookings."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sql

from deskhand.bookings.booking import Booking
from deskhand.errors import StoreError
from deskhand.store.database import Database
from deskhand.store.tables import bookings, conversations, turns

# Who made a turn: a customer, a member of staff who wrote to them, or one who handed them back to the assistant.
Kind = Literal["customer", "staff", "back"]

# A turn looks at no more bookings than this, so that its cost does not grow.
_RECENT = 50
# A conversation counts as finished after this much silence, and sooner after a turn that may well be its last.
_SILENCE, _SILENCE_AFTER_END = timedelta(minutes=2), timedelta(seconds=3)

_NAMED = (conversations.c.assistant == sql.bindparam("owner")) & (conversations.c.name == sql.bindparam("called"))
_SAVED = conversations.c["id", "name", "secret", "turn_count", "state", "channel", "held_until", "updated_at"]
_FIND = sql.select(*_SAVED).where(_NAMED)
_LOCK = _FIND.with_for_update()
# The secret too, since SQLite gives an erased conversation's id to the next one.
_ADVANCE = conversations.update().where(
    *(column == sql.bindparam(f"old_{column.name}") for column in conversations.c["id", "secret", "turn_count"])
)
_BOOKINGS = sql.select(bookings).join(conversations).where(_NAMED, bookings.c.status != "cancelled")
_LATEST_BOOKINGS = _BOOKINGS.order_by(bookings.c.id.desc()).limit(_RECENT)


class Overtaken(StoreError):
    """The conversation moved on, or was erased, while a turn was being worked out."""


@dataclass(frozen=True)
class Saved:
    """A conversation as the store had it."""

    id: int
    name: str
    secret: str
    turn_count: int
    state: Mapping[str, Any]
    channel: str | None
    held_until: float | None
    updated_at: datetime


@dataclass(frozen=True)
class Entry:
    """A turn to save, with the state after it."""

    message: str
    answer: Mapping[str, Any]
    state: Mapping[str, Any]
    booking: Booking | None = None
    resolved: Mapping[str, Any] | None = None
    may_be_last: bool = False
    kind: Kind = "customer"
    message_id: str | None = None


class Store:
    def __init__(self, database: Database, assistant: str) -> None:
        self.database, self.assistant = database, assistant
        self.owns = conversations.c.assistant == assistant

    def open(self, name: str) -> Saved:
        with self.database.writing() as connection:
            return self.lock(connection, name) or self.begin(connection, name)

    def find(self, name: str) -> Saved | None:
        with self.database.reading() as connection:
            found = connection.execute(_FIND, self._named(name)).first()
        return Saved(*found) if found else None

    def lock(self, connection: sql.Connection, name: str) -> Saved | None:
        """Nobody else changes the conversation until the transaction ends."""
        found = connection.execute(_LOCK, self._named(name)).first()
        return Saved(*found) if found else None

    def begin(
        self, connection: sql.Connection, name: str, channel: str | None = None, state: Mapping[str, Any] | None = None
    ) -> Saved:
        now = datetime.now(UTC)
        new = {"assistant": self.assistant, "name": name, "secret": secrets.token_hex(16), "channel": channel}
        with suppress(sql.exc.IntegrityError), connection.begin_nested():  # Another worker may begin it too.
            start = {"turn_count": 0, "state": state or {}, "created_at": now, "updated_at": now}
            connection.execute(conversations.insert(), new | start)
        return Saved(*connection.execute(_LOCK, self._named(name)).one())

    def save(self, saved: Saved, entry: Entry) -> None:
        with self.database.writing() as connection:
            self.write(connection, saved, entry)

    def write(self, connection: sql.Connection, saved: Saved, entry: Entry) -> None:
        """Saves a turn, the state after it and its booking, and ends any lease on the conversation."""
        now, number, handoff = datetime.now(UTC), saved.turn_count + 1, bool(entry.state.get("handoff"))
        old = {"old_id": saved.id, "old_secret": saved.secret, "old_turn_count": saved.turn_count}
        due = now + (_SILENCE_AFTER_END if entry.may_be_last else _SILENCE)
        new = {"turn_count": number, "state": entry.state, "updated_at": now, "grade_due": due, "handoff": handoff}
        waits = handoff and entry.kind == "customer"
        ended = dict.fromkeys(("holder", "held_until", *(() if waits else ("waiting_since",))))
        if not connection.execute(_ADVANCE, old | new | ended).rowcount:
            raise Overtaken("Another process answered in this conversation meanwhile. Send the message again.")
        if waits:
            connection.execute(
                conversations.update().filter_by(id=saved.id, waiting_since=None), {"waiting_since": now}
            )
        fields = {name: getattr(entry, name) for name in ("message", "answer", "resolved", "kind", "message_id")}
        connection.execute(turns.insert(), fields | {"conversation_id": saved.id, "number": number, "created_at": now})
        if entry.booking:
            _write_booking(connection, saved, entry.booking, now)

    def bookings(self, name: str, recent: bool = False) -> list[Booking]:
        """The bookings in force, oldest first."""
        query = _LATEST_BOOKINGS if recent else _LATEST_BOOKINGS.limit(None)
        with self.database.reading() as connection:
            return [booking_of(row) for row in reversed(connection.execute(query, self._named(name)).all())]

    def resolved(self, limit: int) -> list[tuple[str, Mapping[str, Any]]]:
        """The latest messages that a language model read, each with what it made of them."""
        query = sql.select(turns.c.message, turns.c.resolved).join(conversations)
        query = query.where(self.owns, turns.c.resolved.is_not(None)).order_by(turns.c.created_at.desc())
        with self.database.reading() as connection:
            return [(row.message, row.resolved) for row in connection.execute(query.limit(limit))]

    def is_taken(self, saved: Saved, reference: str) -> bool:
        """By another conversation. A worker that is overtaken must come to the same reference as the one that saved."""
        query = sql.select(bookings.c.id).filter_by(reference=reference).where(bookings.c.conversation_id != saved.id)
        with self.database.reading() as connection:
            return connection.execute(query).first() is not None

    def _named(self, name: str) -> dict[str, str]:
        return {"owner": self.assistant, "called": name}


def booking_of(row: Any) -> Booking:
    return Booking(
        reference=row.reference,
        status=row.status,
        domain=row.domain,
        label=row.label,
        row=row.source_row,
        values=row.slot_values,
        details=row.details or {},
    )


def in_utc(moment: datetime) -> datetime:
    """SQLite forgets a time's zone."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _write_booking(connection: sql.Connection, saved: Saved, booking: Booking, now: datetime) -> None:
    fields = {
        "status": booking.status,
        "label": booking.label,
        "source_row": booking.row,
        "slot_values": booking.values,
        "details": booking.details,
        "updated_at": now,
    }
    identity = {"conversation_id": saved.id, "reference": booking.reference, "domain": booking.domain}
    if booking.status == "confirmed":
        connection.execute(bookings.insert().values(**identity, **fields, created_at=now))
    else:
        connection.execute(
            bookings.update().filter_by(**identity).where(bookings.c.status != "cancelled").values(fields)
        )
