"""A BERT's layers, written so that their weights can be read back from an ONNX file."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class Dense(nn.Module):
    """Its weight is not transposed for use, so it keeps its name in ONNX and can be read back from there."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(torch.randn(inputs, outputs) * 0.02), nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        if self.training:
            return functional.linear(x, self.weight.T, self.bias)
        return x @ self.weight + self.bias

    def take(self, *linears: nn.Linear) -> None:
        self.weight.data = torch.cat([linear.weight.data for linear in linears]).T.contiguous()
        self.bias.data = torch.cat([linear.bias.data for linear in linears])


class Layer(nn.Module):
    def __init__(self, size: int, heads: int, inner: int) -> None:
        super().__init__()
        self._heads, self._each = heads, size // heads
        self.attend, self.merge = Dense(size, 3 * size), Dense(size, size)
        self.widen, self.narrow = Dense(size, inner), Dense(inner, size)
        self.first_norm, self.second_norm = nn.LayerNorm(size, 1e-12), nn.LayerNorm(size, 1e-12)

    def forward(self, x: Tensor, bias: Tensor, dropout: float = 0) -> Tensor:
        parts = self.attend(x).reshape(x.shape[0], -1, 3, self._heads, self._each).permute(2, 0, 3, 1, 4)
        queries, keys, values = parts.contiguous().unbind()
        weights = (queries @ keys.transpose(2, 3) * self._each**-0.5 + bias).softmax(-1)
        attended = self.merge((weights @ values).transpose(1, 2).flatten(2))
        x = self.first_norm(x + functional.dropout(attended, dropout, self.training))
        widened = self.narrow(functional.gelu(self.widen(x)))
        return self.second_norm(x + functional.dropout(widened, dropout, self.training))  # type: ignore[no-any-return]

    def take(self, pretrained: Any) -> None:
        attention = pretrained.attention
        self.attend.take(attention.self.query, attention.self.key, attention.self.value)
        self.merge.take(attention.output.dense)
        self.widen.take(pretrained.intermediate.dense)
        self.narrow.take(pretrained.output.dense)
        self.first_norm, self.second_norm = attention.output.LayerNorm, pretrained.output.LayerNorm
