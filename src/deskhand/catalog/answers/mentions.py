"""Loose links between a message and the rows' prose: a word that only some rows have, or a cell on its subject."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from deskhand.catalog.answers.encoders import packaged_encoder
from deskhand.catalog.answers.passages import Reader
from deskhand.catalog.answers.statements import Statement, contradicts, statements
from deskhand.catalog.table import Query, Row, Table
from deskhand.definition.domains import Domain
from deskhand.language.text import singular, spaced, stem

_MOST_ROWS = 200  # Among more, nearly any word is in some row.
_MOST_WORDS = 8
_ABOUT_IT = 0.33  # The cosine of a word with a sentence that is about it, and does not merely have it.
_BEARS_ON = 0.3


def telling_word(domain: Domain, message: str, words: Iterable[str], labels: Sequence[str] = ()) -> str | None:
    """The one of `words` that best fits some rows and not others: "spaniel". `labels` are the rows in question."""
    if not (table := domain.table) or not domain.label:
        return None
    index = _index(table, f"{domain.name} {domain.description}", domain.public, domain.label.column or "")
    reader, fits = Reader.of(message, table.language, None), dict[str, float]()
    forms = ((word, form) for word in dict.fromkeys(words) for form in (word, *table.language.synonyms(word)))
    known = [(word, form) for word, form in forms if all(_root(part) in index for part in form.split())]
    for word, form in known[:_MOST_WORDS]:
        first, *others = (index[_root(part)] for part in form.split())
        said = [one for one in first if all(one in some for some in others) and (not labels or one[0] in labels)]
        said = [(label, one) for label, one in said if not contradicts(one, message, reader)]
        if 0 < len({label for label, _ in said}) <= (len(labels) or len(table)) / 2:
            vector = packaged_encoder().vector
            fits[word] = max(fits.get(word, 0), *(float(vector(form) @ vector(one.topic)) for _, one in said))
    return max((word for word in fits if fits[word] >= _ABOUT_IT), key=fits.__getitem__, default=None)


def bearing_on(domain: Domain, row: Row, question: str) -> tuple[str, ...]:
    """The row's columns of prose that are near enough to a question to be worth hearing, though they may not answer."""
    if not (table := domain.table) or not Reader.of(question, table.language, None).is_english:
        return ()
    vector = packaged_encoder().vector
    prose = (column for column in domain.public if table.columns[column].type == "prose" and row.get(column))
    return tuple(column for column in prose if vector(question) @ vector(row[column] or "") >= _BEARS_ON)


def _root(word: str) -> str:
    return stem(singular(word.casefold()))


@lru_cache(64)
def _index(table: Table, trade: str, public: tuple[str, ...], label: str) -> dict[str, list[tuple[str, Statement]]]:
    """Each word's sentences, with their rows' labels. Words of names and of other cells are found by other means."""
    prose = [column for column in public if table.columns[column].type == "prose"]
    if not prose or len(table) > _MOST_ROWS:
        return {}
    rows, content = table.rows(Query(), _MOST_ROWS), table.language.content
    cells = {row.get(column) or "" for row in rows for column in (label, *public) if column not in prose}
    plain = {_root(word) for text in (*map(spaced, (trade, *public)), *cells) for word in content(text)}
    index: dict[str, list[tuple[str, Statement]]] = {}
    for row in rows:
        for one in (one for column in prose for one in statements(table.columns[column], row.get(column))):
            for root in {_root(word) for word in content(one.topic) if word.isalpha()} - plain:
                index.setdefault(root, []).append((row.get(label) or "", one))
    return index
