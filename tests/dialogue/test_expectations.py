"""Replies that could leave a customer with a wrong idea of what is chosen, free or booked."""

import pytest
from talk import FADE, FRIDAY, SAM, SATURDAY, YES, room, service

from deskhand.understanding import commands as c

AT_TEN = service.details(date=SATURDAY, time="10:00")
TWO_PEOPLE = service(c.SetCount, 2, is_party=True)

PUZZLES = """
name: Puzzle House
domains:
  service:
    description: Book a game
    source: games.csv
    label: game
    tell: [Min players, Max players]
    book: {players: {type: integer, min: {column: Min players}, max: {column: Max players}}}
"""


@pytest.fixture
def puzzles(talk_at, tmp_path):
    (tmp_path / "assistant.yaml").write_text(PUZZLES)
    rows = "Short maze,2,4\nLong maze,3,8\nShort heist,2,6\nLong heist,4,9\nVery long heist,4,9\n"
    (tmp_path / "games.csv").write_text(f"game,Min players,Max players\n{rows}")
    return talk_at(tmp_path)


def test_a_least_number_of_players_is_not_told_as_the_most(puzzles):
    assert "up to 3" not in (reply := puzzles.say(service.pick("Long maze")).reply) and "up to 8" in reply
    reply = puzzles.say(service(c.AskColumn, ("Min players",))).reply
    assert "minimum" in reply and "3 players" in reply


def test_part_of_a_name_means_the_row_that_is_akin_to_the_one_in_hand(puzzles):
    puzzles.say(service.pick("Short maze"))
    turn = puzzles.say(c.Pick("service", c.RowName("long", ("Long maze", "Long heist", "Very long heist"))))
    assert turn.state["service"]["game"] == "Long maze"


@pytest.mark.parametrize(
    ("wishes", "places"),
    [
        ((), [("Ade", "10:00"), ("Bea", "10:00")]),
        ((service.want("barber", "Bea"),), [("Bea", "10:00"), ("Bea", "10:30")]),
    ],
)
def test_people_who_ask_for_one_time_are_seen_side_by_side_unless_by_one_barber(barber, wishes, places):
    barber.say(TWO_PEOPLE, service.pick("Dry cut"), *wishes, *AT_TEN, *SAM)
    assert [(one.resource, f"{one.start:%H:%M}") for one in barber.say(YES).bookings] == places


def test_they_take_turns_where_only_one_barber_does_it(barber):
    assert "one after the other" in barber.say(TWO_PEOPLE, service.pick("Wet shave"), *AT_TEN, *SAM).reply
    assert [f"{one.start:%H:%M}" for one in barber.say(YES).bookings] == ["10:00", "10:30"]


def test_a_yes_that_did_not_count_is_said_not_to_have(barber):
    assert "haven't gone ahead" not in barber.say(*FADE, *SAM).reply
    turn = barber.say(c.Yes(), c.AskHours("When do you open?"))
    assert "haven't gone ahead" in turn.reply and not turn.bookings
    assert barber.say(YES).booking


def test_a_weekday_on_which_the_business_is_shut_is_said_to_be(barber):
    reply = barber.say(service.pick("Dry cut"), service.want("date", "sunday", operator="one_of")).reply
    assert "closed on Sunday" in reply and "nothing free" not in reply


def test_other_times_than_the_nearest_may_be_earlier_and_are_named_once(barber):
    shave = (service.pick("Wet shave"), *service.details(date=SATURDAY, time="14:00"))
    barber.another().book(*shave)
    barber.say(*shave)
    reply = barber.say(service(c.More), service(c.AskFree)).reply
    assert "09:00" in reply and reply.count("Saturday") == 1


def test_the_row_whose_words_answered_a_need_is_the_one_that_is_recommended(barber, monkeypatch):
    monkeypatch.setattr("deskhand.dialogue.handlers.filters.labels_described", lambda *_: [])
    assert "Hot towels" in barber.say(service(c.Describe, "hot towels"), service(c.Pick)).reply
    assert barber.book(c.Yes(), *AT_TEN).label == "Wet shave"


def test_a_customer_who_has_no_reference_hears_at_once_of_a_person(barber):
    assert "member of our team" in barber.say(c.Cancel(), SAM[1]).reply


def test_one_room_of_another_kind_that_takes_the_party_replaces_several(inn):
    inn.say(room(c.SetCount, 2), room.want("kind", "double", "twin", operator="one_of"), *room.details(guests=4))
    inn.say(room.want("kind", "family"), *room.details(arrival=FRIDAY, nights=2), *SAM)
    assert [(one.label, one.values["guests"]) for one in inn.say(YES).bookings] == [("Damson", 4)]
