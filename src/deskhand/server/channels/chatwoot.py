"""A Chatwoot agent bot. Chatwoot waits five seconds, so a message is stored and acknowledged, and answered later."""

import asyncio
import hmac
import logging
import time
from typing import Annotated, Any

import httpx2
from fastapi import APIRouter, Depends, HTTPException, Query, Request
from pydantic import BaseModel, Field

from deskhand.errors import StoreError
from deskhand.protocols.chatwoot import ContentAttributes
from deskhand.server.access import same
from deskhand.server.api import Bearer
from deskhand.server.queue import POSTED
from deskhand.server.refusals import DOCUMENTED, Busy
from deskhand.server.settings import Chatwoot
from deskhand.server.site import Here, Site
from deskhand.store.inbox import Letter
from deskhand.store.outbox import Outbox
from deskhand.store.store import Store

log = logging.getLogger(__name__)
router = APIRouter(tags=["Channels"])

_FRESH = 300  # seconds for which a signature is good
_POST_SECONDS = 10
_SETTLING = 0.5  # seconds in which a reply that Chatwoot has just taken leaves the outbox
_MOST_ATTEMPTS = 300  # About a day.
_MAY_PASS = (401, 403, 408, 429)

Number = Annotated[int, Field(ge=0, lt=2**63)]


class ChatwootPart(BaseModel):
    id: Number = Field(description="Chatwoot's own.")
    status: str | None = Field(None, description="A conversation is the bot's while it is pending.")


class ChatwootEvent(BaseModel):
    event: str = Field(description="Only message_created is answered.")
    id: Number | None = Field(None, description="The message's. A repeated one is answered once.")
    content: str | None = Field(None, description="The message's text.")
    content_attributes: ContentAttributes | None = Field(None, description="What Chatwoot knows of an e-mail.")
    attachments: list[Any] | None = Field(None, description="Files that come with no text are passed to an agent.")
    message_type: str | int | None = Field(None, description="Only incoming is answered.")
    private: bool | None = Field(False, description="A private note is not answered.")
    account: ChatwootPart | None = Field(None, description="The account to reply in.")
    conversation: ChatwootPart | None = Field(None, description="The conversation to reply in.")


async def _admit(
    site: Here,
    request: Request,
    given: Bearer,
    token: Annotated[str | None, Query(description="The key, for a Chatwoot too old to sign.")] = None,
) -> None:
    if not (chatwoot := site.settings.chatwoot):
        raise HTTPException(404, "Start the server with DESKHAND_CHATWOOT_URL and DESKHAND_CHATWOOT_TOKEN set.")
    if not chatwoot.secret:
        return site.access.admit_operator(request, token or given)
    stamp = request.headers.get("x-chatwoot-timestamp", "")
    digest = hmac.new(chatwoot.secret.encode(), f"{stamp}.".encode() + await request.body(), "sha256").hexdigest()
    if not same(request.headers.get("x-chatwoot-signature"), f"sha256={digest}"):
        raise HTTPException(401, "The signature is missing or wrong.")
    if not stamp.isdecimal() or abs(time.time() - float(stamp)) > _FRESH:
        raise HTTPException(401, "The signature is too old.")
    return None


@router.post("/webhooks/chatwoot", dependencies=[Depends(_admit)], responses=DOCUMENTED, max_body_size=2**20)
async def webhook(event: ChatwootEvent, site: Here) -> dict[str, str]:
    """A Chatwoot agent bot's address. It answers customers' messages in pending conversations, and ignores the rest."""
    is_customers = event.event == "message_created" and event.message_type == "incoming" and not event.private
    if not (
        is_customers and event.id and event.account and event.conversation and event.conversation.status == "pending"
    ):
        return {"status": "ignored"}
    attributes = event.content_attributes or ContentAttributes()
    text = attributes.own_words(event.content or "").strip()
    if attributes.is_automatic or not (text or event.attachments):  # Two machines would answer each other for ever.
        return {"status": "ignored"}
    name, sent = f"{POSTED}:{event.account.id}:{event.conversation.id}", time.time()
    site.access.messages.count(name)
    try:  # Chatwoot tries again only after a 429 or a 500.
        if await site.board.run(lambda: _is_back(site, name, str(event.id))):
            await site.board.accept(name, POSTED, Letter("", f"back before {event.id}", "back"))
        # While a reply waits to be posted, the customer cannot be saying yes to it.
        seen = "" if await _is_behind(site, name) else None
        await site.board.accept(name, POSTED, Letter(text, str(event.id), sent=sent, in_reply_to=seen))
    except (Busy, StoreError) as error:
        raise HTTPException(429, "The message could not be stored just now.", {"Retry-After": "1"}) from error
    return {"status": "accepted"}


async def _is_behind(site: Site, name: str) -> bool:
    def has_unposted() -> bool:
        saved = site.store.find(name)
        return saved is not None and Outbox(site.store).holds(saved.id)

    if not await site.board.run(has_unposted):
        return False
    await asyncio.sleep(_SETTLING)
    return await site.board.run(has_unposted)


def _is_back(site: Site, name: str, message_id: str) -> bool:
    """A conversation that was handed off and is pending again has been given back to the bot."""
    if not (saved := site.store.find(name)) or not saved.state.get("handoff"):
        return False
    return not Outbox(site.store).holds(saved.id) and not site.board.inbox.answer_to(name, message_id)


class Poster:
    def __init__(self, chatwoot: Chatwoot, store: Store) -> None:
        self._outbox = Outbox(store)
        headers = {"Api-Access-Token": chatwoot.token}  # nginx drops the underscored name in Chatwoot's docs.
        self._client = httpx2.Client(base_url=chatwoot.url, headers=headers, timeout=_POST_SECONDS)

    def post_one(self) -> bool:
        if not (delivery := self._outbox.take()):
            return False
        _, account, conversation = delivery.conversation.split(":")
        body: dict[str, Any] = {"content": delivery.text, "message_type": "outgoing"}
        action, body = ("messages", body) if delivery.text else ("toggle_status", {"status": "open"})
        try:
            response = self._client.post(f"/api/v1/accounts/{account}/conversations/{conversation}/{action}", json=body)
            fault = None if response.is_success else f"it answered {response.status_code}"
            is_final = response.is_client_error and response.status_code not in _MAY_PASS
        except httpx2.HTTPError as error:
            fault, is_final = type(error).__name__, False
        is_final |= delivery.attempts >= _MOST_ATTEMPTS
        if fault:
            log.warning("Chatwoot did not take a reply (%s). %s", fault, "Giving up." if is_final else "Trying later.")
        (self._outbox.put_off if fault and not is_final else self._outbox.settle)(delivery)
        return True

    def close(self) -> None:
        self._client.close()
