import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskhand import SetupError
from deskhand.catalog.cells import CellError, Conventions, read_cells
from deskhand.catalog.files import read_table


@pytest.mark.parametrize(
    ("kind", "cells", "values"),
    [
        ("number", ["£1,250.50", "7"], [1250.5, 7]),
        ("number", ["1.250,50 €", "7,5"], [1250.5, 7.5]),
        ("number", ["23.60 pounds", "free"], [23.6, 0]),
        ("integer", ["1,200", "3"], [1200, 3]),
        ("boolean", ["Yes", "FALSE", "1", "否"], [True, False, True, False]),
        ("date", ["13/04/2027", "01/02/2027"], ["2027-04-13", "2027-02-01"]),
        ("date", ["46461"], ["2027-03-15"]),
        ("date", ["4/13/27", "1/2/27"], ["2027-04-13", "2027-01-02"]),
        (
            "date",
            ["3 Apr 2027", "April 4, 2027", "2027年4月5日", "2027-04-06 00:00:00"],
            [f"2027-04-0{n}" for n in "3456"],
        ),
        ("time", ["7:05", "7:05 PM", "19.30", "24:40", "12:15:00"], ["07:05", "19:05", "19:30", "24:40", "12:15"]),
        ("weekday", ["Mon", "SUNDAY", "周三"], ["monday", "sunday", "wednesday"]),
    ],
)
def test_spellings(kind, cells, values):
    assert list(read_cells([*cells, "n/a"], kind, Conventions()).values()) == values


@pytest.mark.parametrize(
    ("kind", "cell", "fix", "setting", "value"),
    [
        ("date", "01/02/2027", "date_order", Conventions(date_order="mdy"), "2027-01-02"),
        ("number", "1.234", "decimal_mark", Conventions(decimal_mark=","), 1234),
    ],
)
def test_an_ambiguous_spelling_asks_for_a_setting(kind, cell, fix, setting, value):
    with pytest.raises(CellError, match=fix):
        read_cells([cell], kind, Conventions())
    assert read_cells([cell], kind, setting) == {cell: value}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", b"", "empty"),
        ("t.csv", "name,b\nCafé,1".encode("cp1252"), "not UTF-8"),
        ("t.csv", b"name,b\nx,1\ny,2,3\n", "line 3: 3 cells under 2 columns"),
        ("t.csv", b'name,b\n"x,1\ny,2\n', "line 3"),
        ("t.csv", b"name,b,B\nx,1,2\n", "two columns are named 'b'"),
        ("t.json", b"[" * 100_000, "not valid JSON"),
        ("t.json", b"[1, 2]", "list of objects"),
        ("t.xlsx", b"name,b", "not a readable spreadsheet"),
        ("t.pdf", b"", "cannot read a '.pdf'"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_file_names_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SetupError, match=f"{name}: .*{message}"):
        read_table(tmp_path / name, ["name", "b"])


CELLS = st.text('ab1 ,;|\t"\né', min_size=1, max_size=6).map(str.strip).filter(bool)


@given(st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t|"), st.booleans())
def test_any_delimited_table_comes_back(tmp_path_factory, rows, separator, titled):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([*[["Title"], []] * titled, ("name", "x", "y"), *rows])
    assert read_table(path, ["name", "x"]).rows() == rows
