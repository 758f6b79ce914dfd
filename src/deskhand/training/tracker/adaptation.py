"""Adapts the reader to one assistant, or trains a tracker for its language, and keeps it only if it is better."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

import torch

from deskhand.definition.domains import Definition
from deskhand.errors import SetupError
from deskhand.system.onnx_folders import model_files
from deskhand.system.progress import count_bar, spinner
from deskhand.training.tracker.alignment import aligned
from deskhand.training.tracker.calibration import recalibrated
from deskhand.training.tracker.conversations.examples import TrainingExample
from deskhand.training.tracker.conversations.phrasebook import LANGUAGES, Part
from deskhand.training.tracker.conversations.rehearsal import rehearse
from deskhand.training.tracker.corpus import Corpus
from deskhand.training.tracker.distillation import completed
from deskhand.training.tracker.files import describe, load, save
from deskhand.training.tracker.format1 import run as format1
from deskhand.training.tracker.labels import as_arrays
from deskhand.training.tracker.loop import Schedule, fit
from deskhand.training.tracker.scores import mark
from deskhand.understanding.encoder.batches import Arrays, Bag
from deskhand.understanding.encoder.model import SHIPPED, ReaderModel
from deskhand.understanding.encoder.reader import Reader
from deskhand.understanding.trackers import open_tracker

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_ADAPTING_TURNS, _NEW_TURNS = 6000, 30_000
_RATE = 5e-5
# Made-up turns are narrower than people's, so an adapted network is drawn this far back to the shipped one.
_RETURN = 0.3
_HELD_OUT_EVERY, _MOST_HELD_OUT = 5, 1000
_MOST_REPEATS = 8
_FEWEST_TO_CALIBRATE = 200


@dataclass(frozen=True)
class Course:
    """With `encoder`, or outside English, a format 1 tracker is trained from a hub encoder's first `layers`."""

    turns: int | None = None
    encoder: str | None = None
    layers: int = 6
    seed: int = 0


@dataclass(frozen=True)
class Score:
    """Of one kind of held-out turn. `before` is None where there was no tracker."""

    kind: str
    turns: int
    before: int | None
    after: int


def train_tracker(
    definition: Definition, real: Sequence[TrainingExample], course: Course, out: Path
) -> tuple[list[Score], bool]:
    """`real` are the examples that were not made up. Returns the scores, and whether `out` got the new tracker."""
    code = definition.language.code
    shipped = ReaderModel(SHIPPED) if code == "en" else None
    current = open_tracker(out) if (out / "tracker.json").exists() else shipped
    if current and current.language != code:
        raise SetupError(f"--out: the tracker in {out} reads '{current.language}'. Choose another folder.")
    base = None if course.encoder else shipped
    turns = (_ADAPTING_TURNS if base else _NEW_TURNS) if course.turns is None else course.turns
    taught, held_out = _divide(definition, real, turns, course.seed)

    work = out / "unfinished"
    work.mkdir(parents=True, exist_ok=True)
    if base:
        _adapt(definition, base, taught, course.seed, work)
    else:
        format1.train(code, taught, course.encoder or MULTILINGUAL, course.layers, work)
    with spinner("Marking the held-out turns"):
        trained = open_tracker(work)
        marks = {kind: mark(definition, trained, some) for kind, some in held_out.items()}
        scores = [
            Score(kind, len(some), _count(mark(definition, current, some)) if current else None, _count(marks[kind]))
            for kind, some in held_out.items()
        ]
    description = trained.description
    # Made-up turns are too easy to calibrate on, unless there is nothing else.
    if len(marks.get("real", ())) >= _FEWEST_TO_CALIBRATE:
        description.calibration = recalibrated(description.calibration, marks["real"])
    elif not base:
        description.calibration = recalibrated(description.calibration, [m for some in marks.values() for m in some])
    description.training = asdict(course) | {"turns": len(taught), "held_out": list(map(asdict, scores))}
    describe(description, work)
    if kept := is_better(scores):
        for name in model_files("tracker"):
            (work / name).replace(out / name)
    shutil.rmtree(work if any(path != work for path in out.iterdir()) else out)
    return scores, kept


def is_better(scores: Sequence[Score]) -> bool:
    """Whether some kind of turn gains and none loses."""
    gains = [score.after - (-1 if score.before is None else score.before) for score in scores]
    return min(gains) >= 0 and max(gains) > 0


def _divide(
    definition: Definition, real: Sequence[TrainingExample], turns: int, seed: int
) -> tuple[list[TrainingExample], dict[str, list[TrainingExample]]]:
    """A message is held out by its text, so that it is never taught, in this run or a later one."""

    def made_up(part: Part, count: int) -> list[TrainingExample]:
        return list(islice(rehearse(definition, seed, part), count)) if definition.language.code in LANGUAGES else []

    own: list[TrainingExample] = []
    apart: list[TrainingExample] = []
    for example in real:
        digest = hashlib.sha256(example.message.lower().encode(errors="replace")).digest()
        (own if digest[0] % _HELD_OUT_EVERY else apart).append(example)
    with spinner("Making up conversations"):
        taught = made_up("taught", turns)
        held_out = {"made-up": made_up("held out", min(turns // 2, _MOST_HELD_OUT))}
    held_out["real"] = apart[:: len(apart) // (2 * _MOST_HELD_OUT) + 1]
    # A few real turns are repeated, up to a quarter of the made-up ones.
    taught += own * max(1, min(_MOST_REPEATS, len(taught) // (4 * len(own) + 1)))
    if not taught or not any(held_out.values()):
        raise SetupError(
            f"There are too few turns to learn from. Deskhand makes them up in {' and '.join(LANGUAGES)} alone; "
            "give your own with examples.yaml, --corpus or --store."
        )
    return taught, {kind: some for kind, some in held_out.items() if some}


def _adapt(
    definition: Definition, base: ReaderModel, examples: Sequence[TrainingExample], seed: int, work: Path
) -> None:
    corpus, network = _corpus(definition, base, examples), load(base)
    trained = [parameter for parameter in network.parameters() if parameter.requires_grad]
    before = [parameter.detach().clone() for parameter in trained]
    with count_bar("Training", len(corpus)) as advance:
        schedule = Schedule(_RATE, seed=seed)
        fit(
            network,
            corpus,
            schedule,
            work / "checkpoint.safetensors",
            lambda share: advance(round(share * len(corpus))),
        )
    with torch.no_grad():
        for parameter, old in zip(trained, before, strict=True):
            parameter.lerp_(old.to(parameter.device), _RETURN)
    save(network, base.encoding.tokenizer, corpus.batch([0])[0], base.description, work)


def _corpus(definition: Definition, base: ReaderModel, examples: Sequence[TrainingExample]) -> Corpus:
    reader, numbers, labelled = Reader(definition, base), dict[Bag, int]({(): 0}), list[Arrays]()
    with count_bar("Reading the turns", len(examples)) as advance:
        for example in examples:
            message = completed(aligned(example), reader.propose(example.message, example.context))
            labelled += filter(None, [as_arrays(message, base.encoding, numbers)])
            advance(1)
    if not labelled:
        raise SetupError("There are no turns to learn from: each is empty, or too long to be read in one part.")
    return Corpus.of(labelled, numbers)


def _count(marks: Sequence[tuple[float, bool]]) -> int:
    return sum(right for _, right in marks)
