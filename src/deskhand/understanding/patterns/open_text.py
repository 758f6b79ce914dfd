"""Booking details with no list of values, such as a name or an address, where the tracker missed them."""

import re

from deskhand.definition.slots import Slot
from deskhand.language.text import fold, words
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.utterance import Span

_LONGEST_ANSWER = 12  # tokens
_OTHER_BUSINESS = ("question", "no", "hesitation", "cancel", "restart", "human", "change", "no_preference", "bye")


def check_open_text(evidence: Evidence) -> None:
    said, domain = evidence.utterance, evidence.domain
    for slot in domain.having("book"):
        if slot.type != "text" or domain.vocabulary(slot) or evidence.is_settled(slot):
            continue
        shaped = (match.span(match.lastindex or 0) for match in _shape(evidence, slot).finditer(said.text))
        span = next((s for s in shaped if not evidence.is_used(s) and not evidence.in_story(s)), None)
        if span := span or _bare_answer(evidence, slot):
            evidence.take(slot, as_written(evidence, said[span]), span)


def as_written(evidence: Evidence, phrase: str) -> str:
    """`phrase` in the customer's own spelling, which matters for a person's name."""
    message = evidence.utterance.message
    start = fold(message).find(fold(phrase))
    own = message[start : start + len(phrase)]
    return own if start >= 0 and fold(own) == fold(phrase) else phrase


def _shape(evidence: Evidence, slot: Slot) -> re.Pattern[str]:
    return evidence.utterance.language.cue(f"a_{slot.role}")


def _bare_answer(evidence: Evidence, slot: Slot) -> Span | None:
    """A short message that does nothing else is the answer to the last question."""
    said = evidence.utterance
    if slot is not evidence.asked or evidence.found_any or evidence.claims.mode != "task" or evidence.claims.move:
        return None
    if len(words(said.text)) > _LONGEST_ANSWER or any(map(said.find, _OTHER_BUSINESS)) or said.is_request():
        return None
    counted = any(mention.quantity for mention in evidence.mentions) and slot.role != "address"
    if counted or not evidence.leftover("yes", "thanks", "hello") or slot.role in ("phone", "email"):
        return None
    lead = said.language.cue("answer_lead").match(said.text)
    return lead.end() if lead else 0, len(said.text.rstrip(" .!。"))
