"""Sets aside the lines of a table that are not things: totals, footnotes and the headings of sections."""

import re
from dataclasses import replace

import polars as pl

from deskhand.catalog.cells import read_number
from deskhand.catalog.files import Sheet
from deskhand.language.text import fold, has_han, key

SECTION = "Section"

_SUMS = r"(?:grand |sub-? ?)?totals?|sum|average|gesamt|summe|合计|总计|小计|平均"
_REMARK = re.compile(r"^(?:[*†#]|notes?\b|n\.?b\b|source\b|(?:last )?updated\b|备?注|说明)|[:：.!。]$")
_LONGEST_HEADING = 6  # words
_MOST_SUMMED = 200  # rows
_MOST_ASIDES = 2000  # Beyond that, thin rows are the table's own.


def without_asides(sheet: Sheet) -> Sheet:
    """The headings of sections become a column. `notes` gains a line for each row that is left out."""
    frame = sheet.cells
    if frame.width < 2 or frame.height < 2:
        return sheet
    filled = frame.select(pl.sum_horizontal(pl.all().is_not_null())).to_series()
    first = frame.select(pl.coalesce(pl.all())).to_series()
    usual = int(filled.quantile(0.75, "higher") or 0)
    thin = (filled < usual) & ((filled == 1) | (2 * filled <= usual))
    last = int((~thin).arg_true()[-1])
    suspects = thin | first.str.contains(f"(?i)\\b(?:{_SUMS})\\b") | (pl.int_range(frame.height, eager=True) == last)
    if len(positions := suspects.arg_true()) > _MOST_ASIDES:
        positions = positions.filter(positions >= last).head(_MOST_ASIDES)
    names = first.filter(~thin).head(200).to_list()
    reasons: dict[int, str] = {}
    for position in positions:
        row = frame.row(position)
        if _is_total(frame, position, usual):
            reasons[position] = "a total"
        elif thin[position] and _is_aside([cell for cell in row if cell], names, usual, position == 0):
            short = len(first[position].split()) <= _LONGEST_HEADING and not re.search(r"\d{3}", first[position])
            reasons[position] = "a heading" if filled[position] == 1 and short and position < last else "a note"
    headings = {position: first[position].rstrip(":：") for position in reasons if reasons[position] == "a heading"}
    # One heading alone divides nothing.
    if len(headings) > 1 and key(SECTION) not in map(key, frame.columns):
        number = pl.int_range(pl.len())
        frame = frame.with_columns(number.replace_strict(headings, default=None).forward_fill().alias(SECTION))
    notes = [f"Skipped {reason}: {_opening(first[position])}" for position, reason in reasons.items()]
    kept = frame.filter(~pl.int_range(pl.len()).is_in(list(reasons)))
    return replace(sheet, cells=kept, notes=(*sheet.notes, *notes))


def _opening(text: str) -> str:
    """Enough to find the line by. The rest of a note may be a secret, and this may go to a log."""
    start = re.sub(r"\d{3,}", "...", " ".join(text.split()[:3])[:30])
    return f"'{start}'" if start == text else f"'{start.rstrip('.')}...'"


def _is_total(frame: pl.DataFrame, position: int, usual: int) -> bool:
    cells = {name: fold(cell) for name, cell in frame.row(position, named=True).items() if cell}
    titles = [text for text in cells.values() if not re.match(r"\D{0,4}\d", text)]
    if len(titles) > 1 or len(titles) == len(cells):
        return False
    if titles and re.fullmatch(f"(?:{_SUMS}):?", titles[0]):
        return True
    # "Total Body" is a class, and a row may lack its name, so the figures must bear it out.
    if re.search(rf"\b(?:{_SUMS})\b", titles[0]) if titles else frame.columns[0] not in cells:
        plain = not titles or "total" in titles[0]
        return (plain and len(cells) < usual) or any(_sums_up(frame[name], position) for name in cells)
    return False


def _sums_up(column: pl.Series, position: int) -> bool:
    """Whether a cell is the sum of two or more that stand straight above it."""
    above = column[max(0, position - _MOST_SUMMED) : position + 1].reverse()
    own, *others = (read_number(fold(cell or ""), ".") or 0 for cell in above)
    return own > 0 and bool(((pl.Series(others, dtype=pl.Float64).cum_sum()[1:] - own).abs() < 0.01).any())


def _is_aside(cells: list[str], names: list[str], usual: int, at_top: bool) -> bool:
    """Tells a heading or a note from a thing of which little is known yet."""
    text = cells[0]

    def size(text: str) -> float:
        return len(text) / 2 if has_han(text) else len(text.split())

    remark = _REMARK.search(fold(text)) and not any(_REMARK.search(fold(name)) for name in names)
    if remark or size(text) > max(map(size, names)) + 1:
        return True
    if len(cells) > 1:
        return False
    if text.isupper() and not any(name.isupper() for name in names):
        return True
    # "Room 5" is one more row after "Room 4".
    ends = text.split()[0], text.split()[-1]
    akin = sum(name.split()[0] == ends[0] or name.split()[-1] == ends[1] for name in names)
    return (at_top or usual > 2) and 2 * akin < len(names)
