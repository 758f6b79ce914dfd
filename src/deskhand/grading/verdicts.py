"""Derives a conversation's outcome and findings, for every grader alike.

What rests on meaning comes from a reading, or failing that from the grade's roles. The rest is in the transcript.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from statistics import median_low

from deskhand.grading.english.labels import Mark
from deskhand.grading.findings import Finding, FindingKind, Outcome
from deskhand.grading.grades import GRADES, Grade, likeliest
from deskhand.language.text import words
from deskhand.transcript import Transcript

FINDINGS: Mapping[Mark, FindingKind] = {
    "missed": "missed_question",
    "again": "desk_repeated",
    "repeats": "customer_repeated",
    "back": "problem_returned",
    "complains": "complaint",
}
LONG_WAIT = timedelta(hours=24)
LONG_CHAT_WAIT = timedelta(minutes=15)
_CHAT_PACE = timedelta(minutes=2)  # Where the other turns follow each other this fast, somebody is sitting there.
_FEWEST_REPEATED_WORDS = 4
_CLEAR_GRADE = 0.75


@dataclass(frozen=True)
class Reading:
    """What a model is sure enough of: the outcome, and each turn's marks with their chances."""

    outcome: Outcome
    marks: Sequence[Mapping[Mark, float]]


def explained(grade: Grade, transcript: Transcript, reading: Reading | None = None) -> Grade:
    """The grade with its outcome and findings."""
    senders = transcript.senders
    if "customer" not in senders:
        return replace(grade, outcome="unclear")
    reading = reading or _from_roles(grade, len(senders))
    outcome = reading.outcome if "helpdesk" in senders else "unsolved"
    facts = [
        *_repetitions(transcript),
        *_waits(transcript, reading),
        *(_silence(transcript, reading) if outcome != "solved" else ()),
    ]
    # A fact takes the place of the model's opinion of the same thing.
    found = {(finding.turn, finding.kind): finding for finding in (*_marked(transcript, reading), *facts)}
    return replace(grade, outcome=outcome, findings=tuple(found[place] for place in sorted(found)))


def _from_roles(grade: Grade, count: int) -> Reading:
    """Solved or unsolved only where the accomplishment score and the roles, as far as there are any, agree."""
    roles = [*map(likeliest, grade.roles), *[None] * count][:count]
    score = grade.scores["A"] if set(grade.quality.get("A", ())) == set(GRADES) else None
    offered = "HNUG*" in roles or "CNUG*" in roles or "HNUG" not in {role for shares in grade.roles for role in shares}
    outcome: Outcome = "unclear"
    if score is None:
        outcome = "solved" if "CNUG*" in roles[-2:] else "unclear"
    elif score >= _CLEAR_GRADE and offered:
        outcome = "solved"
    elif score <= -_CLEAR_GRADE:
        outcome = "unsolved"
    return Reading(outcome, [{"confirms": 1.0} if role == "CNUG*" else {} for role in roles])


def _marked(transcript: Transcript, reading: Reading) -> Iterator[Finding]:
    """But for a complaint, each needs the other side to have spoken, so a greeting is never at fault."""
    heard = set()
    for number, (sender, marks) in enumerate(zip(transcript.senders, reading.marks, strict=True)):
        heard.add(sender)
        for mark, chance in marks.items():
            if mark in FINDINGS and (len(heard) > 1 or mark == "complains"):
                yield Finding.at(transcript, number, FINDINGS[mark], chance)


def _repetitions(transcript: Transcript) -> Iterator[Finding]:
    """The customer wrote, and got the last reply again, word for word."""
    replies = [(number, words(text)) for number, (sender, text) in enumerate(transcript.turns) if sender == "helpdesk"]
    for (before, said), (number, again) in pairwise(replies):
        if again == said and len(said) >= _FEWEST_REPEATED_WORDS and number > before + 1:
            yield Finding.at(transcript, number, "desk_repeated")


def _silence(transcript: Transcript, reading: Reading) -> Iterator[Finding]:
    """It ends on the customer, who is owed a reply: a parting word is not."""
    senders, last = transcript.senders, len(transcript.turns) - 1
    if senders[last] != "customer":
        return
    marks = reading.marks[last]
    pressing = "helpdesk" not in senders[senders.index("customer") :] or "back" in marks or "repeats" in marks
    asking = transcript.turns[last][1].rstrip().rstrip("!").endswith(("?", "？"))
    owed = "confirms" not in marks and (asking or (pressing and reading.outcome == "unsolved"))
    if owed or "helpdesk" not in senders:
        yield Finding.at(transcript, last, "unanswered")


def _waits(transcript: Transcript, reading: Reading) -> Iterator[Finding]:
    """From the customer's first message of a turn to the desk's reply. Nobody waits once they have confirmed."""
    began: dict[int, datetime] = {}
    for stamp in transcript.stamps:
        if stamp.time and 0 <= stamp.turn < len(transcript.turns):
            began.setdefault(stamp.turn, stamp.time if stamp.time.tzinfo else stamp.time.replace(tzinfo=UTC))
    gaps = {turn: began[turn + 1] - began[turn] for turn in began if turn + 1 in began}
    is_chat = len(gaps) > 2 and median_low(gaps.values()) <= _CHAT_PACE
    senders = transcript.senders
    for turn, gap in gaps.items():
        owed = senders[turn : turn + 2] == ["customer", "helpdesk"] and "confirms" not in reading.marks[turn]
        if owed and gap > (LONG_CHAT_WAIT if is_chat else LONG_WAIT):
            yield replace(Finding.at(transcript, turn, "long_wait"), waited=int(gap.total_seconds()))
