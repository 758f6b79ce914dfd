"""Phrases that tell how a booking is to move or to grow: "put it back a week", "and Sunday night as well"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from deskhand.definition.domains import Domain
from deskhand.language.grammar import values as v
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase, Target
from deskhand.understanding.validation import amounts, days, times
from deskhand.understanding.validation.evidence import Evidence, slot_of_type


def on_change(evidence: Evidence, domain: Domain, phrase: Phrase) -> list[c.Command] | None:
    """Whichever of the day, the time and the length it was marked for. None if the words before it name no change."""
    way = evidence.grammar.change_named(evidence.message[: phrase.span[0]])
    length = evidence.read(evidence.said(phrase), "length") if way and phrase.sign != "not" else None
    if not isinstance(length, v.Length):
        return None
    shift = v.Shift(length.amount if way in ("later", "longer") else -length.amount, length.unit)
    if way in ("longer", "shorter"):
        slot, check = days.days_slot(domain) or domain.length_slot, amounts.on_amounts
        slot = slot if slot and slot.is_numeric else None
    elif length.unit in ("minute", "hour"):
        slot, check = slot_of_type(domain, "time"), times.on_times
    else:
        slot, check = slot_of_type(domain, "date"), days.on_days
    if not slot:
        return None
    return check(evidence, domain, slot, replace(phrase, target=Target(domain.name, slot.name), sign="is"), shift)


def on_added_day(evidence: Evidence, domain: Domain, phrase: Phrase) -> list[c.Command] | None:
    """The night before a stay, or the day after a hire, makes it longer and does not move it. None for any other."""
    day_slot, length = slot_of_type(domain, "date"), days.days_slot(domain)
    is_sole = not evidence.beside(phrase) and not (domain.label and evidence.is_marked(domain, domain.label))
    if not (day_slot and length and is_sole and evidence.grammar.adds_day(evidence.message, phrase.span)):
        return None
    held, count = evidence.held(domain, day_slot), evidence.held(domain, length)
    start = date.fromisoformat(str(held)) if held else None
    meaning = evidence.read(evidence.said(phrase), "date", start)
    if not isinstance(day := meaning.day if isinstance(meaning, v.Moment) else meaning, v.Day):
        return None
    if not start or not isinstance(count, int):  # Which end it is for is asked once the booking is found.
        return [] if evidence.is_change else None
    for added in (start + timedelta(count), start - timedelta(1)):
        is_its_weekday = day.only == "weekday" and day.readings[0].weekday() == added.weekday()
        if (is_its_weekday or day.readings == (added,)) and added >= evidence.context.now.date():
            evidence.swallowed.update(
                one for one in evidence.proposal.phrases if one.target == (domain.name, length.name)
            )
            first = evidence.set(domain, day_slot, min(start, added).isoformat(), evidence.said(phrase))
            return [first, evidence.set(domain, length, count + 1, evidence.said(phrase))]
    return None


def only_lengthens(evidence: Evidence, domain: Domain, wishes: Sequence[Phrase], item: Sequence[c.Command]) -> bool:
    """A further night or hour is no further thing."""
    length = days.days_slot(domain) or domain.length_slot
    if not length or not item or not all(isinstance(one, c.SetDetail | c.Shift) for one in item):
        return False
    is_sole = len(wishes) == len(item) == 1 and wishes[0].target.name == length.name
    if is_sole and isinstance(evidence.read(evidence.said(wishes[0]), "length"), v.Shift):
        return True
    held = evidence.held(domain, length)
    is_one_more = isinstance(held, int) and c.SetDetail(domain.name, length.name, held + 1) in item
    return is_one_more and any(evidence.grammar.adds_day(evidence.message, phrase.span) for phrase in wishes)
