"""Writes a run's results as a DialEval submission, a table or a report."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from deskhand.errors import SetupError, suggest
from deskhand.grading.report.page import write_report
from deskhand.grading.results import Results
from deskhand.grading.rows import ARCHIVES, Cell, cells, columns, record, write_records

_SHEET_ROWS = 1_048_576


def check_destination(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise SetupError(f"--out: cannot write a '{path.suffix}' file. {suggest(path.suffix, _WRITERS)}")
    if not path.parent.is_dir() or path.is_dir():
        raise SetupError(f"--out: {path} is a folder, or is in none.")


def write(results: Results, path: Path) -> None:
    with replacing(path) as partial:
        _WRITERS[path.suffix.lower()](results, partial)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a file to write. An earlier file at `path` stays whole until the new one is."""
    partial = path.with_name(f".part.{path.name}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_csv(results: Results, file: TextIO) -> None:
    # A spreadsheet would run a cell that begins as a formula does.
    csv.writer(file, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and re.match(r"[=+\-@]", cell) else cell for cell in row]
        for row in _rows(results)
    )


def _rows(results: Results) -> Iterator[list[Cell]]:
    yield list(columns(results.scores))
    for result in results.worst_first():
        yield [("yes" if cell else "no") if isinstance(cell, bool) else cell for cell in cells(result, results.scores)]


def _csv(results: Results, path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to read UTF-8.
        write_csv(results, file)


def _xlsx(results: Results, path: Path) -> None:
    from xlsxwriter import Workbook

    if results.scored + results.unscored >= _SHEET_ROWS:
        raise SetupError(f"--out: a sheet holds {_SHEET_ROWS:,} rows. Write .csv instead.")
    with Workbook(path, {"constant_memory": True}) as book:
        sheet, bold = book.add_worksheet("Conversations"), book.add_format({"bold": True})
        sheet.freeze_panes(1, 1)
        sheet.set_column(0, len(columns(results.scores)) - 1, 18)
        for number, row in enumerate(_rows(results)):
            for column, cell in enumerate(row):
                if isinstance(cell, str) and cell:
                    sheet.write_string(number, column, cell, None if number else bold)
                elif isinstance(cell, int | float):
                    sheet.write_number(number, column, cell)
        sheet.autofilter(0, 0, number, column)


def _archive(results: Results, path: Path) -> None:
    records = (record(result, results.scores) for result in results.worst_first())
    write_records(records, results.scores, path)


def _submission(results: Results, path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("[")
        for number, grade in enumerate(result.grade for result in results if not result.grade.unscored):
            parts = {name: part for name, part in (("quality", grade.quality), ("nugget", grade.roles)) if part}
            file.write(("," if number else "") + "\n" + json.dumps({"id": grade.id} | parts))
        file.write("\n]\n")


_WRITERS: dict[str, Callable[[Results, Path], None]] = {
    ".html": write_report,
    ".csv": _csv,
    ".xlsx": _xlsx,
    ".json": _submission,
    **dict.fromkeys(ARCHIVES, _archive),
}
