"""deskhand bench"""

import json
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from deskhand.benchmarks.multiwoz.dialogues import Benchmark
from deskhand.cli import options
from deskhand.errors import SetupError
from deskhand.llm.model import DEFAULT_MODEL, DEFAULT_TIMEOUT, NONE, Model, NoModel
from deskhand.understanding.method import Method, main_model

if TYPE_CHECKING:
    from deskhand.benchmarks.messages.benchmark import Shares
    from deskhand.dialogue.setups import Setup
    from deskhand.testing.results import Results

_REMOTE_WORKERS = 8
_STAYS = Path("evaluation/stays")


@options.with_setup
def bench(
    name: Annotated[
        Literal[Benchmark, "sgd", "messages", "grammar", "answers"],
        typer.Argument(metavar="NAME", help="The benchmark."),
    ],
    data: options.Data,
    split: Annotated[Literal["dev", "test"], typer.Option(help="Tune on dev.")] = "dev",
    dialogues: Annotated[int | None, typer.Option(min=1, help="A fixed sample.", show_default="all")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the predictions here.")] = None,
    as_json: options.AsJson = False,
    against: options.Against = None,
    release: options.Release = None,
    seeds: Annotated[int, typer.Option(min=1, max=100, help="Runs, each with examples of its own.")] = 1,
    checks: Annotated[bool, typer.Option(help="Without them, the models are believed, as in the paper.")] = True,
    gold: Annotated[bool, typer.Option("--gold", help="Use the recorded states and questions, and no model.")] = False,
    end_to_end: Annotated[Path | None, typer.Option(metavar="DIR", help="A model from train end-to-end.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Dialogues at once.", show_default="1, or 8 with --base-url")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Neither use nor keep the model's recorded answers.")] = False,
    sets: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME", help="For messages: a set to play.", show_default="all")
    ] = None,
    stays: Annotated[Path, typer.Option(metavar="DIR", help="For messages: the set of hotel stays.")] = _STAYS,
    errors: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For messages: list those of dev that were not read right.")
    ] = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    *,
    setup: "Setup",
) -> None:
    """Play recorded dialogues or single messages to an assistant, and score it. A run of dialogues resumes."""
    if name == "messages":
        if gold or end_to_end or out or against or release or seeds > 1 or workers or not checks:
            raise SetupError("messages takes --split, --dialogues, --set, --stays, --errors and the options of chat.")
        return show(_play_messages(data, stays, split, sets or [], dialogues, errors, setup, timeout), as_json)
    if sets or errors or stays != _STAYS:
        raise SetupError("--set, --stays and --errors go with the benchmark messages.")
    if name == "grammar" or name == "answers":
        from deskhand.benchmarks.answers import run_answers
        from deskhand.benchmarks.recognizers import run_grammar

        if gold or end_to_end or out or against or release or seeds > 1 or workers or dialogues or not checks:
            raise SetupError(f"{name} takes --data, --split and --json.")
        return show((run_grammar if name == "grammar" else run_answers)(data, split), as_json)

    from deskhand.benchmarks.multiwoz.benchmark import MultiWoz
    from deskhand.benchmarks.multiwoz.predictions import write_predictions
    from deskhand.benchmarks.sgd.benchmark import run_sgd
    from deskhand.understanding.trackers import fast_model

    model, base_url, method = setup.model, setup.base_url, setup.method
    if (gold or end_to_end) and (method not in (Method(), Method(tracker="function")) or (gold and end_to_end)):
        raise SetupError("--gold and --end-to-end each take the place of the pipeline and its tracker. Choose one.")
    if name == "sgd" and (gold or end_to_end or out or against or release or seeds > 1 or setup.shots):
        raise SetupError("sgd takes none of --gold, --end-to-end, --out, --against, --release, --seeds and --shots.")
    options.check_outputs({"--out": out})
    # Only a language model's values can be believed unchecked.
    method = replace(method, tracker=setup.tracker or "function") if gold or not checks else method.settled()
    model = main_model(method, model, base_url)
    workers, has_llm = workers or (_REMOTE_WORKERS if base_url else 1), gold or method.has_llm(model)
    with ExitStack() as opened:
        main = tracking = opened.enter_context(closing(_recorded(model, base_url, timeout, fresh)))
        if setup.tracker_model or setup.tracker_base_url:
            tracking = opened.enter_context(
                closing(_recorded(setup.tracker_model, setup.tracker_base_url, timeout, fresh))
            )
        if name == "sgd":
            return show(run_sgd(data, split, dialogues, workers, method, (main, tracking), has_llm, checks), as_json)
        benchmark = MultiWoz(data, name, split, release)
        other = benchmark.read(against) if against else None
        if end_to_end:
            from deskhand.benchmarks.multiwoz.sequences import generating_system

            with options.needing_training():
                from deskhand.training.end_to_end.model import SequenceModel
            tuned = SequenceModel(end_to_end)
            systems, workers = [generating_system(tuned.write, tuned.form, benchmark.venues, checks)], 1
        else:
            fast = fast_model(benchmark.definition, method, has_llm)
            systems = [benchmark.assistant(method, (main, tracking), fast, seed, checks, gold) for seed in range(seeds)]
        results, predictions = benchmark.run(systems, dialogues, workers, other)
    if out:
        write_predictions(out, predictions, benchmark.version)
    return show(results, as_json)


def _play_messages(
    data: Path,
    stays: Path,
    split: str,
    names: list[str],
    most: int | None,
    errors: Path | None,
    setup: "Setup",
    timeout: float,
) -> "Shares":
    from deskhand import Assistant
    from deskhand.benchmarks.messages.benchmark import read_sets, run
    from deskhand.llm.opening import gguf_file
    from deskhand.system.progress import count_bar

    if errors and split == "test":
        raise SetupError("--errors goes with --split dev: a test set whose errors were read is no longer blind.")
    options.check_outputs({"--errors": errors})
    sets = read_sets(data, stays, split, names, most)
    setup = setup.settled()
    if setup.model != NONE and not setup.base_url:
        gguf_file(setup.model or DEFAULT_MODEL)  # Or the results would depend on how far its download has come.
    open_assistant = partial(
        Assistant, model=setup.model, base_url=setup.base_url, store=":memory:", timeout=timeout, method=setup.method
    )
    with count_bar("Playing the messages", sum(map(len, sets.values()))) as advance:
        shares = run(sets, open_assistant, advance)
    if errors:
        errors.write_text("".join(f"{line}\n" for line in shares.errors()), "utf-8")
    return shares


def show(results: "Results | Shares", as_json: bool) -> None:
    print(json.dumps(results.to_dict()) if as_json else "\n".join(results.lines()))


def _recorded(name: str | None, base_url: str | None, timeout: float, fresh: bool) -> Model:
    from deskhand.benchmarks.recording import RecordedModel
    from deskhand.llm.opening import open_model
    from deskhand.system.folders import cache_folder

    if name == NONE:
        return NoModel()
    file = Path(name or DEFAULT_MODEL)
    identity = repr((name or DEFAULT_MODEL, base_url, file.is_file() and file.stat().st_mtime_ns))
    path = Path(":memory:") if fresh else cache_folder("benchmarks") / "answers.db"
    return RecordedModel(partial(open_model, name, base_url, timeout), identity, path)
