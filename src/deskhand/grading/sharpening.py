"""Narrows a network's distributions over grades.

A softmax leaves a little on every grade, while a few raters choose only two or three. NMD charges for those tails,
and RSNOD for any share at all that is not exactly 0.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from deskhand.grading.grades import Distribution
from deskhand.grading.measures import nmd, rsnod

# Mild ones only: a single rating for each conversation would favour hard labels, by which nothing can be ranked.
_POWERS, _FLOORS = (1, 1.15, 1.3, 1.5), (0, 0.02, 0.05, 0.1)


@dataclass(frozen=True)
class Sharpening:
    power: float = 1
    floor: float = 0  # Smaller shares become 0, on a scale of five grades. A longer scale lowers it in proportion.

    def apply(self, scores: Mapping[str, Distribution]) -> dict[str, Distribution]:
        return dict(scores) if self == Sharpening() else {name: self._narrowed(d) for name, d in scores.items()}

    def _narrowed(self, shares: Distribution) -> Distribution:
        weights = [share**self.power for share in shares.values()]
        least = self.floor * min(1, 5 / len(weights)) * sum(weights)
        kept = [weight if weight >= least else 0 for weight in weights]
        return {grade: round(weight / sum(kept), 4) for grade, weight in zip(shares, kept, strict=True)}


def fit_sharpening(pairs: Sequence[tuple[Mapping[str, Distribution], Mapping[str, Distribution]]]) -> Sharpening:
    """The one with the least sum of NMD and RSNOD, over each conversation's predicted and gold scores."""

    def error(sharpening: Sharpening) -> float:
        errors = [
            measure(list(shares.values()), list(gold[name].values()))
            for predicted, gold in pairs
            for name, shares in sharpening.apply(predicted).items()
            if name in gold
            for measure in (nmd, rsnod)
        ]
        return fmean(errors or [0])

    return min((Sharpening(*values) for values in product(_POWERS, _FLOORS)), key=error)
