"""How many of anything. A phrase that is plainly a party, a length or a price keeps that meaning."""

from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Length, Number, Shift

rules = Rules()

rules.add("NOUN", "THING; HEADS; ONE_HEAD; EVERYONE; KIND_OF; single|double|full|large|ones|*|⭐|★")
rules.add("NOUN", "WORD", cost=6)
rules.add("NOUNS", "NOUN NOUN? NOUN?", lambda *_: True)

rules.add("COUNT", "NUMBER")
rules.add("COUNT", "x NUMBER; NUMBER x; all NUMBER")
rules.add("COUNT", "the|my|our? NUMBER x? NOUNS; NUMBER of? the|my|our|your NOUNS; NUMBER of those|these", loose=True)
rules.add("COUNT", "NOUNS x NUMBER", lambda _, __, count: count, loose=True)
rules.means(
    "COUNT",
    {
        "no NOUNS; none|nil": 0,
        "a|an|single NOUNS; single|once|mine": 1,
        "a? couple of? NOUNS?; both of? my|our|the? NOUNS?; a? pair of?; twice": 2,
    },
    cost=1,
    loose=True,
)
# Three pairs of skis are three things to hire.
rules.add("COUNT", "MANY pair|pairs|set|sets of NOUNS; NUMBER pair|pairs", loose=True)
rules.means("STARS", {"⭐|★": 1})
rules.add("STARS", "⭐|★ STARS", lambda _, stars: stars + 1)
rules.add("COUNT", "STARS")
rules.add("A_COUNT", "COUNT", lambda _, count: Number(count))
rules.add("A_COUNT", "SPREAD")
rules.add("A_COUNT", "SPREAD NOUNS", loose=True)

rules.add("BARE_SHIFT", "NUMBER MORE", lambda _, count, sign: Shift(count * sign))
rules.add("BARE_SHIFT", "ADD NUMBER more?", lambda _, sign, count: Shift(count * sign))
rules.add("A_COUNT", "BARE_SHIFT")
rules.add("A_COUNT", "BARE_SHIFT NOUNS", loose=True)
rules.add("A_COUNT", "MANY NOUNS MORE", lambda _, count, __, sign: Shift(count * sign), loose=True)
rules.add("A_COUNT", "ADD a|an? NOUNS?", lambda _, sign, __: Shift(sign), cost=1, loose=True)

rules.add("A_COUNT", "PARTY; A_LENGTH; PRICE", cost=3, loose=True)
rules.add("A_COUNT", "one each? for PARTY; PARTY one each|apiece", loose=True)
rules.add("A_COUNT", "AGE", lambda _, years: Length(years, "year") if years else None, loose=True)
