"""Examples from what is written down: example conversations, and the turns that a language model read."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from deskhand.catalog.cells import CellError, Value
from deskhand.definition.domains import Definition
from deskhand.definition.scripts import Scripts, ScriptTurn, as_value
from deskhand.training.tracker.conversations.examples import Answers, TrainingExample
from deskhand.training.tracker.conversations.rehearsal import START, begin, follow
from deskhand.understanding.claims import Claims, Move
from deskhand.understanding.format1.signs import MODES, MOVES
from deskhand.understanding.patterns.checks import check
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Context
from deskhand.understanding.resolved import Resolved


def from_scripts(definition: Definition, scripts: Scripts) -> Iterator[TrainingExample]:
    """Each conversation is played to the assistant's own policy. A turn with no labels only moves it on."""
    for script in scripts.conversations:
        now = script.now or scripts.now or START
        rehearsal = begin(definition, now)
        for turn in script.turns:
            now = turn.now or now
            example, reading = _read(definition, replace(rehearsal.context, now=definition.local(now)), turn)
            if turn.state or turn.mode or turn.move or turn.ask or turn.handoff:
                yield example
            follow(definition, rehearsal, turn.say, reading)


def _read(definition: Definition, context: Context, turn: ScriptTurn) -> tuple[TrainingExample, Findings]:
    """The word rules fill in what the file leaves out, and what they find there is no label either way."""
    move = Move(turn.move) if turn.move else Move.HUMAN if turn.handoff else None
    name, said = next(reversed(turn.state), None), Utterance(turn.say, definition.language, context.now.date())
    reading = check(definition, said, context, Claims(turn.mode or "task", move, name, questions=turn.ask))
    moves = (move,) if move else MOVES
    if turn.mode == "chitchat":
        example = TrainingExample(definition, context, turn.say, None, {}, ("chitchat",), moves, ())
        return example, reading if reading.mode == "chitchat" else Findings("chitchat")
    modes = (turn.mode,) if turn.mode else ("task", "mixed") if name or turn.ask else MODES
    if not (domain := definition.domains.get(name or reading.domain or "")):
        return TrainingExample(definition, context, turn.say, None, {}, modes, moves), reading
    values = dict(reading.values) if reading.domain == domain.name else {}
    answers: dict[str, Answers] = dict.fromkeys(values, ())
    for slot_name, text in turn.state.get(domain.name, {}).items():
        slot, found = domain.slots[slot_name], values.pop(slot_name, None)
        answers[slot_name] = (None,) if text is None else ()
        with suppress(CellError):
            if text is not None:
                value = values[slot_name] = as_value(domain, slot, text)
                # The policy takes up a row by itself, so the file may name one that the message does not.
                answers[slot_name] = (value, None) if slot is domain.label and found != value else (value,)
    example = TrainingExample(
        definition, context, turn.say, domain.name, {domain.name: answers}, modes, moves, turn.ask or None
    )
    if reading.domain != domain.name:
        reading = Findings(moves=reading.moves)
    return example, replace(reading, mode=modes[0], domain=domain.name, values=values)


def from_store(definition: Definition, turns: Iterable[tuple[str, Mapping[str, Any]]]) -> Iterator[TrainingExample]:
    """Leaves out the turns whose slots the definition no longer has."""
    for message, stored in turns:
        turn = Resolved.model_validate(stored)
        context, name = turn.context, None if turn.mode == "chitchat" else turn.domain
        news = {name: turn.values} if name else {}
        if not (_fits(definition, context.values) and _fits(definition, news)):
            continue
        answers: dict[str, Answers] = {slot: (value,) for slot, value in turn.values.items()}
        changes = {name: answers | dict.fromkeys(turn.refused, ())} if name else {}
        moves = tuple(move for move in MOVES if move in turn.moves) or (None,)
        yield TrainingExample(definition, context, message, name, changes, (turn.mode,), moves, turn.questions)


def _fits(definition: Definition, values: Mapping[str, Mapping[str, Value]]) -> bool:
    return values.keys() <= definition.domains.keys() and all(
        (slot := definition.domains[domain].slots.get(name)) and slot.suits(value)
        for domain, some in values.items()
        for name, value in some.items()
    )
