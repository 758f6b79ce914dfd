"""Reads what a form, a program or a row of a table asks of the diary."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from deskhand.bookings.booking import Booking
from deskhand.bookings.customers import is_valid
from deskhand.bookings.orders import Order
from deskhand.bookings.reasons import limit_fault, spoken, type_fault
from deskhand.bookings.rows import resource_key, rows_of
from deskhand.catalog.cells import CellError, Conventions, Value, read_cells
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.scripts import as_text
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.errors import DeskhandError, suggest
from deskhand.language.text import key, one_line

CONTACT = {"name": "a name", "phone": "a phone number", "email": "an e-mail address"}
LONGEST_NOTE = 1000
_LONGEST_VALUE = 300


class BadOrder(DeskhandError):
    """An order names what does not exist, or has a value that cannot be read."""


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """An order as it was typed. `item` names a row, and `values` has both booking slots and options."""

    domain: Domain
    item: str = ""
    values: Mapping[str, str] = field(default_factory=dict)
    resource: str = ""
    customer: Mapping[str, str] = field(default_factory=dict)
    note: str = ""
    reference: str | None = None

    @classmethod
    def like(cls, domain: Domain, booking: Booking) -> "Wanted":
        """The change that would leave a booking as it is."""
        values = {**booking.options, **booking.values}
        return cls(
            domain=domain,
            item=rows_of(domain).name(booking.row) if booking.row else "",
            values={n: as_text(v) for n, v in values.items() if n in domain.slots and v != DONTCARE},
            resource=(booking.resource or "") if has_choice_of_resource(domain) else "",
            customer=booking.customer,
            note=booking.note,
            reference=booking.reference,
        )


@dataclass(frozen=True)
class Reading:
    """`order` has all that could be read. Each fault is under its field: a slot's is `slot.<name>`."""

    order: Order
    wrong: Mapping[str, str]
    missing: Mapping[str, str]

    @property
    def faults(self) -> dict[str, str]:
        return {**self.wrong, **self.missing}

    def whole(self) -> Order:
        if self.faults:
            raise BadOrder(" ".join(self.faults.values()))
        return self.order


def has_choice_of_resource(domain: Domain) -> bool:
    resource = domain.diary and domain.diary.resource
    return bool(resource and not resource.slot and not (domain.label and resource.column == domain.label.column))


def options_of(domain: Domain, row: Row | None) -> dict[str, tuple[str, ...]]:
    """The search slots that say something of a booking, each with the values, if any, that this row lists."""
    counted = {slot.name for slot in (domain.length_slot, domain.takes_slot) if slot}
    counted |= set(domain.total.per if domain.total else ())
    found: dict[str, tuple[str, ...]] = {}
    for slot in domain.having("search"):
        if slot.name in counted:
            found[slot.name] = ()
        elif row and domain.table and slot.column and slot.match == "contains" and slot is not domain.resource_slot:
            found[slot.name] = tuple(map(str, domain.table.cell(row, slot.column).values))
    return {name: values for name, values in found.items() if name in counted or len(values) > 1}


def domain_named(definition: Definition, name: str | None, item: str = "") -> Domain:
    """With no name, the only one that takes bookings, or else the only one that has that row."""
    bookable = {domain.name: domain for domain in definition.domains.values() if domain.bookable}
    if name:
        if not (found := bookable.get(name) or next((d for n, d in bookable.items() if key(n) == key(name)), None)):
            raise BadOrder(f"There is no domain '{name[:80]}' that can be booked. {suggest(name, bookable)}".strip())
        return found
    fitting = [domain for domain in bookable.values() if len(bookable) == 1 or row_named(domain, item)]
    if len(fitting) != 1:
        unknown = f"Nothing is called '{item[:80]}'. " if item and not fitting else ""
        raise BadOrder(f"{unknown}Name a domain: {', '.join(bookable) or 'none can be booked'}.")
    return fitting[0]


def row_named(domain: Domain, name: str) -> Row | None:
    rows = rows_of(domain)
    alike = rows.by_key.get(key(name), []) if key(name) else []
    return rows.by_name.get(name) or (alike[0] if len(alike) == 1 else None)


def contact_faults(definition: Definition, customer: Mapping[str, str]) -> dict[str, str]:
    unknown = {
        name: f"There is no contact detail '{name}'. {suggest(name, CONTACT)}"
        for name in customer
        if name not in CONTACT
    }
    wrong = (name for name in CONTACT if name in customer and not is_valid(name, customer[name], definition.region))
    return unknown | {name: f"'{customer[name][:80]}' is not {CONTACT[name]}." for name in wrong}


def read_order(definition: Definition, wanted: Wanted) -> Reading:
    domain, wrong, missing = wanted.domain, dict[str, str](), dict[str, str]()
    row, noun = row_named(domain, wanted.item), spoken(domain.label.name if domain.label else domain.name)
    if wanted.item and not row:
        wrong["item"] = f"There is no {noun} '{wanted.item[:80]}'. {suggest(wanted.item[:80], rows_of(domain).by_name)}"
    elif domain.table and not row:
        missing["item"] = f"Choose the {noun}."
    values: dict[str, Value] = {}
    for name, text in wanted.values.items():
        if not (slot := domain.slots.get(name)) or slot.purpose == "label":
            wrong[f"slot.{name}"] = f"There is no slot '{name[:80]}'. {suggest(name[:80], domain.slots)}"
        elif text := one_line(text):
            values[name], fault = _value(domain, slot, text, options_of(domain, row).get(name))
            if fault:
                wrong[f"slot.{name}"] = fault
                del values[name]
    for slot in domain.having("book"):
        if slot.required and not {slot.name, slot.unless} & values.keys() and f"slot.{slot.name}" not in wrong:
            missing[f"slot.{slot.name}"] = f"Give the {spoken(slot.name)}."
    customer = {name: one_line(text) for name, text in wanted.customer.items() if one_line(text)}
    wrong |= contact_faults(definition, customer)
    if definition.contact and not (customer or wanted.reference):
        missing[definition.contact[0]] = f"Give {' or '.join(CONTACT[name] for name in definition.contact)}."
    if len(wanted.note) > LONGEST_NOTE:
        wrong["note"] = f"A note has at most {LONGEST_NOTE:,} characters."
    booked = {slot.name for slot in domain.having("book")}
    order = Order(
        kind="change" if wanted.reference else "book",
        domain=domain.name,
        row=row,
        values={name: value for name, value in values.items() if name in booked},
        options={name: value for name, value in values.items() if name not in booked},
        resources=(wanted.resource,) if resource_key(wanted.resource) else (),
        reference=wanted.reference,
        customer=customer,
        note=one_line(wanted.note),
    )
    return Reading(order, wrong, missing)


def _value(domain: Domain, slot: Slot, text: str, listed: tuple[str, ...] | None) -> tuple[Value, str | None]:
    if len(text) > _LONGEST_VALUE:
        return text, f"The {spoken(slot.name)} has at most {_LONGEST_VALUE} characters."
    if listed:
        chosen = next((value for value in listed if key(value) == key(text)), None)
        return chosen or text, None if chosen else f"Choose {spoken(slot.name)} from: {', '.join(listed)}."
    vocabulary, conventions = domain.vocabulary(slot), Conventions(domain.conventions.date_order, ".")
    try:
        value = (vocabulary and vocabulary.exact(text)) or read_cells([text], slot.type, conventions)[text]
    except (CellError, KeyError):
        return text, type_fault(slot)
    return value, limit_fault(slot, value)
