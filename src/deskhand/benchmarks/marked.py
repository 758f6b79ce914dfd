"""Conversations with a label on each turn, in the format of training-data/helpdesk/marked."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from deskhand.grading.english.labels import MARKS, OUTCOMES, Example, Turn
from deskhand.grading.findings import Finding
from deskhand.grading.verdicts import FINDINGS
from deskhand.transcript import Sender

Pairs = Sequence[tuple[Sender, str]]
_SCORE = re.compile(r"([ASE])\s*=\s*([-+]?[012])\b")
_LABEL = re.compile(r"([CD])([0-4]?)((?:[ +,]+[a-z]+)*)\s*")


def read_marked(path: Path, complain: Callable[[str], object]) -> Iterator[Example]:
    """A conversation with a faulty line is left out, and `complain` is told why."""
    for block in re.split(r"^===", path.read_text("utf-8-sig"), flags=re.MULTILINE)[1:]:
        head, *lines = (line for line in map(str.strip, block.splitlines()) if line)
        try:
            parts = [line.partition(":") for line in lines]
            yield _example(path, head, [labelled_turn(label, text.strip()) for label, _, text in parts])
        except ValueError as error:
            complain(f"{path.name}: {head}: {error}")


def read_labels(path: Path, texts: Mapping[str, Pairs], complain: Callable[[str], object]) -> Iterator[Example]:
    """Labels for conversations that are kept elsewhere, which `texts` has by id."""
    for line in filter(str.strip, path.read_text("utf-8-sig").splitlines()):
        head, _, tokens = line.rpartition("|")
        name = head.partition("|")[0].strip()
        try:
            pairs = texts.get(name, ())
            turns = [labelled_turn(label, text) for label, (_, text) in zip(tokens.split(), pairs, strict=True)]
            if [turn.sender for turn in turns] != [sender for sender, _ in pairs]:
                raise ValueError("its senders are not those of the conversation")
            yield _example(path, head, turns)
        except ValueError as error:
            complain(f"{path.name}: {name}: {error}")


def _example(path: Path, head: str, turns: Sequence[Turn]) -> Example:
    name, scores, ending = (part.strip() for part in head.replace("−", "-").split("|"))
    outcomes = [outcome for outcome in OUTCOMES if outcome == ending.lower().replace(" ", "_")]
    grades = {score: float(grade) for score, grade in _SCORE.findall(scores)}
    if not outcomes or len(grades) != 3 or not turns:
        raise ValueError("it needs three scores, an outcome and a turn")
    return Example(name, path.stem.partition("-")[0], name.rpartition("/")[0] or name, turns, grades, outcomes)


def labelled_turn(label: str, text: str) -> Turn:
    if not (found := _LABEL.fullmatch(label)):
        raise ValueError(f"'{label[:30]}' is not a turn's label")
    sender: Sender = "customer" if found[1] == "C" else "helpdesk"
    given = set(re.findall("[a-z]+", found[3]))
    marks = {mark: mark in given for mark, side in MARKS.items() if side == sender}
    if strange := given - set(marks):
        raise ValueError(f"the {sender} has no mark '{min(strange)}'")
    return Turn(sender, text, int(found[2]) / 4 if found[2] and sender == "helpdesk" else None, marks)


def ordered_pairs(examples: Sequence[Example], scores: Mapping[str, float]) -> list[bool]:
    """For each good conversation (A above 0) with each bad one (below 0), whether it has the higher score."""
    good = [scores[example.id] for example in examples if example.scores["A"] > 0]
    bad = [scores[example.id] for example in examples if example.scores["A"] < 0]
    return [high > low for high in good for low in bad]


def is_right(finding: Finding, example: Example) -> bool:
    """The quoted turn has that mark. Nobody answered where the customer has the last word, unsolved and unconfirmed."""
    turn = example.turns[finding.turn]
    if finding.kind == "unanswered":
        return "solved" not in example.outcomes and turn is example.turns[-1] and not turn.has("confirms")
    return any(turn.has(mark) for mark, kind in FINDINGS.items() if kind == finding.kind)
