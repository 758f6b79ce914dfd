"""The store's conversations, as transcripts."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import sqlalchemy as sql

from deskhand.errors import SetupError
from deskhand.store.database import address
from deskhand.store.store import in_utc
from deskhand.store.tables import conversations, turns
from deskhand.transcript import Sender, Stamp, Transcript


def read_transcripts(location: str) -> Iterator[Transcript]:
    """Only reads, and takes no lock that would hold up a running assistant. Tags are domains, and "handoff"."""
    written = turns.c.created_at.label("written")
    query = (
        sql.select(*conversations.c["id", "assistant", "name", "created_at"], *turns.c["message", "answer"], written)
        .join(turns)
        .order_by(turns.c.conversation_id, turns.c.number)
    )
    try:
        url = address(location)
        if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
            raise SetupError(f"there is no store {url.database}.")
        with sql.create_engine(url, poolclass=sql.NullPool).connect() as connection:
            rows = connection.execution_options(yield_per=1000).execute(query)
            for (_, assistant, name, started), group in groupby(rows, key=lambda row: row[:4]):
                said: list[tuple[Sender, str]] = []
                stamps: list[Stamp] = []
                tags: set[str] = set()
                for row in group:
                    # During a handoff, a turn is the customer's words or the staff's, and not both.
                    pair: list[tuple[Sender, str]] = [("customer", row.message), ("helpdesk", row.answer["reply"])]
                    said += [line for line in pair if line[1] or row.answer.get("error")]
                    author = assistant if row.message or row.answer.get("error") else "Staff"
                    stamps += [
                        Stamp(at, in_utc(row.written), author if said[at][0] == "helpdesk" else None)
                        for at in range(len(stamps), len(said))
                    ]
                    tags.update(filter(None, (row.answer["domain"], row.answer["handoff"] and "handoff")))
                yield Transcript(name, said, started=started, agent=assistant, tags=sorted(tags), stamps=stamps)
    except (sql.exc.SQLAlchemyError, ImportError) as error:
        raise SetupError(f"cannot read the store: {str(error).splitlines()[0]}") from error
