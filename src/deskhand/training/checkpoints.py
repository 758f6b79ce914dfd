"""A run's progress, as one safetensors file."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from deskhand.errors import SetupError


@dataclass
class Progress:
    identity: str  # Of the data and the recipe.
    step: int = 0
    seconds: float = 0
    dev_errors: list[float] = field(default_factory=list)


class Checkpoint:
    def __init__(self, path: Path, network: torch.nn.Module, optimiser: torch.optim.Optimizer) -> None:
        self._path = path
        self._optimiser = optimiser
        trained = {id(parameter) for group in optimiser.param_groups for parameter in group["params"]}
        self._weights = {name: value.data for name, value in network.named_parameters() if id(value) in trained}
        self._best: dict[str, torch.Tensor] = {}

    def keep_as_best(self) -> None:
        self._best = {name: value.to("cpu", copy=True) for name, value in self._weights.items()}

    def return_to_best(self) -> None:
        for name, value in self._best.items():
            self._weights[name].copy_(value)

    def save(self, progress: Progress) -> None:
        tensors = {f"now/{name}": value for name, value in self._weights.items()}
        tensors |= {f"best/{name}": value for name, value in self._best.items()}
        saved = self._optimiser.state_dict()
        plain: dict[str, Any] = {}
        for number, state in saved["state"].items():
            for name, value in state.items():
                (tensors if isinstance(value, torch.Tensor) else plain)[f"optimiser/{number}/{name}"] = value
        notes = {"progress": asdict(progress), "plain": plain, "groups": saved["param_groups"]}
        partial = self._path.with_suffix(".part")
        # On CUDA a recurrent layer's weights share one buffer, which safetensors refuses.
        save_file(
            {name: value.cpu().contiguous() for name, value in tensors.items()}, partial, {"notes": json.dumps(notes)}
        )
        partial.replace(self._path)

    def resume(self, identity: str) -> Progress:
        if not self._path.exists():
            return Progress(identity)
        try:
            with safe_open(self._path, "pt") as file:
                notes = json.loads(file.metadata()["notes"])
                values = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118 (not a mapping)
        except (SafetensorError, ValueError) as error:
            raise SetupError(f"{self._path} is damaged. Delete it to train from the start.") from error
        if notes["progress"]["identity"] != identity:
            raise SetupError(f"{self._path} is from other data or options. Delete it, or choose another --out.")
        state: dict[int, dict[str, Any]] = {}
        for place, value in (values | notes["plain"]).items():
            match place.split("/"):
                case "now", name:
                    self._weights[name].copy_(value)
                case "best", name:
                    self._best[name] = value
                case _, number, name:
                    state.setdefault(int(number), {})[name] = value
        self._optimiser.load_state_dict({"state": state, "param_groups": notes["groups"]})
        return Progress(**notes["progress"])
