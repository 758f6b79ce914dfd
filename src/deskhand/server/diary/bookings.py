"""The list of bookings, and the page of one."""

from typing import Annotated, Literal

from fastapi import Depends, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.bookings.clashes import Clash
from deskhand.bookings.orders import Order
from deskhand.bookings.reasons import why_not
from deskhand.server.desk.conversation import Number
from deskhand.server.desk.lists import Page
from deskhand.server.desk.signing_in import SignedIn, desk_page, staff_router
from deskhand.server.diary.days import Sought
from deskhand.server.diary.sheets import as_csv, as_xlsx
from deskhand.server.pages import download
from deskhand.server.site import Here, Site
from deskhand.store.agenda import Agenda, Search, Shown
from deskhand.store.overview import PAGE
from deskhand.store.records import Record

router = staff_router()

PLACE = "/bookings/{number:int}"


def _record(site: Here, number: Number) -> Record:
    if not (record := Agenda(site.store).read(number)):
        raise HTTPException(404, "There is no such booking. It may have been erased.")
    return record


Stored = Annotated[Record, Depends(_record)]


def back_to(record: Record, saved: str) -> Response:
    return RedirectResponse(f"/desk/bookings/{record.id}?saved={saved}", 303)


@router.get("/bookings")
def bookings(site: Here, request: Request, q: Sought = "", show: Shown = "all", page: Page = 1) -> Response:
    attention = site.staff().attention()
    rows = Agenda(site.store).search(Search(site.now, q, show), (page - 1) * PAGE, PAGE + 1)
    asked = {"q": q, "show": show, "page": page}
    return desk_page(
        site, request, "bookings", 200, rows=rows[:PAGE], more=len(rows) > PAGE, attention=attention, **asked
    )


@router.get("/bookings/export.{kind}")
def export(site: Here, kind: Literal["csv", "xlsx"], q: Sought = "", show: Shown = "all") -> Response:
    write = as_csv if kind == "csv" else as_xlsx
    records = Agenda(site.store).every(Search(site.now, q, show))
    return download(f"bookings-{site.today}.{kind}", write(site.definition, records))


@router.get(PLACE)
def show_booking(site: Here, request: Request, record: Stored) -> Response:
    return _page(site, request, record)


def _page(site: Site, request: Request, record: Record, fault: str = "") -> Response:
    clash = site.clashes.of(record) if record.flag == "clash" else Clash()
    values = {"record": record, "history": Agenda(site.store).history(record), "clash": clash, "fault": fault}
    return desk_page(site, request, "booking", 409 if fault else 200, attention=site.staff().attention(), **values)


@router.post(f"{PLACE}/cancel")
def cancel(site: Here, request: Request, session: SignedIn, record: Stored) -> Response:
    if record.booking.status != "cancelled":
        books, booking = site.staff(session.name).books, record.booking
        books.attend(record)
        if problem := books.carry_out(
            [Order(kind="cancel", domain=booking.domain, reference=booking.reference)]
        ).problem:
            return _page(site, request, record, why_not(problem))
    return back_to(record, "cancelled")


@router.post(f"{PLACE}/dismiss")
def dismiss(site: Here, session: SignedIn, record: Stored) -> Response:
    site.staff(session.name).dismiss(record.id)
    return back_to(record, "dismissed")
