"""What every language's grammar offers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from deskhand.language.grammar.values import DayPart, Kind, Match, Quantity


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

    def limit_at(self, text: str, start: int) -> Literal["at_least", "at_most"] | None:
        """The bound that the word before makes of the amount at `start`, in a sentence that denies nothing."""
        return None

    def does_without(self, before: str) -> bool:
        """Whether these words plainly wish for what follows to be absent."""
        return False

    def has_bound(self, text: str, span: tuple[int, int]) -> bool:
        """Whether any word at or near `span` could make a bound of the day there."""
        return True

    def end_named(self, text: str, span: tuple[int, int]) -> Literal["first", "last"] | None:
        """Which end of a stay the words that lead up to the day at `span` call it, if they plainly do."""
        return None

    def change_named(self, before: str) -> Literal["later", "earlier", "longer", "shorter"] | None:
        """What these words do to a booking by the length that follows: "put it back", "extend it by"."""
        return None

    def adds_day(self, text: str, span: tuple[int, int]) -> bool:
        """Whether the day at `span` is wanted on top of those that are held: "and Sunday night as well"."""
        return False

    def asks_soonest(self, text: str) -> bool:
        """Whether a question about what is free wants only the first that is."""
        return False

    def number_of(self, noun: str, text: str) -> Literal["one", "several"] | None:
        """Whether `text` has the noun in the plural, or else in the singular. None too for a noun with one form."""
        return None

    def counts_each(self, text: str) -> bool:
        """Whether the text gives a number of people for each of several things: "two in each"."""
        return False

    def counts_all(self, count: str) -> bool:
        """Whether a count is of the things that are named after it, as "both" is."""
        return False

    def is_whole_stay(self, text: str, span: tuple[int, int]) -> bool:
        """Whether nothing near the night at `span` speaks of coming, of going or of a longer time."""
        return False

    def party_span(self, text: str, span: tuple[int, int]) -> tuple[int, int]:
        """`span` less the words of a neighbouring clause, and with a "with" that brings in the speaker."""
        return span

    def states_total(self, text: str, span: tuple[int, int]) -> bool:
        """Whether the number at `span` is given as that of the whole party: "a table for 4", "5 of us"."""
        return False

    def adds_to_party(self, text: str, span: tuple[int, int]) -> bool:
        """Whether those at `span` come on top of whoever was counted before the message: "Oh, and my sister"."""
        return False

    def counts_other(self, text: str, span: tuple[int, int], kind: Kind) -> bool:
        """Whether the words beside the amount at `span` show that it is no amount of this kind."""
        return False

    def is_past(self, before: str) -> bool:
        """Whether the clause that ends with these words is in the past tense."""
        return False

    def links(self, between: str) -> bool:
        """Whether these words make one value depend on the other, or add to it."""
        return True

    def adds(self, between: str) -> bool:
        """Whether what follows these words may come on top of what went before."""
        return True

    def joins(self, text: str) -> bool:
        """Whether the values in `text` are each wanted, as two with an "and" between them are."""
        return False

    def corrects(self, between: str) -> bool:
        """Whether these words take back the value before them for the one after."""
        return False

    def knows(self, word: str) -> bool:
        """Whether any phrase may have this word in it."""
        return True

    def parts_of_day(self, text: str, now: datetime) -> list[DayPart]:
        """Those that the text speaks of, meals included."""
        return []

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
