"""Layouts as the network's inputs, padded to one size."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deskhand.understanding.format1.inputs import Arrays, Encoding
from deskhand.understanding.format1.signs import MARK_BITS

INPUTS = ("pieces", "positions", "marks", "phrases", "outside_marks", "outside_phrases", "bags")
OUTPUTS = ("starts", "ends", "kinds", "chosen", "turn")


def bits(numbers: NDArray[Any], count: int) -> NDArray[np.float32]:
    """Adds an axis with the lowest `count` bits of each number."""
    octets = numbers.astype(f"<u{count // 8}")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, bitorder="little").astype(np.float32)


def collate(encoding: Encoding, layouts: Sequence[Arrays], step: int = 1) -> dict[str, NDArray[Any]]:
    """Sizes are multiples of `step`: in training, each new shape costs a compiled kernel.

    A phrase is a row of `bags`, and the first row is the empty one.
    """
    width = rounded_up(max(layout.width for layout in layouts), step)
    beyond = rounded_up(max(len(layout.phrases) - layout.heads for layout in layouts) + 1, 2 * step)
    pieces, positions = np.zeros((2, len(layouts), width), np.int64)
    marks, phrases = (
        np.zeros((len(layouts), width + beyond), np.uint64),
        np.zeros((len(layouts), width + beyond, 3), np.int64),
    )
    known = {"": 0}
    for row, layout in enumerate(layouts):
        heads, end = layout.heads, layout.width
        numbers = [[known.setdefault(phrase, len(known)) for phrase in item] for item in layout.phrases]
        pieces[row, heads:end], positions[row, heads:end] = layout.pieces, np.arange(1, end - heads + 1)
        marks[row, :end], phrases[row, :heads] = layout.marks[:end], numbers[:heads]
        if outside := len(numbers) - heads:
            marks[row, width : width + outside] = layout.marks[end:]
            phrases[row, width : width + outside] = numbers[heads:]
    contents = list(map(encoding.pieces_of, known))
    bags = np.full((rounded_up(len(known), step * step), max(1, *map(len, contents))), -1, np.int64)
    for row, ids in enumerate(contents):
        bags[row, : len(ids)] = ids
    flags = bits(marks, MARK_BITS)
    arrays = pieces, positions, flags[:, :width], phrases[:, :width], flags[:, width:], phrases[:, width:], bags
    return dict(zip(INPUTS, arrays, strict=True))


def rounded_up(size: int, step: int) -> int:
    return -(-size // step) * step
