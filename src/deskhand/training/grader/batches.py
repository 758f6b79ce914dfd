"""Labelled conversations as tensors, and the loss on them."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor

from deskhand.grading.baselines import majority
from deskhand.grading.gold import Labelled
from deskhand.grading.grades import Distribution, Scheme
from deskhand.grading.layout import Layout, Rows
from deskhand.grading.trained import columns, role_columns
from deskhand.training.grader.recipes import Recipe

_SMOOTHING = 0.1
# Beside the order-aware distance, a little cross-entropy keeps the gradient alive for a grade that was ruled out.
_CROSS_ENTROPY_SHARE = 0.25
_BATCHES_SORTED = 12


@dataclass(frozen=True)
class Example:
    item: Labelled
    rows: Rows
    states: Tensor | None = None  # What the encoder's frozen layers make of the rows.


def shuffled_batches(examples: Sequence[Example], size: int, seed: int) -> list[list[Example]]:
    """Batches whose rows are about equally wide, which saves most of the padding."""
    generator = random.Random(seed)
    order = generator.sample(examples, len(examples))
    batches = []
    for start in range(0, len(order), size * _BATCHES_SORTED):
        pool = sorted(order[start : start + size * _BATCHES_SORTED], key=lambda example: example.rows.ids.shape[1])
        batches += [pool[at : at + size] for at in range(0, len(pool), size)]
    generator.shuffle(batches)
    return batches


def inputs(batch: Sequence[Example], layout: Layout, device: torch.device) -> tuple[Any, ...]:
    width = max(example.rows.ids.shape[1] for example in batch)
    lengths = [len(example.rows.senders) for example in batch]
    ids, owners = [], []
    for example, first_turn in zip(batch, np.cumsum([0, *lengths]), strict=False):
        rows, padding = example.rows, ((0, 0), (0, width - example.rows.ids.shape[1]))
        ids.append(np.pad(rows.ids, padding, constant_values=layout.padding))
        owners.append(np.pad(np.where(rows.owners < 0, -1, rows.owners + first_turn), padding, constant_values=-1))
    parts = ids, owners, [example.rows.senders for example in batch]
    return *(torch.from_numpy(np.concatenate(part)).to(device) for part in parts), lengths


def frozen_states(batch: Sequence[Example]) -> Tensor | None:
    """Padded as `inputs` pads the rows."""
    rows = [row for example in batch if example.states is not None for row in example.states]
    return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True) if rows else None


def loss_of(logits: Mapping[str, Tensor], batch: Sequence[Example], scheme: Scheme, recipe: Recipe) -> Tensor:
    """What nobody labelled adds nothing."""
    terms = []
    for name, place in columns(scheme.scores).items():
        golds = [example.item.gold.quality.get(name, {}) for example in batch]
        losses = _losses(logits["quality"][:, place], golds, recipe, ordered=True)
        terms.append(losses.sum() / len(batch) / len(scheme.scores))
    turns = [
        (sender, example.item.gold.roles[number] if example.item.gold.roles else {})
        for example in batch
        for number, sender in enumerate(example.item.transcript.senders)
    ]
    # The organisers' baseline sums over a conversation's turns.
    count = len(batch) if recipe.network == "bilstm" else max(1, sum(bool(gold) for _, gold in turns))
    for side, place in role_columns(scheme).items():
        golds = [gold if sender == side else {} for sender, gold in turns]
        terms.append(_losses(logits["roles"][:, place], golds, recipe, ordered=False).sum() / count)
    return torch.stack(terms).sum()


def _losses(logits: Tensor, golds: Sequence[Distribution], recipe: Recipe, ordered: bool) -> Tensor:
    logits = logits.float()[[number for number, gold in enumerate(golds) if gold]]
    shares = [list((majority(gold) if recipe.targets == "majority" else gold).values()) for gold in golds if gold]
    targets = logits.new_tensor(shares).reshape(logits.shape)
    smoothing = _SMOOTHING if recipe.loss == "smoothed" else 0
    losses = torch.nn.functional.cross_entropy(logits, targets, reduction="none", label_smoothing=smoothing)
    if recipe.loss != "ordinal" or not ordered:
        return losses
    # NMD itself, in grades on a scale of five.
    distance = (logits.softmax(-1) - targets).cumsum(-1).abs().sum(-1) * 4 / (logits.shape[1] - 1)
    return distance + _CROSS_ENTROPY_SHARE * losses
