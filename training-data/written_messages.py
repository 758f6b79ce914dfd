"""Reads the files of training-data/messages, whose README gives the format."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from deskhand.definition.domains import Definition
from deskhand.definition.loading import define
from deskhand.definition.schema import AssistantSpec
from deskhand.training.tracker.alignment import without_lead

FOLDER = Path(__file__).parent / "messages"
HELD_OUT = "held-out"  # This writer's messages are never taught, and nothing is tuned on them.
# These businesses, of nine writers, are for tuning, and are never taught.
DEV = {
    "june-day-photography",
    "brasserie-margaux",
    "old-kiln-pottery",
    "crosslink-ticket-office",
    "eat-sleep-brackford",
    "keepsafe-self-storage",
    "cedar-ridge-dental",
    "route-54-motor-lodge",
    "top-table-hire",
    "marina",
}
SIGNS = {"": "is", "!": "not", ">": "at_least", "<": "at_most", "/": "end", "?": "about", "-": "old", "+": "further"}
_PART = re.compile(r"\[([^\[\]]+)\]\(([!<>/?+-]?)[!<>/?+-]*([^()=]+)(?:=([^()]+))?\)|([{}])|([^\[{}]+)")


@dataclass(frozen=True)
class Part:
    """A stretch of a message. `question` numbers the braces that it stands in, from 1."""

    text: str
    target: str = ""
    sign: str = "is"
    value: str | None = None
    question: int = 0


@dataclass(frozen=True)
class Written:
    domain: str
    situation: str
    left: str  # The domain that the conversation was about before this message.
    parts: tuple[Part, ...]
    moves: frozenset[str]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


@dataclass(frozen=True, eq=False)
class Business:
    writer: str
    name: str
    domains: dict
    messages: tuple[Written, ...]


def read_businesses() -> Iterator[Business]:
    for path in sorted(FOLDER.glob("*/*.txt")):
        head, *sections = path.read_text("utf-8").split("\n=== ")
        messages = []
        for section in sections:
            domain, *lines = section.splitlines()
            messages += [_message(domain.strip(), line) for line in lines if "|" in line and not line.startswith("#")]
        yield Business(path.parent.name, path.stem, yaml.safe_load(head)["domains"], tuple(messages))


def split_businesses() -> dict[str, list[Business]]:
    parts: dict[str, list[Business]] = {"taught": [], "dev": [], "test": []}
    for business in read_businesses():
        parts["test" if business.writer == HELD_OUT else "dev" if business.name in DEV else "taught"].append(business)
    return parts


def _message(domain: str, line: str) -> Written:
    situation, text, moves = (field.strip() for field in line.split("|"))
    left, _, situation = situation.rpartition(".")
    parts, questions, question = [], 0, 0
    for words, sign, target, value, brace, plain in _PART.findall(text):
        if brace:
            questions += brace == "{"
            question = questions * (brace == "{")
        elif plain:
            parts.append(Part(plain, question=question))
        else:
            # Writers differ on whether a leading "on" or "at" belongs to a phrase.
            lead = "" if target in ("note", "need", "who") else words[: without_lead(words, (0, len(words)))[0]]
            phrase = Part(words[len(lead) :].strip(), target.replace(" ", "_"), SIGNS[sign], value or None, question)
            parts += [Part(lead, question=question), phrase] if lead else [phrase]
    return Written(domain, situation, left or domain, tuple(parts), frozenset(moves.split()))


def definition_of(domains: dict, work: Path) -> Definition:
    """`work` is an empty folder for the tables."""
    work.mkdir(parents=True)
    specs = {}
    for name, domain in domains.items():
        specs[name] = {key: value for key, value in domain.items() if key != "rows"}
        for slots in (domain.get("search"), domain.get("book")):
            for slot in filter(None, (slots or {}).values()):
                slot["values"] = [str(value) for value in slot.get("values", ())]
        if "rows" in domain:
            with (work / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows(row.split("|") for row in domain["rows"].strip().splitlines())
            specs[name]["source"] = f"{name}.csv"
    spec = AssistantSpec.model_validate({"name": work.name, "date_order": "dmy", "domains": specs})
    return define(spec, work / "assistant.yaml")


def with_parts(message: Written, parts: list[Part]) -> Written:
    return replace(message, parts=tuple(parts))
