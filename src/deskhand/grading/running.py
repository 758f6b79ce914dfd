"""Grades many conversations, and remembers each grade at once, so that an interrupted run goes on where it stopped."""

import hashlib
import json
import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from deskhand.errors import ModelError
from deskhand.grading.grader import Grader
from deskhand.grading.grades import JUDGE_FAILED, Grade
from deskhand.grading.records import Broken, Record
from deskhand.transcript import Transcript

_FAILURES_IN_A_ROW = 20


class Journal:
    """Grades by the digest of a conversation's text. It holds none of the text."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._database = sqlite3.connect(path, isolation_level=None, timeout=30)
        self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "CREATE TABLE IF NOT EXISTS grades (digest BLOB PRIMARY KEY, grade TEXT)"
        )

    def find(self, digest: bytes, transcript: Transcript) -> Grade | None:
        if not (row := self._database.execute("SELECT grade FROM grades WHERE digest = ?", (digest,)).fetchone()):
            return None
        saved = json.loads(row[0])
        for finding in saved.get("findings", ()):
            finding["quote"] = transcript.turns[finding["turn"]][1][slice(*finding["quote"])]
        return Grade.from_dict(saved | {"id": transcript.id})

    def keep(self, digest: bytes, transcript: Transcript, grade: Grade) -> None:
        """A quote is kept as its place in its turn."""
        findings = []
        for finding in grade.findings:
            start = max(0, transcript.turns[finding.turn][1].find(finding.quote))
            findings.append(vars(finding) | {"quote": (start, start + len(finding.quote))})
        saved = json.dumps(grade.to_dict() | {"id": "", "findings": findings})
        self._database.execute("INSERT OR IGNORE INTO grades VALUES (?, ?)", (digest, saved))

    def close(self) -> None:
        self._database.close()

    def discard(self) -> None:
        self.close()
        self._path.unlink(missing_ok=True)


def grade_all(grader: Grader, items: Iterable[Record | Broken], journal: Journal) -> Iterator[tuple[Record, Grade]]:
    """In the order given. What failed is not remembered, so the next run tries it again."""
    method = grader._method
    pending: deque[tuple[Record, bytes, Future[Grade] | Grade]] = deque()
    failures = 0

    def finished() -> tuple[Record, Grade]:
        nonlocal failures
        record, digest, grade = pending[0]
        if isinstance(grade, Future):
            grade = grade.result()
            failures = failures + 1 if is_failure(grade) else 0
            if failures >= _FAILURES_IN_A_ROW:
                raise ModelError(f"{failures} judgements failed in a row; {grade.unscored} Run this again to go on.")
            if not grade.unscored:
                journal.keep(digest, record.transcript, grade)
        pending.popleft()
        return record, record.settle(grade)

    pool = ThreadPoolExecutor(method.workers)
    try:
        for item in items:
            if isinstance(item, Broken):
                pending.append((Record(Transcript(item.id, ())), b"", Grade(item.id, unscored=item.reason)))
            else:
                read = method.identity, grader._roles, item.transcript.turns, item.transcript.stamps
                digest = hashlib.sha256(json.dumps(read, default=str).encode()).digest()
                known = journal.find(digest, item.transcript)
                pending.append((item, digest, known or pool.submit(grader.grade, item.transcript)))
            # Enough in hand to keep every worker busy, and no more.
            while len(pending) > 4 * (method.workers - 1):
                yield finished()
        while pending:
            yield finished()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for record, digest, grade in pending:
            if isinstance(grade, Future) and (done := _outcome(grade)) and not done.unscored:
                journal.keep(digest, record.transcript, done)


def _outcome(future: Future[Grade]) -> Grade | None:
    return future.result() if future.done() and not future.cancelled() and not future.exception() else None


def is_failure(grade: Grade) -> bool:
    """Whether the model was at fault, so that another try may do better."""
    return (grade.unscored or "").startswith(JUDGE_FAILED)
