"""The tracker's network to and from its folder. The int8 file is the only copy, so training starts from that."""

from pathlib import Path

import numpy as np
import onnx
import torch

from deskhand.errors import SetupError
from deskhand.training.export import write_onnx
from deskhand.training.grader.recipes import Recipe
from deskhand.training.grader.setup import pretrained
from deskhand.training.tracker.format1.network import TrackerNetwork
from deskhand.understanding.format1.batches import INPUTS, OUTPUTS, collate
from deskhand.understanding.format1.inputs import Arrays, Stage
from deskhand.understanding.format1.model import Description, TrackerModel

_BERTS = ("bert", "roberta", "xlm-roberta")


def start(encoder_name: str, layers: int | None = None) -> tuple[TrackerNetwork, Stage]:
    """An untrained network on a hub encoder's first layers."""
    torch.manual_seed(0)
    encoder, tokenizer, layout = pretrained(Recipe(encoder=encoder_name, layers=layers))
    if not hasattr(getattr(encoder, "encoder", None), "layer") or encoder.config.model_type not in _BERTS:
        raise SetupError(f"--encoder: '{encoder_name}' is not a BERT, a RoBERTa or an XLM-RoBERTa.")
    return TrackerNetwork.from_encoder(encoder), Stage(tokenizer, layout.end)


def save(network: TrackerNetwork, stage: Stage, sample: Arrays, description: Description, folder: Path) -> None:
    arrays = collate(stage, [sample])
    axes = {name: {1: "beyond" if "outside" in name else "width"} for name in INPUTS}
    axes |= {name: {1: "width", 2: "all"} if name in ("starts", "ends") else {1: "width"} for name in OUTPUTS[:-1]}
    axes["bags"] = {0: "phrases", 1: "longest"}
    write_onnx(network.cpu().eval(), arrays, OUTPUTS, axes, folder, keep_names=True)
    stage.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    describe(description, folder)


def describe(description: Description, folder: Path) -> None:
    (folder / "tracker.json").write_text(description.model_dump_json(indent=1) + "\n", "utf-8")


def load(model: TrackerModel) -> TrackerNetwork:
    graph = onnx.load(model.folder / "model.onnx").graph
    stored = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    # The exporter keeps one copy of equal tensors.
    stored |= {
        node.output[0]: stored[node.input[0]]
        for node in graph.node
        if node.op_type == "Identity" and node.input[0] in stored
    }
    network = TrackerNetwork(model.description.shape)
    for name, parameter in network.named_parameters():
        if (whole := stored.get(f"{name}_quantized")) is not None:
            stored[name] = (whole.astype(np.float32) - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"]
        parameter.data = torch.tensor(stored[name])
    return network
