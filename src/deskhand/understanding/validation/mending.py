"""Mends marks that cannot be meant as they stand. It reads nothing into words that the tracker left alone."""

import re
from collections.abc import Iterator
from dataclasses import replace

from deskhand.definition.domains import Definition
from deskhand.definition.slots import HEAD_COUNTS
from deskhand.language.grammar import values as v
from deskhand.language.text import fold, words
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context

_MEASURE, _REACH = re.compile(r"\d+(?:[^\W\d]{1,4}|['’])\d+"), 12


def mended(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    whole = (phrase for phrase in proposal.phrases if not _is_in_measure(definition, message, phrase))
    phrases = (_unless_new(context, proposal, phrase) for phrase in whole)
    parts = (part for phrase in phrases for part in _without_count(definition, message, context, proposal, phrase))
    return replace(proposal, phrases=tuple(parts))


def _is_in_measure(definition: Definition, message: str, phrase: Phrase) -> bool:
    """Neither digit of "6ft2" names a row or a size."""
    domain, (start, end) = definition.domains.get(phrase.target.domain or ""), phrase.span
    slot = domain.slots.get(phrase.target.name) if domain else None
    if not (slot and slot.type == "text" and message[start:end].isdigit()):
        return False
    near = _MEASURE.finditer(message, max(0, start - _REACH), end + _REACH)
    return any(found.start() <= start and end <= found.end() for found in near)


def _unless_new(context: Context, proposal: Proposal, phrase: Phrase) -> Phrase:
    """The answer to the open question is no old value, though a correction of something else follows it."""
    is_asked = phrase.target == (context.domain, context.asked) and context.awaiting is None
    is_held = phrase.target.name in context.values.get(context.domain or "", {})
    is_sole = sum(other.target == phrase.target for other in proposal.phrases) == 1
    is_new = is_asked and is_sole and not is_held and not proposal.moves & {"find", "cancel"}
    return replace(phrase, sign="is") if phrase.sign == "old" and is_new else phrase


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
