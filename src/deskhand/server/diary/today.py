"""The desk's first page: who comes today, and what in the diary needs a person."""

from dataclasses import dataclass
from datetime import timedelta

from fastapi import Request, Response

from deskhand.bookings.clock import instant
from deskhand.server.desk.lists import Days, Page, worst
from deskhand.server.desk.signing_in import desk_page, staff_router
from deskhand.server.desk.wording import last_day
from deskhand.server.site import Here, Site
from deskhand.store.agenda import Agenda
from deskhand.store.holds import Hold
from deskhand.store.records import Record

router = staff_router()


@dataclass(frozen=True)
class Warnings:
    flagged: list[Record]
    unknown: list[Hold]
    calendars: list[str]

    def __len__(self) -> int:
        return len(self.flagged) + len(self.unknown) + len(self.calendars)


def warnings_of(site: Site) -> Warnings:
    site.books()  # An edit of the tables is followed first, and may leave bookings flagged.
    agenda = Agenda(site.store)
    unknown = [hold for hold in agenda.holds() if hold.is_unknown]
    return Warnings(agenda.flagged(site.now), unknown, site.diary.calendars.warnings())


@router.get("/warnings")
def warnings(site: Here, request: Request) -> Response:
    return desk_page(site, request, "warnings", warnings=warnings_of(site))


@router.get("")
def first_page(site: Here, request: Request, days: Days = 30, page: Page = 1) -> Response:
    """With no diary, or with a period of the overview's, it is the overview."""
    if not site.has_diary or "days" in request.query_params:
        return worst(site, request, days, page)
    definition, today, warnings = site.definition, site.today, warnings_of(site)
    tomorrow = today + timedelta(1)
    # From a second earlier, for the stays whose last night has just ended.
    window = instant(definition.timezone, today) - 1, instant(definition.timezone, tomorrow + timedelta(1))
    groups: dict[str, list[Record]] = {name: [] for name in ("arriving", "leaving", "staying", "tomorrow")}
    for record in Agenda(site.store).between(*window):
        if (start := record.booking.start) and (last := last_day(definition, record)) and last >= today:
            coming = {today: "arriving", tomorrow: "tomorrow"}.get(start.date())
            groups[coming or ("leaving" if last == today else "staying")].append(record)
    return desk_page(site, request, "today", 200, warnings=warnings, **groups)
