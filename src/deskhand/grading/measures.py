"""The four measures of DialEval. Each compares two distributions, lies in [0, 1], and is better when lower."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Vector = Sequence[float] | NDArray[np.float64]


def nmd(predicted: Vector, gold: Vector) -> float:
    """Normalised match distance, over ordered grades."""
    p, q = _normalised(predicted, gold, bins=2)
    return float(np.abs(np.cumsum(p - q)).sum() / (len(p) - 1))


def rsnod(predicted: Vector, gold: Vector) -> float:
    """Root symmetric normalised order-aware divergence. It jumps when a share goes from 0 to next to 0."""
    p, q = _normalised(predicted, gold, bins=2)
    positions = np.arange(len(p))
    weighted = np.abs(positions[:, None] - positions) @ (p - q) ** 2
    return float(np.sqrt((weighted[p > 0].mean() + weighted[q > 0].mean()) / (2 * (len(p) - 1))))


def rnss(predicted: Vector, gold: Vector) -> float:
    """Root normalised sum of squares, over unordered labels."""
    p, q = _normalised(predicted, gold)
    return float(np.sqrt(((p - q) ** 2).sum() / 2))


def jsd(predicted: Vector, gold: Vector) -> float:
    """Jensen-Shannon divergence in bits, with no square root."""
    p, q = _normalised(predicted, gold)
    total = p + q
    return max(0.0, float(sum(x[x > 0] @ np.log2(2 * x[x > 0] / total[x > 0]) for x in (p, q)) / 2))


def pearson(one: Vector, other: Vector) -> float | None:
    """None where either side is constant."""
    if len(one) < 2 or np.ptp(one) < 1e-12 or np.ptp(other) < 1e-12:
        return None
    return float(np.corrcoef(one, other)[0, 1])


def _normalised(predicted: Vector, gold: Vector, bins: int = 1) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    if len(predicted) != len(gold) or len(gold) < bins:
        raise ValueError(f"the distributions need the same number of labels, at least {bins}")
    pair = np.array([predicted, gold], dtype=float)
    if not np.isfinite(pair).all() or (pair < 0).any():
        raise ValueError("a share is negative or not a finite number")
    if not pair.any(axis=1).all():
        raise ValueError("the shares add up to 0")
    pair /= pair.max(axis=1, keepdims=True)  # So that the sum cannot overflow.
    pair /= pair.sum(axis=1, keepdims=True)
    return pair[0], pair[1]


QUALITY = {"rsnod": rsnod, "nmd": nmd}
NUGGET = {"jsd": jsd, "rnss": rnss}
