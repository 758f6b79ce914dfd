"""Questions about the business, repair, and the handoff."""

from dataclasses import replace

import pytest
from talk import FADE, KILN, NOW, SAM, SATURDAY, YES, room, service, studio

from deskhand.dialogue.handlers.registry import HANDLERS
from deskhand.understanding import commands as c
from deskhand.understanding.reading import Reading, Refusal

PARKING, UNKNOWN = c.AskQuestion("Where can I park?"), c.AskQuestion("Is the building haunted?")


def test_every_command_has_a_handler():
    kinds = {kind for kind in vars(c).values() if isinstance(kind, type) and issubclass(kind, c.Command)}
    assert kinds - {c.Command, c.TaskCommand} == HANDLERS.keys()


@pytest.mark.parametrize(
    ("commands", "mode"),
    [
        ((c.Chat(),), "chitchat"),
        ((c.Greet(), c.Thank()), "chitchat"),
        ((c.Yes(),), "chitchat"),
        ((c.Chat(), studio(c.Begin)), "mixed"),
        ((c.Greet(), studio(c.Begin)), "task"),
        ((PARKING,), "task"),
    ],
)
def test_the_mode_follows_from_the_commands(arts, commands, mode):
    assert arts.say(*commands).mode == mode


def test_an_answer_is_given_in_the_businesss_words_and_the_booking_goes_on(barber):
    asked = barber.say(service.pick("Dry cut"), service(c.Book))
    turn = barber.say(PARKING)
    assert turn.reply == "There is a car park behind the shop. What day would you like?"
    assert turn.state == asked.state


def test_the_rows_answer_what_the_file_does_not(inn):
    assert "Breakfast included" in inn.say(c.AskQuestion("Is breakfast included?")).reply


def test_a_question_with_no_answer_is_saved_and_gets_the_offer_of_a_person(barber):
    barber.say(PARKING)
    assert barber.entry.unanswered == ()
    barber.say(UNKNOWN)
    assert barber.entry.unanswered == (UNKNOWN.text,)
    assert barber.say(c.Yes()).handoff


def test_in_a_booking_the_offer_of_a_person_does_not_take_the_place_of_its_question(barber):
    barber.say(*FADE, *SAM)
    turn = barber.say(UNKNOWN)
    assert ("our team" in turn.reply, turn.awaiting) == (True, "yes")


def test_misses_get_an_apology_then_choices_then_a_person(inn):
    first = inn.say(text="the flurb", refused=(Refusal("flurb", "unread"), Refusal("invented", "not said")))
    assert ("flurb" in first.reply, "invented" in first.reply, first.choices) == (True, False, ())
    assert inn.entry.missed
    assert "Birch" in inn.say().choices
    assert "our team" in inn.say().reply
    inn.say(c.No())
    assert "our team" not in inn.say().reply


def test_a_doubted_value_is_asked_for_again_and_the_old_one_stands(arts):
    arts.say(*KILN)
    turn = arts.say(c.Clarify("studio", "people", "too_high", "30", (6,)))
    assert ("6" in turn.reply, turn.awaiting, turn.state["studio"]["people"]) == (True, None, 3)
    assert arts.say(c.No()).awaiting == "yes"


def test_waiting_and_asking_who_this_is_fetch_nobody(barber):
    barber.say(*FADE)
    turns = barber.say(c.Wait()), barber.say(c.AskIdentity())
    assert [(turn.handoff, turn.awaiting) for turn in turns] == [(False, "contact")] * 2


def test_a_reply_is_repeated(inn):
    assert inn.say(room(c.ListRows)).reply == inn.say(c.Repeat()).reply
    assert inn.say(room.nth(2)).state["room"]["room"] == "Cedar"


def test_starting_over_keeps_the_booking_and_the_customer(barber):
    made = barber.book(*FADE)
    turn = barber.say(c.StartOver())
    assert (turn.state, made.reference in turn.reply, turn.customer["name"]) == ({}, True, "Sam Reed")


def test_until_staff_come_the_customer_may_leave_details_and_go_on(barber):
    barber.say(*FADE)
    assert barber.say(c.GetPerson()).handoff
    turn = barber.say(*SAM, *service.details(date="2027-03-20"))
    assert (turn.handoff, "our team" in turn.reply, turn.customer["name"]) == (True, True, "Sam Reed")
    assert barber.tracker.context.awaiting == "waiting"
    turn = barber.say(c.Resume())
    assert (turn.handoff, turn.awaiting, turn.state["service"]["date"]) == (False, "yes", SATURDAY)


def test_once_staff_have_written_the_assistant_is_silent(barber):
    barber.say(c.GetPerson())
    saved = barber.runner.store.open(barber.name)
    barber.runner.store.save(saved, barber.runner.speak_for_staff(saved, "Hello, Bea here.", NOW).entry)
    turn = barber.say(c.Resume())
    assert (turn.reply, turn.handoff) == ("", True)


def test_on_chatwoot_a_handoff_is_silent_at_once(barber):
    barber.tracker.reading = Reading((c.GetPerson(),))
    saved = replace(barber.runner.store.open(barber.name), channel="chatwoot")
    barber.runner.store.save(saved, barber.runner.answer(saved, "A person, please.", NOW).entry)
    assert barber.say(YES).reply == ""


def test_how_a_message_was_read_is_kept_out_of_the_turns_json(arts):
    turn = arts.say(studio.want("craft", "pottery"))
    assert "commands" not in turn.to_dict()
    assert [command["command"] for command in turn.reading()["commands"]] == ["Filter"]


def test_after_an_answer_only_a_booking_goes_back_to_the_list(barber):
    barber.say(service.pick("Skin fade", "Dry cut"))
    assert barber.say(PARKING).reply == "There is a car park behind the shop."
    barber.say(*service.details(date=SATURDAY))
    assert barber.say(PARKING).reply.endswith("Which would you like: the Skin fade or the Dry cut?")
    assert barber.say(service.nth(1)).state["service"]["service"] == "Dry cut"


@pytest.mark.parametrize(("command", "reply"), [(c.No(), "Thank you, and goodbye!"), (c.Thank(), "You're welcome.")])
def test_anything_else_is_not_asked_twice(barber, command, reply):
    barber.say(PARKING)
    assert barber.say(command).reply == reply


def test_thanks_after_a_failed_search_get_no_second_apology(inn):
    inn.say(room.want("kind", "twin"), room.want("outlook", "river"))
    assert "sorry" not in inn.say(c.Thank()).reply


def test_details_that_were_refused_are_not_asked_for_again(barber):
    barber.say(*FADE)
    assert "nothing is booked" in barber.say(c.No()).reply
    assert barber.say(c.No()).awaiting is None
