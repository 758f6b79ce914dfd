"""The message API."""

import json
from collections.abc import AsyncIterator, Callable, Mapping
from hashlib import sha256
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.sse import EventSourceResponse
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from deskhand.assistant import MAX_CONVERSATION_ID, is_conversation_id
from deskhand.catalog.cells import Value
from deskhand.server.diary.views import BookingView, End, Resource, Start, Total
from deskhand.server.refusals import DOCUMENTED, REFUSED, Refusal, refusal
from deskhand.server.site import Here, Site
from deskhand.store.archive import Archive, StoredTurn
from deskhand.store.inbox import Answered, Letter
from deskhand.store.store import Kind, Store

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
Name = Annotated[str, Path(alias="id", max_length=MAX_CONVERSATION_ID), AfterValidator(_checked)]
After = Annotated[int, Query(ge=0, le=10**9, description="Only the turns after the one with this number.")]


async def _bearer(given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]) -> Any:
    return given and given.credentials


Bearer = Annotated[str | None, Depends(_bearer)]


class Message(BaseModel):
    text: str = Field(description="Past 2,000 characters, the answer has the error too_long.")
    message_id: LooseId | None = Field(None, description="A repeated id gets the first answer.")

    def letter(self) -> Letter:
        return Letter(self.text, self.message_id) if self.message_id else Letter(self.text)


class Booked(BaseModel):
    reference: str
    status: Literal["confirmed", "changed", "cancelled"]
    start: Start
    end: End
    resource: Resource
    total: Total


class Answer(BaseModel):
    """The object that `deskhand chat --json` prints."""

    reply: str = Field(description="Empty during a handoff, once staff have written.")
    mode: Literal["task", "chitchat", "mixed"]
    domain: str | None
    state: dict[str, dict[str, Value]]
    excluded: dict[str, dict[str, list[Value]]]
    matches: int | None
    booking: Booked | None
    handoff: bool
    llm_calls: int
    ms: int
    error: str | None
    choices: list[str] = Field(description="Answers for quick-reply buttons.")
    steps: dict[str, float] = Field(description="Each step's milliseconds.")
    bookings: list[Booked] = Field(description="All that the turn made, changed or cancelled. `booking` is the first.")
    customer: dict[str, str] = Field(description="The contact details so far.")
    awaiting: Literal["contact", "yes"] | None = Field(description="What the reply asks for: details, or consent.")


class Said(BaseModel):
    number: int
    kind: Kind = Field(description="customer; staff, for their message; or back, when they hand the customer back.")
    text: str
    answer: dict[str, Any]
    at: str


class History(BaseModel):
    turns: list[Said]
    handoff: bool
    edition: str = Field(default="", description="Changes after an erasure, when turns are numbered afresh.")


class Visitor(BaseModel):
    id: str
    token: str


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
    return JSONResponse((await site.board.answer(name, channel, message.letter())).answer)


@router.post("/{id}/messages/stream", response_class=Response, responses={200: {"content": {"text/event-stream": {}}}})
async def stream(name: Name, message: Message, site: Here, request: Request, given: Bearer) -> Response:
    """The same, as server-sent events: `text` for each piece of the reply, and then `answer` or `error`."""
    channel = _channel(site, request, given, name)
    return events(await site.board.stream(name, channel, message.letter()))


def events(pieces: AsyncIterator[str | Answered], shown: Callable[[Mapping[str, Any]], object] = dict) -> Response:
    async def lines() -> AsyncIterator[str]:
        try:
            async for piece in pieces:
                name, data = ("text", {"text": piece}) if isinstance(piece, str) else ("answer", shown(piece.answer))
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
    edition = sha256(f"edition {saved.secret}".encode()).hexdigest()[:12]
    return History(turns=list(map(_said, turns)), handoff=bool(saved.state.get("handoff")), edition=edition)


def _said(turn: StoredTurn) -> Said:
    return Said(number=turn.number, kind=turn.kind, text=turn.message, answer=dict(turn.answer), at=turn.at.isoformat())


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


@router.get("/{id}")
def export(name: Name, site: Here, request: Request, given: Bearer) -> dict[str, Any]:
    """All that is stored of a conversation, but for the private columns of a booked row."""
    site.access.admit(request, given, name, customers=False)
    return exported(site, name)


def exported(site: Site, name: str) -> dict[str, Any]:
    if not (saved := site.store.find(name)) or not (whole := site.archive.read(saved.id)):
        raise HTTPException(404, "There is no such conversation.")
    return {
        "id": name,
        "channel": whole.channel,
        "started": whole.started.isoformat(),
        "turns": [_said(turn).model_dump() for turn in whole.turns],
        "bookings": [BookingView.of(booking).model_dump(mode="json") for booking in whole.bookings],
        "corrections": dict(whole.corrections),
    }


@router.delete("/{id}", status_code=204)
def erase(name: Name, site: Here, request: Request, given: Bearer) -> None:
    """Erases a conversation and its customer's details. A coming booking keeps its time until it is cancelled."""
    site.access.admit(request, given, name, customers=False)
    if not site.archive.erase(name, site.now):
        raise HTTPException(404, "There is no such conversation.")
