"""The command line. Each command imports what it needs when it runs, so that `--help` answers at once."""

import gc
import logging
import sys
from typing import Annotated

import typer

from deskhand.cli import backup, bench, chat, check, grade, init, score, serve, simulate, test, train
from deskhand.errors import DeskhandError, SetupError

# New objects between two garbage collections. With Python's 700, a tenth of the start goes on searching the imports.
_COLLECT_AFTER = 20_000

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (init.init, check.check, chat.chat, serve.serve, test.test, simulate.simulate, grade.grade, bench.bench):
    app.command()(command)
app.command()(backup.backup)
app.add_typer(score.app, name="score")
app.add_typer(train.app, name="train")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("deskhand"))
        raise typer.Exit


@app.callback()
def _common(
    verbose: Annotated[bool, typer.Option("--verbose", help="Log how each message was understood.")] = False,
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Turn a table into an assistant that finds and books things, and grade helpdesk conversations."""
    logging.basicConfig(format="%(levelname)s: %(message)s")
    logging.getLogger("deskhand").setLevel(logging.DEBUG if verbose else logging.WARNING)


def main() -> None:
    """Exits with 2 for a mistake in the set-up, and with 1 for a failure at run time or a failed test."""
    gc.set_threshold(_COLLECT_AFTER)
    try:
        app(prog_name="deskhand")
    except (DeskhandError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, SetupError) else 1)
