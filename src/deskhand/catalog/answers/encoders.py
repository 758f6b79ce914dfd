"""Sentence encoders: the packaged one, which reads English, and those that the user names."""

import hashlib
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from tokenizers import Tokenizer

from deskhand.errors import SetupError
from deskhand.system.folders import cache_folder
from deskhand.system.onnx_folders import open_folder

log = logging.getLogger(__name__)

Vector = NDArray[np.float32]

PACKAGED = Path(__file__).parent.parent / "embedder"
_MOST_TOKENS = 256
_UNRELATED = ("Where can I park?", "The soup has no salt.", "我的猫生病了", "Refunds take a week.", "明天会下雨吗")


class Description(BaseModel):
    # Differs for any other weights, so that stored vectors are never mixed.
    digest: str


class Encoder:
    """The mean of a network's token vectors, at length 1."""

    def __init__(self, tokenizer: Tokenizer, session: Any, digest: str) -> None:
        self.tokenizer = tokenizer
        self._session = session
        self._inputs = [node.name for node in session.get_inputs()]
        self._digest = digest
        self.vector = lru_cache(4096)(self._encode)

    @cached_property
    def floor(self) -> float:
        """The cosine of unrelated texts, which is near 0 for some encoders and near 0.8 for others."""
        vectors = np.array([self.vector(text) for text in _UNRELATED])
        return float((vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean())

    def stored(self, texts: Sequence[str]) -> Vector:
        """The texts' vectors. They are kept on disk by content, so a start or an edit encodes only what is new."""
        keys = {text: hashlib.sha256(f"{self._digest} {text}".encode()).digest() for text in texts}
        try:
            with closing(sqlite3.connect(cache_folder("answers") / "vectors.db")) as store:
                store.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
                select = "SELECT vector FROM vectors WHERE key = ?"
                found = {text: row[0] for text in keys for row in store.execute(select, [keys[text]])}
                new = {text: self._encode(text).tobytes() for text in keys if text not in found}
                with store:
                    store.executemany("REPLACE INTO vectors VALUES (?, ?)", [(keys[text], new[text]) for text in new])
        except (OSError, sqlite3.Error) as error:
            log.warning("The answers' vectors cannot be kept, so each start makes them again: %s", error)
            return np.array([self.vector(text) for text in texts])
        found |= new
        return np.array([np.frombuffer(found[text], np.float32) for text in texts])

    def _encode(self, text: str) -> Vector:
        # One text at a time: an int8 network scales by the whole batch, so a vector would depend on its neighbours.
        ids = np.array([self.tokenizer.encode(text).ids], np.int64)
        masks = {"attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Vector = self._session.run(None, {name: masks.get(name, ids) for name in self._inputs})[0][0].mean(0)
        return mean / np.linalg.norm(mean)


@cache
def packaged_encoder() -> Encoder:
    description, tokenizer, session = open_folder(PACKAGED, "embedder", Description, newest=1)
    return Encoder(tokenizer, session, description.digest)


@cache
def named_encoder(name: str) -> Encoder:
    """`name` is a hub model or a folder, with onnx/model.onnx."""
    import onnxruntime
    from huggingface_hub import hf_hub_download

    try:
        vocabulary, model = (
            Path(name, file) if Path(name).is_dir() else Path(hf_hub_download(name, file))
            for file in ("tokenizer.json", "onnx/model.onnx")
        )
        tokenizer = Tokenizer.from_file(str(vocabulary))
        session = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
    except Exception as error:  # Neither library has a base class for its errors.
        raise SetupError(f"--embedder: cannot load '{name}': {str(error).splitlines()[0]}") from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS, direction="left")
    return Encoder(tokenizer, session, f"{model.resolve()} {model.stat().st_mtime_ns}")
