"""How the end-to-end model is tuned: our recipe, and the chitchat paper's. Needs no torch."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

FormName = Literal["changes", "simpletod"]
TuningName = Literal["default", "paper"]


@dataclass(frozen=True, kw_only=True)
class Tuning:
    model: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    form: FormName = "changes"
    modules: tuple[str, ...] = ("q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj")
    rank: int = 16
    alpha: int = 32
    rate: float = 1e-3
    decays: bool = True  # The rate rises for some steps, and then falls in a line to the run's end.
    # Each domain has as many turns as any other, and the state has as much of the loss as the reply.
    balanced: bool = True
    epochs: int = 2
    turns: int | None = None  # at most
    per_source: int = 2  # sequences in a batch
    check_every: int = 200  # steps
    dev_size: int = 20  # sequences from each source
    patience: int = 3  # checks
    seed: int = 0


TUNINGS: Mapping[TuningName, Tuning] = {
    "default": Tuning(),
    "paper": Tuning(
        form="simpletod",
        modules=("q_proj", "k_proj", "v_proj", "o_proj"),
        rank=64,
        alpha=128,
        rate=5e-5,
        decays=False,
        balanced=False,
    ),
}
