"""A reading that is only nearly right does not wreck a booking."""

import pytest
from talk import BIRCH, FADE, FRIDAY, KILN, SAM, SATURDAY, YES, room, service, studio, taxi

from deskhand.understanding import commands as c


def name(text):
    return c.GiveContact("name", text)


def test_a_scrap_is_no_note_and_pieces_are_one(inn):
    inn.say(*BIRCH, c.Note("my son"), text="Birch for my son")
    inn.say(c.Note("she"), c.Note("gets in late"), text="Lovely, she gets in late then. Thanks")
    assert inn.book().note == "she gets in late then"


@pytest.mark.parametrize(
    "messages",
    [[(*SAM, name("Poppy"))], [(name("Poppy"), *SAM)], [SAM, (name("Poppy"),)]],
    ids=["after", "before", "later"],
)
def test_a_second_name_is_a_note(barber, messages):
    barber.say(*FADE)
    for commands in messages:
        barber.say(*commands, text="Sam Reed here. Her name is Poppy")
    made = barber.say(YES).booking
    assert (made.customer["name"], made.note) == ("Sam Reed", "Her name is Poppy")


@pytest.mark.parametrize(
    ("commands", "meant"),
    [((name("Reid"),), "Sam Reid"), ((name("Ann Lee"),), "Ann Lee"), ((c.No(), name("Ann")), "Ann")],
)
def test_a_name_can_still_be_corrected(barber, commands, meant):
    barber.say(*FADE, *SAM)
    assert barber.say(*commands).customer["name"] == meant


@pytest.mark.parametrize(("words", "note"), [("my daughter", ""), ("a window seat", "a window seat")])
def test_a_loose_description_keeps_the_named_row(barber, words, note):
    barber.say(service.pick("Skin fade"), service(c.Book))
    made = barber.book(*service.details(date=SATURDAY, time="10:00"), service(c.Describe, words))
    assert (made.label, made.note) == ("Skin fade", note)


def test_a_need_that_another_row_has_in_writing_still_counts(inn):
    inn.say(room.pick("Cedar"), room(c.Book))
    assert "Birch" in inn.say(*room.details(arrival=FRIDAY), room(c.Describe, "wheelchair access")).reply


def test_the_trades_own_noun_is_no_need(inn):
    assert inn.say(room(c.Describe, "a stay")).reply.startswith("Here's what we have")


@pytest.mark.parametrize(
    "messages",
    [
        [(*FADE, service(c.AddItem))],
        [FADE, (service(c.AddItem), *SAM)],
        [FADE[:-1], (service(c.AddItem), FADE[0], FADE[-1])],
        [(*FADE, *SAM), (c.No(),), (service(c.AddItem), *service.details(time="15:30"))],
        [(*FADE, *SAM), (service(c.AddItem),), (c.No(),)],
        [(*FADE, *SAM), (service(c.AddItem),), (c.Drop(),)],
    ],
)
def test_a_needless_further_item_is_not_booked(barber, messages):
    for commands in messages:
        barber.say(*commands)
    barber.book()
    assert [booking.label for booking in barber.bookings] == ["Skin fade"]


@pytest.mark.parametrize(("text", "domain"), [("at two", "studio"), ("and a taxi by two", "taxi")])
def test_an_answer_is_for_the_booking_that_asked(arts, text, domain):
    arts.say(studio.pick("Kiln Room"), *studio.details(date=FRIDAY))
    turn = arts.say(taxi(c.Begin), *taxi.details(arrive_by="14:00"), text=text)
    assert [name for name, values in turn.state.items() if "14:00" in values.values()] == [domain]


def test_a_no_with_a_reason_keeps_the_request(barber):
    barber.say(*FADE, *SAM)
    assert "anything else" not in barber.say(c.No(), *service.details(time="10:00")).reply
    assert "What would you like to change" in barber.say(c.Change()).reply
    assert barber.say(*service.details(time="11:00")).awaiting == "yes"


def test_a_dropped_scrap_does_not_turn_a_yes_into_consent(barber):
    barber.say(*FADE, *SAM)
    assert barber.say(YES, c.Note("she")).booking is None


def test_no_preference_at_a_list_leaves_the_choice_to_us(inn, barber):
    inn.say(room.want("kind", "double"))
    assert inn.say(room.want("outlook", operator="any"), text="I don't mind").state["room"]["room"] == "Alder"
    barber.say(*FADE[:-1])
    assert barber.say(service.want("time", operator="any")).state["service"]["time"] == "09:00"


def test_a_price_needs_no_booking(inn):
    assert "£120" in inn.say(c.FindBooking(), room(c.AskColumn, ("nightly",))).reply


@pytest.mark.parametrize(("folder", "commands", "about"), [("arts", KILN, studio), ("barber", FADE, service)])
def test_a_change_with_no_booking_corrects_the_request(talk_at, folder, commands, about):
    talk = talk_at(folder)
    old = talk.say(*commands, *SAM).state[about.name]["time"]
    turn = talk.say(c.Change(), c.NameBooking(None, about.name, None, {"time": old}), *about.details(time="15:00"))
    assert (turn.awaiting, turn.state[about.name]["time"]) == ("yes", "15:00")


@pytest.mark.parametrize(
    "commands",
    [
        (c.Change(), *studio.details(time="10:45")),
        (c.FindBooking(), c.NameBooking(None, "studio", None, {"time": "10:45"})),
    ],
)
def test_where_nothing_can_be_looked_up_the_values_begin_a_request(arts, commands):
    turn = arts.say(*commands)
    assert ("as a new one" in turn.reply, turn.state["studio"]) == (True, {"time": "10:45"})


def test_a_scrap_of_a_question_gets_no_apology(barber):
    assert "afraid" not in barber.say(c.AskQuestion("And"), c.AskQuestion("Do you take cards?")).reply
    assert barber.entry.unanswered == ()
