"""A customer's name, phone number and e-mail address, for `contact` or for a slot, and a booking's reference."""

import re

from deskhand.bookings.customers import is_valid
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.language.text import HAN
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase
from deskhand.understanding.validation.evidence import Evidence, overlap

FIELDS: dict[str, c.ContactField] = {"who": "name", "tel": "phone", "mail": "email"}
ROLES: dict[str | None, c.ContactField] = {"customer": "name", "phone": "phone", "email": "email"}
# The whole of such a thing, of which the tracker may have marked a part. Chinese runs on with no space after one.
_LETTER, _SIGN = rf"[^\W\d_{HAN}]", rf"[^\W_{HAN}]"
WHOLE = {
    "phone": re.compile(r"[+(]{0,2}\d(?:[ ().-]{0,2}\d){5,}"),
    "email": re.compile(rf"(?<!{_SIGN}|[_.+'-])(?:{_SIGN}|[_.+'-])+@(?:{_SIGN}|[_.-])*{_SIGN}"),
    "name": re.compile(rf"{_LETTER}+(?:['’-]{_LETTER}+)*"),
    "reference": re.compile(rf"{_SIGN}+(?:[-_/]{_SIGN}+)*"),
}
_SHORTEST_REFERENCE = 3


def on_detail(evidence: Evidence, domain: Domain | None, phrase: Phrase, field: c.ContactField) -> list[c.Command]:
    if phrase.sign in ("not", "old"):
        return []
    text = _whole(evidence, phrase, field)
    if field != "name" and WHOLE["email"].fullmatch(text) and evidence.context.awaiting in ("contact", "lookup"):
        field = "email"
    if field == "email" and "@" not in text:
        text = re.sub(r"\s+dot\s+", ".", re.sub(r"\s+at\s+", "@", text, flags=re.IGNORECASE), flags=re.IGNORECASE)
    slot = _slot_for(domain, phrase, field)
    if not is_valid(field, text, evidence.definition.region):
        is_asked = evidence.context.asked in (field, slot and slot.name)
        if field == "phone" and not is_asked and not any(map(str.isdigit, text)):
            return []
        if slot and domain:
            return [c.Clarify(domain.name, slot.name, "invalid", text)]
        is_needed = field in evidence.definition.contact or evidence.context.awaiting == "lookup"
        return [c.Clarify(None, field, "invalid", text)] if is_needed else evidence.refuse(phrase, f"not a {field}")
    return [c.GiveContact(field, text), *([evidence.set(domain, slot, text, text)] if slot and domain else [])]


def reference_of(evidence: Evidence, phrase: Phrase) -> str | None:
    text = _whole(evidence, phrase, "reference").replace(" ", "").strip("#")
    own = next((reference for reference in evidence.context.references if reference.upper() == text.upper()), None)
    return own or (text.upper() if len(text) >= _SHORTEST_REFERENCE else None)


def _slot_for(domain: Domain | None, phrase: Phrase, field: c.ContactField) -> Slot | None:
    slots = (
        [slot for slot in domain.having("book") if ROLES.get(slot.role) == field and slot.type == "text"]
        if domain
        else []
    )
    return next((slot for slot in slots if slot.name == phrase.target.name), slots[0] if slots else None)


def _whole(evidence: Evidence, phrase: Phrase, kind: str) -> str:
    others = [other for other in evidence.proposal.phrases if other != phrase]
    start, end = phrase.span
    if kind == "email" and "@" not in evidence.message:  # One that is spelled out in words is marked in pieces.
        pieces = [other for other in others if other.target == phrase.target]
        evidence.swallowed.update(pieces)
        end = max([end, *(piece.span[1] for piece in pieces)])
    for found in (one for one in WHOLE[kind].finditer(evidence.message) if overlap(one.span(), phrase.span)):
        inside = [other for other in others if overlap(other.span, found.span())]
        if kind != "phone" or all(other.target == phrase.target for other in inside):
            start, end = min(start, found.start()), max(end, found.end())
            evidence.swallowed.update(inside)
            if kind == "email":
                return found[0]
    return evidence.message[start:end].strip(" ,.:;")
