"""Finds names by their words, in any order, whole or in part, and however they are spelled."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from deskhand.language.pack import Language
from deskhand.language.text import has_han, plain, singular, stem, words

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(_ONES.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}
_RUNS = re.compile(r"\d+|\D+")
_SOUNDS = (("ph", "f"), ("gh", ""), ("ck", "k"), ("c(?![eihy])", "k"), ("[cz]", "s"), ("y", "i"), (r"(.)\1", r"\1"))
_LONGEST_PHRASE = 24  # words
_MOST_SOUNDED = 20_000  # words


def slips_allowed(spelling: str) -> int:
    if has_han(spelling):
        return int(len(spelling) >= 3)
    return 0 if len(spelling) < 4 else 1 if len(spelling) < 8 else 2 if len(spelling) < 16 else 3


def name_words(text: str) -> list[str]:
    """Singular words, with numbers in digits and apart from letters: "Studios twenty-one" is studio, 21."""
    found: list[str] = []
    tens = False
    for token in map(plain, words(text)):
        if (number := _NUMBERS.get(token)) is None:
            found += [singular(token)] if token.isalpha() else _RUNS.findall(token)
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
    def __init__(self, spellings: Iterable[tuple[str, str]], language: Language) -> None:
        """`spellings` are pairs of a way to write a name, and the name."""
        self._language = language
        self._fillers = {word for filler in language.fillers for word in name_words(filler)}
        self._names: list[str] = []
        self._words: list[tuple[str, ...]] = []
        self._having: dict[str, list[int]] = {}
        for number, (spelling, name) in enumerate(spellings):
            self._names.append(name)
            self._words.append(tuple(name_words(spelling)))
            for word in self._words[-1]:
                self._having.setdefault(word, []).append(number)
        self._by_initial: dict[str, list[str]] = {}
        self._by_form: dict[str, list[str]] = {}
        for word in filter(str.isalpha, self._having):
            self._by_initial.setdefault(word[0], []).append(word)
            for form in {stem(word), _sound(word)} if len(self._having) <= _MOST_SOUNDED and len(word) > 3 else ():
                self._by_form.setdefault(form, []).append(word)
        self._like = lru_cache(1024)(self._words_like)

    def containing(self, phrase: str, idle: Callable[[str], bool] = lambda word: False) -> tuple[str, ...]:
        """The names that have every word of the phrase, but for those that are `idle` and that none of them has."""
        said = self._said(phrase)
        content = [word for word in said if word not in self._fillers]
        needed = [word for word in content if not idle(word)] or [word for word in content if self._like(word)]
        if not needed or (len(needed) == 1 and len(needed[0]) == 1 and not needed[0].isdigit()):
            return ()
        rarest, *others = sorted(map(self._like, needed), key=lambda like: sum(len(self._having[w]) for w in like))
        found = {number for word in rarest for number in self._having[word]}
        for like in others:
            found = {number for number in found if not like.isdisjoint(self._words[number])}
        # A word that may be only a filler still tells "Studio A" from "Studio B".
        for place, word in enumerate(said):
            if word not in needed and (word in content or (place and len(word) == 1)):
                found = {number for number in found if not self._like(word).isdisjoint(self._words[number])} or found
        whole = {number for number in found if len(self._words[number]) <= len(needed)}
        return self._named(whole or found)

    def within(self, phrase: str) -> tuple[str, ...]:
        """The names whose every word is in the phrase, without those that are part of a longer one."""
        said = self._said(phrase)
        heard = {like for word in said for like in self._like(word, compounds=False)}
        numbers = {word for word in said if word.isdigit()} - self._fillers
        found = {}
        for number in {number for word in heard - self._fillers for number in self._having[word]}:
            own = set(self._words[number])
            if own - {"the", "and"} <= heard and (numbers <= own or not any(map(str.isdigit, own))):
                found[number] = own
        return self._named(number for number, own in found.items() if not any(own < other for other in found.values()))

    def _named(self, numbers: Iterable[int]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._names[number] for number in sorted(numbers)))

    def _said(self, phrase: str) -> Sequence[str]:
        """The phrase's words, joined or split as the names have them: "high lights", "blowdry"."""
        said: list[str] = []
        for word in name_words(phrase)[:_LONGEST_PHRASE]:
            if said and (said[-1] + word).isalpha() and said[-1] + word in self._having:
                said[-1] += word
                continue
            cuts = () if word in self._having or not word.isalpha() else range(2, min(len(word), 20) - 1)
            halves = ([singular(word[:cut]), word[cut:]] for cut in cuts)
            said += next((pair for pair in halves if all(half in self._having for half in pair)), [word])
        return said

    def _words_like(self, word: str, compounds: bool = True) -> frozenset[str]:
        """The names' words that a word may stand for. Only the closest kind of likeness counts."""
        if word in self._having or not word.isalpha() or word in self._fillers:
            return frozenset({word} & self._having.keys())
        synonyms = {singular(other) for other in self._language.synonyms(word) or self._language.synonyms(f"{word}s")}
        if alike := synonyms & self._having.keys() or self._by_form.get(stem(word)) or self._by_form.get(_sound(word)):
            return frozenset(alike)
        # People seldom miss a word's first letter, and many words differ only there.
        initial = self._by_initial.get(word[0], [])
        near = process.extract(word, initial, scorer=OSA.distance, score_cutoff=slips_allowed(word), limit=5)
        # Short words that differ in one letter are mostly different words: "perm" and "pert".
        near = [one for one in near if len(one[0]) > 3 and (max(len(word), len(one[0])) > 4 or {*word} == {*one[0]})]
        if near or not compounds:
            return frozenset(other for other, distance, _ in near if distance == near[0][1])
        # A haircut is a cut, and "physio" is short for physiotherapy.
        heads = {word[cut:] for cut in range(3, len(word) - 2)} & self._having.keys() - self._fillers
        return frozenset(heads or (other for other in initial if len(word) > 4 and other.startswith(word)))
