"""Examples as the tracker's training samples, and the loss on a batch of them."""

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
from deskhand.understanding.claims import DETAILS, OTHER
from deskhand.understanding.format1.batches import bits
from deskhand.understanding.format1.inputs import Arrays, Encoding, ModelInput, first_domain
from deskhand.understanding.format1.signs import KIND_BITS, MODES, MOVES, Kind
from deskhand.understanding.patterns.utterance import Utterance

_WRONG = -1e4


@dataclass(frozen=True, slots=True)
class Sample:
    """Of several right answers any one will do. An empty tuple is no label."""

    arrays: Arrays
    right: tuple[int, ...]  # Rows of `Arrays.options`.
    domains: tuple[bool, ...]  # None of them, and then each.
    modes: tuple[bool, ...]
    moves: tuple[bool, ...]
    columns: tuple[tuple[int, bool], ...]  # A place, and whether it is asked about.
    general: tuple[bool, ...]  # Whether the details are asked for, and something that no column has.


def encoded(example: TrainingExample, encoding: Encoding) -> Iterator[Sample]:
    """A layout for each domain that the tracker would look at. Only the first has a say in which is meant."""
    definition, context = example.definition, example.context
    said = Utterance(example.message, definition.language, context.now.date())
    first = first_domain(definition, said, context).name
    right = [example.domain] if example.domain not in (None, context.domain) else [None, context.domain]
    for name in dict.fromkeys([first, example.domain or first]):
        layout = encoding.lay_out(definition, definition.domains[name], said, context)
        asked = example.questions if example.domain in (name, None) else None
        yield Sample(
            layout.arrays,
            tuple(_right(example, layout)),
            tuple(other in right for other in (None, *definition.domains)) if name == first else (),
            tuple(mode in example.modes for mode in MODES),
            tuple(move in example.moves for move in MOVES),
            () if asked is None else tuple((place, column in asked) for column, place in layout.columns.items()),
            () if asked is None else (DETAILS in asked, OTHER in asked),
        )


def _right(example: TrainingExample, layout: ModelInput) -> Iterator[int]:
    domain, said, count = layout.evidence.domain, layout.evidence.utterance, len(layout.candidates)
    own: dict[Slot, list[int]] = {}
    for number, candidate in enumerate(layout.candidates):
        own.setdefault(candidate.slot, []).append(number)
    for slot, (keep, *others) in own.items():
        answers, first = example.right_values(domain.name, slot.name), count
        count += len(layout.spans) * (slot.type == "text")
        right = [number for number in others if not answers.isdisjoint(map(plain, layout.candidates[number].values))]
        spoken = [n for n in right if layout.candidates[n].mention and not layout.candidates[n].kinds & Kind.IN_REPLY]
        if slot.type == "text" and not spoken and answers - {None}:
            written = example.changes.get(domain.name, {}).get(slot.name, ())
            spoken = [
                first + at for at in _spelling(layout, slot, [said[span] for span in layout.spans], answers, written)
            ]
            right += spoken
        if example.right_values(domain.name, slot.name) and example.accepts(domain.name, slot.name, None):
            yield keep
        # A listed value is for what the message does not spell.
        yield from (n for n in right if not spoken or n in spoken or not layout.candidates[n].kinds & Kind.LISTED)


def _spelling(
    layout: ModelInput, slot: Slot, texts: Sequence[str], answers: set[Value | None], written: Sequence[Value | None]
) -> list[int]:
    """The open spans that give an answer: to the letter, or else with or without "the", or else as a part of a name."""
    exact = {key(answer) for answer in written if isinstance(answer, str)}
    if near := [at for at, text in enumerate(texts) if plain(text) in answers]:
        return [at for at in near if key(texts[at]) in exact] or near
    if not (vocabulary := layout.evidence.domain.vocabulary(slot)):
        return []
    parts = [at for at, text in enumerate(texts) if any(str(plain(text)) in name for name in exact)]
    return [at for at in parts if [key(name) in exact for name in vocabulary.containing(texts[at])] == [True]]


def loss_of(outputs: Sequence[Tensor], batch: Sequence[Sample]) -> Tensor:
    """The negative log chance of a right answer, summed over the batch's slots and other choices."""
    starts, ends, kinds, chosen, turn = (output.float() for output in outputs)
    device, width = starts.device, starts.shape[1]
    options, right = [], []
    for row, sample in enumerate(batch):
        own = sample.arrays.options().astype(np.int64)
        own[:, 0] += row * width
        own[:, 1:3] += (own[:, 1:3] >= sample.arrays.width) * (width - sample.arrays.width)
        options.append(own)
        right.append(np.isin(np.arange(len(own)), sample.right))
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
