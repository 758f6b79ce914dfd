"""A chart parser. It finds every phrase of up to `LONGEST` tokens with its meanings, each at its lowest cost."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import UNCLEAR, Action, Rule

# With a bound on a phrase's length, the work at each token is bounded, and so time is linear in the text's length.
LONGEST = 28

# The phrases that begin at one token: by symbol, then by their end and meaning, their cost.
Cell = dict[str, dict[tuple[int, Any], int]]


class Token(NamedTuple):
    start: int
    end: int
    readings: tuple[tuple[str, Any, int], ...]  # Symbol, meaning and cost.
    skippable: bool = False  # Inside a phrase, at a cost of 1.


@dataclass
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    completed: list[tuple[str, Action, tuple[int, ...], int]] = field(default_factory=list)


class Parser:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._root = _Node()
        for rule in rules:
            for symbols, arguments in rule.expansions:
                node = self._root
                for symbol in symbols:
                    node = node.following.get(symbol) or node.following.setdefault(symbol, _Node())
                node.completed.append((rule.symbol, rule.action, arguments, rule.cost))

    def parse(self, tokens: Sequence[Token], setting: Setting) -> list[Cell]:
        """Works from the right, so that all that can follow a phrase is known when the phrase is found."""
        chart: list[Cell] = [{} for _ in range(len(tokens) + 1)]
        agenda: list[tuple[str, int, Any, int]] = []

        def advance(node: _Node, end: int, meanings: tuple[Any, ...], cost: int) -> None:
            for symbol, action, arguments, own in node.completed:
                if (meaning := action(setting, *[meanings[index] for index in arguments])) is not None:
                    agenda.append((symbol, end, meaning, cost + own))
            following = node.following
            while following and end < limit:
                there = chart[end]
                for symbol in following.keys() & there.keys():
                    for (further, meaning), more in there[symbol].items():
                        if further <= limit:
                            advance(following[symbol], further, (*meanings, meaning), cost + more)
                if not tokens[end].skippable:
                    break
                end, cost = end + 1, cost + 1

        for start in reversed(range(len(tokens))):
            cell, limit = chart[start], min(start + LONGEST, len(tokens))
            agenda += [(symbol, start + 1, meaning, cost) for symbol, meaning, cost in tokens[start].readings]
            while agenda:
                symbol, end, meaning, cost = agenda.pop()
                phrases = cell.setdefault(symbol, {})
                if phrases.get((end, meaning), cost + 1) > cost:
                    phrases[end, meaning] = cost
                    if node := self._root.following.get(symbol):
                        advance(node, end, (None, meaning), cost)
        return chart


def cheapest(candidates: Iterable[tuple[int, Any]]) -> tuple[int, Any] | None:
    """The cost and meaning that cost least, unless another meaning costs as little."""
    ranked = sorted(candidates, key=lambda candidate: candidate[0])
    if not ranked or ranked[0][1] is UNCLEAR:
        return None
    if any(cost == ranked[0][0] and meaning != ranked[0][1] for cost, meaning in ranked[1:]):
        return None
    return ranked[0]
