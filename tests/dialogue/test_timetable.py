"""Places on sessions, of which two have one name."""

import pytest
from talk import FRIDAY, SAM, SATURDAY, TUESDAY, YES, About

from deskhand.understanding import commands as c

session = About("session")


def throws(people):
    return session.pick("First Throws"), *session.details(date=SATURDAY, people=people)


@pytest.fixture
def talk(talk_at):
    return talk_at("pottery")


def test_a_booking_names_its_session_once(talk):
    talk.say(*throws(2), *SAM)
    reply = talk.say(YES).reply
    assert reply.startswith("You're booked") and reply.count("First Throws") == 1


def test_the_reason_is_that_of_the_session_on_that_day_and_a_no_turns_down_the_other(talk):
    talk.another().book(*throws(2))
    reply = talk.say(*throws(5)).reply
    assert "only 4 left" in reply and "Saturday 20 March" in reply and reply.endswith("book Junior Clay?")
    turn = talk.say(c.No(), *session.details(date=SATURDAY))
    assert "Junior" not in turn.reply and turn.state["session"]["Session"] == "First Throws"


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Are aprons provided?", "Yes, there is a clean apron"),
        ("Should I bring an apron?", "If you mean “Are aprons provided?”: Yes, there is a clean apron"),
        ("Where should I park the car?", "No parking is allowed"),
        ("Where do I leave the car?", "If you mean “Where can I park?”: No parking is allowed"),
    ],
)
def test_an_answers_yes_is_tied_to_its_own_question(talk, question, reply):
    assert talk.say(c.AskQuestion(question)).reply.startswith(reply)


def test_a_slip_in_the_word_for_any_row_leaves_the_name(talk):
    table = talk.runner.pipeline.definition.domains["session"].table
    assert (table.named("throws sesion"), table.named("throws season")) == (("First Throws",), ())


def test_sessions_of_one_name_are_listed_by_their_days_and_keep_their_own_places(talk):
    reply = talk.say(session(c.ListRows)).reply
    assert "Tuesday" in reply and "Saturday" in reply
    talk.another().book(*throws(6))
    tuesday = talk.book(session.pick("First Throws"), *session.details(date=TUESDAY, people=6))
    assert f"{tuesday.start:%A %H:%M}" == "Tuesday 18:30"
    assert talk.another().say(*throws(1), *SAM).awaiting != "yes"


def test_a_booking_moves_to_the_session_of_another_day(talk):
    made = talk.book(*throws(2))
    talk.say(c.Change(), *session.details(date=TUESDAY))
    moved = talk.say(YES).booking
    assert (moved.reference, f"{moved.start:%A %H:%M}") == (made.reference, "Tuesday 18:30")


def test_a_day_without_the_session_is_no_closed_day_and_another_day_keeps_the_session(talk):
    reply = talk.say(session.pick("First Throws"), *session.details(date=FRIDAY, people=2)).reply
    assert "closed" not in reply and reply.endswith("book Glazing?")
    assert "First Throws is available on Tuesday" in talk.say(c.Yes(), *session.details(date=TUESDAY)).reply
