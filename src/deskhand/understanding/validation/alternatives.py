"""Puts together what one item of a message says more than once about the same thing."""

from collections import defaultdict
from collections.abc import Sequence

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Domain
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Target
from deskhand.understanding.validation.days import has_length
from deskhand.understanding.validation.evidence import Evidence


def together(evidence: Evidence, commands: Sequence[c.Command]) -> list[c.Command]:
    """Each group takes the place of its first command."""
    groups: dict[object, list[c.Command]] = defaultdict(list)
    for command in commands:
        match command:
            case c.SetDetail(domain, name) | c.Filter(domain, name, "is") | c.Clarify(str(domain), name, "unread"):
                groups[Target(domain, name)].append(command)
            case c.Pick(domain, c.RowName(position=None)):
                groups[domain].append(command)
            case _:
                groups[c.Command, repr(command)] = [command]
    # A rough day or time only leads to choices, so a word beside it that cannot be read does no harm.
    for one in commands:
        if isinstance(one, c.Filter) and one.operator in ("at_least", "at_most"):
            target = Target(one.domain, one.target)
            groups[target] = [other for other in groups[target] if not isinstance(other, c.Clarify)]
    # The two ends of a stay give its length, whatever else was said of that.
    ends = [one for one in commands if isinstance(one, c.SetEnd)]
    for end in ends:
        for slot in evidence.definition.domains[end.domain].having("book"):
            if slot.role in ("nights", "days"):
                target = Target(end.domain, slot.name)
                groups[target] = [other for other in groups[target] if not isinstance(other, c.Clarify)]
    merged: list[c.Command] = []
    for about, group in groups.items():
        if len(group) < 2:
            merged += group
        else:
            merged += _values(evidence, about, group, bool(ends)) if isinstance(about, Target) else [_rows(group)]
    return merged


def _values(evidence: Evidence, target: Target, group: Sequence[c.Command], ends: bool) -> list[c.Command]:
    """A piece that cannot be read, beside one that can, is taken for a stray mark only if it is a mere filler."""
    domain, language = evidence.definition.domains[target.domain or ""], evidence.definition.language
    doubts = [one for one in group if isinstance(one, c.Clarify)]
    given: dict[Value, c.Command] = {
        one.value if isinstance(one, c.SetDetail) else one.values[0]: one
        for one in group
        if isinstance(one, c.SetDetail | c.Filter)
    }
    if doubts := [doubt for doubt in doubts if language.content(doubt.said) or not given]:
        return [doubts[0]]
    slot, values = domain.slots.get(target.name), list(given)
    spans = [phrase.span for phrase in evidence.proposal.phrases if phrase.target == target]
    is_choice = bool(spans) and language.grammar.offers_choice(evidence.message[spans[0][1] : spans[-1][0]])
    is_corrected = len(spans) > 1 and language.grammar.corrects(evidence.message[spans[-2][1] : spans[-1][0]])
    # A stay that has an end has one start, which is the last day told before it.
    is_start = ends and slot is not None and slot.type == "date" and not is_choice
    if len(given) == 1 or is_corrected or is_start or (slot and domain.is_open(slot)):
        return [given[values[-1]]]
    if not is_choice and _is_list(domain, target.name):
        return list(given.values())
    if not is_choice and slot and slot.purpose == "book" and len(values) == 2:
        if (held := evidence.held(domain, slot)) in given and slot.type != "date":  # "At 8 rather than 7."
            return [command for value, command in given.items() if value != held]
        lasts = any(evidence.is_marked(domain, one) for one in domain.having("book") if one.role in ("nights", "days"))
        if slot.type == "date" and has_length(domain) and not lasts and str(values[0]) < str(values[1]):
            return [given[values[0]], c.SetEnd(domain.name, str(values[1]))]
    return [c.Filter(domain.name, target.name, "one_of", tuple(values))]


def _is_list(domain: Domain, name: str) -> bool:
    """Whether a row can have several such values at once. A booking takes only one resource."""
    slot = domain.slots.get(name)
    column = domain.table.columns.get(slot.column or "" if slot else name) if domain.table else None
    return column is not None and column.type == "list" and not (slot and slot is domain.resource_slot)


def _rows(picks: Sequence[c.Command]) -> c.Command:
    """The rows that all the names fit, or else those that any does."""
    names = [(pick.domain, pick.row) for pick in picks if isinstance(pick, c.Pick) and pick.row]
    labels = tuple(dict.fromkeys(label for _, row in names for label in row.labels))
    common = tuple(label for label in labels if all(label in row.labels for _, row in names if row.labels))
    return c.Pick(names[0][0], c.RowName(names[0][1].said, common or labels))
