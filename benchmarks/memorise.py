"""Proves a training pipeline: it learns 50 examples, and its exported model is scored on those same ones.

python benchmarks/memorise.py DATA end-to-end [default|paper]
python benchmarks/memorise.py DATA grader ENCODER FROZEN_LAYERS
"""

import sys
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import accumulate, chain, zip_longest
from pathlib import Path

from deskhand.benchmarks import rated_sets
from deskhand.benchmarks.multiwoz.benchmark import MultiWoz
from deskhand.benchmarks.multiwoz.sequences import generating_system, sequences
from deskhand.grading.gold import find_scheme, labelled
from deskhand.grading.trained import TrainedGrader
from deskhand.training.end_to_end.lora import tune
from deskhand.training.end_to_end.model import SequenceModel
from deskhand.training.end_to_end.recipes import TUNINGS, Tuning
from deskhand.training.grader.recipes import RECIPES
from deskhand.training.grader.run import held_out_report, train_grader

EXAMPLES = 50


def end_to_end(data, out, recipe="default"):
    benchmark = MultiWoz(data, "multiwoz", "dev", None)
    totals = accumulate(len(dialogue.exchanges) for dialogue in benchmark.dialogues)
    count = next(count for count, total in enumerate(totals, 1) if total >= EXAMPLES)
    benchmark.dialogues = benchmark.dialogues[:count]
    tuning = replace(TUNINGS[recipe], rate=Tuning.rate, decays=True, epochs=10, check_every=10_000, dev_size=10_000)
    turns = [sequences(benchmark.dialogues, benchmark.venues, tuning.form)]
    tune(tuning, turns, turns, out, None)
    model = SequenceModel(out)
    results, _ = benchmark.run([generating_system(model.write, model.form, benchmark.venues)], None, 1, None)
    print(*results.lines(), sep="\n")


def grader(data, out, encoder, frozen):
    """The grades are taken in turn, or a constant would do well. Each conversation has its commonest grade alone."""
    by_grade = {}
    for record in sorted(rated_sets.uss(data, "ReDial", "train"), key=lambda one: len(repr(one.transcript.turns))):
        grade = Counter(record.votes["S"]).most_common(1)[0][0]
        by_grade.setdefault(grade, []).append(replace(record, votes={"S": [grade]}, role_votes=()))
    records = list(filter(None, chain(*zip_longest(*by_grade.values()))))[:EXAMPLES]
    scheme = find_scheme(records)
    items = [labelled(record, scheme) for record in records]
    faster = {"rates": (1e-3,), "group_rates": (0, 0.3, 1, 1), "epochs": 60}
    recipe = replace(RECIPES["a"], encoder=encoder, frozen_layers=int(frozen), **faster)
    train_grader(recipe, scheme, items, items[:10], out)
    trained = TrainedGrader(out)
    shares = [(trained.grade(item.transcript).quality["S"], item.gold.quality["S"]) for item in items]
    print(f"{sum(gold[max(own, key=own.get)] == 1 for own, gold in shares)} of {len(items)} grades are given back")
    print(*held_out_report(out, scheme, items, items), sep="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        {"end-to-end": end_to_end, "grader": grader}[sys.argv[2]](Path(sys.argv[1]), Path(work), *sys.argv[3:])
