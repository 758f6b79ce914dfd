"""Runs a BERT-like encoder in parts, so that a sequence classifier's training does only the work that it needs."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from deskhand.system.progress import count_bar
from deskhand.training.grader.batches import Example

_KNOWN = ("bert", "roberta", "xlm-roberta")
_IN_A_FILE = 100  # conversations


def has_known_layers(encoder: Any) -> bool:
    return encoder.config.model_type in _KNOWN


def run_layers(layers: Sequence[Any], states: Tensor, mask: Tensor) -> Tensor:
    for layer in layers:
        states = layer(states, None if mask.all() else mask[:, None, None, :])
    return states


def first_state(layers: Sequence[Any], states: Tensor, mask: Tensor) -> Tensor:
    """What the layers make of each row's first token.

    The last layer is run for that token alone. Its one query is taken back through the keys' weights, and the states
    are averaged before the values' weights, so that no other token is multiplied by any matrix.
    """
    states, last = run_layers(layers[:-1], states, mask), layers[-1]
    own, first = last.attention.self, states[:, 0]
    heads = own.num_attention_heads, own.attention_head_size
    keys, values = own.key.weight.unflatten(0, heads), own.value.weight.unflatten(0, heads)
    query = torch.einsum("rhs,hsd->rhd", own.query(first).unflatten(1, heads), keys) / math.sqrt(heads[1])
    shares = (query @ states.mT).masked_fill(~mask[:, None], -math.inf).softmax(-1)
    read = torch.einsum("rhd,hsd->rhs", shares @ states, values).flatten(1) + own.value.bias
    result: Tensor = last.feed_forward_chunk(last.attention.output(read, first))
    return result


@torch.no_grad()
def with_frozen_states(encoder: Any, count: int, examples: Sequence[Example], folder: Path, name: str) -> list[Example]:
    """The examples, with what the first `count` layers make of them. That is kept in `folder`, under `name`."""

    def read(example: Example) -> Tensor:
        ids, owners = (torch.from_numpy(part).to(encoder.device) for part in (example.rows.ids, example.rows.owners))
        return run_layers(encoder.encoder.layer[:count], encoder.embeddings(ids), owners >= 0).half().cpu()

    encoder.eval()
    folder.mkdir(parents=True, exist_ok=True)
    done: list[Example] = []
    with count_bar("Running the frozen layers, once", len(examples)) as advance:
        for start in range(0, len(examples), _IN_A_FILE):
            some = examples[start : start + _IN_A_FILE]
            digest = hashlib.sha256(repr((name, count, [one.rows.ids.tolist() for one in some])).encode())
            if not (path := folder / f"{digest.hexdigest()[:32]}.safetensors").exists():
                save_file({str(at): read(one) for at, one in enumerate(some)}, partial := path.with_suffix(".part"))
                partial.replace(path)
            states = load_file(path)
            done += [replace(one, states=states[str(at)]) for at, one in enumerate(some)]
            advance(len(some))
    return done
