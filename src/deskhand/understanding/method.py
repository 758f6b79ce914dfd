"""The choices between ways of understanding and answering a message."""

import os
from dataclasses import dataclass, replace
from typing import Literal, TypeVar, get_args

from deskhand.errors import SetupError, suggest
from deskhand.llm.model import NONE, Model

PipelineName = Literal["single", "chained"]
TrackerName = Literal["cascade", "fast", "function", "sql", "pairs"]
Decoding = Literal["constrained", "free", "tools"]
Named = TypeVar("Named", bound=str | Model | None)

MOST_SHOTS = 20
DEFAULT_CONFIDENCE = 0.6


@dataclass(frozen=True)
class Method:
    """`tracker` is by default `fast` in English, and the cascade in other languages.

    It is the cascade too with `confidence`, `shots` or a model for tracking, and `function` when chained, with another
    `decoding` or with a `ScriptedModel`.
    `shots` is how many retrieved examples a prompt holds: by default 2, or 5 in the chained pipeline.
    `embedder` is a hub model with an ONNX file, which finds those examples by meaning instead of by spelling.
    `tracker_model` and `tracker_base_url` give state tracking a language model of its own.
    `confidence` is what the fast tracker needs for the cascade to do without that model.
    `fast_tracker` is a folder from `train tracker`, to use instead of the assistant's own or the shipped one.
    """

    pipeline: PipelineName = "single"
    tracker: TrackerName | None = None
    decoding: Decoding = "constrained"
    shots: int | None = None
    embedder: str | None = None
    tracker_model: str | Model | None = None
    tracker_base_url: str | None = None
    confidence: float | None = None
    fast_tracker: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        for name, kind in (("pipeline", PipelineName), ("tracker", TrackerName), ("decoding", Decoding)):
            if (chosen := getattr(self, name)) not in get_args(kind) and (name, chosen) != ("tracker", None):
                raise SetupError(f"{name}: there is no '{chosen}'. {suggest(str(chosen), get_args(kind))}")
        if self.decoding == "tools" and self.tracker not in (None, "cascade", "function"):
            raise SetupError("--decoding tools goes with --tracker function or cascade.")
        if self.pipeline == "chained" and self.tracker in ("cascade", "fast"):
            raise SetupError("--pipeline chained goes with --tracker function, sql or pairs.")
        if not 0 <= (self.shots or 0) <= MOST_SHOTS:
            raise SetupError(f"--shots: choose from 0 to {MOST_SHOTS}.")
        if not 0 <= (self.confidence or 0) <= 1:
            raise SetupError("--confidence: choose from 0 to 1.")

    def settled(self, model: object = None, language: str = "en") -> "Method":
        """With its tracker named. A script's answers are meant for every message, so it gets them all."""
        if self.tracker:
            return self
        alone = isinstance(self.tracker_model or model, Model) or self.decoding != "constrained"
        if alone or self.pipeline == "chained":
            return replace(self, tracker="function")
        for_cascade = (self.confidence, self.shots, self.tracker_model, self.tracker_base_url)
        return replace(self, tracker="fast" if language == "en" and set(for_cascade) == {None} else "cascade")

    def has_llm(self, model: object) -> bool:
        """Whether each step that could call a language model has one, given the main `model`."""
        if self.pipeline == "chained" and model == NONE:
            return False
        return (self.tracker_model if self.tracker_model or self.tracker_base_url else model) != NONE


def main_model(method: Method, model: Named, base_url: str | None) -> Named | str:
    """For a settled `method`. The default model is a large download, which small talk alone is not worth."""
    return NONE if method.tracker == "fast" and model is None and not base_url else model
