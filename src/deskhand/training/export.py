"""Writes a trained network as an ONNX model, which runs without torch."""

import logging
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnxruntime.quantization import QuantType, quantize_dynamic

from deskhand.grading.layout import Rows, lay_out
from deskhand.grading.trained import Description
from deskhand.system.onnx_folders import open_session
from deskhand.system.progress import console
from deskhand.training.grader.setup import Parts
from deskhand.transcript import Transcript

# Its rows differ in length and need padding, so that the trace takes the general path.
_SAMPLE = Transcript(
    "sample", [("customer", "my order is late " * 70 + "again"), ("helpdesk", "sorry"), ("customer", "")]
)


Inputs = Mapping[str, NDArray[Any]]
_LARGE = 100_000  # numbers in a weight. The rest is small, and rounding it costs accuracy.
_MOST_DRIFT = 0.2  # Noise of this share of the signal costs a correlation a fiftieth of itself.


def export(parts: Parts, description: Description, folder: Path, checks: Sequence[Rows]) -> None:
    """The exported model has to agree with the trained one on `checks`."""
    network = parts.network.cpu().eval()
    if encoder := getattr(network, "encoder", None):
        encoder.set_attn_implementation("eager")
    rows = lay_out(_SAMPLE, parts.tokenizer, parts.layout)
    axes = {"ids": {0: "rows", 1: "width"}, "owners": {0: "rows", 1: "width"}, "senders": {0: "turns"}}
    arrays, *others = ({name: getattr(one, name) for name in axes} for one in (rows, *checks))
    write_onnx(
        network,
        arrays,
        list(network.heads),
        axes | {"roles": {0: "turns"}} if "roles" in network.heads else axes,
        folder,
        checks=others,
    )
    parts.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "grader.json").write_text(description.model_dump_json(indent=1) + "\n", "utf-8")


def write_onnx(
    network: torch.nn.Module,
    inputs: Inputs,
    outputs: Sequence[str],
    axes: Mapping[str, Mapping[int, str]],
    folder: Path,
    keep_names: bool = False,
    checks: Sequence[Inputs] = (),
) -> None:
    """`axes` are those that vary in length. With `keep_names`, every weight can be read back from the file.

    The weights are int8, unless that changes what the network says of `checks`.
    """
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
        graph = onnx.load(exact, load_external_data=False).graph
        large = {tensor.name for tensor in graph.initializer if torch.Size(tensor.dims).numel() > _LARGE}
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
        if checks and (drift := _drift(network, folder / "model.onnx", checks)) > _MOST_DRIFT:
            console.print(
                f"In int8 this model's scores would move by {drift:.0%} of their spread, so it keeps 16 bits."
            )
            onnx.save(_halved(onnx.load(exact), large), folder / "model.onnx")


@torch.no_grad()
def _drift(network: torch.nn.Module, path: Path, checks: Sequence[Inputs]) -> float:
    """The exported logits' error, as a share of how much the true ones vary. An encoder with a few very large
    activations, such as XLM-RoBERTa, loses the rest of them in int8."""
    session, shares = open_session(path.read_bytes()), []
    trained = [network(*map(torch.from_numpy, one.values())).values() for one in checks]
    exported = [session.run(None, {node.name: one[node.name] for node in session.get_inputs()}) for one in checks]
    for true, given in zip(zip(*trained, strict=True), zip(*exported, strict=True), strict=True):
        logits = np.concatenate(true)
        shares.append(np.linalg.norm(np.concatenate(given) - logits) / np.linalg.norm(logits - logits.mean(0)))
    return float(max(shares))


def _halved(model: onnx.ModelProto, names: set[str]) -> onnx.ModelProto:
    """Those weights are stored in 16 bits, and widened again as the model loads."""
    for tensor in model.graph.initializer:
        if (name := tensor.name) in names:
            half = onnx.numpy_helper.to_array(tensor).astype(np.float16)
            tensor.CopyFrom(onnx.numpy_helper.from_array(half, f"{name}.half"))
            model.graph.node.insert(0, onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))
    return model
