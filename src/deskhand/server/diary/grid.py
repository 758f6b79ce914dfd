"""A day as a table: a row for each quarter of an hour, and for each resource as many columns as it has uses at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count

from deskhand.catalog.cells import clock_text
from deskhand.catalog.hours import DAY_MINUTES
from deskhand.server.diary.lanes import Lane, Use

_ROW = 15  # minutes
_USUAL_HOURS = 8 * 60, 18 * 60


@dataclass(frozen=True)
class Cell:
    """One that `is_beside` is the empty place next to a use."""

    lane: Lane
    is_open: bool
    rows: int = 1
    columns: int = 1
    uses: Sequence[Use] = ()
    is_beside: bool = False


@dataclass(frozen=True)
class Grid:
    """`widths` are the lanes' numbers of columns. Each row has its time, and the cells that begin in it."""

    widths: Sequence[int]
    rows: Sequence[tuple[str, Sequence[Cell]]]


def grid_of(lanes: Sequence[Lane], day: date) -> Grid | None:
    """None for a closed day on which nothing is booked."""
    periods = [_USUAL_HOURS if hours == (0, DAY_MINUTES) else hours for lane in lanes for hours in lane.hours(day)]
    periods += [minutes for lane in lanes for use in lane.uses if use.record and (minutes := use.minutes(day))]
    if not periods:
        return None
    first, last = min(start for start, _ in periods) // 60 * 60, -(-max(end for _, end in periods) // 60) * 60
    times = range(first, last, _ROW)
    parts = [list(_cells(lane, day, times)) for lane in lanes]
    rows = [(clock_text(minute), [cell for part in parts for cell in part[at]]) for at, minute in enumerate(times)]
    return Grid([sum(cell.columns for cell in part[0]) for part in parts], rows)


def _cells(lane: Lane, day: date, times: range) -> Iterator[list[Cell]]:
    """Row by row. A use takes the first column that is free, and widens over those that stay free beside it."""
    taken: list[set[int]] = [set() for _ in times]
    placed: dict[tuple[int, int], tuple[range, list[Use]]] = {}
    for rows, uses in _stacks(lane, day, times):
        column = next(column for column in count() if column not in taken[rows.start])
        placed[rows.start, column] = rows, uses
        for row in rows:
            taken[row].add(column)
    width, hours = max((column + 1 for _, column in placed), default=1), lane.hours(day)
    for at, minute in enumerate(times):
        is_open = any(opens <= minute < closes for opens, closes in hours)
        cells = []
        for column in range(width if taken[at] else 0):
            if (at, column) in placed:
                rows, uses = placed[at, column]
                end = next((c for c in range(column + 1, width) if any(c in taken[row] for row in rows)), width)
                for row in rows:
                    taken[row].update(range(column, end))
                cells.append(Cell(lane, is_open, len(rows), end - column, uses))
            elif column not in taken[at]:
                cells.append(Cell(lane, is_open, is_beside=True))
        yield cells if taken[at] else [Cell(lane, is_open, columns=width)]


def _stacks(lane: Lane, day: date, times: range) -> list[tuple[range, list[Use]]]:
    """The rows of each use, from the top. Those of one class or sitting, which share their times, share a cell."""
    shown = [(m, use) for use in lane.uses if (m := use.minutes(day)) and m[0] < times.stop and m[1] > times.start]
    starts = {start for (start, _), _ in shown}
    stacks: dict[tuple[range, int], list[Use]] = defaultdict(list)
    for number, ((start, end), use) in enumerate(shown, 1):
        top, bottom = max(start - times.start, 0) // _ROW, min(-((times.start - end) // _ROW), len(times))
        # One that ends part of the way through a row leaves it to the one that follows, as they do not overlap.
        if bottom - top > 1 and not starts.isdisjoint(range(end, times.start + bottom * _ROW)):
            bottom -= 1
        stacks[range(top, bottom), 0 if lane.capacity > 1 and use.record else number].append(use)
    return sorted(((rows, uses) for (rows, _), uses in stacks.items()), key=lambda one: (one[0].start, -len(one[0])))
