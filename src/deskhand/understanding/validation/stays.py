"""What the words round a booking's day make of it: an arrival, a departure, a bound, or the one night of a stay."""

from dataclasses import replace
from datetime import date

from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.language.grammar import values as v
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase, Target
from deskhand.understanding.validation.days import has_length
from deskhand.understanding.validation.evidence import Evidence, slot_of_type
from deskhand.understanding.validation.spans import between

_NIGHT_ENDS = 24 * 60
_RANGE_WORDS = 3  # The most that stand between the two ends of a week: "Sunday and back on Sunday".


def resigned(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase) -> Phrase:
    """Takes back a sign that the words do not bear out."""
    grammar, message, sign = evidence.grammar, evidence.message, phrase.sign
    if sign == "is" and _is_last_day(evidence, domain, slot, phrase):
        return replace(phrase, sign="end")
    is_endless = sign == "end" and not has_length(domain) and sum(s.type == "date" for s in domain.having("book")) == 1
    if (sign in ("at_least", "at_most") or is_endless) and not grammar.has_bound(message, phrase.span):
        return replace(phrase, sign="is")
    # "Until Friday" bounds the choice of a day, unless there is a booking for it to end.
    is_ended = sign == "at_most" and (evidence.is_change or evidence.held(domain, slot))
    if not (sign in ("is", "end") or is_ended):
        return phrase
    if slot is not slot_of_type(domain, "date", "weekday") or not has_length(domain):
        return phrase
    named = grammar.end_named(message, phrase.span)
    if sign == "end" and named == "first" and all(other.sign != "is" for other in evidence.beside(phrase)):
        return replace(phrase, sign="is")
    return replace(phrase, sign="end") if named == "last" else phrase


def _is_last_day(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase) -> bool:
    """Whether it is one of the last days on offer, or the weekday that a later clause gives again as the end."""
    day, start = _day_in(evidence, phrase), evidence.held(domain, slot)
    if (
        not (day and start and has_length(domain))
        or evidence.grammar.end_named(evidence.message, phrase.span) == "first"
    ):
        return False
    if not (others := evidence.beside(phrase)):
        offered = map(date.fromisoformat, evidence.context.last_days)
        return any(_may_be(day, last) for last in offered)
    (other, *more), is_bare = others, day.only == "weekday"
    is_far = len(between(evidence, phrase, other).split()) > _RANGE_WORDS
    return is_bare and is_far and not more and other.sign == "end" and _day_in(evidence, other) == day


def _day_in(evidence: Evidence, phrase: Phrase) -> v.Day | None:
    meaning = evidence.read(evidence.said(phrase), "date")
    day = meaning.day if isinstance(meaning, v.Moment) else meaning
    return day if isinstance(day, v.Day) and day.readings else None


def _may_be(day: v.Day, meant: date) -> bool:
    said = day.readings[0]
    return {"weekday": said.weekday() == meant.weekday(), "day_of_month": said.day == meant.day}.get(
        day.only or "", meant in day.readings
    )


def is_night(evidence: Evidence, phrase: Phrase, meaning: v.Quantity) -> bool:
    """Whether the phrase is a night that is stayed, and not the evening on which somebody comes or goes."""
    if not isinstance(meaning, v.Moment) or not isinstance(meaning.time, v.DayPart):
        return False
    return meaning.time.end == _NIGHT_ENDS and evidence.grammar.is_whole_stay(evidence.message, phrase.span)


def one_night(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase, meaning: v.Moment) -> list[c.Command]:
    """ "A room for Saturday night" gives the length too, where nothing else does."""
    nights = next((one for one in domain.having("book") if one.role == "nights"), None)
    day = evidence.taken.get(Target(domain.name, slot.name))
    if not (nights and day and phrase.sign == "is" and slot.type == "date" and is_night(evidence, phrase, meaning)):
        return []
    if evidence.held(domain, nights) or evidence.context.asked == slot.name:
        return []
    marks = (other for other in evidence.proposal.phrases if other.target.name in (nights.name, slot.name))
    others = (other for other in marks if other.span != phrase.span and other not in evidence.swallowed)
    if any(evidence.definition.language.content(evidence.said(other)) for other in others):
        return []
    return [evidence.set(domain, nights, 1, evidence.said(phrase))]
