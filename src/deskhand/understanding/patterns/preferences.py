"""Values that a message gives without naming them: yes or no, and "I don't mind"."""

from deskhand.catalog.cells import Value
from deskhand.definition.slots import DONTCARE, ENDS, Slot
from deskhand.language.text import key
from deskhand.understanding.claims import Move
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.utterance import Span


def check_booleans(evidence: Evidence) -> None:
    said = evidence.utterance
    for slot in evidence.domain.slots.values():
        if slot.type != "boolean" or slot.column in evidence.questions:
            continue
        claim = key(evidence.claims.slots.get(slot.name, ""))
        spans = _naming_boolean(evidence, slot, claimed=bool(claim))
        if spans:
            span = spans[0][0][0], spans[-1][0][1]
            clause = said.clause_at(span[0])
            if said.says("no_preference", clause) or (
                said.says("not_needed", (clause[0], span[0])) and slot.purpose == "search"
            ):
                value: Value = DONTCARE if slot.purpose == "search" else False
            elif not said.language.built_in:
                value = claim != "no"
            else:
                lead = said.before(span, 4)
                negated = (
                    said.is_negated(spans[0][0])
                    or said.says("not_needed", lead)
                    or (claim == "no" and said.says("not_before", lead))
                )
                value = spans[0][1] != negated
            evidence.take(slot, value)
            evidence.used += [found for found, _ in spans]
        elif slot is evidence.asked and not said.says("no_preference"):
            if said.says("not_needed") and slot.purpose == "search":
                evidence.take(slot, DONTCARE)
            elif said.find("no") or evidence.claims.move == Move.NO or (claim == "no" and not evidence.found_any):
                # "Would you like one with a terrace?" "No" does not ask to keep terraces away.
                evidence.take(slot, DONTCARE if slot.purpose == "search" else False)
            elif said.find("yes") or evidence.claims.move == Move.YES or (claim == "yes" and not evidence.found_any):
                evidence.take(slot, True)
        elif claim == "yes" and not evidence.held(slot) and evidence.claims.mode == "task":
            # A paraphrase, if there are words that nothing else explains and no other slot wants them.
            unproven = [name for name in evidence.claims.slots if name not in evidence.values and name != slot.name]
            if not unproven and not evidence.claims.questions and len(evidence.leftover("request")) >= 2:
                evidence.take(slot, True)


def _naming_boolean(evidence: Evidence, slot: Slot, claimed: bool) -> list[tuple[Span, bool]]:
    """The words for a yes-or-no slot, each with the value that it stands for."""
    said = evidence.utterance
    found = [
        (span, key(value) not in ("no", "false"))
        for value, phrases in slot.synonyms
        for span in filter(None, map(said.locate, phrases))
    ]
    described = said.naming(slot.description)
    if not found:
        named = said.naming(slot.name, slot.column or "")
        # One word of a longer name or of a description is weak: "first visit" does not ask for home visits.
        whole = len(named) >= len(said.language.content(slot.name.replace("_", " "))) or not said.language.separator
        spans = {*named, *described}
        found = [(span, True) for span in sorted(spans) if claimed or (named and whole) or len(spans) > 1]
    return [item for item in found if not evidence.is_used(item[0]) and not evidence.in_story(item[0])]


def check_no_preference(evidence: Evidence) -> None:
    said = evidence.utterance
    open_slots = [
        slot for slot in evidence.domain.having("search") if not slot.required and slot.name not in evidence.excluded
    ]
    clauses = {
        said.clause_at(start) for start, _ in said.find("no_preference") if not evidence.in_story((start, start))
    }
    claimed = [slot for slot in open_slots if key(evidence.claims.slots.get(slot.name, "")) == "any"]
    # The tracker may hear "I don't mind" in words that no list has, and still give it to the wrong slot.
    if claimed and not evidence.values and "?" not in said.text and not said.says("request"):
        clauses |= {clause for clause in said.clauses if said.says("which", clause)}
    for slot in open_slots:
        if evidence.is_settled(slot):
            continue
        for span in said.naming_slot(slot, described=slot in claimed):
            after_any = said.says("any", said.before(span, 1)) and not said.says("question", said.sentence_at(span[0]))
            if (
                not evidence.is_used(span)
                and (said.clause_at(span[0]) in clauses or after_any)
                and slot.role not in ENDS
            ):
                evidence.take(slot, DONTCARE, span)
                break
    if DONTCARE in evidence.values.values() or evidence.excluded:  # "Anywhere but the centre is fine."
        return
    if not (clauses or (claimed and not said.language.built_in)):
        return
    # The message names no slot, so it means the one that was asked about, or the one that the tracker saw.
    asked = [slot for slot in open_slots if slot is evidence.asked]
    for slot in [slot for slot in asked + claimed if not evidence.is_settled(slot)][:1]:
        evidence.take(slot, DONTCARE)
        evidence.used += clauses
