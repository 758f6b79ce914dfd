"""A conversation as the networks' inputs. Training and grading share this, so it needs no torch."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from deskhand.language.text import one_line, stem, words
from deskhand.transcript import SENDERS, Sender

WIDTH = 96  # The tokens in a row, and so in a passage.
RECALL = 12  # How many turns back a repetition is looked for.
MEASURES = 16
_CONTENT_LETTERS = 4
Passage = Sequence[int]


def passages(text: str, tokenizer: Tokenizer) -> list[Passage]:
    """A turn's tokens, in as many equal parts as it needs, each between the encoder's two markers."""
    start, *ids, end = tokenizer.encode(one_line(text)).ids
    count = max(1, -(-len(ids) // (WIDTH - 2)))
    return [(start, *ids[len(ids) * n // count : len(ids) * (n + 1) // count], end) for n in range(count)]


def packed(lengths: Sequence[int]) -> list[list[int]]:
    """The passages of each row, by number. Sharing rows spares the encoder nearly all padding."""
    rows: list[list[int]] = []
    rooms: list[int] = []
    for number in sorted(range(len(lengths)), key=lambda at: -lengths[at]):
        row = next((at for at, room in enumerate(rooms) if room >= lengths[number]), len(rows))
        if row == len(rows):
            rows.append([])
            rooms.append(WIDTH)
        rows[row].append(number)
        rooms[row] -= lengths[number]
    return rows


def laid_out(row: Sequence[Passage]) -> NDArray[np.int64]:
    """Three lines: each token, its position in its passage, and the number of that passage in the row."""
    cells = [(token, at, number) for number, passage in enumerate(row) for at, token in enumerate(passage)]
    return np.array(cells, dtype=np.int64).T


@dataclass(frozen=True)
class _Wording:
    count: int
    content: frozenset[str]
    pairs: frozenset[tuple[str, str]]


def _wording(text: str) -> _Wording:
    found = words(text)
    content = frozenset(_stem(word) for word in found if len(word) >= _CONTENT_LETTERS)
    return _Wording(len(found), content, frozenset(pairwise(["", *found, ""])))


_stem = lru_cache(20_000)(stem)


def measures(turns: Sequence[tuple[Sender, str]]) -> NDArray[np.float32]:
    """For each turn, what the encoder cannot see: who sent it, its form, and how many earlier words it reuses."""
    rows = []
    recent: deque[tuple[Sender, _Wording]] = deque(maxlen=RECALL)
    said: dict[Sender, set[str]] = {sender: set() for sender in SENDERS}
    for number, (sender, text) in enumerate(turns):
        own, last = _wording(text), recent[-1][1] if recent else _wording("")
        echoes = [_share(own.pairs, earlier.pairs) for who, earlier in recent if who == sender]
        length = np.log1p(min(own.count, 60))
        rows.append(
            [
                1 if sender == "helpdesk" else -1,
                bool(recent) and recent[-1][0] == sender,
                number == 0,
                number == len(turns) - 1,
                length - 2,
                "?" in text,
                "!" in text,
                sum(map(str.isupper, text)) / (len(text) + 10) * 3,
                _share(own.content, last.content) * 2,
                _share(last.content, own.content) * 2,
                _share(own.content, said[sender]),
                _share(own.content, said[SENDERS[sender == "customer"]]),
                _share(own.pairs, last.pairs) * 2,
                max(echoes, default=0) * 2,
                max(echoes, default=0) ** 2 * length,
                echoes[-1] * 2 if echoes else 0,
            ]
        )
        recent.append((sender, own))
        said[sender] |= own.content
    return np.array(rows, dtype=np.float32)


def _share(part: frozenset[object], whole: frozenset[object] | set[str]) -> float:
    return len(part & whole) / (len(part) + 1)
