"""The desk's page about one conversation, and what staff do there."""

import json
import secrets
from typing import Annotated, Any, Literal

from fastapi import Depends, Form, HTTPException, Path, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.definition.scripts import write_scripts
from deskhand.dialogue.replies import MAX_MESSAGE
from deskhand.grading.facts import ENDING, NO_FINDING
from deskhand.grading.findings import FINDING_NAMES, OUTCOME_NAMES
from deskhand.grading.grades import ROLE_NAMES, SCORE_NAMES
from deskhand.server.api import Id, exported
from deskhand.server.desk.exports import script
from deskhand.server.desk.grading import Review
from deskhand.server.desk.signing_in import desk_page, staff_router
from deskhand.server.pages import download, page
from deskhand.server.queue import POSTED
from deskhand.server.refusals import REFUSED, refusal
from deskhand.server.site import Here
from deskhand.store.archive import Conversation
from deskhand.store.inbox import Letter
from deskhand.store.reviews import Reviews

router = staff_router()

LABELS: dict[str, Any] = {
    "score_names": SCORE_NAMES,
    "role_names": ROLE_NAMES,
    "outcome_names": OUTCOME_NAMES,
    "finding_names": {NO_FINDING: "Nothing wrong", **FINDING_NAMES},
    "ending": ENDING,
}

_PLACE = "/conversations/{number}"
_GONE = "There is no such conversation. It may have been erased."

Number = Annotated[int, Path(ge=0, lt=2**31)]


def _conversation(site: Here, number: Number) -> Conversation:
    if not (conversation := site.archive.read(number)):
        raise HTTPException(404, _GONE)
    return conversation


def _meant(conversation: Annotated[Conversation, Depends(_conversation)], name: Annotated[str, Form()]) -> Conversation:
    """A form also names its conversation, since a restored or replaced store may give its number to another."""
    if name != conversation.name:
        raise HTTPException(404, _GONE)
    return conversation


Shown = Annotated[Conversation, Depends(_conversation)]
Meant = Annotated[Conversation, Depends(_meant)]


def back_to(conversation: Conversation, saved: str, anchor: str = "", overtaken: bool = False) -> Response:
    """`saved` names the form whose draft the page may now forget."""
    query = f"saved={saved}&overtaken=1" if overtaken else f"saved={saved}"
    return RedirectResponse(f"/desk/conversations/{conversation.id}?{query}{anchor}", 303)


@router.get(_PLACE)
def show(site: Here, request: Request, conversation: Shown) -> Response:
    reviews = Reviews(site.store)
    if not (review := Review.read(reviews, conversation)).grade:
        reviews.hurry(conversation.id)
    names = LABELS | {"message_id": secrets.token_hex(12)}
    answerable = conversation.handoff and conversation.channel != POSTED
    return desk_page(site, request, "conversation", 200, review=review, answerable=answerable, **names)


@router.post(f"{_PLACE}/answer")
async def answer(
    site: Here,
    request: Request,
    number: Number,
    name: Annotated[str, Form()],
    message_id: Annotated[Id, Form()],
    kind: Annotated[Literal["staff", "back"], Form()],
    text: Annotated[str, Form()] = "",
) -> Response:
    """To hand back with something typed sends that first."""
    text = text.replace("\r\n", "\n").strip()
    try:
        conversation = _meant(await site.board.run(lambda: _conversation(site, number)), name)
        if len(text) > MAX_MESSAGE:
            raise HTTPException(422, f"A message has at most {MAX_MESSAGE:,} characters. Go back to shorten it.")
        if not conversation.handoff or conversation.channel == POSTED:
            raise HTTPException(409, "This customer is not waiting here: somebody may have handed them back.")
        if text:
            await site.board.answer(conversation.name, "desk", Letter(text, message_id, "staff"))
        if kind == "back":
            await site.board.answer(conversation.name, "desk", Letter("", f"back {message_id[:100]}", "back"))
    except REFUSED as error:
        reason, _ = refusal(error)
        values = {"reason": reason.message, "text": text, "number": number if reason.code not in (404, 410) else None}
        return page(request, "desk/unsent.html", reason.code, False, **values)
    return back_to(conversation, "answer", "#answer")


@router.get(f"{_PLACE}/test")
def as_test(site: Here, conversation: Shown) -> Response:
    if not (test := script(site.definition, conversation, site.settings.moment)):
        raise HTTPException(404, "This conversation has no message that was read.")
    return download("conversations.yaml", write_scripts([test]))


@router.get(f"{_PLACE}/export")
def export(site: Here, conversation: Shown) -> Response:
    return download("conversation.json", json.dumps(exported(site, conversation.name), ensure_ascii=False, indent=1))


@router.post(f"{_PLACE}/erase")
def erase(site: Here, conversation: Meant) -> Response:
    site.archive.erase(conversation.name, site.now)
    return RedirectResponse("/desk/latest", 303)
