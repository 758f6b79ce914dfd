"""Lengths of time, and changes by a length: "an hour later", "one more night"."""

from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Direction, Length, Number, NumberRange, Shift, Unit

rules = Rules()

rules.means(
    "UNIT",
    {
        "minute|minutes|min|mins": "minute",
        "hour|hours|hr|hrs|h": "hour",
        "day|days|dys|dy": "day",
        "night|nights|nites|nt|nts": "night",
        "week|weeks|wk|wks": "week",
        "month|months|mth|mths": "month",
        "year|years|yr|yrs": "year",
    },
)
rules.means("UNIT", {"nighter|sleeps|overnights; overnight stay|stays": "night"}, loose=True)
rules.means("UNIT", {"m": "minute", "d": "day", "n": "night", "w": "week"}, loose=True)

rules.add("LENGTH", "MANY full|whole|consecutive|straight? UNIT", lambda _, amount, unit: Length(amount, unit))
rules.add("LENGTH", "MANY? UNIT HALF", lambda _, amount, unit, part: Length((amount or 1) + part, unit))
rules.add("LENGTH", "a? half a|an? UNIT", lambda _, unit: Length(0.5, unit))
rules.add("LENGTH", "MANY? fortnight|fortnights; MANY? fort night", lambda _, count: Length(2 * (count or 1), "week"))
rules.means(
    "LENGTH",
    {
        "a? quarter of? an? hour": Length(15, "minute"),
        "three quarters of? an? hour": Length(45, "minute"),
        "1/2|½|1⁄2 an? hour|hr": Length(0.5, "hour"),
        "1/2|½|1⁄2 a? day": Length(0.5, "day"),
    },
    cost=-1,
)


@rules.on("LENGTH", "LENGTH and? LENGTH", cost=1)
def _sum(_: Setting, larger: Length, smaller: Length) -> Length | None:
    if (larger.unit, smaller.unit) not in (("hour", "minute"), ("week", "day"), ("week", "night")):
        return None
    return Length((larger.to(smaller.unit) or 0) + smaller.amount, smaller.unit)


rules.add("A_LENGTH", "LENGTH")
rules.add("A_LENGTH", "DIGITS h|hr|hrs|hour|hours MINUTES", lambda _, h, m: Length(h * 60 + m, "minute"), loose=True)
rules.add("A_LENGTH", "SPREAD UNIT", lambda _, spread, unit: NumberRange(spread.low, spread.high, unit))
rules.add("A_LENGTH", "a|an UNIT or two", lambda _, unit: NumberRange(1, 2, unit))
rules.add("A_LENGTH", "the? whole|full|entire UNIT; all UNIT", lambda _, unit: Length(1, unit))
rules.means("A_LENGTH", {"an|one? overnight; over night": Length(1, "night")})
rules.add("A_LENGTH", "both UNIT", lambda _, unit: Length(2, unit))
rules.add("A_LENGTH", "the|all full|whole? LENGTH; a|an LENGTH", cost=2, loose=True)
rules.add("A_LENGTH", "UNIT x|:|= NUMBER", lambda _, unit, amount: Length(amount, unit), loose=True)
rules.add("A_LENGTH", "x LENGTH", loose=True)
rules.add("A_LENGTH", "x NUMBER; NUMBER x", lambda _, value: Number(value), loose=True)
rules.means(
    "A_LENGTH",
    {
        "the? day; a? day trip": Length(1, "day"),
        "the? night": Length(1, "night"),
        "the? week": Length(1, "week"),
        "the one": Number(1),
        "the? hour": Length(1, "hour"),
        "the? month": Length(1, "month"),
        "a|the? whole? weekend": Length(2, "day"),
        "a|the? full? work|working week": Length(5, "day"),
        "a|the? long weekend": Length(3, "day"),
    },
    loose=True,
)
rules.add("A_LENGTH", "NUMBER", lambda _, value: Number(value), loose=True)
rules.add("A_LENGTH", "SPREAD", loose=True)
rules.means("A_LENGTH", {"a? couple": Number(2)}, loose=True)


@rules.on("A_LENGTH", "LENGTH and|/? LENGTH")
def _days_and_nights(_: Setting, one: Length, other: Length) -> Length | None:
    """ "3 days 2 nights"."""
    amounts: dict[Unit, float] = {one.unit: one.amount, other.unit: other.amount}
    return Length(amounts["night"], "night") if amounts.get("day") == amounts.get("night", -9) + 1 else None


rules.means("MORE", {"more|extra|additional|further": 1, "less|fewer": -1})
rules.means("LONGER", {"more|extra|longer": 1, "less|fewer|shorter|off": -1})
rules.means("ADD", {"another|add|plus|+; an? extra|additional|further; extend it? by": 1})
rules.means("ADD", {"minus|drop|remove; take|knock off; shorten|reduce it? by": -1})


def _shift(_: Setting, length: Length, sign: int) -> Shift:
    return Shift(sign * length.amount, length.unit)


rules.add("A_LENGTH", "LENGTH LONGER", _shift)
rules.add("EXTENSION", "ADD LENGTH", lambda s, sign, length: _shift(s, length, sign))
rules.add("EXTENSION", "ADD UNIT", lambda _, sign, unit: Shift(sign, unit))
rules.add("EXTENSION", "MANY MORE UNIT", lambda _, amount, sign, unit: Shift(sign * amount, unit))
rules.add("A_LENGTH", "EXTENSION")
rules.add("ON_TOP", "on top?; on|at the end; on? to it|that; onto it|that")
rules.add("A_LENGTH", "EXTENSION ON_TOP; add on? EXTENSION ON_TOP?", cost=1, loose=True)
rules.add("A_LENGTH", "NUMBER LONGER", lambda _, amount, sign: Shift(sign * amount), loose=True)
rules.add("A_LENGTH", "A_BIT? longer", lambda *_: Direction(1))
rules.add("A_LENGTH", "A_BIT? shorter", lambda *_: Direction(-1))

rules.add("A_BIT", "a? little|wee? bit; a little|tad|touch; slightly|much|even|any|something|anything")
rules.means("LATER", {"later; later on; more late; l 8 r": 1, "earlier|sooner; more early": -1})
rules.add("MOVE", "LENGTH LATER", _shift)
rules.means("PUSH", {"postpone|delay it?; push|put it? back": 1, "prepone; bring it? forward": -1})
rules.add("MOVE", "PUSH by? LENGTH", lambda s, sign, length: _shift(s, length, sign), loose=True)
rules.add("MOVE", "LATER by LENGTH", lambda s, sign, length: _shift(s, length, sign))
rules.add("MOVE", "LENGTH SIDE that?", _shift, cost=1, loose=True)
rules.add("MOVE", "LENGTH late|on", lambda s, length: _shift(s, length, 1), loose=True)
rules.add("MOVE", "LENGTH early", lambda s, length: _shift(s, length, -1), loose=True)
rules.add("MOVE", "UNIT LATER", lambda _, unit, sign: Shift(sign, unit), loose=True)
rules.add("MOVE", "the week SIDE that?", lambda _, sign: Shift(sign, "week"), cost=2)
rules.add("A_TIME", "MOVE", lambda _, shift: shift if shift.unit in ("minute", "hour") else None)
rules.add("A_TIME", "A_BIT? LATER", lambda _, __, sign: Direction(sign))
rules.add("A_DATE", "A_BIT? LATER date|day?", lambda _, __, sign: Direction(sign))


@rules.on("A_DATE", "MOVE")
def _by_days(_: Setting, shift: Shift) -> Shift | None:
    if shift.unit in ("minute", "hour"):
        return None
    return Shift(shift.amount, "day") if shift.unit == "night" else shift
