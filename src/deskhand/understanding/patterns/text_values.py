"""Gives the names and listed values of a message to slots."""

import re
from math import inf

from deskhand.definition.slots import ENDS, Slot
from deskhand.language.text import has_han, key, words
from deskhand.understanding.claims import Move
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.findings import Problem
from deskhand.understanding.patterns.open_text import as_written
from deskhand.understanding.patterns.places import row_referred_to
from deskhand.understanding.patterns.utterance import Mention, Span

_NOT_VALUES = frozenset(("", "any", "none", "null", "unknown", "yes", "no", "other", "same", "true", "false", "na"))
_PLACES = ("area", *ENDS)
_LONG_NAME = 8  # A name this long is recognised through a typo without the tracker's help.
_LONG_HAN_NAME = 4


def check_text_values(evidence: Evidence) -> None:
    """First what the message plainly names, then what only the tracker saw."""
    claims = [
        (slot, claim)
        for name, claim in evidence.claims.slots.items()
        if (slot := evidence.domain.slots.get(name)) and slot.type == "text" and key(claim) not in _NOT_VALUES
    ]
    _take_mentions(evidence)
    for slot, claim in claims:
        if not evidence.is_settled(slot):
            _take_claim(evidence, slot, claim)
    for slot in evidence.domain.having("search"):
        if slot.type == "text" and not evidence.is_settled(slot):
            _take_modifier(evidence, slot)


def _take_modifier(evidence: Evidence, slot: Slot) -> None:
    """A value that no row has and the tracker missed, where it stands before a noun: "Basque food", "a tapas bar"."""
    said, domain = evidence.utterance, evidence.domain
    # A tracker often files a value that it does not know as a question about its slot.
    flagged = slot.column in evidence.claims.questions and not said.says("question")
    nouns = (slot.name, domain.name, *domain.synonyms) if flagged else (slot.name,)
    for noun in said.naming(*nouns) if said.language.code == "en" else ():
        start, end = said.before(noun, 1)
        word = said[start, end].strip()
        span = start, start + len(word)
        marked = flagged or re.search(rf"\w,? {re.escape(word.capitalize())}\b", said.message)
        if marked and word.isalpha() and not evidence.in_story(span) and is_new_value(evidence, slot, span):
            take_new_value(evidence, slot, word, span)
            return


def take_from_story(evidence: Evidence) -> None:
    """Takes what a story names, when the request leans on it: "I hurt my knee. Who can I see?"."""
    said = evidence.utterance
    refers = said.is_request() and any(not evidence.in_story(span) for span in said.find("refer"))
    leans = (refers or not evidence.found_any) and not said.says("personal")
    for mention in evidence.mentions:
        slot = mention.slot
        if not slot or evidence.is_settled(slot) or evidence.is_used(mention.span):
            continue
        # Where the tracker has the right slot and a value that nobody said, the story's value is the one.
        unsaid = slot.name in evidence.claims.slots and not said.locate(evidence.claims.slots[slot.name])
        claimed = _is_claimed(evidence, mention) or (mention.exact and unsaid)
        wanted = slot is evidence.asked or (leans and (slot.role not in _PLACES or refers))
        if claimed and wanted and (mention.exact or said.is_request()):
            evidence.take(slot, mention.value, mention.span)


def _is_claimed(evidence: Evidence, mention: Mention) -> bool:
    assert mention.slot
    claim, vocabulary = evidence.claims.slots.get(mention.slot.name), evidence.domain.vocabulary(mention.slot)
    if not claim or not vocabulary:
        return False
    quoted = evidence.utterance.locate(claim)
    return vocabulary.snap(claim) == mention.value or (quoted is not None and mention.overlaps(quoted))


def _take_mentions(evidence: Evidence) -> None:
    said = evidence.utterance
    scored = []
    negated_until = -1
    for mention in evidence.mentions:
        if not (slot := mention.slot) or not _is_meant(evidence, mention) or _is_inside_unknown_name(evidence, mention):
            continue
        # One negation covers a list: "not Thai or Indian".
        listed = (
            negated_until >= 0 and said.says("or", (negated_until, mention.start)) and mention.start - negated_until < 7
        )
        if listed or said.is_negated(mention.span):
            evidence.exclude(slot, mention.value, mention.span)
            negated_until = mention.end
            continue
        named = _is_named(evidence, mention)
        score = 6 * named + 2.5 * (slot is evidence.asked) + 2 * _is_claimed(evidence, mention) + mention.exact
        scored.append((score - (evidence.held(slot) == mention.value), mention))
    for _, mention in sorted(scored, key=lambda option: -option[0]):
        assert mention.slot
        rivals = [other for _, other in scored if other.span == mention.span]
        if any(map(lambda other: _is_named(evidence, other), rivals)) and not _is_named(evidence, mention):  # noqa: C417
            continue
        if not evidence.is_settled(mention.slot) and not evidence.is_used(mention.span):
            if _is_passing_mention(evidence, mention):
                evidence.used.append(mention.span)
            else:
                evidence.take(mention.slot, mention.value, mention.span)


def _is_passing_mention(evidence: Evidence, mention: Mention) -> bool:
    """A place with no "from" or "to", which is the journey's other end already, or would change it in mid-story."""
    slot = mention.slot
    if not slot or slot.role not in ENDS or _is_named(evidence, mention):
        return False
    others = [other for other in evidence.domain.slots.values() if other.role in ENDS and other is not slot]
    if any(mention.value == evidence.values.get(other.name, evidence.held(other)) for other in others):
        return slot is not evidence.asked or len(evidence.utterance.sentences) > 1
    vouched = slot is evidence.asked or _is_claimed(evidence, mention)
    return not vouched and evidence.held(slot) is not None and len(evidence.leftover("request", "change")) > 3


def _is_named(evidence: Evidence, mention: Mention) -> bool:
    """Whether the word before says which slot it is, as in "from York" and "to York"."""
    assert mention.slot
    said = evidence.utterance
    directed = mention.slot.role in ENDS
    reach = said.before(mention.span, 2)[0]
    return directed and any(
        reach < end <= mention.start
        and not said.language.content(said[end, mention.start])
        and not _has_other_cue(evidence, mention, end)
        for _, end in said.find(f"role {mention.slot.role}")
    )


def _has_other_cue(evidence: Evidence, mention: Mention, start: int) -> bool:
    other = "origin" if mention.slot and mention.slot.role == "destination" else "destination"
    return evidence.utterance.says(f"role {other}", (start, mention.start))


def _is_meant(evidence: Evidence, mention: Mention) -> bool:
    assert mention.slot
    said, slot = evidence.utterance, mention.slot
    if evidence.in_story(mention.span):
        return False
    if _is_claimed(evidence, mention) or (slot is evidence.asked and (mention.exact or len(said.text) < 30)):
        return True
    if not mention.exact and _is_named(evidence, mention) and len(said[mention.span]) >= _LONG_NAME - 1:
        return evidence.is_plainly_meant(mention.span)  # A misspelling after "from" or "to".
    text = said[mention.span]
    long = not said.language.cue("common_part").fullmatch(text) if has_han(text) else len(text) > 2
    distinctive = long and bool(said.language.content(text)) and not text.isdigit()
    # A value that is also the domain's name, as "hotel" is a type of hotel, mostly means the domain.
    if not distinctive or key(mention.value) == key(evidence.domain.name):
        return False
    recognised = mention.exact or len(text) >= (
        _LONG_HAN_NAME if has_han(text) else _LONG_NAME if slot.purpose == "label" else inf
    )
    return recognised and evidence.is_plainly_meant(mention.span)


def _is_inside_unknown_name(evidence: Evidence, mention: Mention) -> bool:
    """ "The Thai Palace" asks for a place that we do not have, and not for any Thai one."""
    label = evidence.domain.label
    if (
        not label
        or mention.slot is label
        or not (span := evidence.utterance.locate(evidence.claims.slots.get(label.name, "")))
    ):
        return False
    inside = span[0] <= mention.start and mention.end <= span[1]
    return inside and not _is_claimed(evidence, mention) and is_new_value(evidence, label, span)


def _take_claim(evidence: Evidence, slot: Slot, claim: str) -> None:
    said, vocabulary = evidence.utterance, evidence.domain.vocabulary(slot)
    span = said.locate(claim)
    known = vocabulary.snap(claim) if vocabulary else None
    if known and vocabulary:
        if known in evidence.excluded.get(slot.name, ()):
            return
        if span and not evidence.in_story(span) and not evidence.is_used(span):
            evidence.take(slot, known, span)  # A typo, in a table too large to scan for one.
        elif part := _part_of_name(evidence, slot, known):
            evidence.take(slot, known, part)
    elif not vocabulary and (label := row_referred_to(evidence, claim)):
        evidence.take(slot, label, span)
    elif span and not evidence.in_story(span) and is_new_value(evidence, slot, span):
        take_new_value(evidence, slot, claim, span)


def take_new_value(evidence: Evidence, slot: Slot, claim: str, span: Span) -> None:
    vocabulary = evidence.domain.vocabulary(slot)
    holding = vocabulary.containing(claim) if vocabulary else []
    holding = [value for value in holding if value in evidence.context.offered] or holding
    if evidence.utterance.is_negated(span):
        evidence.exclude(slot, holding[0] if len(holding) == 1 else claim, span)
    elif len(holding) == 1:
        evidence.take(slot, holding[0], span)
    elif holding and len(holding) < 4:
        evidence.refuse(Problem(slot.name, "ambiguous", claim, tuple(holding)), span)
    elif not holding or slot.purpose != "label":
        evidence.take(slot, as_written(evidence, claim), span)


def is_new_value(evidence: Evidence, slot: Slot, span: Span) -> bool:
    """Whether `span` has a word of its own: not "a cheap place", "tomorrow" or "the second one"."""
    said, domain = evidence.utterance, evidence.domain
    if not domain.vocabulary(slot):
        quantities = [m for m in evidence.mentions if m.quantity and slot.role not in ("phone", "postcode", "email")]
        whole = any(m.start <= span[0] and span[1] <= m.end for m in quantities)
        return bool(said.language.content(said[span])) and not whole and not evidence.is_used(span)
    known = [mention.span for mention in evidence.mentions if mention.exact] + evidence.used
    for other in evidence.definition.domains.values():
        known += said.naming(other.name, *other.synonyms)
        known += [
            m.span for m in said.mentions(other) if m.exact and m.slot and m.slot.purpose == slot.purpose == "label"
        ]
    known += said.naming(*domain.slots, *domain.tell, domain.description if slot.purpose == "label" else "")
    known += [
        found
        for cue in ("no_preference", "cheapest", "dearest", "earliest", "latest", "book", "more", "choose")
        for found in said.find(cue)
    ]
    rest = "".join(" " if any(a <= at < b for a, b in known) else said.text[at] for at in range(*span))
    return len("".join(said.language.content(rest))) > 1


def _part_of_name(evidence: Evidence, slot: Slot, value: str) -> Span | None:
    """Where the message has a word that only this value has: "Faro" for "Trattoria Faro"."""
    said, vocabulary = evidence.utterance, evidence.domain.vocabulary(slot)
    for span in said.naming(value) if vocabulary else ():
        if (
            evidence.is_used(span)
            or evidence.in_story(span)
            or said.is_negated(span)
            or not is_new_value(evidence, slot, span)
        ):
            continue
        holding = vocabulary.containing(said[span]) if vocabulary else []
        if ([other for other in holding if other in evidence.context.offered] or holding) == [value]:
            return span
    return None


def take_short_name(evidence: Evidence) -> None:
    """ "How much is the barn?", where one name alone ends in that word and the message is about nothing else."""
    said, label = evidence.utterance, evidence.domain.label
    vocabulary = evidence.domain.vocabulary(label) if label else None
    if not label or not vocabulary or evidence.is_settled(label) or evidence.claims.mode != "task":
        return
    rest = evidence.leftover("request", "book", "details", "role price", "role phone", "role address")
    if len(rest) == 1 and (span := said.locate(f"the {rest[0]}")) and is_new_value(evidence, label, span):
        names = vocabulary.containing(rest[0])
        if len(names) == 1 and words(names[0])[-1] == rest[0] and not said.is_negated(span):
            evidence.take(label, names[0], span)


def take_implied(evidence: Evidence) -> None:
    """Listed values that only the tracker saw. They come last: they need words that nothing else explains."""
    for name, claim in evidence.claims.slots.items():
        slot = evidence.domain.slots.get(name)
        if not slot or evidence.is_settled(slot) or key(claim) in _NOT_VALUES or evidence.utterance.locate(claim):
            continue
        vocabulary = evidence.domain.vocabulary(slot)
        known = vocabulary.snap(claim) if vocabulary else None
        if known and name not in evidence.excluded and _is_implied(evidence, slot, known):
            evidence.take(slot, known)


def _is_implied(evidence: Evidence, slot: Slot, value: str) -> bool:
    """Whether to believe a listed value that the message does not spell: a paraphrase, or a thing said earlier."""
    said = evidence.utterance
    if slot.purpose == "label":
        return any(
            m.slot is slot and m.value == value for talk in evidence.small_talk for m in talk.mentions(evidence.domain)
        )
    if evidence.held(slot) and slot is not evidence.asked and slot.role in _PLACES:
        return False
    if any(talk.resembles(value) for talk in evidence.small_talk) and not evidence.claims.questions:
        return True
    if evidence.small_talk and said.says("alike") and len(evidence.claims.slots) == 1:
        return True
    if (
        said.says("no_preference")
        or said.says("same")
        or evidence.claims.questions
        or (evidence.domain.label and evidence.domain.label.name in evidence.values)
        or evidence.claims.move in (Move.YES, Move.NO)
    ):
        return False
    if evidence.small_talk and not evidence.held(slot) and said.naming_slot(slot):
        return True
    free = [span for span in said.naming_slot(slot, described=False) if not evidence.is_used(span)]
    return bool(evidence.leftover("request", "choose", "more", f"role {slot.role}")) and (
        slot is evidence.asked or (bool(free) and slot.role not in _PLACES)
    )
