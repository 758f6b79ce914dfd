"""Counts that take arithmetic, on the demo's cottages. Today is Wednesday 10 March 2027."""

import pytest


@pytest.fixture
def demo(open_desk):
    desk = open_desk(None)
    desk.say("Book High Fold")
    return desk


@pytest.mark.parametrize(
    ("said", "arrival", "nights"),
    [
        ("the 24th to the 28th of April", "2027-04-24", 4),
        ("from 29 April until the 2nd", "2027-04-29", 3),
        ("from the 30th to 2 May", "2027-04-30", 2),
        ("Monday to Thursday", "2027-03-15", 3),
        ("from Friday for a week", "2027-03-12", 7),
        ("a fortnight, arriving on 3 April", "2027-04-03", 14),
    ],
)
def test_the_length_of_a_stay(demo, said, arrival, nights):
    state = demo.say(said).state["cottage"]
    assert (state.get("arrival"), state.get("nights")) == (arrival, nights)


@pytest.mark.parametrize(
    ("said", "guests", "nights"),
    [("add one more person", 5, 3), ("2 extra nights please", 4, 5), ("one night less", 4, 2), ("plus one", 5, 3)],
)
def test_a_count_relative_to_the_last(demo, said, guests, nights):
    demo.say("Friday, 3 nights, 4 guests")
    state = demo.say(said).state["cottage"]
    assert (state["guests"], state["nights"]) == (guests, nights)


def test_a_party_that_outgrows_its_row_is_told_so(demo):
    demo.say("Friday for 3 nights")
    turn = demo.say("7", cottage={"guests": "7"})
    assert turn.reply.startswith("I'm afraid High Fold won't suit")
    assert turn.state["cottage"].get("name") != "High Fold"


def test_a_price_is_no_head_count(open_desk):
    turn = open_desk(None).say("A cottage for under £100 a night?", cottage={"max_price": "100", "party_size": "100"})
    assert turn.state["cottage"] == {"max_price": 100}


def test_a_spelled_number_is_no_day_of_the_month(demo):
    assert "arrival" not in demo.say("two", cottage={"arrival": "two"}).state["cottage"]
