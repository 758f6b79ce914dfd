"""Plays the conversations of `conversations.yaml` and reports what differs."""

import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from deskhand.assistant import Assistant
from deskhand.catalog.cells import CellError, Value, read_cell
from deskhand.definition.domains import Definition
from deskhand.definition.scripts import Script, ScriptTurn
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.dialogue.turns import Turn


@dataclass(frozen=True)
class Played:
    say: str
    turn: Turn
    faults: tuple[str, ...]


def play(assistant: Assistant, definition: Definition, script: Script, now: datetime | None) -> list[Played]:
    """Stops at the first turn with a fault, since the later ones no longer have the context that they expect."""
    conversation, played = f"test-{uuid.uuid4().hex}", []
    now = script.now or now
    for expected in script.turns:
        now = expected.now or now
        turn = assistant.send(expected.say, conversation=conversation, now=now)
        played.append(
            Played(
                expected.say, turn, tuple(_faults(definition, expected, turn, len(assistant.bookings(conversation))))
            )
        )
        if played[-1].faults:
            break
    return played


def _faults(definition: Definition, expected: ScriptTurn, turn: Turn, bookings: int) -> Iterator[str]:
    if turn.error == "model_unavailable":
        yield "the model did not answer"  # Or a test that expects nothing to happen would pass.
    for domain, slots in expected.state.items():
        for name, wanted in slots.items():
            found = turn.state.get(domain, {}).get(name)
            if not _agrees(definition.domains[domain].slots[name], wanted, found):
                yield f"state.{domain}.{name}: expected {wanted or 'unset'}, got {'unset' if found is None else found}"
    actual = {"mode": turn.mode, "matches": turn.matches, "handoff": turn.handoff, "bookings": bookings}
    for name, value in actual.items():
        if name in expected.model_fields_set and getattr(expected, name) != value:
            yield f"{name}: expected {getattr(expected, name)}, got {value}"
    reply = turn.reply.casefold()
    for text in expected.reply_has:
        if not any(option in reply for option in text.casefold().split("|")):
            yield f"reply_has: '{text}' is missing"
    for text in expected.reply_lacks:
        if any(option in reply for option in text.casefold().split("|")):
            yield f"reply_lacks: '{text}' is there"


def _agrees(slot: Slot, wanted: str | None, found: Value | None) -> bool:
    if wanted is None or found is None:
        return wanted is found
    if slot.type == "text" or DONTCARE in (wanted.casefold(), found):
        return wanted.casefold() == str(found).casefold()
    try:
        return read_cell(wanted, slot.type) == found
    except CellError:
        return False
