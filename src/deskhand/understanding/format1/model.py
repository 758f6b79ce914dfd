"""A trained tracker: a folder with `tracker.json`, `tokenizer.json` and an int8 `model.onnx`."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from deskhand.system.onnx_folders import open_folder
from deskhand.understanding.claims import DETAILS, OTHER, Move
from deskhand.understanding.format1.batches import OUTPUTS, bits, collate
from deskhand.understanding.format1.candidates import Candidate
from deskhand.understanding.format1.inputs import Encoding, ModelInput
from deskhand.understanding.format1.signs import KIND_BITS, MODES, MOVES
from deskhand.understanding.reading import Mode

FORMAT = 1
_SPANS_KEPT = 3


class Shape(BaseModel, frozen=True):
    pieces: int
    size: int
    layers: int
    heads: int
    inner: int


class Description(BaseModel):
    format: int = FORMAT
    language: str
    shape: Shape
    end: int  # The piece that ends a text.
    calibration: tuple[float, float] = (1, 0)  # The slope and the offset for the log odds of a whole reading.
    training: Mapping[str, Any] = {}


@dataclass(frozen=True)
class Guess:
    """The encoder's chances for one layout. Each slot has its closed candidates, and its likeliest open spans."""

    layout: ModelInput
    modes: Mapping[Mode, float]
    moves: Mapping[Move | None, float]
    domains: Mapping[str | None, float]
    questions: Mapping[str, float]
    slots: Mapping[str, list[tuple[Candidate, float]]]


class TrackerModel:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.description, tokenizer, self._session = open_folder(folder, "tracker", Description, FORMAT)
        self.language = self.description.language
        self.encoding = Encoding(tokenizer, self.description.end)

    def weigh(self, layout: ModelInput) -> Guess:
        starts, ends, kinds, chosen, turn = (
            a[0] for a in self._session.run(OUTPUTS, collate(self.encoding, [layout.arrays]))
        )
        options = layout.arrays.options()
        owner, first, last = options[:, :3].T
        logits = starts[owner, first] + ends[owner, last] + (kinds[owner] * bits(options[:, 3], KIND_BITS)).sum(1)
        evidence, closed = layout.evidence, len(layout.candidates)
        domains = [None, *evidence.definition.domains]
        slots = {}
        for place, name in enumerate(evidence.domain.slots, len(domains)):
            numbers = np.flatnonzero(owner == place)
            chances = _softmax(logits[numbers])
            count = int(np.searchsorted(numbers, closed))
            kept = [*range(count), *(count + np.argsort(-chances[count:])[:_SPANS_KEPT])]
            slots[name] = [(layout.candidate(int(numbers[at])), float(chances[at])) for at in kept]
        modes, moves, general = np.split(turn, [len(MODES), len(MODES) + len(MOVES)])
        asked = np.concatenate([chosen[list(layout.columns.values())], general])
        return Guess(
            layout,
            dict(zip(MODES, _softmax(modes).tolist(), strict=True)),
            dict(zip(MOVES, _softmax(moves).tolist(), strict=True)),
            dict(zip(domains, _softmax(chosen[: len(domains)]).tolist(), strict=True)),
            dict(zip([*layout.columns, DETAILS, OTHER], ((1 + np.tanh(asked / 2)) / 2).tolist(), strict=True)),
            slots,
        )


def _softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    weights = np.exp(logits - logits.max())
    return np.asarray(weights / weights.sum())
