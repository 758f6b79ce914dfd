"""The human study's trials: a conversation, the model that held it, its task, and the participant's answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sql

from deskhand.store.store import Store
from deskhand.store.tables import conversations, trials


@dataclass(frozen=True)
class Trial:
    """Once its conversation has expired, it has no `conversation_id` and no `last_active`."""

    conversation_id: int | None
    name: str
    model: str
    task: Mapping[str, Any]
    answers: Mapping[str, Any] | None
    started: datetime | None = None
    last_active: datetime | None = None


class Trials:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database
        columns = trials.c["conversation_id", "name", "model", "task", "answers", "created_at"]
        joined = sql.select(*columns, conversations.c.updated_at).select_from(trials.outerjoin(conversations))
        self._own = joined.where(trials.c.assistant == store.assistant)

    def begin(self, name: str, model: str, task: Mapping[str, Any]) -> None:
        with self._database.writing() as connection:
            saved = self._store.begin(connection, name, "study")
            own = {"name": name, "assistant": self._store.assistant, "conversation_id": saved.id}
            connection.execute(trials.insert(), own | {"created_at": saved.updated_at, "model": model, "task": task})

    def find(self, name: str) -> Trial | None:
        with self._database.reading() as connection:
            found = connection.execute(self._own.where(trials.c.name == name)).first()
        return _trial(found) if found else None

    def finish(self, trial: Trial, answers: Mapping[str, Any]) -> None:
        """The first answers stand."""
        unanswered = trials.update().filter_by(name=trial.name).where(trials.c.answers.is_(None))
        with self._database.writing() as connection:
            connection.execute(unanswered.values(answers=answers))

    def every(self) -> list[Trial]:
        """The oldest first, finished or not."""
        with self._database.reading() as connection:
            return [_trial(row) for row in connection.execute(self._own.order_by(trials.c.created_at))]


def _trial(row: Sequence[Any]) -> Trial:
    return Trial(*row)
