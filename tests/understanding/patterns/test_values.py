"""What a message's words come to, whatever the model claims."""

from datetime import UTC, datetime

import pytest
from conftest import DATA


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("tomorrow", "2027-03-11"),
        ("the day after tomorrow", "2027-03-12"),
        ("on Friday", "2027-03-12"),
        ("on fridya", "2027-03-12"),
        ("next Monday", "2027-03-15"),
        ("a week on Friday", "2027-03-19"),
        ("in two weeks", "2027-03-24"),
        ("on the 21st", "2027-03-21"),
        ("on 2 January", "2028-01-02"),
        ("on April 3rd", "2027-04-03"),
        ("on 25/03", "2027-03-25"),
        ("on 2027-06-01", "2027-06-01"),
    ],
)
def test_dates(desk, said, day):
    assert desk.say(f"Book Kiln Room {said}").state["studio"] == {"name": "Kiln Room", "date": day}


@pytest.mark.parametrize(
    ("said", "time"),
    [
        ("half past seven in the evening", "19:30"),
        ("quarter to nine in the morning", "08:45"),
        ("7.15pm", "19:15"),
        ("noon", "12:00"),
        ("12am", "00:00"),
        ("three o'clock", "15:00"),
        ("09:05", "09:05"),
        ("six thirty pm", "18:30"),
    ],
)
def test_times(desk, said, time):
    assert desk.say(f"Book Kiln Room at {said}").state["studio"] == {"name": "Kiln Room", "time": time}


@pytest.mark.parametrize(
    ("said", "people"),
    [("five people", 5), ("three of us", 3), ("my wife and I", 2), ("just me", 1), ("2 adults and 3 children", 5)],
)
def test_head_counts(desk, said, people):
    assert desk.say(f"Book Kiln Room for {said}").state["studio"] == {"name": "Kiln Room", "people": people}


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("有东区的羽毛球场地吗", {"项目": "羽毛球", "区域": "东区"}),
        ("订飞羽馆，下周二晚上七点半，两个人", {"名称": "飞羽馆", "日期": "2027-03-16", "时间": "19:30", "人数": 2}),
        ("订红土场，３月２０日上午十点一刻", {"名称": "红土场", "日期": "2027-03-20", "时间": "10:15"}),
        ("找个场地，区域无所谓", {"区域": "dontcare"}),
    ],
)
def test_chinese(open_desk, said, values):
    assert open_desk(DATA / "courts").say(said).state["场地"] == values


def test_tomorrow_is_in_the_assistants_time_zone(open_desk):
    turn = open_desk(DATA / "courts").say("订飞羽馆，明天", now=datetime(2027, 3, 10, 20, tzinfo=UTC))
    assert turn.state["场地"]["日期"] == "2027-03-12"


@pytest.mark.parametrize(
    ("said", "claims", "values"),
    [
        ("a ceramics studio", {}, {"craft": "pottery"}),
        ("a potery studio", {"craft": "pottery"}, {"craft": "pottery"}),
        ("book atelier noel", {}, {"name": "Atelier Noël"}),
        ("a studio with daylight", {}, {"daylight": True}),
        ("a studio without daylight", {"daylight": "yes"}, {"daylight": False}),
        ("a studio under £20", {}, {"max_price": 20}),
        ("a studio in any area", {}, {"area": "dontcare"}),
        ("a glassblowing studio", {"craft": "glassblowing"}, {"craft": "glassblowing"}),
    ],
)
def test_search_values(desk, said, claims, values):
    assert desk.say(f"I'd like {said}", studio=claims).state["studio"] == values


def test_claims_without_evidence_are_dropped(desk):
    invented = {"name": "Loom Loft", "area": "riverside", "people": "4", "date": "Friday", "time": "19:00"}
    assert desk.say("I want a pottery studio", studio=invented).state["studio"] == {"craft": "pottery"}


def test_negation_excludes(desk):
    turn = desk.say("I want a studio, but not pottery or painting", studio={"craft": "pottery"})
    assert (turn.state, turn.excluded, turn.matches) == ({}, {"studio": {"craft": ["pottery", "painting"]}}, 2)


def test_the_customers_words_settle_direction(desk):
    swapped = {"origin": "Overton", "destination": "Marlby", "leave_after": "15:00"}
    turn = desk.say("A coach to Overton from Marlby, arriving by 3pm", coach=swapped)
    assert turn.state["coach"] == {"origin": "Marlby", "destination": "Overton", "arrive_by": "15:00"}


@pytest.mark.parametrize(
    ("said", "explanation"),
    [
        ("make it 9 people", "maximum for people is 6"),
        ("make it 0 people", "minimum for people is 1"),
        ("make it 31 June", "won't work"),
        ("make it 1 March 2027", "already passed"),
        ("make it 04/05", "Tuesday 4 May or Monday 5 April"),
    ],
)
def test_an_invalid_value_is_explained_and_the_old_one_stands(desk, said, explanation):
    before = desk.reach_summary().state
    turn = desk.say(said)
    assert explanation in turn.reply
    assert turn.state == before


def test_make_it_corrects_a_number_while_a_day_is_asked_for(desk):
    desk.say("Book Kiln Room for 2 people")
    assert desk.say("make it 5", studio={"date": "5"}).state["studio"] == {"name": "Kiln Room", "people": 5}


def test_a_story_sets_nothing(desk):
    story = "I took up weaving 3 years ago by the riverside, on a Monday. Now I want a painting studio."
    turn = desk.say(story, mode="mixed", studio={"craft": "painting", "area": "riverside", "people": "3"})
    assert (turn.mode, turn.state) == ("mixed", {"studio": {"craft": "painting"}})


def test_a_request_may_point_back_to_small_talk(desk):
    desk.say("My aunt spent her whole life weaving", mode="chitchat")
    assert desk.say("Do you have a studio for that craft?", studio={}).state["studio"] == {"craft": "weaving"}


def test_the_same_day_and_group_carry_over(desk):
    desk.book()
    turn = desk.say("We need a coach from Marlby to Overton the same day, for all of us", coach={})
    assert turn.state["coach"] == {"origin": "Marlby", "destination": "Overton", "date": "2027-03-12", "people": 3}


def test_a_place_and_a_time_may_point_to_another_booking(desk):
    desk.book()
    said = "A taxi from Elm Street to the studio, arriving in time for the booking"
    turn = desk.say(said, taxi={"pickup": "Elm Street"})
    assert turn.state["taxi"] == {"pickup": "Elm Street", "destination": "Kiln Room", "arrive_by": "14:00"}


def test_a_common_word_is_no_misspelling_of_a_name(folder, edit, open_desk):
    edit("Loom Loft", "Studio B", "studios.csv")
    assert open_desk(folder).say("I want a pottery studio").state["studio"] == {"craft": "pottery"}


def test_an_unlisted_value_before_the_slots_name(desk):
    assert desk.say("A studio in the Docklands area please", studio={}).state["studio"] == {"area": "Docklands"}


def test_calls_to_two_domains_and_to_one_twice(desk):
    call = '{"coach":{"people":"4"},"studio":{"craft":"enamel"},"studio":{"area":"riverside"}}'
    turn = desk.say("I want an enamel studio, riverside", call)
    assert turn.state == {"studio": {"craft": "enamel", "area": "riverside"}}
