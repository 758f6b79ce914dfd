"""What every language's grammar offers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from deskhand.language.grammar.values import Kind, Match, Quantity


@dataclass(frozen=True)
class Setting:
    """When and where a phrase is said. `anchor` is the day under discussion."""

    now: datetime
    date_order: str | None = None
    region: str | None = None
    anchor: date | None = None

    @property
    def today(self) -> date:
        return self.now.date()


class Grammar(ABC):
    def read(
        self,
        phrase: str,
        kind: Kind,
        now: datetime,
        *,
        date_order: str | None = None,
        region: str | None = None,
        anchor: date | None = None,
    ) -> Quantity | None:
        """The meaning of the whole of `phrase`, or None if a word that matters is left over."""
        return self._read(phrase, kind, Setting(now, date_order, region, anchor))

    def scan(
        self,
        text: str,
        now: datetime,
        *,
        date_order: str | None = None,
        region: str | None = None,
        anchor: date | None = None,
    ) -> list[Match]:
        """The longest phrases in `text`, in order. Two matches have either the same span or none in common."""
        return self._scan(text, Setting(now, date_order, region, anchor))

    def is_strict(self, text: str, start: int) -> bool:
        """Whether the bound on the value at `start` leaves that value out: "after the 20th", but not "from"."""
        return False

    def bound_after(self, before: str) -> Literal["at_least", "at_most"] | None:
        """The bound that these words make of the value that follows, where no other word could turn it round."""
        return None

    def leads_to_one(self, before: str) -> bool:
        """Whether these words end in an article that means one of what follows."""
        return False

    def leads_to_clock(self, before: str) -> bool:
        """Whether a bare number after these words is an hour."""
        return False

    def offers_choice(self, between: str) -> bool:
        """Whether the words between two values make them alternatives."""
        return False

    def is_evening_trade(self, description: str) -> bool:
        """Whether a bare "8" means the evening at such a business."""
        return False

    @abstractmethod
    def _read(self, phrase: str, kind: Kind, setting: Setting) -> Quantity | None: ...

    @abstractmethod
    def _scan(self, text: str, setting: Setting) -> list[Match]: ...
