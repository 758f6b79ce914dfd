"""The diary as staff read it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sql

from deskhand.bookings.customers import digits
from deskhand.language.text import fold
from deskhand.store.holds import Hold, read_holds
from deskhand.store.occupancy import weeks
from deskhand.store.records import IN_FORCE, Record, record_of, records
from deskhand.store.store import Store
from deskhand.store.tables import blocks, bookings, events, spans

Shown = Literal["all", "coming", "past", "cancelled"]

_READ_AT_ONCE = 2000
_SUBSCRIBER_DIGITS = 9  # What is left of a phone number without its country's code or its trunk prefix.
_MOST_WORDS = 8
_UNTYPED = "'\u2019`.-"  # People leave these out of a name, or put them in.


@dataclass(frozen=True)
class Search:
    """`starts` and `ends` are seconds since 1970, between which some of a booking must fall."""

    now: datetime
    text: str = ""
    shown: Shown = "all"
    starts: int | None = None
    ends: int | None = None
    resource: str | None = None


class Agenda:
    def __init__(self, store: Store) -> None:
        self._database, self._ledger = store.database, store.ledger

    def between(self, starts: int, ends: int) -> list[Record]:
        """The bookings in force that take any of this time, in order of their start."""
        window = spans.c.week.in_(weeks(starts, ends)), spans.c.starts < ends, spans.c.ends > starts
        taking = sql.select(spans.c.booking_id).filter_by(assistant=self._ledger.assistant).where(*window)
        return self._records(sql.select(bookings).where(bookings.c.id.in_(taking)).order_by("starts", "resource", "id"))

    def blocks(self, starts: int, ends: int) -> Sequence[Any]:
        own = sql.select(blocks).filter_by(assistant=self._ledger.assistant).order_by("starts", "id")
        with self._database.reading() as connection:
            return connection.execute(own.where(blocks.c.starts < ends, blocks.c.ends > starts)).all()

    def holds(self) -> list[Hold]:
        with self._database.reading() as connection:
            return read_holds(connection, self._ledger.assistant)

    def flagged(self, now: datetime) -> list[Record]:
        with self._database.reading() as connection:
            found = records(connection, self._ledger.owns, bookings.c.flag > "", IN_FORCE)
        return [record for record in found if not record.is_over(now)]

    def read(self, booking_id: int) -> Record | None:
        return next(iter(self._records(sql.select(bookings).filter_by(id=booking_id).where(self._ledger.owns))), None)

    def named(self, reference: str) -> Record | None:
        with self._database.reading() as connection:
            return next(iter(self._ledger.named(connection, reference, reference.upper())), None)

    def history(self, record: Record) -> Sequence[Any]:
        with self._database.reading() as connection:
            return connection.execute(sql.select(events).filter_by(booking_id=record.id).order_by("id")).all()

    def search(self, search: Search, skip: int, limit: int) -> list[Record]:
        """What is to come begins with the soonest, what is past with the latest, and the rest with the newest."""
        by_start = {"coming": bookings.c.starts.nulls_last(), "past": bookings.c.starts.desc()}
        order = [by_start[search.shown]] if search.shown in by_start else []
        return self._records(self._query(search).order_by(*order, bookings.c.id.desc()).offset(skip).limit(limit))

    def every(self, search: Search) -> Iterator[Record]:
        """The oldest first, with only a few in memory at once."""
        query, last = self._query(search).order_by("id").limit(_READ_AT_ONCE), 0
        while some := self._records(query.where(bookings.c.id > last)):
            yield from some
            last = some[-1].id

    def _query(self, search: Search) -> sql.Select[Any]:
        query, until = sql.select(bookings).where(self._ledger.owns), sql.func.coalesce(*bookings.c["ends", "starts"])
        now = int(search.now.timestamp())
        shown = {
            "all": sql.true(),
            "coming": IN_FORCE & (until.is_(None) | (until > now)),
            "past": IN_FORCE & (until <= now),
            "cancelled": ~IN_FORCE,
        }
        query = query.where(shown[search.shown])
        if search.starts is not None:
            query = query.where((until > search.starts) | (bookings.c.starts >= search.starts))
        if search.ends is not None:
            query = query.where(bookings.c.starts < search.ends)
        if search.resource:
            query = query.where(sql.func.lower(bookings.c.resource) == sql.func.lower(search.resource))
        return query.where(_mentions(search.text)) if search.text else query

    def _records(self, query: sql.Select[Any]) -> list[Record]:
        with self._database.reading() as connection:
            return list(map(record_of, connection.execute(query).mappings()))


def _mentions(text: str) -> sql.ColumnElement[bool]:
    """A reference, part of a phone number however it is spaced, or words of a name or an address in any order."""
    if (number := digits(text).lstrip("0")) and not any(map(str.isalpha, text)):
        words = [number[-_SUBSCRIBER_DIGITS:]]
    else:
        words = fold(text).translate(dict.fromkeys(map(ord, _UNTYPED))).split()[:_MOST_WORDS] or [text]
    details: sql.ColumnElement[str] = bookings.c.search
    for mark in _UNTYPED:
        details = sql.func.replace(details, mark, "", type_=sql.Text)
    in_details = sql.and_(*(details.contains(word, autoescape=True) for word in words))
    return in_details | (sql.func.upper(bookings.c.reference) == text.upper())
