"""Things that are hired by the day, from a shop that is closed on Sundays."""

import shutil

import pytest
from talk import DATA, FRIDAY, MONDAY, SAM, SATURDAY, SUNDAY, THURSDAY, YES, About, boat

from deskhand import SetupError
from deskhand.definition.loading import load_definition
from deskhand.understanding import commands as c

tool = About("tool")
ONE_DAY = tool.details(date=FRIDAY, days=1)


@pytest.fixture
def shop(talk_at):
    return talk_at("hire")


def with_quantity(tmp_path, keys):
    file = shutil.copytree(DATA / "hire", tmp_path / "hire") / "assistant.yaml"
    file.write_text(file.read_text("utf-8").replace("quantity: {", f"quantity: {{{keys}, "), "utf-8")
    return file.parent


@pytest.mark.parametrize(
    ("label", "text", "is_asked"),
    [
        ("Tile cutter", "tile cutter on friday", False),
        ("Tile cutter", "tile cutters on friday", True),
        ("Strimmer", "strimmers on friday", False),
    ],
)
def test_how_many_is_asked_only_where_it_is_open(shop, label, text, is_asked):
    turn = shop.say(tool.pick(label), *ONE_DAY, text=text)
    assert ("How many" in turn.reply, turn.state["tool"].get("quantity")) == (is_asked, None if is_asked else 1)


def test_a_number_replaces_the_one_that_was_assumed(shop):
    shop.say(tool.pick("Tile cutter"), *ONE_DAY, *SAM, text="the tile cutter")
    assert shop.book(*tool.details(quantity=3)).values["quantity"] == 3


def test_a_default_is_not_asked_for(talk_at, tmp_path):
    assert talk_at(with_quantity(tmp_path, "default: 2")).book(tool.pick("Tile cutter"), *ONE_DAY).total == 30


@pytest.mark.parametrize("default", ["0", "many", "{column: Stock}"])
def test_a_default_must_suit_its_slot(tmp_path, default):
    with pytest.raises(SetupError, match=r"book\.quantity"):
        load_definition(with_quantity(tmp_path, f"default: {default}"))


def test_a_total_for_a_length_needs_no_more_questions(shop):
    turn = shop.say(tool.pick("Tile cutter"), *tool.details(days=3), tool(c.AskTotal), text="tile cutter for 3 days?")
    assert "comes to £45" in turn.reply


@pytest.mark.parametrize("answer", [tool.details(quantity=2), [c.Yes()]])
def test_too_many_gets_no_unrelated_substitute_and_the_limit_can_be_taken(shop, answer):
    reply = shop.say(tool.pick("Step ladder"), *ONE_DAY, *tool.details(quantity=3)).reply
    assert reply == "I'm sorry, we have only 2 of the Step ladder. How many would you like?"
    assert shop.book(*answer).values["quantity"] == 2


def test_a_substitute_is_the_same_sort_of_thing(shop):
    reply = shop.say(tool.pick("Belt sander"), *ONE_DAY, *tool.details(quantity=3)).reply
    assert "Disc sander" in reply and "Tile cutter" not in reply
    assert shop.say(tool.pick("Belt sander"), tool(c.Book)).reply.endswith("How many would you like?")


@pytest.mark.parametrize(
    ("label", "start", "days", "said"),
    [
        ("Tile cutter", SUNDAY, 2, "we're closed on Sunday 14 March. We're open Monday to Saturday. The nearest"),
        ("Tile cutter", SATURDAY, 2, "can't end on it"),
        ("Tile cutter", SATURDAY, 3, "The Tile cutter is available from Saturday 13 March to Monday 15 March."),
        ("Strimmer", SATURDAY, 3, "can't run over that day"),
        ("Strimmer", MONDAY, 2, "The Strimmer is available"),
    ],
)
def test_closed_days(shop, label, start, days, said):
    assert said in shop.say(tool.pick(label), *tool.details(date=start, days=days, quantity=1)).reply


@pytest.mark.parametrize(
    ("answer", "days"), [(tool(c.SetEnd, MONDAY), 4), (tool(c.Pick, c.RowName("the first", position=0)), 2)]
)
def test_a_hire_that_would_end_on_a_closed_day_keeps_its_start(shop, answer, days):
    reply = shop.say(tool.pick("Tile cutter"), *tool.details(date=FRIDAY, days=3, quantity=1)).reply
    assert reply.endswith("It could end on Saturday 13 March or Monday 15 March instead. Which would suit you?")
    shop.say(c.AskHours("When do you open?"))
    assert {"date": FRIDAY, "days": days}.items() <= shop.say(answer).state["tool"].items()


def test_a_last_day_that_is_taken_is_not_offered_and_a_yes_takes_the_other(shop):
    shop.book(tool.pick("Disc sander"), *tool.details(date=MONDAY, days=9, quantity=4))
    reply = shop.say(c.StartOver(), tool.pick("Disc sander"), *tool.details(date=FRIDAY, days=3, quantity=1)).reply
    assert "It could end on Saturday 13 March instead." in reply
    assert shop.say(c.Yes()).state["tool"]["days"] == 2


@pytest.mark.parametrize(
    ("change", "start", "days"),
    [
        (tool(c.Shift, "date", 1, "week"), "2027-03-29", 2),
        (tool(c.Shift, "days", 2), "2027-03-22", 4),
        (tool(c.SetEnd, THURSDAY, is_weekday=True), "2027-03-22", 4),
    ],
)
def test_a_change_that_is_said_before_the_booking_is_found(shop, change, start, days):
    booking = shop.book(tool.pick("Strimmer"), *tool.details(date="2027-03-22", days=2))
    later = shop.another()
    later.say(c.Change(), change)
    later.say(c.NameBooking(booking.reference), SAM[1])
    assert later.say(YES).booking.values == {"date": start, "days": days, "quantity": 1}


def test_giving_up_a_mere_question_mentions_no_booking(shop):
    shop.say(tool(c.ListRows))
    assert "booked" not in shop.say(c.Drop()).reply


def test_one_of_a_kind_is_one(boats):
    turn = boats.say(boat.want("kind", "kayak"), *boat.details(date=FRIDAY, days=1), text="a kayak on friday")
    assert "Pike" in turn.reply and boats.say(boat.pick("Pike")).awaiting == "yes"
