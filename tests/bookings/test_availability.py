from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest
from diaries import FRIDAY, SATURDAY, times

from deskhand import SetupError
from deskhand.bookings.orders import Unavailable
from deskhand.bookings.rows import rows_of
from deskhand.bookings.rules import opening_hours


def test_each_obstacle_has_its_reason(yard):
    yard.book("Shave", FRIDAY, "10:00")
    yard.book("Single", FRIDAY, "10:00", 2, 2)
    expected = {
        ("Cut", "2027-03-15", "10:00"): "closed",
        ("Cut", "2027-03-15"): "closed",
        ("Cut", FRIDAY, "19:00"): "outside_hours",
        ("Cut", FRIDAY, "13:15"): "outside_hours",
        ("Tint", FRIDAY, "11:30"): "past_closing",
        ("Tint", FRIDAY, "15:00"): "Bo",  # Its gap may run past closing.
        ("Tint", SATURDAY, "10:00"): "not_working",
        ("Tint", SATURDAY): "not_working",
        ("Shave", FRIDAY, "10:45"): "taken",  # In the gap after a booking.
        ("Shave", FRIDAY, "09:15"): "taken",  # Its own gap would reach the booking.
        ("Shave", FRIDAY, "11:00"): "Al",
        ("Cut", FRIDAY, "10:00"): "Bo",
        ("Cut", "2027-03-10", "09:30"): "passed",
        ("Cut", "2027-03-10", "10:30"): "too_soon",
        ("Cut", "2027-03-10", "11:00"): "Al",
        ("Cut", "2027-05-11", "10:00"): "too_far",
        ("Cut", "9999-12-31", "10:00"): "too_far",
        ("Loft", "0001-01-01", 2, 2): "passed",
        ("Loft", "2027-03-10", 2, 2): "Loft",
        ("Loft", FRIDAY, 1): "too_low",
        ("Loft", None, None, 3): "too_high",
        ("Loft", "2027-03-19", 2): "closed",
        ("Loft", "2027-03-18", 2): "Loft",  # It ends on the closed day.
        ("Single", FRIDAY, "11:00", 1, 2): "too_few",
        ("Single", FRIDAY, "12:00", 1, 3): "Single",
        ("Single", None, None, None, 4): "too_high",
        ("Single", "2027-03-28", "01:30", 1, 1): "skipped",
    }
    assert {wanted: yard.check(*wanted) for wanted in expected} == expected
    assert yard.check("Shave", FRIDAY, "15:00", by="Bo") == "not_offered"
    assert yard.check("Cut", FRIDAY, "10:00", excluded=("bo",)) == "taken"


def test_an_obstacle_has_what_a_reply_needs(yard):
    yard.book("Single", FRIDAY, "10:00", 2, 2)
    books = yard.books()
    assert books.check(yard.order("Single", FRIDAY, "11:00", 1, 2)).left == 1
    assert books.left(yard.order("Single", FRIDAY, "11:00", 1, 3)) == 1
    assert books.check(yard.order("Loft", FRIDAY, 1)) == Unavailable("too_low", "nights", 2)
    assert books.check(yard.order("Loft", "2027-03-19", 3)).day == date(2027, 3, 20)
    assert books.check(yard.order("Tint", FRIDAY, "11:30")).limit == "13:00"


def test_a_time_is_offered_once_however_many_are_free(yard):
    yard.book("Shave", SATURDAY, "10:00")
    books, friday, saturday = yard.books(), date(2027, 3, 12), date(2027, 3, 13)
    assert times(books.openings(yard.order("Cut"), saturday, saturday)) == ["09:00", "11:00", "11:30", "12:00", "12:30"]
    offered = times(books.openings(yard.order("Cut"), friday, friday))
    assert len(offered) == len(set(offered)) == 14


def test_the_nearest_are_on_the_same_day_or_else_at_the_same_time(yard):
    yard.book("Shave", FRIDAY, "11:00")
    books = yard.books()
    assert times(books.nearest(yard.order("Shave", FRIDAY, "11:00"))) == ["09:30", "10:00", "12:00"]
    near = books.nearest(yard.order("Shave", "2027-03-15", "10:00"), 2)
    assert [(o.values["date"], o.values["time"]) for o in near] == [("2027-03-16", "10:00"), ("2027-03-17", "10:00")]
    assert times(books.nearest(yard.order("Shave"), 1)) == ["11:00"]


def test_the_rows_that_are_free_for_a_stay(yard):
    yard.book("Loft", SATURDAY, 2, 2)
    books, rooms = yard.books(), rows_of(yard.definition.domains["room"]).all

    def free(*values, **window):
        return [row["Room"] for row, _ in books.free_rows(yard.order("Loft", *values), rooms, **window)]

    assert free(FRIDAY) == ["Barn"]  # The Loft's least stay would reach Saturday.
    assert free("2027-03-15") == free("2027-03-11", 2) == ["Loft", "Barn"]
    assert free("2027-03-15", 2, 3) == free(first=date(2027, 3, 12), last=date(2027, 3, 14)) == ["Barn"]
    arrivals = books.openings(yard.order("Loft"), date(2027, 3, 1), date(2027, 3, 21))
    assert [opening.start.day for opening in arrivals] == [10, 11, 15, 16, 17, 18, 21]


def test_items_of_one_visit_share_out_the_resources(yard):
    both = [yard.order("Cut", FRIDAY, "10:00"), yard.order("Shave", FRIDAY, "10:00")]
    assert [opening.resource for opening in yard.books().check_all(both)] == ["Bo", "Al"]
    assert yard.books().check_all([*both, both[0]]).item == 2


def test_the_nights_when_the_clocks_change(yard):
    spring, autumn = (
        yard.books().openings(yard.order("Single"), d, d) for d in (date(2027, 3, 28), date(2027, 10, 31))
    )
    assert (len(spring), len(autumn), len(set(times(autumn)))) == (46, 48, 48)
    hire = yard.book("Single", "2027-10-31", "00:30", 2, 3)
    assert (hire.end.astimezone(UTC) - hire.start.astimezone(UTC), f"{hire.end:%H:%M}") == (timedelta(hours=2), "01:30")
    assert [yard.check("Single", "2027-10-31", at, 1, 1) for at in ("01:30", "02:00")] == ["taken", "Single"]
    stay = yard.book("Barn", "2027-03-27", 2, 2)
    assert stay.end.isoformat() == "2027-03-29T00:00:00+01:00"
    assert yard.check("Barn", "2027-03-29", 1, 1) == "Barn"


def test_hours_may_run_past_midnight(rewrite, open_yard):
    rewrite("length: {slot: hours}", "length: {slot: hours}\n      hours: Fri 22:00-02:00")
    yard = open_yard()
    wanted = [(FRIDAY, "23:00", 3), (SATURDAY, "01:00", 1), (SATURDAY, "01:00", 2), (FRIDAY, "01:00", 1)]
    assert [yard.check("Single", *one) for one in wanted] == ["Single", "Single", "past_closing", "outside_hours"]


def test_seats_on_rows_with_their_own_dates_or_with_none(yard_folder, open_yard):
    (yard_folder / "c.csv").write_text(
        "Course,Date,Starts,Seats\nClay,12/03/2027,6pm,2\nClay,13/03/2027,10:00,2\nInk,,,1\n"
    )
    (yard_folder / "assistant.yaml").write_text(
        "name: x\ndate_order: dmy\ndomains:\n  course:\n    source: c.csv\n    label: Course\n"
        "    search: {date: {type: date}}\n    book: {people: {type: integer}}\n"
        "    diary: {capacity: {column: Seats}, takes: {slot: people}, starts: {column: Starts}}\n"
    )
    yard = open_yard()
    seat = yard.book("Clay (12/03/2027)", 2, domain="course")
    assert (seat.label, seat.start.isoformat(), seat.end) == ("Clay", "2027-03-12T18:00:00+00:00", None)
    assert yard.check("Clay (12/03/2027)", 1, domain="course") == "taken"
    assert yard.check("Clay (13/03/2027)", 2, domain="course") == "Clay (13/03/2027)"
    assert yard.check("Clay (13/03/2027)", 1, domain="course", now=datetime(2027, 3, 14)) == "passed"
    assert yard.book("Ink", 1, domain="course").start is None
    assert yard.check("Ink", 1, domain="course") == "taken"


@pytest.mark.parametrize(("sleeps", "least"), [("up to 4", "min 7"), ("2-4", "1 week"), ("2+2", "7 nights minimum")])
def test_limits_as_people_write_them(rewrite, open_yard, sleeps, least):
    rewrite("Barn,4,£120,,1,", f"Barn,{sleeps},£120,,{least},", "rooms.csv")
    books = (yard := open_yard()).books()
    assert [books.check(yard.order("Barn", None, *wanted)).limit for wanted in ((6, 4), (7, 5))] == [7, 4]


def test_a_bare_length_of_whole_days_counts_days(rewrite, open_yard):
    rewrite("length: {slot: nights}", "length: 3")
    assert open_yard().book("Barn", FRIDAY, 1, 1).end.day == 15


def test_totals(yard):
    def cost(*wanted):
        total = yard.books().check(yard.order(*wanted)).total
        return total and (total.text, total.is_from)

    assert cost("Loft", "2027-03-11", 4) == ("£350", False)  # Two weekend nights.
    assert cost("Barn", "2027-03-11", 4) == ("£480", False)
    assert cost("Loft", "2027-03-11") is None
    assert cost("Tint") == ("£50", True)
    assert yard.book("Single", FRIDAY, "10:00", 3, 1).total == Decimal("22.50")


def test_opening_hours_are_told_only_where_written(yard):
    service, room = (yard.definition.domains[name] for name in ("service", "room"))
    assert opening_hours(yard.definition, service).days[5] == ((540, 780),)
    assert opening_hours(yard.definition, service, resource="Bo").days[5] == ()
    assert opening_hours(yard.definition, room) is None


@pytest.mark.parametrize(
    ("old", "new", "file", "message"),
    [
        ("45 min", "a while", "services.csv", "row 'Shave', column 'Takes': 'a while' is not a length"),
        ("45 min", "", "services.csv", "row 'Shave', column 'Takes'"),
        ("Sat 9-13", "Sat by appointment", "assistant.yaml", r"service\.diary\.hours: .* is not days or hours"),
        ("[2027-03-20]", "[Easter]", "assistant.yaml", r"room\.diary\.closed: 'Easter' is not dates"),
        ("  Bo: {", "  Bob: {", "assistant.yaml", "resources.Bob: .*Did you mean 'Bo'"),
        ("{slot: nights}", "{slot: night}", "assistant.yaml", "diary.length: .*Did you mean 'nights'"),
        ("{column: Stock}", "{column: Stok}", "assistant.yaml", "diary.capacity: .*Did you mean 'Stock'"),
        ("gap:", "gaps:", "assistant.yaml", "Did you mean 'gap'"),
        ("gap: 15 min", "busy: nowhere.ics", "assistant.yaml", "'nowhere.ics' is neither a file"),
        ("region: GB", "region: Britain", "assistant.yaml", "not a country's code"),
    ],
)
def test_a_mistake_names_its_place(rewrite, open_yard, old, new, file, message):
    rewrite(old, new, file)
    with pytest.raises(SetupError, match=message):
        open_yard()


def test_a_cell_spoilt_while_serving_stops_only_its_row(yard, rewrite):
    rewrite("45 min", "a while", "services.csv")
    assert [yard.check(label, FRIDAY, "10:00") for label in ("Shave", "Cut")] == ["unreadable", "Al"]
    assert "row 'Shave'" in yard.staff().attention().warnings[0]


def test_the_columns_that_the_diary_reads_stay_private(yard):
    assert [domain.public for domain in yard.definition.domains.values()] == [("barber",), (), ()]
