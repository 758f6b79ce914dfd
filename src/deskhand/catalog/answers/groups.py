"""Questions grouped by meaning, so that the owner sees which answer to write next."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from deskhand.catalog.answers.passages import Passages, Reader
from deskhand.language.pack import Language
from deskhand.language.text import has_han, key, one_line

MOST_WORDINGS = 1000
_ALIKE = 0.6


@dataclass(frozen=True)
class Group:
    question: str  # The most typical wording.
    count: int
    wordings: tuple[str, ...]  # The commonest first.


def group(
    questions: Iterable[str], language: Language | None = None, embedder: str | None = None, alike: float = _ALIKE
) -> list[Group]:
    """The most asked first. Past the commonest `MOST_WORDINGS`, a wording is grouped only with its own repeats."""
    first: dict[str, str] = {}
    counts = Counter(first.setdefault(key(text), one_line(text)) for text in questions if key(text))
    wordings = [text for text, _ in counts.most_common()]
    groups = [Group(text, counts[text], (text,)) for text in wordings[MOST_WORDINGS:]]
    chinese, other = (language or Language(code) for code in ("zh", "en"))
    by_reader: dict[Reader, list[str]] = {}
    for text in wordings[:MOST_WORDINGS]:
        by_reader.setdefault(Reader.of(text, chinese if has_han(text) else other, embedder), []).append(text)
    for reader, texts in by_reader.items():
        groups += _clusters(texts, counts, reader, alike)
    return sorted(groups, key=lambda found: -found.count)


def _clusters(texts: list[str], counts: Counter[str], reader: Reader, least: float) -> Iterable[Group]:
    """Average linkage: the two nearest groups merge until none are alike, so no chain joins unlike questions."""
    passages = Passages(texts, reader)
    alike = np.array([passages.near(text).meaning for text in texts])
    links = (alike + alike.T) / 2
    np.fill_diagonal(links, -np.inf)
    members = {position: [position] for position in range(len(texts))}
    while links.max() >= least:
        one, other = divmod(int(links.argmax()), len(texts))
        sizes = len(members[one]), len(members[other])
        links[one] = links[:, one] = np.average(links[[one, other]], axis=0, weights=sizes)
        links[other] = links[:, other] = -np.inf
        members[one] += members.pop(other)
    for some in map(sorted, members.values()):
        asked = np.array([counts[texts[position]] for position in some])
        typical = some[int((alike[np.ix_(some, some)] @ asked).round(3).argmax())]
        yield Group(texts[typical], int(asked.sum()), tuple(texts[position] for position in some))
