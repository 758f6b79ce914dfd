"""Several things in one visit."""

import pytest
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


@pytest.mark.parametrize(
    ("text", "labels"),
    [("two doubles and a twin", ["Alder", "Birch", "Cedar"]), ("two rooms, a double and a twin", ["Alder", "Cedar"])],
)
def test_a_count_is_of_its_kind_or_of_them_all(inn, text, labels):
    kinds = room(c.SetCount, 2), room.want("kind", "double"), room(c.AddItem), room.want("kind", "twin")
    if inn.say(*kinds, *room.details(arrival=FRIDAY, nights=2, guests=4), *SAM, text=text).awaiting is None:
        inn.say(room.nth(0))
    assert [booking.label for booking in inn.say(YES).bookings] == labels


@pytest.mark.parametrize(
    ("answer", "quantities"),
    [(boat.details(quantity=1), [1, 1]), ((boat.want("quantity", 3, 1, operator="one_of"),), [3, 1])],
)
def test_one_answer_gives_how_many_of_each(boats, answer, quantities):
    until = boat(c.SetEnd, SATURDAY)
    turn = boats.say(boat.pick("Pike"), *boat.details(date=FRIDAY), until, boat(c.AddItem), boat.pick("Otter"))
    assert "Otter" in turn.reply and turn.reply.endswith("How many of each would you like?")
    boats.say(*answer)
    assert [booking.values["quantity"] for booking in boats.say(YES).bookings] == quantities


def test_an_end_holds_for_every_item(boats):
    first = boat.pick("Pike"), *boat.details(date=FRIDAY, quantity=1), boat(c.SetEnd, SATURDAY)
    boats.say(*first, boat(c.AddItem), boat.pick("Otter"), *boat.details(quantity=1))
    assert [booking.values["days"] for booking in boats.say(YES).bookings] == [2, 2]


@pytest.mark.parametrize(
    ("answers", "guests"),
    [
        ([(room.want("guests", 4, 2, operator="one_of"),)], [2, 2]),
        ([(*room.details(guests=2), room.pick("Birch")), room.details(guests=1)], [2, 1]),
    ],
)
def test_each_room_may_be_given_its_own_guests(inn, answers, guests):
    rooms = room(c.SetCount, 2), room(c.AddItem), room.pick("Birch"), room(c.AddItem), room.pick("Cedar")
    assert "in all" in inn.say(*rooms, *room.details(arrival=FRIDAY, nights=1), *SAM).reply
    for commands in answers:
        inn.say(*commands)
    assert [booking.values["guests"] for booking in inn.say(YES).bookings] == guests


def test_one_room_on_two_dates(inn):
    dates = *room.details(arrival=FRIDAY), room(c.AddItem), *room.details(arrival=TUESDAY)
    inn.book(room.pick("Cedar"), *dates, *room.details(nights=1, guests=1))
    assert [booking.values["arrival"] for booking in inn.bookings] == [FRIDAY, TUESDAY]


@pytest.mark.parametrize(
    "messages",
    [
        [(*TWO_CUTS, *service.details(time="10:00"), *SAM)],
        [(*TWO_CUTS, *SAM), (c.No(), *service.details(time="10:00"))],
    ],
)
def test_two_at_one_time_go_to_two_barbers(barber, messages):
    for commands in messages:
        barber.say(*commands)
    assert times(barber.say(YES).bookings) == [("Skin fade", "Ade", "13 10:00"), ("Junior cut", "Bea", "13 10:00")]


def test_two_that_only_one_barber_does_take_turns(barber):
    shave = service.pick("Wet shave"), *service.details(date=SATURDAY, time="10:00")
    assert "one after the other" in barber.say(*shave, service(c.AddItem), *shave, *SAM).reply
    assert times(barber.say(YES).bookings) == [("Wet shave", "Cal", "13 10:00"), ("Wet shave", "Cal", "13 10:30")]


def test_every_item_is_acknowledged_and_the_times_leave_room_for_all(barber):
    cuts = service.pick("Skin fade"), service(c.AddItem), service.pick("Junior cut")
    turn = barber.say(*cuts, *service.details(date=SATURDAY), *service.between("time", "15:00", "17:00"))
    assert (turn.reply.count("Skin fade"), turn.reply.count("Junior cut")) == (1, 1)
    assert [choice[-5:] for choice in turn.choices] == ["15:00", "15:30"]


def test_each_room_keeps_its_number_after_the_whole_party_was_given(inn):
    inn.say(*room.details(guests=7))
    first, second = (room.pick("Damson"), *room.details(guests=3)), (room.pick("Birch"), *room.details(guests=1))
    inn.say(*first, *room.details(arrival=FRIDAY, nights=2), room(c.AddItem), *second, *SAM)
    assert [booking.values["guests"] for booking in inn.say(YES).bookings] == [3, 1]


def test_a_position_at_a_summary_of_several_is_one_of_them(barber):
    barber.say(*FADE, service(c.AddItem), *service.details(date=TUESDAY, time="10:00"), *SAM)
    reply = barber.say(service.nth(1), *service.details(time="15:00")).reply
    assert "Saturday 13 March at 10:00" in reply and "Tuesday 16 March at 15:00" in reply


@pytest.mark.parametrize("step", [1, -1])
def test_two_of_one_treatment_go_side_by_side_when_the_time_is_said_again(barber, step):
    first = barber.say(
        service.pick("Dry cut"), service(c.SetCount, 2), *service.details(date=SATURDAY, time="10:00"), *SAM
    )
    assert "10:30" in first.reply
    reply = barber.say(*[*service.details(time="10:00"), service.want("barber", "Bea")][::step]).reply
    assert all(f"with {name} on Saturday 13 March at 10:00" in reply for name in ("Ade", "Bea"))
