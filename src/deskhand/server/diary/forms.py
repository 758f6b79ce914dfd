"""The form with which staff make a booking or change one, beside what is free."""

import datetime
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fastapi import HTTPException, Request, Response

from deskhand.bookings.forms import CONTACT, BadOrder, Wanted, has_choice_of_resource, options_of, read_order
from deskhand.bookings.orders import Opening, Order, Unavailable
from deskhand.bookings.reasons import why_not
from deskhand.bookings.rows import resource_key, rows_of
from deskhand.definition.domains import Domain
from deskhand.server.desk.signing_in import Fields, SignedIn, desk_page, staff_router
from deskhand.server.desk.wording import written_clash
from deskhand.server.diary.bookings import PLACE, Stored, back_to
from deskhand.server.diary.days import LAST_DAY
from deskhand.server.diary.lanes import every_lane
from deskhand.server.site import Here, Site
from deskhand.store.agenda import Agenda
from deskhand.store.records import Record

router = staff_router()

_DAYS_OFFERED = 14
_NEAREST = 6


@router.get("/bookings/new")
def new_form(
    site: Here, request: Request, domain: str = "", resource: str = "", date: str = "", time: str = ""
) -> Response:
    """A place in the calendar leads here with its resource, its day and its time."""
    lane = every_lane(site.definition).get(resource_key(resource))
    chosen = _domain(site, domain or (lane.rows[0][0].name if lane else ""))
    rows = [row for one, row in lane.rows if one is chosen] if lane else rows_of(chosen).all
    when = {
        slot.name: text
        for slot, text in ((chosen.date_slot, date or str(site.today)), (chosen.time_slot, time))
        if slot
    }
    item = rows_of(chosen).name(rows[0]) if len(rows) == 1 and rows[0] else ""
    resource = lane.name if lane and has_choice_of_resource(chosen) else ""
    return _form(site, request, Wanted(domain=chosen, item=item, values=when, resource=resource), None)


@router.post("/bookings/new")
def make(site: Here, request: Request, session: SignedIn, fields: Fields) -> Response:
    return _submit(site, request, session.name, fields, None)


@router.get(f"{PLACE}/change")
def change_form(site: Here, request: Request, record: Stored) -> Response:
    return _form(site, request, Wanted.like(_domain(site, record.booking.domain), record.booking), record)


@router.post(f"{PLACE}/change")
def change(site: Here, request: Request, session: SignedIn, record: Stored, fields: Fields) -> Response:
    return _submit(site, request, session.name, fields, record)


def _domain(site: Site, name: str) -> Domain:
    bookable = [domain for domain in site.definition.domains.values() if domain.bookable and name in ("", domain.name)]
    if not bookable:
        raise HTTPException(404, "The assistant books nothing of that kind.")
    return bookable[0]


def _submit(site: Site, request: Request, who: str, fields: Mapping[str, str], moved: Record | None) -> Response:
    """With `look`, nothing is booked: the form comes back with what is free."""
    wanted = Wanted(
        domain=_domain(site, moved.booking.domain if moved else fields.get("domain", "")),
        item=fields.get("item", ""),
        values={name.removeprefix("slot."): text for name, text in fields.items() if name.startswith("slot.")},
        resource=fields.get("resource", ""),
        customer={name: fields.get(name, "") for name in CONTACT},
        note=fields.get("note", ""),
        reference=moved.booking.reference if moved else None,
    )
    staff, key = site.staff(who), fields.get("key", "")
    if "look" in fields:
        return _form(site, request, wanted, moved, key)
    try:
        if moved and _is_unmoved(wanted, moved):
            return back_to(staff.edit(moved.id, wanted.customer, wanted.note) or moved, "changed")
        # A detail that was imported as it was written is no reason to refuse a move.
        new = {
            name: text
            for name, text in wanted.customer.items()
            if not moved or text != moved.booking.customer.get(name)
        }
        if (reading := read_order(site.definition, replace(wanted, customer=new))).faults:
            return _form(site, request, wanted, moved, key, reading.faults, 422)
        if moved:
            staff.books.attend(moved)
        result = staff.books.carry_out([reading.order], key and f"desk {key}")
        if result.problem or not (record := moved or Agenda(site.store).named(result.bookings[0].reference)):
            # An order that was refused is tried again under a new key.
            return _form(site, request, wanted, moved, "", {"": why_not(result.problem or Unavailable("gone"))}, 409)
    except BadOrder as error:
        return _form(site, request, wanted, moved, key, {"": str(error)}, 422)
    kept = result.bookings[0]
    if (kept.note and not wanted.note) or not all(map(wanted.customer.get, kept.customer)):
        with suppress(BadOrder):  # An order keeps what it leaves empty.
            staff.edit(record.id, wanted.customer, wanted.note)
    return back_to(record, "changed" if moved else "booked")


def _is_unmoved(wanted: Wanted, record: Record) -> bool:
    """Then only its customer's details and its note can have changed, which the diary's rules do not bear on."""
    now, values = Wanted.like(wanted.domain, record.booking), {n: text for n, text in wanted.values.items() if text}
    is_same = (wanted.item, values) == (now.item, now.values) and wanted.resource in ("", now.resource)
    return is_same and record.booking.status != "cancelled"


def _form(
    site: Site,
    request: Request,
    wanted: Wanted,
    moved: Record | None,
    key: str = "",
    faults: Mapping[str, str] | None = None,
    status: int = 200,
) -> Response:
    reading, domain = read_order(site.definition, wanted), wanted.domain
    rows, row = rows_of(domain), reading.order.row
    options = dict.fromkeys(moved.booking.options if moved else (), ()) | options_of(domain, row)
    values = {
        "wanted": wanted,
        "moved": moved,
        "key": key or secrets.token_hex(16),
        "faults": faults or {},
        "items": list(dict.fromkeys(map(rows.name, rows.all))),
        "resources": (rows.resources(row) if row else rows.every_resource) if has_choice_of_resource(domain) else (),
        "options": {name: listed for name, listed in options.items() if name in domain.slots},
        "advice": [fault for field, fault in reading.wrong.items() if field == "item" or field.startswith("slot.")],
    }
    free = _free(site, domain, reading.order, moved) if row or not domain.table else None
    return desk_page(site, request, "order", status, free=free, **values)


def _free(site: Site, domain: Domain, order: Order, moved: Record | None) -> dict[str, Any]:
    """Whether the order can be had as it stands, and the starts to choose from."""
    books, slot = site.staff().books, domain.date_slot
    if moved:
        books.attend(moved)
    found = books.check(order)
    asked = order.values.get(slot.name) if slot else None
    day = datetime.date.fromisoformat(str(asked)) if asked else site.today
    openings: list[Opening] = []
    if domain.diary and site.today <= day <= LAST_DAY:
        openings = books.openings(order, day, day + datetime.timedelta(0 if domain.time_slot else _DAYS_OFFERED - 1))
    if domain.diary and not openings:
        openings = books.nearest(order, _NEAREST)
    opening, fault = (found, "") if isinstance(found, Opening) else (None, why_not(found))
    if isinstance(found, Unavailable) and found.reason == "taken":
        fault = f"{fault} {written_clash(site.definition, site.clashes.of_request(order, moved))}".strip()
    return {"opening": opening, "fault": fault, "openings": openings, "day": day}
