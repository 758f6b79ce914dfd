"""Nobody is asked the same thing for ever."""

import pytest
from talk import FADE, SAM, SATURDAY, YES, service

from deskhand.understanding import commands as c

HINT = c.NameBooking(None, "service", None, {"date": SATURDAY})


def test_a_new_request_leaves_the_lookup(barber):
    barber.say(c.FindBooking())
    assert barber.say(HINT, *FADE, service(c.Book)).awaiting == "contact"


@pytest.mark.parametrize("beside", [(), (c.FindBooking(),), (HINT,)])
def test_a_no_leaves_the_lookup(barber, beside):
    barber.say(c.FindBooking())
    assert "reference" not in barber.say(c.No(), *beside).reply


@pytest.mark.parametrize("answer", [(), (HINT,), (c.Yes(),), (c.Cancel(),), (c.AskHours(),)])
def test_the_second_answer_with_no_reference_leaves_the_lookup(barber, answer):
    barber.say(c.Cancel())
    assert "Could you give me the booking reference" in barber.say(*answer).reply
    assert barber.say(*answer).reply.endswith("pass you to a member of our team?")
    assert barber.say(*FADE).awaiting == "contact"


def test_who_needs_a_moment_or_gives_one_thing_at_a_time_stays_in_the_lookup(barber):
    made = barber.another().book(*FADE)
    for command in (c.Cancel(), c.Wait(), c.Yes(), c.Wait(), c.NameBooking(made.reference), c.Yes()):
        barber.say(command)
    assert "Shall I cancel it?" in barber.say(SAM[1]).reply


def test_giving_up_with_the_word_cancel_looks_nothing_up(barber):
    barber.say(*FADE)
    assert "reference" not in barber.say(c.Drop(), c.Cancel()).reply


def test_the_third_reply_that_is_the_same_tells_the_ways_out(barber):
    barber.say(service.pick("Skin fade"), service(c.Book))
    doubt = c.Clarify("service", "date", "unread", "whenever it suits")
    assert ["start again" in barber.say(doubt).reply for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize("read", [(), (c.No(),), service.details(time="13:24")])
def test_a_correction_of_part_of_the_number_asks_for_all_of_it(barber, read):
    barber.say(*FADE, *SAM)
    turn = barber.say(*read, text="sorry, it ends 124 not 123")
    assert (turn.awaiting, "900123" in turn.reply) == ("contact", False)
    barber.say(c.GiveContact("phone", "07700 900124"))
    booking = barber.say(YES).booking
    assert (booking.customer["phone"], booking.values["time"]) == ("07700 900124", "10:00")


def test_a_time_with_digits_of_the_number_is_still_a_time(barber):
    barber.say(*FADE, *SAM)
    assert barber.say(*service.details(time="12:00"), text="12 not 10").awaiting == "yes"
