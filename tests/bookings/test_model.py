"""Random bookings, moves and cancellations, against a diary that counts every quarter of an hour."""

import random
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from diaries import times

from deskhand.bookings.orders import Opening

ZONE, QUARTER = ZoneInfo("Europe/London"), timedelta(minutes=15)
NOW = datetime(2027, 3, 24, 10, tzinfo=ZONE)  # The clocks go forward on the 28th.
DAYS = [date(2027, 3, 24) + timedelta(n) for n in range(7)]
SERVICES = {"Cut": (("Al", "Bo"), 2), "Shave": (("Al",), 3), "Tint": (("Bo",), 8)}


def quarters(start, count):
    return [start.astimezone(UTC) + n * QUARTER for n in range(count)]


def works(barber, moment):
    day, hour = moment.astimezone(ZONE).weekday(), moment.astimezone(ZONE).hour
    return (1 <= day <= 4 and hour in (9, 10, 11, 12, 14, 15, 16)) or (day == 5 and barber == "Al" and 9 <= hour < 13)


def ways(label, values):
    """For each resource that the rules allow: its capacity, and the cells that would be taken, once for each unit."""
    if label in ("Loft", "Barn"):
        nights = [date.fromisoformat(values[0]) + timedelta(n) for n in range(values[1])]
        return {label: (1, nights)} if len(nights) > (label == "Loft") else {}
    start = datetime.combine(date.fromisoformat(values[0]), time.fromisoformat(values[1]), ZONE)
    if label == "Single":
        exists = start.astimezone(UTC).astimezone(ZONE).hour == start.hour
        return {label: (3, quarters(start, 4 * values[2]) * values[3])} if exists and start >= NOW else {}
    barbers, length = SERVICES[label]
    able = [b for b in barbers if all(works(b, moment) for moment in quarters(start, length))]
    return {barber: (1, quarters(start, length + 1)) for barber in able if start >= NOW + timedelta(hours=1)}


def free(held, label, values, by=None, moved=None):
    used = Counter((r, cell) for reference, (r, cells, _) in held.items() if reference != moved for cell in cells)
    return {
        resource: cells
        for resource, (capacity, cells) in ways(label, values).items()
        if by in (None, resource) and all(used[resource, cell] + n <= capacity for cell, n in Counter(cells).items())
    }


def wish(rng, label):
    day = rng.choice(DAYS).isoformat()
    if label in ("Loft", "Barn"):
        return day, rng.randint(1, 3), 1
    if label == "Single":
        return (
            DAYS[rng.choice((3, 4, 4))].isoformat(),
            f"{rng.choice((0, 1, 2, 3, 23)):02}:30",
            rng.randint(1, 3),
            rng.randint(1, 3),
        )
    return day, f"{rng.randint(8, 16):02}:{rng.choice((0, 15, 30, 45)):02}"


def test_the_diary_agrees_with_a_brute_force_model(open_yard, location):
    workers, rng, held, outcomes = [open_yard(location) for _ in range(2)], random.Random(7), {}, Counter()
    for _ in range(300):
        yard = rng.choice(workers)
        books, moved = yard.books(now=NOW), rng.choice(list(held)) if held and rng.random() < 0.35 else None
        label = held[moved][2] if moved else rng.choice(["Cut", "Cut", "Shave", "Tint", "Loft", "Barn", "Single"])
        values, by = wish(rng, label), rng.choice((None, None, "Bo")) if label == "Cut" else None
        order = yard.order(label, *values, by=by, kind="change" if moved else "book", reference=moved)
        if moved and rng.random() < 0.3:
            assert not books.carry_out([replace(order, kind="cancel")]).problem
            del held[moved]
            continue
        expected = free(held, label, values, by, moved)
        assert isinstance(books.check(order), Opening) == bool(expected), order
        result = books.carry_out([order])
        assert bool(result.bookings) == bool(expected), order
        outcomes[order.kind, result.problem and result.problem.reason] += 1
        for booking in result.bookings:
            held[booking.reference] = booking.resource, expected[booking.resource], label
    for label in SERVICES:
        for day in DAYS:
            grid = [f"{hour:02}:{minute:02}" for hour in range(24) for minute in (0, 30)]
            offered = yard.books(now=NOW).openings(yard.order(label), day, day)
            assert times(offered) == [at for at in grid if free(held, label, (day.isoformat(), at))]
    assert min(outcomes[kind, reason] for kind in ("book", "change") for reason in (None, "taken")) >= 5
