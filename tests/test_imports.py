"""Imports point one way, and the heavy ones stay where they belong."""

import ast
from functools import cache
from pathlib import Path

import deskhand

SOURCE = Path(deskhand.__file__).parent
# A package may import only from lower layers, from itself, and from the last layer if it is in that.
LAYERS = (("cli",), ("server",), ("benchmarks",), ("testing",), ("training",), ("assistant",), ("dialogue", "grading"))


def statements(node):
    """Expressions hold no imports, and are most of a tree."""
    for part in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, part, ()):
            yield inner
            yield from statements(inner)


@cache
def imports():
    return list(_imports())


def _imports():
    for path in SOURCE.rglob("*.py"):
        own = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        for node in statements(ast.parse(path.read_text("utf-8"))) if not own.startswith("__") else ():
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((path, own, f"{prefix}{alias.name}".split(".")) for alias in node.names)


def layer(package):
    return next((depth for depth, names in enumerate(LAYERS) if package in names), len(LAYERS))


def test_imports_point_down():
    inner = [(path, own, parts[1]) for path, own, parts in imports() if parts[0] == "deskhand" and parts[1] != own]
    assert len(inner) > 500
    assert [(path, other) for path, own, other in inner if layer(other) <= min(layer(own), len(LAYERS) - 1)] == []


def test_only_training_imports_torch():
    assert {own for _, own, parts in imports() if parts[0] in ("torch", "transformers", "peft")} == {"training"}
