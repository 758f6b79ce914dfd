"""The part of JSON Schema that Deskhand writes, as a llama.cpp grammar.

llama.cpp's own converter fixes the order of optional keys, so a model that names slots in the order in which the
customer said them loses the ones it passed. This grammar takes any order, and no white space, which costs tokens.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

_STRING = r'''"\"" [^"\\\x00-\x1f]{1,80} "\""'''


def to_grammar(schema: Mapping[str, Any]) -> str:
    names: dict[str, str] = {}

    def rule(body: str) -> str:
        return names.setdefault(body, f"r{len(names)}")

    def visit(node: Mapping[str, Any]) -> str:
        if "enum" in node:
            return rule(" | ".join(_literal(option) for option in node["enum"]))
        if node["type"] == "boolean":
            return rule('"true" | "false"')
        if node["type"] == "string":
            return rule(_STRING)
        if node["type"] == "array":
            item = visit(node["items"])
            return rule(f'"[" {item} ("," {item}){{0,{node["maxItems"] - 1}}} "]"')
        pairs = {name: f'{_literal(name)} ":" {visit(child)}' for name, child in node["properties"].items()}
        required = ' "," '.join(pairs.pop(name) for name in node.get("required", ()))
        if not pairs:
            return rule(f'"{{" {required} "}}"')
        pair = rule(" | ".join(pairs.values()))
        more = f'("," {pair}){{0,{len(pairs)}}}'
        return rule(f'"{{" {required} {more} "}}"' if required else f'"{{" ({pair} {more})? "}}"')

    root = visit(schema)
    return "\n".join([f"root ::= {root}", *(f"{name} ::= {body}" for body, name in names.items())])


def one_of(texts: Iterable[str]) -> str:
    """A grammar's expression for any one of these texts."""
    return f"({' | '.join(json.dumps(text, ensure_ascii=False) for text in texts)})"


def _literal(value: object) -> str:
    return json.dumps(json.dumps(value, ensure_ascii=False), ensure_ascii=False)
