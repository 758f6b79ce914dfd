"""How a request is turned down: one shape of JSON for programs, and a page for people."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deskhand.bookings.forms import BadOrder
from deskhand.errors import DeskhandError, StoreError
from deskhand.server.pages import page
from deskhand.store.inbox import Erased, InboxFull


class Busy(DeskhandError):
    pass


class Declined(HTTPException):
    """With a `kind` that a program can act on, in place of the status's name."""

    def __init__(self, status: int, kind: str, message: str) -> None:
        super().__init__(status, message)
        self.kind = kind


class Reason(BaseModel):
    """Why a request was turned down."""

    message: str = Field(description="A sentence for the developer.")
    type: str = Field(description="A name for a program to act on, such as unauthorized or taken.")
    code: int = Field(description="The HTTP status.")


class Refusal(BaseModel):
    """OpenAI's shape, so that its clients show the message."""

    error: Reason = Field(description="Why it was turned down.")


_MEANINGS = {
    400: "The body cannot be read.",
    401: "A key or a token is needed.",
    403: "The token is for another conversation.",
    404: "There is no such conversation.",
    410: "The conversation was erased meanwhile.",
    413: "The body is too large.",
    422: "A field is missing or wrong.",
    429: "Too many messages. See Retry-After.",
    503: "The server is full, or its store is down. Send the same message id again.",
}
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": meaning} for status, meaning in _MEANINGS.items()
}
_STATUSES = {Busy: 503, StoreError: 503, InboxFull: 429, Erased: 410, BadOrder: 422}


def refusal(error: Exception) -> tuple[Reason, Mapping[str, str]]:
    """The reason and the headers. Neither repeats the request's text, nor what the database said."""
    headers: Mapping[str, str] = {"Retry-After": "1"}
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers or {}
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        status, message, headers = 422, f"{'.'.join(map(str, first['loc']))[:200]}: {first['msg']}", {}
    else:
        status = next(code for kind, code in _STATUSES.items() if isinstance(error, kind))
        message = "The store is not available. Try again shortly." if isinstance(error, StoreError) else str(error)
    message = message.encode(errors="replace").decode()
    kind = error.kind if isinstance(error, Declined) else HTTPStatus(status).name.lower()
    return Reason(message=message, type=kind, code=status), headers


REFUSED: tuple[type[Exception], ...] = (HTTPException, RequestValidationError, *_STATUSES)


async def _respond(request: Request, error: Exception) -> Response:
    reason, headers = refusal(error)
    if "Location" in headers:
        return Response(status_code=reason.code, headers=headers)
    if "text/html" in request.headers.get("accept", ""):
        if isinstance(error, RequestValidationError):
            field = str(error.errors()[0]["loc"][-1])[:60].replace("_", " ")
            reason.message = f"The {field} in this form or address is missing or wrong. Go back, and try again."
        title = "That did not work" if reason.code == 422 else HTTPStatus(reason.code).phrase
        response = page(request, "refusal.html", reason.code, reason=reason, title=title)
        response.headers.update(headers)
        return response
    return JSONResponse(Refusal(error=reason).model_dump(), reason.code, headers)


def handle_refusals(app: FastAPI) -> None:
    for kind in REFUSED:
        app.add_exception_handler(kind, _respond)


class SizeRefusals:
    """Goes round the application, whose limit on a body's size answers in plain text from outside its handlers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_replaced = False

        async def reword(message: Message) -> None:
            nonlocal is_replaced
            if message["type"] == "http.response.start" and message["status"] == 413:
                is_replaced = Headers(raw=message["headers"]).get("content-type", "").startswith("text/plain")
                if is_replaced:
                    response = await _respond(Request(scope), HTTPException(413, _MEANINGS[413]))
                    await response(scope, receive, send)
            if not is_replaced:
                await send(message)

        await self._app(scope, receive, reword)
