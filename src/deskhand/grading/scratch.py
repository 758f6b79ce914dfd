"""Room on disk for what would not fit in memory."""

import sqlite3


def scratch_database(schema: str) -> sqlite3.Connection:
    """A private database that SQLite deletes when it closes, even after a crash."""
    connection = sqlite3.connect("")
    connection.executescript(f"PRAGMA journal_mode = OFF; {schema}")
    return connection
