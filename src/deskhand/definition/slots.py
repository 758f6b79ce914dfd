"""A slot, checked and ready to use."""

from dataclasses import dataclass
from typing import Literal

from deskhand.catalog.cells import Value
from deskhand.definition.schema import Match, SlotType

DONTCARE = "dontcare"
# The roles whose value is the size of the customer's party.
HEAD_COUNTS = ("people", "tickets", "capacity")
# The roles of a journey's two places.
ENDS = ("origin", "destination")


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    purpose: Literal["label", "search", "book"]
    type: SlotType = "text"
    column: str | None = None
    match: Match = "equals"
    description: str = ""
    values: tuple[Value, ...] = ()
    synonyms: tuple[tuple[str, tuple[str, ...]], ...] = ()
    min: Value | None = None
    max: Value | None = None
    # Columns whose cell in the chosen row is a further limit.
    min_column: str | None = None
    max_column: str | None = None
    default: Value | None = None
    required: bool = False
    unless: str | None = None
    ask: str | None = None
    role: str | None = None

    @property
    def is_bound(self) -> bool:
        return self.match in ("at_least", "at_most")

    @property
    def is_numeric(self) -> bool:
        return self.type in ("integer", "number")

    def suits(self, value: Value) -> bool:
        """Whether a stored value has this slot's type."""
        if value == DONTCARE or self.type == "boolean":
            return value == DONTCARE or isinstance(value, bool)
        if self.is_numeric or not isinstance(value, str):
            return self.is_numeric and not isinstance(value, str | bool)
        shapes = {"date": value[4:5] == "-", "time": value[2:3] == ":", "weekday": value.endswith("day")}
        return shapes.get(self.type, True)
