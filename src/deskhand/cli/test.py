"""deskhand test"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deskhand.cli import options
from deskhand.errors import SetupError, suggest
from deskhand.llm.model import DEFAULT_MODEL, DEFAULT_TIMEOUT, NONE

if TYPE_CHECKING:
    from deskhand.dialogue.setups import Setup


@options.with_setup
def test(
    folder: options.Folder = None,
    only: Annotated[str, typer.Option(metavar="TEXT", help="Play only the conversations whose name holds this.")] = "",
    transcripts: Annotated[bool, typer.Option("--transcripts", help="Print the conversations that pass, too.")] = False,
    file: Annotated[Path | None, typer.Option(help="Other tests to play.", show_default="conversations.yaml")] = None,
    junit: options.JUnit = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    *,
    setup: "Setup",
) -> None:
    """Play an assistant's conversations.yaml, in a store that is thrown away. Custom actions do run."""
    from deskhand.assistant import Assistant
    from deskhand.definition.loading import DEMO, load_definition
    from deskhand.definition.scripts import read_scripts
    from deskhand.llm.opening import gguf_file
    from deskhand.testing.conversations import play
    from deskhand.testing.junit import Case, write_junit

    options.check_outputs({"--junit": junit})
    definition = load_definition(folder or DEMO)
    setup = setup.settled(definition.language.code)
    model, base_url, method = setup.model, setup.base_url, setup.method
    scripts = read_scripts(file or definition.folder / "conversations.yaml", definition)
    chosen = [script for script in scripts.conversations if only.casefold() in script.name.casefold()]
    if not chosen:
        raise SetupError(f"--only: no name holds '{only}'. {suggest(only, (s.name for s in scripts.conversations))}")
    if not base_url and model != NONE:
        gguf_file(model or DEFAULT_MODEL)  # Or the results would depend on how far its download has come.
    cases = []
    with Assistant(
        definition.folder, model=model, base_url=base_url, store=":memory:", timeout=timeout, method=method
    ) as assistant:
        for script in chosen:
            played = play(assistant, definition, script, scripts.now)
            name, faults = script.name or script.turns[0].say, played[-1].faults
            said = "\n".join(f"      You: {step.say}\n      Desk: {step.turn.reply}" for step in played)
            cases.append(Case(name, sum(step.turn.ms for step in played) / 1000, "; ".join(faults) or None, said))
            lines = [f"{'FAIL' if faults else 'pass'}  {name}", *([said] if faults or transcripts else [])]
            print("\n".join([*lines, *(f"      ! {fault}" for fault in faults)]), flush=True)
    passed = sum(not case.fault for case in cases)
    print(f"{passed} of {len(chosen)} conversations passed.")
    if junit:
        write_junit(junit, definition.name, cases)
    if passed < len(chosen):
        raise typer.Exit(1)
