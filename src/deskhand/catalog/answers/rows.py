"""What the public cells of rows say: which rows fit a need, and which sentence answers a question."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from deskhand.catalog.answers.passages import LONGEST_QUESTION, Passages, Reader
from deskhand.catalog.answers.statements import Statement, contradicts, statements
from deskhand.catalog.columns import DENIAL
from deskhand.catalog.table import Query, Row, Table
from deskhand.definition.domains import Domain
from deskhand.language.text import fold, key, words

MOST_EXCERPTS = 12
# A larger table is first cut down to the rows that share most words with the customer's.
_MOST_ROWS = 40
_MOST_TOPICS = 200
_NEAR_ENOUGH = 0.45
_CLOSE = 0.1
_MOST_OF_IT = 0.6
_OTHER_SUBJECT = 0.25
_EVERY_ROW = Query()


@dataclass(frozen=True)
class Excerpt:
    """A sentence of a cell, an item of a list, or the whole cell where its column is what was asked about."""

    domain: str
    row: Row
    column: str
    text: str
    # Whether all the rows in question say the same.
    every: bool
    score: float


def described(domain: Domain, text: str, query: Query = _EVERY_ROW, embedder: str | None = None) -> list[Row]:
    """The matches of `query` whose label or cells fit a need, best first."""
    if not (table := domain.table) or not domain.label:
        return []
    reader, label = Reader.of(text, table.language, embedder), domain.label.column or ""
    need = _without(text[:LONGEST_QUESTION], _nouns(domain), reader)
    rows = _shortlist(domain, table, query, need, reader)
    said = [
        [Statement(label, domain.label_of(row), ""), *(s for s in _said(domain, table, row) if not s.is_heading)]
        for row in rows
    ]
    # A synonym of the bare words would lose a denial.
    synonyms = () if DENIAL.search(fold(need)) else table.language.synonyms(" ".join(table.language.content(need)))
    wordings = (need, *synonyms)
    return next(filter(None, (_fitting(rows, said, wording, reader) for wording in wordings)), [])


def _fitting(rows: Sequence[Row], said: Sequence[Sequence[Statement]], need: str, reader: Reader) -> list[Row]:
    scores = _scores(said, need, reader)
    fitting = []
    for row, some in zip(rows, said, strict=True):
        best = max(scores[statement.topic] for statement in some)
        closest = (statement for statement in some if scores[statement.topic] >= best - _CLOSE)
        if best >= _NEAR_ENOUGH and not any(contradicts(statement, need, reader) for statement in closest):
            fitting.append((best, row))
    fitting.sort(key=lambda pair: -pair[0])
    return [row for score, row in fitting if score >= fitting[0][0] - _CLOSE]


def excerpts(
    domain: Domain, question: str, rows: Sequence[Row] = (), embedder: str | None = None
) -> tuple[Excerpt, ...]:
    """What each of `rows` says in answer. With none, the rows that the question names are asked, or else all."""
    if not (table := domain.table):
        return ()
    question = question[:LONGEST_QUESTION]
    reader = Reader.of(question, table.language, embedder)
    total = len(rows) or len(table)
    if not rows:
        rows = _shortlist(domain, table, _EVERY_ROW, question, reader)
        if named := _named(domain, table, rows, question, reader):
            rows, total = named, len(named)
    rows = rows[:_MOST_ROWS]
    names = " ".join(_names(domain, table, row) for row in rows) if total < len(table) else ""
    said = [_said(domain, table, row) for row in rows]
    # A name says whose cells to read, and would only blur what is asked of them.
    scores = _scores(said, _without(_without(question, names, reader, keep=said), _nouns(domain), reader), reader)
    least = max(_NEAR_ENOUGH, max(scores.values(), default=0) - _CLOSE)
    near = [[statement for statement in some if scores[statement.topic] >= least] for some in said]
    # "Dogs £10 per stay" says more than a tick under Dogs.
    found = [
        (row, max(some, key=lambda statement: (statement.is_sentence, scores[statement.topic])))
        for row, some in zip(rows, near, strict=True)
        if some
    ]
    found.sort(key=lambda pair: (pair[1].is_denied, -scores[pair[1].topic]))
    # A full shortlist may have left out rows that say otherwise.
    every = len(found) == total < _MOST_ROWS and len({key(statement.text) for _, statement in found}) == 1
    return tuple(
        Excerpt(domain.name, row, statement.column, statement.text, every, scores[statement.topic])
        for row, statement in found[:MOST_EXCERPTS]
    )


def _shortlist(domain: Domain, table: Table, query: Query, text: str, reader: Reader) -> list[Row]:
    if table.count(query) <= _MOST_ROWS:
        return table.rows(query, _MOST_ROWS)
    columns = [*domain.public, *([domain.label.column or ""] if domain.label else [])]
    return table.mentioning(query, columns, reader.beginnings(text), _MOST_ROWS) or table.rows(query, _MOST_ROWS)


def _said(domain: Domain, table: Table, row: Row) -> list[Statement]:
    return [found for column in domain.public for found in statements(table.columns[column], row.get(column))]


def _nouns(domain: Domain) -> str:
    """What any row may be called."""
    return " ".join([domain.name, *domain.synonyms, domain.label.column or "" if domain.label else ""])


def _names(domain: Domain, table: Table, row: Row) -> str:
    """What a row may be called: its label, and its kind."""
    kinds = (row.get(column) or "" for column in domain.public if table.columns[column].role == "kind")
    return " ".join([domain.label_of(row), *kinds])


def _named(domain: Domain, table: Table, rows: Sequence[Row], question: str, reader: Reader) -> list[Row]:
    """The rows whose names have most of those words of the question that no other cell has."""
    asked = set(reader.terms(question)) - _terms([_said(domain, table, row) for row in rows], reader)
    counts = [len(asked.intersection(reader.terms(_names(domain, table, row)))) for row in rows]
    return [row for row, count in zip(rows, counts, strict=True) if count == max(counts) > 0]


def _terms(said: Sequence[Sequence[Statement]], reader: Reader) -> set[str]:
    return set(
        reader.terms(" ".join({statement.topic for some in said for statement in some if not statement.is_name}))
    )


def _without(text: str, names: str, reader: Reader, keep: Sequence[Sequence[Statement]] = ()) -> str:
    dropped = set(reader.terms(names)) - _terms(keep, reader)
    if dropped.isdisjoint(reader.terms(text)):
        return text
    return reader.language.separator.join(word for word in words(text) if dropped.isdisjoint(reader.terms(word)))


def _scores(said: Sequence[Sequence[Statement]], text: str, reader: Reader) -> dict[str, float]:
    topics = list(dict.fromkeys(statement.topic for some in said for statement in some))
    scores = dict.fromkeys(topics, 0.0)
    if not topics or not (terms := set(reader.terms(text))):
        return scores
    if len(topics) > _MOST_TOPICS:
        topics = sorted(topics, key=lambda topic: -len(terms.intersection(reader.terms(topic))))[:_MOST_TOPICS]
    figures = {one.topic for some in said for one in some if one.is_heading and one.text[:1].isdigit()}
    passages = _passages(tuple(topics), reader)
    near, text = passages.near(text), passages.respelled(text)
    found = 0.75 * near.meaning + 0.25 * near.asked + 0.15 * near.said
    for topic, score, asked in zip(topics, found.tolist(), near.asked, strict=True):
        # "Is dinner included?" is near to "Breakfast included", but only by its lesser word.
        partly = reader.is_english and score >= _NEAR_ENOUGH and 0 < asked < _MOST_OF_IT
        if not (partly and topic in figures):  # A question about a sleeping bag is not for the column Sleeps.
            is_other = partly and reader.subject(text).isdisjoint(reader.terms(topic))
            scores[topic] = score - _OTHER_SUBJECT * is_other
    return scores


@lru_cache(64)
def _passages(topics: tuple[str, ...], reader: Reader) -> Passages:
    return Passages(topics, reader)
