"""Shares the supervisor's language models with the workers, through one bounded queue and a local socket."""

import json
import secrets
import threading
from collections.abc import Generator, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, Listener
from typing import Any

from deskhand.errors import BadAnswer, ModelError
from deskhand.llm.model import NONE, Message, Model, NoModel, Request
from deskhand.llm.opening import open_model, open_standby

_BACKLOG = 512
_PAUSE = 0.01  # seconds


class Relay:
    def __init__(self, queue: int, timeout: float) -> None:
        self._queue, self._timeout = queue, timeout
        self._models: dict[tuple[str | None, str | None], Model] = {}
        self._calls, self._lock = 0, threading.Lock()
        self._closed = threading.Event()
        self._opened, key = ExitStack(), secrets.token_bytes(32)
        self._listener = self._opened.enter_context(Listener(backlog=_BACKLOG, authkey=key))
        self.address = str(self._listener.address), key
        threading.Thread(target=self._accept, daemon=True).start()

    def open(self, name: str | None, base_url: str | None, optional: bool) -> Model:
        if name == NONE:
            return NoModel()
        if (name, base_url) not in self._models:
            model = (open_standby if optional else open_model)(name, base_url, self._timeout)
            self._models[name, base_url] = self._opened.enter_context(closing(model))
        return self._models[name, base_url]

    def close(self) -> None:
        self._closed.set()
        self._opened.close()

    def _accept(self) -> None:
        while not self._closed.is_set():
            try:
                threading.Thread(target=self._attend, args=(self._listener.accept(),), daemon=True).start()
            except (AuthenticationError, EOFError, OSError):  # A worker died as it called, or the relay is closed.
                self._closed.wait(_PAUSE)

    def _attend(self, connection: Connection) -> None:
        with connection, suppress(EOFError, OSError):
            call = json.loads(connection.recv_bytes())
            model = self._models[call["name"], call["base_url"]]
            if "request" not in call:
                return _send(connection, {"available": model.available and self._calls < self._queue})
            with self._lock:
                self._calls += 1
                admitted = self._calls <= self._queue
            try:
                if not admitted:
                    raise ModelError("The language model's queue is full.")
                with closing(model.stream(_request(call["request"]))) as pieces:
                    for piece in pieces:
                        _send(connection, {"text": piece})
                ending = {}
            except ModelError as error:
                ending = {"error": str(error), "answered": isinstance(error, BadAnswer)}
            finally:
                with self._lock:
                    self._calls -= 1
            return _send(connection, ending)
        return None


class RelayedModel(Model):
    """A worker's end. The supervisor has prepared the prefixes."""

    def __init__(self, address: tuple[str, bytes], name: str | None, base_url: str | None) -> None:
        self._address, self._choice = address, {"name": name, "base_url": base_url}

    @property
    def available(self) -> bool:
        with suppress(ModelError), closing(self._call({})) as answers:
            return bool(next(answers)["available"])
        return False

    def stream(self, request: Request) -> Generator[str, None, None]:
        with closing(self._call({"request": vars(request) | {"on_usage": None}})) as answers:
            while "text" in (answer := next(answers)):
                yield answer["text"]
        if "error" in answer:
            raise (BadAnswer if answer["answered"] else ModelError)(answer["error"])

    def _call(self, call: Mapping[str, Any]) -> Generator[dict[str, Any], None, None]:
        try:
            with Client(self._address[0], authkey=self._address[1]) as connection:
                _send(connection, {**self._choice, **call})
                while True:
                    yield json.loads(connection.recv_bytes())
        except (EOFError, OSError) as error:
            raise ModelError("The process that holds the language model does not answer.") from error


def _send(connection: Connection, value: Mapping[str, Any]) -> None:
    connection.send_bytes(json.dumps(value, default=vars).encode())


def _request(fields: dict[str, Any]) -> Request:
    lists: dict[str, Any] = {
        name: tuple(Message(**message) for message in fields[name]) for name in ("prefix", "messages")
    }
    return replace(Request(**fields | lists), tools=tuple(fields["tools"]))
