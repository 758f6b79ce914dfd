"""What is free, why something is not, and what it comes to."""

from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from talk import (
    BIRCH,
    FADE,
    FRIDAY,
    MONDAY,
    SAM,
    SATURDAY,
    SUNDAY,
    TUESDAY,
    YES,
    About,
    boat,
    room,
    service,
    studio,
    trip,
)

from deskhand.understanding import commands as c


def test_a_booking_has_its_time_resource_and_total(barber):
    barber.say(*FADE, *SAM)
    turn = barber.say(YES)
    assert turn.booking.start == datetime(2027, 3, 13, 10, tzinfo=ZoneInfo("Europe/London"))
    assert (turn.booking.resource, turn.booking.total, turn.bookings) == ("Ade", Decimal(24), (turn.booking,))
    shown = turn.to_dict()
    assert shown["bookings"] == [shown["booking"]]
    assert (shown["booking"]["end"], shown["booking"]["total"]) == ("2027-03-13T11:00:00+00:00", "24")


def test_a_search_with_a_date_shows_only_what_is_free_and_fits(inn):
    inn.another().book(*BIRCH)
    turn = inn.say(*room.details(arrival=SATURDAY, nights=1, guests=2))
    assert (turn.choices, turn.matches) == (("Cedar", "Damson"), 2)


@pytest.mark.parametrize(
    ("date", "time", "reason"),
    [(MONDAY, "10:00", "Monday"), ("2027-03-26", "10:00", "26 March"), (SATURDAY, "16:30", "09:00 to 17:00")],
)
def test_a_closed_time_gets_the_reason_and_the_nearest_free_ones(barber, date, time, reason):
    turn = barber.say(service.pick("Skin fade"), *service.details(date=date, time=time), *SAM)
    assert (reason in turn.reply, turn.awaiting, len(turn.choices)) == (True, None, 3)
    assert barber.say(service.nth(0)).awaiting == "yes"


def test_a_busy_barber_gets_another_offered(barber):
    barber.another().book(*FADE)
    assert "Bea is free" in barber.say(*FADE).reply


def test_another_barber_does_not_mean_another_service(barber):
    barber.say(service.pick("Skin fade"), *service.details(date=SATURDAY, time="10:00"), *SAM)
    assert "Ade or Bea" in barber.say(service.want("barber", "Cal")).reply
    assert "Skin fade with Bea" in barber.say(service.want("barber", "Bea")).reply


def test_a_taken_room_gets_another_that_fits(inn):
    inn.another().book(*BIRCH)
    assert "already booked" in inn.say(room.want("pets", True), *BIRCH, *SAM).reply
    inn.say(c.Yes())
    assert inn.say(YES).booking.label == "Damson"


def test_a_window_gets_the_free_times_within_it(barber):
    turn = barber.say(
        service.pick("Dry cut"), *service.details(date=SATURDAY), *service.between("time", "15:00", "16:00")
    )
    assert [choice[-5:] for choice in turn.choices] == ["15:00", "15:30", "16:00"]
    assert "time" not in turn.state["service"]
    assert barber.say(service.nth(1)).state["service"]["time"] == "15:30"


def test_a_barred_day_is_not_offered(barber):
    days = (*service.between("date", FRIDAY, SATURDAY), service.want("date", "friday", operator="not"))
    turn = barber.say(service.pick("Dry cut"), *days)
    assert turn.choices and all(choice.startswith("Saturday") for choice in turn.choices)
    assert barber.tracker.context.windows == {}
    assert barber.say(*service.details(time="11:30")).state["service"]["date"] == SATURDAY
    assert barber.tracker.context.windows == {"date": (FRIDAY, SATURDAY)}


def test_more_times_are_other_times(barber):
    first = barber.say(service.pick("Dry cut"), *service.details(date=SATURDAY))
    second = barber.say(service(c.More))
    assert second.choices and not set(first.choices) & set(second.choices)


def test_a_window_with_no_diary_gets_a_question(arts):
    turn = arts.say(studio.pick("Kiln Room"), *studio.between("date", MONDAY, "2027-03-21"))
    assert ("day" in turn.reply, "date" in turn.state["studio"], turn.awaiting) == (True, False, None)


def test_whether_someone_is_in(barber):
    assert (
        "Cal is free on Tuesday 16 March"
        in barber.say(service.want("barber", "Cal"), *service.details(date=TUESDAY), service(c.AskFree)).reply
    )
    assert "is free on Monday" not in barber.say(*service.details(date=MONDAY), service(c.AskFree)).reply


def test_the_soonest_with_no_row_and_no_day(barber):
    assert "Wednesday 10 March" in barber.say(service(c.AskFree)).reply


def test_how_many_are_left(boats):
    boats.another().book(boat.pick("Pike"), *boat.details(date=FRIDAY, days=1, quantity=2))
    assert "4" in boats.say(boat.pick("Pike"), *boat.details(date=FRIDAY), boat(c.AskFree)).reply


def test_more_than_the_stock_is_not_booked(boats):
    turn = boats.say(boat.pick("Otter"), *boat.details(date=FRIDAY, days=1, quantity=5))
    assert (turn.awaiting, "Pike" in turn.reply) == (None, True)


def test_a_party_that_is_too_large_is_offered_a_larger_room(inn):
    assert "Damson" in inn.say(room.pick("Elder"), *room.details(guests=3)).reply


def test_a_stay_under_the_rows_least_keeps_the_good_length(inn):
    inn.say(room.pick("Alder"), *room.details(arrival=FRIDAY, nights=3))
    turn = inn.say(*room.details(nights=1))
    assert ("minimum" in turn.reply, turn.state["room"]["nights"]) == (True, 3)


def test_the_size_is_kept_with_the_booking(boats):
    made = boats.book(boat.pick("Otter"), boat.want("size", "S"), *boat.details(date=FRIDAY, days=1, quantity=1))
    assert made.options == {"size": "S"}


@pytest.mark.parametrize(
    "messages",
    [
        [(*room.details(arrival=FRIDAY), room(c.SetEnd, MONDAY))],
        [(room(c.SetEnd, MONDAY), *room.details(arrival=FRIDAY))],
        [(*room.details(nights=3), room(c.SetEnd, MONDAY))],
        [(room(c.SetEnd, MONDAY),), room.details(arrival=FRIDAY)],
        [(room(c.SetEnd, MONDAY),), room.details(nights=3)],
        [room.details(arrival=FRIDAY, nights=1), (room(c.SetEnd, MONDAY),)],
    ],
)
def test_an_end_gives_the_nights_or_the_arrival(inn, messages):
    turns = [inn.say(*message) for message in messages]
    assert turns[-1].state == {"room": {"arrival": FRIDAY, "nights": 3}}


def test_the_last_day_of_a_hire_counts(boats):
    assert boats.say(*boat.details(date=FRIDAY), boat(c.SetEnd, SUNDAY)).state["boat"]["days"] == 3


def test_an_end_before_the_start_gives_no_length(inn):
    assert "nights" not in inn.say(*room.details(arrival=MONDAY), room(c.SetEnd, FRIDAY)).state["room"]


def test_an_end_and_a_length_give_no_arrival_in_the_past(inn):
    assert inn.say(*room.details(nights=5), room(c.SetEnd, FRIDAY)).state["room"] == {"nights": 5}


def test_a_total_is_given_without_a_booking(boats):
    boats.say(boat(c.AskColumn, ("daily",), (c.RowName("pike", ("Pike",)),)))
    assert "£25" in boats.say(boat(c.AskTotal)).reply
    turn = boats.say(*boat.details(days=2, quantity=3))
    assert ("£150" in turn.reply, turn.awaiting) == (True, None)


def test_a_head_count_serves_both_the_search_and_the_booking(boats):
    assert boats.say(*trip.details(people=6)).choices == ("Mill run", "Island picnic")
    other = boats.another()
    assert other.book(trip.want("group", 9), *trip.details(date=FRIDAY), trip(c.Book)).values["people"] == 9


def test_opening_hours_come_from_the_diary(barber):
    assert "09:00 to 17:00" in barber.say(c.AskHours("When do you close?", SATURDAY)).reply
    assert all("closed" in barber.say(c.AskHours("Are you open?", day)).reply for day in (MONDAY, "2027-03-26"))


@pytest.mark.parametrize(
    ("shift", "start"), [(("date", 1, "week"), "20 10:00"), (("time", -0.5, "hour"), "13 09:30")], ids=["day", "time"]
)
def test_a_booking_is_moved_by_so_much_once_it_is_found(barber, shift, start):
    later = barber.another()
    later.say(c.Change(), c.NameBooking(barber.book(*FADE).reference), service(c.Shift, *shift))
    assert later.say(SAM[1]).awaiting == "yes"
    assert f"{later.say(YES).booking.start:%d %H:%M}" == start


def test_a_single_room_is_for_one_until_another_is_chosen(inn):
    turn = inn.say(room.pick("Elder"), *room.details(arrival=FRIDAY, nights=2))
    assert (turn.awaiting, "Friday 12 March to Sunday 14 March" in turn.reply) == ("contact", True)
    assert "How many people" in inn.say(room.pick("Birch")).reply


def test_as_many_days_as_the_window_has_begin_on_its_first(boats):
    boats.say(boat.pick("Pike"), *boat.between("date", SATURDAY, SUNDAY))
    assert boats.say(*boat.details(days=2)).state["boat"]["date"] == SATURDAY


def test_a_stand_in_for_stock_is_of_its_kind(boats):
    hire = boat.pick("Otter"), *boat.details(date=FRIDAY, days=1, quantity=1)
    boats.another().book(*hire, *boat.details(quantity=2))
    reply = boats.say(*hire).reply
    assert "Pike" in reply and "Coot" not in reply


treatment = About("treatment")
WITH_IVO = treatment.pick("Massage"), treatment.want("therapist", "Ivo"), *treatment.details(date=TUESDAY)


@pytest.mark.parametrize(
    ("answer", "is_given_up"),
    [
        (treatment.details(date=TUESDAY), True),
        (treatment.details(time="10:15"), True),
        (treatment.details(time="12:00"), False),  # Ivo has that time on another day.
        (treatment.details(date=FRIDAY), False),
        (WITH_IVO, False),
    ],
)
def test_who_keeps_to_a_therapists_day_off_sees_another(talk_at, answer, is_given_up):
    spa = talk_at("lodge")
    assert "Nell is free on Tuesday 16 March at 09:00, among others." in spa.say(*WITH_IVO).reply
    turn = spa.say(*answer)
    assert ("therapist" not in turn.state["treatment"], "Ivo" not in turn.reply) == (is_given_up, is_given_up)


def test_a_therapist_who_is_asked_about_has_hours_of_their_own(talk_at):
    spa, own = talk_at("lodge"), "Ivo is available Wednesday to Saturday, 12:00 to 17:00."
    assert own in spa.say(c.AskHours("which days is ivo in?")).reply
    assert "Ivo" not in spa.say(c.AskHours("which days are you open?")).reply


def test_a_room_of_the_same_kind_is_the_first_to_stand_in(inn):
    inn.another().book(*BIRCH)
    reply = inn.say(*BIRCH[:-1], *room.details(guests=1)).reply
    assert reply.index("Alder") < reply.index("Cedar")
