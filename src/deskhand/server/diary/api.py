"""The diary's routes for other systems. All of them need the server's key, and none takes a customer's token."""

from dataclasses import replace
from datetime import timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, HTTPException, Path, Query, Request

from deskhand.bookings.booking import Booking
from deskhand.bookings.clock import instant
from deskhand.bookings.forms import Wanted, domain_named, read_order
from deskhand.bookings.orders import Order, Setback, Unavailable
from deskhand.bookings.reasons import why_not
from deskhand.bookings.rows import rows_of
from deskhand.definition.scripts import as_text
from deskhand.language.text import one_line
from deskhand.server.api import Bearer
from deskhand.server.diary.days import Day, Sought
from deskhand.server.diary.views import Availability, Bookings, BookingView, Change, FreeStart, NewBooking
from deskhand.server.refusals import DOCUMENTED, Declined, Refusal
from deskhand.server.site import Here, Site
from deskhand.store.agenda import Agenda, Search, Shown

_MOST_DAYS = 92
_MOST_ROWS = 500
_OWN_PARAMETERS = frozenset(("domain", "item", "resource", "from", "to", "limit"))
_MEANINGS = {
    403: "A customer's token is not good here.",
    404: "There is no such booking.",
    409: "The diary or the action refuses it. `type` is the reason, such as taken, closed or refused.",
    502: "The action `failed`, or its outcome is `unknown`. Send the same request again.",
    503: "The store is down.",
}
_REFUSALS: dict[int | str, dict[str, Any]] = {status: DOCUMENTED[status] for status in (400, 401, 413, 422)}
_REFUSALS |= {status: {"model": Refusal, "description": meaning} for status, meaning in _MEANINGS.items()}


async def _admit(site: Here, request: Request, given: Bearer) -> None:
    site.access.admit_operator(request, given)


router = APIRouter(prefix="/api", tags=["Diary"], responses=_REFUSALS, dependencies=[Depends(_admit)])

First = Annotated[Day | None, Query(alias="from", description="The first day.")]
Last = Annotated[Day | None, Query(alias="to", description="The last day.")]
Resource = Annotated[Sought, Query(description="Only this resource's.")]
Limit = Annotated[int, Query(ge=1, le=1000, description="The most to give.")]
Who = Annotated[Sought, Query(description="The name that the booking's history shows for this change.")]
Key = Annotated[str, Header(alias="Idempotency-Key", max_length=200, description="A repeated key books only once.")]


def _booking(site: Here, reference: Annotated[Sought, Path(description="The booking's reference.")]) -> Booking:
    site.staff()  # A renamed row is followed first.
    if not (record := Agenda(site.store).named(reference)):
        raise HTTPException(404, "There is no such booking.")
    return record.booking


Named = Annotated[Booking, Depends(_booking)]


@router.get("/availability")
def availability(
    site: Here,
    request: Request,
    domain: Annotated[Sought, Query(description="Needed where `item` does not settle it.")] = "",
    item: Annotated[Sought, Query(description="A row's name. Without it, every row.")] = "",
    resource: Resource = "",
    first: First = None,
    last: Last = None,
    limit: Limit = 200,
) -> Availability:
    """The free starts, by default in the next seven days. Any other parameter is a slot, such as `nights=2`."""
    books, chosen, first = site.staff().books, domain_named(site.definition, domain, item), first or site.today
    last = last or first + timedelta(6)
    if not 0 <= (last - first).days < _MOST_DAYS:
        raise HTTPException(422, f"`to` must be on or after `from`, and they may cover at most {_MOST_DAYS} days.")
    if not chosen.diary:
        raise HTTPException(422, f"The domain '{chosen.name}' has no diary, so what is free is not known.")
    values = {name: text for name, text in request.query_params.items() if name not in _OWN_PARAMETERS}
    if told := [slot.name for slot in (chosen.date_slot, chosen.time_slot) if slot and slot.name in values]:
        raise HTTPException(422, f"Give the days with `from` and `to`, and leave out `{told[0]}`.")
    rows = rows_of(chosen)
    if len(items := [item] if item or not chosen.table else list(rows.by_name)) > _MOST_ROWS:
        raise HTTPException(422, f"The table has over {_MOST_ROWS} rows. Name one with `item`.")
    found: list[FreeStart] = []
    for name in items:
        reading = read_order(site.definition, Wanted(domain=chosen, item=name, values=values, resource=resource))
        if reading.wrong:
            raise HTTPException(422, " ".join(reading.wrong.values()))
        order = reading.order
        for one in books.openings(order, first, last, limit=limit + 1 - len(found)):
            about = {"domain": chosen.name, "item": rows.name(order.row) if order.row else ""}
            priced = {"values": {**order.options, **one.values}, "total": one.total and one.total.amount}
            found.append(FreeStart.model_validate(vars(one) | about | priced))
        if len(found) > limit:
            break
    return Availability(openings=found[:limit], more=len(found) > limit)


@router.get("/bookings")
def bookings(
    site: Here,
    q: Annotated[Sought, Query(description="A reference, or part of a name, phone number or e-mail address.")] = "",
    show: Annotated[
        Shown, Query(description="Coming ones are in order of time; `all` begins with the newest.")
    ] = "all",
    resource: Resource = "",
    first: First = None,
    last: Last = None,
    limit: Limit = 100,
    page: Annotated[int, Query(ge=1, le=10**6, description="Counted from 1.")] = 1,
) -> Bookings:
    """The bookings that fit, however they were made."""
    now, zone = site.staff().now, site.definition.timezone
    window = (instant(zone, day) if day else None for day in (first, last and last + timedelta(1)))
    search = Search(now, q, show, next(window), next(window), resource)
    found = Agenda(site.store).search(search, (page - 1) * limit, limit + 1)
    return Bookings(bookings=[BookingView.of(record.booking) for record in found[:limit]], more=len(found) > limit)


@router.post("/bookings", status_code=201)
def book(site: Here, new: NewBooking, by: Who = "API", key: Key = "") -> BookingView:
    """Makes a booking under the diary's rules, and runs the domain's action."""
    site.definition.refresh()
    wanted = Wanted(domain=domain_named(site.definition, new.domain, new.item or ""))
    return _carry_out(site, by, _order(site, wanted, new), key)


@router.get("/bookings/{reference:path}")
def read(booking: Named) -> BookingView:
    """One booking, even if it is cancelled."""
    return BookingView.of(booking)


@router.patch("/bookings/{reference:path}")
def move(site: Here, booking: Named, change: Change, by: Who = "API") -> BookingView:
    """Moves or changes a booking. If the new time cannot be had, it keeps the old one."""
    wanted = replace(
        Wanted.like(domain_named(site.definition, booking.domain), booking), resource=""
    )  # Its own is tried first.
    return _carry_out(site, by, _order(site, wanted, change))


@router.delete("/bookings/{reference:path}")
def cancel(site: Here, booking: Named, by: Who = "API") -> BookingView:
    """Cancels a booking and frees its time. To cancel it again changes nothing."""
    if booking.status == "cancelled":
        return BookingView.of(booking)
    return _carry_out(site, by, Order(kind="cancel", domain=booking.domain, reference=booking.reference))


def _order(site: Site, wanted: Wanted, change: Change) -> Order:
    wanted = replace(
        wanted,
        item=change.item or wanted.item,
        values={**wanted.values, **{name: as_text(value) for name, value in change.values.items()}},
        resource=one_line(change.resource or ""),
        customer={str(name): text for name, text in change.customer.items()},
        note=change.note or "",
    )
    return read_order(site.definition, wanted).whole()


def _carry_out(site: Site, who: str, order: Order, key: str = "") -> BookingView:
    result = site.staff(who or "API").books.carry_out([order], key and f"api {key}")
    match result.problem:
        case Unavailable(reason=reason) as problem:
            raise Declined(409, reason, why_not(problem))
        case Setback(kind=kind) as problem:
            raise Declined(409 if kind == "refused" else 502, kind, why_not(problem))
    return BookingView.of(result.bookings[0])
