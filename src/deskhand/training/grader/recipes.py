"""How a grader is trained: our recipe, the quality paper's and its baseline's. Needs no torch."""

from dataclasses import dataclass, replace
from typing import Literal

Task = Literal["quality", "nuggets", "both"]
Loss = Literal["ordinal", "smoothed", "cross-entropy"]
Targets = Literal["distribution", "majority"]
Schedule = Literal["one-cycle", "constant"]
Optimiser = Literal["adam", "radam", "ranger", "lamb", "lars", "sgd"]


@dataclass(frozen=True, kw_only=True)
class Recipe:
    network: Literal["windows", "paper", "bilstm"] = "windows"
    task: Task = "both"
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    layers: int | None = 6
    # For the paper's network: so many of the encoder's layers, and its word vectors, stay as they are and run once.
    frozen_layers: int = 0
    last_tokens: int | None = None  # For the paper's network: it reads so many, in place of the first 512.
    context_tokens: bool = False
    # The highest learning rate of each cycle, for the top layer group.
    rates: tuple[float, ...] = (1e-3,)
    epochs: int = 4  # in each cycle
    # Each layer group's share of that rate, from the embeddings up; 0 freezes it.
    group_rates: tuple[float, ...] = (0, 0.1, 1, 1)
    schedule: Schedule = "one-cycle"
    unfreeze_gradually: bool = False
    optimiser: Optimiser = "adam"
    weight_decay: float = 0.01
    batch_size: int = 8
    loss: Loss = "ordinal"
    targets: Targets = "distribution"
    # With a patience, the best epoch on dev is kept, and training stops after so many without a better one.
    patience: int | None = 3
    word_vectors: str | None = None
    keep_words: str | None = None
    seed: int = 0


_XLM_R = "FacebookAI/xlm-roberta-base"
_BERT_CHINESE, _BERT_CHINESE_WWM = "google-bert/bert-base-chinese", "hfl/chinese-bert-wwm"
_PAPER = Recipe(
    network="paper",
    task="nuggets",
    encoder=_XLM_R,
    layers=None,
    context_tokens=True,
    epochs=1,
    group_rates=(0.001, 0.01, 0.1, 1),
    batch_size=12,
    loss="smoothed",
    targets="majority",
    patience=None,
)
_LETTERS = {
    "a": replace(_PAPER, task="quality", rates=(2e-3, 2e-3, 2e-3, 1e-3, 5e-4, 1e-4)),
    "b": replace(_PAPER, rates=(3e-4,)),
    "c": replace(_PAPER, rates=(1e-3,)),
    "d": replace(_PAPER, rates=(1e-4, 1e-5, 1e-6)),
    "e": replace(_PAPER, rates=(3e-4, 1e-4)),
    "f": replace(_PAPER, rates=(6e-4,)),
}
_RUNS = {
    "dq-en-0": ("a", _XLM_R, 12),
    "dq-zh-0": ("a", _XLM_R, 12),
    "dq-zh-1": ("a", _BERT_CHINESE_WWM, 12),
    "dq-zh-2": ("a", _BERT_CHINESE, 12),
    "nd-en-0": ("b", _XLM_R, 12),
    "nd-en-1": ("c", "google-bert/bert-base-cased", 8),
    "nd-en-2": ("d", "FacebookAI/roberta-base", 24),
    "nd-zh-0": ("e", _XLM_R, 12),
    "nd-zh-1": ("f", _BERT_CHINESE_WWM, 8),
    "nd-zh-2": ("d", _BERT_CHINESE, 16),
}

RECIPES = {
    "default": Recipe(),
    "bilstm": Recipe(
        network="bilstm",
        task="quality",
        epochs=50,
        group_rates=(1, 1, 1, 1),
        schedule="constant",
        weight_decay=0,
        batch_size=128,
        loss="cross-entropy",
        patience=10,
    ),
    **_LETTERS,
    **{run: replace(_LETTERS[letter], encoder=name, batch_size=size) for run, (letter, name, size) in _RUNS.items()},
}
