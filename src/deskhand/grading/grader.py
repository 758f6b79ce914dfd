"""The public grader: a transcript in, a grade out."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from deskhand.errors import SetupError
from deskhand.grading.grades import Grade, Ungradable, unfit
from deskhand.grading.verdicts import explained
from deskhand.llm.model import DEFAULT_MODEL, DEFAULT_TIMEOUT, Model
from deskhand.transcript import Transcript

if TYPE_CHECKING:
    from deskhand.grading.judge import Judge
    from deskhand.grading.packaged import PackagedGrader
    from deskhand.grading.trained import TrainedGrader


class Grader:
    """Grades conversations. It is safe to share between threads.

    `name` is "small" for the packaged grader, "llm" for the language model, or a folder from `deskhand train grader`.
    `model` and `base_url` are as for `Assistant`. The default is "llm" if either is given, and otherwise "small".
    `roles` False leaves the turns' roles out, which saves the language model a call for each turn.
    """

    def __init__(
        self,
        name: str | os.PathLike[str] | None = None,
        *,
        model: str | Model | None = None,
        base_url: str | None = None,
        roles: bool = True,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        wants_model = model not in (None, "none") or base_url
        name = name or ("llm" if wants_model else "small")
        self._roles = roles
        self._own_model: Model | None = None
        self._method: Judge | PackagedGrader | TrainedGrader
        if name == "llm":
            from deskhand.grading import judge
            from deskhand.llm.opening import open_model

            identity = f"{model or DEFAULT_MODEL} at {base_url}"
            if not isinstance(model, Model):
                model = self._own_model = open_model(model, base_url, timeout)
            self._method = judge.Judge(model, identity, roles)
        elif wants_model:
            raise SetupError("--model and --base-url go with --grader llm.")
        elif name == "small":
            from deskhand.grading import packaged

            self._method = packaged.PackagedGrader()
        else:
            from deskhand.grading import trained

            self._method = trained.TrainedGrader(Path(name))

    def grade(self, transcript: Transcript) -> Grade:
        """A conversation that cannot be graded comes back unscored, with the reason."""
        if problem := unfit(transcript):
            return Grade(transcript.id, unscored=problem)
        try:
            grade = self._method.grade(transcript)
        except Ungradable as reason:
            return Grade(transcript.id, unscored=str(reason))
        if grade.outcome is None:
            grade = explained(grade, transcript)
        return grade if self._roles else replace(grade, roles=[])

    def close(self) -> None:
        if self._own_model:
            self._own_model.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
