"""Outcomes and findings, from facts and from a given reading."""

from datetime import UTC, datetime, timedelta

import pytest

from deskhand import Transcript
from deskhand.grading.baselines import baseline
from deskhand.grading.gold import Labelled
from deskhand.grading.grades import DIALEVAL, GRADES, Grade
from deskhand.grading.verdicts import Reading, explained
from deskhand.transcript import Stamp

START = datetime(2026, 3, 2, 9)
SENDERS = {"C": "customer", "D": "helpdesk"}


def talk(*lines, minutes=(), zone=None):
    stamps = [Stamp(at, START.replace(tzinfo=zone) + timedelta(minutes=m), None) for at, m in enumerate(minutes)]
    return Transcript("t", [(SENDERS[line[0]], line[2:]) for line in lines], stamps=stamps)


def found(transcript, outcome="unsolved", marks=None):
    reading = Reading(outcome, [(marks or {}).get(at, {}) for at in range(len(transcript.turns))])
    return [(finding.turn, finding.kind) for finding in explained(Grade("t"), transcript, reading).findings]


def test_a_finding_quotes_its_turn_with_its_chance():
    transcript = talk("C Where is it?", "D We open at nine.")
    (finding,) = explained(Grade("t"), transcript, Reading("unsolved", [{}, {"missed": 0.9, "asks": 0.6}])).findings
    assert (finding.kind, finding.quote, finding.chance) == ("missed_question", "We open at nine.", 0.9)


def test_an_opening_turn_misses_and_repeats_nothing():
    assert found(talk("D Hello", "C Hi", "D Yes?"), marks={0: {"missed": 0.99}}) == []
    assert found(talk("C Again!", "D Sorry"), marks={0: {"back": 0.99, "complains": 0.9}}) == [(0, "complaint")]


@pytest.mark.parametrize(
    ("first", "second", "is_repeat"),
    [
        ("Please see our website.", "please see our website", True),
        ("请查看官网说明。", "请查看官网说明。", True),
        ("Please see our website.", "Please see our manager.", False),
        ("OK.", "OK.", False),
    ],
)
def test_a_reply_repeated_word_for_word(first, second, is_repeat):
    assert found(talk("C Help", f"D {first}", "C I did", f"D {second}")) == [(3, "desk_repeated")] * is_repeat


def test_a_repetition_that_the_model_also_sees_is_shown_once():
    transcript = talk("C Help", "D Please see our website.", "C I did", "D Please see our website.")
    assert found(transcript, marks={3: {"again": 0.8}}) == [(3, "desk_repeated")]


@pytest.mark.parametrize(
    ("last", "marks", "outcome", "is_owed"),
    [
        ("So what now?", {}, "unsolved", True),
        ("那怎么办？", {}, "unclear", True),
        ("Still broken.", {"back": 0.9}, "unsolved", True),
        ("Thanks anyway.", {}, "unsolved", False),
        ("Works, who knew?", {"confirms": 0.9}, "solved", False),
    ],
)
def test_nobody_answered_only_where_a_reply_is_owed(last, marks, outcome, is_owed):
    findings = found(talk("C It broke", "D Restart it", f"C {last}"), outcome, {2: marks})
    assert ((2, "unanswered") in findings) == is_owed


def test_with_one_speaker_the_facts_decide():
    alone = explained(Grade("t"), talk("C It broke"), Reading("solved", [{}]))
    assert (alone.outcome, [finding.kind for finding in alone.findings]) == ("unsolved", ["unanswered"])
    assert explained(Grade("t"), talk("D Hello"), Reading("solved", [{}])).outcome == "unclear"


@pytest.mark.parametrize("zone", [None, UTC])
@pytest.mark.parametrize(
    ("minutes", "waits"),
    [
        ((0, 1, 2, 3), []),
        ((0, 1, 2, 40), [2]),
        ((0, 180, 400, 600), []),
        ((0, 3000, 3100, 3200), [0]),
        ((0, 1, 5000, 5001), []),
    ],
    ids=["chat", "slow chat", "e-mail", "slow e-mail", "slow customer"],
)
def test_a_long_wait_depends_on_the_pace(minutes, waits, zone):
    transcript = talk("C a", "D b", "C c", "D d", minutes=minutes, zone=zone)
    assert found(transcript, "solved") == [(turn, "long_wait") for turn in waits]


def test_a_long_wait_keeps_its_length():
    grade = explained(Grade("t"), talk("C a", "D b", minutes=(0, 3000)), Reading("solved", [{}, {}]))
    assert [finding.waited for finding in grade.findings] == [3000 * 60]


def test_nobody_waits_after_confirming():
    transcript = talk("C a", "D b", "C Works", "D Closing", minutes=(0, 5, 10, 9000))
    assert found(transcript, "solved", {2: {"confirms": 0.9}}) == []


@pytest.mark.parametrize(
    ("score", "roles", "outcome"),
    [
        ("2", ["CNUG0", "HNUG*"], "solved"),
        ("2", [], "solved"),
        ("0", ["CNUG0", "HNUG*"], "unclear"),
        ("-2", ["CNUG0", "HNUG*"], "unsolved"),
        (None, [], "unclear"),
    ],
)
def test_without_a_reading_the_score_and_roles_give_the_outcome(score, roles, outcome):
    quality = {"A": {grade: float(grade == score) for grade in GRADES}} if score else {"rating": {"4": 0.5, "5": 0.5}}
    assert explained(Grade("t", quality, [{role: 1} for role in roles]), talk("C a", "D b")).outcome == outcome


def test_a_constant_has_the_facts_and_no_opinion():
    gold = Grade("t", {"A": {grade: float(grade == "2") for grade in GRADES}})
    items = [Labelled(talk("C a", "D b", "C And now?"), gold)]
    (grade,) = baseline("mean", DIALEVAL, items, items)
    assert (grade.outcome, [finding.kind for finding in grade.findings]) == ("unclear", ["unanswered"])
