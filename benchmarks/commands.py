"""Runs Deskhand's commands from a script, as a user would type them."""

import sys
from contextlib import redirect_stdout
from io import StringIO

from deskhand.cli import app


def deskhand(*arguments):
    """What the command printed."""
    words = list(map(str, arguments))
    print("deskhand", *words, file=sys.stderr)
    with redirect_stdout(StringIO()) as printed:
        if status := app(words, prog_name="deskhand", standalone_mode=False):
            sys.exit(status)
    return printed.getvalue()
