"""deskhand simulate"""

from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from deskhand.cli import options
from deskhand.cli.bench import show
from deskhand.errors import SetupError
from deskhand.llm.model import DEFAULT_TIMEOUT, NONE, Model, NoModel

if TYPE_CHECKING:
    from deskhand.dialogue.setups import Setup


@options.with_setup
def simulate(
    folder: options.Folder = None,
    goals: Annotated[int, typer.Option(min=1, max=100_000, help="Each is a row to book.")] = 50,
    seed: Annotated[int, typer.Option(help="The same seed and --now give the same customers.")] = 0,
    trials: Annotated[int, typer.Option(min=1, max=20, help="Customers for each goal: the k of pass^k.")] = 1,
    as_json: options.AsJson = False,
    customer: Annotated[Literal["script", "llm"], typer.Option(help="Who plays the customers.")] = "script",
    customer_model: Annotated[str | None, typer.Option(help="For --customer llm.", show_default="--model")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep each goal's result, for --against.")] = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Another run's --out, for a paired test.")
    ] = None,
    failures: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the failures as tests, for deskhand test --file.")
    ] = None,
    junit: options.JUnit = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Public message sets, whose people's phrasing is used too.")
    ] = None,
    now: options.Now = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    *,
    setup: "Setup",
) -> None:
    """Have simulated customers book rows, in a store that is thrown away. Custom actions do not run."""
    from deskhand.definition.loading import DEMO, load_definition
    from deskhand.llm.opening import open_model
    from deskhand.testing.simulation.customers import ModelCustomer
    from deskhand.testing.simulation.reports import Run, read_run
    from deskhand.testing.simulation.runs import NewCustomer, start_of
    from deskhand.testing.simulation.scripted import ScriptedCustomer

    options.check_outputs({"--out": out, "--failures": failures, "--junit": junit})
    if customer == "llm" and (customer_model or setup.model) == NONE:
        raise SetupError("--customer llm needs a language model. Name one with --customer-model.")
    if customer == "llm" and data:
        raise SetupError("--data is for scripted customers. Leave out either it or --customer llm.")
    definition = load_definition(folder or DEMO).without_actions()
    other = read_run(against) if against else None
    run = Run(definition, goals, seed, trials, now or (other.now if other else start_of(definition)), other)
    with ExitStack() as opened:

        @cache
        def opener(name: str | None, url: str | None) -> Model:
            """It waits for a download, or the results would depend on how far that has come."""
            return NoModel() if name == NONE else opened.enter_context(closing(open_model(name, url, timeout)))

        new_customer: NewCustomer = ScriptedCustomer
        if data:
            from deskhand.benchmarks.messages.phrasing import frames_with_people

            new_customer = partial(ScriptedCustomer, frames=frames_with_people(data))
        if customer == "llm":
            new_customer = partial(ModelCustomer, model=opener(customer_model or setup.model, setup.base_url))
        run.play(setup.build(definition, lambda name, url, _: opener(name, url)), new_customer)
    run.write(out, failures, junit)
    show(run.results(), as_json)
