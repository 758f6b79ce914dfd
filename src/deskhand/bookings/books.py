"""The diary as one turn sees it."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

import sqlalchemy as sql

from deskhand.bookings.availability import Availability
from deskhand.bookings.booking import Booking
from deskhand.bookings.lookup import look_up
from deskhand.bookings.orders import NotFound, Order, Result
from deskhand.bookings.rules import cancel_notice_has_passed
from deskhand.bookings.timeline import Occupancy
from deskhand.bookings.visits import Visit
from deskhand.store.ledger import Changes
from deskhand.store.occupancy import Taken, taken
from deskhand.store.records import Record
from deskhand.store.store import Saved

if TYPE_CHECKING:
    from deskhand.bookings.diary import Diary


class Books(Availability):
    """What is free, the bookings that the conversation may change, and the means to change them.

    What is carried out in a conversation is only held, until `changes` is saved with the turn. With no conversation it
    is saved at once, and any booking can be changed.
    """

    def __init__(self, diary: "Diary", now: datetime, saved: Saved | None, who: str | None) -> None:
        super().__init__(
            diary.definition, now, Occupancy(self._read, self._is_own), diary.calendars.events, self._record
        )
        self.diary, self.saved, self.who = diary, saved, who
        self.changes = Changes(now=now)
        self._database, self._ledger = diary.store.database, diary.store.ledger

    @property
    def bookings(self) -> list[Booking]:
        """Those in force that the conversation made or found, oldest first."""
        return [record.booking for record in self._known]

    def is_late(self, booking: Booking) -> bool:
        """Whether only a person may still change or cancel it."""
        return cancel_notice_has_passed(self.definition, booking, self.now)

    def find(self, reference: str, details: Mapping[str, str]) -> Booking | NotFound:
        """From then on the conversation may change it. It may be one that was cancelled."""
        with self._database.writing() as connection:
            if self.saved:
                self.diary.store.hold_still(connection, self.saved)
            found = look_up(connection, self._ledger, reference, details, self.definition.region, self.now)
            if isinstance(found, NotFound):
                return found
            if self.saved:
                self._ledger.note(connection, found, "found", self.saved.id, None)
        if found.booking.status != "cancelled" and all(record.id != found.id for record in self._known):
            self._known.append(found)
        return found.booking

    def carry_out(self, orders: Sequence[Order], key: str | None = None) -> Result:
        """All or none, as far as actions allow. With no conversation, a repeated `key` makes no second booking."""
        secret = self.saved.secret if self.saved else key or secrets.token_hex(16)
        earlier = len(self.changes.made)
        result = Visit(self, orders, secret).carry_out()
        made = [change.record for change in self.changes.made[earlier:]]
        if not self.saved and made:
            with self._database.writing() as connection:
                self._ledger.apply(connection, self.changes, None, self.who)
            self.changes = Changes(now=self.now)
        for record in made:
            same = (at for at, known in enumerate(self._known) if known.booking.reference == record.booking.reference)
            at = next(same, len(self._known)) if record.id else len(self._known)
            self._known[at : at + 1] = [] if record.booking.status == "cancelled" else [record]
        self._occupancy = Occupancy(self._read, self._is_own)
        return result

    def attend(self, record: Record) -> None:
        """Makes it the booking that its reference means, since an action may give one reference to several."""
        self._known[:] = [record]

    def changeable(self, connection: sql.Connection, reference: str) -> Record | None:
        """The booking in force with this reference, as it is now, if it is one that the asker may change."""
        if self.saved:
            found = self._ledger.known_to(connection, self.saved.id)[::-1]
        else:
            meant = {record.id for record in self._known}
            named = self._ledger.named(connection, reference)
            found = [record for record in named if record.id in meant] or named
        return next((r for r in found if r.booking.reference == reference and r.booking.status != "cancelled"), None)

    @cached_property
    def _known(self) -> list[Record]:
        if not self.saved:
            return []
        with self._database.reading() as connection:
            return self._ledger.known_to(connection, self.saved.id)

    def _record(self, reference: str) -> Record | None:
        if self.saved:
            return next((record for record in self._known[::-1] if record.booking.reference == reference), None)
        with self._database.reading() as connection:
            return self.changeable(connection, reference)

    def _read(self, resources: Collection[str], starts: int, ends: int) -> set[Taken]:
        with self._database.reading() as connection:
            return taken(connection, self._ledger.assistant, resources, starts, ends)

    def _is_own(self, key: str, conversation_id: int | None) -> bool:
        """A hold from an earlier try at the same order must not stand in its way."""
        is_ours = self.saved is not None and conversation_id == self.saved.id
        return is_ours and all(change.key != key for change in self.changes.made)
