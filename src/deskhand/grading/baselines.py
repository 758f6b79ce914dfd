"""Runs whose scores and roles do not depend on the text."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

import numpy as np

from deskhand.grading.gold import Labelled
from deskhand.grading.grades import Distribution, Grade, Scheme
from deskhand.grading.verdicts import Reading, explained

Baseline = Literal["uniform", "popularity", "mean", "median"]


def baseline(name: Baseline, scheme: Scheme, test: Iterable[Labelled], train: Sequence[Labelled] = ()) -> list[Grade]:
    """`popularity` reads the test's answers, so it is an oracle. `median` is the constant with the least NMD."""
    if name == "popularity":
        return [explained(_commonest(item.gold), item.transcript) for item in test]

    def constant(labels: Sequence[str], seen: list[Distribution], summary: Callable[..., np.ndarray]) -> Distribution:
        if name == "uniform" or not seen:
            return dict.fromkeys(labels, 1 / len(labels))
        return dict(
            zip(labels, summary([[shares[label] for label in labels] for shares in seen]).tolist(), strict=True)
        )

    quality = {
        score: constant(
            grades,
            [item.gold.quality[score] for item in train if score in item.gold.quality],
            _median if name == "median" else _mean,
        )
        for score, grades in scheme.scores.items()
    }
    turns = [pair for item in train for pair in zip(item.transcript.senders, item.gold.roles, strict=False)]
    roles = {
        sender: constant(labels, [shares for who, shares in turns if who == sender and shares], _mean)
        for sender, labels in scheme.roles.items()
    }
    return [
        explained(
            Grade(item.gold.id, quality, [roles.get(sender, {}) for sender in item.transcript.senders if roles]),
            item.transcript,
            Reading("unclear", [{}] * len(item.transcript.turns)),
        )
        for item in test
    ]


def _commonest(gold: Grade) -> Grade:
    quality = {name: majority(shares) for name, shares in gold.quality.items()}
    return Grade(gold.id, quality, [*map(majority, gold.roles)])


def majority(shares: Distribution) -> Distribution:
    """All the mass on the commonest label; ties share it."""
    top = [label for label, share in shares.items() if share == max(shares.values())]
    return {label: (label in top) / len(top) for label in shares}


def _mean(rows: list[list[float]]) -> np.ndarray:
    return np.asarray(np.mean(rows, axis=0))


def _median(rows: list[list[float]]) -> np.ndarray:
    return np.diff(np.median(np.cumsum(rows, axis=1), axis=0).round(12), prepend=0)
