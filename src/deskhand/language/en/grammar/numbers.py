"""Numbers in words and digits: `WHOLE`, `NUMBER` (which may have a fraction), `NTH`, and `SPREAD` ("3 or 4")."""

from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import NumberRange

rules = Rules()

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_FIRSTS = "first second third fourth fifth sixth seventh eighth ninth"
_TENTHS = "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"

rules.means("ONES", {word: value for value, word in enumerate(_ONES.split(), 1)})
rules.means("SPELT", {word: value for value, word in enumerate(f"zero {_ONES} {_TEENS}".split())})
rules.means("TENS", {word: value * 10 for value, word in enumerate(_TENS.split(), 2)})
rules.add("SPELT", "TENS ONES?", lambda _, tens, ones: tens + (ones or 0))
rules.add("SPELT", "TENS - ONES", lambda _, tens, ones: tens + ones, cost=-1)

rules.shape("DIGITS", r"(\d{1,8})", int)
rules.shape("LARGE", r"(\d{1,3}(?:[, ]\d{3})+)", lambda digits: int(digits.replace(",", "").replace(" ", "")))
rules.shape("NUMBER", r"(\d+|\d{1,3}(?:,\d{3})+)[.,](\d\d?)", lambda a, b: float(f"{a.replace(',', '')}.{b}"))
rules.add("SMALL", "SPELT; DIGITS")
rules.add("WHOLE", "SMALL; LARGE")
rules.add("NUMBER", "WHOLE")

rules.means("HALF", {"and? a half; and half; 1/2; ½; 1⁄2": 0.5, "and a quarter": 0.25, "and three quarters": 0.75})
rules.add("NUMBER", "SMALL HALF", lambda _, whole, part: whole + part)
rules.add("NUMBER", "SPELT point ONES", lambda _, whole, tenths: whole + tenths / 10)

rules.add("HUNDREDS", "SMALL hundred", lambda _, count: count * 100 if 0 < count < 100 else None)
rules.means("HUNDREDS", {"a? hundred": 100, "a couple of? hundred": 200})
rules.add("LARGE", "HUNDREDS")
rules.add("LARGE", "HUNDREDS and? SPELT", lambda _, hundreds, rest: hundreds + rest)
rules.add("THOUSANDS", "NUMBER thousand|k|grand", lambda _, count: round(count * 1000) if count < 1000 else None)
rules.means("THOUSANDS", {"a? thousand|grand": 1000, "a couple of? thousand|grand": 2000, "half a grand": 500})
rules.add("LARGE", "THOUSANDS")
rules.add("LARGE", "THOUSANDS and? WHOLE", lambda _, thousands, rest: thousands + rest if rest < 1000 else None)
rules.add("LARGE", "THOUSANDS and a half", lambda _, thousands: thousands + 500)
rules.add("LARGE", "SMALL dozen", lambda _, count: count * 12)
rules.means("LARGE", {"a? dozen": 12, "a? half a? dozen": 6})

# How many of something: "a" and "a couple of" are numbers only before a noun.
rules.add("MANY", "NUMBER")
rules.means("MANY", {"a|an; a? single": 1, "a? couple of?": 2})

rules.means("FIRSTS", {word: value for value, word in enumerate(_FIRSTS.split(), 1)})
rules.means("NTH", {word: value for value, word in enumerate(f"{_FIRSTS} {_TENTHS}".split(), 1)} | {"thirtieth": 30})
rules.add("NTH", "TENS -? FIRSTS", lambda _, tens, ones: tens + ones, cost=-1)
rules.shape("NTH", r"(\d\d?)(?:st|nd|rd|th)", int)
rules.add("NTH", "DIGITS st|nd|rd|th", lambda _, number: number if number < 100 else None)


@rules.on("SPREAD", "NUMBER -|to|or|/ NUMBER; between NUMBER and|- NUMBER; from NUMBER to|- NUMBER")
def _spread(_: Setting, low: float, high: float) -> NumberRange | None:
    if low < 10 and high >= 100 and high % 100 == 0:  # "Two or three hundred".
        low *= 1000 if high >= 1000 and low * 1000 < high else 100
    return NumberRange(low, high) if low < high else None


rules.shape(
    "SPREAD", r"(\d\d?)/(\d\d?)", lambda a, b: NumberRange(int(a), int(b)) if 2 < int(a) + 1 == int(b) else None
)
