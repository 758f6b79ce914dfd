"""Puts together the tracker that a `Method` names. The reader alone loads nothing of the others."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeAlias

from deskhand.definition.domains import Definition
from deskhand.errors import SetupError
from deskhand.llm.model import Model
from deskhand.system.onnx_folders import format_of
from deskhand.understanding.encoder.model import FORMAT, ReaderModel, shipped_reader
from deskhand.understanding.encoder.reader import Reader
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.method import DEFAULT_CONFIDENCE, Method
from deskhand.understanding.reading import Context, Reading

if TYPE_CHECKING:
    from deskhand.understanding.format1.model import TrackerModel

OWN = "tracker"  # The folder, beside assistant.yaml, of a tracker that was trained for it.

FastModel: TypeAlias = "ReaderModel | TrackerModel"


class Tracker(Protocol):
    def prepare(self) -> None: ...

    def read(self, message: str, context: Context) -> Reading: ...


def open_tracker(folder: Path) -> FastModel:
    """A folder from `train tracker`, of either format."""
    if format_of(folder, "tracker") >= FORMAT:
        return ReaderModel(folder)
    from deskhand.understanding.format1.model import TrackerModel

    return TrackerModel(folder)


def fast_model(definition: Definition, method: Method, has_llm: bool) -> "FastModel | None":
    """The chosen encoder, the assistant's own or the shipped one. A cascade can do without, outside English."""
    if method.tracker not in ("fast", "cascade"):
        if not has_llm:
            raise SetupError("--model none goes with --tracker fast and the single pipeline.")
        return None
    own, code = Path(method.fast_tracker or definition.folder / OWN), definition.language.code
    if method.fast_tracker or (own / "tracker.json").exists():
        if (model := open_tracker(own)).language == code:
            return model
        raise SetupError(f"The tracker in {own} reads '{model.language}', and the assistant's language is '{code}'.")
    if code == "en":
        return shipped_reader()
    if method.tracker == "fast" or not has_llm:
        raise SetupError(
            f"The fast tracker that comes with Deskhand reads English, and this assistant's language is "
            f"'{code}'. Use a language model, or run: deskhand train tracker {definition.folder}"
        )
    return None


def build_tracker(
    definition: Definition,
    method: Method,
    models: tuple[Model, Model],
    exemplars: Exemplars,
    fast: "FastModel | None",
    checks: bool = True,
) -> Tracker:
    """`models` are the main one and the one for state tracking."""
    main, tracking = models
    least = DEFAULT_CONFIDENCE if method.confidence is None else method.confidence
    is_alone = fast is not None and method.tracker == "fast"
    if isinstance(fast, ReaderModel) and is_alone:
        return Reader(definition, fast)

    from deskhand.understanding.llm.cascade import Cascade
    from deskhand.understanding.llm.function_call import FunctionCallTracker

    if isinstance(fast, ReaderModel):
        second = FunctionCallTracker(definition, tracking, exemplars, method.decoding)
        return Cascade(definition, Reader(definition, fast), second, tracking, least)

    from deskhand.understanding.format1.tracker import FastTracker
    from deskhand.understanding.llm.chain import ChainTracker
    from deskhand.understanding.llm.format_tracker import FormatTracker
    from deskhand.understanding.patterns.tracker import Claimant, RuleTracker, Sources

    writes_moves = method.pipeline == "single" and method.tracker in ("function", "cascade")
    is_helped = definition.language.code == "en" and (fast is not None or not writes_moves)
    llm: Claimant | None
    if is_alone:
        llm = None
    elif writes_moves:
        llm = FunctionCallTracker(definition, tracking, exemplars, method.decoding)
    elif method.pipeline == "chained":
        llm = ChainTracker(definition, main, tracking, exemplars, method, names_moves=not is_helped)
    else:
        llm = FormatTracker(definition, tracking, exemplars, method, names_moves=not is_helped)
    encoder = FastTracker(definition, fast) if fast else None
    reader = Reader(definition, shipped_reader()) if is_helped else None
    return RuleTracker(definition, Sources(encoder, llm, reader, tracking, least), checks)
