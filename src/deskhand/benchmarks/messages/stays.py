"""Messages about a hotel stay, from a folder with an assistant, dev.yaml and test.yaml."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from pathlib import Path
from typing import Literal

from deskhand.benchmarks.messages.cases import Case, Setting
from deskhand.system.yaml_files import Section, read_yaml

Asked = Literal["arrival", "nights", "guests"]

_SLOTS = ("arrival", "nights", "guests")
# The answers are written for a stay from Friday 16 April: "until the 20th" is four nights.
_LEADS: Mapping[Asked, tuple[str, Mapping[str, str]]] = {
    "arrival": ("I'd like to book the Heron", {}),
    "nights": ("I'd like to book the Heron from 16 April", {"arrival": "2027-04-16"}),
    "guests": ("I'd like to book the Heron from 16 April for 2 nights", {"arrival": "2027-04-16", "nights": "2"}),
}


class Message(Section):
    asked: Asked | None = None
    say: str
    arrival: date | None = None
    nights: int | None = None
    guests: int | None = None


class Messages(Section):
    now: datetime
    messages: tuple[Message, ...]


def read_stays(folder: Path, split: str) -> Iterator[Case]:
    written = read_yaml(folder / f"{split}.yaml", Messages)
    settings = {None: Setting(folder, written.now, _SLOTS)} | {
        asked: Setting(folder, written.now, _SLOTS, (lead,), held) for asked, (lead, held) in _LEADS.items()
    }
    for index, message in enumerate(written.messages):
        given = message.model_dump(include=set(_SLOTS), exclude_none=True)
        values = {slot: frozenset((str(value),)) for slot, value in given.items()}
        yield Case(str(index), settings[message.asked], message.say, values)
