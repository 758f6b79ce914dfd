"""Saying it again, and saying it otherwise."""

import pytest
from talk import BIRCH, FADE, FRIDAY, MONDAY, SAM, SATURDAY, SUNDAY, TUESDAY, YES, room, service, trip

from deskhand.understanding import commands as c

AND, WHEN = room(c.AddItem), room.details(arrival=FRIDAY, nights=2)
TWO_ROOMS = (room.pick("Birch"), *WHEN, *room.details(guests=2), AND, room.pick("Damson"), *room.details(guests=3))
TWO_CUTS = (*FADE, service(c.AddItem), service.pick("Junior cut"))


def guests(talk):
    return [(booking.label, booking.values["guests"]) for booking in talk.say(YES).bookings]


def times(bookings):
    return [(booking.label, f"{booking.start:%d %H:%M}") for booking in bookings]


def test_a_count_and_a_kind_before_the_names_add_no_item(inn):
    both = room(c.SetCount, 2), room.want("kind", "double"), *WHEN
    first, second = (*room.details(guests=1), room.pick("Alder")), (*room.details(guests=2), room.pick("Birch"))
    inn.say(*both, *first, AND, *second, *SAM, text="both doubles, 1 in Alder and 2 in Birch")
    assert guests(inn) == [("Alder", 1), ("Birch", 2)]


@pytest.mark.parametrize(
    ("again", "expected"),
    [
        ((c.No(), room.pick("Damson"), AND, room.pick("Birch"), room(c.SetCount, 2), room(c.Book)), [2, 3]),
        ((*room.details(guests=4), room.pick("Damson"), AND, *room.details(guests=1), room.pick("Birch")), [1, 4]),
        ((AND, room.pick("Birch")), [2, 3]),
        (room.details(guests=6), [2, 4]),
    ],
)
def test_rooms_that_are_named_again_are_the_same_rooms(inn, again, expected):
    inn.say(*TWO_ROOMS)
    inn.say(*again)
    inn.say(*SAM)
    assert guests(inn) == list(zip(("Birch", "Damson"), expected, strict=True))


def test_a_day_that_is_given_with_all_the_names_moves_them_all(inn):
    inn.say(*TWO_ROOMS, *SAM)
    inn.say(room.pick("Damson"), *room.details(arrival=MONDAY), AND, room.pick("Birch"))
    assert [booking.values["arrival"] for booking in inn.say(YES).bookings] == [MONDAY, MONDAY]


def test_naming_only_some_lets_the_others_go(inn):
    inn.say(*TWO_ROOMS, AND, room.want("kind", "double"), AND, room.want("kind", "twin"), *SAM)
    inn.say(room.pick("Birch"), AND, room.pick("Damson"))
    inn.say(c.No(), room.pick("Damson"))
    assert guests(inn) == [("Damson", 3)]


def test_one_of_several_is_swapped(inn):
    inn.say(*TWO_ROOMS, *SAM)
    assert "won't suit" not in inn.say(room.want("room", "Birch", operator="not"), room.pick("Cedar")).reply
    assert guests(inn) == [("Cedar", 2), ("Damson", 3)]


def test_a_clash_within_the_request_is_not_called_a_booking(inn):
    reply = inn.say(*BIRCH, AND, room.pick("Birch"), *room.details(arrival=SATURDAY)).reply
    assert "overlap" in reply and "already booked" not in reply


def test_starting_again_keeps_only_the_new_wishes(inn):
    inn.say(*TWO_ROOMS, *SAM)
    inn.say(c.StartOver(), c.Change(), room.pick("Elder"), *WHEN)
    assert guests(inn) == [("Elder", 1)]


@pytest.mark.parametrize(
    ("first", "second", "label"),
    [
        (room.want("kind", "twin"), room.pick("Birch"), "Birch"),
        (room.pick("Birch"), room.want("kind", "twin"), "Cedar"),
    ],
)
def test_a_kind_and_a_name_replace_one_another(inn, first, second, label):
    inn.say(first, *WHEN, *room.details(guests=2))
    assert "won't suit" not in inn.say(second, *SAM).reply
    assert guests(inn) == [(label, 2)]


def test_a_kind_that_named_one_row_does_not_limit_the_next_search(inn):
    inn.say(room.want("kind", "family"))
    assert "Elder" in inn.say(room(c.Sort, "nightly")).reply


@pytest.mark.parametrize("messages", [[(c.No(), c.GiveContact("phone", "07700 900119"))], [(c.No(),), None]])
def test_a_no_with_the_right_number_shows_the_summary_again(barber, messages):
    barber.say(*FADE, *SAM)
    turn = [barber.say(*commands or [c.GiveContact("phone", "07700 900119")]) for commands in messages][-1]
    assert turn.awaiting == "yes" and "haven't booked" not in turn.reply
    assert barber.say(YES).booking.customer["phone"] == "07700 900119"


def test_a_stray_word_that_was_taken_for_a_name_is_no_note(barber):
    barber.say(*FADE, c.GiveContact("name", "Righto"), *SAM, text="Righto, it's Sam Reed")
    assert barber.say(YES).booking.note == ""


def test_a_yes_to_a_least_stay_takes_it(inn):
    inn.say(room.pick("Alder"), *room.details(arrival=FRIDAY, nights=1, guests=2))
    assert inn.book(c.Yes()).values["nights"] == 2


def test_rooms_that_are_free_on_some_day_are_told_with_their_least_stay(inn):
    reply = inn.say(*room.between("arrival", FRIDAY, MONDAY), room(c.AskFree)).reply
    assert "between Friday 12 March and Monday 15 March" in reply and "The minimum is 2 nights for Alder." in reply


def test_a_total_names_both_days_of_the_stay(inn):
    assert "to Sunday 14 March (2 nights) comes to £180" in inn.say(room.pick("Birch"), *WHEN, room(c.AskTotal)).reply


def test_a_party_is_not_asked_to_be_smaller(boats):
    reply = boats.say(trip.want("group", 30)).reply
    assert "Mill run" in reply and "flexible" not in reply


def test_a_suggestion_that_is_taken_up_is_not_made_again(boats):
    assert "suggest" in boats.say(trip.want("group", 9)).reply
    assert "suggest" not in boats.say(c.Yes(), *trip.details(people=10)).reply


def test_the_soonest_is_one_time_that_a_yes_takes(barber):
    turn = barber.say(service.pick("Dry cut"), service(c.AskFree, soonest=True))
    assert turn.reply == "The earliest I have for the Dry cut is Wednesday 10 March at 10:00. Would that suit you?"
    assert barber.book(c.Yes()).values["time"] == "10:00"


def test_appointments_can_be_put_in_another_order(barber):
    barber.say(*TWO_CUTS, *SAM)
    barber.say(service.pick("Junior cut"), service(c.AddItem, after=True), service.pick("Skin fade"))
    assert times(barber.say(YES).bookings) == [("Junior cut", "13 10:00"), ("Skin fade", "13 10:30")]


def test_the_same_again_on_another_day_is_at_the_same_time(barber):
    barber.book(*FADE)
    assert times([barber.book(service(c.AddItem), *service.details(date=TUESDAY))]) == [("Skin fade", "16 10:00")]


@pytest.mark.parametrize(
    ("change", "starts"),
    [
        (service.details(date=TUESDAY), ["16 10:00", "16 11:00"]),
        ((c.Change(), *service.details(time="10:30")), ["13 10:30", "13 11:30"]),
        ((c.Change(), service.pick("Junior cut"), *service.details(date=TUESDAY)), ["13 10:00", "16 11:00"]),
    ],
)
def test_what_was_booked_together_moves_together_unless_one_is_named(barber, change, starts):
    barber.book(*TWO_CUTS)
    barber.say(*change)
    assert barber.tracker.context.values["service"]["time"] == "10:00"
    barber.say(YES)
    assert times(barber.bookings) == list(zip(("Skin fade", "Junior cut"), starts, strict=True))


def test_a_no_to_moving_a_visit_leaves_it_to_be_moved_later(inn):
    inn.book(*TWO_ROOMS)
    inn.say(c.Change(), *room.details(nights=4))
    inn.say(c.No())
    inn.say(c.Change(), room(c.SetEnd, MONDAY))
    assert [booking.values["nights"] for booking in inn.say(YES).bookings] == [3, 3]


def test_both_bookings_are_cancelled_on_one_yes(inn):
    inn.book(*TWO_ROOMS)
    inn.say(c.Cancel(), text="please cancel both")
    assert (len(inn.say(YES).bookings), inn.bookings) == (2, [])


def test_a_further_need_is_still_asked_of_that_kind(inn):
    inn.say(room.want("kind", "family"))
    assert inn.say(room.want("extras", "shower"), room(c.ListRows)).state["room"]["kind"] == "family"


def test_ruling_out_one_barber_keeps_the_cut(barber):
    barber.say(*FADE)
    assert barber.book(service.want("barber", "Ade", operator="not")).resource == "Bea"
    assert "Wet shave" not in barber.another().say(service.want("barber", "Cal", operator="not")).reply


@pytest.mark.parametrize(("taken", "nights"), [(SUNDAY, 2), (MONDAY, 3)])
def test_a_stay_that_cannot_last_so_long_is_not_moved(inn, taken, nights):
    inn.book(*BIRCH)
    inn.another().book(*BIRCH, *room.details(arrival=taken))
    reply = inn.say(c.Change(), room(c.SetEnd, TUESDAY)).reply
    assert "for that long" in reply and "nearest" not in reply
    inn.say(YES)
    assert [(one.values["arrival"], one.values["nights"]) for one in inn.bookings] == [(FRIDAY, nights)]


def test_a_room_that_the_customer_has_already_is_shown_to_be_theirs(inn):
    reference = inn.book(*BIRCH).reference
    assert reference in inn.say(AND, room.pick("Birch"), *room.details(arrival=SATURDAY)).reply


@pytest.mark.parametrize(
    ("commands", "text", "expected"),
    [
        ((room.pick("Birch"), *room.details(guests=1)), "1 in Birch", [1, 3]),
        (room.details(guests=2), "2 in each", [2, 2]),
    ],
)
def test_a_party_is_divided_as_the_customer_says(inn, commands, text, expected):
    inn.say(room.pick("Birch"), *WHEN, AND, room.pick("Damson"), *room.details(guests=4), *SAM)
    inn.say(*commands, text=text)
    assert guests(inn) == list(zip(("Birch", "Damson"), expected, strict=True))


def test_a_whole_new_request_replaces_all_the_items(inn):
    inn.say(*TWO_ROOMS, *SAM)
    inn.say(room.pick("Cedar"), *room.details(arrival=MONDAY, nights=1, guests=2))
    assert guests(inn) == [("Cedar", 2)]
