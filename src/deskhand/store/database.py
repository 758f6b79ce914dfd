"""Opens a database and brings its tables up to date."""

import sqlite3
from pathlib import Path

import sqlalchemy as sql

from deskhand.errors import SetupError
from deskhand.folders import data_folder
from deskhand.store.tables import REVISION

_MIGRATIONS = Path(__file__).parent / "migrations"
_BUSY_SECONDS = 30


def open_database(location: str | None) -> sql.Engine:
    """`location` is an SQLAlchemy URL, an SQLite file's path, or None for the default file."""
    try:
        if location and "://" in location:
            url = sql.make_url(location)
        else:
            url = sql.URL.create("sqlite", database=location or str(data_folder() / "store.db"))
        engine = (
            _sqlite(url)
            if url.get_backend_name() == "sqlite"
            else sql.create_engine(url, pool_pre_ping=True, hide_parameters=True)
        )
        with engine.begin() as connection:
            _migrate(connection)
    except ImportError as error:
        raise SetupError(
            f"--store: the database's driver is missing. Install it with: pip install {error.name}"
        ) from error
    except (sql.exc.SQLAlchemyError, OSError, ValueError) as error:
        raise SetupError(f"--store: cannot open the store: {str(error).splitlines()[0]}") from error
    return engine


def _sqlite(url: sql.URL) -> sql.Engine:
    # One connection, which a database in memory needs and SQLite's single writer makes no loss.
    engine = sql.create_engine(
        url,
        poolclass=sql.QueuePool,
        pool_size=1,
        max_overflow=0,
        hide_parameters=True,
        connect_args={"check_same_thread": False, "timeout": _BUSY_SECONDS, "isolation_level": None},
    )

    @sql.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    @sql.event.listens_for(engine, "begin")
    def begin(connection: sql.Connection) -> None:
        # Takes the write lock at once, so that two processes wait for each other and do not deadlock.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: sql.Connection) -> None:
    found = None
    if sql.inspect(connection).has_table("deskhand_version"):
        found = connection.scalar(sql.text("SELECT version_num FROM deskhand_version"))
    if found == REVISION:
        return
    if found and found > REVISION:
        raise SetupError(f"--store: a newer Deskhand wrote this store (format {found}). Upgrade Deskhand.")
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")
