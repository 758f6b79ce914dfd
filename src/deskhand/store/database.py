"""A database, with its tables brought up to date."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from deskhand.errors import SetupError, StoreError
from deskhand.store.tables import REVISION, conversations, metadata, signing_keys
from deskhand.system.folders import data_folder

_MIGRATIONS = Path(__file__).parent / "migrations"
_BUSY_SECONDS = 30
_STUCK_SECONDS = 5.0  # that SQLite's lock may be held with nothing written
_GLANCE_SECONDS = 0.02
_LOCK_SECONDS = 15  # on PostgreSQL, where waiters form a queue
_CONNECT_SECONDS = 5
_CONNECTIONS = 10
_MIGRATION_LOCK = 0x6465736B  # Any number that no other program on the database uses.
_ALEMBIC = threading.Lock()  # It keeps the migration that is running in a global.
_VERSION = sql.Table("deskhand_version", sql.MetaData(), sql.Column("version_num", sql.String(32), primary_key=True))


class Database:
    """`location` is an SQLAlchemy URL, an SQLite file's path, or None for the default file.

    Without `migrate`, nothing is opened until it is needed.
    """

    def __init__(self, location: str | None, migrate: bool = True) -> None:
        try:
            url = address(location)
            is_sqlite = url.get_backend_name() == "sqlite"
            self.in_memory = is_sqlite and url.database in (None, "", ":memory:")
            self._writer = _sqlite(url, writes=True) if is_sqlite else _server(url)
            self._reader = _sqlite(url, writes=False) if is_sqlite and not self.in_memory else self._writer
            if migrate:
                with self._writer.execution_options(patient=True).begin() as connection:
                    _migrate(connection)
        except ImportError as error:
            package = "'.[postgres]'" if error.name == "psycopg" else error.name
            raise SetupError(f"--store: the database's driver is missing. Run: pip install {package}") from error
        except (sql.exc.SQLAlchemyError, sqlite3.Error, OSError, ValueError) as error:
            raise SetupError(f"--store: cannot open the store: {str(error).splitlines()[0]}") from error

    def writing(self) -> AbstractContextManager[sql.Connection]:
        return _transaction(self._writer)

    def reading(self) -> AbstractContextManager[sql.Connection]:
        """It neither waits for a writer nor holds one up."""
        return _transaction(self._reader)

    def check(self) -> None:
        """Raises `StoreError` if a turn could not be saved now."""
        with self.writing() as connection:
            connection.execute(conversations.update().where(sql.false()).values(turn_count=0))

    def signing_key(self) -> str:
        """A secret that every server on this store shares."""
        with self.reading() as connection:
            return str(connection.scalar(sql.select(signing_keys.c.key)))

    def forget(self) -> None:
        """Empties SQLite's log, which still holds the text of rows that were deleted."""
        if self._writer.dialect.name == "sqlite":
            with closing(self._writer.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._reader.dispose()
        self._writer.dispose()


def address(location: str | None) -> sql.URL:
    location = location or str(data_folder() / "store.db")
    if "://" not in location:
        return sql.URL.create("sqlite", database=location)
    url = sql.make_url(location)
    return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url


@contextmanager
def _transaction(engine: sql.Engine) -> Iterator[sql.Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except (sql.exc.SQLAlchemyError, sqlite3.Error) as error:
        raise StoreError(f"The store failed: {str(error).splitlines()[0]}") from error


def _server(url: sql.URL) -> sql.Engine:
    if url.get_backend_name() == "postgresql":
        url = url.update_query_dict({"connect_timeout": str(_CONNECT_SECONDS), **url.query})
    engine = sql.create_engine(url, pool_pre_ping=True, pool_size=_CONNECTIONS, max_overflow=0, hide_parameters=True)

    @sql.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        if engine.dialect.name == "postgresql":
            connection.cursor().execute(f"SET lock_timeout = '{_LOCK_SECONDS}s'")
            connection.commit()

    return engine


def _sqlite(url: sql.URL, writes: bool) -> sql.Engine:
    # One connection writes, which a database in memory needs and SQLite's single writer makes no loss.
    engine = sql.create_engine(
        url,
        poolclass=sql.QueuePool,
        pool_size=1 if writes else _CONNECTIONS,
        max_overflow=0,
        hide_parameters=True,
        connect_args={"check_same_thread": False, "timeout": _BUSY_SECONDS, "isolation_level": None},
    )

    @sql.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON") * writes:
            connection.execute(f"PRAGMA {setting}")

    @sql.event.listens_for(engine, "begin")
    def begin(connection: sql.Connection) -> None:
        raw = connection.connection.driver_connection
        assert isinstance(raw, sqlite3.Connection)
        if writes:
            _take_lock(raw, connection.info, connection.get_execution_options().get("patient", False))
        else:
            raw.execute("BEGIN")

    return engine


def _take_lock(connection: sqlite3.Connection, memory: dict[Any, Any], patient: bool) -> None:
    """A writer takes its lock at once, so that two processes wait for each other and do not deadlock.

    It goes on waiting while others get their writing done. Once the store is found stuck, each turn in the queue only
    glances at it, or the last would wait for the sum of all their waits.
    """
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        version = connection.execute("PRAGMA data_version").fetchone()
        wait = _BUSY_SECONDS if patient else _GLANCE_SECONDS if memory.get("stuck at") == version else _STUCK_SECONDS
        connection.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
        try:
            connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            if connection.execute("PRAGMA data_version").fetchone() == version:
                memory["stuck at"] = version
            if memory.get("stuck at") == version or time.monotonic() > deadline:
                raise
        else:
            memory.pop("stuck at", None)
            return


def _create(connection: sql.Connection) -> None:
    """A new store gets today's tables at once, which is much quicker than loading Alembic and migrating."""
    metadata.create_all(connection, checkfirst=False)
    connection.execute(signing_keys.insert(), {"key": secrets.token_hex(32)})
    _VERSION.create(connection)
    connection.execute(_VERSION.insert(), {"version_num": REVISION})


def _migrate(connection: sql.Connection) -> None:
    if connection.dialect.name == "postgresql":  # Several machines may start at once.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if not sql.inspect(connection).has_table(_VERSION.name):
        _create(connection)
    found = connection.scalar(sql.select(_VERSION))
    if found == REVISION:
        return
    if found and found > REVISION:
        raise SetupError(f"--store: a newer Deskhand wrote this store (format {found}). Upgrade Deskhand.")
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with _ALEMBIC:
        command.upgrade(settings, "head")
