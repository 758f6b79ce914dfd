"""The reader's network to and from its folder. The int8 file is the only copy, so adapting starts from that."""

import json
from dataclasses import asdict
from pathlib import Path

import numpy as np
import onnx
import torch
from pydantic import BaseModel
from tokenizers import Tokenizer

from deskhand.training.export import write_onnx
from deskhand.training.grader.recipes import Recipe
from deskhand.training.grader.setup import pretrained
from deskhand.training.tracker.network import ReaderNetwork, Shape
from deskhand.understanding.encoder.batches import INPUTS, OUTPUTS, Arrays
from deskhand.understanding.encoder.model import Description, ReaderModel

_SIGNS = "£€¥₹°×½¼¾–—‘’“”•…"


def start(encoder_name: str) -> tuple[ReaderNetwork, Tokenizer]:
    """An untrained network on an English BERT, without the word pieces of other scripts."""
    torch.manual_seed(0)
    encoder, tokenizer, _ = pretrained(Recipe(encoder=encoder_name))
    written = json.loads(tokenizer.to_str())
    vocabulary = written["model"]["vocab"]
    kept = [
        piece
        for piece in sorted(vocabulary, key=vocabulary.get)
        if (piece.isascii() and "[unused" not in piece) or piece in _SIGNS
    ]
    written["model"]["vocab"] = {piece: number for number, piece in enumerate(kept)}
    written["added_tokens"] = []
    network = ReaderNetwork.from_encoder(encoder, [vocabulary[piece] for piece in kept])
    return network, Tokenizer.from_str(json.dumps(written))


def save(network: ReaderNetwork, tokenizer: Tokenizer, sample: Arrays, description: Description, folder: Path) -> None:
    """`sample` is one example's inputs."""
    axes = {name: {1: "width"} for name in (*INPUTS, *OUTPUTS[:-1])}
    axes |= {name: {1: "width", 2: "width"} for name in ("relations", "targets")}
    axes |= {name: {1: "choices"} for name in ("options", "kinds", "chosen")} | {"bags": {0: "texts"}}
    write_onnx(network.cpu().eval(), sample, OUTPUTS, axes, folder, keep_names=True)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    describe(description.model_copy(update={"shape": asdict(network.shape)}), folder)


def describe(description: BaseModel, folder: Path) -> None:
    (folder / "tracker.json").write_text(description.model_dump_json(indent=1) + "\n", "utf-8")


def load(model: ReaderModel) -> ReaderNetwork:
    network = ReaderNetwork(Shape(**model.description.shape))
    restore(network, model.folder)
    return network


def restore(network: torch.nn.Module, folder: Path) -> None:
    graph = onnx.load(folder / "model.onnx").graph
    stored = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    # The exporter keeps one copy of equal tensors.
    stored |= {
        node.output[0]: stored[node.input[0]]
        for node in graph.node
        if node.op_type == "Identity" and node.input[0] in stored
    }
    for name, parameter in network.named_parameters():
        if (whole := stored.get(f"{name}_quantized")) is not None:
            stored[name] = (whole.astype(np.float32) - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"]
        parameter.data = torch.tensor(stored[name])
