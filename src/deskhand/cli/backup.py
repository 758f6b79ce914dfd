"""`deskhand backup`."""

from pathlib import Path
from typing import Annotated

import typer

from deskhand.cli import options


def backup(
    file: Annotated[Path, typer.Argument(help="The new file. To restore it, give it as --store.")],
    store: options.Store = None,
) -> None:
    """Copy an SQLite store, even while it serves."""
    from deskhand.store.backup import back_up

    back_up(store, file)
    print(f"Wrote {file}")
