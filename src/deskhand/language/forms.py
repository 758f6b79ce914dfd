"""How a language speaks of a column, by what its header is: a noun, a verb, a yes-or-no property."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from deskhand.language.text import spaced
from deskhand.system.yaml_files import Section, read_yaml

Kind = Literal["boolean", "number", "date", "time", "weekday", "text"]
Job = Literal["topic", "ask", "phrase", "detail", "fact", "claim", "amount", "least", "most"]

_UNIT = re.compile(r"\s*[(（\[]([^()（）]{1,12})[)）\]]$")


class Form(Section):
    """Templates for the columns that it matches. `en/forms.yaml` explains each."""

    header: str = ".*"
    cell: str | None = None
    kinds: tuple[Kind, ...] = ("number", "date", "time", "weekday", "text")
    topic: str | None = None
    ask: str | None = None
    phrase: str | None = None
    detail: str | None = None
    fact: str | None = None
    claim: str | None = None
    amount: str | None = None
    least: str | None = None
    most: str | None = None


class Forms(Section):
    verbs: dict[str, tuple[str, str, str, str]] = {}
    nouns: str = ".*"
    forms: tuple[Form, ...] = ()


@dataclass(frozen=True)
class Heading:
    """A header without its unit or its question mark: "Weight (kg)" is "Weight", in "kg"."""

    name: str
    unit: str


@cache
def _forms(code: str) -> Forms:
    path = Path(__file__).parent / code / "forms.yaml"
    return read_yaml(path, Forms) if path.exists() else Forms()


@lru_cache(maxsize=4096)
def heading(header: str) -> Heading:
    name = header.strip().rstrip("?？:：").strip() or header
    unit = _UNIT.search(name)
    return Heading(name[: unit.start()], unit[1]) if unit and unit.start() else Heading(name, "")


@lru_cache(maxsize=8192)
def form_of(code: str, job: Job, header: str, kind: Kind, cell: str) -> tuple[str, str] | None:
    """The first template for `job` that suits, and the part of the header that its pattern picks out."""
    name = spaced(heading(header).name)
    for form in _forms(code).forms:
        if (source := getattr(form, job)) is None or kind not in form.kinds:
            continue
        if (found := re.fullmatch(form.header, name)) and (not form.cell or re.fullmatch(form.cell, cell, re.I)):
            return source, found.groupdict().get("part") or name
    return None


@lru_cache(maxsize=4096)
def is_noun(code: str, name: str) -> bool:
    return re.fullmatch(_forms(code).nouns, name.lower()) is not None


def verbs(code: str, holds: bool, many: bool) -> dict[str, str]:
    return {name: forms[many + 2 * (not holds)] for name, forms in _forms(code).verbs.items()}
