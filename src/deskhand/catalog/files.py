"""Reads a table, as people really save them, into columns of text."""

import csv
import html
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import islice, pairwise
from pathlib import Path
from typing import TextIO

import polars as pl

from deskhand.catalog.headers import find_header, named
from deskhand.catalog.workbooks import (
    SPREADSHEETS,
    Grid,
    apply_looks,
    column_letters,
    hidden_sheets,
    open_workbook,
    read_grid,
)
from deskhand.errors import SetupError, suggest
from deskhand.language.text import key

MAX_BYTES = 2_000_000_000
_SEPARATORS = ",;\t|"
_HEAD = 60
_PARQUET_ROWS = 1000
_LONGEST_CELL = 10_000_000
# What arithmetic in binary leaves of 46.9: 46.900000000000006.
_FLOAT_NOISE = r"^-?\d+\.\d*(0{9}|9{9})\d{1,3}$"
_QUOTED = r""""(?:[^"\\]|\\.)*"|'[^']*\'"""
_QUOTED_LIST = rf"^\[\s*(?:(?:{_QUOTED})\s*,?\s*)*\]$"
_MARKUP = r"</?(?:br|p|b|i|em|strong|ul|ol|li|div|span) ?/?>"
TEXT_FORMATS = (".csv", ".tsv", ".txt")
FORMATS = (*TEXT_FORMATS, *SPREADSHEETS, ".json", ".jsonl", ".parquet")


@dataclass(frozen=True)
class Rows:
    header: Sequence[str]
    # Cells of any type. A row of a text file may have too few, or too many.
    rows: Iterator[Sequence[object]]
    line: Callable[[], int] = int
    separator: str = ""
    halves: Mapping[str, str] = field(default_factory=dict)
    hidden_columns: Collection[int] = ()
    hidden_rows: int = 0


@dataclass(frozen=True)
class Sheet:
    """A table as it was read. Every cell is trimmed text or null."""

    cells: pl.DataFrame
    notes: Sequence[str] = ()  # What the owner should know of the reading, such as what was left out.
    hidden: Collection[str] = ()  # Columns that the spreadsheet hides.
    halves: Mapping[str, str] = field(default_factory=dict)  # As a `Header` has them.


def read_table(path: Path, expected: Iterable[str] = (), sheet: str | None = None) -> pl.DataFrame:
    return read_sheet(path, expected, sheet).cells


def read_sheet(path: Path, expected: Iterable[str] = (), sheet: str | None = None) -> Sheet:
    """`expected` column names help to tell the header from a title above it."""
    with open_table(path, expected, sheet, as_shown=True) as table:
        frame = _frame(len(table.header), _padded(table))
        cells = _tidy(table.header, frame)
    names = [" ".join(name.split()) for name in table.header]
    unnamed = [index for index, name in enumerate(names) if not name and frame[str(index)].is_not_null().any()]
    notes = [f"Skipped column {column_letters(index)}, which has no heading. Give it one." for index in unnamed]
    if table.hidden_rows:
        notes.append(f"Hidden rows are read like any other ({table.hidden_rows}). To withdraw one, delete it.")
    return Sheet(cells, notes, [name for at, name in enumerate(names) if at in table.hidden_columns], table.halves)


@contextmanager
def open_table(
    path: Path, expected: Iterable[str] = (), sheet: str | None = None, as_shown: bool = False
) -> Iterator[Rows]:
    """The rows one at a time. A text file is never held in memory whole. `as_shown` gives numbers their formats."""
    suffix = path.suffix.lower()
    wanted = {key(name) for name in expected}
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SetupError(f"the file is larger than {MAX_BYTES // 10**9} GB.")
        if suffix in TEXT_FORMATS:
            with path.open(encoding="utf-8-sig") as file:
                yield from _delimited(file, wanted)
        elif suffix in SPREADSHEETS:
            yield _spreadsheet(path, wanted, sheet, as_shown)
        elif suffix == ".parquet":
            frame = pl.scan_parquet(path, glob=False)
            batches = frame.collect_batches(chunk_size=_PARQUET_ROWS)
            yield Rows(frame.collect_schema().names(), (row for batch in batches for row in batch.iter_rows()))
        elif suffix in FORMATS:
            yield _records(path.read_text("utf-8-sig"), lines=suffix == ".jsonl")
        else:
            raise SetupError(f"cannot read a '{suffix}' file. {suggest(suffix, FORMATS)}")
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror or error}.") from error
    except UnicodeDecodeError as error:
        raise SetupError(f"{path}: the text is not UTF-8. Save it as 'CSV UTF-8' or as XLSX.") from error
    except (SetupError, csv.Error, pl.exceptions.PolarsError) as error:
        raise SetupError(f"{path}: {str(error).splitlines()[0]}") from error


def overflow(table: Rows, row: Sequence[object]) -> str | None:
    """What is wrong with a row that has more cells than the header."""
    if not any(str(cell).strip() for cell in row[len(table.header) :]):
        return None
    return (
        f"line {table.line()}: {len(row)} cells under {len(table.header)} columns. "
        f"Quote any cell that holds '{table.separator}'"
    )


def _padded(table: Rows) -> Iterator[Sequence[object]]:
    width = len(table.header)
    for row in table.rows:
        if len(row) != width:
            if problem := overflow(table, row):
                raise SetupError(f"{problem}.")
            row = [*row, *[""] * width][:width]
        yield row


def from_rows(header: Sequence[str], rows: Iterable[Sequence[object]]) -> pl.DataFrame:
    return _tidy(header, _frame(len(header), rows))


def _frame(width: int, rows: Iterable[Sequence[object]]) -> pl.DataFrame:
    """Typed rows as text, read in batches so that they are never all in memory as Python objects."""
    schema = {str(index): pl.String for index in range(width)}
    batches, rows = [pl.DataFrame(schema=schema)], iter(rows)
    while batch := [[cell_text(cell) for cell in row] for row in islice(rows, 20_000)]:
        batches.append(pl.DataFrame(batch, schema=schema, orient="row"))
    return pl.concat(batches).select(pl.all().str.strip_chars().replace("", None))


def _delimited(file: TextIO, wanted: set[str]) -> Iterator[Rows]:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    head = file.read(1_000_000)
    file.seek(0)
    candidates = {}
    for separator in _SEPARATORS:
        reader = csv.reader(io.StringIO(head), delimiter=separator, skipinitialspace=True)
        candidates[separator] = [row for row in islice(reader, 1000) if any(cell.strip() for cell in row)][:_HEAD]
    separator = max(candidates, key=lambda mark: _fit(candidates[mark], wanted))
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
    filled = (row for row in reader if any(cell.strip() for cell in row))
    try:
        header = find_header(candidates[separator], wanted)
        yield Rows(header.names, islice(filled, header.end, None), lambda: reader.line_num, separator, header.halves)
    except csv.Error as error:
        raise SetupError(f"line {reader.line_num}: {error}.") from error


def _fit(rows: list[list[str]], wanted: set[str]) -> tuple[int, int, int]:
    """How well a separator splits the file: the names that it finds, then how many rows are equally wide."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, count = widths.most_common(1)[0] if widths else (0, 0)
    return max((named(row, wanted) for row in rows), default=0), count, width


def _spreadsheet(path: Path, wanted: set[str], sheet: str | None, as_shown: bool) -> Rows:
    def filled(grid: Grid) -> Iterator[list[object]]:
        return (row for row in grid.rows if any(cell != "" for cell in row))

    def head(grid: Grid) -> list[list[str]]:
        return [[cell_text(cell) or "" for cell in row] for row in islice(filled(grid), _HEAD)]

    with open_workbook(path) as book:
        if sheet is not None and sheet not in book.sheet_names:
            raise SetupError(f"there is no sheet '{sheet}'. {suggest(sheet, book.sheet_names)}")
        hidden = hidden_sheets(book)
        grids = {name: read_grid(book, name) for name in (book.sheet_names if sheet is None else [sheet])}

        def fitness(name: str) -> tuple[int, bool, int]:
            found = max((named(row, wanted) for row in head(grids[name])), default=0)
            return found, name not in hidden, sum(1 for _ in filled(grids[name]))

        grid = grids[name := max(grids, key=fitness)]
        if as_shown:
            apply_looks(path, name, grid)
    header = find_header(head(grid), wanted)
    # A heading that is merged across columns names the first.
    names = [name if name != before else "" for before, name in pairwise(["", *header.names])]
    rows = islice(filled(grid), header.end, None)
    return Rows(names, rows, halves=header.halves, hidden_columns=grid.hidden_columns, hidden_rows=grid.hidden_rows)


def _records(text: str, lines: bool) -> Rows:
    try:
        if lines:
            text = "[" + ",\n".join(line for line in text.split("\n") if line.strip()) + "]"
        data = json.loads(text, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise SetupError(f"not valid JSON: {error}.") from error
    if isinstance(data, dict) and len(lists := [value for value in data.values() if isinstance(value, list)]) == 1:
        data = lists[0]
    if not isinstance(data, list) or not all(isinstance(record, dict) for record in data):
        raise SetupError('expected a list of objects, like [{"name": "..."}].')
    header = list(dict.fromkeys(name for record in data for name in record))
    return Rows(header, ([record.get(name) for name in header] for record in data))


def cell_text(cell: object) -> str | None:
    match cell:
        case str() | None:
            return cell
        case bool():
            return "yes" if cell else "no"
        case float():
            return None if cell != cell else f"{cell:.15g}"
        case datetime():
            precision = "seconds" if cell.second else "minutes"
            return cell.date().isoformat() if cell.time() == time() else cell.isoformat(" ", precision)
        case date() | time():
            return cell.isoformat() if isinstance(cell, date) else cell.isoformat("minutes")
        case timedelta():
            return "{:02}:{:02}".format(*divmod(round(cell.total_seconds() / 60), 60))
        case list():
            return ", ".join(filter(None, map(cell_text, cell)))
        case dict():
            return ", ".join(f"{name}: {cell_text(value)}" for name, value in cell.items())
        case _:
            return str(cell)


def _as_written(column: pl.Series) -> pl.Series:
    """Undoes what a program's export does to cells."""
    repairs: dict[str, Callable[[str], str | None]] = {
        _FLOAT_NOISE: lambda cell: f"{float(cell):.12g}",
        _QUOTED_LIST: _unquoted,
        _MARKUP: lambda cell: " ".join(html.unescape(re.sub(_MARKUP, " ", cell)).split()) or None,
    }
    for pattern, repair in repairs.items():
        if len(damaged := column.filter(column.str.contains(pattern)).unique()):
            column = column.replace({cell: repair(cell) for cell in damaged})
    return column


def _unquoted(cell: str) -> str | None:
    try:
        return cell_text(json.loads(cell)) or None
    except ValueError:
        return ", ".join(item[1:-1] for item in re.findall(_QUOTED, cell))


def _tidy(header: Sequence[str], frame: pl.DataFrame) -> pl.DataFrame:
    names = {str(index): " ".join(name.split()) for index, name in enumerate(header) if name.strip()}
    if not names:
        raise SetupError("the table is empty.")
    if twice := [name for name, count in Counter(map(str.casefold, names.values())).items() if count > 1]:
        raise SetupError(f"two columns are named '{twice[0]}'. Rename one.")
    # One query for all the columns, since few need repair and a query costs as much as a small table.
    damaged = frame.select(pl.all().str.contains(f"{_FLOAT_NOISE}|{_QUOTED_LIST}|{_MARKUP}").any()).row(0, named=True)
    frame = pl.DataFrame([_as_written(frame[index]) if damaged[index] else frame[index] for index in names])
    # Joined exports repeat their header.
    repeated = pl.all_horizontal(pl.col(index).eq_missing(name) for index, name in names.items())
    return frame.filter(~pl.all_horizontal(pl.all().is_null()) & ~repeated).rename(names)
