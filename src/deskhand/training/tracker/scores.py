"""Marks a trained tracker, of either format, on examples."""

from collections.abc import Sequence

from deskhand.definition.domains import Definition
from deskhand.llm.model import NoModel
from deskhand.training.tracker.conversations.examples import TrainingExample
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.method import Method
from deskhand.understanding.resolved import Resolved
from deskhand.understanding.trackers import FastModel, build_tracker

_ALONE = Method(tracker="fast")


def mark(definition: Definition, model: "FastModel", examples: Sequence[TrainingExample]) -> list[tuple[float, bool]]:
    """Each turn's confidence, and whether it is right. It is read in its own context, so faults do not add up."""
    tracker, marks = build_tracker(definition, _ALONE, (NoModel(), NoModel()), Exemplars((), _ALONE), model), []
    for example in examples:
        reading = tracker.read(example.message, example.context)
        is_right = example.is_met_by(Resolved.of(definition, example.context, reading.commands))
        marks.append((reading.confidence or 0, is_right))
    return marks
