"""A row's name, with the details by which a customer would choose it or must know to turn up for it."""

import re
from collections.abc import Mapping, Sequence

from deskhand.catalog.table import Query, Row
from deskhand.dialogue.phrases import Term
from deskhand.dialogue.replies.voice import Voice
from deskhand.language.text import identifier, key, one_line, spaced

_LONGEST_DETAIL = 40
_SEVERAL = re.compile(r"[,;|]\D|[、，；]")
_BESIDE_PRICE_ALONE = 4
_BESIDE_PRICE_LISTED = 2
# When and where to be. Nobody chooses or books without them.
_BINDING = ("departs", "arrives", "origin", "destination", "date", "weekday", "time")
# Columns that help to choose even where nobody can search by them.
_TELLING = ("duration", "capacity")


class Descriptions:
    def __init__(self, voice: Voice, domain: str, rates: Sequence[str] = ()) -> None:
        """`rates` are the price columns to give in place of the usual one."""
        self._voice, self._rates = voice, rates
        self._domain = voice.definition.domains[domain]
        self._words = voice.words(domain)

    def label(self, row: Row | None) -> str:
        return one_line(self._domain.label_of(row))

    def one(self, row: Row, template: str = "row", kind: bool = True) -> str:
        """Who named the row need not be told its `kind`."""
        limit = _BESIDE_PRICE_LISTED if template == "row" else _BESIDE_PRICE_ALONE
        columns = [c for c in self._candidates() if self._adds(row, c) and self._words.cell(row, c)[0] is not False]
        columns = [column for column in columns if kind or self._is_news(row, column)]
        return self._described(row, self._chosen(columns, limit), template)

    def several(self, rows: Sequence[Row], template: str = "row") -> list[str]:
        """Each by its price and what tells it from the others."""
        differing = [column for column in self._candidates() if len({row.get(column) for row in rows}) > 1]
        columns = [c for c in differing if self._is_binding(c) or all(self._adds(row, c) for row in rows)]
        if len(set(map(self.label, rows))) < len(rows):
            timed = (c for c in self._domain.timetable_columns if c in self._domain.public)
            columns = list(dict.fromkeys([*(c for c in timed if len({row.get(c) for row in rows}) > 1), *columns]))
        chosen = self._chosen(columns, _BESIDE_PRICE_LISTED)
        return [self._described(row, chosen, template) for row in rows]

    def showing(self, row: Row, column: str) -> str:
        """With that cell and the price."""
        return self._described(row, self._chosen([column], 1), "row")

    def booked(self, row: Mapping[str, str | None] | None, priced: bool = True) -> str:
        domain = self._domain
        if not row:
            return self._voice.say("service", service=spaced(domain.name))
        cells = dict(row)
        named = Query({slot.name: domain.label_of(cells) for slot in domain.having("label")})
        if domain.describe or (domain.table and domain.table.count(named) > 1):
            return self.one(cells)
        price = self._price()
        columns = [column for column in domain.public if self._is_binding(column)]
        # "Moderate" is no news in a summary, but "POA" in place of a total is.
        if priced and price and (domain.total or any(map(str.isdigit, cells.get(price) or ""))):
            columns.append(price)
        return self._described(cells, columns, "row") if columns else self.label(cells)

    def _is_news(self, row: Row, column: str) -> bool:
        """Who named the row knows its kind, and has no use for a cell that can only be read out with its header."""
        term = self._words.term_in(row, column)
        is_bare = term is not None and term.kind == "text" and self._words.phrase(term) == self._words.entry(term)
        return self._role(column) != "kind" and (not is_bare or self._is_binding(column))

    def _candidates(self) -> list[str]:
        domain = self._domain
        return [c for c in domain.public if domain.slot_of(c) or self._role(c) in (*_TELLING, *_BINDING)]

    def _adds(self, row: Row, column: str) -> bool:
        """Whether a cell is short, and says more than the name does. A list of choices is told when asked for."""
        cell = row.get(column) or ""
        if len(cell) > _LONGEST_DETAIL or _SEVERAL.search(cell):
            return False
        is_word = len(cell) > 2 and not cell.isdigit() and cell.lower() != "yes"
        return not is_word or key(cell) not in key(f"{self._domain.label_of(row)} {self._domain.name}")

    def _chosen(self, columns: Sequence[str], limit: int) -> list[str]:
        price = self._price()
        binding = [column for column in columns if self._is_binding(column)]
        others = [column for column in columns if column != price and column not in binding]
        return [*others[: max(0, limit - len(binding))], *binding, *filter(None, [price])]

    def _price(self) -> str | None:
        domain = self._domain
        if domain.total and domain.total.column in domain.public:
            return domain.total.column
        return next((column for column in domain.public if self._role(column) == "price"), None)

    def _role(self, column: str) -> str | None:
        """By what the column holds, and where its cells tell nothing, by its header."""
        typed = self._domain.table.columns.get(column) if self._domain.table else None
        return (typed.role if typed else None) or self._domain.role_of(column)

    def _is_binding(self, column: str) -> bool:
        slot = self._domain.slot_of(column)
        return self._role(column) in _BINDING or bool(slot and slot.type in _BINDING)

    def _described(self, row: Row, columns: Sequence[str], template: str) -> str:
        if self._domain.describe:
            return self._own_description(row, self._domain.describe)
        if self._rates and (price := self._price()) in columns:
            rates = (rate if row.get(rate) else price for rate in self._rates)
            columns = list(dict.fromkeys([*(column for column in columns if column != price), *filter(None, rates)]))
        terms = filter(None, (self._words.term_in(row, column) for column in columns))
        details = [self._words.phrase(term) for term in terms if _is_worth_saying(term)]
        return self._voice.say(template, label=self.label(row), details=details)

    def _own_description(self, row: Row, source: str) -> str:
        domain, words = self._domain, self._words
        cells = {column: words.cell(row, column) for column in domain.public}
        cells |= {slot.column or "": (self.label(row), None) for slot in domain.having("label")}
        shown: dict[str, str | bool] = {}
        for column, (value, slot) in cells.items():
            # Without a yes-or-no slot, the template gets the cell as it is written.
            written = row.get(column) if isinstance(value, bool) and not slot else value
            shown[identifier(column)] = written if isinstance(written, bool) else words.value(slot, written or "")
        return self._voice.language.phrase(source, **shown)


def _is_worth_saying(term: Term) -> bool:
    return term.value is not False and len(str(term.value)) <= _LONGEST_DETAIL
