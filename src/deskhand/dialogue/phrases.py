"""Words for a domain's slots and cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from deskhand.catalog.cells import CellError, Value, is_blank, read_cell
from deskhand.catalog.columns import Column
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import HEAD_COUNTS, Slot
from deskhand.language.forms import Job, Kind, form_of, heading, is_noun, verbs
from deskhand.language.pack import Language, Role
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import one_line, spaced

_LONGEST_CELL = 600
_NUMBER = re.compile(r"\d+([.,]\d+)*")
_YES_NO = {"yes": True, "no": False, "y": True, "n": False, "true": True, "false": False}
_YES_NO |= {"✓": True, "✔": True, "✗": False, "是": True, "否": False, "有": True, "无": False}
# Their templates count something, so they suit no cell but a number: a column of "Days" may hold "Tue-Sat".
_COUNTS = ("people", "tickets", "capacity", "nights", "days", "stars")


@dataclass(frozen=True)
class Term:
    """A slot's or a column's value, ready to be worded."""

    name: str
    value: str | bool
    kind: Kind
    role: str | None


class Phrasing:
    def __init__(self, language: Language, domain: Domain, today: date) -> None:
        self._language = language
        self._domain = domain
        self._today = today

    def _template(self, name: str, /, **variables: str | bool) -> str:
        return self._language.phrase(self._language.replies[name], **variables)

    def noun(self, name: str) -> str:
        """What to call a slot or a column."""
        language, plain = self._language, spaced(heading(name).name)
        if language.is_own(name):
            return language.nouns.get(spaced(name)) or language.nouns.get(plain, plain)
        slot = self._domain.slots.get(name) or self._domain.slot_of(name)
        role = language.roles.get((slot.role if slot else self._domain.role_of(name)) or "", Role())
        # A bound's description is of the customer's number, and not of the column's.
        if role.noun and slot and slot.is_bound and name == slot.column:
            return role.noun
        described = re.split("[，；。]", slot.description)[0] if slot else ""
        brief = described if len(described) <= 8 else ""
        return brief or role.noun or language.nouns.get(plain) or described or plain

    def value(self, slot: Slot | None, value: Value) -> str:
        if isinstance(value, bool):
            return self._template("word_boolean", value=value)
        if isinstance(value, str) and slot and slot.type in ("date", "weekday"):
            if value in WEEKDAYS:
                return self._language.weekday(WEEKDAYS.index(value))
            if slot.type == "date" and slot.suits(value):
                return self._language.day(date.fromisoformat(value), self._today)
        return one_line(str(value))[:_LONGEST_CELL]

    def cell(self, row: Row, column: str) -> tuple[Value | None, Slot | None]:
        """A cell to show, and the slot whose type it has. Numbers stay as written, with their currency and zeros."""
        text, slot, table = row.get(column), self._domain.slot_of(column), self._domain.table
        if not text or is_blank(text):
            return None, None
        if text.lower() in _YES_NO and (slot.type == "boolean" if slot else len(text) > 1 or not text.isascii()):
            return _YES_NO[text.lower()], slot
        if slot and slot.type in ("boolean", "date", "time", "weekday") and slot.match != "contains":
            try:
                # Only the whole column can say whether a date has its day or its month first.
                typed = table.value(row, slot.name) if table and slot.type == "date" else None
                return (read_cell(text, slot.type) if typed is None else typed), slot
            except CellError:
                pass
        return text, None

    def term(self, name: str, value: Value) -> Term:
        """A value of a slot, or of a public column, as a customer gave it."""
        slot = self._domain.slots.get(name) or self._domain.slot_of(name)
        column = (slot.column if slot else None) or name
        role = slot.role if slot and not slot.column else self._domain.role_of(column)
        typed = self._column(column)
        if typed and typed.type == "weekdays" and value in WEEKDAYS:
            value = self._language.weekday(WEEKDAYS.index(str(value)))
        if typed and typed.type == "money" and typed.unit and not isinstance(value, str | bool):
            value = self._with_unit(f"{value:,.{2 if value % 1 else 0}f}", typed.unit)
        return self._term(column, value, slot, role)

    def term_in(self, row: Row, column: str) -> Term | None:
        value, slot = self.cell(row, column)
        if value is None and (own := self._domain.slot_of(column)) and own.type == "boolean" and not row.get(column):
            value = False  # An empty cell in a column of ticks is a no, as it is in a search.
        return None if value is None else self._term(column, value, slot, self._domain.role_of(column))

    def _term(self, name: str, value: Value, slot: Slot | None, role: str | None) -> Term:
        if isinstance(value, bool):
            return Term(name, value, "boolean", None)
        role = self.role(name, role)
        shown = self.value(slot, value)
        if slot and (slot.type == "date" or slot.type == "time" or slot.type == "weekday"):
            return Term(name, shown, slot.type, role)
        if not _NUMBER.fullmatch(shown):
            return Term(name, shown, "text", None if role in _COUNTS else role)
        if not (unit := heading(name).unit):
            return Term(name, shown, "number", role)
        return Term(name, self._with_unit(shown, unit), "text", role)

    def role(self, name: str, role: str | None) -> str | None:
        """In a table of places, which nothing leaves from, a "destination" is only where a row is."""
        domain = self._domain
        if role != "destination" or name not in domain.public or spaced(name) == "to":
            return role
        roles = {*map(domain.role_of, domain.public), *(slot.role for slot in domain.slots.values())}
        return role if roles & {"origin", "departs"} else "area"

    def _with_unit(self, number: str, unit: str) -> str:
        return unit + number if unit in "£$€¥" else number + self._language.separator + unit

    def form(self, job: Job, term: Term, **more: str) -> str | None:
        """The language's way of doing `job` for such a header, if it has one."""
        language, noun = self._language, self.noun(term.name)
        if not language.built_in:
            return None
        found = form_of(language.code, job, noun, term.kind, term.value if isinstance(term.value, str) else "")
        return language.phrase(found[0], column=noun, part=found[1], value=term.value, **more) if found else None

    def worded(self, job: Job, term: Term, general: str) -> str | None:
        """By the header or else the role, except that what a user wrote for the role or for `general` comes first."""
        language = self._language
        is_rewritten = language.has_own_role(term.role) or language.is_rewritten(general)
        if not is_rewritten and (text := self.form(job, term)):
            return text
        return self.by_role(job, term)

    def by_role(self, job: Job, term: Term) -> str | None:
        language = self._language
        if source := getattr(language.roles.get(term.role or ""), job, None):
            noun = self.noun(term.name)
            return language.phrase(source, slot=noun, column=noun, value=term.value)
        return None

    def phrase(self, term: Term) -> str:
        """One value as part of a description: "sea view", "for 3 people"."""
        general = "phrase_boolean" if term.kind == "boolean" else "phrase"
        # "On Friday" is clear only where there is one date to speak of.
        if term.kind in ("date", "time", "weekday") and self._is_alone(term):
            general = f"phrase_{term.kind}"
        text = self.worded("phrase", term, general)
        return text or self._template(general, column=self.noun(term.name), value=term.value)

    def _is_alone(self, term: Term) -> bool:
        domain = self._domain
        slot = domain.slots.get(term.name) or domain.slot_of(term.name)
        if slot is None or slot in (domain.date_slot, domain.time_slot):
            return True
        peers = {s.column or s.name for s in domain.slots.values() if (s.type, s.purpose) == (slot.type, slot.purpose)}
        return len(peers) == 1

    def clause(self, term: Term) -> str | None:
        """A value as part of a sentence about its row, where the header allows one: "it sleeps 4"."""
        general = "fact_boolean" if term.kind == "boolean" else "fact"
        if text := self.worded("fact", term, general):
            return text
        if self._language.is_rewritten(general) or (general == "fact" and self.is_noun(term.name)):
            return self._template(general, column=self.noun(term.name), value=term.value)
        claim = self._claim(term, bool(term.value), many=False) if term.kind == "boolean" else None
        return claim and self._template("fact_claim", claim=claim)

    def entry(self, term: Term) -> str:
        """A value after its header, which is grammatical whatever they are."""
        general = "fact_boolean" if term.kind == "boolean" else "fact_other"
        return self._template(general, column=self.noun(term.name), value=term.value)

    def claim(self, term: Term, holds: bool, many: bool) -> str:
        """What follows the names of rows that have this value, or do not: "has a sea view", "don't allow dogs"."""
        if text := self._claim(term, holds == (term.value is not False), many):
            return text
        forms = verbs(self._language.code if self._language.built_in else "en", holds, many)
        return self._template("claim_other", column=self.noun(term.name), value=self.value(None, term.value), **forms)

    def has_claim(self, term: Term) -> bool:
        return self._claim(term, holds=True, many=False) is not None

    def _claim(self, term: Term, holds: bool, many: bool) -> str | None:
        return self.form("claim", term, **verbs(self._language.code, holds, many))

    def is_noun(self, name: str) -> bool:
        """Whether a header can stand in any sentence. In a language that is not built in, it is trusted to."""
        return is_noun(self._language.code, self.noun(name))

    def is_prose(self, term: Term) -> bool:
        """Whether a cell is the business's own sentences, which need no frame."""
        column = self._column(term.name)
        return bool(column and column.role == "notes") and not self._language.is_rewritten("fact")

    def is_list(self, name: str) -> bool:
        """Whether a column's cells list things, so that one item answers a question."""
        return bool((column := self._column(name)) and column.type == "list")

    def _column(self, name: str) -> Column | None:
        return self._domain.table.columns.get(name) if self._domain.table else None

    def detail(self, name: str, value: Value) -> str:
        """A value as part of a booking: "for 2 hours"."""
        term, slot = self.term(name, value), self._domain.slots.get(name)
        if slot and slot.is_bound:
            # It is the customer's own number, and not the column's: a party of 3 in a room that sleeps 4.
            term = replace(term, name=name, role="people" if slot.role in HEAD_COUNTS else None)
        is_rewritten = self._language.has_own_role(term.role) or self._language.is_rewritten("phrase")
        return (None if is_rewritten else self.form("detail", term)) or self.phrase(term)

    def filters(self, query: Query) -> list[str]:
        phrases = []
        for condition in query.all_conditions:
            slot = self._domain.slots.get(condition.target)
            if condition.values and (slot is None or slot.column):
                is_bound = slot and slot.is_bound and condition.operator == "is"
                operator = slot.match if slot and is_bound else condition.operator
                phrases.append(self._filter(condition.target, operator, condition.values))
        return phrases

    def _filter(self, target: str, operator: str, values: Sequence[Value]) -> str:
        terms = [self.term(target, value) for value in values]
        first, label = terms[0], self._domain.label
        if operator in ("at_least", "at_most"):
            if first.kind in ("date", "time", "weekday"):
                operator = "earliest" if operator == "at_least" else "latest"
            if not (self.is_noun(first.name) or self._language.is_rewritten(f"phrase_{operator}")):
                return self._template("phrase_bound", phrase=self.phrase(first), bound=operator)
            return self._template(f"phrase_{operator}", column=self.noun(first.name), value=first.value)
        if operator == "not" and first.kind != "boolean":
            return self._template("phrase_excluded", value=self._language.either([str(t.value) for t in terms]))
        if operator == "not":
            return self.phrase(self.term(target, not first.value))
        is_label = label and label.column == first.name
        return self._language.either([str(term.value) if is_label else self.phrase(term) for term in terms])
