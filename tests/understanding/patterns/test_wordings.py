"""Things that customers say and the tracker misses or misplaces."""

import pytest
from conftest import DATA


@pytest.fixture
def details(open_desk, folder, edit):
    edit(
        "      people: {type: integer, min: 1, max: 6}",
        "      guest_name: {}\n      phone_number: {}\n      home_address: {}",
    )
    desk = open_desk(folder)
    desk.say("Book Kiln Room on Friday at 2pm")
    return desk


@pytest.mark.parametrize(
    ("said", "slot", "value"),
    [
        ("It's Ines O'Dowd.", "guest_name", "Ines O'Dowd"),
        ("my name is Ines O'Dowd and I'll be early", "guest_name", "Ines O'Dowd"),
        ("use 01632 960999", "phone_number", "01632 960999"),
        ("send it to 14b Long Acre Road please", "home_address", "14b Long Acre Road"),
        ("why do you need that?", "guest_name", None),
        ("make it 3pm", "guest_name", None),
    ],
)
def test_open_text_details(details, said, slot, value):
    assert details.say(said).state["studio"].get(slot) == value


def test_ruling_one_value_out_chooses_no_other(desk):
    desk.say("I need a studio", studio={})
    turn = desk.say("Nothing pottery, I hate the mess", studio={"craft": "weaving"})
    assert (turn.state, turn.excluded) == ({}, {"studio": {"craft": ["pottery"]}})


def test_anything_but_is_an_exclusion_even_when_it_is_fine(desk):
    desk.say("I need a studio", studio={})
    assert desk.say("any area except the riverside is fine").excluded == {"studio": {"area": ["riverside"]}}


def test_except_before_a_new_clause_negates_nothing(desk):
    desk.reach_summary()
    assert desk.say("Right, except we'll need five people").state["studio"]["people"] == 5


def test_no_preference_goes_to_the_slot_that_is_named(desk):
    desk.say("I want a weaving studio in the north yard")
    turn = desk.say("Couldn't give a fig which area", studio={"craft": "any"})
    assert (turn.state["studio"]["craft"], turn.state["studio"]["area"]) == ("weaving", "dontcare")


def test_a_chosen_row_and_a_day_begin_a_booking(desk):
    desk.say("I need a pottery studio")
    assert desk.say("the last one, on Friday").reply.endswith("What time would suit you?")


def test_a_chinese_homophone_is_a_slip(open_desk):
    desk = open_desk(DATA / "courts")
    assert desk.say("我想打雨毛求", 场地={"项目": "雨毛求"}).state == {"场地": {"项目": "羽毛球"}}


@pytest.mark.parametrize(
    ("said", "slot", "value"),
    [
        ("could we do an hour later?", "time", "15:00"),
        ("30 minutes earlier please", "time", "13:30"),
        ("push it back a day", "date", "2027-03-13"),
        ("make it a week later", "date", "2027-03-19"),
    ],
)
def test_a_shift_moves_what_is_held(desk, said, slot, value):
    before = desk.reach_summary().state["studio"]
    assert desk.say(said).state["studio"] == before | {slot: value}


def test_a_name_before_a_comma_is_not_read_across_it(open_desk):
    assert open_desk(DATA / "courts").say("订飞羽馆，明晚八点").state["场地"]["名称"] == "飞羽馆"


def test_a_question_about_the_desks_own_tastes_sets_nothing(desk):
    turn = desk.say(
        "Do you watch that show? I'm hooked on the pottery rounds.", mode="mixed", studio={"craft": "pottery"}
    )
    assert (turn.mode, turn.state) == ("chitchat", {})


def test_a_bound_is_known_by_its_direction(desk):
    desk.say("I need a pottery studio")
    assert desk.say("ideally under 20").state["studio"]["max_price"] == 20


def test_a_question_about_a_picked_row_sets_no_filter(desk):
    desk.say("I need a pottery studio")
    turn = desk.say("The second one, does it have daylight?")
    assert "daylight" not in turn.state["studio"]
    assert "Wheel House" in turn.reply


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("Thank you, that's all I need today.", "2027-03-12"),
        ("Thanks for your help today", "2027-03-12"),
        ("That is everything I will need tonight", "2027-03-12"),
        ("Thanks, could you make it today?", "2027-03-10"),
        ("Thanks and please book it for today", "2027-03-10"),
    ],
)
def test_a_polite_today_is_no_date(desk, said, day):
    desk.book()
    assert desk.say(said).state["studio"]["date"] == day


def test_a_condition_outlasts_the_indifference_before_it(desk):
    turn = desk.say("The area doesn't matter as long as the studio has daylight", studio={"daylight": "yes"})
    assert turn.state == {"studio": {"area": "dontcare", "daylight": True}}


def test_a_no_before_a_new_sentence_negates_nothing(desk):
    desk.reach_summary()
    assert desk.say("No it will be for 2 people").state["studio"]["people"] == 2


def test_a_bare_number_is_no_bound_on_a_time(desk):
    desk.say("I need a coach from Marlby to Overton")
    assert desk.say("Book the first for 6", coach={"leave_after": "6"}).state["coach"]["people"] == 6


@pytest.mark.parametrize(
    ("said", "origin"),
    [
        ("I'm in a rush and headed out of Marlby", "Marlby"),
        ("I'm glad I visited Marlby", None),
    ],
)
def test_a_participle_tells_no_story(desk, said, origin):
    desk.say("I need a coach")
    assert desk.say(said).state.get("coach", {}).get("origin") == origin


def test_a_name_that_ends_like_a_verb_tells_no_story(open_desk, folder, edit):
    edit("C1,Marlby", "C1,Elsted", "coaches.csv")
    desk = open_desk(folder)
    desk.say("I need a coach")
    assert desk.say("Leaving from Elsted").state["coach"] == {"origin": "Elsted"}


@pytest.mark.parametrize(
    ("said", "craft", "excluded"),
    [
        ("No just a pottery studio", "pottery", {}),
        ("As opposed to pottery I'd like a weaving studio", "weaving", {}),
        ("Show me studios that aren't pottery", None, {"studio": {"craft": ["pottery"]}}),
    ],
)
def test_the_reach_of_a_negation(desk, said, craft, excluded):
    turn = desk.say(said)
    assert (turn.state.get("studio", {}).get("craft"), turn.excluded) == (craft, excluded)


def test_an_indirect_question_sets_no_filter(desk):
    desk.say("I need a weaving studio")
    turn = desk.say("Please find out if it has daylight")
    assert turn.state["studio"] == {"craft": "weaving"}
    assert "Yes, Loom Loft has daylight." in turn.reply


@pytest.mark.parametrize(
    ("said", "mode", "craft"),
    [
        ("We're all leaning towards pottery lately, obviously. My cousin is forever going on about it.", "mixed", None),
        ("I should really sort my life out before the summer holidays begin", "task", None),
        ("My sister is visiting from abroad soon and I need to keep her busy with pottery", "mixed", "pottery"),
        ("Pottery, nothing too grand", "task", "pottery"),
    ],
)
def test_thinking_aloud_begins_no_task(desk, said, mode, craft):
    turn = desk.say(said, mode=mode, studio={"craft": "pottery"})
    assert (turn.mode == "chitchat", turn.state.get("studio", {}).get("craft")) == (craft is None, craft)


@pytest.mark.parametrize(
    ("said", "call", "values"),
    [
        ("My uncle is mad keen on pottery these days.", {"studio": {"craft": "pottery"}}, None),
        ("I should ring my old pottery teacher, she must be ninety.", {"mode": "chitchat"}, None),
        ("My driving test is on Friday and I hope the examiner is kind.", {"studio": {"date": "Friday"}}, None),
        ("Her talk is at the college. The pottery students will find it dull.", {"mode": "mixed"}, None),
        ("I'm wanting to try my hand at pottery before term starts.", {"studio": {"craft": "pottery"}}, 1),
        ("Is pottery still running despite the flooded cellar?", {"studio": {"craft": "pottery"}}, 1),
        ("A quiet pottery studio, north yard, close to the gate", {"studio": {"craft": "pottery"}}, 2),
    ],
)
def test_a_value_in_passing_begins_no_task_on_a_language_models_word(desk, said, call, values):
    turn = desk.say(said, call)
    assert (turn.mode == "chitchat", len(turn.state.get("studio", {}))) == (values is None, values or 0)


def test_a_question_in_disbelief_rules_nothing_out(desk):
    desk.say("I need a weaving studio")
    turn = desk.say("Really, nothing in the north yard?")
    assert (turn.state["studio"]["area"], turn.excluded) == ("north yard", {})


def test_a_place_from_small_talk_replaces_none_that_was_given(desk):
    desk.say("We had a lovely week in Overton last year", mode="chitchat")
    desk.say("I need a coach from Marlby")
    assert desk.say("well then hurry up", coach={"origin": "Overton"}).state["coach"] == {"origin": "Marlby"}


@pytest.mark.parametrize(
    ("held", "said"),
    [
        ("from Marlby", "What is the fare? Marlby has a splendid new library."),
        ("from Marlby to Overton", "What is the fare? I wonder how the old harbour town, Elsted, looks nowadays."),
    ],
)
def test_a_place_in_passing_changes_no_journey(open_desk, folder, edit, held, said):
    edit("C3,Marlby", "C3,Elsted", "coaches.csv")
    desk = open_desk(folder)
    before = desk.say(f"I need a coach {held}").state
    assert desk.say(said).state == before
