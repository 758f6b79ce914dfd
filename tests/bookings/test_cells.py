"""Lengths, hours, dates and prices, as people write them."""

from datetime import date, timedelta

import pytest

from deskhand.bookings.dates import read_dates
from deskhand.bookings.prices import read_price
from deskhand.catalog.cells import CellError, Conventions, clock_text
from deskhand.catalog.durations import read_duration
from deskhand.catalog.hours import read_week

LENGTHS = {
    30: (
        "30",
        "30 min",
        "30mins",
        "30 Minutes",
        "half an hour",
        "0:30",
        "½ hour",
        "20-30 min",
        "approx. 30 min",
        "半小时",
    ),
    90: ("1.5 hours", "1,5 h", "1h30", "1 hr 30 min", "1:30", "01:30:00", "1½ hrs", "1 1/2 hours", "1个半小时"),
    120: ("2 hrs", "two hours", "2-hour", "90 min - 2 hrs", "2小时"),
    1440: ("1 night", "a day", "Full day", "24 hours"),
    10080: ("1 week", "7 nights"),
}


@pytest.mark.parametrize(("minutes", "cell"), [(n, cell) for n, cells in LENGTHS.items() for cell in cells])
def test_lengths(minutes, cell):
    assert read_duration(cell) == timedelta(minutes=minutes)


@pytest.mark.parametrize("cell", ["", "varies", "half day", "45 apples", "1 2", "-5", "2 hrs + drying", "99 years"])
def test_what_is_no_length(cell):
    with pytest.raises(CellError):
        read_duration(cell)


@pytest.mark.parametrize(
    ("days", "cells"),
    [
        ("-23456-", ("Tue-Sat", "tues to sat", "Tuesday – Saturday", "Tu-Sa", "周二至周六", "Closed Sun & Mon")),
        ("-2-456-", ("Tue, Thu, Fri, Sat", "Tue/Thu-Sat", "Tuesdays, Thursdays, Fridays and Saturdays")),
        ("1234567", ("Daily", "Every day", "7 days a week", "Mon-Sun", "All", "每天")),
        ("-234567", ("Daily except Monday", "Not Mondays", "Mon closed", "Tue-Sun (closed Mon)", "周一休息")),
        ("1---567", ("Fri-Mon",)),
        ("12345--", ("Weekdays only", "Mon.-Fri.")),
        ("-------", ("Closed",)),
    ],
)
def test_days(days, cells):
    for week in map(read_week, cells):
        assert "".join(str(at) if day else "-" for at, day in enumerate(week.days, 1)) == days
        assert not week.has_hours


@pytest.mark.parametrize(
    ("cell", "monday", "saturday"),
    [
        ("9:00-17:30", "09:00-17:30", "09:00-17:30"),
        ("9am to 5.30pm", "09:00-17:30", "09:00-17:30"),
        ("0900-1730", "09:00-17:30", "09:00-17:30"),
        ("9-5", "09:00-17:00", "09:00-17:00"),
        ("2-5pm", "14:00-17:00", "14:00-17:00"),
        ("11-2pm", "11:00-14:00", "11:00-14:00"),
        ("5-11", "17:00-23:00", "17:00-23:00"),
        ("6-22", "06:00-22:00", "06:00-22:00"),
        ("12-2:30, 6-10", "12:00-14:30 18:00-22:00", "12:00-14:30 18:00-22:00"),
        ("09:00-13:00, 14:00-17:00", "09:00-13:00 14:00-17:00", "09:00-13:00 14:00-17:00"),
        ("9-5, closed 1-2", "09:00-13:00 14:00-17:00", "09:00-13:00 14:00-17:00"),
        ("noon-midnight", "12:00-24:00", "12:00-24:00"),
        ("18:00-02:00", "18:00-26:00", "18:00-26:00"),
        ("24/7", "00:00-24:00", "00:00-24:00"),
        ("Tue-Fri 9-18; Sat 9-13", "", "09:00-13:00"),
        ("Mon-Fri: 9am-5pm, Sat: 10am-2pm, Sun: closed", "09:00-17:00", "10:00-14:00"),
        ("9-5 Mon-Fri, 10-2 Sat", "09:00-17:00", "10:00-14:00"),
        ("Mon-Sat 9-5 except Sat 9-1", "09:00-17:00", "09:00-13:00"),
        ("Daily except Mon 10-4", "", "10:00-16:00"),
        ("Mon closed Tue-Sat 10-4", "", "10:00-16:00"),
        ("Mon-Sat 9-17; Mon 18-21", "09:00-17:00 18:00-21:00", "09:00-17:00"),
        ("周一至周五 上午9点-下午5点半", "09:00-17:30", ""),
    ],
)
def test_hours(cell, monday, saturday):
    days = [" ".join(f"{clock_text(a)}-{clock_text(b)}" for a, b in day) for day in read_week(cell).days]
    assert (days[0], days[5]) == (monday, saturday)


@pytest.mark.parametrize(
    "cell",
    ["TBC", "by appointment", "9:00", "9-25", "9am-late", "Mon-Fri 9-5; Sat", "Tue-Sat, Sun closed", "6-10", "Summer"],
)
def test_what_is_no_week(cell):
    with pytest.raises(CellError):
        read_week(cell)


@pytest.mark.parametrize(
    ("first", "count", "cells"),
    [
        (
            date(2027, 12, 24),
            3,
            (
                "2027-12-24, 2027-12-25, 2027-12-26",
                "2027-12-24 to 2027-12-26",
                "2027-12-24..2027-12-26",
                "2027-12-24/2027-12-26",
                "24/12/2027 - 26/12/2027",
                "24/12-26/12",
                "24-26 Dec",
                "24th, 25th & 26th December 2027",
                "Dec 24-26, 2027",
                "Fri 24 Dec to Sun 26 Dec",
                "Christmas Eve, Christmas Day and Boxing Day",
                "12月24日至26日",
            ),
        ),
        (date(2027, 12, 30), 4, ("30 Dec - 2 Jan", "30 Dec 2027 to 2 Jan", "Dec 30 - Jan 2, 2028")),
        (date(2027, 11, 1), 61, ("Nov-Dec", "November, December 2027")),
    ],
)
def test_dates(first, count, cells):
    days = [date(2027, 7, 1) + timedelta(n) for n in range(365)]
    for cell in cells:
        assert [day for day in days if day in read_dates(cell, "dmy")] == [first + timedelta(n) for n in range(count)]


def test_only_a_date_without_its_year_comes_round():
    closed = read_dates("25 Dec, 1 Aug 2027, Mondays", None)
    assert [day in closed for day in (date(2030, 12, 25), date(2028, 8, 1), date(2027, 3, 8))] == [True, False, True]


@pytest.mark.parametrize("cell", ["Easter", "31 June", "3/4/2027", "26-24 Dec", "24", "1 Aug to", "2027-13-01"])
def test_what_is_no_date(cell):
    with pytest.raises(CellError):
        read_dates(cell, None)


@pytest.mark.parametrize(
    ("cell", "price"),
    [
        ("£22/day", "£22"),
        ("£1,250", "£1,250"),
        ("37,50 €", "37.50 €"),
        ("46.900000000000006", "46.90"),
        ("£1.2k", "£1,200"),
        ("50p", "£0.50"),
        ("£40 for 2 hours", "£40"),
        ("£30 per 45 min", "£30"),
        ("Free", "0"),
        ("From £55", "from £55"),
        ("£55+", "from £55"),
        ("£30-£45", "from £30"),
        ("88元起", "from 88元"),
        ("£30/45min", "£30"),
        ("A$30", "A$30"),
        ("R150", "R150"),
        ("about £30", None),
        ("£30 (£25 members)", None),
        ("POA", None),
        ("up to £50", None),
        ("£40 / £25", None),
    ],
)
def test_prices(cell, price):
    read = read_price(cell, Conventions())
    assert (read and "from " * read.is_from + read.text) == price
