"""Reads SGD's schemas as definitions, and its dialogues as what the desk knows at each turn."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from typing import Any

from deskhand.benchmarks.multiwoz.files import DataFolder, read_json, understood
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.loading import define
from deskhand.definition.schema import AssistantSpec
from deskhand.language.text import spaced
from deskhand.understanding.reading import Context, Phase

Json = Mapping[str, Any]

NOW = datetime(2019, 3, 1)  # The day on which the dialogues are set.
_STATEMENTS = ("OFFER", "CONFIRM", "INFORM", "REQUEST")
_AWAITING: Mapping[str, Phase] = {"CONFIRM": "book", "OFFER": "offer", "OFFER_INTENT": "offer"}


class Corpus:
    """One split. SGD has no tables, so a service is a domain with nothing to search."""

    def __init__(self, data: DataFolder, split: str) -> None:
        if not (path := data.find(f"{split}/schema.json")):
            raise data.lacks("SGD", f"the {split} dialogues ({split}/schema.json and the files beside it)")
        self._path, self._split = path, split
        with understood(path):
            self.schemas: Mapping[str, Json] = {schema["service_name"]: schema for schema in read_json(path)}
        self._domain = cache(self._define)

    def dialogues(self) -> Iterator[Json]:
        """Those beside the schema, and then those of a folder that makes up for missing files."""
        root, pattern = self._path.parent.parent, f"{self._split}/dialogues_*.json*"
        for path in (*sorted(root.glob(pattern)), *sorted(root.glob(f"*/{pattern}"))):
            yield from read_json(path)

    def definition(self, services: Sequence[str], typed: bool = False) -> tuple[Definition, dict[str, str]]:
        """An assistant with these services, and each one's domain. With `typed`, dates and times are not text."""
        stems = {service: spaced(re.sub(r"_\d+$", "", service)) for service in services}
        names = {s: stem if list(stems.values()).count(stem) == 1 else spaced(s) for s, stem in stems.items()}
        parts = [self._domain(service, name, typed) for service, name in names.items()]
        return replace(parts[0], domains={name: d for part in parts for name, d in part.domains.items()}), names

    def _define(self, service: str, name: str, typed: bool) -> Definition:
        schema = self.schemas[service]
        tracked = {
            slot for intent in schema["intents"] for slot in (*intent["required_slots"], *intent["optional_slots"])
        }
        optional = {slot for intent in schema["intents"] for slot in intent["optional_slots"]}
        book = {
            slot["name"]: _slot(slot, typed) | {"required": slot["name"] not in optional}
            for slot in schema["slots"]
            if slot["name"] in tracked
        }
        about = ". ".join(intent["description"] for intent in schema["intents"])
        spec = AssistantSpec.model_validate({"name": "SGD", "domains": {name: {"description": about, "book": book}}})
        definition = define(spec, self._path)
        told = replace(definition.domains[name], tell=tuple(slot["name"] for slot in schema["slots"]))
        return replace(definition, domains={name: told})


def _slot(slot: Json, typed: bool) -> dict[str, Any]:
    values = slot["possible_values"] if slot["is_categorical"] else []
    kind = "integer" if values and all(value.isdigit() for value in values) else "text"
    if set(values) == {"True", "False"}:
        kind, values = "boolean", []
    elif typed and not values and (named := re.search(r"(?<![a-z])(date|time)(?![a-z])", slot["name"])):
        kind = named[1]
    return {"type": kind, "values": values, "description": slot["description"]}


def typed_value(domain: Domain, slot: str, text: str) -> Value:
    kind = domain.slots[slot].type
    if text == "dontcare" or kind not in ("boolean", "integer"):
        return text
    return text == "True" if kind == "boolean" else int(text)


@dataclass
class RecordedDesk:
    """The desk knows its own acts: what it last stated of each service stands for the row under discussion."""

    names: Mapping[str, str]
    context: Context = field(default_factory=lambda: Context(NOW))

    def said(self, message: str, turn: Json, spelling: Mapping[str, str]) -> None:
        frame = turn["frames"][-1]
        name, acts = self.names[frame["service"]], frame["actions"]
        stated: Row = {
            a["slot"]: spelling.get(a["values"][0], a["values"][0])
            for a in acts
            if a["act"] in _STATEMENTS and len(a["values"]) == 1
        }
        rows = {**self.context.rows, name: self.context.rows.get(name, {}) | stated}
        asked = [act["slot"] for act in acts if act["act"] == "REQUEST"]
        self.context = replace(
            self.context,
            domain=name,
            asked=asked[0] if len(asked) == 1 else None,
            awaiting=next((_AWAITING[act["act"]] for act in acts if act["act"] in _AWAITING), None),
            rows={domain: row for domain, row in rows.items() if row},
            recent=(message, turn["utterance"]),
            recorded=True,
        )

    def note(self, name: str, values: Mapping[str, Value]) -> None:
        """The domain spoken of last comes last."""
        others = {domain: held for domain, held in self.context.values.items() if domain != name}
        self.context = replace(self.context, values={**others, name: {**self.context.values.get(name, {}), **values}})
