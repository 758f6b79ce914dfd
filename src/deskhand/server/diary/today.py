"""The desk's first page: who comes today, and what in the diary needs a person."""

from datetime import timedelta
from typing import Annotated

from fastapi import Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.bookings.clock import instant
from deskhand.server.desk.lists import Days, Page, worst
from deskhand.server.desk.signing_in import SignedIn, desk_page, staff_router
from deskhand.server.desk.wording import last_day
from deskhand.server.diary.days import Sought
from deskhand.server.site import Here
from deskhand.store.agenda import Agenda
from deskhand.store.records import Record

router = staff_router()


@router.get("/warnings")
def warnings(site: Here, request: Request) -> Response:
    return desk_page(site, request, "warnings", attention=site.staff().attention())


@router.post("/holds/{key}")
def settle(site: Here, session: SignedIn, key: Sought, done: Annotated[bool, Form()]) -> Response:
    if not site.staff(session.name).settle(key, done):
        raise HTTPException(409, "That order is no longer in doubt: a colleague or the customer has settled it.")
    return RedirectResponse("/desk/warnings", 303)


@router.get("")
def first_page(site: Here, request: Request, days: Days = 30, page: Page = 1) -> Response:
    """With no diary, or with a period of the overview's, it is the overview."""
    if not site.has_diary or "days" in request.query_params:
        return worst(site, request, days, page)
    definition, today, attention = site.definition, site.today, site.staff().attention()
    tomorrow = today + timedelta(1)
    # From a second earlier, for the stays whose last night has just ended.
    window = instant(definition.timezone, today) - 1, instant(definition.timezone, tomorrow + timedelta(1))
    groups: dict[str, list[Record]] = {name: [] for name in ("arriving", "leaving", "staying", "tomorrow")}
    for record in Agenda(site.store).between(*window):
        if (start := record.booking.start) and (last := last_day(definition, record)) and last >= today:
            coming = {today: "arriving", tomorrow: "tomorrow"}.get(start.date())
            groups[coming or ("leaving" if last == today else "staying")].append(record)
    return desk_page(site, request, "today", 200, attention=attention, **groups)
