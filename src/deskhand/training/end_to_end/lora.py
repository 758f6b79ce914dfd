"""Tunes a language model's attention with LoRA, on batches drawn equally from several sources of sequences."""

import hashlib
import random
import time
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import Any

import peft
import torch

from deskhand.errors import ModelError, SetupError
from deskhand.system.progress import console, count_bar
from deskhand.training.checkpoints import Checkpoint
from deskhand.training.end_to_end.model import ADAPTER, encode, load_base
from deskhand.training.grader.recipes import Tuning

# A sequence's pieces alternate between what the model is given and what it learns to write.
Source = Sequence[Sequence[str]]

_ATTENTION = ["q_proj", "k_proj", "v_proj", "o_proj"]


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
    errors, steps = progress.dev_errors, -(-tuning.epochs * max(map(len, train)) // tuning.per_source)

    def is_over() -> bool:
        stalled = bool(errors) and min(errors) not in errors[-tuning.patience :]
        late = minutes is not None and progress.step > 0 and progress.seconds >= 60 * minutes
        return stalled or late or progress.step >= steps

    with count_bar(f"Training on {model.device.type}", steps, progress.step) as advance:
        while not is_over():
            began = time.monotonic()
            torch.manual_seed(tuning.seed * 10**9 + progress.step)
            _step(model, tokenizer, optimiser, batch_at(train, progress.step, tuning))
            progress.step += 1
            progress.seconds += time.monotonic() - began
            advance(1)
            if progress.step % tuning.check_every == 0 or is_over():
                with torch.no_grad():
                    errors.append(fmean(float(_loss(model.eval(), tokenizer, pieces)) for pieces in held))
                console.print(f"Step {progress.step:,}: dev loss {errors[-1]:.3f}")
                if errors[-1] == min(errors):
                    checkpoint.keep_as_best()
                checkpoint.save(progress)
    checkpoint.return_to_best()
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
    settings = peft.LoraConfig(r=tuning.rank, lora_alpha=tuning.alpha, target_modules=_ATTENTION, task_type="CAUSAL_LM")
    try:
        return peft.get_peft_model(base, settings), tokenizer
    except ValueError as error:
        raise SetupError(f"--model: '{tuning.model}' has no attention layers in the manner of Llama.") from error


def _step(model: Any, tokenizer: Any, optimiser: torch.optim.Optimizer, batch: Source) -> None:
    optimiser.zero_grad()
    for pieces in batch:  # One at a time: their lengths differ so much that padding would double the work.
        loss = _loss(model.train(), tokenizer, pieces) / len(batch)
        if not loss.isfinite():
            raise ModelError("Training diverged. Try a lower --rate, in a new --out folder.")
        loss.backward()  # type: ignore[no-untyped-call]
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimiser.step()


def _loss(model: Any, tokenizer: Any, pieces: Sequence[str]) -> torch.Tensor:
    encoded = encode(tokenizer, pieces)
    ids = torch.tensor([token for piece in encoded for token in piece], device=model.device)
    written = torch.tensor([n % 2 for n, piece in enumerate(encoded) for _ in piece], device=model.device).nonzero()[
        :, 0
    ]
    logits = model(input_ids=ids[None], logits_to_keep=written - 1, use_cache=False).logits[0]
    return torch.nn.functional.cross_entropy(logits.float(), ids[written])
