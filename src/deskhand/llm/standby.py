"""A model that the assistant can do without: it starts in the background, and is left alone for a while if it fails."""

import logging
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import suppress

from deskhand.errors import BadAnswer, DeskhandError, ModelError
from deskhand.llm.model import Message, Model, Request
from deskhand.system.progress import console, quietly, spinner

log = logging.getLogger(__name__)

# A failure is followed by a pause this many times as long, so that a hung server holds up few customers.
_PAUSE = 5
_PATIENCE = 5  # seconds of waiting for the start, before the wait is explained


class StandbyModel(Model):
    """A call waits for the start, but never for the download of the hub model `missing`."""

    def __init__(self, open_model: Callable[[], Model], missing: str | None = None) -> None:
        self._open_model = open_model
        self._model: Model | None = None
        self._lock = threading.Lock()
        self._closed = False
        self._resumes = 0.0
        self._download = _start_download(missing) if missing else None
        self._work: queue.SimpleQueue[tuple[tuple[Message, ...], Future[None]] | None] = queue.SimpleQueue()
        self._prepared: dict[tuple[Message, ...], Future[None]] = {}
        threading.Thread(target=self._start, daemon=True).start()

    @property
    def available(self) -> bool:
        started = self._model is not None and all(future.done() for future in self._prepared.values())
        return (started or not self._download) and time.monotonic() >= self._resumes

    def prepare(self, prefix: tuple[Message, ...]) -> None:
        self._prepared[prefix] = Future()
        self._work.put((prefix, self._prepared[prefix]))

    def stream(self, request: Request) -> Generator[str, None, None]:
        if prepared := self._prepared.get(request.prefix):
            with suppress(TimeoutError):
                prepared.result(_PATIENCE)
            if not prepared.done():
                with spinner("The model is reading its instructions. This takes a minute or two, once."):
                    prepared.result()
        began = time.monotonic()
        try:
            yield from self._opened().stream(request)
        except BadAnswer:
            raise
        except ModelError:
            self._resumes = time.monotonic() + _PAUSE * (time.monotonic() - began)
            raise

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._work.put(None)
        if self._download:
            self._download.kill()
            self._download.wait()
        if self._model:
            self._model.close()

    def _opened(self) -> Model:
        with self._lock:
            if self._closed:
                raise ModelError("The model is closed.")
            self._model = self._model or self._open_model()
            return self._model

    def _start(self) -> None:
        if self._download:
            assert self._download.stdout and self._download.stdin
            with self._download.stdin, self._download.stdout as output:
                complaint = output.read().strip()
            if self._download.wait():
                return self._warn(complaint or "Its download stopped.")
        with quietly():
            while job := self._work.get():
                prefix, prepared = job
                try:
                    self._opened().prepare(prefix)
                except DeskhandError as error:
                    self._warn(error)
                finally:
                    prepared.set_result(None)
        return None

    def _warn(self, reason: object) -> None:
        if not self._closed:
            log.warning("Going on without the language model. %s", reason)


def _start_download(name: str) -> "subprocess.Popen[str]":
    console.print(f"Getting {name} in the background. Until then, hard messages and small talk are handled less well.")
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "deskhand.llm.downloader", name],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
        start_new_session=True,
    )
