"""Checks the set-up, holds the language model, grades, and keeps the workers running."""

import logging
import os
import signal
import socket
import sys
import tempfile
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from deskhand.bookings.identity import check_identity
from deskhand.definition.domains import Definition
from deskhand.definition.loading import load_definition
from deskhand.errors import DeskhandError, SetupError
from deskhand.server.access import is_loopback
from deskhand.server.chores import Chores
from deskhand.server.desk.grading import Marker
from deskhand.server.logs import start_logging
from deskhand.server.relay import Relay
from deskhand.server.settings import Settings
from deskhand.server.study.design import read_arms, study_name
from deskhand.store.archive import Archive
from deskhand.store.database import Database
from deskhand.store.store import Store
from deskhand.system.progress import console

log = logging.getLogger(__name__)

_BACKLOG = 2048
_GRACE = 30  # seconds in which turns may finish, once the server is told to stop


def supervise(settings: Settings, host: str, port: int, workers: int, timeout: float, notes: list[str]) -> None:
    """Returns on SIGINT or SIGTERM. `notes` are printed under the addresses."""
    verbose = logging.getLogger("deskhand").isEnabledFor(logging.DEBUG)
    start_logging(verbose)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    definition = load_definition(settings.folder)
    arms = read_arms(definition, settings.setup)
    with ExitStack() as opened:
        listener = opened.enter_context(_listen(host, port))
        scratch = os.environ["PROMETHEUS_MULTIPROC_DIR"] = opened.enter_context(tempfile.TemporaryDirectory())
        database = opened.enter_context(closing(Database(settings.store)))
        if database.in_memory:  # Workers cannot share memory, so they share a file that is thrown away.
            settings = replace(settings, store=str(Path(scratch, "store.sqlite")))
            database = opened.enter_context(closing(Database(settings.store)))
        check_identity(definition, database)
        relay = opened.enter_context(closing(Relay(settings.queue, timeout)))
        for setup in dict.fromkeys([settings.setup, *arms.values()]):
            setup.build(definition, relay.open).prepare()
        _start_chores(settings, definition, database, opened)
        address, port = listener.getsockname()[:2]
        settings = replace(settings, loopback=is_loopback(address), verbose=verbose, arms=arms)
        settings = replace(settings, signing_key=database.signing_key(), relay=relay.address)
        _announce(settings, definition, f"http://{f'[{address}]' if ':' in address else address}:{port}", notes)
        config = uvicorn.Config(
            partial(_create_app, settings),
            factory=True,
            workers=workers,
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=75,  # Longer than a proxy's or a client's, so that they close an idle connection first.
            timeout_graceful_shutdown=_GRACE,
            timeout_worker_healthcheck=_GRACE,
        )
        (pool := Multiprocess(config, [listener])).run()
        if any(process.exitcode == STARTUP_FAILURE for process in pool.processes):
            raise DeskhandError("A worker could not start. The reason is above.")


def _create_app(settings: Settings) -> Any:
    from deskhand.server.app import create_app  # Its metrics need the folder that the supervisor has named.

    return create_app(settings)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        raise SetupError(f"Cannot listen on {host}, port {port}: {error.strerror}. Try --host or --port.") from error


def _start_chores(settings: Settings, definition: Definition, database: Database, opened: ExitStack) -> None:
    marker = settings.grader and Marker(settings.grader, Store(database, definition.id), definition)
    chores = opened.enter_context(closing(Chores()))
    if marker:
        chores.every(0.5, marker.grade_due)
    if days := settings.expire_days:

        def expire() -> None:
            before, today = datetime.now(UTC) - timedelta(days), definition.local(settings.moment()).date()
            names = definition.id, study_name(definition)
            if erased := sum(Archive(Store(database, name)).expire(before, today) for name in names):
                database.forget()
                log.info("Erased %d conversations that were over %d days old.", erased, days)

        chores.every(3600, expire)


def _announce(settings: Settings, definition: Definition, url: str, notes: list[str]) -> None:
    if not (settings.loopback or settings.key):
        notes = [*notes, "The API and the channels refuse every call until DESKHAND_SERVER_KEY is set."]
    places = {"Chat": "/", "Developer's view": "/dev", "Review desk": "/desk", "API": "/docs"}
    lines = [f"Serving {definition.name}.", *(f"  {title:<17} {url}{path}" for title, path in places.items()), *notes]
    console.print("\n".join(lines))
