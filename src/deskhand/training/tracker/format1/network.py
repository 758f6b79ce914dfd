"""The fast tracker's network: a BERT that also reads the parts of a definition, and scores candidates for each slot."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from deskhand.training.tracker.layers import Dense, Layer
from deskhand.understanding.format1.model import Shape
from deskhand.understanding.format1.signs import KIND_BITS, MARK_BITS, MODES, MOVES, Kind, Mark

_POSITIONS, _TYPICAL = 224, 48
_KEEP_ODDS, _ASKED_ODDS = 7.0, -3.5  # Log odds to start from: most slots stay, and few columns are asked about.
_POINTER = 96
_PHRASE_SHARES = (1.0, 0.5, 0.3)  # A name, its description and its samples, at the start of training.
_ABSENT = -1e4


class TrackerNetwork(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape, size = shape, shape.size
        self.words = nn.Parameter(torch.zeros(shape.pieces, size), requires_grad=False)
        self.order, self.norm = nn.Parameter(torch.zeros(_POSITIONS, size)), nn.LayerNorm(size, 1e-12)
        self.layers = nn.ModuleList(Layer(size, shape.heads, shape.inner) for _ in range(shape.layers))
        self.salience, self.phrases = Dense(size, 1), Dense(size, 3 * size)
        self.phrases.weight.data = torch.cat([torch.eye(size) * share for share in _PHRASE_SHARES], 1)
        self.marks = Dense(MARK_BITS, size)
        self.echo, self.likeness, self.outside_norm = Dense(size, size), Dense(1, size), nn.LayerNorm(size)
        self.outside = Dense(size, size)
        self.queries, self.keys = Dense(size, 2 * _POINTER), Dense(size, 2 * _POINTER)
        self.kinds, self.chosen = Dense(size, KIND_BITS), Dense(size, 1)
        self.turn = Dense(size, len(MODES) + len(MOVES) + 2)

    @classmethod
    def from_encoder(cls, encoder: Any) -> "TrackerNetwork":
        config, embeddings = encoder.config, encoder.embeddings
        words = embeddings.word_embeddings.weight.data
        sizes = {"size": config.hidden_size, "heads": config.num_attention_heads, "inner": config.intermediate_size}
        network = cls(Shape(pieces=len(words), layers=config.num_hidden_layers, **sizes))
        positions = embeddings.position_embeddings.weight[getattr(embeddings, "padding_idx", -1) + 1 :][:_POSITIONS]
        network.words.data, network.norm = words, embeddings.LayerNorm
        network.order.data = positions.data + embeddings.token_type_embeddings.weight.data[0]
        network.marks.weight.data *= words.std() * 10
        # A BERT wipes whatever stands at its first position, which is the class token's. Only the turn's mark may
        # have that one. The definition's other parts, which have no order, share a typical position.
        typical = network.order.data[1:_TYPICAL].mean(0)
        network.marks.weight.data[Mark.TURN.bit_length() - 1] += network.order.data[0] - typical
        network.order.data[0] = typical
        network.kinds.bias.data[Kind.KEEP.bit_length() - 1] = _KEEP_ODDS
        network.chosen.bias.data.fill_(_ASKED_ODDS)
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
        outside_marks: Tensor,
        outside_phrases: Tensor,
        bags: Tensor,
    ) -> tuple[Tensor, ...]:
        """For each place: its score for each start and end, its weight for each kind, and whether it is chosen."""
        meanings = self._meanings(bags)
        table, offsets = self.phrases(meanings).reshape(-1, self.shape.size), torch.arange(3, device=bags.device)
        words = functional.embedding(pieces, self.words) * (positions > 0)[..., None]
        parts = functional.embedding(phrases * 3 + offsets, table).sum(2)
        x = self.norm((words + functional.embedding(positions, self.order)).to(parts.dtype) + parts + self.marks(marks))
        absent = ((marks.sum(-1) == 0) * _ABSENT)[:, None, None].to(x.dtype)
        for layer in self.layers:
            x = layer(x, absent)

        # An outside value looks at the message's word that is most like its first phrase.
        own = functional.normalize(functional.embedding(outside_phrases[..., 0], meanings), dim=-1)
        likeness = own @ functional.normalize(words, dim=-1).transpose(1, 2) * marks[:, None, :, 0]
        echo = self.echo((likeness * 12).softmax(-1) @ x) + self.likeness(likeness.amax(-1, keepdim=True) * 5)
        others = functional.embedding(outside_phrases * 3 + offsets, table).sum(2) + self.marks(outside_marks)
        others = self.outside_norm(others) + echo
        keys = self.keys(torch.cat([x, others + functional.gelu(self.outside(others))], 1)).transpose(1, 2)
        queries = self.queries(x) * _POINTER**-0.5
        starts, ends = queries[..., :_POINTER] @ keys[:, :_POINTER], queries[..., _POINTER:] @ keys[:, _POINTER:]
        return starts, ends, self.kinds(x), self.chosen(x)[..., 0], self.turn(x[:, 0])

    def _meanings(self, bags: Tensor) -> Tensor:
        """A weighted mean of each phrase's words, as long as one word's vector."""
        there = (bags >= 0)[..., None]
        words = functional.embedding(bags.clamp(min=0), self.words) * there
        weights = (self.salience(words * 10) + ~there * _ABSENT).softmax(1)
        length = (words.norm(dim=-1, keepdim=True) * weights).sum(1)
        return functional.normalize((words * weights).sum(1), dim=-1, eps=1e-4) * length  # type: ignore[no-any-return]
