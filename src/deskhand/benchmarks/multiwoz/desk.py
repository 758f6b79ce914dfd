"""The Cambridge assistant, and the translation between its values and MultiWOZ's."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from deskhand.benchmarks.multiwoz.conventions import slot_name
from deskhand.catalog.cells import CellError, Value, read_cell
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.loading import load_definition
from deskhand.definition.slots import DONTCARE
from deskhand.dialogue.state import State

FOLDER = Path(__file__).parent.parent / "cambridge"
# The dialogues name weekdays and no dates, so any fixed moment serves.
NOW = datetime(2027, 3, 1)


def load_desk(databases: Path) -> Definition:
    """With `confirm: false` and `choose: true`, since a recorded customer never answers our summary or our list."""
    os.environ["MULTIWOZ_DB"] = str(databases)
    definition = load_definition(FOLDER)
    return replace(
        definition, domains={name: replace(d, confirm=False, choose=True) for name, d in definition.domains.items()}
    )


def belief_of(state: State) -> dict[str, dict[str, str]]:
    """MultiWOZ's states have no place for the train that was chosen."""
    belief = {
        domain: {slot_name(slot): _text(value) for slot, value in values.items() if slot != "trainID"}
        for domain, values in state.values.items()
    }
    return {domain: values for domain, values in belief.items() if values}


def _text(value: Value) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value).lower()


def values_of(domain: Domain, belief: Mapping[str, str]) -> dict[str, Value]:
    """Leaves out what does not have its slot's type."""
    values: dict[str, Value] = {}
    for slot in domain.slots.values():
        if (text := belief.get(slot_name(slot.name))) is not None:
            vocabulary, text = domain.vocabulary(slot), text.partition("|")[0]
            with suppress(CellError):
                known = text if text == DONTCARE else vocabulary and vocabulary.snap(text)
                values[slot.name] = known or read_cell(text, slot.type)
    return values
