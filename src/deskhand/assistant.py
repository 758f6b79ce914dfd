"""The assistant: one message in, one saved turn out."""

import os
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Self
from weakref import WeakValueDictionary

from deskhand.bookings.booking import Booking
from deskhand.bookings.identity import check_identity
from deskhand.bookings.reception import Reception
from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition
from deskhand.definition.loading import DEMO, load_definition
from deskhand.dialogue.pipeline import Pipeline
from deskhand.dialogue.state import State
from deskhand.dialogue.turns import Turn, TurnRunner
from deskhand.errors import SetupError
from deskhand.language.text import one_line
from deskhand.llm.model import DEFAULT_TIMEOUT, Model
from deskhand.llm.opening import open_models
from deskhand.store.database import Database
from deskhand.store.store import Store
from deskhand.understanding.llm.exemplars import read_examples
from deskhand.understanding.method import Method, main_model
from deskhand.understanding.trackers import fast_model

MAX_CONVERSATION_ID = 200  # characters
CONVERSATION_ID_RULE = f"A conversation's id is 1 to {MAX_CONVERSATION_ID} printable characters."


class Assistant:
    """An assistant's folder, with its model and its store. It is safe to share between threads.

    `folder` None is the built-in demo. `model` is a hub name, a GGUF file, a served model's name with `base_url`, a
    `ScriptedModel`, or "none"; left out, an English assistant has none unless its `method` needs one.
    `store` is an SQLAlchemy URL or an SQLite file; by default, one in the user's data
    folder. `diary` says what is free, and makes and finds bookings with no conversation.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str] | None = None,
        *,
        model: str | Model | None = None,
        base_url: str | None = None,
        store: str | os.PathLike[str] | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        method: Method | None = None,
    ) -> None:
        self._definition: Definition = load_definition(DEMO if folder is None else Path(folder))
        method = (method or Method()).settled(model, self._definition.language.code)
        model = main_model(method, model, base_url)
        # These may be wrong, which is better learned before a download than after.
        examples = read_examples(self._definition)
        fast = fast_model(self._definition, method, method.has_llm(model))
        with ExitStack() as opened:
            tracking = method.tracker_model, method.tracker_base_url
            models = open_models(opened, (model, base_url), tracking, timeout, standby=fast is not None)
            database = opened.enter_context(closing(Database(os.fspath(store) if store else None)))
            check_identity(self._definition, database)
            self._store = Store(database, self._definition.id)
            self._runner = TurnRunner(Pipeline(self._definition, method, models, examples, fast), self._store)
            opened.callback(self._runner.diary.close)
            self.diary = Reception(self._runner.diary)
            self._runner.pipeline.prepare()
            self._opened = opened.pop_all()
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._locks_lock = threading.Lock()

    @property
    def name(self) -> str:
        return self._definition.name

    def send(
        self,
        text: str,
        *,
        conversation: str,
        now: datetime | None = None,
        on_text: Callable[[str], object] | None = None,
    ) -> Turn:
        """Answers a message, and saves the turn with its booking before it returns.

        A `now` without a time zone is in the assistant's. `on_text` gets the reply in pieces, as they are ready; a
        piece that tells of a booking comes only once that is saved. Raises `StoreError` if the turn cannot be saved.
        """
        if not is_conversation_id(conversation):
            raise SetupError(CONVERSATION_ID_RULE)
        with self._locks_lock:
            lock = self._locks.setdefault(conversation, threading.Lock())
        with lock:
            saved = self._store.open(conversation)
            finished = self._runner.answer(saved, text, now or datetime.now(UTC), on_text)
            self._store.save(saved, finished.entry)
        if on_text and finished.rest:
            on_text(finished.rest)
        return finished.turn

    def state(self, conversation: str) -> Mapping[str, Mapping[str, Value]]:
        """The conversation's values so far, as in `Turn.state`."""
        saved = self._store.find(conversation)
        return State.model_validate(saved.state).values if saved else {}

    def bookings(self, conversation: str) -> list[Booking]:
        """The conversation's bookings in force, oldest first."""
        self._runner.diary.books(datetime.now(UTC))  # They follow a domain or a row that was renamed.
        return self._store.bookings(conversation)

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def is_conversation_id(text: str) -> bool:
    return 0 < len(text) <= MAX_CONVERSATION_ID and one_line(text) == text
