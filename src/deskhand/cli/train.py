"""deskhand train"""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from deskhand.cli.options import Column, Customer, Data, named_columns, needing_training
from deskhand.cli.train_tracker import tracker
from deskhand.errors import SetupError, suggest
from deskhand.training.end_to_end.recipes import TUNINGS, Tuning, TuningName
from deskhand.training.grader.recipes import RECIPES, Loss, Optimiser, Recipe, Schedule, Targets, Task

log = logging.getLogger(__name__)

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Fine-tune a model. Needs the train extra.")
app.command()(tracker)


def _numbers(option: str, text: str | None, count: int | None = None) -> tuple[float, ...] | None:
    if text is None:
        return None
    try:
        numbers = tuple(float(part) for part in text.split(","))
    except ValueError:
        numbers = ()
    if not any(numbers) or not all(0 <= number <= 1 for number in numbers) or len(numbers) != (count or len(numbers)):
        raise SetupError(f"{option}: expected {count or 'some'} numbers from 0 to 1, with commas between them.")
    return numbers


def _recipe(name: str, **changes: Any) -> Recipe:
    if name not in RECIPES:
        raise SetupError(f"--recipe: there is no '{name}'. {suggest(name, RECIPES)}")
    given: dict[str, Any] = {
        field: str(v) if isinstance(v, Path) else v for field, v in changes.items() if v is not None
    }
    return replace(RECIPES[name], **given)


@app.command()
def grader(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Labelled conversations, as for grade.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the trained grader.")],
    dev: Annotated[list[Path] | None, typer.Option(metavar="FILE", show_default="a tenth of the files")] = None,
    rating: Annotated[str | None, typer.Option(metavar="COLUMN", help="Learn this column of survey scores.")] = None,
    recipe: Annotated[str, typer.Option(metavar="NAME", help=f"One of: {', '.join(RECIPES)}.")] = "default",
    task: Task | None = None,
    encoder: Annotated[str | None, typer.Option(metavar="NAME", help="A hub name or a folder.")] = None,
    layers: Annotated[int | None, typer.Option(min=1, help="Keep only the encoder's first layers.")] = None,
    frozen_layers: Annotated[
        int | None, typer.Option(min=0, help="For the paper's recipes: leave the first layers, and run them only once.")
    ] = None,
    last_tokens: Annotated[
        int | None, typer.Option(min=16, help="For the paper's recipes: read only a long conversation's ending.")
    ] = None,
    context_tokens: Annotated[bool | None, typer.Option(help="Mark length, turn and sender in the text.")] = None,
    rates: Annotated[str | None, typer.Option(metavar="R,R...", help="Each cycle's highest learning rate.")] = None,
    epochs: Annotated[int | None, typer.Option(min=1, help="Epochs in each cycle.")] = None,
    group_rates: Annotated[
        str | None, typer.Option(metavar="E,L,P,C", help="The share of the rate for each of the four layer groups.")
    ] = None,
    schedule: Schedule | None = None,
    unfreeze_gradually: Annotated[bool | None, typer.Option(help="Train one more layer group each epoch.")] = None,
    optimiser: Optimiser | None = None,
    batch_size: Annotated[int | None, typer.Option(min=1, help="In conversations.")] = None,
    loss: Loss | None = None,
    targets: Annotated[Targets | None, typer.Option(help="Learn the raters' shares, or their commonest label.")] = None,
    word_vectors: Annotated[
        Path | None, typer.Option(exists=True, help="For bilstm: a GloVe or word2vec file.")
    ] = None,
    keep_words: Annotated[
        Path | None, typer.Option(exists=True, help="Prune the vocabulary to the training text and this word list.")
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, max=10**6)] = None,
    column: Column = None,
    customer: Customer = None,
) -> None:
    """Train a grader. Options override the recipe. The same command resumes an interrupted run."""
    chosen = _recipe(
        recipe,
        task=task,
        encoder=encoder,
        layers=layers,
        last_tokens=last_tokens,
        frozen_layers=frozen_layers,
        context_tokens=context_tokens,
        rates=_numbers("--rates", rates),
        epochs=epochs,
        group_rates=_numbers("--group-rates", group_rates, 4),
        schedule=schedule,
        unfreeze_gradually=unfreeze_gradually,
        optimiser=optimiser,
        batch_size=batch_size,
        loss=loss,
        targets=targets,
        word_vectors=word_vectors,
        keep_words=keep_words,
        seed=seed,
    )
    from deskhand.grading.readers import Columns, read_conversations
    from deskhand.grading.records import Broken, Record

    with needing_training():
        from deskhand.training.grader.run import held_out_report, prepare, train_grader

    def read(paths: list[Path]) -> list[Record]:
        items = list(read_conversations(paths, Columns(named_columns(column), customer or ()), unique=False))
        if broken := [item for item in items if isinstance(item, Broken)]:
            log.warning("Left out %d broken records, such as %s: %s.", len(broken), broken[0].id, broken[0].reason)
        return [item for item in items if isinstance(item, Record)]

    scheme, train, choosing, test = prepare(chosen, read(files), read(dev or []), rating)
    train_grader(chosen, scheme, train, choosing, out)
    print(f"Trained on {len(train):,} conversations. Grade with: deskhand grade FILE --grader {out}")
    if test:
        print(f"On {len(test):,} held-out conversations:", *held_out_report(out, scheme, train, test), sep="\n  ")


@app.command()
def end_to_end(
    data: Data,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the LoRA weights.")],
    recipe: Annotated[TuningName, typer.Option(help="Ours suits a small model on a CPU.")] = "default",
    model: Annotated[str, typer.Option(metavar="NAME", help="A hub name or a folder.")] = Tuning.model,
    epochs: Annotated[int, typer.Option(min=1, help="At most.")] = Tuning.epochs,
    turns: Annotated[int | None, typer.Option(min=1, help="Stop after so many turns.")] = None,
    minutes: Annotated[float | None, typer.Option(min=0, help="Stop after so much training in all.")] = None,
    rate: Annotated[
        float | None, typer.Option(min=0, max=1, help="The highest learning rate.", show_default="the recipe's")
    ] = None,
    per_benchmark: Annotated[int, typer.Option(min=1, help="Turns from each, in a batch.")] = Tuning.per_source,
    check_every: Annotated[int, typer.Option(min=1, help="Steps between checks on dev.")] = Tuning.check_every,
    dev_turns: Annotated[int, typer.Option(min=1, help="Turns of each benchmark in that check.")] = Tuning.dev_size,
    seed: Annotated[int, typer.Option(min=0, max=10**6)] = 0,
) -> None:
    """Tune a language model to play MultiWOZ's desk alone, for `bench --end-to-end`. The same command resumes."""
    from deskhand.benchmarks.multiwoz.files import DataFolder
    from deskhand.benchmarks.multiwoz.sequences import training_sources

    with needing_training():
        from deskhand.training.end_to_end.lora import tune

    tuning = replace(
        TUNINGS[recipe],
        model=model,
        epochs=epochs,
        turns=turns,
        rate=TUNINGS[recipe].rate if rate is None else rate,
        per_source=per_benchmark,
        check_every=check_every,
        dev_size=dev_turns,
        seed=seed,
    )
    folder = DataFolder(data)
    train = training_sources(folder, "train", tuning.form, tuning.balanced)
    steps, loss = tune(tuning, train, training_sources(folder, "dev", tuning.form), out, minutes)
    print(f"Trained for {steps:,} steps, to a dev loss of {loss:.3f}. Run: deskhand bench multiwoz --end-to-end {out}")
