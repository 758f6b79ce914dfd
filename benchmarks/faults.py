"""Sends conversations while workers, PostgreSQL and the language model are killed, and then audits the store.

python benchmarks/faults.py [CONVERSATIONS]
"""

import json
import random
import shutil
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from pathlib import Path

import httpx2
import psycopg
from served import Postgres, Server, eventually

from deskhand.definition.loading import DEMO

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CUSTOMERS = 48  # at once
ANSWERS_A_FAULT = 120
YES = "yes please"
MORE = "more", "actually make it 7 people"
PLACES = 24  # on a walk of the demo
CUSTOMERS_A_DAY = 14  # who together want more places than that
FAULTS = (
    *("lost turns", "answers that differ", "doubled bookings", "bookings without a yes", "bookings not recorded"),
    *("overbooked days", "holds left behind"),
)


class Ledger(BaseHTTPRequestHandler):
    """The business's own system. It acts at once and answers late, so that kills fall between action and record."""

    def do_POST(self):
        with suppress(OSError, ValueError):  # The worker may die as it writes.
            self.server.orders.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.server.acting.set()
            time.sleep(0.2)
            self.send_response(204)
            self.end_headers()

    def log_message(self, *_):
        pass


def steps(number):
    """Each step is the messages that are sent at the same moment, as pairs of an id and a text."""
    rng = random.Random(number)
    day = date(2027, 3, 13) + timedelta(number // CUSTOMERS_A_DAY)
    yield [("ask", f"Book Dawn Chorus on {day.day} {day:%B %Y} for {rng.randint(2, 5)} people")] * rng.choice((1, 2))
    if rng.random() < 0.05:
        yield [("chat", "My sister has just had twins and I haven't slept all week")]
    yield rng.choice(
        (
            [("yes", YES)],
            [("yes", YES)] * 3,
            [("yes", YES), ("yes again", YES)],
            [MORE, ("yes", YES)],
            [MORE, ("late yes", YES)],
            [("no", "no thanks")] * 2,
        )
    )


def audit(url, acknowledged, orders):
    with psycopg.connect(url) as database:
        own = "JOIN conversations ON conversations.id = conversation_id"
        turns = database.execute(
            f"SELECT name, message_id, message, answer FROM turns {own} ORDER BY number"
        ).fetchall()
        booked = database.execute(f"SELECT name, reference, slot_values FROM bookings {own}").fetchall()
        (held,) = database.execute("SELECT count(*) FROM holds WHERE has_action").fetchone()
    stored, said = {(name, own): answer for name, own, _, answer in turns}, defaultdict(list)
    for name, _, message, answer in turns:
        said[name].append((message, answer))

    def had_yes(name, reference, values):
        at = next(at for at, (_, a) in enumerate(said[name]) if (a["booking"] or {}).get("reference") == reference)
        summary = said[name][at - 1][1]
        was_shown = summary["awaiting"] == "yes" and f"{values['people']} people" in summary["reply"]
        # A yes that raced a correction must not book what the customer never saw.
        return said[name][at][0] == YES and was_shown and values["people"] != 7

    unasked = [booking[0] for booking in booked if not had_yes(*booking)]
    # These two fields are not stored, so each answer is held to the first.
    first = {key: {name: answer[name] for name in ("number", "turn_id")} for key, answer in reversed(acknowledged)}
    keys = {(order["conversation"], order["idempotency_key"], order["reference"]) for order in orders}
    per_conversation = Counter(name for name, *_ in booked) | Counter(name for name, *_ in keys)
    # By what the business's own system was told, and by the store. Neither is the diary's own count.
    told = {order["idempotency_key"]: order["values"] for order in orders}.values()
    sold = _places(told) | _places(values for *_, values in booked)
    return {
        "acknowledged answers": len(acknowledged),
        "stored turns": len(turns),
        "bookings": len(booked),
        "actions repeated under the same key": len(orders) - len(keys),
        "lost turns": len({key for key, _ in acknowledged} - stored.keys()),
        "answers that differ": sum(stored.get(key, answer) | first[key] != answer for key, answer in acknowledged),
        "doubled bookings": sum(count > 1 for count in per_conversation.values()),
        "bookings without a yes": len(unasked),
        "bookings not recorded": len({(name, own) for name, _, own in keys} ^ {(name, own) for name, own, _ in booked}),
        "days with room for at most one more": sum(places >= PLACES - 1 for places in sold.values()),
        "overbooked days": sum(places > PLACES for places in sold.values()),
        "holds left behind": held,
        "conversations that booked without a yes": [said[name] for name in unasked],
    }


def _places(bookings):
    places = Counter()
    for values in bookings:
        places[values["date"]] += values["people"]
    return places


def run(postgres, conversations, model=MODEL):
    acknowledged, counts, finished, url = [], Counter(), threading.Event(), postgres.new_database()
    with tempfile.TemporaryDirectory() as work, ThreadingHTTPServer(("127.0.0.1", 0), Ledger) as ledger:
        ledger.orders, ledger.acting = [], threading.Event()
        threading.Thread(target=ledger.serve_forever, daemon=True).start()
        definition = Path(shutil.copytree(DEMO, Path(work, "desk"))) / "assistant.yaml"
        definition.write_text(f"{definition.read_text()}    action: http://127.0.0.1:{ledger.server_port}/\n")
        options = "--workers", 2, "--model", model, "--confidence", 0, "--grader", "none"
        with closing(Server(definition.parent, url, *options)) as server:

            def send(name, message_id, text, seen):
                def attempt():
                    with suppress(httpx2.TransportError):
                        if (response := server.post(name, text, message_id, seen)).status_code not in (429, 503):
                            return response.raise_for_status()
                    counts["retries"] += 1
                    time.sleep(0.3)
                    return None

                if message_id == "late yes":  # As when its first try is lost with a worker.
                    eventually(lambda: any(key == (name, "more") for key, _ in acknowledged), 120)
                acknowledged.append(((name, message_id), answer := eventually(attempt, 120).json()))
                return answer["turn_id"]

            def converse(number):
                last = ""
                for step in steps(number):
                    # Only the client can know that a yes which arrives after a correction was typed before it.
                    seen = last if MORE in step else None
                    last, *_ = list(messages.map(lambda one, seen=seen: send(f"c{number}", *one, seen), step))

            def sabotage():
                for victim in cycle(("workers killed", "database crashes", "language models killed")):
                    ledger.acting.clear()
                    while not ledger.acting.wait(0.1) and not finished.is_set():
                        pass
                    if finished.is_set():
                        return
                    if victim == "database crashes":
                        postgres.crash()
                        postgres.start()
                    elif found := server.children("spawn_main" if victim == "workers killed" else "llm.engine"):
                        random.choice(found).kill()
                    else:
                        continue
                    counts[victim] += 1
                    # Or each recovery would be killed in its turn, and nothing would get done.
                    resumes = len(acknowledged) + ANSWERS_A_FAULT
                    while len(acknowledged) < resumes and not finished.wait(0.1):
                        pass

            with ThreadPoolExecutor(3 * CUSTOMERS + 1) as messages, ThreadPoolExecutor(CUSTOMERS) as customers:
                saboteur = messages.submit(sabotage)
                try:
                    list(customers.map(converse, range(conversations)))
                finally:
                    finished.set()
                saboteur.result()
        ledger.shutdown()
    return {"conversations": conversations, **counts, **audit(url, acknowledged, ledger.orders)}


if __name__ == "__main__":
    with closing(Postgres()) as cluster:
        figures = run(cluster, int(sys.argv[1]) if sys.argv[1:] else 2000)
    print(json.dumps(figures, indent=1))
    sys.exit(any(figures[name] for name in FAULTS))
