"""The options that several commands share."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from deskhand.errors import SetupError
from deskhand.llm.model import DEFAULT_MODEL
from deskhand.understanding.method import DEFAULT_CONFIDENCE, Decoding, PipelineName, TrackerName

ModelName = Annotated[
    str | None,
    typer.Option(
        "--model",
        help="A hub name, a GGUF file, a served model's name with --base-url, or none.",
        show_default=f"{DEFAULT_MODEL}, where one is needed",
    ),
]
BaseUrl = Annotated[
    str | None, typer.Option("--base-url", help="An OpenAI-compatible server. Its key is read from DESKHAND_API_KEY.")
]
Timeout = Annotated[float, typer.Option("--timeout", min=0.1, help="Seconds that one model call may take.")]

Folder = Annotated[Path | None, typer.Argument(metavar="[DIR]", help="An assistant's folder.", show_default="the demo")]
Store = Annotated[str | None, typer.Option("--store", metavar="URL", help="An SQLAlchemy URL or an SQLite file.")]


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError as error:
        raise typer.BadParameter(f"'{text}' is not a date and time like 2027-03-10T10:00.") from error


Now = Annotated[datetime | None, typer.Option("--now", parser=_moment, metavar="ISO", help="Pretend it is this time.")]
JUnit = Annotated[Path | None, typer.Option("--junit", metavar="FILE", help="Write the results as JUnit XML.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

Pipeline = Annotated[PipelineName, typer.Option("--pipeline", help="One model call a turn, or the paper's four.")]
Tracker = Annotated[
    TrackerName | None,
    typer.Option(
        "--tracker",
        help="The fast tracker, the language model in one of three formats, or both.",
        show_default="fast in English, else cascade; function when chained",
    ),
]
Confidence = Annotated[
    float | None,
    typer.Option("--confidence", help="Below this, the cascade asks the model.", show_default=str(DEFAULT_CONFIDENCE)),
]
FastTracker = Annotated[
    Path | None,
    typer.Option("--fast-tracker", metavar="DIR", help="One from train tracker.", show_default="the assistant's own"),
]
Decode = Annotated[Decoding, typer.Option("--decoding", help="Under a grammar, free, or as a native tool call.")]
Shots = Annotated[
    int | None, typer.Option("--shots", help="Retrieved examples in a prompt.", show_default="2, or 5 when chained")
]
Embedder = Annotated[
    str | None,
    typer.Option("--embedder", metavar="NAME", help="A hub model with ONNX weights, to retrieve by meaning."),
]
TrackerModel = Annotated[str | None, typer.Option("--tracker-model", help="Another model, for state tracking alone.")]
TrackerBaseUrl = Annotated[str | None, typer.Option("--tracker-base-url", help="The server of --tracker-model.")]

Data = Annotated[Path, typer.Option("--data", metavar="DIR", help="A folder of data sets, or one set's own folder.")]
Release = Annotated[
    Literal["2.1", "2.2"] | None, typer.Option("--release", help="Of MultiWOZ.", show_default="2.1 if it is there")
]
Against = Annotated[
    Path | None, typer.Option("--against", metavar="FILE", help="Other predictions, for a paired test.")
]

Column = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="PART=NAME",
        help="A table's column for conversation, sender, text, time, order, agent, tags or private.",
        show_default="guessed",
    ),
]
Customer = Annotated[
    list[str] | None,
    typer.Option("--customer", metavar="VALUE", help="What a table's sender column calls the customer."),
]
DateOrder = Annotated[Literal["dmy", "mdy"] | None, typer.Option("--date-order", help="How to read 3/4/2027.")]


def _setup_options(
    model: ModelName = None,
    base_url: BaseUrl = None,
    pipeline: Pipeline = "single",
    tracker: Tracker = None,
    decoding: Decode = "constrained",
    shots: Shots = None,
    embedder: Embedder = None,
    tracker_model: TrackerModel = None,
    tracker_base_url: TrackerBaseUrl = None,
    confidence: Confidence = None,
    fast_tracker: FastTracker = None,
) -> None:
    """Only its signature is used."""


def with_setup(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options that choose its models and its method, which it gets as one argument, `setup`."""
    shared = inspect.signature(_setup_options).parameters
    own = [parameter for parameter in inspect.signature(command).parameters.values() if parameter.name != "setup"]

    @wraps(command)
    def run(**given: Any) -> None:
        from deskhand.dialogue.setups import Setup

        setup = Setup(**{name: given.pop(name) for name in shared})
        command(**given, setup=setup)

    parameters = [*own, *shared.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def check_outputs(paths: Mapping[str, Path | None]) -> None:
    """By option. A file that cannot be written is better found out before a long run than after."""
    for option, path in paths.items():
        if path and (path.is_dir() or not path.resolve().parent.is_dir()):
            raise SetupError(f"{option}: {path} is not a file's name in a folder that exists.")


def named_columns(pairs: list[str] | None) -> dict[str, str]:
    for pair in pairs or ():
        if "=" not in pair:
            raise SetupError(f"--column: '{pair}' is not like text=Body.")
    return {part.strip().lower(): name for part, _, name in (pair.partition("=") for pair in pairs or ())}


@contextmanager
def needing_training() -> Iterator[None]:
    """Around an import from `deskhand.training`."""
    try:
        yield
    except ImportError as error:
        raise SetupError(f"This needs {error.name}. In the project's folder, run: pip install '.[train]'") from error
