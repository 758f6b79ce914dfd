"""The chained pipeline, and the other trackers in the single one."""

import json

import pytest
from conftest import DATA, NOW

from deskhand import Assistant, Method, ModelError, ScriptedModel, SetupError

FOUND = ["task", "studio", "find_or_book_studio(craft='weaving')"]


def talk(answers, *messages, folder=DATA / "arts", **method):
    model = ScriptedModel(answers)
    with Assistant(folder, model=model, store=":memory:", method=Method(**{"pipeline": "chained"} | method)) as desk:
        return [desk.send(message, conversation="c", now=NOW) for message in messages], model


def test_four_calls_and_a_reply_filled_from_the_row():
    (turn,), model = talk([*FOUND, "How about [name], at [address]?"], "A weaving studio please")
    assert (turn.reply, turn.llm_calls) == ("How about Loom Loft, at 6 Weir Walk?", 4)
    assert "Matches: 1" in model.prompts[-1] and not any("ZX81" in prompt for prompt in model.prompts)


@pytest.mark.parametrize(
    "written",
    [
        "Try the Bella Vista.",
        "Try glaze shed.",
        "[name] costs 99 pounds.",
        "[name] is in the south yard.",
        "The code is [alarm code].",
        "I have booked [name] for you.",
        "Your number is [reference].",
        "Sorry, there is nothing like that.",
        "There is [name] and also [name].",
        "",
        ModelError("down"),
    ],
)
def test_a_reply_with_a_fact_of_its_own_gives_way_to_the_template(written):
    (turn,), _ = talk([*FOUND, written], "A weaving studio please")
    assert turn.reply.startswith("I'd suggest Loom Loft")


def test_a_booking_needs_the_summary_and_a_yes():
    nothing = ["task", "studio", "find_or_book_studio()"]
    turns, _ = talk(
        [*FOUND, "Shall I book [name]?", *nothing, *nothing],
        "A weaving studio please",
        "Yes, Friday at 2pm for 3 people",
        "yes",
    )
    assert turns[1].reply.startswith("Just to check: Loom Loft") and turns[1].booking is None
    assert turns[2].booking.label == "Loom Loft"


def test_the_answer_to_a_generated_question_fills_its_slot():
    nothing = ["task", "studio", "find_or_book_studio()"]
    turns, _ = talk([*nothing, "Which area suits you?", *nothing, "Which craft?"], "I need a studio", "I don't mind")
    assert turns[1].state == {"studio": {"area": "dontcare"}}


def test_chitchat_ends_the_chain():
    (turn,), _ = talk(["chitchat", "That sounds like a wonderful trip."], "We went to Lisbon for 3 days last spring")
    assert (turn.mode, turn.state, turn.llm_calls) == ("chitchat", {}, 2)


def test_an_unreadable_domain_is_a_failure():
    (turn,), _ = talk(["task", "the weather"], "A weaving studio please")
    assert (turn.error, turn.state) == ("model_unavailable", {})


def test_state_tracking_may_have_a_model_of_its_own():
    tracking = ScriptedModel(["SELECT * FROM studio WHERE craft = 'weaving';"])
    (turn,), model = talk(["task", "studio", "Try [name]."], "weaving please", tracker="sql", tracker_model=tracking)
    assert (turn.reply, len(model.prompts), len(tracking.prompts)) == ("Try Loom Loft.", 3, 1)


@pytest.mark.parametrize(
    ("shots", "embedder", "shown"),
    [(0, None, []), (1, "Xenova/all-MiniLM-L6-v2", ["looms"]), (None, None, ["looms", "seen"])],
)
def test_the_nearest_examples_of_the_domain_are_shown(folder, shots, embedder, shown):
    examples = [
        {
            "say": "Have you any looms for making cloth?",
            "state": {"studio": {"craft": "weaving"}},
            "reply": "Try [name].",
        },
        {"say": "A studio I have seen in the north", "state": {"studio": {"area": "north yard"}}, "reply": "Which?"},
        {"say": "A cab to the fabric fair", "state": {"taxi": {}}, "reply": "From where?"},
    ]
    (folder / "examples.yaml").write_text(json.dumps({"conversations": [{"turns": [turn]} for turn in examples]}))
    _, model = talk([*FOUND, "Try [name]."], "I want to weave textiles", folder=folder, shots=shots, embedder=embedder)
    for prompt in model.prompts[2:]:
        assert [word for word in ("looms", "seen", "fabric") if word in prompt] == shown


@pytest.mark.parametrize(
    ("tracker", "answer"),
    [("sql", "SELECT * FROM studio WHERE craft = 'basketry';"), ("pairs", "studio-craft:'basketry'")],
)
def test_the_single_pipeline_takes_any_format(tracker, answer):
    turns, _ = talk(
        [answer, "chitchat", "Good for you."],
        "anywhere for basketry?",
        "I ran a race",
        pipeline="single",
        tracker=tracker,
    )
    assert (turns[0].state, turns[0].llm_calls) == ({"studio": {"craft": "basketry"}}, 1)
    assert turns[1].mode == "chitchat"


@pytest.mark.parametrize(
    ("pipeline", "name", "arguments"),
    [
        ("single", "note_message", '{"studio": {"craft": "basketry"}}'),
        ("chained", "find_or_book_studio", '{"craft": "basketry"}'),
    ],
)
def test_a_native_tool_call_arrives_in_pieces(serve, pipeline, name, arguments):
    def respond(request):
        offered = [tool["function"]["name"] for tool in request.json.get("tools", ())]
        functions = [{"name": name}, {"arguments": arguments[:5]}, {"arguments": arguments[5:]}]
        deltas = [{"tool_calls": [{"index": 0, "function": part}]} for part in functions]
        deltas = deltas if offered == [name] else [{"content": "task studio"}]
        request.reply(200, "".join(f"data: {json.dumps({'choices': [{'delta': d}]})}\n\n" for d in deltas).encode())

    method = Method(pipeline, decoding="tools")
    with Assistant(DATA / "arts", base_url=serve(respond), store=":memory:", method=method) as desk:
        assert desk.send("anywhere for basketry?", conversation="c").state == {"studio": {"craft": "basketry"}}


@pytest.mark.parametrize("tracker", ["function", "sql", "pairs"])
def test_a_real_model_keeps_to_each_grammar(small_model, tracker):
    with Assistant(
        DATA / "courts", model=str(small_model), store=":memory:", method=Method("chained", tracker)
    ) as desk:
        desk._runner.pipeline.tracker._sources.llm._choose = lambda _, __, options, *___: next(iter(options))
        turn = desk.send("我想订一个羽毛球场", conversation="c")
    assert turn.error is None and turn.domain


def test_a_wrong_choice_names_the_nearest():
    with pytest.raises(SetupError, match="Did you mean 'chained'"):
        Method("chain")
