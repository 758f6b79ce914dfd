import pytest

from deskhand.catalog.answers import entries
from deskhand.catalog.answers.entries import Answer, read_entries
from deskhand.errors import SetupError

BOTH = (Answer("Where can I park?", "Behind the mill, free."), Answer("Dogs?", "Yes."))


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_entries(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "## Where can I park?\nBehind the mill, free.\n## Dogs?\nYes."),
        ("a.MD", "\ufeff# Where can I park?\r\n\r\nBehind the mill,\r\nfree.\r\n\r\n# Dogs? #\r\nYes.\r\n"),
        ("a.md", "# FAQ\nRead on.\n## Travel\n### Where can I park?\nBehind the *mill*, free.\n## Dogs?\nYes."),
        ("a.md", "Where can I park?\n---\nBehind the mill, free.\n\nDogs?\n---\nYes.\n\n---\n"),
        ("a.md", "**Where can I park?**\nBehind the mill, free.\n\n**Dogs?**\nYes."),
        (
            "a.md",
            "##Where can I park?\nBehind the mill, free. <!-- gate 4471 -->\n##Wifi\n<!--\nask\n-->\n##Dogs?\nYes.",
        ),
        ("a.txt", "## Where can I park?\nBehind the mill, free.\n## Dogs?\nYes."),
        ("a.csv", 'question,answer\nWhere can I park?,"Behind the mill, free."\nWifi?,\nDogs?,Yes.'),
        (
            "a.csv",
            "Our FAQ;;\n\nANSWERS;Owner;Question \nBehind the mill, free.;Al;Where can I park?\n;;\nYes.;Al;Dogs?",
        ),
    ],
)
def test_a_file_as_people_save_it(tmp_path, name, content):
    assert read(tmp_path, name, content) == BOTH


def test_markup_becomes_text_and_keeps_its_addresses(tmp_path):
    written = "## Route\nSee [the map](https://example.com/m) or <https://example.com>.\n\n1. Left\n2. Right\n\n- Bus"
    text = "See the map (https://example.com/m) or https://example.com.\n1. Left\n2. Right\n- Bus"
    assert read(tmp_path, "a.md", written) == (Answer("Route", text),)


def test_a_question_with_no_answer_is_reported(tmp_path, caplog):
    assert read(tmp_path, "a.md", "## Wifi\n## Dogs?\nYes.") == BOTH[1:]
    assert "'Wifi' has no answer" in caplog.text


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", "Q: Dogs?\nA: Yes.", "there are no headings"),
        ("a.md", "## Price\n£5".encode("cp1252"), "not UTF-8"),
        ("a.csv", "question,reply\nDogs?,Yes.", "no column 'answer'. Its columns are: question, reply"),
        ("a.docx", "", "cannot read a '.docx' file"),
        ("a.md", "## A\nx\n## B\ny\n## C\nz", "3 answers, and the most is 2"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, monkeypatch, name, content, cause):
    monkeypatch.setattr(entries, "MAX_ENTRIES", 2)
    with pytest.raises(SetupError, match=cause):
        read(tmp_path, name, content)
