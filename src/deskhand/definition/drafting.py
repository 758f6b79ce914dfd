"""Writes a first `assistant.yaml` for some tables."""

import filecmp
import math
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

import tzlocal
import yaml

from deskhand.catalog.sources import FileSource
from deskhand.catalog.workbooks import sheet_names
from deskhand.definition.guessing import DomainDraft, guess_domain
from deskhand.definition.loading import DEMO, RESERVED
from deskhand.definition.regions import guess_date_order, guess_region, guess_timezone
from deskhand.errors import SetupError, suggest
from deskhand.language.text import has_han, spaced

EXAMPLES = {"appointments": DEMO.parent / "examples" / "appointments", "stays": DEMO}
_NOTES = {
    "region": "Where customers' phone numbers are from.",
    "date_order": "dmy reads 3/4 as 3 April, and mdy as March 4.",
    "contact": "What a customer is asked for: any of name, phone and email.",
    "search": "What a customer can search by.",
    "tell": "What else a customer may be told.",
    "book": "What a booking needs. Remove this section if nothing can be booked.",
    "diary": "What a booking takes, so that it is never sold twice.",
    "spans_closed": "A hire may run over days on which you are closed.",
    "total": "What a booking costs.",
}


def draft(
    folder: Path, files: Sequence[Path], name: str | None, language: str | None, timezone: str | None
) -> tuple[Path, list[str]]:
    """Gives the file, and notes on it. Writes nothing unless every table can be read, and overwrites nothing."""
    path = folder / "assistant.yaml"
    if path.exists():
        raise SetupError(f"{path} exists already. Edit it, or choose another folder.")
    copies: dict[Path, Path] = {}
    tables, notes = [], []
    for file in dict.fromkeys(files):
        shown, hidden = sheet_names(file)
        notes += [f"Skipped the hidden sheet '{sheet}' of {file.name}." for sheet in hidden]
        sheets: Sequence[str | None] = shown if shown and len(shown + hidden) > 1 else [None]
        tables += [(file, sheet, FileSource(file, sheet).read(())) for sheet in sheets]
        target = folder / file.name
        if target in copies or (target.exists() and not filecmp.cmp(file, target, shallow=False)):
            raise SetupError(f"{file}: another file is already called {target}. Rename one.")
        copies[target] = file
    language = language or ("zh" if any(has_han("".join(table.cells.columns)) for *_, table in tables) else "en")

    drafts: list[DomainDraft] = []
    sections = []
    for file, sheet, table in tables:
        if table.cells.is_empty():
            raise SetupError(f"{file}: the table has a header but no rows.")
        domain = guess_domain(sheet or file.stem, table, language.startswith("zh"))
        while domain.name in (*RESERVED, *(other.name for other in drafts)):
            domain.name += "_2"
        drafts.append(domain)
        source = {"file": file.name, "sheet": sheet} if sheet else file.name
        sections += [f"  {_key(domain.name)}", *(f"    {line}" for line in _section(domain, source))]

    zone = timezone or tzlocal.get_localzone_name() or "UTC"
    columns = [column for domain in drafts for column in domain.columns]
    region = guess_region(columns, zone)
    if not timezone:
        timezone = guess_timezone(zone, region)
        whose = (
            "this computer's" if timezone == zone else f"that of the region {region}, since this computer has {zone}"
        )
        notes.append(f"Chose the time zone {timezone}, which is {whose}. If that is wrong, edit `timezone`.")
    keys = {
        "name": name or spaced(folder.resolve().name).capitalize() or "Desk",
        "language": language,
        "timezone": timezone,
        "region": region,
        "date_order": guess_date_order(columns, region),
        "contact": ["name", "phone"] if any(domain.trade.diary for domain in drafts) else None,
    }
    lines = [*(_noted(key, value) for key, value in keys.items() if value), "domains:", *sections]

    folder.mkdir(parents=True, exist_ok=True)
    for target, file in copies.items():
        if not target.exists():
            shutil.copyfile(file, target)
    path.write_text("\n".join([*lines, ""]), "utf-8")
    return path, notes


def copy_example(folder: Path, name: str) -> Path:
    if name not in EXAMPLES:
        raise SetupError(f"--example: there is no example '{name}'. {suggest(name, EXAMPLES)}")
    files = sorted(EXAMPLES[name].iterdir())
    for file in files:
        if (folder / file.name).exists():
            raise SetupError(f"{folder / file.name} exists already. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
    return folder / "assistant.yaml"


def _section(domain: DomainDraft, source: object) -> Iterator[str]:
    def block(name: str, entries: object) -> Iterator[str]:
        if isinstance(entries, dict) and entries:
            yield f"{name}:  # {_NOTES[name]}"
            yield from (f"  {(_noted if name == 'diary' else _line)(key, value)}" for key, value in entries.items())

    yield _line("description", domain.description)
    if domain.synonyms:
        yield _line("synonyms", domain.synonyms)
    yield _line("source", source)
    yield _line("label", domain.label)
    yield from block("search", domain.search)
    yield _noted("tell", domain.tell)
    if domain.private:
        yield "# Private. To let customers hear of one, add it to `tell`."
        yield from (f"#   {name}: {reason}" for name, reason in domain.private.items())
    yield from block("book", domain.trade.book)
    yield from block("diary", domain.trade.diary)
    if not domain.trade.diary:
        yield "# With no diary, two customers can book the same row at once. The table does not show what one takes."
    if domain.trade.total:
        yield _noted("total", domain.trade.total)


def _noted(name: str, value: object) -> str:
    return _line(name, value) + (f"  # {_NOTES[name]}" if name in _NOTES else "")


def _key(name: str) -> str:
    return _line(name, None).removesuffix(" null")


def _line(name: str, value: object) -> str:
    entry = {name: value}
    return yaml.safe_dump(entry, default_flow_style=True, allow_unicode=True, sort_keys=False, width=math.inf)[1:-2]
