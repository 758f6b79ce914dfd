"""Searching, choosing and asking about rows."""

import shutil
from pathlib import Path

import pytest
from talk import BIRCH, DATA, FRIDAY, SAM, YES, coach, room, rows, service, studio, trip

from deskhand.understanding import commands as c


@pytest.fixture
def many(folder, talk_at):
    """Thirty studios."""
    lines = (f"Unit {n},{('pottery', 'weaving')[n % 2]},yard,yes,£{n + 10},0163{n},{n} Row,x" for n in range(30))
    (folder / "studios.csv").write_text("\n".join(["name,craft,area,daylight,price,phone,address,code", *lines]))
    return talk_at(folder)


def test_a_few_rows_are_all_named(inn):
    assert inn.say(room(c.ListRows)).choices == ("Alder", "Birch", "Cedar", "Damson", "Elder")


def test_many_rows_are_narrowed_and_then_paged(many):
    assert many.say(studio(c.Begin)).choices == ("pottery", "weaving")
    first = many.say(studio.want("craft", "pottery"), studio(c.ListRows))
    second = many.say(studio(c.More))
    assert (first.matches, first.choices[0], second.choices[0]) == (15, "Unit 0", "Unit 10")


def test_what_all_of_many_rows_say_is_said_once(many):
    reply = many.say(studio(c.AskColumn, ("area",))).reply
    assert "yard" in reply and "Unit" not in reply


@pytest.mark.parametrize(
    ("filters", "labels"),
    [
        ([room.want("kind", "twin", "single", operator="one_of")], ("Cedar", "Elder")),
        ([room.want("kind", "double", operator="not")], ("Cedar", "Damson", "Elder")),
        ([room.want("max_price", 100), room.want("nightly", 60, operator="at_least")], ("Birch", "Cedar")),
        ([room.want("max_price", 60), room.want("max_price", 100, operator="at_least")], ("Alder", "Damson")),
        ([room.want("sleeps", 2, operator="at_least"), room.want("outlook", "river")], ("Alder", "Damson")),
    ],
)
def test_typed_filters(inn, filters, labels):
    assert inn.say(*filters).choices == labels


def test_two_wishes_of_one_list_must_both_be_met(inn):
    assert inn.say(room.want("extras", "bath"), room.want("extras", "cot")).matches == 1


def test_the_state_shows_only_a_slots_own_match(inn):
    turn = inn.say(
        room.want("max_price", 60, operator="at_least"),
        room.want("kind", "twin", operator="not"),
        room.want("outlook", operator="any"),
        *room.between("arrival", FRIDAY, "2027-03-14"),
    )
    assert (turn.state, turn.excluded) == ({"room": {"outlook": "dontcare"}}, {"room": {"kind": ["twin"]}})


@pytest.mark.parametrize(
    ("command", "label"),
    [(room.nth(1), "Birch"), (room.nth(-1), "Birch"), (room(c.Sort, "nightly"), "Birch"), (room(c.Pick), "Alder")],
)
def test_a_choice_from_a_list(inn, command, label):
    inn.say(room.want("kind", "double"))
    assert inn.say(command).state["room"]["room"] == label


def test_the_cheapest_stays_the_wish_when_the_search_changes(inn):
    assert "Elder" in inn.say(room(c.Sort, "nightly")).reply
    assert inn.say(room.want("extras", "bath")).state["room"]["room"] == "Cedar"


def test_an_ambiguous_name_gets_a_question(inn):
    assert inn.say(room.pick("Birch", "Cedar")).choices == ("Birch", "Cedar")
    assert inn.say(room.nth(1)).state["room"]["room"] == "Cedar"


@pytest.mark.parametrize("command", [room.want("kind", "yurt"), c.Pick("room", c.RowName("yurt"))])
def test_what_is_not_offered_is_said_so_and_does_not_stay_in_the_way(inn, command):
    turn = inn.say(command)
    assert ("don't have “yurt”" in turn.reply, turn.matches, len(turn.choices)) == (True, 0, 5)
    assert inn.say(room.want("outlook", "river")).choices == ("Alder", "Damson")


def test_a_row_by_its_description(inn):
    assert "Birch" in inn.say(room(c.Describe, "wheelchair access")).reply


def test_naming_a_row_keeps_the_earlier_needs_and_tells_which_it_fails(inn):
    inn.say(room.want("pets", True))
    turn = inn.say(room.pick("Cedar"))
    assert turn.state["room"] == {"pets": True, "room": "Cedar"}
    assert "won't suit" in turn.reply and "pets" in turn.reply
    assert inn.say(room(c.More)).choices == ("Birch", "Damson")


def test_a_later_need_that_the_chosen_row_fails_lets_it_go(inn):
    inn.say(*BIRCH)
    turn = inn.say(room.want("outlook", "river"))
    assert ("Birch won't suit" in turn.reply, turn.choices) == (True, ("Alder", "Damson"))


def test_a_need_is_relaxed_on_a_yes(inn):
    assert inn.say(room.want("kind", "twin"), room.want("outlook", "river")).matches == 0
    turn = inn.say(c.Yes())
    assert (turn.state["room"]["outlook"], "Cedar" in turn.reply) == ("dontcare", True)


def test_a_no_to_relaxing_is_respected(inn):
    before = inn.say(room.want("kind", "twin"), room.want("outlook", "river"))
    turn = inn.say(c.No())
    assert (turn.state, turn.reply) == (before.state, "What would you like to try instead?")


def test_a_required_search_slot_comes_first(arts):
    assert "leaving from" in arts.say(coach.want("destination", "Overton")).reply


def test_a_question_chooses_nothing_and_it_then_means_that_row(inn):
    asked = inn.say(room(c.AskColumn, ("nightly",), rows("Cedar")))
    assert ("£80" in asked.reply, asked.state) == (True, {})
    assert "2" in inn.say(room(c.AskColumn, ("sleeps",))).reply
    assert inn.say(*room.details(arrival=FRIDAY)).state["room"]["room"] == "Cedar"


def test_a_question_about_another_row_leaves_the_summary_standing(inn):
    summary = inn.say(*BIRCH, *SAM)
    turn = inn.say(room(c.AskColumn, ("nightly",), rows("Cedar")))
    assert "£80" in turn.reply and turn.reply.endswith(summary.reply)
    assert inn.say(YES).booking.label == "Birch"


def test_a_comparison_gives_both_values(inn):
    turn = inn.say(room(c.Compare, rows("Alder", "Birch")))
    assert ("£120" in turn.reply, "£90" in turn.reply, turn.state, turn.choices) == (True, True, {}, ("Alder", "Birch"))


def test_which_rows_have_a_thing(inn):
    assert inn.say(room(c.AskColumn, ("pets",), about={"pets": True})).choices == ("Birch", "Damson")


def test_a_room_for_four_sleeps_three(inn):
    assert inn.say(room(c.AskColumn, ("sleeps",), rows("Damson"), {"sleeps": 3})).reply.startswith("Yes")


def test_a_no_is_followed_by_the_row_that_has_it(inn):
    inn.say(room.pick("Cedar"))
    assert inn.say(room(c.AskColumn, ("extras",), about={"extras": "cot"})).reply.startswith("No")
    assert inn.say(c.Yes()).state["room"]["room"] == "Damson"


def test_a_private_column_is_never_told(inn):
    commands = room(c.AskColumn, ("door code",), rows("Birch"), text="door code?"), room(c.Sort, "door code")
    replies = [inn.say(command).reply for command in (*commands, c.AskQuestion("What is the door code?", "room"))]
    assert "QX-" not in "".join(replies)


@pytest.mark.parametrize(("choose", "awaiting"), [("false", None), ("true", "yes")])
def test_the_desk_chooses_the_row_only_where_it_may(talk_at, folder, edit, choose, awaiting):
    edit("    label: name\n", f"    label: name\n    choose: {choose}\n")
    details = studio.details(date=FRIDAY, time="14:00", people=3)
    assert talk_at(folder).say(studio.want("craft", "pottery"), *details, studio(c.Book)).awaiting == awaiting


def test_a_value_in_a_question_says_which_rows_are_meant(inn):
    reply = inn.say(room(c.AskColumn, ("nightly",), about={"kind": "twin"})).reply
    assert "Cedar" in reply and "£80" in reply and "Alder" not in reply and "Yes" not in reply
    assert inn.say(YES).state["room"]["room"] == "Cedar"


def test_a_question_beside_one_about_a_row_is_about_that_row(inn):
    reply = inn.say(c.AskQuestion("is it wheelchair accessible"), room(c.AskColumn, ("nightly",), rows("Elder"))).reply
    assert "£50" in reply and "Birch" not in reply


def test_a_yes_with_a_need_takes_the_row_that_was_asked_about(inn):
    inn.say(room(c.AskColumn, ("nightly",), rows("Birch")))
    assert inn.say(c.Yes(), room.want("pets", True)).state["room"]["room"] == "Birch"


def test_a_yes_with_a_need_does_not_take_a_stand_in_that_fails_the_search(inn):
    inn.say(room.want("kind", "twin"))
    assert "Alder" in inn.say(room(c.AskColumn, ("extras",), about={"extras": "balcony"})).reply
    reply = inn.say(c.Yes(), room.want("extras", "bath")).reply
    assert "Cedar" in reply and "Alder" not in reply


def test_a_search_that_only_the_answers_meet_is_a_question(talk_at):
    salon = talk_at(Path(__file__).parents[2] / "evaluation/receptionist/salon")
    salon.say(service.pick("Gents cut"), service(c.Book))
    turn = salon.say(service(c.Describe, "parking"), service(c.ListRows))
    assert "behind the library" in turn.reply and "Gents cut" in turn.state["service"].values()


def test_a_row_that_others_were_offered_for_is_not_described_or_regretted_again(inn):
    inn.another().book(*BIRCH)
    for wish in (room.details(arrival="2027-04-02"), [room.want("kind", "twin")]):
        customer = inn.another()
        assert "already booked" in customer.say(room.pick("Birch"), *room.details(arrival=FRIDAY), room(c.Book)).reply
        reply = customer.say(*wish).reply
        assert "nights" in reply and "Birch" not in reply


def test_every_room_of_a_visit_is_said_to_be_free(inn):
    reply = inn.say(*BIRCH, room(c.AddItem), room.want("kind", "twin")).reply
    assert "available" in reply and "Birch" in reply and "Cedar" in reply and "suggest" not in reply


def test_another_barber_is_offered_by_name(barber):
    reply = barber.say(service.pick("Wet shave"), service.want("barber", "Ade")).reply
    assert reply.endswith("Would Cal do instead?")


@pytest.mark.parametrize(("answer", "value"), [(c.Yes(), True), (c.No(), "dontcare")])
def test_a_yes_or_a_no_answers_a_yes_or_no_slot(many, answer, value):
    many.say(studio(c.AskColumn, ("daylight",)), studio(c.Clarify, "daylight", "unread", "hm"))
    assert many.say(answer, *studio.details(date=FRIDAY)).state["studio"]["daylight"] == value


def test_a_row_that_is_named_after_ours_was_booked_takes_its_place(talk_at, folder, edit):
    edit("    label: name\n", "    label: name\n    choose: true\n    confirm: false\n")
    talk = talk_at(folder)
    ours = talk.say(*studio.details(date=FRIDAY, time="14:00", people=3), studio(c.Book)).booking
    talk.say(c.Yes(), studio.pick("Loom Loft"), studio(c.Book))
    talk.say(YES)
    assert [(booking.reference, booking.label) for booking in talk.bookings] == [(ours.reference, "Loom Loft")]


def test_a_destination_that_nothing_travels_to_is_only_a_place(talk_at, folder, edit):
    edit("area", "destination", "studios.csv")
    edit("      area:", "      destination:")
    reply = talk_at(folder).say(studio(c.ListRows)).reply
    assert "riverside" in reply and " to " not in reply


def test_a_party_is_never_asked_to_be_smaller(boats):
    reply = boats.say(*trip.details(people=11)).reply
    assert "nothing that fits" in reply and "flexible" not in reply


def test_the_one_row_of_a_list_that_has_an_answer_is_offered(inn):
    inn.say(room(c.ListRows))
    assert inn.say(c.AskQuestion("Is there wheelchair access?")).reply.endswith("book it?")
    assert inn.say(c.Yes()).state["room"]["room"] == "Birch"


def test_a_day_for_the_row_that_was_offered_goes_on_with_it(inn):
    inn.say(room.want("kind", "twin"))
    assert "nights" in inn.say(*room.details(arrival=FRIDAY)).reply


def test_a_tick_gives_way_to_the_businesss_own_words(talk_at, tmp_path):
    folder = shutil.copytree(DATA / "inn", tmp_path / "inn")
    (folder / "answers.md").write_text(
        "## Can I bring my dog?\nDogs stay free of charge.\n\n## Parking\nIn the yard.\n"
    )
    with (folder / "assistant.yaml").open("a") as file:
        file.write("answers: answers.md\n")
    text = "Is there a charge for my dog?"
    for asked in (room(c.AskColumn, ("Dogs",), rows("Old Dairy"), text=text), c.AskQuestion(text)):
        reply = talk_at(folder).say(asked).reply
        assert "free of charge" in reply and not reply.startswith("Yes")


def test_a_need_that_no_row_mentions_is_passed_over_beside_one_that_some_do(barber):
    reply = barber.say(service(c.Describe, "squirming about"), service(c.Describe, "hot towels")).reply
    assert "Wet shave" in reply and "squirming" not in reply


def test_a_figure_is_no_answer_to_a_question_that_only_shares_a_word_with_its_heading(talk_at):
    talk = talk_at("inn")
    reply = talk.say(c.AskQuestion("do I need a sleeping bag", "room", rows("Hayloft"))).reply
    assert "sleeps" not in reply.casefold()
    assert "sleeps 2" in talk.say(c.AskQuestion("how many does it sleep", "room", rows("Hayloft"))).reply


def test_a_description_chooses_among_the_rows_that_a_name_fitted(barber):
    barber.say(service.pick("Dry cut", "Junior cut"))
    assert "Junior cut" in barber.say(service(c.Describe, "the one for a child")).reply


def test_what_is_not_offered_is_followed_by_what_is_most_like_it(barber):
    reply = barber.say(service.want("kind", "shaving the beard")).reply
    assert "don't have" in reply and "Wet shave" in reply and "Junior cut" not in reply


def test_a_rows_prose_is_told_where_it_bears_on_a_question_that_it_does_not_answer(barber):
    def ask(text):
        return barber.another().say(c.AskQuestion(text, "service", rows("Skin fade"))).reply

    assert "razor" in ask("are the blades sterilised between customers")
    assert "razor" not in ask("is there wifi")


def test_the_trades_own_noun_is_no_kind(barber):
    assert "don't have" not in barber.say(service.want("kind", "barber")).reply


def test_a_row_is_named_before_it_is_offered_beside_a_question(barber):
    reply = barber.say(service(c.Describe, "hot towels"), c.AskQuestion("Do you take cards?")).reply
    assert "We take all cards" in reply and "Wet shave" in reply


def test_a_need_that_only_explains_a_question_gets_that_questions_answer(barber):
    reply = barber.say(service(c.Describe, "a campervan"), text="Is there parking? I have a campervan").reply
    assert "car park behind the shop" in reply and "campervan" not in reply
