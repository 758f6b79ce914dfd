"""Gives each phrase to the check for its target's type, and puts several values for one target together."""

from dataclasses import replace

from deskhand.catalog.cells import Value, clock_text
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, HEAD_COUNTS, Slot
from deskhand.language.grammar import values as v
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import singular, spaced, words
from deskhand.understanding import commands as c
from deskhand.understanding.candidates import split
from deskhand.understanding.proposal import Phrase, Target
from deskhand.understanding.validation import amounts, anchors, changes, days, details, names, parties, stays, times
from deskhand.understanding.validation.evidence import Evidence, slot_of_type
from deskhand.understanding.validation.spans import is_stray, meaning_of

_MOST_ITEMS = 20


def on_phrase(evidence: Evidence, domain: Domain | None, phrase: Phrase) -> list[c.Command]:
    name, said = phrase.target.name, evidence.said(phrase)
    if phrase.target.domain is None and name in details.FIELDS:
        return details.on_detail(evidence, domain, phrase, details.FIELDS[name])
    if phrase.target == (None, "note"):
        return [c.Note(said)]
    if not domain:
        return evidence.refuse(phrase, "no domain")
    if phrase.target == (None, "need"):
        if not evidence.definition.language.content(said):
            return []
        return [c.Describe(domain.name, said) if domain.table and phrase.sign != "not" else c.Note(said)]
    if phrase.target == (None, "count"):
        return _on_count(evidence, domain, phrase)
    if phrase.target == (None, "pick") or (domain.label and name == domain.label.name):
        return [*names.on_row(evidence, domain, phrase), *_one_of_it(evidence, domain, phrase)]
    if slot := domain.slots.get(name):
        return _on_slot(evidence, domain, slot, phrase)
    return _on_column(evidence, domain, phrase)


def on_implied(evidence: Evidence, domain: Domain, slot: Slot, value: Value) -> c.Command:
    if value == DONTCARE:
        return c.Pick(domain.name) if slot.purpose == "label" else c.Filter(domain.name, slot.name, "any")
    if slot.purpose == "label":
        return c.Pick(domain.name, c.RowName(str(value), (str(value),)))
    if value is True and _is_done_without(evidence, slot):
        value = False
    if {slot.type} <= {"date", "weekday"} and not slot.suits(value):
        day = evidence.read(str(value), "date")
        if isinstance(day, v.Day) and day.readings:
            value = day.readings[0].isoformat() if slot.type == "date" else WEEKDAYS[day.readings[0].weekday()]
    return evidence.set(domain, slot, value, str(value))


def _is_done_without(evidence: Evidence, slot: Slot) -> bool:
    """The whole phrase is "without a basket", whatever was made of its last word."""
    name = list(map(singular, words(spaced(slot.column or slot.name))[:1]))
    starts = (word.start for word in split(evidence.message) if [singular(word.text.casefold())] == name)
    return (start := next(starts, None)) is not None and evidence.grammar.does_without(evidence.message[:start])


def _one_of_it(evidence: Evidence, domain: Domain, phrase: Phrase) -> list[c.Command]:
    """The "a" of "a cot" is its quantity, where none is given or held. It is never the size of a party."""
    slot, before = domain.takes_slot, evidence.message[: phrase.span[0]]
    if not slot or slot.role in HEAD_COUNTS or phrase.sign == "not" or evidence.is_marked(domain, slot):
        return []
    is_one = evidence.definition.language.grammar.leads_to_one(before) and evidence.held(domain, slot) is None
    return [evidence.set(domain, slot, 1, evidence.said(phrase))] if is_one else []


def _on_count(evidence: Evidence, domain: Domain, phrase: Phrase) -> list[c.Command]:
    if domain.takes_slot:
        return _on_slot(evidence, domain, domain.takes_slot, phrase)
    count = evidence.read(evidence.said(phrase), "count")
    if isinstance(count, v.Number) and count.value in range(1, _MOST_ITEMS + 1):
        return [c.SetCount(domain.name, int(count.value))]
    if isinstance(party := evidence.read(evidence.said(phrase), "party"), v.Party):  # It says who comes.
        heads = next((slot for slot in domain.having("book") if slot.role in HEAD_COUNTS), None)
        if heads:
            return _on_slot(evidence, domain, heads, phrase)
        is_one_each = domain.diary and domain.diary.resource and domain.time_slot and 1 < party.total <= _MOST_ITEMS
        return [c.SetCount(domain.name, party.total, is_party=True)] if is_one_each else []
    return evidence.refuse(phrase, "not a count")


def _on_slot(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase) -> list[c.Command]:
    said = evidence.said(phrase)
    if sign := evidence.definition.language.grammar.bound_after(evidence.message[: phrase.span[0]]):
        phrase = replace(phrase, sign=sign) if phrase.sign != "end" and slot.type != "text" else phrase
    if slot.type not in ("text", "boolean") and (change := changes.on_change(evidence, domain, phrase)) is not None:
        return change
    if slot.type == "date" and (longer := changes.on_added_day(evidence, domain, phrase)) is not None:
        return longer
    if slot.is_numeric and slot.purpose == "search" and phrase.sign in ("is", "at_least", "at_most"):
        phrase = replace(phrase, sign=evidence.grammar.limit_at(evidence.message, phrase.span[0]) or phrase.sign)
    if slot.type in ("date", "weekday", "time"):
        return _on_moment(evidence, domain, slot, phrase)
    if slot.is_numeric:
        return _on_number(evidence, domain, slot, phrase)
    if slot.type == "boolean":
        value = evidence.proposal.implied.get(phrase.target, phrase.sign != "not")
        return [on_implied(evidence, domain, slot, value)]
    if vocabulary := domain.vocabulary(slot):
        return names.on_listed(evidence, domain, phrase, vocabulary)
    if slot.purpose == "book" and slot.role in details.ROLES:
        return details.on_detail(evidence, domain, phrase, details.ROLES[slot.role])
    if phrase.sign == "not":
        return []
    return [evidence.set(domain, slot, _known_row(evidence, said) or said, said)]


def _on_number(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase) -> list[c.Command]:
    said, kind = evidence.said(phrase), amounts.kind_of(evidence, slot)
    if kind == "length" and (column := _column_named(evidence, domain, said)):
        return [c.AskColumn(domain.name, (column,), text=evidence.message)]
    if _is_clock(evidence, phrase, kind):
        time = slot_of_type(domain, "time")
        return _on_moment(evidence, domain, time, phrase) if time and not evidence.is_marked(domain, time) else []
    if slot.role != "tickets" and evidence.grammar.counts_other(evidence.message, phrase.span, kind):
        evidence.dropped.add(phrase)
        return evidence.refuse(phrase, "it counts something else")
    meaning = meaning_of(evidence, phrase, kind)
    if kind == "party" and parties.is_in_total(evidence, phrase, meaning):
        return []
    if isinstance(meaning, v.Party) and kind == "party" and phrase.sign == "is":
        meaning = parties.with_the_rest(evidence, phrase, meaning, evidence.held(domain, slot))
    if not meaning and kind == "count" and evidence.grammar.leads_to_one(said):
        meaning = v.Number(1) if len(said.split()) == 1 else None
    meaning = meaning or evidence.read(said, "count")
    # A stay's length may be given by its dates, and a hire's by its times.
    if not meaning and kind == "length":
        for other in filter(None, (slot_of_type(domain, "date", "weekday"), slot_of_type(domain, "time"))):
            span = evidence.read(said, _kind(other))
            if isinstance(span, v.DayRange | v.ClockRange | v.Day | v.Clock | v.Moment | v.Shift):
                ends = not isinstance(span, v.DayRange | v.ClockRange) and not stays.is_night(evidence, phrase, span)
                moved = replace(phrase, target=Target(domain.name, other.name), sign="end" if ends else "is")
                return _on_moment(evidence, domain, other, moved)
    if not meaning and is_stray(evidence, phrase, kind):
        return []
    return amounts.on_amounts(evidence, domain, slot, phrase, meaning)


def _column_named(evidence: Evidence, domain: Domain, said: str) -> str | None:
    """A part of a day cannot be booked by the day, and may still have a price of its own: "Half day"."""
    length, content = evidence.read(said, "length"), evidence.definition.language.content
    if not (isinstance(length, v.Length) and length.unit == "day" and length.amount < 1):
        return None
    return next((column for column in domain.tell if content(spaced(column)) == content(said)), None)


def _is_clock(evidence: Evidence, phrase: Phrase, kind: v.Kind) -> bool:
    """Whether what was marked as an amount can only be a time of day: "9am", or the "10" of "at 10"."""
    said, grammar = evidence.said(phrase), evidence.definition.language.grammar
    if kind == "money" or not isinstance(evidence.read(said, "time"), v.Clock | v.DayPart):
        return False
    amount = evidence.read(said, kind)
    if isinstance(amount, v.Number | v.Party) and grammar.leads_to_clock(evidence.message[: phrase.span[0]]):
        return True
    return phrase.sign != "end" and (amount is None or (isinstance(amount, v.Number) and said[-3:-2] == "."))


def _known_row(evidence: Evidence, said: str) -> str | None:
    """Free text that spells a row of any table, as a taxi's destination may, gets that row's spelling."""
    labels = (domain.vocabulary(domain.label) for domain in evidence.definition.domains.values() if domain.label)
    return next(filter(None, (vocabulary.exact(said) for vocabulary in labels if vocabulary)), None)


def _kind(slot: Slot) -> v.Kind:
    return "time" if slot.type == "time" else "date"


def _on_moment(evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase) -> list[c.Command]:
    """One phrase may give both the day and the time."""
    day_slot = slot_of_type(domain, "date", "weekday") if slot.type == "time" else slot
    time_slot = slot if slot.type == "time" else slot_of_type(domain, "time")
    if slot is day_slot and slot.purpose == "book":
        phrase = stays.resigned(evidence, domain, slot, phrase)
    anchor = anchors.anchor_of(evidence, domain, day_slot, phrase) if day_slot else None
    meaning = meaning_of(evidence, phrase, _kind(slot), anchor)
    if slot is day_slot and phrase.sign == "is" and (named := anchors.named_nearby(evidence, phrase, meaning)):
        meaning = meaning_of(evidence, phrase, "date", named)
    if (
        not meaning
        and (other := day_slot if slot is time_slot else time_slot)
        and not evidence.is_marked(domain, other)
    ):
        slot, meaning = (
            (other, read) if (read := evidence.read(evidence.said(phrase), _kind(other), anchor)) else (slot, None)
        )
    if not meaning and not time_slot and evidence.read(evidence.said(phrase), "time"):
        return []  # A booking by the day has no use for the hour.
    length = days.days_slot(domain) if not meaning and slot is day_slot else None
    if length and not evidence.is_marked(domain, length):  # What was marked as the day may be how many days.
        lasting = evidence.read(evidence.said(phrase), "length")
        if isinstance(lasting, v.Shift) or (isinstance(lasting, v.Length) and not evidence.is_change):
            return amounts.on_amounts(evidence, domain, length, replace(phrase, sign="is"), lasting)
    if not meaning and is_stray(evidence, phrase, _kind(slot)):
        return []
    if not isinstance(meaning, v.Moment):
        return (times.on_times if slot.type == "time" else days.on_days)(evidence, domain, slot, phrase, meaning)
    commands: list[c.Command] = []
    if day_slot and (day_slot is slot or not evidence.is_marked(domain, day_slot)):
        plain = phrase if day_slot is slot else replace(phrase, sign="is")
        commands += days.on_days(evidence, domain, day_slot, plain, meaning.day)
        commands += stays.one_night(evidence, domain, day_slot, phrase, meaning)
    if time_slot and (time_slot is slot or not (evidence.is_marked(domain, time_slot) or phrase.sign == "not")):
        commands += times.on_times(evidence, domain, time_slot, phrase, meaning.time)
    return commands


def _on_column(evidence: Evidence, domain: Domain, phrase: Phrase) -> list[c.Command]:
    if not domain.table or not (column := domain.table.columns.get(phrase.target.name)):
        return evidence.refuse(phrase, "not a column")
    if column.type in ("number", "money", "duration"):
        return amounts.on_column(evidence, domain, column, phrase)
    if column.type == "boolean":
        return [c.Filter(domain.name, column.name, "is", (phrase.sign != "not",))]
    if column.vocabulary:
        return names.on_listed(evidence, domain, phrase, column.vocabulary)
    if column.type == "prose":
        return [c.Describe(domain.name, evidence.said(phrase))] if phrase.sign != "not" else []
    # A column of days or hours says when a row can be had, so the words are for the booking.
    types = ("time",) if evidence.read(evidence.said(phrase), "date") is None else ("date", "weekday")
    if slot := slot_of_type(domain, *types):
        return _on_moment(evidence, domain, slot, replace(phrase, target=Target(domain.name, slot.name)))
    operator = phrase.sign if phrase.sign in ("not", "at_least", "at_most") else "is"
    match evidence.read(evidence.said(phrase), "time" if column.type == "time" else "date"):
        case v.Day(readings=(day,)):
            value = day.isoformat() if column.type == "date" else WEEKDAYS[day.weekday()]
            return [c.Filter(domain.name, column.name, operator, (value,))]
        case v.Clock(readings=(minutes,)):
            return [c.Filter(domain.name, column.name, operator, (clock_text(minutes),))]
    return evidence.refuse(phrase, "not a value of the column")
