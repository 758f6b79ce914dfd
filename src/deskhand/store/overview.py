"""The review desk's lists and totals. Each reads a page of rows, or one index, however many conversations there are."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Any

import sqlalchemy as sql

from deskhand.store.store import Store
from deskhand.store.tables import FLAGS, bookings, conversations, findings, grades, inbox, outbox, turns

PAGE = 25

Rows = Sequence[Any]


class Overview:
    """A list has one row more than a page, if another page follows."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._graded = (grades.c.assistant == store.assistant) & grades.c.overall.is_not(None)
        self._handed_off = store.owns & (conversations.c.handoff == sql.true())

    def days(self, since: date) -> Rows:
        """For each day, its graded conversations, and the sums of their overall scores and of each flag."""
        sums = (sql.func.sum(grades.c[name]).label(name) for name in ("overall", *FLAGS))
        query = sql.select(grades.c.day, sql.func.count().label("graded"), *sums)
        return self._rows(query.where(self._graded, grades.c.day >= since).group_by("day").order_by("day"))

    def commonest(self, since: date) -> Rows:
        """Each kind of finding, with the number of conversations that have it."""
        query = sql.select(findings.c.kind, sql.func.count().label("conversations"))
        query = query.where(findings.c.assistant == self._store.assistant, findings.c.day >= since)
        return self._rows(query.group_by("kind").order_by(sql.desc("conversations"), "kind"))

    def kinds(self, rows: Rows) -> dict[int, list[str]]:
        """The kinds of finding in each conversation of a list."""
        kinds: dict[int, list[str]] = {row.id: [] for row in rows}
        for found in self._rows(findings.select().where(findings.c.conversation_id.in_(kinds)).order_by("kind")):
            kinds[found.conversation_id].append(found.kind)
        return kinds

    def worst(self, since: date, page: int, kind: str | None = None, until: date | None = None) -> Rows:
        """With `kind`, only those that have such a finding. `until` is the last day."""
        query = sql.select(grades.c.conversation_id).where(self._graded, grades.c.day >= since)
        if until:
            query = query.where(grades.c.day <= until)
        if kind:
            query = query.where(
                sql.exists().where(findings.c.conversation_id == grades.c.conversation_id, findings.c.kind == kind)
            )
        return self._described(_paged(query.order_by(grades.c.overall, grades.c.day), page))

    def latest(self, page: int) -> Rows:
        query = sql.select(conversations.c.id).where(self._store.owns)
        return self._described(_paged(query.order_by(conversations.c.updated_at.desc()), page))

    def handoffs(self, page: int) -> Rows:
        """Those who have waited longest for an answer come first."""
        since = conversations.c.waiting_since
        query = sql.select(conversations.c.id).where(self._handed_off, self._ours())
        return self._described(_paged(query.order_by(since.is_(None), since, conversations.c.id), page))

    def found(self, text: str) -> Rows:
        """The conversations that have this id, or a booking with this reference."""
        named = sql.select(conversations.c.id).where(self._store.owns, conversations.c.name == text)
        booked = sql.select(bookings.c.conversation_id).where(bookings.c.reference.in_((text, text.upper())))
        return self._described(sql.union(named, booked).limit(PAGE))

    def unanswered(self, since: datetime, limit: int = 2000) -> Rows:
        """The latest turns that were not understood (`missed`), or had questions with no answer (`unanswered`)."""
        query = sql.select(*turns.c["conversation_id", "number", "message", "unanswered", "missed", "created_at"])
        query = query.join(conversations).where(self._store.owns, turns.c.missed.in_((True, False)))
        query = query.where(turns.c.created_at >= since.astimezone(UTC))
        return self._rows(query.order_by(turns.c.created_at.desc()).limit(limit))

    def waiting(self) -> int:
        return self._count(conversations, self._handed_off, conversations.c.waiting_since.is_not(None), self._ours())

    def backlog(self) -> dict[str, int]:
        ungraded = self._count(conversations, self._store.owns, conversations.c.grade_due.is_not(None))
        queues = {"inbox": self._count(inbox), "outbox": self._count(outbox)}
        return queues | {"handoffs": self.waiting(), "grading": ungraded}

    @staticmethod
    def _ours() -> sql.ColumnElement[bool]:
        """Chatwoot's handoffs are answered there."""
        return conversations.c.channel.is_distinct_from("chatwoot")

    def _described(self, chosen: sql.Executable) -> Rows:
        ids = [row[0] for row in self._rows(chosen)]
        first = sql.select(turns.c.message).where(turns.c.conversation_id == conversations.c.id, turns.c.number == 1)
        query = sql.select(
            *conversations.c["id", "assistant", "name", "channel", "turn_count", "updated_at", "waiting_since"],
            *grades.c["overall", "outcome", *FLAGS],
            first.scalar_subquery().label("opening"),
        )
        rows = self._rows(query.outerjoin_from(conversations, grades).where(conversations.c.id.in_(ids)))
        own = (row for row in rows if row.assistant == self._store.assistant)
        return sorted(own, key=lambda row: ids.index(row.id))

    def _count(self, table: sql.Table, *conditions: sql.ColumnElement[bool]) -> int:
        return int(self._rows(sql.select(sql.func.count()).select_from(table).where(*conditions))[0][0])

    def _rows(self, query: sql.Executable) -> Rows:
        with self._store.database.reading() as connection:
            return connection.execute(query).all()


def _paged(query: Any, page: int) -> Any:
    return query.offset((page - 1) * PAGE).limit(PAGE + 1)
