"""Two vector indexes over texts: one by spelling, which needs no model and suits any language, and one by meaning."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from deskhand.catalog.answers.encoders import named_encoder
from deskhand.language.text import has_han, words


class SpellingIndex:
    """TF-IDF over character n-grams."""

    def __init__(self, texts: Sequence[str]) -> None:
        grams = [_grams(text) for text in texts]
        self._count = len(texts)
        self._holding = Counter(gram for some in grams for gram in some)
        self._vectors = [self._vector(some) for some in grams]

    def cosines(self, text: str) -> list[float]:
        query = self._vector(_grams(text))
        return [sum(weight * query.get(gram, 0) for gram, weight in vector.items()) for vector in self._vectors]

    def _vector(self, grams: Counter[str]) -> dict[str, float]:
        total = self._count + 1
        weights = {gram: n * (1 + math.log(total / (self._holding[gram] + 1))) for gram, n in grams.items()}
        length = math.hypot(*weights.values())
        return {gram: weight / length for gram, weight in weights.items()}


def _grams(text: str) -> Counter[str]:
    joined = f" {' '.join(words(text))} "
    size = 4 if not has_han(text) else 3
    return Counter(joined[start : start + size] for start in range(len(joined) - size + 1))


class MeaningIndex:
    """`name` is a sentence encoder: a hub model or a folder, with onnx/model.onnx."""

    def __init__(self, texts: Sequence[str], name: str) -> None:
        self._encoder = named_encoder(name)
        self._vectors = np.array([self._encoder.vector(text) for text in texts])

    def cosines(self, text: str) -> list[float]:
        return list(self._vectors @ self._encoder.vector(text))
