"""The items of a JSON array, of JSON Lines, or of a single JSON object, one at a time."""

import codecs
import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import ijson

from deskhand.catalog.files import MAX_BYTES
from deskhand.errors import SetupError
from deskhand.grading.records import Broken

_SNIFFED = 10_000_000  # bytes of the first line


def json_items(path: Path) -> Iterator[tuple[str, Any]]:
    """Each item with its place in the file. An item that is not valid JSON comes as `Broken`."""
    if path.stat().st_size > MAX_BYTES:
        raise SetupError(f"{path}: the file is larger than {MAX_BYTES // 10**9} GB.")
    with path.open("rb") as file:
        start = len(codecs.BOM_UTF8) * (file.read(3) == codecs.BOM_UTF8)
        file.seek(start)
        opening = file.read(4096).lstrip()[:1]
        file.seek(start)
        first = file.readline(_SNIFFED) if opening == b"{" else b""
        # Zendesk names its JSON Lines ".json".
        if (path.suffix.lower() != ".json" and opening != b"[") or isinstance(_parsed("", first), dict):
            lines = enumerate(chain([first], file), 1)
            yield from ((f"{path.name}:{n}", _parsed(f"{path.name}:{n}", line)) for n, line in lines if line.strip())
            return
        file.seek(start)
        count = 0
        try:
            items = ijson.items(file, "item" if opening == b"[" else "", use_float=True, multiple_values=True)
            for count, item in enumerate(items, 1):
                yield f"{path.name}:{count}", item
        except (ijson.JSONError, ValueError) as error:
            problem = f"not valid JSON in UTF-8: {str(error).splitlines()[0].strip('.')}"
            if not count:
                raise SetupError(f"{path}: {problem}.") from error
            yield "", Broken(f"{path.name}:{count + 1}", f"the rest of the file is {problem}")


def _parsed(place: str, line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        return Broken(place, f"not valid JSON in UTF-8: {error}")
