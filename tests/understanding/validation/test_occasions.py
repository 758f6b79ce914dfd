"""Several days in one message, a length in hours, and messages that leave a lookup. Today is Wednesday 10 March."""

from functools import partial

import pytest
from conftest import DATA
from marks import read, room

from deskhand.definition.loading import load_definition
from deskhand.understanding import commands as c

practice = partial(read, definition=load_definition(DATA / "practice"))
barber = partial(read, domain="service", definition=load_definition(DATA / "barber"))
AND = c.AddItem("room")


def at(day, time):
    return [room("date", f"2027-03-{day}"), room("time", time)]


@pytest.mark.parametrize(
    ("marked", "first", "second"),
    [
        ("[the 16th](date) at [12.30](time) and [the 17th](date) at [7](time)", (16, "12:30"), (17, "19:00")),
        ("[1pm](time) on [Friday](date) and [7pm](time) on [Sunday](date)", (12, "13:00"), (14, "19:00")),
        ("[Thursday and Saturday next week](date), [5pm](time)", (18, "17:00"), (20, "17:00")),
        ("[Monday 15th and Wednesday 17th](date) at [5pm](time)", (15, "17:00"), (17, "17:00")),
        ("[Monday and Tuesday](date) at [5pm](time)", (15, "17:00"), (16, "17:00")),
        ("[Monday](date) and [Thursday 18th](date) at [5pm](time)", (15, "17:00"), (18, "17:00")),
    ],
)
def test_days_joined_by_and_are_items(marked, first, second):
    assert practice(marked) == [*at(*first), AND, *at(*second)]


@pytest.mark.parametrize(
    ("marked", "moves"),
    [("[Friday](date) or [Sunday](date) at [5pm](time)", "book"), ("anything [Friday and Sunday](date)?", "free")],
)
def test_days_to_choose_from_are_one_item(marked, moves):
    commands = practice(marked, moves)
    assert c.Filter("room", "date", "one_of", ("2027-03-12", "2027-03-14")) in commands and AND not in commands


def test_a_further_dinner_is_not_at_the_time_of_the_lunch():
    commands = practice("and [Friday](date) dinner too", "add", held={"date": "2027-03-11", "time": "12:30"})
    assert c.Filter("room", "time", "at_least", ("18:00",)) in commands


@pytest.mark.parametrize("marked", ["[Friday](date) [7-10pm](time)", "[Friday](date) [7](time)-[10pm](time)"])
def test_hours_with_a_hyphen(marked):
    assert practice(marked) == [*at(12, "19:00"), c.SetEnd("room", "22:00")]


@pytest.mark.parametrize("moves", ["change", "add"])
@pytest.mark.parametrize("said", ["another hour on", "an extra hour on top", "1 more hour at the end"])
def test_another_hour_is_no_further_item(said, moves):
    commands = practice(f"could I add [{said}](hours)?", moves, held={"hours": 1})
    assert room("hours", 2) in commands and AND not in commands


def test_a_meal_between_a_weekday_and_its_date():
    assert room("date", "2027-03-21") in practice("[Sunday](date) lunch on [the 21st](date)")


def test_late_morning_is_late():
    assert c.Filter("room", "time", "at_least", ("10:30",)) in practice("[late morning](time)")


@pytest.mark.parametrize(
    ("marked", "day"),
    [("open tomorrow? wanted to jam", "2027-03-11"), ("shut Mondays? [Friday](date) then", "monday"), ("open?", None)],
)
def test_the_day_of_a_question_about_the_hours(marked, day):
    assert [one.day for one in practice(marked, "hours") if isinstance(one, c.AskHours)] == [day]


def test_a_new_request_is_no_answer_to_the_question_for_a_reference():
    assert practice("a new one, [Friday](date)", "book", awaiting="lookup") == [at(12, "")[0], c.Book("room")]
    assert isinstance(practice("it's on [Friday](date)", awaiting="lookup")[0], c.NameBooking)


@pytest.mark.parametrize(
    ("marked", "is_two"),
    [
        ("we both need [skin fades](service)", True),
        ("a [skin fade](service) for [me and my son](count)", True),
        ("a [skin fade](service) on both sides", False),
    ],
)
def test_one_appointment_for_each_of_two(marked, is_two):
    label = barber.keywords["definition"].domains["service"].label.name
    commands = barber(marked.replace("(service)", f"({label})"))
    assert [one.count for one in commands if isinstance(one, c.SetCount)] == [2] * is_two


def test_days_that_are_marked_one_by_one_keep_their_week_and_their_count_is_their_total():
    marked = "[two](count) [dry cuts](service) [next week](date), [Thursday](+date) and [Friday](+date), at [11](time)"
    commands = barber(marked, "book")
    days = [one.value for one in commands if isinstance(one, c.SetDetail) and one.slot == "date"]
    assert days == ["2027-03-18", "2027-03-19"]
    assert [type(one) for one in commands if isinstance(one, c.SetCount | c.AddItem)] == [c.AddItem]


def test_a_party_comes_on_each_of_its_days():
    commands = barber("[me and my son](count) on [Thursday and Friday](date) at [11](time)", "book")
    assert c.SetCount("service", 2, is_party=True) in commands


def test_a_row_that_was_never_in_hand_is_no_old_one():
    rows = {"service": {"service": "Dry cut"}}
    (pick,) = barber("I thought it was the [wet shave](-service)", rows=rows)
    assert pick.row.labels == ("Wet shave",)
    assert not barber("it was the [dry cut](-service)", rows=rows)


def test_a_span_of_days_does_not_swallow_the_date_in_the_next_sentence():
    commands = read("[the weekend after](arrival). [Friday 19th March](arrival)", held={"arrival": "2027-03-12"})
    assert room("arrival", "2027-03-19") in commands
