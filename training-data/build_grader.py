"""Trains the English grader.

python training-data/build_grader.py DATA WORK encoder          fine-tunes the encoder, into WORK
python training-data/build_grader.py DATA WORK export FOLDER    trains the conversation networks on it, and exports all
python training-data/build_grader.py DATA WORK without SOURCE   scores a network that has not seen one source or bot

`without` uses the encoder as it was before fine-tuning, which has seen none of them.
"""

import random
import sys
from collections import defaultdict
from itertools import chain
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from build_embedder import prune
from graded_conversations import FRESH, gather, phrases
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import AutoModel

from deskhand.benchmarks.marked import ordered_pairs
from deskhand.grading.english.labels import MARKS, OUTCOMES
from deskhand.grading.measures import pearson
from deskhand.training.grader.english.encoder import TurnEncoder
from deskhand.training.grader.english.export import calibrated, export
from deskhand.training.grader.english.loop import encoded, fit_both, fit_network, inputs
from deskhand.training.grader.english.network import Panel
from deskhand.training.grader.english.targets import targets

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ENCODER_EPOCHS, NETWORK_EPOCHS, MEMBERS = 4, 9, 2
HELPDESKS = ("tickets", "bots", "written", f"{FRESH}tickets", f"{FRESH}plain")


def pretrained():
    model, tokenizer = AutoModel.from_pretrained(ENCODER), Tokenizer.from_pretrained(ENCODER)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer = prune(model, tokenizer)
    return TurnEncoder(model), tokenizer


@torch.no_grad()
def report(panel, examples, vectors):
    """By source: r for replies and for S, pairs in order, outcomes right, and each mark's mean precision."""
    sources = defaultdict(list)
    for example in examples:
        said = panel.judge(*inputs([targets(example)], vectors))
        sources[example.source].append((example, type(said)(*(part[0].numpy() for part in said))))
    for source, pairs in sorted(sources.items()):
        turns = [(t, s, m) for e, said in pairs for t, s, m in zip(e.turns, said.soundness, said.marks, strict=True)]
        figures = {"S": pearson([e.scores["S"] for e, _ in pairs], [said.scores[1] for _, said in pairs])}
        if replies := [
            (turn.soundness, logit)
            for turn, logit, _ in turns
            if turn.sender == "helpdesk" and turn.soundness is not None
        ]:
            figures["replies"] = pearson(*zip(*replies, strict=True))
        if source in (*HELPDESKS, "answers"):
            figures["pairs"] = fmean(ordered_pairs([e for e, _ in pairs], {e.id: said.scores[0] for e, said in pairs}))
            known = [(e.outcomes[0], OUTCOMES[said.outcome.argmax()]) for e, said in pairs if len(e.outcomes) == 1]
            figures["outcome"] = fmean(gold == given for gold, given in known)
            for at, mark in enumerate(MARKS):
                ranked = sorted((-logits[at], turn.marks[mark]) for turn, _, logits in turns if mark in turn.marks)
                if len(hits := np.flatnonzero([right for _, right in ranked])):
                    figures[mark] = fmean(np.arange(1, len(hits) + 1) / (hits + 1))
        print(f"{source} (n = {len(pairs)}):", *(f"{name} {value:.2f}" for name, value in figures.items()), flush=True)


def turns_of(examples):
    return [turn for example in examples for turn in example.turns]


def epoch_of(train, generator):
    """The encoder learns most from judged replies, so it sees only a quarter of the other conversations each time."""
    return [example for example in train if replies_of(example) or generator.random() < 1 / 4]


def replies_of(example):
    return [turn for turn in example.turns if turn.sender == "helpdesk" and turn.soundness is not None]


def is_fresh(example):
    """The encoder knows its own training turns too well. From those alone, a network learns to trust it too far."""
    return example.source.startswith(FRESH)


def fine_tune(encoder, tokenizer, train, dev, original, path):
    train = [example for example in train if not is_fresh(example)]
    network, generator = fit_network(train, phrases(), original, 4, seed=0), random.Random(0)

    def after_epoch():
        save_file(encoder.state_dict(), path)
        held = [example for example in dev if example.source != "ab-redial"]
        report(Panel([network]), held, encoded(encoder, tokenizer, turns_of(held)))

    encoder.train()
    epochs = [epoch_of(train, generator) for _ in range(ENCODER_EPOCHS)]
    fit_both(encoder, tokenizer, network, epochs, phrases(), original, after_epoch)


def main(data, work, step, argument=None):
    train, dev = gather(Path(data))
    encoder, tokenizer = pretrained()
    Path(work).mkdir(parents=True, exist_ok=True)
    path = Path(work) / "encoder.safetensors"
    if step == "export":
        encoder.load_state_dict(load_file(path))
    vectors = encoded(encoder, tokenizer, chain(turns_of(train + dev), *phrases().values()))
    if step == "encoder":
        fine_tune(encoder, tokenizer, train, dev, vectors, path)
    elif step == "without":
        network = fit_network(
            [example for example in train if example.source != argument], phrases(), vectors, NETWORK_EPOCHS, 0
        )
        report(Panel([network]), [example for example in train + dev if example.source == argument], vectors)
    else:
        train += filter(is_fresh, list(train))
        panel = Panel([fit_network(train, phrases(), vectors, NETWORK_EPOCHS, seed) for seed in range(MEMBERS)])
        report(panel, dev, vectors)
        description = calibrated(panel, [example for example in dev if example.source in HELPDESKS], vectors)
        export(encoder, tokenizer, panel, description, Path(argument))


if __name__ == "__main__":
    main(*sys.argv[1:])
