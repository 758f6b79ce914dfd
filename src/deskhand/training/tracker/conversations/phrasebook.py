"""How a made-up customer says things: the language's phrasebook, and any wordings of a domain's own."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import RootModel

from deskhand.catalog.cells import Value, clock_minutes, clock_text
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.dialogue.phrases import Phrasing
from deskhand.language.pack import Language
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import has_han, spaced
from deskhand.system.yaml_files import read_yaml

LANGUAGES = ("en", "zh")
Part = Literal["all", "taught", "held out"]
Phrasebook = Mapping[str, Sequence[str]]

_HELD_OUT_EVERY = 4
_OWN_SHARE = 0.7


@dataclass(frozen=True)
class OwnWords:
    """One domain's wordings, by slot or column. `says` has {} for the value; `implied` is by value."""

    wants: Sequence[str] = ()
    says: Mapping[str, Sequence[str]] = field(default_factory=dict)
    implied: Mapping[str, Mapping[Value, Sequence[str]]] = field(default_factory=dict)
    examples: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Open text, and values that no row has.
    asks: Mapping[str, Sequence[str]] = field(default_factory=dict)


@cache
def phrasebook(code: str, part: Part) -> Phrasebook:
    """A quarter of each long list can be held out, so that a tracker is tested on wording that is new to it."""
    files = (Path(__file__).with_name(f"{name}-{code}.yaml") for name in ("phrases", "talk"))
    lists = {
        name: some for file in files for name, some in read_yaml(file, RootModel[dict[str, list[str]]]).root.items()
    }
    return {
        name: [text for at, text in enumerate(some, 1) if (at % _HELD_OUT_EVERY == 0) == (part == "held out")]
        if part != "all" and len(some) >= _HELD_OUT_EVERY and not name.startswith("the ")
        else some
        for name, some in lists.items()
    }


class Wording:
    def __init__(
        self, language: Language, domain: Domain, own: OwnWords, book: Phrasebook, today: date, rng: random.Random
    ) -> None:
        self.own = own
        self._language, self._domain, self._book, self._today, self._rng = language, domain, book, today, rng
        self._phrasing = Phrasing(language, domain, today)

    def say(self, name: str, /, **parts: object) -> str:
        return self._rng.choice(self._book[name]).format(**parts)

    def joined(self, fragments: Sequence[str]) -> str:
        joints = ["", *(self.say("the joints") for _ in fragments[1:])]
        return "".join(joint + fragment for joint, fragment in zip(joints, fragments, strict=False))

    def thing(self) -> str:
        """What the domain's rows are called."""
        names = [spaced(name) for name in (self._domain.name, *self._domain.synonyms) if self._language.is_own(name)]
        return self._rng.choice([*names[:1] * 2, *names] or [self._domain.description])

    def want(self) -> str:
        return self._own(self.own.wants) or self.say("want", thing=self.thing())

    def noun(self, name: str) -> str:
        return self._phrasing.noun(name)

    def question(self, column: str) -> str:
        role = f"ask {self._domain.role_of(column)}"
        slot = self._domain.slot_of(column)
        kind = "ask boolean" if slot and slot.type == "boolean" else "ask"
        named = role in self._book and self._rng.random() < _OWN_SHARE
        return self._own(self.own.asks.get(column, ())) or self.say(role if named else kind, slot=self.noun(column))

    def fragment(self, slot: Slot, value: Value) -> str:
        """A value with the words that tell its slot: "for 3 nights"."""
        implied = self.own.implied.get(slot.name, {}).get(value, ())
        if slot.type == "boolean":
            synonyms = [s for name, some in slot.synonyms for s in some if (name.lower() in ("no", "false")) != value]
            noun = self._rng.choice([self.noun(slot.name), *(synonyms if value else ())])
            described = self.say("described", slot=slot.description) if value and slot.description else ""
            generic = self.say("with" if value else "without", slot=noun)
            return self._own(implied) or self._rng.choice([generic, generic, described or generic])
        if implied and self._rng.random() < 0.4:
            return self._rng.choice(implied)
        spoken = self.spoken(slot, value)
        if own := self._own(self.own.says.get(slot.name, ())):
            return own.replace("{}", spoken)
        return self.say(self._frame(slot, value), value=spoken, slot=self.noun(slot.column or slot.name))

    def _own(self, some: Sequence[str]) -> str:
        return self._rng.choice(some) if some and self._rng.random() < _OWN_SHARE else ""

    def _frame(self, slot: Slot, value: Value) -> str:
        """The most natural list of phrases that leaves no doubt about the slot."""
        peers = [
            other
            for other in self._domain.slots.values()
            if other is not slot and (other.type, other.match) == (slot.type, slot.match)
            if slot.type != "text" or ((vocabulary := self._domain.vocabulary(other)) and vocabulary.exact(str(value)))
        ]
        kind = "number" if slot.is_numeric else "date" if slot.type == "weekday" else slot.type
        bound = f" {slot.match}" if slot.is_bound else ""
        names = [f"{slot.role}{bound}"] if slot.role and all(other.role != slot.role for other in peers) else []
        if kind == "number" or not (peers or (kind == "text" and not self._domain.vocabulary(slot))):
            names.append(kind + bound)
        return next((name for name in names if name in self._book), f"named{bound}")

    def spoken(self, slot: Slot, value: Value) -> str:
        """The value alone."""
        rng = self._rng
        if slot.type in ("date", "weekday"):
            ahead = (WEEKDAYS.index(str(value)) - self._today.weekday()) % 7 if slot.type == "weekday" else 0
            return self._day(
                self._today + timedelta(ahead) if slot.type == "weekday" else date.fromisoformat(str(value)), slot
            )
        if slot.type == "time":
            return self.time(clock_minutes(str(value)))
        if slot.is_numeric:
            words = self._book["the numbers"]
            return words[int(value)] if value in range(1, len(words)) and rng.random() < 0.35 else str(value)
        text = str(value)
        others = [*dict(slot.synonyms).get(text, ()), *self._language.synonyms(text)]
        text = rng.choice(others) if others and rng.random() < 0.3 else text
        if (
            len(text) > 6
            and text[-4:].isalpha()
            and not has_han(text)
            and self._domain.vocabulary(slot)
            and rng.random() < 0.04
        ):
            at = rng.randrange(len(text) - 4, len(text) - 1)
            return text[:at] + text[at + 1 :]
        return text

    def _day(self, day: date, slot: Slot) -> str:
        ahead, near = (day - self._today).days, self._book["the near days"]
        if slot.type == "date" and ahead < len(near) and self._rng.random() < 0.7:
            return near[ahead]
        by_name = slot.type == "weekday" or (ahead < 7 and self._rng.random() < 0.8)
        ending = "th" if day.day in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
        names = {name: self.calendar(day, form) for name, form in (("weekday", "EEEE"), ("month", "MMMM"))}
        return self.say(
            "by weekday" if by_name else "by date", **names, day=day.day, nth=f"{day.day}{ending}", number=day.month
        )

    def calendar(self, day: date, form: str) -> str:
        return self._language.date(day, form)

    def time(self, minutes: int) -> str:
        hour, minute = divmod(minutes % 1440, 60)
        if minutes >= 1440 or not hour:
            return clock_text(minutes)
        return self.say(
            {0: "on the hour", 30: "half past"}.get(minute, "any time"),
            digits=clock_text(minutes),
            hour=hour % 12 or 12,
            word=self._book["the numbers"][hour % 12 or 12],
            minute=f"{minute:02}",
            half=self._book["the halves"][hour >= 12],
        )
