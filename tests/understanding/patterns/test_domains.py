"""Messages that reach across domains."""

import pytest


@pytest.fixture
def two_places(open_desk, folder, edit):
    """A customer who has chosen a studio, and then a cafe."""
    (folder / "cafes.csv").write_text("name,address\nTea Barge,1 Wharf\nThe Crumb,2 Wharf\n")
    edit(
        "  coach:",
        "  cafe:\n    description: Find a cafe\n    source: cafes.csv\n    label: name\n    tell: [address]\n  coach:",
    )
    desk = open_desk(folder)
    desk.book()
    desk.say("Where is Tea Barge?")
    return desk


@pytest.mark.parametrize(
    ("messages", "pickup", "destination"),
    [
        (["I need a taxi between the two"], "Kiln Room", "Tea Barge"),
        (["I need a taxi between the cafe and the studio"], "Tea Barge", "Kiln Room"),
        (["I need a taxi between them, leaving the cafe at 5pm"], "Tea Barge", "Kiln Room"),
        (["I need a taxi between the two", "I'd be leaving the cafe"], "Tea Barge", "Kiln Room"),
        (["I need a taxi", "Loom Loft", "I'm going to The Crumb"], "Loom Loft", "The Crumb"),
        (["I need a taxi to the studio", "I'll be picked up from The Crumb"], "The Crumb", "Kiln Room"),
        (["I need a taxi between 4 and 5pm"], None, None),
    ],
)
def test_a_ride_joins_other_domains_rows(two_places, messages, pickup, destination):
    state = [two_places.say(message) for message in messages][-1].state
    assert (state["taxi"].get("pickup"), state["taxi"].get("destination")) == (pickup, destination)
    assert (state["studio"]["name"], state["cafe"]["name"]) == ("Kiln Room", "Tea Barge")


def test_a_yes_and_a_further_request_are_both_met(desk):
    desk.reach_summary()
    turn = desk.say("Yes please. I also need a coach from Marlby.")
    assert (turn.booking.label, turn.state["coach"]) == ("Kiln Room", {"origin": "Marlby"})
    assert turn.booking.reference in turn.reply
    assert "Where would you like to go?" in turn.reply
    assert "anything else" not in turn.reply


def test_a_further_request_waits_for_an_unfinished_booking(desk):
    desk.say("Book Kiln Room on Friday at 2pm")
    turn = desk.say("3 people. I also need a coach from Marlby.")
    assert (turn.domain, turn.booking, turn.state["coach"]) == ("studio", None, {"origin": "Marlby"})
    assert turn.reply.endswith("Shall I book it?")
    assert desk.say("yes").booking.values["people"] == 3


def test_a_doubt_in_the_further_request_spoils_the_yes(desk):
    desk.reach_summary()
    assert desk.say("Yes. But only if there is also a coach from Marlby.").booking is None
