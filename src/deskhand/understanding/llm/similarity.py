"""Two vector indexes over texts: one by spelling, which needs no model and suits any language, and one by meaning."""

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from deskhand.errors import SetupError
from deskhand.language.text import has_han, words

_MOST_TOKENS = 256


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
    """The mean of a sentence encoder's token vectors. `name` is a hub model or a folder, with onnx/model.onnx."""

    def __init__(self, texts: Sequence[str], name: str) -> None:
        import onnxruntime
        from huggingface_hub import hf_hub_download
        from tokenizers import Tokenizer

        try:
            tokenizer, model = (
                str(Path(name, file)) if Path(name).is_dir() else hf_hub_download(name, file)
                for file in ("tokenizer.json", "onnx/model.onnx")
            )
            self._tokenizer = Tokenizer.from_file(tokenizer)
            self._session = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
        except Exception as error:  # Neither library has a base class for its errors.
            raise SetupError(f"--embedder: cannot load '{name}': {str(error).splitlines()[0]}") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS, direction="left")
        self._vectors = np.array([self._vector(text) for text in texts])

    def cosines(self, text: str) -> list[float]:
        return list(self._vectors @ self._vector(text))

    def _vector(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, {node.name: inputs[node.name] for node in self._session.get_inputs()})[0]
        mean: NDArray[np.float32] = tokens[0].mean(0)
        return mean / np.linalg.norm(mean)
