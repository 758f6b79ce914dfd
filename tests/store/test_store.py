import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from datetime import date
from pathlib import Path

import alembic.command
import alembic.config
import pytest
import sqlalchemy as sql
from conftest import DATA

import deskhand.store
from deskhand import SetupError, StoreError
from deskhand.store.archive import Archive
from deskhand.store.database import Database
from deskhand.store.overview import Overview
from deskhand.store.reviews import Reviews
from deskhand.store.store import Store
from deskhand.store.tables import REVISION


def run(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def migrate(connection, revision):
    settings = alembic.config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(deskhand.store.__file__).with_name("migrations")))
    alembic.command.upgrade(settings, revision)


def schema(connection):
    """All that the database tells of its tables, but for the names that it gave to keys itself."""
    inspector, found = sql.inspect(connection), set()
    for part in ("columns", "indexes", "foreign_keys", "unique_constraints", "check_constraints"):
        for (_, table), entries in getattr(inspector, f"get_multi_{part}")().items():
            found |= {(table, part, repr(entry)) for entry in entries}
    return found | {(table, *key["constrained_columns"]) for table, key in inspector.get_multi_pk_constraint().items()}


def test_a_conversation_resumes_after_a_restart(open_desk, tmp_path):
    before = open_desk(DATA / "arts", tmp_path / "s.db")
    before.reach_summary()
    before.assistant.close()
    after = open_desk(DATA / "arts", f"sqlite:///{tmp_path / 's.db'}")
    assert after.say("yes", move="yes").booking.label == "Kiln Room"


def test_conversations_do_not_mix(open_desk, tmp_path):
    open_desk(DATA / "arts", tmp_path / "s.db", "one").reach_summary()
    turn = open_desk(DATA / "arts", tmp_path / "s.db", "two").say("yes", move="yes")
    assert (turn.state, turn.booking) == ({}, None)


def test_a_turn_and_its_booking_are_saved_together(open_desk, tmp_path):
    desk = open_desk(DATA / "arts", path := tmp_path / "s.db")
    desk.reach_summary()
    run(path, "CREATE TRIGGER full BEFORE INSERT ON bookings BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    with pytest.raises(StoreError, match="disk full"):
        desk.say("yes", move="yes")
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT count(*) FROM turns").fetchone() == (1,)
    run(path, "DROP TRIGGER full")
    assert desk.say("yes", move="yes").booking


def test_simultaneous_yeses_book_once(desk):
    desk.reach_summary()
    with ThreadPoolExecutor(8) as threads:
        turns = list(threads.map(lambda _: desk.say("yes", move="yes"), range(8)))
    assert sum(turn.booking is not None for turn in turns) == len(desk.bookings) == 1


def test_an_edited_definition_keeps_what_still_fits(folder, edit, open_desk, tmp_path):
    open_desk(folder, tmp_path / "s.db").reach_summary()
    edit("      time: {type: time}\n", "")
    turn = open_desk(folder, tmp_path / "s.db").say("yes", move="yes")
    assert (turn.booking, turn.state["studio"]) == (None, {"name": "Kiln Room", "date": "2027-03-12", "people": 3})


def test_the_migrations_build_the_tables_that_a_new_store_gets(location):
    with closing(Database(location, migrate=False)) as database, database.writing() as connection:
        migrate(connection, "head")
        migrated = schema(connection)
        assert connection.scalar(sql.text("SELECT version_num FROM deskhand_version")) == REVISION
        connection.rollback()
    with closing(Database(location)) as database, database.reading() as connection:
        assert schema(connection) == migrated


@pytest.mark.parametrize("dump", sorted((DATA / "stores").glob("*.sql")), ids=lambda path: path.stem)
def test_every_released_format_opens_whole(open_desk, tmp_path, dump):
    """Each dump holds a booking, and a change to it that waits for its yes."""
    run(tmp_path / "s.db", dump.read_text("utf-8"))
    desk = open_desk(DATA / "arts", tmp_path / "s.db")
    assert [(b.label, b.values["people"]) for b in desk.bookings] == [("Kiln Room", 3)]
    assert desk.say("yes", move="yes").booking.values == {"date": "2027-03-12", "time": "14:00", "people": 5}


def test_stores_can_be_made_in_several_threads_at_once():
    with ThreadPoolExecutor(3) as threads:
        made = list(threads.map(Database, [":memory:"] * 3))
    assert len({database.signing_key() for database in made}) == 3


def test_a_writer_waits_for_a_busy_store_but_not_for_a_stuck_one(tmp_path, monkeypatch):
    monkeypatch.setattr("deskhand.store.database._STUCK_SECONDS", 0.3)
    with closing(Database(str(path := tmp_path / "s.db"))) as database, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            database.check()
        monkeypatch.setattr("deskhand.store.database._STUCK_SECONDS", 20)
        other.execute("INSERT INTO erased_ids VALUES (1)")
        other.commit()
        other.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor(1) as thread:
            waiting = thread.submit(database.check)
            assert not wait([waiting], 0.2).done
            other.commit()
            waiting.result()


def test_a_server_is_not_healthy_while_its_store_is_locked(start, tmp_path):
    server = start()
    with closing(sqlite3.connect(tmp_path / "s.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert [server.client.get("/health", timeout=20).status_code, server.post("c", "hi").status_code] == [503, 503]
    assert (server.client.get("/health").status_code, server.post("c", "hi").status_code) == (200, 200)


def test_a_newer_format_is_refused(open_desk, tmp_path):
    open_desk(DATA / "arts", tmp_path / "s.db")
    run(tmp_path / "s.db", "UPDATE deskhand_version SET version_num = '9999'")
    with pytest.raises(SetupError, match="Upgrade Deskhand"):
        open_desk(DATA / "arts", tmp_path / "s.db")


def test_a_file_that_is_no_database_is_left_alone(open_desk, folder):
    before = (folder / "studios.csv").read_bytes()
    with pytest.raises(SetupError, match="cannot open the store"):
        open_desk(folder, folder / "studios.csv")
    assert (folder / "studios.csv").read_bytes() == before


def test_grades_from_before_findings_are_kept_and_made_again(location):
    with closing(Database(location, migrate=False)) as old, old.writing() as connection:
        migrate(connection, "0004")
        for statement in (
            "conversations (id, assistant, name, secret, turn_count, state, created_at, updated_at)"
            " VALUES (1, 'Arts', 'c', 's', 0, '{}', '2020-03-10 10:00:00', '2020-03-10 10:00:00')",
            """grades VALUES (1, 'Arts', '2020-03-10', 0.25, 1, 0, 1, 0, 1, '{"id": "c", "turns": 0}')""",
            """corrections VALUES (1, 'score', 'S', '"2"')""",
        ):
            connection.exec_driver_sql(f"INSERT INTO {statement}")
    with closing(Database(location)) as database:
        store = Store(database, "Arts")
        (row,) = Overview(store).worst(date(2020, 1, 1), 1)
        assert (row.overall, row.booked, row.outcome) == (0.25, 1, None)
        assert (Reviews(store).grade(1), Reviews(store).due(5)) == ({"id": "c", "turns": 0}, [1])
        assert Archive(store).read(1).corrections == {"score": {"S": "2"}}
