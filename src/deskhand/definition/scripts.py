"""Written-down conversations: the tests of `conversations.yaml`, and the examples of `examples.yaml`."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import Field, field_validator

from deskhand.catalog.cells import Value, read_cell
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.errors import SetupError, suggest
from deskhand.system.yaml_files import Section, read_yaml


class ScriptTurn(Section):
    say: str
    now: datetime | None = None  # For this turn and the later ones.
    state: dict[str, dict[str, str | None]] = {}
    mode: Literal["task", "chitchat", "mixed"] | None = None
    matches: int | None = None
    handoff: bool | None = None
    bookings: int | None = None
    reply_has: tuple[str, ...] = ()
    reply_lacks: tuple[str, ...] = ()
    move: Literal["book", "yes", "no", "change", "cancel", "restart", "human", "bye"] | None = None
    ask: tuple[str, ...] = ()
    reply: str | None = None  # In an example, with placeholders such as [name].

    @field_validator("reply_has", "reply_lacks", "ask", mode="before")
    @classmethod
    def _one_or_several(cls, data: Any) -> Any:
        return [data] if isinstance(data, str) else data


class Script(Section):
    name: str = ""
    now: datetime | None = None  # In place of the file's.
    turns: tuple[ScriptTurn, ...] = Field(min_length=1)


class Scripts(Section):
    now: datetime | None = None
    conversations: tuple[Script, ...] = Field(min_length=1)


def read_scripts(path: Path, definition: Definition) -> Scripts:
    """Refuses a domain or slot that does not exist, since a test on one could never fail."""
    scripts = read_yaml(path, Scripts)
    columns = [column for domain in definition.domains.values() for column in domain.public]
    for number, script in enumerate(scripts.conversations):
        for index, turn in enumerate(script.turns):
            place = f"{path}: conversations.{number}.turns.{index}"
            for name, slots in turn.state.items():
                if (domain := definition.domains.get(name)) is None:
                    raise SetupError(f"{place}.state: there is no domain '{name}'. {suggest(name, definition.domains)}")
                for slot in slots.keys() - domain.slots.keys():
                    raise SetupError(f"{place}.state.{name}: there is no slot '{slot}'. {suggest(slot, domain.slots)}")
            for column in set(turn.ask).difference(columns):
                raise SetupError(f"{place}.ask: '{column}' is not a column to tell. {suggest(column, columns)}")
    return scripts


def write_scripts(scripts: Iterable[Script]) -> str:
    conversations = [script.model_dump(mode="json", exclude_unset=True) for script in scripts]
    return yaml.safe_dump({"conversations": conversations}, allow_unicode=True, sort_keys=False, width=120)


def as_text(value: Value) -> str:
    """A slot's value, as these files give it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def as_value(domain: Domain, slot: Slot, text: str) -> Value:
    """Raises `CellError` for text that lacks the slot's type."""
    if text.casefold() == DONTCARE:
        return DONTCARE
    vocabulary = domain.vocabulary(slot)
    return (vocabulary and vocabulary.exact(text)) or read_cell(text, slot.type)
