"""deskhand score"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import typer

from deskhand.benchmarks.multiwoz.dialogues import Benchmark
from deskhand.cli import options
from deskhand.cli.bench import show
from deskhand.errors import SetupError, suggest

if TYPE_CHECKING:
    from deskhand.grading.records import Record

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Score predictions against people's labels.")


@app.command()
def quality(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="A DialEval file with annotations.")],
    runs: Annotated[list[Path] | None, typer.Argument(metavar="RUN...", help="DialEval submissions.")] = None,
    baseline: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Add a run: uniform, popularity, mean or median.")
    ] = None,
    train: Annotated[Path | None, typer.Option(metavar="FILE", help="What mean and median are taken from.")] = None,
    alpha: Annotated[float, typer.Option(min=0, max=1, help="The weight of the customer's turns.")] = 0.5,
    strict: Annotated[bool, typer.Option(help="Refuse a run that lacks some conversations.")] = True,
    seed: Annotated[int, typer.Option(min=0, help="For the significance test.")] = 0,
    as_json: options.AsJson = False,
) -> None:
    """NMD, RSNOD, JSD and RNSS, as plain means. Several runs are compared by the randomised Tukey HSD test."""
    from deskhand.grading import baselines
    from deskhand.grading.gold import find_scheme, labelled
    from deskhand.grading.readers.dialeval import read_submission
    from deskhand.grading.scoring import compare, score_each, summarise

    records, known = _records(gold), _records(train) if train else []
    scheme = find_scheme(records + known)
    answers, seen = ([labelled(record, scheme) for record in some] for some in (records, known))
    submitted = {str(path): list(read_submission(path)) for path in runs or ()}
    names: tuple[Any, ...] = get_args(baselines.Baseline)
    for name in baseline or ():
        if name not in names:
            raise SetupError(f"--baseline: there is no '{name}'. {suggest(name, names)}")
        if name in ("mean", "median") and not train:
            raise SetupError(f"--baseline {name} needs --train FILE.")
        submitted[name] = baselines.baseline(names[names.index(name)], scheme, answers, seen)
    if not submitted:
        raise SetupError("Name a run to score, or a --baseline.")
    scored = {}
    for name, run in submitted.items():
        try:
            scored[name] = score_each(answers, run, alpha, strict)
        except SetupError as error:
            raise SetupError(f"{name}: {error}") from error
    differences = compare(scored, seed)
    if as_json:
        results = {name: summarise(figures) for name, figures in scored.items()}
        pairs = [{"measure": m, "score": s} | asdict(pair) for (m, s), some in differences.items() for pair in some]
        print(json.dumps({"runs": results, "differences": pairs} if len(results) > 1 else results.popitem()[1]))
        return
    print("Plain means; lower is better.")
    for figure in dict.fromkeys(figure for figures in scored.values() for figure in figures):
        print(f"{figure[0].upper()} {figure[1] or 'nuggets'}")
        values = {name: figures[figure].values() for name, figures in scored.items() if figure in figures}
        for mean, name in sorted((sum(some) / len(some), name) for name, some in values.items()):
            beaten = [
                f"{d.worse} (p = {d.p:.3f})" for d in differences.get(figure, ()) if d.better == name and d.p <= 0.05
            ]
            print(f"  {mean:.4f}  {name}" + (f"  beats {', '.join(beaten)}" if beaten else ""))


@app.command()
def multiwoz(
    predictions: Annotated[Path, typer.Argument(metavar="PREDICTIONS", help="In the standard scorer's format.")],
    data: options.Data,
    split: Literal["dev", "test"] = "test",
    benchmark: Annotated[Benchmark, typer.Option(help="Whose references to use.")] = "multiwoz",
    release: options.Release = None,
    against: options.Against = None,
    as_json: options.AsJson = False,
) -> None:
    """Inform, Success, BLEU, the three joint goal accuracies and Slot-F1, from 0 to 100."""
    from deskhand.benchmarks.multiwoz.benchmark import MultiWoz

    chosen = MultiWoz(data, benchmark, split, release)
    show(chosen.score(chosen.read(predictions), chosen.read(against) if against else None), as_json)


def _records(path: Path) -> list["Record"]:
    from deskhand.grading.readers import read_conversations
    from deskhand.grading.records import Broken

    records = []
    for item in read_conversations([path]):
        if isinstance(item, Broken):
            raise SetupError(f"{path}: conversation {item.id}: {item.reason}.")
        records.append(item)
    return records
