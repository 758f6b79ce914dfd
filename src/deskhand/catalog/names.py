"""Finds names by their words, in any order, whole or in part, and however they are spelled."""

import re
from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from deskhand.language.pack import Language
from deskhand.language.text import HAN, fold, has_han, singular, stem

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(_ONES.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}
_WORD = re.compile(rf"[{HAN}]|\d+|[^\W\d_{HAN}]+")
_JOINING = frozenset(("the", "and"))
_SOUNDS = (
    ("ph", "f"), ("gh", ""), ("ck", "k"), ("c(?![eihy])", "k"), ("[cz]", "s"), ("(?<![aeiou])[iu]r(?![aeiour])", "er"),
    ("y", "i"), ("ea", "ee"), (r"(.)\1", r"\1"),
)  # fmt: skip
_LONGEST_PHRASE = 24  # words
_MOST_SOUNDED = 20_000  # words
_FEW_WORDS = 100  # Among more, some word of three letters ends nearly any word by chance.
_singular = lru_cache(4096)(singular)


def slips_allowed(spelling: str) -> int:
    if has_han(spelling):
        return int(len(spelling) >= 3)
    return 0 if len(spelling) < 4 else 1 if len(spelling) < 8 else 2 if len(spelling) < 16 else 3


def name_words(text: str) -> list[str]:
    """Singular words, with numbers in digits and apart from letters: "Studios twenty-one" is studio, 21."""
    parts = list(map(_singular, _WORD.findall(fold(text).replace("'", "").replace("&", " and "))))
    if _NUMBERS.keys().isdisjoint(parts):
        return parts
    found: list[str] = []
    tens = False
    for part in parts:
        if (number := _NUMBERS.get(part)) is None:
            found.append(part)
        elif tens and 0 < number < 10:
            found[-1] = str(int(found[-1]) + number)
        else:
            found.append(str(number))
        tens = number is not None and number >= 20
    return found


def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = re.sub(letters, sound, word)
    return word.removesuffix("e")


class Names:
    def __init__(self, spellings: Sequence[str], names: Sequence[str], language: Language) -> None:
        """Each of `spellings` is a way to write the name in the same place."""
        self._spellings, self._names, self._language = spellings, names, language
        self._fillers = set(name_words(" ".join(language.fillers)))
        self._known: dict[str, int] = {}
        held, sizes = array("i"), array("i")
        for spelling in spellings:
            own = dict.fromkeys(name_words(spelling))
            held.extend([self._known.setdefault(word, len(self._known)) for word in own])
            sizes.append(len(own))
        # The spellings that have each word, one word after another.
        self._holders = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)[np.argsort(held, kind="stable")]
        self._starts = np.concatenate([[0], np.cumsum(np.bincount(np.array(held, np.int32)))])
        self._sizes = np.array(sizes) - self._hits(_JOINING)
        self._by_initial: dict[str, list[str]] = {}
        self._by_form: dict[str, list[str]] = {}
        spelled = list(filter(str.isalpha, self._known))
        for word in spelled:
            self._by_initial.setdefault(word[0], []).append(word)
            for form in {stem(word), _sound(word)} if len(spelled) <= _MOST_SOUNDED and len(word) > 3 else ():
                self._by_form.setdefault(form, []).append(word)
        self._like = lru_cache(1024)(self._words_like)

    def containing(self, phrase: str, idle: Callable[[str], bool] = lambda word: False) -> tuple[str, ...]:
        """The names that have every word of the phrase. A word that is `idle` only chooses among them."""
        said = self._said(phrase)
        content = [word for word in said if word not in self._fillers]
        needed = [word for word in content if not idle(word)] or [word for word in content if self._like(word)]
        if not needed or (len(needed) == 1 and len(needed[0]) == 1 and not needed[0].isdigit()):
            return ()
        found = np.logical_and.reduce([self._hits(self._like(word)) > 0 for word in needed])
        # A word that may be only a filler still tells "Studio A" from "Studio B".
        choosing = (w for at, w in enumerate(said) if w not in needed and (w in content or (at and len(w) == 1)))
        heard = {like for word in content for like in self._like(word)}
        whole = self._sizes <= np.clip(self._hits(heard), len(needed), len(content))
        for narrower in (*(self._hits(self._like(word)) > 0 for word in choosing), whole):
            found = found & narrower if (found & narrower).any() else found
        return tuple(dict.fromkeys(map(self._names.__getitem__, found.nonzero()[0].tolist())))

    def within(self, phrase: str) -> tuple[str, ...]:
        """The names whose every word is in the phrase, without those that are part of a longer one."""
        said = self._said(phrase)
        heard = {like for word in said for like in self._like(word, compounds=False)} - _JOINING
        numbers = {word for word in said if word.isdigit()} - self._fillers
        whole = (self._hits(heard) == self._sizes) & (self._hits(heard - self._fillers) > 0)
        found = {number: set(name_words(self._spellings[number])) for number in whole.nonzero()[0].tolist()}
        return tuple(
            dict.fromkeys(
                self._names[number]
                for number, own in found.items()
                if (numbers <= own or not any(map(str.isdigit, own))) and not any(own < o for o in found.values())
            )
        )

    def _hits(self, words: Iterable[str]) -> NDArray[np.int8]:
        """How many of the words each spelling has."""
        hits = np.zeros(len(self._spellings), np.int8)
        for number in (self._known[word] for word in words if word in self._known):
            hits[self._holders[self._starts[number] : self._starts[number + 1]]] += 1
        return hits

    def _said(self, phrase: str) -> Sequence[str]:
        """The phrase's words, joined or split as the names have them: "high lights", "blowdry"."""
        said: list[str] = []
        for word in name_words(phrase)[:_LONGEST_PHRASE]:
            if said and (said[-1] + word).isalpha() and said[-1] + word in self._known:
                said[-1] += word
                continue
            cuts = () if word in self._known or not word.isalpha() else range(2, min(len(word), 20) - 1)
            halves = ([singular(word[:cut]), word[cut:]] for cut in cuts)
            said += next((pair for pair in halves if all(half in self._known for half in pair)), [word])
        return said

    def _words_like(self, word: str, compounds: bool = True) -> frozenset[str]:
        """The names' words that a word may stand for. Only the closest kind of likeness counts."""
        if word in self._known or not word.isalpha() or word in self._fillers:
            return frozenset({word} & self._known.keys())
        synonyms = {singular(other) for other in self._language.synonyms(word) or self._language.synonyms(f"{word}s")}
        if alike := synonyms & self._known.keys() or self._by_form.get(stem(word)) or self._by_form.get(_sound(word)):
            return frozenset(alike)
        # People seldom miss a word's first letter, and many words differ only there.
        initial = self._by_initial.get(word[0], [])
        near = process.extract(word, initial, scorer=OSA.distance, score_cutoff=slips_allowed(word), limit=5)
        # Short words that differ in one letter are mostly different words: "perm" and "pert".
        near = [one for one in near if len(one[0]) > 3 and (max(len(word), len(one[0])) > 4 or {*word} == {*one[0]})]
        if near or not compounds:
            return frozenset(other for other, distance, _ in near if distance == near[0][1])
        # A haircut is a cut, and "physio" is short for physiotherapy.
        shortest = 3 if len(self._known) <= _FEW_WORDS else 4
        heads = {word[cut:] for cut in range(3, len(word) - shortest + 1)} & self._known.keys() - self._fillers
        return frozenset(heads or (other for other in initial if len(word) > 4 and other.startswith(word)))
