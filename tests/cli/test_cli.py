import json
import subprocess
import sys

import pytest
from conftest import DATA


def deskhand(*args, stdin=b""):
    done = subprocess.run([sys.executable, "-m", "deskhand", *map(str, args)], input=stdin, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.fixture
def served(serve):
    """The flags for a model that calls every message a task, and leaves the rest to the checks."""
    chunk = json.dumps({"choices": [{"delta": {"content": '{"mode": "task"}'}}]})
    return "--base-url", serve(lambda request: request.reply(200, f"data: {chunk}\n\n".encode()))


def test_help_imports_no_model_library():
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "deskhand", "--help"], capture_output=True, text=True
    )
    loaded = {line.split("|")[-1].strip() for line in imports.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"xllamacpp", "openai", "huggingface_hub", "numpy", "polars", "torch", "sqlalchemy"}


@pytest.mark.slow
def test_json_prints_one_object_a_line_and_nothing_else(folder, edit, served):
    (folder / "desk.py").write_text("print('loading')\ndef act(request): print('acting')")
    edit("    label: name\n", "    label: name\n    action: desk.py:act\n")
    lines = b"Book Kiln Room for 3 people on Friday at 2pm\r\n\n" + b"x" * 100_000 + b"\n\xff\xfe\n/state\nyes"
    status, out, _ = deskhand("chat", folder, "--json", "--now", "2027-03-10T10:00Z", *served, stdin=lines)
    turns = [json.loads(line) for line in out.splitlines()]
    assert (status, [turn["error"] for turn in turns]) == (0, [None, "empty", "too_long", None, None, None])
    assert turns[-1].keys() >= {"reply", "mode", "domain", "state", "matches", "booking", "handoff", "llm_calls", "ms"}
    assert turns[-1]["state"] == {"studio": {"name": "Kiln Room", "date": "2027-03-12", "time": "14:00", "people": 3}}
    assert turns[-1]["booking"].keys() == {"reference", "status", "start", "end", "resource", "total"}


@pytest.mark.slow
def test_chat_resumes_and_shows_the_state(served):
    command = "chat", DATA / "arts", "--conversation", "mine", *served
    deskhand(*command, stdin=b"Book Kiln Room for 3 people tomorrow at 2pm\n")
    _, out, _ = deskhand(*command, stdin=b"/state\nyes\n/bookings\n/quit\nhello\n")
    assert '"people": 3' in out
    assert "Desk: You're booked" in out
    assert "studio: Kiln Room" in out
    assert "hello" not in out


def test_the_demo_runs_on_an_embedded_model(small_model):
    status, out, _ = deskhand("chat", "--json", "--model", small_model, stdin=b"I want a woodland cottage\n")
    assert (status, json.loads(out)["matches"]) == (0, 3)


@pytest.mark.parametrize(
    ("expectation", "fault"),
    [
        ("state: {studio: {craft: Weaving, area: null}}, matches: 1, reply_has: [x|LOOM loft], bookings: 0", None),
        ("state: {studio: {craft: null}}", "state.studio.craft: expected unset, got weaving"),
        ("mode: chitchat", "mode: expected chitchat, got task"),
        ("bookings: 1", "bookings: expected 1, got 0"),
        ("reply_has: [Kiln]", "'Kiln' is missing"),
        ("reply_lacks: [loom]", "'loom' is there"),
    ],
)
def test_test(command, folder, served, expectation, fault):
    (folder / "conversations.yaml").write_text(
        f"conversations:\n- turns: [{{say: I want a weaving studio, {expectation}}}]"
    )
    result = command("test", folder, *served)
    assert result.status == bool(fault)
    assert (fault or "1 of 1 conversations passed") in result.out


def test_init_takes_several_files(command, tmp_path):
    result = command("init", tmp_path / "new", "--from", DATA / "arts/studios.csv", DATA / "arts/coaches.csv")
    assert result.status == 0
    assert "keeps private: alarm code" in result.out
    assert "coach: 5 rows" in result.out


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["chat", "nowhere"], "deskhand init"),
        (["chat", "--now", "soon"], "not a date and time"),
        (["chat", "--model", "nowhere.gguf"], "no file nowhere.gguf"),
        (["chat", "--base-url", "localhost:1"], "not an address"),
        (["test", DATA / "arts"], "conversations.yaml"),
    ],
)
def test_a_mistake_is_one_message(command, args, message):
    result = command(*args)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
    assert "Traceback" not in result.err
