"""An assistant's diary: its definition, its store, its actions and its calendars."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import sqlalchemy as sql

from deskhand.bookings.actions import Actions
from deskhand.bookings.books import Books
from deskhand.bookings.calendars import Calendars
from deskhand.bookings.renames import Names, bring_up_to_date, names_of
from deskhand.definition.domains import Definition
from deskhand.store.database import Database
from deskhand.store.holds import drop_lapsed
from deskhand.store.store import Saved, Store


class Diary:
    """It is safe to share between threads. With no store it keeps its bookings in memory."""

    def __init__(self, definition: Definition, store: Store | None = None) -> None:
        self.definition, self.actions = definition, Actions(definition)
        self._owns_store = store is None
        self.store = store or Store(Database(":memory:"), definition.id)
        self.calendars = Calendars(definition, self.store.database)
        self.calendars.follow()
        self._read: tuple[list[object], Names] = self._tables(), names_of(definition)
        self._in_step = ""  # The digest of the names that the store was last seen to go by.

    def books(self, now: datetime, saved: Saved | None = None, who: str | None = None) -> Books:
        """For one turn of a conversation, or for one request from `who`, a member of staff or a program."""
        now = self.definition.local(now)
        if self._names().digest != self._in_step:
            with self.locked(now):
                pass
        self.calendars.notice_edits()
        return Books(self, now, saved, who)

    @contextmanager
    def locked(self, now: datetime, saved: Saved | None = None) -> Iterator[sql.Connection]:
        """A transaction in which nobody else, in any process, changes the diary or that conversation."""
        names, ledger = self._names(), self.store.ledger
        with self.store.database.writing() as connection:
            if saved:
                self.store.hold_still(connection, saved)
            if ledger.lock(connection) != names.digest:
                bring_up_to_date(connection, ledger, self.definition, names, now)
            drop_lapsed(connection, ledger.assistant)
            yield connection
        self._in_step = names.digest

    def close(self) -> None:
        self.calendars.close()
        if self._owns_store:
            self.store.database.close()

    def _tables(self) -> list[object]:
        return [domain.table for domain in self.definition.domains.values() if domain.diary]

    def _names(self) -> Names:
        if (tables := self._tables()) != self._read[0]:
            self.calendars.follow()
            self._read = tables, names_of(self.definition)
        return self._read[1]
