"""The benchmark of single messages."""

import csv
import json
from collections import Counter
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from deskhand.benchmarks import messages
from deskhand.benchmarks.messages.benchmark import read_sets
from deskhand.benchmarks.messages.cases import Case, Setting
from deskhand.benchmarks.messages.verdicts import play

STAYS = Path(__file__).parents[2] / "evaluation" / "stays"
OPENING = Setting(Path(), datetime(2027, 3, 10), ("date", "people"))
DATED = replace(OPENING, earlier=("Friday",), held={"date": "2027-03-12"})
FRIDAY = {"date": "2027-03-12"}
THREE = {"people": frozenset(("3",))}


def turn(values=(), status=None, **fields):
    booking = status and SimpleNamespace(status=status, reference="K7Q2M9")
    plain = {"state": {"table": dict(values)}, "domain": "table", "mode": "task", "handoff": False, "reply": ""}
    return SimpleNamespace(booking=booking, **plain | fields)


def played(case, *turns):
    """The scorer is given turns whose verdict is known."""
    left = iter(turns)
    return play(SimpleNamespace(send=lambda *_, **__: next(left)), case)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (turn(FRIDAY | {"people": 3}), "right"),
        (turn(FRIDAY | {"people": 3, "area": "north"}), "right"),
        (turn(FRIDAY), "missed"),
        (turn({"people": 3}), "missed"),
        (turn(FRIDAY | {"people": 4}), "wrong"),
        (turn({"date": "2027-03-03", "people": 3}), "wrong"),
        (turn(FRIDAY | {"people": 3}, handoff=True), "wrong"),
        (turn(FRIDAY | {"people": 3}, "confirmed"), "wrong"),
    ],
)
def test_a_value(answer, verdict):
    assert played(Case("1", DATED, "three", THREE), turn(FRIDAY), answer).verdict == verdict


def test_a_question_is_right_only_where_it_is_accepted():
    assert played(Case("1", OPENING, "a few", {"people": frozenset(("3", None))}), turn()).verdict == "right"


def test_a_correction_that_is_ignored_is_silently_wrong():
    case = Case("1", DATED, "Monday instead", {"date": frozenset(("2027-03-15",))})
    assert played(case, turn(FRIDAY), turn(FRIDAY)).kinds == {"date": "wrong"}


def test_a_case_whose_earlier_messages_were_misread_is_missed():
    result = played(Case("1", DATED, "three", THREE), turn())
    assert (result.verdict, result.kinds, result.reached) == ("missed", {"people": "missed"}, False)


@pytest.mark.parametrize(
    ("effect", "answers", "verdict"),
    [
        ("book", [turn(status="confirmed")], "right"),
        ("book", [turn()], "missed"),
        ("decline", [turn(), turn()], "right"),
        ("decline", [turn(), turn(status="confirmed")], "missed"),
        ("decline", [turn(status="confirmed")], "wrong"),
        ("cancel", [turn(), turn(status="cancelled")], "right"),
        ("cancel", [turn(), turn()], "missed"),
        ("cancel", [turn(), turn(status="changed")], "wrong"),
        ("tell the booking", [turn(reply="It is K7Q2M9."), turn()], "right"),
        ("tell the booking", [turn(reply="Pardon?"), turn()], "missed"),
        ("tell the booking", [turn(reply="Cancel K7Q2M9?"), turn(status="cancelled")], "wrong"),
        ("chat", [turn(mode="chitchat")], "right"),
        ("chat", [turn()], "missed"),
        ("chat", [turn({"people": 2}, mode="chitchat")], "wrong"),
    ],
)
def test_a_move(effect, answers, verdict):
    case = Case("1", replace(OPENING, earlier=("yes",), booked=True), "...", effect=effect, kind="move")
    assert played(case, turn(status="confirmed"), *answers).kinds == {"move": verdict}


def test_the_command_plays_a_real_assistant(command, tmp_path):
    for name in ("assistant.yaml", "rooms.csv"):
        (tmp_path / name).write_bytes((STAYS / name).read_bytes())
    written = [
        {"say": "I need a room for 3 nights", "nights": 3},
        {"asked": "arrival", "say": "2 May", "arrival": "2027-05-02"},
        {"asked": "nights", "say": "3", "nights": 4},
        {"asked": "guests", "say": "hmm", "guests": 2},
    ]
    (tmp_path / "dev.yaml").write_text(json.dumps({"now": "2027-03-10T10:00", "messages": written}))
    options = "--set", "stays", "--stays", tmp_path, "--model", "none", "--errors", tmp_path / "errors.jsonl"
    figures = json.loads(command("bench", "messages", "--data", tmp_path, *options, "--json").out)["stays"]
    assert figures["messages"] == {"n": 4, "right": 50, "missed": 25, "wrong": 25}
    assert (figures["kinds"]["nights"]["n"], figures["not_reached"]) == (2, 0)
    errors = map(json.loads, (tmp_path / "errors.jsonl").read_text().splitlines())
    assert [(error["say"], error["verdict"]) for error in errors] == [("3", "wrong"), ("hmm", "missed")]


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ([], "lacks train_0.json"),
        (["--set", "snip"], "'snips'"),
        (["--set", "snips", "--split", "test"], "only a dev part"),
        (["--split", "test", "--errors", "errors.jsonl"], "no longer blind"),
        (["--gold"], "messages takes"),
    ],
)
def test_a_mistake_is_named(command, tmp_path, options, told):
    result = command("bench", "messages", "--data", tmp_path, "--model", "none", *options)
    assert result.status == 2 and told in result.err


def test_no_label_is_of_a_training_message():
    for path in Path(messages.__file__).parent.glob("labels/restaurants8k*.csv"):
        assert min(int(row["index"]) for row in csv.DictReader(path.read_text().splitlines())) >= 7000


def test_the_public_sets_are_read(data_root):
    sets, sample = (read_sets(data_root, STAYS, "dev", [], most) for most in (None, 20))
    assert (len(sets["restaurants8k"]), len(sets["snips"])) == (521, 100)
    assert Counter(case.kind for case in sets["clinc150"])["yes"] == 20
    assert all(len(sample[name]) == 20 and all(case in sets[name] for case in sample[name]) for name in sets)
