"""Several things in one visit."""

from talk import BIRCH, FADE, FRIDAY, SAM, SATURDAY, TUESDAY, YES, boat, room, service

from deskhand.understanding import commands as c

TWO_CUTS = (*FADE, service(c.AddItem), service.pick("Junior cut"))


def times(bookings):
    return [(booking.label, booking.resource, f"{booking.start:%d %H:%M}") for booking in bookings]


def test_two_services_follow_one_another_on_one_yes(barber):
    assert "£34" in barber.say(*TWO_CUTS, *SAM).reply
    turn = barber.say(YES)
    assert times(turn.bookings) == [("Skin fade", "Ade", "13 10:00"), ("Junior cut", "Ade", "13 11:00")]
    assert (turn.booking.label, turn.state["service"]["service"]) == ("Skin fade", "Skin fade")


def test_a_new_day_and_time_move_the_whole_visit(barber):
    barber.say(*TWO_CUTS, *SAM)
    barber.say(*service.details(date=TUESDAY, time="14:00"))
    assert times(barber.say(YES).bookings) == [("Skin fade", "Ade", "16 14:00"), ("Junior cut", "Ade", "16 15:00")]


def test_one_item_can_be_moved_or_taken_out(barber):
    barber.say(*TWO_CUTS, *SAM)
    assert "15:00" in barber.say(service.pick("Junior cut"), *service.details(time="15:00")).reply
    barber.say(service.want("service", "Skin fade", operator="not"))
    assert times(barber.say(YES).bookings) == [("Junior cut", "Ade", "13 15:00")]


def test_naming_the_items_again_adds_none(barber):
    barber.say(*TWO_CUTS, *SAM)
    barber.say(service.pick("Dry cut"), service(c.AddItem), service.pick("Junior cut"))
    assert times(barber.say(YES).bookings) == [("Dry cut", "Ade", "13 10:00"), ("Junior cut", "Ade", "13 10:30")]


def test_all_are_booked_or_none(barber):
    barber.say(*TWO_CUTS, *SAM)
    barber.another().book(
        service.pick("Dry cut"), service.want("barber", "Ade"), *service.details(date=SATURDAY, time="11:00")
    )
    assert (barber.say(YES).bookings, barber.bookings) == ((), [])


def test_a_further_thing_after_a_booking_is_a_new_one_that_follows_it(barber):
    barber.book(*FADE)
    assert barber.say(service(c.AddItem, after=True), service.pick("Wet shave")).awaiting == "yes"
    barber.say(YES)
    assert times(barber.bookings) == [("Skin fade", "Ade", "13 10:00"), ("Wet shave", "Cal", "13 11:00")]


def test_after_a_booking_another_row_is_a_new_one_and_a_bare_value_a_change(inn):
    first = inn.book(*BIRCH)
    second = inn.book(room.pick("Cedar"))
    changed = inn.book(*room.details(nights=3))
    assert (second.status, second.values) == ("confirmed", first.values)
    assert (changed.status, changed.reference) == ("changed", second.reference)


def test_a_party_is_shared_among_its_rooms(inn):
    inn.say(room(c.SetCount, 2), *room.details(arrival=FRIDAY, nights=2, guests=5), *SAM)
    assert "Damson" in inn.say(room.pick("Birch")).reply
    made = inn.say(YES).bookings
    assert [(booking.label, booking.values["guests"]) for booking in made] == [("Birch", 2), ("Damson", 3)]


def test_another_kind_is_another_item_and_a_further_wish_is_not(inn):
    inn.say(room.want("kind", "double"))
    assert inn.say(room(c.AddItem), room.want("outlook", "river")).matches == 1
    inn.say(room(c.AddItem), room.want("kind", "twin"), *room.details(arrival=FRIDAY, nights=2, guests=4), *SAM)
    assert [booking.label for booking in inn.say(YES).bookings] == ["Alder", "Cedar"]


def test_two_of_a_kind_are_two_rooms(inn):
    inn.say(room(c.SetCount, 2), room.want("kind", "double"), *room.details(arrival=FRIDAY, nights=2, guests=4), *SAM)
    inn.say(room.nth(0))
    assert [booking.label for booking in inn.say(YES).bookings] == ["Alder", "Birch"]


def test_each_kind_of_boat_has_its_own_quantity(boats):
    when = boat.details(date=FRIDAY, days=2)
    turn = boats.say(boat.pick("Pike"), boat(c.SetCount, 3), *when, boat(c.AddItem), boat.pick("Otter"))
    assert "Otter" in turn.reply and turn.awaiting is None
    boats.say(*boat.details(quantity=1))
    assert [booking.values["quantity"] for booking in boats.say(YES).bookings] == [3, 1]


def test_a_great_many_are_for_the_staff(inn):
    assert "our team" in inn.say(room(c.SetCount, 500)).reply


def test_a_special_request_is_kept_as_a_note(inn):
    inn.say(c.Note("a late arrival"))
    assert inn.book(*BIRCH).note == "a late arrival"
    assert inn.book(c.Note("feather pillows")).note == "a late arrival; feather pillows"
