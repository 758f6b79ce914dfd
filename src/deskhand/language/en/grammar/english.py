"""The English grammar as a whole, with what the words round a value say of it."""

import re
from typing import Literal

from deskhand.language.en.grammar.tokens import Tokeniser
from deskhand.language.grammar.composition import ComposedGrammar
from deskhand.language.grammar.rules import Rules
from deskhand.language.text import fold

_REACH = 40
_STRICT = r"(?:after|aftr|past|beyond|before|befor|b4|prior to|ahead of|(?:later|earlier|sooner) than)\b"
_STRICT_START = re.compile(rf"(?:(?:not|no|any|some|time|day|sometime|anytime|just|only|on|or) ){{0,3}}{_STRICT}")
_STRICT_END = re.compile(rf"\b{_STRICT}(?: the)?\W*$")
# "On or after" and "can't do anything before" allow the day itself. "Not until after" does not.
_RELAXED = re.compile(
    rf"\b(?:or|(?:not?|nothing|never|can'?t|cannot|\w+n't)(?: (?!until|till?\b)\w+){{0,3}}) {_STRICT}\W*$"
)
_BOUND = re.compile(r"\b(?:(?P<low>not? (?:earlier|less|fewer) than|at least)|not? (?:later|more) than|at most) +$")
_CHOICE = re.compile(r"/|\b(?:or|either|otherwise|else|failing that)\b")
_EVENING_TRADE = re.compile(
    r"\b(?:restaurant|table(?! tennis| football)|dinner|dining|supper|bistro|brasserie|pizzeria|steakhouse|curry"
    r"|(?<!nail )(?<!brow )(?<!lash )(?<!juice )(?<!coffee )(?<!dry )bar|pub|nightclub|(?:night|comedy|jazz) club"
    r"|cocktail|karaoke|theatre|theater|cinema|movie|comedy|concert|gig|(?:a|the) show|bowling)s?\b"
)


class EnglishGrammar(ComposedGrammar):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, Tokeniser(rules))

    def is_strict(self, text: str, start: int) -> bool:
        lead = fold(text[max(0, start - _REACH) : start])
        if own := _STRICT_START.match(fold(text[start : start + _REACH])):
            lead += own[0]
        bound = _STRICT_END.search(lead)
        return bound is not None and not _RELAXED.search(lead[: bound.end()].rstrip().removesuffix(" the"))

    def bound_after(self, before: str) -> Literal["at_least", "at_most"] | None:
        bound = _BOUND.search(fold(before[-_REACH:]))
        return None if not bound else "at_least" if bound["low"] else "at_most"

    def leads_to_one(self, before: str) -> bool:
        return fold(before[-_REACH:]).split()[-1:] in (["a"], ["an"])

    def leads_to_clock(self, before: str) -> bool:
        return fold(before[-_REACH:]).split()[-1:] in (["at"], ["@"])

    def offers_choice(self, between: str) -> bool:
        return _CHOICE.search(fold(between)) is not None

    def is_evening_trade(self, description: str) -> bool:
        return _EVENING_TRADE.search(fold(description)) is not None
