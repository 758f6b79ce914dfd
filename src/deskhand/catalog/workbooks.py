"""Spreadsheets. Calamine reads their values; how an XLSX file shows or hides them is read from its XML."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree
from xml.parsers import expat

from deskhand.catalog.number_formats import shown
from deskhand.errors import SetupError

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")

# ECMA-376 part 1, 18.8.30: the formats that a file does not spell out.
_BUILT_IN = {
    "1": "0",
    "2": "0.00",
    "9": "0%",
    "10": "0.00%",
    **dict.fromkeys(("3", "5", "6", "37", "38", "41", "42"), "#,##0"),
    **dict.fromkeys(("4", "7", "8", "39", "40", "43", "44"), "#,##0.00"),
}
_TRUE = ("1", "true")
_WIDEST = 16_384  # columns


@dataclass
class Grid:
    """A sheet's cells from A1."""

    rows: list[list[object]]
    hidden_columns: set[int] = field(default_factory=set)
    hidden_rows: int = 0


@contextmanager
def open_workbook(path: Path) -> Iterator["CalamineWorkbook"]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(path) as book:
            yield book
    except (CalamineError, zipfile.BadZipFile, ElementTree.ParseError, expat.ExpatError) as error:
        raise SetupError(f"not a readable spreadsheet: {error}") from error


def hidden_sheets(book: "CalamineWorkbook") -> list[str]:
    from python_calamine import SheetVisibleEnum

    return [sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]


def sheet_names(path: Path) -> tuple[list[str], list[str]]:
    """The sheets that show a table, and the hidden ones. A file that is no readable spreadsheet has neither."""
    if path.suffix.lower() not in SPREADSHEETS:
        return [], []
    try:
        with open_workbook(path) as book:
            hidden = hidden_sheets(book)
            shown_names = (name for name in book.sheet_names if name not in hidden)
            sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in shown_names)
            return [sheet.name for sheet in sheets if sheet.height > 1 and sheet.width > 1], hidden
    except (SetupError, OSError):
        return [], []


def read_grid(book: "CalamineWorkbook", name: str) -> Grid:
    """A merged cell's value is in each cell that it covers, unless it is alone in its row, as a title is."""
    is_ods = Path(book.path or "").suffix.lower() == ".ods"  # Calamine cannot read its merged cells.
    sheet = book.get_sheet_by_name(name, load_merged_cells=not is_ods)
    rows: list[list[object]] = sheet.to_python(skip_empty_area=False)  # type: ignore[assignment]
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if top < len(rows) and left < len(rows[top]) and sum(cell != "" for cell in rows[top]) > 1:
            for row in rows[top : bottom + 1]:
                row[left : right + 1] = [rows[top][left]] * len(row[left : right + 1])
    return Grid(rows)


def apply_looks(path: Path, name: str, grid: Grid) -> None:
    """Gives numbers their formats, and notes what is hidden."""
    if path.suffix.lower() not in (".xlsx", ".xlsm"):
        return
    with zipfile.ZipFile(path) as archive:
        parts = set(archive.namelist())
        if {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= parts and (part := _part(archive, name)) in parts:
            parser = expat.ParserCreate()
            parser.StartElementHandler = _Looks(grid, _formats(archive) if "xl/styles.xml" in parts else {}).start
            with archive.open(part) as file:
                parser.ParseFile(file)


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _part(archive: zipfile.ZipFile, name: str) -> str:
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    ids = {value for sheet in sheets if sheet.get("name") == name for key, value in sheet.items() if key[-3:] == "}id"}
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next((link.get("Target", "") for link in links if link.get("Id") in ids), "")
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _formats(archive: zipfile.ZipFile) -> dict[str, str]:
    """The number format of each style that has one."""
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    own = {one.get("numFmtId", ""): one.get("formatCode", "") for one in styles.iterfind("{*}numFmts/{*}numFmt")}
    codes = ((_BUILT_IN | own).get(style.get("numFmtId", "")) for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(number): code for number, code in enumerate(codes) if code}


class _Looks:
    def __init__(self, grid: Grid, formats: dict[str, str]) -> None:
        self._grid, self._formats = grid, formats
        self._cell: dict[str, str] = {}
        self._columns = {column_letters(index): index for index in range(len(grid.rows[0]) if grid.rows else 0)}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "c":
            self._cell = attributes
            if (code := self._formats.get(attributes.get("s", ""))) and (place := self._place()):
                row, column = place
                if isinstance(number := row[column], int | float) and not isinstance(number, bool):
                    row[column] = shown(number, code) or number
        elif tag == "f" and self._cell.get("t", "n") == "n" and (place := self._place()) and place[0][place[1]] == "":
            raise SetupError(
                f"the formula in {self._cell['r']} has no saved result. Open the file in a spreadsheet and save it."
            )
        elif tag == "row":
            self._grid.hidden_rows += attributes.get("hidden") in _TRUE
        elif tag == "col" and attributes.get("hidden") in _TRUE:
            first, last = (min(int(attributes.get(end, 0)), _WIDEST) for end in ("min", "max"))
            self._grid.hidden_columns.update(range(first - 1, last))

    def _place(self) -> tuple[list[object], int] | None:
        name = re.fullmatch(r"([A-Z]+)([1-9]\d*)", self._cell.get("r", ""))
        inside = name and name[1] in self._columns and int(name[2]) <= len(self._grid.rows)
        return (self._grid.rows[int(name[2]) - 1], self._columns[name[1]]) if name and inside else None
