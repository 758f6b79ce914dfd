"""The calendar of a day or a week."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Annotated, Literal

from fastapi import Query, Request, Response

from deskhand.bookings.rows import resource_key
from deskhand.catalog.cells import clock_text
from deskhand.catalog.hours import DAY_MINUTES
from deskhand.server.desk.lists import Page
from deskhand.server.desk.signing_in import desk_page, staff_router
from deskhand.server.diary.days import Day, Sought
from deskhand.server.diary.lanes import Lane, Use, Window
from deskhand.server.site import Here

router = staff_router()

_COLUMNS_A_PAGE, _LANES_A_PAGE = 8, 25
_ROW = 15  # minutes
_USUAL_HOURS = 8 * 60, 18 * 60


@dataclass
class Cell:
    """Of a day's table. Uses that overlap share one, which is as tall as they are together."""

    is_open: bool
    rows: int = 1
    uses: list[Use] = field(default_factory=list)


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
        "table": _table(columns, day),
        "lanes": lanes,
        "more": any(len(some) > page * size for some, size in parts),
    }
    asked = {"day": day, "view": view, "resource": resource, "page": page}
    return desk_page(site, request, "calendar", 200, attention=attention, **asked, **values)


def _table(lanes: Sequence[Lane], day: date) -> list[tuple[str, list[Cell | None]]]:
    """Each row's time and cells. None is a place that the cell above covers."""
    periods = [_USUAL_HOURS if hours == (0, DAY_MINUTES) else hours for lane in lanes for hours in lane.hours(day)]
    periods += [minutes for lane in lanes for use in lane.uses if use.record and (minutes := use.minutes(day))]
    if not periods:
        return []
    first, last = min(start for start, _ in periods) // 60 * 60, -(-max(end for _, end in periods) // 60) * 60
    times = range(first, last, _ROW)
    columns = [_column(lane, day, times) for lane in lanes]
    return [(clock_text(minute), [column[at] for column in columns]) for at, minute in enumerate(times)]


def _column(lane: Lane, day: date, times: range) -> list[Cell | None]:
    hours = lane.hours(day)
    cells: list[Cell | None] = [Cell(any(opens <= minute < closes for opens, closes in hours)) for minute in times]
    for use in lane.uses:
        if (minutes := use.minutes(day)) and minutes[0] < times.stop and minutes[1] > times.start:
            top = max(minutes[0] - times.start, 0) // _ROW
            bottom = min(-((times.start - minutes[1]) // _ROW), len(times))
            top, cell = next((at, cell) for at in range(top, -1, -1) if (cell := cells[at]))
            cell.uses.append(use)
            cell.rows = max(cell.rows, bottom - top)
            cells[top + 1 : top + cell.rows] = [None] * (cell.rows - 1)
    return cells
