"""Whether a language model reads better than the reader, on the held-out messages that the reader is unsure of.

    python benchmarks/second_opinion.py MODEL [--base-url URL] [--split dev|test] [--confidence 0.6] [--messages N]

A reading is right when its commands are those that validation makes of the labels, as in
training-data/score_tracker.py. One that is not right is `asked` if the customer only gets a question, and else `wrong`.
The model's answers are recorded, so a run resumes.
"""

import argparse
import random
import sys
import time
from collections import Counter
from contextlib import closing
from functools import partial
from math import comb
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "training-data"))

from score_tracker import gist, messages_of, proposal_of

from deskhand import Method
from deskhand.benchmarks.recording import RecordedModel
from deskhand.errors import BadAnswer
from deskhand.llm.metering import Counted, metered
from deskhand.llm.opening import open_model
from deskhand.system.folders import cache_folder
from deskhand.system.progress import count_bar
from deskhand.understanding import commands as c
from deskhand.understanding.encoder.model import SHIPPED, ReaderModel
from deskhand.understanding.encoder.reader import Reader
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.method import DEFAULT_CONFIDENCE
from deskhand.understanding.reading import Reading
from deskhand.understanding.trackers import build_tracker
from deskhand.understanding.validation.readings import validate

VERDICTS = ("right", "asked", "wrong")
METHODS = {"cascade": Method(tracker="cascade", confidence=1), "model alone": Method(tracker="function")}


def verdict(reading, gold):
    if gist(reading) == gist(gold):
        return "right"
    acted_on = Reading(tuple(one for one in reading.commands if not isinstance(one, c.Clarify)))
    return "wrong" if gist(acted_on) - gist(gold) else "asked"


def sign_test(gains, losses):
    """The two-sided chance of so uneven a split between equally good readers."""
    changed = gains + losses
    return min(1, 2 * sum(comb(changed, count) for count in range(min(gains, losses) + 1)) / 2**changed)


def verdicts(message, reader, model):
    definition, text, context = message.definition, message.text, message.context
    gold = validate(definition, text, context, proposal_of(message))
    found = {"reader": verdict(Reader(definition, reader).read(text, context), gold)}
    for name, method in METHODS.items():
        fast = reader if method.tracker == "cascade" else None
        tracker = build_tracker(definition, method, (model, model), Exemplars((), method), fast)
        try:
            found[name] = verdict(tracker.read(text, context), gold)
        except BadAnswer:
            found[name] = "asked"
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("--base-url")
    parser.add_argument("--tracker", type=Path, default=SHIPPED)
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--confidence", type=float, default=DEFAULT_CONFIDENCE)
    parser.add_argument("--messages", type=int, help="A fixed sample of the unsure ones.")
    given = parser.parse_args()
    reader, messages = ReaderModel(given.tracker), list(messages_of(given.split))
    unsure = [
        number
        for number, one in enumerate(messages)
        if Reader(one.definition, reader).read(one.text, one.context).confidence < given.confidence
    ]
    print(f"The reader is unsure of {len(unsure)} of {len(messages)} messages.", flush=True)
    # In their own order, so that the model reads each business's instructions once.
    numbers = sorted(sorted(unsure, key=lambda number: random.Random(number).random())[: given.messages])
    opener = partial(open_model, given.model, given.base_url, 900)
    recorded = RecordedModel(opener, repr((given.model, given.base_url)), cache_folder("benchmarks") / "answers.db")
    rows, began = [], time.perf_counter()
    with closing(recorded), count_bar("Messages", len(numbers)) as advance, metered() as usage:
        for number in numbers:
            rows.append(verdicts(messages[number], reader, Counted(recorded)))
            advance(1)
    if not rows:
        return
    print(f"| n = {len(rows)} | {' | '.join(VERDICTS)} | Mended | Spoilt | p |\n{'|---' * 7}|")
    for name in rows[0]:
        counts = Counter(row[name] for row in rows)
        changes = Counter((row["reader"] == "right", row[name] == "right") for row in rows)
        mended, spoilt = changes[False, True], changes[True, False]
        shares = " | ".join(f"{counts[kind] / len(rows):.0%}" for kind in VERDICTS)
        print(f"| {name} | {shares} | {mended} | {spoilt} | {sign_test(mended, spoilt):.2f} |")
    # Both methods make the same call, so the second is always a recorded answer.
    seconds = time.perf_counter() - began + usage.seconds_saved
    print(f"{seconds / len(METHODS) / len(rows):.1f} s a message.")


if __name__ == "__main__":
    main()
