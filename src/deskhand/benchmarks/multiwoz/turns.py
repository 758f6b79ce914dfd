"""MultiWOZ's turns, and the small talk before them, as examples for the fast tracker."""

import re
from collections.abc import Iterator, Mapping

from deskhand.benchmarks.multiwoz.conventions import slot_name
from deskhand.benchmarks.multiwoz.desk import NOW, values_of
from deskhand.benchmarks.multiwoz.dialogues import Belief, Dialogue, Exchange, changes
from deskhand.definition.domains import Definition, Domain
from deskhand.dialogue.generated_facts import note_facts
from deskhand.dialogue.state import State
from deskhand.language.text import key
from deskhand.training.tracker.conversations.examples import Answers, TrainingExample
from deskhand.understanding.claims import Move
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Mode

_ORDINARY = (None, Move.BOOK, Move.YES, Move.NO, Move.CHANGE, Move.BYE)
_BOOKING = re.compile(r"book|reserv|ticket|seat|taxi|cab\b", re.IGNORECASE)  # With these, the move has no label.


def examples_of(definition: Definition, dialogue: Dialogue) -> Iterator[TrainingExample]:
    """The context is as in a benchmark's replay, but with the recorded states."""
    state = State()
    for message, reply in zip(dialogue.chitchat[::2], (*dialogue.chitchat[1::2], ""), strict=False):
        yield TrainingExample(
            definition, state.context(definition, NOW, ()), message, None, {}, ("chitchat",), (None,), ()
        )
        state.remember(message)
        state.record(message, reply)
    before: Belief = {}
    has_requests = any(exchange.requests for exchange in dialogue.exchanges)
    for exchange in dialogue.exchanges:
        if not exchange.domain:
            return
        news = changes(before, exchange.state)
        answers = {name: _answers(domain, before, exchange) for name, domain in definition.domains.items()}
        asked = {column for about, column in exchange.requests if about == exchange.domain}
        questions = tuple(column for column in definition.domains[exchange.domain].public if key(column) in asked)
        last = exchange is dialogue.exchanges[-1] and not news
        modes: tuple[Mode, ...] = ("task",)
        if exchange.closing or last:
            modes = ("chitchat",) if exchange.closing and last else ("chitchat", "task")
        context = state.context(definition, NOW, ())
        yield TrainingExample(
            definition,
            context,
            exchange.message,
            exchange.domain,
            answers,
            modes,
            _ORDINARY,
            questions if has_requests else None,
            _acts(
                definition.domains[exchange.domain], news, before, f"{''.join(state.recent[-1:])} {exchange.message}"
            ),
        )
        state = state.model_copy(deep=True)
        for name in (*(name for name in news if name != exchange.domain), exchange.domain):
            _note(state, definition.domains[name], exchange.state.get(name, {}))
        state.record(exchange.message, exchange.reply)
        note_facts(definition, state, Utterance(exchange.reply, definition.language, NOW.date()))
        before = exchange.state


def _acts(domain: Domain, news: Belief, before: Belief, said: str) -> dict[str, bool]:
    """These customers give a booking's details only to have it made, and never come back to one that is."""
    books = any(slot_name(slot.name) in news.get(domain.name, ()) for slot in domain.having("book"))
    absent = ("change", "compare", "wait", *["add"] * (domain.name in before), *["book"] * (not _BOOKING.search(said)))
    return dict.fromkeys(absent, False) | ({"book": True} if books else {})


def _answers(domain: Domain, before: Belief, exchange: Exchange) -> dict[str, Answers]:
    """A value that was taken back or lacks its slot's type is no label. Nor do the states name the chosen train."""
    old, new = before.get(domain.name, {}), exchange.state.get(domain.name, {})
    values = values_of(domain, new) if old != new else {}
    return {
        name: (values[name],) if name in values else ()
        for name in domain.slots
        if old.get(slot_name(name)) != new.get(slot_name(name)) or name == "trainID"
    }


def _note(state: State, domain: Domain, belief: Mapping[str, str]) -> None:
    task, values = state.enter(domain.name), values_of(domain, belief)
    news = {name: value for name, value in values.items() if task.values.get(name) != value}
    if any(domain.slots[name].purpose != "book" for name in news):
        task.row, task.offered = None, []
    task.values = values
    if news and domain.table and not task.row and domain.table.count(task.query(domain)) == 1:
        task.row = domain.table.rows(task.query(domain), 1)[0]
