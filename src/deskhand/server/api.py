"""The message API."""

import json
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.sse import EventSourceResponse
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from deskhand.assistant import MAX_CONVERSATION_ID, is_conversation_id
from deskhand.server.diary.views import BookingView
from deskhand.server.refusals import DOCUMENTED, REFUSED, Refusal, refusal
from deskhand.server.site import Here, Site
from deskhand.server.views import Answer, Export, History, Said, Understood, Visitor
from deskhand.store.archive import Archive, StoredTurn
from deskhand.store.inbox import Answered, Letter
from deskhand.store.store import Saved, Store

router = APIRouter(prefix="/api/conversations", tags=["Conversations"], responses=DOCUMENTED)

_TURNS_AT_ONCE = 200
_MATCHES_SHOWN = 10


def _checked(text: str) -> str:
    if not is_conversation_id(text):
        raise ValueError(f"an id is 1 to {MAX_CONVERSATION_ID} printable characters")
    return text


def _as_text(value: object) -> object:
    return str(value) if type(value) is int else value


Id = Annotated[str, Field(min_length=1, max_length=MAX_CONVERSATION_ID), AfterValidator(_checked)]
LooseId = Annotated[Id, BeforeValidator(_as_text, json_schema_input_type=Id | int)]
_NAME = "The conversation's id: one that came with a token, or with the server's key any that you choose."
Name = Annotated[str, Path(alias="id", max_length=MAX_CONVERSATION_ID, description=_NAME), AfterValidator(_checked)]
After = Annotated[int, Query(ge=0, le=10**9, description="Only the turns after the one with this number.")]


async def _bearer(given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]) -> Any:
    return given and given.credentials


Bearer = Annotated[str | None, Depends(_bearer)]


class Message(BaseModel):
    """What the customer wrote."""

    text: str = Field(description="Past 2,000 characters, the answer has the error too_long.")
    message_id: LooseId | None = Field(None, description="Your own id for it. A repeated id gets the first answer.")
    in_reply_to: str | None = Field(
        None,
        pattern="^[ -~]{0,64}$",
        description="The `turn_id` of the last reply that the customer was shown, or empty if they have seen none."
        " If there has been a later turn, a yes books nothing, and gets the current summary.",
    )

    def letter(self) -> Letter:
        letter = Letter(self.text, in_reply_to=self.in_reply_to)
        return replace(letter, message_id=self.message_id) if self.message_id else letter


@router.post("", status_code=201)
async def begin(site: Here) -> Visitor:
    """A new conversation's id, with a token that is good for that conversation alone. It needs no key."""
    name, token = site.access.new_visitor()
    return Visitor(id=name, token=token)


def _channel(site: Site, request: Request, given: str | None, name: str) -> str:
    if is_visitor := site.access.admit(request, given, name):
        site.access.count_visitor(request)
    site.access.messages.count(name)
    return "web" if is_visitor else "api"


@router.post("/{id}/messages", response_model=Answer)
async def send(name: Name, message: Message, site: Here, request: Request, given: Bearer) -> Response:
    """Answers a message, once its turn is saved. The first message begins the conversation."""
    channel = _channel(site, request, given, name)
    return JSONResponse(_numbered(await site.board.answer(name, channel, message.letter())))


@router.post("/{id}/messages/stream", response_class=Response, responses={200: {"content": {"text/event-stream": {}}}})
async def stream(name: Name, message: Message, site: Here, request: Request, given: Bearer) -> Response:
    """The same, as server-sent events: `text` for each piece of the reply, and then `answer` or `error`."""
    channel = _channel(site, request, given, name)
    return events(await site.board.stream(name, channel, message.letter()))


def _numbered(answered: Answered) -> dict[str, Any]:
    return {**answered.answer, "number": answered.number, "turn_id": answered.turn_id}


def events(pieces: AsyncIterator[str | Answered], shown: Callable[[Mapping[str, Any]], object] = dict) -> Response:
    async def lines() -> AsyncIterator[str]:
        try:
            async for piece in pieces:
                name, data = (
                    ("text", {"text": piece}) if isinstance(piece, str) else ("answer", shown(_numbered(piece)))
                )
                yield f"event: {name}\ndata: {json.dumps(data)}\n\n"
        except REFUSED as error:
            yield f"event: error\ndata: {Refusal(error=refusal(error)[0]).model_dump_json()}\n\n"

    return EventSourceResponse(lines(), headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"})


@router.get("/{id}/messages")
def read(name: Name, site: Here, request: Request, given: Bearer, after: After = 0) -> History:
    """The latest 200 turns. Poll this during a handoff, for what staff write."""
    site.access.admit(request, given, name)
    return history(site.store, name, after)


def history(store: Store, name: str, after: int) -> History:
    if not (saved := store.find(name)):
        return History(turns=[], handoff=False)
    after = after if after <= saved.turn_count else 0  # The caller has counted the turns of an erased conversation.
    turns = Archive(store).turns(saved.id, max(after, saved.turn_count - _TURNS_AT_ONCE), saved.turn_count)
    said = [_said(saved, turn) for turn in turns]
    return History(turns=said, handoff=bool(saved.state.get("handoff")), edition=saved.edition)


def _said(saved: Saved, turn: StoredTurn) -> Said:
    return Said(
        number=turn.number,
        turn_id=saved.turn_id(turn.number),
        message_id=turn.message_id,
        kind=turn.kind,
        text=turn.message,
        answer=dict(turn.answer),
        at=turn.at.isoformat(),
    )


@router.get("/{id}/turns/{number}/reading")
def reading(
    name: Name,
    number: Annotated[int, Path(ge=1, le=10**9, description="The turn's number.")],
    site: Here,
    request: Request,
    given: Bearer,
) -> Understood:
    """How a turn's message was read: its commands, their confidence, and what validation refused."""
    site.access.admit(request, given, name)
    turns = site.archive.turns(saved.id, number - 1, number) if (saved := site.store.find(name)) else []
    if not turns or turns[0].reading is None:
        raise HTTPException(404, "No reading of that turn is stored.")
    return Understood.model_validate(turns[0].reading)


@router.get("/{id}/matches")
def matches(name: Name, site: Here, request: Request, given: Bearer) -> list[dict[str, str | None]]:
    """The first ten rows that fit the search, with the columns that a customer may be told."""
    site.access.admit(request, given, name)
    state = site.runner.state(saved) if (saved := site.store.find(name)) else None
    domain = site.definition.domains.get(state.domain or "") if state else None
    if not (state and domain and domain.table and domain.label):
        return []
    search = state.tasks[domain.name].query(domain)
    columns = [domain.label.column or "", *domain.public]
    return [{column: row.get(column) for column in columns} for row in domain.table.rows(search, _MATCHES_SHOWN)]


@router.get("/{id}", response_model=Export)
def export(name: Name, site: Here, request: Request, given: Bearer) -> dict[str, Any]:
    """All that is stored of a conversation, but for the private columns of a booked row. It needs the server's key."""
    site.access.admit(request, given, name, customers=False)
    return exported(site, name)


def exported(site: Site, name: str) -> dict[str, Any]:
    if not (saved := site.store.find(name)) or not (whole := site.archive.read(saved.id)):
        raise HTTPException(404, "There is no such conversation.")
    return {
        "id": name,
        "channel": whole.channel,
        "started": whole.started.isoformat(),
        "turns": [_said(saved, turn).model_dump() for turn in whole.turns],
        "readings": {turn.number: turn.reading for turn in whole.turns if turn.reading},
        "bookings": [BookingView.of(booking).model_dump(mode="json") for booking in whole.bookings],
        "corrections": dict(whole.corrections),
    }


@router.delete("/{id}", status_code=204)
def erase(name: Name, site: Here, request: Request, given: Bearer) -> None:
    """Erases a conversation and its customer's details. It needs the server's key.

    A coming booking keeps its time until it is cancelled.
    """
    site.access.admit(request, given, name, customers=False)
    if not site.archive.erase(name, site.now):
        raise HTTPException(404, "There is no such conversation.")
