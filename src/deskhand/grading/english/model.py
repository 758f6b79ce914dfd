"""Runs the English grader: `model.onnx` encodes the turns, and `conversation.onnx` judges them together."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from deskhand.grading.english.inputs import Passage, laid_out, measures, packed, passages
from deskhand.grading.english.labels import MARKS, OUTCOMES, Mark
from deskhand.grading.grades import DIALEVAL, Grade
from deskhand.grading.sharpening import Sharpening
from deskhand.grading.trained import read_logits
from deskhand.grading.verdicts import Reading
from deskhand.system.onnx_folders import open_folder, open_session
from deskhand.transcript import Transcript

FORMAT = 1
NETWORK = "conversation.onnx"
_LETTERS_KNOWN = 0.9
_MOST_PIECES = 1.75  # For each word. English has about 1.1, and other languages in its letters 2 or more.
_FEWEST_WORDS = 8  # Fewer may all be names.


class Description(BaseModel):
    """`thresholds` are the least chances at which a mark counts, and `clear` the least at which an outcome does."""

    format: int = FORMAT
    thresholds: Mapping[Mark, float]
    clear: float
    sharpening: Sharpening = Sharpening(floor=0.05)

    def reading(self, transcript: Transcript, marks: NDArray[Any], outcome: NDArray[Any]) -> Reading:
        likely = [
            {
                mark: chance
                for (mark, side), chance in zip(MARKS.items(), chances, strict=True)
                if side == sender and chance >= self.thresholds[mark]
            }
            for sender, chances in zip(transcript.senders, marks.tolist(), strict=True)
        ]
        return Reading(OUTCOMES[outcome.argmax()] if outcome.max() >= self.clear else "unclear", likely)


class EnglishGrader:
    def __init__(self, folder: Path) -> None:
        self._description, self._tokenizer, self._encoder = open_folder(folder, "english", Description, FORMAT)
        self._tokenizer.encode_special_tokens = True  # A customer's "[SEP]" stays text.
        network = (folder / NETWORK).read_bytes()
        self._network = open_session(network)
        self.identity = hashlib.sha256(network + self._description.model_dump_json().encode()).hexdigest()

    def reads(self, transcript: Transcript) -> bool:
        """Whether it is English, by its letters and by how finely the vocabulary has to cut its plain words."""
        text = " ".join(text[:300] for _, text in transcript.turns[:8])
        letters = [letter for letter in text if letter.isalpha()]
        if sum(letter < "\u0250" for letter in letters) < _LETTERS_KNOWN * len(letters):
            return False
        plain = [word for word in (word.strip(".,?!") for word in text.split()) if word.isalpha() and word.islower()]
        pieces = self._tokenizer.encode(" ".join(plain), add_special_tokens=False)
        return len(plain) < _FEWEST_WORDS or len(pieces) <= _MOST_PIECES * len(plain)

    def read(self, transcript: Transcript) -> tuple[Grade, Reading]:
        cut = [passages(text, self._tokenizer) for _, text in transcript.turns]
        known = self._encoded(list(dict.fromkeys(passage for turn in cut for passage in turn)))
        vectors = np.stack([sum(known[passage] for passage in turn) / np.float32(len(turn)) for turn in cut])
        quality, roles, marks, outcome = self._network.run(
            None, {"vectors": vectors, "measures": measures(transcript.turns)}
        )
        scores, shares = read_logits(DIALEVAL, transcript, quality, roles)
        grade = Grade(transcript.id, self._description.sharpening.apply(scores), shares)
        return grade, self._description.reading(transcript, marks, outcome)

    def _encoded(self, parts: Sequence[Passage]) -> dict[Passage, NDArray[np.float32]]:
        """One row a run, which needs no padding and keeps memory flat however long the conversation."""
        known: dict[Passage, NDArray[np.float32]] = {}
        for numbers in packed([len(passage) for passage in parts]):
            row = [parts[number] for number in numbers]
            (vectors,) = self._encoder.run(None, {"rows": laid_out(row)[None]})
            known.update(zip(row, vectors[0], strict=True))
        return known
