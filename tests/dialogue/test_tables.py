"""A business that gives out its rows, and one thing that is wanted on several days."""

import pytest
from talk import MONDAY, SAM, SATURDAY, THURSDAY, YES, About, room

from deskhand.understanding import commands as c

table = About("table")
TWO_DAYS = (
    *table.details(people=3, date=THURSDAY, time="12:30"),
    table(c.AddItem),
    *table.details(date=SATURDAY, time="19:00"),
)


@pytest.fixture
def bistro(talk_at):
    return talk_at("bistro")


def booked(talk):
    talk.say(YES)
    return [(one.label, *(one.values[name] for name in ("date", "time", "people"))) for one in talk.bookings]


def test_nobody_is_asked_to_pick_a_table_and_the_smallest_that_fits_is_given(bistro):
    assert "How many people" in bistro.say(*table.details(date=THURSDAY)).reply
    reply = bistro.say(*table.details(people=3)).reply
    assert "12:00" in reply and "Table" not in reply
    bistro.say(*table.details(time="19:00"), *SAM)
    assert booked(bistro) == [("Round Table", THURSDAY, "19:00", 3)]


def test_the_table_that_was_given_grows_with_the_party(bistro):
    assert "free of charge" in bistro.say(*table.details(date=THURSDAY, time="19:00", people=2), *SAM).reply
    assert "sorry" not in bistro.say(*table.details(people=7)).reply
    assert booked(bistro) == [("Long Table", THURSDAY, "19:00", 7)]


def test_a_booking_is_moved_to_a_table_that_takes_its_new_party(bistro):
    made = bistro.book(*table.details(date=THURSDAY, time="19:00", people=2))
    assert made.reference in bistro.say(*table.details(people=4)).reply
    assert booked(bistro) == [("Round Table", THURSDAY, "19:00", 4)]
    bistro.say(c.Change(), *table.details(time="19:30"))
    assert booked(bistro) == [("Round Table", THURSDAY, "19:30", 4)]


def test_the_tables_are_still_listed_on_request(bistro):
    assert "Alcove" in bistro.say(table(c.ListRows)).reply


def test_a_slip_in_the_word_for_a_table_names_none(bistro):
    slip = table(c.Pick, c.RowName("tabel", ("Long Table", "Round Table")))
    assert bistro.book(slip, *table.details(date=THURSDAY, time="19:00", people=2)).label == "Alcove"


def test_not_minding_which_table_is_no_choice_of_the_first_time(bistro):
    bistro.say(*table.details(date=THURSDAY, people=2))
    assert bistro.book(table(c.Pick), *table.details(time="19:00")).values["time"] == "19:00"


def test_not_minding_is_remembered_until_there_is_something_to_choose(talk_at):
    talk = talk_at("practice")
    talk.say(room(c.Pick), *room.details(date=THURSDAY, time="22:00", hours=2))
    assert talk.say(*room.details(time="20:00")).awaiting == "contact"


def test_a_party_that_no_table_takes_is_told_the_biggest(bistro):
    reply = bistro.say(table.want("seats", 20, operator="at_least")).reply
    assert "Long Table" in reply and "10" in reply and "flexible" not in reply


def test_a_closed_day_is_said_to_be_closed(bistro):
    evening = table.between("time", "17:00", "22:00")
    assert "we're closed on Monday" in bistro.say(*table.details(date=MONDAY, people=2), *evening).reply
    reply = bistro.another().say(c.AskHours(day="friday")).reply
    assert "closed on Friday 19" not in reply and "from 12:00" in reply
    assert "closed on Friday 19" in bistro.another().say(c.AskHours(day="2027-03-19")).reply


@pytest.mark.parametrize(
    "correction",
    [
        (c.No(), *table.details(date=SATURDAY, time="20:00")),
        (*table.details(time="20:00", date=SATURDAY),),
        (c.Change(), c.NameBooking(None, "table", None, {"date": SATURDAY}), *table.details(time="20:00")),
        (*table.details(date=SATURDAY, time="20:00"), table(c.AddItem), *table.details(date=THURSDAY, time="12:30")),
    ],
)
def test_a_correction_that_names_one_day_changes_only_that_item(bistro, correction):
    bistro.say(*TWO_DAYS, *SAM)
    assert "overlap" not in bistro.say(*correction).reply
    assert booked(bistro) == [("Round Table", THURSDAY, "12:30", 3), ("Round Table", SATURDAY, "20:00", 3)]


def test_a_row_named_with_no_day_is_for_both_days(bistro):
    bistro.say(*TWO_DAYS, *SAM)
    bistro.say(table.pick("Window"))
    assert booked(bistro) == [("Window", THURSDAY, "12:30", 3), ("Window", SATURDAY, "19:00", 3)]


def test_a_table_that_has_just_gone_gets_one_apology(bistro):
    wish = (table.pick("Window"), *table.details(date=THURSDAY, time="19:00", people=4))
    bistro.say(*wish, *SAM)
    bistro.another().book(*wish)
    assert bistro.say(YES).reply.count("sorry") == 1
