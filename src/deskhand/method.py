"""The choices between ways of understanding and answering a message."""

from dataclasses import dataclass
from typing import Literal, get_args

from deskhand.errors import SetupError, suggest
from deskhand.llm.model import Model

PipelineName = Literal["single", "chained"]
TrackerName = Literal["function", "sql", "pairs"]
Decoding = Literal["constrained", "free", "tools"]

MOST_SHOTS = 20


@dataclass(frozen=True)
class Method:
    """`shots` is how many retrieved examples a prompt holds: by default 2, or 5 in the chained pipeline.

    `embedder` is a hub model with an ONNX file, which finds those examples by meaning instead of by spelling.
    `tracker_model` and `tracker_base_url` give state tracking a model of its own.
    """

    pipeline: PipelineName = "single"
    tracker: TrackerName = "function"
    decoding: Decoding = "constrained"
    shots: int | None = None
    embedder: str | None = None
    tracker_model: str | Model | None = None
    tracker_base_url: str | None = None

    def __post_init__(self) -> None:
        for name, kind in (("pipeline", PipelineName), ("tracker", TrackerName), ("decoding", Decoding)):
            if (chosen := getattr(self, name)) not in get_args(kind):
                raise SetupError(f"{name}: there is no '{chosen}'. {suggest(str(chosen), get_args(kind))}")
        if self.decoding == "tools" and self.tracker != "function":
            raise SetupError("--decoding tools goes with --tracker function.")
        if not 0 <= (self.shots or 0) <= MOST_SHOTS:
            raise SetupError(f"--shots: choose from 0 to {MOST_SHOTS}.")
