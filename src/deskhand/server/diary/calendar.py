"""The calendar of a day or a week."""

from datetime import timedelta
from typing import Annotated, Literal

from fastapi import Query, Request, Response

from deskhand.bookings.rows import resource_key
from deskhand.server.desk.lists import Page
from deskhand.server.desk.signing_in import desk_page, staff_router
from deskhand.server.diary.days import Day, Sought
from deskhand.server.diary.grid import grid_of
from deskhand.server.diary.lanes import Window
from deskhand.server.site import Here

router = staff_router()

_COLUMNS_A_PAGE, _LANES_A_PAGE = 8, 25


@router.get("/calendar")
def calendar(
    site: Here,
    request: Request,
    day: Annotated[Day | None, Query(alias="date")] = None,
    view: Literal["day", "week"] | None = None,
    resource: Sought = "",
    page: Page = 1,
) -> Response:
    """With no view, appointments are shown by the day, and stays, hire and classes by the week."""
    attention, day = site.staff().attention(), day or site.today
    domains = site.definition.domains.values()
    view = view or ("day" if any(domain.diary and domain.time_slot for domain in domains) else "week")
    days = [day] if view == "day" else [day + timedelta(n - day.weekday()) for n in range(7)]
    window, sought = Window(site, days), resource_key(resource)
    keys = [sought] if sought in window.lanes else [key for key in window.lanes if sought in key]
    timed = dict.fromkeys(key for key in keys if view == "day" and not window.lanes[key].is_whole_days)
    parts = (list(timed), _COLUMNS_A_PAGE), ([key for key in keys if key not in timed], _LANES_A_PAGE)
    columns, lanes = ([window.filled(key) for key in some[(page - 1) * size : page * size]] for some, size in parts)
    step = timedelta(1 if view == "day" else 7)
    values = {
        "days": days,
        "around": (day - step, day + step),
        "names": [lane.name for lane in window.lanes.values()],
        "columns": columns,
        "grid": grid_of(columns, day),
        "lanes": lanes,
        "more": any(len(some) > page * size for some, size in parts),
    }
    asked = {"day": day, "view": view, "resource": resource, "page": page}
    return desk_page(site, request, "calendar", 200, attention=attention, **asked, **values)
