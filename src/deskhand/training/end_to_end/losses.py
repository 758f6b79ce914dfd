"""The loss on what the model writes, with several short sequences packed into each row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import torch
from torch import Tensor

# A sequence's context, state, matches and reply, as tokens.
Encoded = Sequence[Sequence[int]]

_WRITTEN = (1, 3)
_ROW = 400  # tokens. Attention costs the square of a row's length, whatever is masked.


@dataclass(frozen=True)
class Written:
    """Each token's loss in one piece, and whether greedy decoding would write that piece."""

    losses: Tensor
    is_right: bool


@dataclass(frozen=True)
class Check:
    state_loss: float
    reply_loss: float
    states_right: float

    @property
    def loss(self) -> float:
        return (self.state_loss + self.reply_loss) / 2


def learn(model: Any, batch: Sequence[Encoded], balanced: bool) -> float:
    """Adds the batch's gradient to the model's, and gives its loss."""
    sizes = [sum(len(one[piece]) for one in batch) for piece in _WRITTEN]
    weights = [1 / (len(sizes) * size if balanced else sum(sizes)) for size in sizes]
    total = 0.0
    for row in _packed(batch):
        parts = [w * piece.losses.sum() for one in written(model, row) for w, piece in zip(weights, one, strict=True)]
        (loss := torch.stack(parts).sum()).backward()  # type: ignore[no-untyped-call]
        total += loss.item()
    return total


@torch.no_grad()
def check(model: Any, sequences: Sequence[Encoded]) -> Check:
    states, replies = zip(*(one for row in _packed(sequences) for one in written(model, row)), strict=True)
    state_loss, reply_loss = (torch.cat([one.losses for one in some]).mean().item() for some in (states, replies))
    return Check(state_loss, reply_loss, fmean(one.is_right for one in states))


def written(model: Any, row: Sequence[Encoded]) -> list[list[Written]]:
    """Each sequence's state and reply. Positions start again with each, which keeps it from attending to the others."""
    tokens = [[(token, n in _WRITTEN) for n, piece in enumerate(one) for token in piece] for one in row]
    table = [(token, is_written, at) for one in tokens for at, (token, is_written) in enumerate(one)]
    ids, are_written, positions = torch.tensor(table, device=model.device).T
    places = are_written.nonzero()[:, 0]
    logits = model(input_ids=ids[None], position_ids=positions[None], logits_to_keep=places - 1, use_cache=False).logits
    losses = torch.nn.functional.cross_entropy(logits[0].float(), ids[places], reduction="none")
    sizes = [len(one[piece]) for one in row for piece in _WRITTEN]
    hits = (logits[0].argmax(-1) == ids[places]).split(sizes)
    pieces = (Written(some, bool(hit.all())) for some, hit in zip(torch.split(losses, sizes), hits, strict=True))
    return [[next(pieces) for _ in _WRITTEN] for _ in row]


def _packed(sequences: Sequence[Encoded]) -> Iterator[list[Encoded]]:
    row: list[Encoded] = []
    for one in sequences:
        if row and sum(len(piece) for other in (*row, one) for piece in other) > _ROW:
            yield row
            row = []
        row.append(one)
    yield row
