"""Finds a table's header among its first rows: below a title, with gaps, or in two rows."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from deskhand.catalog.amounts import CURRENCY, time_unit
from deskhand.catalog.cells import is_blank
from deskhand.catalog.roles import roles_named
from deskhand.errors import SetupError
from deskhand.language.text import fold, key

Head = Sequence[Sequence[str]]

_AMOUNT = re.compile(r"(?!(?:19|20)\d\d$)[£$€¥]? ?\d[\d.,]* ?[£$€¥]?")


@dataclass(frozen=True)
class Header:
    names: Sequence[str]
    end: int  # How many rows it and any title take up.
    # Of a header in two rows: a column's name, by the key of either half that no other column shares.
    halves: Mapping[str, str] = field(default_factory=dict)


def named(row: Sequence[str], wanted: set[str]) -> int:
    return len(wanted & {key(cell) for cell in row})


def find_header(rows: Head, wanted: set[str]) -> Header:
    if not rows:
        raise SetupError("the table is empty.")
    rows = [[cell.strip() for cell in row] for row in rows]
    index = _first_row(rows, wanted)
    if index and _shares_merged_cells(rows[index - 1], rows[index]):
        index -= 1
    if index + 2 < len(rows) and _continues(rows[index], rows[index + 1], rows[index + 2 :]):
        return _joined(rows[index], rows[index + 1], index + 2)
    return Header(rows[index], index + 1)


def _first_row(rows: Head, wanted: set[str]) -> int:
    """The first row with most of the wanted names; failing that, the first that is about as full as the table."""
    found = [named(row, wanted) for row in rows]
    if max(found) > 1:
        return found.index(max(found))
    filled = [sum(map(bool, row)) for row in rows]
    index = next(index for index, count in enumerate(filled) if count > max(filled) * 0.7)
    if found[index] or not (amounts := _amounts(rows[index])):
        return index
    # That row holds data, so the header is a shorter one above it.
    above = [number for number in range(index) if filled[number] > 1 and not _amounts(rows[number])]
    if above:
        return max(reversed(above), key=lambda number: (found[number], filled[number]))
    if amounts > 1:
        raise SetupError(f"the row that begins '{rows[index][0]}' holds data. Add a row of headings above it.")
    return index


def _amounts(row: Sequence[str]) -> int:
    return sum(bool(_AMOUNT.fullmatch(cell)) for cell in row)


def _shares_merged_cells(upper: Sequence[str], lower: Sequence[str]) -> bool:
    same = sum(bool(one) and one == other for one, other in zip(upper, lower, strict=False))
    return same > 0 and list(upper) != list(lower) and not _amounts(lower) and sum(map(bool, upper)) > 1


def _continues(upper: Sequence[str], lower: Sequence[str], body: Head) -> bool:
    """Whether `lower` is the header's second row, and not a first row that has words such as "POA" for numbers."""
    columns = list(zip_longest(upper, lower, *body, fillvalue=""))
    over_numbers = [
        second for _, second, *cells in columns if 2 * sum(bool(re.search(r"\d", cell)) for cell in cells) > len(cells)
    ]
    if _amounts(lower) or not any(over_numbers):
        return False
    unnamed = not next(second for first, second, *_ in columns if first or second)
    spanned = any(a and a == b for a, b in pairwise(upper))
    if spanned or (unnamed and any(second and not first for first, second, *_ in columns)):
        return True
    if any(re.search(r"\d", cell) for cell in over_numbers):
        return False
    clues = sum(map(_is_heading, lower))
    return (bool(upper[0]) and upper[0] == lower[0] and list(upper) != list(lower)) or clues >= 2 - unnamed


def _is_heading(cell: str) -> bool:
    text = fold(cell)
    if re.fullmatch(r"\(.*\)|name|code|number|per \w+", text) or CURRENCY.fullmatch(text):
        return True
    return len(text.split()) == 1 and not re.search(r"\d", text) and bool(roles_named(cell) or time_unit(text))


def _joined(upper: Sequence[str], lower: Sequence[str], end: int) -> Header:
    pairs, above = [], ""
    for first, second in zip_longest(upper, lower, fillvalue=""):
        second = "" if is_blank(second) else second
        # A merged heading is saved to a text file in its first column alone.
        first = first or (above if second else "")
        above = first if second else ""
        pairs.append(list(dict.fromkeys(filter(None, (first, second)))))
    uses = Counter(key(half) for pair in pairs for half in pair)
    halves = {key(half): " ".join(" ".join(pair).split()) for pair in pairs for half in pair if uses[key(half)] == 1}
    return Header([" ".join(pair) for pair in pairs], end, halves)
