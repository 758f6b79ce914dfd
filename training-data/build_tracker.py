"""Trains the shipped reader: python training-data/build_tracker.py DATA WORK [--start FOLDER]

Each part of the corpus is kept in WORK, and so is a checkpoint: run it again after an interruption, and it carries on.
The reader is written to WORK/tracker.
"""

import argparse
import json
import logging
import random
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import public_messages
import recorded_turns
from tokenizers import Tokenizer
from variants import Variants
from warm_start import take_over
from written_messages import definition_of, split_businesses

from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.training.tracker.alignment import aligned
from deskhand.training.tracker.corpus import Corpus
from deskhand.training.tracker.files import save, start
from deskhand.training.tracker.labels import LabelledMessage, as_arrays
from deskhand.training.tracker.loop import Schedule, fit
from deskhand.training.tracker.network import ReaderNetwork
from deskhand.understanding.encoder.inputs import Encoding
from deskhand.understanding.encoder.model import Description

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SCHEDULE = Schedule(rate=1.7e-4, places=2400)
# The share of each part that is learned from. It comes to 14 million places, or about four hours on one core.
SHARES = {"written": 0.7, "public": 1, "invented": 1, "multiwoz": 1, "sgd": 1}
DRAWS = 7  # of each business with written messages
INVENTED_DRAWS, ATTRACTION_PASSES = 2, 3
PIECES = 24_000  # With more, the reader and the sentence encoder together outgrow their half of the wheel.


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
        for draw in range(INVENTED_DRAWS):
            yield from (aligned(one) for _, one in recorded_turns.invented_examples(draw, 1))
    else:
        turns = {"multiwoz": recorded_turns.multiwoz_examples, "sgd": recorded_turns.sgd_examples}[part]
        for source, one in turns(DataFolder(data / "dialogue"), 1, rng):
            if source != "chitchat" or rng.random() < 0.25:
                yield from [aligned(one)] * (ATTRACTION_PASSES if source == "attractions" else 1)


def corpus_of(part: str, data: Path, path: Path, encoding: Encoding) -> Corpus:
    if not path.exists():
        numbers = {(): 0}
        with tempfile.TemporaryDirectory() as work:
            examples = (as_arrays(message, encoding, numbers) for message in messages_of(part, data, Path(work)))
            Corpus.of(filter(None, examples), numbers).write(path)
    return Corpus.read(path)


def drawn(corpus: Corpus, share: float) -> Corpus:
    """An example is likelier to be drawn the rarer its labels and the cheaper it is."""
    weights = corpus.rarity() ** 0.4 / corpus.widths
    return corpus if share == 1 else corpus.sample(share * weights / weights.mean())


def export(network: ReaderNetwork, tokenizer: Tokenizer, corpus: Corpus, training: dict, folder: Path) -> None:
    """The rarest whole words that no example has are left out. They are read in smaller pieces instead."""
    written = json.loads(tokenizer.to_str())
    vocabulary, seen = written["model"]["vocab"], corpus.pieces()
    spare = [piece for piece, number in vocabulary.items() if number not in seen and piece.isalpha() and len(piece) > 3]
    dropped = set(sorted(spare, key=vocabulary.get)[PIECES - len(vocabulary) :])
    kept = sorted(vocabulary.keys() - dropped, key=vocabulary.get)
    network.words.data = network.words.data[[vocabulary[piece] for piece in kept]]
    network.shape = replace(network.shape, pieces=len(kept))
    written["model"]["vocab"] = {piece: number for number, piece in enumerate(kept)}
    sample = corpus.batch([0])[0]
    sample |= {name: sample[name].clip(max=len(kept) - 1) for name in ("pieces", "bags")}
    folder.mkdir(exist_ok=True)
    save(network, Tokenizer.from_str(json.dumps(written)), sample, Description(training=training), folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--start", type=Path, help="a format 1 tracker on the same encoder, to start from")
    options = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("deskhand.training").setLevel(logging.INFO)
    network, tokenizer = start(ENCODER)
    if options.start:
        take_over(network, options.start)
    options.work.mkdir(parents=True, exist_ok=True)
    encoding, work = Encoding(tokenizer), options.work
    parts = [drawn(corpus_of(part, options.data, work / f"{part}.xz", encoding), SHARES[part]) for part in SHARES]
    corpus = Corpus.joined(parts)
    fit(network, corpus, SCHEDULE, work / "checkpoint.safetensors")
    export(network, tokenizer, corpus, {"encoder": ENCODER, "examples": len(corpus)}, work / "tracker")


if __name__ == "__main__":
    main()
