"""A run's graded conversations, kept on disk until they are written out."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from deskhand.grading.grades import Grade, expected, likeliest
from deskhand.grading.scratch import scratch_database
from deskhand.transcript import Stamp, Transcript

POOR, GOOD = 0.375, 0.625  # on a scale from 0 to 1
_REASONS_KEPT = 20


@dataclass(frozen=True)
class Result:
    transcript: Transcript
    grade: Grade

    def to_json(self) -> str:
        return json.dumps([vars(self.transcript), self.grade.to_dict()], default=datetime.isoformat)

    @classmethod
    def from_json(cls, text: str) -> "Result":
        parts, grade = json.loads(text)
        parts["started"] = parts["started"] and datetime.fromisoformat(parts["started"])
        parts["stamps"] = [Stamp(n, time and datetime.fromisoformat(time), who) for n, time, who in parts["stamps"]]
        return cls(Transcript(**parts), Grade.from_dict(grade))

    @property
    def overall(self) -> float | None:
        """The mean of the scores, each put on a scale from 0 to 1."""
        shares = self.grade.quality.values()
        spans = [(expected(s), min(map(float, s)), max(map(float, s))) for s in shares]
        return fmean((value - low) / (high - low) for value, low, high in spans) if spans else None

    @property
    def roles(self) -> list[str | None]:
        return [likeliest(shares) for shares in self.grade.roles]

    @property
    def offered(self) -> bool | None:
        """Whether the helpdesk gave a solution. None where the grader has no nuggets."""
        if not self._has_nuggets:
            return None
        solutions = {turn for turn, role in enumerate(self.roles) if role == "HNUG*"}
        return self.grade.outcome == "solved" or bool(solutions - self._stalls)

    @property
    def confirmed(self) -> bool | None:
        if not self._has_nuggets:
            return None
        return "CNUG*" in self.roles and self.grade.outcome not in ("unsolved", "abandoned")

    @property
    def wasted_turn(self) -> int | None:
        """The number of the first reply that got nowhere. With no such finding, the roles tell it."""
        if self._stalls or self.grade.outcome in ("solved", "handed_on"):
            return min(self._stalls) + 1 if self._stalls else None
        problem_open = False
        for number, role in enumerate(self.roles, 1):
            # A customer who goes on to say more has only been greeted.
            is_greeting = bool(self.grade.outcome) and "CNUG" in self.roles[number : number + 1]
            if role == "HNaN" and problem_open and not is_greeting:
                return number
            problem_open = role in ("CNUG0", "CNUG") or (problem_open and role not in ("HNUG*", "CNUG*"))
        return None

    @property
    def went_wrong(self) -> bool:
        """It ended badly, or it has a finding and is not known to be solved. With no outcome, its scores are poor."""
        outcome = self.grade.outcome
        if outcome is None:
            return self.overall is not None and self.overall < POOR
        return outcome in ("unsolved", "abandoned") or (outcome != "solved" and bool(self.grade.findings))

    @property
    def _stalls(self) -> set[int]:
        return {one.turn for one in self.grade.findings if one.kind in ("missed_question", "desk_repeated")}

    @property
    def _has_nuggets(self) -> bool:
        return any("HNaN" in shares or "CNaN" in shares for shares in self.grade.roles)


class Results:
    def __init__(self) -> None:
        self._database = scratch_database("CREATE TABLE results (is_unscored INTEGER, overall REAL, result TEXT)")
        self.scored = self.unscored = 0
        self.reasons: Counter[str] = Counter()
        self.scores: dict[str, None] = {}

    def add(self, result: Result) -> None:
        row = bool(result.grade.unscored), result.overall, result.to_json()
        self._database.execute("INSERT INTO results VALUES (?, ?, ?)", row)
        self.scores |= dict.fromkeys(result.grade.quality)
        if reason := result.grade.unscored:
            self.unscored += 1
            count_reason(self.reasons, reason)
        else:
            self.scored += 1

    def __iter__(self) -> Iterator[Result]:
        return self._select("ORDER BY rowid")

    def worst_first(self) -> Iterator[Result]:
        """The unscored come last, in the order of the input."""
        return self._select("ORDER BY is_unscored, overall IS NULL, overall, rowid")

    def changed(self, change: Callable[[Grade], Grade]) -> "Results":
        other = Results()
        for result in self:
            other.add(Result(result.transcript, result.grade if result.grade.unscored else change(result.grade)))
        self.close()
        return other

    def close(self) -> None:
        self._database.close()

    def _select(self, order: str) -> Iterator[Result]:
        return (Result.from_json(text) for (text,) in self._database.execute(f"SELECT result FROM results {order}"))


def count_reason(reasons: Counter[str], reason: str) -> None:
    reasons[reason if reason in reasons or len(reasons) < _REASONS_KEPT else "other"] += 1
