"""What a chat's client relies on: consent to the turn that was shown, a customer's bookings, and the manual."""

import html
import json
import re
import shutil
import subprocess

import icalendar
import pytest
from conftest import REQUEST, require

pytestmark = pytest.mark.slow


class Visitor:
    def __init__(self, server):
        begun = server.client.post("/api/conversations").json()
        self.client, self.path = server.client, f"/api/conversations/{begun['id']}"
        self.headers = {"Authorization": f"Bearer {begun['token']}"}

    def say(self, text, **fields):
        return self.client.post(f"{self.path}/messages", json={"text": text, **fields}, headers=self.headers).json()

    def get(self, tail, **parameters):
        return self.client.get(self.path + tail, params=parameters, headers=self.headers)


def test_a_yes_counts_only_for_the_turn_that_it_answers(server):
    ann = Visitor(server)
    first = ann.say(REQUEST, in_reply_to="")
    ann.say("make it 5 people", in_reply_to=first["turn_id"])
    for stale in (first["turn_id"], "", "made up"):
        again = ann.say("yes", in_reply_to=stale)
        assert (again["booking"], again["awaiting"], "5 people" in again["reply"]) == (None, "yes", True)
    assert ann.get("/messages").json()["turns"][-1]["turn_id"] == again["turn_id"]
    assert ann.say("yes", in_reply_to=again["turn_id"])["booking"]["status"] == "confirmed"


def test_a_yes_from_before_an_erasure_is_no_yes_to_the_turn_with_its_number(server):
    old = server.say("begun twice", REQUEST)
    server.client.delete("/api/conversations/begun twice").raise_for_status()
    assert server.say("begun twice", REQUEST.replace("3", "4"))["number"] == old["number"]
    yes = {"text": "yes", "in_reply_to": old["turn_id"]}
    assert server.client.post("/api/conversations/begun twice/messages", json=yes).json()["booking"] is None


def test_cards_and_calendar_files_are_the_customers_own_and_hold_nothing_private(walk_in):
    ann, bob = Visitor(walk_in), Visitor(walk_in)
    ann.say("Book Alder from 6 September for 2 nights for 2 guests")
    reference = ann.say("yes")["booking"]["reference"]
    bob.say(f"What is booking {reference}?")
    (card,) = ann.get("/bookings").json()
    file = ann.get("/calendar", reference=reference)
    (event,) = icalendar.Calendar.from_ical(file.content).events
    assert (card["reference"], str(event.start), str(event.end)) == (reference, "2027-09-06", "2027-09-08")
    assert "Alder" in card["summary"] and file.headers["Content-Type"].startswith("text/calendar")
    assert "door-" not in json.dumps(card) + file.text + ann.get("/turns/1/reading").text

    assert (bob.get("/bookings").json(), bob.get("/calendar", reference=reference).status_code) == ([], 404)
    for tail in ("/bookings", f"/calendar?reference={reference}", "/turns/1/reading"):
        assert [walk_in.client.get(ann.path + tail, headers=one).status_code for one in (bob.headers, {})] == [403, 401]

    walk_in.client.delete(f"/api/bookings/{reference}").raise_for_status()
    (later,) = icalendar.Calendar.from_ical(ann.get("/calendar", reference=reference).content).events
    assert (ann.get("/bookings").json()[0]["status"], later["status"]) == ("cancelled", "CANCELLED")
    assert later["uid"] == event["uid"] and later["sequence"] > event["sequence"]


def test_every_route_field_and_parameter_is_described(server):
    spec = server.client.get("/openapi.json").json()
    parts = {
        f"{name}.{field}": about
        for name, schema in spec["components"]["schemas"].items()
        for field, about in schema["properties"].items()
    }
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            parts[f"{method} {path}"] = operation
            parts |= {f"{method} {path} {one['name']}": one for one in operation.get("parameters", ())}
    assert [name for name, about in parts.items() if not about.get("description")] == []


def test_the_manuals_first_calls_work_as_they_are_written(server):
    require(shutil.which("curl") and shutil.which("jq"), "curl or jq")
    examples = re.findall("<pre>(.*?)</pre>", server.client.get("/docs").text, re.DOTALL)
    script = html.unescape("\necho\n".join(["export no_proxy=127.0.0.1", *examples]))
    printed = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, check=True).stdout
    assert [json.loads(line)["number"] for line in printed.splitlines() if line] == [1, 1]
