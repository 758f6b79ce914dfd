"""Writes recorded/ from the release. It uses the release's private modules, so it runs against nothing newer."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from deskhand.understanding.fast import signs
from jinja2 import Environment, meta
from release import interface, talks
from release.files import ASSISTANT, RECORDED, restored_store
from release.record_models import write_grader, write_tracker
from release.visit import visit

import deskhand
from deskhand import Method


def write_store(path, scratch):
    with talks.open_desk(store=scratch / "made.db") as desk:
        for name, (said, _) in talks.STORED.items():
            for text in said:
                desk.send(text, conversation=name, now=talks.NOW)
    with closing(sqlite3.connect(scratch / "made.db")) as database:
        path.write_text("\n".join(database.iterdump()) + "\n", "utf-8")


def write_replies(path, _):
    """A file that uses every key of every section, and every variable of every reply."""
    known = yaml.safe_load((Path(deskhand.__file__).parent / "language" / "en.yaml").read_text("utf-8"))
    jinja = Environment()
    jinja.filters |= {"both": str, "either": str}

    def template(key, source):
        names = sorted(meta.find_undeclared_variables(jinja.parse(source)))
        return " ".join([f"<{key}>", *("{{ " + name + " }}" for name in names)])

    pack = {
        "replies": {key: template(key, source) for key, source in known["replies"].items()},
        "date_format": "'<date format>' d MMMM",
        "roles": known["roles"] | {"people": known["roles"]["people"] | {"ask": "<ask people>"}},
        "nouns": {"people": "<makers>"},
        "cues": {name: [talks.CUES.get(name, f"unheard {name}")] for name in known["cues"]},
        "synonyms": [["weaving", "plaiting"]],
        "fillers": "erm",
        "samples": known["samples"],
    }
    path.write_text(yaml.safe_dump(pack, allow_unicode=True, sort_keys=False, width=120), "utf-8")


def observations(scratch):
    yield "names", interface.public_names()
    yield "commands", interface.commands()
    yield "dependencies", interface.dependencies()
    yield "bit_layout", interface.bit_layout(signs)
    with talks.open_desk(store=restored_store(scratch())) as desk:
        yield "resumed", {name: talks.resumed(desk, name) for name in talks.STORED}
    with talks.open_reworded(scratch()) as desk:
        yield "reworded", {name: talks.reworded(desk, name) for name in talks.REWORDED}
    yield "scripted", {name: talks.scripted(name) for name in talks.SCRIPTED}
    yield "shown_examples", talks.shown_examples()
    yield "tracked", talks.tracked(ASSISTANT, Method(fast_tracker=RECORDED / "tracker"))
    yield "graded", {name: talks.graded(name) for name in talks.TICKETS}
    yield "judged", talks.judged()
    yield "played_tests", talks.played_tests(scratch())
    yield "visit", visit(scratch())


def main():
    folders = []

    def scratch():
        folders.append(TemporaryDirectory())
        return Path(folders[-1].name)

    writers = {
        "store.sql": write_store,
        "replies.yaml": write_replies,
        "tracker": write_tracker,
        "grader": write_grader,
    }
    for name, write in writers.items():
        if not (RECORDED / name).exists():
            write(RECORDED / name, scratch())
    for name, found in observations(scratch):
        entries = ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in found.items())
        (RECORDED / f"{name}.json").write_text(f"{{\n{entries}\n}}\n", "utf-8")


if __name__ == "__main__":
    main()
