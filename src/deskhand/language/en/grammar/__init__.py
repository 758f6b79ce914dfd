"""The English grammar. docs/grammar.md has its conventions."""

from functools import cache

from deskhand.language.en.grammar import (
    clocks,
    counts,
    dates,
    days,
    holidays,
    lengths,
    moments,
    money,
    numbers,
    padding,
    parties,
    positions,
    ranges,
    windows,
)
from deskhand.language.en.grammar.english import EnglishGrammar
from deskhand.language.grammar.base import Grammar
from deskhand.language.grammar.rules import Rules


def english_rules() -> Rules:
    when = dates, days, holidays, ranges, windows, clocks, moments
    amounts = numbers, lengths, parties, counts, money, positions
    return Rules(*(part.rules for part in (*when, *amounts, padding)))


@cache
def english_grammar() -> Grammar:
    return EnglishGrammar(english_rules())
