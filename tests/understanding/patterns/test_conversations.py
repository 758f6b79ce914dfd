"""Whole conversations through the rules and a scripted model, by the public API."""

import pytest
from conftest import DATA, NOW


def test_names_the_rows_then_those_of_a_kind(desk):
    assert len(desk.say("I need a studio", studio={}).choices) == 7
    listed = desk.say("pottery")
    assert listed.matches == 3
    assert all(name in listed.reply for name in ("Kiln Room", "Wheel House", "Glaze Shed"))


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("the second one", "Wheel House"),
        ("3", "Glaze Shed"),
        ("the cheapest", "Wheel House"),
        ("you choose", "Kiln Room"),
    ],
)
def test_picks_from_a_list(desk, said, name):
    desk.say("I need a pottery studio")
    assert desk.say(said).state["studio"]["name"] == name


def test_answers_from_the_row(desk):
    assert "01632 960701" in desk.say("What's the phone number of Kiln Room?", ask=["phone"]).reply
    assert "£24.00" in desk.say("and how much is it?", ask=["price"]).reply
    turn = desk.say("Does it have daylight?", studio={"daylight": "yes"})
    assert turn.reply.startswith("Yes, Kiln Room has daylight.")
    assert "daylight" not in turn.state["studio"]


def test_an_empty_cell_is_told_as_unknown(desk):
    assert "don't have the phone" in desk.say("What's the phone number of Ink Cellar?", ask=["phone"]).reply


def test_says_which_filter_to_relax(desk):
    turn = desk.say("I want a weaving studio in the north yard")
    assert turn.matches == 0
    assert "flexible on the area" in turn.reply
    relaxed = desk.say("ok", move="yes")
    assert relaxed.state["studio"]["area"] == "dontcare"
    assert "Loom Loft" in relaxed.reply


def test_a_required_search_slot_comes_first(desk):
    assert "leaving from" in desk.say("I need a coach to Overton").reply


def test_book_change_cancel(desk):
    made = desk.book().booking
    assert (made.status, made.label, made.values) == (
        "confirmed",
        "Kiln Room",
        {"date": "2027-03-12", "time": "14:00", "people": 3},
    )
    assert desk.say("Can we move it to Saturday?", move="change").booking is None
    assert desk.bookings == [made]
    changed = desk.say("yes", move="yes").booking
    assert (changed.status, changed.reference, changed.values["date"]) == ("changed", made.reference, "2027-03-13")
    assert desk.say("Please cancel it", move="cancel").booking is None
    assert desk.bookings == [changed]
    assert desk.say("yes", move="yes").booking.status == "cancelled"
    assert desk.bookings == []


def test_a_declined_change_leaves_the_booking(desk):
    made = desk.book().booking
    desk.say("make it 5 people")
    turn = desk.say("no", move="no")
    assert desk.bookings == [made]
    assert turn.state["studio"]["people"] == 3


def test_a_second_yes_books_nothing_more(desk):
    desk.book()
    assert desk.say("yes", move="yes").booking is None
    assert len(desk.bookings) == 1


def test_two_bookings_are_told_apart_when_cancelling(desk):
    first = desk.book().booking
    desk.say("Book Loom Loft as well, on Monday at 10am for 2 people")
    desk.say("yes", move="yes")
    assert "Which one" in desk.say("I need to cancel", move="cancel").reply
    desk.say("Loom Loft")
    desk.say("yes", move="yes")
    assert desk.bookings == [first]


def test_a_repeated_label_books_the_whole_row(desk):
    desk.say("A coach from Overton to Marlby tomorrow")
    desk.say("the second one, for 2 people")
    assert desk.say("yes", move="yes").booking.row["departs"] == "17:00"


def test_a_domain_without_a_table(desk):
    assert "leaving from" in desk.say("I need a taxi", taxi={}).reply
    desk.say("12 Elm Street", taxi={"pickup": "12 Elm Street"})
    desk.say("to the station, arriving by 9am", taxi={"destination": "station"})
    booking = desk.say("yes", move="yes").booking
    assert (booking.row, booking.values) == (
        None,
        {"pickup": "12 Elm Street", "destination": "station", "arrive_by": "09:00"},
    )


def test_confirm_false_books_only_on_request(folder, edit, open_desk):
    edit("    label: name\n", "    label: name\n    confirm: false\n")
    assert open_desk(folder).say("Kiln Room, Friday at 2pm, 3 people").booking is None
    assert open_desk(folder).say("Book Kiln Room, Friday at 2pm, 3 people").booking.status == "confirmed"


def test_switches_domain_and_comes_back(desk):
    desk.say("Book Kiln Room for 3 people")
    assert desk.say("Wait, is there a coach from Marlby to Overton?").domain == "coach"
    turn = desk.say("Back to the studio: Friday at 2pm", studio={})
    assert "Kiln Room" in turn.reply
    assert turn.reply.endswith("Shall I book it?")


def test_starting_over_keeps_the_booking(desk):
    reference = desk.book().booking.reference
    turn = desk.say("Let's start over", move="restart")
    assert turn.state == {}
    assert reference in turn.reply
    assert len(desk.bookings) == 1


def test_a_yes_after_a_handoff_books_nothing(desk):
    desk.reach_summary()
    assert desk.say("Let me talk to a person", move="human").handoff
    turn = desk.say("yes", move="yes")
    assert (turn.handoff, desk.bookings) == (True, [])


def test_a_task_turn_makes_one_call(desk):
    assert desk.reach_summary().llm_calls == len(desk.model.prompts) == 1


def test_small_talk_leaves_the_state_and_repeats_the_question(desk):
    summary = desk.reach_summary()
    turn = desk.say("My 2 cats fought all Monday", mode="chitchat")
    assert (turn.mode, turn.state, turn.reply) == ("chitchat", summary.state, f"{desk.social} {summary.reply}")


def test_the_reply_streams_in_pieces(desk):
    pieces = []
    desk.call = {"mode": "mixed"}
    said = "I finally passed my driving test yesterday morning! I want a weaving studio."
    turn = desk.assistant.send(said, conversation="c", now=NOW, on_text=pieces.append)
    assert pieces[0] == desk.social
    assert "".join(pieces) == turn.reply
    assert "Loom Loft" in turn.reply


def test_a_chinese_booking(open_desk):
    desk = open_desk(DATA / "courts")
    assert "飞羽馆" in desk.say("我想找东区的羽毛球场地").reply
    assert "3月11日星期四" in desk.say("订明天下午三点，四个人").reply
    turn = desk.say("好的", move="yes")
    assert turn.booking.values == {"日期": "2027-03-11", "时间": "15:00", "人数": 4}
    assert turn.reply.startswith("已为您订好")


def test_templates_can_be_overridden(folder, open_desk):
    (folder / "replies.yaml").write_text('replies:\n  booked: "Ref {{ reference }}, see you!"\n')
    turn = open_desk(folder).book()
    assert turn.reply.startswith(f"Ref {turn.booking.reference}, see you!")


def test_another_language_needs_only_templates(folder, edit, open_desk):
    edit("timezone:", "language: de\ntimezone:")
    (folder / "replies.yaml").write_text('replies:\n  confirm_book: "{{ booking }}. Buchen?"\n')
    desk = open_desk(folder)
    claims = {"name": "Kiln Room", "date": "morgen", "time": "14:00", "people": "3"}
    summary = desk.say("Bitte Kiln Room morgen um 14:00 für 3 Personen", studio=claims)
    assert "Donnerstag, 11. März 2027" in summary.reply
    assert summary.reply.endswith("Buchen?")
    assert desk.say("ja", move="yes").booking.values == {"date": "2027-03-11", "time": "14:00", "people": 3}


def test_the_nearest_examples_go_into_the_prompt(folder, open_desk):
    (folder / "examples.yaml").write_text(
        "conversations:\n"
        "  - turns: [{say: I fancy throwing some pots, state: {studio: {craft: pottery}}}]\n"
        "  - turns: [{say: Which bus gets me to Overton, state: {coach: {destination: Overton}}}]\n"
    )
    desk = open_desk(folder)
    desk.say("Somewhere for throwing pots?")
    assert 'I fancy throwing some pots\n{"studio":{"craft":"pottery"}}' in desk.model.prompts[0]
    assert "Which bus" not in desk.model.prompts[0]


def test_a_list_is_not_read_out_twice(desk):
    desk.say("I need a pottery studio")
    assert desk.say("it's for Friday").reply == "All right. Which would you like?"


def test_relaxing_a_filter_keeps_the_named_row(desk):
    assert desk.say("I want Kiln Room in the south yard").matches == 0
    assert desk.say("ok", move="yes").state["studio"]["name"] == "Kiln Room"


def test_a_yes_to_no_question_gets_no_small_talk(desk):
    turn = desk.say("yes", mode="chitchat")
    assert (turn.reply, turn.llm_calls) == ("All right. Is there anything else I can help with?", 1)


def test_a_fact_that_is_no_column_is_not_answered_with_another(desk):
    reply = desk.say("What's the alarm code of Kiln Room?", ask=["address"]).reply
    assert "don't have that information" in reply
    assert "Slate Row" not in reply


def test_a_short_name_is_enough(desk):
    assert "£15.00" in desk.say("how much is the cellar?", ask=["price"]).reply


def test_asking_for_cheaper_moves_to_the_cheapest_match(desk):
    desk.say("I need a pottery studio")
    desk.say("the first one")
    assert desk.say("anything cheaper?").state["studio"]["name"] == "Wheel House"
    assert desk.say("anything cheaper?").reply.startswith("Nothing else in that search beats it.")


def test_a_question_about_the_desk_itself_is_small_talk(desk):
    assert desk.say("do you like a studio yourself?", studio={}).mode == "chitchat"
    assert desk.say("what can you do?", studio={"craft": "pottery"}).state == {}


def test_a_name_takes_the_talk_to_its_own_domain(open_desk):
    desk = open_desk(None)
    desk.say("Book High Fold")
    turn = desk.say("also book raven crag for both of us", cottage={"name": "raven crag", "guests": "2"})
    assert turn.state == {"cottage": {"name": "High Fold"}, "walk": {"name": "Raven Crag", "people": 2}}


def test_a_question_that_leaves_the_choice_to_the_desk(desk):
    turn = desk.say("Recommend a pottery studio and give me its phone number", studio={}, ask=["phone"])
    assert turn.reply.startswith("I'd suggest Kiln Room") and "01632 960701" in turn.reply


@pytest.mark.parametrize(("choose", "opening"), [("false", "I have 3 that fit"), ("true", "Just to check: Kiln Room")])
def test_the_desk_chooses_the_row_only_where_it_may(open_desk, folder, edit, choose, opening):
    edit("    label: name\n", f"    label: name\n    choose: {choose}\n")
    assert open_desk(folder).say("Book a pottery studio for 3 people on Friday at 2pm").reply.startswith(opening)
