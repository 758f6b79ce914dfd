"""The optimiser, and its rates and momentum from step to step."""

from typing import Any

import torch

from deskhand.training.grader.networks import Network
from deskhand.training.grader.recipes import Recipe

_WARM_UP = 0.25  # of a cycle
_FIRST_RATE, _LAST_RATE = 1 / 25, 1e-5  # of the cycle's highest
_HIGH_MOMENTUM, _LOW_MOMENTUM = 0.95, 0.85


def one_cycle(progress: float) -> tuple[float, float]:
    """The share of the highest rate, and the momentum. The rate is a slanted triangle, and momentum mirrors it."""
    rising = progress < _WARM_UP
    height = progress / _WARM_UP if rising else (1 - progress) / (1 - _WARM_UP)
    floor = _FIRST_RATE if rising else _LAST_RATE
    return floor + (1 - floor) * height, _HIGH_MOMENTUM - (_HIGH_MOMENTUM - _LOW_MOMENTUM) * height


def make_optimiser(network: Network, recipe: Recipe) -> torch.optim.Optimizer:
    groups: list[dict[str, Any]] = []
    for level, (parameters, share) in enumerate(zip(network.groups(), recipe.group_rates, strict=True)):
        for parameter in parameters if not share else ():
            parameter.requires_grad = False
        if trained := [parameter for parameter in parameters if parameter.requires_grad]:
            groups.append({"params": trained, "level": level})
    settings: dict[str, Any] = {"lr": recipe.rates[0], "weight_decay": recipe.weight_decay}
    match recipe.optimiser:
        case "adam":
            return torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True, **settings)
        case "radam":
            return torch.optim.RAdam(groups, decoupled_weight_decay=True, **settings)
        case "sgd":
            return torch.optim.SGD(groups, momentum=0.9, **settings)
        case name:
            from pytorch_optimizer import load_optimizer

            optimiser: torch.optim.Optimizer = load_optimizer(name)(groups, **settings)
            return optimiser


def set_step(optimiser: torch.optim.Optimizer, recipe: Recipe, step: int, steps_per_epoch: int) -> None:
    steps_per_cycle = recipe.epochs * steps_per_epoch
    cycle, position = divmod(step, steps_per_cycle)
    height, momentum = one_cycle(position / steps_per_cycle) if recipe.schedule == "one-cycle" else (1, 0.9)
    # Gradual unfreezing trains the classifier alone at first, and one more group with each epoch.
    lowest = len(recipe.group_rates) - 1 - step // steps_per_epoch if recipe.unfreeze_gradually else 0
    for group in optimiser.param_groups:
        group["lr"] = recipe.rates[cycle] * height * recipe.group_rates[group["level"]]
        group |= {"betas": (momentum, group["betas"][1])} if "betas" in group else {"momentum": momentum}
        for parameter in group["params"]:
            parameter.requires_grad = group["level"] >= lowest
