"""Fits a tracker's confidence to how often it was right."""

from collections.abc import Sequence

import numpy as np

from deskhand.understanding.encoder.model import log_odds

_NEWTON_STEPS = 30


def recalibrated(calibration: tuple[float, float], marks: Sequence[tuple[float, bool]]) -> tuple[float, float]:
    """Platt's scaling, on top of the `calibration` under which the marks were made. Few marks change it little.

    A mark is a reading's confidence, and whether the reading was right.
    """
    readable = [(confidence, right) for confidence, right in marks if confidence]
    inputs = np.array([(log_odds(confidence), 1) for confidence, _ in readable]).reshape(-1, 2)
    truths, unchanged = np.array([right for _, right in readable], float), np.array([1.0, 0.0])
    weights = unchanged
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        gradient = inputs.T @ (chances - truths) + weights - unchanged
        # The curvature is at least a twentieth, so that a step from a very sure start does not overshoot.
        curvature = inputs.T * np.maximum(chances * (1 - chances), 0.05) @ inputs + np.eye(2)
        weights = weights - np.linalg.solve(curvature, gradient)
    slope, offset = weights.tolist()
    return round(slope * calibration[0], 3), round(slope * calibration[1] + offset, 3)
