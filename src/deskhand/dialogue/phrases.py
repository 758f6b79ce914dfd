"""Words for slots, values and rows."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta

from deskhand.catalog.cells import CellError, Value, is_blank, read_cell
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.language.pack import Language, Role
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import identifier, one_line, spaced

_A_MONDAY = date(2024, 1, 1)
_DETAILS_SHOWN = 6
_LONGEST_DETAIL = 40
_LONGEST_CELL = 600
# Told with every offer, since nobody chooses without them.
_OFFERED_ROLES = ("price", "departs", "arrives")
_BINDING_ROLES = ("departs", "arrives", "origin", "destination", "date", "weekday", "time")


class Phrasing:
    def __init__(self, language: Language, domain: Domain, today: date) -> None:
        self._language = language
        self._domain = domain
        self._today = today

    def _role(self, name: str | None) -> Role:
        return self._language.roles.get(name or "", Role())

    def _template(self, name: str, /, **variables: object) -> str:
        return self._language.render(self._language.replies[name], **variables)

    def noun(self, name: str) -> str:
        """What to call a slot or a column."""
        slot = self._domain.slots.get(name) or self._domain.slot_of(name)
        if self._language.is_own(name):
            return self._language.nouns.get(spaced(name), spaced(name))
        role = self._role(slot.role if slot else self._domain.role_of(name))
        described = slot.description if slot and len(slot.description) <= 8 else None
        return (
            described
            or role.noun
            or self._language.nouns.get(spaced(name))
            or (slot and slot.description)
            or spaced(name)
        )

    def value(self, slot: Slot | None, value: Value) -> str:
        if slot and slot.type == "date":
            day = date.fromisoformat(str(value))
            return self._language.date(day, None if timedelta() <= day - self._today < timedelta(330) else "full")
        if slot and slot.type == "weekday":
            return self._language.date(_A_MONDAY + timedelta(WEEKDAYS.index(str(value))), "EEEE")
        return one_line(str(value))[:_LONGEST_CELL]

    def question(self, slot: Slot) -> str:
        role = self._role(slot.role)
        if slot.ask:
            return slot.ask
        if slot.type == "time" and slot.is_bound:
            kind = "earliest" if slot.match == "at_least" else "latest"
        elif role.ask:
            return self._language.render(role.ask, slot=self.noun(slot.name), column=self.noun(slot.name), value="")
        else:
            kind = slot.match if slot.is_bound else "number" if slot.is_numeric else slot.type
        name = "ask" if kind == "text" else f"ask_{kind}"
        if kind == "text" and not self._domain.vocabulary(slot):
            name = "ask_number"
        return self._template(name, slot=self.noun(slot.column or slot.name))

    def phrase(self, name: str, value: Value, role_name: str | None, slot: Slot | None) -> str:
        """One value as part of a description: "in the old town", "for 3 people"."""
        column, role = self.noun(name), self._role(role_name)
        if isinstance(value, bool):
            return self._template("phrase_boolean", column=column, value=value)
        shown = self.value(slot, value)
        if role.phrase:
            return self._language.render(role.phrase, slot=column, column=column, value=shown)
        # "On Friday" is clear only where there is one date to speak of.
        peers = {
            s.column or s.name
            for s in self._domain.slots.values()
            if slot and (s.type, s.purpose) == (slot.type, slot.purpose)
        }
        alone = len(peers) == 1
        kind = f"phrase_{slot.type}" if slot and alone and slot.type in ("date", "time", "weekday") else "phrase"
        return self._template(kind, column=column, value=shown)

    def cell(self, row: Row, column: str) -> tuple[Value | None, Slot | None]:
        """A cell to show, and the slot whose type it has. Numbers stay as written, with their currency and zeros."""
        text, slot, table = row.get(column), self._domain.slot_of(column), self._domain.table
        if not text or is_blank(text):
            return None, None
        if slot and slot.type in ("boolean", "date", "time", "weekday") and slot.match != "contains":
            try:
                typed = table.value(row, slot.name) if table else None
                return (read_cell(text, slot.type) if typed is None else typed), slot
            except CellError:
                pass
        return text, None

    def row(self, row: Row, omit: Collection[str | None] = ()) -> str:
        """The row's label, with the details by which a customer would choose it, less the columns in `omit`."""
        domain = self._domain
        label = one_line(domain.label_of(row))
        cells = {column: self.cell(row, column) for column in domain.public}
        if domain.describe:
            cells |= {slot.column or "": (label, None) for slot in domain.having("label")}
            shown = {identifier(c): v if isinstance(v, bool) else self.value(s, v or "") for c, (v, s) in cells.items()}
            return self._language.render(domain.describe, **shown)
        details = [
            self.phrase(column, value, domain.role_of(column), slot)
            for column, (value, slot) in cells.items()
            if value and len(str(value)) <= _LONGEST_DETAIL and str(value) != domain.name and column not in omit
            if domain.slot_of(column) or domain.role_of(column) in _OFFERED_ROLES
        ]
        return self._template("row", label=label, details=details[:_DETAILS_SHOWN])

    def rows(self, rows: Sequence[Row]) -> list[str]:
        """Several rows, by what tells them apart."""
        alike = [c for c in self._domain.public if len({row.get(c) for row in rows}) == 1]
        return [self.row(row, [c for c in alike if not self._is_binding(row, c, ("price",))]) for row in rows]

    def _is_binding(self, row: Row, column: str, roles: Collection[str] = _BINDING_ROLES) -> bool:
        """Whether a customer who books must hear this cell: an amount to pay, or when and where to be."""
        role, slot = self._domain.role_of(column), self._domain.slot_of(column)
        if role == "price":
            return any(map(str.isdigit, row.get(column) or ""))
        return role in roles or bool(slot and slot.type in roles)

    def _booked_row(self, row: Row) -> str:
        domain = self._domain
        named = Query({slot.name: domain.label_of(row) for slot in domain.having("label")})
        if domain.describe or (domain.table and domain.table.count(named) > 1):
            return self.row(row)
        omit = [column for column in domain.public if not self._is_binding(row, column)]
        return one_line(domain.label_of(row)) if len(omit) == len(domain.public) else self.row(row, omit)

    def fact(self, row: Row, column: str) -> str:
        value, slot = self.cell(row, column)
        noun, role = self.noun(column), self._role(self._domain.role_of(column))
        if value is None:
            return self._template("fact_missing", column=noun)
        if isinstance(value, bool):
            return self._template("fact_boolean", column=noun, value=value)
        source = role.fact or self._language.replies["fact"]
        return self._language.render(source, slot=noun, column=noun, value=self.value(slot, value))

    def booking(self, row: Mapping[str, str | None] | None, values: Mapping[str, Value]) -> str:
        slots = self._domain.slots
        details = [
            self.phrase(name, value, slots[name].role if name in slots else None, slots.get(name))
            for name, value in values.items()
        ]
        return self._template(
            "booking",
            row=self._booked_row(dict(row)) if row else self._template("service", service=spaced(self._domain.name)),
            details=details,
        )

    def filters(self, query: Query) -> list[str]:
        phrases = []
        for name, value in query.values.items():
            slot = self._domain.slots[name]
            if not slot.column or value == DONTCARE:
                continue
            if slot.is_bound:
                kind = slot.match if slot.is_numeric else "earliest" if slot.match == "at_least" else "latest"
                phrases.append(
                    self._template(f"phrase_{kind}", column=self.noun(slot.column), value=self.value(slot, value))
                )
            else:
                phrases.append(str(value) if slot.purpose == "label" else self.phrase(name, value, slot.role, slot))
        return phrases + [
            self._template("phrase_excluded", value=value) for values in query.excluded.values() for value in values
        ]
