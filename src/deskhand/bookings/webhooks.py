"""Posts an order to a webhook, and tells what was done from what only may have been."""

import asyncio
import json
import os
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

WEBHOOK_TIMEOUT = 15.0  # seconds, for the whole call

_LONGEST_BODY = 1_000_000
_LONGEST_PLAIN = 1000
_GATEWAY_TIMEOUTS = (504, 524)
_DOCUMENT = re.compile(rb"<(?:!doctype html|html|head|body)\b", re.IGNORECASE)


class UnknownOutcome(Exception):
    """The order was sent, and nothing says whether it was done."""


async def call_webhook(url: str, order: Mapping[str, Any]) -> object:
    """Its answer, in the form in which a Python action gives one."""
    import httpx2

    headers = {"Idempotency-Key": order["idempotency_key"], "Content-Type": "application/json"}
    if token := os.environ.get("DESKHAND_WEBHOOK_TOKEN"):
        headers["Authorization"] = f"Bearer {token}"
    content = json.dumps(order, default=lambda value: value.isoformat() if isinstance(value, datetime) else str(value))
    body, timeout = bytearray(), httpx2.Timeout(None, connect=WEBHOOK_TIMEOUT / 3)
    try:
        async with (
            asyncio.timeout(WEBHOOK_TIMEOUT),
            httpx2.AsyncClient(timeout=timeout) as client,
            client.stream("POST", url, content=content, headers=headers) as response,
        ):
            async for piece in response.aiter_bytes():
                body += piece
                if len(body) > _LONGEST_BODY:
                    break
    except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
        raise RuntimeError("the webhook could not be reached") from error
    except (TimeoutError, httpx2.RequestError) as error:
        raise UnknownOutcome("the webhook did not finish its answer") from error
    return _answer(response.status_code, bytes(body).strip())


def _answer(status: int, body: bytes) -> object:
    try:
        parsed, is_json = json.loads(body), True
    except (ValueError, RecursionError):
        parsed, is_json = None, False
    answer = parsed if isinstance(parsed, dict) else {}
    if status == 409 or (400 <= status < 500 and answer.get("refused")):
        return {"refused": answer.get("refused") or True}
    if status in _GATEWAY_TIMEOUTS:
        raise UnknownOutcome(f"the webhook's gateway answered {status}")
    if not 200 <= status < 300:
        raise RuntimeError(f"the webhook answered {status}")
    if not is_json and (len(body) > _LONGEST_PLAIN or _DOCUMENT.search(body) or body.startswith(b"{")):
        raise UnknownOutcome("the webhook answered with a page, or with JSON that was cut off")
    return False if parsed is False else answer
