"""A simulated customer's words: another writer's frame where one fits, and otherwise one of our own sayings."""

import random
import re
from collections.abc import Collection, Mapping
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
from deskhand.testing.simulation.frames import Frames, fill, hole_of, holes, ways_to_write_day, ways_to_write_time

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
    def __init__(
        self, definition: Definition, domain: Domain, today: date, rng: random.Random, frames: Frames | None = None
    ) -> None:
        self._language, self._domain, self._rng = definition.language, domain, rng
        self._sayings, self._phrasing = sayings(self._language.code), Phrasing(self._language, domain, today)
        self._today, self._frames = today, frames or {}
        self._has_said_day, self._is_only_domain = False, len(definition.domains) == 1

    def _thing(self) -> str:
        names = [name for name in (self._domain.name, *self._domain.synonyms) if self._language.is_own(name)]
        return spaced(self._rng.choice(names[:1] * 2 + names)) if names else self._domain.description

    def framed(
        self, kind: str, values: Mapping[str, Value], spare: Mapping[str, Value] | None = None
    ) -> tuple[str, dict[str, Value]] | None:
        """A frame with a hole for each of `values`, and perhaps for some of `spare`; and the values that it gives."""
        given, slots = {**(spare or {}), **values}, self._domain.slots
        everyone = [hole_of(self._domain, slot) for slot in slots.values()]
        # With two dates, a bare one does not say which it is.
        names = {
            hole: name
            for name in given
            if (hole := hole_of(self._domain, slots[name])) and (hole == "kind" or everyone.count(hole) == 1)
        }
        needed = {hole for hole, name in names.items() if name in values}
        if len(needed) < len(values) or not (frame := self._frame(kind, needed, {*names, "thing"})):
            return None
        used = {name: given[name] for hole, name in names.items() if hole in holes(frame)}
        parts = {hole: self.value(slots[name], used[name]) for hole, name in names.items() if name in used}
        return fill(frame, parts | {"thing": self._thing()}), used

    def _frame(self, kind: str, needed: set[str], allowed: Collection[str]) -> str | None:
        fitting = [frame for frame in self._frames.get(kind, ()) if needed <= holes(frame) <= set(allowed)]
        if kind == "request" and not self._is_only_domain:
            fitting = [frame for frame in fitting if holes(frame) & {"thing", "row"}]
        return self._rng.choice(fitting) if fitting else None

    def contact(self, details: Mapping[str, str]) -> str:
        frame = self._frame("contact", set(details), details)
        return frame.format_map(details) if frame else self._sayings["the joints"][0].join(details.values())

    def say(self, kind: str, **parts: object) -> str:
        text = self._rng.choice(self._sayings[kind]).format(thing=self._thing(), **parts)
        return re.sub(r"[ ,]+(?=[,.?!]|$)|(?<= ) +", "", re.sub(r"\b([Aa]) (?=[aeio])", r"\1n ", text)).strip()

    def noun(self, name: str) -> str:
        return self._phrasing.noun(name)

    def value(self, slot: Slot, value: Value) -> str:
        if isinstance(value, bool):
            return self.say("wanted" if value else "unwanted")
        if slot.type == "date":
            day = date.fromisoformat(str(value))
            ahead = (day - self._today).days
            is_first, self._has_said_day = not self._has_said_day, True
            if ahead < 330 and (ways := ways_to_write_day(self._frames, day, self._today, is_first)):
                return self._rng.choice(ways)
            kind = "near date" if 1 < ahead < 7 and self._rng.random() < 0.5 else "date"
            return self._language.date(day, self._rng.choice(self._sayings[f"the {kind}"]) if ahead < 330 else "long")
        if slot.type == "time":
            clock = time(*divmod(clock_minutes(str(value)) % (24 * 60), 60))
            if ways := ways_to_write_time(self._frames, clock):
                return self._rng.choice(ways)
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

    def position(self, index: int) -> str | None:
        return next(iter(self._sayings["the positions"][index:]), None)

    def mistyped(self, text: str) -> str:
        """One long word loses a letter, doubles one, or has two swapped."""
        if not (words := list(_LONG_WORD.finditer(text))):
            return text
        word = self._rng.choice(words)
        at = self._rng.randrange(word.start() + 2, word.end() - 1)
        one, other = text[at], text[at + 1]
        return text[:at] + self._rng.choice((other, one + one + other, other + one)) + text[at + 2 :]
