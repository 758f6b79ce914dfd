"""How far the network's outputs are from a batch's labels. What has no label costs nothing."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from deskhand.training.tracker.corpus import LABELS, UNKNOWN
from deskhand.training.tracker.network import ABSENT
from deskhand.understanding.encoder.signs import BUILT_INS, CHOICES, INTERESTS, SIGNS

_WORD_WEIGHT = 0.5


def losses(outputs: Sequence[Tensor], owners: Tensor, gold: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Each is summed over the batch. `owners` has the place of each option's slot."""
    tags, targets, places, chosen, moves = (output.float() for output in outputs)
    labels = dict(zip(LABELS, gold["labels"].long().unbind(-1), strict=True))
    tag, question, sign, built_in = tags.split([3, 3, len(SIGNS), len(BUILT_INS)], -1)  # type: ignore[no-untyped-call]
    choices, interests, domain = places.split([len(CHOICES), len(INTERESTS), 1], -1)  # type: ignore[no-untyped-call]
    domain = domain[..., 0] + ABSENT * (labels["domain"] == UNKNOWN)
    return {
        "tag": _one_of(tag, labels["tag"]),
        "question": _one_of(question, labels["question"]) * _WORD_WEIGHT**2,
        "sign": _one_of(sign, labels["sign"]) * _WORD_WEIGHT,
        "target": _one_of(torch.cat([built_in, targets], -1), labels["target"]) * _WORD_WEIGHT,
        "choice": _choices(choices, chosen, owners, labels["choices"], gold["right"]),
        "interest": _each(interests, torch.stack([labels[name] for name in INTERESTS], -1)),
        "domain": _any_of(domain, labels["domain"] == 1),
        "moves": _each(moves, gold["moves"]),
    }


def _one_of(logits: Tensor, labels: Tensor) -> Tensor:
    return functional.cross_entropy(logits.flatten(0, 1), labels.flatten(), ignore_index=UNKNOWN, reduction="sum")


def _each(logits: Tensor, labels: Tensor) -> Tensor:
    known = (labels != UNKNOWN).float()
    return functional.binary_cross_entropy_with_logits(logits, labels.float() * known, known, reduction="sum")


def _any_of(logits: Tensor, right: Tensor) -> Tensor:
    """The chance of all the right answers together, where there is one."""
    return ((logits.logsumexp(-1) - (logits + ABSENT * ~right).logsumexp(-1)) * right.any(-1)).sum()


def _choices(choices: Tensor, chosen: Tensor, owners: Tensor, bits: Tensor, right: Tensor) -> Tensor:
    places = torch.arange(choices.shape[1], device=choices.device)
    owned = (owners[:, None] == places[:, None]) & (right != UNKNOWN)[:, None]
    fixed = (bits.clamp(min=0)[..., None] >> torch.arange(len(CHOICES), device=bits.device)) & 1 > 0
    logits = torch.cat([choices, chosen[:, None] + ABSENT * ~owned], -1)
    return _any_of(logits, torch.cat([fixed, owned & (right == 1)[:, None]], -1))
