"""How near a question is to each of some short texts, by meaning and by the words that they share."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from deskhand.catalog.answers.encoders import Encoder, Vector, named_encoder, packaged_encoder
from deskhand.language.pack import Language
from deskhand.language.text import HAN, has_han, one_line, plain, stem, words

LONGEST_QUESTION = 1000
_MOST_WORDS = 12
_FLOOR = 0.15  # About what the packaged encoder gives to two unrelated questions.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\b[DMS][rst]\.)\s+(?=[^a-z])|(?<=[。！？])|\n")
_WORD = re.compile(r"\b[A-Za-z]{4,}\b")
_HAN_PAIR = re.compile(f"(?=([{HAN}]{{2}}))")


def sentences(text: str) -> list[str]:
    return [part for part in map(str.strip, _SENTENCE_END.split(text)) if part]


@dataclass(frozen=True)
class Reader:
    """How texts are compared. English goes by the packaged encoder, and the rest by `embedder` or by spelling."""

    language: Language
    is_english: bool
    embedder: str | None

    @classmethod
    def of(cls, question: str, language: Language, embedder: str | None) -> "Reader":
        is_english = language.code == "en" and not has_han(question)
        return cls(language, is_english, None if is_english else embedder)

    @property
    def encoder(self) -> Encoder | None:
        if self.is_english:
            return packaged_encoder()
        return named_encoder(self.embedder) if self.embedder else None

    def terms(self, text: str) -> list[str]:
        """Stems in English. Elsewhere runs of characters, which need no knowledge of the language."""
        content = map(plain, self.language.content(text))
        if self.is_english:
            return list(dict.fromkeys(stem(self._usual(word)) for word in content))
        pairs = [self._usual(pair) for pair in _HAN_PAIR.findall(text) if self.language.fillers.isdisjoint(pair)]
        runs = [f" {word} "[start : start + 4] for word in content for start in range(max(1, len(word) - 1))]
        return list(dict.fromkeys([*runs, *pairs]))

    def beginnings(self, text: str) -> list[str]:
        """What to search cells for, to find any form of the text's words or of their synonyms."""
        content = self.language.content(text)[:_MOST_WORDS]
        return list(dict.fromkeys(stem(form) for word in content for form in (word, *self.language.synonyms(word))))

    def subject(self, text: str) -> set[str]:
        """The terms of the one word that carries most of an English text's meaning."""
        content = self.language.content(text)[:_MOST_WORDS]
        encoder = packaged_encoder()
        return set(self.terms(max(content, key=lambda word: float(encoder.vector(word) @ encoder.vector(text)))))

    def _usual(self, word: str) -> str:
        return next(iter(self.language.synonyms(word)), word)


@dataclass(frozen=True)
class Nearness:
    """For each passage. Rare words count for more."""

    # A cosine. With no encoder, a mean of the two shares below.
    meaning: Vector
    # The share of the question's words that the passage has, and of the passage's words that the question has.
    asked: Vector
    said: Vector


class Passages:
    def __init__(self, texts: Sequence[str], reader: Reader, store: bool = False) -> None:
        """With `store`, their vectors outlast the process."""
        self._texts, self._reader, self._store = texts, reader, store
        self._words = {word for text in texts for word in words(text)}
        holders = defaultdict(list)
        for position, text in enumerate(texts):
            for term in reader.terms(text):
                holders[term].append(position)
        self._holders = {term: np.array(positions) for term, positions in holders.items()}
        self._weights = np.full(len(texts), 1e-6, np.float32)
        for term, positions in self._holders.items():
            self._weights[positions] += self._rarity(term)

    @cached_property
    def vectors(self) -> Vector:
        encoder = self._reader.encoder
        assert encoder
        return encoder.stored(self._texts) if self._store else np.array([encoder.vector(t) for t in self._texts])

    def near(self, question: str) -> Nearness:
        question = self.respelled(question)
        shared, whole = np.zeros(len(self._texts), np.float32), 1e-6
        for term in self._reader.terms(question):
            whole += self._rarity(term)
            if term in self._holders:
                shared[self._holders[term]] += self._rarity(term)
        asked, said = shared / whole, shared / self._weights
        if (encoder := self._reader.encoder) is None:
            return Nearness(asked**0.7 * said**0.3, asked, said)
        return Nearness(self.scaled(self.vectors @ encoder.vector(question)), asked, said)

    def scaled(self, cosines: Vector) -> Vector:
        """Any encoder's cosines on the scale of the packaged one's."""
        floor = named_encoder(self._reader.embedder).floor if self._reader.embedder else _FLOOR
        return 1 - (1 - cosines) * ((1 - _FLOOR) / (1 - floor))

    def respelled(self, question: str) -> str:
        """The question with each unknown word that is a slip away from one of the passages' words put right."""
        question = one_line(question[:LONGEST_QUESTION])
        return _WORD.sub(lambda word: self._respell(word[0].lower()), question) if self._reader.is_english else question

    def _respell(self, word: str) -> str:
        known = packaged_encoder().tokenizer.token_to_id
        if word in self._words or known(word) is not None or known(word.removesuffix("s")) is not None:
            return word
        slips = 1 if len(word) < 8 else 2
        nearest = process.extractOne(word, self._spellings.get(word[0], ()), scorer=OSA.distance, score_cutoff=slips)
        return nearest[0] if nearest else word

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        by_initial = defaultdict(list)
        for word in sorted(self._words):
            by_initial[word[0]].append(word)
        return by_initial

    def _rarity(self, term: str) -> float:
        return math.log(1 + (len(self._texts) + 1) / (len(self._holders.get(term, ())) + 1))
