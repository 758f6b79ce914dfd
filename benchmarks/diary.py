"""Times a week's free starts, and one row's day, as the diary grows from 10,000 bookings to 100,000.

python benchmarks/diary.py [--postgres]

Both stores cover the same year, so the larger is ten times as full in the week that is asked about. Each call is a new
turn, which remembers nothing of the last.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from served import Postgres

from deskhand import Booking
from deskhand.bookings.diary import Diary
from deskhand.bookings.orders import Request
from deskhand.bookings.rows import rows_of
from deskhand.definition.loading import load_definition
from deskhand.store.database import Database
from deskhand.store.occupancy import weeks
from deskhand.store.records import Record, columns_of
from deskhand.store.store import Store
from deskhand.store.tables import bookings, spans

SIZES = (10_000, 100_000)
STAFF = [f"Member {number}" for number in range(200)]
NOW, MONDAY, HOUR = datetime(2027, 1, 4, 8, tzinfo=UTC), date(2027, 3, 1), timedelta(hours=1)
ROUNDS = 200
DEFINITION = """\
name: Clinic
domains:
  visit:
    source: visits.csv
    label: Visit
    book: {date: {type: date}, time: {type: time}}
    diary: {resource: {column: Who}, length: 1 hour, hours: Mon-Sat 9-17, step: 15 min}
"""


def filled(folder, location, size):
    """The rows are written directly, since a transaction for each would take minutes."""
    definition = load_definition(folder)
    store, rng = Store(Database(location), definition.name), random.Random(size)
    hours = [NOW + timedelta(day, hours=hour) for day in range(364) if day % 7 < 6 for hour in range(1, 9)]
    made, taken = [], []
    for own, cell in enumerate(rng.sample(range(len(hours) * len(STAFF)), size), 1):
        start = hours[cell // len(STAFF)].astimezone(definition.timezone)
        what = {"domain": "visit", "label": "Anyone", "row": None, "values": {}, "resource": STAFF[cell % len(STAFF)]}
        booking = Booking(reference=str(own), status="confirmed", start=start, end=start + HOUR, **what)
        record, about = Record(booking, free_from=booking.end), {"assistant": definition.name}
        made.append(columns_of(record) | about | {"id": own, "created_at": NOW, "updated_at": NOW})
        span = record.span
        taken += [span._asdict() | about | {"booking_id": own, "week": week} for week in weeks(span.starts, span.ends)]
    diary = Diary(definition, store)
    diary.books(NOW)
    with store.database.writing() as connection:
        connection.execute(bookings.insert(), made)
        connection.execute(spans.insert(), taken)
        if connection.dialect.name == "postgresql":  # As its own daemon would, in time.
            connection.exec_driver_sql("ANALYZE")
    return diary


def questions(diary):
    rows = rows_of(diary.definition.domains["visit"]).by_name
    anyone, three = (Request(domain="visit", row=rows[name]) for name in ("Anyone", "Three"))
    start = Request(domain="visit", row=rows["Three"], values={"date": MONDAY.isoformat(), "time": "10:00"})
    return {
        "a week, any of 200": lambda: diary.books(NOW).openings(anyone, MONDAY, MONDAY + timedelta(6)),
        "a week, any of 3": lambda: diary.books(NOW).openings(three, MONDAY, MONDAY + timedelta(6)),
        "a day, any of 3": lambda: diary.books(NOW).openings(three, MONDAY, MONDAY),
        "one start, any of 3": lambda: diary.books(NOW).check(start),
    }


def run(locations, folder):
    (folder / "assistant.yaml").write_text(DEFINITION)
    (folder / "visits.csv").write_text(f'Visit,Who\nAnyone,"{", ".join(STAFF)}"\nThree,"{", ".join(STAFF[:3])}"\n')
    asked = [questions(filled(folder, location, size)) for location, size in zip(locations, SIZES, strict=True)]
    figures = {}
    for name in asked[0]:
        times = [[], []]
        for _ in range(ROUNDS):  # In turn, so that other work on the machine slows both alike.
            for own, calls in zip(times, asked, strict=True):
                began = time.perf_counter()
                calls[name]()
                own.append(1000 * (time.perf_counter() - began))
        small, large = map(statistics.median, times)
        figures[name] = {
            "ms with 10,000": round(small, 2),
            "ms with 100,000": round(large, 2),
            "ratio": round(large / small, 2),
        }
    return figures


if __name__ == "__main__":
    with ExitStack() as opened:
        work = Path(opened.enter_context(tempfile.TemporaryDirectory()))
        cluster = "--postgres" in sys.argv and opened.enter_context(closing(Postgres()))
        results = run([cluster.new_database() if cluster else str(work / f"{size}.db") for size in SIZES], work)
    print(json.dumps(results, indent=1))
    week = results["a week, any of 200"]
    sys.exit(week["ms with 100,000"] >= 20 or week["ratio"] > 2)
