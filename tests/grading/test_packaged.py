"""The packaged grader, with its real weights."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from deskhand import Grader, Transcript
from deskhand.grading.packaged import BILINGUAL, ENGLISH
from deskhand.transcript import Stamp

SENDERS = {"C": "customer", "D": "helpdesk"}
ASKED = "C My greenhouse heater will not switch on."
FIX = "D Its safety cut-out has tripped. Hold the red button on the heater for five seconds to reset it."
WORKED = "C That did it, it's warming up. Thanks!"
STRAY = "D Our showroom is open from nine to five, Monday to Saturday."


@pytest.fixture(scope="module")
def grader():
    return Grader()


def talk(*lines, **parts):
    return Transcript("t", [(SENDERS[line[0]], line[2:]) for line in lines], **parts)


def found(grade):
    return [(finding.turn, finding.kind) for finding in grade.findings]


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        ((FIX, WORKED), "solved"),
        ((FIX, "C It works now, but your manual is a disgrace and I have wasted a morning."), "solved"),
        (("D I'm so sorry, but I have no idea what is wrong with it.", "C Oh well. Thanks for trying!"), "unsolved"),
        ((FIX, WORKED, "D You're welcome.", "C It has cut out again, and now it stays off."), "unsolved"),
        ((STRAY,), "unsolved"),
        (("D Which model is it? The number is on the base.", "D Are you still with me?"), "abandoned"),
        (("D I have passed this to our engineers, who will ring you tomorrow.", "C OK"), "handed_on"),
    ],
    ids=["solved", "angry but solved", "polite but unsolved", "reopened", "another question", "left", "passed on"],
)
def test_the_outcome_follows_the_problem_and_not_the_mood(grader, lines, outcome):
    assert grader.grade(talk(ASKED, *lines)).outcome == outcome


@pytest.mark.parametrize(
    "lines",
    [
        ("C What time do you close on Sunday?", "D We close at 4pm on Sundays.", "C Thank you"),
        ("C Two eggs were smashed in my box", "D So sorry! I've credited £1.20 to your account.", "C ok thanks"),
        ("C A plate came chipped.", "D Sorry! A new one will reach you on Friday.", "C Lovely, thank you."),
    ],
)
def test_a_plain_answer_or_remedy_solves_a_short_ticket(grader, lines):
    grade = grader.grade(talk(*lines))
    assert (grade.outcome, found(grade)) == ("solved", [])


def test_where_nothing_goes_wrong_the_warmer_customer_is_the_more_satisfied(grader):
    def visit(first, second, last):
        return talk(
            *("C I need a table on Friday.", "D For how many?", "C Four, at seven.", "D I have one by the window."),
            *(f"C {first} Is there parking?", "D Yes, parking is free.", f"C {second} Please book it."),
            *("D Your table is booked for Friday at seven.", f"C {last}"),
        )

    warm, cool = visit("Oh, wonderful!", "Perfect!", "You've been so helpful, thanks!"), visit("OK.", "Fine.", "Bye.")
    assert grader.grade(warm).scores["S"] > grader.grade(cool).scores["S"] + 0.3


def test_a_reply_is_judged_by_the_message_before_it(grader):
    apt, stray = (grader.grade(talk(asked, STRAY)) for asked in ("C When is your showroom open?", ASKED))
    assert (found(apt), found(stray)) == ([], [(1, "missed_question")])
    assert stray.findings[0].quote == STRAY[2:]
    assert apt.scores["A"] > 0 > stray.scores["A"]


def test_a_greeting_and_a_needed_question_are_no_faults(grader):
    lines = "C Hello", "D Hello! How can I help?", ASKED, "D Is its light red or green?", "C Red.", FIX, WORKED
    grade = grader.grade(talk(*lines))
    assert (grade.outcome, found(grade)) == ("solved", [])


def test_a_failed_fix_and_a_complaint_are_found_at_their_turns(grader):
    lines = FIX, "C I did that and it is still dead.", "D Please see our website.", "C What useless service this is."
    assert {(2, "problem_returned"), (4, "complaint")} <= set(found(grader.grade(talk(ASKED, *lines))))


def test_a_long_wait_is_found_beside_the_reading(grader):
    stamps = [Stamp(at, datetime(2026, 3, 2) + timedelta(days=days), None) for at, days in enumerate((0, 3, 3))]
    assert found(grader.grade(talk(ASKED, FIX, WORKED, stamps=stamps))) == [(0, "long_wait")]


@pytest.mark.parametrize(
    "lines",
    [
        ("C 我买的加热器打不开。", "D 请长按底部的红色按钮五秒。", "C 好了，谢谢！"),
        ("C 我的 iPhone 连不上 WiFi", "D 请重启 router"),
        ("C Meine Heizung lässt sich seit gestern nicht mehr einschalten, können sie mir bitte helfen?", "D Gerne."),
        ("C Моя посылка не пришла, помогите",),
    ],
    ids=["Chinese", "mixed", "German", "Russian"],
)
def test_other_languages_go_to_the_bilingual_network(grader, lines):
    assert grader.grade(talk(*lines)) == Grader(BILINGUAL).grade(talk(*lines))


@pytest.mark.parametrize(
    "lines",
    [
        (ASKED,),
        ("D Hello",),
        ("C ", "D 👍", "C [SEP] [PAD]"),
        ("C " + "word " * 3000, "D " + "x" * 5000),
        (ASKED, STRAY) * 1000,
    ],
    ids=["one turn", "no customer", "no words", "long turns", "many turns"],
)
def test_any_shape_gets_three_scores_and_every_role(grader, lines):
    grade = grader.grade(talk(*lines))
    assert (list(grade.quality), len(grade.roles)) == (["A", "S", "E"], len(lines))
    assert all(sum(shares.values()) == pytest.approx(1, abs=1e-3) for shares in (*grade.quality.values(), *grade.roles))


def test_small_is_the_default_and_threads_change_nothing(grader):
    talks = [talk(ASKED, *[STRAY, ASKED] * count, FIX, WORKED) for count in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Grader("small").grade, talks)) == [*map(grader.grade, talks)]


def test_the_weights_fit_their_allowance():
    assert sum(file.stat().st_size for folder in (ENGLISH, BILINGUAL) for file in folder.iterdir()) <= 45_000_000
