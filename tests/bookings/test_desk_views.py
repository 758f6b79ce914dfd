"""What the desk makes of the diary: the day's table, clashes, the export and the search."""

import csv
from datetime import date, datetime

import pytest
from diaries import FRIDAY, NOW

from deskhand.bookings.clashes import Clashes
from deskhand.bookings.imports import import_bookings
from deskhand.server.desk.wording import written_clash
from deskhand.server.diary.grid import grid_of
from deskhand.server.diary.lanes import Use, every_lane
from deskhand.server.diary.sheets import as_csv, as_xlsx
from deskhand.store.agenda import Agenda, Search


def friday(time):
    return datetime.fromisoformat(f"{FRIDAY}T{time}")


@pytest.fixture
def take_in(yard, tmp_path):
    def imported(text, dry_run=False):
        (path := tmp_path / "old.csv").write_text(text, "utf-8")
        return import_bookings(yard.staff(), path, dry_run=dry_run)

    return imported


@pytest.mark.parametrize(
    ("spans", "width", "drawn"),
    [
        (["13:00-17:00", "14:30-15:00"], 2, [("13:00", 16, 1), ("14:30", 2, 1)]),
        (["09:00-09:30", "09:15-10:00", "09:30-10:00"], 2, [("09:00", 2, 1), ("09:15", 3, 1), ("09:30", 2, 1)]),
        (["09:00-10:00", "09:00-10:00", "11:00-11:30"], 2, [("09:00", 4, 1), ("09:00", 4, 1), ("11:00", 2, 2)]),
        (["14:30-14:50", "14:50-15:10"], 1, [("14:30", 1, 1), ("14:45", 2, 1)]),
    ],
)
def test_each_use_is_drawn_at_its_own_times(yard, spans, width, drawn):
    lane = every_lane(yard.definition)["al"]
    lane.uses = [Use("block", *map(friday, span.split("-"))) for span in spans]
    grid = grid_of([lane], date.fromisoformat(FRIDAY))
    cells = [(time, cell) for time, row in grid.rows for cell in row]
    assert [(time, cell.rows, cell.columns) for time, cell in cells if cell.uses] == drawn
    assert (grid.widths, sum(cell.rows * cell.columns for _, cell in cells)) == ([width], width * len(grid.rows))


def test_a_staff_column_is_known_by_its_cells(take_in):
    rows = "Al,Cut,12/03/2027,10:00,BO,Al\nJo,Cut,12/03/2027,11:00,bo,Rex\nKit,Cut,12/03/2027,12:00,,Tib\n"
    result = take_in(f"Patient,Service,Date,Time,Podiatrist,Pet\n{rows}Mo,Cut,12/03/2027,14:00,Zed,Max\n")
    assert (result.resource_column, result.ignored) == ("Podiatrist", ["Pet"])
    assert [record.booking.resource for record in result.added] == ["Bo", "Bo", "Al"]
    assert [record.booking.customer["name"] for record in result.chosen] == ["Kit"]
    assert result.skipped == [(4, "'Zed' does not go with 'Cut'.")]


def test_the_assistants_own_heading_comes_before_the_cells(take_in):
    result = take_in("Service,Date,Time,Taken by,Barber\nCut,12/03/2027,10:00,Al,Bo\n")
    assert (result.added[0].booking.resource, result.ignored, result.chosen) == ("Bo", ["Taken by"], [])


@pytest.mark.parametrize("dry_run", [True, False])
def test_a_clash_names_the_booking_and_the_block_in_its_way(yard, take_in, dry_run):
    yard.book("Cut", FRIDAY, "10:30", by="Bo")
    yard.staff().block("Al", friday("11:00"), friday("13:00"), "Course")
    yard.staff().block("Bo", friday("11:30"), friday("13:00"), "Not Al's")
    result = take_in("Name,Service,Date,Time\nAnn,Shave,12/03/2027,10:00\nRaj,Shave,12/03/2027,10:45\n", dry_run)
    (record,) = result.clashes
    assert written_clash(yard.definition, Clashes(yard.diary, result.added if dry_run else ()).of(record)) == (
        "Clashes with the block “Course” (Fri 12 Mar 2027, 11:00–13:00) and Ann (Shave, Fri 12 Mar 2027, 10:00–10:45)."
    )


def test_a_refused_order_names_what_is_in_its_way_but_not_itself(yard):
    yard.book("Cut", FRIDAY, "10:00", by="Bo")
    own = Agenda(yard.store).named(yard.book("Cut", FRIDAY, "10:00", by="Al").reference)
    clashes, order = Clashes(yard.diary), yard.order("Cut", FRIDAY, "10:15")
    assert [record.booking.resource for record in clashes.of_request(order).bookings] == ["Al", "Bo"]
    assert [record.booking.resource for record in clashes.of_request(order, own).bookings] == ["Bo"]


@pytest.mark.parametrize(("write", "suffix"), [(as_csv, "csv"), (as_xlsx, "xlsx")])
def test_an_export_says_each_thing_once_and_imports_into_another_diary(yard, open_yard, tmp_path, write, suffix):
    made = [
        yard.book("Tint", FRIDAY, "10:00"),
        yard.book("Loft", FRIDAY, 2, 2),
        yard.book("Single", FRIDAY, "09:00", 2, 1),
    ]
    records = list(Agenda(yard.store).every(Search(NOW)))
    head, *rows = csv.reader(as_csv(yard.definition, records).decode("utf-8-sig").splitlines())
    assert head[head.index("Total") :] == ["Total", "nights", "guests", "hours", "count"]
    assert [row[head.index("Total")] for row in rows] == ["from £50", "190", "15"]
    (path := tmp_path / f"out.{suffix}").write_bytes(write(yard.definition, records))
    result = import_bookings(open_yard(":memory:").staff(), path)
    assert [record.booking for record in result.added] == made
    assert import_bookings(yard.staff(), path).repeated == 3


def test_a_name_is_found_with_or_without_its_punctuation(open_yard, location):
    yard, names = open_yard(location), ["Margaret O'Neill", "Sean O\u2019Neill", "Pat Oneill", "Mary-Jane Hart"]
    for hour, name in zip((10, 11, 12, 14), names, strict=True):
        yard.book("Cut", FRIDAY, f"{hour}:00", customer={"name": name, "phone": "07700 900123"})
    for sought, expected in {"oneill": names[:3], "O'Neill": names[:3], "maryjane": names[3:], "'": []}.items():
        assert [r.booking.customer["name"] for r in Agenda(yard.store).every(Search(NOW, sought))] == expected
