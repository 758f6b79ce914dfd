"""Finds the entities in a reply that exist nowhere. It shares no code with the guards that it checks."""

import re
from collections.abc import Iterable

from deskhand.benchmarks.multiwoz.venues import Venues
from deskhand.definition.domains import Definition
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import key

# A capitalised name inside a sentence, a code or long number, and a placeholder that nothing could fill.
_ENTITY = re.compile(
    r"(?<=[^.!?\s] )(?!I\b)[A-Z][\w'’]+(?: [A-Z][\w'’]+)*|\b[A-Za-z]+\d\w*|\b\d{5,}\b|\b\d+[A-Z]\w{4,}|\[[^\]]*\]"
)


class Inventions:
    """It misses a name that is all in lower case, or that is one word at the start of a sentence."""

    def __init__(self, definition: Definition, venues: Venues) -> None:
        cells = {cell for rows in venues.rows.values() for row in rows for cell in row.values()}
        self._known = "|".join(map(key, (*cells, *WEEKDAYS, definition.name)))

    def find(self, reply: str, context: Iterable[str]) -> list[str]:
        """`context` is what was said so far, and what the assistant's own bookings hold."""
        known = "|".join([self._known, *map(key, context)])
        found = _ENTITY.findall(reply)
        return [text for text in found if text.startswith("[") or key(re.sub(r"['’]s$", "", text)) not in known]
