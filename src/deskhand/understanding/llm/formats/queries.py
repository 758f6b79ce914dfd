"""An SQL query: SELECT * FROM hotel WHERE area = 'north'. It is parsed, and never run."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import sqlglot
from sqlglot import exp

from deskhand.definition.domains import Domain
from deskhand.language.pack import Language
from deskhand.language.text import identifier, key
from deskhand.llm.grammar import one_of
from deskhand.understanding.claims import Claims
from deskhand.understanding.llm.formats import format as common

_SELECT = re.compile(r"\bselect\b(?:[^;'`]|'[^']*')*", re.IGNORECASE)
_COMPARISONS = (exp.EQ, exp.GTE, exp.GT, exp.LTE, exp.LT, exp.Like)
_SAMPLE_ROWS = 3
_KEYWORDS = sqlglot.Dialect.get_or_raise("sqlite").tokenizer_class.KEYWORDS

logging.getLogger("sqlglot").setLevel(logging.ERROR)


class Queries(common.Format):
    instructions = "Write it as one SQLite query over the table below, with a condition for each value."

    def describe(self, domain: Domain, language: Language) -> str:
        columns = []
        for slot in domain.slots.values():
            name, values = _name(slot.name), common.choices(domain, slot)
            check = f" CHECK ({name} IN ({', '.join(map(common.quoted, [*values, 'any']))}))" if values else ""
            columns.append(
                f"  {name} {'NUMERIC' if slot.is_numeric else 'TEXT'}{check} /* {common.meaning(domain, slot)} */"
            )
        samples = (common.sample_values(domain, language, number) for number in range(_SAMPLE_ROWS))
        rows = (" | ".join(sample.get(name, "") for name in domain.slots) for sample in samples)
        table = f"CREATE TABLE {_name(domain.name)} (\n" + ",\n".join(columns) + "\n);"
        return "\n".join([f"-- {domain.description}", table, "/* Rows look like this:", *rows, "*/"])

    def write(self, domain: Domain, slots: Mapping[str, str]) -> str:
        conditions = " AND ".join(f"{_name(name)} = {common.quoted(value)}" for name, value in slots.items())
        return f"SELECT * FROM {_name(domain.name)}{' WHERE ' if slots else ''}{conditions};"

    def grammar(self, domain: Domain) -> str:
        pair = f'{one_of(map(_name, domain.slots))} " = " {common.QUOTED}'
        conditions = f'(" WHERE " {pair} (" AND " {pair}){{0,{len(domain.slots)}}})?' if domain.slots else ""
        return f'"SELECT * FROM " {one_of([_name(domain.name)])} {conditions} ";"'

    def parse(self, answer: str, domains: Sequence[Domain]) -> Claims | None:
        if not (statement := _SELECT.search(answer)):
            return None
        # Models often leave a time unquoted, which SQL does not allow.
        text = re.sub(r"('[^']*')|\b(\d\d?:\d\d)\b", lambda found: found[1] or f"'{found[2]}'", statement[0])
        try:
            query = sqlglot.parse_one(text, "sqlite")
        except (sqlglot.errors.SqlglotError, RecursionError):
            return None
        table = query.find(exp.Table)
        if not table or not (domain := common.named(domains, table.name)):
            return None
        selected = {key(column.name) for column in query.expressions if isinstance(column, exp.Column)}
        asked = tuple(column for column in domain.public if key(column) in selected)
        return replace(common.claims_of(domain, _conditions(query.find(exp.Where))), questions=asked)


def _name(name: str) -> str:
    bare = identifier(name)
    return bare if bare.isidentifier() and bare.upper() not in _KEYWORDS else f'"{bare}"'


def _conditions(where: exp.Where | None) -> Iterator[tuple[str, object]]:
    for condition in where.find_all(*_COMPARISONS, bfs=False) if where else ():
        column, value = condition.this, condition.expression
        if isinstance(column, exp.Column) and not condition.find_ancestor(exp.Not) and not condition.args.get("negate"):
            if isinstance(value, exp.Boolean):
                yield column.name, value.this
            elif isinstance(value, exp.Literal | exp.Column):  # A word without quotes is parsed as a column.
                yield column.name, value.name.strip("%") if isinstance(condition, exp.Like) else value.name
