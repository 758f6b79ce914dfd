"""Works out one turn of a stored conversation. Whoever calls it decides whose turn it is, and saves the result."""

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any, Literal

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
from deskhand.understanding.commands import Command
from deskhand.understanding.reading import Mode, Refusal

# Its staff work in a tool of their own, where the assistant cannot tell whether they have come.
_STAFFED_ELSEWHERE = "chatwoot"


@dataclass(frozen=True, kw_only=True)
class Turn:
    """The answer to one message. `error` is None, `empty`, `too_long`, `model_unavailable` or `action_failed`.

    `choices` are answers that the customer could send at a touch. `steps` has the milliseconds of each step.
    `bookings` are all that the turn made, changed or cancelled, and `booking` is the first. `customer` has the contact
    details so far. `awaiting` is `contact` when the reply asks for those, and `yes` when it asks for consent.
    `commands`, `confidence` and `refused` are how the message was read, for looking into; their form may change.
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
    bookings: tuple[Booking, ...] = ()
    customer: Mapping[str, str] = field(default_factory=dict)
    awaiting: Literal["contact", "yes"] | None = None
    commands: tuple[Command, ...] = field(default=(), compare=False, repr=False)
    confidence: float | None = field(default=None, compare=False, repr=False)
    refused: tuple[Refusal, ...] = field(default=(), compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that `chat --json` prints. It is safe to send to the customer: the booking's row is left out."""
        bookings = list(map(_public, self.bookings))
        shown = {name: value for name, value in vars(self).items() if name not in ("commands", "confidence", "refused")}
        return shown | {
            "booking": self.booking and _public(self.booking),
            "bookings": bookings,
            "choices": list(self.choices),
        }

    def reading(self) -> dict[str, Any]:
        """How the message was read, as JSON."""
        commands = [{"command": type(command).__name__, **asdict(command)} for command in self.commands]
        return {"commands": commands, "confidence": self.confidence, "refused": list(map(asdict, self.refused))}


def _public(booking: Booking) -> dict[str, str | None]:
    return {
        "reference": booking.reference,
        "status": booking.status,
        "start": booking.start.isoformat() if booking.start else None,
        "end": booking.end.isoformat() if booking.end else None,
        "resource": booking.resource,
        "total": None if booking.total is None else str(booking.total),
    }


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
        outcome = self.pipeline.answer(text, state, books, on_text, early)
        if state.handoff and saved.channel == _STAFFED_ELSEWHERE:
            state.expect()
        outcome.steps = {"load": loaded - started} | outcome.steps
        return self._finished(text, outcome, now, started, books.changes)

    def apologise(self, saved: Saved, text: str, now: datetime) -> FinishedTurn:
        """For a message that could not be answered."""
        outcome = self.pipeline.unread(self.state(saved), self.diary.books(now, saved), "unavailable", "internal")
        return self._finished(text, outcome, now, time.perf_counter())

    def pass_attachment(self, saved: Saved, now: datetime) -> FinishedTurn:
        """Only a person can tell what a picture or a recording asks for."""
        state = self.state(saved)
        reply = "" if state.is_silent else Replies(self.definition, now.date()).fixed("attachment")
        state.handoff = True
        state.expect()
        return self._finished("", Outcome(state, rest=reply), now, time.perf_counter())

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
        matches, reading = outcome.matches, outcome.reading
        if matches is None and domain and domain.table and task:
            matches = domain.table.count(task.query(domain))
        turn = Turn(
            reply=outcome.reply,
            mode=outcome.mode,
            domain=state.domain,
            state=state.values,
            excluded=state.excluded,
            matches=matches,
            booking=next(iter(outcome.bookings), None),
            bookings=tuple(outcome.bookings),
            customer={name: state.customer[name] for name in self.definition.contact if name in state.customer},
            awaiting="yes" if state.order else "contact" if state.awaiting == "contact" else None,
            commands=reading.commands,
            confidence=reading.confidence,
            refused=reading.refused,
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
            state.model_dump(mode="json", exclude_defaults=True),
            changes or Changes(),
            reading.resolved,
            unanswered=tuple(outcome.unanswered),
            missed=outcome.missed,
            reading=turn.reading(),
            may_be_last=bool(outcome.bookings) or any(a.Say(end) in outcome.acts for end in ("goodbye", "handoff")),
        )
        return FinishedTurn(turn, entry, outcome.rest)
