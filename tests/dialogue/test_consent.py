"""Nothing is carried out but by an unmixed yes to the summary that the last reply showed."""

import shutil

import pytest
from talk import DATA, FADE, FRIDAY, KILN, SAM, SATURDAY, YES, coach, service, studio, taxi

from deskhand.understanding import commands as c
from deskhand.understanding.reading import Refusal


def test_a_yes_books_once(arts):
    assert arts.say(*KILN).awaiting == "yes"
    made = arts.say(YES).booking
    assert (made.label, made.values) == ("Kiln Room", {"date": FRIDAY, "time": "14:00", "people": 3})
    assert (arts.say(YES).booking, arts.bookings) == (None, [made])


@pytest.mark.parametrize(
    "commands",
    [
        (c.Yes(),),
        (studio(c.Book),),
        (YES, *studio.details(date=SATURDAY)),
        (YES, studio.pick("Loom Loft")),
        (YES, studio(c.AskColumn, ("price",))),
        (YES, c.AskQuestion("Is there parking?")),
        (YES, studio(c.AskTotal)),
        (YES, c.Wait()),
        (YES, c.Note("a stool, please")),
        (c.Wait(),),
        (c.Repeat(),),
        (c.Chat(),),
        (c.AskIdentity(),),
        (),
    ],
    ids=str,
)
def test_anything_else_shows_the_summary_again(arts, commands):
    arts.say(*KILN)
    turn = arts.say(*commands)
    assert (turn.booking, turn.awaiting, "14:00" in turn.reply) == (None, "yes", True)
    assert arts.say(YES).booking


@pytest.mark.parametrize("command", [c.No(), c.Cancel(), c.Drop(), c.StartOver(), c.GetPerson(), c.Leave()], ids=str)
def test_a_summary_that_was_turned_from_is_not_booked_by_a_later_yes(arts, command):
    arts.say(*KILN)
    assert arts.say(command).awaiting is None
    assert arts.say(YES).booking is None


def test_a_yes_with_a_part_that_was_not_read_is_no_consent(arts):
    arts.say(*KILN)
    turn = arts.say(YES, text="yes, blorp", refused=(Refusal("blorp", "unread"),))
    assert (turn.booking, "blorp" in turn.reply) == (None, True)


def test_a_yes_in_advance_is_no_consent(arts):
    assert arts.say(*KILN, YES).booking is None


def test_a_yes_that_was_sent_before_the_summary_is_no_consent(arts):
    arts.say(*KILN)
    turn = arts.say(YES, early=True)
    assert (turn.booking, turn.awaiting) == (None, "yes")
    assert turn.reply.startswith("Your yes was sent before my last message")


def test_a_yes_that_says_the_values_again_is_consent(arts):
    arts.say(*KILN)
    assert arts.say(YES, *KILN, studio(c.Book), c.Thank()).booking


def test_confirm_false_books_only_on_request(folder, edit, talk_at):
    edit("    label: name\n", "    label: name\n    confirm: false\n")
    talk = talk_at(folder)
    assert talk.say(*KILN).booking is None
    for text in ("How much to book the Kiln Room?", "I don't want the Kiln Room"):
        assert talk.another().say(*KILN, studio(c.Book), text=text).awaiting == "yes"
    booked = talk.another().say(*KILN, studio(c.Book), text="Book the Kiln Room, and how much is it?").booking
    assert booked.status == "confirmed"


def test_a_row_that_left_the_table_is_not_booked(folder, edit, talk_at):
    talk = talk_at(folder)
    talk.say(*KILN)
    edit("Kiln Room", "Kiln Annexe East", "studios.csv")
    assert talk.say(YES).booking is None


def test_a_new_price_needs_a_new_yes(tmp_path, talk_at):
    folder = shutil.copytree(DATA / "barber", tmp_path / "barber")
    talk, table = talk_at(folder), folder / "services.csv"
    talk.say(*FADE, *SAM)
    table.write_text(table.read_text("utf-8").replace("£24", "£124"), "utf-8")
    turn = talk.say(YES)
    assert (turn.booking, "£124" in turn.reply) == (None, True)
    assert talk.say(YES).booking.total == 124


def test_a_time_that_goes_before_the_yes_is_not_booked(barber):
    barber.say(*FADE, *SAM)
    barber.another().book(*FADE)
    turn = barber.say(YES)
    assert (barber.bookings, turn.awaiting, "Saturday 13 March at 11:00" in turn.choices) == ([], None, True)


def test_another_barber_than_the_summarys_needs_another_yes(barber):
    anyone = (service.pick("Skin fade"), *service.details(date=SATURDAY, time="10:00"))
    assert "with Ade" in barber.say(*anyone, *SAM).reply
    barber.another().book(*FADE)
    turn = barber.say(YES)
    assert (turn.booking, "with Bea" in turn.reply) == (None, True)
    assert barber.say(YES).booking.resource == "Bea"


def test_a_domain_without_a_table(arts):
    assert arts.book(*taxi.details(pickup="Elm Street", destination="the station", arrive_by="09:00")).row is None


def test_a_yes_and_a_further_request_are_both_met(arts):
    arts.say(*KILN)
    turn = arts.say(YES, coach.want("origin", "Marlby"))
    assert (turn.booking.label, turn.domain, "anything else" in turn.reply) == ("Kiln Room", "coach", False)


def test_a_further_request_waits_for_an_unfinished_booking_and_is_then_taken_up(arts):
    turn = arts.say(*KILN, coach.want("origin", "Marlby"))
    assert (turn.domain, turn.awaiting, turn.state["coach"]) == ("studio", "yes", {"origin": "Marlby"})
    turn = arts.say(YES)
    assert (turn.booking.label, turn.domain) == ("Kiln Room", "coach")
    assert "Where would you like to go?" in turn.reply


def test_a_no_that_asks_for_time_still_withdraws_the_summary(arts):
    arts.say(*KILN)
    assert arts.say(c.No(), c.Wait()).awaiting is None
    assert arts.say(YES).booking is None
