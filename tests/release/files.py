"""Where the pinned assistant and the release's recordings are."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

ASSISTANT = Path(__file__).parent / "assistant"
RECORDED = Path(__file__).parent / "recorded"


def recorded(name):
    return json.loads((RECORDED / f"{name}.json").read_text("utf-8"))


def restored_store(folder):
    with closing(sqlite3.connect(folder / "store.db")) as database:
        database.executescript((RECORDED / "store.sql").read_text("utf-8"))
    return folder / "store.db"


def assistant_with(name, folder):
    """A copy of the assistant, with one of the recorded files or folders beside its definition."""
    copy = shutil.copytree(ASSISTANT, folder / "assistant")
    (shutil.copytree if (RECORDED / name).is_dir() else shutil.copy)(RECORDED / name, copy / name)
    return copy
