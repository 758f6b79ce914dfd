"""What a reader yields: a conversation with whatever people said of it, or the reason that it is broken."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from deskhand.grading.facts import Facts
from deskhand.grading.grades import Grade
from deskhand.language.text import key
from deskhand.transcript import Transcript

_WORDS = {
    **dict.fromkeys(("bad", "no", "negative", "unsatisfied", "dissatisfied", "false", "down", "不满意", "差评"), 0),
    **dict.fromkeys(("good", "yes", "positive", "satisfied", "true", "up", "满意", "好评"), 1),
}
_UNRATED = ("", "na", "none", "null", "nan", "offered", "unoffered", "unrated", "notrated")


@dataclass(frozen=True)
class Record:
    transcript: Transcript
    # Each score's grades, one for each rater, and for each turn its raters' labels.
    votes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    role_votes: Sequence[Sequence[str]] = ()
    # The source's other columns, such as a survey's score.
    fields: Mapping[str, str] = field(default_factory=dict)
    facts: Facts | None = None  # Only Deskhand's own store has them.

    def settle(self, grade: Grade) -> Grade:
        return self.facts.settle(grade, self.transcript) if self.facts else grade

    def ratings(self, name: str) -> list[int]:
        """The raters' grades for a score, or the one in a column. Raises `ValueError` for what is no rating."""
        cells = self.votes.get(name) or [value for column, value in self.fields.items() if key(column) == key(name)]
        return [_rating(cell) for cell in cells if key(cell) not in _UNRATED or "★" in cell]


@dataclass(frozen=True)
class Broken:
    id: str
    reason: str


def _rating(cell: str) -> int:
    if match := re.fullmatch(r"([-+]?\d{1,3})(?:[.,]0+)?(?: ?(?:/|out of) ?\d+)?(?: ?[^\d.,]*)", cell.strip()):
        return int(match[1])
    if "★" in cell:
        return cell.count("★")
    if key(cell) in _WORDS:
        return _WORDS[key(cell)]
    raise ValueError(f"'{cell[:40]}' is not a rating: expected a whole number, or good or bad")
