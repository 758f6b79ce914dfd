"""A grammar whose phrases are built from smaller ones by rules."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, get_args

from deskhand.language.grammar.base import Grammar, Setting
from deskhand.language.grammar.chart import LONGEST, Cell, Parser, Token, cheapest
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Kind, Match, Quantity

KINDS: tuple[Kind, ...] = get_args(Kind)
_LONGEST_PHRASE = 300
# Dropping words at a phrase's edge costs more than any ordinary rule that accounts for them.
_PADDING_COST = 5
# The other kinds mean the same whenever and wherever they are said, so their readings are kept.
_OF_THE_CALENDAR = ("date", "time")
_ANY_SETTING = Setting(datetime(2000, 1, 1))

_Phrase = tuple[int, int, list[tuple[Kind, Quantity]]]


class ComposedGrammar(Grammar):
    """A kind's phrases have the symbol `A_DATE`, `A_TIME` and so on. What means nothing before or after one has the
    symbol `BEFORE_DATE` or `AFTER_DATE`. `tokenise` is told whether it may guess at what it does not know."""

    def __init__(self, rules: Rules, tokenise: Callable[[str, bool], list[Token]]) -> None:
        self._rules, self._tokenise = rules, tokenise
        self._parsers: dict[Kind | None, Parser] = {}
        self._kept = lru_cache(maxsize=4096)(self._parsed)

    def _parser(self, kind: Kind | None) -> Parser:
        if kind not in self._parsers:
            symbols = _symbols(kind) if kind else [_symbols(each)[1] for each in KINDS]
            self._parsers[kind] = Parser(self._rules.needed_for(symbols, loose=bool(kind)))
        return self._parsers[kind]

    def _read(self, phrase: str, kind: Kind, setting: Setting) -> Quantity | None:
        if len(phrase) > _LONGEST_PHRASE:
            return None
        return (
            self._parsed(phrase, kind, setting) if kind in _OF_THE_CALENDAR else self._kept(phrase, kind, _ANY_SETTING)
        )

    def _parsed(self, phrase: str, kind: Kind, setting: Setting) -> Quantity | None:
        if len(tokens := self._tokenise(phrase, True)) > LONGEST:
            return None
        chart = self._parser(kind).parse(tokens, setting)
        before, symbol, after = _symbols(kind)
        starts, ends = {0: 0}, {len(tokens): 0}
        for at in range(len(tokens)):
            for end, cost in _padding(tokens, chart, at, before) if at in starts else ():
                starts[end] = min(starts.get(end, 1000), starts[at] + cost)
        for at in reversed(range(len(tokens))):
            if costs := [cost + ends[end] for end, cost in _padding(tokens, chart, at, after) if end in ends]:
                ends[at] = min(costs)
        best = cheapest(
            (starts[start] + cost + ends[end], meaning)
            for start in starts
            for (end, meaning), cost in chart[start].get(symbol, {}).items()
            if end in ends
        )
        return best[1] if best else None

    def _scan(self, text: str, setting: Setting) -> list[Match]:
        """Of the ways to cut the text into phrases, takes the one that covers most, with fewest phrases."""
        tokens = self._tokenise(text, False)
        chart = self._parser(None).parse(tokens, setting)
        scores = [0] * (len(tokens) + 1)
        chosen: dict[int, _Phrase] = {}
        for start in reversed(range(len(tokens))):
            scores[start] = scores[start + 1]
            for end, cost, meanings in _phrases(chart[start]) if not _KIND_OF.keys().isdisjoint(chart[start]) else ():
                covered = sum(not token.skippable for token in tokens[start:end])
                if (score := scores[end] + 100 * covered - 30 - cost) >= scores[start]:
                    scores[start], chosen[start] = score, (end, cost, meanings)
        matches, reached = [], 0
        for start in sorted(chosen):
            if start >= reached:
                reached, _, meanings = chosen[start]
                matches += [Match(tokens[start].start, tokens[reached - 1].end, *meaning) for meaning in meanings]
        return matches


def _symbols(kind: Kind) -> tuple[str, str, str]:
    name = kind.upper()
    return f"BEFORE_{name}", f"A_{name}", f"AFTER_{name}"


_KIND_OF = {_symbols(kind)[1]: kind for kind in KINDS}


def _padding(tokens: Sequence[Token], chart: Sequence[Cell], at: int, symbol: str) -> Iterator[tuple[int, int]]:
    if tokens[at].skippable:
        yield at + 1, 0
    for (end, _), cost in chart[at].get(symbol, {}).items():
        yield end, cost + _PADDING_COST


def _phrases(cell: Cell) -> Iterator[_Phrase]:
    """For each end of a phrase that begins here: its cost, and its meaning as each kind."""
    found: dict[int, dict[Kind, list[tuple[int, Any]]]] = {}
    for symbol, kind in _KIND_OF.items():
        for (end, meaning), cost in cell.get(symbol, {}).items():
            found.setdefault(end, {}).setdefault(kind, []).append((cost, meaning))
    for end in sorted(found):
        if best := {kind: pair for kind, candidates in found[end].items() if (pair := cheapest(candidates))}:
            yield end, min(cost for cost, _ in best.values()), [(kind, pair[1]) for kind, pair in best.items()]
