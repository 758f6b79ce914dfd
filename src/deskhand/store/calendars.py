"""The last good copy of each `busy` calendar."""

from deskhand.store.database import Database
from deskhand.store.tables import calendars


def keep_copy(database: Database, digest: str, content: bytes, fetched: int) -> None:
    with database.writing() as connection:
        connection.execute(calendars.delete().filter_by(digest=digest))
        connection.execute(calendars.insert(), {"digest": digest, "content": content, "fetched": fetched})


def last_copy(database: Database, digest: str) -> tuple[bytes, int] | None:
    with database.reading() as connection:
        found = connection.execute(calendars.select().filter_by(digest=digest)).first()
    return (found.content, found.fetched) if found else None
