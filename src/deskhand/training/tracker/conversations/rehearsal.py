"""Plays made-up customers to an assistant's own handlers and templates. Nothing is saved, and no action runs."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache

from deskhand.bookings.diary import Diary
from deskhand.catalog.cells import Value, clock_minutes, clock_text
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import HEAD_COUNTS
from deskhand.dialogue.rehearsal import Rehearsal
from deskhand.training.tracker.conversations.customer import Customer, Said
from deskhand.training.tracker.conversations.examples import Answers, TrainingExample
from deskhand.training.tracker.conversations.phrasebook import OwnWords, Part, phrasebook
from deskhand.understanding.claims import Claims, Move
from deskhand.understanding.format1.signs import MOVES
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.patterns.sums import share_head_count
from deskhand.understanding.patterns.translation import as_commands
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Context

START = datetime(2027, 1, 4, 6)
_LONGEST = 12  # turns


def begin(definition: Definition, now: datetime) -> Rehearsal:
    return Rehearsal(_diary(definition).books(now))


def follow(definition: Definition, rehearsal: Rehearsal, message: str, findings: Findings) -> None:
    rehearsal.follow(message, as_commands(definition, findings, rehearsal.context, message))


@lru_cache(64)
def _diary(definition: Definition) -> Diary:
    """Made-up customers have no contact details, and must still reach a summary."""
    return Diary(replace(definition.without_actions(), contact=()))


def rehearse(
    definition: Definition, seed: int, part: Part = "all", own: Mapping[str, OwnWords] | None = None
) -> Iterator[TrainingExample]:
    """Examples without end. `own` holds wordings by domain."""
    rng, book = random.Random(f"{seed} {part} {definition.name}"), phrasebook(definition.language.code, part)
    while True:
        now = START + timedelta(rng.randrange(365))
        rehearsal, customer = begin(definition, now), Customer(definition, own or {}, book, now.date(), rng)
        for _ in range(_LONGEST):
            context = rehearsal.context
            said = customer.speak(context)
            about = said.mode != "chitchat" and (context.domain or said.move in (None, Move.BOOK))
            yield _example(definition, context, customer.domain if about else None, said)
            follow(
                definition,
                rehearsal,
                said.text,
                _reading(definition, context, customer.domain if about else None, said),
            )
            if said.move in (Move.HUMAN, Move.BYE) or rehearsal.state.domain not in (None, customer.domain.name):
                break


def _reading(definition: Definition, context: Context, domain: Domain | None, said: Said) -> Findings:
    moves = frozenset(filter(None, [said.move]))
    if not domain:
        return Findings(said.mode, moves=moves)
    evidence = Evidence(definition, domain, Utterance("", definition.language, context.now.date()), context, Claims())
    for name, value in said.values.items():
        evidence.take(domain.slots[name], value)
    share_head_count(evidence)
    problems = tuple(evidence.problems)
    return Findings(said.mode, domain.name, evidence.values, said.excluded, problems, said.questions, moves, said.pick)


def _example(definition: Definition, context: Context, domain: Domain | None, said: Said) -> TrainingExample:
    moves: tuple[Move | None, ...] = (said.move if said.move in MOVES else None,)
    if said.pick is not None or (domain and domain.label and domain.label.name in said.values and not said.questions):
        moves = (Move.BOOK,) if len(said.values) > (said.pick is None) else (None, Move.BOOK)
    elif said.values and said.move is None:
        moves = (None, Move.BOOK, Move.CHANGE) if context.awaiting == "book" else (None, Move.BOOK)
    changes = {domain.name: _answers(domain, context, said)} if domain else {}
    name = domain.name if domain else None
    acts = {said.move.proposed: True} if said.move in (Move.STATUS, Move.MORE, Move.CHOOSE) else {}
    acts |= {"chat": False} if said.move in (Move.HELLO, Move.THANKS, Move.BYE) else {}
    return TrainingExample(definition, context, said.text, name, changes, (said.mode,), moves, said.questions, acts)


def _answers(domain: Domain, context: Context, said: Said) -> dict[str, Answers]:
    answers: dict[str, Answers] = {}
    for name, value in said.values.items():
        slot = domain.slots[name]
        for other in domain.slots.values():  # One head count or day may serve both the search and the booking.
            if other.purpose != slot.purpose and other.name not in said.values:
                if {slot.role, other.role} <= set(HEAD_COUNTS):
                    answers[other.name] = (value, None)
                elif {slot.type, other.type} <= {"date", "weekday"}:
                    answers[other.name] = ()
        answers[name] = (value, *_other_half(value)) if slot.type == "time" else (value,)
    # The policy takes up a row by itself, so to name it as well is no fault.
    if domain.label and domain.label.name not in answers and said.move in (None, Move.YES, Move.BOOK):
        row = context.rows.get(domain.name) if said.pick is None else None
        searching = said.excluded or any(domain.slots[name].purpose == "search" for name in said.values)
        if row and not searching:
            answers[domain.label.name] = (None, domain.label_of(row))
    return answers


def _other_half(time: Value) -> tuple[str, ...]:
    return (clock_text((clock_minutes(str(time)) + 720) % 1440),) if ":" in str(time) else ()
