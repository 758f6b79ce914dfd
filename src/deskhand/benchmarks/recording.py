"""Keeps a model's answers on disk, so that a run resumes, and a changed pipeline pays only for its changed prompts."""

import hashlib
import sqlite3
import threading
import time
from collections.abc import Callable, Generator
from dataclasses import replace
from pathlib import Path

from deskhand.errors import BadAnswer, DeskhandError, ModelError
from deskhand.llm.metering import current_usage
from deskhand.llm.model import Message, Model, Request

_OUTAGE = 3  # failed calls in a row


class Outage(DeskhandError):
    """Not a `ModelError`, which the pipeline would answer with an apology and go on."""


class RecordedModel(Model):
    """`open_model` is called when the record first lacks an answer. `name` tells its answers from other models'."""

    def __init__(self, open_model: Callable[[], Model], name: str, path: Path) -> None:
        self._open_model, self._name = open_model, name
        self._model: Model | None = None
        self._prepared: set[tuple[Message, ...]] = set()
        self._failures = 0
        self._lock = threading.Lock()
        self._database = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=30)
        self._database.execute(
            "CREATE TABLE IF NOT EXISTS answers "
            "(digest BLOB PRIMARY KEY, text TEXT, error TEXT, seconds REAL, read INTEGER, written INTEGER)"
        )

    def stream(self, request: Request) -> Generator[str, None, None]:
        digest, usage = hashlib.sha256(repr((self._name, request)).encode()).digest(), current_usage()
        with self._lock:
            found = self._database.execute("SELECT * FROM answers WHERE digest = ?", (digest,)).fetchone()
        if found is None:
            yield from self._ask(request, digest)
            return
        _, text, error, seconds, read, written = found
        usage.seconds_saved += seconds
        usage.tokens_read += read
        usage.tokens_written += written
        yield text
        if error:
            raise BadAnswer(error)

    def _ask(self, request: Request, digest: bytes) -> Generator[str, None, None]:
        usage, began = current_usage(), time.perf_counter()
        with self._lock:
            model = self._model = self._model or self._open_model()
            if request.prefix not in self._prepared:
                model.prepare(request.prefix)
                self._prepared.add(request.prefix)
        usage.seconds_saved -= time.perf_counter() - began  # A running assistant has done this already.
        pieces: list[str] = []
        counts: list[tuple[int, int]] = []
        began = time.perf_counter()

        def keep(error: str | None = None) -> None:
            read, written = counts[-1] if counts else (0, len(pieces))
            usage.tokens_read += read
            usage.tokens_written += written
            row = digest, "".join(pieces), error, time.perf_counter() - began, read, written
            with self._lock:
                self._failures = 0
                self._database.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?)", row)

        try:
            for piece in model.stream(replace(request, on_usage=lambda *tokens: counts.append(tokens))):
                pieces.append(piece)
                yield piece
        except GeneratorExit:  # The caller has read all that it wants, and would stop here again.
            keep()
            raise
        except BadAnswer as error:
            keep(str(error))
            raise
        except ModelError as error:
            self._failures += 1
            if self._failures >= _OUTAGE:
                raise Outage(f"{error} Run this again to go on from here.") from error
            raise
        keep()

    def close(self) -> None:
        self._database.close()
        if self._model:
            self._model.close()
