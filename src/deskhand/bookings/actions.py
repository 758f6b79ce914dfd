"""Tells the business's own system of an order, through a Python function or a webhook."""

import asyncio
import hashlib
import importlib.util
import inspect
import logging
import os
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from types import ModuleType
from typing import Any

from deskhand.bookings.booking import Booking
from deskhand.bookings.orders import OrderKind, Setback
from deskhand.bookings.webhooks import UnknownOutcome, call_webhook
from deskhand.definition.domains import Definition
from deskhand.errors import DeskhandError, SetupError, suggest
from deskhand.language.text import one_line

log = logging.getLogger(__name__)

_IMPORTING = threading.RLock()  # Or another thread finds an action's module half made.
_MOST_DETAILS = 8


@dataclass(frozen=True, kw_only=True)
class ActionRequest:
    """A retry of the same order has the same `idempotency_key`, so an action that records it acts only once.

    `conversation` is empty for an order from staff. The fields from `start` on are those of `Booking`.
    """

    kind: OrderKind
    idempotency_key: str
    reference: str
    conversation: str
    domain: str
    row: Mapping[str, str | None] | None
    values: Mapping[str, str | int | float | bool]
    start: datetime | None = None
    end: datetime | None = None
    resource: str | None = None
    total: Decimal | None = None
    customer: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, str | int | float | bool] = field(default_factory=dict)
    note: str = ""


class Refused(DeskhandError):
    """Raise this in an action to turn an order down. The customer is told the message, such as "fully booked"."""


Action = Callable[[ActionRequest], object]


class Actions:
    def __init__(self, definition: Definition) -> None:
        self._actions = {
            name: _load(
                domain.action, definition.folder, f"{definition.folder / 'assistant.yaml'}: domains.{name}.action"
            )
            for name, domain in definition.domains.items()
            if domain.action
        }

    def __contains__(self, domain: str) -> bool:
        return domain in self._actions

    def run(self, kind: OrderKind, booking: Booking, key: str, conversation: str) -> Booking | Setback:
        """The booking with the reference and the details that the action gave it."""
        if booking.domain not in self._actions:
            return booking
        request = ActionRequest(
            kind=kind,
            idempotency_key=key,
            conversation=conversation,
            row=dict(booking.row) if booking.row else None,
            **{name: dict(getattr(booking, name)) for name in ("values", "customer", "options")},  # type: ignore[arg-type]
            **{n: getattr(booking, n) for n in ("reference", "domain", "start", "end", "resource", "total", "note")},
        )
        try:
            result = self._actions[booking.domain](request)
            own, details = _own_reference(result), _details(result)
        except Refused as refusal:
            return Setback("refused", one_line(str(refusal))[:300].rstrip(".。"))
        except Exception as error:
            log.exception("The action of '%s' failed (idempotency key %s).", booking.domain, key)
            return Setback("unknown", reference=booking.reference) if _may_have_acted(error) else Setback("failed")
        return replace(booking, reference=own if own and kind == "book" else booking.reference, details=details)


def _may_have_acted(error: Exception) -> bool:
    """Each HTTP library that a function may use has its own class for a timeout."""
    return isinstance(error, UnknownOutcome) or any("Timeout" in kind.__name__ for kind in type(error).__mro__)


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


def _imported(path: Path, failure: str) -> ModuleType:
    name = f"deskhand_action_{hashlib.sha256(bytes(path) + path.read_bytes()).hexdigest()[:12]}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except Exception as error:
            del sys.modules[name]
            raise SetupError(f"{failure}: {error!r}") from error
    return sys.modules[name]


def _load(target: str, folder: Path, place: str) -> Action:
    target = os.path.expandvars(target)
    if target.startswith(("http://", "https://")):
        return lambda request: _await(call_webhook(target, vars(request)))
    file, _, name = target.rpartition(":")
    if not file.endswith(".py"):
        raise SetupError(f"{place}: '{target}' is neither file.py:function nor an http(s) address.")
    path = folder / file
    if not path.is_file():
        raise SetupError(f"{place}: there is no file {path}. {suggest(file, [p.name for p in folder.glob('*.py')])}")
    with _IMPORTING:
        module = _imported(path, f"{place}: importing {file} failed")
    functions: dict[str, Any] = {key: value for key, value in vars(module).items() if callable(value)}
    if name not in functions:
        raise SetupError(f"{place}: {file} has no function '{name}'. {suggest(name, functions)}")
    function: Action = functions[name]
    if inspect.iscoroutinefunction(function):
        return lambda request: _await(function(request))
    return function


def _await(coroutine: Any) -> object:
    with ThreadPoolExecutor(1) as thread:  # The caller's thread may be running a loop of its own.
        return thread.submit(asyncio.run, coroutine).result()
