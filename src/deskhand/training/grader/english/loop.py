"""Trains the conversation network on fixed vectors, which takes seconds, or together with the encoder."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from deskhand.grading.english.labels import Example, Turn
from deskhand.training.devices import best_device
from deskhand.training.grader.english.encoder import FROZEN_LAYERS, TurnEncoder, unit
from deskhand.training.grader.english.network import ConversationNetwork, Judgement
from deskhand.training.grader.english.targets import Targets, targets
from deskhand.training.grader.english.variants import Phrases, variant

Vectors = Mapping[str, Tensor]
_VARIED = 0.7  # The share of the conversations that get a variant in an epoch.
_POOL = 6  # Batches whose conversations are sorted by length together.
# Without it, the encoder forgets which reply suits which message, which it learned from far more than is here.
_ANCHOR = 6.0


def encoded(encoder: TurnEncoder, tokenizer: Tokenizer, turns: Iterable[Turn]) -> dict[str, Tensor]:
    texts = sorted({turn.text for turn in turns})
    with torch.no_grad(), _precision():
        parts = [encoder.read(texts[at : at + 64], tokenizer) for at in range(0, len(texts), 64)]
    return dict(zip(texts, torch.cat(parts), strict=True))


def inputs(batch: Sequence[Targets], vectors: Vectors) -> tuple[Tensor, Tensor]:
    read = [torch.stack([vectors[text] for text in item.texts]) for item in batch]
    return pad_sequence(read, batch_first=True), pad_sequence([item.measures for item in batch], batch_first=True)


def fit_network(
    examples: Sequence[Example], phrases: Phrases, vectors: Vectors, epochs: int, seed: int
) -> ConversationNetwork:
    torch.manual_seed(seed)
    generator = random.Random(seed)
    network = ConversationNetwork(torch.stack(list(vectors.values())).mean(0))
    optimiser = torch.optim.AdamW(_groups(network, 4e-3), fused=True)
    fixed = [targets(example) for example in examples]
    for epoch in range(epochs):
        items = fixed + _variants(examples, phrases, generator)
        batches = list(_batches(generator.sample(items, len(items)), 32))
        for number, batch in enumerate(generator.sample(batches, len(batches))):
            loss = _loss(network(*inputs(batch, vectors)), batch)
            _step(optimiser, loss, (epoch + number / len(batches)) / epochs)
    return network.eval()


def fit_both(
    encoder: TurnEncoder,
    tokenizer: Tokenizer,
    network: ConversationNetwork,
    epochs: Sequence[Sequence[Example]],
    phrases: Phrases,
    original: Vectors,
    after_epoch: Callable[[], None],
) -> None:
    """`original` are the vectors before any training, whose meanings the encoder is held to."""
    generator = random.Random(0)
    for frozen in (encoder.norm, *encoder.layers[:FROZEN_LAYERS]):
        frozen.requires_grad_(False)
    groups = [{"params": layer.parameters(), "lr": 2e-4} for layer in encoder.layers[FROZEN_LAYERS:]]
    groups += [{"params": [encoder.salience], "lr": 2e-3}, *_groups(network, 1e-3)]
    optimiser = torch.optim.AdamW(groups, fused=True)
    for epoch, examples in enumerate(epochs):
        network.train()
        order = generator.sample(examples, len(examples))
        for start in range(0, len(order), 12):
            some = order[start : start + 12]
            batch = [*map(targets, some), *_variants(some, phrases, generator)]
            texts = sorted({text for item in batch for text in item.texts})
            with _precision():
                read = encoder.read(texts, tokenizer)
            drift = 1 - (unit(read[:, 0]) * unit(torch.stack([original[text][0] for text in texts]))).sum(-1).mean()
            loss = _loss(network(*inputs(batch, dict(zip(texts, read.unbind(), strict=True)))), batch)
            _step(optimiser, loss + _ANCHOR * drift, (epoch + start / len(order)) / len(epochs))
        network.eval()
        after_epoch()


def _precision() -> torch.autocast:
    device, bf16 = best_device()
    return torch.autocast("cpu", torch.bfloat16, enabled=bf16 and device.type == "cpu")


def _groups(network: ConversationNetwork, rate: float) -> list[dict[str, object]]:
    """The weights that read the wide vectors could learn every turn by heart, so they learn slowly and decay fast."""
    wide = [network.own.weight, network.match.weight]
    rest = [weight for weight in network.parameters() if all(weight is not other for other in wide)]
    return [{"params": wide, "lr": rate / 3, "weight_decay": 3.0}, {"params": rest, "lr": rate, "weight_decay": 0.05}]


def _variants(examples: Sequence[Example], phrases: Phrases, generator: random.Random) -> list[Targets]:
    varied = (variant(example, examples, phrases, generator) for example in examples if generator.random() < _VARIED)
    return [targets(example) for example in varied if example]


def _batches(items: Sequence[Targets], size: int) -> Iterator[list[Targets]]:
    for start in range(0, len(items), size * _POOL):
        pool = sorted(items[start : start + size * _POOL], key=lambda item: len(item.texts))
        yield from (pool[at : at + size] for at in range(0, len(pool), size))


def _step(optimiser: torch.optim.Optimizer, loss: Tensor, progress: float) -> None:
    for group in optimiser.param_groups:
        group["lr"] = group.setdefault("peak", group["lr"]) * min(0.05 + progress * 20, 1 - progress)
    optimiser.zero_grad()
    loss.backward()  # type: ignore[no-untyped-call]
    torch.nn.utils.clip_grad_norm_([weight for group in optimiser.param_groups for weight in group["params"]], 3.0)
    optimiser.step()


def _loss(said: Judgement, batch: Sequence[Targets]) -> Tensor:
    """Summed over what is known, so that a label counts the same in every batch."""

    def padded(name: str, unknown: float) -> Tensor:
        return pad_sequence([getattr(item, name) for item in batch], batch_first=True, padding_value=unknown)

    def binary(logits: Tensor, gold: Tensor) -> Tensor:
        known = ~gold.isnan()
        return functional.binary_cross_entropy_with_logits(logits[known], gold[known], reduction="sum")

    scores, outcomes = (torch.stack([getattr(item, name) for item in batch]) for name in ("scores", "outcomes"))
    known = ~scores.isnan()
    terms = (
        0.6 * binary(said.soundness, padded("soundness", torch.nan)),
        0.25 * binary(said.marks, padded("marks", torch.nan)),
        0.12 * functional.cross_entropy(said.roles.transpose(1, 2), padded("roles", -100), reduction="sum"),
        0.3 * functional.smooth_l1_loss(said.scores[known], scores[known], reduction="sum"),
        -0.8 * said.outcome.log_softmax(-1).masked_fill(~outcomes, -torch.inf).logsumexp(-1).sum(),
    )
    return torch.stack(terms).sum() / len(batch)
