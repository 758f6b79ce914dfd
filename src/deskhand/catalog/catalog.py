"""Keeps a domain's table up to date with its source, and keeps the last good rows while the source is not fit."""

import logging
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

import polars as pl

from deskhand.catalog.cells import Conventions
from deskhand.catalog.files import Sheet
from deskhand.catalog.sources import Source
from deskhand.catalog.table import Layout, Table
from deskhand.errors import SetupError, suggest
from deskhand.language.pack import Language
from deskhand.language.text import key

log = logging.getLogger(__name__)

# How long a table that may be half written must stay as it is before it is believed.
SETTLE_SECONDS = 30


class MissingColumn(SetupError):
    def __init__(self, column: str, message: str) -> None:
        super().__init__(message)
        self.column = column


@dataclass(frozen=True)
class _Reading:
    table: Table
    notes: Sequence[str]
    labels: pl.Series
    last_row: tuple[str | None, ...]
    ends_mid_line: bool


class Catalog:
    def __init__(self, source: Source, layout: Layout, conventions: Conventions, language: Language) -> None:
        self.source = source
        self._layout = layout
        self._conventions = replace(conventions, typed=source.typed)
        self._language = language
        self._lock = threading.Lock()
        self._version = source.version()
        self._live = self._read()
        # A reading that may be of half a table, and when it was first seen.
        self._doubted: tuple[_Reading, float] | None = None

    @property
    def table(self) -> Table:
        return self._live.table

    @property
    def notes(self) -> Sequence[str]:
        """What the owner should know of how the source was read."""
        return self._live.notes

    def refresh(self) -> None:
        """Reads the source again if it may have changed."""
        with self._lock:
            settled = self._doubted is not None and time.monotonic() - self._doubted[1] >= SETTLE_SECONDS
            if (version := self.source.version()) == self._version and not settled:
                return
            self._version, doubted, self._doubted = version, self._doubted, None
            try:
                new = self._read()
                self._refuse_a_cut(new)
            except SetupError as error:
                log.error("Keeping the rows that were read before: %s", error)
                return
            same = doubted and doubted[0].last_row == new.last_row and doubted[0].labels.equals(new.labels)
            if (same and settled) or not (self._has_lost_its_end(new) or self.source.version() != version):
                self._live = new
            else:
                self._doubted = doubted if same else (new, time.monotonic())
                log.warning("%s may be half written. Its earlier rows stay for %d s.", self.source, SETTLE_SECONDS)

    def _refuse_a_cut(self, new: _Reading) -> None:
        if new.ends_mid_line and self._has_lost_its_end(new) and len(new.table) < len(self.table):
            lost = bool(new.last_row) and new.last_row[-1] is None and self._live.last_row[-1] is not None
            if lost:
                raise SetupError(f"{self.source} stops in the middle of a row. If that is meant, end the line.")

    def _has_lost_its_end(self, new: _Reading) -> bool:
        old, size = self._live, len(new.labels)
        if new.ends_mid_line and not old.ends_mid_line and size <= len(old.labels):
            return True
        # One row fewer is an edit, unless it was the only one.
        shorter = size < len(old.labels) - (size > 0 and not new.ends_mid_line)
        begun = pl.lit(old.labels.head(size)).str.starts_with(pl.lit(new.labels))
        return shorter and bool(pl.select(begun.all()).item())

    def _read(self) -> _Reading:
        sheet = self.source.read(self._layout.columns)
        cells = self._renamed(sheet)
        label = next(slot.column or "" for slot in self._layout.slots if slot.purpose == "label")
        notes = list(sheet.notes)
        if nameless := cells[label].null_count():
            notes.append(f"Skipped the rows with nothing under '{label}' ({nameless}).")
            cells = cells.drop_nulls(label)
        try:
            table = Table(cells, self._layout, self._conventions, self._language)
        except SetupError as error:
            raise SetupError(f"{self.source}: {error}") from error
        return _Reading(table, notes, cells[label], cells.row(-1) if len(cells) else (), self.source.ends_mid_line())

    def _renamed(self, sheet: Sheet) -> pl.DataFrame:
        """The cells, under the definition's spelling of each column that it names."""
        names = sheet.cells.columns
        headers = {**sheet.halves, **{key(name): name for name in names}, **{name: name for name in names}}
        renames = {}
        for column in self._layout.columns:
            if (header := headers.get(column) or headers.get(key(column))) is None or header in renames:
                hint = next((note for note in sheet.notes if "no heading" in note), None) or suggest(column, names)
                raise MissingColumn(column, f"{self.source} has no column '{column}'. {hint}")
            renames[header] = column
        return sheet.cells.rename(renames)
