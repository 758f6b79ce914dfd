"""A GGUF model on llama.cpp, started and stopped by Deskhand."""

import hashlib
import json
import logging
import os
import secrets
import subprocess
import sys
import tempfile
import threading
from collections.abc import Generator, Mapping
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

import httpx2

from deskhand.errors import ModelError
from deskhand.llm.grammar import to_grammar
from deskhand.llm.model import Message, Model, Request
from deskhand.system.cores import thread_count
from deskhand.system.folders import cache_folder
from deskhand.system.progress import spinner

if TYPE_CHECKING:
    from deskhand.llm.served import ServedModel

log = logging.getLogger(__name__)

CONTEXT = 8192
_PREFIXES_KEPT = 24  # The chained pipeline has three, and two for each domain.
_PREFIX_TIMEOUT = 1800
# A chat template that knows this switch otherwise puts today's date first, which would void the cache every night.
_OWN_SYSTEM_PROMPT = "/system_override"


class _Engine:
    """One run of the engine's process. It listens on loopback, behind a key that only this object has."""

    def __init__(self, path: Path, prefixes: Path) -> None:
        threads = thread_count()
        self.key = secrets.token_urlsafe()
        self.prefix: tuple[Message, ...] | None = None
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed by stop)
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "deskhand.llm.engine"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            bufsize=0,
            # By default a waiting thread spins, which makes a turn ten times slower once another program wants a core.
            env={"GOMP_SPINCOUNT": "1000"} | dict(os.environ),
            start_new_session=True,
        )
        settings = {"model": str(path), "key": self.key, "prefixes": str(prefixes), "context": CONTEXT}
        assert self.process.stdin
        self.process.stdin.write(json.dumps(settings | {"threads": threads}).encode() + b"\n")

    def address(self) -> str:
        """Waits until the model is loaded."""
        assert self.process.stdout
        if address := self.process.stdout.readline().decode().strip():
            return address
        status = self.process.wait()
        self._errors.seek(0)
        reason = self._errors.read()[-600:].decode(errors="replace").strip()
        raise ModelError(f"llama.cpp did not start (exit status {status}): {reason}")

    def stop(self) -> None:
        if not self._errors.closed:
            with self.process, self._errors:
                self.process.kill()


class EmbeddedModel(Model):
    """Answers one request at a time. Each prefix is read once and kept on disk; a dead engine is started again."""

    def __init__(self, path: Path, timeout: float) -> None:
        self._path = path.resolve()
        self._timeout = timeout
        self._prefixes = cache_folder("prefixes")
        self._lock = threading.Lock()
        self._engine = _Engine(self._path, self._prefixes)  # It loads while the caller goes on.
        self._chat: ServedModel | None = None
        self._address = self._system_switch = ""

    def stream(self, request: Request) -> Generator[str, None, None]:
        with self._lock:
            chat = self._connect()
            self._load(request.prefix)
            fields: dict[str, Any] = {"top_k": 1}
            if grammar := request.grammar or (request.schema and to_grammar(request.schema)):
                fields["grammar"] = grammar
            yield from chat.chat(replace(request, prefix=self._switched(request.prefix)), fields)

    def first_token(self, request: Request) -> Mapping[str, float]:
        with self._lock:
            chat = self._connect()
            self._load(request.prefix)
            return chat.first_token(replace(request, prefix=self._switched(request.prefix)))

    def prepare(self, prefix: tuple[Message, ...]) -> None:
        with self._lock:
            self._connect()
            if not self._saved(prefix).exists():
                self._load(prefix)

    def close(self) -> None:
        self._engine.stop()
        if self._chat:
            self._chat.close()

    def _connect(self) -> "ServedModel":
        from deskhand.llm.served import ServedModel  # A slow import, which here overlaps the engine's start.

        if self._engine.process.poll() is not None:
            self.close()
            self._engine, self._chat = _Engine(self._path, self._prefixes), None
        if self._chat is None:
            self._address = self._engine.address()
            template = self._call("GET", "/props").json()["chat_template"]
            self._system_switch = _OWN_SYSTEM_PROMPT if _OWN_SYSTEM_PROMPT in template else ""
            self._chat = ServedModel("embedded", f"{self._address}/v1", self._engine.key, self._timeout, local=True)
        return self._chat

    def _load(self, prefix: tuple[Message, ...]) -> None:
        if prefix == self._engine.prefix:
            return
        self._engine.prefix = None
        saved = self._saved(prefix)
        try:
            if saved.exists():
                self._call("POST", "/slots/0?action=restore", {"filename": saved.name})
                os.utime(saved)
                self._engine.prefix = prefix
                return
        except (ModelError, OSError):
            log.warning("The saved prompt %s is damaged; reading the prompt again.", saved)
        # An empty message follows the prefix, so that no customer's words reach the disk.
        messages = [vars(message) for message in (*self._switched(prefix), Message("user", ""))]
        with spinner("The model is reading its instructions. This takes a minute or two, once."):
            body = {"messages": messages, "max_tokens": 1, "chat_template_kwargs": {"enable_thinking": False}}
            self._call("POST", "/v1/chat/completions", body)
        self._engine.prefix = prefix
        partial = saved.with_suffix(f".{os.getpid()}")
        try:
            self._call("POST", "/slots/0?action=save", {"filename": partial.name})
            partial.replace(saved)
            for old in sorted(self._prefixes.iterdir(), key=lambda file: -file.stat().st_mtime)[_PREFIXES_KEPT:]:
                old.unlink(missing_ok=True)
        except (ModelError, OSError) as error:
            log.warning("Could not save the prompt, so the next start will be slow: %s", error)

    def _saved(self, prefix: tuple[Message, ...]) -> Path:
        stat = self._path.stat()
        identity = repr((str(self._path), stat.st_size, stat.st_mtime_ns, version("xllamacpp"), prefix))
        return self._prefixes / f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}.kv"

    def _switched(self, prefix: tuple[Message, ...]) -> tuple[Message, ...]:
        return tuple(Message(m.role, m.content + self._system_switch) if m.role == "system" else m for m in prefix)

    def _call(self, method: str, path: str, body: object = None) -> httpx2.Response:
        headers = {"Authorization": f"Bearer {self._engine.key}"}
        try:
            response = httpx2.request(
                method,
                self._address + path,
                json=body,
                headers=headers,
                timeout=_PREFIX_TIMEOUT,
                trust_env=False,
                verify=False,  # Plain HTTP on loopback: skips loading the certificates.
            )
        except httpx2.HTTPError as error:
            raise ModelError(f"llama.cpp stopped answering: {error}") from error
        if response.is_error:
            raise ModelError(f"llama.cpp refused {path}: {response.text[:300]}")
        return response
