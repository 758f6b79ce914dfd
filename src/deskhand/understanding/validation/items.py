"""Divides a message's wishes among the things that it asks for, so that each keeps its own numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deskhand.definition.domains import Domain
from deskhand.definition.slots import HEAD_COUNTS, Slot
from deskhand.language.grammar import values as v
from deskhand.language.text import words
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase, Target
from deskhand.understanding.validation import names
from deskhand.understanding.validation.evidence import Evidence
from deskhand.understanding.validation.spans import between

_COUNT = Target(None, "count")
_NEAR = 8  # characters, between a count and what it counts


def divided(evidence: Evidence, wishes: Sequence[Phrase]) -> list[list[Phrase]]:
    """The first item is empty where the message begins with a further thing."""
    items: list[list[Phrase]] = [[]]
    for phrase in wishes:
        item = items[-1]
        is_further = phrase.sign == "further" and not evidence.proposal.asked
        # In "and [4] in [Conker]" both may be marked as the beginning of the one further thing.
        is_begun = len(items) > 1 and _is_row(evidence, phrase) and all(_is_own(evidence, one) for one in item)
        is_another = _is_another_row(evidence, phrase, item) or _is_another_kind(evidence, phrase, item)
        if (is_further and not (is_begun and item)) or is_another:
            items.append([item.pop()] if _leads_to(evidence, item, phrase) else [])
        items[-1].append(phrase)
    totals = list(_totals(evidence, items)) if len(items) > 1 else []
    return [[phrase for phrase in item if phrase not in totals] for item in items]


def alone(evidence: Evidence, item: Sequence[Phrase], wishes: Sequence[Phrase]) -> Evidence:
    """The evidence without the other items' numbers."""
    others = [phrase for phrase in wishes if phrase not in item and _is_own(evidence, phrase)]
    phrases = tuple(phrase for phrase in evidence.proposal.phrases if phrase not in others)
    return replace(evidence, proposal=replace(evidence.proposal, phrases=phrases)) if others else evidence


def _slot(evidence: Evidence, phrase: Phrase) -> tuple[Domain | None, Slot | None]:
    domain = evidence.definition.domains.get(phrase.target.domain or "")
    return domain, domain.slots.get(phrase.target.name) if domain else None


def _is_row(evidence: Evidence, phrase: Phrase) -> bool:
    slot = _slot(evidence, phrase)[1]
    return slot is not None and slot.purpose == "label" and phrase.sign != "not"


def _labels(evidence: Evidence, phrase: Phrase) -> tuple[str, ...]:
    domain = _slot(evidence, phrase)[0]
    return names.row_name(evidence, domain, phrase).labels if domain and _is_row(evidence, phrase) else ()


def _is_party(evidence: Evidence, phrase: Phrase) -> bool:
    slot = _slot(evidence, phrase)[1]
    return slot is not None and slot.is_numeric and slot.role in HEAD_COUNTS


def _is_count(evidence: Evidence, phrase: Phrase) -> bool:
    domain, slot = _slot(evidence, phrase)
    is_units = domain is not None and slot is not None and slot is domain.takes_slot
    return phrase.target == _COUNT or (is_units and not _is_party(evidence, phrase))


def _is_own(evidence: Evidence, phrase: Phrase) -> bool:
    """Whether it is a number of which each item may have its own."""
    return _is_count(evidence, phrase) or _is_party(evidence, phrase)


def _is_another_row(evidence: Evidence, phrase: Phrase, item: Sequence[Phrase]) -> bool:
    """Two rows that are wished for, and not as alternatives, are two things to book."""
    domain, before = _slot(evidence, phrase)[0], [one for one in item if one.target == phrase.target]
    if not (domain and domain.bookable and before and phrase.sign == "is" and _is_row(evidence, phrase)):
        return False
    picked, labels = {label for one in before for label in _labels(evidence, one)}, _labels(evidence, phrase)
    gap = between(evidence, before[-1], phrase)
    is_choice = evidence.grammar.offers_choice(gap) or evidence.grammar.corrects(gap)
    is_choice |= "compare" in evidence.proposal.moves
    is_choice |= "no" in evidence.proposal.moves and not any(map(evidence.grammar.links, words(gap)))
    return bool(picked and labels and picked.isdisjoint(labels) and not is_choice)


def _is_another_kind(evidence: Evidence, phrase: Phrase, item: Sequence[Phrase]) -> bool:
    """So are two kinds that are counted apart: "the family room and a single"."""
    (domain, slot), before = _slot(evidence, phrase), [one for one in item if one.target == phrase.target]
    if not (domain and domain.bookable and slot and slot.role == "kind" and before and phrase.sign == "is"):
        return False
    gap, grammar = between(evidence, before[-1], phrase), evidence.grammar
    is_joined = len(gap) <= 2 * _NEAR and any(map(grammar.links, words(gap))) and grammar.leads_to_one(gap)
    return is_joined and before[-1].sign == "is" and not evidence.proposal.moves & {"list", "compare"}


def _leads_to(evidence: Evidence, item: Sequence[Phrase], row: Phrase) -> bool:
    """Whether the item's last phrase belongs to the next row: "and 2 canoes", "3 in Acorn and 4 in Conker"."""
    if len(item) < 2 or row.target == item[-1].target or _is_own(evidence, row):
        return False
    *earlier, last = item
    gap = between(evidence, last, row)
    if last.sign != "is" or evidence.grammar.adds(gap) or any(mark in gap for mark in ".,;!?"):
        return False
    if _is_count(evidence, last) and len(gap) <= _NEAR:
        return True
    own_row = next((one for one in reversed(earlier) if one.target == row.target), None)
    return own_row is not None and any(one.target == last.target and one.span < own_row.span for one in earlier)


def _totals(evidence: Evidence, items: Sequence[Sequence[Phrase]]) -> Iterator[Phrase]:
    """The numbers that only sum up the items: "both pods, Acorn and Conker", "7 of us, 3 in one and 4 in the other"."""
    phrases = [phrase for item in items for phrase in item]
    named = {labels for phrase in phrases if len(labels := _labels(evidence, phrase)) == 1}
    for count, after in zip(phrases, [*phrases[1:], None], strict=True):
        if _is_count(evidence, count) and len(named) > 1:
            said = evidence.said(count)
            is_of_a_row = after and len(_labels(evidence, after)) == 1 and len(between(evidence, count, after)) <= _NEAR
            is_of_a_kind = after is not None and not _is_own(evidence, after) and not is_of_a_row
            is_all = is_of_a_kind and len(between(evidence, count, after or count)) <= _NEAR
            if evidence.grammar.counts_all(said) or (is_all and evidence.read(said, "count") == v.Number(len(named))):
                yield count
    heads = {
        phrase: party.total
        for phrase in phrases
        if _is_party(evidence, phrase) and isinstance(party := evidence.read(evidence.said(phrase), "party"), v.Party)
    }
    if len(heads) == len(items) + 1 and all(any(phrase in heads for phrase in item) for item in items):
        yield from (phrase for phrase, total in heads.items() if 2 * total == sum(heads.values()))


def each_of_two(
    evidence: Evidence, domain: Domain, wishes: Sequence[Phrase], item: list[c.Command]
) -> list[list[c.Command]]:
    """ "Both" is one of each, where it is said of a name that fits two rows, or of the two that were offered."""
    is_both = any(_is_count(evidence, one) and evidence.grammar.counts_all(evidence.said(one)) for one in wishes)
    picks = [one for one in item if isinstance(one, c.Pick) and one.row]
    offered = evidence.context.offered if evidence.context.awaiting == "pick" else ()
    labels = picks[0].row.labels if picks and picks[0].row else offered
    if not is_both or len(picks) > 1 or len(labels) != 2 or labels[0] == labels[1]:
        return [item]
    units = domain.takes_slot.name if domain.takes_slot and domain.takes_slot.role not in HEAD_COUNTS else None
    counts = [one for one in item if isinstance(one, c.SetCount) or getattr(one, "slot", "") == units]
    first, second = (c.Pick(domain.name, c.RowName(label, (label,))) for label in labels)
    each = [c.SetDetail(domain.name, units, 1)] if units else []
    return [
        [first, *each, *(one for one in item if one not in (*picks, *counts))],
        [second, *(replace(one) for one in each)],
    ]


def one_each(evidence: Evidence, domain: Domain, item: Sequence[c.Command]) -> list[c.Command]:
    """Where a booking is for one person, "we both need eye tests" asks for two."""
    rows = [phrase for phrase in evidence.proposal.phrases if _is_row(evidence, phrase) and phrase.sign == "is"]
    is_for_one = not domain.takes_slot and not any(slot.role in HEAD_COUNTS for slot in domain.having("book"))
    is_new = domain.name not in evidence.context.rows and not any(isinstance(one, c.SetCount) for one in item)
    if len(rows) != 1 or not (domain.time_slot and is_for_one and is_new and (said := words(evidence.said(rows[0])))):
        return []
    is_in_label = any(said[-1] in words(label) for label in _labels(evidence, rows[0]))  # As "highlights" is.
    is_several = evidence.grammar.number_of(said[-1], said[-1]) == "several" and not is_in_label
    is_pair = evidence.grammar.counts_all(evidence.message) and (is_several or "after" in evidence.proposal.moves)
    return [c.SetCount(domain.name, 2)] if is_pair else []


def drop_total(domain: Domain, items: list[list[c.Command]]) -> None:
    """ "Two lessons, on Tuesday and Thursday" is one on each day."""
    first, *later = items
    total, day = c.SetCount(domain.name, len(items)), domain.date_slot
    if not (later and day and domain.time_slot and total in first):
        return
    has_days = all(any(isinstance(one, c.SetDetail) and one.slot == day.name for one in item) for item in items)
    if has_days and not any(isinstance(one, c.Pick | c.SetCount) for item in later for one in item):
        first.remove(total)


def share_details(items: list[list[c.Command]]) -> None:
    """A day or a time that is said once is the visit's, wherever it stands. The further items follow the first."""
    details = [
        (item, one)
        for item in items
        for one in item
        if isinstance(one, c.SetDetail | c.SetEnd) and isinstance(one.value, str)
    ]
    slots = [(one.domain, getattr(one, "slot", None)) for _, one in details]
    first = next((one.domain for one in items[0] if isinstance(one, c.TaskCommand)), None)
    for (item, one), slot in zip(details, slots, strict=True):
        if item is not items[0] and slots.count(slot) == 1 and one.domain == first:
            item.remove(one)
            items[0].append(one)
