"""The store's contract with a server, on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, date, datetime, timedelta

import pytest
from conftest import DATA, NOW, REQUEST

from deskhand import Booking
from deskhand.definition.loading import load_definition
from deskhand.dialogue.setups import Setup
from deskhand.dialogue.turns import TurnRunner
from deskhand.llm.model import NoModel
from deskhand.store import inbox as inboxes
from deskhand.store.archive import Archive
from deskhand.store.database import Database
from deskhand.store.histories import Histories
from deskhand.store.inbox import MOST_WAITING, Answered, Claim, Erased, Inbox, InboxFull, Letter
from deskhand.store.ledger import Change, Changes, Overtaken
from deskhand.store.outbox import Outbox
from deskhand.store.overview import Overview
from deskhand.store.records import Record
from deskhand.store.reviews import Reviews
from deskhand.store.store import Entry, Store
from deskhand.store.tables import FLAGS, metadata


@pytest.fixture
def stores(location):
    """Two workers' views of one store."""
    with ExitStack() as opened:
        yield [Store(opened.enter_context(closing(Database(location))), "desk") for _ in range(2)]


def entry(reply="ok", day=None, **state):
    values = {"date": day}
    booking = day and Booking(reference="R", status="confirmed", domain="d", label="x", row=None, values=values)
    return Entry(
        "said", {"reply": reply}, state, Changes([Change(Record(booking), day, had_action=True)] if day else [])
    )


def answer(store, name, deliveries=(), **parts):
    inbox = Inbox(store)
    return inbox.finish(inbox.put(name, "api", Letter("said")), entry(**parts), deliveries)


def test_a_repeated_id_gets_the_first_answer(stores):
    one, other = map(Inbox, stores)
    claim = one.put("c", "api", Letter("hello", "m"))
    assert other.put("c", "api", Letter("other words", "m")) is None
    first = one.finish(claim, entry("first"))
    assert other.put("c", "api", Letter("other words", "m")) == other.advance("c", "m") == first
    assert other.advance("c", None) is None
    assert isinstance(other.put("another", "api", Letter("hello", "m")), Claim)


def test_messages_are_answered_in_order_by_whichever_worker(stores):
    one, other = map(Inbox, stores)
    first = one.put("c", "api", Letter("1", "a"))
    assert [other.put("c", "api", Letter(text, text)) for text in "23"] == [None, None]
    one.finish(first, entry(step=1))
    second = other.advance("c", "3")
    assert (second.letter.text, second.saved.state, second.is_early) == ("2", {"step": 1}, True)


def test_many_workers_answer_each_message_once(stores):
    def send(number):
        inbox, own = Inbox(stores[number % 2]), str(number // 2)
        step = inbox.put("c", "api", Letter(own, own))
        while not isinstance(step, Answered):
            if step:
                inbox.finish(step, entry(step.letter.text, count=step.saved.state.get("count", 0) + 1))
            step = inbox.advance("c", own)
        return step.answer["reply"]

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(send, range(40))) == [str(number // 2) for number in range(40)]
    assert stores[0].find("c").state == {"count": 20}


def test_a_dead_workers_message_is_taken_over_and_it_cannot_save_late(stores, monkeypatch):
    monkeypatch.setattr(inboxes, "LEASE", -1)
    one, other = map(Inbox, stores)
    lapsed = one.put("c", "api", Letter("yes", "m", sent=0))
    assert other.abandoned() == ["c"]
    other.finish(other.advance("c", None), entry(day="2027-01-01"))
    with pytest.raises(Overtaken):
        one.finish(lapsed, entry(day="2027-01-01"))
    assert (len(stores[0].bookings("c")), other.abandoned()) == (1, [])


def test_an_overtaken_worker_comes_to_the_same_reference(stores):
    late, quick = (
        TurnRunner(Setup(model="none").build(load_definition(DATA / "arts"), lambda *_: NoModel()), s) for s in stores
    )
    saved = quick.store.open("c")
    quick.store.save(saved, quick.answer(saved, REQUEST, NOW).entry)
    saved = quick.store.open("c")
    first, second = (runner.answer(saved, "yes", NOW) for runner in (quick, late))
    quick.store.save(saved, first.entry)
    assert first.turn.booking == second.turn.booking
    with pytest.raises(Overtaken):
        late.answer(saved, "yes", NOW)


def test_a_slow_turn_keeps_its_lease(stores, monkeypatch):
    one, other = map(Inbox, stores)
    with monkeypatch.context() as short:
        short.setattr(inboxes, "LEASE", -1)
        one.put("c", "api", Letter("slow"))
    monkeypatch.setattr(inboxes, "_RENEW_AFTER", -1)
    one.renew()
    assert other.advance("c", None) is None


def test_a_conversations_queue_is_bounded(stores):
    inbox = Inbox(stores[0])
    for _ in range(MOST_WAITING):
        inbox.put("c", "api", Letter("x"))
    with pytest.raises(InboxFull):
        inbox.put("c", "api", Letter("x"))


def test_replies_leave_in_order_and_a_failure_holds_up_only_its_own(stores):
    answer(stores[0], "a", ["first", None])
    answer(stores[0], "b", ["other"])
    one, other = map(Outbox, stores)
    first, second = one.take(), other.take()
    assert (first.text, second.text, other.take()) == ("first", "other", None)
    one.put_off(first)
    assert one.take() is None
    one.settle(first)
    assert (other.take().text, one.take()) == (None, None)


def test_customers_with_one_history_get_a_conversation_each(stores):
    histories = Histories(stores[0])
    for name in "ab":
        histories.note("same", answer(stores[0], name).conversation_id, booked=False)
    taken = [histories.resume("same", following) for following in ("x", "y")]
    assert (sorted(taken), histories.resume("same", "x"), histories.resume("same", "z")) == (["a", "b"], taken[0], None)


def test_the_desk_lists_the_worst_first(stores):
    store, today = stores[0], date(2027, 3, 10)
    for name, overall in {"good": 0.9, "bad": 0.1}.items():
        conversation = Archive(store).read(answer(store, name, handoff=name == "bad").conversation_id)
        Reviews(store).keep(conversation, {"day": today, "overall": overall, "grade": {}} | dict.fromkeys(FLAGS, 1))
    overview = Overview(store)
    assert [row.name for row in overview.worst(today, 1)] == ["bad", "good"]
    assert [(day.graded, day.overall, day.booked) for day in overview.days(today)] == [(2, 1.0, 2)]
    assert [row.name for row in overview.handoffs(1)] == [row.name for row in overview.found("bad")] == ["bad"]
    assert overview.backlog() == {"inbox": 0, "outbox": 0, "handoffs": 1, "grading": 0}
    assert Overview(Store(store.database, "another assistant")).latest(1) == []


def test_erasing_leaves_nothing_and_stops_a_turn_under_way(stores):
    store, inbox = stores[0], Inbox(stores[1])
    conversation = Archive(store).read(answer(store, "c", ["reply"], day="2027-01-01").conversation_id)
    Reviews(store).correct(conversation, "score", lambda scores: scores.update(S="1"))
    claim = inbox.put("c", "api", Letter("late", "m"))
    assert Archive(store).erase("c")
    with pytest.raises(Overtaken):
        inbox.finish(claim, entry())
    with pytest.raises(Erased):
        inbox.advance("c", "m")
    with store.database.reading() as connection:
        filled = [name for name, table in metadata.tables.items() if connection.execute(table.select()).first()]
    assert set(filled) - {"erased_ids", "diaries"} == {"signing_keys"}
    assert store.open("next").id > conversation.id


def test_old_conversations_expire_unless_a_booking_is_to_come(stores):
    store, now = stores[0], datetime.now(UTC)
    for name, day in {"plain": None, "over": "2027-03-09", "to come": "2027-03-10"}.items():
        answer(store, name, day=day)
    assert Archive(store).expire(now - timedelta(1), date(2027, 3, 10)) == 0
    assert Archive(store).expire(now + timedelta(1), date(2027, 3, 10)) == 2
    assert [row.name for row in Overview(store).latest(1)] == ["to come"]
