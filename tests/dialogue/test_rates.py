"""Prices that vary by the day."""

import shutil

import pytest
from talk import DATA, FRIDAY, MONDAY, THURSDAY, room, rows

from deskhand.understanding import commands as c


@pytest.fixture
def inn(talk_at, tmp_path):
    """Elder is the cheapest in the week, and Cedar at the weekend."""
    folder = shutil.copytree(DATA / "drovers", tmp_path / "inn")
    table, definition = folder / "rooms.csv", folder / "assistant.yaml"
    lines = zip(
        table.read_text("utf-8").splitlines(), ["weekend price", "£141", "£111", "£81", "£171", "£99"], strict=True
    )
    table.write_text("\n".join(map(",".join, lines)), "utf-8")
    text = definition.read_text("utf-8").replace("tell: [", "tell: [weekend price, ")
    definition.write_text(
        text.replace("[nights]}", "[nights], rates: [{column: weekend price, days: Fri-Sat}]}"), "utf-8"
    )
    return talk_at(folder)


@pytest.mark.parametrize(
    ("day", "nights", "prices"), [(MONDAY, 2, ["£120"]), (FRIDAY, 2, ["£141"]), (THURSDAY, 2, ["£120", "£141"])]
)
def test_a_list_has_the_prices_of_the_stay(inn, day, nights, prices):
    reply = inn.say(*room.details(arrival=day, nights=nights)).reply
    assert [price for price in ("£120", "£141") if price in reply] == prices


@pytest.mark.parametrize("column", ["nightly", "weekend price"])
@pytest.mark.parametrize(
    ("days", "label", "price"),
    [
        (room.details(arrival=MONDAY), "Elder", "£50"),
        (room.details(arrival=FRIDAY), "Cedar", "£81"),
        (room.between("arrival", FRIDAY, "2027-03-13"), "Cedar", "£81"),
        ((), "Elder", "£50"),
    ],
)
def test_the_cheapest_is_the_cheapest_on_the_day(inn, column, days, label, price):
    reply = inn.say(*days, room(c.Sort, column)).reply
    assert label in reply and price in reply


def test_a_rate_that_is_named_ranks_the_rows(inn):
    assert "Cedar" in inn.say(room(c.Sort, "weekend price"), text="cheapest at the weekend?").reply


def test_a_price_is_told_with_the_one_that_would_be_paid(inn):
    inn.say(*room.details(arrival=FRIDAY))
    assert "£111" in inn.say(room(c.AskColumn, ("nightly",), rows("Birch"))).reply
