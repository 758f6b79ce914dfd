"""Searches over a table, by conditions and by names."""

import operator

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskhand.catalog.cells import Conventions
from deskhand.catalog.table import Condition, Layout, Query, Table
from deskhand.definition.slots import Slot
from deskhand.language.pack import Language

ENGLISH = Language("en")


def table_of(columns, *slots, private=(), nouns=()):
    label = next(iter(columns))
    told = [name for name in columns if name not in private]
    layout = Layout([Slot(label, "label", column=label), *slots], told, private, nouns, "")
    return Table(pl.DataFrame(columns, dict.fromkeys(columns, pl.String)), layout, Conventions(), ENGLISH)


BOATS = table_of(
    {
        "Boat": ["Dabchick", "Grebe", "Moorhen", "Swan", "Teal"],
        "Type": ["Canoe", "Kayak", "canoe", "Launch", None],
        "Seats": ["2", "1", "3-5", "12", "4"],
        "Price": ["£18", "from £25", "£15-£40", "POA", "£30"],
        "Dogs": ["yes", "no", "on request", "yes", None],
        "Kit": ["map, dry bag", "map", "dry bag, cushions, no map", "cushions, map", None],
        "Jackets": ["S, M", "M, L", "S, M, L", "L, XL", "M"],
        "Leaves": ["9:00, 14:00", "10:00", "11:00", "12:00", "13:00"],
        "About": ["Steady. Good for children.", "Not for children.", "Roomy.", "Has a roof.", "Children on request."],
        "Stock": ["3", "5", "1", "1", "2"],
    },
    Slot("type", "search", column="Type"),
    Slot("budget", "search", "number", "Price", "at_most"),
    private=["Stock"],
)


def row(label):
    return BOATS.rows(Query({"Boat": label}), 1)[0]


def initials(query, order=None):
    return "".join(found["Boat"][0] for found in BOATS.rows(query, 9, order=order))


@pytest.mark.parametrize(
    ("conditions", "found"),
    [
        ([("budget", "is", 20)], "DM"),
        ([("Price", "at_most", 25)], "DGM"),
        ([("Price", "at_least", 26), ("Price", "at_most", 35)], "MT"),
        ([("Price", "at_most", 0)], ""),
        ([("Seats", "at_least", 5)], "MS"),
        ([("Seats", "is", 4)], "MT"),
        ([("type", "one_of", "kayak", "Launch")], "GS"),
        ([("type", "not", "Canoe", "Kayak")], "ST"),
        ([("type", "is", "yacht")], ""),
        ([("type", "any")], "DGMST"),
        ([("Dogs", "is", True)], "DS"),
        ([("Dogs", "not", False)], "DS"),
        ([("Kit", "is", "map"), ("Kit", "is", "cushions")], "S"),
        ([("Leaves", "is", "11:00")], "M"),
        ([("Leaves", "at_least", "13:00")], "DT"),
        ([("About", "is", "children")], "D"),
        ([("Stock", "at_least", 3)], "DG"),
        ([("date", "at_least", "2027-01-01")], "DGMST"),
    ],
    ids=str,
)
def test_conditions(conditions, found):
    query = Query(conditions=tuple(Condition(target, how, tuple(values)) for target, how, *values in conditions))
    assert (initials(query), BOATS.count(query)) == (found, len(found))


def test_a_row_has_a_value_lacks_it_or_does_not_say():
    rows = BOATS.rows(Query(), 9)
    assert [BOATS.has(one, "Dogs", True) for one in rows] == [True, False, None, True, None]
    assert [BOATS.has(one, "Kit", "maps") for one in rows] == [True, True, False, True, None]
    assert [BOATS.has(one, "About", "children") for one in rows] == [True, False, None, None, None]


def test_a_row_tells_which_needs_it_fails():
    dogs = Condition("Dogs", "is", (True,))
    query = Query({"type": "Kayak", "budget": 20}, conditions=(dogs,))
    assert BOATS.failed(row("Grebe"), query) == (Condition("budget", "is", (20,)), dogs)
    assert BOATS.fits(row("Grebe"), query.without("budget", "Dogs"))
    assert not BOATS.fits(row("Grebe") | {"Type": "Canoe"}, Query())


def test_unknown_cells_sort_last():
    assert (initials(Query(), ("Price", False)), initials(Query(), ("Price", True))) == ("MDGTS", "MTGDS")
    assert not BOATS.is_sortable("Type")


def test_tallies_join_spellings_and_split_lists():
    assert BOATS.tally(Query(), "type", 2) == (["Canoe", "Kayak"], 3, 1.5)
    assert BOATS.tally(Query({"type": "Canoe"}), "Kit", 1)[0] == ["dry bag"]
    assert not BOATS.columns["Stock"].public


def test_a_search_calls_no_polars(monkeypatch):
    for name in ("select", "filter", "row", "__getitem__"):
        monkeypatch.delattr(pl.DataFrame, name)
    query = Query(conditions=(Condition("Seats", "at_most", (2,)),))
    assert (initials(query, ("Seats", False)), BOATS.named("moorhens")) == ("GD", ("Moorhen",))


@given(st.lists(st.none() | st.integers(2, 9), min_size=1, max_size=12).filter(any), st.integers(1, 10))
def test_bounds_and_order_agree_with_plain_comparison(sizes, bound):
    table = table_of({"Hut": [f"h{n}" for n in range(len(sizes))], "Sleeps": [size and str(size) for size in sizes]})
    for how, compare in (("at_least", operator.ge), ("at_most", operator.le), ("is", operator.eq)):
        found = table.rows(Query(conditions=(Condition("Sleeps", how, (bound,)),)), 99, order=("Sleeps", False))
        assert [int(one["Sleeps"]) for one in found] == sorted(size for size in sizes if size and compare(size, bound))


NAMES = [
    "Half day photography",
    "Full day photography",
    "Ladies walk & picnic",
    "Night walk",
    "Kids hunt (under 12)",
    "Studio 2",
    "Studio 21",
    "Studio A",
    "The Tour",
    "Kestrel Skyhopper",
    "红土场",
]
OUTINGS = table_of({"Outing": NAMES}, nouns=["tour"])


@pytest.mark.parametrize(
    ("phrase", "numbers"),
    [
        ("night walk", [3]),
        ("photography", [0, 1]),
        ("fotografy pls", [0, 1]),
        ("photogrpahy full day", [1]),
        ("the kestrel one", [9]),
        ("kestrel etours", [9]),
        ("sky hopper", [9]),
        ("nightwalk", [3]),
        ("ladies hillwalk", [2]),
        ("picnic and walk", [2]),
        ("kid's", [4]),
        ("studio two", [5]),
        ("studio twenty-one", [6]),
        ("studio2", [5]),
        ("studio a", [7]),
        ("studio", [5, 6, 7]),
        ("studio 22", []),
        ("the tour", [8]),
        ("a tour", []),
        ("night swim", []),
        ("talk", []),
        ("红土", [10]),
        ("", []),
    ],
)
def test_names(phrase, numbers):
    assert OUTINGS.named(phrase) == tuple(NAMES[number] for number in numbers)


def test_a_whole_name_in_the_plural_means_no_longer_one():
    tours = table_of({"Tour": ["City tour", "Long city tour", "Coast tour"]}, nouns=["tour"])
    assert (tours.named("city tours"), tours.named("city")) == (("City tour",), ("City tour", "Long city tour"))


@pytest.mark.parametrize(
    ("column", "phrase", "values"),
    [
        ("Type", "canoes", ("Canoe",)),
        ("Type", "a sea kayak for me", ("Kayak",)),
        ("Type", "kayack or canoe", ("Canoe", "Kayak")),
        ("Type", "yacht", ()),
        ("Jackets", "medium", ("M",)),
        ("Jackets", "an extra large jacket", ("XL",)),
        ("Kit", "bag", ("dry bag",)),
    ],
)
def test_values(column, phrase, values):
    assert BOATS.columns[column].vocabulary.matching(phrase) == values
