"""Calendars that come in, the feed that goes out, and mail."""

import socket
from datetime import UTC, date, datetime
from email import message_from_bytes, policy

import pytest
import vobject
from aiosmtpd.controller import Controller
from diaries import ADA, FRIDAY, NOW, SATURDAY
from served import eventually

from deskhand import SetupError
from deskhand.bookings import calendars
from deskhand.bookings.feed import feed
from deskhand.bookings.mail import Mailer, MailSettings
from deskhand.store import notices
from deskhand.store.store import Entry

WEEKLY = """UID:a
DTSTART;TZID=Europe/London:20270305T100000
DTEND;TZID=Europe/London:20270305T110000
RRULE:FREQ=WEEKLY
EXDATE;TZID=Europe/London:20270319T100000"""
EVENTS = (
    WEEKLY,
    "UID:a\nRECURRENCE-ID;TZID=Europe/London:20270326T100000\nDTSTART;TZID=Europe/London:20270326T100000\n"
    "DTEND;TZID=Europe/London:20270326T110000\nSTATUS:CANCELLED",
    "UID:b\nDTSTART;VALUE=DATE:20270316",
    "UID:c\nDTSTART:20270317T100000Z\nDURATION:PT1H\nSTATUS:CANCELLED",
    "UID:d\nDTSTART:20270318T100000Z\nDURATION:PT1H\nTRANSP:TRANSPARENT",
    "UID:e\nDTSTART:20270401T100000\nDURATION:PT1H",
)
BY_MAIL = ADA | {"email": "ada@example.org"}


def ics(*events):
    inner = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:x\n{inner}END:VCALENDAR\n".replace("\n", "\r\n").encode()


def test_recurring_all_day_and_cancelled_events(yard_folder, rewrite, open_yard):
    (yard_folder / "bo.ics").write_bytes(ics(*EVENTS))
    rewrite("{days: Tue-Fri}", "{busy: bo.ics}")
    yard = open_yard()
    days = [f"2027-{day}" for day in ("03-12", "03-16", "03-17", "03-18", "03-19", "03-26", "04-01", "04-02")]
    busy = [day[5:] for day in days if yard.check("Cut", day, "10:00", by="Bo") == "taken"]
    assert busy == ["03-12", "03-16", "04-01", "04-02"]
    assert yard.check("Cut", "2027-04-02", "11:00", by="Bo") == "Bo"  # The hour on the clock stays, in summer time.
    assert yard.check("Shave", FRIDAY, "10:00") == "Al"
    (yard_folder / "bo.ics").write_bytes(ics())
    assert yard.check("Cut", FRIDAY, "10:00", by="Bo") == "Bo"


def test_an_unreadable_feed_keeps_its_last_good_copy(serve, rewrite, open_yard, monkeypatch):
    bodies = [ics()]
    monkeypatch.setattr(calendars, "REFRESH_SECONDS", 0.05)
    rewrite("closed: [2027-03-20]", f"busy: {serve(lambda request: request.reply(200, bodies[-1]))}/secret.ics")
    yard = open_yard()
    bodies.append(ics(WEEKLY))
    eventually(lambda: yard.check("Barn", FRIDAY, 1, 1) == "taken")
    bodies.append(ics(WEEKLY)[:60])
    (warning,) = eventually(lambda: yard.staff().attention().warnings)
    assert ("cannot be read" in warning, "secret" in warning) == (True, False)
    assert [one.check("Barn", FRIDAY, 1, 1) for one in (yard, open_yard())] == ["taken", "taken"]
    bodies.append(ics())
    eventually(lambda: not yard.staff().attention().warnings)


def test_another_parser_reads_the_feed(yard):
    note = "Tea, not coffee; 无糖\nEND:VEVENT" + " please" * 20
    yard.book("Shave", "2027-04-02", "10:00", note=note)
    yard.book("Loft", FRIDAY, 2, 2)
    yard.turn("c", yard.cancellation(yard.book("Cut", SATURDAY, "10:00")))
    text = feed(yard.diary, NOW).decode()
    stay, shave = vobject.readOne(text, validate=True).vevent_list
    assert (stay.dtstart.value, stay.dtend.value) == (date(2027, 3, 12), date(2027, 3, 14))
    assert (shave.dtstart.value, shave.summary.value) == (datetime(2027, 4, 2, 9, tzinfo=UTC), "Ada Obi: Shave, Al")
    assert shave.description.value.endswith(note)
    assert "4471" not in text
    assert len(vobject.readOne(feed(yard.diary, NOW, "al").decode()).vevent_list) == 1


class Mailbox:
    def __init__(self):
        self.letters, self.answers = [], []

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.answers.pop(0) if self.answers else "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def post(open_yard, monkeypatch):
    """A mail server on loopback. `post.deliver` gives what an outbox has for it at some moment."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    box = Mailbox()
    (server := Controller(box, hostname="127.0.0.1", port=port)).start()
    monkeypatch.setenv("DESKHAND_SMTP_URL", f"smtp://127.0.0.1:{port}")
    monkeypatch.setenv("DESKHAND_MAIL_FROM", "desk@example.org")
    monkeypatch.setenv("DESKHAND_STAFF_EMAIL", "owner@example.org")

    def deliver(yard, now=NOW):
        mailer, box.letters = Mailer(yard.diary, MailSettings.from_environment(), lambda: now), []
        while mailer.send_one():
            pass
        return box.letters

    box.deliver, box.yard = deliver, open_yard(mails=True)
    yield box
    server.stop()


def event_in(letter):
    return vobject.readOne(next(letter.iter_attachments()).get_content(), validate=True).vevent


def test_a_booking_is_confirmed_and_staff_hear_of_it(post):
    booking = post.yard.book("Tint", FRIDAY, "10:00", customer=BY_MAIL | {"name": "Zoë\nBcc: x@example.org"})
    to_staff, to_customer = post.deliver(post.yard)
    assert (to_staff["To"], to_customer["To"], to_staff["Bcc"]) == ("owner@example.org", "ada@example.org", None)
    assert ADA["phone"] in to_staff.get_content()
    assert to_customer["Subject"] == f"Your booking with The Yard: {booking.reference}"
    told = to_customer.get_body().get_content()
    assert [fact for fact in ("Tint with Bo", "12", "at 10:00", "Total: from £50") if fact not in told] == []
    assert event_in(to_customer).dtend.value == datetime(2027, 3, 12, 12, tzinfo=UTC)
    post.yard.books().carry_out([post.yard.cancellation(booking)])
    (cancelled,) = map(event_in, post.deliver(post.yard, datetime(2027, 3, 11, 12)))
    assert (cancelled.uid, cancelled.status.value, cancelled.sequence.value) == (
        event_in(to_customer).uid,
        "CANCELLED",
        "1",
    )


def test_the_reminder_follows_a_move_and_comes_once(post):
    yard = post.yard
    booking = yard.book("Cut", FRIDAY, "10:00", customer=BY_MAIL)
    yard.turn("c", yard.order("Cut", SATURDAY, "10:00", kind="change", reference=booking.reference))
    post.deliver(yard)
    moments = datetime(2027, 3, 11, 12), datetime(2027, 3, 12, 10), datetime(2027, 3, 12, 11)
    subjects = [[letter["Subject"] for letter in post.deliver(yard, now)] for now in moments]
    assert subjects == [[], [f"A reminder from The Yard: {booking.reference}"], []]


def test_mail_waits_for_its_server_but_not_for_a_dead_address(post, monkeypatch):
    monkeypatch.setattr(notices, "_LONGEST_PAUSE", 0)
    post.yard.book("Cut", FRIDAY, "10:00", customer=BY_MAIL)
    post.answers += ["451 Later"] * 3 + ["250 OK", "550 No such user"]
    assert [post.deliver(post.yard) for _ in range(3)] == [[], [], []]
    assert "has not taken 1" in post.yard.staff().attention().warnings[0]
    assert [letter["To"] for _ in range(2) for letter in post.deliver(post.yard)] == ["owner@example.org"]


def test_staff_hear_of_a_handoff_once(post):
    store = post.yard.store
    for _ in range(2):
        store.save(store.open("web-7"), Entry("a person please", {"reply": ""}, {"handoff": True}))
    (letter,) = post.deliver(post.yard)
    assert "web-7" in letter.get_content()


def test_mail_settings_are_checked_at_the_start(monkeypatch):
    monkeypatch.setenv("DESKHAND_SMTP_URL", "smtp://127.0.0.1")
    with pytest.raises(SetupError, match="DESKHAND_MAIL_FROM"):
        MailSettings.from_environment()
