"""How well a grader agrees with people on sets that it was not trained on, by Pearson's r of its satisfaction score.

    python benchmarks/untrained.py DATA llm|FOLDER uss-dev|uss-test|dbdc3|llm-rubric [N]

N takes the first conversations of each part, since the language model needs seconds for each.
"""

import sys
from pathlib import Path
from statistics import fmean

import numpy as np

from deskhand import Grader
from deskhand.benchmarks import rated_sets as sets
from deskhand.grading.measures import pearson


def parts(data: Path, name: str) -> list[list[tuple]]:
    """For each part of the set, its transcripts with their ratings."""
    if name == "dbdc3":
        records = sets.dbdc3(data, "eval")
        # Its four bots stand one after the other, so this deals them out in turn.
        return [[(r.transcript, sets.soundness(r)) for start in range(50) for r in records[start::50]]]
    if name == "llm-rubric":
        return [[(record.transcript, fmean(record.ratings("Q0"))) for record in sets.llm_rubric(data)]]
    some = (sets.uss(data, part, name.removeprefix("uss-")) for part in sets.USS_PARTS)
    return [[(record.transcript, fmean(record.ratings("S"))) for record in records] for records in some]


def main(data: str, grader_name: str, name: str, count: str = "1000") -> None:
    pairs = []
    with Grader(grader_name, roles=False) as grader:
        for part in parts(Path(data), name):
            graded = [(grader.grade(transcript), rating) for transcript, rating in part[: int(count)]]
            scored = np.array([(grade.scores["S"], rating) for grade, rating in graded if not grade.unscored])
            pairs.extend(scored - scored.mean(axis=0))  # Each part has raters of its own.
    table, random = np.array(pairs), np.random.default_rng(0)
    low, high = np.percentile([pearson(*random.choice(table, len(table)).T) for _ in range(2000)], [2.5, 97.5])
    print(f"{grader_name} on {name}: r = {pearson(*table.T):.2f} (95%: {low:.2f} to {high:.2f}; n = {len(table)})")


if __name__ == "__main__":
    main(*sys.argv[1:])
