"""deskhand init"""

import shlex
from pathlib import Path
from typing import Annotated

import typer


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write assistant.yaml in.")],
    first: Annotated[list[Path], typer.Option("--from", metavar="FILE...", help="CSV, XLSX or JSON tables.")],
    more: Annotated[list[Path] | None, typer.Argument(metavar="FILE", hidden=True)] = None,
    name: Annotated[
        str | None, typer.Option(help="What the assistant is called.", show_default="the folder's name")
    ] = None,
    language: Annotated[str | None, typer.Option(help="en or zh.", show_default="that of the tables")] = None,
    timezone: Annotated[str | None, typer.Option(help="Such as Europe/London.", show_default="this computer's")] = None,
) -> None:
    """Draft an assistant from tables. Each file or sheet becomes a domain, and is copied into the folder."""
    from deskhand.definition.drafting import draft
    from deskhand.definition.loading import load_definition

    # An option takes one value, so the files after the first arrive as arguments.
    path, drafts = draft(folder, [*first, *(more or ())], name, language, timezone)
    print(f"Wrote {path}")
    for domain in drafts:
        print(f"  {domain.name}: {domain.rows:,} rows, named by {domain.label}")
        parts = {
            "search by": domain.search,
            "tells": domain.tell,
            "books with": domain.book,
            "keeps private": domain.private,
        }
        for title, names in parts.items():
            print(f"    {title}: {', '.join(names) or 'nothing'}")
    load_definition(folder)
    print(f"Check what it may tell customers, then run: deskhand chat {shlex.quote(str(folder))}")
