import pytest

from deskhand.catalog.answers.lookup import look_up
from deskhand.catalog.answers.rows import described, excerpts
from deskhand.catalog.table import Query
from deskhand.definition.loading import load_definition


def rooms(definition, *names):
    return [row for row in definition.domains["room"].table.rows(Query(), 9) if row["Room"] in names]


@pytest.mark.parametrize(
    ("need", "expected"),
    [
        ("something step-free", ["Birch"]),
        ("disabled access", ["Birch"]),
        ("a quiet room", ["Cedar"]),
        ("with a balcany", ["Alder"]),
        ("suitable for a toddler", ["Cedar"]),
        ("with a television", ["Damson"]),
        ("without a television", ["Cedar"]),
        ("for my dog", ["Birch", "Cedar"]),
        ("with a piano", []),
        ("a room", []),
        ("with a sauna", []),
    ],
)
def test_rows_that_fit_a_need(mill, need, expected):
    assert sorted(row["Room"] for row in described(mill.domains["room"], need)) == expected


def test_what_a_row_has_does_not_fit_the_wish_to_be_without_it(mill):
    assert "Alder" not in [row["Room"] for row in described(mill.domains["room"], "no stairs")]


def test_earlier_needs_hold(mill):
    assert described(mill.domains["room"], "with a bath", Query({"type": "Family"})) == rooms(mill, "Cedar")


@pytest.mark.parametrize(
    ("question", "about", "expected"),
    [
        ("is it step free", ["Birch"], [("Birch", "Step-free and wheelchair accessible.")]),
        ("is it step free", ["Damson"], []),
        ("is it ok for toddlers", ["Alder"], [("Alder", "Not suitable for toddlers.")]),
        ("is there a charge for the dog", ["Birch"], [("Birch", "Dogs £10 a stay.")]),
        ("can i bring a dog", ["Alder"], [("Alder", "No")]),
        ("do you have a cot", [], [("Cedar", "cot")]),
        ("whats the deposit on damson", [], [("Damson", "£20")]),
        ("is there a deposit on the family room", [], [("Cedar", "£80")]),
        ("is dinner included", [], []),
        ("what is the alarm code for the sauna", ["Alder"], []),
    ],
)
def test_the_part_of_a_cell_that_answers(mill, question, about, expected):
    found = excerpts(mill.domains["room"], question, rooms(mill, *about))
    assert [(excerpt.row["Room"], excerpt.text) for excerpt in found] == expected


def test_only_what_all_rows_say_is_said_of_every_row(mill):
    assert {(e.text, e.every) for e in look_up(mill, "is breakfast included")} == {("Breakfast included.", True)}
    assert {(e.text, e.every) for e in look_up(mill, "is there a balcony")} == {("balcony", False)}


def test_a_row_in_hand_outranks_the_general_rule(mill_folder):
    with (mill_folder / "answers.md").open("a") as file:
        file.write("## Do you take a deposit?\nYes, it depends on the room.")
    mill = load_definition(mill_folder)
    domain, birch = mill.domains["room"], rooms(mill, "Birch")
    assert look_up(mill, "do you take a deposit").text == "Yes, it depends on the room."
    assert look_up(mill, "is there a deposit", domain, birch)[0].text == "£40"
    assert look_up(mill, "can i pay by card", domain, birch).text == "We take cards and cash."
    assert look_up(mill, "is there a gym", domain, birch) is None


def test_a_large_table_is_searched_to_its_end(mill_folder):
    with (mill_folder / "rooms.csv").open("a", encoding="utf-8") as file:
        file.writelines(f"Hut {n},Single,No,wifi,£20,Pitch {n} in the field.,1\n" for n in range(3000))
        file.write("Loft,Single,No,wifi,£20,Has a telescope for stargazing.,1\n")
    domain = load_definition(mill_folder).domains["room"]
    assert [row["Room"] for row in described(domain, "with a telescope")] == ["Loft"]
    assert [(e.row["Room"], e.every) for e in excerpts(domain, "is there a telescope")] == [("Loft", False)]
