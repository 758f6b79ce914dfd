"""An answer that may be the right one is offered by its heading."""

import pytest
from talk import FADE, SAM, YES

from deskhand.catalog.answers.ranking import Match
from deskhand.understanding import commands as c

PARKING, CARDS = c.AskQuestion("Where can I park?"), c.AskQuestion("Can I pay by card?")


@pytest.fixture(autouse=True)
def doubt(monkeypatch):
    """Which wordings are doubtful changes with the encoder, so here all are."""
    monkeypatch.setattr(Match, "is_sure", False)


def test_a_yes_gets_the_answer_and_no_person(barber):
    turn = barber.say(PARKING)
    assert turn.reply == "I'm not sure I have the answer to that. Would our answer under “Is there parking?” help?"
    assert (turn.choices, barber.entry.unanswered) == (("Yes, please", "No, thanks"), (PARKING.text,))
    turn = barber.say(YES)
    assert (turn.reply.startswith("There is a car park behind the shop."), turn.handoff) == (True, False)
    assert "car park" not in barber.say(YES).reply


def test_a_no_gets_the_offer_of_a_person(barber):
    barber.say(PARKING)
    assert barber.say(c.No()).reply == "Would you like me to pass you to a member of our team?"
    assert barber.say(YES).handoff


def test_the_offer_lapses_when_the_talk_moves_on(barber):
    barber.say(PARKING)
    assert barber.say(*FADE, *SAM).awaiting == "yes"
    turn = barber.say(YES)
    assert turn.booking and "car park" not in turn.reply


def test_a_later_offer_takes_the_place_of_an_earlier(barber):
    barber.say(PARKING)
    barber.say(c.No(), CARDS)
    assert barber.say(YES).reply.startswith("We take all cards")


def test_in_a_booking_a_yes_is_still_for_the_summary(barber):
    barber.say(*FADE, *SAM)
    turn = barber.say(PARKING)
    assert ("you can ask me about “Is there parking?”" in turn.reply, turn.awaiting) == (True, "yes")
    assert barber.say(YES).booking


def test_an_answer_that_has_since_been_removed_is_not_told(barber, monkeypatch):
    barber.say(PARKING)
    monkeypatch.setattr(barber.runner.pipeline.definition.answers, "entries", ())
    assert barber.say(YES).reply.startswith("I'm afraid I don't have that information.")


def test_an_unrelated_answer_is_not_offered(barber):
    assert "our answer" not in barber.say(c.AskQuestion("Is the building haunted?")).reply


def test_one_heading_is_suggested_once(barber):
    reply = barber.say(PARKING, c.AskQuestion("Is there a car park?")).reply
    assert reply.count("Is there parking?") == 1
