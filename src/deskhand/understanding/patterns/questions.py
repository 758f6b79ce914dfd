"""Which columns a message asks about."""

from deskhand.definition.slots import ENDS
from deskhand.language.quantities import Ordinal
from deskhand.understanding.claims import DETAILS, OTHER
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.utterance import Span


def check_row_questions(evidence: Evidence) -> None:
    """ "Does it have a terrace?" and "Is it cheap?" ask about the row, and set no filter."""
    said, domain = evidence.utterance, evidence.domain
    named = [m for m in evidence.mentions if m.slot and m.slot.purpose == "label" and m.exact]
    picks = evidence.context.offered and any(isinstance(m.quantity, Ordinal) for m in evidence.mentions)
    if not (named or picks or domain.name in evidence.context.rows):
        return
    for start, end in said.sentences:
        about_row = said.says("about_row", (start, end)) or any(
            said.says("about_name", (start, m.start)) for m in named if start < m.start < end
        )
        if not about_row or said.says("book", (start, end)) or said.says("more", (start, end)):
            continue
        for slot in domain.having("search"):
            spans = [m.span for m in evidence.mentions if m.slot is slot and m.exact]
            if slot.type == "boolean":
                spans = said.naming(slot.name, slot.description)
                spans += filter(None, (said.locate(phrase) for _, phrases in slot.synonyms for phrase in phrases))
            spans = [span for span in spans if start <= span[0] < end and not any(m.overlaps(span) for m in named)]
            if spans and slot.column:
                evidence.questions.append(slot.column)
                evidence.used += spans


def check_questions(evidence: Evidence) -> None:
    said, domain, claims = evidence.utterance, evidence.domain, evidence.claims
    asking = bool(claims.questions)
    if not (asking or said.find("question") or said.find("details")):
        return
    just_set = {domain.slots[name].column for name in (*evidence.values, *evidence.excluded)}
    just_set |= {domain.slots[problem.slot].column for problem in evidence.problems}
    has_row = (
        bool(evidence.context.offered)
        or domain.name in evidence.context.rows
        or (domain.label and domain.label.name in evidence.values)
    )
    searching = any(domain.slots[name].purpose != "label" for name in evidence.values)
    for column in domain.public:
        if column in just_set or column in evidence.questions:
            continue
        spans = [
            span for span in _naming(evidence, column) if not evidence.is_used(span) and not evidence.in_story(span)
        ]
        spans = [span for span in spans if asking or said.says("question", said.sentence_at(span[0]))]
        # While the customer is still searching, "which room holds six?" names a column without asking for it.
        if spans and (column in claims.questions or ((has_row or asking) and not searching)):
            evidence.questions.append(column)
    if evidence.questions:
        return
    # A question about a row that the tracker missed is best met with all that may be told.
    unplaced = has_row and not asking and not searching and said.says("wh_question") and not said.find("status")
    if said.find("details") or DETAILS in claims.questions or (unplaced and _is_about_one_row(evidence)):
        evidence.questions.append(DETAILS)
    elif (
        asking
        and not searching
        and not said.says("availability")
        and (said.find("question") or not said.language.built_in)
        and evidence.leftover("more", "choose", "status", "cheapest", "dearest", "earliest", "latest")
    ):
        # The tracker may see what no word list does: "who teaches it?" asks for the instructor.
        # But "what's the alarm code?" names its fact, and that is none of ours.
        claimed = [column for column in claims.questions if column in domain.public and column not in just_set]
        evidence.questions += ([] if said.says("named_fact") else claimed[:1]) or [OTHER]


def _is_about_one_row(evidence: Evidence) -> bool:
    pointed = any(
        evidence.is_used(m.span) and (isinstance(m.quantity, Ordinal) or (m.slot and m.slot.purpose == "label"))
        for m in evidence.mentions
    )
    return pointed and bool(evidence.leftover("wh_question")) and not evidence.utterance.find("book")


def _naming(evidence: Evidence, column: str) -> list[Span]:
    said, domain = evidence.utterance, evidence.domain
    role, slot = domain.role_of(column), domain.slot_of(column)
    spans = said.naming(column, slot.name if slot and not slot.is_bound else "")
    if role not in ENDS:
        spans += said.find(f"role {role}")
    if role == "capacity":  # "How many bedrooms?" counts something else.
        spans = [span for span in spans if not said.says("how_many_things", (span[0], said.after(span, 1)[1]))]
    if role == "area" and any(domain.role_of(other) == "address" for other in domain.tell):
        spans = [span for span in spans if not said.says("role address", (span[0], said.after(span, 1)[1]))]
    # "When is it?" asks for the start, unless it names another time.
    if role == "departs" and not said.says("role arrives"):
        spans += said.find("when")
    return spans
