"""Reads on past a cell whose quote is never closed, as when an export was cut off."""

import csv
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from deskhand.catalog.files import Rows, overflow
from deskhand.errors import SetupError

_MOST_DAMAGED = 1000  # Each may have the rest of the file read again.


@dataclass(frozen=True)
class Row:
    cells: Sequence[object]
    problem: str | None = None


def checked_rows(table: Rows, path: Path) -> Iterator[Row]:
    sound = 0  # lines
    try:
        for cells in table.rows:
            sound = table.line()
            yield Row(cells, overflow(table, cells))
    except csv.Error:
        with path.open(encoding="utf-8-sig") as file:
            yield from _salvaged(islice(file, sound, None), sound, table)


def _salvaged(rest: Iterator[str], number: int, table: Rows) -> Iterator[Row]:
    """A damaged row ends with its first line, and the next begins at a line that has as many cells as the header."""
    again: deque[str] = deque()
    taken: list[str] = []

    def lines() -> Iterator[str]:
        while (line := again.popleft() if again else next(rest, None)) is not None:
            taken.append(line)
            yield line

    here = Rows(table.header, iter(()), lambda: number, table.separator)
    damaged, is_adrift = 0, not number  # Before the first row there may be a title.
    while True:
        taken.clear()
        try:
            cells = next(csv.reader(lines(), delimiter=table.separator, skipinitialspace=True, strict=True), None)
        except csv.Error:
            number, damaged, is_adrift = number + 1, damaged + 1, True
            if damaged > _MOST_DAMAGED:
                raise SetupError(f"line {number}: over {_MOST_DAMAGED:,} cells have a quote out of place.") from None
            again.extendleft(reversed(taken[1:]))
            cells = next(csv.reader(taken[:1], delimiter=table.separator, skipinitialspace=True))
            yield Row(cells, f"line {number}: a quoted cell is cut off, or has a quote in it that is not doubled")
            continue
        if cells is None:
            return
        number += len(taken)
        is_adrift &= len(cells) != len(table.header)
        if not is_adrift:
            yield Row(cells, overflow(here, cells))
