"""Ends, shifts and several things, at a hire shop. Today is Wednesday 10 March 2027."""

from functools import partial

import marks
import pytest
from talk import DATA, About

from deskhand.definition.loading import load_definition
from deskhand.understanding import commands as c

tool, AND = About("tool"), c.AddItem("tool")
read = partial(marks.read, domain="tool", definition=load_definition(DATA / "hire"))
HELD = {"date": "2027-03-15", "days": 3}


def brief(commands):
    """Each row as its label, and each detail as its value."""
    kept = (one for one in commands if isinstance(one, c.Pick | c.SetDetail | c.SetEnd | c.AddItem))
    return [one.row.labels[0] if isinstance(one, c.Pick) else getattr(one, "value", "+") for one in kept]


@pytest.mark.parametrize(
    ("marked", "command"),
    [
        ("can I keep it till [friday](date)", tool(c.SetEnd, "2027-03-19")),
        ("we need it [until friday](<date)", tool(c.SetEnd, "2027-03-19")),
        ("extend the hire to [friday](date)", tool(c.SetEnd, "2027-03-19")),
        ("I can't bring it back until [friday](date)", tool(c.SetEnd, "2027-03-19")),
        ("move it to [friday](date)", tool(c.SetDetail, "date", "2027-03-19")),
        ("push it back to [friday](date)", tool(c.SetDetail, "date", "2027-03-19")),
        ("put it off until [friday](date)", tool(c.SetDetail, "date", "2027-03-19")),
        ("I don't need it till [friday](date)", tool(c.SetDetail, "date", "2027-03-19")),
        ("put it back [a week](date)", tool(c.SetDetail, "date", "2027-03-22")),
        ("put it back [a week](days)", tool(c.SetDetail, "date", "2027-03-22")),
        ("bring it forward by [2 days](days)", tool(c.SetDetail, "date", "2027-03-13")),
        ("bring it back [a day later](date)", tool(c.SetDetail, "days", 4)),
        ("extend my hire by [2 days](days)", tool(c.SetDetail, "days", 5)),
        ("extend my hire to [5 days](days)", tool(c.SetDetail, "days", 5)),
    ],
)
def test_a_longer_hire_is_no_move(marked, command):
    assert read(marked, "change", held=HELD) == [c.Change(), command]


@pytest.mark.parametrize(
    ("marked", "command"),
    [
        ("need to put it back [a week](date)", tool(c.Shift, "date", 1, "week")),
        ("I need it [two more days](days)", tool(c.Shift, "days", 2)),
    ],
)
def test_a_change_waits_for_its_booking(marked, command):
    assert read(marked, "change") == [c.Change(), command]


def test_a_last_weekday_waits_for_its_start():
    assert read("keep it till [friday](date)", "change")[-1].is_weekday


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[the weekend of 20th and 21st March](date)", ["2027-03-20", "2027-03-21"]),
        ("[Sat and Sun 20th and 21st March](date)", ["2027-03-20", "2027-03-21"]),
        ("for [19 march 2](date) [days](date)", ["2027-03-19", "2027-03-20"]),
        ("for [a week](date)", [7]),
        ("the [2 ladders](Item) then", [2, "Step ladder"]),
        ("the [2 man auger](Item)", ["2 man auger"]),
        ("[2](quantity) [ladders](Item) and [3](quantity) [cutters](+Item)", [2, "Step ladder", "+", 3, "Tile cutter"]),
        ("[2](quantity) [ladders](Item) and a [cutter](Item)", [2, "Step ladder", "+", "Tile cutter", 1]),
        ("[both](quantity) [sanders](Item)", ["Belt sander", 1, "+", "Disc sander", 1]),
        ("[both](quantity) the [ladder](Item) and the [cutter](Item)", ["Step ladder", "+", "Tile cutter"]),
    ],
)
def test_days_and_numbers_go_where_they_belong(marked, expected):
    assert brief(read(marked)) == expected


@pytest.mark.parametrize(
    "marked",
    [
        "[2 people](guests) in [Hayloft](Room). The other [3](guests) go in [Old Dairy](Room)",
        "[5 of us](guests), [2](guests) in [Hayloft](Room) and [3](+guests) in [Old Dairy](+Room)",
    ],
)
def test_each_room_has_its_own_party(marked):
    assert brief(marks.read(marked, held={"guests": 3})) == [2, "Hayloft", "+", 3, "Old Dairy"]


def test_an_answer_stands_when_a_correction_follows_it():
    marked = "[1](-days). Actually it's the [strimmer](Item), not the [ladder](-Item)"
    assert brief(read(marked, asked="days")) == [1, "Strimmer"]


@pytest.mark.parametrize(("marked", "soonest"), [("when's the earliest", True), ("what's free", False)])
def test_the_soonest_is_told_from_all_that_is_free(marked, soonest):
    assert [one.soonest for one in read(marked, "free")] == [soonest]


def test_a_price_asked_with_a_length_is_a_total():
    assert tool(c.AskTotal) in read("how much is the [strimmer](?Item) for [3 days](days)", asks=["Price per day"])


@pytest.mark.parametrize(
    ("marked", "moves", "expected"),
    [
        ("can we stay [monday night](arrival) as well", "change", ["2027-03-19", 4]),
        ("can we add [the thursday](arrival)", "add", ["2027-03-18", 4]),
        ("could we make it [the thursday](arrival)", "change", ["2027-03-18"]),
    ],
)
def test_a_further_night_makes_the_stay_longer(marked, moves, expected):
    assert brief(marks.read(marked, moves, held={"arrival": "2027-03-19", "nights": 3})) == expected


def test_idle_words_are_no_name():
    assert read("just the one actually", awaiting="contact", asked="name") == []


@pytest.mark.parametrize(
    ("marked", "command"),
    [
        ("[Monday](date) then", tool(c.SetEnd, "2027-03-22")),
        ("the [20th](date) please", tool(c.SetEnd, "2027-03-20")),
        ("start on [Monday](date) then", tool(c.SetDetail, "date", "2027-03-15")),
        ("make it [Thursday](date)", tool(c.SetDetail, "date", "2027-03-11")),
    ],
)
def test_a_day_that_was_offered_as_the_last_is_the_last(marked, command):
    assert read(marked, held={"date": "2027-03-12"}, last_days=("2027-03-20", "2027-03-22")) == [command]


@pytest.mark.parametrize(
    ("marked", "told"),
    [
        ("we finish [Friday](date), so could it come back on [Friday](/date)?", {"2027-03-19"}),
        ("make it [Friday](date) and back on [Friday](/date)", {"2027-03-19", "2027-03-26"}),
    ],
)
def test_one_weekday_in_two_clauses_is_one_day(marked, told):
    assert set(brief(read(marked, held=HELD))) == told


@pytest.mark.parametrize(("said", "is_bare"), [("11", True), ("11am", False)])
def test_a_bare_end_waits_for_its_booking_to_be_found(said, is_bare):
    rooms = load_definition(DATA / "practice")
    end = marks.read(f"can we stay on till [{said}](/time)", "change", definition=rooms)[-1]
    assert end.is_bare_hour == is_bare
