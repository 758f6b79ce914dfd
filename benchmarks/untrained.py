"""How well graders agree with people on sets that they were not trained on, by Pearson's r of their satisfaction score.

    python benchmarks/untrained.py DATA uss-dev|dbdc3|llm-rubric N GRADER...

It takes the first N conversations of each part, since the language model needs seconds for each. A run resumes.
"""

import sys
from itertools import zip_longest
from pathlib import Path
from statistics import fmean

import numpy as np

from deskhand import Grader
from deskhand.benchmarks import rated_sets as sets
from deskhand.grading.measures import pearson
from deskhand.grading.records import Record
from deskhand.grading.running import Journal, grade_all
from deskhand.system.folders import cache_folder
from deskhand.system.progress import count_bar


def parts(data: Path, name: str) -> list[list[tuple[Record, float]]]:
    """For each part of the set, its conversations with their ratings. DBDC3's parts are its four bots."""
    if name == "dbdc3":
        records = sets.dbdc3(data, "eval")
        bots = sorted({record.transcript.tags[0] for record in records})
        return [[(r, sets.soundness(r)) for r in records if r.transcript.tags[0] == bot] for bot in bots]
    if name == "llm-rubric":
        records = list(sets.llm_rubric(data))
        order = np.random.default_rng(0).permutation(len(records))
        return [[(records[at], fmean(records[at].ratings("Q0"))) for at in order]]
    some = (sets.uss(data, part, name.removeprefix("uss-")) for part in sets.USS_PARTS)
    return [[(record, fmean(record.ratings("S"))) for record in records] for records in some]


def scores(name: str, records: list[Record]) -> dict[str, float]:
    found = {}
    with Grader(name, roles=False, timeout=900) as grader, count_bar(name, len(records)) as advance:
        for record, grade in grade_all(grader, records, Journal(cache_folder("benchmarks") / "grades.db")):
            found |= {} if grade.unscored else {record.transcript.id: grade.scores["S"]}
            advance(1)
    return found


def agreement(pairs: np.ndarray) -> str:
    random = np.random.default_rng(0)
    low, high = np.percentile([pearson(*random.choice(pairs, len(pairs)).T) for _ in range(2000)], [2.5, 97.5])
    return f"r = {pearson(*pairs.T):.2f} (95%: {low:.2f} to {high:.2f}; n = {len(pairs)})"


def main(data: str, name: str, count: str, *graders: str) -> None:
    chosen = [part[: int(count)] for part in parts(Path(data), name)]
    dealt = [pair[0] for pairs in zip_longest(*chosen) for pair in pairs if pair]
    for grader in graders:
        found = scores(grader, dealt)
        scored = [
            np.array([(found[r.transcript.id], rating) for r, rating in part if r.transcript.id in found])
            for part in chosen
        ]
        print(f"{grader} on {name}: {agreement(np.concatenate(scored))}")
        if len(scored) > 1:
            print(f"  within parts: {agreement(np.concatenate([part - part.mean(axis=0) for part in scored]))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
