"""A format 1 tracker's network, from a hub encoder and to its folder."""

from pathlib import Path

import torch

from deskhand.errors import SetupError
from deskhand.training.export import write_onnx
from deskhand.training.grader.recipes import Recipe
from deskhand.training.grader.setup import pretrained
from deskhand.training.tracker.files import describe
from deskhand.training.tracker.format1.network import TrackerNetwork
from deskhand.understanding.format1.batches import INPUTS, OUTPUTS, collate
from deskhand.understanding.format1.inputs import Arrays, Encoding
from deskhand.understanding.format1.model import Description

_BERTS = ("bert", "roberta", "xlm-roberta")


def start(encoder_name: str, layers: int | None = None) -> tuple[TrackerNetwork, Encoding]:
    """An untrained network on a hub encoder's first layers."""
    torch.manual_seed(0)
    encoder, tokenizer, layout = pretrained(Recipe(encoder=encoder_name, layers=layers))
    if not hasattr(getattr(encoder, "encoder", None), "layer") or encoder.config.model_type not in _BERTS:
        raise SetupError(f"--encoder: '{encoder_name}' is not a BERT, a RoBERTa or an XLM-RoBERTa.")
    return TrackerNetwork.from_encoder(encoder), Encoding(tokenizer, layout.end)


def save(network: TrackerNetwork, encoding: Encoding, sample: Arrays, description: Description, folder: Path) -> None:
    arrays = collate(encoding, [sample])
    axes = {name: {1: "beyond" if "outside" in name else "width"} for name in INPUTS}
    axes |= {name: {1: "width", 2: "all"} if name in ("starts", "ends") else {1: "width"} for name in OUTPUTS[:-1]}
    axes["bags"] = {0: "phrases", 1: "longest"}
    write_onnx(network.cpu().eval(), arrays, OUTPUTS, axes, folder, keep_names=True)
    encoding.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    describe(description, folder)
