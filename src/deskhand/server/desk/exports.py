"""Stored conversations as training data and as tests."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, timedelta
from typing import Any

from deskhand.definition.domains import Definition
from deskhand.definition.scripts import Script, ScriptTurn, as_text
from deskhand.server.desk.grading import Review
from deskhand.store.archive import Conversation, StoredTurn

Labels = dict[str, dict[str, str | None]]

_PAUSE = timedelta(minutes=5)  # after which a message has a time of its own


def rated(review: Review) -> dict[str, Any]:
    """In DialEval's form, with the staff as one rater. What they left alone has no label."""
    turns, roles = review.transcript.turns, review.corrected("role")
    nuggets = [roles.get(str(index)) for index in range(len(turns))]
    return {
        "id": review.conversation.name,
        "turns": [{"sender": sender, "utterances": [text]} for sender, text in turns],
        "annotations": [{"quality": review.corrected("score"), "nugget": nuggets if roles else None}],
    }


def script(definition: Definition, conversation: Conversation, clock: Callable[[datetime], datetime]) -> Script | None:
    """Each message with the values that it changed, as corrected. `clock` gives the time that the assistant believed.

    It ends at the last correction: what the customer said next was an answer to the mistake.
    """
    corrections = conversation.corrections.get("state", {})
    last = max(map(int, corrections), default=conversation.turn_count)
    read = [turn for turn in _read(conversation) if turn.number <= last]
    times = [definition.local(clock(turn.at)).replace(tzinfo=None, microsecond=0) for turn in read]
    if not read:
        return None
    turns: list[ScriptTurn] = []
    before: Mapping[str, Mapping[str, Any]] = {}
    bookings, is_as_recorded, now = 0, True, times[0]
    for turn, then in zip(read, times, strict=True):
        answer, correction = turn.answer, corrections.get(str(turn.number), {})
        labels, before = _changes(before, answer["state"]), answer["state"]
        if answer["handoff"] and not correction and turn is not read[-1]:
            continue  # A test has no staff to hand its customer back.
        is_as_recorded &= not correction
        for domain, slots in correction.get("state", {}).items():
            labels[domain] = labels.pop(domain, {}) | slots  # The last domain is the one that the message is about.
        fields = {"say": turn.message, "mode": correction.get("mode", answer["mode"])}
        if then - now >= _PAUSE or then.date() != now.date():
            fields["now"] = now = then
        fields |= {"state": state} if (state := dict(_current(definition, labels))) else {}
        if answer["booking"] and is_as_recorded:
            made = answer.get("bookings") or [answer["booking"]]
            bookings += sum({"confirmed": 1, "changed": 0, "cancelled": -1}[one["status"]] for one in made)
            fields["bookings"] = bookings
        turns.append(
            ScriptTurn.model_validate(fields | ({"handoff": True} if answer["handoff"] and not correction else {}))
        )
    return Script(name=turns[0].say[:60], now=times[0], turns=tuple(turns))


def _read(conversation: Conversation) -> Iterator[StoredTurn]:
    """The messages that the assistant read, which leaves out those that were written to staff."""
    with_staff = False
    for turn in conversation.turns:
        if turn.kind == "customer" and not turn.answer.get("error") and not (with_staff and turn.answer["handoff"]):
            yield turn
        with_staff = turn.answer["handoff"]


def _changes(before: Mapping[str, Mapping[str, Any]], after: Mapping[str, Mapping[str, Any]]) -> Labels:
    return {
        domain: {name: as_text(value) for name, value in values.items() if before.get(domain, {}).get(name) != value}
        for domain, values in after.items()
    }


def _current(definition: Definition, labels: Labels) -> Iterator[tuple[str, dict[str, str | None]]]:
    """Leaves out what an edited definition no longer has."""
    for name, values in labels.items():
        slots = definition.domains[name].slots if name in definition.domains else {}
        if kept := {slot: value for slot, value in values.items() if slot in slots}:
            yield name, kept
