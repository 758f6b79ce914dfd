"""Starts the reader from a format 1 tracker, whose layers have learned to read a definition beside a message."""

from pathlib import Path

import torch

from deskhand.training.tracker.files import restore
from deskhand.training.tracker.format1.network import TrackerNetwork
from deskhand.training.tracker.network import ReaderNetwork
from deskhand.understanding.encoder.signs import Mark
from deskhand.understanding.format1.model import TrackerModel
from deskhand.understanding.format1.signs import Mark as Old

_SAME = "MESSAGE REPLY TURN DOMAIN CAPITAL VALUE LABEL NAMED CURRENT HELD ANY ASKED REQUIRED OPEN HAS_ROW BOOKED"
_PHASES = {"pick": "pick", "offer": "offer", "relax": "relax", "summary": "book", "cancel": "cancel"}


def take_over(network: ReaderNetwork, folder: Path) -> None:
    old, size = TrackerNetwork(TrackerModel(folder).description.shape), network.shape.size
    restore(old, folder)
    network.layers, network.norm, network.salience = old.layers, old.norm, old.salience
    marks = {getattr(Mark, name): getattr(Old, name) for name in _SAME.split()}
    marks |= {Mark.NEAR_VALUE: Old.MISSPELT, Mark.NEAR_LABEL: Old.MISSPELT, Mark.DIGITS: Old.NUMBER}
    marks |= {Mark.PHASES[new]: Old.AWAITING[name] for new, name in _PHASES.items()}
    for group in ("PURPOSES", "TYPES", "BOUNDS"):
        marks |= {bit: getattr(Old, group)[name] for name, bit in getattr(Mark, group).items()}
    with torch.no_grad():
        network.order[: len(old.order)] = old.order
        network.marks.weight.mul_(0.5)
        for new, bit in marks.items():
            network.marks.weight[new.bit_length() - 1] = old.marks.weight[bit.bit_length() - 1]
        network.marks.bias.copy_(old.marks.bias + old.phrases.bias.reshape(-1, size).sum(0))
        network.shares[:3] = 0
        network.phrases.weight[: 3 * size] = torch.cat(old.phrases.weight.split(size, 1))
