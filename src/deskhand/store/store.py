"""One assistant's conversations and bookings."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sql

from deskhand.bookings.booking import Booking
from deskhand.store.database import Database
from deskhand.store.ledger import Changes, Ledger, Overtaken
from deskhand.store.tables import conversations, erased_ids, turns

# Who made a turn: a customer, a member of staff who wrote to them, or one who handed them back to the assistant.
Kind = Literal["customer", "staff", "back"]

# A conversation counts as finished after this much silence, and sooner after a turn that may well be its last.
_SILENCE, _SILENCE_AFTER_END = timedelta(minutes=2), timedelta(seconds=3)

_NAMED = (conversations.c.assistant == sql.bindparam("owner")) & (conversations.c.name == sql.bindparam("called"))
_SAVED = conversations.c["id", "name", "secret", "turn_count", "state", "channel", "held_until", "updated_at"]
_FIND = sql.select(*_SAVED).where(_NAMED)
_LOCK = _FIND.with_for_update()
_ADVANCE = conversations.update().where(
    *(column == sql.bindparam(f"old_{column.name}") for column in conversations.c["id", "turn_count"])
)
_HIGHEST_ID = sql.select(
    sql.func.max(
        *(sql.select(sql.func.coalesce(sql.func.max(t.c.id), 0)).scalar_subquery() for t in (conversations, erased_ids))
    )
)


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

    @property
    def edition(self) -> str:
        """Tells it from an erased conversation of the same name, whose turns had the same numbers."""
        return hashlib.sha256(f"edition {self.secret}".encode()).hexdigest()[:12]

    def turn_id(self, number: int) -> str:
        return f"{self.edition}-{number}"


@dataclass(frozen=True)
class Entry:
    """A turn to save, with the state after it. `unanswered` are its questions that nothing had an answer to."""

    message: str
    answer: Mapping[str, Any]
    state: Mapping[str, Any]
    changes: Changes = field(default_factory=Changes)
    resolved: Mapping[str, Any] | None = None
    may_be_last: bool = False
    kind: Kind = "customer"
    message_id: str | None = None
    unanswered: Sequence[str] = ()
    missed: bool = False  # The message was not understood.
    reading: Mapping[str, Any] | None = None


class Store:
    """With `mails`, bookings and handoffs leave notices for a server to send."""

    def __init__(self, database: Database, assistant: str, mails: bool = False) -> None:
        self.ledger = Ledger(assistant, mails)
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

    def hold_still(self, connection: sql.Connection, saved: Saved) -> None:
        """Locks a conversation, which must be as it was."""
        found = self.lock(connection, saved.name)
        if not found or (found.id, found.turn_count) != (saved.id, saved.turn_count):
            raise Overtaken

    def begin(
        self, connection: sql.Connection, name: str, channel: str | None = None, state: Mapping[str, Any] | None = None
    ) -> Saved:
        now = datetime.now(UTC)
        new = {"assistant": self.assistant, "name": name, "secret": secrets.token_hex(16), "channel": channel}
        with suppress(sql.exc.IntegrityError), connection.begin_nested():  # Another worker may begin it too.
            start = {"turn_count": 0, "state": state or {}, "created_at": now, "updated_at": now}
            if connection.dialect.name == "sqlite":
                start["id"] = connection.execute(_HIGHEST_ID).scalar_one() + 1
            connection.execute(conversations.insert(), new | start)
        return Saved(*connection.execute(_LOCK, self._named(name)).one())

    def save(self, saved: Saved, entry: Entry) -> None:
        with self.database.writing() as connection:
            self.write(connection, saved, entry)

    def write(self, connection: sql.Connection, saved: Saved, entry: Entry) -> None:
        """Saves a turn, the state after it and its bookings, and ends any lease on the conversation."""
        now, number, handoff = datetime.now(UTC), saved.turn_count + 1, bool(entry.state.get("handoff"))
        old = {"old_id": saved.id, "old_turn_count": saved.turn_count}
        due = now + (_SILENCE_AFTER_END if entry.may_be_last else _SILENCE)
        new = {"turn_count": number, "state": entry.state, "updated_at": now, "grade_due": due, "handoff": handoff}
        waits = handoff and entry.kind == "customer"
        ended = dict.fromkeys(("holder", "held_until", *(() if waits else ("waiting_since",))))
        if not connection.execute(_ADVANCE, old | new | ended).rowcount:
            raise Overtaken
        if waits and not saved.state.get("handoff"):
            self.ledger.tell_staff(connection, "handoff", saved.id)
        if waits:
            connection.execute(
                conversations.update().filter_by(id=saved.id, waiting_since=None), {"waiting_since": now}
            )
        kept = "message", "answer", "resolved", "kind", "message_id", "reading"
        fields = {name: getattr(entry, name) for name in kept}
        if entry.unanswered or entry.missed:
            fields |= {"unanswered": list(entry.unanswered) or None, "missed": entry.missed}
        connection.execute(turns.insert(), fields | {"conversation_id": saved.id, "number": number, "created_at": now})
        self.ledger.apply(connection, entry.changes, saved.id)

    def bookings(self, name: str, recent: bool = False) -> list[Booking]:
        """The bookings in force, oldest first."""
        with self.database.reading() as connection:
            found = connection.execute(_FIND, self._named(name)).first()
            return [record.booking for record in self.ledger.known_to(connection, found.id, recent)] if found else []

    def resolved(self, limit: int) -> list[tuple[str, Mapping[str, Any]]]:
        """The latest messages that a language model read, each with what it made of them."""
        query = sql.select(turns.c.message, turns.c.resolved).join(conversations)
        query = query.where(self.owns, turns.c.resolved.is_not(None)).order_by(turns.c.created_at.desc())
        with self.database.reading() as connection:
            return [(row.message, row.resolved) for row in connection.execute(query.limit(limit))]

    def _named(self, name: str) -> dict[str, str]:
        return {"owner": self.assistant, "called": name}


def in_utc(moment: datetime) -> datetime:
    """SQLite forgets a time's zone."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
