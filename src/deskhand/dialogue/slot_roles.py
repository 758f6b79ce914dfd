"""What a domain's slots are to one another and to its diary."""

from datetime import timedelta

from deskhand.bookings.rules import length_unit, resources_of
from deskhand.catalog.durations import unit_named
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import HEAD_COUNTS, Slot
from deskhand.understanding.commands import ContactField

CONTACT_ROLES: dict[str | None, ContactField] = {"customer": "name", "phone": "phone", "email": "email"}


def is_head_count(slot: Slot) -> bool:
    return slot.is_numeric and slot.role in HEAD_COUNTS


def party_slot(domain: Domain) -> Slot | None:
    return next(filter(is_head_count, domain.having("book")), None)


def units_slot(domain: Domain) -> Slot | None:
    """The slot that counts things to be hired, and not people."""
    slot = domain.takes_slot
    return slot if slot and slot.purpose == "book" and not is_head_count(slot) else None


def twin_of(domain: Domain, slot: Slot) -> Slot | None:
    """The search slot that holds the same thing as a booking slot: the size of the party, the day or the time."""
    if slot is party_slot(domain):
        return next((s for s in domain.having("search") if is_head_count(s) and s.match == "at_least"), None)
    kinds = ("date", "weekday") if slot is domain.date_slot else ("time",) if slot is domain.time_slot else ()
    return next((s for s in domain.having("search") if s.type in kinds and not s.is_bound), None)


def length_slot(domain: Domain) -> tuple[Slot, timedelta] | None:
    """The slot that counts how long a booking is, with its unit."""
    if domain.length_slot and (unit := length_unit(domain)):
        return domain.length_slot, unit
    counts = ((slot, unit_named(slot.name)) for slot in domain.having("book") if slot.is_numeric)
    return next(((slot, unit) for slot, unit in counts if unit), None)


def is_shared(domain: Domain, slot: Slot) -> bool:
    """Whether the items of one visit have it in common. How many of a thing are wanted belongs to that thing."""
    length = length_slot(domain)
    return not slot.is_numeric or is_head_count(slot) or (length is not None and slot is length[0])


def rows_are_resources(domain: Domain) -> bool:
    """As rooms and bikes are, so that one row may stand in for another. Services are not."""
    resource = domain.diary and domain.diary.resource
    return not resource or (domain.label is not None and resource.column == domain.label.column)


def is_own_resource(domain: Domain, row: Row, resource: str) -> bool:
    """Whether the resource is the row itself, whose name the diary may have lengthened to tell it from another."""
    return resource == domain.label_of(row) or (rows_are_resources(domain) and resources_of(domain, row) == (resource,))


def is_appointment(domain: Domain) -> bool:
    """Whether the items of one visit come one after another."""
    return bool(domain.diary and domain.time_slot and not rows_are_resources(domain))


def is_single(domain: Domain) -> bool:
    """Whether there is only one of each row, as of a room."""
    if not domain.diary:
        return any(slot.role == "nights" for slot in domain.having("book"))
    return not domain.diary.capacity and rows_are_resources(domain)
