"""From a message to a reply: understand, check, decide, act, and put it into words. Nothing here saves anything."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from deskhand.bookings.booking import Booking
from deskhand.bookings.books import Books
from deskhand.definition.domains import Definition
from deskhand.definition.scripts import Script
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.flow import respond
from deskhand.dialogue.focus import mode_of
from deskhand.dialogue.replies import MAX_MESSAGE, Replies
from deskhand.dialogue.social import Social
from deskhand.dialogue.state import State
from deskhand.dialogue.steps.repair import ask_open_question
from deskhand.errors import ModelError
from deskhand.language.text import one_line
from deskhand.llm.metering import Counted, Usage, metered
from deskhand.llm.model import Model
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.method import Method
from deskhand.understanding.reading import Mode, Reading
from deskhand.understanding.trackers import FastModel, build_tracker

if TYPE_CHECKING:
    from deskhand.dialogue.generation import ReplyWriter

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
    bookings: Sequence[Booking] = ()  # Made, changed or cancelled.
    matches: int | None = None  # Where the diary or the rows' limits leave fewer than the filters do.
    unanswered: Sequence[str] = ()
    missed: bool = False
    usage: Usage = field(default_factory=Usage)
    consulted: bool = False  # Whether the message went to an LLM to be understood.
    reading: Reading = field(default_factory=Reading)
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
        fast: "FastModel | None" = None,
        checks: bool = True,
    ) -> None:
        self.definition, self.has_fast_tracker = definition, fast is not None
        self._model, tracking = map(Counted, models)
        self._social = Social(definition, self._model)
        exemplars = Exemplars(examples, method)
        self.tracker = build_tracker(definition, method, (self._model, tracking), exemplars, fast, checks)
        self._embedder = method.embedder
        self._writer: ReplyWriter | None = None
        if method.pipeline == "chained":
            from deskhand.dialogue import generation  # It checks its replies with the word rules, which load slowly.

            self._writer = generation.ReplyWriter(definition, self._model, exemplars, checks)

    def prepare(self) -> None:
        """Does the slow work now, so that no customer waits for it."""
        self._model.prepare(self._social.prefix)
        self.tracker.prepare()
        if self._writer:
            self._writer.prepare()

    def answer(
        self, text: str, state: State, books: Books, on_text: OnText | None = None, early: bool = False
    ) -> Outcome:
        """Changes `state`. `on_text` gets the reaction as soon as it is ready.

        An `early` message was sent before the last reply, so a yes in it is no yes to that reply's summary.
        """
        if state.is_silent:
            return Outcome(state)
        if len(text) > MAX_MESSAGE or not (message := one_line(text)):
            fault: a.Remark = "too_long" if len(text) > MAX_MESSAGE else "empty"
            return self.unread(state, books, fault, fault)
        began = time.perf_counter()
        with metered() as usage:
            try:
                reading = self.tracker.read(message, state.context(self.definition, books.now, books.bookings))
            except ModelError as error:
                log.error("%s", error)
                outcome = self.unread(state, books, "unavailable", "model_unavailable")
            else:
                log.debug("%s", reading)
                consulted, understood = usage.calls > 0, time.perf_counter() - began
                outcome = self.follow(reading, message, state, books, on_text, early)
                outcome.consulted, outcome.steps = consulted, {"understand": understood} | outcome.steps
        outcome.usage = usage
        return outcome

    def follow(
        self,
        reading: Reading,
        message: str,
        state: State,
        books: Books,
        on_text: OnText | None = None,
        early: bool = False,
    ) -> Outcome:
        exchange = Exchange(
            self.definition, state, books, books.now, list(reading.commands), early, self._embedder, message
        )
        outcome = Outcome(state, mode=mode_of(reading.commands, exchange.last), reading=reading)
        # A model may refuse words of its own making, and those are not the customer's to hear.
        unread = [one.said for one in reading.refused if one.said and one.said.casefold() in message.casefold()]
        with outcome.timing("decide"):
            respond(exchange, list(dict.fromkeys(unread)))
        if exchange.acting:
            outcome.steps = {"decide": outcome.steps["decide"] - exchange.acting, "act": exchange.acting}
        outcome.acts, outcome.bookings, outcome.error = exchange.acts, exchange.made, exchange.error
        outcome.matches, outcome.unanswered, outcome.missed = exchange.matches, exchange.unanswered, exchange.missed
        if not state.handoff and (outcome.mode == "mixed" or a.Say("small_talk") in outcome.acts):
            with outcome.timing("small_talk"):
                self._react(outcome, message, on_text)
        with outcome.timing("reply"):
            text = Replies(self.definition, books.now.date(), message.endswith(("?", "？"))).render(outcome.acts)
            if self._writer and outcome.mode != "chitchat":
                text = self._generate(self._writer, outcome, message, books, text)
        outcome.rest = self.definition.language.separator + text if outcome.reaction and text else text
        state.record(message, outcome.reply)
        state.repeated = bool(exchange.statements and state.orders) and state.orders == exchange.last.orders
        return outcome

    def unread(self, state: State, books: Books, remark: a.Remark, error: str) -> Outcome:
        # The summary is said again, so that a yes which follows is still a yes to something that was shown.
        exchange = Exchange(self.definition, state, books, books.now, [], statements=[a.Say(remark)])
        if not ask_open_question(exchange) and error == "empty":
            exchange.ask("how_can_i_help")
        text = Replies(self.definition, books.now.date()).render(exchange.acts)
        return Outcome(state, exchange.acts, rest=text, error=error)

    def _react(self, outcome: Outcome, message: str, on_text: OnText | None) -> None:
        outcome.state.remember(message)
        try:
            outcome.reaction = self._social.react(message) if self._model.available else ""
        except ModelError as error:
            log.warning("No small talk this turn: %s", error)
        if outcome.reaction:
            outcome.acts = [act for act in outcome.acts if act != a.Say("small_talk")]
            if on_text:
                on_text(outcome.reaction)

    def _generate(self, writer: "ReplyWriter", outcome: Outcome, message: str, books: Books, template: str) -> str:
        try:
            written = writer.write(message, books.now.date(), outcome.state, outcome.acts, template)
        except ModelError as error:
            log.warning("No generated reply this turn: %s", error)
            return template
        outcome.pattern, text = written or (None, template)
        return text
