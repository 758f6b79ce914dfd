"""The values of a text slot, found again under other spellings."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from deskhand.catalog.names import Names, slips_allowed
from deskhand.language.pack import Language
from deskhand.language.text import TOKEN, has_han, key, plain, stem, words

_LONGEST_PHRASE = 16  # tokens
# Above this many values, a misspelling is looked for only in words that the model points to.
_SMALL = 3000
_SIZES = {
    "xs": "extra small",
    "s": "small",
    "m": "medium",
    "l": "large",
    "xl": "extra large",
    "xxl": "extra extra large",
}


@dataclass(frozen=True)
class Spotted:
    start: int
    end: int
    value: str
    exact: bool


def _singular(name: str) -> str:
    return name[:-2] if name.endswith(("ches", "shes", "sses", "xes")) else name.removesuffix("s")


def _same_digits(one: str, other: str) -> bool:
    """F103 is no misspelling of F105."""
    return re.findall(r"[\d一二三四五六七八九十]+", one) == re.findall(r"[\d一二三四五六七八九十]+", other)


@lru_cache(maxsize=4096)
def _sound(text: str) -> tuple[str, ...]:
    from pypinyin import lazy_pinyin

    return tuple(lazy_pinyin(text))


@lru_cache(maxsize=8)
def _stretches(text: str, fillers: frozenset[str]) -> list[tuple[int, int, str, str, str | None]]:
    """Each run of tokens, shortest first: its span, its key, that in the singular, and its stem if it may be a slip."""
    tokens, found = [(token[0], *token.span()) for token in TOKEN.finditer(text)], []
    for first, (opening, start, _) in enumerate(tokens):
        joined = ""
        for count, (token, _, end) in enumerate(tokens[first : first + _LONGEST_PHRASE]):
            joined += plain(token)
            loose = count < 8 and opening not in fillers and token not in fillers and (count < 4 or has_han(joined))
            found.append(
                (start, end, joined, _singular(joined) if len(joined) > 3 else joined, stem(joined) if loose else None)
            )
    return sorted(found, key=lambda stretch: len(stretch[2]))


class Vocabulary:
    def __init__(self, values: Iterable[str], synonyms: Mapping[str, Iterable[str]], language: Language) -> None:
        """`values` come most frequent first; the first spelling of each is the one that is kept."""
        self._language = language
        self._by_key: dict[str, str] = {}
        for value in values:
            self._by_key.setdefault(key(value), value)
        self.values = list(self._by_key.values())
        self._by_key.pop("", None)
        for value, some in synonyms.items():
            for other in some:
                self._by_key.setdefault(key(other), self.exact(value) or value)
        self._small = len(self.values) <= _SMALL
        for value in self.values:
            bare = value[4:] if value[:4].lower() == "the " else None
            for other in filter(None, (bare, *(language.synonyms(value) if self._small else ()))):
                self._by_key.setdefault(key(other), value)
        self._keys = list(self._by_key)
        self._by_length: dict[int, list[str]] = {}
        for name in self._keys:
            self._by_length.setdefault(len(name), []).append(name)
        self._longest = max(self._by_length, default=0) + 6  # With an ending, or with slips.
        self._near_keys = lru_cache(maxsize=1024 if self._small else 0)(self._keys_like)
        self._nearest = lru_cache(maxsize=2048)(self._find_nearest)
        self._by_sound = {_sound(name): name for name in self._keys if self._small and len(name) > 1 and has_han(name)}
        self._by_stem = {stem(name): value for name, value in self._by_key.items()} if self._small else {}
        others = [(other, self.exact(value) or value) for value, some in synonyms.items() for other in some]
        if self._small:
            others += [(other, value) for value in self.values for other in language.synonyms(value)]
        if len(sizes := _SIZES.keys() & self._by_key.keys()) > 1:
            others += [(_SIZES[size], self._by_key[size]) for size in sorted(sizes)]
        self.names = Names(
            [*self.values, *(one for one, _ in others)], [*self.values, *(v for _, v in others)], language
        )

    @property
    def spellings(self) -> Mapping[str, str]:
        """The value for the key of each way to write one, synonyms included."""
        return self._by_key

    def exact(self, text: str) -> str | None:
        return self._by_key.get(key(text))

    def matching(self, phrase: str) -> tuple[str, ...]:
        """The values that a phrase means: the one that it spells, or those that it is a part of, or that it holds."""
        if value := self.exact(phrase):
            return (value,)
        return self.names.containing(phrase) or self.names.within(phrase) or self.misspelt(phrase)

    def misspelt(self, phrase: str) -> tuple[str, ...]:
        """The value of which the phrase is a slip as a whole: one typed by its sound, or with its spaces astray."""
        value = self.snap(phrase) if has_han(phrase) or len(words(phrase)) == 1 else None
        return (value,) if value and (has_han(phrase) or len(words(value)) > 1) else ()

    def spot(self, text: str) -> Iterator[Spotted]:
        """Every stretch of folded `text` that names a value, or nearly does. They may overlap."""
        for start, end, joined, singular, root in _stretches(text, self._language.fillers):
            if len(joined) > self._longest:
                return
            if value := self._by_key.get(joined) or self._by_key.get(singular):
                yield Spotted(start, end, value, exact=True)
            elif root and self._small and (value := self._by_stem.get(root) or self._nearest(joined)):
                # A whole word left out is no slip: "studio" does not spell "Studio B".
                # Nor is another word in the place of a one-letter name: "a studio" is not "B Studio".
                if len(words(value)[0]) == 1 and not has_han(value) and joined[0] != key(value)[0]:
                    continue
                if has_han(value) or not set(words(text[start:end])) < set(words(value)):
                    yield Spotted(start, end, value, exact=False)

    def snap(self, text: str) -> str | None:
        """The value that `text` spells, or misspells."""
        name = key(text)
        return self._by_key.get(name) or self._by_stem.get(stem(name)) or self._nearest(name)

    def containing(self, text: str) -> list[str]:
        """Up to four values that `text` is a part of, as "Faro" is of "Trattoria Faro"."""
        name, parts = key(text), set(self._language.content(text))
        if len(name) < (2 if has_han(name) else 3) or not parts:
            return []
        if self._small and not has_han(name):
            candidates: Iterable[str] = self.values
        else:
            candidates = dict.fromkeys(self._by_key[other] for other in self._keys if name in other)
        found = []
        for value in candidates:
            if parts <= set(words(value.replace("'s", ""))) | set(words(value)):
                found.append(value)
                if len(found) == 4:
                    break
        return found

    def _keys_like(self, opening: str, length: int, slips: int) -> list[str]:
        lengths = range(length - slips, length + slips + 1)
        return [name for size in lengths for name in self._by_length.get(size, ()) if name.startswith(opening)]

    def _find_nearest(self, name: str) -> str | None:
        # Chinese is typed by sound, so its slips are homophones.
        if self._by_sound and set(alike := self._by_sound.get(_sound(name), "")) & set(name):
            return self._by_key[alike]
        if not (slips := slips_allowed(name)):
            return None
        # People seldom miss a word's first letter, and many words differ only there.
        keys = self._near_keys("" if len(name) > 9 or has_han(name) else name[0], len(name), slips)
        if not (near := keys and process.extract(name, keys, scorer=OSA.distance, score_cutoff=slips, limit=5)):
            return None
        near = [found for found in near if _same_digits(name, found[0]) and found[1] <= slips_allowed(found[0])]
        best = {self._by_key[other] for other, distance, _ in near if distance == near[0][1]}
        return best.pop() if len(best) == 1 else None
