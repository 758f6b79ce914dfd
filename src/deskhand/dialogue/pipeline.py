"""From a message to a reply: understand, check, decide, act, and put it into words. Nothing here saves anything."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from deskhand.bookings.booking import Booking
from deskhand.bookings.books import Books
from deskhand.definition.domains import Definition
from deskhand.definition.scripts import Script
from deskhand.dialogue import acts as a
from deskhand.dialogue.following_up import follow_up
from deskhand.dialogue.generated_facts import note_facts
from deskhand.dialogue.generation import ReplyWriter
from deskhand.dialogue.policy import carry_out, decide, open_question
from deskhand.dialogue.replies import MAX_MESSAGE, Replies
from deskhand.dialogue.social import Social
from deskhand.dialogue.state import State
from deskhand.errors import ModelError
from deskhand.language.text import one_line
from deskhand.llm.metering import Counted, Usage, metered
from deskhand.llm.model import Model
from deskhand.understanding.format1.model import TrackerModel
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.method import Method
from deskhand.understanding.patterns.findings import Findings, Resolved
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Mode
from deskhand.understanding.trackers import build_tracker

log = logging.getLogger(__name__)

OnText = Callable[[str], object]


@dataclass
class Outcome:
    state: State
    acts: list[a.Act] = field(default_factory=list)
    mode: Mode = "task"
    reaction: str = ""
    rest: str = ""  # What follows the reaction in the reply.
    pattern: str | None = None  # A generated reply, before its placeholders were filled.
    booking: Booking | None = None
    usage: Usage = field(default_factory=Usage)
    consulted: bool = False  # Whether the message went to an LLM to be understood.
    resolved: Resolved | None = None
    error: str | None = None
    steps: dict[str, float] = field(default_factory=dict)  # seconds

    @contextmanager
    def timing(self, step: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.steps[step] = time.perf_counter() - began

    @property
    def reply(self) -> str:
        return self.reaction + self.rest


class Pipeline:
    """`checks` False believes the models' values and sentences, as the chitchat paper does. It is for benchmarks."""

    def __init__(
        self,
        definition: Definition,
        method: Method,
        models: tuple[Model, Model],
        examples: Sequence[Script],
        fast: TrackerModel | None = None,
        checks: bool = True,
    ) -> None:
        self.definition, self.has_fast_tracker = definition, fast is not None
        self._model, tracking = map(Counted, models)
        self._social = Social(definition, self._model)
        exemplars = Exemplars(examples, method)
        self.tracker = build_tracker(definition, method, (self._model, tracking), exemplars, fast, checks)
        self._writer = ReplyWriter(definition, self._model, exemplars, checks) if method.pipeline == "chained" else None

    def prepare(self) -> None:
        """Does the slow work now, so that no customer waits for it."""
        self._model.prepare(self._social.prefix)
        self.tracker.prepare()
        if self._writer:
            self._writer.prepare()

    def answer(
        self, text: str, state: State, books: Books, now: datetime, on_text: OnText | None = None, early: bool = False
    ) -> Outcome:
        """`on_text` gets the reaction as soon as it is ready.

        An `early` message was sent before the last reply, so a yes in it is no yes to that reply's summary.
        """
        if state.handoff:
            return Outcome(state)
        if len(text) > MAX_MESSAGE or not one_line(text):
            fault: a.Remark = "too_long" if len(text) > MAX_MESSAGE else "empty"
            return self.unread(state, now, fault, fault)
        began = time.perf_counter()
        utterance = Utterance(text, self.definition.language, now.date())
        context = state.context(self.definition, now, books.bookings)
        with metered() as usage:
            try:
                reading = self.tracker.finder.read(utterance, context)
            except ModelError as error:
                log.error("%s", error)
                outcome = self.unread(state, now, "unavailable", "model_unavailable")
            else:
                log.debug("%s", reading)
                consulted, understood = usage.calls > 0, time.perf_counter() - began
                outcome = self.follow(reading, utterance, state, books, on_text, early)
                outcome.consulted, outcome.steps = consulted, {"understand": understood} | outcome.steps
                if reading.confidence is None and not reading.further:
                    outcome.resolved = Resolved.of(context, reading)
        outcome.usage = usage
        return outcome

    def follow(
        self,
        reading: Findings,
        utterance: Utterance,
        state: State,
        books: Books,
        on_text: OnText | None = None,
        early: bool = False,
    ) -> Outcome:
        outcome = Outcome(state, mode=reading.mode)
        with outcome.timing("decide"):
            decision = decide(self.definition, state, reading, books.bookings)
            outcome.state, outcome.acts = decision.state, decision.acts
        if reading.mode == "mixed" or a.Say("small_talk") in decision.acts:
            with outcome.timing("small_talk"):
                self._react(outcome, utterance, on_text)
        if early and decision.order and decision.order == state.order:
            outcome.state.expect(decision.order.kind, order=decision.order)
            outcome.acts.append(a.Confirm(decision.order))
        elif decision.order:
            with outcome.timing("act"):
                acts, outcome.booking, outcome.error = carry_out(decision.order, outcome.state, books)
            outcome.acts += acts
        if reading.further:
            outcome.state, outcome.acts = follow_up(
                self.definition, outcome.state, outcome.acts, reading.further, books.bookings
            )
        with outcome.timing("reply"):
            asked = utterance.text.rstrip().endswith("?")
            text = Replies(self.definition, utterance.today, asked).render(outcome.acts)
            if self._writer and reading.mode != "chitchat":
                text = self._generate(self._writer, outcome, utterance, text)
        outcome.rest = self.definition.language.separator + text if outcome.reaction and text else text
        outcome.state.record(utterance.message, outcome.reply)
        return outcome

    def unread(self, state: State, now: datetime, remark: a.Remark, error: str) -> Outcome:
        # The summary is said again, so that a yes which follows is still a yes to something that was shown.
        question = open_question(self.definition, state) or ([a.Say("how_can_i_help")] if error == "empty" else [])
        acts = [a.Say(remark), *question]
        return Outcome(state, acts, rest=Replies(self.definition, now.date()).render(acts), error=error)

    def _react(self, outcome: Outcome, utterance: Utterance, on_text: OnText | None) -> None:
        outcome.state.remember(utterance.message)
        try:
            outcome.reaction = self._social.react(utterance) if self._model.available else ""
        except ModelError as error:
            log.warning("No small talk this turn: %s", error)
        if outcome.reaction:
            outcome.acts = [act for act in outcome.acts if act != a.Say("small_talk")]
            if on_text:
                on_text(outcome.reaction)

    def _generate(self, writer: ReplyWriter, outcome: Outcome, utterance: Utterance, template: str) -> str:
        try:
            written = writer.write(utterance, outcome.state, outcome.acts, template)
        except ModelError as error:
            log.warning("No generated reply this turn: %s", error)
            return template
        if written is None:
            return template
        outcome.pattern, text = written
        note_facts(self.definition, outcome.state, Utterance(text, utterance.language, utterance.today))
        return text
