"""Whole conversations: reading, erasing and expiring them."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any

import sqlalchemy as sql

from deskhand.bookings.booking import Booking
from deskhand.store.erasure import delete_bookings, forget_customer
from deskhand.store.records import Record, records
from deskhand.store.store import Kind, Store, in_utc
from deskhand.store.tables import bookings, conversations, corrections, erased_ids, holds, metadata, notices, turns

_EXPIRED_AT_ONCE = 200
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class StoredTurn:
    number: int
    kind: Kind
    message: str
    answer: Mapping[str, Any]
    at: datetime
    message_id: str | None
    reading: Mapping[str, Any] | None
    unanswered: Sequence[str] = ()
    missed: bool = False


@dataclass(frozen=True)
class Conversation:
    id: int
    name: str
    channel: str | None
    handoff: bool
    started: datetime
    turn_count: int
    turns: Sequence[StoredTurn]
    bookings: Sequence[Booking]  # Cancelled ones too.
    corrections: Mapping[str, Mapping[str, Any]]  # By kind, and then by what was corrected.


class Archive:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    def read(self, conversation_id: int, latest: int | None = None) -> Conversation | None:
        """With all its turns, or only so many of the latest."""
        with self._database.reading() as connection:
            query = sql.select(conversations).filter_by(id=conversation_id).where(self._store.owns)
            if not (row := connection.execute(query).first()):
                return None
            said = _turns(connection, row.id, row.turn_count - latest if latest else 0, row.turn_count)
            made = records(connection, bookings.c.conversation_id == row.id)
            changes: dict[str, dict[str, Any]] = defaultdict(dict)
            for change in connection.execute(sql.select(corrections).filter_by(conversation_id=row.id)):
                changes[change.kind][change.target] = change.value
        about = row.id, row.name, row.channel, bool(row.handoff), in_utc(row.created_at), row.turn_count
        return Conversation(*about, said, [record.booking for record in made], changes)

    def turns(self, conversation_id: int, after: int, last: int) -> list[StoredTurn]:
        with self._database.reading() as connection:
            return _turns(connection, conversation_id, after, last)

    def from_staff_before(self, conversation_id: int, number: int) -> list[str]:
        """What staff wrote between a customer's turn and their last one."""
        earlier = sql.select(turns.c.number).filter_by(conversation_id=conversation_id, kind="customer")
        with self._database.reading() as connection:
            last = connection.scalar(earlier.where(turns.c.number < number).order_by(turns.c.number.desc()).limit(1))
            return [turn.answer["reply"] for turn in _turns(connection, conversation_id, last or 0, number - 1)]

    def erase(self, name: str, now: datetime | None = None) -> bool:
        """A booking that still holds time in the diary stays, with nothing of its customer."""
        with self._database.writing() as connection:
            if saved := self._store.lock(connection, name):
                forget_customer(connection, self._store.ledger, saved.id, now or datetime.now(UTC))
                _delete(connection, [saved.id])
        self._database.forget()
        return saved is not None

    def expire(self, before: datetime, today: date) -> int:
        """Erases the conversations that have been silent since `before`, but none with a booking still to come.

        A booking that has no conversation goes once it has been over, and untouched, since then.
        """
        erased = after = 0
        unsettled = sql.select(holds.c.conversation_id).where(holds.c.conversation_id == conversations.c.id)
        old = sql.select(conversations.c.id).where(self._store.owns, conversations.c.updated_at < before)
        old = old.where(~unsettled.where(holds.c.has_action).exists())
        old = old.order_by(conversations.c.id).limit(_EXPIRED_AT_ONCE).with_for_update()
        while True:
            with self._database.writing() as connection:
                if not (ids := connection.scalars(old.where(conversations.c.id > after)).all()):
                    break
                made = records(connection, bookings.c.conversation_id.in_(ids))
                kept = {record.conversation_id for record in made if _is_to_come(record, today)}
                delete_bookings(connection, [record.id for record in made if record.conversation_id not in kept])
                _delete(connection, set(ids) - kept)
            erased, after = erased + len(ids) - len(kept), ids[-1]
        with self._database.writing() as connection:
            is_over = (bookings.c.status == "cancelled") | (bookings.c.free_from < int(before.timestamp()))
            own = (bookings.c.assistant == self._store.assistant) & bookings.c.conversation_id.is_(None)
            over = records(connection, own, is_over, bookings.c.updated_at < before)
            delete_bookings(connection, [record.id for record in over if not _is_to_come(record, today)])
        return erased


def _turns(connection: sql.Connection, conversation_id: int, after: int, last: int) -> list[StoredTurn]:
    query = sql.select(turns).filter_by(conversation_id=conversation_id).where(turns.c.number.between(after + 1, last))
    return list(map(stored_turn, connection.execute(query.order_by(turns.c.number))))


def stored_turn(row: Any) -> StoredTurn:
    kind: Kind = row.kind or "customer"
    said = row.number, kind, row.message, row.answer, in_utc(row.created_at), row.message_id
    return StoredTurn(*said, row.reading, row.unanswered or (), bool(row.missed))


def _is_to_come(record: Record, today: date) -> bool:
    booking = record.booking
    if booking.status == "cancelled":
        return False
    if booking.resource:
        return not booking.start or (booking.end or booking.start).date() >= today
    values = map(str, (*booking.values.values(), *(booking.row or {}).values()))
    return any(value >= today.isoformat() for value in values if _DATE.match(value))


def _delete(connection: sql.Connection, ids: Collection[int]) -> None:
    connection.execute(holds.delete().where(holds.c.conversation_id.in_(ids), ~holds.c.has_action))
    connection.execute(notices.delete().where(notices.c.conversation_id.in_(ids)))
    for table in metadata.tables.values():
        if "conversation_id" in table.c:
            outlives = table.c.conversation_id.nullable
            statement = table.update().values(conversation_id=None) if outlives else table.delete()
            connection.execute(statement.where(table.c.conversation_id.in_(ids)))
    connection.execute(conversations.delete().where(conversations.c.id.in_(ids)))
    if ids and connection.dialect.name == "sqlite":
        highest = max(*ids, connection.scalar(sql.select(erased_ids.c.id)) or 0)
        connection.execute(erased_ids.delete())
        connection.execute(erased_ids.insert(), {"id": highest})
