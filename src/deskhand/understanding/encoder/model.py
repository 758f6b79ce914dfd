"""A trained reader: a folder with `tracker.json`, `tokenizer.json` and an int8 `model.onnx`."""

from collections.abc import Mapping
from functools import cache
from math import exp, log
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from deskhand.system.onnx_folders import open_folder
from deskhand.understanding.encoder.batches import OUTPUTS, Arrays, Bag, bag_table, collate
from deskhand.understanding.encoder.inputs import Encoding, Input

FORMAT = 2
SHIPPED = Path(__file__).parent / "shipped"
_NEVER = 1e-6


class Description(BaseModel):
    format: int = FORMAT
    language: str = "en"
    shape: Mapping[str, int] = {}
    calibration: tuple[float, float] = (1, 0)  # The slope and the offset for the log odds of a whole reading.
    training: Mapping[str, Any] = {}


class ReaderModel:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.description, tokenizer, self._session = open_folder(folder, "tracker", Description, FORMAT)
        self.language = self.description.language
        self.encoding = Encoding(tokenizer)

    def logits(self, given: Input) -> Arrays:
        numbers: dict[Bag, int] = {(): 0}
        example = given.layout.compact(numbers)
        outputs = self._session.run(OUTPUTS, collate([example], bag_table(numbers)))
        return {name: output[0] for name, output in zip(OUTPUTS, outputs, strict=True)}

    def calibrated(self, chance: float) -> float:
        slope, offset = self.description.calibration
        return 1 / (1 + exp(-slope * log_odds(chance) - offset))


@cache
def shipped_reader() -> ReaderModel:
    """One for all the assistants of a process."""
    return ReaderModel(SHIPPED)


def log_odds(chance: float) -> float:
    chance = min(max(chance, _NEVER), 1 - _NEVER)
    return log(chance / (1 - chance))
