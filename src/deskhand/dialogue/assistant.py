"""The assistant: one message in, one saved turn out."""

import logging
import os
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Self
from weakref import WeakValueDictionary

from deskhand.bookings import Booking
from deskhand.definition.cells import Value
from deskhand.definition.domains import Definition
from deskhand.definition.loading import DEMO, load_definition
from deskhand.dialogue import acts as a
from deskhand.dialogue.actions import Actions
from deskhand.dialogue.policy import decide, open_question
from deskhand.dialogue.replies import MAX_MESSAGE, Replies
from deskhand.dialogue.social import Social
from deskhand.dialogue.state import State
from deskhand.errors import ModelError, SetupError
from deskhand.llm.model import DEFAULT_TIMEOUT, Model
from deskhand.llm.opening import open_model
from deskhand.text import one_line
from deskhand.understanding.checks import check
from deskhand.understanding.function_call import FunctionCallTracker
from deskhand.understanding.reading import Mode
from deskhand.understanding.utterance import Utterance

log = logging.getLogger(__name__)

MAX_CONVERSATION_ID = 200  # characters


@dataclass(frozen=True, kw_only=True)
class Turn:
    """The answer to one message. `error` is None, `empty`, `too_long`, `model_unavailable` or `action_failed`."""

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

    def to_dict(self) -> dict[str, Any]:
        """The object that `chat --json` prints. It is safe to send to the customer: the booking's row is left out."""
        booking = self.booking and {"reference": self.booking.reference, "status": self.booking.status}
        return vars(self) | {"booking": booking}


@dataclass
class _Outcome:
    state: State
    acts: list[a.Act] = field(default_factory=list)
    mode: Mode = "task"
    reaction: str = ""
    booking: Booking | None = None
    llm_calls: int = 0
    error: str | None = None


class Assistant:
    """An assistant's folder, with its model and its store. It is safe to share between threads.

    `folder` None is the built-in demo. `model` is a hub name, a GGUF file, a served model's name with `base_url`, or
    a `ScriptedModel`. `store` is an SQLAlchemy URL or an SQLite file; by default, a file in the user's data folder.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str] | None = None,
        *,
        model: str | Model | None = None,
        base_url: str | None = None,
        store: str | os.PathLike[str] | None = None,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        self._definition: Definition = load_definition(DEMO if folder is None else Path(folder))
        self._actions = Actions(self._definition)
        self._owns_model = not isinstance(model, Model)
        self._model = model if isinstance(model, Model) else open_model(model, base_url, timeout)
        try:
            from deskhand.store.store import Store  # A slow import, which here overlaps the model's start.

            self._store = Store(os.fspath(store) if store else None, self._definition.name)
            self._tracker = FunctionCallTracker(self._definition, self._model)
            self._social = Social(self._definition, self._model)
            self._definition.language.compile_cues()
            self._model.prepare(self._social.prefix)
            self._model.prepare(self._tracker.prefix)
        except BaseException:
            if self._owns_model:
                self._model.close()
            raise
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._locks_lock = threading.Lock()

    @property
    def name(self) -> str:
        return self._definition.name

    def send(
        self,
        text: str,
        *,
        conversation: str,
        now: datetime | None = None,
        on_text: Callable[[str], object] | None = None,
    ) -> Turn:
        """Answers a message, and saves the turn with its booking before it returns.

        A `now` without a time zone is in the assistant's. `on_text` gets the reply in pieces, as they are ready; a
        piece that tells of a booking comes only once that is saved. Raises `StoreError` if the turn cannot be saved.
        """
        if not 0 < len(conversation) <= MAX_CONVERSATION_ID or one_line(conversation) != conversation:
            raise SetupError(f"A conversation's id is 1 to {MAX_CONVERSATION_ID} printable characters.")
        started, zone = time.perf_counter(), self._definition.timezone
        now = datetime.now(zone) if now is None else now.astimezone(zone) if now.tzinfo else now.replace(tzinfo=zone)
        with self._locks_lock:
            lock = self._locks.setdefault(conversation, threading.Lock())
        with lock:
            self._definition.refresh()
            saved = self._store.open(conversation)
            state = State.model_validate(saved.state)
            state.conform(self._definition)
            outcome = self._answer(text, state, conversation, saved.secret, now, on_text)
            facts = Replies(self._definition, now.date()).render(outcome.acts)
            rest = self._definition.language.separator + facts if outcome.reaction and facts else facts
            turn = self._turn(outcome, outcome.reaction + rest, started)
            message = one_line(text[:MAX_MESSAGE])
            self._store.save(saved, message, turn.to_dict(), outcome.state.model_dump(mode="json"), outcome.booking)
        if on_text and rest:
            on_text(rest)
        return turn

    def state(self, conversation: str) -> Mapping[str, Mapping[str, Value]]:
        """The conversation's values so far, as in `Turn.state`."""
        return State.model_validate(self._store.state(conversation)).values

    def bookings(self, conversation: str) -> list[Booking]:
        """The conversation's bookings in force, oldest first."""
        return self._store.bookings(conversation)

    def close(self) -> None:
        self._store.close()
        if self._owns_model:
            self._model.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _answer(
        self,
        text: str,
        state: State,
        conversation: str,
        secret: str,
        now: datetime,
        on_text: Callable[[str], object] | None,
    ) -> _Outcome:
        definition = self._definition

        def unread(remark: a.Remark, error: str, llm_calls: int = 0) -> _Outcome:
            # The summary is said again, so that a yes which follows is still a yes to something that was shown.
            question = open_question(definition, state) or ([a.Say("how_can_i_help")] if error == "empty" else [])
            return _Outcome(state, [a.Say(remark), *question], llm_calls=llm_calls, error=error)

        if state.handoff:
            return _Outcome(state)
        if len(text) > MAX_MESSAGE:
            return unread("too_long", "too_long")
        if not one_line(text):
            return unread("empty", "empty")
        bookings = self._store.bookings(conversation, recent=True)
        utterance = Utterance(text, definition.language, now.date())
        context = state.context(definition, now, bookings)
        try:
            claims = self._tracker.claim(utterance, context)
        except ModelError as error:
            log.error("%s", error)
            return unread("unavailable", "model_unavailable", llm_calls=1)
        reading = check(definition, utterance, context, claims)
        log.debug("%s\n%s", claims, reading)
        decision = decide(definition, state, reading, bookings)
        outcome = _Outcome(decision.state, decision.acts, reading.mode, llm_calls=1)

        if reading.mode == "mixed" or a.Say("small_talk") in decision.acts:
            outcome.state.remember(utterance.message)
            outcome.llm_calls += 1
            try:
                outcome.reaction = self._social.react(utterance)
            except ModelError as error:
                log.warning("No small talk this turn: %s", error)
            if outcome.reaction:
                outcome.acts = [act for act in outcome.acts if act != a.Say("small_talk")]
                if on_text:
                    on_text(outcome.reaction)
        if decision.order:
            acts, outcome.booking, outcome.error = self._actions.carry_out(
                decision.order, outcome.state, conversation, secret, self._store.has_reference
            )
            outcome.acts += acts
        return outcome

    def _turn(self, outcome: _Outcome, reply: str, started: float) -> Turn:
        state = outcome.state
        table = self._definition.domains[state.domain].table if state.domain else None
        return Turn(
            reply=reply,
            mode=outcome.mode,
            domain=state.domain,
            state=state.values,
            excluded={name: task.excluded for name, task in state.tasks.items() if task.excluded},
            matches=table.count(state.tasks[state.domain].query) if table and state.domain else None,
            booking=outcome.booking,
            handoff=state.handoff,
            llm_calls=outcome.llm_calls,
            ms=round((time.perf_counter() - started) * 1000),
            error=outcome.error,
        )
