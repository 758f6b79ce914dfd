import csv
import json
import sqlite3
from contextlib import closing

import pytest
import xlsxwriter

from deskhand import SetupError
from deskhand.definition.loading import load_definition


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("search:", "serch:", r"domains.studio.serch: .*Did you mean 'search'"),
        ("type: boolean", "type: bolean", r"domains.studio.search.daylight.type: .*Did you mean 'boolean'"),
        ("match: at_most", "mach: at_most", r"max_price.mach: .*Did you mean 'match'"),
        (
            "tell: [price, phone",
            "tell: [price, phon",
            r"domains.studio.tell: .*studios.csv has no column 'phon'.*'phone'",
        ),
        ("      area: {}", "      arae: {}", r"domains.studio.search.arae: .*Did you mean 'area'"),
        ("studios.csv", "studio.csv", r"domains.studio.source: .*Did you mean 'studios.csv'"),
        ("studios.csv", "${NO_SUCH_FOLDER}/s.csv", r"NO_SUCH_FOLDER is not set"),
        ("Europe/London", "Europe/Londn", r"timezone: .*Did you mean 'Europe/London'"),
        ("{pottery:", "{potery:", r"craft.synonyms: .*Did you mean 'pottery'"),
        ("min: 1, max: 6", "min: 7, max: 6", r"people: min is above max"),
        ("unless: arrive_by", "unless: arrive", r"leave_at.unless: .*Did you mean 'arrive_by'"),
        ("      area: {}", "      area: {type: integer}", r"column 'area', row 1 .*'north yard' is not an integer"),
        ("      area: {}", "      craft: {}", r"line 11: 'craft' is given twice"),
        ("    label: name\n", "    label: name\n    describe: '{{ alarm_code }}'\n", r"no variable 'alarm_code'"),
        ("name: Quarry Arts", "name: [", r"line \d"),
    ],
)
def test_a_mistake_names_the_file_the_field_and_the_fix(folder, edit, old, new, message):
    edit(old, new)
    with pytest.raises(SetupError, match=f"assistant.yaml: .*{message}"):
        load_definition(folder)


def as_xlsx(folder, header, rows):
    with xlsxwriter.Workbook(folder / "s.xlsx") as book:
        book.add_worksheet("Read me").write(0, 0, "Prices are per hour")
        sheet = book.add_worksheet("Studios")
        for number, row in enumerate([["Our studios"], [], header, *rows]):
            sheet.write_row(number, 1, row)
    return "s.xlsx"


def as_json(folder, header, rows):
    records = [dict(zip(header, row, strict=True)) | {"daylight": row[3] == "yes"} for row in rows]
    (folder / "s.json").write_text(json.dumps({"studios": records}))
    return "s.json"


def as_sql(folder, header, rows):
    with closing(sqlite3.connect(folder / "s.db")) as database, database:
        database.execute(f"CREATE TABLE rooms ({', '.join(map(json.dumps, header))})")
        database.executemany(f"INSERT INTO rooms VALUES ({', '.join('?' * len(header))})", rows)
    return "{url: 'sqlite:///s.db', table: rooms}"


def as_saved_by_excel(folder, header, rows):
    with (folder / "s.csv").open("w", encoding="utf-8-sig", newline="") as file:
        lines = [["Studios, spring"], [""] * 8, [f" {name.upper()}" for name in header], *rows[:2], [], *rows[2:]]
        csv.writer(file, delimiter=";").writerows(lines)
    return "s.csv"


@pytest.mark.parametrize("save", [as_xlsx, as_json, as_sql, as_saved_by_excel])
def test_every_source_gives_the_same_conversation(folder, edit, open_desk, save):
    def conversation():
        desk = open_desk(folder)
        return [
            desk.say(said).reply
            for said in ("I want a studio with daylight under £25", "What's the first one's phone?")
        ]

    expected = conversation()
    header, *rows = csv.reader((folder / "studios.csv").read_text("utf-8").splitlines())
    edit("studios.csv", save(folder, header, rows))
    assert conversation() == expected
    assert "01632 960701" in expected[1]


def test_an_edited_table_is_read_again_unless_it_broke(folder, edit, open_desk):
    desk = open_desk(folder)
    edit("Ink Cellar,printmaking", "Ink Cellar,weaving", "studios.csv")
    assert desk.say("I want a weaving studio").matches == 2
    edit("name,craft", "name,art", "studios.csv")
    assert desk.say("I want a pottery studio").matches == 3


def test_a_large_table_stays_out_of_the_prompt(folder, open_desk):
    small = open_desk(folder)
    small.say("hello")
    with (folder / "studios.csv").open("a") as file:
        file.writelines(f"Unit {n},craft {n % 5000},riverside,no,£9,,,\n" for n in range(50_000))
    large = open_desk(folder)
    assert large.say("Book Unit 41234").state["studio"] == {"name": "Unit 41234"}
    assert len(large.model.prompts[0]) < 1.1 * len(small.model.prompts[0])
