"""A model that says what it is told to, for tests."""

import json
from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any

from deskhand.errors import ModelError
from deskhand.llm.model import Model, Request

Answer = str | Mapping[str, Any] | Exception


class ScriptedModel(Model):
    """Gives `answers` in order, or asks a function for each. A mapping is sent as JSON, and an exception is raised.

    `prompts` holds the full text of every request so far.
    """

    def __init__(self, answers: Iterable[Answer] | Callable[[str], Answer] = ()) -> None:
        self._answers = answers if callable(answers) else iter(answers)
        self.prompts: list[str] = []

    def stream(self, request: Request) -> Generator[str, None, None]:
        self.prompts.append("\n".join(message.content for message in request.prefix + request.messages))
        if callable(self._answers):
            answer = self._answers(request.messages[-1].content)
        else:
            answer = next(self._answers, ModelError("The scripted model has no answers left."))
        if isinstance(answer, Exception):
            raise answer
        yield answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
