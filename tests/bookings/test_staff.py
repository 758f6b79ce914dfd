from contextlib import closing
from datetime import datetime

import pytest
from diaries import FRIDAY, NOW, SATURDAY

from deskhand.bookings.forms import BadOrder
from deskhand.bookings.imports import import_bookings
from deskhand.store.agenda import Agenda, Search
from deskhand.store.database import Database
from deskhand.store.store import Store

TABLE = """\
Client,Mobile,Service,Barber,Date,Time,Notes,Paid
Ann Lee,07700 900001,cut,,12/03/2027,10am,,yes
Raj Rao,07700 900002,Shave,Al,12/03/2027,10:00,Sensitive skin,no
Kit Fox,0770,Cut,Bo,12/03/2027,10:15,,no
Mo Diaz,,Perm,,12/03/2027,11:00,,no
Jo Kerr,,Cut,,31/02/2027,11:00,,no
Li Wei,,Cut,,12/03/2027,,,no
"""


def test_blocked_time_cannot_be_booked(yard):
    block = yard.staff().block("al", datetime(2027, 3, 12, 9), datetime(2027, 3, 12, 12), "Dentist")
    assert (block.resource, block.who, yard.check("Cut", FRIDAY, "10:00")) == ("Al", "Pat", "Bo")
    yard.staff().block(None, datetime(2027, 3, 13), datetime(2027, 3, 14))
    assert yard.check("Barn", FRIDAY, 2, 2) == yard.check("Single", SATURDAY, "10:00", 1, 1) == "taken"
    assert yard.staff().unblock(block.id)
    assert yard.check("Cut", FRIDAY, "10:00") == "Al"
    with pytest.raises(BadOrder, match="Did you mean 'Loft'"):
        yard.staff().block("Lofft", datetime(2027, 3, 13), datetime(2027, 3, 14))


def test_a_block_names_the_bookings_in_its_way(yard):
    booking, day = yard.book("Shave", FRIDAY, "10:00"), (datetime(2027, 3, 12), datetime(2027, 3, 13))
    assert [record.booking for record in yard.staff().block("Al", *day)] == [booking]
    assert yard.check("Shave", FRIDAY, "15:00") == "Al"
    yard.staff().block("Al", *day, over=True)
    (flagged,) = yard.staff().attention().flagged
    yard.staff().dismiss(flagged.id)
    assert (flagged.flag, yard.staff().attention().flagged) == ("clash", [])


def test_corrected_details_are_the_ones_that_find_a_booking(yard):
    booking = yard.book("Shave", FRIDAY, "10:00")
    own = Agenda(yard.store).named(booking.reference).id
    with pytest.raises(BadOrder, match="not a phone number"):
        yard.staff().edit(own, {"phone": "123"}, "")
    yard.staff().edit(own, {"phone": "07700 900999"}, "Deaf")
    assert yard.books("new").find(booking.reference, {"phone": "07700900999"}).note == "Deaf"


def test_an_import_lists_clashes_and_what_it_could_not_read(open_yard, location, tmp_path):
    yard = open_yard(location)
    (path := tmp_path / "old.csv").write_text(TABLE)
    trial = import_bookings(yard.staff(), path, "service", dry_run=True)
    assert (len(trial.added), len(trial.clashes), list(Agenda(yard.store).every(Search(NOW)))) == (3, 1, [])
    result = import_bookings(yard.staff(), path, "service")
    taken = {record.booking.customer["name"]: record.booking.resource for record in result.added}
    assert taken == {"Raj Rao": "Al", "Kit Fox": "Bo", "Ann Lee": "Al"}
    assert [record.booking.customer["name"] for record in result.clashes] == ["Ann Lee"]
    assert ([number for number, _ in result.skipped], result.ignored) == ([4, 5, 6], ["Paid"])
    again = import_bookings(yard.staff(), path, "service")
    assert (again.added, again.repeated) == ([], 3)


def test_an_import_gives_no_booking_to_someone_who_is_off(yard, tmp_path):
    (path := tmp_path / "old.csv").write_text("Service,Date,Time\nShave,13/03/2027,10:00\nCut,13/03/2027,10:00\n")
    assert [(r.booking.label, r.booking.resource) for r in import_bookings(yard.staff(), path).clashes] == [
        ("Cut", "Al")
    ]


def test_a_stay_may_be_imported_with_its_departure(yard, tmp_path):
    (path := tmp_path / "old.csv").write_text(
        "Ref,Room,Guest,Check-in,Check-out\nB-7,Loft,Ann,12 Mar 2027,15 Mar 2027\n"
    )
    booking = import_bookings(yard.staff(), path).added[0].booking
    assert (booking.reference, booking.values, booking.total) == ("B-7", {"arrival": FRIDAY, "nights": 3}, 270)
    assert yard.check("Loft", "2027-03-14", 2, 2) == "taken"


def test_a_backup_has_what_an_open_store_has_saved(yard, command, tmp_path):
    booking, copy = yard.book("Shave", FRIDAY, "10:00"), tmp_path / "copy.db"
    with yard.diary.locked(NOW.astimezone()):  # A writer does not hold it up.
        assert command("backup", copy, "--store", tmp_path / "yard.db").status == 0
    with closing(Database(str(copy))) as database:
        assert Store(database, "The Yard").bookings("c") == [booking]
    assert "exists already" in command("backup", copy, "--store", tmp_path / "yard.db").err
    assert "no store" in command("backup", tmp_path / "x.db", "--store", tmp_path / "typo.db").err
