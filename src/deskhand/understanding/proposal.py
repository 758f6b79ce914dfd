"""What a model makes of a message, before validation: marked phrases and moves, and no typed values yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from deskhand.catalog.cells import Value

Span = tuple[int, int]
# How a phrase is meant. training-data/messages/README.md explains these, the targets below and the moves.
Sign = Literal["is", "not", "at_least", "at_most", "end", "about", "old", "further"]


class Target(NamedTuple):
    """What a phrase can be for: a domain's slot or public column, or with no domain one of `signs.BUILT_INS`."""

    domain: str | None
    name: str


NEED = Target(None, "need")


@dataclass(frozen=True)
class Phrase:
    span: Span
    target: Target
    sign: Sign = "is"


@dataclass(frozen=True)
class Proposal:
    domain: str | None = None
    phrases: tuple[Phrase, ...] = ()
    # Values that the message means without spelling them: a yes, no preference, a listed or an earlier value.
    implied: Mapping[Target, Value] = field(default_factory=dict)
    moves: frozenset[str] = frozenset()
    questions: tuple[Span, ...] = ()  # Those that no column or move answers.
    asked: tuple[Target, ...] = ()
    extreme: tuple[Target, bool] | None = None  # A column, and whether its largest value is wanted.
    chance: float = 1
