"""deskhand chat"""

import io
import json
import secrets
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from deskhand.cli import options
from deskhand.llm.model import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from deskhand.assistant import Assistant
    from deskhand.dialogue.setups import Setup

_COMMANDS = "/state shows what is understood so far, /bookings what is booked, and /quit leaves."
_LONGEST_LINE = 65_536  # Far past the longest message; the rest of such a line is never held in memory.


@options.with_setup
def chat(
    folder: options.Folder = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Read a message a line, and print a JSON object for each.")
    ] = False,
    now: options.Now = None,
    store: options.Store = None,
    conversation: Annotated[str | None, typer.Option(metavar="ID", help="A conversation to begin or resume.")] = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    *,
    setup: "Setup",
) -> None:
    """Hold one conversation with an assistant."""
    from deskhand.assistant import Assistant

    model, base_url, method = setup.model, setup.base_url, setup.method
    conversation = secrets.token_hex(6) if conversation is None else conversation
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    if isinstance(out := sys.stdout, io.TextIOWrapper):
        out.reconfigure(encoding="utf-8")
    # What a custom action prints must not land among the JSON objects.
    with (
        redirect_stdout(sys.stderr if as_json else out),
        Assistant(folder, model=model, base_url=base_url, store=store, timeout=timeout, method=method) as assistant,
    ):
        if not as_json:
            return _talk(assistant, conversation, now)
        for line in _lines(sys.stdin):
            turn = assistant.send(line, conversation=conversation, now=now)
            print(json.dumps(turn.to_dict(), ensure_ascii=False), file=out, flush=True)
    return None


def _lines(stream: TextIO) -> Iterator[str]:
    while line := stream.readline(_LONGEST_LINE):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield line.rstrip("\n")


def _typed() -> Iterator[str]:
    from deskhand.language.text import one_line

    if not sys.stdin.isatty():
        for line in _lines(sys.stdin):
            print(f"You: {one_line(line)[:1000]}")
            yield line
        return
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives input() editing and history)
    try:
        while True:
            yield input("You: ")
    except (EOFError, KeyboardInterrupt):
        print()


def _talk(assistant: "Assistant", conversation: str, now: datetime | None) -> None:
    print(f"Say something to {assistant.name}. {_COMMANDS}", file=sys.stderr)
    for line in _typed():
        match line.strip().lower():
            case "/quit" | "/exit":
                break
            case "/help":
                print(_COMMANDS)
            case "/state":
                _show_state(assistant, conversation)
            case "/bookings":
                bookings = assistant.bookings(conversation)
                print(
                    "\n".join(f"  {b.reference} {b.domain}: {b.label or ''} {_json(b.values)}" for b in bookings)
                    or "  None."
                )
            case _:
                print("Desk: ", end="", flush=True)
                turn = assistant.send(
                    line, conversation=conversation, now=now, on_text=lambda text: print(text, end="", flush=True)
                )
                print("" if turn.reply else "(This conversation is with a person now.)")
    print(f"To resume, add: --conversation {conversation}", file=sys.stderr)


def _show_state(assistant: "Assistant", conversation: str) -> None:
    state = assistant.state(conversation)
    print("\n".join(f"  {domain}: {_json(values)}" for domain, values in state.items()) or "  Nothing yet.")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
