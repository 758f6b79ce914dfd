"""A turn's state as a participant can judge it: in the assistant's own words, and not by the names in its files."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE
from deskhand.dialogue.phrases import Phrasing
from deskhand.language.text import upper_first


def in_words(definition: Definition, today: date, answer: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each thing that was understood, as what it is and its value."""
    said = []
    for domain in definition.domains.values():
        words = Phrasing(definition.language, domain, today)
        values, excluded = (answer[part].get(domain.name, {}) for part in ("state", "excluded"))
        if (values or excluded) and len(definition.domains) > 1:
            said.append(("Request", domain.description or domain.name))
        for name, slot in domain.slots.items():
            noun = upper_first(words.noun(name))
            if name in values:
                said.append((noun, "any" if values[name] == DONTCARE else words.value(slot, values[name])))
            said += [(noun, f"not {words.value(slot, value)}") for value in excluded.get(name, ())]
    return said
