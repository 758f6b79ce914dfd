"""MultiWOZ's readers and scorer."""

import gzip
import json
import shutil

import pytest
from recorded import BACKSTORY, CHITCHAT, REACTION, TABLE, THAI, write

from deskhand.benchmarks.multiwoz.benchmark import MultiWoz
from deskhand.benchmarks.multiwoz.conventions import slot_value
from deskhand.benchmarks.multiwoz.predictions import Prediction
from deskhand.benchmarks.multiwoz.success import estimate_domains
from deskhand.testing.intervals import differences, estimate, ratio

CHOSEN = THAI | {"name": "the blue ladle"}
BOOKED = CHOSEN | TABLE
REPLIES = ["How about [name]?", "The number is [phone].", "Your reference is [ref].", "Enjoy your meal on [day]."]


def turns(replies=REPLIES, states=(THAI, CHOSEN, BOOKED, BOOKED)):
    return [{"response": reply, "state": {"restaurant": state}} for reply, state in zip(replies, states, strict=True)]


@pytest.fixture
def score(command, recordings, tmp_path):
    def run(predictions, *options):
        write(tmp_path / "run.json", predictions)
        result = command("score", "multiwoz", tmp_path / "run.json", "--data", recordings, "--json", *options)
        return json.loads(result.out) if not result.status else result.err

    return run


@pytest.mark.parametrize("release", ["2.1", "2.2"])
def test_the_recorded_desk_scores_full_marks(score, release):
    found = score({"SNG0004.json": turns()}, "--release", release)
    assert (found["inform"], found["success"], found["bleu"], found["slot_f1"]) == (100, 100, 100, 100)
    assert (found["jga"], found["version"]) == ({"exact": 100, "standard": 100, "lenient": 100}, release)


def test_the_three_accuracies_differ(score):
    states = THAI | {"pricerange": "dontcare"}, CHOSEN | {"pricerange": "cheap"}, BOOKED | {"name": "blue ladle"}, THAI
    found = score({"sng0004": turns(states=states)})
    assert found["jga"] == {"exact": 0, "standard": 50, "lenient": 75}
    assert found["slot_f1"] == pytest.approx(100 * 2 * 13 / (14 + 17), abs=1e-3)


@pytest.mark.parametrize(
    ("changes", "inform", "success"),
    [
        ({"replies": ["Hello.", *REPLIES[1:]]}, 0, 0),
        ({"states": ({"food": "spanish"}, THAI, BOOKED, BOOKED)}, 0, 0),
        ({"replies": [REPLIES[0], "No.", *REPLIES[2:]]}, 100, 0),
        ({"replies": ["[name] [ref]", REPLIES[1], "Done.", "Bye."]}, 100, 0),
        ({"replies": ["[value_name]", "[restaurant_phone]", "Done.", "[reference]"]}, 100, 100),
    ],
)
def test_inform_and_success(score, changes, inform, success):
    found = score({"sng0004": turns(**changes)})
    assert (found["inform"], found["success"]) == (inform, success)


def test_bleu_aug_scores_every_reply_to_a_backstory(score):
    reacting = turns([f"{REACTION} {REPLIES[0]}", *REPLIES[1:]])
    both, one = (
        score({"sng0004": reacting, "sng0005": second}, "--benchmark", "interferechat")["bleu_aug"]
        for second in (reacting, turns())
    )
    assert both == 100 and one < 70


def test_states_alone_are_scored_alone(score):
    found = score({"sng0004": [{"state": turn["state"]} for turn in turns()]})
    assert (found["jga"]["exact"], found["success"], found["bleu"]) == (100, None, None)


@pytest.mark.parametrize(
    ("predictions", "message"),
    [
        ({"sng0003": turns()}, "the test split has no dialogue 'sng0003'"),
        ({"sng0004": turns() * 2}, "has 8 turns"),
        ({"sng0004": [{"state": []}]}, "sng0004.0.state"),
        ({"sng0004": [*turns()[:3], {"response": ""}]}, "1 of 4 turns lack a state"),
        ({}, "no turn"),
        ("{", "not in the expected format"),
    ],
)
def test_bad_predictions(score, predictions, message):
    assert message in score(predictions)


def test_a_wrong_folder_says_what_is_missing(command, recordings, tmp_path):
    (tmp_path / "empty").mkdir()
    result = command("bench", "multiwoz", "--data", tmp_path / "empty")
    assert result.status == 2 and "lacks the dev dialogues" in result.err and "budzianowski/multiwoz" in result.err
    shutil.rmtree(recordings / "fusedchat")
    assert "tomyoung903/FusedChat" in command("bench", "fusedchat", "--data", recordings).err


def test_chitchat_from_the_original_files(recordings):
    fused = MultiWoz(recordings / "fusedchat", "fusedchat", "test", None)
    dialogue = fused.dialogues[0]
    assert (fused.title, list(dialogue.chitchat)) == ("FusedChat", CHITCHAT)
    assert dialogue.exchanges[0].message == "I'd like thai food, but in the north."
    first = MultiWoz(recordings, "interferechat", "dev", "2.2").dialogues[0].exchanges[0]
    assert first.message.endswith(BACKSTORY) and first.reaction == REACTION


def test_a_form_that_only_comes_close_is_named_so(recordings):
    shutil.rmtree(recordings / "interference_data")
    (recordings / "gen_situations").mkdir()
    (recordings / "gen_situations/vaild.json.gz").write_bytes(gzip.compress(b'{"SNG0003": {"gen_sit": "A story."}}'))
    benchmark = MultiWoz(recordings, "interferechat", "dev", None)
    (told,) = (exchange for exchange in benchmark.dialogues[0].exchanges if exchange.backstory)
    assert benchmark.title == "InterfereChat-style" and told.message.endswith(" A story.") and not told.closing


@pytest.mark.parametrize(
    ("slot", "written", "value"),
    [
        ("leave", "after 9:05", "09:05"),
        ("time", "1 pm", "13:00"),
        ("arrive", "1730", "17:30"),
        ("area", "do n't care", "dontcare"),
    ],
)
def test_spellings(slot, written, value):
    assert slot_value(slot, written) == value


def test_a_reply_is_about_the_domain_that_changed():
    both = {"hotel": {"area": "north", "stars": "4"}, "train": {"day": "friday"}}
    assert list(estimate_domains([{}, both, both, both])) == [[], ["hotel"], ["train"], ["train"]]


def test_intervals_and_the_paired_test():
    measures = {"share": ratio("right", "all"), "absent": ratio("right", "none")}
    good, poor = ([{"right": int(number % step > 0), "all": 1} for number in range(100)] for step in (10, 2))
    figures = estimate(poor, measures)
    assert figures["absent"] is None
    assert (figures["share"].value, figures["share"].low, figures["share"].high) == pytest.approx((50, 40, 60), abs=1.5)
    gap = differences(good, poor, measures)["share"]
    assert gap.value == 40 and gap.low > 25 and gap.p < 0.01
    assert differences(poor, poor[::-1], measures)["share"].p == 1


@pytest.mark.parametrize(
    ("system", "exact", "near"),
    [
        ("ubar", (83.4, 70.3, 17.35), (43.1, 52.3)),
        ("pptod", (83.1, 72.7, 17.89), (47.1, 51.7)),
        ("augpt", (76.6, 60.5, 16.38), (56.2, 67.8)),
    ],
)
def test_published_systems_score_as_with_the_standard_scorer(command, data_root, system, exact, near):
    path = data_root / f"dialogue/multiwoz_eval/predictions/{system}.json.gz"
    found = json.loads(command("score", "multiwoz", path, "--data", data_root, "--json").out)
    assert (found["inform"], found["success"], found["bleu"]) == pytest.approx(exact, abs=0.01)
    assert (found["jga"]["standard"], found["jga"]["lenient"]) == pytest.approx(near, abs=1)


def test_peoples_replies_score_as_with_the_standard_scorer(data_root):
    benchmark = MultiWoz(data_root, "multiwoz", "test", None)
    recorded = {d.id: [Prediction(response=turn.delexicalised) for turn in d.exchanges] for d in benchmark.dialogues}
    found = benchmark.score(recorded, None).to_dict()
    assert (found["inform"], found["success"]) == (92.5, 88.8)
