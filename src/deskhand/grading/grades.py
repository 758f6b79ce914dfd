"""What is said of a conversation: a distribution for each score, and one for each turn's role."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from deskhand.grading.findings import Finding, Outcome
from deskhand.transcript import Sender, Transcript

Distribution = Mapping[str, float]

JUDGE_FAILED = "the judge failed"
MAX_TURNS = 2000
MAX_CHARACTERS = 200_000  # in one conversation

GRADES = ("-2", "-1", "0", "1", "2")
SCORE_NAMES = {"A": "Accomplishment", "S": "Satisfaction", "E": "Effectiveness"}
NUGGETS: Mapping[Sender, tuple[str, ...]] = {
    "customer": ("CNUG0", "CNUG", "CNUG*", "CNaN"),
    "helpdesk": ("HNUG", "HNUG*", "HNaN"),
}
ROLE_NAMES = {
    "CNUG0": "Problem",
    "CNUG": "Progress",
    "HNUG": "Progress",
    "HNUG*": "Solution",
    "CNUG*": "Confirmed",
    "CNaN": "Adds nothing",
    "HNaN": "Adds nothing",
}


@dataclass(frozen=True)
class Scheme:
    """The labels in use: each score's grades from worst to best, and the roles open to each sender."""

    scores: Mapping[str, Sequence[str]]
    roles: Mapping[Sender, Sequence[str]]


DIALEVAL = Scheme(dict.fromkeys(SCORE_NAMES, GRADES), NUGGETS)


@dataclass(frozen=True)
class Grade:
    """`quality` gives each score's share of raters per grade, and `roles` each turn's share per role.

    `findings` are only those that are likely, in the order of their turns. `outcome` is None from a grader that
    gives none. An `unscored` conversation has the reason there, and no numbers.
    """

    id: str
    quality: Mapping[str, Distribution] = field(default_factory=dict)
    roles: Sequence[Distribution] = field(default_factory=list)
    unscored: str | None = None
    note: str | None = None
    outcome: Outcome | None = None
    findings: Sequence[Finding] = ()

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"findings": [vars(finding) for finding in self.findings]}

    @classmethod
    def from_dict(cls, parts: Mapping[str, Any]) -> Self:
        return cls(**{**parts, "findings": tuple(Finding(**finding) for finding in parts.get("findings", ()))})

    @property
    def scores(self) -> dict[str, float]:
        """Each score's expected grade."""
        return {name: expected(shares) for name, shares in self.quality.items()}


class Ungradable(Exception):
    """One conversation cannot be read or graded. The message is the reason, and the others go on."""


def unfit(transcript: Transcript) -> str | None:
    """Why no grader takes this conversation, if so."""
    texts = [text for _, text in transcript.turns]
    if len(texts) > MAX_TURNS or sum(map(len, texts)) > MAX_CHARACTERS:
        return f"it is longer than {MAX_TURNS:,} turns or {MAX_CHARACTERS:,} characters"
    return None if any(map(str.strip, texts)) else "it has no messages"


def expected(shares: Distribution) -> float:
    return sum(float(grade) * share for grade, share in shares.items()) / sum(shares.values())


def likeliest(shares: Distribution) -> str | None:
    return max(shares, key=shares.__getitem__, default=None)
