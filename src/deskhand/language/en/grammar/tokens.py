"""Cuts English text into tokens, and says what each may stand for."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from deskhand.language.en.grammar.spelling import SHORT_FORMS, SOUND_ALIKES, Speller
from deskhand.language.grammar.chart import Token
from deskhand.language.grammar.rules import Rules
from deskhand.language.text import fold

_Readings = tuple[tuple[str, Any, int], ...]

_TOKEN = re.compile(
    r"""
      (?P<serial> \d[\d\s.,:/+-]{48,} | \d{9,} | 0\d{2,5}(?:[ -]\d{3,6}){1,3} | [\w.+-]{1,64}@[\w-]{1,64}\.[a-z][\w.]* )
    | \d{4}-\d\d?-\d\d?(?!\d) | \d\d?-\d\d?-(?:\d{4}|\d\d)(?![\d:-])
    | \d{1,3}(?:[ ]\d00|(?:[ ]000)+)(?![\d:./]|[ ]?[ap]m)
    | \d+(?:[.:/]\d+|,\d{3}(?!\d)|,\d\d?(?![\d:./,])(?<=,[05]\d))*(?:st|nd|rd|th)?(?:(?<=\d)|(?![a-z]))
    | [ap]\.m\b\.?
    | [^\W\d_]+(?:['’][^\W\d_]+)*
    | (?P<negative> ^-\d+ )
    | (?P<stop> [!?;\n]+ | \.+ )
    | [^\s"'’‘“”()\[\]_\ufe0f]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SKIPPABLE = frozenset(",-:")
_DASHES = str.maketrans("—−‑~", "----")
_LONGEST_WORD = 24
_SLIP_COST = 3
_GIVEN_NAMES = frozenset({"april", "may", "june", "will"})
# These are no part of any phrase, and must not pass for the name of what is counted.
_NO_NOUNS = frozenset(
    {"not", "never", "nor", "except", "without", "cant", "cannot", "dont", "wont", "isnt", "unless", "few", "several"}
    | {"lot", "lots", "loads", "many", "million", "billion", "percent", "apiece", "respectively"}
)
# Only these are passed over, since another face or sign may say no.
_DECORATION = frozenset("🙂😊😀😁😃😄😉🙏👍👌❤🎉☺")


class Tokeniser:
    """An unknown word has the symbol `WORD`, and a capitalised one `NAME` too."""

    def __init__(self, rules: Rules) -> None:
        self._entries = rules.entries()
        self._shapes = rules.shapes
        self._speller = Speller(self._entries)
        self._pieces = lru_cache(maxsize=8192)(self._pieces_of)

    def __call__(self, text: str, guess: bool) -> list[Token]:
        tokens: list[Token] = []
        for match in _TOKEN.finditer(text):
            start, end = match.span()
            if match["stop"]:
                # A full stop ends a phrase, unless it marks an abbreviation or the phrase is known to be one.
                is_short = match[0] == "." and tokens and tokens[-1].end == start and start - tokens[-1].start <= 4
                if not guess and not (is_short and self._is_abbreviation(text[tokens[-1].start : start])):
                    tokens.append(Token(start, end, ()))
            elif match["serial"] or match["negative"] or end - start > _LONGEST_WORD:
                tokens.append(Token(start, end, ()))
            else:
                for first, last, readings, skippable in self._pieces(match[0], guess):
                    tokens.append(Token(start + first, start + last, readings, skippable))
        return tokens

    def _is_abbreviation(self, word: str) -> bool:
        symbols = {symbol for symbol, _ in self._entries.get(word.lower(), ())}
        return bool(symbols & {"MONTH", "WEEKDAY"}) and word.lower() not in ("may", "june", "july")

    def _pieces_of(self, raw: str, guess: bool) -> tuple[Token, ...]:
        word = fold(raw).translate(_DASHES).replace("'", "")
        if not word or raw in _DECORATION:
            return (Token(0, len(raw), (), skippable=True),)
        if raw[0].isdecimal():
            word = "".join(str(unicodedata.decimal(character, character)) for character in word)
            return (Token(0, len(raw), self._shaped(word) + self._known(word)),)
        if raw[-2:].lower() in ("'d", "’d"):  # "We'd" is no Wednesday.
            return (Token(0, len(raw), ()),)
        word = word.replace(".", "")
        if raw[-2:].lower() in ("'s", "’s") and word[:-1] in self._entries and self._is_day(word[:-1]):
            word = word[:-1]  # "Thursday's" is not "Thursdays".
        readings = self._known(word) + self._known(SHORT_FORMS.get(word), word in self._entries)
        if not readings and word.isalpha() and word not in _NO_NOUNS:
            slips = self._slips(word, guess)
            if (not slips or word.endswith("ish")) and (halves := self._halves(raw, word, guess)):
                return halves
            readings = slips + ((("WORD", word, 0),) if guess else ())
        if guess:
            readings += self._known(SOUND_ALIKES.get(word), _SLIP_COST)
        if raw.istitle() and len(raw) > 2 and (word in _GIVEN_NAMES or not self._known(word)):
            readings += (("NAME", word, 0),)
        return (Token(0, len(raw), readings, word in _SKIPPABLE),)

    def _is_day(self, word: str) -> bool:
        return any(symbol == "WEEKDAY" for symbol, _ in self._entries[word])

    def _shaped(self, word: str) -> _Readings:
        found = ((symbol, read(*m.groups())) for symbol, shape, read in self._shapes if (m := shape.fullmatch(word)))
        return tuple((symbol, meaning, 0) for symbol, meaning in found if meaning is not None)

    def _known(self, word: str | None, cost: int = 0) -> _Readings:
        return tuple((symbol, meaning, cost) for symbol, meaning in self._entries.get(word or "", ()))

    def _slips(self, word: str, guess: bool) -> _Readings:
        """In running text most unknown words are rightly spelt, so only a long word that is one slip off is mended."""
        if not guess and len(word) < 6:
            return ()
        near = [(right, distance) for right, distance in self._speller.slips(word) if guess or not distance]
        return tuple(each for right, distance in near for each in self._known(right, _SLIP_COST + distance))

    def _halves(self, raw: str, word: str, guess: bool) -> tuple[Token, ...]:
        """Two words with the space left out: "twentyfive", "sevenish"."""
        for cut in range(3, len(word) - 1) if len(raw) == len(word) else ():
            first, second = self._known(word[:cut]), self._known(word[cut:])
            if first and second and (word[cut:] in ("ish", "am", "pm") or (guess and len(word) - cut > 2)):
                return Token(0, cut, first), Token(cut, len(raw), second)
        return ()
