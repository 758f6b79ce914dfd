"""Adapts the fast tracker to one assistant, or trains one for its language, and keeps it only if it is better."""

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
from deskhand.training.tracker.conversations.examples import TrainingExample
from deskhand.training.tracker.conversations.phrasebook import LANGUAGES, Part
from deskhand.training.tracker.conversations.rehearsal import rehearse
from deskhand.training.tracker.format1.files import describe, load, save, start
from deskhand.training.tracker.format1.loop import fit
from deskhand.training.tracker.format1.network import TrackerNetwork
from deskhand.training.tracker.format1.scores import Marked, mark, recalibrated
from deskhand.training.tracker.format1.tensors import Example, examples_of
from deskhand.understanding.format1.inputs import Stage
from deskhand.understanding.format1.model import SHIPPED, Description, TrackerModel

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_ADAPTING_TURNS, _NEW_TURNS = 6000, 30_000
_ADAPTING_RATE, _NEW_RATE = 6e-5, 2e-4
# Made-up turns are narrower than people's, so an adapted network is drawn this far back to the shipped one.
_RETURN = 0.3
_HELD_OUT_EVERY, _MOST_HELD_OUT = 5, 1000
_MOST_REPEATS = 8
_FEWEST_TO_CALIBRATE = 200


@dataclass(frozen=True)
class Course:
    """With `encoder`, or outside English, training starts from a hub encoder's first `layers`."""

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
    """`real` are the lessons that were not made up. Returns the scores, and whether `out` got the new tracker."""
    code = definition.language.code
    shipped = TrackerModel(SHIPPED) if code == "en" else None
    current = TrackerModel(out) if (out / "tracker.json").exists() else shipped
    if current and current.language != code:
        raise SetupError(f"--out: the tracker in {out} reads '{current.language}'. Choose another folder.")
    base = None if course.encoder else shipped
    turns = (_ADAPTING_TURNS if base else _NEW_TURNS) if course.turns is None else course.turns
    taught, held_out = _divide(definition, real, turns, course.seed)

    work = out / "unfinished"
    work.mkdir(parents=True, exist_ok=True)
    network, stage = (load(base), base.stage) if base else start(course.encoder or MULTILINGUAL, course.layers)
    examples = prepare(taught, stage)
    if base:
        _adapt(network, stage, examples, work)
    else:
        fit(network, stage, examples, _NEW_RATE, work / "checkpoint.safetensors")
    description = Description(language=code, shape=network.shape, end=stage.end)
    description.calibration = base.description.calibration if base else description.calibration
    with spinner("Marking the held-out turns"):
        save(network, stage, examples[0].arrays, description, work)
        marks = {kind: mark(TrackerModel(work), some) for kind, some in held_out.items()}
        scores = [
            Score(kind, len(some), _count(mark(current, some)) if current else None, _count(marks[kind]))
            for kind, some in held_out.items()
        ]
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


def prepare(lessons: Sequence[TrainingExample], stage: Stage) -> list[Example]:
    examples: list[Example] = []
    with count_bar("Reading the turns", len(lessons)) as advance:
        for lesson in lessons:
            examples += examples_of(lesson, stage)
            advance(1)
    return examples


def _divide(
    definition: Definition, real: Sequence[TrainingExample], turns: int, seed: int
) -> tuple[list[TrainingExample], dict[str, list[TrainingExample]]]:
    """A message is held out by its text, so that it is never taught, in this run or a later one."""

    def made_up(part: Part, count: int) -> list[TrainingExample]:
        return list(islice(rehearse(definition, seed, part), count)) if definition.language.code in LANGUAGES else []

    own: list[TrainingExample] = []
    apart: list[TrainingExample] = []
    for lesson in real:
        digest = hashlib.sha256(lesson.message.lower().encode(errors="replace")).digest()
        (own if digest[0] % _HELD_OUT_EVERY else apart).append(lesson)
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


def _adapt(network: TrackerNetwork, stage: Stage, examples: Sequence[Example], work: Path) -> None:
    trained = [parameter for parameter in network.parameters() if parameter.requires_grad]
    before = [parameter.detach().clone() for parameter in trained]
    fit(network, stage, examples, _ADAPTING_RATE, work / "checkpoint.safetensors")
    with torch.no_grad():
        for parameter, old in zip(trained, before, strict=True):
            parameter.lerp_(old.to(parameter.device), _RETURN)


def _count(marks: Sequence[Marked]) -> int:
    return sum(one.right for one in marks)
