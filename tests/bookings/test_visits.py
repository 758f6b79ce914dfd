"""Checking, holding, acting and saving, through crashes and races."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from diaries import ADA, FRIDAY, NOW, SATURDAY

from deskhand.bookings import visits, webhooks
from deskhand.bookings.orders import NotFound
from deskhand.store.agenda import Agenda, Search
from deskhand.store.archive import Archive
from deskhand.store.ledger import Overtaken
from deskhand.store.tables import metadata


@pytest.fixture
def system(serve, rewrite, open_yard):
    """A webhook for services that gives its `answers` in turn, and then does all that it is told."""

    class System:
        orders, answers = [], []

    def respond(request):
        System.orders.append(request.json)
        answer = System.answers.pop(0) if System.answers else (204,)
        answer(request) if callable(answer) else request.reply(*answer)

    rewrite("    label: Service\n", f"    label: Service\n    action: {serve(respond)}\n")
    System.yard = open_yard()
    return System


def stored(yard):
    return list(Agenda(yard.store).every(Search(NOW)))


def test_racing_turns_take_the_last_unit_once(open_yard, location):
    workers = [open_yard(location) for _ in range(2)]
    workers[0].book("Single", FRIDAY, "10:00", 1, 2)

    def race(number):
        yard = workers[number % 2]
        return yard.turn(f"c{number}", yard.order("Single", FRIDAY, "10:30", 1, 1))

    with ThreadPoolExecutor(8) as threads:
        assert sum(len(result.bookings) for result in threads.map(race, range(24))) == 1
    assert len(stored(workers[1])) == 2


def test_a_turn_that_is_not_saved_books_nothing_and_its_hold_lapses(yard, monkeypatch):
    order = yard.order("Shave", FRIDAY, "10:00")
    first = yard.books("crashes").carry_out([order])
    assert (yard.check("Shave", FRIDAY, "10:00"), stored(yard)) == ("taken", [])
    monkeypatch.setattr(visits, "LEASE", -1)
    again = yard.books("crashes")
    assert again.check(order).resource == "Al"
    assert again.carry_out([order]) == first
    yard.book("Shave", FRIDAY, "10:00", conversation="another")
    with pytest.raises(Overtaken):
        yard.save(again)
    assert (len(stored(yard)), yard.store.find("crashes").turn_count) == (1, 0)


def test_a_move_may_overlap_itself_and_a_failed_one_keeps_the_old_time(yard):
    mine, _ = yard.book("Shave", FRIDAY, "10:00"), yard.book("Shave", FRIDAY, "12:00", conversation="other")

    def move(to):
        return yard.turn("c", yard.order("Shave", FRIDAY, to, kind="change", reference=mine.reference, customer={}))

    assert move("11:30").problem.reason == yard.check("Shave", FRIDAY, "10:00") == "taken"
    assert move("10:30").bookings[0].customer == ADA
    assert yard.check("Shave", FRIDAY, "09:30") == "Al"


def test_a_visit_is_booked_whole_or_not_at_all(yard):
    result = yard.turn("c", yard.order("Cut", FRIDAY, "10:00"), yard.order("Tint", SATURDAY, "10:00"))
    assert (result.problem.item, stored(yard)) == (1, [])
    same = yard.order("Cut", FRIDAY, "10:00")
    assert len({booking.reference for booking in yard.turn("c", same, same).bookings}) == 2
    assert yard.turn("c", yard.order("Cut", FRIDAY)).problem.reason == "incomplete"


def test_a_late_cancellation_is_for_staff(yard):
    booking, late = yard.book("Cut", FRIDAY, "10:00"), datetime(2027, 3, 11, 10, 1)
    assert yard.turn("c", yard.cancellation(booking), now=late).problem.reason == "late"
    assert yard.books(now=late).carry_out([yard.cancellation(booking)]).bookings[0].status == "cancelled"
    assert yard.turn("c", yard.cancellation(booking)).problem.reason == "gone"
    assert [(e.kind, e.who) for e in Agenda(yard.store).history(stored(yard)[0])] == [
        ("confirmed", None),
        ("cancelled", "Pat"),
    ]


def test_a_repeated_request_from_staff_books_once(yard):
    first, second = (yard.books().carry_out([yard.order("Cut", FRIDAY, "10:00")], "form 1") for _ in range(2))
    assert (first, len(stored(yard))) == (second, 1)


def test_another_conversation_needs_the_reference_and_a_detail(yard):
    booking = yard.book("Cut", FRIDAY, "10:00")
    assert yard.turn("new", yard.cancellation(booking)).problem.reason == "gone"
    find = yard.books("new").find
    wrong = [(booking.reference, {}), (booking.reference, {"name": ADA["name"]}), ("ZZ9Q4K", ADA)]
    assert [find(*one) for one in wrong] == [NotFound()] * 3
    assert find(booking.reference.lower(), {"phone": "+44 7700 900123"}) == booking
    assert yard.turn("new", yard.cancellation(booking)).bookings[0].status == "cancelled"
    assert yard.books("c").bookings == []


def test_the_name_is_proof_where_nothing_else_is_kept(yard):
    booking = yard.book("Cut", FRIDAY, "10:00", customer={"name": "Zoë Ash"})
    assert yard.books("new").find(booking.reference, {"name": "zoe ash"}) == booking


def test_five_different_wrong_details_end_the_guesses_for_an_hour(yard):
    booking = yard.book("Cut", FRIDAY, "10:00")
    for reference in (booking.reference, "ZZ9Q4K"):
        tries = [yard.books(f"g{n}").find(reference, {"phone": f"07700 90000{n}"}) for n in (1, 1, 2, 3, 4, 5)]
        assert [answer.locked for answer in tries] == [False] * 5 + [True]
    assert yard.books("new").find(booking.reference, ADA) == NotFound(locked=True)
    assert yard.books("new", NOW + timedelta(hours=1)).find(booking.reference, ADA) == booking


def test_an_action_gets_the_whole_booking_while_its_time_is_held(system):
    yard, seen = system.yard, []
    system.answers.append(
        lambda r: (seen.append(yard.check("Shave", FRIDAY, "10:00")), r.reply(409, {"refused": "ill"}))
    )
    assert yard.turn("c", yard.order("Shave", FRIDAY, "10:00", note="No talc")).problem.message == "ill"
    assert (seen, yard.check("Shave", FRIDAY, "10:00")) == (["taken"], "Al")
    told = {"start": "2027-03-12T10:00:00+00:00", "resource": "Al", "total": "15", "customer": ADA, "note": "No talc"}
    assert told.items() <= system.orders[0].items()


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ((200, b"OK"), None),
        ((200, b'{"refused": "full"}', {"Content-Type": "text/plain"}), "refused"),
        ((200, b"\n<!DOCTYPE html><html><body>Sign in</body></html>"), "unknown"),
        ((200, b'{"reference": "W-'), "unknown"),
        ((504,), "unknown"),
        ((500,), "failed"),
    ],
)
def test_what_a_webhooks_answer_means(system, answer, outcome):
    system.answers.append(answer)
    problem = system.yard.turn("c", system.yard.order("Shave", FRIDAY, "10:00")).problem
    assert (problem and problem.kind) == outcome
    assert system.yard.check("Shave", FRIDAY, "10:00") == ("taken" if outcome in (None, "unknown") else "Al")


def test_a_webhook_that_never_ends_its_answer_keeps_its_key_and_its_time(system, monkeypatch):
    def dribble(request):
        request.reply(200, b"", {"Content-Length": 10**6})
        for _ in range(10**4):
            request.wfile.write(b" ")
            time.sleep(0.02)

    yard, order = system.yard, system.yard.order("Shave", FRIDAY, "10:00")
    system.answers += [dribble, (204,), (500,)]
    with monkeypatch.context() as patch:
        patch.setattr(webhooks, "WEBHOOK_TIMEOUT", 1)
        problem = yard.turn("c", order).problem
    assert [hold.record.booking.reference for hold in yard.staff().attention().unknown] == [problem.reference]
    yard.book("Cut", SATURDAY, "10:00")
    assert yard.turn("c", order).problem == problem  # A failure now does not say that the first try failed.
    assert yard.turn("c", order).bookings[0].reference == problem.reference
    assert system.orders[0] == system.orders[2] == system.orders[3]
    assert yard.staff().attention().unknown == []


@pytest.mark.parametrize("done", [True, False])
def test_staff_settle_an_order_that_a_crash_left(system, monkeypatch, done):
    monkeypatch.setattr(visits, "LEASE", -1)
    yard = system.yard
    yard.books("c").carry_out([yard.order("Shave", FRIDAY, "10:00")])
    assert yard.turn("other", yard.order("Shave", FRIDAY, "10:00")).problem.reason == "taken"
    (hold,) = yard.staff().attention().unknown
    assert [yard.staff().settle(hold.key, done) for _ in range(2)] == [True, False]
    assert (len(yard.books("c").bookings), yard.check("Shave", FRIDAY, "10:00")) == (done, "taken" if done else "Al")


def test_what_was_done_is_undone_when_the_rest_fails(system):
    yard = system.yard
    visit = yard.order("Shave", FRIDAY, "10:00"), yard.order("Tint", FRIDAY, "10:00")
    system.answers += [(200, {"reference": "W-1"}), (500,)]
    result = yard.turn("c", *visit)
    assert (result.bookings, result.problem.kind, result.problem.item, stored(yard)) == ((), "failed", 1, [])
    assert (system.orders[2]["kind"], system.orders[2]["reference"]) == ("cancel", "W-1")
    assert len(yard.turn("c", *visit).bookings) == 2
    assert len({order["idempotency_key"] for order in system.orders}) == 5


def test_what_cannot_be_undone_stands_and_staff_see_it(system):
    yard = system.yard
    system.answers += [(204,), (409,), (500,)]
    result = yard.turn("c", yard.order("Shave", FRIDAY, "10:00"), yard.order("Tint", FRIDAY, "10:00"))
    assert ([booking.label for booking in result.bookings], result.problem.kind) == (["Shave"], "refused")
    assert [(r.booking, r.flag) for r in yard.staff().attention().flagged] == [(result.bookings[0], "partial")]
    assert yard.check("Tint", FRIDAY, "10:00") == "Bo"


def test_erasing_keeps_a_coming_bookings_time_and_nothing_of_its_customer(open_yard, location):
    yard = open_yard(location)
    yard.book("Cut", "2027-03-10", "11:00")
    coming = yard.book("Shave", FRIDAY, "10:00", note="Ada's birthday")
    assert Archive(yard.store).erase("c", datetime(2027, 3, 11, tzinfo=UTC))
    assert [record.booking.reference for record in stored(yard)] == [coming.reference]
    assert yard.check("Shave", FRIDAY, "10:00") == "taken"
    with yard.store.database.reading() as connection:
        everything = json.dumps([list(map(str, connection.execute(t.select()))) for t in metadata.tables.values()])
    assert not [text for text in ("Ada", "ada ", "7700") if text in everything]
    assert not yard.books().carry_out([yard.cancellation(coming)]).problem


def test_a_stay_keeps_its_conversation_from_expiring_until_it_ends(yard):
    stay, later = yard.book("Barn", FRIDAY, 5, 2), datetime.now(UTC) + timedelta(3650)
    yard.books().carry_out([yard.order("Loft", FRIDAY, 5, 2)])
    assert (Archive(yard.store).expire(later, stay.end.date()), len(stored(yard))) == (0, 2)
    assert (Archive(yard.store).expire(later, stay.end.date() + timedelta(1)), stored(yard)) == (1, [])
