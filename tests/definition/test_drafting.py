import pytest
import xlsxwriter
import yaml
from conftest import DATA

from deskhand import SetupError
from deskhand.bookings.rules import resources_of
from deskhand.catalog.table import Query
from deskhand.definition.drafting import draft
from deskhand.definition.loading import load_definition


def drafted(tmp_path, *files):
    path, _ = draft(tmp_path / "new", files, None, None, "Europe/London")
    return yaml.safe_load(path.read_text("utf-8"))


def test_a_draft_finds_and_books(tmp_path, open_desk):
    domains = drafted(tmp_path, DATA / "arts/studios.csv", DATA / "arts/coaches.csv")["domains"]
    assert (domains["studio"]["label"], domains["coach"]["label"]) == ("name", "service")
    assert domains["coach"]["search"]["arrives_by"] == {"type": "time", "match": "at_most", "column": "arrives"}
    assert domains["coach"]["synonyms"] == ["service"]
    assert "alarm" not in str(domains)
    desk = open_desk(tmp_path / "new")
    assert desk.say("I want a pottery studio with daylight under £25").matches == 1
    assert desk.book().booking.label == "Kiln Room"


def test_a_chinese_table_drafts_a_chinese_assistant(tmp_path, open_desk):
    assert "成本" not in str(drafted(tmp_path, DATA / "courts/courts.csv"))
    assert "为您推荐红土场" in open_desk(tmp_path / "new").say("我想打网球").reply


def test_each_sheet_is_a_domain_and_headers_stay_text(tmp_path, open_desk):
    with xlsxwriter.Workbook(tmp_path / "all.xlsx") as book:
        for name in ("Cabins", "Boats"):
            sheet = book.add_worksheet(name)
            rows = [
                ["ID", "Name", "Sleeps", "No: #1 {view}"],
                [1, f"Red {name}", 2, "yes"],
                [2, f"Blue {name}", 6, "no"],
            ]
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    assert list(drafted(tmp_path, tmp_path / "all.xlsx")["domains"]) == ["cabin", "boat"]
    turn = open_desk(tmp_path / "new").say("I need a cabin for 4 people")
    assert turn.state == {"cabin": {"min_sleeps": 4, "people": 4, "Name": "Blue Cabins"}}
    assert "Blue Cabins" in turn.reply


def test_nothing_is_overwritten(folder):
    before = (folder / "assistant.yaml").read_text()
    with pytest.raises(SetupError, match="exists already"):
        draft(folder, [folder / "studios.csv"], None, None, None)
    assert (folder / "assistant.yaml").read_text() == before


def test_a_bad_table_writes_nothing(tmp_path):
    with pytest.raises(SetupError, match=r"nowhere\.csv"):
        drafted(tmp_path, DATA / "arts/studios.csv", tmp_path / "nowhere.csv")
    assert not (tmp_path / "new").exists()


def test_a_small_timetable_with_a_list_and_a_currency_in_its_header(tmp_path):
    rows = ["Class,Styles,Drop-in (£)", 'Early,"Hatha, Flow",9', "Noon,Yin; Nidra,11", "Late,Hatha,12"]
    (tmp_path / "Yoga Timetable.csv").write_text("\n".join(rows), "utf-8")
    ((name, domain),) = drafted(tmp_path, tmp_path / "Yoga Timetable.csv")["domains"].items()
    assert (name, [slot["match"] for slot in domain["search"].values()]) == ("yoga_class", ["contains", "at_most"])


def draft_of(tmp_path, name, *lines):
    (tmp_path / name).write_text("\n".join(lines), "utf-8")
    spec = drafted(tmp_path, tmp_path / name)
    load_definition(tmp_path / "new")
    return spec, *spec["domains"].values()


def test_an_appointment_takes_a_person_and_asks_for_no_head_count(tmp_path):
    spec, domain = draft_of(
        tmp_path,
        "grooming.csv",
        "Groom,Done by,How long,Cost,Days,Hours",
        'Bath,"Ana, Bo",30 min,£20,Mon-Fri,9:00-17:00',
        "Full clip,Bo,1.5 hrs,from £45,Sat,9:00-13:00",
    )
    assert (spec["contact"], spec["region"], spec["date_order"]) == (["name", "phone"], "GB", "dmy")
    assert (list(spec["domains"]), list(domain["book"]), domain["total"]) == (
        ["groom"],
        ["date", "time"],
        {"column": "Cost"},
    )
    columns = {"resource": "Done by", "length": "How long", "days": "Days", "hours": "Hours"}
    assert domain["diary"] == {name: {"column": column} for name, column in columns.items()}


def test_services_with_nobody_named_are_done_one_at_a_time(tmp_path):
    draft_of(tmp_path, "lessons.csv", "Lesson,Duration", "Piano,30 min", "Cello,45 min")
    (domain,) = load_definition(tmp_path / "new").domains.values()
    assert len({resources_of(domain, row) for row in domain.table.rows(Query(), 9)}) == 1


def test_a_stay_asks_for_its_own_dates(tmp_path):
    _, domain = draft_of(
        tmp_path,
        "listings.csv",
        "id,name,host_name,accommodates,price,minimum_nights,last_review,date",
        "7,Loft by the weir,Ana,2,80,2,2026-05-01,2026-06-01",
        "9,Garden flat,Bo,4,95,3,2026-03-11,2026-06-02",
    )
    assert domain["book"] == {
        "date": {"type": "date"},
        "nights": {"type": "integer", "min": {"column": "minimum_nights"}},
        "people": {"type": "integer", "min": 1, "max": {"column": "accommodates"}},
    }
    assert (domain["diary"], domain["total"]) == (
        {"length": {"slot": "nights"}},
        {"column": "price", "per": ["nights"]},
    )
    assert (list(domain["search"]), domain["label"]) == (["min_accommodates", "max_price"], "name")


def test_a_weekend_price_is_charged(tmp_path):
    _, domain = draft_of(tmp_path, "pods.csv", "Pod,Price per night,Weekend rate", "Ash,£60,£80", "Oak,£90,£115")
    assert domain["total"]["rates"] == [{"column": "Weekend rate", "days": "Fri-Sat"}]


def test_hire_counts_a_stock_that_stays_private(tmp_path):
    _, domain = draft_of(tmp_path, "tools.csv", "Tool,Daily rate,Qty", "Sander,$12,3", "Mixer,$30,1")
    stock = {"capacity": {"column": "Qty"}, "takes": {"slot": "quantity"}}
    assert domain["diary"] == stock | {"length": {"slot": "days"}, "spans_closed": True}
    assert (domain["total"]["per"], domain["tell"]) == (["days", "quantity"], ["Daily rate"])


def test_seats_on_dated_rows_with_several_times(tmp_path):
    spec, domain = draft_of(
        tmp_path,
        "tastings.csv",
        "Tasting,Date,Times,Places",
        'Cider,4/13/2027,"14:00, 18:00",12',
        "Gin,5/2/2027,19:00,8",
    )
    assert (spec["date_order"], list(domain["book"])) == ("mdy", ["time", "people"])
    assert list(domain["diary"]) == ["capacity", "takes", "date", "starts"]


def test_a_least_party_is_no_capacity(tmp_path):
    header = "Game,Min players,Max players,Duration"
    _, domain = draft_of(tmp_path, "games.csv", header, "Maze,2,6,60 min", "Heist,3,8,90 min", "Tomb,2,4,60 min")
    assert domain["book"]["people"] == {
        "type": "integer",
        "min": {"column": "Min players"},
        "max": {"column": "Max players"},
    }


def test_no_total_leaves_out_a_fee_and_no_limit_rests_on_an_odd_cell(tmp_path):
    _, domain = draft_of(
        tmp_path, "yurts.csv", "Yurt,Sleeps,Per night,Cleaning fee", "Ash,2,£60,£20", "Oak,ask,£90,£25", "Yew,4,£70,£20"
    )
    assert "total" not in domain and "max" not in domain["book"]["people"]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Wifi", ["otter2291", "heron8830", "otter2291"]),
        ("Lockbox", ["12", "12", "31"]),
        ("Zugang", ["5521", "9034", "5521"]),
        ("Phrase", ["lilac", "walnut", "ember"]),
        ("Contact", ["ana@example.org", "bo@example.org", "ana@example.org"]),
        ("Looked after by", ["Ana", "Bo", "Ana"]),
        ("Current", ["Ana Reyes", "Bo Lind", "Ana Reyes"]),
        ("Phone", ["-", "", "n/a"]),
        ("Paid", ["yes", "no", "yes"]),
        ("Cost", ["£4", "£5", "£6"]),
        ("Notes", ["Damp wall.", "Owes us.", "Fine."]),
        ("Description", ["Sunny.", "Quiet. The door code is 5521.", "Large."]),
    ],
)
def test_a_column_is_private_unless_plainly_for_customers(tmp_path, header, cells):
    rows = [
        f"{name},{side},£10,{cell}" for name, side, cell in zip("ABC", ("east", "west", "east"), cells, strict=True)
    ]
    _, domain = draft_of(tmp_path, "bays.csv", f"Bay,Aspect,Price,{header}", *rows)
    assert (list(domain["search"]), domain["tell"]) == (["aspect", "max_price"], ["Price"])
    assert f"#   {header}: " in (tmp_path / "new/assistant.yaml").read_text("utf-8")


def test_hidden_sheets_and_columns_stay_private(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "all.xlsx") as book:
        for name in ("Boats", "Crew"):
            sheet = book.add_worksheet(name)
            for number, row in enumerate([["Name", "Seats", "Price"], ["Red", 2, 10], ["Blue", 6, 20]]):
                sheet.write_row(number, 0, row)
            sheet.set_column("C:C", options={"hidden": True})
        sheet.hide()
    ((name, domain),) = drafted(tmp_path, tmp_path / "all.xlsx")["domains"].items()
    assert (name, domain["tell"], domain["source"]["sheet"]) == ("boat", ["Seats"], "Boats")


def test_a_slot_takes_its_role_from_its_column(tmp_path):
    draft_of(tmp_path, "labs.csv", "Lab,Department,Accommodates,Half day", "A,Art,4,£9", "B,Art,6,£12", "C,Law,2,£5")
    (domain,) = load_definition(tmp_path / "new").domains.values()
    assert [slot.role for slot in domain.having("search")] == [None, "capacity", "price"]
    assert list(map(domain.role_of, domain.public)) == [None, "capacity", "price"]
