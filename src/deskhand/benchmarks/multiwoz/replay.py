"""Plays a recorded dialogue to an assistant. The context is the recording's, and the state is the assistant's own."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from deskhand.benchmarks.multiwoz import desk
from deskhand.benchmarks.multiwoz.delexicalising import own_reply
from deskhand.benchmarks.multiwoz.dialogues import Belief, Dialogue, Exchange, changes
from deskhand.benchmarks.multiwoz.predictions import Prediction
from deskhand.bookings.books import Books
from deskhand.bookings.diary import Diary
from deskhand.bookings.orders import Order
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition
from deskhand.dialogue.generated_facts import note_facts
from deskhand.dialogue.pipeline import Outcome, Pipeline
from deskhand.dialogue.state import State
from deskhand.language.text import key
from deskhand.llm.metering import Usage
from deskhand.understanding.claims import Claims, Move
from deskhand.understanding.commands import AskColumn
from deskhand.understanding.patterns.checks import check
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.patterns.translation import as_commands
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Mode, Reading


@dataclass(frozen=True)
class Played:
    """One turn. `exchange` is None for the small talk before the task."""

    exchange: Exchange | None
    prediction: Prediction
    reply: str
    mode: Mode | None  # None from a system that does not tell chitchat apart.
    seconds: float
    usage: Usage = field(default_factory=Usage)
    failed: bool = False
    booking_facts: tuple[str, ...] = ()
    consulted: bool = False


def replay(pipeline: Pipeline, dialogue: Dialogue, gold: bool = False) -> Iterator[Played]:
    """With `gold`, the recorded states and questions stand in for understanding, and no model is called."""
    definition, state = pipeline.definition, State()
    books = _diary(definition).books(desk.NOW)
    chat = zip(dialogue.chitchat[::2], (*dialogue.chitchat[1::2], ""), strict=False)
    turns = [
        *((None, message, reply) for message, reply in chat if not gold),
        *((exchange, exchange.message, f"{exchange.reaction} {exchange.reply}") for exchange in dialogue.exchanges),
    ]
    before: Belief = {}
    for exchange, message, recorded in turns:
        began, recent = time.perf_counter(), state.recent
        offered = {name: task.offered for name, task in state.tasks.items()}
        if gold and exchange:
            said = Utterance(message, definition.language, desk.NOW.date())
            findings = _gold_reading(definition, said, state, books, before, exchange)
            commands = as_commands(definition, findings, state.context(definition, desk.NOW, books.bookings), message)
            outcome = pipeline.follow(Reading(tuple(commands)), message, state, books)
            before = exchange.state
        else:
            outcome = pipeline.answer(message, state, books)
        seconds = time.perf_counter() - began + outcome.usage.seconds_saved
        _label_subject(definition, outcome, offered)
        prediction = Prediction(
            response=own_reply(definition, outcome),
            state=desk.belief_of(outcome.state),
            active_domains=[outcome.state.domain] if outcome.state.domain else [],
        )
        facts = (fact for b in (*books.bookings, *outcome.bookings) for fact in (b.reference, *b.details.values()))
        failed = outcome.error is not None
        yield Played(
            exchange,
            prediction,
            outcome.reply,
            outcome.mode,
            seconds,
            outcome.usage,
            failed,
            tuple(facts),
            outcome.consulted,
        )
        _settle(outcome, books, exchange)
        state.recent, state.handoff = recent, False
        state.record(message, recorded.strip())
        if exchange:
            note_facts(definition, state, Utterance(recorded, definition.language, desk.NOW.date()))


@lru_cache(1)
def _diary(definition: Definition) -> Diary:
    return Diary(definition)


def _label_subject(definition: Definition, outcome: Outcome, offered: Mapping[str, list[Row]]) -> None:
    """In MultiWOZ's labels, to ask about a row by its name, or about the one on offer, is to choose it."""
    for command in outcome.reading.commands:
        if isinstance(command, AskColumn):
            task = outcome.state.task(command.domain)
            if task.subject and (len(command.rows) == 1 or offered.get(command.domain) == [task.subject]):
                task.choose(definition.domains[command.domain], task.subject)


def _settle(outcome: Outcome, books: Books, exchange: Exchange | None) -> None:
    """The customer heard the recorded reply and not ours, so our booking stands only if that desk made one too."""
    if not (booking := next(iter(outcome.bookings), None)) or (exchange and booking.domain in exchange.booked):
        return
    if booking.status == "confirmed":
        books.carry_out([Order(kind="cancel", domain=booking.domain, reference=booking.reference)])
    task = outcome.state.tasks[booking.domain]
    task.reference, task.wants_booking, task.asked_to_book = None, True, True


def _gold_reading(
    definition: Definition, said: Utterance, state: State, books: Books, before: Belief, exchange: Exchange
) -> Findings:
    """The labels lack yes, no, "the first one" and many a question, so code reads those from the message."""
    news = changes(before, exchange.state)
    for name, belief in exchange.state.items():
        if name != exchange.domain and name in news:  # A reading is about one domain.
            current = state.domain
            state.enter(name).values = desk.values_of(definition.domains[name], belief)
            state.domain = current
    context = state.context(definition, desk.NOW, books.bookings)
    read = check(definition, said, context, Claims(domain=exchange.domain))
    if exchange.closing or not exchange.domain:
        return Findings("chitchat", moves=read.moves | {Move.THANKS})
    domain = definition.domains[exchange.domain]
    held = desk.values_of(domain, exchange.state.get(domain.name, {}))
    if task := state.tasks.get(domain.name):
        for name in desk.values_of(domain, before.get(domain.name, {})).keys() - held.keys():
            task.values.pop(name, None)
    values = desk.values_of(domain, news.get(domain.name, {}))
    asked = {column for about, column in exchange.requests if about in (domain.name, "booking")}
    moves = read.moves & {Move.YES, Move.NO, Move.BOOK, Move.CHOOSE, Move.THANKS, Move.BYE}
    if "ref" in asked:
        moves |= {Move.STATUS, Move.BOOK}
    if any(domain.slots[name].purpose == "book" for name in values):
        moves |= {Move.BOOK}
    columns = (*(slot.column or "" for slot in domain.having("label")), *domain.public)
    questions = tuple(column for column in columns if key(column) in asked) if domain.table else tuple(asked)
    questions += read.questions if read.domain == domain.name else ()
    return replace(
        read, mode="task", domain=domain.name, values=values, excluded={}, problems=(), questions=questions, moves=moves
    )
