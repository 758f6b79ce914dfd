"""Notices that an assistant has a new name, under which the store would show it none of its bookings."""

import hashlib
import json
import logging
import os
from contextlib import suppress

import sqlalchemy as sql

from deskhand.bookings.rows import rows_of
from deskhand.definition.domains import Definition
from deskhand.errors import SetupError
from deskhand.store.database import Database
from deskhand.store.records import IN_FORCE
from deskhand.store.tables import bookings, folders, trials

log = logging.getLogger(__name__)


def check_identity(definition: Definition, database: Database) -> None:
    """Refuses a folder whose diary was kept under another name, and warns where that is only likely.

    An `id` in the definition settles the matter.
    """
    folder = hashlib.sha256(os.fsencode(definition.folder.resolve())).hexdigest()
    with database.writing() as connection:
        last = connection.scalar(sql.select(folders.c.assistant).filter_by(digest=folder))
        if definition.given_id is None and last != definition.id:
            if last and (count := _in_force(connection, last)):
                if any(domain.diary for domain in definition.domains.values()):
                    raise SetupError(_advice(definition, last, count))
                return log.warning("%s", _advice(definition, last, count))
            if other := _lookalike(connection, definition):
                return log.warning("%s", _advice(definition, other, _in_force(connection, other)))
        if last != definition.id:
            connection.execute(folders.delete().filter_by(digest=folder))
            with suppress(sql.exc.IntegrityError), connection.begin_nested():  # Another machine may start too.
                connection.execute(folders.insert(), {"digest": folder, "assistant": definition.id})
    return None


def _in_force(connection: sql.Connection, assistant: str) -> int:
    return connection.scalar(sql.select(sql.func.count()).where(bookings.c.assistant == assistant, IN_FORCE)) or 0


def _lookalike(connection: sql.Connection, definition: Definition) -> str | None:
    """Another assistant that has booked this one's rows, as when the folder was moved as well as renamed."""
    others = bookings.c.assistant != definition.id, bookings.c.assistant.not_in(sql.select(trials.c.assistant))
    query = sql.select(*bookings.c["assistant", "domain", "label"]).where(*others, IN_FORCE).distinct()
    labels = {
        name: set(map(domain.label_of, rows_of(domain).all))
        for name, domain in definition.domains.items()
        if domain.diary and domain.table
    }
    found = connection.execute(query.where(bookings.c.domain.in_(labels)).order_by("assistant"))
    return next((row.assistant for row in found if row.label in labels[row.domain]), None)


def _advice(definition: Definition, other: str, count: int) -> str:
    old, new = (json.dumps(name, ensure_ascii=False) for name in (other, definition.name))
    return (
        f"The store has {count:,} booking{'s' * (count != 1)} under the name {old}, which {new} cannot see and might"
        f" sell again. If it was renamed, add this line to {definition.folder / 'assistant.yaml'} to keep them:\n"
        f"  id: {old}\nIf it is another business, add:\n  id: {new}"
    )
