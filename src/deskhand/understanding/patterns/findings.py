"""What the word rules make of a message and of a tracker's claims."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from deskhand.catalog.cells import Value
from deskhand.understanding.claims import Move
from deskhand.understanding.reading import Mode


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
    remainder: str = ""  # The message, less the words that give its values.
    # The fast tracker's estimate of the chance that all of this is right, or None where an LLM had a say.
    confidence: float | None = None
