"""The manual's examples run, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
import typer

from deskhand import Assistant
from deskhand.cli import app
from deskhand.definition.loading import load_definition
from deskhand.definition.scripts import read_scripts
from deskhand.dialogue.setups import Setup
from deskhand.server.study.design import read_arms

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("src/**/*.md"), *ROOT.glob("*/README.md")]


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


ACTIONS = [code for code in blocks("api.md", "python") if "def book(" in code]
PROGRAMS = [code for code in blocks("api.md", "python") if code not in ACTIONS]


@pytest.fixture(scope="module")
def program():
    return typer.main.get_command(app)


def test_python_examples_check_what_they_show():
    assert len(PROGRAMS) >= 2
    for code in PROGRAMS:
        assert "assert " in code, code
        exec(code, {})


@pytest.mark.parametrize(("people", "booked"), [(4, True), (5, False)])
def test_the_example_of_an_action_books_and_refuses(folder, edit, people, booked):
    (folder / "desk.py").write_text(*ACTIONS)
    edit("    label: name\n", "    label: name\n    action: desk.py:book\n")
    with Assistant(folder, model="none", store=":memory:") as desk:
        desk.send(f"Book Kiln Room for {people} people tomorrow at 2pm", conversation="c")
        turn = desk.send("yes", conversation="c")
    assert (bool(turn.booking), "we are fully booked" in turn.reply, turn.error) == (booked, not booked, None)


def test_yaml_examples(folder, open_desk):
    (definition,), (conversations,) = blocks("assistants.md", "yaml"), blocks("testing.md", "yaml")
    (folder / "assistant.yaml").write_text(definition)
    (folder / "conversations.yaml").write_text(conversations)
    (folder / "replies.yaml").write_text(*blocks("replies.md", "yaml"))
    (script,) = read_scripts(folder / "conversations.yaml", load_definition(folder)).conversations
    desk = open_desk(folder)
    assert [desk.say(turn.say).reply for turn in script.turns][-1].startswith("All set: Kiln Room")


@pytest.mark.slow
def test_the_quick_start_runs(tmp_path):
    (tmp_path / "rooms.csv").write_text(*blocks("quick-start.md", "csv"), "utf-8")
    script = "".join(block for block in blocks("quick-start.md", "sh") if "serve" not in block)
    variables = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "You're booked: Birch" in result.stdout and "wrong bookings: 0" in result.stdout
    assert "Birch" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_commands_and_their_options_exist(page, program):
    for line in re.findall(r"(?m)(?:^|`)deskhand ([a-z][^`#\n]*)", page.read_text("utf-8")):
        command, words = program, line.split()
        while words and hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        options = {name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= options | {"--help"}, line


def test_the_diarys_example(tmp_path, monkeypatch):
    for name, kind in (("assistant.yaml", "yaml"), ("services.csv", "csv")):
        (tmp_path / name).write_text(blocks("diary.md", kind)[0], "utf-8")
    monkeypatch.chdir(tmp_path)
    (code,) = blocks("diary.md", "python")
    assert "assert " in code
    exec(code, {})


@pytest.mark.parametrize(
    ("at", "table", "row", "values", "total"),
    [
        (1, "huts.csv", "Wren", {"arrival": "2027-03-11", "nights": 2, "people": 2}, 170),
        (2, "tools.csv", "Cement mixer", {"date": "2027-03-13", "days": 3, "quantity": 2}, 108),
    ],
)
def test_the_diarys_stay_and_hire(tmp_path, at, table, row, values, total):
    for name, kind in (("assistant.yaml", "yaml"), (table, "csv")):
        (tmp_path / name).write_text(blocks("diary.md", kind)[at], "utf-8")
    customer = {"name": "Ada Obi", "phone": "07700 900123"}
    with Assistant(tmp_path, model="none", store=":memory:") as desk:
        assert desk.diary.book(row, values, customer=customer, now=datetime(2027, 3, 10, 10)).total == total


def test_the_studys_example(folder):
    (folder / "study.yaml").write_text(*blocks("serving.md", "yaml"))
    assert [arm.method.settled().tracker for arm in read_arms(load_definition(folder), Setup()).values()] == [
        "cascade",
        "function",
    ]


@pytest.mark.parametrize("page", [page for page in PAGES if not page.parent.name.startswith(".")], ids=lambda p: p.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]
