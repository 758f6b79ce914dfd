"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from deskhand.definition.loading import load_definition
from deskhand.definition.scripts import read_scripts

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("src/**/*.md"), *ROOT.glob("*/README.md")]


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("code", blocks("api.md", "python"), ids=lambda code: code.split("\n")[0])
def test_python_examples(code):
    exec(code, {})


def test_yaml_examples(folder, open_desk):
    definition, conversations = blocks("assistants.md", "yaml")
    (folder / "assistant.yaml").write_text(definition)
    (folder / "conversations.yaml").write_text(conversations)
    (folder / "replies.yaml").write_text(*blocks("replies.md", "yaml"))
    (script,) = read_scripts(folder / "conversations.yaml", load_definition(folder)).conversations
    desk = open_desk(folder)
    assert [desk.say(turn.say).reply for turn in script.turns][-1].startswith("All set: Kiln Room")


@pytest.mark.parametrize("page", [page for page in PAGES if not page.parent.name.startswith(".")], ids=lambda p: p.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [heading.lower().replace(" ", "-") for heading in headings]
