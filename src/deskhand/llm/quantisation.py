"""Rounds weights to llama.cpp's block formats.

The `gguf` package reads Q4_K but cannot write it. Q4_K is worth writing here: at the size of Q4_0 it rounds with less
error, and the prebuilt engine reads prompts faster with it.
"""

import gguf
import numpy as np
from numpy.typing import NDArray

Quantisation = gguf.GGMLQuantizationType
Floats = NDArray[np.float32]


def quantise(weights: Floats, quantisation: Quantisation) -> bytes:
    if quantisation == Quantisation.Q4_K:
        return _q4_k(weights).tobytes()
    return gguf.quantize(weights, quantisation).tobytes()


def _q4_k(weights: Floats) -> NDArray[np.uint8]:
    """Blocks of 8 groups of 32 weights, each `step * level - offset`, with 4-bit levels and 6-bit steps and offsets."""
    # A group's weights run down the first axis, where NumPy reduces fastest.
    groups = np.ascontiguousarray(weights.reshape(-1, 32).T)
    offset = np.maximum(-groups.min(axis=0), 0)
    step = (groups.max(axis=0) + offset) / 15

    # The least-squares line through the levels fits better than the one through the two extremes.
    levels = _levels(groups, step, offset)
    mean_level = levels.mean(axis=0)
    levels -= mean_level
    spread = np.einsum("ij,ij->j", levels, levels)
    step = np.where(spread > 0, np.einsum("ij,ij->j", levels, groups) * _inverse(spread), step)
    offset = np.maximum(step * mean_level - groups.mean(axis=0), 0)

    step_unit, steps = _six_bits(step)
    offset_unit, offsets = _six_bits(offset)
    levels = _levels(groups, (step_unit * steps).astype(np.float32).ravel(), (offset_unit * offsets).ravel())
    pairs = levels.astype(np.uint8).T.reshape(-1, 4, 2, 32)
    return np.concatenate(
        [
            step_unit.astype(np.float16).view(np.uint8),
            offset_unit.astype(np.float16).view(np.uint8),
            steps[:, :4] | (steps[:, 4:] >> 4 << 6),
            offsets[:, :4] | (offsets[:, 4:] >> 4 << 6),
            (steps[:, 4:] & 15) | (offsets[:, 4:] << 4),
            (pairs[:, :, 0] | (pairs[:, :, 1] << 4)).reshape(-1, 128),
        ],
        axis=1,
    )


def _levels(groups: Floats, step: Floats, offset: Floats) -> Floats:
    levels = groups + offset
    levels *= _inverse(step)
    return np.clip(np.rint(levels, out=levels), 0, 15, out=levels)


def _six_bits(values: Floats) -> tuple[Floats, NDArray[np.uint8]]:
    blocks = values.reshape(-1, 8)
    unit = (blocks.max(axis=1, keepdims=True) / 63).astype(np.float16).astype(np.float32)
    return unit, np.rint(blocks * _inverse(unit)).clip(0, 63).astype(np.uint8)


def _inverse(values: Floats) -> Floats:
    return np.divide(1, values, out=np.zeros_like(values), where=values > 0)
