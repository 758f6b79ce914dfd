"""The English grader's labels, in the order of its outputs, and a conversation with those that are known of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from deskhand.grading.findings import Outcome
from deskhand.transcript import Sender, Transcript

Mark = Literal["missed", "again", "asks", "solves", "hands", "repeats", "back", "complains", "confirms"]
MARKS: Mapping[Mark, Sender] = {
    "missed": "helpdesk",  # It does not answer what was asked or said.
    "again": "helpdesk",  # It says or asks what the desk has said, or has been told.
    "asks": "helpdesk",
    "solves": "helpdesk",
    "hands": "helpdesk",
    "repeats": "customer",  # They say again, or correct, what the desk ignored or got wrong.
    "back": "customer",  # A fix did not work, or the problem has returned.
    "complains": "customer",
    "confirms": "customer",
}
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


@dataclass(frozen=True)
class Turn:
    """`soundness`, from 0 to 1, is how good a reply is or how pleased a customer. A mark left out is unknown."""

    sender: Sender
    text: str
    soundness: float | None = None
    marks: Mapping[Mark, bool] = field(default_factory=dict)
    role: str | None = None

    def has(self, *marks: Mark) -> bool:
        return any(self.marks.get(mark) for mark in marks)


@dataclass(frozen=True)
class Example:
    """`outcomes` are those that it may have had, and `group` is shared by the variants of one conversation."""

    id: str
    source: str
    group: str
    turns: Sequence[Turn]
    scores: Mapping[str, float] = field(default_factory=dict)
    outcomes: Sequence[Outcome] = OUTCOMES

    @property
    def transcript(self) -> Transcript:
        return Transcript(self.id, [(turn.sender, turn.text) for turn in self.turns])
