"""The staff's corrections of a conversation's outcome, findings, scores, roles and states.

Beside each field, a form has `was <field>`: what it showed. Only the fields that its user changed are saved, and none
that a colleague has changed to something else meanwhile.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from fastapi import HTTPException, Request, Response

from deskhand.bookings.reasons import limit_fault, type_fault
from deskhand.catalog.cells import CellError
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.scripts import as_text, as_value
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.grading.facts import ENDING
from deskhand.grading.stored import speeches
from deskhand.language.text import one_line
from deskhand.server.desk.conversation import LABELS, Meant, Shown, back_to
from deskhand.server.desk.exports import Labels
from deskhand.server.desk.grading import Review
from deskhand.server.desk.signing_in import Fields, desk_page, staff_router
from deskhand.server.site import Here, Site
from deskhand.store.archive import Conversation, StoredTurn
from deskhand.store.reviews import Correctable, Reviews
from deskhand.understanding.reading import Mode

router = staff_router()

_PLACE = "/conversations/{number}"


class _Edit:
    """A posted form. `overtaken` is set once a colleague's change has been kept in place of one of its own."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        self._fields, self.overtaken = fields, False

    def merged(self, field: str, current: str, given: str | None) -> str:
        was = self._fields.get(f"was {field}", current)
        if given is None or given == was:
            return current
        if current in (was, given):
            return given
        self.overtaken = True
        return current


@router.post(f"{_PLACE}/grade")
def correct_grade(site: Here, conversation: Meant, fields: Fields) -> Response:
    """An empty field takes a correction back."""
    reviews, edit = Reviews(site.store), _Edit(fields)
    grade = reviews.grade(conversation.id) or {"quality": {}, "roles": []}
    offered: dict[Correctable, dict[str, Any]] = {
        "score": grade["quality"],
        "role": {str(index): labels for index, labels in enumerate(grade["roles"])},
        "outcome": {ENDING: LABELS["outcome_names"]},
        "finding": {str(index): LABELS["finding_names"] for index in range(len(speeches(conversation)))},
    }
    for kind, options in offered.items():
        if any((label := fields.get(f"{kind} {one}")) and label not in labels for one, labels in options.items()):
            raise HTTPException(422, f"That is not one of the labels for this {kind}.")

    def revise(kind: Correctable, values: dict[str, Any]) -> None:
        for target in offered[kind]:
            values[target] = edit.merged(f"{kind} {target}", values.get(target, ""), fields.get(f"{kind} {target}"))

    for kind in offered:
        reviews.correct(conversation, kind, partial(revise, kind))
    if corrected := site.archive.read(conversation.id):
        Review.read(reviews, corrected).keep(reviews, site.definition)
    return back_to(conversation, "grade", overtaken=edit.overtaken)


@router.get(_PLACE + "/turns/{turn}")
def state_form(site: Here, request: Request, conversation: Shown, turn: int) -> Response:
    return _state_form(site, request, conversation, _turn(conversation, turn), {}, {})


@router.post(_PLACE + "/turns/{turn}")
def correct_state(site: Here, request: Request, conversation: Meant, turn: int, fields: Fields) -> Response:
    """Only what differs from the assistant's reading is kept."""
    stored, edit, slots = _turn(conversation, turn), _Edit(fields), _slots(site.definition)
    recorded, faults = _recorded(site.definition, stored), dict[str, str]()
    given = {"mode": fields["mode"]} if fields.get("mode") in get_args(Mode) else {}
    for field, (domain, slot) in slots.items():
        if field in fields:
            given[field] = text = one_line(fields[field])
            if text and text not in (recorded[field], fields.get(f"was {field}")):
                given[field], fault = _read(domain, slot, text)
                faults |= {field: fault} if fault else {}
    if faults:
        return _state_form(site, request, conversation, stored, fields, faults)

    def revise(values: dict[str, Any]) -> None:
        current, labels = recorded | _as_fields(values.get(str(turn), {})), Labels()
        merged = {field: edit.merged(field, current[field], given.get(field)) for field in recorded}
        for field, (domain, slot) in slots.items():
            if merged[field] != recorded[field]:
                labels.setdefault(domain.name, {})[slot.name] = merged[field] or None
        mode = {"mode": merged["mode"]} if merged["mode"] != recorded["mode"] else {}
        values[str(turn)] = mode | ({"state": labels} if labels else {})

    Reviews(site.store).correct(conversation, "state", revise)
    return back_to(conversation, f"state-{turn}", "" if edit.overtaken else f"#turn-{turn}", edit.overtaken)


def _read(domain: Domain, slot: Slot, text: str) -> tuple[str, str | None]:
    """The value as a correction keeps it, and what is wrong with it."""
    try:
        value = as_value(domain, slot, text)
    except CellError:
        return text, type_fault(slot)
    return as_text(value), None if value == DONTCARE else limit_fault(slot, value)


def _turn(conversation: Conversation, number: int) -> StoredTurn:
    if not 0 < number <= len(conversation.turns) or conversation.turns[number - 1].kind != "customer":
        raise HTTPException(404, "There is no such message.")
    return conversation.turns[number - 1]


def _slots(definition: Definition) -> dict[str, tuple[Domain, Slot]]:
    domains = definition.domains.values()
    return {f"{domain.name}.{slot.name}": (domain, slot) for domain in domains for slot in domain.slots.values()}


def _recorded(definition: Definition, turn: StoredTurn) -> dict[str, str]:
    """The state form's fields, as the assistant had them."""
    return {"mode": turn.answer["mode"]} | {
        field: as_text(turn.answer["state"].get(domain.name, {}).get(slot.name, ""))
        for field, (domain, slot) in _slots(definition).items()
    }


def _as_fields(correction: Mapping[str, Any]) -> dict[str, str]:
    state = correction.get("state", {})
    fields = {f"{domain}.{name}": value or "" for domain, some in state.items() for name, value in some.items()}
    return fields | ({"mode": correction["mode"]} if "mode" in correction else {})


def _state_form(
    site: Site,
    request: Request,
    conversation: Conversation,
    turn: StoredTurn,
    typed: Mapping[str, str],
    faults: Mapping[str, str],
) -> Response:
    correction = conversation.corrections.get("state", {}).get(str(turn.number), {})
    shown = _recorded(site.definition, turn) | _as_fields(correction)
    given = shown | {f"was {field}": value for field, value in shown.items()} | dict(typed)
    values = {"conversation": conversation, "turn": turn, "given": given, "faults": faults, "modes": get_args(Mode)}
    return desk_page(site, request, "state", 422 if faults else 200, **values)
