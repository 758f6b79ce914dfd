"""The training loop. A resumed run takes exactly the steps that it would have taken."""

import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import torch

from deskhand.errors import ModelError
from deskhand.grading.grades import Grade, Scheme
from deskhand.grading.scoring import correlation, score_each
from deskhand.grading.trained import read_logits
from deskhand.system.progress import console, count_bar
from deskhand.training.checkpoints import Checkpoint
from deskhand.training.devices import best_device
from deskhand.training.grader.batches import Example, frozen_states, inputs, loss_of, shuffled_batches
from deskhand.training.grader.layers import has_known_layers, with_frozen_states
from deskhand.training.grader.networks import PaperNetwork
from deskhand.training.grader.recipes import Recipe
from deskhand.training.grader.setup import Parts
from deskhand.training.optimiser import make_optimiser, set_step

_SAVE_EVERY = 300  # seconds


class Trainer:
    def __init__(self, parts: Parts, scheme: Scheme, recipe: Recipe) -> None:
        self._device, self._bf16 = best_device()
        self._network, self._layout = parts.network.to(self._device), parts.layout
        self._scheme, self._recipe = scheme, recipe
        # A processor's fused attention goes backward in bf16 at a third of the plain one's speed.
        if self._device.type == "cpu" and self._bf16 and (encoder := getattr(self._network, "encoder", None)):
            encoder.set_attn_implementation("eager")

    def read_frozen(self, examples: Sequence[Example], folder: Path) -> Sequence[Example]:
        if not (count := self._recipe.frozen_layers):
            return examples
        with self._precision():
            return with_frozen_states(self._network.encoder, count, examples, folder, self._recipe.encoder)

    def fit(self, train: Sequence[Example], dev: Sequence[Example], path: Path, identity: str) -> None:
        recipe, network = self._recipe, self._network
        optimiser = make_optimiser(network, recipe)
        checkpoint = Checkpoint(path, network, optimiser)
        progress = checkpoint.resume(identity)
        errors, per_epoch = progress.dev_errors, len(shuffled_batches(train, recipe.batch_size, 0))
        epochs = len(recipe.rates) * recipe.epochs
        precision = "bf16" if self._bf16 else "fp32"
        title = f"{'Resuming' if progress.step else 'Training'} on {self._device.type} in {precision}"
        with count_bar(title, epochs * per_epoch, progress.step) as advance:
            for epoch in range(len(errors), epochs):
                if recipe.patience and errors and min(errors) not in errors[-recipe.patience :]:
                    break
                network.train()
                saved = time.monotonic()
                batches = shuffled_batches(train, recipe.batch_size, recipe.seed * 1000 + epoch)
                for batch in batches[progress.step - epoch * per_epoch :]:
                    torch.manual_seed(recipe.seed * 10**9 + progress.step)
                    set_step(optimiser, recipe, progress.step, per_epoch)
                    self._step(optimiser, batch)
                    progress.step += 1
                    advance(1)
                    if time.monotonic() > saved + _SAVE_EVERY:
                        checkpoint.save(progress)
                        saved = time.monotonic()
                errors.append(self._dev_error(dev, f"Epoch {epoch + 1} of {epochs}"))
                if recipe.patience and errors[-1] == min(errors):
                    checkpoint.keep_as_best()
                checkpoint.save(progress)
        checkpoint.return_to_best()

    def _precision(self) -> torch.autocast:
        return torch.autocast(self._device.type, torch.bfloat16, enabled=self._bf16)

    def _logits(self, batch: Sequence[Example]) -> dict[str, torch.Tensor]:
        network, (ids, owners, *rest) = self._network, inputs(batch, self._layout, self._device)
        with self._precision():
            if not (isinstance(network, PaperNetwork) and has_known_layers(network.encoder)):
                return dict(network(ids, owners, *rest))
            kept = frozen_states(batch)
            states = network.encoder.embeddings(ids) if kept is None else kept.to(self._device).float()
            return network.from_states(states, owners >= 0, self._recipe.frozen_layers)

    def _step(self, optimiser: torch.optim.Optimizer, batch: Sequence[Example]) -> None:
        loss = loss_of(self._logits(batch), batch, self._scheme, self._recipe)
        if not loss.isfinite():
            raise ModelError("Training diverged. Try lower --rates, in a new --out folder.")
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 5.0)
        optimiser.step()

    @torch.no_grad()
    def predict(self, examples: Sequence[Example]) -> list[Grade]:
        self._network.eval()
        run = []
        for example in examples:
            logits = {name: value.float().cpu().numpy() for name, value in self._logits([example]).items()}
            transcript = example.item.transcript
            run.append(
                Grade(transcript.id, *read_logits(self._scheme, transcript, logits.get("quality"), logits.get("roles")))
            )
        return run

    def _dev_error(self, dev: Sequence[Example], title: str) -> float:
        """NMD where there are scores, or else RNSS."""
        gold, run = [example.item for example in dev], self.predict(dev)
        means = {figure: fmean(values.values()) for figure, values in score_each(gold, run).items()}
        nmds = {score: value for (measure, score), value in means.items() if measure == "nmd" and score}
        parts = [f"{s} NMD {value:.4f} (r {correlation(gold, run, s) or 0:.2f})" for s, value in nmds.items()]
        parts += [f"roles RNSS {means['rnss', None]:.4f}"] if ("rnss", None) in means else []
        console.print(f"{title}, on dev: {', '.join(parts)}")
        return fmean(nmds.values()) if nmds else means["rnss", None]
