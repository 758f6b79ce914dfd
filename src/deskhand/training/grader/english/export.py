"""Writes the English grader's folder, with thresholds fitted on held-out conversations."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer

from deskhand.grading.english.inputs import laid_out, measures, passages
from deskhand.grading.english.labels import MARKS, Example, Mark
from deskhand.grading.english.model import NETWORK, Description
from deskhand.grading.verdicts import FINDINGS
from deskhand.training.export import write_onnx
from deskhand.training.grader.english.encoder import TurnEncoder
from deskhand.training.grader.english.loop import Vectors, inputs
from deskhand.training.grader.english.network import Panel
from deskhand.training.grader.english.targets import targets
from deskhand.transcript import Sender

PRECISION = 0.9  # Above the 85% that is wanted, since a threshold flatters the sample that it was fitted on.
_CLEAR = 0.4
_SAMPLE: list[tuple[Sender, str]] = [
    ("customer", "It is late"),
    ("helpdesk", "Sorry"),
    ("customer", "Where is it?"),
] * 2


@torch.no_grad()
def outputs(panel: Panel, example: Example, vectors: Vectors) -> list[np.ndarray]:
    return [part.numpy() for part in panel(*(part[0] for part in inputs([targets(example)], vectors)))]


def calibrated(panel: Panel, dev: Sequence[Example], vectors: Vectors) -> Description:
    """For each finding, the lowest threshold from which on its precision holds."""
    judged: dict[Mark, list[tuple[float, bool]]] = {mark: [] for mark in MARKS}
    for example in dev:
        for turn, chances in zip(example.turns, outputs(panel, example, vectors)[2], strict=True):
            for mark, chance in zip(MARKS, chances, strict=True):
                if mark in turn.marks:
                    judged[mark].append((chance, turn.marks[mark]))
    thresholds = dict.fromkeys(MARKS, 0.5)
    for mark in FINDINGS:
        for step in range(60, 100, 5):
            thresholds[mark] = step / 100
            shown = [right for chance, right in judged[mark] if chance >= step / 100]
            if sum(shown) >= PRECISION * len(shown):
                break
    return Description(thresholds=thresholds, clear=_CLEAR)


def export(encoder: TurnEncoder, tokenizer: Tokenizer, panel: Panel, description: Description, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows = laid_out([passage for _, text in _SAMPLE for passage in passages(text, tokenizer)])[None]
    write_onnx(encoder.eval(), {"rows": rows}, ["vectors"], {"rows": {2: "width"}, "vectors": {1: "passages"}}, folder)
    with torch.no_grad(), tempfile.TemporaryDirectory() as scratch:
        sample = {
            "vectors": encoder.read([text for _, text in _SAMPLE], tokenizer).numpy(),
            "measures": measures(_SAMPLE),
        }
        axes = {name: {0: "turns"} for name in (*sample, "roles", "marks")}
        write_onnx(panel.eval(), sample, Panel.OUTPUTS, axes, Path(scratch))
        (folder / NETWORK).write_bytes((Path(scratch) / "model.onnx").read_bytes())
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "english.json").write_text(description.model_dump_json(indent=1) + "\n", "utf-8")
