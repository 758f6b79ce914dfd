"""Writes a first `assistant.yaml` for some tables."""

import filecmp
import math
import shutil
from collections.abc import Sequence
from pathlib import Path

import tzlocal
import yaml

from deskhand.catalog.files import read_table
from deskhand.catalog.workbooks import sheet_names
from deskhand.definition.guessing import DomainDraft, guess_domain
from deskhand.definition.loading import RESERVED
from deskhand.errors import SetupError
from deskhand.language.text import has_han, spaced


def draft(
    folder: Path, files: Sequence[Path], name: str | None, language: str | None, timezone: str | None
) -> tuple[Path, list[DomainDraft]]:
    """Writes nothing unless every table can be read, and overwrites nothing."""
    path = folder / "assistant.yaml"
    if path.exists():
        raise SetupError(f"{path} exists already. Edit it, or choose another folder.")
    copies: dict[Path, Path] = {}
    tables = []
    for file in dict.fromkeys(files):
        sheets: Sequence[str | None] = found if len(found := sheet_names(file)[0]) > 1 else [None]
        tables += [(file, sheet, read_table(file, sheet=sheet)) for sheet in sheets]
        target = folder / file.name
        if target in copies or (target.exists() and not filecmp.cmp(file, target, shallow=False)):
            raise SetupError(f"{file}: another file is already called {target}. Rename one.")
        copies[target] = file
    language = language or ("zh" if any(has_han("".join(table.columns)) for _, _, table in tables) else "en")

    drafts: list[DomainDraft] = []
    text = _yaml({"name": name or spaced(folder.resolve().name).capitalize() or "Desk"})
    text += _yaml({"language": language}) + _yaml({"timezone": timezone or tzlocal.get_localzone_name() or "UTC"})
    text += "domains:\n"
    for file, sheet, table in tables:
        if table.is_empty():
            raise SetupError(f"{file}: the table has a header but no rows.")
        domain = guess_domain(sheet or file.stem, table, language.startswith("zh"))
        while domain.name in (*RESERVED, *(other.name for other in drafts)):
            domain.name += "_2"
        drafts.append(domain)
        text += _section(domain, {"file": file.name, "sheet": sheet} if sheet else file.name)

    folder.mkdir(parents=True, exist_ok=True)
    for target, file in copies.items():
        if not target.exists():
            shutil.copyfile(file, target)
    path.write_text(text, "utf-8")
    return path, drafts


def _section(domain: DomainDraft, source: object) -> str:
    lines = [
        _yaml({"description": domain.description}),
        _yaml({"source": source}),
        _yaml({"label": domain.label}),
        "search:  # What a customer can search by.\n" if domain.search else "",
        *("  " + _yaml({name: spec}) for name, spec in domain.search.items()),
        _yaml({"tell": domain.tell}).rstrip() + "  # What else a customer may be told.\n",
        f"# Named nowhere, and so private: {', '.join(domain.private)}\n" if domain.private else "",
        "book:  # What a booking needs. Remove this section if nothing can be booked.\n",
        *("  " + _yaml({name: spec}) for name, spec in domain.book.items()),
    ]
    return (
        "  "
        + _yaml({domain.name: None}).removesuffix(" null\n")
        + "\n"
        + "".join(f"    {line}" for line in lines if line)
    )


def _yaml(entry: dict[str, object]) -> str:
    """One key and its value, on one line."""
    return (
        yaml.safe_dump(entry, default_flow_style=True, allow_unicode=True, sort_keys=False, width=math.inf)[1:-2] + "\n"
    )
