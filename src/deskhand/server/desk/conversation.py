"""The desk's page about one conversation, and what staff do there."""

import json
import secrets
from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from fastapi import Depends, Form, HTTPException, Path, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.catalog.cells import CellError
from deskhand.definition.scripts import as_text, as_value, write_scripts
from deskhand.dialogue.replies import MAX_MESSAGE
from deskhand.grading.grades import SCORE_NAMES
from deskhand.grading.report import ROLE_NAMES
from deskhand.language.text import one_line
from deskhand.server.api import Id, exported
from deskhand.server.desk.exports import Labels, script
from deskhand.server.desk.grading import Review
from deskhand.server.desk.signing_in import desk_page, staff_router
from deskhand.server.pages import download
from deskhand.server.queue import POSTED
from deskhand.server.site import Here, Site
from deskhand.store.archive import Conversation, StoredTurn
from deskhand.store.inbox import Letter
from deskhand.store.reviews import Reviews
from deskhand.understanding.reading import Mode

router = staff_router()

_PLACE = "/conversations/{number}"
_GONE = "There is no such conversation. It may have been erased."


def _conversation(site: Here, number: Annotated[int, Path(ge=0, lt=2**31)]) -> Conversation:
    if not (conversation := site.archive.read(number)):
        raise HTTPException(404, _GONE)
    return conversation


def _meant(conversation: Annotated[Conversation, Depends(_conversation)], name: Annotated[str, Form()]) -> Conversation:
    """SQLite gives an erased conversation's number to the next one, so a form also names its conversation."""
    if name != conversation.name:
        raise HTTPException(404, _GONE)
    return conversation


async def _fields(request: Request) -> dict[str, str]:
    return {name: value for name, value in (await request.form()).items() if isinstance(value, str)}


Shown = Annotated[Conversation, Depends(_conversation)]
Meant = Annotated[Conversation, Depends(_meant)]
Fields = Annotated[dict[str, str], Depends(_fields)]


def _back_to(conversation: Conversation, anchor: str = "") -> Response:
    return RedirectResponse(f"/desk/conversations/{conversation.id}{anchor}", 303)


@router.get(_PLACE)
def show(site: Here, request: Request, conversation: Shown) -> Response:
    reviews = Reviews(site.store)
    if not (review := Review.read(reviews, conversation)).grade:
        reviews.hurry(conversation.id)
    names = {"score_names": SCORE_NAMES, "role_names": ROLE_NAMES, "message_id": secrets.token_hex(12)}
    answerable = conversation.handoff and conversation.channel != POSTED
    return desk_page(site, request, "conversation", 200, review=review, answerable=answerable, **names)


@router.post(f"{_PLACE}/answer")
async def answer(
    site: Here,
    conversation: Meant,
    message_id: Annotated[Id, Form()],
    kind: Annotated[Literal["staff", "back"], Form()],
    text: Annotated[str, Form()] = "",
) -> Response:
    """To hand back with something typed sends that first."""
    text = text.replace("\r\n", "\n").strip()
    if len(text) > MAX_MESSAGE:
        raise HTTPException(422, f"A message has at most {MAX_MESSAGE:,} characters. Go back to shorten it.")
    if not conversation.handoff or conversation.channel == POSTED:
        raise HTTPException(409, "This customer is not waiting here: somebody may have handed them back.")
    if text:
        await site.board.answer(conversation.name, "desk", Letter(text, message_id, "staff"))
    if kind == "back":
        await site.board.answer(conversation.name, "desk", Letter("", f"back {message_id[:100]}", "back"))
    return _back_to(conversation, "#answer")


@router.post(f"{_PLACE}/grade")
def correct_grade(site: Here, conversation: Meant, fields: Fields) -> Response:
    """An empty field leaves the grader's own score or role."""
    reviews = Reviews(site.store)
    changes: dict[str, dict[str, str | None]] = {"score": {}, "role": {}}
    grade = reviews.grade(conversation.id) or {"quality": {}, "roles": []}
    for kind, options in {"score": grade["quality"], "role": dict(enumerate(grade["roles"]))}.items():
        for target, labels in options.items():
            if (label := fields.get(f"{kind} {target}")) is not None:
                if label and label not in labels:
                    raise HTTPException(422, f"That is not one of the labels for this {kind}.")
                changes[kind][str(target)] = label or None
    reviews.correct(conversation, "score", changes["score"])
    reviews.correct(conversation, "role", changes["role"])
    if corrected := site.archive.read(conversation.id):
        Review.read(reviews, corrected).keep(reviews, site.definition)
    return _back_to(conversation)


def _turn(conversation: Conversation, number: int) -> StoredTurn:
    if not 0 < number <= len(conversation.turns) or conversation.turns[number - 1].kind != "customer":
        raise HTTPException(404, "There is no such message.")
    return conversation.turns[number - 1]


def _recorded(site: Site, turn: StoredTurn) -> dict[str, str]:
    """The state form's fields, as the assistant had them."""
    state = turn.answer["state"]
    return {"mode": turn.answer["mode"]} | {
        f"{domain.name}.{name}": as_text(state.get(domain.name, {}).get(name, ""))
        for domain in site.definition.domains.values()
        for name in domain.slots
    }


def _state_form(
    site: Site,
    request: Request,
    conversation: Conversation,
    turn: StoredTurn,
    given: Mapping[str, str],
    fault: str = "",
) -> Response:
    values: dict[str, Any] = {
        "recorded": _recorded(site, turn),
        "given": given,
        "fault": fault,
        "modes": get_args(Mode),
    }
    return desk_page(site, request, "state", 422 if fault else 200, conversation=conversation, turn=turn, **values)


@router.get(_PLACE + "/turns/{turn}")
def state_form(site: Here, request: Request, conversation: Shown, turn: int) -> Response:
    correction = conversation.corrections.get("state", {}).get(str(turn), {})
    given = {
        f"{d}.{name}": value or "" for d, some in correction.get("state", {}).items() for name, value in some.items()
    }
    given |= {"mode": correction["mode"]} if "mode" in correction else {}
    return _state_form(site, request, conversation, _turn(conversation, turn), given)


@router.post(_PLACE + "/turns/{turn}")
def correct_state(site: Here, request: Request, conversation: Meant, turn: int, fields: Fields) -> Response:
    """Only what differs from the assistant's reading is kept."""
    stored = _turn(conversation, turn)
    recorded, labels = _recorded(site, stored), Labels()
    for domain in site.definition.domains.values():
        for slot in domain.slots.values():
            field = f"{domain.name}.{slot.name}"
            if (text := one_line(fields.get(field, recorded[field]))) == recorded[field]:
                continue
            try:
                value = as_text(as_value(domain, slot, text)) if text else ""
            except CellError as error:
                return _state_form(site, request, conversation, stored, fields, f"{slot.name}: {error}.")
            if value != recorded[field]:
                labels.setdefault(domain.name, {})[slot.name] = value or None
    correction: dict[str, Any] = {"state": labels} if labels else {}
    if (mode := fields.get("mode")) in get_args(Mode) and mode != recorded["mode"]:
        correction["mode"] = mode
    Reviews(site.store).correct(conversation, "state", {str(turn): correction or None})
    return _back_to(conversation, f"#turn-{turn}")


@router.get(f"{_PLACE}/test")
def as_test(site: Here, conversation: Shown) -> Response:
    if not (test := script(site.definition, conversation, site.settings.moment(conversation.started))):
        raise HTTPException(404, "This conversation has no message that was read.")
    return download("conversations.yaml", write_scripts([test]))


@router.get(f"{_PLACE}/export")
def export(site: Here, conversation: Shown) -> Response:
    return download("conversation.json", json.dumps(exported(site, conversation.name), ensure_ascii=False, indent=1))


@router.post(f"{_PLACE}/erase")
def erase(site: Here, conversation: Meant) -> Response:
    site.archive.erase(conversation.name)
    return RedirectResponse("/desk/latest", 303)
