"""Lays a conversation out as rows of tokens. Training and grading share this, so it needs no torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from deskhand.language.text import one_line
from deskhand.transcript import SENDERS, Transcript

CONTEXT_TOKENS = ("xxlen", "xxtrn", "xxsdr")  # The conversation's length, the turn's number, and its sender.
Ints = NDArray[np.int64]


@dataclass(frozen=True)
class Layout:
    """`windows` cuts the whole text into rows of equal width. `dialogue` is one row and `turns` a row for each turn,
    and both drop what does not fit in `width`: the end of the text, or with `keeps_ending` its beginning."""

    kind: Literal["windows", "dialogue", "turns"]
    width: int
    start: int
    end: int
    padding: int
    unknown: int | None
    between: Sequence[int] = ()
    context: bool = False
    keeps_ending: bool = False


@dataclass(frozen=True)
class Rows:
    ids: Ints
    owners: Ints  # The turn that each token belongs to, or -1 for padding.
    senders: Ints
    cut: bool = False


def lay_out(transcript: Transcript, tokenizer: Tokenizer, layout: Layout) -> Rows:
    tokenizer.encode_special_tokens = True  # A customer's "</s>" stays text.

    def encode(text: str) -> list[int]:
        return list(tokenizer.encode(one_line(text), add_special_tokens=False).ids)

    def context(token: str, value: object) -> list[int]:
        return [tokenizer.token_to_id(token) or 0, *encode(str(value))] if layout.context else []

    turns = [
        [*context("xxtrn", number), *context("xxsdr", sender), *encode(text)]
        for number, (sender, text) in enumerate(transcript.turns, 1)
    ]
    opening = [*context("xxlen", len(turns)), layout.start]
    rows: list[list[tuple[int, int]]]
    if layout.kind == "turns":
        rows = [[(token, number) for token in (*opening, *turn, layout.end)] for number, turn in enumerate(turns)]
    elif layout.kind == "dialogue":
        leads = [opening, *[layout.between] * (len(turns) - 1)]
        rows = [[(token, n) for n, turn in enumerate(turns) for token in (*leads[n], *turn)] + [(layout.end, 0)]]
    else:
        stream = [(token, number) for number, turn in enumerate(turns) for token in (*turn, layout.end)]
        count = -(-len(stream) // (layout.width - 1))
        size = -(-len(stream) // count)
        rows = [[(layout.start, stream[at][1]), *stream[at : at + size]] for at in range(0, len(stream), size)]
    longest, head = max(map(len, rows)), len(opening) if layout.keeps_ending else layout.width - 1
    table = np.full((len(rows), min(longest, layout.width), 2), (layout.padding, -1), dtype=np.int64)
    for number, row in enumerate(rows):
        table[number, : len(row)] = row if len(row) <= layout.width else [*row[:head], *row[head - layout.width :]]
    senders = np.array([SENDERS.index(sender) for sender in transcript.senders], dtype=np.int64)
    return Rows(table[..., 0].copy(), table[..., 1].copy(), senders, longest > layout.width)
