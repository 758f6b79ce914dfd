"""Progress on standard error, so that standard output holds only results."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)

_LOG_EVERY = 60  # seconds
_quiet = ContextVar("quiet", default=False)


@contextmanager
def quietly() -> Iterator[None]:
    """For work in the background, whose spinners would cut into what the user is typing."""
    token = _quiet.set(True)
    try:
        yield
    finally:
        _quiet.reset(token)


@contextmanager
def bytes_bar(title: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Shows a bar, and yields the function that advances it."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), DownloadColumn(), TimeRemainingColumn()
    if not console.is_terminal:
        console.print(f"{title} ({(total - done) / 1e6:,.0f} MB to go)")
    with Progress(*columns, console=console, redirect_stdout=False, disable=not console.is_terminal) as progress:
        task = progress.add_task(title, total=total, completed=done)
        yield lambda size: progress.advance(task, size)


@contextmanager
def count_bar(title: str, total: int | None = None, done: int = 0) -> Iterator[Callable[[int], None]]:
    """As `bytes_bar`, for steps or items. Without a terminal it prints a line a minute."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, redirect_stdout=False, disable=not console.is_terminal) as progress:
        task, logged = progress.add_task(title, total=total, completed=done), time.monotonic()

        def advance(count: int) -> None:
            nonlocal logged, done
            done += count
            progress.advance(task, count)
            if not console.is_terminal and time.monotonic() > logged + _LOG_EVERY:
                console.print(f"{title}: {done:,}" + (f" of {total:,}" if total else ""))
                logged = time.monotonic()

        yield advance


@contextmanager
def spinner(title: str) -> Iterator[None]:
    """Says what is going on during a wait of unknown length."""
    if _quiet.get():
        yield
    elif console.is_terminal:
        with console.status(title):
            yield
    else:
        console.print(title)
        yield
