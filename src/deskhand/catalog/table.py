"""A domain's rows in memory, and the searches over them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from typing import Literal, assert_never

import numpy as np
import polars as pl
from numpy.typing import NDArray
from rapidfuzz.distance import OSA

from deskhand.catalog.cells import Cell, CellError, Conventions, Value
from deskhand.catalog.columns import UNKNOWN, YES, Column, Texts, Verdicts
from deskhand.catalog.formats import declared, infer
from deskhand.catalog.names import name_words
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.errors import SetupError
from deskhand.language.pack import Language
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import key

# Every cell as the source has it, private columns included. Columns that the definition names have its spelling.
Row = dict[str, str | None]
Operator = Literal["is", "one_of", "not", "at_least", "at_most", "any"]
Mask = NDArray[np.bool_]

_MASK_BYTES = 32_000_000  # for the tests that one table remembers
_WORDS = ("text", "list", "prose")


@dataclass(frozen=True)
class Condition:
    """`target` is a slot, or else a column; on any other, such as a booking slot, the condition holds for every row.

    "is" needs every one of `values`, compared as a slot's `match` says, and "one_of" needs any.
    """

    target: str
    operator: Operator
    values: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Query:
    values: Mapping[str, Value] = field(default_factory=dict)
    excluded: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()

    @property
    def all_conditions(self) -> tuple[Condition, ...]:
        return (
            *(Condition(name, "is", (value,)) for name, value in self.values.items() if value != DONTCARE),
            *(Condition(name, "not", tuple(values)) for name, values in self.excluded.items() if values),
            *self.conditions,
        )

    def without(self, *targets: str) -> "Query":
        return Query(
            {name: value for name, value in self.values.items() if name not in targets},
            {name: values for name, values in self.excluded.items() if name not in targets},
            tuple(condition for condition in self.conditions if condition.target not in targets),
        )


@dataclass(frozen=True)
class Layout:
    """What a domain's definition says of its table."""

    slots: Sequence[Slot]
    tell: Sequence[str]
    private: Sequence[str]  # Columns that the code reads, and that no customer hears of.
    nouns: Sequence[str]  # What any row may be called.
    description: str

    @property
    def public(self) -> list[str]:
        return list(dict.fromkeys([*(slot.column for slot in self.slots if slot.column), *self.tell]))

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys([*self.public, *self.private]))


class Table:
    """One reading of a source. `columns` has those that the definition names, with their types."""

    def __init__(self, cells: pl.DataFrame, layout: Layout, conventions: Conventions, language: Language) -> None:
        self._size = len(cells)
        self.language = language
        self.texts = {name: Texts.of(cells[name]) for name in cells.columns}
        self._slots = {slot.name: slot for slot in layout.slots if slot.column}
        self._by_slot = {name: self._read(slot, conventions) for name, slot in self._slots.items()}
        self.vocabularies = {name: column.vocabulary for name, column in self._by_slot.items() if column.vocabulary}
        self.columns = {name: self._column(name, name in layout.public, conventions) for name in layout.columns}
        self._label = next(self._by_slot[name] for name, slot in self._slots.items() if slot.purpose == "label")
        # Only the columns that slots read identify a row: a new phone number does not make it another row.
        self._identity = list({column.name: column.texts.numbers for column in self._by_slot.values()}.items())
        self._by_label = np.argsort(self._label.texts.codes, kind="stable")
        self._label_starts = np.searchsorted(
            self._label.texts.codes[self._by_label], np.arange(len(self._label.texts.distinct) + 1)
        )
        self._nouns = {word for noun in (self._label.name, *layout.nouns) for word in name_words(noun)}
        self._topics = self._nouns | set(name_words(layout.description))
        remember = lru_cache(min(1024, _MASK_BYTES // (len(cells) + 1) // 2))
        self._verdicts, self._passing = remember(self._judge), remember(self._test)
        self._order = lru_cache(8)(lambda column, descending: self.columns[column].order(descending))

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        """A table with no rows is still a table."""
        return True

    def count(self, query: Query) -> int:
        return int(np.count_nonzero(self._mask(query)))

    def rows(self, query: Query, limit: int, skip: int = 0, order: tuple[str, bool] | None = None) -> list[Row]:
        """The matches in the table's order, or by `order`: a column, and whether its largest come first."""
        mask = self._mask(query)
        if order and self.is_sortable(order[0]):
            ranked = self._order(*order)
            positions = ranked[mask[ranked]]
        else:
            positions = mask.nonzero()[0]
        return self._rows(positions[skip : skip + limit])

    def mentioning(self, query: Query, columns: Sequence[str], stems: Iterable[str], limit: int) -> list[Row]:
        """The matches that have any of the folded strings in those columns; first, those with most of them."""
        found = np.zeros(self._size, np.int16)
        for text in set(stems):
            found += np.any([self.columns[name].holding(text) for name in columns], axis=0)
        positions = (self._mask(query) & (found > 0)).nonzero()[0]
        return self._rows(positions[np.argsort(-found[positions], kind="stable")[:limit]])

    def _rows(self, positions: NDArray[np.intp]) -> list[Row]:
        return [
            {name: texts.distinct[texts.codes.item(position)] for name, texts in self.texts.items()}
            for position in positions.tolist()
        ]

    def fits(self, row: Row, query: Query) -> bool:
        """Whether the table has this very row, and it matches."""
        if (number := self._label.texts.numbers.get(row.get(self._label.name))) is None:
            return False
        positions = self._by_label[self._label_starts[number] : self._label_starts[number + 1]]
        for name, numbers in self._identity:
            positions = positions[self.texts[name].codes[positions] == numbers.get(row.get(name), -1)]
        return len(positions) > 0 and not self.failed(row, query)

    def failed(self, row: Row, query: Query) -> tuple[Condition, ...]:
        """The conditions that a row does not meet, or is not known to."""
        return tuple(condition for condition in query.all_conditions if not self.meets(row, condition))

    def meets(self, row: Row, condition: Condition) -> bool | None:
        """None when the row's cell does not say."""
        if not (judged := self._verdicts(condition)):
            return True
        column, verdicts = judged
        number = column.texts.numbers.get(row.get(column.name))
        return None if number is None or verdicts[number] == UNKNOWN else bool(verdicts[number] == YES)

    def has(self, row: Row, column: str, value: Value) -> bool | None:
        """Whether a row's cell is, lists or mentions the value. None when it does not say."""
        number = self.texts[column].numbers.get(row.get(column))
        verdict = UNKNOWN if number is None else self.columns[column].equal(value)[number]
        return None if verdict == UNKNOWN else bool(verdict == YES)

    def cell(self, row: Row, column: str) -> Cell:
        return self.columns[column].cell(row.get(column))

    def value(self, row: Row, slot: str) -> Value | None:
        """A row's typed value for a slot, if it has exactly one."""
        cell = self._by_slot[slot].cell(row.get(self._by_slot[slot].name))
        return cell.value if cell.kind == "exact" and self._slots[slot].match != "contains" else None

    def tally(self, query: Query, target: str, limit: int) -> tuple[list[Value], int, float]:
        """Among the matches: a target's commonest values, how many it has, and the rows that an answer would leave."""
        column = self._by_slot.get(target) or self.columns[target]
        commonest, sizes = column.tally(self._mask(query), limit)
        if not column.vocabulary:
            commonest.sort(key=WEEKDAYS.index if column.type == "weekdays" else None)
        return commonest, len(sizes), float(sizes @ sizes / sizes.sum()) if len(sizes) else 0

    def is_sortable(self, column: str) -> bool:
        return column in self.columns and self.columns[column].ordered

    def named(self, phrase: str) -> tuple[str, ...]:
        """The labels that a phrase means. What every row is called, such as "a hotel", means none of them."""
        labels = self._label.vocabulary
        assert labels
        exact = labels.exact(phrase)
        common = self._nouns.issuperset(name_words(" ".join(self.language.content(phrase))))
        if exact and (not common or key(exact) == key(phrase)):
            return (exact,)
        if common and not any(len(word) == 1 for word in name_words(phrase)[1:]):
            return ()
        return labels.names.containing(phrase, self._is_idle) or labels.names.within(phrase) or labels.misspelt(phrase)

    def _is_idle(self, word: str) -> bool:
        """Whether a word may stand beside a name without being part of it: the Cube "ebike", the Puffin "double"."""
        if word in self._topics or any(len(noun) > 2 and word.endswith(noun) for noun in self._nouns):
            return True
        forms = word, f"{word}s"  # A slip may have passed for a plural: "clas".
        if any(len(noun) > 4 and OSA.distance(form, noun) == 1 for noun in self._nouns for form in forms):
            return True
        if re.fullmatch("[b-df-hj-np-tv-xz]{3}", word):  # Shorthand, such as "pls".
            return True
        kinds = (column.vocabulary for column in self.columns.values() if column.role == "kind" and column.public)
        return any(kind and kind.exact(word) for kind in kinds)

    def _read(self, slot: Slot, conventions: Conventions) -> Column:
        assert slot.column
        texts = self.texts[slot.column]
        try:
            form = declared(slot.column, slot.type, slot.match == "contains", texts.counts, conventions)
        except CellError as error:
            number = next(number for number, text in enumerate(texts.distinct) if error.cell in (text or ""))
            row = int((texts.codes == number).argmax())
            raise SetupError(f"column '{slot.column}', row {row + 1} under the header: {error}.") from error
        return Column(slot.column, texts, form, self.language, slot)

    def _column(self, name: str, public: bool, conventions: Conventions) -> Column:
        """A slot's reading of the column, unless the cells show more: a text slot may read prices, which sort."""
        slot = next((slot for slot in self._slots.values() if slot.column == name), None)
        if slot and (slot.purpose == "label" or slot.type in ("boolean", "date", "time", "weekday")):
            return self._by_slot[slot.name]
        form = infer(name, self.texts[name].counts, conventions)
        if slot:
            own = self._by_slot[slot.name]
            if form.type != "duration" if own.ordered else form.type in _WORDS:
                return own
        return Column(name, self.texts[name], form, self.language, public=public)

    def _mask(self, query: Query) -> Mask:
        mask = np.ones(self._size, np.bool_)
        for condition in query.all_conditions:
            mask &= self._passing(condition)
        return mask

    def _test(self, condition: Condition) -> Mask | np.bool_:
        judged = self._verdicts(condition)
        return (judged[1] == YES)[judged[0].texts.codes] if judged else np.True_

    def _judge(self, condition: Condition) -> tuple[Column, Verdicts] | None:
        operator, values = condition.operator, condition.values
        column = self._by_slot.get(condition.target) or self.columns.get(condition.target)
        if column is None or operator == "any" or not values:
            return None
        typed = operator in ("at_least", "at_most") or not isinstance(values[0], str)
        if typed and column.vocabulary and self.columns[column.name].type not in _WORDS:
            column = self.columns[column.name]
        match = self._slots[condition.target].match if condition.target in self._slots else "equals"
        compare = {"at_least": column.at_least, "at_most": column.at_most}.get(match, column.equal)
        match operator:
            case "is":
                return column, reduce(np.minimum, map(compare, values))
            case "one_of":
                return column, reduce(np.maximum, map(compare, values))
            case "not":
                return column, reduce(np.minimum, map(column.unequal, values))
            case "at_least":
                return column, reduce(np.minimum, map(column.at_least, values))
            case "at_most":
                return column, reduce(np.minimum, map(column.at_most, values))
            case _:
                assert_never(operator)
