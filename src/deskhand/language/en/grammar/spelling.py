"""The words of the grammar that an abbreviation, a slip or a spelling by ear may stand for."""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA


def _inverted(forms: dict[str, str]) -> dict[str, str]:
    return {form: word for word, row in forms.items() for form in row.split()}


SHORT_FORMS = _inverted(
    {
        "and": "& n nd",
        "at": "@",
        "about": "abt bout",
        "afternoon": "aft arvo aftn",
        "before": "bef",
        "between": "btw btwn",
        "evening": "eve evng",
        "fourth": "forth",
        "from": "frm",
        "half": "haf hlf",
        "holiday": "hol hols",
        "just": "jus jst",
        "morning": "morn",
        "next": "nxt nex",
        "night": "nite",
        "people": "ppl pax pers peeps",
        "please": "pls plz",
        "possible": "poss",
        "quarter": "qtr",
        "the": "teh da",
        "this": "dis",
        "today": "tday tdy",
        "tomorrow": "tmrw tmr tmw tmoz tmrow tmoro tomo tomoz tomoro tomm tomorow tomrw",
        "tonight": "tonite tnite tonyt",
        "tuesday": "tus",
        "until": "til till untill",
        "weekend": "wknd wkend wkd",
        "weekends": "wknds wkends",
        "christmas": "xmas",
        "x": "×",
    }
)
# Words in their own right, and so taken for these only in a phrase that is known to hold a value.
SOUND_ALIKES = _inverted({"one": "won", "two": "too", "three": "tree", "six": "sex", "eight": "ate"})

_SOUNDS = [
    (re.compile(letters), sound)
    for letters, sound in (
        ("ph|v", "f"),
        ("dn|nd", "n"),
        ("c(?=[ei])|z", "s"),
        ("ck|c|q", "k"),
        ("gh|(?<=.)[aeiouyh]", ""),
    )
]


def _skeleton(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = letters.sub(sound, word)
    return re.sub(r"(.)\1+", r"\1", word)


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = {}
        for word in words:
            if len(word) > 2:
                self._by_initial.setdefault(word[0], []).append(word)

    def slips(self, word: str) -> list[tuple[str, int]]:
        """The words that are near enough, each with 0 if it is one slip away, or 1 if it only sounds the same."""
        if len(word) < 4:
            return []
        near = process.extract(word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=3, limit=8)
        skeleton = _skeleton(word)
        found = []
        for right, distance, _ in near:
            sounds_alike = len(word) > 2 * distance + (distance < 3) and _skeleton(right) == skeleton
            if distance == 1 or sounds_alike:
                found.append((right, int(distance > 1)))
        return found
