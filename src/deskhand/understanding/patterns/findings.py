"""What a language model or a format 1 tracker claims of a message, and what the rules make of that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

from deskhand.catalog.cells import Value
from deskhand.understanding.reading import Context, Mode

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


@dataclass(frozen=True)
class Claims:
    """What a tracker says of a message, unchecked."""

    mode: Mode = "task"
    move: Move | None = None
    domain: str | None = None
    slots: Mapping[str, str] = field(default_factory=dict)
    questions: tuple[str, ...] = ()
    # Calls to further domains. The checks settle which one the message is about.
    rivals: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    sure_of_mode: bool = False
    alone: bool = False  # A language model's, with no fast tracker's opinion beside them.


@dataclass(frozen=True)
class Problem:
    """A value that was said and cannot be taken."""

    slot: str
    kind: Literal["too_low", "too_high", "past", "invalid", "ambiguous"]
    said: str
    options: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Findings:
    mode: Mode = "task"
    domain: str | None = None
    values: Mapping[str, Value] = field(default_factory=dict)
    excluded: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    questions: tuple[str, ...] = ()
    moves: frozenset[Move] = frozenset()
    pick: int | None = None
    # "The cheapest": a column, and whether its largest value is wanted.
    extreme: tuple[str, bool] | None = None
    reference: str | None = None
    further: "Findings | None" = None  # A request about another domain, which follows in the same message.
    # What the message says, on its way to `domain`, of the domain that it leaves: "That one, then. Now for a taxi".
    parting: Mapping[str, Value] = field(default_factory=dict)
    # The fast tracker's estimate of the chance that all of this is right, or None where an LLM had a say.
    confidence: float | None = None


class Resolved(BaseModel):
    """A turn that an LLM read, as the store keeps it. Only what training needs is kept of the reading."""

    context: Context
    mode: Mode
    domain: str | None
    values: Mapping[str, Value]
    refused: tuple[str, ...]  # The slots whose value could not be taken.
    questions: tuple[str, ...]
    moves: frozenset[Move]

    @classmethod
    def of(cls, context: Context, reading: Findings) -> "Resolved":
        refused = tuple(problem.slot for problem in reading.problems)
        return cls(context=context, refused=refused, **vars(reading))
