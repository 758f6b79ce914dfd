"""A customer played by a seeded script."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from deskhand.bookings.booking import Booking
from deskhand.bookings.orders import Opening
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.dialogue.slot_roles import rows_are_resources
from deskhand.dialogue.state import Order
from deskhand.dialogue.task import Task
from deskhand.language.text import TOKEN, fold
from deskhand.testing.simulation.customers import Heard, Said
from deskhand.testing.simulation.frames import Frames, packaged_frames
from deskhand.testing.simulation.goals import Goal, draw_values, empty_diary, nearest_to, plain
from deskhand.testing.simulation.speech import Speech, samples

# The share of customers with each habit.
HABITS = {
    "changes mind": 0.3,
    "typos": 0.3,
    "story": 0.3,
    "wants the missing": 0.2,
    "asks": 0.2,
    "enquires": 0.2,
    "chats": 0.15,
}
_TYPO_SHARE = 0.5  # of such a customer's messages
_FRAMED_SHARE = 0.8  # of requests. The rest are in our own words, which can hold any slot.
_SAID_ONCE = ("yes", "accept", "name", "contact", "cancel")


class ScriptedCustomer:
    """It says yes only to a summary of what it wants, so a wrong booking is always the assistant's doing."""

    def __init__(
        self, definition: Definition, goal: Goal, today: date, rng: random.Random, frames: Frames | None = None
    ) -> None:
        self.goal, self._domain, self._rng = goal, goal.domain, rng
        frames = (frames or packaged_frames()) if definition.language.code == "en" else None
        self._words, self._answers = Speech(definition, goal.domain, today, rng, frames), definition.answers.entries
        self.habits = {name for name, share in HABITS.items() if rng.random() < share}
        self._due = set(self.habits)
        self.wanted = goal
        if "changes mind" in self.habits:
            others = draw_values(goal.domain, goal.search, samples(definition.language.code), today, rng) or {}
            if name := self._changeable(others):
                first = replace(goal, values={**goal.values, name: others[name]})
                self.wanted = nearest_to(first, empty_diary(definition, today)) or goal
        self._changes_late = rng.random() < 0.4
        self._told: dict[str, Value] = {}
        self._kinds: list[str] = []
        self._told_contact = False

    def _changeable(self, others: Mapping[str, Value]) -> str | None:
        """A date or time of a pair could end up on the wrong side of the other."""
        types = [self._domain.slots[name].type for name in others]
        names = [name for name, kind in zip(others, types, strict=True) if types.count(kind) == 1 and kind != "text"]
        names = [name for name in names if others[name] != self.goal.values[name]]
        return self._rng.choice(names) if names else None

    def speak(self, heard: Heard) -> Said | None:
        if self._kinds[-1:] == ["bye"] or heard.state.handoff:
            return None
        said = self._respond(heard) if self._kinds else self._open()
        if self._kinds[-2:] in ([kind, kind] for kind in _SAID_ONCE):
            said = replace(said, corrects=True)
        self._told |= said.values
        if (slot := self._domain.resource_slot) and (resource := said.values.get(slot.name)):
            named = None if resource == DONTCARE else str(resource)
            self.goal, self.wanted = replace(self.goal, resource=named), replace(self.wanted, resource=named)
        # Nobody could tell a mistyped name or address from the right one.
        is_open = self._kinds[-1] == "contact" or any(self._is_open(self._domain.slots[name]) for name in said.values)
        if "typos" in self.habits and not is_open and self._rng.random() < _TYPO_SHARE:
            return replace(said, text=self._words.mistyped(said.text))
        return said

    def _say(
        self,
        kind: str,
        values: Mapping[str, Value] | None = None,
        corrects: bool = False,
        spare: Mapping[str, Value] | None = None,
        **parts: str,
    ) -> Said:
        """It may give some of `spare` too. A customer who has to say the same kind of thing again spells it out."""
        is_repeat, values = self._kinds[-1:] == [kind] and corrects, values or {}
        self._kinds.append(kind)
        if not is_repeat and (framed := self._words.framed(kind, values, spare)):
            return Said(*framed, corrects)
        return Said(self._words.say(kind, details=self._words.phrases(values, is_repeat), **parts), values, corrects)

    def _untold(self) -> dict[str, Value]:
        return {name: value for name, value in self.wanted.values.items() if name not in self._told}

    def _takes(self, habit: str) -> bool:
        due = habit in self._due
        self._due.discard(habit)
        return due

    def _is_open(self, slot: Slot) -> bool:
        return self._domain.is_open(slot)

    def _some(self, values: Mapping[str, Value], most: int) -> dict[str, Value]:
        names = [name for name in values if not self._is_open(self._domain.slots[name])]
        chosen = self._rng.sample(names, min(len(names), self._rng.randint(0, most)))
        return {name: values[name] for name in names if name in chosen}

    def _open(self) -> Said:
        if any(self._domain.slots[name].type == "text" for name in self.goal.search) and self._takes(
            "wants the missing"
        ):
            said = self._say("request missing", value=self._words.say("some missing"))
        elif self._rng.random() < _FRAMED_SHARE and (framed := self._words.framed("request", {}, self._wishes())):
            self._kinds.append("request")
            said = Said(*framed)
        else:
            booking = self._some(self.wanted.values, 2) if self._rng.random() < 0.3 else {}
            counted = {"people", "tickets"} & {self._domain.slots[name].role for name in booking}
            search = self._some(self.goal.search, 3)
            search = {n: v for n, v in search.items() if not (counted and self._domain.slots[n].is_numeric)}
            self._kinds.append("request")
            said = Said(self._words.say("request", details=self._words.phrases(search | booking)), search | booking)
        if self._takes("story"):
            return replace(said, text=self._words.say("with story", story=self._words.say("story"), request=said.text))
        return said

    def _wishes(self) -> dict[str, Value]:
        label, row = self._domain.label, self.goal.row
        name = {label.name: self._domain.label_of(row)} if label and row and self._is_named_alone(row) else {}
        return {**self.goal.search, **name, **self.wanted.values}

    def _respond(self, heard: Heard) -> Said:
        state, bookings = heard.state, heard.bookings
        if len(self._kinds) > 1 and self._rng.random() < 0.4 and self._takes("chats"):
            return self._say("small talk")
        if self._answers and self._rng.random() < 0.4 and self._takes("enquires"):
            return self._enquire()
        if state.order:
            return self._check(state.order, bookings)
        if state.awaiting == "person":
            return self._say("no")
        if state.awaiting == "contact":
            return self._give_contact()
        if settled := self._settle(heard):
            return settled
        if bookings:
            return self._review(bookings)
        if state.domain != self._domain.name:
            # A question about the business, or a request that fits several domains, is rightly followed by this.
            is_misread = bool(state.domain or self._told)
            return self._say("request", self._some(self.goal.search, 3), is_misread)
        task = state.tasks[self._domain.name]
        if mended := self._mend(task):
            return mended
        if state.awaiting == "times":
            return self._give_start(state.times)
        if state.asked in self._domain.slots and state.awaiting is None:
            return self._answer(self._domain.slots[state.asked or ""])
        return self._choose(task) if self.goal.row else self._say("accept")

    def _enquire(self) -> Said:
        entry = self._rng.choice(self._answers)
        text = self._say("enquiry", topic=entry.question.lower()).text
        is_question = entry.question.endswith(("?", "？"))
        return Said(entry.question if is_question else text, expects=(fold(entry.text.splitlines()[0]),))

    def _give_contact(self) -> Said:
        self._kinds.append("contact")
        said, self._told_contact = Said(self._words.contact(self.goal.contact), corrects=self._told_contact), True
        return said

    def _start(self) -> dict[str, Value]:
        slots = filter(None, (self._domain.date_slot, self._domain.time_slot))
        return {slot.name: self.wanted.values[slot.name] for slot in slots if slot.name in self.wanted.values}

    def _give_start(self, offered: Sequence[str]) -> Said:
        """Its own is free. The day needs no repeating where all the times that were named are on it."""
        start, day = self._start(), self._domain.date_slot
        corrects = start.items() <= self._told.items()
        if day and len(start) > 1 and not corrects and {one[:10] for one in offered} == {start.get(day.name)}:
            del start[day.name]
        return self._say("instead" if corrects else "answer", start, corrects, value=self._words.phrases(start))

    def _settle(self, heard: Heard) -> Said | None:
        """If what it asked for cannot be had, it takes a time or a row that was offered, or else tries another day."""
        state, reference = heard.state, next((booking.reference for booking in heard.bookings), None)
        is_told = self._start().items() <= self._told.items() and bool(self._start())
        is_early = state.awaiting is None and state.asked in self._domain.slots and state.asked not in self._told

        def is_free(goal: Goal) -> bool:
            return isinstance(heard.diary.check(goal.request(reference)), Opening)

        if not self._domain.diary or is_early or not (is_told or state.awaiting == "times") or is_free(self.wanted):
            return None
        task = state.tasks.get(self._domain.name, Task())
        rows = task.offered if rows_are_resources(self._domain) and state.awaiting != "times" and not reference else ()
        offers = [self.wanted.starting(start) for start in state.times]
        offers += filter(None, (self.wanted.with_row(row) for row in rows if self._is_named_alone(row)))
        free = list(filter(is_free, offers))
        if not (other := self._rng.choice(free) if free else nearest_to(self.wanted, heard.diary, reference)):
            return self._say("bye")
        is_same_row, self.goal = other.row == self.wanted.row, other
        self.wanted = other
        if not is_same_row:
            return self._name(kind="pick")
        start = self._start()
        return self._say("answer" if free else "instead", start, value=self._words.phrases(start))

    def _check(self, order: Order, bookings: Sequence[Booking]) -> Said:
        if order.kind == "cancel":
            right = len(bookings) == 1 and self.goal.is_row(bookings[0].row)
            return self._say("no" if right else "yes", corrects=right)
        if order.domain != self._domain.name or (bookings and order.kind == "book"):
            return self._say("no", corrects=True)
        if not self.goal.is_row(order.row):
            return self._name(corrects=True)
        if wrong := self.wanted.differences(order.values):
            if known := {name: self.wanted.values[name] for name in wrong if name in self.wanted.values}:
                return self._say("correct", known, corrects=any(n in self._told or n in order.values for n in known))
            return self._say("indifferent to", corrects=True, slot=self._words.noun(wrong[0]))
        if (slot := self._domain.resource_slot) and not self.goal.has_resource(order):
            return self._say("correct", {slot.name: self.goal.resource or ""}, corrects=True)
        if order.kind == "book" and not self.goal.is_for(order):
            return self._give_contact()
        if self.wanted.values != self.goal.values and not self._changes_late:
            return self._rethink("rethink")
        return self._say("yes")

    def _review(self, bookings: Sequence[Booking]) -> Said:
        booking = bookings[-1]
        if len(bookings) > 1 or booking.domain != self._domain.name or not self.goal.is_row(booking.row):
            return self._say("cancel", corrects=True)
        if self.wanted.values != self.goal.values:
            return self._rethink("change")
        if wrong := [name for name in self.goal.differences(booking.values) if name in self.goal.values]:
            return self._say("change", {name: self.goal.values[name] for name in wrong}, corrects=True)
        return self._say("bye")

    def _rethink(self, kind: str) -> Said:
        changed = {name: self.goal.values[name] for name in self.goal.differences(self.wanted.values)}
        self.wanted = self.goal
        return self._say(kind, changed)

    def _mend(self, task: Task) -> Said | None:
        """Puts right the search values that rule its row out."""
        table, row = self._domain.table, self.goal.row
        for name in [*task.values, *task.excluded] if table and row else ():
            others = task.query(self._domain).without(*(other for other in self._domain.slots if other != name))
            if table and row and not table.fits(row, others):
                misread = "request missing" not in self._kinds or name in self._told
                if self._domain.slots[name].purpose == "label":
                    return self._name(misread)
                if name in self.goal.search:
                    return self._say("instead", {name: self.goal.search[name]}, misread)
                # What it asked of its first choice need not hold of the one that it took instead.
                return self._say(
                    "indifferent to", corrects=misread and name not in self._told, slot=self._words.noun(name)
                )
        return None

    def _answer(self, slot: Slot) -> Said:
        if slot is self._domain.label:
            return self._name(kind="pick")
        value = {**self.goal.search, **self.wanted.values}.get(slot.name)
        if value is None or (slot.purpose == "search" and not slot.required and self._rng.random() < 0.15):
            return replace(self._say("indifferent"), values={slot.name: DONTCARE})
        if self._told.get(slot.name) == value:
            return self._say("narrow", {slot.name: value}, corrects=True)
        if isinstance(value, bool):
            said = self._say("wanted" if value else "unwanted")
        else:
            kind = "open answer" if self._is_open(slot) else "answer"
            # A frame's first hole is what was asked for, so only a day's frame can hold more.
            spare = self._untold() if slot.type == "date" else None
            said = self._say(kind, {slot.name: value}, spare=spare, value=self._words.value(slot, value))
        return replace(said, values={**said.values, slot.name: value})

    def _choose(self, task: Task) -> Said:
        if task.subject and self.goal.is_row(task.subject):
            if (columns := self._askable(task.subject)) and self._takes("asks"):
                column = self._rng.choice(columns)
                expects = tuple(TOKEN.findall(fold(task.subject[column] or "")))
                return replace(self._say("question", slot=self._words.noun(column)), expects=expects)
            return self._with_details(self._say("accept", spare=self._untold()))
        if (place := next((at for at, row in enumerate(task.offered) if self.goal.is_row(row)), None)) is not None:
            if self._is_named_alone(task.offered[place]) and self._rng.random() < 0.7:
                return self._with_details(self._name(kind="pick"))
            if nth := self._words.position(place):
                return self._say("pick", name=self._words.say("position", nth=nth))
            return self._name(kind="pick")
        unsaid = [name for name, value in self.goal.search.items() if plain(task.values.get(name)) != plain(value)]
        unsaid = [name for name in unsaid if name not in self._told]
        if unsaid and self._rng.random() < 0.7:
            return self._say("narrow", {unsaid[0]: self.goal.search[unsaid[0]]})
        named = self._domain.label and self._domain.label.name in task.values
        return self._say("others") if named or ("others" not in self._kinds and len(task.offered) > 1) else self._name()

    def _askable(self, row: Row) -> list[str]:
        """The columns of which an answer repeats some of the cell."""
        assert self._domain.table
        columns = self._domain.table.columns
        return [
            name
            for name in self._domain.tell
            if row.get(name) and columns[name].type not in ("boolean", "date", "time")
        ]

    def _is_named_alone(self, row: Row) -> bool:
        assert self._domain.table and self._domain.label
        return self._domain.table.count(Query({self._domain.label.name: self._domain.label_of(row)})) == 1

    def _name(self, corrects: bool = False, kind: str = "name") -> Said:
        assert self._domain.label
        name = self._domain.label_of(self.goal.row)
        return self._say(kind, {self._domain.label.name: name}, corrects, name=name)

    def _with_details(self, said: Said) -> Said:
        more = self._some(self._untold(), 3) if not said.values and self._rng.random() < 0.5 else {}
        text = self._words.say("and", first=said.text, second=self._words.phrases(more)) if more else said.text
        return Said(text, {**said.values, **more})
