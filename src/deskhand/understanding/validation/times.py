"""Phrases for a time of day."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from deskhand.bookings.rules import opening_hours
from deskhand.catalog.cells import clock_minutes, clock_text
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.language.grammar import values as v
from deskhand.language.text import spaced
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase, Sign
from deskhand.understanding.validation.evidence import Evidence, bound, slot_of_type

_DAY, _NEAR = 1440, 180  # minutes
_MOST_READ = 400  # characters of a message, in which to look for "dinner" or "morning"
# With nothing else to go by, a bare hour lies in the twelve that begin here.
_DAY_BEGINS, _EVENING_TRADE_BEGINS = 7 * 60 + 45, 10 * 60 + 15


def on_times(
    evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase, meaning: v.Quantity | None
) -> list[c.Command]:
    said, sign, held = evidence.said(phrase), phrase.sign, evidence.held(domain, slot)
    offered = [clock_minutes(start[11:16]) for start in evidence.context.times if start[11:16]]
    match meaning:
        case v.Clock(readings=()):
            return [c.Clarify(domain.name, slot.name, "invalid", said)]
        case v.Clock(readings=readings):
            (command,) = _at(evidence, domain, slot, phrase, _likelier(evidence, domain, slot, readings, sign == "end"))
            is_adrift = len(readings) > 1 and not evidence.latest(domain, slot)
            return [replace(command, is_bare_hour=True) if is_adrift and isinstance(command, c.SetEnd) else command]
        case v.ClockRange(readings=ranges) if ranges:
            start = _likelier(evidence, domain, slot, [first for first, _ in ranges])
            if _has_length(domain) and sign == "is":
                return [
                    evidence.set(domain, slot, _text(start), said),
                    c.SetEnd(domain.name, _text(dict(ranges)[start])),
                ]
            return within(domain, slot, sign, start, dict(ranges)[start])
        case v.DayPart(start=start, end=end):
            # Beside an hour, it only says which half of the day is meant.
            others = (other for other in evidence.proposal.phrases if other.target == phrase.target and other != phrase)
            if any(
                isinstance(evidence.read(evidence.said(other), "time"), v.Clock)
                for other in others
                if other.sign == "is"
            ):
                return []
            return within(domain, slot, sign, start, end)
        case v.Soonest() if domain.diary or slot.purpose == "search":
            return [c.AskFree(domain.name, True) if domain.diary else c.Sort(domain.name, slot.column or slot.name)]
        case v.Soonest():
            now = evidence.context.now
            return [evidence.set(domain, slot, _text(now.hour * 60 + now.minute), said)]
        case v.Shift(amount=amount, unit=unit) if held and unit in (None, "minute", "hour"):
            return _at(
                evidence, domain, slot, phrase, clock_minutes(str(held)) + round(amount * v.MINUTES[unit or "minute"])
            )
        case v.Shift(amount=amount, unit=None | "minute" | "hour" as unit) if evidence.is_change:
            return [c.Shift(domain.name, slot.name, amount, unit or "minute")]
        case v.Direction(sign=way) if known := ([clock_minutes(str(held))] if held else offered):
            edge = max(known) + 1 if way > 0 else min(known) - 1
            return [bound(domain, slot, "at_least" if way > 0 else "at_most", _text(edge))]
    return [c.Clarify(domain.name, slot.name, "unread", said)]


def _at(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase, minutes: int) -> list[c.Command]:
    sign, text = phrase.sign, _text(minutes)
    times = [one for one in domain.having("book") if one.type == "time"]
    if sign == "end" and _has_length(domain) and slot not in times[1:]:
        return [c.SetEnd(domain.name, text)]
    if sign == "not":
        return [c.Filter(domain.name, slot.name, "not", (text,))]
    # "Leaving after 10" and "there by 11" are the very times of a journey that is made to order.
    if sign in ("at_least", "at_most") and not (slot.purpose == "book" and slot.role and not domain.diary):
        return [bound(domain, slot, sign, text)]
    return [evidence.set(domain, slot, text, evidence.said(phrase))]


def within(domain: Domain, slot: Slot, sign: Sign, start: int, end: int) -> list[c.Command]:
    low, high = _text(start), _text(min(end, _DAY - 1))
    if sign == "not":
        return [bound(domain, slot, "at_least", high) if start < 12 * 60 else bound(domain, slot, "at_most", low)]
    if sign in ("at_least", "at_most"):
        return [bound(domain, slot, sign, low if sign == "at_least" else high)]
    return [bound(domain, slot, "at_least", low), bound(domain, slot, "at_most", high)]


def _has_length(domain: Domain) -> bool:
    slots = list(domain.having("book"))
    return any(slot.is_numeric and slot.role == "duration" for slot in slots) or (
        sum(slot.type == "time" and slot.required for slot in slots) > 1
    )


def _text(minutes: int) -> str:
    return clock_text(minutes % _DAY)


def _likelier(evidence: Evidence, domain: Domain, slot: Slot, readings: Sequence[int], ends: bool = False) -> int:
    for test in _tests(evidence, domain, slot, ends) if len(readings) > 1 else ():
        if len(passing := list(filter(test, readings))) == 1:
            return passing[0]
    about = " ".join([spaced(domain.name), domain.description, *domain.synonyms])
    is_evening = evidence.definition.language.grammar.is_evening_trade(about)
    return min(readings, key=lambda minutes: (minutes - (_EVENING_TRADE_BEGINS if is_evening else _DAY_BEGINS)) % _DAY)


def _tests(evidence: Evidence, domain: Domain, slot: Slot, ends: bool) -> Iterator[Callable[[int], bool]]:
    """What tells the morning from the evening, the surest first."""
    context = evidence.context

    def in_part_of(text: str) -> Callable[[int], bool]:
        parts = evidence.grammar.parts_of_day(text[:_MOST_READ], context.now)
        return lambda minutes: any(part.start - _NEAR < minutes < part.end + _NEAR for part in parts)

    first = evidence.latest(domain, slot_of_type(domain, "time"))
    if first and (ends or slot is not slot_of_type(domain, "time")):
        yield lambda minutes: 0 < minutes - clock_minutes(str(first)) <= _DAY // 2
    yield in_part_of(evidence.message)
    yield lambda minutes: str(slot.min or "") <= _text(minutes) <= str(slot.max or "24")
    yield lambda minutes: any(start.endswith(_text(minutes)) for start in context.times)
    if (week := opening_hours(evidence.definition, domain)) and week.has_hours:
        yield week.is_open
    low, high = context.windows.get(slot.name, (None, None))
    yield lambda minutes: clock_minutes(low or "00:00") - _NEAR < minutes < clock_minutes(high or "23:59") + _NEAR
    if held := evidence.held(domain, slot):
        yield lambda minutes: abs(minutes - clock_minutes(str(held))) <= _NEAR
    if evidence.latest(domain, slot_of_type(domain, "date")) == context.now.date().isoformat():
        yield lambda minutes: minutes >= context.now.hour * 60 + context.now.minute
    yield from map(in_part_of, reversed(context.recent[::2]))


def impossible_start(evidence: Evidence, domain: Domain) -> c.Clarify | None:
    """A day and a time that are each possible may not be so together."""
    day_slot, time_slot = (
        next((s for s in domain.having("book") if s.type == kind), None) for kind in ("date", "time")
    )
    day, time = evidence.latest(domain, day_slot), evidence.latest(domain, time_slot)
    if not (day and time and day_slot and time_slot):
        return None
    if not {(domain.name, day_slot.name), (domain.name, time_slot.name)} & evidence.taken.keys():
        return None
    wall = datetime.combine(date.fromisoformat(str(day)), datetime.min.time()) + timedelta(
        minutes=clock_minutes(str(time))
    )
    zone = evidence.definition.timezone
    if wall.replace(tzinfo=zone).astimezone(UTC).astimezone(zone).replace(tzinfo=None) != wall:
        return c.Clarify(domain.name, time_slot.name, "skipped", str(time))
    if wall < evidence.context.now.replace(tzinfo=None, second=0, microsecond=0):
        return c.Clarify(domain.name, time_slot.name, "past", str(time))
    return None
