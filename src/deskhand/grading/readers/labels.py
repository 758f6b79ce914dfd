"""A table's agents and tags, which people and programs spell in more than one way."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

_SEPARATORS = re.compile("[,;|，、]")
_BRACKETS = ("[]", "{}")  # PostgreSQL writes an array in braces.
_BLANKS = ("", "-", "--", "–", "—", "n/a", "#n/a", "none", "null", "\\n", "unassigned", "no agent", "未分配")


def filled(cell: str) -> str:
    """Empty for what an export writes in place of nothing."""
    return "" if cell.strip("() ").casefold() in _BLANKS else cell


class Spellings:
    """Names that differ only in their case or spacing are one, spelled as it most often is."""

    def __init__(self) -> None:
        self._counts: dict[str, Counter[str]] = {}

    def __contains__(self, name: str) -> bool:
        return folded(name) in self._counts

    def see(self, name: str) -> None:
        self._counts.setdefault(folded(name), Counter())[" ".join(name.split())] += 1

    def commonest(self, name: str) -> str:
        counts = self._counts.get(folded(name))
        return counts.most_common(1)[0][0] if counts else name


class TagColumn:
    """Settles from the whole column whether a space parts two tags, as in Zendesk, or two words of one."""

    def __init__(self) -> None:
        self._spellings = Spellings()
        self._listed: set[str] = set()
        self._phrases: set[str] = set()
        self._has_underscores = False

    def see(self, cell: str) -> list[str]:
        tags = read_tags(cell)
        if _is_list(cell):
            self._listed.update(map(folded, tags))
        elif len(tags) > 1:
            self._has_underscores = True
        elif tags and " " in cell and cell.islower():  # Zendesk's tags have no capitals.
            self._phrases.add(cell)
        for tag in tags:
            self._spellings.see(tag)
        return tags

    def read(self, tags: Iterable[str]) -> list[str]:
        """For what `see` gave, once it has seen every cell."""
        parted = (word for tag in tags for word in (tag.split() if tag in self._several else [tag]))
        return list(dict.fromkeys(map(self._spellings.commonest, parted)))

    @cached_property
    def _several(self) -> set[str]:
        """Those whose words are each a tag elsewhere. One such cell speaks for a column that has no other lists."""
        phrases = {phrase for phrase in self._phrases if folded(phrase) not in self._listed}
        known = {phrase for phrase in phrases if all(word in self._spellings for word in phrase.split())}
        return phrases if (known or self._has_underscores) and not self._listed else known


def read_tags(tags: object) -> list[str]:
    """A list, or one as text. Tags that join their words with underscores are parted by spaces."""
    if isinstance(tags, list):
        names = (tag.get("name") or tag.get("title") if isinstance(tag, dict) else tag for tag in tags)
        return [text for name in names if name is not None and (text := filled(str(name).strip()))]
    cell = filled(str(tags or "").strip())
    if not _is_list(cell):
        return cell.split() if "_" in cell else read_tags([cell])
    if cell[0] + cell[-1] not in _BRACKETS:
        return read_tags(_SEPARATORS.split(cell))
    with suppress(ValueError, RecursionError):
        return read_tags(json.loads(f"[{cell[1:-1]}]"))
    return read_tags([tag.strip().strip("\"'") for tag in _SEPARATORS.split(cell[1:-1])])


def folded(name: str) -> str:
    return " ".join(name.split()).casefold()


def _is_list(cell: str) -> bool:
    return cell[:1] + cell[-1:] in _BRACKETS or bool(_SEPARATORS.search(cell))
