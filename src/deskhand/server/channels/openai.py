"""OpenAI's chat completions. Its clients send the whole history and no id, so the history finds the conversation."""

import hashlib
import json
import secrets
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated, Any

from fastapi import APIRouter, Header, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from deskhand.bookings.diary import Diary
from deskhand.dialogue.rehearsal import Rehearsal
from deskhand.dialogue.replies import MAX_MESSAGE
from deskhand.errors import ModelError
from deskhand.language.text import one_line
from deskhand.protocols.open_webui import answer_errand
from deskhand.server.api import Bearer, Id
from deskhand.server.channels.waiting import unseen
from deskhand.server.refusals import DOCUMENTED, Busy
from deskhand.server.site import Here, Site
from deskhand.store.histories import Histories
from deskhand.store.inbox import Answered, Letter

router = APIRouter(prefix="/v1", tags=["Channels"], responses=DOCUMENTED)

MODEL = "deskhand"
_CHANNEL = "openai"
_REPLAYED = 10  # messages of a history that the store does not know

Lines = Sequence[tuple[str, str]]  # Each with its role.


class ChatPart(BaseModel):
    text: str | None = Field(None, description="Parts of other kinds are ignored.")


class ChatMessage(BaseModel):
    role: str = Field(description="Only the user's and the assistant's messages are read.")
    content: str | list[ChatPart] | None = Field(None, description="Text, or a list of parts.")

    @property
    def text(self) -> str:
        parts = [self.content] if isinstance(self.content, str) else [part.text for part in self.content or ()]
        return "\n".join(filter(None, parts))


class ChatMetadata(BaseModel):
    conversation_id: Id | None = Field(None, description="Names the conversation, so that its history need not.")


class ChatRequest(BaseModel):
    """Other fields, the model's name and the system prompt are ignored."""

    messages: list[ChatMessage] = Field(
        min_length=1, description="The history, ending with the customer's new message."
    )
    stream: bool | None = Field(False, description="Gives server-sent events, with the whole reply in one chunk.")
    user: str | None = Field(None, description="Keeps apart two customers whose histories are the same.")
    metadata: ChatMetadata | None = Field(None, description="May name the conversation.")


@router.get("/models")
async def models(site: Here, request: Request, given: Bearer) -> dict[str, Any]:
    """The one model, which is the assistant."""
    site.access.admit_operator(request, given)
    return {
        "object": "list",
        "data": [{"id": MODEL, "object": "model", "created": 0, "owned_by": site.definition.name}],
    }


@router.post(
    "/chat/completions", max_body_size=2**20, responses={200: {"content": {"text/event-stream": {}}}, **DOCUMENTED}
)
async def complete(
    body: ChatRequest,
    site: Here,
    request: Request,
    given: Bearer,
    x_conversation_id: Annotated[
        Id | None, Header(description="Names the conversation, so that its history need not.")
    ] = None,
    idempotency_key: Annotated[Id | None, Header(description="A repeated key gets the first answer.")] = None,
) -> Response:
    """OpenAI's chat completion, with the whole answer under `deskhand`. Only the last message is new."""
    named = x_conversation_id or (body.metadata.conversation_id if body.metadata else None)
    site.access.admit(request, given, named or "", customers=False)
    lines = [(one.role, one_line(one.text)) for one in body.messages if one.role in ("user", "assistant")]
    if not lines or lines[-1][0] != "user":
        raise HTTPException(422, "messages: the last one must be the user's.")
    lines = lines[next(at for at, (role, _) in enumerate(lines) if role == "user") :]  # A client's own greeting.
    if len(lines) == 1 and (errand := answer_errand(body.messages[-1].text)):
        return _completion(errand, bool(body.stream), {})
    if named:
        name, message_id = named, idempotency_key or secrets.token_hex(12)
    else:
        message_id = _digest(body.user, lines)
        name = await site.board.run(lambda: _find(site, body.user, lines, idempotency_key))
    site.access.messages.count(name)

    def conclude(answered: Answered) -> str:
        reply = "\n\n".join(unseen(site, answered))
        digest = _digest(body.user, [*lines, ("assistant", one_line(reply))])
        if not named:
            Histories(site.store).note(digest, answered.conversation_id, bool(site.store.bookings(name, recent=True)))
        return reply

    answered = await site.board.answer(name, _CHANNEL, Letter(lines[-1][1], message_id))
    reply = await site.board.run(lambda: conclude(answered))
    return _completion(reply, bool(body.stream), {"deskhand": {"conversation_id": name, **answered.answer}})


def _completion(reply: str, stream: bool, extra: dict[str, Any]) -> Response:
    head, message = {"id": f"chatcmpl-{secrets.token_hex(12)}", "model": MODEL}, {"role": "assistant", "content": reply}

    def completion(kind: str, choice: dict[str, Any]) -> dict[str, Any]:
        return head | {"object": kind, "created": int(time.time()), "choices": [{"index": 0} | choice]}

    if not stream:
        usage = {"usage": dict.fromkeys(("prompt_tokens", "completion_tokens", "total_tokens"), 0)}
        return JSONResponse(
            completion("chat.completion", {"message": message, "finish_reason": "stop"}) | usage | extra
        )
    chunks = [
        completion("chat.completion.chunk", {"delta": message, "finish_reason": None}),
        completion("chat.completion.chunk", {"delta": {}, "finish_reason": "stop"}) | extra,
    ]
    text = "".join(f"data: {data}\n\n" for data in (*map(json.dumps, chunks), "[DONE]"))
    return Response(text, media_type="text/event-stream")


def _digest(user: str | None, lines: Lines) -> str:
    return hashlib.sha256(json.dumps([user, lines]).encode()).hexdigest()


def _find(site: Site, user: str | None, lines: Lines, key: str | None) -> str:
    *past, _ = lines
    if past and (known := Histories(site.store).resume(_digest(user, past), _digest(user, lines))):
        return known
    name = f"{_CHANNEL}-{_digest(user, [('key', key)])[:32] if key else secrets.token_hex(16)}"
    if past:
        state = _replayed(site, past)
        with site.store.database.writing() as connection:
            site.store.begin(connection, name, _CHANNEL, state)
    return name


def _replayed(site: Site, past: Lines) -> dict[str, Any]:
    """The state after a history that was edited, or has expired. Nothing in it is booked again."""
    messages = [text for role, text in past if role == "user" and 0 < len(text) <= MAX_MESSAGE][-_REPLAYED:]
    with closing(Diary(site.definition.without_actions())) as diary:
        rehearsal = Rehearsal(diary.books(site.now))
        for text in messages:
            try:
                rehearsal.follow(text, site.runner.pipeline.tracker.read(one_line(text), rehearsal.context).commands)
            except ModelError as error:
                raise Busy("The language model did not answer. Try again shortly.") from error
    state = rehearsal.state
    # A yes counts only if the history really ends with this summary.
    if state.order and not (state.order.kind == "book" and past[-1][1].endswith(one_line(state.reply))):
        state.expect()
    if state.handoff:
        state.handoff = False
        state.expect()
    return state.model_dump(mode="json")
