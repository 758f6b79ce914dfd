"""Parts that have their own tests, from one end to the other."""

import hmac
import json
import time

import pytest
from browsing import form_token, say
from conftest import REQUEST
from playwright.sync_api import expect
from served import eventually

from deskhand import Grader, Transcript

pytestmark = pytest.mark.slow

PERSON = "I want to speak to a person"


def test_handoffs_on_postgresql_with_two_workers(start, postgres, serve, visit):
    posts = []

    def chatwoot(request):
        posts.append(request.json.get("content") or request.json["status"])
        request.reply(200, {})

    variables = {"URL": serve(chatwoot), "TOKEN": "bot", "SECRET": "shh"}
    variables = {f"DESKHAND_CHATWOOT_{name}": value for name, value in variables.items()}
    server = start("--workers", 2, "--grader", "none", store=postgres.new_database(), **variables)

    customer = visit(server.url)
    say(customer, REQUEST, "Shall I book it?")
    say(customer, PERSON, "passing you")
    desk = visit(f"{server.url}/desk/handoffs")
    desk.locator(".rows a").click()
    desk.get_by_label("Answer the customer").fill("How can I help?")
    desk.get_by_role("button", name="Send").click()
    expect(customer.locator(".bubble.staff")).to_contain_text("How can I help?")
    say(customer, "Is there parking?", "Is there parking?")
    expect(desk.locator("#transcript")).to_contain_text("Is there parking?")
    desk.get_by_role("button", name="Hand back").click()
    expect(customer.locator("#lines .bubble").last).to_contain_text("back with the assistant")
    say(customer, REQUEST, "Shall I book it?")
    say(customer, "yes", "You're booked")

    def write(number, text, status):
        where = {"account": {"id": 3}, "conversation": {"id": 7, "status": status}}
        body = json.dumps(
            {"event": "message_created", "message_type": "incoming", "id": number, "content": text} | where
        )
        stamp = str(int(time.time()))
        signature = "sha256=" + hmac.new(b"shh", f"{stamp}.{body}".encode(), "sha256").hexdigest()
        headers = {"X-Chatwoot-Timestamp": stamp, "X-Chatwoot-Signature": signature, "Content-Type": "application/json"}
        with server.new_client() as client:  # A connection of its own, which either worker may take.
            client.post("/webhooks/chatwoot", content=body, headers=headers).raise_for_status()

    write(1, PERSON, "pending")
    eventually(lambda: len(posts) == 2)
    write(2, "Is there parking?", "open")  # It is the agents' now.
    write(3, REQUEST, "pending")
    eventually(lambda: len(posts) == 3)
    assert ("passing you" in posts[0], posts[1], posts[2].endswith("Shall I book it?")) == (True, "open", True)


def test_both_of_the_desks_exports_train_a_model(start, folder, command, tmp_path):
    server = start(folder=folder)
    for number in range(1, 21):
        for text in (REQUEST.replace("Friday", f"{number} April"), "yes" if number % 2 else PERSON):
            server.say(f"c{number}", text)
    eventually(lambda: 'queue="grading"} 0' in server.client.get("/metrics").text)
    with server.staff() as staff:
        token = form_token(staff)
        for number in range(1, 21):
            path, form = f"/desk/conversations/{number}", {"token": token, "name": f"c{number}"}
            assert staff.post(f"{path}/grade", data=form | {"score S": "2" if number % 2 else "-2"}).is_redirect
            assert staff.post(f"{path}/turns/1", data=form | {"studio.time": "14:30"}).is_redirect
        ratings, corrections = tmp_path / "ratings.json", tmp_path / "corrections.yaml"
        ratings.write_bytes(staff.get("/desk/training/grader").content)
        corrections.write_bytes(staff.get("/desk/training/tracker").content)

    small = "--encoder", "sentence-transformers/all-MiniLM-L6-v2", "--layers", 1, "--epochs", 1
    assert command("train", "grader", ratings, "--out", tmp_path / "grader", *small).status == 0
    assert list(Grader(tmp_path / "grader").grade(Transcript("c", [("customer", REQUEST)])).quality) == ["S"]
    result = command("train", "tracker", folder, "--corpus", corrections, "--turns", 20, "--out", tmp_path / "tracker")
    # Messages are held out by their digests, and one of these is.
    assert result.status == 0 and "Held-out real turns" in result.out, result
