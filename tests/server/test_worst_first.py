"""The desk's worst-first list follows what went wrong, with the packaged reader and grader."""

import re
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from browsing import faults_of, open_conversation
from conftest import DATA, REQUEST
from playwright.sync_api import expect
from served import eventually

from deskhand.server.desk.trend import trend

DETAILS = "Ida Voss, 07700 900123"
STYLES = (
    ("Book a massage on {day} at 10am", DETAILS, "yes"),
    ("Hi", "I'd like a facial", "{day}", "2pm", DETAILS, "Yes, please", "thanks, bye"),
    ("How much is a mud wrap?", "Book it for {day} at 11:00", DETAILS, "yes please", "Thank you"),
    ("I need a cabin", "Birch", "{day}", "2 nights", "3 guests", DETAILS, "yes"),
    ("Good morning", "Can I hire a canoe on {day} for one day?", DETAILS, "Yes"),
)
TUESDAYS = ("6 April", "13 April", "20 April", "27 April", "4 May", "11 May")
BAD = {
    "lost": ("asdf qwer", "zxcv uiop", "hjkl hjkl"),
    "parking": ("Is there parking?",),
    "dog": ("Hello", "Can I bring my dog?", "ok"),
    "summary": ("Book a massage on 18 May at 10am", DETAILS),
    "leaves": ("Book a facial on 19 May at 3pm", DETAILS, "bye"),
    "waits": ("I want to speak to a person",),
    "still waits": ("Book a massage", "Let me talk to a human", "Is anybody there?"),
    "corrects": ("Book a massage on 20 May at 10am", DETAILS, "no, I said 11am", "no, 21 May", "yes"),
    "gives up": ("Book a facial on 25 May at 10am", DETAILS, "no, 2pm"),
    "vouchers": ("Do you sell gift vouchers?", "Do you sell gift vouchers?"),
}


def grade_everything(store):
    """As if two minutes had passed."""
    with closing(sqlite3.connect(store, timeout=30, isolation_level=None)) as database:
        database.execute("UPDATE conversations SET grade_due = updated_at")
        eventually(lambda: database.execute("SELECT count(grade_due) FROM conversations").fetchone() == (0,))
        return dict(database.execute("SELECT id, name FROM conversations"))


@pytest.mark.parametrize(("each", "length"), [(10, 1), (4, 3), (2, 7), (1, 14)])
def test_the_trend_takes_the_shortest_periods_with_enough(each, length):
    today = date(2027, 3, 30)
    daily = [SimpleNamespace(day=today - timedelta(back), graded=each, overall=each / 2) for back in range(30)]
    first, *_, last = periods = trend(daily, date(2027, 3, 1), today)
    assert (first.first, last.first, last.quality) == (date(2027, 3, 1), today - timedelta(length - 1), 0.5)
    assert sum(period.graded for period in periods) == 30 * each
    assert (first.quality is None) == (length >= 7)
    assert trend(daily[:1], date(2027, 3, 1), today) == []


@pytest.mark.slow
def test_ten_bad_conversations_rise_above_thirty_clean_bookings(start, tmp_path):
    server, bad = start(folder=DATA / "lodge"), list(BAD.items())
    clean = [[text.format(day=day) for text in style] for day in TUESDAYS for style in STYLES]
    for number, messages in enumerate(clean):
        answers = [server.say(f"clean {number}", text) for text in messages]
        assert any(answer["booking"] for answer in answers), [answer["reply"] for answer in answers]
        if number % 3 == 1:
            name, messages = bad.pop()
            for text in messages:
                server.say(name, text)
    names = grade_everything(tmp_path / "s.db")
    with server.staff() as staff:
        pages = "".join(staff.get("/desk/overview", params={"page": page}).text for page in (1, 2))
    rows = [(names[int(n)], row) for n, row in re.findall(r'href="/desk/conversations/(\d+)">(.*?)</a>', pages, re.S)]
    flagged = {name for name, row in rows if "found" in re.findall(r'class="poor (\w+)"', row)}
    assert (len(clean), len(BAD), len(rows)) == (30, 10, 40)
    assert sum(name in BAD for name, _ in rows[:10]) >= 9, [name for name, _ in rows]
    assert rows[0][0] in BAD
    assert len(flagged - BAD.keys()) <= 2
    assert len(flagged & BAD.keys()) >= 9

    with closing(sqlite3.connect(tmp_path / "s.db", timeout=30, isolation_level=None)) as database:
        database.execute("UPDATE grades SET day = date(day, '-2 days') WHERE conversation_id <= 12")
    with server.staff() as staff:
        earlier, _ = re.findall(r'href="(\?days=30&amp;first=[^#]+)', staff.get("/desk/overview").text)
        page = staff.get("/desk/overview" + earlier.replace("&amp;", "&")).text
    assert sorted(map(int, re.findall(r'href="/desk/conversations/(\d+)"', page))) == list(range(1, 13))


@pytest.mark.slow
def test_staff_correct_an_outcome_and_a_finding(start, visit, tmp_path, command):
    server = start()
    server.say("left", REQUEST)
    server.say("asked", "Do you have a car park?")
    grade_everything(tmp_path / "s.db")
    overview = visit(f"{server.url}/desk/overview", 360)
    overview.locator(".commonest").get_by_role("link", name="left at the summary").click()
    expect(overview.locator(".rows a")).to_contain_text([REQUEST])
    expect(overview.locator(".rows .badge")).to_have_text(["Abandoned"])
    assert faults_of(overview) == []

    page = open_conversation(visit, server, "left")
    expect(page.locator(".findings")).to_contain_text("The customer left at the summary Just to check")
    page.get_by_label("Outcome").select_option(label="Solved")
    page.get_by_label("Finding at turn 2").select_option(label="Nothing wrong")
    page.get_by_label("Finding at turn 1").select_option(label="The customer complained")
    with page.expect_navigation():
        page.get_by_role("button", name="Save corrections").click()
    expect(page.locator(".findings li")).to_have_text([f"The customer complained {REQUEST}"])
    expect(page.locator(".bubble.faulty")).to_have_text([REQUEST])
    expect(overview.locator(".commonest span")).to_have_text(["The customer complained", "A question had no answer"])
    assert server.export("left")["corrections"] == {
        "outcome": {"ending": "solved"},
        "finding": {"0": "complaint", "1": "none"},
    }
    assert ",solved,complaint," in command("grade", tmp_path / "s.db").out
