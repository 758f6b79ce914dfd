import pytest
import xlsxwriter
import yaml
from conftest import DATA

from deskhand import SetupError
from deskhand.definition.drafting import draft


def drafted(tmp_path, *files):
    path, _ = draft(tmp_path / "new", files, None, None, "Europe/London")
    return yaml.safe_load(path.read_text("utf-8"))


def test_a_draft_finds_and_books(tmp_path, open_desk):
    domains = drafted(tmp_path, DATA / "arts/studios.csv", DATA / "arts/coaches.csv")["domains"]
    assert (domains["studio"]["label"], domains["coach"]["label"]) == ("name", "service")
    assert domains["coach"]["search"]["arrives_by"] == {"type": "time", "match": "at_most", "column": "arrives"}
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
