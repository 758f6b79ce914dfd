"""Sums of money. The currency is taken to be the business's own."""

from dataclasses import replace

from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Money, NumberRange

rules = Rules()

rules.words("SIGN", "£ $ € ¥ ₹ gbp usd eur aud cad nzd inr rs chf")
rules.words("CURRENCY", "pound pounds quid dollar dollars buck bucks euro euros rupees francs yuan yen")
rules.add("CURRENCY", "SIGN")

rules.add("SUM", "SIGN NUMBER CURRENCY?", lambda _, __, amount, ___: amount)
rules.add("SUM", "MANY CURRENCY; THOUSANDS")
rules.add("SUM", "WHOLE p|pence|cents|cent", lambda _, pence: pence / 100)
rules.add(
    "SUM",
    "WHOLE CURRENCY and? MINUTES p|pence|cents?",
    lambda _, whole, __, pence: whole + pence / 100,
    loose=True,
)
rules.means("SUM", {"a? fiver": 5, "a? tenner": 10})
rules.add("AMOUNT", "SUM; NUMBER")


def _spread(_: Setting, spread: NumberRange, *__: object) -> Money:
    return Money(spread.high, spread.low)


rules.add("PRICE", "SUM", lambda _, amount: Money(amount))
rules.add("PRICE", "SPREAD CURRENCY", _spread)
rules.add("PRICE", "SIGN SPREAD", lambda s, _, spread: _spread(s, spread), cost=-1)
rules.add(
    "PRICE",
    "from? SUM -|to|or AMOUNT; between SUM and AMOUNT; between AMOUNT and SUM",
    lambda _, low, high: Money(high, low) if low < high else None,
)
rules.add("BUDGET", "PRICE")
rules.add("BUDGET", "NUMBER", lambda _, amount: Money(amount), loose=True)
rules.add("BUDGET", "SPREAD", _spread, loose=True)

rules.add("PER", "a|an|per|/|each UNIT")
rules.means("PER", {"each|pp; a|per|/ person|head": "person", "nightly|pn": "night", "pw|weekly": "week"})
rules.means("PER", {"ph|hourly": "hour", "daily": "day", "pcm|monthly": "month"})
rules.add("PRICE", "PRICE PER", lambda _, money, per: None if money.per else replace(money, per=per))
rules.add("A_MONEY", "BUDGET")
rules.add("A_MONEY", "BUDGET PER PER?", lambda _, money, per, __: replace(money, per=money.per or per), loose=True)
