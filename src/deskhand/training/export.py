"""Writes a trained network as an int8 ONNX model, which runs without torch."""

import logging
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from numpy.typing import NDArray
from onnxruntime.quantization import QuantType, quantize_dynamic

from deskhand.grading.layout import lay_out
from deskhand.grading.trained import Description
from deskhand.training.grader.setup import Parts
from deskhand.transcript import Transcript

# Its rows differ in length and need padding, so that the trace takes the general path.
_SAMPLE = Transcript(
    "sample", [("customer", "my order is late " * 70 + "again"), ("helpdesk", "sorry"), ("customer", "")]
)


def export(parts: Parts, description: Description, folder: Path) -> None:
    network = parts.network.cpu().eval()
    if encoder := getattr(network, "encoder", None):
        encoder.set_attn_implementation("eager")
    rows = lay_out(_SAMPLE, parts.tokenizer, parts.layout)
    axes = {"ids": {0: "rows", 1: "width"}, "owners": {0: "rows", 1: "width"}, "senders": {0: "turns"}}
    arrays = {name: getattr(rows, name) for name in axes}
    write_onnx(
        network,
        arrays,
        list(network.heads),
        axes | {"roles": {0: "turns"}} if "roles" in network.heads else axes,
        folder,
    )
    parts.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "grader.json").write_text(description.model_dump_json(indent=1) + "\n", "utf-8")


def write_onnx(
    network: torch.nn.Module,
    inputs: Mapping[str, NDArray[Any]],
    outputs: Sequence[str],
    axes: Mapping[str, Mapping[int, str]],
    folder: Path,
    keep_names: bool = False,
) -> None:
    """`axes` are those that vary in length. With `keep_names`, every weight can be read back from the file."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch, warnings.catch_warnings(action="ignore"):
        exact = Path(scratch) / "exact.onnx"
        # The tracing exporter, since the newer one unrolls a recurrent layer at the sample's length.
        torch.onnx.export(
            network,
            tuple(map(torch.from_numpy, inputs.values())),
            exact,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            do_constant_folding=not keep_names,
            opset_version=18,
            dynamo=False,
        )
        # Only the encoder's own products and word vectors: the rest is small, and rounding it costs accuracy.
        graph = onnx.load(exact, load_external_data=False).graph
        large = {tensor.name for tensor in graph.initializer if torch.Size(tensor.dims).numel() > 100_000}
        logging.disable(logging.WARNING)
        try:
            quantize_dynamic(
                exact,
                folder / "model.onnx",
                op_types_to_quantize=["MatMul", "Gather"],
                nodes_to_exclude=[node.name for node in graph.node if large.isdisjoint(node.input)],
                per_channel=True,
                reduce_range=True,  # Without it, sums overflow on processors that lack VNNI.
                weight_type=QuantType.QInt8,
            )
        finally:
            logging.disable(logging.NOTSET)
