"""The diary as staff use it, in a real Chromium."""

import csv
import re
import shutil

import pytest
from browsing import MARKUP, downloaded, faults_of, form_token
from conftest import DATA
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

pytestmark = pytest.mark.slow


def book(server, item, name, resource=None, phone=None, **values):
    order = {"item": item, "values": values, "resource": resource, "customer": {"name": name, "phone": phone or ""}}
    return server.client.post("/api/bookings", json=order).raise_for_status().json()["reference"]


def press(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()


def test_the_first_page_has_todays_arrivals(lodge, visit):
    book(lodge, "Facial", "Late Comer", date="2027-03-10", time="15:00")
    page = visit(f"{lodge.url}/desk")
    book(lodge, "Massage", MARKUP, date="2027-03-10", time="11:00")
    book(lodge, "Alder", "Next Day", arrival="2027-03-11", nights=1, guests=1)
    expect(page.locator("#arriving .about b")).to_have_text([MARKUP, "Late Comer"])
    expect(page.locator("#tomorrow .about b")).to_have_text(["Next Day"])
    assert page.locator("img").count() == 0


def test_a_telephone_booking_is_made_moved_and_cancelled_by_name(lodge, visit):
    book(lodge, "Massage", "First In", "Nell", date="2027-03-17", time="09:00")
    page = visit(f"{lodge.url}/desk/calendar?date=2027-03-17", 360, "Maria")
    page.get_by_role("region", name="Times").focus()
    for key in ("ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.get_by_label("Book Nell at 10:00")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_label("Treatment").select_option("Massage")
    expect(page.get_by_role("status")).to_have_text("Free with Nell, until 11:00. Total: £50.")
    expect(page.get_by_role("radio", name="09:45")).to_have_count(0)
    page.get_by_role("radio", name="10:00").press("ArrowRight")
    expect(page.get_by_role("status")).to_contain_text("until 11:15")
    expect(page.get_by_role("radio", name="10:15")).to_be_focused()
    page.get_by_label("Name", exact=True).fill("Zoë Marsh")
    page.get_by_label("Phone").fill("123")
    press(page, "Book")
    expect(page.get_by_role("alert")).to_contain_text("'123' is not a phone number")
    page.get_by_label("Phone").fill("07700 900456")
    book(lodge, "Facial", "Quicker", "Nell", date="2027-03-17", time="10:30")
    press(page, "Book")
    expect(page.get_by_role("alert")).to_have_text("Nothing was booked. Nell is not free then.")
    expect(page.get_by_role("status")).to_contain_text("Clashes with Quicker (Facial, Wed 17 Mar 2027, 10:30")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Zoë Marsh")
    page.get_by_role("radio", name="14:00").check()
    press(page, "Book")
    expect(page.locator(".facts")).to_contain_text("Wed 17 Mar 2027, 14:00–15:00")

    reference = page.locator(".facts dd").last.inner_text()
    page = visit(f"{lodge.url}/desk/bookings", name="Tom")
    for sought in ("marsh zoe", "+44 7700 900456", "900 456", reference.lower()):
        page.get_by_role("searchbox").fill(sought)
        press(page, "Find")
        expect(page.locator(".rows b")).to_have_text(["Zoë Marsh"])
    page.locator(".rows a").click()
    page.get_by_role("link", name="Move or change").click()
    page.get_by_label("Date").fill("2027-03-22")
    press(page, "Save the change")
    expect(page.get_by_role("alert")).to_have_text(
        "Nothing was changed. It cannot be booked on Mon 22 Mar 2027, which is a closed day."
    )
    page.get_by_role("radio", name="Tue 23 Mar, 14:00").check()
    press(page, "Save the change")
    page.get_by_role("link", name="Move or change").click()
    page.get_by_label("Phone").fill("")
    press(page, "Save the change")
    expect(page.locator(".facts")).not_to_contain_text("Phone")
    page.get_by_text("Cancel…").click()
    press(page, "Cancel this booking")
    expect(page.locator("#history li > span")).to_have_text(
        [
            "Maria booked it: Wed 17 Mar 2027, 14:00, Nell",
            "Tom changed it: Tue 23 Mar 2027, 14:00, Nell",
            "Tom changed its details",
            "Tom cancelled it",
        ]
    )


def test_a_form_that_is_sent_twice_books_once(lodge):
    order = {"domain": "boat", "item": "Kayak", "slot.date": "2027-07-01", "slot.days": 1, "slot.quantity": 1}
    with lodge.staff() as staff:
        order |= {"token": form_token(staff), "key": "once", "name": "Double Click"}
        (place,) = {staff.post("/desk/bookings/new", data=order).headers["Location"] for _ in range(2)}
        assert "<b>Staff</b>" in staff.get(place).text


@pytest.mark.parametrize("width", [1200, 360])
def test_stays_and_hire_lie_under_their_days(lodge, visit, width):
    monday = {1200: 2, 360: 16}[width]
    book(lodge, "Birch", "Stayer", arrival=f"2027-08-{monday + 1:02}", nights=3, guests=2)
    book(lodge, "Kayak", "Paddler", date=f"2027-08-{monday + 5:02}", days=4, quantity=2, size="m")
    page = visit(f"{lodge.url}/desk/calendar?view=week&date=2027-08-{monday:02}", width)
    middles = [(box := day.bounding_box())["x"] + box["width"] / 2 for day in page.locator(".dates a").all()]

    def days_under(name):
        box = page.get_by_role("link", name=name).bounding_box()
        return [day for day, middle in enumerate(middles) if box["x"] < middle < box["x"] + box["width"]]

    assert (days_under("Stayer"), days_under("Paddler")) == ([1, 2, 3], [5, 6])
    expect(page.get_by_role("group", name="Kayak").locator(".vacant")).to_contain_text(["5 free"] * 5 + ["3 free"] * 2)
    assert faults_of(page) == []
    page.get_by_label("Next week").click()
    assert days_under("Paddler") == [0, 1]
    page.get_by_role("group", name="Kayak").get_by_text("3 free").first.click()
    page.get_by_label("Quantity").fill("4")
    expect(page.get_by_role("status")).to_have_text("Only 3 are free then.")
    expect(page.get_by_label("Size").locator("option")).to_have_text(["Not said", "S", "M", "L"])


def test_blocked_time_cannot_be_booked_and_a_booking_in_the_way_is_shown(lodge, visit):
    book(lodge, "Mud wrap", "In The Way", date="2027-09-07", time="12:00")
    page = visit(f"{lodge.url}/desk/blocks?date=2027-09-07&resource=Nell", name="Maria")
    for label, text in {"From": "13:00", "Until": "15:00", "Reason": "Dentist"}.items():
        page.get_by_label(label).fill(text)
    press(page, "Block this time")
    expect(page.get_by_role("link", name="In The Way")).to_be_visible()
    page.get_by_label("From").fill("13:30")
    press(page, "Block this time")
    expect(page.locator(".entry")).to_contain_text(["In The Way", "13:30–15:00 Dentist"])
    order = {"item": "Mud wrap", "values": {"date": "2027-09-07", "time": "14:00"}, "customer": {"name": "Al"}}
    assert lodge.client.post("/api/bookings", json=order).status_code == 409
    page.get_by_role("link", name="Dentist").click()
    expect(page.locator("#blocks")).to_contain_text("By Maria")
    press(page, "Unblock Nell")
    assert lodge.client.post("/api/bookings", json=order).status_code == 201


def test_an_import_is_previewed_and_its_clashes_become_warnings(lodge, visit, tmp_path):
    book(lodge, "Rowan", "Here First", arrival="2027-10-04", nights=3, guests=2)
    rows = [
        "Cabin;Arrival;Nights;Name",
        "Rowan;05/10/2027;1;Clasher",
        "Alder;05/10/2027;2;Fitter",
        "Oak;05/10/2027;1;X",
    ]
    (table := tmp_path / "old diary.csv").write_text("\n".join(rows))
    page = visit(f"{lodge.url}/desk/import", 360)
    page.get_by_label("The table").set_input_files({"name": "a.pdf", "mimeType": "text/plain", "buffer": b"x"})
    expect(page.get_by_role("alert")).to_contain_text("Choose a file that ends in")
    page.get_by_label("The table").set_input_files(table)
    expect(page.locator("#outcome h2")).to_have_text("2 bookings would be imported")
    expect(page.locator("#clashes")).to_contain_text(re.compile("Clasher.*Clashes with Here First", re.S))
    expect(page.locator("#skipped")).to_contain_text(re.compile("Row 3.*Oak"))
    assert (lodge.client.get("/api/bookings?q=fitter").json()["bookings"], faults_of(page)) == ([], [])
    page.get_by_role("button", name="Import them").click()
    expect(page.locator("#outcome h2")).to_have_text("2 bookings were imported")

    page.get_by_role("link", name="Today").click()
    page.locator("#warnings").get_by_role("link", name="Clasher").click()
    assert faults_of(page) == []
    page.get_by_role("link", name="Here First").click()
    page.get_by_text("Cancel…").click()
    press(page, "Cancel this booking")
    page.goto(f"{lodge.url}/desk/bookings?q=clasher")
    expect(page.locator(".rows code")).to_have_count(1)
    expect(page.locator(".badge, #concerns")).to_have_count(0)


def test_an_export_keeps_text_as_text_and_imports_as_itself(lodge, visit, tmp_path):
    name = "=Formula(1,2)"
    book(lodge, "Birch", name, phone="07700 900321", arrival="2027-11-01", nights=2, guests=3)
    page = visit(f"{lodge.url}/desk/bookings?q=formula")
    text, sheet = (downloaded(page, f"Export {kind}", tmp_path) for kind in ("CSV", "Excel"))
    (row,) = csv.DictReader(text.read_text("utf-8-sig").splitlines())
    assert [row[column] for column in ("Name", "Start", "End", "Total")] == [
        f"'{name}",
        "2027-11-01",
        "2027-11-03",
        "260",
    ]
    row = dict(
        zip(*CalamineWorkbook.from_path(sheet).get_sheet_by_index(0, load_merged_cells=False).to_python(), strict=True)
    )
    assert (row["Name"], row["Phone"], row["Total"], "door-" in str(row)) == (name, "07700 900321", 260, False)
    for table in (text, sheet):
        page.goto(f"{lodge.url}/desk/import")
        page.get_by_label("The table").set_input_files(table)
        expect(page.locator("#outcome")).to_contain_text(re.compile(r"0 bookings would.*Already in the diary: 1", re.S))


def test_the_diarys_pages_are_accessible_on_a_phone(lodge, visit):
    book(lodge, "Brow shape", "Wilhelmina Featherstonehaugh-Cholmondeley", date="2027-03-12", time="09:00")
    page, faults = visit(f"{lodge.url}/desk", 360), []
    paths = "", "/calendar?date=2027-03-12", "/calendar?view=week", "/bookings", "/bookings/1", "/blocks", "/feed"
    for path in (*paths, "/bookings/new?resource=Alder", "/warnings", "/questions"):
        assert page.goto(f"{lodge.url}/desk{path}").ok
        faults += faults_of(page)
    page.emulate_media(color_scheme="dark")
    page.goto(f"{lodge.url}/desk/calendar?view=week")
    assert faults + faults_of(page) == []


def test_many_resources_unknown_outcomes_and_broken_calendars(start, serve, visit, tmp_path):
    folder = shutil.copytree(DATA / "lodge", tmp_path / "lodge")
    (folder / "cabins.csv").write_text("Cabin,Sleeps,Price\n" + "".join(f"Hut {n},2,£40\n" for n in range(1, 61)))
    silent, broken = serve(lambda request: request.close_connection), serve(lambda request: request.reply(500))
    text = (folder / "assistant.yaml").read_text().replace("label: Cabin", f"label: Cabin\n    action: {silent}")
    (folder / "assistant.yaml").write_text(text.replace("Ivo: {", f"Ivo: {{busy: '{broken}/secret.ics', "))
    server = start("--grader", "none", folder=folder)
    stay = {"item": "Hut 60", "values": {"arrival": "2027-03-12", "nights": 1, "guests": 1}, "customer": {"name": "Al"}}
    assert server.client.post("/api/bookings", json=stay).json()["error"]["type"] == "unknown"

    page = visit(f"{server.url}/desk/calendar?view=week", 360, "Maria")
    expect(page.get_by_role("group")).to_have_count(25)
    page.get_by_label("Show only").fill("hut 6")
    press(page, "Go")
    expect(page.get_by_role("group")).to_have_count(1)
    page.goto(f"{server.url}/desk/calendar?view=week&page=3")
    expect(page.get_by_role("group", name="Hut 60")).to_contain_text("Outcome unknown")
    page.get_by_role("link", name="2 things in the diary need a look").click()
    expect(page.locator("#warnings")).to_contain_text("cannot be read (it answered 500)")
    assert ("secret.ics" in page.content(), faults_of(page)) == (False, [])
    press(page, "It was done")
    (booking,) = server.client.get("/api/bookings").json()["bookings"]
    assert (booking["label"], booking["status"], page.locator("#warnings form").count()) == ("Hut 60", "confirmed", 0)


@pytest.mark.parametrize(("width", "day"), [(1200, "2027-12-01"), (360, "2027-12-08")])
def test_a_block_over_a_booking_is_drawn_beside_it_and_named(lodge, visit, width, day):
    reference = book(lodge, "Massage", "Under It", "Nell", date=day, time="14:00")
    with lodge.staff() as staff:
        block = {"resource": "Nell", "date": day, "since": "13:00", "until": "16:00", "reason": "Course", "over": "1"}
        staff.post("/desk/blocks", data=block | {"token": form_token(staff)})
    page = visit(f"{lodge.url}/desk/calendar?date={day}", width)
    for name, times in {"Course": ("13:00", "16:00"), "Under It": ("14:00", "15:00")}.items():
        entry = page.locator(".entry", has_text=name)
        box, lines = entry.bounding_box(), [page.locator("tbody th", has_text=at).bounding_box()["y"] for at in times]
        assert [box["y"], box["y"] + box["height"]] == pytest.approx(lines, abs=4)
        assert "".join(entry.locator(".times").inner_text().split()) == "–".join(times)
    assert faults_of(page) == []
    page.get_by_role("link", name="Under It").click()
    expect(page.locator("form.banner")).to_contain_text("Clashes with the block “Course”")
    page.goto(f"{lodge.url}/desk/calendar?date={day}&view=week")
    expect(page.locator(".tally.flagged:visible")).to_have_text(["⚠ 1Blocked"] if width == 360 else [])
    assert faults_of(page) == []
    page.goto(f"{lodge.url}/desk/feed")
    expect(page.locator("main")).not_to_contain_text("DESKHAND_")
    page.goto(f"{lodge.url}/desk/bookings?q={reference}")
    page.locator(".rows a").click()
    page.get_by_text("Cancel…").click()
    press(page, "Cancel this booking")
