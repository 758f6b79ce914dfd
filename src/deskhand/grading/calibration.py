"""Maps a grader's scores to a team's own scale, from a few rated conversations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from deskhand.errors import SetupError
from deskhand.grading.gold import grade_span
from deskhand.grading.grades import Grade
from deskhand.grading.measures import nmd, pearson

FEWEST = 10
MOST = 5000
_FOLDS = 5
_STEPS = 600
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Agreement:
    """Cross-validated: each conversation is predicted by a fit that did not see it."""

    count: int
    pearson: float | None
    nmd: float
    constant_nmd: float


class Calibration:
    """Proportional-odds regression on the expected grades: few parameters, and the grades keep their order."""

    def __init__(self, name: str, rated: Sequence[tuple[Grade, Sequence[int]]]) -> None:
        if len(rated) < FEWEST or not rated[0][0].quality:
            raise SetupError(f"--calibrate: needs {FEWEST} scored conversations with '{name}', and found {len(rated)}.")
        self._name = name
        self._grades = grade_span(name, [vote for _, votes in rated for vote in votes])
        scores = np.array([list(grade.scores.values()) for grade, _ in rated])
        self._centre, self._spread = scores.mean(0), np.maximum(scores.std(0), 1e-3)
        self._features = (scores - self._centre) / self._spread
        self._shares = np.array([[votes.count(int(g)) / len(votes) for g in self._grades] for _, votes in rated])
        self._fitted = _fit(self._features, self._shares)

    def apply(self, grade: Grade) -> Grade:
        """Adds the score, or replaces one of the same name."""
        features = (np.array([list(grade.scores.values())]) - self._centre) / self._spread
        shares = _predict(self._fitted, features)[0].round(4).tolist()
        return replace(grade, quality={**grade.quality, self._name: dict(zip(self._grades, shares, strict=True))})

    def agreement(self) -> Agreement:
        predicted, constant = np.zeros_like(self._shares), np.zeros_like(self._shares)
        for fold in range(_FOLDS):
            held = np.arange(len(predicted)) % _FOLDS == fold
            predicted[held] = _predict(_fit(self._features[~held], self._shares[~held]), self._features[held])
            constant[held] = np.diff(np.median(self._shares[~held].cumsum(1), axis=0), prepend=0).clip(0)
        scale = np.arange(len(self._grades))
        own, base = (fmean(map(nmd, run, self._shares)) for run in (predicted, constant))
        return Agreement(len(predicted), pearson(predicted @ scale, self._shares @ scale), own, base)


def _fit(features: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """One logistic regression for each "at most this grade", all with the same weights, under a unit prior."""
    at_most, count = shares.cumsum(1)[:, :-1], len(shares)
    prior = (at_most.sum(0) + 0.5) / (count + 1)
    weights, cuts = np.zeros(features.shape[1]), np.log(prior / (1 - prior))
    for _ in range(_STEPS):
        error = _sigmoid(cuts - (features @ weights)[:, None]) - at_most
        cuts -= 2 * (error.sum(0) + _sigmoid(cuts) - 0.5) / count
        weights += (features.T @ error.mean(1) - weights / len(cuts)) / count * 2 / len(weights)
    return weights, np.sort(cuts)


def _predict(fitted: tuple[Floats, Floats], features: Floats) -> Floats:
    weights, cuts = fitted
    return np.diff(_sigmoid(cuts - (features @ weights)[:, None]), prepend=0, append=1)


def _sigmoid(values: Floats) -> Floats:
    return np.asarray((1 + np.tanh(values / 2)) / 2)
