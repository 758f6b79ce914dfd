"""The least and the most that a slot may be for a row."""

import re

from deskhand.catalog.cells import CellError, Conventions, Value, is_blank, read_cells, tidy_number
from deskhand.catalog.durations import read_duration, unit_named
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot

_NO_LIMIT = frozenset(("none", "no", "any", "no limit", "no minimum", "no min", "no maximum", "unlimited", "不限"))
_BOUND = re.compile(
    r"^(?:up to|at (?:least|most)|m(?:in|ax)(?:imum)?\.?|sleeps|seats)\s*|\s+m(?:inimum|ax(?:imum)?)$", re.I
)
_RANGE = re.compile(r"(\d+(?:\.\d+)?) ?(-|–|to|or|/|\+) ?(\d+(?:\.\d+)?)\b.*")


def limits(domain: Domain, row: Row | None, slot: Slot) -> tuple[Value | None, Value | None]:
    """None where there is no limit. Raises `CellError` for a cell that cannot be read."""
    low, high = (
        _limit(row[column] or "", slot, domain.conventions, is_high) if row and column and column in row else None
        for column, is_high in ((slot.min_column, False), (slot.max_column, True))
    )
    return slot.min if low is None else low, slot.max if high is None else high


def _limit(cell: str, slot: Slot, conventions: Conventions, is_high: bool) -> Value | None:
    if is_blank(cell) or cell.lower() in _NO_LIMIT:
        return None
    cell = _BOUND.sub("", cell)
    if slot.is_numeric and (both := _RANGE.fullmatch(cell)):
        first, second = float(both[1]), float(both[3])
        # "4+2" sleeps six, with the sofa bed.
        return tidy_number((first + second if both[2] == "+" else second) if is_high else first)
    if slot.is_numeric and (unit := unit_named(slot.name)):  # "1 week" is seven nights.
        return tidy_number(read_duration(cell, unit) / unit)
    if (value := read_cells([cell], slot.type, conventions).get(cell)) is None:
        raise CellError(cell, "is not a limit")
    return value
