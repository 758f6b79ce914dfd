"""Mends marks that cannot be meant as they stand. It reads nothing into words that the tracker left alone."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from deskhand.definition.domains import Definition
from deskhand.definition.slots import HEAD_COUNTS
from deskhand.language.grammar import values as v
from deskhand.language.text import fold, words
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context

_MEASURE, _REACH = re.compile(r"\d+(?:[^\W\d]{1,4}|['’])\d+"), 12


def mended(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    whole = (phrase for phrase in proposal.phrases if not _is_in_measure(definition, message, phrase))
    phrases = (_unless_new(definition, message, context, proposal, phrase) for phrase in whole)
    parts = (part for phrase in phrases for part in _without_count(definition, message, context, proposal, phrase))
    return replace(proposal, phrases=_with_days_whole(definition, message, context, tuple(parts)))


def _with_days_whole(
    definition: Definition, message: str, context: Context, phrases: tuple[Phrase, ...]
) -> tuple[Phrase, ...]:
    """Days that were marked one by one still share their week: "next week, Tuesday and Thursday"."""
    for target, run in groupby(phrases, lambda phrase: phrase.target):
        marks, domain = list(run), definition.domains.get(target.domain or "")
        is_day = domain is not None and domain.date_slot is not None and domain.date_slot.name == target.name
        if not is_day or len(marks) < 2 or any(one.sign not in ("is", "further") for one in marks):
            continue
        whole = replace(marks[0], span=(marks[0].span[0], marks[-1].span[1]))
        read = partial(definition.language.grammar.read, kind="date", now=context.now)
        has_week = any(isinstance(read(message[slice(*one.span)]), v.Window) for one in marks)
        if has_week and isinstance(read(message[slice(*whole.span)]), v.Day | v.DayList | v.DayRange):
            return tuple(whole if one is marks[0] else one for one in phrases if one not in marks[1:])
    return phrases


def _is_in_measure(definition: Definition, message: str, phrase: Phrase) -> bool:
    """Neither digit of "6ft2" names a row or a size."""
    domain, (start, end) = definition.domains.get(phrase.target.domain or ""), phrase.span
    slot = domain.slots.get(phrase.target.name) if domain else None
    if not (slot and slot.type == "text" and message[start:end].isdigit()):
        return False
    near = _MEASURE.finditer(message, max(0, start - _REACH), end + _REACH)
    return any(found.start() <= start and end <= found.end() for found in near)


def _unless_new(definition: Definition, message: str, context: Context, proposal: Proposal, phrase: Phrase) -> Phrase:
    """What was never held is no old value: the answer to the open question, or a row other than the one in hand."""
    if phrase.sign != "old" or proposal.moves & {"find", "cancel"}:
        return phrase
    is_asked = phrase.target == (context.domain, context.asked) and context.awaiting is None
    is_held = phrase.target.name in context.values.get(context.domain or "", {})
    is_sole = sum(other.target == phrase.target for other in proposal.phrases) == 1
    is_other = not proposal.moves & {"change", "no", "drop"} and _is_other_row(definition, message, context, phrase)
    return replace(phrase, sign="is") if is_sole and ((is_asked and not is_held) or is_other) else phrase


def _is_other_row(definition: Definition, message: str, context: Context, phrase: Phrase) -> bool:
    domain = definition.domains.get(phrase.target.domain or "")
    if not (domain and domain.table and domain.label and domain.label.name == phrase.target.name):
        return False
    row, labels = context.rows.get(domain.name), domain.table.named(message[slice(*phrase.span)])
    return bool(row and labels) and domain.label_of(row) not in labels and not context.references


def _without_count(
    definition: Definition, message: str, context: Context, proposal: Proposal, phrase: Phrase
) -> Iterator[Phrase]:
    """The "2" of "the 2 towers" is how many, and no part of the name. That of "2 man tent" is."""
    domain, (start, end) = definition.domains.get(phrase.target.domain or ""), phrase.span
    count, _, name = message[start:end].partition(" ")
    if domain and domain.table and domain.label and domain.label.name == phrase.target.name and words(name):
        slot, grammar = domain.takes_slot, definition.language.grammar
        is_open = slot and slot.role not in HEAD_COUNTS and phrase.sign in ("is", "further")
        if slot and is_open and isinstance(number := grammar.read(count, "count", context.now), v.Number):
            labels, cut = domain.table.named(name), start + len(count)
            agrees = number.value == 1 or grammar.number_of(words(name)[-1], name) == "several"
            is_counted = any(
                other.target.name in (slot.name, "count") and 0 <= start - other.span[1] <= 1
                for other in proposal.phrases
            )
            if labels and agrees and not is_counted and not any(fold(count) in words(label) for label in labels):
                yield Phrase((start, cut), Target(domain.name, slot.name))
                yield replace(phrase, span=(cut + 1, end))
                return
    yield phrase
