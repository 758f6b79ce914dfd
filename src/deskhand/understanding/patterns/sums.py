"""Counts that take arithmetic: "the 24th to the 28th", "two weeks", "one more person", "an hour later"."""

from datetime import date, timedelta
from itertools import pairwise

from deskhand.catalog.cells import clock_minutes, clock_text, tidy_number
from deskhand.definition.slots import HEAD_COUNTS
from deskhand.language import quantities
from deskhand.language.quantities import Day, Number
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.utterance import Mention

_UNITS = {"minute": 1, "hour": 60, "day": 24 * 60, "week": 7 * 24 * 60}


def check_sums(evidence: Evidence) -> None:
    meant = [m for m in evidence.mentions if m.quantity and evidence.is_plainly_meant(m.span)]
    for first, last in pairwise(meant):
        _take_stay(evidence, first, last)
    for mention in meant:
        if isinstance(mention.quantity, Number) and not evidence.is_used(mention.span):
            for take in (_take_shift, _take_weeks, _take_difference):
                if not evidence.is_used(mention.span):
                    take(evidence, mention, mention.quantity.value)


def _take_stay(evidence: Evidence, first: Mention, last: Mention) -> None:
    """A range of days is an arrival and a number of nights."""
    said, book = evidence.utterance, list(evidence.domain.having("book"))
    days = [slot for slot in book if slot.type == "date"]
    nights = next((slot for slot in book if slot.role == "nights"), None)
    between = first.end, last.start
    if len(days) != 1 or not nights or not said.says("until", between) or len(said[between]) > 12:
        return
    match first.quantity, last.quantity:
        case Day(readings=(start,), day_of_month=start_day), Day(readings=(end,), day_of_month=end_day):
            if said.says("change") and start.isoformat() == evidence.held(days[0]):
                return  # "Move it from Friday to Sunday."
            # A day without a month takes it from the other end.
            if start_day and not end_day:
                (start,) = quantities.in_month(end, -(start_day > end.day), start_day).readings or (start,)
            elif end_day:
                (end,) = quantities.on_day_of_month(start, end_day).readings or (end,)
            length = (end - start).days
            evidence.take(days[0], start.isoformat(), first.span)
            evidence.take(nights, length if length > 0 else length % 7, last.span)  # "Friday to Monday", on Saturday.


def _take_shift(evidence: Evidence, mention: Mention, count: float) -> None:
    """ "An hour later" and "push it back a day" move the time or the day that is held."""
    said, clause = evidence.utterance, evidence.utterance.clause_at(mention.start)
    sign = said.says("shift_later", clause) - said.says("shift_earlier", clause)
    following = said.text[mention.end :].lstrip(" -")
    minutes = next((size for cue, size in _UNITS.items() if said.language.cue(cue).match(following)), 0) * count * sign
    kind = "time" if abs(minutes) < _UNITS["day"] else "date"
    slot = next((slot for slot in evidence.domain.having("book") if slot.type == kind and evidence.held(slot)), None)
    if not slot or not 0 < abs(minutes) < 400 * _UNITS["day"]:
        return
    held = str(evidence.held(slot))
    if kind == "date":
        evidence.take(slot, (date.fromisoformat(held) + timedelta(minutes=minutes)).isoformat(), mention.span)
    elif (moved := clock_minutes(held) + round(minutes)) >= 0:
        evidence.take(slot, clock_text(moved), mention.span)


def _take_weeks(evidence: Evidence, mention: Mention, count: float) -> None:
    said = evidence.utterance
    slot = next((slot for slot in evidence.domain.having("book") if slot.role in ("nights", "days")), None)
    if not slot or evidence.is_settled(slot) or said.says("per", said.before(mention.span, 1)):
        return
    following = said.text[mention.end :].lstrip(" -")
    rate = any(isinstance(m.quantity, Number) and 0 <= mention.start - m.end < 2 for m in evidence.mentions)
    for cue, days in (("week", 7), ("fortnight", 14)):
        if said.language.cue(cue).match(following) and not rate:  # "£400 a week" is no length.
            evidence.take(slot, tidy_number(count * days), mention.span)


def _take_difference(evidence: Evidence, mention: Mention, count: float) -> None:
    said = evidence.utterance
    before, after = said.before(mention.span, 2), said.after(mention.span, 3)
    sign = sum(
        direction
        for direction, cue in ((1, "plus"), (-1, "minus"))
        if said.says(f"{cue}_before", before) or said.says(f"{cue}_after", after)
    )
    held = [slot for slot in evidence.domain.having("book") if slot.is_numeric and evidence.held(slot) is not None]
    named = [slot for slot in held if any(after[0] <= at < after[1] for at, _ in said.naming_slot(slot))]
    if not named and not said.language.content(said.language.cue("plus_after").sub("", said[after])):
        named = [slot for slot in held if slot.role in HEAD_COUNTS]
    if sign and named:
        evidence.take(named[0], tidy_number(float(evidence.held(named[0]) or 0) + sign * count), mention.span)


def share_head_count(evidence: Evidence) -> None:
    """A party that is being booked in has to fit, however its size was said."""
    slots = [slot for slot in evidence.domain.slots.values() if slot.role in HEAD_COUNTS and slot.is_numeric]
    sizes = [evidence.values[slot.name] for slot in slots if slot.purpose == "book" and slot.name in evidence.values]
    for slot in slots if len(sizes) == 1 else ():
        if slot.purpose == "search" and slot.match == "at_least" and not evidence.is_settled(slot):
            evidence.take(slot, max(sizes[0], evidence.held(slot) or 0, key=float))
