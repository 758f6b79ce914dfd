"""The reader's network: a BERT that also reads the parts of a definition, and marks words, slots and moves."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from deskhand.training.tracker.layers import Dense, Layer
from deskhand.understanding.encoder.batches import BAGS
from deskhand.understanding.encoder.signs import (
    BUILT_INS,
    CHOICES,
    INTERESTS,
    KIND_BITS,
    MARK_BITS,
    MOVES,
    SIGNS,
    Mark,
    Relation,
)

ABSENT = -1e4
_POSITIONS, _TYPICAL = 320, 48
_SMALL = 128
_BAG_SHARES = (1.0, 0.5, 0.3, 0.2)  # A name, its description, its examples and its value, at the start of training.


@dataclass(frozen=True)
class Shape:
    pieces: int
    size: int
    layers: int
    heads: int
    inner: int


class ReaderNetwork(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape, size, self.dropout = shape, shape.size, 0.0
        self.words = nn.Parameter(torch.zeros(shape.pieces, size), requires_grad=False)
        self.order, self.norm = nn.Parameter(torch.zeros(_POSITIONS, size)), nn.LayerNorm(size, 1e-12)
        self.layers = nn.ModuleList(Layer(size, shape.heads, shape.inner) for _ in range(shape.layers))
        self.salience, self.marks = Dense(size, 1), Dense(MARK_BITS, size)
        self.shares = nn.Parameter(torch.tensor(_BAG_SHARES)[:, None].repeat(1, size))
        self.phrases, self.linked = Dense(BAGS * size, size), Dense(size, size)
        self.biases = nn.Parameter(torch.zeros(len(Relation), shape.heads + 1))
        self.tags = Dense(size, 6 + len(SIGNS) + len(BUILT_INS))
        self.queries, self.keys = Dense(size, _SMALL), Dense(size, _SMALL)
        self.places = Dense(size, len(CHOICES) + len(INTERESTS) + 1)
        self.pool, self.gather, self.moves = Dense(size, 1), Dense(2 * size, size), Dense(size, len(MOVES))
        self.views, self.values, self.kinds = Dense(size, 3 * _SMALL), Dense(size, _SMALL), Dense(KIND_BITS, _SMALL)
        self.option_norm, self.weigh, self.chosen = nn.LayerNorm(_SMALL), Dense(5 * _SMALL, _SMALL), Dense(_SMALL, 1)

    @classmethod
    def from_encoder(cls, encoder: Any, kept: list[int]) -> "ReaderNetwork":
        """`kept` are the word pieces that stay in the vocabulary."""
        config, embeddings = encoder.config, encoder.embeddings
        words = embeddings.word_embeddings.weight.data[kept]
        sizes = config.hidden_size, config.num_hidden_layers, config.num_attention_heads, config.intermediate_size
        network = cls(Shape(len(words), *sizes))
        network.words.data, network.norm = words, embeddings.LayerNorm
        positions = embeddings.position_embeddings.weight.data[:_POSITIONS]
        network.order.data = positions + embeddings.token_type_embeddings.weight.data[0]
        network.marks.weight.data *= words.std() * 6
        network.phrases.weight.data *= 0.1
        network.linked.weight.data *= 0.1
        # A BERT wipes whatever stands at its first position, which is the class token's. Only the turn's mark may
        # have that one. The definition's other parts, which have no order, share a typical position.
        typical = network.order.data[1:_TYPICAL].mean(0)
        network.marks.weight.data[Mark.TURN.bit_length() - 1] += network.order.data[0] - typical
        network.order.data[0] = typical
        network.moves.bias.data.fill_(-3.5)
        network.places.bias.data[1 : len(CHOICES) + len(INTERESTS)] = network.chosen.bias.data[0] = -4
        ours: Any
        for ours, theirs in zip(network.layers, encoder.encoder.layer, strict=True):
            ours.take(theirs)
        return network

    def forward(
        self,
        pieces: Tensor,
        positions: Tensor,
        marks: Tensor,
        phrases: Tensor,
        relations: Tensor,
        options: Tensor,
        kinds: Tensor,
        bags: Tensor,
    ) -> tuple[Tensor, ...]:
        """Logits: each word's tags and target place, each place's own outputs, each option's, and the moves."""
        marks, meanings = marks.float(), self._meanings(bags)
        absent = (marks.sum(-1) == 0) * ABSENT
        described = functional.embedding(phrases, meanings)
        parts = (described * self.shares).sum(2) + self.phrases(described.flatten(2))
        # A word that spells a slot's value starts out knowing whose it is.
        links = (relations >= Relation.PART.value) * marks[..., :1]
        parts = parts + self.linked(links @ parts / (links.sum(-1, keepdim=True) + 1e-3))
        words = functional.embedding(pieces, self.words) * (positions > 0)[..., None]
        x = self.norm(words + functional.embedding(positions, self.order) + parts + self.marks(marks))
        x = functional.dropout(x, self.dropout, self.training)
        biases = (relations[..., None] == torch.arange(len(Relation), device=x.device)).float() @ (self.biases * 8)
        bias = biases[..., 1:].permute(0, 3, 1, 2) + absent[:, None, None]
        for layer in self.layers:
            x = layer(x, bias, self.dropout)
        targets = self.queries(x) @ self.keys(x).transpose(1, 2) * _SMALL**-0.5 + biases[..., 0]
        is_field = marks[..., _bit(Mark.SLOT)] + marks[..., _bit(Mark.COLUMN)] > 0
        pooled = (self.pool(x) + (1 - marks[..., :1]) * ABSENT).softmax(1).transpose(1, 2) @ x
        moves = self.moves(functional.gelu(self.gather(torch.cat([x[:, 0], pooled[:, 0]], -1))))
        chosen = self._chosen(
            x, absent, functional.embedding(options[..., 2], self.values(meanings * 8)), options, kinds
        )
        return self.tags(x), targets + (~is_field * ABSENT)[:, None], self.places(x), chosen, moves

    def _chosen(self, x: Tensor, absent: Tensor, values: Tensor, options: Tensor, kinds: Tensor) -> Tensor:
        """Each option looks at the input for what bears on it, and is then weighed against its slot."""
        slots, sources, keys = self.views(x).split(_SMALL, -1)
        slot = slots.gather(1, options[..., :1].expand(-1, -1, _SMALL))
        source = sources.gather(1, options[..., 1:2].expand(-1, -1, _SMALL))
        option = self.option_norm(values + source + self.kinds(kinds.float() * 8))
        echo = (option @ keys.transpose(1, 2) * _SMALL**-0.5 + absent[:, None]).softmax(-1) @ keys
        weighed = self.weigh(torch.cat([slot, option, echo, slot * option, echo * option], -1))
        return self.chosen(functional.gelu(weighed))[..., 0]  # type: ignore[no-any-return]

    def _meanings(self, bags: Tensor) -> Tensor:
        """A weighted mean of each bag's words, as long as one word's vector."""
        there = (bags >= 0)[..., None]
        words = functional.embedding(bags.clamp(min=0), self.words) * there
        weights = (self.salience(words * 10) + ~there * ABSENT).softmax(1)
        length = (words.norm(dim=-1, keepdim=True) * weights).sum(1)
        return functional.normalize((words * weights).sum(1), dim=-1, eps=1e-4) * length  # type: ignore[no-any-return]


def _bit(mark: int) -> int:
    return mark.bit_length() - 1
