"""Trains the reader's network on a corpus. A resumed run takes exactly the steps that it would have taken."""

import hashlib
import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from deskhand.errors import ModelError
from deskhand.training.checkpoints import Checkpoint
from deskhand.training.devices import best_device
from deskhand.training.tracker.corpus import Corpus
from deskhand.training.tracker.loss import losses
from deskhand.training.tracker.network import ReaderNetwork

log = logging.getLogger(__name__)

_WARM_UP = 0.06
_NEW_PARTS = 4  # How many times faster the parts learn that the pretrained encoder lacks.
_SAVE_EVERY, _REPORTS = 300, 12  # seconds, and times in a run
# How often a name, a description, a list of examples, a value and a word are hidden, so that none is relied on.
_HIDDEN, _HIDDEN_WORDS = (0.03, 0.25, 0.25, 0.1), 0.04


@dataclass(frozen=True)
class Schedule:
    rate: float
    epochs: int = 1
    places: int = 2560  # in a batch
    workers: int = 0  # processes that put batches together
    seed: int = 0
    stop: float = 1  # The share of the steps to take, where a later stage brings the rate down.
    dropout: float = 0  # It pays only over several epochs, and is slow on a processor.


def fit(
    network: ReaderNetwork, corpus: Corpus, schedule: Schedule, path: Path, advance: Callable[[float], object] = float
) -> None:
    """The rate rises and then falls to nothing. `advance` is told each step's share of the whole."""
    device, bf16 = best_device()
    network.to(device).train().dropout = schedule.dropout
    groups: dict[float, list[torch.Tensor]] = {1: [], _NEW_PARTS: []}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            groups[1 if name.startswith(("layers.", "order", "norm.", "phrases.", "linked.")) else _NEW_PARTS].append(
                parameter
            )
    optimiser = torch.optim.AdamW(
        [{"params": some, "share": share} for share, some in groups.items()], betas=(0.9, 0.98), fused=True
    )
    batches, checkpoint = _batches(corpus, schedule), Checkpoint(path, network, optimiser)
    progress = checkpoint.resume(hashlib.sha256(repr(schedule).encode() + corpus.widths.tobytes()).hexdigest())
    remaining: Any = batches[progress.step : round(len(batches) * schedule.stop)]
    loader = torch.utils.data.DataLoader(remaining, None, collate_fn=corpus.batch, num_workers=schedule.workers)
    saved, sums = time.monotonic(), Counter[str]()
    advance(progress.step / len(batches))
    for arrays in loader:
        torch.manual_seed(progress.step)
        done = (progress.step + 1) / (len(batches) + 1)
        for group in optimiser.param_groups:
            group["lr"] = schedule.rate * group["share"] * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        inputs, gold = ({name: torch.from_numpy(a).to(device) for name, a in some.items()} for some in arrays)
        _hide(inputs)
        with torch.autocast(device.type, torch.bfloat16, enabled=bf16):
            outputs = network(**inputs)
        parts = losses(outputs, inputs["options"][..., 0], gold)
        optimiser.zero_grad()
        (torch.stack(list(parts.values())).sum() * 48 / schedule.places).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        optimiser.step()
        sums.update({name: part.detach() for name, part in parts.items()} | {"examples": len(gold["moves"])})
        progress.step += 1
        advance(1 / len(batches))
        if progress.step % (len(batches) // _REPORTS + 1) == 0 or progress.step == len(batches):
            _report(progress.step, len(batches), sums)
        if time.monotonic() > saved + _SAVE_EVERY:
            checkpoint.save(progress)
            saved = time.monotonic()
    checkpoint.save(progress)


def _report(step: int, steps: int, sums: Counter[str]) -> None:
    examples = sums.pop("examples")
    means = {name: float(total) / examples for name, total in sums.items()}
    if not np.isfinite(sum(means.values())):
        raise ModelError("Training diverged.")
    log.info("Step %d of %d: %s", step, steps, ", ".join(f"{name} {mean:.3f}" for name, mean in means.items()))
    sums.clear()


def _batches(corpus: Corpus, schedule: Schedule) -> list[NDArray[np.int64]]:
    """Examples of about one width go together. The jitter mixes the sources, whose widths differ."""
    rng, batches = np.random.default_rng(schedule.seed), []
    for _ in range(schedule.epochs):
        order = np.argsort(corpus.widths * rng.uniform(1, 1.12, len(corpus)))
        some = np.split(order, np.flatnonzero(np.diff(np.cumsum(corpus.widths[order]) // schedule.places)) + 1)
        batches += [some[number] for number in rng.permutation(len(some))]
    return batches


def _hide(inputs: dict[str, torch.Tensor]) -> None:
    phrases, pieces = inputs["phrases"], inputs["pieces"]
    inputs["phrases"] = phrases * (
        torch.rand_like(phrases, dtype=torch.float) > phrases.new_tensor(_HIDDEN, dtype=torch.float)
    )
    inputs["pieces"] = pieces * (torch.rand_like(pieces, dtype=torch.float) > _HIDDEN_WORDS)
