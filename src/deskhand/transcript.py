"""A conversation between a customer and a helpdesk, wherever it came from."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from deskhand.errors import SetupError

Sender = Literal["customer", "helpdesk"]
SENDERS: tuple[Sender, Sender] = ("customer", "helpdesk")


class Stamp(NamedTuple):
    """When one message was sent and by whom, where its source says. A turn may hold several messages."""

    turn: int  # An index into `Transcript.turns`.
    time: datetime | None
    author: str | None


@dataclass(frozen=True)
class Transcript:
    """`turns` are pairs of a sender, "customer" or "helpdesk", and a text. No score depends on the rest."""

    id: str
    turns: Sequence[tuple[Sender, str]]
    _: KW_ONLY
    started: datetime | None = None
    agent: str | None = None
    tags: Sequence[str] = ()
    stamps: Sequence[Stamp] = ()

    def __post_init__(self) -> None:
        for sender, text in self.turns:
            if sender not in SENDERS or not isinstance(text, str):
                raise SetupError(f"Transcript {self.id}: a turn is ('customer', text) or ('helpdesk', text).")

    @property
    def senders(self) -> list[Sender]:
        return [sender for sender, _ in self.turns]
