"""deskhand train tracker"""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deskhand.cli.options import Store, needing_training
from deskhand.errors import SetupError

if TYPE_CHECKING:
    from deskhand.definition.domains import Definition
    from deskhand.training.tracker.conversations.examples import TrainingExample

_MOST_STORED = 20_000


def tracker(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR", help="An assistant's folder.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", show_default="tracker, in the assistant's folder")] = None,
    corpus: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Labelled conversations, in the form of examples.yaml.")
    ] = None,
    store: Store = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="In place of DIR: the benchmarks' assistant, on MultiWOZ.")
    ] = None,
    turns: Annotated[
        int | None, typer.Option(min=0, help="Made-up turns.", show_default="6,000, or 30,000 from an encoder")
    ] = None,
    encoder: Annotated[
        str | None, typer.Option(metavar="NAME", help="Train from this BERT, and not from the shipped reader.")
    ] = None,
    layers: Annotated[int, typer.Option(min=1, help="Keep only that encoder's first layers.")] = 6,
    seed: Annotated[int, typer.Option(min=0, max=10**6)] = 0,
) -> None:
    """Adapt the fast tracker to one assistant. It needs no labels. The same command resumes an interrupted run."""
    from deskhand.definition.loading import load_definition
    from deskhand.understanding.trackers import OWN

    if folder and not data:
        definition = load_definition(folder)
        examples = _own_examples(definition, corpus or [], store)
    elif data and out and not (folder or corpus or store):
        definition, examples = _multiwoz_examples(data)
    else:
        raise SetupError("Name an assistant's folder, or else give --data with --out.")
    with needing_training():
        from deskhand.training.tracker.adaptation import Course, train_tracker

    own = definition.folder / OWN
    scores, kept = train_tracker(definition, examples, Course(turns, encoder, layers, seed), out or own)
    for score in scores:
        before = "" if score.before is None else f"{score.before / score.turns:.1%} before, "
        print(f"Held-out {score.kind} turns ({score.turns:,}): {before}{score.after / score.turns:.1%} after.")
    if not kept:
        print("The new tracker is no better, so nothing was replaced.")
    else:
        print(f"Wrote {out}. Use it with: --fast-tracker {out}" if out else f"Wrote {own}, which is used from now on.")


def _own_examples(definition: "Definition", corpora: list[Path], location: str | None) -> "list[TrainingExample]":
    from deskhand.definition.scripts import read_scripts
    from deskhand.store.database import Database
    from deskhand.store.store import Store
    from deskhand.training.tracker.conversations.written import from_scripts, from_store

    paths = [*definition.folder.glob("examples.yaml"), *corpora]
    examples = [example for path in paths for example in from_scripts(definition, read_scripts(path, definition))]
    with closing(Database(location)) as database:
        return [*examples, *from_store(definition, Store(database, definition.id).resolved(_MOST_STORED))]


def _multiwoz_examples(folder: Path) -> "tuple[Definition, list[TrainingExample]]":
    from deskhand.benchmarks.multiwoz.desk import load_desk
    from deskhand.benchmarks.multiwoz.files import DataFolder
    from deskhand.benchmarks.multiwoz.releases import read_split
    from deskhand.benchmarks.multiwoz.turns import examples_of

    data = DataFolder(folder)
    definition = load_desk(data.databases())
    return definition, [example for one in read_split(data, "train")[1] for example in examples_of(definition, one)]
