"""Which entry is nearest to a question, and whether it is near enough to be its answer."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from deskhand.catalog.answers.entries import Answer
from deskhand.catalog.answers.passages import Passages, Reader, sentences


@dataclass(frozen=True)
class Match:
    answer: Answer
    score: float

    @property
    def is_sure(self) -> bool:
        return self.score >= 0.42


class Ranking:
    def __init__(self, entries: Sequence[Answer], reader: Reader) -> None:
        self._entries = entries
        texts = [[entry.question, f"{entry.question} {entry.text}", *sentences(entry.text)] for entry in entries]
        self._starts = np.cumsum([0, *map(len, texts)])[:-1]
        self._passages = Passages([text for some in texts for text in some], reader, store=True)

    def best(self, question: str) -> Match:
        near = self._passages.near(question)
        scores = np.maximum.reduceat(near.meaning, self._starts) + 0.15 * near.asked[self._starts + 1]
        return Match(self._entries[scores.argmax()], float(scores.max()))
