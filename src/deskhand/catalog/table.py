"""A domain's rows in memory, and the searches over them."""

import logging
import re
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from deskhand.catalog.cells import CellError, Conventions, Value, is_blank, read_cells
from deskhand.catalog.sources import Source
from deskhand.catalog.vocabulary import Vocabulary
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.errors import SetupError, suggest
from deskhand.language.pack import Language
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import key

log = logging.getLogger(__name__)

# Every cell as the source has it, private columns included. Columns that the definition names have its spelling.
Row = dict[str, str | None]

LIST_SEPARATOR = re.compile(r"\s*[,;|/、，；\n]\s*")
_DTYPES = {"integer": pl.Int64, "number": pl.Float64, "boolean": pl.Boolean}
_MASK_BYTES = 32_000_000  # for the tests that one table remembers

Mask = NDArray[np.bool_]


class MissingColumn(SetupError):
    def __init__(self, column: str, message: str) -> None:
        super().__init__(message)
        self.column = column


@dataclass(frozen=True)
class Query:
    values: Mapping[str, Value] = field(default_factory=dict)
    excluded: Mapping[str, Sequence[Value]] = field(default_factory=dict)

    def without(self, *slots: str) -> "Query":
        return Query(
            {name: value for name, value in self.values.items() if name not in slots},
            {name: values for name, values in self.excluded.items() if name not in slots},
        )


class Table:
    """One reading of a source: its cells, and beside them each slot's typed values."""

    def __init__(self, cells: pl.DataFrame, slots: Sequence[Slot], conventions: Conventions, language: Language):
        self._cells = cells
        self._slots = {slot.name: slot for slot in slots}
        self._conventions = conventions
        self.vocabularies: dict[str, Vocabulary] = {}
        self._typed = pl.DataFrame({slot.name: self._read(slot, language) for slot in slots})
        remember = lru_cache(min(1024, _MASK_BYTES // (len(cells) + 1) // 2))
        self._passing, self._having = remember(self._test), remember(self._has_cell)

    def _read(self, slot: Slot, language: Language) -> pl.Series:
        assert slot.column
        column = self._cells[slot.column]
        counted = column.drop_nulls().to_frame("cell").group_by("cell", maintain_order=True).len()
        distinct = counted.sort("len", descending=True, maintain_order=True)["cell"].to_list()
        if slot.type == "text":
            return self._read_text(slot, column, distinct, language)
        try:
            if slot.match == "contains":
                parts = {cell: LIST_SEPARATOR.split(cell) for cell in distinct}
                typed = read_cells({part for some in parts.values() for part in some}, slot.type, self._conventions)
                return _lists(column, {cell: [typed[p] for p in some if p in typed] for cell, some in parts.items()})
            typed = read_cells(distinct, slot.type, self._conventions)
        except CellError as error:
            row = column.str.contains(error.cell, literal=True).arg_max() or 0
            raise SetupError(f"column '{slot.column}', row {row + 1} under the header: {error}.") from error
        dtype = _DTYPES.get(slot.type, pl.String)
        return column.replace_strict(list(typed), pl.Series(list(typed.values()), dtype=dtype), default=None)

    def _read_text(self, slot: Slot, column: pl.Series, distinct: list[str], language: Language) -> pl.Series:
        declared = [str(value) for value in slot.values]
        distinct = [cell for cell in distinct if not is_blank(cell)]
        if slot.match != "contains":
            vocabulary = self.vocabularies[slot.name] = Vocabulary(declared + distinct, dict(slot.synonyms), language)
            if len(vocabulary.values) == len(distinct) and not declared:
                return column.set(~column.is_in(distinct), None)
            spellings = pl.Series([vocabulary.exact(cell) for cell in distinct], dtype=pl.String)
            return column.replace_strict(distinct, spellings, default=None)
        parts = {cell: list(filter(key, LIST_SEPARATOR.split(cell))) for cell in distinct}
        listed = [part for some in parts.values() for part in some]
        vocabulary = self.vocabularies[slot.name] = Vocabulary(declared + listed, dict(slot.synonyms), language)
        return _lists(column, {cell: [vocabulary.exact(p) or p for p in some] for cell, some in parts.items()})

    def count(self, query: Query) -> int:
        return int(np.count_nonzero(self._mask(query)))

    def rows(self, query: Query, limit: int, skip: int = 0, order: tuple[str, bool] | None = None) -> list[Row]:
        """The matches in the table's order, or by `order`: a column, and whether its largest come first."""
        positions = np.flatnonzero(self._mask(query))
        if order:
            ranks = self._sortable(order[0]).gather(positions)
            frame = pl.DataFrame({"position": positions, "rank": ranks})
            frame = frame.sort("rank", descending=order[1], nulls_last=True, maintain_order=True)
            positions = frame["position"].to_numpy()
        return [self._cells.row(position, named=True) for position in positions[skip : skip + limit].tolist()]

    def fits(self, row: Row, query: Query) -> bool:
        """Whether the table has this very row, and it matches."""
        return bool(self._holding(row, query).any())

    def value(self, row: Row, slot: str) -> Value | None:
        """A row's typed value for a slot."""
        mask = self._holding(row, Query())
        found = self._typed[slot][int(mask.argmax())] if mask.any() else None
        return None if isinstance(found, pl.Series) else found

    def tally(self, query: Query, slot: str, limit: int) -> tuple[list[Value], int, float]:
        """Among the matches: a slot's commonest values, how many it has, and the rows that an answer would leave."""
        values = self._typed[slot].filter(pl.Series(self._mask(query)))
        if isinstance(values.dtype, pl.List):
            values = values.explode()
        counts = values.drop_nulls().to_frame("value").group_by("value", maintain_order=True).len()
        if counts.is_empty():
            return [], 0, 0
        sizes = counts["len"].cast(pl.Float64)
        commonest = counts.sort("len", descending=True, maintain_order=True)["value"].head(limit).to_list()
        if self._slots[slot].type != "text":
            commonest.sort(key=WEEKDAYS.index if self._slots[slot].type == "weekday" else None)
        return commonest, len(counts), float((sizes * sizes).sum()) / float(sizes.sum())

    def is_sortable(self, column: str) -> bool:
        return self._sortable(column).null_count() < len(self._cells)

    def _sortable(self, column: str) -> pl.Series:
        for slot in self._slots.values():
            if slot.column == column and slot.type != "text" and slot.match != "contains":
                return self._typed[slot.name]
        cells = self._cells[column]
        for kind in ("number", "time"):
            try:
                typed = read_cells(cells.drop_nulls().unique().to_list(), kind, self._conventions)
            except CellError:
                continue
            ranks = pl.Series(list(typed.values()), dtype=_DTYPES.get(kind, pl.String))
            return cells.replace_strict(list(typed), ranks, default=None)
        return cells.clear(len(cells))

    def _holding(self, row: Row, query: Query) -> Mask:
        # Only the columns that slots read identify a row: a new phone number does not make it another row.
        mask = self._mask(query)
        for column in {slot.column for slot in self._slots.values() if slot.column}:
            mask &= self._having(column, row.get(column))
        return mask

    def _has_cell(self, column: str, cell: str | None) -> Mask:
        return self._cells[column].eq_missing(cell).to_numpy()

    def _mask(self, query: Query) -> Mask:
        mask = np.ones(len(self._cells), np.bool_)
        for name, value in query.values.items():
            if name in self._slots and value != DONTCARE:
                mask &= self._passing(name, value)
        for name, values in query.excluded.items():
            for value in values if name in self._slots else ():
                mask &= ~self._passing(name, value)
        return mask

    def _test(self, name: str, value: Value) -> Mask:
        slot, column = self._slots[name], self._typed[name]
        if slot.type == "text":
            value = self.vocabularies[slot.name].exact(str(value)) or value
        if slot.match == "contains":
            passed = column.list.contains(value).fill_null(False)
            if slot.type == "text" and slot.column:  # The cell may be a sentence and not a list.
                whole_word = rf"(?i)(?:^|[^a-z0-9]){pl.escape_regex(str(value))}(?:s|[^a-z0-9]|$)"
                passed |= self._cells[slot.column].str.contains(whole_word)
        elif slot.match == "equals":
            passed = column == value
        else:
            passed = column >= value if slot.match == "at_least" else column <= value
        # An empty cell in a column of ticks is a no.
        return passed.fill_null(value is False).to_numpy()


def _lists(column: pl.Series, lists: Mapping[str, Sequence[Value]]) -> pl.Series:
    lookup = pl.Series([list(values) for values in lists.values()], dtype=None if lists else pl.List(pl.String))
    return lookup.gather(column.replace_strict(list(lists), range(len(lists)), default=None, return_dtype=pl.UInt32))


class Catalog:
    """Keeps a `Table` up to date with its source."""

    def __init__(
        self, source: Source, slots: Iterable[Slot], tell: Sequence[str], conventions: Conventions, language: Language
    ) -> None:
        self._source = source
        self._slots = [slot for slot in slots if slot.column]
        self._columns = list(dict.fromkeys([*(slot.column or "" for slot in self._slots), *tell]))
        self._conventions = replace(conventions, typed=source.typed)
        self._language = language
        self._lock = threading.Lock()
        self._version = source.version()
        self.table = self._read()

    def refresh(self) -> None:
        """Reads the source again if it may have changed. If that fails, the last good rows stay."""
        with self._lock:
            if (version := self._source.version()) != self._version:
                self._version = version
                try:
                    self.table = self._read()
                except SetupError as error:
                    log.error("Keeping the rows that were read before: %s", error)

    def _read(self) -> Table:
        cells = self._source.read(self._columns)
        headers = {key(name): name for name in cells.columns} | {name: name for name in cells.columns}
        renames = {}
        for column in self._columns:
            if (header := headers.get(column) or headers.get(key(column))) is None:
                raise MissingColumn(
                    column, f"{self._source} has no column '{column}'. {suggest(column, cells.columns)}"
                )
            renames[header] = column
        try:
            return Table(cells.rename(renames), self._slots, self._conventions, self._language)
        except SetupError as error:
            raise SetupError(f"{self._source}: {error}") from error
