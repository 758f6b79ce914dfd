"""Marks a trained tracker on lessons, and fits its confidence to the marks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from deskhand.training.tracker.conversations.examples import TrainingExample
from deskhand.understanding.format1.model import TrackerModel
from deskhand.understanding.format1.tracker import FastTracker, log_odds

_NEWTON_STEPS = 30


class Marked(NamedTuple):
    right: bool
    confidence: float


def mark(model: TrackerModel, lessons: Sequence[TrainingExample]) -> list[Marked]:
    """Each turn is read in its lesson's own context, so one fault does not lead to the next."""
    readings = (FastTracker(one.definition, model).read(one.utterance, one.context) for one in lessons)
    return [Marked(one.is_met_by(read), read.confidence or 0) for one, read in zip(lessons, readings, strict=True)]


def recalibrated(calibration: tuple[float, float], marks: Sequence[Marked]) -> tuple[float, float]:
    """Platt's scaling, on top of the `calibration` under which the marks were made. Few marks change it little."""
    readable = [one for one in marks if one.confidence]
    inputs = np.array([(log_odds(one.confidence), 1) for one in readable]).reshape(-1, 2)
    truths, unchanged = np.array([one.right for one in readable], float), np.array([1.0, 0.0])
    weights = unchanged
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        gradient = inputs.T @ (chances - truths) + weights - unchanged
        # The curvature is at least a twentieth, so that a step from a very sure start does not overshoot.
        curvature = inputs.T * np.maximum(chances * (1 - chances), 0.05) @ inputs + np.eye(2)
        weights = weights - np.linalg.solve(curvature, gradient)
    slope, offset = weights.tolist()
    return round(slope * calibration[0], 3), round(slope * calibration[1] + offset, 3)
