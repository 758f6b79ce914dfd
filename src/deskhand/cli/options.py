"""The options that several commands share."""

from typing import Annotated

import typer

from deskhand.llm.model import DEFAULT_MODEL

ModelName = Annotated[
    str | None,
    typer.Option(
        "--model", help="A hub name, a GGUF file, or a served model's name with --base-url.", show_default=DEFAULT_MODEL
    ),
]
BaseUrl = Annotated[
    str | None, typer.Option("--base-url", help="An OpenAI-compatible server. Its key is read from DESKHAND_API_KEY.")
]
Timeout = Annotated[float, typer.Option("--timeout", min=0.1, help="Seconds that one model call may take.")]
