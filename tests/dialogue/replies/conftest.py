import shutil
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from deskhand.definition.loading import load_definition
from deskhand.dialogue.replies import Replies

YARD = Path(__file__).parents[2] / "data" / "yard"
TODAY = date(2027, 3, 10)


@pytest.fixture(scope="session")
def yard(tmp_path_factory):
    """The boatyard's replies in a language, under a user's own `replies.yaml` if one is given."""

    @cache
    def replies(language="en", own=""):
        folder = Path(shutil.copytree(YARD, tmp_path_factory.mktemp("yard"), dirs_exist_ok=True))
        definition = folder / "assistant.yaml"
        definition.write_text(f"language: {language}\n{definition.read_text('utf-8')}", "utf-8")
        if own:
            (folder / "replies.yaml").write_text(own, "utf-8")
        return Replies(load_definition(folder), TODAY)

    return replies
