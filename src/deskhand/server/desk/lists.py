"""The desk's pages about many conversations."""

import json
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Annotated, Any

from fastapi import Query, Request, Response

from deskhand.definition.scripts import write_scripts
from deskhand.grading.findings import FindingKind
from deskhand.language.text import one_line
from deskhand.server.desk.conversation import LABELS
from deskhand.server.desk.exports import rated, script
from deskhand.server.desk.grading import Review
from deskhand.server.desk.signing_in import desk_page, staff_router
from deskhand.server.desk.trend import trend
from deskhand.server.pages import download
from deskhand.server.site import Here, Site
from deskhand.store.overview import PAGE, Overview
from deskhand.store.reviews import Reviews
from deskhand.store.tables import FLAGS

router = staff_router()

PERIODS = {7: "7 days", 30: "30 days", 90: "90 days", 364: "A year"}

Days = Annotated[int, Query(ge=1, le=3650)]
Page = Annotated[int, Query(ge=1, le=10**6)]


@router.get("/overview")
def worst(
    site: Here,
    request: Request,
    days: Days = 30,
    page: Page = 1,
    finding: FindingKind | None = None,
    first: date | None = None,
    last: date | None = None,
) -> Response:
    """`first` and `last` narrow the list to one period of the trend."""
    # Conversations are dated by the real clock, whatever `--now` says.
    overview, since = Overview(site.store), site.real_today - timedelta(days - 1)
    daily = overview.days(since)
    totals = {name: sum(getattr(day, name) for day in daily) for name in ("graded", "overall", *FLAGS)}
    figures = {
        "totals": totals,
        "trend": trend(daily, since, site.real_today),
        "ungraded": overview.backlog()["grading"],
    }
    figures |= {"commonest": overview.commonest(since), "finding": finding, "days": days, "periods": PERIODS}
    rows = overview.worst(first or since, page, finding, last)
    return _listed(site, request, "overview", rows, page, first=first, last=last, **figures)


def _listed(site: Site, request: Request, template: str, rows: Sequence[Any], page: int, **values: Any) -> Response:
    values |= LABELS | {"kinds": Overview(site.store).kinds(rows)}
    return desk_page(site, request, template, rows=rows[:PAGE], more=len(rows) > PAGE, page=page, **values)


@router.get("/latest")
def latest(site: Here, request: Request, q: Annotated[str, Query(max_length=200)] = "", page: Page = 1) -> Response:
    overview, sought = Overview(site.store), one_line(q)
    return _listed(site, request, "latest", overview.found(sought) if sought else overview.latest(page), page, q=sought)


@router.get("/handoffs")
def handoffs(site: Here, request: Request, page: Page = 1) -> Response:
    return _listed(site, request, "handoffs", Overview(site.store).handoffs(page), page)


@router.get("/training")
def training(site: Here, request: Request) -> Response:
    reviews = Reviews(site.store)
    counts = {"rated": len(reviews.corrected("score", "role")), "stated": len(reviews.corrected("state"))}
    return desk_page(site, request, "training", 200, **counts)


@router.get("/training/grader")
def grader_data(site: Here) -> Response:
    corrected = filter(None, map(site.archive.read, Reviews(site.store).corrected("score", "role")))
    return download("ratings.json", json.dumps([rated(Review(one, None)) for one in corrected], ensure_ascii=False))


@router.get("/training/tracker")
def tracker_data(site: Here) -> Response:
    corrected = filter(None, map(site.archive.read, Reviews(site.store).corrected("state")))
    scripts = (script(site.definition, one, site.settings.moment) for one in corrected)
    return download("corrections.yaml", write_scripts(filter(None, scripts)))
