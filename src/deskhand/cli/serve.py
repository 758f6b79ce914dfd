"""deskhand serve"""

import os
import re
import secrets
from typing import TYPE_CHECKING, Annotated

import typer

from deskhand.cli import options
from deskhand.errors import SetupError
from deskhand.llm.model import DEFAULT_TIMEOUT, NONE

if TYPE_CHECKING:
    from deskhand.dialogue.setups import Setup

# Calls that may run or wait. The cascade has a better thing to do than wait long, which is to answer by itself.
_SERVED_QUEUE, _EMBEDDED_QUEUE, _CASCADE_QUEUE = 64, 16, 4


@options.with_setup
def serve(
    folder: options.Folder = None,
    host: Annotated[str, typer.Option(help="Off loopback, the API needs DESKHAND_SERVER_KEY.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes that answer. One a core is enough.")] = 1,
    store: options.Store = None,
    now: options.Now = None,
    queue: Annotated[
        int | None, typer.Option(min=1, help="Model calls that may run or wait.", show_default="4 to 64, by model")
    ] = None,
    rate: Annotated[int, typer.Option(min=0, help="Messages a minute in one conversation; 0 for no limit.")] = 120,
    grader: Annotated[
        str, typer.Option(help="For the review desk: small, a folder from train grader, or none.")
    ] = "small",
    expire_days: Annotated[
        int | None, typer.Option(min=1, max=36_500, help="Erase conversations after so many silent days.")
    ] = None,
    log_messages: Annotated[bool, typer.Option("--log-messages", help="Put messages and replies in the log.")] = False,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    *,
    setup: "Setup",
) -> None:
    """Serve the web chat, the review desk, the API and the channels."""
    from deskhand.bookings.mail import MailSettings
    from deskhand.definition.loading import DEMO
    from deskhand.server.settings import Chatwoot, Settings
    from deskhand.server.supervisor import supervise

    url, token, secret = (os.environ.get(f"DESKHAND_CHATWOOT_{name}") for name in ("URL", "TOKEN", "SECRET"))
    if (url or token or secret) and not (url and token and url.startswith(("http://", "https://"))):
        raise SetupError("Chatwoot needs DESKHAND_CHATWOOT_URL, an http(s) address, and DESKHAND_CHATWOOT_TOKEN.")
    origins = os.environ.get("DESKHAND_RASA_ORIGINS", "").lower().replace(",", " ").split()
    if wrong := [origin for origin in origins if not re.fullmatch(r"https?://[^/*]+/?", origin)]:
        raise SetupError(f"DESKHAND_RASA_ORIGINS: '{wrong[0]}' is not a site's address like https://www.example.com.")
    if grader == "llm":
        raise SetupError(
            "--grader: customers need the language model. To use it, run: deskhand grade STORE --grader llm"
        )
    chosen, made_up = os.environ.get("DESKHAND_STAFF_PASSWORD"), secrets.token_urlsafe(12)
    embedded = _CASCADE_QUEUE if setup.method.settled().tracker in ("cascade", "fast") else _EMBEDDED_QUEUE
    settings = Settings(
        folder=folder or DEMO,
        store=store,
        setup=setup,
        now=now,
        queue=queue or (_SERVED_QUEUE if setup.base_url or setup.tracker_base_url else embedded),
        rate=rate,
        grader=None if grader == NONE else grader,
        expire_days=expire_days,
        log_messages=log_messages,
        key=os.environ.get("DESKHAND_SERVER_KEY") or None,
        password=chosen or made_up,
        is_password_kept=bool(chosen),
        mail=MailSettings.from_environment(),
        widget_origins=tuple(origin.removesuffix("/") for origin in origins),
        chatwoot=Chatwoot(url, token, secret) if url and token else None,
    )
    notes = (
        [] if chosen else [f"The staff's password is {made_up} until the next start. DESKHAND_STAFF_PASSWORD sets one."]
    )
    supervise(settings, host, port, workers, timeout, notes)
