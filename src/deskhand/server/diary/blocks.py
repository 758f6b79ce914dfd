"""Time that staff keep free of bookings."""

import sys
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from deskhand.bookings.forms import BadOrder
from deskhand.bookings.staff import Block
from deskhand.server.desk.conversation import Number
from deskhand.server.desk.signing_in import Fields, SignedIn, desk_page, staff_router
from deskhand.server.diary.days import FIRST_DAY, LAST_DAY
from deskhand.server.diary.lanes import every_lane
from deskhand.server.site import Here, Site
from deskhand.store.agenda import Agenda
from deskhand.store.records import Record

router = staff_router()


@router.get("/blocks")
def blocks(site: Here, request: Request) -> Response:
    return _page(site, request, {"date": str(site.today), **request.query_params})


@router.post("/blocks")
def block(site: Here, request: Request, session: SignedIn, fields: Fields) -> Response:
    """With `over`, the bookings in the way stay, and are shown as clashes."""
    try:
        start, end = _span(fields)
        if site.definition.local(end) <= site.now:
            raise BadOrder("That time has passed.")
        staff = site.staff(session.name)
        made = staff.block(fields.get("resource") or None, start, end, fields.get("reason", ""), "over" in fields)
    except BadOrder as error:
        return _page(site, request, fields, 422, str(error))
    if not isinstance(made, Block):
        return _page(site, request, fields, 409, "These bookings are in the way. Move or cancel them first.", made)
    return RedirectResponse(f"/desk/calendar?date={start.date()}", 303)


@router.post("/blocks/{number}/remove")
def unblock(site: Here, session: SignedIn, number: Number) -> Response:
    site.staff(session.name).unblock(number)
    return RedirectResponse("/desk/blocks", 303)


def _span(fields: Mapping[str, str]) -> tuple[datetime, datetime]:
    """With no times, from the first day's morning to the last day's night."""
    try:
        first = date.fromisoformat(fields.get("date", ""))
        last = date.fromisoformat(fields.get("last") or str(first))
        since, until = (time.fromisoformat(fields.get(name) or "00:00") for name in ("since", "until"))
    except ValueError:
        raise BadOrder("Give a day as 2027-03-12, and a time as 14:30.") from None
    if not FIRST_DAY <= min(first, last) <= max(first, last) <= LAST_DAY:
        raise BadOrder("Check the year.")
    return datetime.combine(first, since), datetime.combine(last + timedelta(until == time()), until)


def _page(
    site: Site,
    request: Request,
    given: Mapping[str, str],
    status: int = 200,
    fault: str = "",
    in_the_way: Sequence[Record] = (),
) -> Response:
    names = {key: lane.name for key, lane in every_lane(site.definition).items()}
    coming = Agenda(site.store).blocks(int(site.now.timestamp()), sys.maxsize)
    values = {"given": given, "fault": fault, "in_the_way": in_the_way, "names": names, "blocks": coming}
    return desk_page(site, request, "blocks", status, **values)
