"""Rasa's REST channel."""

import hashlib
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from deskhand.dialogue import acts as a
from deskhand.protocols.rasa import read_payload
from deskhand.server.api import Bearer, LooseId
from deskhand.server.channels.waiting import unseen
from deskhand.server.refusals import DOCUMENTED
from deskhand.server.site import Here, Site
from deskhand.store.inbox import Letter

router = APIRouter(prefix="/webhooks/rest", tags=["Channels"])

_OPENINGS = ("greet", "get_started", "start", "session_start")  # A widget sends one each time its page loads.
_CHOICES = {"affirm": "choice_yes", "deny": "choice_no"}


class RasaMessage(BaseModel):
    # Rasa files a missing sender under one shared conversation, which would mix customers up.
    sender: LooseId = Field(description="The conversation's id.")
    message: str = Field(description="What the customer wrote, or a payload such as /greet.")


class RasaReply(BaseModel):
    recipient_id: str = Field(description="The message's sender.")
    text: str = Field(description="The reply, or what a member of staff wrote.")


@router.get("/")
async def status() -> dict[str, str]:
    """Rasa's check that the channel is there."""
    return {"status": "ok"}


@router.post(
    "/webhook", response_model=list[RasaReply], responses={200: {"content": {"text/event-stream": {}}}, **DOCUMENTED}
)
async def webhook(
    body: RasaMessage,
    site: Here,
    request: Request,
    given: Bearer,
    token: Annotated[str | None, Query(description="The key, for clients that cannot send a header.")] = None,
    stream: Annotated[bool, Query(description="Gives one JSON object a line, in place of a list.")] = False,
) -> list[RasaReply] | Response:
    """Rasa's REST channel. The sender is the conversation's id. What staff wrote meanwhile comes first."""
    name = _admit(site, request, token or given, body.sender)
    replies = [RasaReply(recipient_id=body.sender, text=text) for text in await _answer(site, name, body.message)]
    if stream:
        return Response("".join(f"{reply.model_dump_json()}\n" for reply in replies), media_type="text/event-stream")
    return replies


def _admit(site: Site, request: Request, key: str | None, sender: str) -> str:
    """The conversation's id. Any program can claim a widget's origin, so widgets have ids apart from all others."""
    if not key and request.headers.get("origin") in site.settings.widget_origins:
        site.access.count_visitor(request)
        sender = f"widget-{hashlib.sha256(sender.encode()).hexdigest()[:32]}"
    else:
        site.access.admit(request, key, sender, customers=False)
    site.access.messages.count(sender)
    return sender


async def _answer(site: Site, name: str, text: str) -> list[str]:
    if payload := read_payload(text):
        if payload.intent in _OPENINGS:
            return [site.replies.render([a.Say("greeting"), a.Say("services"), a.Say("how_can_i_help")])]
        text = site.replies.fixed(_CHOICES[payload.intent]) if payload.intent in _CHOICES else payload.words
    answered = await site.board.answer(name, "rasa", Letter(text))
    return await site.board.run(lambda: unseen(site, answered))


def open_to_widgets(app: ASGIApp, origins: Sequence[str]) -> ASGIApp:
    """Lets pages of these sites call this channel, and no other route."""
    opened = CORSMiddleware(app, origins, allow_methods=("GET", "POST"), allow_headers=("*",))

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        await (opened if scope.get("path", "").startswith(f"{router.prefix}/") else app)(scope, receive, send)

    return route
