"""A labelled conversation as tensors. Each source labels some things and not others."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from deskhand.grading.english.inputs import measures
from deskhand.grading.english.labels import MARKS, OUTCOMES, Example
from deskhand.grading.grades import NUGGETS, SCORE_NAMES

ROLES = [role for roles in NUGGETS.values() for role in roles]
_UNKNOWN = float("nan")


@dataclass(frozen=True)
class Targets:
    """An example's measures and labels as tensors, with NaN, or -100 for a role, where nothing is known."""

    texts: Sequence[str]
    measures: Tensor
    soundness: Tensor
    marks: Tensor
    roles: Tensor
    scores: Tensor
    outcomes: Tensor


def targets(example: Example) -> Targets:
    turns = example.turns
    return Targets(
        [turn.text for turn in turns],
        torch.from_numpy(measures(example.transcript.turns)),
        torch.tensor([_UNKNOWN if turn.soundness is None else turn.soundness for turn in turns], dtype=torch.float),
        torch.tensor([[float(turn.marks.get(mark, _UNKNOWN)) for mark in MARKS] for turn in turns]),
        torch.tensor([ROLES.index(turn.role) if turn.role else -100 for turn in turns]),
        torch.tensor([float(example.scores.get(name, _UNKNOWN)) for name in SCORE_NAMES]),
        torch.tensor([outcome in example.outcomes for outcome in OUTCOMES]),
    )
