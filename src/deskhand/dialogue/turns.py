"""Works out one turn of a stored conversation. Whoever calls it decides whose turn it is, and saves the result."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from deskhand.bookings.booking import Booking
from deskhand.bookings.diary import Diary
from deskhand.catalog.cells import Value
from deskhand.dialogue import acts as a
from deskhand.dialogue.pipeline import OnText, Outcome, Pipeline
from deskhand.dialogue.replies import MAX_MESSAGE, Replies
from deskhand.dialogue.state import State
from deskhand.language.text import one_line
from deskhand.store.ledger import Changes
from deskhand.store.store import Entry, Saved, Store
from deskhand.understanding.reading import Mode


@dataclass(frozen=True, kw_only=True)
class Turn:
    """The answer to one message. `error` is None, `empty`, `too_long`, `model_unavailable` or `action_failed`.

    `choices` are answers that the customer could send at a touch. `steps` has the milliseconds of each step.
    """

    reply: str
    mode: Mode
    domain: str | None
    state: Mapping[str, Mapping[str, Value]]
    excluded: Mapping[str, Mapping[str, list[Value]]]
    matches: int | None
    booking: Booking | None
    handoff: bool
    llm_calls: int
    ms: int
    error: str | None
    choices: tuple[str, ...] = ()
    steps: Mapping[str, float] = field(default_factory=dict, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that `chat --json` prints. It is safe to send to the customer: the booking's row is left out."""
        booking = self.booking and {"reference": self.booking.reference, "status": self.booking.status}
        return vars(self) | {"booking": booking, "choices": list(self.choices)}


@dataclass(frozen=True)
class FinishedTurn:
    turn: Turn
    entry: Entry
    rest: str  # The part of the reply that `on_text` has not had. It may tell of a booking, so it waits for the save.


class TurnRunner:
    def __init__(self, pipeline: Pipeline, store: Store) -> None:
        self.pipeline, self.store, self.definition = pipeline, store, pipeline.definition
        self.diary = Diary(self.definition, store)

    def answer(
        self, saved: Saved, text: str, now: datetime, on_text: OnText | None = None, early: bool = False
    ) -> FinishedTurn:
        started = time.perf_counter()
        self.definition.refresh()
        books, state = self.diary.books(now, saved), self.state(saved)
        loaded = time.perf_counter()
        outcome = self.pipeline.answer(text, state, books, self.definition.local(now), on_text, early)
        outcome.steps = {"load": loaded - started} | outcome.steps
        return self._finished(text, outcome, now, started, books.changes)

    def apologise(self, saved: Saved, text: str, now: datetime) -> FinishedTurn:
        """For a message that could not be answered."""
        outcome = self.pipeline.unread(self.state(saved), self.definition.local(now), "unavailable", "internal")
        return self._finished(text, outcome, now, time.perf_counter())

    def speak_for_staff(self, saved: Saved, text: str | None, now: datetime) -> FinishedTurn:
        """A member of staff writes to the customer, or with no text hands them back."""
        state = self.state(saved)
        state.handoff = text is not None
        state.expect()
        back = Replies(self.definition, now.date()).render([a.Say("handed_back"), a.Say("how_can_i_help")])
        return self._finished("", Outcome(state, rest=back if text is None else text), now, time.perf_counter())

    def state(self, saved: Saved) -> State:
        state = State.model_validate(saved.state)
        state.conform(self.definition)
        return state

    def _finished(
        self, text: str, outcome: Outcome, now: datetime, started: float, changes: Changes | None = None
    ) -> FinishedTurn:
        state = outcome.state
        domain, task = self.definition.domains.get(state.domain or ""), state.tasks.get(state.domain or "")
        offered = list(map(domain.label_of, task.offered)) if domain and task else []
        turn = Turn(
            reply=outcome.reply,
            mode=outcome.mode,
            domain=state.domain,
            state=state.values,
            excluded={name: task.excluded for name, task in state.tasks.items() if task.excluded},
            matches=domain.table.count(task.query) if domain and domain.table and task else None,
            booking=outcome.booking,
            handoff=state.handoff,
            llm_calls=outcome.usage.calls,
            error=outcome.error,
            choices=Replies(self.definition, self.definition.local(now).date()).choices(outcome.acts, offered),
            steps={name: round(seconds * 1000, 1) for name, seconds in outcome.steps.items()},
            ms=round((time.perf_counter() - started) * 1000),
        )
        entry = Entry(
            one_line(text[:MAX_MESSAGE]),
            turn.to_dict(),
            state.model_dump(mode="json"),
            changes or Changes(),
            outcome.resolved.model_dump(mode="json") if outcome.resolved else None,
            may_be_last=bool(outcome.booking) or any(a.Say(end) in outcome.acts for end in ("goodbye", "handoff")),
        )
        return FinishedTurn(turn, entry, outcome.rest)
