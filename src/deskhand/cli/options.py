"""The options that several commands share."""

from typing import Annotated, Literal

import typer

from deskhand.errors import SetupError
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


def named_columns(pairs: list[str] | None) -> dict[str, str]:
    for pair in pairs or ():
        if "=" not in pair:
            raise SetupError(f"--column: '{pair}' is not like text=Body.")
    return {part.strip().lower(): name for part, _, name in (pair.partition("=") for pair in pairs or ())}
