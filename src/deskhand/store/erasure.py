"""What becomes of bookings when their customer is erased."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

import sqlalchemy as sql

from deskhand.catalog.cells import Value
from deskhand.store.holds import read_holds, write_hold
from deskhand.store.ledger import Ledger
from deskhand.store.records import Record, records
from deskhand.store.tables import bookings, events, metadata, notices

_DATE_OR_TIME = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d")
_DELETED_AT_ONCE = 500


def forget_customer(connection: sql.Connection, ledger: Ledger, conversation_id: int, now: datetime) -> None:
    """Of the bookings that a conversation made or found, only the time that is still to come is kept."""
    found = sql.select(events.c.booking_id).filter_by(conversation_id=conversation_id)
    theirs = (bookings.c.conversation_id == conversation_id) | bookings.c.id.in_(found)
    ledger.lock(connection)
    known = records(connection, theirs)
    for record in known:
        if record.span and not record.is_over(now):
            ledger.write(connection, _anonymous(record), None)
            connection.execute(notices.delete().filter_by(booking_id=record.id))
        else:
            delete_bookings(connection, [record.id])
    for hold in read_holds(connection, ledger.assistant):
        if hold.conversation_id == conversation_id or hold.record.id in {record.id for record in known}:
            write_hold(connection, ledger.assistant, replace(hold, record=_anonymous(hold.record)))


def delete_bookings(connection: sql.Connection, ids: Sequence[int]) -> None:
    for at in range(0, len(ids), _DELETED_AT_ONCE):
        some = ids[at : at + _DELETED_AT_ONCE]
        for table in metadata.tables.values():
            if "booking_id" in table.c:
                connection.execute(table.delete().where(table.c.booking_id.in_(some)))
        connection.execute(bookings.delete().where(bookings.c.id.in_(some)))


def _anonymous(record: Record) -> Record:
    booking = record.booking
    bare = replace(booking, values=_impersonal(booking.values), customer={}, details={}, note="")
    return replace(record, booking=bare)


def _impersonal(values: Mapping[str, Value]) -> dict[str, Value]:
    """Any text may be a name or an address."""
    return {name: v for name, v in values.items() if not isinstance(v, str) or _DATE_OR_TIME.fullmatch(v)}
