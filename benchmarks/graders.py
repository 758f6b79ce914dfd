"""Trains graders on the public rated sets, and tabulates how well each agrees with people.

python benchmarks/graders.py DATA WORK train NAME...    trains runs into WORK, and resumes them
python benchmarks/graders.py DATA WORK uss|ablation|ab-redial|dbdc3
"""

import sys
from dataclasses import replace
from itertools import chain
from pathlib import Path
from statistics import fmean

import numpy as np
from untrained import agreement as correlated

from deskhand.benchmarks import rated_sets as sets
from deskhand.grading.baselines import baseline
from deskhand.grading.gold import find_scheme, labelled
from deskhand.grading.scoring import score_each
from deskhand.grading.significance import tukey_hsd
from deskhand.grading.trained import TrainedGrader
from deskhand.training.grader.recipes import RECIPES

DATA, WORK = map(Path, sys.argv[1:3])
SMALL = "sentence-transformers/all-MiniLM-L6-v2"
FOLDS = 3

OURS = replace(RECIPES["default"], encoder=SMALL, epochs=3)
PAPER = RECIPES["dq-en-0"]
ENDING = replace(PAPER, last_tokens=160)  # In USS it is the ending that shows how pleased a customer is.
MINI = replace(ENDING, encoder="sentence-transformers/paraphrase-MiniLM-L3-v2")
USS_RUNS = {
    "bilstm": RECIPES["bilstm"],
    "paper": PAPER,
    "paper-frozen": replace(ENDING, frozen_layers=11),
    "paper-minilm": MINI,
    "ours": OURS,
}
ABLATIONS = {
    "paper-minilm": MINI,
    "no-context": replace(MINI, context_tokens=False),
    "one-rate": replace(MINI, group_rates=(0.01,) * 4),
}


def uss(parts, split):
    return [record for part in parts for record in sets.uss(DATA, part, split)]


def fold(number):
    """One fold's test conversations, and the rest."""
    records = sets.ab_redial(DATA)
    return records[number::FOLDS], [record for at, record in enumerate(records) if at % FOLDS != number]


def train(name):
    from deskhand.training.grader.run import prepare, train_grader

    if recipe := (USS_RUNS | ABLATIONS).get(name):
        records, dev = uss(sets.USS_PARTS, "train"), uss(sets.USS_PARTS, "dev")
    else:
        rest = sets.dbdc3(DATA, "dev") if name == "dbdc3" else fold(int(name.removeprefix("fold-")))[1]
        recipe, records, dev = OURS, [record for at, record in enumerate(rest) if at % 10], rest[::10]
    if not (WORK / name / "grader.json").exists():
        train_grader(recipe, *prepare(recipe, records, dev, None)[:3], WORK / name, WORK / "frozen-states")


def compare(train_records, test_records, names):
    """The test's labels, and the constants' and the trained graders' runs."""
    scheme = find_scheme(train_records + test_records)
    known, gold = ([labelled(record, scheme) for record in some] for some in (train_records, test_records))
    runs = {constant: baseline(constant, scheme, gold, known) for constant in ("mean", "median")}
    for name in names:
        grader = TrainedGrader(WORK / name)
        runs[name] = [grader.grade(item.transcript) for item in gold]
    return gold, runs


def agreement(gold, run, score, parts):
    """Pearson's r within so many equal parts, with a 95% bootstrap interval. A constant has none."""
    pairs = np.array([(grade.scores[score], item.gold.scores[score]) for grade, item in zip(run, gold, strict=True)])
    pairs = np.concatenate([part - part.mean(axis=0) for part in np.split(pairs, parts)])
    return correlated(pairs) if np.ptp(pairs[:, 0]) > 1e-9 else ""


def table(title, gold, runs, score, parts=1):
    """`score` None stands for the turns' labels. The last column lists the runs that one beats at p <= 0.05."""
    measures = ("nmd", "rsnod") if score else ("jsd", "rnss")
    scored = {name: score_each(gold, run) for name, run in runs.items()}
    values = {m: {name: list(figures[m, score].values()) for name, figures in scored.items()} for m in measures}
    tests = {measure: tukey_hsd(values[measure]) for measure in measures}
    print(f"\n{title} (n = {len(gold)})")
    print(f"| Run | {' | '.join(measures).upper()} | Pearson | Beats |\n|---|---|---|---|---|")
    for name, run in runs.items():
        r = agreement(gold, run, score, parts) if score else ""
        beats = [
            f"{measure.upper()}: {', '.join(worse)}"
            for measure in measures
            if (worse := [pair.worse for pair in tests[measure] if pair.better == name and pair.p <= 0.05])
        ]
        figures = " | ".join(f"{fmean(values[measure][name]):.4f}" for measure in measures)
        print(f"| {name} | {figures} | {r} | {'; '.join(beats)} |")


def joined(results):
    golds, runs = zip(*results, strict=True)
    return list(chain(*golds)), {name: [grade for some in runs for grade in some[name]] for name in runs[0]}


def report(kind):
    if kind in ("uss", "ablation"):
        names = [name for name in (USS_RUNS if kind == "uss" else ABLATIONS) if (WORK / name / "grader.json").exists()]
        results = []
        for part in sets.USS_PARTS:  # Each part has constants of its own.
            results.append(compare(uss([part], "train"), uss([part], "test"), names))
            table(f"USS {part}", *results[-1], "S")
        table("USS pooled, with r within its parts", *joined(results), "S", len(results))
    elif kind == "ab-redial":
        results = [compare(*reversed(fold(number)), [f"fold-{number}"]) for number in range(FOLDS)]
        for number, (_, runs) in enumerate(results):
            runs["ours"] = runs.pop(f"fold-{number}")
        for score in ("task-completion", "efficiency"):
            table(f"AB-ReDial {score}", *joined(results), score)
    else:
        gold, runs = compare(sets.dbdc3(DATA, "dev"), sets.dbdc3(DATA, "eval"), ["dbdc3"])
        table("DBDC3 eval", gold, {"mean": runs["mean"], "ours": runs["dbdc3"]}, None)


if __name__ == "__main__":
    if sys.argv[3] == "train":
        for run_name in sys.argv[4:]:
            train(run_name)
    else:
        report(sys.argv[3])
