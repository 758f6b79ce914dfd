"""Marks that are a little off. Today is Wednesday 10 March 2027."""

import pytest
from marks import INN, read, room, table

from deskhand.definition.loading import load_definition
from deskhand.understanding import commands as c


def until(day):
    return c.SetEnd("room", day)


@pytest.mark.parametrize(
    ("marked", "guests"),
    [
        ("[4 people](guests) and i would like a view", 4),
        ("[4 people and i](guests) would like a view", 4),
        ("[3 seats](guests) and I prefer the window", 3),
        ("[4 of us and we](guests) want a big room", 4),
        ("[4 of us](guests), my sister is vegan", 4),
        ("[4](guests) and my wife has a bad knee", 4),
        ("[4 of us](guests) and my sister is coming too", 5),
        ("[my wife](guests) and I would like a view", 2),
        ("[three friends and I](guests) would like a view", 4),
        ("[4](guests), does a baby count", 4),
        ("[4](guests) sorry, [5 people](guests)", 5),
        ("[my wife and me](guests). Our son stays at home", 2),
        ("that works for me [2 seats](guests)", 2),
        ("[2](guests) and 2 kids please", 4),
        ("[2](guests) and [a baby](guests)", 3),
        ("[a couple](guests) with our kid", 3),
        ("[two](guests), plus a [labrador](guests)", 2),
        ("[me and my friends](guests) need a room for [4](guests)", 4),
        ("[my wife and I](guests) would like room for [6](guests)", 6),
        ("[5 of us](guests), of whom [2](guests) are small", 5),
        ("[2 adults](guests) in one room and [2 kids](guests) in the next", 4),
        ("Yes, and [my two companions](guests)", 3),
        ("I come with [my husband and our daughter](guests)", 3),
        ("for [six people](guests) in [Wagstaff](guests)", 6),
        ("[me, my husband and our kids](guests) aged 7 and 11", 4),
    ],
)
def test_a_party_is_counted_once_and_whole(marked, guests):
    assert read(marked) == [room("guests", guests)]


@pytest.mark.parametrize(
    "marked",
    [
        "[2 adults](guests) and [a wee bairn](guests) or so",
        "[4](guests) and [the kids](guests)",
        "[my wife and I](guests) will come, and so may [the kids](guests)",
        "for [2 people](guests) in one room and [my son](guests) in another",
        "[the Saturday](arrival) nearest to [Diwali](arrival)",
    ],
)
def test_a_piece_that_may_change_the_value_is_not_passed_over(marked):
    assert not any(isinstance(command, c.SetDetail) for command in read(marked))


def test_an_afterthought_adds_to_the_party_that_is_held():
    assert read("oh and [my sister](guests)", held={"guests": 2}) == [room("guests", 3)]


@pytest.mark.parametrize("marked", ["[one](guests) room", "the [5](guests) course menu", "[2](nights) people"])
def test_a_number_of_something_else_is_not_taken(marked):
    assert read(marked) == []


@pytest.mark.parametrize(
    ("marked", "commands"),
    [
        ("in June, say [14th to 17th](arrival)", [room("arrival", "2027-06-14"), until("2027-06-17")]),
        ("the wedding is on 15 May so [the day before](arrival)", [room("arrival", "2027-05-14")]),
        ("a conference on 13 April so we come on [the 12th](arrival)", [room("arrival", "2027-04-12")]),
        ("we stayed in August and would like [the 12th](arrival)", [room("arrival", "2027-03-12")]),
        ("may we have [the 12th](arrival)", [room("arrival", "2027-03-12")]),
        ("come [the 12th](arrival), go [15 May](/arrival)", [room("arrival", "2027-05-12"), until("2027-05-15")]),
        ("come [the 30th](arrival), go [2 May](/arrival)", [room("arrival", "2027-04-30"), until("2027-05-02")]),
        ("[10 April](arrival), off [next morning](/arrival)", [room("arrival", "2027-04-10"), until("2027-04-11")]),
        ("in: [2027-06](arrival)-[14](guests).", [room("arrival", "2027-06-14")]),
        ("[7 May](arrival), sorry I mean [8 May](arrival)", [room("arrival", "2027-05-08")]),
        ("a room [a week](nights) [today](arrival)", [room("arrival", "2027-03-17")]),
        ("for [a week](nights) [today](arrival)", [room("nights", 7), room("arrival", "2027-03-10")]),
        (
            "we land [2 May](arrival), then with you [5 May](arrival) until we go on [9 May](/arrival)",
            [room("arrival", "2027-05-05"), until("2027-05-09")],
        ),
        ("drop it off on [23 September](<arrival)", [room("arrival", "2027-09-23")]),
        ("by [23 September](<arrival)", [c.Filter("room", "arrival", "at_most", ("2027-09-23",))]),
        ("we should reach you on [11 May](/arrival)", [room("arrival", "2027-05-11")]),
        ("checking out on [11 May](arrival)", [until("2027-05-11")]),
        ("[nights](nights) of [16 and 17 May](arrival)", [room("arrival", "2027-05-16"), until("2027-05-18")]),
        ("[just](nights) wondering about [Friday](arrival)", [room("arrival", "2027-03-12")]),
    ],
)
def test_a_day_is_read_with_the_words_round_it(marked, commands):
    assert read(marked) == commands


def test_a_range_lies_in_the_month_that_was_asked_for():
    commands = read("[14th to 17th](arrival)", windows={"arrival": ("2027-06-01", "2027-06-30")})
    assert commands == [room("arrival", "2027-06-14"), until("2027-06-17")]


@pytest.mark.parametrize(
    ("marked", "context", "is_one"),
    [
        ("a room for [Friday night](arrival)", {}, True),
        ("a room for [Friday](arrival) night", {}, True),
        ("for the night of [12 March](arrival)", {}, True),
        ("just [Friday night](nights)", {}, True),
        ("arriving about 9 on [Friday night](arrival)", {}, False),
        ("[Friday night](arrival) for a few days", {}, False),
        ("[Friday night](arrival)", {"asked": "arrival"}, False),
        ("make it [Friday night](arrival)", {"held": {"nights": 3}}, False),
    ],
)
def test_a_night_that_is_named_is_a_stay_of_one(marked, context, is_one):
    assert read(marked, **context) == [room("arrival", "2027-03-12"), *[room("nights", 1)] * is_one]


@pytest.mark.parametrize(
    ("marked", "context", "time"),
    [
        ("[8](time) 15", {}, "20:15"),
        ("good morning, a table at [8](time)", {}, "20:00"),
        ("[11](time)", {"recent": ("a room for 3 nights", "Anything else?")}, "11:00"),
    ],
)
def test_an_hour_is_not_misled(marked, context, time):
    assert read(marked, domain="table", **context) == [table("time", time)]


def test_only_the_words_round_a_phrase_are_scanned(monkeypatch):
    grammar, scanned = INN.language.grammar, []
    scan = grammar.scan
    monkeypatch.setattr(
        grammar, "scan", lambda text, *more, **named: scanned.append(text) or scan(text, *more, **named)
    )
    story = "It is a long story. " * 50
    assert read(f"{story}Two weeks from [Saturday](arrival). {story}") == [room("arrival", "2027-03-27")]
    assert sum(map(len, scanned)) < 200


def test_a_stay_that_begins_on_a_weekday_is_given_its_length(tmp_path):
    (tmp_path / "assistant.yaml").write_text(
        "name: Inn\ndomains:\n  room:\n    book: {day: {type: weekday}, nights: {type: integer}}\n"
    )
    commands = read("staying [Wednesday and Thursday](day)", definition=load_definition(tmp_path))
    assert commands == [room("day", "wednesday"), room("nights", 2)]


def test_a_whole_day_is_no_number_of_hours(tmp_path):
    (tmp_path / "assistant.yaml").write_text("name: Hall\ndomains:\n  room:\n    book: {hours: {type: number}}\n")
    commands = read("[all day](hours)", definition=load_definition(tmp_path))
    assert commands == [c.Clarify("room", "hours", "unread", "all day")]
