"""The day from which "the 12th", "the Friday" or "the day before" is counted."""

from datetime import date

from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.language.grammar import almanac
from deskhand.language.grammar import values as v
from deskhand.understanding.proposal import Phrase
from deskhand.understanding.validation.evidence import Evidence, overlap, slot_of_type


def anchor_of(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase) -> date | None:
    """The day under discussion: the one held, the first of those on offer, or the start of the period asked for.

    For a departure it is the arrival, which may be in the same message.
    """
    context = evidence.context
    if slot.type != "date":
        return None
    window = context.windows.get(slot.name, (None, None)) if context.domain == domain.name else (None, None)
    first = slot_of_type(domain, "date")
    known = evidence.latest(domain, slot) if phrase.sign == "end" else evidence.held(domain, slot)
    if not known and slot is not first and slot.purpose == "book":
        known = evidence.latest(domain, first)
    text = known or (context.times[0] if context.times and context.awaiting == "times" else window[0])
    return date.fromisoformat(str(text)[:10]) if text else None


def named_nearby(evidence: Evidence, phrase: Phrase, meaning: v.Quantity | None) -> date | None:
    """A day of the same message that a phrase which is not whole by itself leans on."""
    day = meaning.day if isinstance(meaning, v.Moment) else meaning
    is_bare = isinstance(day, v.Day) and day.only
    if not (is_bare or isinstance(day, v.DayRange | v.Shift) or day is None):
        return None
    others = evidence.beside(phrase)
    # The "18th" of "move the 18th to the Friday".
    for other in others:
        if other.span < phrase.span and other.sign in ("is", "old"):
            match evidence.read(evidence.said(other), "date"):
                case v.Day(readings=(first,), only=None | "day_of_month", past=False) | v.Window(first=first):
                    return first
    if isinstance(day, v.Day) and day.only == "day_of_month" and day.readings:
        for other in others:
            if other.span > phrase.span and other.sign == "end":
                match evidence.read(evidence.said(other), "date"):
                    case v.Day(readings=(last,), only=None, past=False) if any(map(str.isdigit, evidence.said(other))):
                        return date(*almanac.month_from(last, -(day.readings[0].day >= last.day)), 1)
    # A weekday is too often this week's, whatever else the message tells of.
    return None if isinstance(day, v.Day) and day.only == "weekday" else _unmarked_before(evidence, phrase, day)


def _unmarked_before(evidence: Evidence, phrase: Phrase, meaning: v.Quantity | None) -> date | None:
    """The "15 May" of "the wedding is on 15 May, so the 14th"."""
    if evidence.context.values.get(phrase.target.domain or "", {}).get(phrase.target.name):
        return None
    if isinstance(meaning, v.DayRange) and not any(map(str.isdigit, evidence.said(phrase))):
        return None
    marks = [other.span for other in evidence.proposal.phrases]
    for match in reversed(evidence.matches_near(phrase.span)):
        span = match.start, match.end
        if match.kind != "date" or match.end > phrase.span[0] or any(overlap(span, mark) for mark in marks):
            continue
        if not evidence.definition.language.content(evidence.message[slice(*span)]):  # "May I".
            continue
        match match.quantity:
            case v.Day(readings=(first,), only=None, past=False) | v.Window(first=first):
                is_story = evidence.grammar.is_past(evidence.message[: match.start])
                return None if is_story or first <= evidence.context.now.date() else first
    return None
