"""The encoder's input as arrays. This needs NumPy alone, so that training can run where the rest is not installed."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deskhand.understanding.encoder.signs import KIND_BITS, MARK_BITS, Relation

BAG, BAGS = 12, 4  # pieces in a bag, and bags at a place
INPUTS = ("pieces", "positions", "marks", "phrases", "relations", "options", "kinds", "bags")
OUTPUTS = ("tags", "targets", "places", "chosen", "moves")

# The pieces of a text whose order does not matter, such as a slot's name.
Bag = tuple[int, ...]
Arrays = dict[str, NDArray[Any]]
_NO_BAGS: tuple[Bag, ...] = ((),) * BAGS


@dataclass
class Layout:
    """What stands at each place. A field's `home` is the place of its domain."""

    pieces: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)
    bags: list[tuple[Bag, ...]] = field(default_factory=list)
    homes: list[int] = field(default_factory=list)
    relations: dict[tuple[int, int], int] = field(default_factory=dict)
    options: list[tuple[int, int, int, Bag]] = field(default_factory=list)  # place, source, kinds and value

    def add(
        self, marks: int, piece: int = 0, position: int = 0, bags: tuple[Bag, ...] = _NO_BAGS, home: int = 0
    ) -> int:
        self.pieces.append(piece)
        self.positions.append(position)
        self.marks.append(marks)
        self.bags.append(bags)
        self.homes.append(home or (len(self.homes) if bags is not _NO_BAGS else 0))
        return len(self.marks) - 1

    def compact(self, numbers: dict[Bag, int]) -> Arrays:
        """Bags become their `numbers`, which gains the new ones. It starts with the empty bag as 0."""

        def number(bag: Bag) -> int:
            return numbers.setdefault(bag, len(numbers))

        return {
            "places": np.array([self.pieces, self.positions, self.homes], np.int32).T,
            "marks": np.array(self.marks, np.int64),
            "phrases": np.array([[0] * BAGS if s is _NO_BAGS else [*map(number, s)] for s in self.bags], np.int32),
            "relations": np.array([(*pair, kind) for pair, kind in self.relations.items()], np.int16).reshape(-1, 3),
            "options": np.array([(*rest, number(bag)) for *rest, bag in self.options], np.int32).reshape(-1, 4),
        }


def bag_table(numbers: dict[Bag, int]) -> NDArray[np.int32]:
    return np.array([bag + (-1,) * (BAG - len(bag)) for bag in numbers], np.int32)


def padded(arrays: list[NDArray[Any]], fill: int = 0) -> NDArray[Any]:
    """At least one long, since ONNX Runtime does not take empty arrays everywhere."""
    whole = np.full((len(arrays), max(1, *map(len, arrays)), *arrays[0].shape[1:]), fill, arrays[0].dtype)
    for row, array in zip(whole, arrays, strict=True):
        row[: len(array)] = array
    return whole


def collate(examples: list[Arrays], bags: NDArray[np.int32]) -> Arrays:
    """The network's inputs, with only those of `bags` that the examples use."""
    places, marks, phrases, options = (
        padded([e[n] for e in examples]) for n in ("places", "marks", "phrases", "options")
    )
    homes = places[..., 2]
    relations = ((homes[:, :, None] == homes[:, None]) & (homes[:, None] > 0)) * np.int32(Relation.SAME_DOMAIN)
    for grid, example in zip(relations, examples, strict=True):
        words, fields, kinds = example["relations"].T
        grid[words, fields] = grid[fields, words] = kinds
    used, numbers = np.unique(np.concatenate([[0], phrases.ravel(), options[..., 3].ravel()]), return_inverse=True)
    options = np.concatenate(
        [options[..., :2], numbers[1 + phrases.size :].reshape(len(examples), -1, 1), options[..., 2:3]], -1
    )
    return {
        "pieces": places[..., 0].astype(np.int64),
        "positions": places[..., 1].astype(np.int64),
        "marks": _bits(marks, MARK_BITS),
        "phrases": numbers[1 : 1 + phrases.size].reshape(phrases.shape),
        "relations": relations,
        "options": options[..., :3],
        "kinds": _bits(options[..., 3], KIND_BITS),
        "bags": bags[used].astype(np.int64),
    }


def _bits(numbers: NDArray[Any], count: int) -> NDArray[np.uint8]:
    return np.unpackbits(numbers.astype("<i8")[..., None].view(np.uint8), -1, count, "little")
