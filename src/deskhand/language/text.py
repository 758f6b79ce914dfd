"""Comparing text as people do: without letter case, accents or punctuation."""

import re
import unicodedata
from functools import lru_cache

HAN = "\u3400-\u9fff"
TOKEN = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:'[^\W_{HAN}]+)*|&|(?<=[a-z])(?:\++|#)")
_ACCENTS = re.compile("[\u0300-\u036f]")
_HAN = re.compile(f"[{HAN}]")
_PLAIN = str.maketrans({"’": "'", "‘": "'", "`": "'", "–": "-", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})
_SUFFIX = re.compile(r"(?<=\w{3})(?:ing|ed|ly|al|ure|er|es|e|(?<!s)s|y|ies)$")


def fold(text: str) -> str:
    """Lower case, with no accents and no full-width forms."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN)))
    return unicodedata.normalize("NFC", bare)


def plain(token: str) -> str:
    return "and" if token == "&" else token.replace("'", "")


def key(text: str) -> str:
    """The same string for all the ways of writing one value: "Café  Écluse" and "cafe-ecluse"."""
    return "".join(map(plain, TOKEN.findall(fold(text))))


def words(text: str) -> list[str]:
    return TOKEN.findall(fold(text))


@lru_cache(maxsize=4096)
def spaced(name: str) -> str:
    """A column's or slot's name as words: "leaveAt" and "leave_at" are "leave at"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_\s]+", " ", name).strip().lower()


def identifier(name: str) -> str:
    """A column's name as a template's variable: "nightly price" is nightly_price."""
    return re.sub(r"\W+", "_", name).strip("_")


def has_han(text: str) -> bool:
    return not text.isascii() and _HAN.search(text) is not None


@lru_cache(maxsize=16_384)
def stem(word: str) -> str:
    """Enough of a word to match its other forms: "arrives", "arriving" and "arrival" are "arriv"."""
    return _SUFFIX.sub("", _SUFFIX.sub("", word.removesuffix("'s")))


def terms(text: str) -> list[tuple[str, int, int]]:
    """The units of meaning in folded `text`, with their spans: stems, and for Chinese each pair of characters."""
    found = []
    for token in TOKEN.finditer(text):
        start, end = token.span()
        if not has_han(token[0]):
            found.append((stem(token[0]), start, end))
        elif has_han(text[end : end + 1]):
            found.append((text[start : end + 1], start, end + 1))
    return found


def one_line(text: str) -> str:
    """Text with its control characters and runs of white space as single spaces."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", text).strip()


def singular(word: str) -> str:
    """Of a folded word. It need not be a word itself, so long as both forms give the same."""
    if len(word) > 4 and word.endswith(("ies", "ie")):
        return word.removesuffix("s")[:-2] + "y"
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    return word if len(word) < 4 or word.endswith("ss") else word.removesuffix("s")


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def lower_first(text: str) -> str:
    """For the middle of a sentence. A word with a second capital, such as "TV" or "WiFi", stays as it is."""
    word = text.partition(" ")[0]
    return text if word == "I" or word[1:] != word[1:].lower() else text[:1].lower() + text[1:]
