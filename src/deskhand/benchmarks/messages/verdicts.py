"""Plays one case, and says whether the message was read right, missed or silently wrong."""

import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, assert_never

from deskhand import Assistant, Turn
from deskhand.benchmarks.messages.cases import Accepted, Case, Effect

# After a miss the customer has to say it again. After a wrong reading they have to notice it.
Verdict = Literal["right", "missed", "wrong"]
VERDICTS: tuple[Verdict, ...] = ("right", "missed", "wrong")


@dataclass(frozen=True)
class Played:
    """`kinds` has a verdict for each value that the message gives, and for its move."""

    case: Case
    verdict: Verdict
    kinds: Mapping[str, Verdict]
    found: Mapping[str, str]
    reply: str
    reached: bool = True  # If the earlier messages were misread, the case counts as missed.


def play(assistant: Assistant, case: Case) -> Played:
    conversation, setting = uuid.uuid4().hex, case.setting

    def send(text: str) -> Turn:
        return assistant.send(text, conversation=conversation, now=setting.now)

    last = [None, *map(send, setting.earlier)][-1]
    held, booking = _values(last, setting.slots) if last else {}, last.booking if last else None
    if last and (not setting.held.items() <= held.items() or bool(booking) != setting.booked or not last.domain):
        missed = dict.fromkeys([*case.values, *filter(None, [case.kind])], VERDICTS[1])
        return Played(case, "missed", missed, held, last.reply, reached=False)
    turn = send(case.say)
    found = _values(turn, setting.slots)
    kinds = {slot: _of_value(accepted, found.get(slot)) for slot, accepted in case.values.items()}
    effect = _of_effect(case.effect, turn, send, booking.reference if booking else "")
    # Once a booking is made or turned down, its values need not stay.
    kept = [slot for slot in setting.held if case.effect == "nothing" and slot not in case.values]
    lost = any(slot not in found for slot in kept)
    stray = any(found[slot] != held.get(slot) for slot in found.keys() - case.values.keys())
    rest = "wrong" if stray or turn.handoff else _worst(effect, "missed" if lost else "right")
    verdict = _worst(rest, *kinds.values())
    return Played(case, verdict, kinds | ({case.kind: rest} if case.kind else {}), found, turn.reply)


def _values(turn: Turn, slots: tuple[str, ...]) -> dict[str, str]:
    return {slot: str(values[slot]).casefold() for values in turn.state.values() for slot in slots if slot in values}


def _of_value(accepted: Accepted, found: str | None) -> Verdict:
    return "right" if found in accepted else "missed" if found is None else "wrong"


def _of_effect(effect: Effect, turn: Turn, send: Callable[[str], Turn], reference: str) -> Verdict:
    """What a reply asks is found by answering it with a yes, so that no wording is scored."""
    if turn.booking:
        return "right" if effect == "book" else "wrong"
    match effect:
        case "nothing":
            return "right"
        case "book":
            return "missed"
        case "decline":
            return "missed" if send("yes").booking else "right"
        case "cancel":
            done = send("yes").booking
            return "missed" if not done else "right" if done.status == "cancelled" else "wrong"
        case "tell the booking":
            return "wrong" if send("yes").booking else "right" if reference in turn.reply else "missed"
        case "chat":
            return "right" if turn.mode == "chitchat" else "missed"
        case _:
            assert_never(effect)


def _worst(*verdicts: Verdict) -> Verdict:
    return max(verdicts, key=VERDICTS.index)
