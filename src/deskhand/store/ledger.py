"""Writes an assistant's bookings, each with the time that it takes, who changed it, and the mail that is owed.

Whoever writes holds the diary's lock, and takes it after any lock on a conversation.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, time, timedelta
from typing import Any, Literal

import sqlalchemy as sql

from deskhand.errors import StoreError
from deskhand.store.occupancy import weeks
from deskhand.store.records import IN_FORCE, Record, columns_of, record_of, records, seconds
from deskhand.store.tables import bookings, conversations, diaries, events, holds, notices, spans

EventKind = Literal["confirmed", "changed", "cancelled", "edited", "found", "imported", "placed", "dismissed"]

# A turn looks at no more bookings than this, so that its cost does not grow.
_RECENT = 50
_REMINDER_TIME = time(10)  # for a booking of whole days

_OWN = sql.bindparam("own", type_=sql.Integer)
_KNOWN = sql.union(
    sql.select(bookings.c.id).filter_by(conversation_id=_OWN),
    sql.select(events.c.booking_id).filter_by(conversation_id=_OWN),
)
_EVER_KNOWN_TO = sql.select(bookings).where(bookings.c.id.in_(_KNOWN)).order_by(bookings.c.id.desc())
_KNOWN_TO = _EVER_KNOWN_TO.where(IN_FORCE)
_LATEST_KNOWN_TO = _KNOWN_TO.limit(_RECENT)
_LOCK = sql.select(diaries.c.digest).filter_by(assistant=sql.bindparam("owner")).with_for_update()


class Overtaken(StoreError):
    """The conversation moved on, or was erased, while a turn was being worked out."""

    def __init__(self) -> None:
        super().__init__("Another process answered in this conversation meanwhile. Send the message again.")


@dataclass(frozen=True)
class Change:
    """An order that was done, and the key of the hold that keeps its time until it is saved."""

    record: Record
    key: str
    had_action: bool


@dataclass
class Changes:
    """What a turn did in the diary. It is `settled` if an order was done or refused, so that the next has a new key."""

    made: list[Change] = field(default_factory=list)
    settled: bool = False
    now: datetime | None = None


class Ledger:
    def __init__(self, assistant: str, mails: bool) -> None:
        self.assistant, self._mails = assistant, mails
        self.owns = bookings.c.assistant == assistant

    def lock(self, connection: sql.Connection) -> str:
        """Nobody else changes the diary until the transaction ends. Returns the digest of the names that it goes by."""
        if (digest := connection.scalar(_LOCK, {"owner": self.assistant})) is None:
            with suppress(sql.exc.IntegrityError), connection.begin_nested():  # Another worker may begin it too.
                connection.execute(diaries.insert(), {"assistant": self.assistant, "digest": "", "names": {}})
            digest = connection.scalar(_LOCK, {"owner": self.assistant})
        return str(digest)

    def known_to(self, connection: sql.Connection, conversation_id: int, recent: bool = True) -> list[Record]:
        """The bookings in force that a conversation made or found, oldest first."""
        found = connection.execute(_LATEST_KNOWN_TO if recent else _KNOWN_TO, {"own": conversation_id})
        return list(map(record_of, found.mappings()))[::-1]

    def ever_known_to(self, connection: sql.Connection, conversation_id: int) -> list[Record]:
        """The latest of them, with those that are cancelled."""
        found = connection.execute(_EVER_KNOWN_TO.limit(_RECENT), {"own": conversation_id})
        return list(map(record_of, found.mappings()))[::-1]

    def named(self, connection: sql.Connection, *references: str) -> list[Record]:
        """Those in force come first, and of them the latest. An action may give one reference to several."""
        found = records(connection, bookings.c.reference.in_(references), self.owns)
        return sorted(found, key=lambda record: (record.booking.status == "cancelled", -record.id))

    def is_taken(self, connection: sql.Connection, reference: str) -> bool:
        either = sql.union_all(*(sql.select(t.c.reference).filter_by(reference=reference) for t in (bookings, holds)))
        return connection.execute(either).first() is not None

    def apply(
        self, connection: sql.Connection, changes: Changes, conversation_id: int | None, who: str | None = None
    ) -> None:
        """Turns holds into bookings. `who` is a member of staff or a program, and None for the customer."""
        if changes.settled and conversation_id:
            self.settle(connection, conversation_id)
        if changes.made:
            self.lock(connection)
        for change in changes.made:
            held = connection.scalar(holds.delete().filter_by(key=change.key).returning(holds.c.booking))
            if not change.record.id and self.made_by(connection, change.key):
                continue  # Staff took it for done while a slow action was still running.
            # The hold lapsed, and its time may have gone. What an action did must be recorded even so.
            if held is None and not change.had_action:
                raise Overtaken
            record = _renamed(change.record, held) if held else change.record
            record = record if record.id else replace(record, conversation_id=conversation_id)
            record = self.write(connection, record, record.booking.status, conversation_id, who)
            self._mail(connection, record, changes.now or datetime.now(UTC), by_customer=who is None)

    def numbered(self, connection: sql.Connection, booking_id: int) -> Record | None:
        return next(iter(records(connection, bookings.c.id == booking_id, self.owns)), None)

    def made_by(self, connection: sql.Connection, order_key: str) -> Record | None:
        return next(iter(records(connection, bookings.c.order_key == order_key)), None)

    def orders_settled(self, connection: sql.Connection, conversation_id: int) -> int:
        count = sql.select(conversations.c.orders_settled).filter_by(id=conversation_id)
        return int(connection.execute(count).scalar_one())

    def settle(self, connection: sql.Connection, conversation_id: int) -> None:
        counted = conversations.update().values(orders_settled=conversations.c.orders_settled + 1)
        connection.execute(counted.filter_by(id=conversation_id))

    def write(
        self,
        connection: sql.Connection,
        record: Record,
        kind: EventKind | None,
        conversation_id: int | None = None,
        who: str | None = None,
    ) -> Record:
        now = datetime.now(UTC)
        columns = columns_of(record) | {"updated_at": now}
        if record.id:
            if not connection.execute(bookings.update().filter_by(id=record.id), columns).rowcount:
                return record  # It was erased meanwhile.
            connection.execute(spans.delete().filter_by(booking_id=record.id))
        else:
            new = {"assistant": self.assistant, "conversation_id": record.conversation_id, "created_at": now}
            stored = connection.execute(bookings.insert().returning(bookings.c.id), columns | new)
            record = replace(record, id=stored.scalar_one())
        if span := record.span:
            taken = span._asdict() | {"assistant": self.assistant, "booking_id": record.id}
            connection.execute(spans.insert(), [taken | {"week": week} for week in weeks(span.starts, span.ends)])
        if kind:
            self.note(connection, record, kind, conversation_id, who)
        return record

    def note(
        self, connection: sql.Connection, record: Record, kind: EventKind, conversation_id: int | None, who: str | None
    ) -> None:
        about = {"booking_id": record.id, "starts": seconds(record.booking.start), "resource": record.booking.resource}
        cause = {"kind": kind, "conversation_id": conversation_id, "who": who, "created_at": datetime.now(UTC)}
        connection.execute(events.insert(), about | cause)

    def tell_staff(
        self,
        connection: sql.Connection,
        kind: Literal["handoff", "unknown"],
        conversation_id: int | None,
        reference: str | None = None,
    ) -> None:
        self._leave(connection, kind=kind, to_staff=True, conversation_id=conversation_id, reference=reference)

    def _mail(self, connection: sql.Connection, record: Record, now: datetime, by_customer: bool) -> None:
        booking = record.booking
        connection.execute(notices.delete().filter_by(booking_id=record.id, kind="reminder"))
        if by_customer:
            kind = "partial" if record.flag == "partial" else booking.status
            self._leave(connection, kind=kind, to_staff=True, booking_id=record.id)
        if not booking.customer.get("email"):
            return
        self._leave(connection, kind=booking.status, to_staff=False, booking_id=record.id)
        if booking.start and booking.status != "cancelled":
            eve = booking.start - timedelta(1)
            eve = datetime.combine(eve, _REMINDER_TIME, eve.tzinfo) if record.whole_days else eve
            if eve > now:  # Or it would follow the confirmation at once.
                self._leave(connection, kind="reminder", to_staff=False, booking_id=record.id, not_before=seconds(eve))

    def _leave(self, connection: sql.Connection, **notice: Any) -> None:
        if self._mails:
            new = {"assistant": self.assistant, "not_before": 0, "attempts": 0, "due": 0}
            connection.execute(notices.insert(), new | notice)


def _renamed(record: Record, held: Mapping[str, Any]) -> Record:
    """A rename while the order was under way has reached only its hold."""
    names = {name: held[name] for name in ("domain", "label", "resource")}
    return replace(record, booking=replace(record.booking, row=held["source_row"], **names))
