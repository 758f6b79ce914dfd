import subprocess
import sys
from typing import Any

import pytest
from pydantic import RootModel

from deskhand import SetupError
from deskhand.system.yaml_files import read_yaml

Anything = RootModel[dict[str, Any]]


def doubled(line):
    return "a0: &a0 {x: y}\n" + "".join(line.format(own=n + 1, last=n) + "\n" for n in range(60))


LISTS = doubled("a{own}: &a{own} [*a{last}, *a{last}]")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (LISTS, "aliases repeat more than 1 MB"),
        (doubled("a{own}: &a{own} {{<<: [*a{last}, *a{last}]}}"), "aliases repeat more than 1 MB"),
        (f"a: &a {'x' * 10_000}\nb: [{'*a, ' * 200}]", "line 2: aliases repeat"),
        ("a: &a [*a]", "is inside what it stands for"),
        ("a: " + "[" * 100_000, "line 1: .*nest"),
    ],
    ids=["lists", "merges", "long text", "a circle", "deep"],
)
def test_a_file_that_would_grow_is_refused(tmp_path, text, problem):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(SetupError, match=problem):
        read_yaml(tmp_path / "a.yaml", Anything)


def test_ordinary_aliases_are_read(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &hours {open: nine}\nb: {<<: *hours, close: five}")
    assert read_yaml(tmp_path / "a.yaml", Anything).root["b"] == {"open": "nine", "close": "five"}


@pytest.mark.slow
def test_the_command_names_the_line(tmp_path):
    (tmp_path / "assistant.yaml").write_text(LISTS)
    command = [sys.executable, "-m", "deskhand", "check", tmp_path]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert ended.returncode == 2
    assert "line 15: aliases repeat" in " ".join(ended.stderr.split())
