"""A typed column. Each distinct cell is read and tested once, and rows refer to it by number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from deskhand.catalog.cells import LIST_SEPARATOR, Cell, Value, clock_minutes, is_blank
from deskhand.catalog.formats import Format
from deskhand.catalog.roles import column_role
from deskhand.catalog.vocabulary import Vocabulary
from deskhand.definition.slots import Slot
from deskhand.language.pack import Language
from deskhand.language.text import fold, has_han, key

# For each distinct cell, whether it passes a test.
Verdicts = NDArray[np.int8]
NO, UNKNOWN, YES = 0, 1, 2

_MOST_VALUES = 3000  # of a column that no slot reads, for it to have a vocabulary
_CELLS_KEPT = 512
DENIAL = re.compile(r"\b(?:no|not|non|without|never|unsuitable)\b|n't\b|[不无没禁]")
_CLAUSE_END = re.compile(r"[.,;!?\n。\0]")
_CLAUSE = 60  # characters


@dataclass(frozen=True, eq=False)
class Texts:
    """A column as it is written."""

    distinct: list[str | None]  # The commonest first, and last None, for an empty cell.
    codes: NDArray[np.int32]  # Each row's place in `distinct`.

    @classmethod
    def of(cls, column: pl.Series) -> "Texts":
        counted = column.drop_nulls().to_frame("cell").group_by("cell", maintain_order=True).len()
        distinct = counted.sort("len", descending=True, maintain_order=True)["cell"]
        codes = column.cast(pl.Enum(distinct)).to_physical().cast(pl.Int32).fill_null(len(distinct))
        return cls([*distinct.to_list(), None], codes.to_numpy())

    @cached_property
    def numbers(self) -> dict[str | None, int]:
        return {text: number for number, text in enumerate(self.distinct)}

    @cached_property
    def counts(self) -> dict[str, int]:
        """How many rows have each cell that is not blank."""
        sizes = np.bincount(self.codes, minlength=len(self.distinct)).tolist()
        return {text: size for text, size in zip(self.distinct, sizes, strict=True) if text and not is_blank(text)}


class Column:
    def __init__(
        self, name: str, texts: Texts, form: Format, language: Language, slot: Slot | None = None, public: bool = True
    ) -> None:
        self.name, self.texts, self.public = name, texts, public
        self.type, self.unit, self.per = form.type, form.unit, form.per
        self.role = column_role(name, form.type, [text for text in texts.distinct[:50] if text])
        self.ordered = self.type in ("number", "money", "duration", "time", "date")
        self.vocabulary: Vocabulary | None = None
        self._read = form.read and lru_cache(_CELLS_KEPT)(form.read)
        self._blank = np.array([text not in texts.counts for text in texts.distinct])
        self._odd = np.zeros_like(self._blank)
        items: Sequence[Sequence[Value]]
        if form.read:
            cells = [self.cell(text) for text in texts.distinct]
            self._odd = np.array([cell.kind == "unknown" for cell in cells]) & ~self._blank
            self._low = np.array([self._rank(cell.value) for cell in cells])
            self._high = np.array([self._rank(cell.high) for cell in cells])
            self._open_above = np.array([cell.kind == "from" for cell in cells])
            self._open_below = np.array([cell.kind == "up_to" for cell in cells])
            self._listing = np.array([bool(cell.values) for cell in cells])
            items = [cell.values or (() if cell.value is None else (cell.value,)) for cell in cells]
        else:
            items = self._spell(slot, language)
        self._numbers: dict[Value, int] = {}
        # Pairs of a cell and a value that it has.
        self._held = np.array(
            [self._numbers.setdefault(v, len(self._numbers)) for some in items for v in some], np.intp
        )
        self._holders = np.repeat(np.arange(len(items)), [len(some) for some in items])
        self._values = list(self._numbers)
        self._searched = not form.read and (self.type != "text" or not self.vocabulary)
        folded = [fold(text or "") for text in texts.distinct]
        self._joined = "\0".join(folded)
        self._ends = np.cumsum([len(text) + 1 for text in folded])

    def _spell(self, slot: Slot | None, language: Language) -> list[Sequence[Value]]:
        if self.type == "prose" or (not slot and self.type == "text" and len(self.texts.counts) > _MOST_VALUES):
            return []
        counts = self.texts.counts
        parts = [self._parts(text) if text in counts else () for text in self.texts.distinct]
        given = [*(map(str, slot.values) if slot else ()), *(part for some in parts for part in some)]
        self.vocabulary = vocabulary = Vocabulary(given, dict(slot.synonyms) if slot else {}, language)
        spelled = set(vocabulary.values)
        return [
            some if len(some) == 1 and some[0] in spelled else [*dict.fromkeys(vocabulary.exact(p) or p for p in some)]
            for some in parts
        ]

    def _parts(self, text: str | None) -> list[str]:
        return list(filter(key, LIST_SEPARATOR.split(text or ""))) if self.type == "list" else [text or ""]

    def cell(self, text: str | None) -> Cell:
        if text is None or is_blank(text):
            return Cell(text or "")
        if self._read:
            return self._read(text)
        values = tuple((self.vocabulary and self.vocabulary.exact(part)) or part for part in self._parts(text))
        return Cell(text, "exact", None if self.type == "list" else values[0], values=values)

    @property
    def odd(self) -> list[str]:
        """The cells that say something, but not of the column's type."""
        return [self.texts.distinct[number] or "" for number in np.flatnonzero(self._odd).tolist()]

    def equal(self, value: Value) -> Verdicts:
        """Which cells are, list or mention the value."""
        verdicts: Verdicts
        if self.ordered:
            verdicts = np.minimum(self.at_least(value), self.at_most(value))
            verdicts[self._listing] = NO  # "9:00, 12:00" does not take in 10:00.
            verdicts[self._holders[self._held == self._numbers.get(value, -1)]] = YES
            return verdicts
        if self.vocabulary:
            value = self.vocabulary.exact(str(value)) or value
        verdicts = np.full(len(self._blank), UNKNOWN if self.type == "prose" else NO, np.int8)
        verdicts[self._blank | self._odd] = UNKNOWN
        if self.type == "boolean" and False not in self._numbers:  # In a column of ticks, an empty cell is a no.
            verdicts[-1] = YES if value is False else NO
        if self._searched:  # A list's cell may be a sentence.
            self._search(fold(str(value)), verdicts)
        verdicts[self._holders[self._held == self._numbers.get(value, -1)]] = YES
        return verdicts

    def unequal(self, value: Value) -> Verdicts:
        verdicts: Verdicts = YES - self.equal(value)
        # "Anything but Thai" does not rule out a row that names no food.
        return verdicts if self._read else np.where(verdicts == NO, np.int8(NO), np.int8(YES))

    def at_least(self, value: Value) -> Verdicts:
        """A range passes if any of it does. A bound passes by its known end, and is otherwise unknown."""
        return self._verdicts(self._high >= self._rank(value), self._open_above) if self.ordered else self._unknown()

    def at_most(self, value: Value) -> Verdicts:
        return self._verdicts(self._low <= self._rank(value), self._open_below) if self.ordered else self._unknown()

    def holding(self, text: str) -> NDArray[np.bool_]:
        """Which rows have a folded string anywhere in their cell."""
        cells = np.zeros_like(self._blank)
        starts = list(map(re.Match.start, re.finditer(re.escape(text), self._joined)))
        cells[np.searchsorted(self._ends, starts, "right")] = True
        return cells[self.texts.codes]

    def order(self, descending: bool) -> NDArray[np.intp]:
        """The rows' positions from least to most, or from most to least. Unknown ones come last."""
        return np.argsort((-self._high if descending else self._low)[self.texts.codes], kind="stable")

    def tally(self, chosen: NDArray[np.bool_], limit: int) -> tuple[list[Value], NDArray[np.float64]]:
        """The commonest values of the chosen rows, and how many rows have each value that occurs."""
        cells = np.bincount(self.texts.codes[chosen], minlength=len(self._blank))
        sizes = np.bincount(self._held, cells[self._holders]).astype(np.float64)
        present = np.flatnonzero(sizes)
        commonest = present[np.argsort(-sizes[present], kind="stable")[:limit]] if limit else present[:0]
        return [self._values[number] for number in commonest.tolist()], sizes[present]

    def _unknown(self) -> Verdicts:
        return np.full(len(self._blank), UNKNOWN, np.int8)

    def _verdicts(self, passed: NDArray[np.bool_], unbounded: NDArray[np.bool_]) -> Verdicts:
        return np.where(passed, YES, np.where(unbounded | self._blank | self._odd, UNKNOWN, NO)).astype(np.int8)

    def _rank(self, value: Value | None) -> float:
        if not isinstance(value, str):
            return np.nan if value is None else float(value)
        try:
            return clock_minutes(value) if self.type == "time" else date.fromisoformat(value).toordinal()
        except ValueError:
            return np.nan

    def _search(self, text: str, verdicts: Verdicts) -> None:
        if not (parts := re.findall(r"[^\W_]+", text)):
            return
        root = r"[ -]?".join(map(re.escape, parts))
        root = root.removesuffix("s") if len(parts[-1]) > 3 else root
        for found in re.finditer(root if has_han(text) else rf"{root}(?:e?s)?(?![a-z0-9])", self._joined):
            start = found.start()
            if has_han(text) or not re.match("[a-z0-9]", self._joined[start - 1 : start]):
                before = _CLAUSE_END.split(self._joined[max(0, start - _CLAUSE) : start])[-1]
                after = _CLAUSE_END.split(self._joined[found.end() : found.end() + _CLAUSE])[0]
                doubted = DENIAL.search(after) or re.search("on request|^-free", after)
                verdict = NO if DENIAL.search(before) else UNKNOWN if doubted else YES
                verdicts[np.searchsorted(self._ends, start, "right")] = verdict
