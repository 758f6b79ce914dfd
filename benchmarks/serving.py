"""The server under load, and the review desk on a large store. The client shares the machine.

python benchmarks/serving.py load sqlite|postgresql [TURNS A SECOND]
python benchmarks/serving.py desk sqlite|postgresql
"""

import asyncio
import json
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from itertools import count, cycle

import numpy as np
import sqlalchemy as sql
from served import Postgres, Server, eventually

from deskhand.definition.loading import DEMO, load_definition
from deskhand.dialogue.setups import Setup
from deskhand.llm.model import NoModel
from deskhand.store import tables
from deskhand.store.database import Database
from deskhand.testing.simulation.reports import Run
from deskhand.testing.simulation.scripted import ScriptedCustomer

OPEN, SECONDS, STORED = 200, 60, 100_000


def scripts(goals):
    """What simulated customers say to the demo."""
    definition = load_definition(DEMO)
    run = Run(definition, goals, 0, 1, datetime(2027, 3, 10, 10))
    run.play(Setup(model="none").build(definition, lambda *_: NoModel()), ScriptedCustomer)
    return [[said.text for said, _ in visit.turns] for visit in run.visits]


async def load(server, conversations, rate):
    """Messages fall due at random, whatever the server's speed, and each is timed from then."""
    rng, names, texts, waits, statuses = random.Random(0), count(), cycle(conversations), [], Counter()
    start = time.perf_counter() + 1

    async def customer():
        # A bare client, which leaves the cores to the server.
        reader, writer = await asyncio.open_connection(*server.url.removeprefix("http://").split(":"))
        due, left, name = start, [], None
        while (due := due + rng.expovariate(rate / OPEN)) < start + SECONDS:
            if not left:
                name, left = next(names), list(next(texts))
            body = json.dumps({"text": left.pop(0), "message_id": len(left)}).encode()
            await asyncio.sleep(due - time.perf_counter())
            head = (
                f"POST /api/conversations/c{name}/messages HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
            )
            writer.write(f"{head}\r\nContent-Type: application/json\r\n\r\n".encode() + body)
            headers = (await reader.readuntil(b"\r\n\r\n")).decode()
            await reader.readexactly(int(headers.split("content-length:")[1].split()[0]))
            waits.append(1000 * (time.perf_counter() - due))
            statuses[headers.split()[1]] += 1
        writer.close()

    await asyncio.gather(*(customer() for _ in range(OPEN)))
    median, slow = np.percentile(waits, [50, 99])
    print(f"{len(waits) / (time.perf_counter() - start):.0f} turns a second, statuses {dict(statuses)}")
    print(f"median {median:.0f} ms, 99th percentile {slow:.0f} ms, longest {max(waits):.0f} ms")


def multiply(location):
    """Copies the store's few conversations until it has 100,000, spread over the last 30 days."""
    rng, now = random.Random(0), datetime.now(UTC)
    with closing(Database(location)) as database, database.writing() as connection:
        originals = connection.execute(sql.select(tables.conversations)).mappings().all()
        parts = (tables.turns, tables.bookings, tables.grades)
        rows = {table: connection.execute(sql.select(table)).mappings().all() for table in parts}
        for first in range(len(originals) + 1, STORED + 1, 2000):
            copies = {
                own: (rng.choice(originals), now - timedelta(30 * rng.random())) for own in range(first, first + 2000)
            }
            heads = [{**row, "id": own, "name": f"copy {own}", "updated_at": at} for own, (row, at) in copies.items()]
            connection.execute(tables.conversations.insert(), heads)
            for table in parts:
                new = [
                    {name: value for name, value in row.items() if name != "id"}
                    | {"conversation_id": own}
                    | ({"day": at.date(), "overall": rng.random()} if table is tables.grades else {})
                    for own, (original, at) in copies.items()
                    for row in rows[table]
                    if row["conversation_id"] == original["id"]
                ]
                connection.execute(table.insert(), new)


def desk(server, location, conversations):
    for number, texts in enumerate(conversations):
        for text in texts:
            server.say(f"c{number}", text)
    eventually(lambda: 'queue="grading"} 0' in server.client.get("/metrics").text, 180)
    multiply(location)
    with server.staff() as staff:
        for path in ("", "?days=7", "?days=364", "/latest", "/handoffs", "/bookings", "/conversations/50000"):
            times = [staff.get(f"/desk{path}").raise_for_status().elapsed.total_seconds() for _ in range(5)]
            print(f"/desk{path}: first {1000 * times[0]:.0f} ms, median {1000 * np.median(times):.0f} ms")


def main(task, kind, rate=60):
    conversations = scripts(100 if task == "load" else 10)
    with ExitStack() as opened:
        location = f"{opened.enter_context(tempfile.TemporaryDirectory())}/store.db"
        if kind == "postgresql":
            location = opened.enter_context(closing(Postgres())).new_database()
        server = opened.enter_context(closing(Server(DEMO, location, "--workers", 2)))
        time.sleep(5)  # For the second worker.
        if task == "load":
            asyncio.run(load(server, conversations, float(rate)))
        else:
            desk(server, location, conversations)


if __name__ == "__main__":
    main(*sys.argv[1:])
