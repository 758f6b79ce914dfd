"""Phrases for a date or a weekday."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.language.grammar import almanac
from deskhand.language.grammar import values as v
from deskhand.language.quantities import WEEKDAYS
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase, Sign
from deskhand.understanding.validation.amounts import on_amounts
from deskhand.understanding.validation.anchors import anchor_of
from deskhand.understanding.validation.evidence import Evidence, bound

_MOST_RULED_OUT = 31  # days
_MOST_READ = 400  # characters
_DAY = timedelta(1)


def on_days(
    evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase, meaning: v.Quantity | None
) -> list[c.Command]:
    said, sign, today = evidence.said(phrase), phrase.sign, evidence.context.now.date()
    current = anchor_of(evidence, domain, slot, phrase)
    match meaning:
        case v.Day():
            return _on_day(evidence, domain, slot, phrase, meaning)
        case v.DayRange(past=True):
            return [c.Clarify(domain.name, slot.name, "past", said)]
        case v.DayRange(first=first, last=last) if has_length(domain) and sign != "not":
            starts = next(one for one in domain.slots.values() if one.type == slot.type and one.purpose == slot.purpose)
            end = last + _DAY * (meaning.last_is_stayed and not any(s.role == "days" for s in domain.slots.values()))
            return [
                evidence.set(domain, starts, _value(starts, first), said),
                _end(evidence, domain, starts, end, said),
            ]
        case v.DayRange(first=first, last=last, last_is_stayed=True, nights=2) if sign == "is":
            return _on_each(evidence, domain, slot, phrase, (first, last))
        case v.DayList(days=listed) if sign in ("is", "further", "not") and (sign == "not" or not has_length(domain)):
            return _on_each(evidence, domain, slot, phrase, listed)
        case v.DayRange(first=first, last=last):
            return _within(evidence, domain, slot, phrase, v.Window(first, last))
        case v.Window():
            return _within(evidence, domain, slot, phrase, meaning)
        case v.Weekdays(days=days):
            names = tuple(WEEKDAYS[day] for day in sorted(days))
            if slot.type == "weekday" and len(names) == 1 and sign == "is":
                return [evidence.set(domain, slot, names[0], said)]
            return [c.Filter(domain.name, slot.name, "not" if sign == "not" else "one_of", names)]
        case v.Soonest() if domain.diary:
            return [c.AskFree(domain.name, soonest=True)]
        case v.Soonest():
            return [evidence.set(domain, slot, _value(slot, today), said)]
        case v.Shift() if sign == "end" and (length := days_slot(domain)):  # "Bring it back a day later."
            return on_amounts(evidence, domain, length, replace(phrase, sign="is"), meaning)
        case v.Shift(amount=amount, unit=unit) if current and (
            day := almanac.moved(current, v.Length(abs(amount), unit or "day"), 1 if amount > 0 else -1)
        ):
            return _on_day(evidence, domain, slot, phrase, v.Day((day,), day < today))
        case v.Shift(amount=amount, unit=unit) if not current and slot.type == "date" and evidence.is_change:
            return [c.Shift(domain.name, slot.name, amount, unit or "day")]
        case v.Direction(sign=way) if current and slot.type == "date":
            return [bound(domain, slot, "at_least" if way > 0 else "at_most", (current + way * _DAY).isoformat())]
    return [c.Clarify(domain.name, slot.name, "unread", said)]


def _on_each(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase, days: Sequence[date]) -> list[c.Command]:
    return [command for day in days for command in _on_day(evidence, domain, slot, phrase, v.Day((day,)))]


def _on_day(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase, day: v.Day) -> list[c.Command]:
    said, sign = evidence.said(phrase), phrase.sign
    if len(day.readings) != 1:
        options = tuple(dict.fromkeys(_value(slot, reading) for reading in day.readings))
        return [c.Clarify(domain.name, slot.name, "ambiguous" if options else "invalid", said, options)]
    (meant,) = day.readings
    if sign == "not":
        return [
            c.Filter(
                domain.name,
                slot.name,
                "not",
                (WEEKDAYS[meant.weekday()] if day.only == "weekday" else _value(slot, meant),),
            )
        ]
    if day.only == "weekday" and evidence.context.awaiting == "times":  # "Monday then" is the Monday on offer.
        offered = (date.fromisoformat(start[:10]) for start in evidence.context.times)
        meant = next((one for one in offered if one.weekday() == meant.weekday()), meant)
    dates = [one for one in domain.having("book") if one.type == "date"]
    if sign == "end" or slot in dates[1:]:
        start = evidence.latest(domain, dates[0]) if dates else None
        meant = (start and almanac.ending(date.fromisoformat(str(start)), day)) or meant
        if day.only == "weekday":
            lasts = map(date.fromisoformat, evidence.context.last_days)
            meant = next((one for one in lasts if one.weekday() == meant.weekday()), meant)
    if meant < evidence.context.now.date() and slot.type == "date":
        return [c.Clarify(domain.name, slot.name, "past", said)]
    if sign == "end" and slot not in dates[1:] and has_length(domain):
        end = _end(evidence, domain, slot, meant, said)
        is_adrift = day.only == "weekday" and not evidence.latest(domain, slot)
        return [replace(end, is_weekday=True) if is_adrift and isinstance(end, c.SetEnd) else end]
    if slot.type == "date" and (operator := _operator(sign, slot in dates[1:])):
        beyond = _is_strict(evidence, phrase)
        return [bound(domain, slot, operator, (meant + _DAY * beyond * (1 if sign == "at_least" else -1)).isoformat())]
    return [evidence.set(domain, slot, _value(slot, meant), said)]


def _end(evidence: Evidence, domain: Domain, slot: Slot, last: date, said: str) -> c.Command:
    """A booking that begins on a mere weekday has no date to reckon from, and so is given its length."""
    length = days_slot(domain)
    if slot.type == "weekday" and length and (first := evidence.latest(domain, slot)) in WEEKDAYS:
        days = (last.weekday() - WEEKDAYS.index(str(first))) % 7
        return evidence.set(domain, length, days + 1 if length.role == "days" else days or 7, said)
    return c.SetEnd(domain.name, last.isoformat())


def _is_strict(evidence: Evidence, phrase: Phrase) -> bool:
    """Whether a bound leaves out its own days, as "after Easter" does and "from Easter" does not."""
    grammar = evidence.definition.language.grammar
    return phrase.sign in ("at_least", "at_most") and grammar.is_strict(evidence.message, phrase.span[0])


def _operator(sign: Sign, is_end: bool) -> c.Operator | None:
    return (
        "at_least" if sign == "at_least" else "at_most" if sign == "at_most" or (sign == "end" and not is_end) else None
    )


def _within(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase, window: v.Window) -> list[c.Command]:
    if not (days := window.days(evidence.context.now.date())):
        return [c.Clarify(domain.name, slot.name, "past", evidence.said(phrase))]
    if len(days) == 1:
        return _on_day(evidence, domain, slot, phrase, v.Day((days[0],)))
    if slot.type == "date" and _is_strict(evidence, phrase):
        edge = days[-1] + _DAY if phrase.sign == "at_least" else days[0] - _DAY
        return [bound(domain, slot, _operator(phrase.sign, False) or "is", edge.isoformat())]
    if phrase.sign == "not" or slot.type == "weekday":
        values = tuple(dict.fromkeys(_value(slot, day) for day in days[:_MOST_RULED_OUT]))
        return [c.Filter(domain.name, slot.name, "not" if phrase.sign == "not" else "one_of", values)]
    limits: dict[c.Operator, date] = {"at_least": days[0], "at_most": days[-1]}
    filters: list[c.Command] = [
        bound(domain, slot, operator, day.isoformat())
        for operator, day in limits.items()
        if _operator(phrase.sign, False) in (None, operator)
    ]
    weekdays = tuple(WEEKDAYS[day] for day in sorted(window.weekdays))
    return filters + [c.Filter(domain.name, slot.name, "one_of", weekdays)] * bool(weekdays)


def day_asked_about(evidence: Evidence) -> str | None:
    """The date or the weekday in a question about the hours, marked or not. One before the question's end is first."""
    marked = [(one.span[0], evidence.read(evidence.said(one), "date")) for one in evidence.proposal.phrases]
    question = evidence.message[:_MOST_READ].partition("?")[0]
    order, region = evidence.definition.date_order, evidence.definition.region
    matches = evidence.grammar.scan(question, evidence.context.now, date_order=order, region=region)
    found = [meaning for start, meaning in marked if start < len(question)]
    found += [*(match.quantity for match in matches if match.kind == "date"), *(meaning for _, meaning in marked)]
    for meaning in found:
        match meaning.day if isinstance(meaning, v.Moment) else meaning:
            case v.Day(readings=(day, *_), past=False):
                return day.isoformat()
            case v.Weekdays(days=days):
                return WEEKDAYS[min(days)] if len(days) == 1 else None
    return None


def days_slot(domain: Domain) -> Slot | None:
    """The slot that counts a booking's nights or days."""
    return next((slot for slot in domain.having("book") if slot.is_numeric and slot.role in ("nights", "days")), None)


def has_length(domain: Domain) -> bool:
    has_two_dates = sum(slot.type == "date" for slot in domain.having("book")) > 1
    return has_two_dates or bool(days_slot(domain) or (domain.length_slot and not domain.time_slot))


def _value(slot: Slot, day: date) -> str:
    return WEEKDAYS[day.weekday()] if slot.type == "weekday" else day.isoformat()
