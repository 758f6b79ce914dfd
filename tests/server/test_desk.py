"""The desk loses no work and does not mislead, with several people at it and a network that fails."""

import re
import sqlite3
from contextlib import closing

import pytest
import yaml
from browsing import downloaded, faults_of, form_token, open_conversation, say
from conftest import DATA, REQUEST
from playwright.sync_api import expect
from served import PASSWORD, eventually

from deskhand.store.database import Database
from deskhand.store.store import Entry, Store

pytestmark = pytest.mark.slow

PERSON = "I want to speak to a person"
STATE = "Correct the state after message {}"


def handed_off(server, name):
    for text in (REQUEST, PERSON):
        server.say(name, text)


def save(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()


def number_of(staff, name):
    return re.search(r"/conversations/(\d+)", staff.get("/desk/latest", params={"q": name}).text)[1]


def test_two_people_correct_one_conversation(server, visit):
    server.say("shared", REQUEST)
    first, second = (open_conversation(visit, server, "shared") for _ in range(2))
    second.get_by_label("Effectiveness").select_option("1")
    second.get_by_label("Satisfaction").select_option("2")
    first.get_by_label("Accomplishment").select_option("-2")
    first.get_by_label("Satisfaction").select_option("-1")
    for page in (first, second):
        save(page, "Save corrections")
    assert server.export("shared")["corrections"]["score"] == {"A": "-2", "S": "-1", "E": "1"}
    expect(second.get_by_role("alert")).to_contain_text("A colleague corrected the same thing")

    for page in (first, second):
        page.get_by_label(STATE.format(1)).click()
    for page, slot, value in ((first, "people", "4"), (second, "time", "15:00")):
        page.locator(f"[name='studio.{slot}']").fill(value)
        save(page, "Save the state")
    assert server.export("shared")["corrections"]["state"]["1"]["state"] == {"studio": {"people": "4", "time": "15:00"}}


def test_a_correction_after_a_hand_back_is_exported(server, visit, tmp_path, command):
    handed_off(server, "back")
    server.say("back", "hello?")
    page = open_conversation(visit, server, "back")
    save(page, "Hand back")
    server.say("back", "make it 5 people")
    page.get_by_label(STATE.format(5)).click()
    test = downloaded(open_conversation(visit, server, "back"), "Download as a test", tmp_path)
    assert command("test", DATA / "arts", "--file", test, "--model", "none").status == 0
    page.locator("[name='studio.people']").fill("2")
    save(page, "Save the state")
    (script,) = yaml.safe_load(downloaded(page, "Download as a test", tmp_path).read_text())["conversations"]
    assert [turn["say"] for turn in script["turns"]] == [REQUEST, "make it 5 people"]
    assert script["turns"][1]["state"]["studio"]["people"] == "2"


def test_typed_text_outlasts_a_change_of_page_and_a_sign_in(server, visit):
    handed_off(server, "typed")
    page = open_conversation(visit, server, "typed")
    answer, score = page.get_by_label("Answer the customer"), page.get_by_label("Satisfaction")
    answer.fill("We have parking")
    score.select_option("-2")
    page.get_by_label(STATE.format(1)).click()
    page.get_by_role("link", name="Cancel").click()
    expect(score).to_have_value("-2")
    save(page, "Save corrections")
    expect(answer).to_have_value("We have parking")

    page.context.clear_cookies()
    save(page, "Send")
    page.get_by_label("Staff password").fill(PASSWORD)
    save(page, "Sign in")
    expect(answer).to_have_value("We have parking")
    save(page, "Send")
    expect(page.locator(".bubble.staff")).to_contain_text("We have parking")
    expect(answer).to_have_value("")


def test_the_transcript_goes_on_while_a_role_is_being_corrected(server, visit):
    handed_off(server, "live")
    page = open_conversation(visit, server, "live")
    role = page.get_by_label("Role of turn 2")
    role.focus()
    role.select_option("HNaN")
    server.say("live", "Is anybody there?")
    expect(page.locator("#transcript")).to_contain_text("Is anybody there?")
    expect(role).to_have_value("HNaN")
    expect(role).to_be_focused()
    expect(page.locator("#transcript time").last).to_have_text(re.compile(r"\d\d:\d\d$"))
    save(page, "Save corrections")
    assert server.export("live")["corrections"]["role"] == {"1": "HNaN"}


def test_an_erased_conversation_is_not_mistaken_for_another(start, visit):
    server = start("--grader", "none")
    customer = visit(server.url)
    say(customer, REQUEST, "Shall I book it?")
    say(customer, PERSON, "passing you")
    desk = visit(f"{server.url}/desk/handoffs")
    desk.locator(".rows a").click()
    desk.get_by_label("Answer the customer").fill("One moment")
    save(desk, "Send")
    expect(customer.locator(".bubble.staff")).to_contain_text("One moment")
    desk.get_by_label("Answer the customer").fill("Sorry to keep you")
    with server.staff() as staff:
        old, name = desk.url.partition("#")[0], desk.locator("#answer [name=name]").input_value()
        assert staff.post(f"{old}/erase", data={"token": form_token(staff), "name": name}).status_code == 303
        server.say("somebody else", "hello")
        assert staff.get(f"{old}/export").status_code == 404
    expect(desk.get_by_role("alert")).to_contain_text("has been erased")
    save(desk, "Send")
    expect(desk.get_by_role("heading")).to_have_text("Your message was not sent")
    expect(desk.get_by_label("What you wrote")).to_have_value("Sorry to keep you")

    say(customer, PERSON, "passing you")
    desk.get_by_role("link", name="Back to the handoffs").click()
    desk.locator(".rows a").click()
    desk.get_by_label("Answer the customer").fill("Here again")
    save(desk, "Send")
    expect(customer.locator(".bubble.staff").last).to_contain_text("Here again")


def test_the_desk_shows_who_waits_and_when_it_cannot_know(start, visit):
    server = start("--grader", "none")
    page = visit(f"{server.url}/desk/handoffs")
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    handed_off(server, "c")
    expect(page).to_have_title(re.compile(r"^\(1\) Handoffs"))
    page.evaluate("delete document.hidden")
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator(".rows a")).to_have_count(1)
    page.context.clear_cookies()
    expect(page.get_by_role("alert")).to_contain_text("You are signed out")


def test_a_copy_of_the_cookie_is_no_good_after_signing_out(server):
    with server.staff() as staff, server.staff() as colleague, server.new_client(cookies=dict(staff.cookies)) as copy:
        assert copy.get("/desk/latest").status_code == 200
        staff.post("/desk/sign-out", data={"token": form_token(staff)})
        assert {copy.get("/desk/latest", headers={"Connection": "close"}).status_code for _ in range(6)} == {303}
        assert colleague.get("/desk/latest").status_code == 200


@pytest.mark.parametrize(
    ("slot", "text", "fault"),
    [
        ("people", "60", "The most for people is 6."),
        ("people", "0", "The least for people is 1."),
        ("people", "many", "Give people as a whole number."),
        ("date", "2027-02-30", "Give date as a date, such as"),
    ],
)
def test_the_state_form_says_plainly_what_it_cannot_take(server, slot, text, fault):
    server.say("limits", REQUEST, "1")
    with server.staff() as staff:
        place = f"/desk/conversations/{number_of(staff, 'limits')}/turns/1"
        refused = staff.post(place, data={"token": form_token(staff), "name": "limits", f"studio.{slot}": text})
    assert (refused.status_code, fault in refused.text, f'value="{text}"' in refused.text) == (422, True, True)
    assert server.export("limits")["corrections"] == {}


def test_a_wrong_address_is_explained_without_the_validators_words(server):
    with server.staff() as staff:
        refused = staff.get("/desk/latest?page=x", headers={"Accept": "text/html"})
    assert (refused.status_code, "The page in this form or address" in refused.text) == (422, True)


def test_a_conversation_of_several_days_passes_as_a_test(start, tmp_path, command):
    for day, text in (("10", "I'd like Kiln Room for 3 people at 2pm"), ("15", "tomorrow")):
        server = start("--now", f"2027-03-{day}T10:00", "--grader", "none")
        server.say("c", text)
        server.close()
    with closing(sqlite3.connect(tmp_path / "s.db")) as store, store:
        store.execute("UPDATE conversations SET created_at = '2027-03-10 10:00:00'")
        store.execute("UPDATE turns SET created_at = iif(number = 1, '2027-03-10 10:00:00', '2027-03-15 10:00:00')")
    with start("--grader", "none", now=None).staff() as staff:
        (test := tmp_path / "test.yaml").write_text(staff.get("/desk/conversations/1/test").text)
    assert "2027-03-16" in test.read_text()
    assert command("test", DATA / "arts", "--file", test, "--model", "none").status == 0


def test_the_review_pages_are_accessible_on_a_phone(server, visit):
    handed_off(server, "phone")
    page = open_conversation(visit, server, "phone")
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.get_by_label("Satisfaction")).to_be_visible()
    boxes = [link.bounding_box() for link in page.locator(".top nav a").all()]
    assert max(box["x"] + box["width"] for box in boxes) <= 360
    faults = faults_of(page)
    others = (f"{server.url}/desk/{path}" for path in ("overview", "handoffs", "latest", "training", "sign-in"))
    for url in (f"{page.url}/turns/1", *others):
        page.goto(url)
        faults += faults_of(page)
    assert faults == []


def test_unanswered_questions_are_grouped_until_they_have_an_answer(start, visit, folder, edit, tmp_path):
    (faq := folder / "faq.md").write_text("# Do you have wifi?\nYes, in every studio.\n")
    edit("domains:", "answers: faq.md\ndomains:")
    asked = ["Can I bring my dog?", "Is there parking?", "Do you have parking?", "Is there parking?"]
    with closing(Database(str(tmp_path / "s.db"))) as database:
        store = Store(database, "Quarry Arts")
        for number, text in enumerate(asked):
            store.save(store.open(f"c{number}"), Entry(text, {}, {}, unanswered=[text]))
        store.save(store.open("lost"), Entry("blorp", {}, {}, missed=True))
    page = visit(start("--grader", "none", folder=folder).url + "/desk/questions", 360)
    expect(page.locator("#asked li")).to_contain_text(["3× Is there parking? Also: Do you have parking?", "1× Can I"])
    expect(page.locator("#missed")).to_contain_text("blorp")
    assert faults_of(page) == []
    faq.write_text(faq.read_text() + "\n# Is there parking?\nThere is a free car park behind the yard.\n")
    eventually(lambda: page.reload() and page.locator("#asked li").count() == 1)
    expect(page.locator("#asked")).to_contain_text("dog")
