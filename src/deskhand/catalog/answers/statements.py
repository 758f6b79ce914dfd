"""The public cells of a row, cut into the things that they say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from deskhand.catalog.answers.passages import Reader, sentences
from deskhand.catalog.cells import is_blank
from deskhand.catalog.columns import DENIAL, Column
from deskhand.language.text import fold, spaced

_MOST_PARTS = 20
_CLAUSE_END = re.compile(r"[,;，；(]| - |\bbut\b")
_FREE_OF = re.compile(r"(\w+)[- ]free\b")
# These deny only what follows them. The others deny their subject too: "Breakfast is not included".
_PREPOSITIONS = ("no", "non", "without", "无")


@dataclass(frozen=True)
class Statement:
    column: str
    # What is compared with the customer's words, and what the customer is then told.
    topic: str
    text: str
    # A column's name stands for its whole cell, and says nothing of one row that it does not say of all.
    is_heading: bool = False
    is_name: bool = False
    is_sentence: bool = False
    is_denied: bool = False


def statements(column: Column, written: str | None) -> Iterator[Statement]:
    if written is None or is_blank(written):
        return
    name, cell = spaced(column.name), column.cell(written)
    if column.type == "boolean":
        yield Statement(column.name, name, written, is_heading=cell.value is None, is_denied=cell.value is False)
    elif column.type == "prose":
        for sentence in sentences(written)[:_MOST_PARTS]:
            yield Statement(column.name, sentence, sentence, is_sentence=True)
    else:
        yield Statement(column.name, name, written, is_heading=True)
        if column.type == "list":
            yield from (Statement(column.name, str(item), str(item)) for item in cell.values[:_MOST_PARTS])
        elif column.type == "text":
            # "Sea" and "Ground" need their columns' names.
            is_kind = column.role == "kind"
            topic = written if is_kind or len(written.split()) > 1 else f"{written} {name}"
            yield Statement(column.name, topic, written, is_name=is_kind)


def contradicts(statement: Statement, need: str, reader: Reader) -> bool:
    """Whether one of the two denies what the other asserts: "Not suitable in pregnancy", or "no stairs"."""
    said, wanted = _polarities(statement.topic, reader), _polarities(need, reader)
    if statement.is_denied:
        said = dict.fromkeys(said, False)
    if shared := said.keys() & wanted.keys():
        return any(said[term] != wanted[term] for term in shared)
    if all(wanted.values()):
        return statement.is_denied or DENIAL.search(fold(statement.topic)) is not None
    return all(said.values())


def _polarities(text: str, reader: Reader) -> dict[str, bool]:
    polarities: dict[str, bool] = {}
    for clause in _CLAUSE_END.split(fold(text)):
        denied = " ".join(_FREE_OF.findall(clause))
        if denial := DENIAL.search(clause):
            denied += " " + (clause[denial.end() :] if denial[0] in _PREPOSITIONS else clause)
        polarities |= dict.fromkeys(reader.terms(clause), True) | dict.fromkeys(reader.terms(denied), False)
    return polarities
