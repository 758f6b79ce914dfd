"""Grades finished conversations in the background, and lays the staff's corrections over the grades."""

import os
import sys
import threading
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from deskhand.definition.domains import Definition
from deskhand.grading.grader import Grader
from deskhand.grading.grades import Grade
from deskhand.grading.results import Result
from deskhand.store.archive import Archive, Conversation, StoredTurn
from deskhand.store.reviews import Reviews
from deskhand.store.store import Store
from deskhand.transcript import Sender, Transcript

_AT_ONCE = 10
_NICENESS = 10


@dataclass(frozen=True)
class Line:
    sender: Sender
    text: str
    turn: StoredTurn


@dataclass(frozen=True)
class Review:
    conversation: Conversation
    grade: Grade | None  # The grader's own, if it covers every turn.
    latest: Grade | None = None  # Even if it does not, so that staff can go on correcting it while the talk goes on.

    @classmethod
    def read(cls, reviews: Reviews, conversation: Conversation) -> "Review":
        stored = dict(reviews.grade(conversation.id) or {})
        is_current = stored.pop("turns", None) == conversation.turn_count
        latest = Grade.from_dict(stored) if stored else None
        return cls(conversation, latest if is_current else None, latest)

    @cached_property
    def speeches(self) -> list[list[Line]]:
        """One side's lines in a row are one turn to the grader."""
        pairs = (
            (Line("customer", t.message, t), Line("helpdesk", t.answer["reply"], t)) for t in self.conversation.turns
        )
        lines = (line for pair in pairs for line in pair if line.text.strip())
        return [list(group) for _, group in groupby(lines, lambda line: line.sender)]

    @property
    def transcript(self) -> Transcript:
        turns = [(lines[0].sender, "\n".join(line.text for line in lines)) for lines in self.speeches]
        return Transcript(self.conversation.name, turns)

    def corrected(self, kind: str) -> dict[str, Any]:
        return dict(self.conversation.corrections.get(kind, {}))

    @cached_property
    def result(self) -> Result | None:
        """With the corrections. A role's is kept under its turn's index."""
        if not self.grade:
            return None
        scores, roles = self.corrected("score"), self.corrected("role")
        quality = {name: _settled(shares, scores.get(name)) for name, shares in self.grade.quality.items()}
        labels = [_settled(shares, roles.get(str(index))) for index, shares in enumerate(self.grade.roles)]
        return Result(self.transcript, Grade(self.grade.id, quality, labels, self.grade.unscored))

    def keep(self, reviews: Reviews, definition: Definition) -> None:
        if not (self.grade and self.result):
            return
        conversation, result = self.conversation, self.result
        outcomes = {
            "booked": any(booking.status != "cancelled" for booking in conversation.bookings),
            "handed_off": any(turn.answer["handoff"] for turn in conversation.turns),
            "offered": result.offered,
            "confirmed": result.confirmed,
            "wasted": result.wasted_turn,
        }
        columns = {"day": definition.local(conversation.started).date(), "overall": result.overall}
        grade = self.grade.to_dict() | {"turns": conversation.turn_count}
        reviews.keep(conversation, columns | {name: int(bool(v)) for name, v in outcomes.items()} | {"grade": grade})


def _settled(shares: Any, chosen: str | None) -> Any:
    return {label: float(label == chosen) for label in shares} if chosen in shares else shares


class Marker:
    def __init__(self, grader: str, store: Store, definition: Definition) -> None:
        self._grader, self._definition = Grader(grader), definition
        self._archive, self._reviews = Archive(store), Reviews(store)

    def grade_due(self) -> bool:
        """Returns whether there may be more."""
        if sys.platform == "linux":  # Customers come first. Elsewhere a priority is the whole process's.
            own = threading.get_native_id()
            os.setpriority(os.PRIO_PROCESS, own, max(_NICENESS, os.getpriority(os.PRIO_PROCESS, own)))
        due = self._reviews.due(_AT_ONCE)
        for conversation in filter(None, map(self._archive.read, due)):
            grade = self._grader.grade(Review(conversation, None).transcript)
            # Staff may have corrected it meanwhile.
            if (latest := self._archive.read(conversation.id)) and latest.turn_count == conversation.turn_count:
                Review(latest, grade).keep(self._reviews, self._definition)
        return len(due) == _AT_ONCE
