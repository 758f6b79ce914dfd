"""The business's own answers, kept up to date with their file."""

import logging
import threading
from pathlib import Path

from deskhand.catalog.answers.entries import Answer, read_entries
from deskhand.catalog.answers.passages import Reader
from deskhand.catalog.answers.ranking import Match, Ranking
from deskhand.catalog.sources import FileSource
from deskhand.errors import SetupError
from deskhand.language.pack import Language

log = logging.getLogger(__name__)


class Answers:
    """With no `path` there are none. No encoder is loaded before the first question."""

    def __init__(self, path: Path | None, language: Language) -> None:
        self.path = path
        self._language = language
        self._lock = threading.Lock()
        self._version = path and FileSource(path).version()
        self._rankings: dict[Reader, Ranking] = {}
        self.entries = read_entries(path) if path else ()

    def refresh(self) -> None:
        """Reads the file again if it may have changed. If that fails, the last good answers stay."""
        if self.path is None or (version := FileSource(self.path).version()) == self._version:
            return
        with self._lock:
            self._version = version
            try:
                self.entries, self._rankings = read_entries(self.path), {}
            except SetupError as error:
                log.error("Keeping the answers that were read before: %s", error)

    def find(self, question: str, embedder: str | None = None) -> Answer | None:
        """The entry that answers the question, and never one that is merely the nearest."""
        match = self.nearest(question, embedder)
        return match.answer if match and match.is_sure else None

    def nearest(self, question: str, embedder: str | None = None) -> Match | None:
        reader = Reader.of(question, self._language, embedder)
        with self._lock:
            if not self.entries:
                return None
            if reader not in self._rankings:
                self._rankings[reader] = Ranking(self.entries, reader)
            ranking = self._rankings[reader]
        return ranking.best(question)
