"""Training a tracker, and adapting one to an assistant."""

import json
import re
import shutil

import numpy as np
import pytest
import torch
from conftest import DATA, NOW, REQUEST
from release.files import RECORDED
from tokenizers import Tokenizer

from deskhand import Assistant, Method, SetupError
from deskhand.definition.loading import load_definition
from deskhand.training.tracker.adaptation import Score, is_better
from deskhand.training.tracker.alignment import aligned
from deskhand.training.tracker.calibration import recalibrated
from deskhand.training.tracker.conversations.rehearsal import rehearse
from deskhand.training.tracker.corpus import Corpus
from deskhand.training.tracker.files import load
from deskhand.training.tracker.format1.files import start
from deskhand.training.tracker.format1.run import prepare
from deskhand.training.tracker.labels import as_arrays
from deskhand.understanding.encoder.batches import OUTPUTS
from deskhand.understanding.encoder.model import SHIPPED, ReaderModel
from deskhand.understanding.format1.batches import collate

pytestmark = pytest.mark.slow


def last_turn(*messages, folder=DATA / "arts", model="none", **method):
    with Assistant(folder, model=model, store=":memory:", method=Method(**method)) as desk:
        return [desk.send(message, conversation="c", now=NOW) for message in messages][-1]


def first_example():
    return next(rehearse(load_definition(DATA / "arts"), 0))


def test_training_starts_from_the_network_that_is_shipped():
    model, numbers = ReaderModel(SHIPPED), {(): 0}
    inputs, _ = Corpus.of([as_arrays(aligned(first_example()), model.encoding, numbers)], numbers).batch([0])
    ours = load(model).eval()(**{name: torch.from_numpy(array) for name, array in inputs.items()})
    for mine, shipped in zip(ours, model._session.run(OUTPUTS, inputs), strict=True):
        assert np.corrcoef(mine.detach().flatten(), shipped.flatten())[0, 1] > 0.98


def test_a_new_encoder_tells_the_parts_of_a_definition_apart():
    network, encoding = start("sentence-transformers/all-MiniLM-L6-v2")
    arrays = prepare([first_example()], encoding)[0].arrays
    inputs = collate(encoding, [arrays])
    seen = []
    network.layers[-1].register_forward_hook(lambda *given: seen.append(given[-1][0, : arrays.heads]))
    network.eval()(**{name: torch.from_numpy(array) for name, array in inputs.items()})
    assert torch.corrcoef(seen[0]).mean() < 0.7


def test_a_tracker_is_replaced_only_by_a_better_one():
    def better(*pairs):
        return is_better([Score("kind", 10, *pair) for pair in pairs])

    assert better((5, 6), (5, 5)) and better((None, 0))
    assert not better((5, 9), (5, 4)) and not better((5, 5))


def test_an_overconfident_tracker_is_calibrated_down():
    marks = [(0.99, number % 10 < 7) for number in range(500)] + [(0.5, n % 2) for n in range(500)]
    slope, offset = recalibrated((1, 0), marks)
    assert 1 / (1 + np.exp(-slope * np.log(99) - offset)) == pytest.approx(0.7, abs=0.02)


def test_adapting_replaces_a_weaker_tracker(command, folder):
    weak = shutil.copytree(RECORDED / "tracker", folder / "tracker")
    result = command("train", "tracker", folder, "--turns", 60)
    before, after = map(float, re.search(r"([\d.]+)% before, ([\d.]+)% after", result.out).groups())
    assert result.status == 0 and after > max(before, 70)
    assert json.loads((weak / "tracker.json").read_text())["format"] == 2
    assert last_turn(REQUEST, "yes", folder=folder).booking.values == {
        "date": "2027-03-12",
        "time": "14:00",
        "people": 3,
    }


def test_a_chinese_tracker_is_trained_from_the_multilingual_encoder(command, tmp_path):
    out = tmp_path / "tracker"
    assert command("train", "tracker", DATA / "courts", "--turns", 60, "--layers", 1, "--out", out).status == 0
    assert json.loads((out / "tracker.json").read_text())["language"] == "zh"
    request = "我想订一个羽毛球场"
    assert "<unk>" not in Tokenizer.from_file(str(out / "tokenizer.json")).encode(request).tokens
    assert last_turn(request, folder=DATA / "courts", fast_tracker=out).state["场地"]["项目"] == "羽毛球"
    with pytest.raises(SetupError, match="reads 'zh'"):
        last_turn("hello", fast_tracker=out)
