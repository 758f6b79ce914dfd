"""The grades of stored conversations, and the staff's corrections."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Literal

import sqlalchemy as sql

from deskhand.store.archive import Conversation
from deskhand.store.store import Store
from deskhand.store.tables import conversations, corrections, findings, grades

Correctable = Literal["score", "role", "state", "outcome", "finding"]


class Reviews:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    def due(self, limit: int) -> Sequence[int]:
        """Finished conversations with turns that no grade covers, the latest first."""
        query = sql.select(conversations.c.id).where(self._store.owns, conversations.c.grade_due <= datetime.now(UTC))
        with self._database.reading() as connection:
            return connection.scalars(query.order_by(conversations.c.grade_due.desc()).limit(limit)).all()

    def hurry(self, conversation_id: int) -> None:
        """Has a conversation graded next, finished or not, if it has turns that no grade covers."""
        waiting = conversations.update().filter_by(id=conversation_id).where(conversations.c.grade_due.is_not(None))
        with self._database.writing() as connection:
            connection.execute(waiting.values(grade_due=datetime.now(UTC)))

    def keep(self, conversation: Conversation, columns: Mapping[str, Any], kinds: Collection[str] = ()) -> None:
        """`kinds` are those of its findings. Does nothing if the conversation has moved on since it was read."""
        unchanged = conversations.update().filter_by(
            id=conversation.id, name=conversation.name, turn_count=conversation.turn_count
        )
        with self._database.writing() as connection:
            if connection.execute(unchanged.values(grade_due=None)).rowcount:
                for table in (grades, findings):
                    connection.execute(table.delete().filter_by(conversation_id=conversation.id))
                own = {"conversation_id": conversation.id, "assistant": self._store.assistant}
                connection.execute(grades.insert(), {**own, **columns})
                if kinds:
                    connection.execute(findings.insert(), [own | {"day": columns["day"], "kind": k} for k in kinds])

    def grade(self, conversation_id: int) -> Mapping[str, Any] | None:
        with self._database.reading() as connection:
            found = connection.scalar(sql.select(grades.c.grade).filter_by(conversation_id=conversation_id))
        return dict(found) if found else None

    def correct(
        self, conversation: Conversation, kind: Correctable, revise: Callable[[dict[str, Any]], object]
    ) -> None:
        """`revise` edits the corrections as they now stand, by target, while nobody else can."""
        own = {"conversation_id": conversation.id, "kind": kind}
        with self._database.writing() as connection:
            if not (saved := self._store.lock(connection, conversation.name)) or saved.id != conversation.id:
                return
            values = {row.target: row.value for row in connection.execute(sql.select(corrections).filter_by(**own))}
            revise(values)
            connection.execute(corrections.delete().filter_by(**own))
            if rows := [own | {"target": target, "value": value} for target, value in values.items() if value]:
                connection.execute(corrections.insert(), rows)

    def corrected(self, *kinds: Correctable) -> Sequence[int]:
        query = sql.select(corrections.c.conversation_id).join(conversations).distinct().order_by("conversation_id")
        with self._database.reading() as connection:
            return connection.scalars(query.where(self._store.owns, corrections.c.kind.in_(kinds))).all()
