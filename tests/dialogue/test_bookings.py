"""The customer's details, and bookings that are already made."""

from datetime import datetime

import pytest
from talk import FADE, FRIDAY, KILN, SAM, SATURDAY, TUESDAY, YES, boat, service, studio, trip

from deskhand.understanding import commands as c

NAME, PHONE, _ = SAM
WRONG = c.GiveContact("phone", "07700 900999")


@pytest.fixture
def made(barber):
    """A booking from another conversation."""
    return barber.another().book(*FADE)


def test_details_are_asked_for_once_the_time_is_free_and_only_the_missing_ones(barber):
    assert barber.say(NAME).customer == {"name": "Sam Reed"}
    turn = barber.say(*FADE)
    assert (turn.awaiting, "is free" in turn.reply, "name" in turn.reply) == ("contact", True, False)
    assert barber.say(PHONE).awaiting == "yes"
    assert barber.tracker.context.asked == "phone"
    assert barber.say(YES).booking.customer == {"name": "Sam Reed", "phone": "07700 900123"}
    assert barber.say(service(c.AddItem), service.pick("Dry cut")).awaiting == "yes"


def test_a_bad_number_is_asked_for_again(barber):
    barber.say(*FADE)
    turn = barber.say(NAME, c.GiveContact("phone", "12"))
    assert (turn.awaiting, turn.customer, "12" in turn.reply) == ("contact", {"name": "Sam Reed"}, True)


def test_a_corrected_number_changes_the_booking(barber):
    barber.book(*FADE)
    barber.say(WRONG)
    assert barber.say(YES).booking.customer == {"name": "Sam Reed", "phone": WRONG.value}


def test_change_and_cancel(arts):
    made = arts.book(*KILN)
    assert arts.say(c.Change(), *studio.details(date=SATURDAY)).booking is None
    changed = arts.say(YES).booking
    assert (changed.status, changed.reference, changed.values["date"]) == ("changed", made.reference, SATURDAY)
    assert arts.say(c.Cancel()).booking is None
    assert (arts.say(YES, c.Cancel()).booking.status, arts.bookings) == ("cancelled", [])


def test_a_declined_change_leaves_the_booking(arts):
    made = arts.book(*KILN)
    arts.say(*studio.details(people=5))
    assert (arts.say(c.No()).state["studio"]["people"], arts.bookings) == (3, [made])


def test_a_change_in_the_middle_of_a_request_is_to_that_request(barber):
    barber.say(*FADE, *SAM)
    turn = barber.say(c.Change(), c.NameBooking(domain="service"), *service.details(time="11:00"))
    assert (turn.awaiting, "11:00" in turn.reply) == ("yes", True)


@pytest.mark.parametrize("answer", [studio.nth(0), studio.pick("Kiln Room"), *studio.details(date=FRIDAY)], ids=str)
def test_of_two_bookings_the_one_that_is_named_is_cancelled(arts, answer):
    first = arts.book(*KILN)
    second = arts.book(studio.pick("Loom Loft"), *studio.details(date=SATURDAY))
    assert arts.say(c.Cancel()).choices == (first.reference, second.reference)
    arts.say(answer)
    arts.say(YES)
    assert arts.bookings == [second]


def test_a_change_waits_for_the_booking_that_it_is_for(arts):
    first = arts.book(*KILN)
    arts.book(studio.pick("Loom Loft"))
    assert len(arts.say(c.Change(), c.NameBooking(values={"date": FRIDAY}), *studio.details(people=5)).choices) == 2
    arts.say(studio.nth(0))
    changed = arts.say(YES).booking
    assert (changed.reference, changed.values["people"]) == (first.reference, 5)


@pytest.mark.parametrize("name", [c.NameBooking(domain="trip"), c.NameBooking("ZZ9Q4K"), trip(c.Begin)], ids=str)
def test_a_booking_that_is_not_there_is_never_replaced_by_another(boats, name):
    made = boats.book(boat.pick("Coot"), *boat.details(date=FRIDAY, days=1, quantity=1))
    turn = boats.say(c.Cancel(), name)
    assert (turn.awaiting, made.reference in turn.reply) == (None, False)


def test_a_booking_is_moved_from_a_new_conversation(barber, made):
    asked = barber.say(c.Change(), c.NameBooking(made.reference), *service.details(date=TUESDAY))
    assert "fade" not in asked.reply and not asked.state
    found = barber.say(PHONE)
    assert (found.awaiting, found.customer) == ("yes", {})
    moved = barber.say(YES).booking
    assert (moved.reference, moved.resource, moved.start.day, moved.customer) == (
        made.reference,
        "Ade",
        16,
        made.customer,
    )


def test_a_booking_is_cancelled_with_its_details_in_any_order(barber, made):
    barber.say(c.Cancel(), PHONE)
    barber.say(c.NameBooking(made.reference))
    assert barber.say(YES).booking.status == "cancelled"


def test_a_wrong_detail_is_answered_as_an_unknown_reference_is(barber, made):
    wrong = barber.say(c.FindBooking(), c.NameBooking(made.reference), WRONG)
    assert wrong.reply == barber.another().say(c.FindBooking(), c.NameBooking("ZZ9Q4K"), PHONE).reply
    assert "Skin fade" in barber.say(PHONE).reply


def test_a_name_is_no_proof_where_a_number_is_kept(barber, made):
    assert "fade" not in barber.say(c.FindBooking(), c.NameBooking(made.reference), NAME).reply


def test_five_wrong_details_end_the_guesses(barber, made):
    for last in range(5):
        turn = barber.say(c.NameBooking(made.reference), c.GiveContact("phone", f"07700 90099{last}"))
    assert "our team" in turn.reply
    assert "fade" not in barber.say(c.NameBooking(made.reference), PHONE).reply


def test_a_late_cancellation_goes_to_a_person(barber):
    made = barber.book(*FADE)
    barber.now = datetime(2027, 3, 12, 18)
    assert barber.say(c.Cancel()).awaiting is None
    assert (barber.say(YES).handoff, barber.bookings) == (True, [made])


def test_a_lookup_can_be_left_for_a_new_booking(barber):
    barber.say(c.Cancel())
    assert barber.say(*FADE, service(c.Book)).awaiting == "contact"
