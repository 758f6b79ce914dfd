"""Reads conversations from any supported file, one at a time, so that memory does not grow with their number."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from deskhand.errors import SetupError
from deskhand.grading.readers.columns import Columns
from deskhand.grading.readers.exports import read_exports
from deskhand.grading.readers.labels import folded
from deskhand.grading.readers.messages import Messages
from deskhand.grading.readers.tabular import read_tables
from deskhand.grading.records import Broken, Record
from deskhand.grading.scratch import scratch_database
from deskhand.language.text import one_line

__all__ = ["Columns", "read_conversations"]

log = logging.getLogger(__name__)

EXPORTS = (".json", ".jsonl", ".ndjson", ".parquet")
_STORES = (".db", ".sqlite", ".sqlite3")
_Sourced = tuple[str, Record | Broken]


def read_conversations(
    paths: Iterable[Path], columns: Columns | None = None, store: str | None = None, unique: bool = True
) -> Iterator[Record | Broken]:
    """With `unique`, an id that an earlier file has too gets its own file's name in front."""
    columns = columns or Columns()
    items = _without(columns.skipped_tags, _read_all(list(dict.fromkeys(paths)), columns, store))
    with closing(scratch_database("CREATE TABLE ids (id TEXT PRIMARY KEY, source TEXT)")) as seen:
        for source, item in items:
            if unique and isinstance(item, Record):
                own = item.transcript.id
                for name in (own, f"{source}:{own}"):
                    if seen.execute("INSERT OR IGNORE INTO ids VALUES (?, ?)", (one_line(name), source)).rowcount:
                        item = replace(item, transcript=replace(item.transcript, id=name))
                        break
                    if seen.execute("SELECT source FROM ids WHERE id = ?", (one_line(name),)).fetchone()[0] == source:
                        item = Broken(own, "an earlier conversation of the file has this id")
                        break
            yield item


def _without(tags: Sequence[str], items: Iterable[_Sourced]) -> Iterator[_Sourced]:
    names, counts = {folded(tag): tag for tag in tags}, Counter[str]()
    for source, item in items:
        found = names.keys() & map(folded, item.transcript.tags if isinstance(item, Record) else ())
        counts.update(found)
        if not found:
            yield source, item
    for tag, name in names.items():
        log.warning("Left out with the tag “%s”: %s.", name, f"{counts[tag]:,}" if counts[tag] else "none has it")


def _read_all(paths: list[Path], columns: Columns, store: str | None) -> Iterator[_Sourced]:
    for path in paths:
        if not path.is_file():
            raise SetupError(f"there is no file {path}.")
    # One Chatwoot conversation may be spread over several files, a page in each.
    with closing(Messages()) as pages:
        for path in paths:
            suffix = path.suffix.lower()
            if suffix in _STORES:
                yield from ((str(path), item) for item in _stored(str(path)))
            elif suffix in EXPORTS:
                yield from ((str(path), item) for item in read_exports(path, pages, columns))
            else:
                yield from read_tables(path, columns)
        yield from (("chatwoot", item) for item in pages.conversations())
    yield from (("store", item) for item in (_stored(store) if store else ()))


def _stored(location: str) -> Iterator[Record | Broken]:
    from deskhand.grading.stored import stored_facts, stored_transcript
    from deskhand.store.transcripts import read_stored

    names: dict[str, str] = {}
    for assistant, conversation in read_stored(location):
        # Two assistants in one store may use the same id.
        name = names.setdefault(assistant, f"{assistant}:" if names else "") + conversation.name
        yield Record(replace(stored_transcript(conversation, assistant), id=name), facts=stored_facts(conversation))
