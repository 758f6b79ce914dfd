"""What a language model or a format 1 tracker says of a message, unchecked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from deskhand.understanding.reading import Mode

# Questions that name no column.
DETAILS = "details"
OTHER = "other"


class Move(StrEnum):
    BOOK = "book"
    YES = "yes"
    NO = "no"
    CHANGE = "change"
    ANOTHER = "another"
    CANCEL = "cancel"
    STATUS = "status"
    MORE = "more"
    CHOOSE = "choose"
    LIST = "list"
    RESTART = "restart"
    HUMAN = "human"
    HELLO = "hello"
    THANKS = "thanks"
    BYE = "bye"

    @property
    def proposed(self) -> str:
        """Its name in a `Proposal`."""
        return _PROPOSED.get(self, self.value)


_PROPOSED = {Move.ANOTHER: "add", Move.STATUS: "find", Move.HUMAN: "person", Move.HELLO: "greet", Move.THANKS: "thank"}


class Item(NamedTuple):
    """A thing to book, or a booking, by its slots' values."""

    domain: str
    slots: Mapping[str, str]


@dataclass(frozen=True)
class Quotes:
    """All that goes beyond one item's values, in the customer's own words. Words that the message lacks are ignored."""

    move: str | None = None  # By its name in a `Proposal`.
    built_ins: Mapping[str, str] = field(default_factory=dict)  # By their names in a `Proposal`, such as "tel".
    questions: tuple[str, ...] = ()
    further: tuple[Item, ...] = ()
    old: Item | None = None  # What tells which booking is meant.


@dataclass(frozen=True)
class Claims:
    mode: Mode = "task"
    move: Move | None = None
    domain: str | None = None
    slots: Mapping[str, str] = field(default_factory=dict)
    questions: tuple[str, ...] = ()
    # Calls to further domains. The checks settle which one the message is about.
    rivals: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    sure_of_mode: bool = False
    alone: bool = False  # A language model's, with no fast tracker's opinion beside them.
    quotes: Quotes = field(default_factory=Quotes)
