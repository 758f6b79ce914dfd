"""Keeps the stored bookings in step with a definition that was edited.

A booking follows its domain, its row and its resource to their new names. One that has no place in the diary yet takes
the first free resource. Nothing is dropped: what clashes or cannot be placed is flagged for staff.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

import sqlalchemy as sql

from deskhand.bookings.orders import Request
from deskhand.bookings.plans import Doors, plan_of
from deskhand.bookings.rows import Rows, resource_key, rows_of
from deskhand.bookings.rules import rules_of
from deskhand.bookings.timeline import Occupancy, Reader, Timeline
from deskhand.catalog.cells import CellError
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain
from deskhand.language.text import key
from deskhand.store.holds import read_holds, write_hold
from deskhand.store.ledger import Ledger
from deskhand.store.occupancy import taken
from deskhand.store.records import Record, records
from deskhand.store.tables import blocks, bookings, diaries

# By domain, the names of its "rows" and "resources" in their order, and the rows' own "times".
# A domain with no diary lists none.
Listing = Mapping[str, Mapping[str, Sequence[str]]]

_ALIKE = 0.5  # The share of its other cells that a renamed row keeps.


@dataclass(frozen=True)
class Names:
    listing: Listing
    digest: str


def names_of(definition: Definition) -> Names:
    listing: dict[str, dict[str, Sequence[str]]] = {name: {} for name in definition.domains}
    for name, domain in definition.domains.items():
        if domain.diary:
            rows = rows_of(domain)
            listing[name] = {"rows": list(map(rows.name, rows.all)), "resources": list(rows.every_resource)}
            if own := [one.column for one in (domain.diary.date, domain.diary.starts) if one and one.column]:
                listing[name]["times"] = [" ".join(row[column] or "" for column in own) for row in rows.all]
    return Names(listing, hashlib.sha256(json.dumps([listing, definition.timezone.key]).encode()).hexdigest())


def bring_up_to_date(
    connection: sql.Connection, ledger: Ledger, definition: Definition, names: Names, now: datetime
) -> None:
    """The caller holds the diary's lock."""
    own = {"assistant": ledger.assistant}
    before: Listing = connection.execute(sql.select(diaries.c.names).filter_by(**own)).scalar_one()
    edit = _Edit(definition, before, names.listing, now)
    parts = bookings.c["domain", "label", "resource", "timezone", "flag"]
    stale: list[Record] = []
    for group in connection.execute(sql.select(*parts).filter_by(**own).distinct()).all():
        if edit.touches(*group):
            same = (column.is_not_distinct_from(value) for column, value in zip(parts, group, strict=True))
            stale += records(connection, ledger.owns, *same)
    for hold in read_holds(connection, ledger.assistant):
        write_hold(connection, ledger.assistant, replace(hold, record=edit.followed(hold.record, True)))
    followed = [(record, edit.followed(record)) for record in sorted(stale, key=lambda record: record.id)]
    for old, new in edit.resources.items():
        connection.execute(blocks.update().filter_by(**own, resource=old).values(resource=new))
    # Those that have a resource come first, so that the others find it taken.
    for was, record in sorted(followed, key=lambda pair: pair[1].booking.resource is None):
        domain = definition.domains.get(record.booking.domain)
        if domain and domain.diary and not record.booking.resource and record.booking.status != "cancelled":
            record = placed(partial(taken, connection, ledger.assistant), definition, record)
            record = record if record.span or not was.span else replace(was, flag="adrift")
        if record.flag and (record.is_over(now) or record.booking.status == "cancelled"):
            record = replace(record, flag=None)
        if record != was:
            ledger.write(connection, record, "placed" if record.booking != was.booking else None)
    connection.execute(diaries.update().filter_by(**own), {"digest": names.digest, "names": names.listing})


def placed(read: Reader, definition: Definition, record: Record, wanted: tuple[str, ...] = ()) -> Record:
    """A booking that was made elsewhere, on the first free resource that works then, or on any if none does."""
    booking, plan = record.booking, None
    domain, row = definition.domains[booking.domain], dict(booking.row) if booking.row else None
    row = row and rows_of(domain).current(row)
    with suppress(CellError):
        values = {n: v for n, v in booking.values.items() if n in domain.slots and domain.slots[n].suits(v)}
        request = Request(domain=domain.name, values=values, options=booking.options, resources=wanted)
        plan = plan_of(definition, request, row) if row or not domain.table else None
    if not (plan and plan.resources and plan.is_settled and plan.is_sound):
        return replace(record, flag="adrift")
    when = plan.when(plan.day, plan.minute or 0)
    occupancy, window = Occupancy(read), (when.starts, when.free_from)
    occupancy.load((resource.key for resource in plan.resources), *window)
    working = [
        resource for resource in plan.resources if not Doors(plan, resource.schedule).shut(when)
    ] or plan.resources
    free = (
        resource
        for resource in working
        if Timeline(occupancy.uses(resource.key, *window, {record.id})).peak(*window) + plan.units
        <= plan.rules.capacity
    )
    resource = next(free, None)
    opening = replace(plan, has_length=True).opening(when, (resource or working[0]).name, None, None)
    return replace(
        record,
        booking=replace(booking, start=opening.start, end=opening.end, resource=opening.resource),
        units=plan.units,
        free_from=opening.free_from,
        whole_days=plan.whole_days,
        flag=record.flag if resource else "clash",
    )


def _is_retimed(domain: Domain, row: Row | None, start: datetime | None) -> bool:
    """Whether the row now has a date or a time of its own that is not the booking's."""
    try:
        rules = rules_of(domain, row)
    except CellError:
        return False
    if not start:
        return rules.day is not None
    has_other_day = rules.day not in (None, start.date()) and not domain.date_slot
    return has_other_day or (not domain.time_slot and rules.starts not in ((), (start.hour * 60 + start.minute,)))


class _Edit:
    def __init__(self, definition: Definition, before: Listing, after: Listing, now: datetime) -> None:
        self._now = now
        self._definition, self._before, self._after = definition, before, after
        self._now_known, self._once_known = (
            {resource_key(name) for lists in listing.values() for name in lists.get("resources", ())}
            for listing in (after, before)
        )
        self._labels = {name: set(lists.get("rows", ())) for name, lists in after.items()}
        # From old keys to new ones, for blocks. A new name in a lost one's place is its heir.
        self.resources = {
            resource_key(old): resource_key(new)
            for was, lists in before.items()
            for old, new in zip(lists.get("resources", ()), after.get(was, {}).get("resources", ()), strict=False)
            if resource_key(old) not in self._now_known and resource_key(new) not in self._once_known
        }

    def touches(self, name: str, label: str | None, resource: str | None, zone: str | None, flag: str | None) -> bool:
        if not (domain := self._definition.domains.get(name)) or zone not in (None, self._definition.timezone.key):
            return True
        is_lost = not resource or resource_key(resource) not in self._now_known
        is_lost |= self._before.get(name, {}).get("times") != self._after[name].get("times")
        return bool(domain.diary) and (is_lost or flag == "adrift" or (label or name) not in self._labels[name])

    def followed(self, record: Record, keeps_resource: bool = False) -> Record:
        """It has no resource if it must be placed anew, unless it `keeps_resource`."""
        record = self._in_zone(record)
        booking, was = record.booking, record.booking.domain
        if not (domain := self._definition.domains.get(was) or self._domain_for(record)):
            return replace(record, flag="adrift") if booking.resource else record
        booking = replace(booking, domain=domain.name)
        if not domain.diary:
            return replace(record, booking=booking)
        rows, old = rows_of(domain), dict(booking.row) if booking.row else None
        row = old and (rows.current(old) or self._row_for(domain, rows, old, self._before.get(was, {}).get("rows")))
        if row and old and not rows.current(old):
            if record.is_over(self._now) and domain.label_of(row) == booking.label:
                return replace(record, booking=booking)  # That is the next course of the same name.
            booking = replace(booking, row=row, label=domain.label_of(row))
        is_adrift = bool(old and not row)
        if booking.resource and resource_key(booking.resource) not in self._now_known and not is_adrift:
            lost, choices = resource_key(booking.resource), rows.resources(row)
            new = [name for name in choices if resource_key(name) not in self._once_known]
            had = list(map(resource_key, rows.resources(old)))
            heir = None
            if len(choices) == 1 and len(had) == 1:
                heir = choices[0]
            elif lost in had and new:
                heir = next((name for name in choices[had.index(lost) :][:1] if name in new), new[0])
            if heir:
                booking = replace(booking, resource=heir)
                self.resources |= {lost: resource_key(heir)} if heir in new else {}
            elif lost in had or keeps_resource:
                is_adrift = True  # Someone has left, and staff must say who takes their customers.
            else:
                booking = replace(booking, resource=None)
        flag = "adrift" if is_adrift else None if record.flag == "adrift" else record.flag
        if not keeps_resource and not record.is_over(self._now) and _is_retimed(domain, row, booking.start):
            booking, flag = replace(booking, resource=None), "retimed"
        return replace(record, booking=booking, flag=flag)

    def _in_zone(self, record: Record) -> Record:
        """The customer was told the time on the clock, so that is what stays."""
        booking, zone = record.booking, self._definition.timezone
        start, end, free_from = (
            at and at.replace(tzinfo=zone) for at in (booking.start, booking.end, record.free_from)
        )
        return replace(record, booking=replace(booking, start=start, end=end), free_from=free_from)

    def _domain_for(self, record: Record) -> Domain | None:
        booking = record.booking

        def likeness(domain: Domain) -> tuple[bool, bool]:
            labels = domain.label and domain.vocabulary(domain.label)
            has_row = bool(labels and labels.exact(booking.label or ""))
            return has_row, booking.values.keys() <= domain.slots.keys() and bool(booking.row) == bool(domain.table)

        known = self._definition.domains
        # A domain that was there all along inherits only a booking whose very row it has.
        ranked = {
            name: (likeness(domain), name not in self._before)
            for name, domain in known.items()
            if all(likeness(domain)) or (name not in self._before and any(likeness(domain)))
        }
        best = [name for name, rank in ranked.items() if rank == max(ranked.values())]
        return known[best[0]] if len(best) == 1 else None

    @staticmethod
    def _row_for(domain: Domain, rows: Rows, old: Row, listed: Sequence[str] | None) -> Row | None:
        """Only a row that is new can be an old one renamed. With no old list, every other cell must agree."""
        label = key((domain.label and domain.label.column) or "")
        cells = {key(column): cell for column, cell in old.items()}
        name = cells.pop(label, None)
        once = set(listed or ())
        place = next((at for at, one in enumerate(listed or ()) if one in (name, rows.name(old))), None)
        ranked = []
        for at, row in enumerate(rows.all):
            shared = [cell == cells[key(column)] for column, cell in row.items() if cells.get(key(column))]
            alike, is_namesake = sum(shared) / max(len(shared), 1), domain.label_of(row) == name
            in_place = at == place and len(rows.all) == len(listed or ())
            if rows.name(row) not in once and (is_namesake or in_place or alike >= (_ALIKE if listed else 1)):
                ranked.append(((is_namesake, alike, in_place), row))
        top = max((rank for rank, _ in ranked), default=None)
        best = [row for rank, row in ranked if rank == top]
        return best[0] if len(best) == 1 else None
