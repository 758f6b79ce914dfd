"""A domain's rows as the diary knows them: each by a name, and with the resources that it takes."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache
from weakref import WeakKeyDictionary

from deskhand.catalog.cells import is_blank
from deskhand.catalog.table import Query, Row, Table
from deskhand.definition.domains import Domain
from deskhand.language.text import fold, key, one_line

_SEPARATOR = re.compile(r"\s*(?:[,;|/、，；\n]|\bor\b)\s*")
_ANYONE = frozenset(("any", "anyone", "all", "任意", "不限"))


@lru_cache(maxsize=16_384)
def resource_key(name: str) -> str:
    """Punctuation stays, since "Room 1.1" is not "Room 11"."""
    return one_line(fold(name))[:200]


class Rows:
    """One reading of a domain's table. Where rows share a label, the cells that tell them apart join their names."""

    def __init__(self, domain: Domain, table: Table | None) -> None:
        self._label = (domain.label and domain.label.column) or ""
        self._setting = domain.diary and domain.diary.resource
        self._slot, self._domain = domain.resource_slot, domain.name
        self.all: list[Row] = table.rows(Query(), table.count(Query())) if table else []
        namesakes: dict[str | None, list[Row]] = defaultdict(list)
        for row in self.all:
            namesakes[row.get(self._label)].append(row)
        self._telling = {label: _telling(domain, rows) for label, rows in namesakes.items() if len(rows) > 1}
        self.by_name = {self.name(row): row for row in reversed(self.all)}

    def name(self, row: Mapping[str, str | None] | None) -> str:
        if not row:
            return self._domain
        label = row.get(self._label)
        cells = ", ".join(filter(None, map(row.get, self._telling.get(label, ()))))
        return f"{label} ({cells})" if cells else label or self._domain

    def current(self, row: Row) -> Row | None:
        """The row as the table has it now."""
        return self.by_name.get(self.name(row))

    def resources(self, row: Row | None) -> tuple[str, ...]:
        """Those of which any one will do."""
        if not self._setting or self._setting.column == self._label:
            return (self.name(row),)
        if self._setting.slot:
            return tuple(map(str, self._slot.values if self._slot else ())) or (self.name(row),)
        if not self._setting.column:
            return _names(", ".join(self._setting.value))
        cell = (row or {}).get(self._setting.column) or ""
        return (self._named if fold(cell) in _ANYONE else _names(cell)) or (self.name(row),)

    @cached_property
    def by_key(self) -> dict[str, list[Row]]:
        """By each name and label, without case or punctuation."""
        found: dict[str, list[Row]] = defaultdict(list)
        for name, row in self.by_name.items():
            for spelling in {key(name), key(row.get(self._label) or "")}:
                found[spelling].append(row)
        return dict(found)

    @cached_property
    def every_resource(self) -> tuple[str, ...]:
        names = (name for row in self.all or [None] for name in self.resources(row))  # type: ignore[list-item]
        return tuple(dict.fromkeys(names))

    @cached_property
    def _named(self) -> tuple[str, ...]:
        cells = {row.get((self._setting and self._setting.column) or "") or "": None for row in self.all}
        return tuple({name: None for cell in cells if fold(cell) not in _ANYONE for name in _names(cell)})


def _telling(domain: Domain, rows: list[Row]) -> list[str]:
    """The searched columns in which the rows differ and, if those are not enough, the ones that say when they run."""

    def kinds(*columns: str) -> int:
        return len({tuple(map(row.get, columns)) for row in rows})

    differing = [slot for slot in domain.having("search") if slot.column and kinds(slot.column) > 1]
    columns = [slot.column or "" for slot in [slot for slot in differing if not slot.is_bound] or differing]
    for column in domain.timetable_columns:
        columns += [column] * (kinds(*columns, column) > kinds(*columns))
    return columns


_READ: WeakKeyDictionary[Table | Domain, Rows] = WeakKeyDictionary()


def rows_of(domain: Domain) -> Rows:
    table = domain.table
    if (rows := _READ.get(table or domain)) is None:
        rows = _READ[table or domain] = Rows(domain, table)
    return rows


@lru_cache(maxsize=4096)
def _names(cell: str) -> tuple[str, ...]:
    return () if is_blank(cell) else tuple({resource_key(n): n for n in _SEPARATOR.split(cell) if n.strip()}.values())
