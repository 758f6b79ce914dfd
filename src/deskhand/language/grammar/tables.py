"""The grammar of a language that has only a table of regular expressions: plain days, times, numbers and places."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from deskhand.language import quantities
from deskhand.language.grammar.almanac import day_of
from deskhand.language.grammar.base import Grammar, Setting
from deskhand.language.grammar.values import Clock, Day, Kind, Match, Money, Number, Party, Position, Quantity
from deskhand.language.text import fold


class TableGrammar(Grammar):
    """A table does not know the words round a value, so a phrase is read if it holds exactly one."""

    def __init__(self, rules: Sequence[quantities.Rule]) -> None:
        self._rules = rules

    def _read(self, phrase: str, kind: Kind, setting: Setting) -> Quantity | None:
        found = [match.quantity for match in self._scan(phrase, setting) if match.kind == kind]
        return found[0] if len(found) == 1 else None

    def _scan(self, text: str, setting: Setting) -> list[Match]:
        # Folding letter by letter keeps the offsets.
        folded = "".join(each if len(each := fold(letter)) == 1 else letter for letter in text)
        return [
            Match(found.start, found.end, kind, quantity)
            for found in quantities.scan(folded, setting.today, self._rules)
            for kind, quantity in _meanings(found.quantity, setting)
        ]


def _meanings(found: quantities.Quantity, setting: Setting) -> Iterator[tuple[Kind, Quantity]]:
    match found:
        case quantities.Day(readings=days, day_of_month=number):
            if setting.date_order:
                days = days[-1:] if setting.date_order == "mdy" else days[:1]
            yield "date", Day(days, only="day_of_month") if number else day_of(setting, *days)
        case quantities.Clock(readings=readings):
            yield "time", Clock(readings)
        case quantities.Ordinal(position=index):
            yield "position", Position(index)
        case quantities.Number(value=value):
            yield from (("count", Number(value)), ("length", Number(value)), ("money", Money(value)))
            if value >= 0 and not value % 1:
                yield "party", Party(int(value))
        case _:
            assert_never(found)
