"""A column's type and role, and the reading of its odd cells."""

import polars as pl
import pytest

from deskhand.catalog.cells import Conventions
from deskhand.catalog.columns import Column, Texts
from deskhand.catalog.formats import infer
from deskhand.language.pack import Language

ENGLISH = Language("en")


def column(header, cells):
    texts = Texts.of(pl.Series(cells, dtype=pl.String))
    return Column(header, texts, infer(header, texts.counts, Conventions()), ENGLISH)


@pytest.mark.parametrize(
    ("header", "cells", "meaning"),
    [
        ("Half day", ["£9", "£14", "POA"], ("money", "price", "£", None)),
        ("Tariff per night", ["90", "120", "ask"], ("money", "price", None, "night")),
        ("Hire", ["€20/day", "€25/day"], ("money", "price", "€", "day")),
        ("Fee", ["POA", "POA", "£40"], ("money", "price", "£", None)),
        ("Deposit", ["£50", "£100"], ("money", "deposit", "£", None)),
        ("Price band", ["cheap", "dear"], ("text", "price", None, None)),
        ("Response rate", ["90%", "100%"], ("number", None, "%", None)),
        ("Accommodates", ["2", "4-6", "8+"], ("number", "capacity", None, None)),
        ("Size", ["4 people", "up to 10 people"], ("number", "capacity", "people", None)),
        ("How long", ["45 min", "1.5 hrs", "varies"], ("duration", "duration", "minute", None)),
        ("Duration (weeks)", ["6", "12"], ("duration", "duration", "week", None)),
        ("minimum_nights", ["1", "3"], ("duration", "min_stay", "night", None)),
        ("Min age", ["8", "12"], ("number", None, None, None)),
        ("Length", ["3 km", "14 km"], ("number", None, "km", None)),
        ("Beds", ["1 king", "2 singles"], ("text", None, None, None)),
        ("Bay", ["Bay 1", "Bay 2"], ("text", None, None, None)),
        ("Ring", ["01632 960001", "01632 960002"], ("text", "phone", None, None)),
        ("Whereabouts", ["4 Mill Road", "19 High St, Marlby"], ("text", "address", None, None)),
        ("Taught by", ["Ana, Bo", "Cy"], ("list", "person", None, None)),
        ("Guide price", ["£5", "£6"], ("money", "price", "£", None)),
        ("Sauna", ["Y", "n", "by arrangement"], ("boolean", None, None, None)),
        ("Runs", ["Mon-Fri", "Weekends"], ("weekdays", "days", None, None)),
        ("Start time", ["9.30", "14.00"], ("time", "departs", None, None)),
        ("Open", ["9am-5pm", "10:00 - 16:00"], ("time", "opening", None, None)),
        ("When", ["13/04/2027", "2 May 2027"], ("date", None, None, None)),
        ("Start date", ["46461", "46479"], ("date", None, None, None)),
        ("Level", ["easy.", "hard"], ("text", None, None, None)),
        ("Ability", ["All", "Any", "Expert"], ("text", None, None, None)),
        ("Blurb", ["Quiet and small. Faces the yard.", "Sunny."], ("prose", "notes", None, None)),
        ("价格", ["60元", "80元起", "面议"], ("money", "price", "元", None)),
    ],
)
def test_a_column_is_what_most_of_its_cells_are(header, cells, meaning):
    found = column(header, cells)
    assert (found.type, found.role, found.unit, found.per) == meaning


@pytest.mark.parametrize(
    ("header", "text", "reading"),
    [
        ("Price", "from £35", ("from", 35, 35)),
        ("Price", "£35+", ("from", 35, 35)),
        ("Price", "up to £12.50", ("up_to", 12.5, 12.5)),
        ("Price", "£25 – £40", ("range", 25, 40)),
        ("Price", "25-40", ("range", 25, 40)),
        ("Price", "£18 per hour", ("exact", 18, 18)),
        ("Price", "£18 (members £12)", ("exact", 18, 18)),
        ("Price", "£2.5k", ("exact", 2500, 2500)),
        ("Price", "1,200", ("exact", 1200, 1200)),
        ("Price", "75p", ("exact", 0.75, 0.75)),
        ("Price", "£75pp", ("exact", 75, 75)),
        ("Price", "Free", ("exact", 0, 0)),
        ("Price", "POA", ("unknown", None, None)),
        ("Price", "2 for £30", ("unknown", None, None)),
        ("Price", "10% off", ("unknown", None, None)),
        ("Seats", "6 to 9", ("range", 6, 9)),
        ("Seats", "max 12", ("up_to", 12, 12)),
        ("Duration", "1h 30", ("exact", 90, 90)),
        ("Duration", "1½ hours", ("exact", 90, 90)),
        ("Duration", "half an hour", ("exact", 30, 30)),
        ("Duration", "1-2 hours", ("range", 60, 120)),
    ],
)
def test_an_odd_cell_is_a_bound_a_range_or_unknown(header, text, reading):
    cell = column(header, ["10", "20", "30", text]).cell(text)
    assert (cell.kind, cell.value, cell.high, cell.text) == (*reading, text)


@pytest.mark.parametrize(
    ("text", "value"), [("Yes (£10)", True), ("no - sorry", False), ("on request", None), ("yes, on request", None)]
)
def test_only_a_plain_yes_is_a_yes(text, value):
    assert column("Dogs", ["yes", "no", "yes", text]).cell(text).value is value


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Tue-Thu", "tue wed thu"),
        ("Sat to Mon", "mon sat sun"),
        ("Mondays & Thurs", "mon thu"),
        ("Daily except weekends", "mon tue wed thu fri"),
        ("周一至周三", "mon tue wed"),
        ("Sunny", ""),
        ("Mon 9-5", ""),
    ],
)
def test_weekdays(text, days):
    assert [day[:3] for day in column("Days", ["Mon", "Tue", text]).cell(text).values] == days.split()
