"""Trains the shipped tracker: python training-data/build_tracker.py DATA OUT [SHARE OF THE DATA]

Run it again after an interruption, and it carries on from its last checkpoint.
"""

import random
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from businesses import businesses

from deskhand.benchmarks.multiwoz import lessons as multiwoz
from deskhand.benchmarks.multiwoz.chitchat import require_additions
from deskhand.benchmarks.multiwoz.desk import load_desk
from deskhand.benchmarks.multiwoz.dialogues import Dialogue
from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.benchmarks.multiwoz.releases import read_split
from deskhand.benchmarks.sgd import lessons as sgd
from deskhand.benchmarks.sgd.corpus import Corpus
from deskhand.training.tracker.conversations.examples import TrainingExample
from deskhand.training.tracker.conversations.phrasebook import OwnWords, Wording, phrasebook
from deskhand.training.tracker.conversations.rehearsal import rehearse
from deskhand.training.tracker.conversations.wishes import gossip
from deskhand.training.tracker.format1.files import describe, save, start
from deskhand.training.tracker.format1.loop import fit
from deskhand.training.tracker.format1.scores import mark, recalibrated
from deskhand.training.tracker.format1.tensors import Example, examples_of
from deskhand.understanding.format1.model import Description, TrackerModel

ENCODER, RATE = "sentence-transformers/all-MiniLM-L6-v2", 2e-4
# No lesson has these services of SGD's training split, so that choices can be tuned on unseen ones.
HELD_OUT = {"Buses_2", "Hotels_3", "Music_2", "Services_3"}
SGD_SHARE, TYPED_SHARE = 0.7, 0.3
STORY_SHARE, INTERRUPTION_SHARE, LOWER_CASE_SHARE = 0.1, 0.02, 0.15
DRAWS, TURNS_A_DRAW = 5, 200  # of each invented business
PASSES = {"multiwoz": 1, "attractions": 4, "chitchat": 1, "sgd": 1, "invented": 1}
CALIBRATION_TURNS = 2000  # of each corpus


def varied(lesson: TrainingExample, talk: list[str], rng: random.Random) -> Iterator[TrainingExample]:
    """The lesson, at times with a story beside the request, and at times after small talk in the same context."""
    definition, today = lesson.definition, lesson.context.now.date()

    def story() -> str:
        if talk and rng.random() < 0.5:
            return " ".join(rng.sample(talk, rng.randint(1, min(3, len(talk)))))
        domain = definition.domains[lesson.domain]
        words = Wording(definition.language, domain, OwnWords(), phrasebook("en", "all"), today, rng)
        return gossip("stories", domain, words, today, rng)

    if lesson.modes == ("task",) and rng.random() < INTERRUPTION_SHARE:
        yield TrainingExample(definition, lesson.context, story(), None, {}, ("chitchat",), (None,), ())
    if lesson.modes == ("task",) and rng.random() < STORY_SHARE * (1 + bool(talk)):
        request = lesson.message if lesson.message[-1] in ".?!" else f"{lesson.message}."
        parts = (request, story()) if rng.random() < 0.7 else (story(), request)
        lesson = replace(lesson, message=" ".join(parts), modes=("mixed",))
    yield replace(lesson, message=lesson.message.lower()) if rng.random() < LOWER_CASE_SHARE else lesson


def multiwoz_lessons(data: DataFolder, share: float, rng: random.Random) -> Iterator[tuple[str, TrainingExample]]:
    definition, fused = load_desk(data.databases()), require_additions(data, "fusedchat", "train")
    tasks = {dialogue.id: dialogue for dialogue in read_split(data, "train")[1]}
    for name in sorted(tasks.keys() | fused.entries.keys()):
        if rng.random() < share:
            dialogue = tasks.get(name) or Dialogue(name, ())
            dialogue = fused.add(dialogue, fused.entries[name]) if name in fused.entries else dialogue
            for lesson in multiwoz.lessons_of(definition, dialogue):
                if lesson.domain is None:
                    # The desk's own replies to small talk are not the recorded ones.
                    context = (
                        lesson.context if rng.random() < 0.6 else replace(lesson.context, recent=(), small_talk=())
                    )
                    yield "chitchat", replace(lesson, context=context)
                else:  # The training files have few dialogues about attractions.
                    source = "attractions" if lesson.domain == "attraction" else "multiwoz"
                    yield from ((source, one) for one in varied(lesson, list(dialogue.chitchat[::2]), rng))


def sgd_lessons(data: DataFolder, share: float, rng: random.Random) -> Iterator[tuple[str, TrainingExample]]:
    corpus = Corpus(data, "train")
    for dialogue in corpus.dialogues():
        has_acts = dialogue["turns"][0]["frames"][0].get("actions")
        if has_acts and HELD_OUT.isdisjoint(dialogue["services"]) and rng.random() < share * SGD_SHARE:
            for lesson in sgd.lessons_of(corpus, dialogue, rng.random() < TYPED_SHARE):
                yield from (("sgd", one) for one in varied(lesson, [], rng))


def invented_lessons(draw: int, share: float) -> Iterator[tuple[str, TrainingExample]]:
    with tempfile.TemporaryDirectory() as work:
        for definition, own in businesses(Path(work), draw):
            lessons = islice(rehearse(definition, draw, own=own), round(TURNS_A_DRAW * share))
            yield from (("invented", lesson) for lesson in lessons)


def examples_in(folder: Path, share: float, part: str | int) -> list[Example]:
    """A part is a corpus or a draw of the invented businesses. Each has its own seed, so they can run side by side."""
    if isinstance(part, int):
        lessons = invented_lessons(part, share)
    else:
        lessons = {"multiwoz": multiwoz_lessons, "sgd": sgd_lessons}[part](DataFolder(folder), share, random.Random(0))
    stage = start(ENCODER)[1]
    return [one for source, lesson in lessons for one in list(examples_of(lesson, stage)) * PASSES[source]]


def unseen_lessons(data: DataFolder, share: float) -> list[TrainingExample]:
    """Turns of MultiWOZ dev and of the held-out SGD services, to which the confidence is fitted."""
    definition, corpus = load_desk(data.databases()), Corpus(data, "train")
    known = (one for dialogue in read_split(data, "dev")[1] for one in multiwoz.lessons_of(definition, dialogue))
    dialogues = [d for d in corpus.dialogues() if HELD_OUT.issuperset(d["services"])]
    random.Random(0).shuffle(dialogues)
    new = (one for dialogue in dialogues for one in sgd.lessons_of(corpus, dialogue, False))
    return [one for some in (known, new) for one in islice(some, round(CALIBRATION_TURNS * share))]


def train(examples: list[Example], out: Path) -> None:
    network, stage = start(ENCODER)
    out.mkdir(parents=True, exist_ok=True)
    fit(network, stage, examples, RATE, out / "checkpoint.safetensors")
    description = Description(language="en", shape=network.shape, end=stage.end)
    description.training = {"encoder": ENCODER, "examples": len(examples)}
    save(network, stage, examples[0].arrays, description, out)


def calibrate(lessons: list[TrainingExample], out: Path) -> None:
    model = TrackerModel(out)
    model.description.calibration = recalibrated(model.description.calibration, mark(model, lessons))
    describe(model.description, out)


def main(folder: Path, out: Path, share: float = 1) -> None:
    with ProcessPoolExecutor() as pool:
        parts = list(pool.map(partial(examples_in, folder, share), ["multiwoz", "sgd", *range(DRAWS)]))
    train([example for part in parts for example in part], out)
    calibrate(unseen_lessons(DataFolder(folder), share), out)
    (out / "checkpoint.safetensors").unlink(missing_ok=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), *map(float, sys.argv[3:]))
