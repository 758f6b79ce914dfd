"""Values that a message gives without naming them: yes or no, "I don't mind", and "the same day"."""

from collections.abc import Iterator
from datetime import date, timedelta

from deskhand.definition.cells import Value
from deskhand.definition.slots import DONTCARE, HEAD_COUNTS, Slot
from deskhand.language.quantities import WEEKDAYS, Clock, Day, Number
from deskhand.text import key
from deskhand.understanding.evidence import Evidence
from deskhand.understanding.reading import Move
from deskhand.understanding.utterance import Span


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
    open_slots = [slot for slot in evidence.domain.having("search") if not slot.required]
    clauses = {
        said.clause_at(start) for start, _ in said.find("no_preference") if not evidence.in_story((start, start))
    }
    claimed = [slot for slot in open_slots if key(evidence.claims.slots.get(slot.name, "")) == "any"]
    for slot in open_slots:
        if evidence.is_settled(slot):
            continue
        for span in said.naming_slot(slot, described=slot in claimed):
            after_any = said.says("any", said.before(span, 1)) and not said.says("question", said.sentence_at(span[0]))
            if (
                not evidence.is_used(span)
                and (said.clause_at(span[0]) in clauses or after_any)
                and slot.role not in ("origin", "destination")
            ):
                evidence.take(slot, DONTCARE, span)
                break
    if DONTCARE in evidence.values.values() or not (clauses or (claimed and not said.language.built_in)):
        return
    # The message names no slot, so it means the one that was asked about, or the one that the tracker saw.
    asked = [slot for slot in open_slots if slot is evidence.asked]
    for slot in [slot for slot in asked + claimed if not evidence.is_settled(slot)][:1]:
        evidence.take(slot, DONTCARE)
        evidence.used += clauses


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
