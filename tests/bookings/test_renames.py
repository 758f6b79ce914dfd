"""No edit of the definition hides a booking or frees its time."""

import sqlite3
from contextlib import closing
from datetime import datetime

from conftest import DATA
from diaries import FILES, FRIDAY, NOW

from deskhand.bookings.diary import Diary
from deskhand.definition.loading import load_definition
from deskhand.store.database import Database
from deskhand.store.store import Store


def flags(yard):
    return [(record.booking.label, record.flag) for record in yard.staff().attention().flagged]


def test_a_renamed_row_keeps_its_bookings_and_blocks(yard, rewrite):
    booking = yard.book("Loft", FRIDAY, 2, 2)
    yard.staff().block("Barn", datetime(2027, 3, 12), datetime(2027, 3, 13))
    rewrite("Loft,2,£80", "The Attic,2,£85", "rooms.csv")
    rewrite("Barn", "The Byre", "rooms.csv")
    yard.books()
    assert [yard.check(name, FRIDAY, 2, 2, domain="room") for name in ("The Attic", "The Byre")] == ["taken"] * 2
    assert [(b.reference, b.label, b.total) for b in yard.books("c").bookings] == [
        (booking.reference, "The Attic", 190)
    ]
    assert flags(yard) == []


def test_a_domain_and_its_row_renamed_at_once(yard, rewrite, open_yard):
    booking = yard.book("Loft", FRIDAY, 2, 2)
    rewrite("  room:", "  stay:")
    rewrite("Loft", "Attic", "rooms.csv")
    after = open_yard()
    assert after.check("Attic", FRIDAY, 2, 2, domain="stay") == "taken"
    assert [(b.reference, b.domain) for b in after.books("c").bookings] == [(booking.reference, "stay")]


def test_a_withdrawn_row_gives_its_bookings_to_no_other(yard, rewrite, yard_folder):
    yard.book("Loft", FRIDAY, 2, 2)
    rewrite("Loft,2,£80,£95,2 nights,4471\n", "", "rooms.csv")
    assert (flags(yard), yard.check("Barn", FRIDAY, 2, 2)) == ([("Loft", "adrift")], "Barn")
    (yard_folder / "rooms.csv").write_text(FILES["rooms.csv"], "utf-8")
    assert (flags(yard), yard.check("Loft", FRIDAY, 2, 2)) == ([], "taken")


def test_a_renamed_resource_keeps_its_bookings_and_one_who_leaves_is_flagged(yard, rewrite):
    yard.book("Cut", FRIDAY, "10:00", by="Al")
    yard.book("Cut", FRIDAY, "15:00", by="Bo")
    rewrite("Al", "Alan", "services.csv")
    yard.books()
    assert (yard.check("Shave", FRIDAY, "10:00"), flags(yard)) == ("taken", [])
    rewrite('"Alan, Bo"', "Alan", "services.csv")
    rewrite("Tint,Bo", "Tint,Alan", "services.csv")
    assert flags(yard) == [("Cut", "adrift")]


def test_a_corrected_time_zone_keeps_the_time_on_the_clock(yard, rewrite, open_yard):
    yard.book("Shave", FRIDAY, "10:00")
    rewrite("Europe/London", "Asia/Tokyo")
    assert open_yard().books("c").bookings[0].start.isoformat() == "2027-03-12T10:00:00+09:00"


def test_bookings_from_before_the_diary_take_the_first_free_resource(yard_folder, open_yard):
    definition = yard_folder / "assistant.yaml"
    text = FILES["assistant.yaml"].replace("resources:\n  Bo: {days: Tue-Fri}\n", "")
    definition.write_text(text[: text.index("    diary:")])
    before = open_yard()
    made = [before.book("Cut", FRIDAY, "10:00") for _ in range(3)]
    assert {booking.resource for booking in made} == {None}
    definition.write_text(text)
    after = open_yard()
    assert [booking.resource for booking in after.books("c").bookings] == ["Al", "Bo", "Al"]
    assert (flags(after), after.check("Cut", FRIDAY, "10:00")) == ([("Cut", "clash")], "taken")
    after.turn("c", after.cancellation(made[0]))
    assert flags(after) == []


def test_a_released_stores_bookings_count_once_there_is_a_diary(folder, edit, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((DATA / "stores" / "0002.sql").read_text("utf-8"))
    edit("    label: name\n", "    label: name\n    diary: {length: 2 hours}\n")
    definition = load_definition(folder)
    with closing(Database(str(tmp_path / "old.db"))) as database:
        store = Store(database, definition.name)
        (booking,) = Diary(definition, store).books(NOW, store.find("c")).bookings
    assert (booking.resource, f"{booking.start:%d %H:%M}-{booking.end:%H:%M}") == ("Kiln Room", "12 14:00-16:00")


def test_seats_go_with_a_course_that_is_put_off_but_not_to_the_next_one(yard_folder, rewrite, open_yard):
    (yard_folder / "c.csv").write_text("Course,Date\nClay,2027-03-12\n")
    (yard_folder / "assistant.yaml").write_text(
        "name: x\ndomains:\n  course: {source: c.csv, label: Course, diary: {date: {column: Date}}}\n"
    )
    yard = open_yard()
    yard.book("Clay", domain="course")
    rewrite("03-12", "03-19", "c.csv")
    assert (yard.check("Clay", domain="course"), flags(yard)) == ("taken", [("Clay", "retimed")])
    rewrite("03-19", "09-19", "c.csv")
    assert yard.check("Clay", domain="course", now=datetime(2027, 4, 1)) == "Clay"
