"""Whether runs differ: the randomised Tukey HSD test."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

TRIALS = 5000
_TIE = 1e-12  # The same means, summed in another order, count as equal.


@dataclass(frozen=True)
class Difference:
    better: str
    worse: str
    gap: float
    p: float
    effect_size: float | None


def tukey_hsd(runs: Mapping[str, Sequence[float]], trials: int = TRIALS, seed: int = 0) -> list[Difference]:
    """Every pair of runs, from their scores on the same conversations. The p-values need no further correction."""
    scores = np.array(list(runs.values())).T
    means = dict(zip(runs, scores.mean(axis=0), strict=True))
    random = np.random.default_rng(seed)
    ranges = np.array([np.ptp(random.permuted(scores, axis=1).mean(axis=0)) for _ in range(trials)])
    spread = float(np.sqrt(scores.var(axis=0, ddof=1).mean())) if len(scores) > 1 else 0
    differences = []
    for better, worse in combinations(sorted(runs, key=means.__getitem__), 2):
        gap = float(means[worse] - means[better])
        p = float((ranges >= gap - _TIE).mean())
        differences.append(Difference(better, worse, gap, p, gap / spread if spread else None))
    return differences
