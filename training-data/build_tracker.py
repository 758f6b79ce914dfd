"""Trains the shipped reader: python training-data/build_tracker.py DATA WORK [PART ...]

Each part of the corpus is kept in WORK, and so is a checkpoint: run it again after an interruption, and it carries on.
With PARTs named, it only prepares those.
"""

import logging
import os
import random
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import public_messages
import recorded_turns
import torch
from variants import Variants
from written_messages import definition_of, split_businesses

from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.training.tracker.alignment import aligned
from deskhand.training.tracker.corpus import Corpus
from deskhand.training.tracker.files import save, start
from deskhand.training.tracker.labels import LabelledMessage, as_arrays
from deskhand.training.tracker.loop import Schedule, fit
from deskhand.understanding.encoder.inputs import Encoding
from deskhand.understanding.encoder.model import Description

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SCHEDULE = Schedule(rate=3e-4, epochs=6, places=12_000)
PARTS = ("written", "public", "multiwoz", "sgd", "invented")
DRAWS = 9  # of each business with written messages
INVENTED_DRAWS, ATTRACTION_PASSES = 2, 3


def messages_of(part: str, data: Path, work: Path) -> Iterator[LabelledMessage]:
    rng, businesses = random.Random(part), split_businesses()["taught"]
    if part == "written":
        variants = Variants(businesses, public_messages.people(data / "messages"), work, rng)
        yield from (one for business in businesses for draw in range(DRAWS) for one in variants.of(business, draw))
    elif part == "public":
        yield from public_messages.bookings(data / "messages", work, rng)
        definitions = [definition_of(business.domains, work / business.name) for business in businesses]
        yield from public_messages.talk(data / "messages", definitions, rng)
    elif part == "invented":
        yield from (
            aligned(one) for draw in range(INVENTED_DRAWS) for _, one in recorded_turns.invented_examples(draw, 1)
        )
    else:
        turns = {"multiwoz": recorded_turns.multiwoz_examples, "sgd": recorded_turns.sgd_examples}[part]
        for source, one in turns(DataFolder(data / "dialogue"), 1, rng):
            if source != "chitchat" or rng.random() < 0.5:
                yield from [aligned(one)] * (ATTRACTION_PASSES if source == "attractions" else 1)


def prepare(part: str, data: Path, path: Path, encoding: Encoding) -> None:
    numbers = {(): 0}
    with tempfile.TemporaryDirectory() as work:
        examples = (as_arrays(message, encoding, numbers) for message in messages_of(part, data, Path(work)))
        corpus = Corpus.of(filter(None, examples), numbers)
    corpus.write(path)
    print(f"{part}: {len(corpus)} examples of {corpus.widths.mean():.0f} places", flush=True)


def main(data: Path, work: Path, *only: str) -> None:
    network, tokenizer = start(ENCODER)
    work.mkdir(parents=True, exist_ok=True)
    for part in only or PARTS:
        if only or not (work / f"{part}.xz").exists():
            prepare(part, data, work / f"{part}.xz", Encoding(tokenizer))
    if only:
        return
    corpus = Corpus.joined([Corpus.read(work / f"{part}.xz") for part in PARTS])
    workers = (os.cpu_count() or 1) - 1 if torch.cuda.is_available() else 0
    fit(network, corpus, replace(SCHEDULE, workers=workers), work / "checkpoint.safetensors")
    (out := work / "tracker").mkdir(exist_ok=True)
    save(
        network,
        tokenizer,
        corpus.batch([0])[0],
        Description(training={"encoder": ENCODER, "examples": len(corpus)}),
        out,
    )


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("deskhand.training").setLevel(logging.INFO)
    main(Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:])
