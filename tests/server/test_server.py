"""The message API, on a real server."""

import json
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import faults
import httpx2
import pytest
from conftest import DATA, REQUEST
from fastapi import Request
from served import eventually

from deskhand.dialogue.setups import Setup
from deskhand.server.access import Access, is_loopback
from deskhand.server.settings import Settings
from deskhand.server.views import Answer

KEY = {"Authorization": "Bearer the key"}
ACTION = """
import os, pathlib, signal

def book(request):
    log = pathlib.Path(__file__).with_name("keys")
    is_first = not log.exists()
    with log.open("a") as file:
        print(request.idempotency_key, request.reference, file=file)
    if is_first:
        os.kill(os.getpid(), signal.SIGKILL)
"""


def bearer(visitor):
    return {"Authorization": f"Bearer {visitor['token']}"}


def completion(text):
    chunk = {"choices": [{"index": 0, "delta": {"content": text}, "finish_reason": "stop"}]}
    return f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode()


@pytest.fixture
def held_model(serve):
    """A model's server that answers once it is let go."""
    asked, go = threading.Semaphore(0), threading.Event()

    def respond(request):
        asked.release()
        go.wait(60)
        is_call = "response_format" in request.json
        text = '{"mode": "task"}' if is_call else "How lovely to hear that today."
        request.reply(200, completion(text), {"Content-Type": "text/event-stream"})

    yield ("--model", "held", "--base-url", serve(respond)), asked, go
    go.set()


def test_a_booking_and_a_repeated_id(server):
    summary = server.say("booking", REQUEST, "1")
    assert set(summary) == set(Answer.model_fields)
    assert (summary["choices"], summary["booking"]) == (["Yes, please", "No, thanks"], None)
    booked = server.say("booking", "Yes, please", 2)
    assert booked["booking"]["status"] == "confirmed"
    assert (server.say("booking", "cancel it", "2"), server.say("booking", REQUEST, "1")) == (booked, summary)
    exported = server.export("booking")
    assert ([turn["text"] for turn in exported["turns"]], len(exported["bookings"])) == ([REQUEST, "Yes, please"], 1)
    assert "ZX81" not in json.dumps([exported, server.client.get("/api/conversations/booking/matches").json()])


def test_simultaneous_yeses_book_once(server):
    server.say("race", REQUEST)
    with ThreadPoolExecutor(12) as threads:
        answers = list(threads.map(lambda number: server.say("race", "yes", number // 2 + 1), range(12)))
    assert answers[::2] == answers[1::2]
    exported = server.export("race")
    assert (len(exported["turns"]), len(exported["bookings"])) == (7, 1)


def test_streaming_gives_the_reply_and_then_the_answer(server):
    text = server.client.post("/api/conversations/stream/messages/stream", json={"text": REQUEST}).text
    *pieces, answer = (json.loads(line[6:]) for line in text.splitlines() if line.startswith("data: "))
    assert "".join(piece["text"] for piece in pieces) == answer["reply"] != ""


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 422),
        (b"{}", 422),
        (b'{"text": 3}', 422),
        (b'{"text": "x", "message_id": "a\\u0000"}', 422),
        (b"[" * 60_000, 400),
        (b'{"text": "%b"}' % (b"x" * 70_000), 413),
    ],
    ids=["broken", "no text", "a number", "a bad id", "deep", "large"],
)
def test_a_bad_body_is_refused_and_nothing_is_stored(server, body, status):
    headers = {"Content-Type": "application/json"}
    assert server.client.post("/api/conversations/bad/messages", content=body, headers=headers).status_code == status
    assert server.client.get("/api/conversations/bad").status_code == 404


def test_odd_text_is_answered_on_either_database(start, location):
    server = start(store=location)
    assert [server.say("c", text)["error"] for text in ("", "x" * 2001, "a\0b")] == ["empty", "too_long", None]
    half = server.client.post(
        "/api/conversations/c/messages", content=b'{"text": "\\ud83d"}', headers={"Content-Type": "application/json"}
    )
    assert half.json()["error"] == "empty"


def test_a_customer_reaches_only_their_own_conversation(server):
    ann, bob = (server.client.post("/api/conversations").json() for _ in range(2))
    server.say(ann["id"], REQUEST, headers=bearer(ann))
    path, get = f"/api/conversations/{ann['id']}", server.client.get
    assert len(get(f"{path}/messages", headers=bearer(ann)).json()["turns"]) == 1
    forged = {"Authorization": bearer(ann)["Authorization"][:-3]}
    for headers, status in ((bearer(bob), 403), (forged, 401), ({}, 401)):
        assert {get(path + tail, headers=headers).status_code for tail in ("", "/messages", "/matches")} == {status}
        assert server.post(ann["id"], "yes", headers=headers).status_code == status
        assert server.client.delete(path, headers=headers).status_code == status
    assert get("/metrics", headers=bearer(ann)).status_code == 403


@pytest.mark.parametrize("header", ["Host", "Origin", "X-Forwarded-For"])
def test_no_key_is_needed_only_for_callers_on_this_machine(server, header):
    assert server.post("outside", "hello", headers={header: "shop.example"}).status_code == 401


def test_a_key_that_is_set_is_required(start):
    server = start(DESKHAND_SERVER_KEY="the key")
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        assert server.post("c", "hello", headers=headers).status_code == 401
        assert server.client.get("/metrics", headers=headers).status_code == 401
        assert server.client.get("/v1/models", headers=headers).status_code == 401
    visitor = server.client.post("/api/conversations").json()
    assert server.say(visitor["id"], "hello", headers=bearer(visitor))["reply"]
    assert server.client.get(f"/api/conversations/{visitor['id']}", headers=KEY).json()["channel"] == "web"
    rasa = server.client.post(
        "/webhooks/rest/webhook", params={"token": "the key"}, json={"sender": "s", "message": "hi"}
    )
    assert rasa.status_code == 200
    assert "the key" not in server.log.read_text()


@pytest.mark.parametrize(("host", "is_open"), [("127.0.0.1", True), ("::1", True), ("0.0.0.0", False), ("::", False)])
def test_off_loopback_nobody_counts_as_local(host, is_open):
    settings = Settings(
        folder=DATA, store=None, setup=Setup(), queue=1, rate=1, key=None, password="p", loopback=is_loopback(host)
    )
    request = Request({"type": "http", "scheme": "http", "path": "/", "headers": [(b"host", b"localhost:8000")]})
    assert Access(settings, "desk").is_local(request) is is_open


def test_limits_erasure_and_a_quiet_log(start, tmp_path):
    server = start("--rate", 2)
    statuses = [server.post("c", "My secret is marmalade") for _ in range(3)]
    assert ([one.status_code for one in statuses], "Retry-After" in statuses[-1].headers) == ([200, 200, 429], True)
    assert server.post("other", "hello").status_code == 200
    metrics = server.client.get("/metrics").text
    assert 'deskhand_requests_total{route="/api/conversations/{id}/messages",status="429"} 1.0' in metrics
    assert [server.client.delete("/api/conversations/c").status_code for _ in range(2)] == [204, 404]
    assert not any(b"marmalade" in path.read_bytes() for path in [server.log, *tmp_path.glob("s.db*")])


def test_old_conversations_expire_on_a_setting(start, tmp_path):
    before = start()
    before.say("old", "hello")
    before.say("new", "hello")
    with closing(sqlite3.connect(tmp_path / "s.db")) as database, database:
        database.execute("UPDATE conversations SET updated_at = '2020-01-01 00:00:00' WHERE name = 'old'")
    after = start("--expire-days", 30, "--log-messages")
    eventually(lambda: after.client.get("/api/conversations/old").status_code == 404)
    after.say("new", "marmalade")
    assert (len(after.export("new")["turns"]), "marmalade" in after.log.read_text()) == (2, True)


def test_a_crash_after_the_action_is_recovered_with_the_same_key(start, folder, edit):
    (folder / "act.py").write_text(ACTION)
    edit("    label: name\n", "    label: name\n    action: act.py:book\n")
    server = start(folder=folder)
    server.say("c", REQUEST)
    with pytest.raises(httpx2.TransportError):
        server.post("c", "yes", "m")
    (booking,) = eventually(lambda: server.export("c")["bookings"])  # Nobody has sent it again.
    first, second = (folder / "keys").read_text().splitlines()
    assert first == second and first.endswith(booking["reference"])
    assert server.say("c", "yes", "m")["booking"]["reference"] == booking["reference"]


def test_a_slow_turn_holds_up_only_its_own_conversation(start, held_model):
    options, asked, go = held_model
    server = start(*options, "--confidence", 0, "--queue", 1, "--workers", 2)
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(server.say, "c", "My sister has just had twins and I haven't slept all week")
        assert asked.acquire(timeout=60)
        later = []
        for count, text in enumerate((REQUEST, "yes"), 2):
            later.append(threads.submit(server.say, "c", text))
            eventually(lambda count=count: f'queue="inbox"}} {count}' in server.client.get("/metrics").text)
        # The model's queue is full, so this small talk gets a template.
        assert server.say("other", "I repotted my tomatoes all weekend and my back aches")["llm_calls"] == 0
        go.set()
        assert slow.result()["reply"].startswith("How lovely")
        # That yes was sent before there was a summary to read.
        assert [one.result()["reply"].endswith("Shall I book it?") for one in later] == [True, True]
    assert server.say("c", "yes")["booking"]


def test_a_full_queue_refuses_where_the_model_is_needed(start, held_model):
    options, asked, go = held_model
    server = start(*options, "--tracker", "function", "--queue", 1)
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(server.say, "c", REQUEST)
        assert asked.acquire(timeout=60)
        refused = server.post("other", REQUEST)
        go.set()
    assert (refused.status_code, refused.headers["Retry-After"], slow.result()["llm_calls"]) == (503, "1", 1)
    assert server.client.get("/api/conversations/other").status_code == 404


def test_workers_do_not_outlive_a_killed_supervisor(start):
    server = start(store=":memory:")
    assert server.say("c", REQUEST)["choices"]
    server.process.kill()

    def is_gone():
        with suppress(httpx2.TransportError):
            return not server.client.get("/health")
        return True

    assert eventually(is_gone)


def test_a_port_in_use_is_explained(server):
    command = [sys.executable, "-m", "deskhand", "serve", "--model", "none", "--port", server.url.rpartition(":")[2]]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, "Cannot listen" in result.stderr) == (2, True)


def test_schemathesis_finds_no_server_error(start, serve, tmp_path):
    chatwoot = {"DESKHAND_CHATWOOT_URL": serve(lambda request: request.reply(200)), "DESKHAND_CHATWOOT_TOKEN": "t"}
    server = start("--rate", 0, "--grader", "none", DESKHAND_SERVER_KEY="k", **chatwoot)
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = ["--checks", checks, "--max-examples", "20", "--seed", "0", "--header", "Authorization: Bearer k"]
    program = Path(sys.executable).with_name("schemathesis")
    result = subprocess.run(
        [program, "run", f"{server.url}/openapi.json", *options], capture_output=True, text=True, cwd=tmp_path
    )
    assert result.returncode == 0, result.stdout
    assert "Traceback" not in server.log.read_text() and "A turn failed" not in server.log.read_text()


def test_nothing_is_lost_or_doubled_under_faults(postgres, small_model):
    figures = faults.run(postgres, 200, small_model)
    assert {name: figures[name] for name in faults.FAULTS} == dict.fromkeys(faults.FAULTS, 0), str(figures)
    assert all(figures[name] for name in ("bookings", "workers killed", "database crashes", "language models killed"))
    assert figures["days with room for at most one more"]
