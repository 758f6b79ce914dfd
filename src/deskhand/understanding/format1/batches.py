"""Scenes as the network's inputs, padded to one size."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deskhand.understanding.format1.inputs import Arrays, Stage
from deskhand.understanding.format1.signs import MARK_BITS

INPUTS = ("pieces", "positions", "marks", "phrases", "outside_marks", "outside_phrases", "bags")
OUTPUTS = ("starts", "ends", "kinds", "chosen", "turn")


def bits(numbers: NDArray[Any], count: int) -> NDArray[np.float32]:
    """Adds an axis with the lowest `count` bits of each number."""
    octets = numbers.astype(f"<u{count // 8}")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, bitorder="little").astype(np.float32)


def collate(stage: Stage, scenes: Sequence[Arrays], step: int = 1) -> dict[str, NDArray[Any]]:
    """Sizes are multiples of `step`: in training, each new shape costs a compiled kernel.

    A phrase is a row of `bags`, and the first row is the empty one.
    """
    width = rounded_up(max(scene.width for scene in scenes), step)
    beyond = rounded_up(max(len(scene.phrases) - scene.heads for scene in scenes) + 1, 2 * step)
    pieces, positions = np.zeros((2, len(scenes), width), np.int64)
    marks, phrases = (
        np.zeros((len(scenes), width + beyond), np.uint64),
        np.zeros((len(scenes), width + beyond, 3), np.int64),
    )
    known = {"": 0}
    for row, scene in enumerate(scenes):
        heads, end = scene.heads, scene.width
        numbers = [[known.setdefault(phrase, len(known)) for phrase in item] for item in scene.phrases]
        pieces[row, heads:end], positions[row, heads:end] = scene.pieces, np.arange(1, end - heads + 1)
        marks[row, :end], phrases[row, :heads] = scene.marks[:end], numbers[:heads]
        if outside := len(numbers) - heads:
            marks[row, width : width + outside] = scene.marks[end:]
            phrases[row, width : width + outside] = numbers[heads:]
    contents = list(map(stage.pieces_of, known))
    bags = np.full((rounded_up(len(known), step * step), max(1, *map(len, contents))), -1, np.int64)
    for row, ids in enumerate(contents):
        bags[row, : len(ids)] = ids
    flags = bits(marks, MARK_BITS)
    arrays = pieces, positions, flags[:, :width], phrases[:, :width], flags[:, width:], phrases[:, width:], bags
    return dict(zip(INPUTS, arrays, strict=True))


def rounded_up(size: int, step: int) -> int:
    return -(-size // step) * step
