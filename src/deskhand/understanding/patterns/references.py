"""Values that a message points back to: "the same day" and "that village"."""

from collections.abc import Iterator
from datetime import date, timedelta

from deskhand.catalog.cells import Value
from deskhand.definition.slots import DONTCARE, HEAD_COUNTS, Slot
from deskhand.language.quantities import WEEKDAYS, Clock, Day, Number
from deskhand.language.text import spaced, words
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.utterance import Utterance

_MOST_COMPARED = 200  # of a column's values, commonest first


def check_carried_over(evidence: Evidence) -> None:
    said = evidence.utterance
    for slot in evidence.domain.slots.values():
        if evidence.is_settled(slot):
            continue
        claimed, days = slot.name in evidence.claims.slots, 0
        if slot.type in ("date", "weekday"):
            days = int(bool(said.find("next_day")))
            spans = said.find("next_day") or said.find("same_day")
        elif slot.type == "time":
            spans = said.find("same_time") if claimed or not slot.is_bound else []
            spans += said.find("in_time") if slot.role == "arrives" else []
        elif slot.role in HEAD_COUNTS:
            spans = said.find("same_group")
        else:
            named = said.naming_slot(slot, described=False)
            spans = [
                span for span in said.find("same") if any(span[0] <= at < said.after(span, 4)[1] for at, _ in named)
            ]
            spans += said.find("nearby") if slot.role == "area" and said.find("same") else []
        if slot is evidence.asked and not evidence.found_any:
            spans = spans or said.find("same")
        spans = [span for span in spans if not evidence.in_story(span)]
        if spans and (value := next(_earlier_values(evidence, slot, days), None)) is not None:
            evidence.take(slot, value, spans[0])


def _earlier_values(evidence: Evidence, slot: Slot, days: int) -> Iterator[Value]:
    """What "the same" may mean for a slot, likeliest first."""
    context = evidence.context
    for name in reversed(list(context.values)):
        domain, row = evidence.definition.domains[name], context.rows.get(name)
        for other in sorted(domain.slots.values(), key=lambda other: other.purpose != "book"):
            dated = {slot.type, other.type} <= {"date", "weekday"}
            alike = (
                other.name == slot.name
                or (slot.role and other.role == slot.role)
                or {slot.role, other.role} <= set(HEAD_COUNTS)
            )
            if not (dated or (other.type == slot.type and (alike or slot.type == "time"))):
                continue
            value = context.values[name].get(other.name)
            if value in (None, DONTCARE) and row and domain.table and other.column and not other.is_bound:
                value = domain.table.value(row, other.name)
            if value is not None and value != DONTCARE:
                yield _day(evidence, slot, str(value), days) if dated else value
    for talk in evidence.small_talk or [evidence.utterance]:
        for mention in reversed(talk.mentions(evidence.domain)):
            match mention.quantity:
                case Day(readings=(day,)) if slot.type in ("date", "weekday") and not talk.is_past(
                    talk.clause_at(mention.start)
                ):
                    yield _day(evidence, slot, day.isoformat(), days)
                case Clock(readings=(minutes,)) if slot.type == "time":
                    yield f"{minutes // 60:02}:{minutes % 60:02}"
                case Number(value=count) if slot.role in HEAD_COUNTS and talk.says(
                    "role people", talk.after(mention.span, 2)
                ):
                    yield int(count)
                case None if mention.slot is slot and mention.exact:
                    yield mention.value


def _day(evidence: Evidence, slot: Slot, value: str, days: int) -> str:
    today = evidence.utterance.today
    ahead = (
        (WEEKDAYS.index(value) - today.weekday()) % 7 if value in WEEKDAYS else (date.fromisoformat(value) - today).days
    )
    day = today + timedelta(days=ahead + days)
    return WEEKDAYS[day.weekday()] if slot.type == "weekday" else day.isoformat()


def take_from_small_talk(evidence: Evidence) -> None:
    """ "That village" is the village that the earlier talk named, and "that kind of food" is Italian after Italy."""
    said = evidence.utterance
    pointing = [(start, said.after((start, end), 3)[1]) for start, end in said.find("demonstrative")]
    for talk in evidence.small_talk:
        for slot in evidence.domain.slots.values():
            nouns = set(said.language.content(spaced(slot.name)))
            spans = [span for span in pointing if nouns.intersection(words(said[span])) and not evidence.is_used(span)]
            if spans and not evidence.is_settled(slot) and (value := _talked_of(evidence, talk, slot)):
                evidence.take(slot, value, spans[0])
    # "One of those" names no slot, so the talk must have come just before, and have named only one thing.
    if evidence.small_talk and evidence.small_talk[0].message in "".join(evidence.context.recent[-2:-1]):
        talk = evidence.small_talk[0]
        things = {(m.slot, m.value) for m in talk.mentions(evidence.domain) if m.exact and not talk.is_negated(m.span)}
        pointers = [span for span in said.find("pointer") if not evidence.is_used(span)]
        match [(slot, value) for slot, value in things if slot and not evidence.is_settled(slot)]:
            case [(slot, value)] if pointers:
                evidence.take(slot, value, pointers[0])


def _talked_of(evidence: Evidence, talk: Utterance, slot: Slot) -> str | None:
    named = [
        m.value for m in talk.mentions(evidence.domain) if m.slot is slot and m.exact and not talk.is_negated(m.span)
    ]
    vocabulary = evidence.domain.vocabulary(slot) if slot.purpose == "search" else None
    alike = [value for value in vocabulary.values[:_MOST_COMPARED] if talk.resembles(value)] if vocabulary else []
    return named[-1] if named else alike[0] if len(alike) == 1 else None
