"""Trains a format 1 tracker from a hub encoder, for a language that the reader does not know."""

from collections.abc import Sequence
from pathlib import Path

from deskhand.system.progress import count_bar
from deskhand.training.tracker.conversations.examples import TrainingExample
from deskhand.training.tracker.format1.files import save, start
from deskhand.training.tracker.format1.loop import fit
from deskhand.training.tracker.format1.tensors import Sample, encoded
from deskhand.understanding.format1.inputs import Encoding
from deskhand.understanding.format1.model import Description

_RATE = 2e-4


def train(language: str, examples: Sequence[TrainingExample], encoder: str, layers: int, work: Path) -> None:
    """Writes the tracker to `work`, and resumes from a checkpoint there."""
    network, encoding = start(encoder, layers)
    samples = prepare(examples, encoding)
    fit(network, encoding, samples, _RATE, work / "checkpoint.safetensors")
    save(
        network,
        encoding,
        samples[0].arrays,
        Description(language=language, shape=network.shape, end=encoding.end),
        work,
    )


def prepare(examples: Sequence[TrainingExample], encoding: Encoding) -> list[Sample]:
    samples: list[Sample] = []
    with count_bar("Reading the turns", len(examples)) as advance:
        for example in examples:
            samples += encoded(example, encoding)
            advance(1)
    return samples
