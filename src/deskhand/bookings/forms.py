"""Turns what staff typed, or a program sent, into an order."""

from collections.abc import Mapping

from deskhand.bookings.customers import is_valid
from deskhand.bookings.orders import Order
from deskhand.bookings.rows import rows_of
from deskhand.catalog.cells import CellError, Conventions, Value, read_cells
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import Slot
from deskhand.errors import DeskhandError, suggest
from deskhand.language.text import key, one_line

CONTACT_FIELDS = ("name", "phone", "email")
LONGEST_TEXT = 1000


class BadOrder(DeskhandError):
    """An order names what does not exist, or has a value that cannot be read."""


def order_from(
    definition: Definition,
    domain: str | None,
    row_name: str | None,
    texts: Mapping[str, object],
    resource: str | None = None,
    customer: Mapping[str, str] | None = None,
    note: str = "",
    whole: bool = True,
) -> Order:
    """`texts` are by slot, and empty ones are left out. Unless it need not be `whole`, it has every required value."""
    own = domain_named(definition, domain, row_name)
    row = row_named(own, row_name) if row_name or (whole and own.table) else None
    typed = values_from(own, texts)
    values = {name: value for name, value in typed.items() if own.slots[name].purpose == "book"}
    chosen = own.resource_slot and typed.get(own.resource_slot.name)
    for slot in own.having("book") if whole else ():
        if slot.required and slot.name not in values and slot.unless not in typed:
            raise BadOrder(f"The booking needs a value for '{slot.name}'.")
    return Order(
        domain=own.name,
        row=row,
        values=values,
        options={n: v for n, v in typed.items() if n not in values and own.slots[n] is not own.resource_slot},
        resources=(one_line(str(wanted)),) if (wanted := resource or chosen) else (),
        customer=checked_customer(definition, customer or {}),
        note=one_line(note)[:LONGEST_TEXT],
    )


def domain_named(definition: Definition, name: str | None, row_name: str | None = None) -> Domain:
    """With no name, the only one that takes bookings, or else the only one that has the row."""
    bookable = {domain.name: domain for domain in definition.domains.values() if domain.bookable}
    if name:
        if not (found := bookable.get(name) or next((d for n, d in bookable.items() if key(n) == key(name)), None)):
            raise BadOrder(f"There is no domain '{name}' that takes bookings. {suggest(name, bookable)}".strip())
        return found
    fitting = [d for d in bookable.values() if len(bookable) == 1 or (row_name and _rows_called(d, row_name))]
    if len(fitting) != 1:
        raise BadOrder(f"Say which domain is meant: {', '.join(bookable)}.")
    return fitting[0]


def row_named(domain: Domain, name: str | None) -> Row:
    if len(found := _rows_called(domain, name or "")) == 1:
        return found[0]
    rows = rows_of(domain)
    if found:
        raise BadOrder(f"Several rows are called '{name}'. Choose from: {', '.join(map(rows.name, found[:20]))}.")
    problem = f"There is no {domain.name} called '{name}'." if name else f"Say which {domain.name} is meant."
    raise BadOrder(f"{problem} {suggest(name or '', list(rows.by_name)[:5000])}".strip())


def values_from(domain: Domain, texts: Mapping[str, object]) -> dict[str, Value]:
    known = {name: slot for name, slot in domain.slots.items() if slot.purpose != "label"}
    for name in texts.keys() - known.keys():
        raise BadOrder(f"There is no slot '{name}'. {suggest(name, known)}".strip())
    given = {name: one_line(str(text))[:LONGEST_TEXT] for name, text in texts.items() if text is not None}
    return {n: _value(domain, known[n], text, domain.conventions) for n, text in given.items() if text}


def checked_customer(definition: Definition, customer: Mapping[str, str]) -> dict[str, str]:
    details = {field: one_line(text) for field, text in customer.items() if text and one_line(text)}
    for field, text in details.items():
        if field not in CONTACT_FIELDS:
            raise BadOrder(f"There is no contact detail '{field}'. {suggest(field, CONTACT_FIELDS)}")
        if not is_valid(field, text, definition.region):
            what = {"name": "a name", "phone": "a phone number", "email": "an e-mail address"}[field]
            raise BadOrder(f"'{text[:100]}' is not {what}.")
    return details


def _rows_called(domain: Domain, name: str) -> list[Row]:
    rows = rows_of(domain)
    if name in rows.by_name:
        return [rows.by_name[name]]
    return rows.by_key.get(key(name), [])


def _value(domain: Domain, slot: Slot, text: str, conventions: Conventions) -> Value:
    if slot.type == "text":
        vocabulary = domain.vocabulary(slot)
        if vocabulary and not vocabulary.exact(text):
            raise BadOrder(f"{slot.name}: '{text}' is not one of its values. {suggest(text, vocabulary.values[:5000])}")
        return (vocabulary and vocabulary.exact(text)) or text
    try:
        value = read_cells([text], slot.type, conventions).get(text)
    except CellError as error:
        raise BadOrder(f"{slot.name}: {error}.") from error
    if value is None or (slot.values and value not in slot.values):
        raise BadOrder(f"{slot.name}: '{text}' is not one of its values.")
    return value
