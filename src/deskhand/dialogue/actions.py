"""Carries out an order: in the store alone, through a Python function, or through a webhook."""

import asyncio
import hashlib
import importlib.util
import inspect
import json
import logging
import os
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from deskhand.bookings.booking import Booking, Books, Status
from deskhand.definition.domains import Definition
from deskhand.dialogue import acts as a
from deskhand.dialogue import updates
from deskhand.dialogue.state import Order, OrderKind, State
from deskhand.errors import DeskhandError, SetupError, suggest
from deskhand.language.text import one_line

log = logging.getLogger(__name__)

WEBHOOK_TIMEOUT = 15.0
_MOST_DETAILS = 8
_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # Nothing that is misread: no 0, O, 1 or I.
_OUTCOMES: dict[OrderKind, tuple[Status, Any]] = {
    "book": ("confirmed", "booked"),
    "change": ("changed", "changed"),
    "cancel": ("cancelled", "cancelled"),
}


@dataclass(frozen=True, kw_only=True)
class ActionRequest:
    """A retry of the same order has the same `idempotency_key`, so an action that records it acts only once."""

    kind: OrderKind
    idempotency_key: str
    reference: str
    conversation: str
    domain: str
    row: Mapping[str, str | None] | None
    values: Mapping[str, str | int | float | bool]


class Refused(DeskhandError):
    """Raise this in an action to turn an order down. The customer is told the message, such as "fully booked"."""


Action = Callable[[ActionRequest], object]


class Actions:
    def __init__(self, definition: Definition) -> None:
        self._definition = definition
        self._actions = {
            name: _load(
                domain.action, definition.folder, f"{definition.folder / 'assistant.yaml'}: domains.{name}.action"
            )
            for name, domain in definition.domains.items()
            if domain.action
        }

    def carry_out(self, order: Order, state: State, books: Books) -> tuple[list[a.Act], Booking | None, str | None]:
        """Runs the order and brings `state` up to date. Returns what to say, the booking, and any failure."""
        # The key depends only on what is saved, so it comes out the same after a crash.
        identity = json.dumps([books.secret, state.orders_settled, order.model_dump()], sort_keys=True)
        key = hashlib.sha256(identity.encode()).hexdigest()[:32]
        reference = order.reference or _new_reference(key, books.is_taken)
        request = ActionRequest(
            kind=order.kind,
            idempotency_key=key,
            reference=reference,
            conversation=books.conversation,
            domain=order.domain,
            row=dict(order.row) if order.row else None,
            values=dict(order.values),
        )
        task, domain = state.enter(order.domain), self._definition.domains[order.domain]
        try:
            result = self._actions[order.domain](request) if order.domain in self._actions else None
            own, details = _own_reference(result), _details(result)
        except Refused as refusal:
            state.orders_settled += 1
            task.wants_booking = task.asked_to_book = False
            return [a.Refuse(one_line(str(refusal))[:300].rstrip(".。"))], None, None
        except Exception:
            log.exception("The action of '%s' failed (idempotency key %s).", order.domain, key)
            state.expect(order.kind, order=order)
            return [a.Say("failed"), a.Confirm(order)], None, "action_failed"
        state.orders_settled += 1
        status, news = _OUTCOMES[order.kind]
        reference = own if own and order.kind == "book" else reference
        booking = Booking(
            reference=reference,
            status=status,
            domain=order.domain,
            label=domain.label_of(order.row) or None,
            row=order.row,
            values=order.values,
            details=details,
        )
        if order.kind != "cancel":
            updates.restore(task, domain, booking)
        elif task.reference in (reference, None):
            task.reference, task.wants_booking, task.asked_to_book, task.changing = None, False, False, False
        return [a.Report(news, booking), a.Say("anything_else")], booking, None


def _new_reference(key: str, is_taken: Callable[[str], bool]) -> str:
    digest = key.encode()
    while True:
        digest = hashlib.sha256(digest).digest()
        reference = "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:6])
        if not is_taken(reference):
            return reference


def _own_reference(result: object) -> str | None:
    """An action answers with nothing, a reference of its own, or a mapping with `reference` or `refused`."""
    if isinstance(result, Mapping):
        if refused := result.get("refused"):
            raise Refused(refused if isinstance(refused, str) else "")
        if result.get("error") or False in (result.get("ok"), result.get("success")):
            raise RuntimeError(f"the action reported an error: {result}")
        result = result.get("reference")
    if result is False:
        raise Refused
    return one_line(str(result))[:64] if isinstance(result, str | int) and result is not True else None


def _details(result: object) -> dict[str, str]:
    given = result.get("details") if isinstance(result, Mapping) else None
    pairs = list(given.items())[:_MOST_DETAILS] if isinstance(given, Mapping) else []
    return {one_line(str(name))[:40]: one_line(str(text))[:300] for name, text in pairs if text not in (None, "")}


def _load(target: str, folder: Path, place: str) -> Action:
    target = os.path.expandvars(target)
    if target.startswith(("http://", "https://")):
        return lambda request: _call_webhook(target, request)
    file, _, name = target.rpartition(":")
    if not file.endswith(".py"):
        raise SetupError(f"{place}: '{target}' is neither file.py:function nor an http(s) address.")
    path = folder / file
    if not path.is_file():
        raise SetupError(f"{place}: there is no file {path}. {suggest(file, [p.name for p in folder.glob('*.py')])}")
    module_name = f"deskhand_action_{hashlib.sha256(bytes(path) + path.read_bytes()).hexdigest()[:12]}"
    if module_name not in sys.modules:
        spec = importlib.util.spec_from_file_location(module_name, path)
        assert spec and spec.loader
        sys.modules[module_name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[module_name])
        except Exception as error:
            del sys.modules[module_name]
            raise SetupError(f"{place}: importing {file} failed: {error!r}") from error
    functions: dict[str, Any] = {key: value for key, value in vars(sys.modules[module_name]).items() if callable(value)}
    if name not in functions:
        raise SetupError(f"{place}: {file} has no function '{name}'. {suggest(name, functions)}")
    function: Action = functions[name]
    if inspect.iscoroutinefunction(function):
        return lambda request: _await(function(request))
    return function


def _await(coroutine: Any) -> object:
    with ThreadPoolExecutor(1) as thread:  # The caller's thread may be running a loop of its own.
        return thread.submit(asyncio.run, coroutine).result()


def _call_webhook(url: str, request: ActionRequest) -> object:
    import httpx2

    headers = {"Idempotency-Key": request.idempotency_key}
    if token := os.environ.get("DESKHAND_WEBHOOK_TOKEN"):
        headers["Authorization"] = f"Bearer {token}"
    response = httpx2.post(url, json=asdict(request), headers=headers, timeout=WEBHOOK_TIMEOUT)
    answer = response.json() if response.content and "json" in response.headers.get("content-type", "") else {}
    answer = answer if isinstance(answer, dict) else {}
    if response.status_code == 409 or (response.is_client_error and answer.get("refused")):
        return {"refused": answer.get("refused") or True}
    if not response.is_success:
        raise RuntimeError(f"the webhook answered {response.status_code}")
    return answer
