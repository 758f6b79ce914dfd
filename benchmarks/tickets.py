"""How well the packaged grader reads marked tickets, beside the order that another checkout's gives them.

    python benchmarks/tickets.py FILE [CHECKOUT]

FILE is in the format of training-data/helpdesk/marked, and must be one that the grader was not trained on.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from deskhand import Grader
from deskhand.benchmarks.marked import is_right, ordered_pairs, read_marked
from deskhand.grading.verdicts import FINDINGS

_OTHER = """
import json, sys
from deskhand import Grader, Transcript
grader = Grader()
print(json.dumps([grader.grade(Transcript("c", turns)).scores.get("A", 0) for turns in json.load(sys.stdin)]))
"""


def scores_of(checkout, examples):
    turns = json.dumps([example.transcript.turns for example in examples])
    environment = os.environ | {"PYTHONPATH": str(Path(checkout) / "src")}
    printed = subprocess.check_output([sys.executable, "-c", _OTHER], input=turns, text=True, env=environment)
    return dict(zip((example.id for example in examples), json.loads(printed), strict=True))


def share(rights):
    return f"{sum(rights) / len(rights):.1%} ({sum(rights)} of {len(rights)})" if rights else "none"


def orders(examples, scores):
    groups = [[example for example in examples if example.group == group] for group in {e.group for e in examples}]
    variants = [right for group in groups for right in ordered_pairs(group, scores)]
    return f"{share(ordered_pairs(examples, scores))}; among variants of one ticket {share(variants)}"


def main(file, checkout=None):
    examples = list(read_marked(Path(file), lambda message: print(f"left out: {message}", file=sys.stderr)))
    grader = Grader()
    graded = [(example, grader.grade(example.transcript)) for example in examples]
    print(f"{len(examples)} tickets")
    print(f"Good and bad pairs in order by A: {orders(examples, {e.id: g.scores.get('A', 0) for e, g in graded})}")
    if checkout:
        print(f"  the other checkout: {orders(examples, scores_of(checkout, examples))}")
    print(f"Outcome right: {share([grade.outcome in example.outcomes for example, grade in graded])}")
    for (gold, given), count in Counter((e.outcomes[0], g.outcome) for e, g in graded).most_common():
        if gold != given:
            print(f"  {gold} taken for {given}: {count}")
    shown = [(finding.kind, is_right(finding, example)) for example, grade in graded for finding in grade.findings]
    print(f"Findings shown that are right: {share([right for _, right in shown])}")
    for kind in sorted({kind for kind, _ in shown}):
        print(f"  {kind}: {share([right for other, right in shown if other == kind])}")
    marked = sum(turn.has(mark) for example in examples for turn in example.turns for mark in FINDINGS)
    found = sum(right for kind, right in shown if kind in FINDINGS.values())
    print(f"Marked faults that are shown: {found} of {marked}")


if __name__ == "__main__":
    main(*sys.argv[1:])
