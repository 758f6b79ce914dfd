"""Accepted messages, which workers answer in order, one conversation's at a time.

A message is stored before any work is done on it. A worker then takes a lease on the conversation, and answers its
oldest message. If the worker dies, the lease runs out and another answers the same message from the same state, so an
action sees the same idempotency key. Of two workers that both finish, only the first can save.
"""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import sqlalchemy as sql

from deskhand.errors import DeskhandError
from deskhand.store.store import Entry, Kind, Saved, Store, in_utc
from deskhand.store.tables import conversations, inbox, outbox, turns

LEASE = 6.0  # seconds
MOST_WAITING = 64  # in one conversation
_RENEW_AFTER = 1.0
_ABANDONED_AT_ONCE = 50

_OWN = sql.bindparam("own", type_=sql.Integer)
_ANSWER = sql.select(turns.c.number, turns.c.answer).filter_by(conversation_id=_OWN, message_id=sql.bindparam("said"))
_LETTER = inbox.c["text", "message_id", "kind", "sent", "in_reply_to"]
_WAITING = sql.select(*_LETTER).filter_by(conversation_id=_OWN).order_by("id")
_HOLD = conversations.update().filter_by(id=_OWN)
_REMOVE = inbox.delete().filter_by(conversation_id=_OWN, message_id=sql.bindparam("said"))


class InboxFull(DeskhandError):
    pass


class Erased(DeskhandError):
    pass


@dataclass(frozen=True)
class Letter:
    text: str
    message_id: str = field(default_factory=lambda: secrets.token_hex(12))
    kind: Kind = "customer"
    sent: float = field(default_factory=time.time)
    in_reply_to: str | None = None  # The id of the last turn that its writer had seen, where the channel tells.


@dataclass(frozen=True)
class Answered:
    conversation_id: int
    number: int
    answer: Mapping[str, Any]
    turn_id: str


@dataclass(frozen=True)
class Claim:
    """The right to answer `letter`. It must be given to `Inbox.finish` or to `Inbox.drop`."""

    saved: Saved
    letter: Letter
    holder: str

    @property
    def is_early(self) -> bool:
        """Whether its writer had not read the last reply: it answers another, or was sent before that was made."""
        if self.letter.in_reply_to is not None:
            return self.letter.in_reply_to != self.saved.turn_id(self.saved.turn_count)
        return self.letter.sent < in_utc(self.saved.updated_at).timestamp()


class Inbox:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database
        self._held: dict[str, tuple[int, float]] = {}  # Each lease's conversation, and when it was taken.

    def put(self, name: str, channel: str, letter: Letter) -> Answered | Claim | None:
        """Stores a message, unless its id is known. The result is as for `advance`."""
        with self._database.writing() as connection:
            if not (saved := self._store.lock(connection, name)) and letter.kind != "customer":
                raise Erased("The conversation has been erased.")
            saved = saved or self._store.begin(connection, name, channel)
            if answered := _answered(connection, saved, letter.message_id):
                return answered
            waiting = _waiting(connection, saved)
            if all(other.message_id != letter.message_id for other in waiting):
                if len(waiting) >= MOST_WAITING:
                    raise InboxFull(f"This conversation has {MOST_WAITING} messages waiting already.")
                connection.execute(inbox.insert(), vars(letter) | {"conversation_id": saved.id})
            claim = _claim(connection, saved, [*waiting, letter])
        return self._hold(claim)

    def advance(self, name: str, message_id: str | None) -> Answered | Claim | None:
        """The message's answer, or a claim on the conversation's oldest message, or None while another has that."""
        with self._database.writing() as connection:
            saved = self._store.lock(connection, name)
            if saved and message_id and (answered := _answered(connection, saved, message_id)):
                return answered
            waiting = _waiting(connection, saved) if saved else []
            if message_id and all(letter.message_id != message_id for letter in waiting):
                raise Erased("The conversation was erased before this message had its answer.")
            claim = _claim(connection, saved, waiting) if saved else None
        return self._hold(claim)

    def answer_to(self, name: str, message_id: str) -> Answered | None:
        saved = self._store.find(name)
        with self._database.reading() as connection:
            return _answered(connection, saved, message_id) if saved else None

    def finish(self, claim: Claim, entry: Entry, deliveries: Sequence[str | None] = ()) -> Answered:
        """Saves the turn, and puts `deliveries` in the outbox, all or none."""
        saved, letter = claim.saved, claim.letter
        with self._database.writing() as connection:
            self._store.write(connection, saved, replace(entry, kind=letter.kind, message_id=letter.message_id))
            connection.execute(_REMOVE, {"own": saved.id, "said": letter.message_id})
            for text in deliveries:
                connection.execute(
                    outbox.insert(), {"conversation_id": saved.id, "text": text, "attempts": 0, "due": 0}
                )
        self.drop(claim)
        return Answered(saved.id, saved.turn_count + 1, entry.answer, saved.turn_id(saved.turn_count + 1))

    def drop(self, claim: Claim) -> None:
        """Lets the lease run out."""
        self._held.pop(claim.holder, None)

    def renew(self) -> None:
        """Call this every second or so, to keep the leases of slow turns."""
        now = time.time()
        for holder, (own, since) in self._held.copy().items():
            if now > since + _RENEW_AFTER:
                with self._database.writing() as connection:
                    connection.execute(_HOLD.filter_by(holder=holder), {"own": own, "held_until": now + LEASE})

    def abandoned(self) -> Sequence[str]:
        """The conversations with a message that nobody is answering."""
        now = time.time()
        own = sql.select(conversations.c.name).where(
            conversations.c.id == inbox.c.conversation_id,
            self._store.owns,
            sql.func.coalesce(conversations.c.held_until, 0) < now,
        )
        # From the inbox, which is nearly empty, and never through the conversations.
        query = sql.select(own.scalar_subquery()).select_from(inbox).where(inbox.c.sent < now - _RENEW_AFTER)
        with self._database.reading() as connection:
            return list(dict.fromkeys(filter(None, connection.scalars(query))))[:_ABANDONED_AT_ONCE]

    def _hold(self, claim: Claim | None) -> Claim | None:
        if claim:
            self._held[claim.holder] = claim.saved.id, time.time()
        return claim


def _answered(connection: sql.Connection, saved: Saved, message_id: str) -> Answered | None:
    found = connection.execute(_ANSWER, {"own": saved.id, "said": message_id}).first() if saved.turn_count else None
    return Answered(saved.id, found.number, found.answer, saved.turn_id(found.number)) if found else None


def _waiting(connection: sql.Connection, saved: Saved) -> list[Letter]:
    return [Letter(*row) for row in connection.execute(_WAITING, {"own": saved.id})]


def _claim(connection: sql.Connection, saved: Saved, waiting: Sequence[Letter]) -> Claim | None:
    now, holder = time.time(), secrets.token_hex(16)
    if not waiting or (saved.held_until or 0) > now:
        return None
    connection.execute(_HOLD, {"own": saved.id, "holder": holder, "held_until": now + LEASE})
    return Claim(saved, waiting[0], holder)
