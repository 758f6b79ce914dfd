"""`deskhand bench`, against a stand-in server."""

import json
import threading

import pytest
from recorded import TABLE, THAI

pytestmark = pytest.mark.slow


@pytest.fixture
def bench(command, recordings, serve):
    """Runs against a server that answers by `bench.answer`, a function of the system prompt and the last message."""

    def respond(request):
        messages = request.json["messages"]
        run.requests.append(request.json)
        if (text := run.answer(messages[0]["content"], messages[-1]["content"])) is None:
            return request.reply(400, {"error": "down"})
        chunks = {"choices": [{"delta": {"content": text}}]}, {"usage": {"prompt_tokens": 10, "completion_tokens": 2}}
        return request.reply(200, "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks).encode())

    def run(name, *options):
        result = command("bench", name, "--data", recordings, "--split", "test", "--json", *served, *options)
        return json.loads(result.out) if not result.status else result.err

    served, run.requests = ("--base-url", serve(respond), "--tracker", "function"), []
    run.answer = lambda _, message: '{"mode": "chitchat"}' if message.endswith("last year.") else '{"mode": "task"}'
    return run


def test_a_run_is_scored_and_its_file_scores_the_same(bench, command, recordings, tmp_path):
    found = bench("multiwoz", "--out", tmp_path / "run.json")
    assert (found["dialogues"], found["success"], found["jga"]["exact"]) == (2, 100, 100)
    assert (found["llm_calls_per_turn"], found["tokens_per_turn"]) == (1, {"read": 10, "written": 2})
    assert found["invented_per_100_replies"] == 0
    turns = json.loads((tmp_path / "run.json").read_text())["sng0004"]
    assert "[phone]" in turns[1]["response"] and "[phone]" not in turns[0]["response"]
    assert turns[2]["state"] == {"restaurant": THAI | TABLE | {"name": "the blue ladle"}}
    scored = json.loads(command("score", "multiwoz", tmp_path / "run.json", "--data", recordings, "--json").out)
    assert all(scored[name] == found[name] for name in ("inform", "success", "bleu", "jga", "slot_f1"))


def test_gold_states_need_no_model(bench):
    assert (bench("multiwoz", "--gold")["success"], bench.requests) == (100, [])


def test_chitchat_is_counted_apart_from_closing_turns(bench):
    found = bench("fusedchat")
    assert found["chitchat_accuracy"] == {"all": 1, "chitchat": 1, "backstory": None, "task": 1}
    assert (found["turns"], found["jga_drop"]["standard"]["value"], found["closing_turns_as_chitchat"]) == (8, 0, 1)


def test_a_backstory_taken_for_chitchat_costs_states(bench):
    bench.answer = lambda _, message: (
        '{"mode": "chitchat"}' if message.endswith("bowling.") else json.dumps({"restaurant": THAI})
    )
    found = bench("interferechat", "--no-checks")
    assert found["chitchat_accuracy"]["backstory"] == 0 and found["jga_drop"]["standard"]["value"] == 50


def test_an_outage_stops_the_run_and_the_next_one_goes_on(bench):
    working, bench.answer = bench.answer, lambda *_: '{"mode": "task"}' if len(bench.requests) < 3 else None
    assert "Run this again" in bench("multiwoz", "--workers", "1")
    bench.answer, bench.requests = working, []
    assert bench("multiwoz", "--workers", "1")["failed_per_100_turns"] == 0
    assert len(bench.requests) == 2


def test_junk_is_counted_as_failure(bench):
    bench.answer = lambda *_: "I like trains."
    found = bench("multiwoz", "--pipeline", "chained", "--decoding", "free")
    assert (found["failed_per_100_turns"], found["jga"]["lenient"]) == (100, 0)


def test_dialogues_go_to_a_server_side_by_side(bench):
    both = threading.Barrier(2, timeout=20)

    def answer(*_):
        both.wait()
        return '{"mode": "task"}'

    bench.answer = answer
    assert bench("multiwoz", "--fresh", "--shots", "0", "--dialogues", "2")["failed_per_100_turns"] == 0


@pytest.mark.parametrize(("option", "invented"), [("--checks", []), ("--no-checks", ["Bella Notte"])])
def test_an_invented_venue_is_dropped_or_else_counted(bench, option, invented):
    def answer(system, _):
        stages = {"Sort the": "task", "departments": "restaurant", "note down": "restaurant-food:'thai'"}
        return next((text for cue, text in stages.items() if cue in system), "You would like Bella Notte.")

    bench.answer = answer
    found = bench("multiwoz", "--pipeline", "chained", "--tracker", "pairs", "--seeds", "2", option)
    assert found["invented"] == invented and len(found["standard_jga_by_seed"]) == 2
    assert any("How about [name]?" in json.dumps(request) for request in bench.requests)
