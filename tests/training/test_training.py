"""Training, on a real encoder's first layer and a few conversations whose labels follow their words."""

import csv
import json
import random
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest
import torch
import transformers
from made_up import dialogues

from deskhand import Grader, SetupError, Transcript
from deskhand.grading.grades import likeliest
from deskhand.grading.layout import lay_out
from deskhand.grading.readers import read_conversations
from deskhand.training import checkpoints
from deskhand.training.grader.batches import Example, frozen_states, inputs
from deskhand.training.grader.layers import with_frozen_states
from deskhand.training.grader.recipes import RECIPES
from deskhand.training.grader.run import prepare, train_grader
from deskhand.training.grader.setup import build
from deskhand.training.optimiser import make_optimiser, set_step

pytestmark = pytest.mark.slow

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
TINY = replace(RECIPES["default"], encoder=ENCODER, layers=1, epochs=2)


@pytest.fixture
def files(tmp_path):
    for name, count in (("train", 24), ("dev", 4)):
        items = [*dialogues("en", count), *dialogues("zh", count)]
        (tmp_path / f"{name}.json").write_text(json.dumps(items))
    return tmp_path / "train.json", tmp_path / "dev.json"


@pytest.fixture
def prepared(files):
    return lambda recipe: prepare(recipe, *(list(read_conversations([path])) for path in files), None)[:3]


@pytest.fixture
def train_and_score(command, files, tmp_path):
    def run(*options):
        train, dev = files
        assert command("train", "grader", train, "--dev", dev, "--out", tmp_path / "g", *options).status == 0
        assert command("grade", dev, "--grader", tmp_path / "g", "--out", tmp_path / "run.json").status == 0
        return json.loads(command("score", "quality", dev, tmp_path / "run.json", "--json").out)

    return run


def test_both_languages_from_training_to_a_score_without_torch(command, trained, files, tmp_path):
    program = "import sys; sys.modules['torch'] = None; from deskhand.cli import main; main()"
    run = tmp_path / "run.json"
    subprocess.run([sys.executable, "-c", program, "grade", files[1], "--grader", trained, "--out", run], check=True)
    result = json.loads(command("score", "quality", files[1], run, "--json").out)
    assert max(result["quality"]["nmd"].values()) < 0.1  # A constant has at least 0.4.
    assert result["nugget"]["rnss"] < 0.1
    assert (trained / "model.onnx").stat().st_size < 5e6


@pytest.mark.parametrize(("recipe", "part", "measure"), [("dq-zh-2", "quality", "nmd"), ("nd-en-0", "nugget", "rnss")])
def test_the_papers_recipes_learn_their_task(train_and_score, tmp_path, recipe, part, measure):
    """A narrow BERT, learning from nothing. The first token of a cut-down real one says next to nothing of the rest."""
    shape = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    transformers.set_seed(0)
    transformers.BertModel(transformers.BertConfig(**shape)).save_pretrained(tmp_path / "bert")
    transformers.AutoTokenizer.from_pretrained(ENCODER).save_pretrained(tmp_path / "bert")
    faster = "--rates", 0.01, "--epochs", 60, "--group-rates", "1,1,1,1", "--batch-size", 48
    result = train_and_score("--recipe", recipe, "--encoder", tmp_path / "bert", *faster)
    error = result.pop(part)[measure]
    assert (error["S"] if part == "quality" else error) < 0.25
    assert list(result.values()) == [None]


def test_the_papers_recipe_gives_back_what_it_was_taught_over_frozen_layers(command, files, tmp_path):
    """The grades are dealt at random, so they can only be learned by heart."""
    generator, items = random.Random(0), list(dialogues("en", 24))
    things = product(("cat", "piano", "ticket", "soup", "boat", "coat"), ("late", "broken", "free", "green"))
    for item, (thing, state) in zip(items, things, strict=True):
        item["turns"] = [{"sender": "customer", "utterances": [f"my {thing} is {state}"]}]
        item["annotations"] = [{"quality": {"S": generator.randint(-2, 2)}}]
    (data := files[0]).write_text(json.dumps(items))
    options = "--recipe", "a", "--encoder", ENCODER, "--frozen-layers", 5, "--rates", 0.02, "--epochs", 60
    assert command("train", "grader", data, "--dev", data, "--out", tmp_path / "g", *options).status == 0
    grader = Grader(tmp_path / "g")
    given = [likeliest(grader.grade(one.transcript).quality["S"]) for one in read_conversations([data])]
    assert given == [str(item["annotations"][0]["quality"]["S"]) for item in items]
    assert not (tmp_path / "g" / "frozen-states").exists()


@torch.no_grad()
@pytest.mark.parametrize("recipe", ["a", "b"])
def test_frozen_states_and_the_last_layers_shortcut_change_no_logit(prepared, tmp_path, recipe):
    recipe = replace(RECIPES[recipe], encoder=ENCODER, layers=3, frozen_layers=1)
    scheme, train, _ = prepared(recipe)
    parts = build(recipe, scheme, [])
    batch = [Example(item, lay_out(item.transcript, parts.tokenizer, parts.layout)) for item in train[::9]]
    batch = with_frozen_states(parts.network.eval().encoder, 1, batch, tmp_path / "states", ENCODER)
    ids, owners, *rest = inputs(batch, parts.layout, torch.device("cpu"))
    assert (owners < 0).any()
    short = parts.network.from_states(frozen_states(batch).float(), owners >= 0, 1)
    torch.testing.assert_close(short, parts.network(ids, owners, *rest), atol=1e-3, rtol=0)


@pytest.mark.parametrize("recipe", ["default", "a"])
def test_frozen_layers_need_the_papers_network_and_a_layer_above_them(command, files, tmp_path, recipe):
    options = "--recipe", recipe, "--encoder", ENCODER, "--frozen-layers", 6
    assert "--frozen-layers" in command("train", "grader", files[0], "--out", tmp_path / "g", *options).err


@pytest.mark.parametrize("vectors", [False, True])
def test_the_bilstm_learns(train_and_score, tmp_path, vectors):
    generator = random.Random(0)
    words = ["fixed", "wait", "thanks", "awful", "修好", "等待", "谢谢", "太差"]
    lines = [f"{word} {' '.join(str(generator.gauss()) for _ in range(16))}" for word in words]
    (tmp_path / "v.txt").write_text("\n".join(["8 16", *lines]), "utf-8")
    options = ["--word-vectors", tmp_path / "v.txt"] if vectors else []
    assert (
        train_and_score("--recipe", "bilstm", "--epochs", 25, "--rates", 0.005, *options)["quality"]["nmd"]["S"] < 0.15
    )


def test_the_papers_rows_carry_their_context(prepared):
    recipe = replace(RECIPES["a"], encoder=ENCODER, layers=1)
    parts = build(recipe, prepared(recipe)[0], [])
    rows = lay_out(Transcript("c", [("customer", "help [SEP]"), ("helpdesk", "ok")]), parts.tokenizer, parts.layout)
    assert " ".join(map(parts.tokenizer.id_to_token, rows.ids[0])) == (
        "xxlen 2 [CLS] xxtrn 1 xxsdr customer help [ sep ] [SEP] xxtrn 2 xxsdr help ##des ##k ok [SEP]"
    )


def test_a_row_that_is_too_long_can_keep_its_ending(prepared):
    recipe = replace(RECIPES["a"], encoder=ENCODER, layers=1, last_tokens=7)
    parts = build(recipe, prepared(recipe)[0], [])
    rows = lay_out(Transcript("c", [("customer", "one two three four five")]), parts.tokenizer, parts.layout)
    assert rows.cut and " ".join(map(parts.tokenizer.id_to_token, rows.ids[0])) == "xxlen 1 [CLS] three four five [SEP]"


def test_rates_momentum_and_unfreezing_follow_the_paper(prepared):
    recipe = replace(RECIPES["e"], encoder=ENCODER, layers=1, unfreeze_gradually=True)
    optimiser = make_optimiser(build(recipe, prepared(recipe)[0], []).network, recipe)

    def at(step):
        set_step(optimiser, recipe, step, 100)
        groups = optimiser.param_groups
        return [g["lr"] for g in groups], groups[0]["betas"][0], [g["params"][0].requires_grad for g in groups]

    assert at(25) == (pytest.approx([3e-7, 3e-6, 3e-5, 3e-4]), pytest.approx(0.85), [False, False, False, True])
    assert at(125) == (pytest.approx([1e-7, 1e-6, 1e-5, 1e-4]), pytest.approx(0.85), [False, False, True, True])
    assert (at(0)[0][-1], at(0)[1], at(99)[0][-1]) == pytest.approx((3e-4 / 25, 0.95, 4e-6), rel=1e-2)


@pytest.mark.parametrize("optimiser", ["adam", "radam", "ranger", "lamb", "lars", "sgd"])
def test_a_resumed_run_ends_as_an_unbroken_one(prepared, tmp_path, monkeypatch, optimiser):
    recipe = replace(RECIPES["bilstm"], epochs=2, batch_size=12, optimiser=optimiser, schedule="one-cycle")
    recipe = replace(TINY, batch_size=12) if optimiser == "adam" else recipe
    train_grader(recipe, *prepared(recipe), tmp_path / "whole")
    save = checkpoints.Checkpoint.save

    def save_and_stop(self, progress):
        save(self, progress)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("deskhand.training.grader.loop._SAVE_EVERY", -1)
        patch.setattr(checkpoints.Checkpoint, "save", save_and_stop)
        train_grader(recipe, *prepared(recipe), tmp_path / "broken")
    with pytest.raises(SetupError, match="other data or options"):
        train_grader(replace(recipe, seed=1), *prepared(recipe), tmp_path / "broken")
    train_grader(recipe, *prepared(recipe), tmp_path / "broken")
    transcript = Transcript("c", [("customer", "my phone is dead"), ("helpdesk", "please wait")])
    assert Grader(tmp_path / "broken").grade(transcript) == Grader(tmp_path / "whole").grade(transcript)
    with pytest.raises(SetupError, match="holds a trained grader"):
        train_grader(recipe, *prepared(recipe), tmp_path / "whole")


def test_partly_labelled_data_with_grades_of_its_own(command, tmp_path):
    items = list(dialogues("en", 40))
    for number, item in enumerate(items):
        quality, nugget = {"quality": {"solved": number % 2 * 2}}, {"nugget": ["CNUG0", None, None]}
        item["annotations"] = [[quality], [quality], [nugget], []][number % 4]
    (tmp_path / "d.json").write_text(json.dumps(items))
    options = "--encoder", ENCODER, "--layers", 1, "--epochs", 1
    assert command("train", "grader", tmp_path / "d.json", "--out", tmp_path / "g", *options).status == 0
    grade = Grader(tmp_path / "g").grade(Transcript("c", [("customer", "my phone is dead")]))
    assert (list(grade.quality["solved"]), len(grade.roles[0])) == (["0", "1", "2"], 4)


def test_a_teams_survey_scores_with_held_out_agreement(command, tmp_path):
    with (tmp_path / "d.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["ticket", "sender", "text", "Survey"])
        for number, item in enumerate(dialogues("en", 70)):
            rating = ("1 star", "5 stars")[number % 2] if number < 60 else ""
            table.writerows([number, turn["sender"], *turn["utterances"], rating] for turn in item["turns"])
    options = "--rating", "survey", "--encoder", ENCODER, "--layers", 1
    printed = command("train", "grader", tmp_path / "d.csv", "--out", tmp_path / "g", *options).out
    assert "Trained on 45 conversations" in printed
    assert "On 9 held-out conversations" in printed
    assert "survey Pearson: 1.00" in printed
