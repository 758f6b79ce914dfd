"""Rooms that are hired by the hour."""

import pytest
from talk import SAM, THURSDAY, YES, room, rows

from deskhand.understanding import commands as c

VAULT = (room.pick("Vault"), *room.details(date=THURSDAY, time="18:00", hours=2))


@pytest.fixture
def talk(talk_at):
    return talk_at("practice")


def test_what_is_available_is_told_with_its_length(talk):
    assert "at 18:00 for 2 hours" in talk.say(*VAULT).reply


@pytest.mark.parametrize("wish", [room.pick("Vault"), room.want("use", "Band")])
def test_too_short_a_time_is_offered_the_minimum(talk, wish):
    reply = talk.say(wish, *room.details(date=THURSDAY, time="18:00", hours=1)).reply
    assert reply.endswith("Would 2 hours do?") and "Gallery" not in reply
    talk.say(c.Yes())
    assert talk.book(room.pick("Vault")).values["hours"] == 2


def test_only_a_room_of_the_same_use_stands_in(talk):
    talk.another().book(*VAULT)
    reply = talk.say(*VAULT).reply
    assert "Gallery" not in reply and "nearest" in reply and reply.endswith("book Crypt?")


@pytest.mark.parametrize(("day", "total"), [("sunday", "£120"), ("tuesday", "£100")])
def test_a_weekday_is_enough_for_a_total(talk, day, total):
    wish = (room.pick("Gallery"), *room.details(hours=4), room.want("date", day, operator="one_of"))
    assert total in talk.say(*wish, room(c.AskTotal)).reply


def test_the_rate_is_that_of_the_weekday_under_discussion(talk):
    talk.say(room.want("date", "sunday", operator="one_of"))
    reply = talk.say(room(c.AskColumn, ("price per hour",), rows("Gallery"))).reply
    assert "£30" in reply and "£25" not in reply


def test_a_total_with_no_day_gives_every_rate_and_asks_for_the_day(talk):
    reply = talk.say(room.pick("Gallery"), *room.details(hours=4), room(c.AskTotal)).reply
    assert "£25" in reply and "£30" in reply and "What day" in reply
    assert "£100" in talk.say(*room.details(date=THURSDAY)).reply


@pytest.mark.parametrize("question", [room(c.AskTotal), room(c.AskColumn, ("price per hour",))])
def test_the_price_of_another_room_leaves_the_summary_as_it_was(talk, question):
    talk.say(*VAULT, *SAM)
    reply = talk.say(room.pick("Gallery"), *room.details(hours=3), question).reply
    assert reply.startswith("Gallery") and "£75" in reply
    booking = talk.say(YES).booking
    assert (booking.label, booking.values["hours"]) == ("Vault", 2)


def test_a_bare_end_is_the_first_such_hour_after_the_start(talk):
    talk.book(*VAULT)
    assert talk.say(c.Change(), room(c.SetEnd, "09:00", is_bare_hour=True)).state["room"]["hours"] == 3
