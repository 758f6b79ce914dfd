"""deskhand check"""

from pathlib import Path
from typing import Annotated

import typer


def check(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="The assistant's folder.", show_default="the demo")
    ] = None,
) -> None:
    """Show what was understood of each column, what is public, what was skipped and what can be double-booked."""
    from deskhand.cli.findings import print_findings
    from deskhand.definition.loading import DEMO, load_definition

    if print_findings(load_definition(folder or DEMO)):
        raise typer.Exit(1)
