"""The two ends of a ride, where they are open text: another domain's row is a place, by name or as "the hotel"."""

from collections.abc import Iterator, Mapping

from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.language.text import key
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.utterance import Span

_OTHER_END = {"origin": "destination", "destination": "origin"}


def take_places(evidence: Evidence) -> None:
    if not (ends := _ends(evidence.domain)):
        return
    said = evidence.utterance
    named = [(span, name) for span, name in sorted(_places(evidence)) if not evidence.in_story(span)]
    for span, name in named:
        slot = ends.get(_direction(evidence, span) or "")
        if slot and not evidence.is_settled(slot) and not evidence.is_used(span):
            evidence.take(slot, name, span)
    between = said.says("between_places")
    for span, name in named:
        open_ends = [slot for slot in ends.values() if not evidence.is_settled(slot) and not evidence.held(slot)]
        known = name in (evidence.values.get(slot.name) or evidence.held(slot) for slot in ends.values())
        if open_ends and not known and not evidence.is_used(span):
            if evidence.asked in open_ends and evidence.asked:
                evidence.take(evidence.asked, name, span)
            elif between or len(open_ends) == 1:
                evidence.take(open_ends[0], name, span)
    if len(ends) == 2:
        _take_other_end(evidence, ends, between)


def row_referred_to(evidence: Evidence, phrase: str) -> str | None:
    """For open text, "the hotel" is the hotel that was chosen."""
    said = evidence.utterance
    content = key("".join(said.language.content(phrase)))
    for label, nouns in reversed(_chosen(evidence).items()):
        if said.naming(*nouns) and (key(phrase) == key(label) or (content and content in map(key, nouns))):
            return label
    return None


def _ends(domain: Domain) -> dict[str, Slot]:
    return {
        slot.role: slot
        for slot in domain.slots.values()
        if slot.role and slot.role in _OTHER_END and domain.is_open(slot)
    }


def place_domains(evidence: Evidence) -> list[Domain]:
    """A journey, which has ends of its own, is no place."""
    domains = evidence.definition.domains.values()
    return [domain for domain in domains if not any(slot.role in _OTHER_END for slot in domain.slots.values())]


def _chosen(evidence: Evidence) -> dict[str, tuple[str, ...]]:
    """The rows under discussion, earliest first, each with the nouns that may stand for it."""
    chosen, others = {}, {domain.name: domain for domain in place_domains(evidence)}
    for name, row in evidence.context.rows.items():
        if domain := others.get(name):
            kinds = [row.get(slot.column or "") or "" for slot in domain.having("search") if slot.role == "kind"]
            label = domain.label_of(row)
            chosen[label] = (name, *domain.synonyms, *kinds, label.rpartition(" ")[2])
    return chosen


def _places(evidence: Evidence) -> Iterator[tuple[Span, str]]:
    said = evidence.utterance
    names = [
        m for domain in place_domains(evidence) for m in said.mentions(domain) if m.exact and m.slot is domain.label
    ]
    names = [m for m in names if m.slot and said.language.content(said[m.span])]
    names = [m for m in names if not any(o.overlaps(m.span) and len(o.value) > len(m.value) for o in names)]
    yield from ((mention.span, mention.value) for mention in names)
    for span in {span for nouns in _chosen(evidence).values() for span in said.naming(*nouns)}:
        # "Peking restaurant" is not the restaurant that was chosen.
        bare = not said.language.content(lead := said[said.before(span, 1)]) or any(
            said.language.says(f"role {role}", lead) for role in _OTHER_END
        )
        if bare and not any(m.overlaps(span) for m in names) and (label := row_referred_to(evidence, said[span])):
            yield span, label


def _direction(evidence: Evidence, span: Span) -> str | None:
    """The role of the nearest cue before `span`, with nothing but fillers between."""
    said = evidence.utterance
    start = said.before(span, 6)[0]
    cues = [
        (end, role)
        for role in _OTHER_END
        for _, end in said.find(f"role {role}")
        if start < end <= span[0] and not said.language.content(said[end, span[0]])
    ]
    return max(cues)[1] if cues else None


def _take_other_end(evidence: Evidence, ends: Mapping[str, Slot], between: bool) -> None:
    """ "Between the two" means the last two chosen. To start from what was the destination turns the ride round."""
    for role, slot in ends.items():
        other, value = ends[_OTHER_END[role]], evidence.values.get(slot.name)
        if value and value == evidence.held(other) and not evidence.is_settled(other) and (old := evidence.held(slot)):
            evidence.take(other, old)
    pair = list(_chosen(evidence))[-2:]
    for role in _OTHER_END if between and len(pair) == 2 else ():
        held = {slot.role: evidence.values.get(slot.name) or evidence.held(slot) for slot in ends.values()}
        if not held[role] and held[_OTHER_END[role]] in (None, *pair):
            evidence.take(ends[role], next(name for name in pair if name != held[_OTHER_END[role]]))
