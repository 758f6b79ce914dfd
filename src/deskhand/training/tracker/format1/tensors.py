"""Lessons as the tracker's training examples, and the loss on a batch of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from deskhand.catalog.cells import Value
from deskhand.definition.slots import Slot
from deskhand.language.text import key
from deskhand.training.tracker.conversations.examples import TrainingExample, plain
from deskhand.understanding.format1.batches import bits
from deskhand.understanding.format1.inputs import Arrays, ModelInput, Stage, first_domain
from deskhand.understanding.format1.signs import KIND_BITS, MODES, MOVES, Kind
from deskhand.understanding.patterns.findings import DETAILS, OTHER

_WRONG = -1e4


@dataclass(frozen=True, slots=True)
class Example:
    """Of several right answers any one will do. An empty tuple is no label."""

    arrays: Arrays
    right: tuple[int, ...]  # Rows of `Arrays.options`.
    domains: tuple[bool, ...]  # None of them, and then each.
    modes: tuple[bool, ...]
    moves: tuple[bool, ...]
    columns: tuple[tuple[int, bool], ...]  # A place, and whether it is asked about.
    general: tuple[bool, ...]  # Whether the details are asked for, and something that no column has.


def examples_of(lesson: TrainingExample, stage: Stage) -> Iterator[Example]:
    """A scene for each domain that the tracker would look at. Only the first has a say in which is meant."""
    definition, said, context = lesson.definition, lesson.utterance, lesson.context
    first = first_domain(definition, said, context).name
    right = [lesson.domain] if lesson.domain not in (None, context.domain) else [None, context.domain]
    for name in dict.fromkeys([first, lesson.domain or first]):
        scene = stage.set(definition, definition.domains[name], said, context)
        asked = lesson.questions if lesson.domain in (name, None) else None
        yield Example(
            scene.arrays,
            tuple(_right(lesson, scene)),
            tuple(other in right for other in (None, *definition.domains)) if name == first else (),
            tuple(mode in lesson.modes for mode in MODES),
            tuple(move in lesson.moves for move in MOVES),
            () if asked is None else tuple((place, column in asked) for column, place in scene.columns.items()),
            () if asked is None else (DETAILS in asked, OTHER in asked),
        )


def _right(lesson: TrainingExample, scene: ModelInput) -> Iterator[int]:
    domain, said, count = scene.evidence.domain, scene.evidence.utterance, len(scene.candidates)
    own: dict[Slot, list[int]] = {}
    for number, candidate in enumerate(scene.candidates):
        own.setdefault(candidate.slot, []).append(number)
    for slot, (keep, *others) in own.items():
        answers, first = lesson.right_values(domain.name, slot.name), count
        count += len(scene.spans) * (slot.type == "text")
        right = [number for number in others if not answers.isdisjoint(map(plain, scene.candidates[number].values))]
        spoken = [n for n in right if scene.candidates[n].mention and not scene.candidates[n].kinds & Kind.IN_REPLY]
        if slot.type == "text" and not spoken and answers - {None}:
            written = lesson.changes.get(domain.name, {}).get(slot.name, ())
            spoken = [
                first + at for at in _spelling(scene, slot, [said[span] for span in scene.spans], answers, written)
            ]
            right += spoken
        if lesson.right_values(domain.name, slot.name) and lesson.accepts(domain.name, slot.name, None):
            yield keep
        # A listed value is for what the message does not spell.
        yield from (n for n in right if not spoken or n in spoken or not scene.candidates[n].kinds & Kind.LISTED)


def _spelling(
    scene: ModelInput, slot: Slot, texts: Sequence[str], answers: set[Value | None], written: Sequence[Value | None]
) -> list[int]:
    """The open spans that give an answer: to the letter, or else with or without "the", or else as a part of a name."""
    exact = {key(answer) for answer in written if isinstance(answer, str)}
    if near := [at for at, text in enumerate(texts) if plain(text) in answers]:
        return [at for at in near if key(texts[at]) in exact] or near
    if not (vocabulary := scene.evidence.domain.vocabulary(slot)):
        return []
    parts = [at for at, text in enumerate(texts) if any(str(plain(text)) in name for name in exact)]
    return [at for at in parts if [key(name) in exact for name in vocabulary.containing(texts[at])] == [True]]


def loss_of(outputs: Sequence[Tensor], batch: Sequence[Example]) -> Tensor:
    """The negative log chance of a right answer, summed over the batch's slots and other choices."""
    starts, ends, kinds, chosen, turn = (output.float() for output in outputs)
    device, width = starts.device, starts.shape[1]
    options, right = [], []
    for row, example in enumerate(batch):
        own = example.arrays.options().astype(np.int64)
        own[:, 0] += row * width
        own[:, 1:3] += (own[:, 1:3] >= example.arrays.width) * (width - example.arrays.width)
        options.append(own)
        right.append(np.isin(np.arange(len(own)), example.right))
    joined, is_right = np.concatenate(options), torch.from_numpy(np.concatenate(right)).to(device)
    owner, first, last = torch.from_numpy(joined[:, :3]).to(device).unbind(1)
    # Candidates outnumber their distinct kinds many times over.
    distinct, kind = np.unique(joined[:, 3], return_inverse=True)
    by_kind = kinds @ torch.from_numpy(bits(distinct, KIND_BITS)).to(device).T
    logits = _at(starts, owner, first) + _at(ends, owner, last) + _at(by_kind, owner, torch.from_numpy(kind).to(device))
    places = len(batch) * width
    labelled = torch.unique(owner[is_right])
    loss = (_log_sums(logits, owner, places) - _log_sums(logits[is_right], owner[is_right], places))[labelled].sum()

    modes, moves, general = torch.split(turn, [len(MODES), len(MOVES), 2], 1)
    loss = loss + _choice(modes, [e.modes for e in batch]) + _choice(moves, [e.moves for e in batch])
    loss = loss + _choice(chosen, [e.domains for e in batch])
    asked = [(row, place, yes) for row, e in enumerate(batch) for place, yes in e.columns]
    asked += [(row, width + at, yes) for row, e in enumerate(batch) for at, yes in enumerate(e.general)]
    rows, columns, truths = torch.tensor(asked, dtype=torch.long, device=device).reshape(-1, 3).unbind(1)
    scores = torch.cat([chosen, general], 1)[rows, columns]
    return loss + functional.binary_cross_entropy_with_logits(scores, truths.float(), reduction="sum")


def _at(scores: Tensor, places: Tensor, columns: Tensor) -> Tensor:
    return scores.flatten().gather(0, places * scores.shape[-1] + columns)


def _log_sums(logits: Tensor, owner: Tensor, places: int) -> Tensor:
    tops = logits.new_zeros(places).scatter_reduce(0, owner, logits.detach(), "amax", include_self=False)
    return logits.new_full((places,), 1e-30).index_add(0, owner, (logits - tops[owner]).exp()).log() + tops


def _choice(logits: Tensor, answers: Sequence[tuple[bool, ...]]) -> Tensor:
    """Each row chooses among as many of its first logits as it has answers."""
    table = np.zeros(logits.shape, np.int64)
    for row, some in enumerate(answers):
        table[row, : len(some)] = np.add(some, 1)
    levels = torch.from_numpy(table).to(logits.device)
    every, right = (logits.masked_fill(levels < least, _WRONG).logsumexp(1) for least in (1, 2))
    return (every - right).sum()
