"""From marked phrases to commands. Today is Wednesday 10 March 2027, and the marks are those of training-data."""

import pytest
from marks import read, room, table

from deskhand.understanding import commands as c

STAY = {"Room": "Hayloft", "arrival": "2027-03-19", "nights": 2, "guests": 2}


def pick(said, *labels):
    return c.Pick("room", c.RowName(said, labels))


@pytest.mark.parametrize(
    ("marked", "commands"),
    [
        ("two weeks from [Saturday](arrival)", [room("arrival", "2027-03-27")]),
        ("me and [3](guests) friends", [room("guests", 4)]),
        ("[2 adults](guests) and [a child](guests)", [room("guests", 3)]),
        ("[19](arrival)-[21 March](/arrival)", [room("arrival", "2027-03-19"), c.SetEnd("room", "2027-03-21")]),
        ("[friday and saturday night](nights)", [room("arrival", "2027-03-12"), c.SetEnd("room", "2027-03-14")]),
        ("[a fortnight](nights)", [room("nights", 14)]),
    ],
)
def test_a_marked_part_is_read_as_its_whole_phrase(marked, commands):
    assert read(marked) == commands


def test_an_old_value_and_a_new_one_are_no_range():
    commands = read("move [tuesday](-arrival) to [thursday](arrival)", "change")
    assert commands == [
        c.Change(),
        c.NameBooking(None, "room", None, {"arrival": "2027-03-16"}),
        room("arrival", "2027-03-11"),
    ]


@pytest.mark.parametrize(
    ("marked", "doubt"),
    [
        ("[Friday 20 March](arrival)", "ambiguous"),
        ("[31 June](arrival)", "invalid"),
        ("[yesterday](arrival)", "past"),
        ("[the day of the match](arrival)", "unread"),
        ("[30 nights](nights)", "too_high"),
        ("[me and the kids](guests)", "unread"),
        ("[123](tel)", "invalid"),
    ],
)
def test_a_value_that_cannot_be_taken_becomes_a_question(marked, doubt):
    (command,) = read(marked)
    assert (type(command), command.doubt) == (c.Clarify, doubt)


def test_a_limit_that_is_passed_is_told():
    assert read("[30 nights](nights)") == [c.Clarify("room", "nights", "too_high", "30 nights", (14,))]


@pytest.mark.parametrize(
    ("marked", "filters"),
    [
        ("any day except [Friday](!arrival)", [("arrival", "not", "friday")]),
        ("[next week](arrival)", [("arrival", "at_least", "2027-03-15"), ("arrival", "at_most", "2027-03-21")]),
        ("after [the 20th](>arrival)", [("arrival", "at_least", "2027-03-21")]),
        ("[thursday](arrival) or [friday](arrival)", [("arrival", "one_of", "2027-03-11", "2027-03-12")]),
        ("a [double](type) or a [twin](type)", [("type", "one_of", "Double", "Twin")]),
        ("a [bath](extras) and a [desk](extras)", [("extras", "is", "bath"), ("extras", "is", "desk")]),
        ("a [bath](extras) or a [patio](extras)", [("extras", "one_of", "bath", "patio")]),
        ("under [£100](<max_price)", [("max_price", "is", 100)]),
        ("at least [£100](>max_price)", [("Price", "at_least", 100)]),
        ("no less than [£100](<max_price)", [("Price", "at_least", 100)]),
        ("[ground floor](Floor)", [("Floor", "is", "Ground")]),
        ("sleeps [3](Sleeps)", [("Sleeps", "at_least", 3)]),
        ("a [twin](Room)", [("type", "is", "Twin")]),
    ],
)
def test_filters(marked, filters):
    assert read(marked) == [c.Filter("room", target, operator, tuple(values)) for target, operator, *values in filters]


@pytest.mark.parametrize(
    ("marked", "context", "time"),
    [
        ("[8](time)", {}, "20:00"),
        ("breakfast at [8](time)", {}, "08:00"),
        ("[8](time)", {"recent": ("a table for breakfast", "What time?")}, "08:00"),
        ("[9](time)", {"times": ("2027-03-12T09:00",), "awaiting": "times"}, "09:00"),
        ("[half 9](time)", {"held": {"time": "09:00"}}, "09:30"),
        ("[half an hour earlier](time)", {"held": {"time": "19:00"}}, "18:30"),
    ],
)
def test_an_hour_takes_its_likelier_reading(marked, context, time):
    assert read(marked, domain="table", **context) == [table("time", time)]


@pytest.mark.parametrize(
    ("marked", "doubt"), [("[28 March](date) [1:30am](time)", "skipped"), ("[today](date) [9am](time)", "past")]
)
def test_a_start_that_does_not_come_loses_its_time(marked, doubt):
    day, question = read(marked, domain="table")
    assert (day.slot, question.slot, question.doubt) == ("date", "time", doubt)


def test_adults_and_children_go_to_their_own_slots():
    assert read("[2 adults and 3 kids](adults)", domain="table") == [table("adults", 2), table("children", 3)]


def test_a_name_that_fits_several_rows_means_the_one_on_offer():
    assert read("the [dairy](Room)") == [pick("dairy", "Old Dairy", "New Dairy")]
    assert read("the [dairy](Room)", offered=("Hayloft", "New Dairy")) == [pick("dairy", "New Dairy")]


def test_a_question_about_a_row_does_not_choose_it():
    (command,) = read("how much is [hayloft](Room)", asks=["max_price"])
    assert (type(command), command.columns, command.rows[0].labels) == (c.AskColumn, ("Price",), ("Hayloft",))


def test_a_day_that_is_said_last_is_that_of_all_the_items():
    commands = read("[hayloft](Room) and [tack room](+Room) on [friday](arrival)")
    assert commands == [
        pick("hayloft", "Hayloft"),
        room("arrival", "2027-03-12"),
        c.AddItem("room"),
        pick("tack room", "Tack Room"),
    ]


def test_details_are_kept_whole_and_as_typed():
    commands = read("[Will O](who)'Hara, +44 (0)[7700 900123](tel)")
    assert commands == [c.GiveContact("name", "Will O'Hara"), c.GiveContact("phone", "+44 (0)7700 900123")]


def test_a_few_idle_words_are_the_name_that_was_asked_for():
    assert read("Grace So", "unclear", awaiting="contact", asked="name") == [c.GiveContact("name", "Grace So")]
    assert read("hang on", "wait", awaiting="contact", asked="name") == [c.Wait()]


@pytest.mark.parametrize(
    "message", ["yes", "Yes please, can't wait!", "✅", "👍🏽", "go ahead and book it, thanks", "ok x"]
)
def test_a_plain_yes_is_consent_whatever_the_tracker_says(message):
    assert read(message, "unclear", held=STAY, awaiting="book") == [c.Yes(unmixed=True)]


@pytest.mark.parametrize(
    "marked",
    [
        "ok ❌",
        "👍👎",
        "yes?",
        "yes but not yet",
        "yes if it has a bath",
        "yes 3",
        "yes for [3](guests)",
        "yes cancel it",
        "ok let me check with my wife",
        "my wife said yes",
        "thanks",
        "is that right",
        "good bye",
        "great, I'll think about it",
    ],
)
def test_a_mixed_yes_is_no_consent_whatever_the_tracker_says(marked):
    assert c.Yes(unmixed=True) not in read(marked, "yes book", held=STAY, awaiting="book")


def test_a_yes_may_say_the_summary_again_or_add_a_remark_if_the_tracker_agrees():
    assert read("yes, [2 nights](nights)", "yes", held=STAY, awaiting="book") == [c.Yes(unmixed=True)]
    assert read("yes, we adore the countryside", "yes", held=STAY, awaiting="book") == [c.Yes(unmixed=True)]
    assert read("yes, we adore the countryside", "chat", held=STAY, awaiting="book") == [c.Chat()]


def test_an_order_is_consent_only_to_its_own_kind_of_summary():
    assert read("cancel it", "cancel", held=STAY, awaiting="cancel") == [c.Yes(unmixed=True)]
    assert c.Yes(unmixed=True) not in read("book it", "yes", held=STAY, awaiting="cancel")
    assert c.Yes(unmixed=True) not in read("yes", "yes", awaiting="offer")


def test_an_ok_after_an_answer_may_be_to_the_answer():
    again = {"held": STAY, "awaiting": "book", "repeated": True}
    assert read("ok thanks", "yes thank", **again) == [c.Thank(), c.Yes()]
    assert read("ok, go ahead", "yes", **again) == [c.Yes(unmixed=True)]


def test_a_time_of_day_is_no_length():
    assert read("[friday](arrival) at [10](nights)") == [room("arrival", "2027-03-12")]
    assert read("[9am](nights)") == []


def test_two_values_with_no_or_between_them_are_a_range_or_a_correction():
    stay = [room("arrival", "2027-05-14"), c.SetEnd("room", "2027-05-17")]
    assert read("we come [14 May](arrival) and go [17 May](arrival)") == stay
    assert read("[8](time) rather than [7.30](time)", domain="table", held={"time": "19:30"}) == [
        table("time", "20:00")
    ]


def test_a_day_may_have_a_part_of_the_day_in_its_middle():
    commands = read("[Saturday](date) [evening](time) [17th April](date) at [7pm](time)", domain="table")
    assert commands == [table("date", "2027-04-17"), table("time", "19:00")]


def test_two_rows_are_two_items_unless_they_are_alternatives():
    both = [pick("hayloft", "Hayloft"), c.AddItem("room"), pick("tack room", "Tack Room")]
    assert read("the [hayloft](Room) and the [tack room](Room)") == both
    assert read("the [hayloft](Room) or the [tack room](Room)") == [pick("hayloft", "Hayloft", "Tack Room")]


def test_a_bare_weekday_lies_in_the_week_that_the_message_named():
    assert read("move [the 18th](-arrival) to [the Friday](arrival)", "change")[-1] == room("arrival", "2027-03-19")
    commands = read("[the weekend of 16th April](arrival), [Friday to Sunday](arrival)")
    assert commands[-2:] == [room("arrival", "2027-04-16"), c.SetEnd("room", "2027-04-18")]


def test_two_days_with_a_length_of_their_own_are_no_range():
    commands = read("on [15 March](arrival) and again on [22 March](arrival), [one night](nights) each time")
    assert c.Filter("room", "arrival", "one_of", ("2027-03-15", "2027-03-22")) in commands


def test_a_summary_that_somebody_else_worded_gets_no_consent():
    assert read("yes", "yes", held=STAY, awaiting="book") == [c.Yes(unmixed=True)]
    assert read("yes", "yes", held=STAY, awaiting="book", recorded=True) == [c.Yes()]


def test_the_domains_noun_beside_a_rows_name_is_no_filter():
    assert read("a [room](type) called [Hayloft](Room)") == [pick("Hayloft", "Hayloft")]


def test_a_day_after_a_question_about_the_hours_is_a_wish():
    assert room("arrival", "2027-03-19") in read("Are you open at Easter? We'd like [19 March](arrival)", "hours")
    assert room("arrival", "2027-03-19") not in read("Are you open on [19 March](arrival)?", "hours")


def test_a_past_day_beside_a_change_is_refused_only_once_there_is_a_booking_to_move():
    marked = "move my booking from [last week](arrival)"
    assert not any(isinstance(one, c.Clarify | c.SetDetail) for one in read(marked, "change"))
    assert any(isinstance(one, c.Clarify) for one in read(marked, "change", references=("ABC234",)))


def test_the_digits_of_a_measure_name_no_row():
    assert read("I'm [6](type)ft[2](Room)") == []


def test_a_name_that_the_table_lacks_is_not_the_row_that_the_tracker_guesses():
    assert read("book the [Moonlight Zipwire](Room)", implied={"Room": "Hayloft"}) == [pick("Moonlight Zipwire")]
    assert read("book [that room](Room)", implied={"Room": "Hayloft"}) == [pick("that room", "Hayloft")]


@pytest.mark.parametrize(
    ("marked", "target", "operator"),
    [
        ("a room over [£100](<max_price)", "Price", "at_least"),
        ("a room under [£100](>max_price)", "max_price", "is"),
        ("I can't go over [£100](<max_price)", "max_price", "is"),
        ("over [£100](<max_price) is too much", "max_price", "is"),
    ],
)
def test_a_limits_own_word_gives_its_direction_unless_it_is_denied(marked, target, operator):
    assert read(marked) == [c.Filter("room", target, operator, (100,))]


@pytest.mark.parametrize(("message", "wanted"), [("one without dogs", False), ("I can't come without dogs", True)])
def test_what_is_done_without_is_not_wanted(message, wanted):
    assert read(message, implied={"dogs": True}) == [c.Filter("room", "dogs", "is", (wanted,))]


def test_the_day_of_a_booking_that_has_no_length_is_no_last_day():
    assert read("drop in on [19 March](/date)", domain="table") == [table("date", "2027-03-19")]


def test_two_kinds_are_two_things_only_when_they_are_counted_apart():
    assert c.AddItem("room") in read("the [double](type) room and a [single](type)", "book")
    assert c.AddItem("room") not in read("a [double](type) or a [single](type)", "book")
    assert c.AddItem("room") not in read("have you got a [double](type) and a [single](type)", "list")


def test_a_bare_weekday_is_the_one_on_offer():
    offer = {"awaiting": "times", "times": ("2027-03-12T19:00", "2027-03-22T19:00")}
    assert read("[Monday](date) then", domain="table", **offer) == [table("date", "2027-03-22")]
    assert read("[this Monday](date) then", domain="table", **offer) == [table("date", "2027-03-15")]
