"""A trained grader: a folder with `grader.json`, `tokenizer.json` and an int8 `model.onnx`."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from deskhand.grading.grades import Distribution, Grade, Scheme, Ungradable
from deskhand.grading.layout import Layout, lay_out
from deskhand.grading.sharpening import Sharpening
from deskhand.system.cores import thread_count
from deskhand.system.onnx_folders import model_files, open_folder
from deskhand.transcript import SENDERS, Transcript

FORMAT = 1
FILES = model_files("grader")
_MOST_UNKNOWN = 0.2  # of the tokens


class Description(BaseModel):
    format: int = FORMAT
    scheme: Scheme
    layout: Layout
    sharpening: Sharpening = Sharpening()
    training: Mapping[str, Any] = {}


class TrainedGrader:
    def __init__(self, folder: Path) -> None:
        self._description, self._tokenizer, self._session = open_folder(folder, "grader", Description, FORMAT)
        self.scheme = self._description.scheme
        self.identity = hashlib.sha256(b"".join((folder / name).read_bytes() for name in FILES[::2])).hexdigest()
        self._inputs = [node.name for node in self._session.get_inputs()]
        self._outputs = [node.name for node in self._session.get_outputs()]
        self.workers = thread_count()

    def grade(self, transcript: Transcript) -> Grade:
        """One conversation a run: int8 scales come from the whole input, so a batch would move its scores."""
        layout = self._description.layout
        rows = lay_out(transcript, self._tokenizer, layout)
        if layout.kind == "windows" and (rows.ids == layout.unknown).sum() > _MOST_UNKNOWN * rows.ids.size:
            raise Ungradable("it is in a script that this grader cannot read")
        outputs = self._session.run(None, {name: getattr(rows, name) for name in self._inputs})
        logits = dict(zip(self._outputs, outputs, strict=True))
        quality, roles = read_logits(self.scheme, transcript, logits.get("quality"), logits.get("roles"))
        end = "last" if layout.keeps_ending else "first"
        note = f"this recipe read only the {end} {layout.width} tokens" if rows.cut else None
        return Grade(transcript.id, self._description.sharpening.apply(quality), roles, note=note)


def columns(groups: Mapping[Any, Sequence[str]]) -> dict[Any, slice]:
    """Where each score's grades, or each sender's roles, stand among a network's outputs."""
    ends = np.cumsum([len(labels) for labels in groups.values()]).tolist()
    return {name: slice(end - len(labels), end) for (name, labels), end in zip(groups.items(), ends, strict=True)}


def role_columns(scheme: Scheme) -> dict[Any, slice]:
    return columns({sender: scheme.roles[sender] for sender in SENDERS if sender in scheme.roles})


def read_logits(
    scheme: Scheme, transcript: Transcript, quality: NDArray[Any] | None, roles: NDArray[Any] | None
) -> tuple[dict[str, Distribution], list[Distribution]]:
    scores = (
        {}
        if quality is None
        else {name: _softmax(scheme.scores[name], quality.ravel()[at]) for name, at in columns(scheme.scores).items()}
    )
    places = role_columns(scheme)
    return scores, [
        _softmax(scheme.roles[sender], logits[places[sender]]) if sender in places else {}
        for sender, logits in zip(transcript.senders, () if roles is None else roles, strict=False)
    ]


def _softmax(labels: Sequence[str], logits: NDArray[Any]) -> Distribution:
    weights = np.exp(logits.astype(float) - logits.max())
    # Rounded before it leaves the grader, so that what is scored is exactly what is written.
    return dict(zip(labels, (weights / weights.sum()).round(4).tolist(), strict=True))
