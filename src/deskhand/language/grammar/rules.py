"""How a grammar is written down.

A pattern is a row of items with spaces between: `the? NTH of|in MONTH`. An item in capitals is a symbol, whose meaning
is passed to the rule's action. Any other item is a word or a choice of words. `?` makes an item optional, and a symbol
that is left out is passed as None. An action that returns None rejects the phrase.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, TypeVar

# The meaning of a phrase that must not be read, although costlier rules would read it.
UNCLEAR = object()

Action = Callable[..., Any]
_A = TypeVar("_A", bound=Action)


@dataclass(frozen=True)
class Rule:
    symbol: str
    pattern: str
    action: Action
    cost: int = 0
    loose: bool = False  # Holds only for a phrase known to be of its kind: "12" as a day, "may" as a month.

    @cached_property
    def items(self) -> list[str]:
        return [item.removesuffix("?") for item in self.pattern.split()]

    @cached_property
    def expansions(self) -> list[tuple[list[str], tuple[int, ...]]]:
        """Each row of items that the pattern allows, and where its symbols stand in it: from 1, or 0 if absent."""
        found = []
        for kept in product(*[(True, False) if item.endswith("?") else (True,) for item in self.pattern.split()]):
            row: list[str] = []
            arguments = []
            for item, is_kept in zip(self.items, kept, strict=True):
                if is_kept:
                    row.append(item)
                if item.isupper():
                    arguments.append(len(row) * is_kept)
            found.append((row, tuple(arguments)))
        return found


def _first(_: object, meaning: Any = True, *__: object) -> Any:
    return meaning


class Rules:
    def __init__(self, *parts: "Rules") -> None:
        self.rules: list[Rule] = [rule for part in parts for rule in part.rules]
        self.lexicon: list[tuple[str, str, Any]] = [entry for part in parts for entry in part.lexicon]
        self.shapes: list[tuple[str, re.Pattern[str], Action]] = [shape for part in parts for shape in part.shapes]

    def add(self, symbol: str, patterns: str, action: Action = _first, *, cost: int = 0, loose: bool = False) -> None:
        """`patterns` has semicolons between. With no action, a phrase means what its first symbol means."""
        self.rules += [Rule(symbol, pattern, action, cost, loose) for pattern in patterns.split(";")]

    def on(self, symbol: str, patterns: str, *, cost: int = 0, loose: bool = False) -> Callable[[_A], _A]:
        def register(action: _A) -> _A:
            self.add(symbol, patterns, action, cost=cost, loose=loose)
            return action

        return register

    def means(self, symbol: str, meanings: Mapping[str, Any], *, cost: int = 0, loose: bool = False) -> None:
        """Gives patterns fixed meanings."""
        for patterns, meaning in meanings.items():
            for pattern in map(str.strip, patterns.split(";")):
                if " " in pattern or pattern.isupper() or cost or loose:
                    self.add(symbol, pattern, lambda *_, meaning=meaning: meaning, cost=cost, loose=loose)
                else:
                    self.lexicon += [(word, symbol, meaning) for word in pattern.split("|")]

    def words(self, symbol: str, words: str, meaning: Any = True) -> None:
        self.lexicon += [(word, symbol, meaning) for word in words.split()]

    def shape(self, symbol: str, regex: str, action: Action) -> None:
        """Reads a token that begins with a digit. The action gets the groups of `regex`."""
        self.shapes.append((symbol, re.compile(regex), action))

    def entries(self) -> dict[str, list[tuple[str, Any]]]:
        """Every word, with the symbols that it stands for and its meaning as each."""
        choices = dict.fromkeys(item for rule in self.rules for item in rule.items if not item.isupper())
        entries: dict[str, list[tuple[str, Any]]] = {}
        for word, symbol, meaning in self.lexicon + [
            (w, choice, None) for choice in choices for w in choice.split("|")
        ]:
            entries.setdefault(word, []).append((symbol, meaning))
        return entries

    def needed_for(self, symbols: Iterable[str], *, loose: bool) -> list[Rule]:
        by_symbol: dict[str, list[Rule]] = {}
        for rule in self.rules:
            if loose or not rule.loose:
                by_symbol.setdefault(rule.symbol, []).append(rule)
        needed = [rule for symbol in symbols for rule in by_symbol.pop(symbol, ())]
        for rule in needed:
            needed += [more for item in rule.items for more in by_symbol.pop(item, ())]
        return needed
