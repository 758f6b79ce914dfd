"""Which handler each type of command has, and when it runs."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from deskhand.dialogue.exchange import Exchange
from deskhand.understanding.commands import Command

C = TypeVar("C", bound=Command)


class Stage(Enum):
    """Within a stage, commands are handled in the message's order."""

    FRAME = auto()  # What the rest of the message starts from.
    BOOKINGS = auto()  # What is to be done with a booking,
    NAMES = auto()  # and with which.
    VALUES = auto()
    ANSWERS = auto()  # A yes or a no, which counts only as far as the values leave its question standing.
    QUESTIONS = auto()  # These see the message's values, and the row that they lead to.
    TALK = auto()


HANDLERS: dict[type[Command], tuple[Stage, Callable[[Exchange, Any], None]]] = {}


def handles(kind: type[C], stage: Stage) -> Callable[[Callable[[Exchange, C], None]], Callable[[Exchange, C], None]]:
    def register(handler: Callable[[Exchange, C], None]) -> Callable[[Exchange, C], None]:
        HANDLERS[kind] = stage, handler
        return handler

    return register


def handle(exchange: Exchange, stage: Stage) -> None:
    for command in list(exchange.commands):
        own, handler = HANDLERS[type(command)]
        if own is stage and any(one is command for one in exchange.commands):
            handler(exchange, command)
