"""Labelled layouts, packed into a few long arrays that can be saved. This needs NumPy alone."""

import io
import lzma
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from deskhand.understanding.encoder.batches import Arrays, Bag, bag_table, collate, padded
from deskhand.understanding.encoder.signs import INTERESTS, SIGNS, Kind

UNKNOWN = -1
_CARRIED = Kind.EARLIER | Kind.CELL | Kind.IN_TALK
# The columns of an example's "labels", which has a row for each place. "choices" has a bit for each right one.
LABELS = ("tag", "question", "sign", "target", "choices", "ask", "low", "high", "domain")


class Corpus:
    """Each example has a layout's arrays, and "labels", "right" (for each option) and "moves"."""

    def __init__(self, arrays: Arrays) -> None:
        self._arrays, self.bags = arrays, arrays["bags"]
        self._ends = {
            n.removeprefix("sizes of "): np.cumsum([0, *a]) for n, a in arrays.items() if n.startswith("sizes of ")
        }
        self.widths = arrays["sizes of marks"]

    @classmethod
    def of(cls, examples: Iterable[Arrays], numbers: dict[Bag, int]) -> "Corpus":
        some = list(examples)
        arrays = {name: np.concatenate([example[name] for example in some]) for name in some[0]}
        sizes = {f"sizes of {name}": np.array([len(example[name]) for example in some], np.int16) for name in arrays}
        return cls(arrays | sizes | {"bags": bag_table(numbers)})

    @classmethod
    def joined(cls, corpora: Sequence["Corpus"]) -> "Corpus":
        parts, offset = [], 0
        for corpus in corpora:
            arrays = corpus._arrays | {name: corpus._arrays[name].copy() for name in ("phrases", "options")}
            for numbers in (arrays["phrases"], arrays["options"][:, 3]):
                numbers += offset * (numbers > 0)
            parts.append(arrays)
            offset += len(corpus.bags)
        return cls({name: np.concatenate([part[name] for part in parts]) for name in parts[0]})

    @classmethod
    def read(cls, path: Path) -> "Corpus":
        with np.load(io.BytesIO(lzma.decompress(path.read_bytes()))) as arrays:
            return cls({name: np.ascontiguousarray(array) for name, array in arrays.items()})

    def write(self, path: Path) -> None:
        plain = io.BytesIO()
        np.savez(plain, allow_pickle=False, **{name: np.asfortranarray(array) for name, array in self._arrays.items()})
        path.write_bytes(lzma.compress(plain.getbuffer(), preset=2))

    def sample(self, share: float | NDArray[np.float64], seed: int = 0) -> "Corpus":
        """`share` is every example's chance, or each one's."""
        kept = np.random.default_rng(seed).random(len(self)) < share
        sizes = {name: self._arrays[f"sizes of {name}"] for name in self._ends}
        arrays = {name: self._arrays[name][np.repeat(kept, some)] for name, some in sizes.items()}
        return Corpus(arrays | {f"sizes of {name}": some[kept] for name, some in sizes.items()} | {"bags": self.bags})

    def rarity(self) -> NDArray[np.float64]:
        """For each example, one over the share of the examples that have its rarest kind of label."""
        labels, owners = self._arrays["labels"], np.repeat(np.arange(len(self)), self._arrays["sizes of labels"])
        signs, interests = labels[:, LABELS.index("sign")], (labels[:, LABELS.index(name)] for name in INTERESTS)
        marks = (*(signs == sign for sign in range(len(SIGNS))), *(column == 1 for column in interests))
        has = np.stack([np.bincount(owners[marked], minlength=len(self)) > 0 for marked in marks], 1)
        holders = np.repeat(np.arange(len(self)), self._arrays["sizes of options"])
        is_carried = (self._arrays["right"] == 1) & (self._arrays["options"][:, 2] & _CARRIED > 0)
        carries = np.bincount(holders[is_carried], minlength=len(self)) > 0
        has = np.concatenate([has, carries[:, None], self._arrays["moves"].reshape(len(self), -1) == 1], 1)
        return np.maximum((has / np.maximum(has.mean(0), 1e-9)).max(1), 1)  # type: ignore[no-any-return]

    def pieces(self) -> set[int]:
        """The word pieces that occur."""
        return {*np.unique(self._arrays["places"][:, 0]).tolist(), *np.unique(self.bags).tolist()}

    def __len__(self) -> int:
        return len(self.widths)

    def batch(self, numbers: Sequence[int] | NDArray[np.int64]) -> tuple[Arrays, Arrays]:
        """The network's inputs, and their labels."""
        examples = [
            {name: self._arrays[name][ends[n] : ends[n + 1]] for name, ends in self._ends.items()} for n in numbers
        ]
        labels = {name: padded([e[name] for e in examples], UNKNOWN) for name in ("labels", "right", "moves")}
        return collate(examples, self.bags), labels
