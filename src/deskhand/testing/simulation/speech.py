"""A simulated customer's words. They share no template with the tracker's training data, and a test checks that."""

import random
import re
from collections.abc import Mapping
from datetime import date, time
from functools import cache
from pathlib import Path

import yaml
from babel.dates import format_time

from deskhand.catalog.cells import Value, clock_minutes
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import ENDS, HEAD_COUNTS, Slot
from deskhand.dialogue.phrases import Phrasing
from deskhand.errors import SetupError
from deskhand.language.text import spaced

SPOKEN = ("en", "zh")
_LONG_WORD = re.compile(r"(?<![\w@.])[A-Za-z]{6,}(?![\w@])")


@cache
def sayings(code: str) -> Mapping[str, list[str]]:
    if code not in SPOKEN:
        raise SetupError(f"Scripted customers speak English and Chinese, and not '{code}'. Add: --customer llm")
    path = Path(__file__).with_name(f"sayings-{code}.yaml")
    loaded: dict[str, list[str]] = yaml.load(path.read_bytes(), yaml.BaseLoader)
    return loaded


def samples(code: str) -> dict[str, list[str]]:
    """Names, places and the like, by role. English ones stand in for a language that has none."""
    own = sayings(code if code in SPOKEN else "en")
    found = {name.removeprefix("some "): some for name, some in own.items() if name.startswith("some ")}
    return found | dict.fromkeys(ENDS, found["place"])


class Speech:
    def __init__(self, definition: Definition, domain: Domain, today: date, rng: random.Random) -> None:
        self._language, self._domain, self._rng = definition.language, domain, rng
        self._sayings, self._phrasing = sayings(self._language.code), Phrasing(self._language, domain, today)
        self._today = today

    def say(self, kind: str, **parts: object) -> str:
        names = [name for name in (self._domain.name, *self._domain.synonyms) if self._language.is_own(name)]
        thing = spaced(self._rng.choice(names[:1] * 2 + names)) if names else self._domain.description
        text = self._rng.choice(self._sayings[kind]).format(thing=thing, **parts)
        return re.sub(r"[ ,]+(?=[,.?!]|$)|(?<= ) +", "", re.sub(r"\b([Aa]) (?=[aeio])", r"\1n ", text)).strip()

    def noun(self, name: str) -> str:
        return self._phrasing.noun(name)

    def value(self, slot: Slot, value: Value) -> str:
        if isinstance(value, bool):
            return self.say("wanted" if value else "unwanted")
        if slot.type == "date":
            day = date.fromisoformat(str(value))
            ahead = (day - self._today).days
            kind = "near date" if 1 < ahead < 7 and self._rng.random() < 0.5 else "date"
            return self._language.date(day, self._rng.choice(self._sayings[f"the {kind}"]) if ahead < 330 else "long")
        if slot.type == "time":
            clock = time(*divmod(clock_minutes(str(value)) % (24 * 60), 60))
            pattern = self._rng.choice(self._sayings["the time" if clock.minute else "the hour"])
            return format_time(clock, pattern, locale=self._language.locale).lower()
        if isinstance(value, int) and 0 < value <= len(self._sayings["the numbers"]) and self._rng.random() < 0.3:
            return self._sayings["the numbers"][value - 1]
        return self._phrasing.value(slot, value)

    def phrase(self, slot: Slot, value: Value, named: bool = False) -> str:
        """A value with enough words to tell its slot. `named` spells the slot's name out."""
        noun = self.noun(slot.column if slot.is_bound and slot.column else slot.name)
        if isinstance(value, bool):
            return self.say("with" if value else "without", slot=noun)
        kind, bound = "number" if slot.is_numeric else slot.type, f" {slot.match}" if slot.is_bound else ""
        role = "people" if slot.role in HEAD_COUNTS else slot.role
        peers = [
            s for s in self._domain.slots.values() if (s.type, s.purpose, s.match) == (kind, slot.purpose, slot.match)
        ]
        is_plain = self._domain.vocabulary(slot) if kind == "text" else len(peers) < 2
        options = [f"{role}{bound}", *([f"{kind}{bound}"] if is_plain else [])]
        fitting = () if named and not bound else (name for name in options if name in self._sayings)
        return self.say(next(iter(fitting), f"named{bound}"), slot=noun, value=self.value(slot, value))

    def phrases(self, values: Mapping[str, Value], named: bool = False) -> str:
        parts = [self.phrase(self._domain.slots[name], value, named) for name, value in values.items()]
        return self._rng.choice(self._sayings["the joints"]).join(parts)

    def position(self, index: int) -> str:
        return self._sayings["the positions"][index]

    def mistyped(self, text: str) -> str:
        """One long word loses a letter, doubles one, or has two swapped."""
        if not (words := list(_LONG_WORD.finditer(text))):
            return text
        word = self._rng.choice(words)
        at = self._rng.randrange(word.start() + 2, word.end() - 1)
        one, other = text[at], text[at + 1]
        return text[:at] + self._rng.choice((other, one + one + other, other + one)) + text[at + 2 :]
