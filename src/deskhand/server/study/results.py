"""The paper's Table 3, from the participants' answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Literal

from deskhand.store.store import in_utc
from deskhand.store.trials import Trial
from deskhand.testing.intervals import Figure, Tally, estimate, ratio

Progress = Literal["finished", "under way", "dropped out"]

_GIVEN_UP = timedelta(hours=1)  # of silence
_MEASURES = {
    "quality": ratio("quality", "trials", 1),
    "success": ratio("reached", "trials"),
    "jga": ratio("right", "turns"),
    "clarify": ratio("repeats", "reached", 1),  # The paper counts repeats in successful dialogues alone.
}


def progress_of(trial: Trial) -> Progress:
    if trial.answers:
        return "finished"
    is_recent = trial.last_active and datetime.now(UTC) - in_utc(trial.last_active) < _GIVEN_UP
    return "under way" if is_recent else "dropped out"


def attendance_of(trials: Iterable[Trial]) -> dict[str, Counter[Progress]]:
    """By model. One that drives people away is rated only by those who stayed."""
    counts: defaultdict[str, Counter[Progress]] = defaultdict(Counter)
    for trial in trials:
        counts[trial.model][progress_of(trial)] += 1
    return dict(sorted(counts.items()))


def table_of(trials: Iterable[Trial]) -> dict[str, tuple[int, dict[str, Figure | None]]]:
    """For each model, its number of finished trials and its figures."""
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
