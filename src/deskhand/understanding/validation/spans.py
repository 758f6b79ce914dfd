"""The meaning of a phrase whose mark may be a little off: too short, in pieces, or on a word that gives no value."""

import re
from collections.abc import Iterator
from datetime import date

from deskhand.language.grammar import values as v
from deskhand.understanding.proposal import Phrase, Span
from deskhand.understanding.validation.evidence import Evidence, overlap

_GAP = 12  # characters, between two pieces of one phrase
_MOST_PIECES = 6
_IN_DIGITS = re.compile(r"\d[-/.]\d")


def meaning_of(evidence: Evidence, phrase: Phrase, kind: v.Kind, anchor: date | None = None) -> v.Quantity | None:
    """Of the whole phrase. Where the grammar sees that it is part of a longer one, of that."""
    message, span = evidence.message, phrase.span
    meaning = _read(evidence, span, kind, anchor)
    if meaning and not message[: span[0]].strip() and not message[span[1] :].strip(" .!?"):
        return meaning
    for match in evidence.matches_near(span):
        wide = min(span[0], match.start), max(span[1], match.end)
        if match.kind != kind or wide == span or not overlap(span, (match.start, match.end)):
            continue
        if (not meaning or _may_widen(evidence, phrase, match, wide)) and (
            wider := _read(evidence, wide, kind, anchor)
        ):
            span, meaning = wide, wider
            break
    for end in sorted(_further_ends(evidence, phrase, span[1], kind), reverse=True):
        joined = _read(evidence, (span[0], end), kind, anchor)
        # Two values with a "to" between them may be an old one and a new one.
        is_range = isinstance(joined, v.NumberRange | v.ClockRange | v.DayRange)
        # "The weekend after. Friday 23rd" names the very day, which no span of days may swallow.
        is_lost = isinstance(joined, v.Window) and isinstance(meaning, v.Window) and _has_date(evidence, phrase, end)
        if joined and not is_lost and not (meaning and is_range and not _is_lasting(evidence, joined, span[1], end)):
            span, meaning = (span[0], end), joined
            break
    if span != phrase.span:
        evidence.swallowed.update(
            other
            for other in evidence.proposal.phrases
            if other.span != phrase.span
            and overlap(other.span, span)
            and (other.target == phrase.target or _is_one_word(evidence, phrase.span, other.span))
        )
    return meaning


def _has_date(evidence: Evidence, phrase: Phrase, end: int) -> bool:
    """Whether a date is marked between the phrase and `end`, in a sentence of its own."""
    later = (other for other in evidence.beside(phrase) if phrase.span[1] <= other.span[0] < end)
    apart = (other for other in later if between(evidence, phrase, other).strip() in (".", "!", "?"))
    return any(isinstance(evidence.read(evidence.said(other), "date"), v.Day) for other in apart)


def _is_lasting(evidence: Evidence, joined: v.Quantity, start: int, end: int) -> bool:
    """Whether the words that made a range of a day are its length, or the end of that, and no second day."""
    rest = evidence.message[start:end]
    return isinstance(joined, v.DayRange) and any(evidence.read(lead + rest, "length") for lead in ("", "2"))


def _read(evidence: Evidence, span: Span, kind: v.Kind, anchor: date | None = None) -> v.Quantity | None:
    start, end = evidence.grammar.party_span(evidence.message, span) if kind == "party" else span
    return evidence.read(evidence.message[start:end], kind, anchor)


def _may_widen(evidence: Evidence, phrase: Phrase, match: v.Match, wide: Span) -> bool:
    others = [
        other
        for other in evidence.proposal.phrases
        if other.span != phrase.span and overlap(other.span, wide) and other not in evidence.dropped
        if other.target == phrase.target or not _is_one_word(evidence, phrase.span, other.span)
    ]
    alike = [other for other in others if other.target == phrase.target]
    # With no day held, the two ends of a range cannot be an old day and a new one.
    held = evidence.context.values.get(phrase.target.domain or "", {})
    is_new = "change" not in evidence.proposal.moves and phrase.target.name not in held
    if isinstance(match.quantity, v.DayRange) and alike == others and is_new:
        return True
    # "Saturday evening 17 April" has a time in the middle of its day.
    encloses = isinstance(match.quantity, v.Moment) and bool(alike)
    return (encloses or alike == others) and all(other.sign in (phrase.sign, "end") for other in alike)


def _is_one_word(evidence: Evidence, one: Span, other: Span) -> bool:
    """Whether the two marks cut a date in digits between them."""
    first, second = sorted((one, other))
    return _IN_DIGITS.fullmatch(evidence.message, max(0, first[1] - 1), second[0] + 1) is not None


def _further_ends(evidence: Evidence, phrase: Phrase, end: int, kind: v.Kind) -> Iterator[int]:
    """Of what follows and may be more of the phrase, which running text does not show: "8 15", "2 and 2 kids"."""
    grammar, marks = evidence.grammar, [other.span for other in evidence.proposal.phrases]
    pieces = [other.span for other in evidence.beside(phrase) if other.sign == phrase.sign]
    pieces += [
        (match.start, match.end)
        for match in evidence.matches_near(phrase.span)
        if (kind, match.kind) == ("party", "party")
        or ((kind, match.kind, match.start, match.end) == ("time", "count", end + 1, end + 3))
        if not any(overlap(mark, (match.start, match.end)) for mark in (*marks, *evidence.proposal.questions))
    ]
    for first, last in sorted(piece for piece in pieces if piece[0] >= end)[:_MOST_PIECES]:
        gap = evidence.message[end:first]
        if len(gap) > _GAP or grammar.offers_choice(gap):
            return
        # Any other word would pass for the name of those who are counted.
        if kind == "party" and not grammar.links(gap) and ((first, last) not in marks or any(map(str.isalpha, gap))):
            return
        end = last
        yield end


def is_stray(evidence: Evidence, phrase: Phrase, kind: v.Kind) -> bool:
    """Whether a phrase that cannot be read is no attempt at a value, and so no reason to ask."""
    if not (words := evidence.definition.language.content(evidence.said(phrase))):
        return evidence.context.asked != phrase.target.name
    if any(map(evidence.grammar.knows, words)):
        return False
    others = (other for other in evidence.beside(phrase) if other.sign == "is")
    values = {other: value for other in others if (value := _read(evidence, other.span, kind))}
    # The other words may say which Saturday is meant.
    is_whole = any(not (isinstance(value, v.Day) and value.only == "weekday") for value in values.values())
    return is_whole and not any(evidence.grammar.links(between(evidence, phrase, other)) for other in values)


def between(evidence: Evidence, one: Phrase, other: Phrase) -> str:
    first, second = sorted((one.span, other.span))
    return evidence.message[first[1] : second[0]]
