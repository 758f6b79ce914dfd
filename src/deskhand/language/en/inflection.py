"""English articles and plurals, for words that come from a business's own table."""

import re
from collections.abc import Sequence

_UNCOUNTED = re.compile(
    r"\w+ing|wi-?fi|internet|broadband|(day|sun|natural )light|power|electricity|water|gas|air ?con|heat|shade|access"
    r"|equipment|gear|furniture|storage|luggage|linen|breakfast|brunch|lunch|dinner|tea|coffee|food|wine|milk|alcohol"
    r"|insurance|delivery|collection|transport|tuition|support|service|security|cctv|fuel|firewood|wood|music|sound"
    r"|audio|video|bluetooth|gps|childcare|aftercare|shampoo|soap|paper|clay|paint|space|staff|supervision|assistance"
)
_VOWEL_SOUND = re.compile(r"(?i:(?!uni|us[eu]|eu|one\b|uti)[aeiou]|hour|honou?r)|[FHLMNRSX][A-Z]")


def is_plural(phrase: str) -> bool:
    last = phrase.lower().rpartition(" ")[2]
    return last in ("people", "children") or (last.endswith("s") and not last.endswith(("ss", "us", "is", "gas")))


def singular(phrase: str) -> str:
    if not phrase.endswith("s") or not is_plural(phrase):
        return re.sub("people$", "person", re.sub("children$", "child", phrase))
    return re.sub(r"(?:(?<=ss)|(?<=[cs]h)|(?<=x))es$|s$", "", re.sub("(?<!v)ies$", "y", phrase))


def counted(noun: str, count: object) -> str:
    """A plural noun after its number: "1 night", "2 nights"."""
    return f"{count} {singular(noun) if str(count) == '1' else noun}"


def with_article(phrase: str) -> str:
    """Gives "a bath" and "an oven", but "towels", "wifi" and "2 helmets"."""
    words = phrase.lower().split()
    if not words or not words[0][0].isalpha() or words[0] in ("a", "an", "the", "no") or is_plural(phrase):
        return phrase
    if _UNCOUNTED.fullmatch(words[-1]) or _UNCOUNTED.fullmatch(" ".join(words)):
        return phrase
    return f"{'an' if _VOWEL_SOUND.match(phrase) else 'a'} {phrase}"


class Noun(str):
    """A label of one word that is known to be no name."""


def _is_common(label: str) -> bool:
    first, *rest = re.sub(r"\s*\(.*", "", label).split() or [""]
    is_common = first[:1].isupper() and bool(rest) and rest[-1].isalpha() and rest[-1].islower()
    return is_common and first not in ("The", "A", "An") and "'" not in first


def are_nouns(labels: Sequence[str]) -> bool:
    """Whether most of a table's labels are written as common nouns. The first few are enough to tell."""
    return 2 * sum(map(_is_common, labels[:50])) > len(labels[:50])


def definite(label: str) -> str:
    """Gives "the Drum lesson", but "Hand stripping", and "Heron", "Ferry Cottage" and "Frog 55", which are names."""
    is_thing = _is_common(label) or (isinstance(label, Noun) and not is_plural(label))
    return f"the {label}" if is_thing and not re.search(r"\w{4}ing$", label) else label
