"""The customer's chat, the widget and the developer's view, in a real Chromium."""

import re

import icalendar
import pytest
from browsing import faults_of, say
from conftest import DATA, REQUEST
from playwright.sync_api import expect
from served import eventually

pytestmark = pytest.mark.slow


def last_reply(page):
    return page.locator("#lines .bubble").last


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_customer_books_by_keyboard_on_a_phone(server, visit):
    page = visit(server.url, width=360)
    expect(page.get_by_label("Your message")).to_be_focused()
    say(page, REQUEST, "Shall I book it?")
    expect(page.get_by_role("button", name="No, thanks")).to_be_visible()
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(last_reply(page)).to_contain_text("You're booked")
    expect(page.get_by_label("Your message")).to_be_focused()
    page.reload()
    expect(page.locator("#lines .bubble")).to_have_count(5)
    expect(page.locator("#lines .booking")).to_contain_text("Kiln Room")
    page.locator("h1").evaluate("name => name.textContent = 'The North Yard Arts, Crafts and Community Centre'")
    assert page.locator("h1").evaluate("name => name.scrollWidth <= name.clientWidth")
    assert faults_of(page) == []
    page.goto(f"{server.url}/docs")
    assert faults_of(page) == []


def test_no_yes_confirms_a_summary_that_was_not_on_screen(server, visit):
    page = visit(server.url)
    say(page, REQUEST, "Shall I book it?")
    other = page.context.new_page()
    other.goto(server.url)
    say(other, "make it 5 people", "5 people")
    press(page, "Yes, please")  # In the stale tab, which then catches up.
    expect(page.locator("#lines .customer")).to_have_text([REQUEST, "make it 5 people", "Yes, please"])
    expect(last_reply(page)).to_contain_text(
        re.compile("before my last message, so I haven't acted.*5 people.*book it")
    )

    page.route("**/stream", lambda route: route.abort())
    for text in ("make it 6 people", "yes"):
        say(page, text, text)
    expect(page.get_by_role("alert")).to_contain_text("didn't get through")
    page.unroute("**/stream")
    press(page, "Try again")
    expect(page.locator("#lines .helpdesk", has_text="6 people")).to_have_count(2)
    expect(last_reply(page)).to_contain_text("Shall I book it?")

    # The second half of a double tap comes down on whatever has just appeared.
    hits = page.evaluate_handle("""() => {
        const hits = [], choices = document.getElementById("choices");
        new MutationObserver(() => choices.firstChild && hits.push(getComputedStyle(choices.firstChild).pointerEvents))
            .observe(choices, { childList: true });
        return hits;
    }""")
    say(page, "make it 4 people", "Shall I book it?")
    assert hits.json_value() == ["none"]
    press(page, "Yes, please")
    expect(page.locator("#lines .booking")).to_contain_text("4 people")


def test_a_cut_network_loses_nothing(server, visit):
    page = visit(server.url, width=360)
    say(page, REQUEST, "Shall I book it?")
    page.route("**/messages?*", lambda route: route.abort(), times=1)
    page.get_by_label("Your message").fill("half a thought")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("couldn't load your conversation")
    expect(page.get_by_label("Your message")).to_have_value("half a thought")
    press(page, "Try again")
    expect(last_reply(page)).to_contain_text("Shall I book it?")

    page.evaluate("() => { const wait = AbortSignal.timeout; AbortSignal.timeout = () => wait(100); }")
    page.route("**/stream", lambda _: None)  # It hangs.
    say(page, "yess", "yess")
    expect(page.get_by_role("alert")).to_contain_text("didn't get through")
    assert faults_of(page) == []
    page.reload()
    expect(last_reply(page)).to_have_text("yess")
    press(page, "Edit it")
    expect(page.get_by_label("Your message")).to_have_value("yess")

    page.unroute("**/stream")
    page.route("**/stream", lambda route: (route.fetch(), route.abort()), times=1)  # The answer is lost.
    say(page, "yes", "You're booked")
    expect(page.locator("#lines .customer")).to_have_text([REQUEST, "yes"])


def test_a_conversation_of_a_replaced_store_gives_way_to_a_new_one(server, walk_in, visit):
    page = visit(server.url)
    say(page, REQUEST, "Shall I book it?")

    def to_other_store(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(server.url, walk_in.url)))

    page.route("**/api/conversations**", to_other_store)
    page.route("**/api/conversations/**", to_other_store)
    say(page, "hello", "cabin")
    expect(page.get_by_role("status")).to_contain_text("this is a new one")
    expect(page.locator("#lines .customer")).to_have_text(["hello"])


def test_a_booking_is_kept_changed_and_cancelled_from_its_card(walk_in, visit, tmp_path):
    page = visit(walk_in.url, width=360)
    say(page, "Book a massage on 14 September", "?")
    page.locator("#choices button", has_text="09:00").click()
    expect(last_reply(page)).to_contain_text("Shall I book it?")
    press(page, "Yes, please")
    reference = page.locator("#lines .booking code").inner_text()
    press(page, "New conversation")
    page.reload()
    expect(page.locator("#lines .bubble")).to_have_count(1)
    expect(page.locator("#cards .booking")).to_contain_text(reference)
    assert faults_of(page) == []
    with page.expect_download() as download:
        press(page, "Add to calendar")
    (event,) = icalendar.Calendar.from_ical(download.value.path().read_bytes()).events
    assert event.start.isoformat() == "2027-09-14T08:00:00+00:00"
    assert re.fullmatch(
        rf"Massage with \w+\nTuesday, September 14, 2027 at 09:00\nTotal: £50\nReference: {reference}",
        event["description"],
    )

    press(page, "Change")
    expect(page.locator("#lines .helpdesk").last).to_contain_text("change")
    say(page, "make it 11am", "11:00")
    press(page, "Yes, please")
    expect(page.locator("#lines .booking")).to_contain_text("11:00")
    press(page, "Cancel")
    press(page, "Yes, please")
    expect(page.locator("#lines .booking")).to_contain_text("Cancelled")
    assert walk_in.client.get(f"/api/bookings/{reference}").json()["status"] == "cancelled"


def test_a_quick_reply_leaves_the_focus_where_a_keyboard_or_a_finger_wants_it(server, visit):
    page = visit(server.url, width=360, has_touch=True, is_mobile=True)
    say(page, REQUEST, "Shall I book it?")
    page.get_by_role("button", name="No, thanks").press("Enter")
    expect(page.get_by_label("Your message")).to_be_focused()
    say(page, REQUEST, "Shall I book it?")
    page.get_by_role("button", name="Yes, please").tap()
    expect(page.locator("#scroll")).to_be_focused()


def test_the_second_half_of_a_double_tap_on_yes_reaches_no_card(walk_in, visit):
    page = visit(walk_in.url, width=360, has_touch=True, is_mobile=True)
    say(page, "Book a facial on 21 September at 10am", "Shall I book it?")
    yes, calendar = (page.get_by_role("button", name=name) for name in ("Yes, please", "Add to calendar"))
    yes.tap(trial=True)
    page.clock.install(time=0)
    page.clock.pause_at(60)  # However slow the server is, the second tap comes at once.
    yes.tap()
    calendar.wait_for()
    page.evaluate("addEventListener('click', ({ target }) => (window.tapped = target.tagName))")
    for wait, is_taken in ((0, False), (1000, True)):
        page.clock.run_for(wait)
        page.evaluate("window.tapped = null")
        calendar.tap(force=True)
        assert (eventually(lambda: page.evaluate("window.tapped")) == "BUTTON") == is_taken


def test_a_card_says_that_it_goes_back_to_its_conversation_and_offers_a_return(walk_in, visit):
    page = visit(walk_in.url, width=360)
    say(page, "Book a facial on 22 September at 10am", "Shall I book it?")
    say(page, "yes", "You're booked")
    page.locator("#lines .booking").wait_for()
    press(page, "New conversation")
    say(page, "How much is a massage?", "£50")
    page.get_by_text("Your bookings", exact=False).first.click()
    press(page, "Change")
    expect(page.get_by_role("status")).to_contain_text("from an earlier conversation")
    expect(page.locator("#lines .helpdesk").last).to_contain_text("change")
    assert faults_of(page) == []
    press(page, "Return to the other conversation")
    expect(page.locator("#lines .customer")).to_have_text(["How much is a massage?"])
    expect(page.get_by_role("status")).to_have_count(0)


def test_the_widget_works_on_another_site_and_behind_a_path(server, serve, behind_proxy, visit):
    script = f'<script src="{behind_proxy(server)}/embed.js" data-colour="gold" defer></script>'
    shop = f'<!doctype html><html lang="en"><title>A shop</title><main><h1>A shop</h1></main>{script}'.encode()
    page = visit(serve(lambda request: request.reply(200, shop, {"Content-Type": "text/html"})), width=360)
    button, chat = page.get_by_role("button", name="Chat"), page.frame_locator("iframe")
    expect(button).to_have_css("background-color", "rgb(255, 215, 0)")
    expect(button).to_have_css("color", "rgb(0, 0, 0)")
    page.keyboard.press("Tab")
    for text, expected in ((REQUEST, "Shall I book it?"), ("yes", "You're booked")):
        page.keyboard.press("Enter")
        expect(chat.get_by_label("Your message")).to_be_focused()
        page.keyboard.type(f"{text}\n")
        expect(last_reply(chat)).to_contain_text(expected)
        page.keyboard.press("Escape")
        expect(page.locator("iframe")).to_be_hidden()
        expect(button).to_be_focused()
    assert faults_of(page) == []


def test_the_developers_view_explains_each_tier_of_the_cascade(start, served_model, visit):
    server = start("--model", "served", "--base-url", served_model.url, "--confidence", 1, "--grader", "none")
    page = visit(f"{server.url}/dev")
    served_model.call = {"mode": "task", "studio": {"name": "Kiln Room"}}
    say(page, REQUEST, "Shall I book it?")
    expect(page.locator("#turn")).to_contain_text("model calls1")
    expect(page.locator("#commands")).to_contain_text("Kiln Room")
    expect(page.locator("#state")).to_contain_text("studio.people3")
    expect(page.locator("#matches")).to_contain_text("Kiln Room")
    expect(page.locator("#steps")).to_contain_text("understand")
    served_model.call = None
    say(page, "make it 5 people", "5 people")
    expect(page.locator("#state")).to_contain_text("studio.people5")  # The customer's own bubble has those words too.
    page.reload()
    expect(page.locator("#commands")).to_contain_text('slot: "people"')
    expect(page.locator("#confidence")).to_contain_text("%")

    refused = {"commands": [], "confidence": 0.4, "refused": [{"said": "31 June", "reason": "no such day"}]}
    page.route("**/reading", lambda route: route.fulfill(json=refused))
    page.reload()
    expect(page.locator("#refused")).to_have_text("“31 June”no such day")
    assert faults_of(page) == []


def test_a_chinese_customer_books(start, served_model, visit):
    server = start("--model", "served", "--base-url", served_model.url, "--grader", "none", folder=DATA / "courts")
    page = visit(server.url, width=360)
    served_model.call = {"mode": "task", "场地": {"名称": "飞羽馆"}}
    page.get_by_label("请输入消息").fill("我要订飞羽馆，周五下午两点，3个人")
    press(page, "发送")
    expect(last_reply(page)).to_contain_text("14:00")
    served_model.call = {"mode": "task", "move": "yes"}
    page.locator("#choices button").first.click()
    expect(page.locator("#lines .booking")).to_contain_text("已预订")
    assert (page.locator("html").get_attribute("lang"), faults_of(page)) == ("zh", [])
