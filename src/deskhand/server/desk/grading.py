"""Grades finished conversations in the background, and lays the store's facts and the staff's corrections over them."""

import os
import sys
import threading
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from deskhand.definition.domains import Definition
from deskhand.grading.facts import Facts
from deskhand.grading.grader import Grader
from deskhand.grading.grades import Grade
from deskhand.grading.results import Result
from deskhand.grading.stored import Line, speeches, stored_facts, stored_transcript
from deskhand.store.archive import Archive, Conversation
from deskhand.store.reviews import Reviews
from deskhand.store.store import Store
from deskhand.transcript import Transcript

_AT_ONCE = 10
_NICENESS = 10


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
        return speeches(self.conversation)

    @cached_property
    def transcript(self) -> Transcript:
        return stored_transcript(self.conversation)

    @cached_property
    def facts(self) -> Facts:
        return stored_facts(self.conversation)

    def corrected(self, kind: str) -> dict[str, Any]:
        return dict(self.conversation.corrections.get(kind, {}))

    @cached_property
    def uncorrected(self) -> Grade | None:
        """What the page offers for correction."""
        return self.latest and replace(self.facts, corrections={}).settle(self.latest, self.transcript)

    @cached_property
    def shown(self) -> Grade | None:
        return self.latest and self.facts.settle(self.latest, self.transcript)

    @cached_property
    def result(self) -> Result | None:
        return Result(self.transcript, self.facts.settle(self.grade, self.transcript)) if self.grade else None

    def keep(self, reviews: Reviews, definition: Definition) -> None:
        if not (self.grade and self.result):
            return
        conversation, settled = self.conversation, self.result.grade
        columns = {
            "booked": int(any(booking.status != "cancelled" for booking in conversation.bookings)),
            "handed_off": int(any(turn.answer["handoff"] for turn in conversation.turns)),
            "day": definition.local(conversation.started).date(),
            "overall": self.result.overall,
            "outcome": settled.outcome,
            "grade": self.grade.to_dict() | {"turns": conversation.turn_count},
        }
        reviews.keep(conversation, columns, {finding.kind for finding in settled.findings})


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
