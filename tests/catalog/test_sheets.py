"""Tables as people keep them, and as they are while being saved."""

import zipfile

import pytest
import xlsxwriter

from deskhand import SetupError
from deskhand.catalog import catalog
from deskhand.catalog.cells import Conventions
from deskhand.catalog.number_formats import shown
from deskhand.catalog.sources import FileSource
from deskhand.catalog.table import Layout, Query
from deskhand.definition.slots import Slot
from deskhand.language.pack import Language

HEADER = "Hut,Shore,Sleeps,Price\n"
LINES = ["Auk,north,2,£40\n", "Eider,north,4,£65\n", "Skua,south,6,£90\n", "Shag,south,3,£55\n"]
CLEAN = [tuple(line.strip().split(",")) for line in LINES]
BODY = "".join(LINES)


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "t.csv").write_text(text, "utf-8")
        return FileSource(tmp_path / "t.csv").read(())

    return read


@pytest.mark.parametrize(
    "extra",
    [
        "TOTAL,,15,£250\n",
        "Total beds,,15,\n",
        ",,15,£250\n",
        "\nThe gate opens with 9934 so keep it to yourself\n",
        "Note:,gate 9934\n",
        "* Closed in winter,,,\n",
        "Updated March\n",
    ],
)
def test_totals_and_footnotes_are_no_rows(read, extra):
    sheet = read(HEADER + BODY + extra)
    assert sheet.cells.rows() == CLEAN
    assert len(sheet.notes) == 1 and "9934" not in sheet.notes[0]


@pytest.mark.parametrize("line", ["Total Eclipse,east,2,£70", "Tern,,,£70", "Tern,east,,", "Sum Place,,2,£70"])
def test_a_thin_or_oddly_named_row_stays(read, line):
    assert len(read(HEADER + BODY + line).cells) == 5


def test_a_row_with_only_a_name_stays_among_its_like(read):
    assert read("Hut,Sleeps,Price\nHut 1,2,£40\nHut 2,4,£65\nHut 3,,\n").cells["Hut"][-1] == "Hut 3"


def test_headings_become_a_column(read):
    sheet = read(HEADER + "Old huts:\n" + "".join(LINES[:2]) + "Subtotal,,6,£105\nNew huts,,,\n" + "".join(LINES[2:]))
    assert sheet.cells.drop("Section").rows() == CLEAN
    assert sheet.cells["Section"].to_list() == ["Old huts"] * 2 + ["New huts"] * 2


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("Hut,Shore,Sleeps,Price\nname,-,(people),(£)\n", ["Hut name", "Shore", "Sleeps (people)", "Price (£)"]),
        ("Hut,Shore,Per stay,\n,,Guests,Price\n", ["Hut", "Shore", "Per stay Guests", "Per stay Price"]),
        ("Our huts,,,\n,,Details,\nHut,Shore,Sleeps,Price\n", ["Hut", "Shore", "Sleeps", "Price"]),
    ],
)
def test_a_header_in_two_rows(read, header, names):
    cells = read(header + BODY).cells
    assert (cells.columns, cells.rows()) == (names, CLEAN)


def test_a_first_row_of_odd_cells_is_no_header(read):
    assert read(HEADER + "Tern,east,ask,price on request\n" + BODY).cells["Hut"][0] == "Tern"


def test_missing_headings_are_named(read):
    sheet = read("Hut,Shore,,\n" + BODY)
    assert sheet.cells.rows() == [row[:2] for row in CLEAN]
    assert "column C, which has no heading" in sheet.notes[0]
    with pytest.raises(SetupError, match="Add a row of headings"):
        read(BODY)


def test_what_a_program_exported_reads_as_written(read):
    text = """Hut,Price,Kit,About\nAuk,46.900000000000006,"['stove', ""cook's knife""]",Dry.<br />Warm &amp; snug.\n"""
    assert read(text).cells.row(0) == ("Auk", "46.9", "stove, cook's knife", "Dry. Warm & snug.")


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (46.900000000000006, "£#,##0.00", "£46.90"),
        (1234.5, '_-[$€-407]* #,##0.00_-;\\-#,##0.00;"-"', "€1,234.50"),
        (1632960001, "00000 000000", "01632 960001"),
        (2025550143, "(###) ###-####", "(202) 555-0143"),
        (701, "00000", "00701"),
        (0.125, "0.0%", "12.5%"),
        (45, '0" min"', "45 min"),
        (1.5, "# ?/?", None),
        (1500, "0.00E+00", None),
    ],
)
def test_number_formats(number, code, text):
    assert shown(number, code) == text


def test_a_workbook_reads_as_it_looks(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        page, wages = book.add_worksheet(), book.add_worksheet()
        page.merge_range("B2:F2", "Our huts")
        for letter, name in zip("BCF", ("Hut", "Shore", "Upkeep"), strict=True):
            page.merge_range(f"{letter}3:{letter}4", name)
        page.merge_range("D3:E3", "Price")
        page.write_row("D4", ["Winter", "Summer"])
        page.write_column("B5", ["Auk", "Eider"])
        page.merge_range("C5:C6", "north")
        for line, winter in ((4, 40), (5, 65)):
            page.write_row(line, 3, [winter, winter * 1.1, 7], book.add_format({"num_format": "£0.00"}))
        page.set_column("F:F", options={"hidden": True})
        for line in range(9):
            wages.write_row(line, 0, ["Name", "Wage"])
        wages.hide()
    sheet = FileSource(tmp_path / "t.xlsx").read(())
    assert sheet.cells.columns == ["Hut", "Shore", "Price Winter", "Price Summer", "Upkeep"]
    assert (sheet.cells.row(1), sheet.hidden) == (("Eider", "north", "£65.00", "£71.50", "£7.00"), ["Upkeep"])


def test_a_formula_with_no_result_is_named(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "saved.xlsx") as book:
        page = book.add_worksheet()
        page.write_row(0, 0, ["Hut", "Price"])
        page.write_row(1, 0, ["Auk", "=2*20"])
    with zipfile.ZipFile(tmp_path / "saved.xlsx") as saved, zipfile.ZipFile(tmp_path / "t.xlsx", "w") as bare:
        for name in saved.namelist():
            bare.writestr(name, saved.read(name).replace(b"</f><v>0</v>", b"</f>"))
    with pytest.raises(SetupError, match="formula in B2 has no saved result"):
        FileSource(tmp_path / "t.xlsx").read(())


@pytest.fixture
def save(tmp_path):
    """Saves new text over a loaded table, and gives the rows that are then live."""
    path = tmp_path / "t.csv"
    path.write_text(HEADER + BODY, "utf-8")
    layout = Layout([Slot("Hut", "label", column="Hut")], ["Price"], (), (), "")
    loaded = catalog.Catalog(FileSource(path), layout, Conventions(), Language("en"))

    def save(text=None):
        if text is not None:
            path.write_text(text, "utf-8")
        loaded.refresh()
        return [tuple(row.values()) for row in loaded.table.rows(Query(), 99)]

    return save


def test_no_part_of_a_file_being_written_goes_live(save):
    whole = HEADER + BODY
    for length in range(len(whole)):
        if length != len(whole) - len(LINES[-1]):  # That is just what deleting the last row gives.
            assert save(whole[:length]) == CLEAN, whole[:length]
    assert save(whole.replace("£55", "£60"))[-1][-1] == "£60"


def test_edits_go_live_at_once(save):
    assert save(HEADER + "".join(LINES[:3])) == CLEAN[:3]
    assert save(HEADER + LINES[2]) == CLEAN[2:3]


def test_a_shorter_table_goes_live_once_it_stays_but_a_cut_row_never(save, monkeypatch):
    assert save(HEADER + LINES[0]) == CLEAN
    monkeypatch.setattr(catalog, "SETTLE_SECONDS", 0)
    assert save() == CLEAN[:1]
    assert save(HEADER + BODY) == save(HEADER + LINES[0] + "Eider,nor") == save() == CLEAN
