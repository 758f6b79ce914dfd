"""The shipped tracker and the cascade."""

import json
import subprocess
import sys

import pytest
from conftest import DATA, NOW, REQUEST
from release.files import RECORDED

from deskhand import Assistant, Method, ModelError, ScriptedModel, SetupError
from deskhand.definition.loading import load_definition
from deskhand.dialogue.setups import Setup
from deskhand.training.tracker.conversations.written import from_store

STORY = "My brother turned 40 on Tuesday and 12 of us went to Paris."


def misread(*case):
    """The shipped reader gets this wrong. The mark must go when it no longer does."""
    return pytest.param(*case, marks=pytest.mark.xfail(strict=True, raises=AssertionError, reason="misread"))


def last_turn(*messages, folder=DATA / "arts", model="none", **method):
    with Assistant(folder, model=model, store=":memory:", method=Method(**method)) as desk:
        return [desk.send(message, conversation="c", now=NOW) for message in messages][-1]


@pytest.mark.parametrize(
    ("messages", "state"),
    [
        (["somewhere to do ceramics, under £25"], {"studio": {"craft": "pottery", "max_price": 25}}),
        ([f"{STORY} Anyway, I need a weaving studio"], {"studio": {"craft": "weaving"}}),
        (["I need a coach to Marlby from Overton"], {"coach": {"origin": "Overton", "destination": "Marlby"}}),
        (["I need a painting studio", STORY], {"studio": {"craft": "painting"}}),
        (["Do you have a studio for Viking craft?"], {"studio": {"craft": "Viking"}}),
        (["daylight would be nice"], {"studio": {"daylight": True}}),
        (["I need a painting studio", "not fussed"], {"studio": {"craft": "painting", "name": "Atelier Noël"}}),
        (["I need a painting studio", "I don't mind"], {"studio": {"craft": "painting", "name": "Atelier Noël"}}),
        (["I need a painting studio", "wait a second"], {"studio": {"craft": "painting"}}),
        (["I need a painting studio", "second one"], {"studio": {"craft": "painting", "name": "Easel Hall"}}),
        misread(["Book Loom Loft for 4 people", "make it 30"], {"studio": {"name": "Loom Loft", "people": 4}}),
        (
            ["Book Loom Loft, on Wednesday 17 March we'll be 2 people"],
            {"studio": {"name": "Loom Loft", "date": "2027-03-17", "people": 2}},
        ),
        misread(
            ["My aunt was a weaver all her life, bless her", "Have you a studio for that sort of craft?"],
            {"studio": {"craft": "weaving"}},
        ),
        (["Book Loom Loft on the 14th of this month"], {"studio": {"name": "Loom Loft", "date": "2027-03-14"}}),
    ],
)
def test_it_reads_an_assistant_that_it_has_never_seen(messages, state):
    turn = last_turn(*messages)
    assert (turn.state, turn.llm_calls) == (state, 0)


@pytest.mark.parametrize("answer", ["no", "hmm, let me think", "yes but make it 4", "is there parking?", STORY])
def test_only_a_yes_books(answer):
    assert last_turn(REQUEST, answer).booking is None
    assert last_turn(REQUEST, "yes please").booking


@pytest.mark.parametrize(
    "message", ["tell me a joke", "What's the weather like?", misread("Do you like pottery yourself?")]
)
def test_a_question_that_is_not_business_is_small_talk(message):
    assert last_turn(message).mode == "chitchat"


@pytest.mark.parametrize("when", ["leaving after 13:00", "setting off no earlier than 13:00"])
def test_one_time_is_not_both_bounds(when):
    state = last_turn(f"I need a coach from Marlby to Overton, {when}").state["coach"]
    assert (state.get("leave_after"), state.get("arrive_by")) == ("13:00", None)


def test_without_confirmation_only_a_request_books(folder, edit):
    edit("    label: name\n", "    label: name\n    confirm: false\n")
    edit("    description: Book a taxi\n", "    description: Book a taxi\n    confirm: false\n")
    ride = "a taxi from the library to Fenwick Hall at 5pm"
    for request in (f"{REQUEST}, and send me the reference number", f"I need {ride}"):
        assert last_turn(request, folder=folder).booking, request
    for remark in (f"How much is {ride}?", f"I don't need {ride}", "What's the reference for my booking?"):
        assert not last_turn(remark, folder=folder).booking, remark


def test_asking_for_a_reference_is_no_yes():
    assert not last_turn(REQUEST, "I need the reference number, 3 people").booking


def test_a_new_row_needs_no_training(folder, edit):
    edit("Loom Loft,weaving", "Quern Barn,glassblowing", "studios.csv")
    assert "Quern Barn" in last_turn("any glassblowing studios?", folder=folder).reply


def test_the_cascade_asks_the_model_only_when_unsure():
    def calls(message, **method):
        return last_turn(
            message, model=ScriptedModel(lambda _: {"mode": "task"}), tracker="cascade", **method
        ).llm_calls

    assert (calls(REQUEST), calls(REQUEST, confidence=1), bool(calls("Мне нужна студия на пятницу"))) == (0, 1, True)


def test_an_outage_degrades_the_cascade_and_does_not_stop_it():
    down = ScriptedModel(lambda _: ModelError("down"))
    turn = last_turn(REQUEST, "yes", model=down, tracker="cascade", confidence=1)
    assert (turn.booking.status, turn.error, len(down.prompts)) == ("confirmed", None, 2)


def test_another_language_goes_to_the_model_or_says_how_to_train():
    assert last_turn("你好", folder=DATA / "courts", model=ScriptedModel([{}]), tracker="cascade").llm_calls
    with pytest.raises(SetupError, match="deskhand train tracker"):
        last_turn("你好", folder=DATA / "courts")


@pytest.mark.slow
def test_the_default_needs_no_torch_no_download_and_no_word_rules(tmp_path, monkeypatch):
    monkeypatch.setenv("DESKHAND_CACHE", str(tmp_path / "cache"))
    code = (
        "import sys, deskhand; desk = deskhand.Assistant(); "
        f"[desk.send(text, conversation='c') for text in ('a walk', {STORY!r}, 'qwv?')]; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "deskhand.understanding.encoder.reader" in loaded and not {"torch", "openai", "huggingface_hub"} & set(
        loaded
    )
    needless = ".patterns", ".format1", ".llm.formats", "deskhand.grading", "alembic"
    assert not [name for name in loaded if any(part in name for part in needless)]
    assert not list(tmp_path.glob("cache/models/*"))


def test_a_named_model_writes_small_talk_and_reads_nothing(serve):
    def respond(request):
        prompts.append(json.dumps(request.json))
        piece = {"choices": [{"delta": {"content": "That sounds like a wonderful trip."}}]}
        request.reply(200, f"data: {json.dumps(piece)}\n\n".encode())

    prompts = []
    with Assistant(DATA / "arts", model="any", base_url=serve(respond), store=":memory:") as desk:
        turns = [desk.send(text, conversation="c", now=NOW) for text in ("Мне нужна студия на пятницу", STORY)]
    assert "wonderful trip" in turns[1].reply and not any("function call" in prompt for prompt in prompts)


@pytest.mark.parametrize(
    ("given", "language", "tracker", "model"),
    [
        ({}, "en", "fast", "none"),
        ({"model": "some/model"}, "en", "fast", "some/model"),
        ({"base_url": "http://127.0.0.1/v1"}, "en", "fast", None),
        ({"confidence": 0.5}, "en", "cascade", None),
        ({"tracker_model": "some/model"}, "en", "cascade", None),
        ({"tracker": "cascade"}, "en", "cascade", None),
        ({}, "zh", "cascade", None),
    ],
)
def test_the_default_model_is_only_for_those_who_need_one(given, language, tracker, model):
    settled = Setup(**given).settled(language)
    assert (settled.tracker, settled.model) == (tracker, model)


def test_the_reader_adds_the_new_commands_to_a_format_1_trackers_values(folder, edit):
    edit("domains:\n", "contact: [name, phone]\ndomains:\n")
    own = {"fast_tracker": RECORDED / "tracker"}
    turn = last_turn("I need a studio for zorbling", "My name is Ada Byrne, phone 07700 900123", folder=folder, **own)
    assert (turn.state, turn.customer.get("name")) == ({"studio": {"craft": "weaving"}}, "Ada Byrne")
    assert not last_turn(REQUEST, "ok ❌", **own).booking
    assert last_turn(REQUEST, "Yes please, can't wait!", **own).booking


def test_turns_that_the_model_read_become_examples(desk):
    desk.reach_summary()
    store = desk.assistant._store
    (example,) = from_store(load_definition(DATA / "arts"), store.resolved(10))
    assert (example.message, example.changes["studio"]["people"]) == (REQUEST, (3,))
