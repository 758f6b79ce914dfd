"""The outbox of mail. Each notice is left in the transaction that it tells of, and goes at least once."""

import time
from dataclasses import dataclass

import sqlalchemy as sql

from deskhand.store.store import Store
from deskhand.store.tables import notices

_LEASE = 120  # seconds, which is longer than sending may take
_LONGEST_PAUSE = 900
_STUCK_AFTER = 3  # attempts


@dataclass(frozen=True)
class Notice:
    """`kind` is a booking's status, or else reminder, partial, unknown or handoff."""

    id: int
    kind: str
    to_staff: bool
    booking_id: int | None
    conversation_id: int | None
    reference: str | None
    attempts: int  # before this one


class Notices:
    def __init__(self, store: Store) -> None:
        self._database, self._own = store.database, notices.c.assistant == store.assistant

    def take(self, now: float) -> Notice | None:
        """One that is due at `now`, by the assistant's clock. Unless it is settled or put off, it comes again."""
        is_due = notices.c.due <= time.time()
        query = sql.select(*notices.c[*Notice.__annotations__]).where(self._own, notices.c.not_before <= now, is_due)
        while True:
            with self._database.reading() as connection:
                if not (found := connection.execute(query.order_by(notices.c.id).limit(1)).first()):
                    return None
            with self._database.writing() as connection:
                untouched = notices.update().filter_by(id=found.id, attempts=found.attempts).where(is_due)
                if connection.execute(
                    untouched, {"attempts": found.attempts + 1, "due": time.time() + _LEASE}
                ).rowcount:
                    return Notice(*found)

    def settle(self, notice: Notice) -> None:
        with self._database.writing() as connection:
            connection.execute(notices.delete().filter_by(id=notice.id))

    def put_off(self, notice: Notice) -> None:
        with self._database.writing() as connection:
            due = time.time() + min(2 ** min(notice.attempts, 16), _LONGEST_PAUSE)
            connection.execute(notices.update().filter_by(id=notice.id), {"due": due})

    def stuck(self) -> int:
        query = sql.select(sql.func.count()).where(self._own, notices.c.attempts >= _STUCK_AFTER)
        with self._database.reading() as connection:
            return connection.execute(query).scalar_one()
