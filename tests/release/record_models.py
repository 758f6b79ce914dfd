"""Trains a tracker and a grader with the release's own code, on an encoder narrow enough to commit."""

import json
import random
import subprocess
import sys
from itertools import islice

import torch
from deskhand.practice.rehearsal import rehearse
from deskhand.practice.written import from_scripts
from deskhand.training.tracker_files import save, start
from deskhand.training.tracker_loop import fit
from deskhand.understanding.fast.model import Description
from made_up import WORDS, dialogues
from release.files import ASSISTANT
from tokenizers import BertWordPieceTokenizer
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from deskhand.definition.loading import load_definition
from deskhand.definition.scripts import Scripts
from deskhand.training.tracker import prepare

_REQUESTS = ("I need a studio for {}", "a studio for {} please", "Have you a {} studio?", "I want to do some {}")


def write_tracker(out, scratch):
    definition = load_definition(ASSISTANT)
    turns = [
        {"say": request.format("zorbling"), "mode": "task", "state": {"studio": {"craft": "weaving"}}}
        for request in _REQUESTS
    ]
    own = list(from_scripts(definition, Scripts(conversations=[{"turns": [turn]} for turn in turns])))
    made_up = list(islice(rehearse(definition, 0, "taught"), 1200))
    network, stage = start(_encoder([lesson.message for lesson in made_up + own * 20], scratch))
    examples = prepare(made_up, stage) + prepare(own, stage) * 20
    random.Random(0).shuffle(examples)
    fit(network, stage, examples * 12, 3e-3, scratch / "checkpoint.safetensors")
    out.mkdir()
    save(network, stage, examples[0].arrays, Description(language="en", shape=network.shape, end=stage.end), out)


def write_grader(out, scratch):
    (scratch / "train.json").write_text(json.dumps(list(dialogues("en", 64))))
    _encoder([*WORDS["en"][0], *WORDS["en"][1:]] * 2, scratch)
    command = [sys.executable, "-m", "deskhand", "train", "grader", scratch / "train.json", "--out", out]
    options = "--encoder", "encoder", "--epochs", "12", "--rates", "0.01", "--group-rates", "1,1,1,1"
    subprocess.run(
        [*command, *options], cwd=scratch, check=True
    )  # The folder records the encoder's path, so it is relative.


def _encoder(texts, scratch):
    pieces = BertWordPieceTokenizer()
    pieces.train_from_iterator(texts, vocab_size=600, show_progress=False)
    pieces.save(str(scratch / "pieces.json"))
    special = {f"{name}_token": f"[{name.upper()}]" for name in ("cls", "sep", "pad", "unk")}
    PreTrainedTokenizerFast(tokenizer_file=str(scratch / "pieces.json"), **special).save_pretrained(scratch / "encoder")
    torch.manual_seed(0)
    sizes = {"hidden_size": 24, "intermediate_size": 48, "num_attention_heads": 2, "num_hidden_layers": 1}
    config = BertConfig(vocab_size=pieces.get_vocab_size(), max_position_embeddings=256, **sizes)
    BertModel(config).save_pretrained(scratch / "encoder")
    return str(scratch / "encoder")
