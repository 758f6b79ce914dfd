"""Scores a reader on written messages that it was not taught: python training-data/score_tracker.py TRACKER [dev|test]

`dev` is one business of each writer, and `test` the held-out writer. A message is right when the reader's commands are
those that validation makes of the labels. With `--calibrate`, the confidence is fitted to dev and saved.
"""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from situations import context_for, labelled
from written_messages import definition_of, split_businesses

from deskhand.training.tracker.labels import LabelledMessage, Source
from deskhand.understanding import commands as c
from deskhand.understanding.encoder.model import ReaderModel
from deskhand.understanding.encoder.reader import Reader
from deskhand.understanding.proposal import Proposal
from deskhand.understanding.reading import Reading
from deskhand.understanding.validation.readings import validate

# Whether these are noticed changes little or nothing in what the assistant does, and writers differ on them.
_COURTESIES = (c.Begin, c.Book, c.Greet, c.Thank, c.Chat)


def messages_of(split: str) -> Iterator[LabelledMessage]:
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as work:
        for business in split_businesses()[split]:
            definition = definition_of(business.domains, Path(work) / business.name)
            placed = (labelled(definition, one, context_for(definition, one, rng)) for one in business.messages)
            yield from filter(None, placed)


def proposal_of(message: LabelledMessage) -> Proposal:
    implied = {t: answers[0] for t, answers in message.choices.items() if not isinstance(answers[0], Source | None)}
    domain = next(iter(message.domains)) if len(message.domains) == 1 else None
    extreme = next(iter(message.extremes.items()), None)
    moves = frozenset(move for move in message.moves if ":" not in move)
    return Proposal(domain, message.phrases, implied, moves, message.questions, tuple(message.asked), extreme)


def gist(reading: Reading) -> set[str]:
    """The commands, less the wording that they quote."""

    def bare(one):
        match one:
            case c.RowName():
                return replace(one, said="")
            case c.AskQuestion() | c.Note() | c.Describe():
                return type(one).__name__
            case c.AskColumn():
                return replace(
                    one, text="", about={}, columns=tuple(sorted(one.columns)), rows=tuple(map(bare, one.rows))
                )
            case c.Compare():
                return replace(one, columns=(), rows=tuple(map(bare, one.rows)))
            case c.Pick() | c.NameBooking() if one.row:
                return replace(one, row=bare(one.row))
            case c.Clarify():
                return replace(one, said="")
        return one

    return {str(bare(one)) for one in reading.commands if not isinstance(one, _COURTESIES)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracker", type=Path)
    parser.add_argument("split", choices=["dev", "test"], nargs="?", default="dev")
    parser.add_argument("--errors", action="store_true", help="list dev's messages that are not right")
    parser.add_argument("--calibrate", action="store_true")
    options = parser.parse_args()
    model, tally, marks = ReaderModel(options.tracker), Counter(), []
    for message in messages_of(options.split):
        gold = validate(message.definition, message.text, message.context, proposal_of(message))
        reading = Reader(message.definition, model).read(message.text, message.context)
        ours, right = gist(reading), gist(gold)
        doubted = [one for one in gold.commands if isinstance(one, c.Clarify) and one.doubt == "unread"]
        stopped = len(doubted) + len(gold.refused)
        tally.update(messages=1, right=ours == right, commands=len(gold.commands) + len(gold.refused), stopped=stopped)
        tally.update(found=len(ours & right), wanted=len(right), given=len(ours))
        marks.append((reading.confidence, ours == right))
        if options.errors and options.split == "dev" and (ours != right or stopped):
            print(f"{message.context.awaiting or message.context.asked} | {message.text} | {reading.confidence:.2f}")
            print(
                "    missed",
                *right - ours,
                "| extra",
                *ours - right,
                *(("| stopped", doubted, gold.refused) * bool(stopped)),
            )
    print(f"{tally['messages']} messages: {tally['right'] / tally['messages']:.1%} wholly right")
    print(f"Commands: {tally['found'] / tally['wanted']:.1%} recall, {tally['found'] / tally['given']:.1%} precision")
    print(
        f"Validation lets through {1 - tally['stopped'] / tally['commands']:.1%} of {tally['commands']} right commands"
    )
    for low, high in ((0, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1.01)):
        if some := [(confidence, right) for confidence, right in marks if low <= confidence < high]:
            mean, share = (sum(column) / len(some) for column in zip(*some, strict=True))
            print(f"Confidence {mean:.2f}: {share:.2f} right, n = {len(some)}")
    if options.calibrate and options.split == "dev":
        from deskhand.training.tracker.calibration import recalibrated
        from deskhand.training.tracker.files import describe

        model.description.calibration = recalibrated(model.description.calibration, marks)
        describe(model.description, options.tracker)


if __name__ == "__main__":
    main()
