"""Which entry is nearest to a question, and how likely it is to be the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from deskhand.catalog.answers.encoders import Vector, packaged_encoder
from deskhand.catalog.answers.entries import Answer
from deskhand.catalog.answers.passages import LONGEST_QUESTION, Passages, Reader, sentences
from deskhand.catalog.answers.topics import topic_profiles

# The log odds of an entry against "the file does not say". training-data/fit_answers.py prints them.
WEIGHTS = {
    "heading": -0.4,
    "whole": 6.2,
    "nearest": 6.6,
    "words_asked": 1.3,
    "words_of_heading": -1.1,
    "rivals": -9.8,
    "crowding": -6.0,
    "size": -0.3,
    "constant": -1.0,
    "topic": 5.0,
}
# For other languages, whose encoders know no topics.
_WITHOUT_TOPICS = {
    "heading": 2.2,
    "whole": 9.0,
    "nearest": 5.6,
    "words_asked": 1.1,
    "words_of_heading": -1.3,
    "rivals": -11.0,
    "crowding": -5.3,
    "size": 1.2,
    "constant": -4.5,
}
_LEAST_CHANCE, _NEARNESS, _SURE = 0.3, 1.5, 1.38
_POSSIBLE = 0.4  # About half of what is offered at this chance is the right entry.
_MOST_SENTENCES = 20
_NEIGHBOURS = 3
_SIZES = 6, 20
# Lower cosines count as this, so that a short file, with few rivals, is not trusted for that.
_UNRELATED = 0.25


@dataclass(frozen=True)
class Match:
    answer: Answer
    chance: float
    # The cosine of its nearest part.
    nearness: float

    @property
    def is_sure(self) -> bool:
        """The nearer an entry is, the less it matters that another is near too."""
        return self.chance >= _LEAST_CHANCE and self.chance + _NEARNESS * self.nearness >= _SURE

    @property
    def is_possible(self) -> bool:
        """Whether it is worth offering by its heading."""
        return self.chance >= _POSSIBLE


class Ranking:
    def __init__(self, entries: Sequence[Answer], reader: Reader) -> None:
        self._entries, self._reader = entries, reader
        texts = [
            [entry.question, f"{entry.question} {entry.text}", *sentences(entry.text)[:_MOST_SENTENCES]]
            for entry in entries
        ]
        self._headings = np.cumsum([0, *map(len, texts)])[:-1]
        self._passages = Passages([text for some in texts for text in some], reader, store=True)
        self._text_numbers = np.unique([entry.text for entry in entries], return_inverse=True)[1]

    def best(self, question: str) -> Match:
        """What is said around a question may explain it or blur it, so it is also read alone."""
        parts = sentences(question[:LONGEST_QUESTION])
        asked = [part for part in parts if part.endswith(("?", "？"))]
        wordings = [question, " ".join(asked)] if 0 < len(asked) < len(parts) else [question]
        return max(map(self._match, wordings), key=lambda match: match.chance + match.nearness)

    def _match(self, question: str) -> Match:
        """The entries and silence share one chance, so a close runner-up casts doubt, unless it says the same."""
        features, weights = self.features(question), WEIGHTS if self._reader.is_english else _WITHOUT_TOPICS
        odds = np.exp(np.sum([weight * features[name] for name, weight in weights.items()], axis=0))
        chances = np.bincount(self._text_numbers, odds)[self._text_numbers] / (1 + odds.sum())
        best = int(odds.argmax())
        return Match(self._entries[best], float(chances[best]), float(features["nearest"][best]))

    def features(self, question: str) -> dict[str, Vector]:
        """The evidence for each entry."""
        near, headings, wholes = self._passages.near(question), self._headings, self._headings + 1
        nearest = np.maximum.reduceat(near.meaning, headings)
        ones = np.ones_like(nearest)
        features = {
            "heading": near.meaning[headings],
            "whole": near.meaning[wholes],
            "nearest": nearest,
            "words_asked": near.asked[wholes],
            "words_of_heading": near.said[headings],
            # Where a file is all on one subject, every question is fairly near to many entries.
            "rivals": ones * _top_mean(np.delete(nearest, nearest.argmax())),
            "crowding": self._crowding,
            # The longer the file, the likelier that it has the answer.
            "size": ones * np.log(np.clip(len(ones), *_SIZES)),
            "constant": ones,
        }
        if self._reader.is_english:
            asked = topic_profiles(packaged_encoder().vector(self._passages.respelled(question)))
            features["topic"] = self._topics @ asked
        return features

    @cached_property
    def _topics(self) -> Vector:
        vectors = self._passages.vectors[self._headings + 1] + 0.5 * self._passages.vectors[self._headings]
        return topic_profiles(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))

    @cached_property
    def _crowding(self) -> Vector:
        """How near each entry is to its neighbours. One that is near everything is a poor answer to anything."""
        if self._reader.encoder is None:
            return np.full(len(self._entries), _UNRELATED, np.float32)
        vectors = self._passages.vectors[self._headings + 1]
        cosines = (self._passages.scaled(np.delete(vectors @ vector, own)) for own, vector in enumerate(vectors))
        return np.array([_top_mean(some) for some in cosines], np.float32)


def _top_mean(cosines: Vector) -> float:
    return float(np.sort(np.append(cosines, [_UNRELATED] * _NEIGHBOURS))[-_NEIGHBOURS:].mean())
