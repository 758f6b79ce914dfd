"""Which rows of a table are the staff's notes to each other, which no grade or report may show."""

import logging
from collections.abc import Mapping, Sequence

from deskhand.grading.readers.columns import NO, NOTES, YES, code, listed
from deskhand.language.text import key

log = logging.getLogger(__name__)

_HIDDEN = ("private", "internal", *NOTES)
_MEANS_PRIVATE = {"private": YES + _HIDDEN, "public": NO + _HIDDEN}
_PLAIN = ("", "public", *YES, *NO)
_MOST_SHOWN = 8


class Notes:
    def __init__(self, source: str, header: Sequence[str], places: Mapping[str, int]) -> None:
        self._source, self._header = source, header
        self._named = {places[part]: values for part, values in _MEANS_PRIVATE.items() if part in places}
        # In a column of some kind or other, "private" may be the customer's, so it has to say "note".
        kinds = {at: NOTES for at, name in enumerate(header) if key(name).endswith(("type", "kind"))}
        self._marks = kinds | self._named
        self._unknown: dict[int, dict[str, None]] = {at: {} for at in self._named}

    def is_note(self, cells: Sequence[str]) -> bool:
        marked = [at for at, values in self._marks.items() if code(cells[at]) in values]
        for at, seen in list(self._unknown.items()):
            if at in marked:
                del self._unknown[at]
            elif code(cells[at]) not in _PLAIN and len(seen) < _MOST_SHOWN:
                seen[cells[at][:30]] = None
        return bool(marked)

    def warn_of_unread(self) -> None:
        for at, seen in self._unknown.items():
            if seen:
                log.warning(
                    "%s: nothing in the column '%s' (%s) marks a private message, so all are kept. Write 'private'.",
                    self._source,
                    self._header[at],
                    listed(seen),
                )
