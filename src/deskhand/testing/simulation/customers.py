"""The customers: a seeded script, and a language model."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Protocol

from deskhand.bookings.booking import Booking
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.dialogue.state import Order, State
from deskhand.dialogue.task import Task
from deskhand.errors import BadAnswer
from deskhand.language.text import one_line
from deskhand.llm.model import Message, Model, Request, inert
from deskhand.testing.simulation.goals import Goal, draw_values
from deskhand.testing.simulation.speech import Speech, samples
from deskhand.training.tracker.conversations.examples import plain

# The share of customers with each habit.
HABITS = {"changes mind": 0.3, "typos": 0.3, "story": 0.3, "wants the missing": 0.2, "asks": 0.2, "chats": 0.15}
_TYPO_SHARE = 0.5  # of such a customer's messages
_PATIENCE = 3  # corrections in a row, before a customer starts again
_FINISHED = "FINISHED"


@dataclass(frozen=True)
class Heard:
    """The last reply. The script does not parse it: the state tells it what was asked, offered or summarised."""

    reply: str = ""
    state: State = field(default_factory=State)
    bookings: Sequence[Booking] = ()


@dataclass(frozen=True)
class Said:
    text: str
    values: Mapping[str, Value] = field(default_factory=dict)  # Those that the text gives.
    corrects: bool = False  # Whether it puts right something that the assistant misread.


class Customer(Protocol):
    wanted: Goal  # For now: it differs from the goal until the customer has changed their mind.

    def speak(self, heard: Heard) -> Said | None:
        """None when the customer leaves."""


class ScriptedCustomer:
    """It says yes only to a summary of what it wants, so a wrong booking is always the assistant's doing."""

    def __init__(self, definition: Definition, goal: Goal, today: date, rng: random.Random) -> None:
        self._goal, self._domain, self._rng = goal, goal.domain, rng
        self._words = Speech(definition, goal.domain, today, rng)
        self.habits = {name for name, share in HABITS.items() if rng.random() < share}
        self._due = set(self.habits)
        self.wanted = goal
        if "changes mind" in self.habits:
            others = draw_values(goal.domain, goal.search, samples(definition.language.code), today, rng) or {}
            if name := self._changeable(others):
                self.wanted = replace(goal, values={**goal.values, name: others[name]})
        self._changes_late = rng.random() < 0.4
        self._told: dict[str, Value] = {}
        self._kinds: list[str] = []
        self._misread = 0

    def _changeable(self, others: Mapping[str, Value]) -> str | None:
        """A date or time of a pair could end up on the wrong side of the other."""
        types = [self._domain.slots[name].type for name in others]
        names = [name for name, kind in zip(others, types, strict=True) if types.count(kind) == 1 and kind != "text"]
        names = [name for name in names if others[name] != self._goal.values[name]]
        return self._rng.choice(names) if names else None

    def speak(self, heard: Heard) -> Said | None:
        if self._kinds[-1:] == ["bye"] or heard.state.handoff:
            return None
        if not self._kinds or self._kinds[-1] == "restart":
            said = self._open()
        elif self._misread >= _PATIENCE:
            self._misread, said = 0, self._say("restart")
        else:
            said = self._respond(heard.state, heard.bookings)
            self._misread = self._misread + 1 if said.corrects else 0
        self._told |= said.values
        # Nobody could tell a mistyped name or address from the right one.
        is_open = any(self._is_open(self._domain.slots[name]) for name in said.values)
        if "typos" in self.habits and not is_open and self._rng.random() < _TYPO_SHARE:
            return replace(said, text=self._words.mistyped(said.text))
        return said

    def _say(self, kind: str, values: Mapping[str, Value] | None = None, corrects: bool = False, **parts: str) -> Said:
        """A customer who has to say the same kind of thing again spells it out."""
        details = self._words.phrases(values or {}, named=self._kinds[-1:] == [kind])
        self._kinds.append(kind)
        return Said(self._words.say(kind, details=details, **parts), values or {}, corrects)

    def _takes(self, habit: str) -> bool:
        due = habit in self._due
        self._due.discard(habit)
        return due

    def _is_open(self, slot: Slot) -> bool:
        return slot.type == "text" and not self._domain.vocabulary(slot)

    def _some(self, values: Mapping[str, Value], most: int) -> dict[str, Value]:
        names = [name for name in values if not self._is_open(self._domain.slots[name])]
        chosen = self._rng.sample(names, min(len(names), self._rng.randint(0, most)))
        return {name: values[name] for name in names if name in chosen}

    def _open(self) -> Said:
        self._told = {}
        if any(self._domain.slots[name].type == "text" for name in self._goal.search) and self._takes(
            "wants the missing"
        ):
            said = self._say("request missing", value=self._words.say("some missing"))
        else:
            booking = self._some(self.wanted.values, 2) if self._rng.random() < 0.3 else {}
            counted = {"people", "tickets"} & {self._domain.slots[name].role for name in booking}
            search = self._some(self._goal.search, 3)
            search = {n: v for n, v in search.items() if not (counted and self._domain.slots[n].is_numeric)}
            said = self._say("request", search | booking)
        if self._takes("story"):
            return replace(said, text=self._words.say("with story", story=self._words.say("story"), request=said.text))
        return said

    def _respond(self, state: State, bookings: Sequence[Booking]) -> Said:
        if len(self._kinds) > 1 and self._rng.random() < 0.4 and self._takes("chats"):
            return self._say("small talk")
        if state.order:
            return self._check(state.order, bookings)
        if bookings:
            return self._review(bookings)
        if state.domain != self._domain.name:
            return self._say("request", self._some(self._goal.search, 3), corrects=True)
        task = state.tasks[self._domain.name]
        if mended := self._mend(task):
            return mended
        if state.asked in self._domain.slots and state.awaiting in (None, "times"):
            return self._answer(self._domain.slots[state.asked or ""])
        return self._choose(task) if self._goal.row else self._say("accept")

    def _check(self, order: Order, bookings: Sequence[Booking]) -> Said:
        if order.kind == "cancel":
            right = len(bookings) == 1 and self._goal.is_row(bookings[0].row)
            return self._say("no" if right else "yes", corrects=right)
        if order.domain != self._domain.name or (bookings and order.kind == "book"):
            return self._say("no", corrects=True)
        if not self._goal.is_row(order.row):
            return self._name(corrects=True)
        if wrong := self.wanted.differences(order.values):
            if known := {name: self.wanted.values[name] for name in wrong if name in self.wanted.values}:
                return self._say("correct", known, corrects=any(n in self._told or n in order.values for n in known))
            return self._say("indifferent to", corrects=True, slot=self._words.noun(wrong[0]))
        if self.wanted is not self._goal and not self._changes_late:
            return self._rethink("rethink")
        return self._say("yes")

    def _review(self, bookings: Sequence[Booking]) -> Said:
        booking = bookings[-1]
        if len(bookings) > 1 or booking.domain != self._domain.name or not self._goal.is_row(booking.row):
            return self._say("cancel", corrects=True)
        if self.wanted is not self._goal:
            return self._rethink("change")
        if wrong := [name for name in self._goal.differences(booking.values) if name in self._goal.values]:
            return self._say("change", {name: self._goal.values[name] for name in wrong}, corrects=True)
        return self._say("bye")

    def _rethink(self, kind: str) -> Said:
        changed = {name: self._goal.values[name] for name in self._goal.differences(self.wanted.values)}
        self.wanted = self._goal
        return self._say(kind, changed)

    def _mend(self, task: Task) -> Said | None:
        """Puts right the search values that rule its row out."""
        table, row = self._domain.table, self._goal.row
        for name in [*task.values, *task.excluded] if table and row else ():
            others = task.query(self._domain).without(*(other for other in self._domain.slots if other != name))
            if table and row and not table.fits(row, others):
                misread = self._kinds[-1] != "request missing"
                if self._domain.slots[name].purpose == "label":
                    return self._name(misread)
                if name in self._goal.search:
                    return self._say("instead", {name: self._goal.search[name]}, misread)
                return self._say("indifferent to", corrects=misread, slot=self._words.noun(name))
        return None

    def _answer(self, slot: Slot) -> Said:
        value = {**self._goal.search, **self.wanted.values}.get(slot.name)
        if value is None or (slot.purpose == "search" and not slot.required and self._rng.random() < 0.15):
            return replace(self._say("indifferent"), values={slot.name: DONTCARE})
        if self._told.get(slot.name) == value:
            return self._say("narrow", {slot.name: value}, corrects=True)
        if isinstance(value, bool):
            said = self._say("wanted" if value else "unwanted")
        else:
            said = self._say("open answer" if self._is_open(slot) else "answer", value=self._words.value(slot, value))
        return replace(said, values={slot.name: value})

    def _choose(self, task: Task) -> Said:
        if task.subject and self._goal.is_row(task.subject):
            if self._domain.tell and self._takes("asks"):
                return self._say("question", slot=self._words.noun(self._rng.choice(self._domain.tell)))
            return self._with_details(self._say("accept"))
        if (place := next((at for at, row in enumerate(task.offered) if self._goal.is_row(row)), None)) is not None:
            if self._is_named_alone(task.offered[place]) and self._rng.random() < 0.7:
                return self._with_details(self._name(kind="pick"))
            return self._say("pick", name=self._words.say("position", nth=self._words.position(place)))
        unsaid = [name for name, value in self._goal.search.items() if plain(task.values.get(name)) != plain(value)]
        unsaid = [name for name in unsaid if name not in self._told]
        if unsaid and self._rng.random() < 0.7:
            return self._say("narrow", {unsaid[0]: self._goal.search[unsaid[0]]})
        named = self._domain.label and self._domain.label.name in task.values
        return self._say("others") if named or ("others" not in self._kinds and len(task.offered) > 1) else self._name()

    def _is_named_alone(self, row: Row) -> bool:
        assert self._domain.table and self._domain.label
        return self._domain.table.count(Query({self._domain.label.name: self._domain.label_of(row)})) == 1

    def _name(self, corrects: bool = False, kind: str = "name") -> Said:
        assert self._domain.label
        name = self._domain.label_of(self._goal.row)
        return replace(self._say(kind, corrects=corrects, name=name), values={self._domain.label.name: name})

    def _with_details(self, said: Said) -> Said:
        more = self._some({name: value for name, value in self.wanted.values.items() if name not in self._told}, 3)
        text = self._words.say("and", first=said.text, second=self._words.phrases(more)) if more else said.text
        return Said(text, {**said.values, **more})


class ModelCustomer:
    def __init__(self, definition: Definition, goal: Goal, today: date, rng: random.Random, model: Model) -> None:
        manner = rng.choice(("brief", "chatty", "hurried, with the odd typo", "formal"))
        instructions = (
            f"You play a customer who is writing to {definition.name} in {definition.language.locale.english_name}. "
            f"Your manner is {manner}. Write only the customer's next message, in one or two sentences. Give your "
            "wishes a few at a time, and answer what you are asked. Say yes to a summary only if it matches your "
            f"errand, and otherwise correct it. Once you are told that it is booked, write only {_FINISHED}."
        )
        errand = "\n".join(goal.steps(definition, today))
        self.wanted, self._model, self._prefix = goal, model, (Message("system", instructions),)
        self._messages = [Message("user", inert(f"Your errand:\n{errand}\nWrite your first message."))]

    def speak(self, heard: Heard) -> Said | None:
        if heard.state.handoff:
            return None
        if heard.reply:
            self._messages.append(Message("user", inert(heard.reply)))
        try:
            text = one_line(self._model.complete(Request(self._prefix, tuple(self._messages), 120)))
        except BadAnswer:
            return None
        self._messages.append(Message("assistant", text))
        return None if _FINISHED in text else Said(text)
