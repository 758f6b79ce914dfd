"""Every conversation of a store, for grading. The store may be of any released format, and is left as it is."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from deskhand.errors import SetupError
from deskhand.store.archive import Conversation, stored_turn
from deskhand.store.database import address
from deskhand.store.store import in_utc
from deskhand.store.tables import conversations, corrections, turns


def read_stored(location: str) -> Iterator[tuple[str, Conversation]]:
    """Each with its assistant's name, and without its bookings. It takes no lock that would hold up an assistant."""
    try:
        url = address(location)
        if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
            raise SetupError(f"there is no store {url.database}.")
        with sql.create_engine(url, poolclass=sql.NullPool).connect() as connection:
            yield from _conversations(connection)
    except (sql.exc.SQLAlchemyError, ImportError) as error:
        raise SetupError(f"cannot read the store: {str(error).splitlines()[0]}") from error


def _conversations(connection: sql.Connection) -> Iterator[tuple[str, Conversation]]:
    corrected: defaultdict[int, defaultdict[str, dict[str, Any]]] = defaultdict(lambda: defaultdict(dict))
    for row in connection.execute(corrections.select()) if sql.inspect(connection).has_table("corrections") else ():
        corrected[row.conversation_id][row.kind][row.target] = row.value
    about = _columns(connection, conversations, "id", "assistant", "name", "channel")
    query = sql.select(*about, conversations.c.created_at.label("started"), *_columns(connection, turns))
    query = query.join_from(conversations, turns).order_by(turns.c.conversation_id, turns.c.number)
    rows = connection.execution_options(yield_per=1000).execute(query)
    for (number, assistant, name, channel, started), group in groupby(rows, key=lambda row: row[:5]):
        said = list(map(stored_turn, group))
        heading = number, name, channel, bool(said[-1].answer["handoff"]), in_utc(started), len(said)
        yield assistant, Conversation(*heading, said, (), corrected.get(number, {}))


def _columns(connection: sql.Connection, table: sql.Table, *names: str) -> list[sql.ColumnElement[Any]]:
    """One that an older format lacks is null."""
    present = {column["name"] for column in sql.inspect(connection).get_columns(table.name)}
    return [table.c[name] if name in present else sql.null().label(name) for name in names or table.c.keys()]
