"""Turns the invented businesses of `businesses/` into assistants, each with its customers' own wordings."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

import yaml

from deskhand.definition.domains import Definition
from deskhand.definition.loading import define
from deskhand.definition.schema import AssistantSpec, SlotSpec
from deskhand.training.tracker.conversations.phrasebook import OwnWords

WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
CELLS = {"boolean": ["yes", "no"], "weekday": WEEKDAYS, "date": [f"2028-01-{day:02}" for day in range(3, 9)]}


def businesses(work: Path, seed: int) -> Iterator[tuple[Definition, dict[str, OwnWords]]]:
    """Each seed draws other rows, and leaves out other values and descriptions."""
    for file in sorted(Path(__file__).with_suffix("").glob("*.yaml")):
        for business in yaml.load(file.read_text("utf-8"), yaml.BaseLoader):
            rng = random.Random(f"{seed} {business['name']}")
            made = {
                name: _domain(domain, work / f"{rng.getrandbits(64):x}.csv", rng)
                for name, domain in business["domains"].items()
            }
            spec = AssistantSpec(name=business["name"], domains={name: domain for name, (domain, _) in made.items()})
            yield define(spec, work / file.name), {name: words for name, (_, words) in made.items()}


def _domain(written: dict, table: Path, rng: random.Random) -> tuple[dict, OwnWords]:
    search, book, tell = (written.get(part) or {} for part in ("search", "book", "tell"))
    slots = search | book
    examples = {name: slot["examples"] for name, slot in slots.items() if "examples" in slot}
    domain = {"description": written.get("description", ""), "synonyms": written.get("synonyms", [])}
    if "book" in written:
        domain["book"] = {name: _slot(slot, rng) for name, slot in book.items()}
    if "label" in written:
        columns = {column: told["values"] for column, told in tell.items() if "values" in told}
        for name, slot in search.items():
            values = slot.get("values") or CELLS[slot["type"]]
            if "type" not in slot and len(values) > 3 and rng.random() < 0.6:  # A value that no row has.
                *values, absent = rng.sample(values, len(values))
                examples[name] = [absent]
            columns[slot.get("column", name)] = values
        label = written["label"]
        with table.open("w", newline="", encoding="utf-8") as file:
            names = label["values"]
            rows = [[name, *map(rng.choice, columns.values())] for name in names]
            csv.writer(file).writerows([[label["column"], *columns], *rows])
        domain |= {
            "source": table.name,
            "label": label["column"],
            "tell": [column for column in tell if column in columns],
        }
        domain["search"] = {name: _slot(slot, rng) | {"values": []} for name, slot in search.items()}
    implied = {
        name: slot.get("implied") or {True: slot.get("present", []), False: slot.get("absent", [])}
        for name, slot in slots.items()
    }
    asks = {slot.get("column", name): slot["asks"] for name, slot in (search | tell).items() if "asks" in slot}
    says = {name: slot.get("says", []) for name, slot in slots.items()}
    return domain, OwnWords(written.get("wants", []), says, implied, examples, asks)


def _slot(written: dict, rng: random.Random) -> dict:
    dropped = "description" if rng.random() < 0.2 else None
    return {key: value for key, value in written.items() if key in SlotSpec.model_fields and key != dropped}
