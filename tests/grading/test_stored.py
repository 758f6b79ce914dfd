"""Deskhand's own conversations are judged by what the store knows of them."""

import csv
import io
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from conftest import DATA, NOW, REQUEST
from hypothesis import given
from hypothesis import strategies as st

from deskhand import Assistant, Grade, Transcript
from deskhand.grading.facts import Facts
from deskhand.grading.findings import FINDING_NAMES, OUTCOME_NAMES, Finding
from deskhand.grading.grades import GRADES
from deskhand.grading.readers import read_conversations
from deskhand.grading.results import Result
from deskhand.grading.stored import stored_facts
from deskhand.store.archive import Conversation, StoredTurn

PERSON = "I want to speak to a person"
TALK = Transcript("c", [("customer", "Is there a lift?"), ("helpdesk", "We open at nine."), ("customer", "Useless.")])


def graded(grade="0", **parts):
    return Grade("c", {name: {one: float(one == grade) for one in GRADES} for name in "ASE"}, **parts)


def told(facts):
    return facts.outcome, [(finding.kind, finding.turn) for finding in facts.findings]


@pytest.fixture(scope="module")
def arts(tmp_path_factory):
    store = tmp_path_factory.mktemp("stored") / "s.db"
    with Assistant(DATA / "arts", model="none", store=store) as assistant:
        yield assistant, store


@pytest.mark.parametrize(
    ("messages", "outcome", "findings"),
    [
        (["Hello", REQUEST, "yes", "thanks, bye"], "solved", []),
        (["Book Kiln Room", "Friday", "2pm", "3 people", "yes"], "solved", []),
        ([REQUEST, "yes", "Can I change it to 4pm?", "yes"], "solved", []),
        (["How much is Kiln Room?", "thanks"], "solved", []),
        (["Hello", "Hello"], "unclear", []),
        ([REQUEST, "no, 5 people", "yes"], "solved", [("customer_repeated", 2)]),
        ([REQUEST, "make it 3pm instead", "yes"], "solved", []),
        ([REQUEST, "no", "3pm", "yes"], "solved", [("customer_repeated", 4)]),
        ([REQUEST], "abandoned", [("left_at_summary", 1)]),
        (["Book Kiln Room on Friday"], "abandoned", []),
        (["Do you have a car park?"], "unsolved", [("no_answer", 0)]),
        ([PERSON, "hello?"], "handed_on", [("handoff_waiting", 0)]),
    ],
)
def test_the_store_tells_the_outcome_and_the_findings(arts, messages, outcome, findings):
    assistant, store = arts
    for text in messages:
        assistant.send(text, conversation=str(messages), now=NOW)
    (record,) = (one for one in read_conversations([store]) if one.transcript.id == str(messages))
    assert told(record.facts) == (outcome, findings)
    assert all(finding.quote in record.transcript.turns[finding.turn][1] for finding in record.facts.findings)


def stored(*turns, channel=None):
    """Each turn is its minute, its message or None for the staff's, and what else is on record."""
    began, made = datetime(2027, 3, 10, tzinfo=UTC), []
    for number, (minute, message, parts) in enumerate(turns, 1):
        answer = {"reply": f"Reply {number}", "booking": None, "handoff": False, "state": {}} | parts
        kind, at = "customer" if message else "staff", began + timedelta(minutes=minute)
        reading = {"commands": [{"command": name} for name in parts.get("commands", ())]}
        made.append(
            StoredTurn(number, kind, message or "", answer, at, None, reading, missed=parts.get("missed", False))
        )
    return stored_facts(Conversation(1, "c", channel, False, began, len(made), made, (), {}))


def test_a_handoff_is_a_finding_until_staff_come_and_if_they_come_late():
    asked, held = (0, PERSON, {"handoff": True}), {"handoff": True}
    assert told(stored(asked, (2, None, held), (3, "Thank you", held))) == ("handed_on", [])
    assert told(stored(asked, (40, None, held))) == ("handed_on", [("long_wait", 0)])
    assert [finding.waited for finding in stored(asked, (40, None, held)).findings] == [40 * 60]
    assert told(stored(asked, channel="chatwoot")) == ("handed_on", [])


def test_a_customer_who_soon_goes_on_without_staff_was_not_left_waiting():
    asked, booked = (0, PERSON, {"handoff": True}), (50, "yes", {"booking": {"reference": "A"}})
    assert told(stored(asked, (1, "carry on", {}), booked)) == ("solved", [])
    assert told(stored(asked, (40, "carry on", {}), booked)) == ("solved", [("handoff_waiting", 0)])


def test_a_question_to_staff_who_have_gone_quiet_is_left_waiting():
    held = {"handoff": True}
    facts = stored((0, PERSON, held), (2, None, held), (3, "Can I have a refund?", held))
    assert [(one.kind, one.quote) for one in facts.findings] == [("handoff_waiting", "Can I have a refund?")]


@pytest.mark.parametrize(("command", "findings"), [("Yes", [("desk_repeated", 3)]), ("Repeat", [])])
def test_a_summary_that_is_said_again_after_a_yes_is_a_finding(command, findings):
    summary, booked = {"reply": "Shall I book it?", "awaiting": "yes"}, (2, "yes", {"booking": {"reference": "A"}})
    facts = stored((0, "a kiln", summary), (1, "corrcet", summary | {"commands": [command]}), booked)
    assert told(facts) == ("solved", findings)


def test_correcting_a_name_is_a_correction():
    misread, mended = {"customer": {"name": "Ada"}}, {"customer": {"name": "Ida"}, "commands": ["No", "GiveContact"]}
    assert told(stored((0, "Ida", misread), (1, "No, Ida", mended)))[1] == [("customer_repeated", 2)]


@pytest.mark.parametrize(("command", "findings"), [("Chat", [("missed_question", 1)]), ("Greet", [])])
def test_the_grader_may_fault_small_talk_but_no_greeting(command, findings):
    read = graded(findings=[Finding.at(TALK, 1, "missed_question")])
    assert told(stored((0, "Is there a lift?", {"commands": [command]})).settle(read, TALK))[1] == findings


def test_misses_failures_and_repeats_are_findings():
    assert told(stored((0, "blorp", {"missed": True}))) == ("unsolved", [("not_understood", 0)])
    assert told(stored((0, "yes", {"error": "action_failed"}))) == ("unsolved", [("failure", 1)])
    same = {"reply": "Which day?"}
    assert told(stored((0, "a kiln", same), (1, "soonish", same)))[1] == [("desk_repeated", 3)]
    assert told(stored((0, "a kiln", same), (1, "A kiln!", same)))[1] == [("customer_repeated", 2)]
    asked, booked = [(0, text, same) for text in ("a kiln", "the kiln", "soonish")], (1, "yes", {"booking": {"a": 1}})
    assert [told(stored(*asked[:count], booked))[1] for count in (2, 3)] == [[], [("desk_repeated", 5)]]


def test_of_a_booking_only_a_complaint_is_taken_from_the_grader():
    read = graded(
        outcome="unsolved", findings=[Finding.at(TALK, 1, "missed_question"), Finding.at(TALK, 2, "complaint")]
    )
    booked = stored((0, "Book it", {}), (1, "yes", {"booking": {"reference": "A"}}))
    assert told(booked.settle(read, TALK)) == ("solved", [("complaint", 2)])
    assert told(Facts().settle(read, TALK)) == ("unsolved", [("missed_question", 1), ("complaint", 2)])


def test_the_reply_that_tells_of_a_booking_is_the_solution():
    read = graded(roles=[{"CNUG0": 1.0}, {"HNaN": 0.9, "HNUG*": 0.1}])
    booked = stored((0, "yes", {"booking": {"reference": "A"}}))
    assert Result(TALK, booked.settle(read, TALK)).roles == ["CNUG0", "HNUG*"]


@given(st.sampled_from(list(FINDING_NAMES)), st.sampled_from(list(OUTCOME_NAMES)))
def test_no_grader_can_put_a_clean_booking_below_a_finding(kind, outcome):
    clean = Facts("solved").settle(graded("-2"), TALK)
    faulty = Facts(outcome, [Finding.at(TALK, 1, kind)]).settle(graded("2"), TALK)
    assert Result(TALK, faulty).overall < Result(TALK, clean).overall
    assert all(sum(shares.values()) == pytest.approx(1, abs=1e-3) for shares in faulty.quality.values())


def test_the_staffs_word_stands_over_the_stores():
    facts = Facts("unsolved", [Finding.at(TALK, 0, "no_answer")])
    corrections = {"outcome": {"ending": "solved"}, "finding": {"0": "none", "2": "complaint"}, "score": {"S": "-2"}}
    grade = replace(facts, corrections=corrections).settle(graded(), TALK)
    assert (grade.outcome, grade.findings) == ("solved", (Finding("complaint", 2, "Useless."),))
    assert (grade.scores["S"], grade.scores["A"] > 1) == (-2, True)


@pytest.mark.parametrize("dump", sorted((DATA / "stores").glob("*.sql")), ids=lambda path: path.stem)
def test_an_older_store_is_graded_and_left_as_it_is(command, tmp_path, dump):
    with closing(sqlite3.connect(path := tmp_path / "s.db")) as database:
        database.executescript(dump.read_text("utf-8"))
    before = path.read_bytes()
    (row,) = csv.DictReader(io.StringIO(command("grade", path).out))
    assert (row["outcome"], path.read_bytes()) == ("solved", before)
