"""A network is exported in int8 only if it then says what it said before."""

import numpy as np
import onnx
import pytest
import torch

from deskhand.system.onnx_folders import open_session
from deskhand.training.export import write_onnx

pytestmark = pytest.mark.slow


class Wide(torch.nn.Module):
    """It ignores its first input, as the layers above an encoder's huge activation learn to."""

    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.randn(400, 400) * torch.arange(400).clamp(max=1)[:, None])

    def forward(self, x):
        return {"y": x @ self.weight}


@pytest.mark.parametrize(("first", "stored"), [(1, onnx.TensorProto.INT8), (3000, onnx.TensorProto.FLOAT16)])
def test_one_huge_activation_keeps_the_weights_in_16_bits(tmp_path, first, stored):
    torch.manual_seed(0)
    network, rows = Wide(), torch.randn(8, 1, 400).index_fill(2, torch.tensor([0]), first)
    checks = [{"x": row.numpy()} for row in rows]
    write_onnx(network, checks[0], ["y"], {}, tmp_path, checks=checks)
    weights = onnx.load(tmp_path / "model.onnx").graph.initializer
    assert max(weights, key=lambda tensor: np.prod(tensor.dims)).data_type == stored
    (given,), true = open_session((tmp_path / "model.onnx").read_bytes()).run(None, checks[0]), network(rows[0])["y"]
    assert np.corrcoef(given[0], true.detach()[0])[0, 1] > 0.99
