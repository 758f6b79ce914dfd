"""Prometheus metrics, summed over one machine's workers, and the log of requests."""

import logging
import time
from collections.abc import Iterator, Mapping

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deskhand.dialogue.turns import Turn

log = logging.getLogger(__name__)

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)
_requests = Counter("deskhand_requests", "HTTP requests.", ["route", "status"])
_request_seconds = Histogram("deskhand_request_seconds", "From a request to its end.", ["route"], buckets=_SECONDS)
_turns = Counter("deskhand_turns", "Turns that were saved.", ["channel", "mode", "error"])
_turn_seconds = Histogram("deskhand_turn_seconds", "The work of one turn, without its wait.", buckets=_SECONDS)
_llm_calls = Counter("deskhand_llm_calls", "Calls to the language model.")
_bookings = Counter("deskhand_bookings", "Bookings that were made, changed or cancelled.", ["status"])


def count_turn(channel: str | None, turn: Turn) -> None:
    _turns.labels(channel or "chat", turn.mode, turn.error or "").inc()
    _turn_seconds.observe(turn.ms / 1000)
    _llm_calls.inc(turn.llm_calls)
    if turn.booking and channel != "study":
        _bookings.labels(turn.booking.status).inc()


class _Backlog(Collector):
    def __init__(self, counts: Mapping[str, int]) -> None:
        self._counts = counts

    def collect(self) -> Iterator[GaugeMetricFamily]:
        gauge = GaugeMetricFamily("deskhand_waiting", "What waits in each of the store's queues.", labels=["queue"])
        for queue, count in self._counts.items():
            gauge.add_metric([queue], count)
        yield gauge


def exposition(backlog: Mapping[str, int]) -> bytes:
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    registry.register(_Backlog(backlog))
    return generate_latest(registry)


class Watched:
    """A request is known by its route's pattern, so that no id, token or text reaches a log or a label."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), 500

        async def note(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), (b"x-content-type-options", b"nosniff")]
            await send(message)

        try:
            return await self._app(scope, receive, note)
        finally:
            route, seconds = getattr(scope.get("route"), "path", "other"), time.perf_counter() - began
            _requests.labels(route, status).inc()
            _request_seconds.labels(route).observe(seconds)
            if scope["method"] != "GET" or status >= 400:
                log.info("%s %s %d in %d ms", scope["method"], route, status, seconds * 1000)
