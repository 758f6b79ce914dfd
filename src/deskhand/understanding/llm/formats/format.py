"""What the formats have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.language.pack import Language
from deskhand.language.text import key, one_line, spaced
from deskhand.understanding.claims import Claims
from deskhand.understanding.llm.prompt import VALUES_SHOWN, common_values, sample_value, slot_notes

_UNSET = ("", "none", "null")
_LONGEST_VALUE = 200
# For grammars: a value between single quotes, which is doubled inside it.
QUOTED = r'''"'" ([^'\\\x00-\x1f] | "''"){1,80} "'"'''


class Format(ABC):
    instructions: str

    @abstractmethod
    def describe(self, domain: Domain, language: Language) -> str:
        """The domain's slots, for the prompt."""

    @abstractmethod
    def write(self, domain: Domain, slots: Mapping[str, str]) -> str: ...

    @abstractmethod
    def grammar(self, domain: Domain) -> str:
        """A GBNF expression for all that `write` can write."""

    @abstractmethod
    def parse(self, answer: str, domains: Sequence[Domain]) -> Claims | None:
        """What can be read of any text, or None."""


def quoted(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"


def named(domains: Sequence[Domain], name: str) -> Domain | None:
    """With only one domain to choose from, a wrong name does no harm."""
    return domains[0] if len(domains) == 1 else next((d for d in domains if key(d.name) == key(name)), None)


def claims_of(domain: Domain, pairs: Iterable[tuple[str, object]]) -> Claims:
    """Keeps the slots that the domain has, in whatever letter case."""
    names, slots = {key(name): name for name in domain.slots}, {}
    for written, value in pairs:
        text = ("no", "yes")[value] if isinstance(value, bool) else one_line(str(value))[:_LONGEST_VALUE]
        name = written if written in domain.slots else names.get(key(written))
        if name and isinstance(value, str | int | float) and text.lower() not in _UNSET:
            slots[name] = "any" if key(text) == "dontcare" else text
    return Claims(domain=domain.name, slots=slots)


def meaning(domain: Domain, slot: Slot) -> str:
    subject = f"which {spaced(domain.name)}, by name" if slot.purpose == "label" else spaced(slot.name)
    kind = {"time": "as HH:MM", "weekday": "a day of the week", "date": "as the customer says it"}.get(slot.type)
    return ", ".join(filter(None, (subject, slot_notes(slot), kind)))


def choices(domain: Domain, slot: Slot) -> list[str]:
    """All of a slot's values if they are few, and otherwise none."""
    values = ["yes", "no"] if slot.type == "boolean" else common_values(domain, slot)
    return values if slot.purpose != "label" and len(values) <= VALUES_SHOWN else []


def sample_values(domain: Domain, language: Language, number: int) -> dict[str, str]:
    return {
        name: found[1] for name, slot in domain.slots.items() if (found := sample_value(language, domain, slot, number))
    }
