"""DeepEval's conversational G-Eval against the small grader, on USS dev: python benchmarks/peers/judge.py DATA N

It takes the first N conversations of each of USS's three parts. A run resumes.
"""

import json
import os
import sys
import time
from pathlib import Path
from statistics import fmean, median

import numpy as np
from local_model import NO_REASONING, local_model

from deskhand import Grader
from deskhand.benchmarks import rated_sets as sets
from deskhand.grading.measures import pearson
from deskhand.system.folders import cache_folder

os.environ |= {"DEEPEVAL_TELEMETRY_OPT_OUT": "1", "DEEPEVAL_DISABLE_TIMEOUTS": "1", "DEEPEVAL_FILE_SYSTEM": "READ_ONLY"}

from deepeval.errors import DeepEvalError
from deepeval.metrics import ConversationalGEval
from deepeval.models import LocalModel
from deepeval.test_case import ConversationalTestCase, MultiTurnParams, Turn

# Its manual advises fixed steps in place of criteria, for scores that can be compared.
STEPS = [
    "Check whether the assistant understood and met each of the user's requests.",
    "Look for signs that the user was pleased, or was annoyed or had to repeat themselves.",
    "Score how satisfied the user is with the whole conversation.",
]
ROLES = {"customer": "user", "helpdesk": "assistant"}


def timed(score, transcript):
    began = time.perf_counter()
    return score(transcript), time.perf_counter() - began


def main(data, count):
    parts = [sets.uss(Path(data), part, "dev")[: int(count)] for part in sets.USS_PARTS]
    records = [record for some in zip(*parts, strict=True) for record in some]
    path = cache_folder("benchmarks") / "deepeval.json"
    theirs = json.loads(path.read_text()) if path.exists() else {}
    with local_model() as (url, key):
        # Its manual also advises confining a small model to JSON.
        options = {"extra_body": NO_REASONING, "max_tokens": 512, "response_format": {"type": "json_object"}}
        model = LocalModel("local", key, url, temperature=0, generation_kwargs=options)
        metric = ConversationalGEval("Satisfaction", [MultiTurnParams.CONTENT], evaluation_steps=STEPS, model=model)

        def judge(transcript):
            case = ConversationalTestCase(
                turns=[Turn(role=ROLES[side], content=text) for side, text in transcript.turns]
            )
            try:
                return metric.measure(case, _show_indicator=False)
            except (DeepEvalError, ValueError, KeyError) as error:  # The model's JSON could not be read.
                print(transcript.id, error, file=sys.stderr)
                return None

        for record in records:
            if record.transcript.id not in theirs:
                theirs[record.transcript.id] = timed(judge, record.transcript)
                path.write_text(json.dumps(theirs))
    with Grader() as grader:
        ours = {r.transcript.id: timed(lambda t: grader.grade(t).scores.get("S"), r.transcript) for r in records}
    for name, found in {"DeepEval": theirs, "Deskhand, small": ours}.items():
        results = [(*found[record.transcript.id], fmean(record.ratings("S"))) for record in records]
        pairs, rng = (
            np.array([(score, rating) for score, _, rating in results if score is not None]),
            np.random.default_rng(0),
        )
        low, high = np.percentile([pearson(*rng.choice(pairs, len(pairs)).T) or 0 for _ in range(2000)], [2.5, 97.5])
        print(f"{name}: r = {pearson(*pairs.T) or 0:.2f} ({low:.2f} to {high:.2f}), n = {len(results)},", end=" ")
        print(f"{len(results) - len(pairs)} failures, median {median(seconds for _, seconds, _ in results):.3f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
