"""Tunes a language model with LoRA, on batches drawn equally from several sources of sequences."""

import hashlib
import json
import math
import random
import time
from collections.abc import Sequence
from dataclasses import asdict, astuple, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

import peft
import torch

from deskhand.errors import ModelError, SetupError
from deskhand.system.progress import console, count_bar
from deskhand.training.checkpoints import Checkpoint, Progress
from deskhand.training.end_to_end.losses import Check, check, learn
from deskhand.training.end_to_end.model import ADAPTER, RECIPE, encode, load_base
from deskhand.training.end_to_end.recipes import Tuning

# A sequence's pieces alternate between what the model is given and what it learns to write.
Source = Sequence[Sequence[str]]

CURVE = "curve.csv"
_WARM_UP = 20  # steps, or a tenth of a shorter run


def tune(
    tuning: Tuning, train: Sequence[Source], dev: Sequence[Source], out: Path, minutes: float | None
) -> tuple[int, float]:
    """Keeps the weights of the best check on dev. Returns the steps taken, and that loss."""
    if (out / ADAPTER).exists():
        raise SetupError(f"--out: {out} holds a trained model already. Choose another folder.")
    if not all((*train, *dev)):
        raise SetupError("--data: one of the three benchmarks has no dialogues in its train or dev split.")
    model, tokenizer = _adapted(tuning)
    optimiser = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], tuning.rate, weight_decay=0)
    out.mkdir(parents=True, exist_ok=True)
    checkpoint = Checkpoint(path := out / "checkpoint.safetensors", model, optimiser)
    progress = checkpoint.resume(hashlib.sha256(repr((tuning, train, dev)).encode()).hexdigest())
    held = [one for source in dev for one in random.Random(0).sample(source, min(len(source), tuning.dev_size))]
    errors, size = progress.dev_errors, tuning.per_source * len(train)
    steps = math.ceil(min(tuning.epochs * max(map(len, train)) * len(train), tuning.turns or math.inf) / size)

    def share_done() -> float:
        timed = 0 if minutes is None else progress.seconds / max(60 * minutes, 1e-9)
        return max(progress.step / steps, timed)

    def is_over() -> bool:
        return share_done() >= 1 or (bool(errors) and min(errors) not in errors[-tuning.patience :])

    with count_bar(f"Training on {model.device.type}", steps, progress.step) as advance:
        while not is_over():
            began = time.monotonic()
            torch.manual_seed(tuning.seed * 10**9 + progress.step)
            height = min((progress.step + 1) / min(_WARM_UP, steps / 10), 1 - share_done()) if tuning.decays else 1
            optimiser.param_groups[0]["lr"] = tuning.rate * height
            batch = [encode(tokenizer, pieces) for pieces in batch_at(train, progress.step, tuning)]
            optimiser.zero_grad()
            if not math.isfinite(learn(model.train(), batch, tuning.balanced)):
                raise ModelError("Training diverged. Try a lower --rate, in a new --out folder.")
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            progress.step += 1
            progress.seconds += time.monotonic() - began
            advance(1)
            if progress.step % tuning.check_every == 0 or is_over():
                _note(check(model.eval(), [encode(tokenizer, pieces) for pieces in held]), progress, size, out)
                if errors[-1] == min(errors):
                    checkpoint.keep_as_best()
                checkpoint.save(progress)
    checkpoint.return_to_best()
    (out / RECIPE).write_text(json.dumps(asdict(tuning), indent=1) + "\n", "utf-8")
    model.save_pretrained(out, save_embedding_layers=False)
    (out / "README.md").unlink(missing_ok=True)  # peft's form, with nothing filled in
    path.unlink()
    return progress.step, min(errors)


def batch_at(sources: Sequence[Source], step: int, tuning: Tuning) -> list[Sequence[str]]:
    """A smaller source starts again, in a new order, while the larger ones go on."""
    places = range(step * tuning.per_source, (step + 1) * tuning.per_source)
    return [s[_order(len(s), tuning.seed, place // len(s))[place % len(s)]] for s in sources for place in places]


@lru_cache(maxsize=8)
def _order(size: int, seed: int, lap: int) -> list[int]:
    return random.Random(f"{seed} {lap}").sample(range(size), size)


def _adapted(tuning: Tuning) -> tuple[Any, Any]:
    base, tokenizer = load_base(str(Path(tuning.model).resolve()) if Path(tuning.model).is_dir() else tuning.model)
    torch.manual_seed(tuning.seed)
    modules = list(tuning.modules)
    settings = peft.LoraConfig(r=tuning.rank, lora_alpha=tuning.alpha, target_modules=modules, task_type="CAUSAL_LM")
    try:
        return peft.get_peft_model(base, settings), tokenizer
    except ValueError as error:
        raise SetupError(f"--model: '{tuning.model}' has no attention layers in the manner of Llama.") from error


def _note(found: Check, progress: Progress, batch_size: int, out: Path) -> None:
    """Adds a check to the run's progress and to its learning curve."""
    earlier = (out / CURVE).read_text("utf-8").splitlines()[1:] if (out / CURVE).exists() else []
    header = ",".join(("turns", *(field.name for field in fields(found))))
    row = ",".join((str(progress.step * batch_size), *(f"{figure:.4f}" for figure in astuple(found))))
    (out / CURVE).write_text("\n".join((header, *earlier[: len(progress.dev_errors)], row, "")), "utf-8")
    progress.dev_errors.append(found.loss)
    console.print(f"Step {progress.step:,}: {found.states_right:.0%} of states right, dev loss {found.loss:.3f}")
