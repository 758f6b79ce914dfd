"""What only staff do with the diary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import islice

import sqlalchemy as sql

from deskhand.bookings.diary import Diary
from deskhand.bookings.faults import faults
from deskhand.bookings.forms import BadOrder, contact_faults
from deskhand.bookings.rows import resource_key, rows_of
from deskhand.bookings.rules import rules_of
from deskhand.bookings.timeline import Occupancy, Timeline
from deskhand.catalog.cells import CellError
from deskhand.catalog.durations import LONGEST
from deskhand.errors import suggest
from deskhand.language.text import one_line
from deskhand.store.agenda import Agenda
from deskhand.store.holds import Hold, drop_holds, read_holds
from deskhand.store.ledger import Change, Changes
from deskhand.store.notices import Notices
from deskhand.store.occupancy import taken
from deskhand.store.records import IN_FORCE, Record, records
from deskhand.store.tables import blocks, bookings

_FAULTS_TOLD = 10


@dataclass(frozen=True)
class Block:
    """Time that is kept free. With no resource, it is everyone's."""

    id: int
    resource: str | None
    start: datetime
    end: datetime
    reason: str = ""
    who: str = ""


@dataclass(frozen=True)
class Attention:
    """`unknown` are orders that an action may or may not have done. Each keeps its time until it is settled."""

    flagged: Sequence[Record]
    unknown: Sequence[Hold]
    warnings: Sequence[str]


class Staff:
    """For one request. Each change is recorded as made by `who`.

    Its `books` keep the customers' rules, except for `cancel_notice`.
    """

    def __init__(self, diary: Diary, now: datetime, who: str) -> None:
        diary.definition.refresh()
        self.diary, self.definition, self.who = diary, diary.definition, one_line(who)[:200]
        self.books = diary.books(now, who=self.who)
        self.now = self.books.now
        self._store, self._ledger, self._reading = diary.store, diary.store.ledger, diary.store.database.reading

    def edit(self, booking_id: int, customer: Mapping[str, str], note: str) -> Record | None:
        """Replaces the contact details and the note. No action is told, and no mail is sent."""
        details = {name: one_line(text) for name, text in customer.items() if one_line(text)}
        if wrong := contact_faults(self.definition, details):
            raise BadOrder(" ".join(wrong.values()))
        with self.diary.locked(self.now) as connection:
            if not (record := self._ledger.numbered(connection, booking_id)):
                return None
            edited = replace(record, booking=replace(record.booking, customer=details, note=one_line(note)))
            return self._ledger.write(connection, edited, "edited", who=self.who)

    def block(
        self, resource: str | None, start: datetime, end: datetime, reason: str = "", over: bool = False
    ) -> Block | list[Record]:
        """The bookings in the way, if there are any. With `over` it blocks even so, and flags them as clashes."""
        key, names = resource_key(resource) if resource else None, self._names()
        start, end = self.definition.local(start), self.definition.local(end)
        if resource and key not in names:
            raise BadOrder(f"There is no resource '{resource}'. {suggest(resource, names.values())}")
        starts, ends = int(start.timestamp()), int(end.timestamp())
        if not 0 < ends - starts <= LONGEST.total_seconds():
            raise BadOrder("A block must end after it starts, and within ten years.")
        with self.diary.locked(self.now) as connection:
            held = [hold.record for hold in read_holds(connection, self._ledger.assistant)]
            booked = records(
                connection, self._ledger.owns, IN_FORCE, bookings.c.free_from > starts, bookings.c.starts < ends
            )
            in_the_way = [
                record
                for record in (*booked, *held)
                if (span := record.span)
                and key in (None, span.resource)
                and span.starts < ends
                and starts < _end(record)
            ]
            if in_the_way and not over:
                return in_the_way
            for record in in_the_way:
                if record in booked:
                    self._ledger.write(connection, replace(record, flag="clash"), None)
            about = {"reason": one_line(reason)[:500], "who": self.who}
            new = {"assistant": self._ledger.assistant, "resource": key, "starts": starts, "ends": ends} | about
            made = connection.execute(blocks.insert().returning(blocks.c.id), new).scalar_one()
        return Block(made, key and names[key], start, end, **about)

    def unblock(self, block_id: int) -> bool:
        with self.diary.locked(self.now) as connection:
            return bool(
                connection.execute(blocks.delete().filter_by(id=block_id, assistant=self._ledger.assistant)).rowcount
            )

    def attention(self) -> Attention:
        flagged = Agenda(self._store).flagged(self.now)
        with self._reading() as connection:
            flagged = [record for record in flagged if record.flag != "clash" or self._clashes(connection, record)]
            unknown = [hold for hold in read_holds(connection, self._ledger.assistant) if hold.is_unknown]
        warnings = [*self.diary.calendars.warnings(), *islice(faults(self.definition), _FAULTS_TOLD)]
        if stuck := Notices(self._store).stuck():
            warnings.append(f"The mail server has not taken {stuck} of the e-mails. The server's log says why.")
        return Attention(flagged, unknown, warnings)

    def settle(self, key: str, done: bool) -> bool:
        """Says whether an order of unknown outcome was done. False if it is no longer in doubt."""
        assistant = self._ledger.assistant
        with self._reading() as connection:
            conversation = next((h.conversation_id for h in read_holds(connection, assistant) if h.key == key), None)
        with self._store.database.writing() as connection:
            if conversation:  # Its row is locked before the diary's, and its next order gets a new key.
                self._ledger.settle(connection, conversation)
            self._ledger.lock(connection)
            if not (
                hold := next((h for h in read_holds(connection, assistant) if h.key == key and h.is_unknown), None)
            ):
                connection.rollback()
                return False
            if done:
                changes = Changes([Change(hold.record, key, had_action=True)], now=self.now)
                self._ledger.apply(connection, changes, hold.conversation_id, self.who)
            drop_holds(connection, key)
        return True

    def dismiss(self, booking_id: int) -> None:
        """Takes a booking off the list that needs attention."""
        with self.diary.locked(self.now) as connection:
            if (record := self._ledger.numbered(connection, booking_id)) and record.flag:
                self._ledger.write(connection, replace(record, flag=None), "dismissed", who=self.who)

    def _names(self) -> dict[str, str]:
        diaries = (domain for domain in self.definition.domains.values() if domain.diary)
        return {resource_key(name): name for domain in diaries for name in rows_of(domain).every_resource}

    def _clashes(self, connection: sql.Connection, record: Record) -> bool:
        """Whether it still does, since the other booking may have been moved."""
        span, domain = record.span, self.definition.domains.get(record.booking.domain)
        if not (span and domain):
            return True
        try:
            capacity = rules_of(domain, rows_of(domain).current(dict(record.booking.row or {}))).capacity
        except CellError:
            return True
        uses = Occupancy(partial(taken, connection, self._ledger.assistant)).uses(*span[:3])
        return Timeline(uses).peak(span.starts, span.ends) > capacity


def _end(record: Record) -> float:
    """A block may follow a booking with no gap."""
    last = record.booking.end or record.free_from
    return last.timestamp() if last else 0
