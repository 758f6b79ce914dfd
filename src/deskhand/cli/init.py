"""deskhand init"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from deskhand.errors import SetupError


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write assistant.yaml in.")],
    first: Annotated[
        list[Path] | None, typer.Option("--from", metavar="FILE...", help="CSV, XLSX or JSON tables.")
    ] = None,
    more: Annotated[list[Path] | None, typer.Argument(metavar="FILE", hidden=True)] = None,
    example: Annotated[str | None, typer.Option(help="Copy an example instead: appointments or stays.")] = None,
    name: Annotated[
        str | None, typer.Option(help="What the assistant is called.", show_default="the folder's name")
    ] = None,
    language: Annotated[str | None, typer.Option(help="en or zh.", show_default="that of the tables")] = None,
    timezone: Annotated[str | None, typer.Option(help="Such as Europe/London.", show_default="a guess")] = None,
) -> None:
    """Draft an assistant from tables. Each file or sheet becomes a domain, and is copied into the folder."""
    from deskhand.cli.findings import print_findings
    from deskhand.definition.drafting import copy_example, draft
    from deskhand.definition.loading import load_definition

    notes: list[str] = []
    if example and not (first or more or name or language or timezone):
        path = copy_example(folder, example)
    elif first and not example:
        # An option takes one value, so the files after the first arrive as arguments.
        path, notes = draft(folder, [*first, *(more or ())], name, language, timezone)
    else:
        raise SetupError("Give your tables with --from FILE, or start from --example appointments and no other option.")
    print(f"Wrote {path}", *notes, sep="\n")
    print_findings(load_definition(folder))
    quoted = shlex.quote(str(folder))
    print(f"After an edit, run: deskhand check {quoted}\nTo talk to it, run: deskhand chat {quoted}")
