"""A whole way of answering, as plain data: the models and the method."""

from collections.abc import Callable
from pathlib import Path

from deskhand.definition.domains import Definition
from deskhand.dialogue.pipeline import Pipeline
from deskhand.llm.model import Model
from deskhand.system.yaml_files import Section
from deskhand.understanding.llm.exemplars import read_examples
from deskhand.understanding.method import Decoding, Method, PipelineName, TrackerName, main_model
from deskhand.understanding.trackers import fast_model

# From a model's name and server, and whether the assistant can do without it.
Opener = Callable[[str | None, str | None, bool], Model]


class Setup(Section):
    """The fields are the options of `deskhand chat`."""

    model: str | None = None
    base_url: str | None = None
    pipeline: PipelineName = "single"
    tracker: TrackerName | None = None
    decoding: Decoding = "constrained"
    shots: int | None = None
    embedder: str | None = None
    tracker_model: str | None = None
    tracker_base_url: str | None = None
    confidence: float | None = None
    fast_tracker: Path | None = None

    @property
    def method(self) -> Method:
        return Method(**self.model_dump(exclude={"model", "base_url"}))

    def settled(self, language: str = "en") -> "Setup":
        """With its tracker named, and with no model where it neither names nor needs one."""
        method = self.method.settled(language=language)
        return self.model_copy(
            update={"tracker": method.tracker, "model": main_model(method, self.model, self.base_url)}
        )

    def build(self, definition: Definition, opener: Opener) -> Pipeline:
        settled = self.settled(definition.language.code)
        method, model = settled.method, settled.model
        examples = read_examples(definition)
        fast = fast_model(definition, method, method.has_llm(model))
        main = tracking = opener(model, self.base_url, fast is not None)
        if self.tracker_model or self.tracker_base_url:
            tracking = opener(self.tracker_model, self.tracker_base_url, fast is not None)
        return Pipeline(definition, method, (main, tracking), examples, fast)
