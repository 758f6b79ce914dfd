"""Reads each turn alone, for what it is about and for what it does."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from deskhand.grading.english.inputs import WIDTH, laid_out, packed, passages
from deskhand.training.tracker.layers import Layer

SIZE = 384
VIEWS = 3
FROZEN_LAYERS = 2  # The lowest, which saves two fifths of the time that training takes.
_ABSENT = -1e4
_LEVELS = 16
_REACH = 2.7  # In standard deviations: where sixteen even levels lose the least of a bell curve.
_MIDDLE = 3
_DROPOUT = 0.1


class Words(nn.Module):
    """Word vectors at four bits a number, which halves the larger part of the file. They are never trained."""

    pairs: Tensor
    steps: Tensor
    centre: Tensor

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        centre = vectors.mean(0)
        vectors = vectors - centre
        steps = torch.maximum(vectors.std(1) * _REACH, vectors.abs().amax(1) * 0.75)[:, None] * 2 / _LEVELS
        high, low = (vectors / steps + (_LEVELS - 1) / 2).round().clamp(0, _LEVELS - 1).chunk(2, 1)
        self.register_buffer("pairs", (high * _LEVELS + low).to(torch.uint8))
        self.register_buffer("steps", steps)
        self.register_buffer("centre", centre)

    def forward(self, ids: Tensor) -> Tensor:
        pairs = self.pairs[ids].float()
        high = (pairs / _LEVELS).floor()
        return (torch.cat([high, pairs - high * _LEVELS], -1) - (_LEVELS - 1) / 2) * self.steps[ids] + self.centre


class TurnEncoder(nn.Module):
    """Gives three vectors for each passage. The first is the sentence encoder's own, which knows what answers what.

    The others attend to the words that matter, in a middle layer and in the last.
    """

    def __init__(self, pretrained: Any) -> None:
        super().__init__()
        config, tables = pretrained.config, pretrained.embeddings
        self.words, self.norm = Words(tables.word_embeddings.weight.data), tables.LayerNorm
        order = tables.position_embeddings.weight.data[:WIDTH] + tables.token_type_embeddings.weight.data[0]
        self.order = nn.Parameter(order, requires_grad=False)
        self.layers = nn.ModuleList()
        for theirs in pretrained.encoder.layer:
            self.layers.append(layer := Layer(SIZE, config.num_attention_heads, config.intermediate_size))
            layer.take(theirs)
        self.salience = nn.Parameter(torch.zeros(2, SIZE))

    def forward(self, rows: Tensor) -> Tensor:
        """From `laid_out` rows, padded with -1 as the passage's number, to (rows, passages, views, size)."""
        ids, positions, owners = rows[:, 0], rows[:, 1], rows[:, 2]
        x = self.norm(self.words(ids) + self.order[positions])
        apart = (owners[:, None, :, None] != owners[:, None, None, :]) * _ABSENT
        states = []
        for number, layer in enumerate(self.layers):
            states.append(x := layer(x, apart, _DROPOUT if number >= FROZEN_LAYERS and torch.is_grad_enabled() else 0))
        with torch.autocast(x.device.type, enabled=False):
            outside = (owners[:, None] != torch.arange(owners.max() + 1)[:, None]) * _ABSENT  # type: ignore[call-overload]
            middle, last = states[_MIDDLE].float(), x.float()
            views = [outside.softmax(-1) @ last] + [
                (outside + (state @ query)[:, None]).softmax(-1) @ state
                for state, query in zip((middle, last), self.salience.unbind(), strict=True)
            ]
            return torch.stack(views, 2)

    def read(self, texts: Sequence[str], tokenizer: Tokenizer) -> Tensor:
        """(texts, views, size). A text of several passages gets their mean."""
        cut = [passages(text, tokenizer) for text in texts]
        parts = [passage for some in cut for passage in some]
        rows = packed([len(passage) for passage in parts])
        table = np.tile(np.array([0, 0, -1])[:, None], (len(rows), 1, WIDTH))
        for number, row in enumerate(rows):
            cells = laid_out([parts[at] for at in row])
            table[number, :, : cells.shape[1]] = cells
        places = sorted((at, number, place) for number, row in enumerate(rows) for place, at in enumerate(row))
        _, numbers, seats = torch.tensor(places).T
        counts = torch.tensor([len(some) for some in cut])
        owners = torch.repeat_interleave(counts)
        vectors: torch.Tensor = self(torch.from_numpy(table))[numbers, seats]
        return vectors.new_zeros(len(texts), VIEWS, SIZE).index_add(0, owners, vectors) / counts[:, None, None]


def unit(vectors: Tensor) -> Tensor:
    return functional.normalize(vectors, dim=-1)
