"""How sure a figure is. Turns of one dialogue are not independent, so whole dialogues are resampled and swapped."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Tally = Mapping[str, float]
# A figure from summed counts, or None where nothing was counted for it.
Measure = Callable[[Tally], float | None]

_TRIALS = 1000


@dataclass(frozen=True)
class Figure:
    value: float
    low: float  # With `high`, the 95% interval.
    high: float
    p: float | None = None  # For a difference.


def ratio(part: str, whole: str, scale: float = 100) -> Measure:
    return lambda tally: scale * tally.get(part, 0) / tally[whole] if tally.get(whole) else None


def estimate(tallies: Sequence[Tally], measures: Mapping[str, Measure]) -> dict[str, Figure | None]:
    """Each measure over the dialogues' tallies, with a percentile bootstrap."""
    names, (table,) = _tables(tallies)
    whole, drawn = _values(measures, names, table.sum(0)[None]), _values(measures, names, _draws(len(table)) @ table)
    return {name: _figure(whole[name][0], drawn[name]) for name in measures}


def differences(
    first: Sequence[Tally], second: Sequence[Tally], measures: Mapping[str, Measure]
) -> dict[str, Figure | None]:
    """The first run less the second, on the same dialogues, with a two-sided paired randomisation test."""
    names, (one, other) = _tables(first, second)

    def gaps(left: NDArray[np.float64], right: NDArray[np.float64]) -> dict[str, NDArray[np.float64]]:
        ours, theirs = _values(measures, names, left), _values(measures, names, right)
        return {name: ours[name] - theirs[name] for name in measures}

    draws, swaps = _draws(len(one)), np.random.default_rng(0).integers(0, 2, (_TRIALS, len(one)))
    moved = swaps @ (other - one)
    whole, drawn = gaps(one.sum(0)[None], other.sum(0)[None]), gaps(draws @ one, draws @ other)
    chance = gaps(one.sum(0) + moved, other.sum(0) - moved)
    as_large = {name: np.sum(np.abs(chance[name]) >= abs(whole[name][0]) - 1e-9) for name in measures}
    return {name: _figure(whole[name][0], drawn[name], (as_large[name] + 1) / (_TRIALS + 1)) for name in measures}


def _tables(*runs: Sequence[Tally]) -> tuple[list[str], list[NDArray[np.float64]]]:
    names = sorted({name for tallies in runs for tally in tallies for name in tally})
    return names, [np.array([[tally.get(name, 0) for name in names] for tally in run], float) for run in runs]


def _draws(count: int) -> NDArray[np.float64]:
    """For each trial, how often each dialogue is drawn."""
    return np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), _TRIALS).astype(float)


def _values(
    measures: Mapping[str, Measure], names: Sequence[str], sums: NDArray[np.float64]
) -> dict[str, NDArray[np.float64]]:
    tallies = [dict(zip(names, row, strict=True)) for row in sums.tolist()]
    return {name: np.array([measure(tally) for tally in tallies], float) for name, measure in measures.items()}


def _figure(value: float, drawn: NDArray[np.float64], p: float | None = None) -> Figure | None:
    if np.isnan(value):
        return None
    low, high = np.nanpercentile(drawn, [2.5, 97.5]).tolist()
    return Figure(float(value), low, high, None if p is None else float(p))
