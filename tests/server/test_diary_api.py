"""The diary's routes for other systems, its feed and its mail, on a real server."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes, policy

import icalendar
import pytest
from aiosmtpd.controller import Controller
from browsing import form_token
from conftest import DATA
from served import eventually

pytestmark = pytest.mark.slow

ADA = {"name": "Ada Byron", "phone": "07700 900123"}


def massage(day, time, **more):
    return {"domain": "treatment", "item": "Massage", "values": {"date": day, "time": time}, "customer": ADA} | more


def refusal(response):
    error = response.json()["error"]
    return response.status_code, error["type"], error["message"]


def test_a_program_finds_a_time_books_it_moves_it_and_cancels_it(lodge):
    def starts():
        asked = {"domain": "treatment", "item": "mud wrap", "from": "2027-04-06", "to": "2027-04-06"}
        return lodge.client.get("/api/availability", params=asked).json()["openings"]

    free = starts()
    assert [free[0]["start"], free[-1]["end"], len(free)] == [
        "2027-04-06T09:00:00+01:00",
        "2027-04-06T17:00:00+01:00",
        27,
    ]
    order = {name: free[0][name] for name in ("domain", "item", "values")} | {"customer": ADA}
    made, again = (lodge.client.post("/api/bookings", json=order, headers={"Idempotency-Key": "1"}) for _ in range(2))
    booking = made.json()
    assert (made.status_code, booking["resource"], booking["total"], again.json()) == (201, "Nell", "70", booking)
    assert starts()[0]["values"]["time"] == "10:30"
    assert refusal(lodge.client.post("/api/bookings", json=order)) == (409, "taken", "Nell is not free then.")

    place = f"/api/bookings/{booking['reference'].lower()}"
    assert refusal(lodge.client.patch(place, json={"values": {"time": "16:00"}}))[:2] == (409, "past_closing")
    assert lodge.client.get(place).json() == booking
    moved = lodge.client.patch(place, json={"values": {"time": "09:30"}}).json()
    assert (moved["status"], moved["end"], moved["customer"]) == ("changed", "2027-04-06T11:00:00+01:00", ADA)
    listed = lodge.client.get("/api/bookings?from=2027-04-06&to=2027-04-06&resource=nell&show=coming").json()
    assert listed == {"bookings": [moved], "more": False}
    assert [lodge.client.delete(place).json()["status"] for _ in range(2)] == ["cancelled"] * 2
    assert refusal(lodge.client.patch(place, json={"values": {"time": "12:00"}}))[:2] == (409, "gone")
    assert starts() == free


def test_stays_are_offered_by_their_slots_and_show_no_private_column(lodge):
    stay = {"domain": "cabin", "item": "Rowan", "values": {"arrival": "2027-05-03", "nights": 2, "guests": 5}}
    made = lodge.client.post("/api/bookings", json=stay | {"customer": ADA})
    free = lodge.client.get("/api/availability?domain=cabin&from=2027-05-01&to=2027-05-05&nights=2&guests=5")
    assert [(one["item"], one["start"][:10], one["total"]) for one in free.json()["openings"]] == [
        ("Rowan", "2027-05-01", "340"),
        ("Rowan", "2027-05-05", "340"),
    ]
    assert "door-" not in made.text + free.text + lodge.client.get("/api/bookings").text


def test_of_many_who_race_for_one_boat_one_gets_it(lodge):
    order = {"domain": "boat", "item": "Canoe", "values": {"date": "2027-06-01", "days": 1, "quantity": 1}}

    def book(number):
        return lodge.client.post("/api/bookings", json=order | {"customer": {"name": f"Racer {number}"}}).status_code

    with ThreadPoolExecutor(12) as threads:
        assert sorted(threads.map(book, range(12))) == [201] + [409] * 11


@pytest.mark.parametrize(
    ("order", "message"),
    [
        (massage("2027-04-07", "10:00", domain="", item=""), "Name a domain"),
        (massage("2027-04-07", "10:00", item="Masage"), "Massage"),
        (massage("2027-02-30", "10:00"), "Give date as a date"),
        (massage("2027-04-07", ""), "Give the time"),
        (massage("2027-04-07", "10:00", customer={}), "Give a name or a phone number"),
        (massage("2027-04-07", "10:00", customer={"phone": "12"}), "not a phone number"),
    ],
)
def test_a_faulty_order_is_explained(lodge, order, message):
    status, _, said = refusal(lodge.client.post("/api/bookings", json=order))
    assert (status, message in said) == (422, True), said


@pytest.mark.parametrize("query", ["from=2027-04-01&to=2028-04-01", "from=9999-12-31", "nihgts=2", "nights=x"])
def test_a_faulty_question_is_refused(lodge, query):
    assert lodge.client.get(f"/api/availability?domain=cabin&{query}").status_code == 422


def test_neither_a_customer_nor_a_stranger_reaches_the_diary(lodge):
    place = (
        "/api/bookings/" + lodge.client.post("/api/bookings", json=massage("2027-04-08", "10:00")).json()["reference"]
    )
    token = lodge.client.post("/api/conversations").json()["token"]
    calls = [("GET", "/api/availability"), ("GET", "/api/bookings"), ("POST", "/api/bookings")]
    calls += [(method, place) for method in ("GET", "PATCH", "DELETE")]
    for headers, status in (({"Authorization": f"Bearer {token}"}, 403), ({"Origin": "http://127.0.0.1:1"}, 401)):
        assert {lodge.client.request(*call, headers=headers, json={}).status_code for call in calls} == {status}
    assert lodge.client.get(place).json()["status"] == "confirmed"


def test_each_feed_is_at_its_own_secret_address(lodge):
    for who in ("Nell", "Ivo"):
        lodge.client.post("/api/bookings", json=massage("2027-04-09", "13:00", resource=who)).raise_for_status()
    with lodge.staff() as staff:
        whole, ivos = (
            re.search(r'id="address">([^<]+)', staff.get(f"/desk/feed{q}").text)[1] for q in ("", "?resource=Ivo")
        )

    def summaries(address):
        events = icalendar.Calendar.from_ical(lodge.client.get(address).content).walk("VEVENT")
        return sorted(event["SUMMARY"] for event in events if str(event["DTSTART"].dt).startswith("2027-04-09"))

    assert summaries(whole) == ["Ada Byron: Massage, Ivo", "Ada Byron: Massage, Nell"]
    assert summaries(ivos) == ["Ada Byron: Massage, Ivo"]
    assert {lodge.client.get(wrong).status_code for wrong in (ivos.partition("?")[0], "/calendar/x.ics")} == {404}
    assert lodge.client.get("/desk/feed").status_code == 303


def test_the_server_sends_the_confirmation_and_later_the_reminder(start):
    received = []

    class Inbox:
        async def handle_DATA(self, server, session, envelope):
            received.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
            return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (smtp := Controller(Inbox(), "127.0.0.1", port, ready_timeout=60)).start()
    mail = {"DESKHAND_SMTP_URL": f"smtp://127.0.0.1:{port}", "DESKHAND_MAIL_FROM": "lodge@example.com"}
    try:
        server = start("--grader", "none", folder=DATA / "lodge", **mail)
        order = massage("2027-03-18", "10:00", customer={"email": "ada@example.com"})
        reference = server.client.post("/api/bookings", json=order).json()["reference"]
        eventually(lambda: received)
        server.close()
        assert len(received) == 1
        start("--grader", "none", folder=DATA / "lodge", now="2027-03-17T12:00", **mail)
        eventually(lambda: len(received) == 2)
    finally:
        smtp.stop()
    assert [(to, reference in message.get_body().get_content()) for to, message in received] == [
        (["ada@example.com"], True)
    ] * 2


def test_the_diarys_lists_work_on_postgresql_with_two_workers(start, postgres):
    server = start("--workers", 2, "--grader", "none", folder=DATA / "lodge", store=postgres.new_database())
    server.client.post("/api/bookings", json=massage("2027-03-10", "11:00")).raise_for_status()
    lists = (
        "",
        "/calendar",
        "/calendar?view=week",
        "/bookings?show=coming&q=byron",
        "/bookings/1",
        "/bookings/export.csv",
    )
    with server.staff() as staff:
        assert [path for path in lists if "Ada Byron" not in staff.get(f"/desk{path}").text] == []
        form = {"token": form_token(staff), "date": "2027-03-10", "reason": "Flood", "over": "true"}
        assert staff.post("/desk/blocks", data=form).status_code == 303
        assert ("Flood" in staff.get("/desk/blocks").text, "Clash" in staff.get("/desk/warnings").text) == (True, True)
        assert staff.get("/desk/bookings?q=%25%00").status_code == 200
        assert staff.post("/desk/sign-out", data=form).status_code == 303
