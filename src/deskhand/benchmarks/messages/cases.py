"""A message to play, with the talk before it and what should come of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

Accepted = frozenset[str | None]  # None accepts a question in place of a value.
# What a message should do, other than give values.
Effect = Literal["nothing", "book", "decline", "cancel", "tell the booking", "chat"]


@dataclass(frozen=True)
class Setting:
    """The earlier messages, and the values and the booking that they leave."""

    folder: Path
    now: datetime
    slots: tuple[str, ...]  # Those that are scored.
    earlier: tuple[str, ...] = ()
    held: Mapping[str, str] = field(default_factory=dict)
    booked: bool = False


@dataclass(frozen=True)
class Case:
    """A slot that `values` does not name must stay as it was. `kind` names a move, for the figures."""

    id: str
    setting: Setting
    say: str
    values: Mapping[str, Accepted] = field(default_factory=dict)
    effect: Effect = "nothing"
    kind: str | None = None
