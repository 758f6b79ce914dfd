"""A worker's application."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from deskhand.bookings.mail import Mailer
from deskhand.server import api, cards, chat, operations
from deskhand.server.channels import chatwoot, openai, rasa
from deskhand.server.chores import Chores
from deskhand.server.desk import conversation, corrections, lists, questions, signing_in
from deskhand.server.diary import api as diary_api
from deskhand.server.diary import blocks, bookings, calendar, feeds, forms, imports, today
from deskhand.server.logs import start_logging
from deskhand.server.metrics import Watched
from deskhand.server.pages import STATIC
from deskhand.server.refusals import SizeRefusals, handle_refusals
from deskhand.server.settings import Settings
from deskhand.server.site import Site
from deskhand.server.study import reports, tasks

log = logging.getLogger(__name__)

MOST_BYTES = 64 * 1024  # of a body, unless its route allows more
_POSTERS = 4
# A turn gives the interpreter's lock up at each query, and by default would wait 5 ms to have it back.
_SWITCH_SECONDS = 0.0005


def create_app(settings: Settings) -> ASGIApp:
    start_logging(settings.verbose)
    sys.setswitchinterval(_SWITCH_SECONDS)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with ExitStack() as opened:
            site = app.state.site = Site(settings, opened)
            _start_chores(site, opened)
            gc.freeze()  # Or each full collection would stop every turn, to walk all that was imported.
            yield

    app = FastAPI(
        title="Deskhand",
        version=version("deskhand"),
        description="Send a bearer token: the one that `POST /api/conversations` gives a customer, or the server's key,"
        " which is its DESKHAND_SERVER_KEY.",
        lifespan=lifespan,
        docs_url=None,  # FastAPI's own pages load scripts from a CDN.
        redoc_url=None,
        max_body_size=MOST_BYTES,
    )
    desk = signing_in, lists, conversation, corrections, questions
    diary = today, calendar, forms, bookings, blocks, imports, feeds
    for part in (api, cards, diary_api, openai, rasa, chatwoot, operations, chat, *desk, *diary, tasks, reports):
        app.include_router(part.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    handle_refusals(app)
    app.add_middleware(Watched)
    return rasa.open_to_widgets(SizeRefusals(app), settings.widget_origins)


def _start_chores(site: Site, opened: ExitStack) -> None:
    poster = site.settings.chatwoot and opened.enter_context(
        closing(chatwoot.Poster(site.settings.chatwoot, site.store))
    )
    chores = opened.enter_context(closing(Chores()))
    chores.every(1, site.board.inbox.renew)
    chores.every(1, site.study_board.inbox.renew)
    chores.every(1, site.board.sweep)
    chores.every(1, _follow_supervisor)
    if mail := site.settings.mail:
        chores.every(1, Mailer(site.diary, mail, site.settings.moment).send_one)
    for _ in range(_POSTERS):
        if poster:
            chores.every(0.25, poster.post_one)


def _follow_supervisor() -> None:
    """A worker that outlived a killed supervisor would keep the port."""
    if (supervisor := multiprocessing.parent_process()) and not supervisor.is_alive():
        os.kill(os.getpid(), signal.SIGTERM)
