"""The paper's Table 3, from the participants' answers."""

from collections import defaultdict
from collections.abc import Iterable

from deskhand.store.trials import Trial
from deskhand.testing.intervals import Figure, Tally, estimate, ratio

_MEASURES = {
    "quality": ratio("quality", "trials", 1),
    "success": ratio("reached", "trials"),
    "jga": ratio("right", "turns"),
    "clarify": ratio("repeats", "reached", 1),  # The paper counts repeats in successful dialogues alone.
}


def table_of(trials: Iterable[Trial]) -> dict[str, tuple[int, dict[str, Figure | None]]]:
    """For each model, its number of trials and its figures."""
    tallies: defaultdict[str, list[Tally]] = defaultdict(list)
    for trial in trials:
        if given := trial.answers:
            tallies[trial.model].append(
                {
                    "trials": 1,
                    "quality": (given["quality"] - 1) / 4,
                    "reached": given["reached"],
                    "repeats": given["repeats"] * given["reached"],
                    "turns": given["turns"],
                    "right": given["turns"] - len(given["wrong"]),
                }
            )
    return {model: (len(some), estimate(some, _MEASURES)) for model, some in sorted(tallies.items())}
