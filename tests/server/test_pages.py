"""The pages, in a real Chromium."""

import json

from browsing import MARKUP, downloaded, open_conversation, say
from conftest import DATA, REQUEST
from playwright.sync_api import expect
from served import PASSWORD

from deskhand.definition.loading import load_definition
from deskhand.definition.scripts import read_scripts
from deskhand.grading.readers.dialeval import read_dialogue
from deskhand.training.tracker.conversations.written import from_scripts


def test_staff_correct_a_conversation_and_export_it(start, visit, tmp_path, command):
    server = start()
    for text in (REQUEST, "yes", "thanks, bye"):
        server.say("c", text)
    page = open_conversation(visit, server, "c")
    test = downloaded(page, "Download as a test", tmp_path)
    assert "bookings: 1" in test.read_text()
    assert command("test", DATA / "arts", "--file", test, "--model", "none").status == 0

    for score in ("Accomplishment", "Satisfaction", "Effectiveness"):
        page.get_by_label(score).select_option("-2")
    page.get_by_label("Role of turn 2").select_option("HNaN")
    page.get_by_role("button", name="Save corrections").click()
    expect(page.locator("#scores .score")).to_have_text("0")
    page.get_by_label("Correct the state after message 1").click()
    page.locator("[name='studio.people']").fill("many")
    page.get_by_role("button", name="Save the state").click()
    expect(page.get_by_role("alert")).to_contain_text("people")
    page.locator("[name='studio.people']").fill("4")
    page.get_by_role("button", name="Save the state").click()
    expect(page.get_by_label("Correct the state after message 1")).to_contain_text("people 4")
    result = command(
        "test", DATA / "arts", "--file", downloaded(page, "Download as a test", tmp_path), "--model", "none"
    )
    assert (result.status, "people: expected 4, got 3" in result.out) == (1, True)

    page.get_by_role("link", name="Overview").click()
    expect(page.locator(".rows .score")).to_have_text("0")
    page.get_by_role("link", name="Bookings").click()
    expect(page.locator(".rows")).to_contain_text("Kiln Room")
    page.get_by_role("link", name="Training").click()
    (record,) = map(read_dialogue, json.loads(downloaded(page, "ratings.json", tmp_path).read_text()))
    assert (record.votes["S"], record.role_votes[:3]) == (["-2"], [[], ["HNaN"], []])
    definition = load_definition(DATA / "arts")
    (example,) = from_scripts(definition, read_scripts(downloaded(page, "corrections.yaml", tmp_path), definition))
    assert example.changes["studio"]["people"] == (4,)


def test_staff_take_a_handoff_and_markup_stays_text(start, visit, folder, edit):
    edit("1 Slate Row", MARKUP, "studios.csv")
    edit("Kiln Room", f"Kiln Room {MARKUP}", "studios.csv")
    server = start(folder=folder)
    customer = visit(f"{server.url}/dev")
    say(customer, f"{MARKUP} I need a pottery studio in the north yard", f"Kiln Room {MARKUP}")
    say(customer, "I want to speak to a person", "passing you")
    desk = visit(f"{server.url}/desk/handoffs")
    expect(desk.locator(".count")).to_have_text("1")
    desk.get_by_text(MARKUP).click()
    desk.get_by_label("Answer the customer").fill(f"Hello {MARKUP}")
    desk.get_by_role("button", name="Send").click()
    expect(customer.locator(".bubble.staff")).to_contain_text(f"Hello {MARKUP}")
    say(customer, "Is there parking?", "Is there parking?")
    expect(desk.locator("#transcript")).to_contain_text("Is there parking?")
    desk.get_by_role("button", name="Hand back").click()
    expect(customer.locator("#lines .bubble").last).to_contain_text("back with the assistant")
    say(customer, "what's the address?", f"address for Kiln Room {MARKUP} is {MARKUP}")
    assert (desk.locator("img").count(), customer.locator("img").count(), desk.locator(".count").count()) == (0, 0, 0)
    desk.get_by_text("Erase…").click()
    desk.get_by_role("button", name="Erase this conversation").click()
    expect(desk.locator(".rows")).to_have_text("No customer has written yet.")


def test_staff_pages_need_a_sign_in_and_forms_their_token(start):
    server = start()
    server.say("c", "hello")
    for path in (
        "",
        "/latest",
        "/handoffs",
        "/bookings",
        "/study/results.json",
        "/training/grader",
        "/conversations/1/export",
    ):
        assert server.client.get(f"/desk{path}").headers["Location"].startswith("/desk/sign-in")
    assert server.client.post("/desk/conversations/1/erase", data={"name": "c"}).status_code == 303
    with server.staff() as staff:
        assert staff.post("/desk/conversations/1/erase", data={"name": "c"}).status_code == 403
        elsewhere = staff.post("/desk/sign-in", data={"password": PASSWORD, "then": "//shop.example"})
        assert elsewhere.headers["Location"] == "/desk"
    assert server.export("c")
    guesses = [server.client.post("/desk/sign-in", data={"password": "guess"}).status_code for _ in range(11)]
    assert guesses == [401] * 10 + [429]
