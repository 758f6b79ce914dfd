"""The private iCalendar feeds, and the desk's page that gives their addresses."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response

from deskhand.bookings.feed import feed
from deskhand.server.access import same
from deskhand.server.desk.signing_in import SignedIn, desk_page
from deskhand.server.diary.days import Sought
from deskhand.server.diary.lanes import every_lane
from deskhand.server.refusals import DOCUMENTED, Refusal
from deskhand.server.site import Here

router = APIRouter(tags=["Diary"])


@router.get(
    "/calendar/{secret}.ics",
    response_class=Response,
    responses={
        200: {"content": {"text/calendar": {}}},
        404: {"model": Refusal, "description": "The address is wrong, or the staff's password has changed."},
        422: DOCUMENTED[422],
    },
)
def calendar_feed(
    site: Here,
    secret: Annotated[str, Path(description="From the desk, under Calendar. It stands in for the key.")],
    resource: Annotated[Sought, Query(description="Only this resource's bookings. It has its own secret.")] = "",
) -> Response:
    """The bookings in force from a month ago on, with their customers' details, as iCalendar."""
    if not same(secret, site.access.feed_secret(resource)):
        raise HTTPException(404, "There is no such calendar.")
    site.definition.refresh()
    headers = {"Cache-Control": "no-store", "X-Robots-Tag": "noindex"}
    return Response(feed(site.diary, site.now, resource or None), headers=headers, media_type="text/calendar")


@router.get("/desk/feed", include_in_schema=False)
def addresses(site: Here, request: Request, _: SignedIn, resource: Sought = "") -> Response:
    query = f"?{urlencode({'resource': resource})}" if resource else ""
    address = f"{request.base_url}calendar/{site.access.feed_secret(resource)}.ics{query}"
    names = [lane.name for lane in every_lane(site.definition).values()]
    return desk_page(site, request, "feed", address=address, names=names, resource=resource)
