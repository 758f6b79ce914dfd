"""The staff's sessions that were ended. A cookie is signed, so it would otherwise be good until it expires."""

import time
from contextlib import suppress

import sqlalchemy as sql

from deskhand.store.database import Database
from deskhand.store.tables import sign_outs


def end_session(database: Database, session: str, longest: float) -> None:
    """`longest` is how many seconds its cookie may yet last."""
    now = time.time()
    with database.writing() as connection:
        connection.execute(sign_outs.delete().where(sign_outs.c.expires < now))
        with suppress(sql.exc.IntegrityError), connection.begin_nested():  # Two tabs may sign out at once.
            connection.execute(sign_outs.insert(), {"session": session, "expires": now + longest})


def has_ended(database: Database, session: str) -> bool:
    with database.reading() as connection:
        return connection.execute(sql.select(sign_outs.c.session).filter_by(session=session)).first() is not None
