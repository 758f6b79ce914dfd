"""A customer's own bookings: those that their conversation made, or found by a reference and a contact detail."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response

from deskhand.bookings.feed import calendar
from deskhand.language.text import upper_first
from deskhand.server.api import Bearer, Name
from deskhand.server.pages import download
from deskhand.server.refusals import DOCUMENTED
from deskhand.server.site import Here, Site
from deskhand.server.views import Card
from deskhand.store.agenda import Agenda
from deskhand.store.records import Record

router = APIRouter(prefix="/api/conversations", tags=["Conversations"], responses=DOCUMENTED)

_CALENDAR = "text/calendar"


def _own(name: Name, site: Here, request: Request, given: Bearer) -> list[Record]:
    site.access.admit(request, given, name)
    if not (saved := site.store.find(name)):
        return []
    site.staff()  # A renamed domain or row is followed first.
    with site.store.database.reading() as connection:
        known = site.store.ledger.ever_known_to(connection, saved.id)
    return [record for record in known if record.booking.domain in site.definition.domains]


Own = Annotated[list[Record], Depends(_own)]


@router.get("/{id}/bookings")
def cards(site: Here, own: Own) -> list[Card]:
    """The conversation's latest bookings as they stand now, whoever has changed them since."""
    return [_card(site, record) for record in own]


def _card(site: Site, record: Record) -> Card:
    booking, replies = record.booking, site.replies
    return Card(
        reference=booking.reference,
        status=booking.status,
        summary=upper_first(replies.booking(booking)),
        start=booking.start,
        is_over=record.is_over(site.now),
        to_change=replies.fixed("page_ask_change", reference=booking.reference),
        to_cancel=replies.fixed("page_ask_cancel", reference=booking.reference),
    )


@router.get("/{id}/calendar", response_class=Response, responses={200: {"content": {_CALENDAR: {}}}})
def calendar_file(
    site: Here, own: Own, reference: Annotated[str, Query(max_length=64, description="One of its bookings.")]
) -> Response:
    """A booking as an iCalendar file. After a change, the new file takes the old one's place in a calendar."""
    if not (named := [record for record in own if record.booking.reference == reference and record.booking.start]):
        raise HTTPException(404, "This conversation has no such booking with a date.")
    changes = max(len(Agenda(site.store).history(named[-1])) - 1, 0)
    return download("booking.ics", calendar(site.definition, named, for_staff=False, sequence=changes), _CALENDAR)
