"""A table's agents and tags, which people and programs spell in more than one way."""

import re
from collections import Counter
from collections.abc import Iterable

_SEPARATORS = re.compile("[,;|，、]")


class Spellings:
    """Names that differ only in their case or spacing are one, spelled as it most often is."""

    def __init__(self) -> None:
        self._counts: dict[str, Counter[str]] = {}

    def see(self, name: str) -> None:
        words = name.split()
        self._counts.setdefault(" ".join(words).casefold(), Counter())[" ".join(words)] += 1

    def commonest(self, name: str) -> str:
        counts = self._counts.get(" ".join(name.split()).casefold())
        return counts.most_common(1)[0][0] if counts else name

    def distinct(self, names: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.commonest, names)))


def read_tags(cell: str) -> list[str]:
    """A list in JSON, or with separators. Zendesk has only spaces, and shows it by joining words with underscores."""
    is_list = cell.startswith("[") and cell.endswith("]")
    if "_" in cell and not (is_list or _SEPARATORS.search(cell)):
        return cell.split()
    tags = (tag.strip() for tag in _SEPARATORS.split(cell[1:-1] if is_list else cell))
    return list(filter(None, (tag.strip("\"'") if is_list else tag for tag in tags)))
