"""Copies an SQLite store while it is in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from deskhand.errors import SetupError, StoreError
from deskhand.store.database import address


def back_up(location: str | None, target: Path) -> None:
    """The copy is one moment's, and appears whole or not at all. Only its owner can read it."""
    url = address(location)
    if url.get_backend_name() != "sqlite":
        raise SetupError("--store: only an SQLite store can be copied this way. For PostgreSQL, run pg_dump.")
    source = Path(url.database or "")
    if not source.is_file():
        raise SetupError(f"--store: there is no store at {source}.")
    if target.exists():
        raise SetupError(f"{target} exists already. Name a new file.")
    if not target.parent.is_dir():
        raise SetupError(f"There is no folder {target.parent}.")
    handle, draft = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(handle)
    try:
        with closing(sqlite3.connect(source)) as store, closing(sqlite3.connect(draft)) as copy:
            store.execute("SELECT version_num FROM deskhand_version")
            store.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that it is one file.
        Path(draft).replace(target)
    except sqlite3.Error as error:
        raise StoreError(f"{source} could not be copied: {error}.") from error
    finally:
        Path(draft).unlink(missing_ok=True)
