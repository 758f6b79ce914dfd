"""The end-to-end model: its sequences, its decoding, and a cut-down real model that learns a few turns by heart."""

import csv
import json
from dataclasses import replace

import pytest
import torch
import transformers
from recorded import TABLE, THAI
from safetensors.torch import load_file

from deskhand.benchmarks.multiwoz.acts import derive_acts
from deskhand.benchmarks.multiwoz.benchmark import MultiWoz
from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.benchmarks.multiwoz.forms import FORMS
from deskhand.benchmarks.multiwoz.sequences import generating_system, sequences, training_sources
from deskhand.training import checkpoints
from deskhand.training.end_to_end import losses
from deskhand.training.end_to_end.lora import batch_at, tune
from deskhand.training.end_to_end.model import ADAPTER, RECIPE, SequenceModel, encode, load_base
from deskhand.training.end_to_end.recipes import Tuning

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    transformers.AutoModelForCausalLM.from_pretrained(Tuning.model, num_hidden_layers=2).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(Tuning.model).save_pretrained(folder)
    return folder


def test_the_papers_sequences_hold_state_matches_acts_and_reply(recordings):
    plain, fused, interfered = training_sources(DataFolder(recordings), "train", "simpletod")
    assert "".join(plain[0]) == (
        "<context> <user> I'd like thai food in the north. </context> <belief> restaurant food thai, restaurant area "
        "north </belief> <db> restaurant [db_state1] </db> <action> restaurant inform name </action> <response> How "
        "about [name]? </response>"
    )
    assert "<system> That sounds lovely." in fused[0][0] and "celebrate! How about" in interfered[0][3]


def test_our_sequences_hold_the_last_exchange_and_what_changes(recordings):
    assert training_sources(DataFolder(recordings), "train", "changes")[0][1] == (
        "State: restaurant food thai, restaurant area north\nDesk: how about the blue ladle?\n"
        "Customer: what is its phone number?\nChanges:",
        " restaurant name the blue ladle\n",
        "Matches: restaurant one\nDesk on",
        " restaurant: The number is [phone].\n",
    )


@pytest.mark.parametrize("form", FORMS.values())
@pytest.mark.parametrize("after", [{}, {"restaurant": THAI}, {"restaurant": TABLE}, {"taxi": {"leave": "10:15"}}])
def test_a_written_state_is_allowed_and_reads_as_itself(form, after):
    written = form.state({"restaurant": THAI}, after, "")
    assert form.state_rule.allows(written) and form.read_state({"restaurant": THAI}, written) == after


def test_changes_come_in_the_messages_order():
    written = FORMS["changes"].state({}, {"restaurant": {"area": "north"} | TABLE}, "For 2 at 19:00 on Friday.")
    assert written == " restaurant people 2, restaurant time 19:00, restaurant day friday, restaurant area north\n"


@pytest.mark.parametrize("text", [" taxi stars", " hotel day monday, hotel day", " hotel name " + "x" * 51, " same,"])
def test_a_state_has_known_slots_once_each(text):
    rule = FORMS["changes"].state_rule
    assert rule.allows(text[:5]) and not rule.allows(text)


def test_a_rare_domain_is_repeated(recordings):
    benchmark = MultiWoz(recordings, "multiwoz", "test", None)
    first, *rest = benchmark.dialogues[0].exchanges
    exchanges = replace(first, domain="hotel"), *(replace(one, domain="train") for one in rest)
    turns = sequences([replace(benchmark.dialogues[0], exchanges=exchanges)], benchmark.venues, "changes", True)
    assert sorted(reply.split()[0] for *_, reply in turns) == ["hotel:"] * 3 + ["train:"] * 3


def test_acts_are_derived_where_a_release_has_none():
    acts = derive_acts("hotel", "[name] is in the [area]. How many nights? Anything else?")
    assert acts == ["hotel inform name", "hotel inform area", "hotel request stay", "general reqmore none"]


def test_generation_pauses_for_the_database(recordings):
    benchmark, prompts = MultiWoz(recordings, "multiwoz", "test", None), []

    def write(pieces, rule):
        prompts.append(pieces)
        text = " restaurant food korean" if len(pieces) == 1 else " </action> <response> Try [name]."
        return text + rule.stop, 1, 1

    played = next(iter(generating_system(write, "simpletod", benchmark.venues)(benchmark.dialogues[0])))
    assert "restaurant [db_state0]" in prompts[1][2]
    assert (played.prediction.state, played.prediction.response) == ({"restaurant": {"food": "korean"}}, "Try [name].")


def test_batches_draw_equally_from_sources_of_any_size():
    batches = [batch_at(["abcdef", "XY"], step, Tuning()) for step in range(3)]
    assert sorted(item for batch in batches for item in batch[:2]) == list("abcdef")
    assert all(sorted(batch[2:]) == ["X", "Y"] for batch in batches)


@torch.no_grad()
def test_a_packed_sequence_has_the_loss_that_it_has_alone(base, recordings):
    model, tokenizer = load_base(str(base))
    row = [encode(tokenizer, one) for one in training_sources(DataFolder(recordings), "train", "changes")[0][:2]]
    (alone,), (_, packed) = losses.written(model.float(), row[1:]), losses.written(model, row)
    assert [len(piece.losses) for piece in packed] == [len(row[1][1]), len(row[1][3])]
    assert all(torch.allclose(one.losses, two.losses, atol=1e-2) for one, two in zip(alone, packed, strict=True))


def test_a_real_model_gives_back_what_it_was_taught(command, base, recordings, tmp_path):
    options = "--model", base, "--rate", 0.004, "--per-benchmark", 1, "--epochs", 20, "--check-every", 40
    assert command("train", "end-to-end", "--data", recordings, "--out", tmp_path / "m", *options).status == 0
    with (tmp_path / "m" / "curve.csv").open() as file:
        curve = list(csv.DictReader(file))
    assert (curve[0]["turns"], float(curve[-1]["states_right"])) == ("120", 1)
    result = command("bench", "multiwoz", "--data", recordings, "--end-to-end", tmp_path / "m", "--json")
    found = json.loads(result.out)
    assert (found["jga"]["exact"], found["success"], found["failed_per_100_turns"]) == (100, 100, 0)
    assert found["bleu"] == pytest.approx(100)


def test_a_model_that_knows_nothing_finishes_its_state_only_under_the_rule(command, base, recordings, tmp_path):
    options = "--recipe", "paper", "--model", base, "--turns", 1, "--dev-turns", 1
    assert command("train", "end-to-end", "--data", recordings, "--out", tmp_path / "m", *options).status == 0
    (tmp_path / "m" / RECIPE).unlink()  # As the first release left its folders.
    model = SequenceModel(tmp_path / "m")
    assert model.form == "simpletod"
    rule, context = FORMS[model.form].state_rule, FORMS[model.form].context(["A cheap hotel, please."], {})
    held, free = (model.write([context], one)[0] for one in (rule, rule.loosened()))
    assert held.endswith(rule.stop) and rule.allows(held) and rule.stop not in free


def test_a_resumed_run_ends_as_an_unbroken_one(base, recordings, tmp_path, monkeypatch):
    tuning = Tuning(model=str(base), turns=4, per_source=1, check_every=2, dev_size=1)
    turns = training_sources(DataFolder(recordings), "train", tuning.form)[:1]
    tune(tuning, turns, turns, tmp_path / "whole", None)
    save = checkpoints.Checkpoint.save

    def save_and_stop(self, progress):
        save(self, progress)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(checkpoints.Checkpoint, "save", save_and_stop)
        tune(tuning, turns, turns, tmp_path / "broken", None)
    tune(tuning, turns, turns, tmp_path / "broken", None)
    whole, broken = (load_file(tmp_path / name / ADAPTER) for name in ("whole", "broken"))
    assert all(torch.equal(weights, broken[name]) for name, weights in whole.items())
    assert (tmp_path / "whole/curve.csv").read_text() == (tmp_path / "broken/curve.csv").read_text()
