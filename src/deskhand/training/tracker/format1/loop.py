"""Trains the tracker's network on samples. A resumed run takes exactly the steps that it would have taken."""

import hashlib
import random
import time
from collections.abc import Sequence
from pathlib import Path

import torch

from deskhand.errors import ModelError
from deskhand.system.progress import console, count_bar
from deskhand.training.checkpoints import Checkpoint
from deskhand.training.devices import best_device
from deskhand.training.tracker.format1.network import TrackerNetwork
from deskhand.training.tracker.format1.tensors import Sample, loss_of
from deskhand.understanding.format1.batches import collate, rounded_up
from deskhand.understanding.format1.inputs import Encoding

_STEP = 8  # places, by which widths differ
_PLACES = 2560  # in a batch
_WARM_UP = 0.06
_NEW_PARTS = 4  # How many times faster the parts learn that the pretrained encoder lacks.
_SAVE_EVERY = 300  # seconds
# How often a name, a description and a list of examples are hidden, so that the network can do without any of them.
_HIDDEN = (0.03, 0.25, 0.25)
_HIDDEN_WORDS = 0.03


def fit(network: TrackerNetwork, encoding: Encoding, samples: Sequence[Sample], rate: float, path: Path) -> None:
    """One pass, in which the rate rises and then falls to nothing. List an sample twice to count it twice."""
    device, bf16 = best_device()
    network.to(device).train()
    groups: dict[float, list[torch.Tensor]] = {1: [], _NEW_PARTS: []}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            groups[1 if name.startswith(("layers.", "order", "norm.", "phrases.")) else _NEW_PARTS].append(parameter)
    optimiser = torch.optim.AdamW(
        [{"params": some, "share": share} for share, some in groups.items()], betas=(0.9, 0.98), fused=True
    )
    batches, checkpoint = _batches(samples), Checkpoint(path, network, optimiser)
    progress = checkpoint.resume(hashlib.sha256(repr((rate, [e.right for e in samples])).encode()).hexdigest())
    saved, losses = time.monotonic(), []
    with count_bar(
        f"Training on {device.type} in {'bf16' if bf16 else 'fp32'}", len(batches), progress.step
    ) as advance:
        for batch in batches[progress.step :]:
            torch.manual_seed(progress.step)
            done = (progress.step + 1) / (len(batches) + 1)
            for group in optimiser.param_groups:
                group["lr"] = rate * group["share"] * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
            inputs = {
                name: torch.from_numpy(array)
                for name, array in collate(encoding, [e.arrays for e in batch], _STEP).items()
            }
            _hide(inputs)
            with torch.autocast(device.type, torch.bfloat16, enabled=bf16):
                outputs = network(**{name: tensor.to(device) for name, tensor in inputs.items()})
            loss = loss_of(outputs, batch)
            if not loss.isfinite():
                raise ModelError("Training diverged.")
            optimiser.zero_grad()
            (loss * _STEP**2 / _PLACES).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
            optimiser.step()
            losses.append(loss.item() / len(batch))
            progress.step += 1
            advance(1)
            if time.monotonic() > saved + _SAVE_EVERY:
                console.print(f"Step {progress.step:,}: loss {sum(losses) / len(losses):.3f}")
                checkpoint.save(progress)
                saved, losses = time.monotonic(), []


def _batches(samples: Sequence[Sample]) -> list[list[Sample]]:
    rng, by_width = random.Random(0), dict[int, list[Sample]]()
    for sample in rng.sample(samples, len(samples)):
        by_width.setdefault(rounded_up(sample.arrays.width, _STEP), []).append(sample)
    batches = [
        some[start : start + size]
        for width, some in by_width.items()
        for size in [max(1, _PLACES // width)]
        for start in range(0, len(some), size)
    ]
    return rng.sample(batches, len(batches))


def _hide(inputs: dict[str, torch.Tensor]) -> None:
    for name in ("phrases", "outside_phrases"):
        inputs[name] = inputs[name] * (torch.rand(inputs[name].shape) > torch.tensor(_HIDDEN))
    inputs["pieces"] = inputs["pieces"] * (torch.rand(inputs["pieces"].shape) > _HIDDEN_WORDS)
