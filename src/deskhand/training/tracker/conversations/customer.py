"""A made-up customer, who chooses what to say next and so knows what it means."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE, ENDS, HEAD_COUNTS, Slot
from deskhand.language.text import has_han
from deskhand.training.tracker.conversations.phrasebook import OwnWords, Phrasebook, Wording
from deskhand.training.tracker.conversations.wishes import any_row, gossip, wish
from deskhand.understanding.claims import DETAILS, OTHER, Move
from deskhand.understanding.reading import Context, Mode

_ALWAYS = {"small_talk": 0.8, "human": 0.1, "restart": 0.15, "switch": 0.3}
# How often each thing is said, by what the desk has just asked.
_HABITS: Mapping[str | None, Mapping[str, float]] = {
    "opening": {"open": 10, "book_by_name": 4, "ask_by_name": 2, "hello": 0.6, "small_talk": 1.5},
    "asked": {"answer": 10, "no_preference": 2, "refine": 1.2, "exclude": 0.6, "ask": 0.5, "book": 1},
    "pick": {"pick": 3, "book_by_name": 3, "ask_by_name": 2, "refine": 2.5, "more": 0.6, "choose": 0.5, "exclude": 0.5},
    "offer": {
        "yes": 2.5,
        "book": 5,
        "ask": 5,
        "no": 0.8,
        "refine": 1.5,
        "off_topic": 0.8,
        "more": 0.4,
        "no_preference": 0.3,
    },
    "book": {"yes": 6, "correct": 4, "no": 1, "doubt": 0.6, "ask": 0.8},
    "change": {"yes": 6, "correct": 1.5, "no": 1},
    "cancel": {"yes": 5, "keep": 2},
    "relax": {"yes": 3, "no": 1, "refine": 4, "no_preference": 1.5},
    "booked": {"thanks": 1.5, "bye": 1, "change": 4, "cancel": 2.5, "switch": 5, "status": 0.6, "ask": 1},
    None: {"open": 2, "refine": 2, "ask": 2, "switch": 3, "thanks": 1, "bye": 1},
}
_PLAIN = {
    "yes": Move.YES, "no": Move.NO, "keep": Move.NO, "doubt": Move.NO, "cancel": Move.CANCEL, "restart": Move.RESTART,
    "human": Move.HUMAN, "status": Move.STATUS, "more": Move.MORE, "choose": Move.CHOOSE,
    "hello": Move.HELLO, "thanks": Move.THANKS, "bye": Move.BYE,
}  # fmt: skip


@dataclass
class Said:
    text: str = ""
    mode: Mode = "task"
    move: Move | None = None
    values: dict[str, Value] = field(default_factory=dict)
    excluded: dict[str, tuple[Value, ...]] = field(default_factory=dict)
    questions: tuple[str, ...] = ()
    pick: int | None = None


class Customer:
    def __init__(
        self, definition: Definition, own: Mapping[str, OwnWords], book: Phrasebook, today: date, rng: random.Random
    ) -> None:
        self._definition, self._own, self._phrases, self._today, self._rng = definition, own, book, today, rng
        self._enter(rng.choice(list(definition.domains.values())))

    def _enter(self, domain: Domain) -> None:
        self.domain, self._row = domain, any_row(domain, self._rng)
        own = self._own.get(domain.name, OwnWords())
        self._words = Wording(self._definition.language, domain, own, self._phrases, self._today, self._rng)

    def speak(self, context: Context) -> Said:
        self._context, rng = context, self._rng
        awaited = context.awaiting if context.awaiting in _HABITS else None
        situation = awaited or ("asked" if context.asked else "booked" if context.references else None)
        habits = {**_ALWAYS, **_HABITS.get(situation if context.domain else "opening", _HABITS[None])}
        while True:
            (habit,) = rng.choices(list(habits), list(habits.values()))
            said = self._said = Said(move=_PLAIN.get(habit))
            write: Callable[[], str] | None = getattr(self, f"_{habit}", None)
            if text := write() if write else self._words.say(habit, thing=self._words.thing()):
                break
        if said.move in (Move.HELLO, Move.THANKS, Move.BYE):
            said.mode = "chitchat"
        elif said.mode == "task" and (said.values or said.questions or habit in ("open", "switch")):
            text = self._embellished(text)
        said.text = text[:1].upper() + text[1:] if rng.random() < 0.7 else text.lower()
        return said

    def _embellished(self, text: str) -> str:
        rng, words = self._rng, self._words
        whole = text if text[-1] in ".?!。？！" else text + words.say("the stop")
        if (luck := rng.random()) < 0.16:
            self._said.mode, story = "mixed", self._gossip("stories")
            story += "" if story[-1] in '.?!。？！"' else words.say("the stop")
            return words.say("with story", story=story, request=whole[:1].upper() + whole[1:])
        if luck < 0.21:
            return self._gossip("aside").replace("<>", text.rstrip(".?!。？！"))
        return words.say("politely", request=text) if luck < 0.35 else whole if luck < 0.65 else text

    def _gossip(self, name: str) -> str:
        return gossip(name, self.domain, self._words, self._today, self._rng)

    def _held(self) -> Mapping[str, Value]:
        return self._context.values.get(self.domain.name, {})

    def _some(self, purpose: str, counts: Sequence[int], held: bool | None = False) -> list[Slot]:
        slots = [slot for slot in self.domain.having(purpose) if held is None or (slot.name in self._held()) == held]
        chosen = self._rng.sample(slots, min(len(slots), self._rng.choice(counts)))
        return chosen if self._rng.random() < 0.5 else sorted(chosen, key=slots.index)

    def _wish(self, slot: Slot) -> Value:
        """A value that differs from the one held, and from the journey's other end, where there is a choice."""
        taken = [self._held().get(slot.name)]
        if slot.role in ENDS:
            ends = (other.name for other in self.domain.slots.values() if other.role in ENDS)
            taken += [self._said.values.get(name, self._held().get(name)) for name in ends]
        for row in (self._row, None, None):
            if (value := wish(self.domain, slot, row, self._words, self._today, self._rng)) not in taken:
                break
        self._said.values[slot.name] = value
        return value

    def _fragments(self, slots: Sequence[Slot]) -> str:
        return self._words.joined([self._as_before(s) or self._words.fragment(s, self._wish(s)) for s in slots])

    def _as_before(self, slot: Slot) -> str:
        """ "On the same day", or "from the hotel"."""
        for name, values in reversed(list(self._context.values.items())):
            other = self._definition.domains[name]
            if other is self.domain or self._rng.random() < 0.5:
                continue
            if slot.role in ENDS and not self.domain.vocabulary(slot) and (row := self._context.rows.get(name)):
                if other.label_of(row) in self._said.values.values() or any(
                    s.role in ENDS for s in other.slots.values()
                ):
                    continue
                self._said.values[slot.name] = label = other.label_of(row)
                there = self._words.say("the row", thing=name) if self._definition.language.is_own(name) else label
                return self._words.say(slot.role, value=self._rng.choice([label, there]))
            for kind, suits in (("day", lambda s: s.type == "date"), ("group", lambda s: s.role in HEAD_COUNTS)):
                sources = [s for s in other.having("book") if suits(s) and s.name in values]
                if len(sources) == 1 and [s for s in self.domain.slots.values() if suits(s)] == [slot]:
                    self._said.values[slot.name] = values[sources[0].name]
                    return self._words.say(f"same {kind}")
        return ""

    def _name(self) -> str:
        """A row's name, or of an offered one the word that sets it apart."""
        label, context = self.domain.label, self._context
        offered = context.offered if context.domain == self.domain.name else ()
        name = self._rng.choice(offered) if offered else self.domain.label_of(self._row)
        if not label or not name:
            return ""
        self._said.values[label.name], vocabulary = name, self.domain.vocabulary(label)
        parts = [
            part for part in name.split() if len(part) > 3 and vocabulary and vocabulary.containing(part) == [name]
        ]
        short = parts and not has_han(name) and self._rng.random() < (0.3 if offered else 0.1)
        return self._rng.choice(parts) if short else self._words.spoken(label, name)

    def _small_talk(self) -> str:
        self._said.mode = "chitchat"
        return self._gossip(self._rng.choice(["small_talk", "small_talk", "stories"]))

    def _open(self) -> str:
        slots = self._some("search", (0, 1, 1, 2, 2, 3, 4), None)
        slots += self._some("book", (0, 0, 0, 1, 2) if self.domain.table else (0, 1, 2, 3, 4), None)
        want = self._words.want()
        if (
            slots
            and slots[0].type == "text"
            and slots[0].column
            and slots[0].role not in ENDS
            and self._rng.random() < 0.35
        ):
            first = slots.pop(0)
            want = self._words.say(
                "want such", value=self._words.spoken(first, self._wish(first)), thing=self._words.thing()
            )
        wanted = self._words.say("the wish", want=want, details=self._fragments(slots)) if slots else want
        return self._words.say("open", want=wanted)

    def _switch(self) -> str:
        if not self._context.domain or not (
            others := [d for d in self._definition.domains.values() if d is not self.domain]
        ):
            return ""
        self._enter(self._rng.choice(others))
        request = (self._rng.random() < 0.25 and self._book_by_name()) or self._open()
        return self._words.say("switch", request=request)

    def _book_by_name(self) -> str:
        if not self.domain.bookable or not (name := self._name()):
            return ""
        self._said.move = Move.BOOK
        details = self._fragments(self._some("book", (0, 1, 2, 3, 4), None))
        return self._words.say("book it", it=name, details=details) if details else self._words.say("take", it=name)

    def _book(self) -> str:
        if not (details := self._fragments(self._some("book", (1, 2, 3, 4)))):
            return ""
        self._said.move = Move.BOOK
        return self._words.say("book details", details=details)

    def _position(self) -> str:
        self._said.pick = self._rng.randrange(min(3, len(self._context.offered)) or 1)
        return self._words.say("the position", nth=self._phrases["the ordinals"][self._said.pick])

    def _pick(self) -> str:
        position = self._position()
        if (luck := self._rng.random()) < 0.25 and (question := self._ask()):
            return self._words.say("ask of", it=position, question=question)
        if luck < 0.5 and (details := self._fragments(self._some("book", (1, 2, 3)))):
            self._said.move = Move.BOOK
            return self._words.say("book it", it=position, details=details)
        return self._words.say("take", it=position)

    def _ask(self) -> str:
        if not self.domain.public or not (
            self.domain.name in self._context.rows or self._said.values or self._said.pick is not None
        ):
            return ""
        if self._rng.random() < 0.07:
            self._said.questions = (DETAILS,)
            return self._words.say("details")
        columns = self.domain.tell if self.domain.tell and self._rng.random() < 0.6 else self.domain.public
        self._said.questions = tuple(self._rng.sample(columns, min(len(columns), self._rng.choice((1, 1, 1, 2)))))
        slot = self.domain.slot_of(self._said.questions[0])
        vocabulary = self.domain.vocabulary(slot) if slot and slot.role not in ENDS else None
        if vocabulary and vocabulary.values and len(self._said.questions) == 1 and self._rng.random() < 0.3:
            return self._words.say("is it", value=self._rng.choice(vocabulary.values))
        return self._words.say("the next question").join(map(self._words.question, self._said.questions))

    def _ask_by_name(self) -> str:
        if not self.domain.public or not (name := self._name()):
            return ""
        if self._rng.random() < 0.5:
            return self._words.say("ask of", it=name, question=self._ask())
        self._said.questions = (self._rng.choice(self.domain.tell or self.domain.public),)
        return self._words.say("ask named", it=name, slot=self._words.noun(self._said.questions[0]))

    def _off_topic(self) -> str:
        self._said.questions = (OTHER,)
        return self._words.say("off_topic_questions")

    def _answer(self) -> str:
        slot = self.domain.slots[self._context.asked or ""]
        if self._rng.random() < 0.3:
            others = [other for other in self._some(slot.purpose, (0, 1, 2, 3)) if other is not slot]
            return self._fragments([slot, *others])
        value = self._wish(slot)
        if slot.type == "boolean":
            self._said.values[slot.name] = value or (DONTCARE if slot.purpose == "search" else False)
            self._said.move = Move.YES if value else Move.NO
            return self._words.say("wanted" if value else "not wanted")
        bare = self._words.say("answer", value=self._words.spoken(slot, value))
        others = [other for other in self._some(slot.purpose, (0, 0, 0, 1)) if other is not slot]
        return self._words.say("and", first=bare, second=self._fragments(others)) if others else bare

    def _no_preference(self) -> str:
        optional = [slot for slot in self.domain.having("search") if not slot.required]
        asked = [slot for slot in optional if slot.name == self._context.asked]
        if not optional:
            return ""
        slot = asked[0] if asked and self._rng.random() < 0.9 else self._rng.choice(optional)
        self._said.values[slot.name] = DONTCARE
        bare = [slot] == asked and self._rng.random() < 0.6
        text = self._words.say("any" if bare else "any named", slot=self._words.noun(slot.column or slot.name))
        others = [other for other in self._some("search", (0, 0, 1)) if other is not slot]
        return self._words.say("but", first=text, second=self._fragments(others)) if others else text

    def _refine(self) -> str:
        details = self._fragments(self._some("search", (1, 1, 2), None))
        return details and self._words.say("refine", details=details)

    def _exclude(self) -> str:
        slots = [slot for slot in self._some("search", (9,)) if slot.type == "text" and slot.role not in ENDS]
        if not slots:
            return ""
        value = self._wish(slots[0])
        self._said.values, self._said.excluded = {}, {slots[0].name: (value,)}
        return self._words.say("exclude", value=value)

    def _correct(self, frame: str = "correct") -> str:
        if not (slots := self._some("book", (1, 1, 1, 2), held=True)):
            return ""
        slot, held = slots[0], self._held()
        alone = sum(other.type == slot.type and other.name in held for other in self.domain.having("book")) == 1
        if slot.type == "boolean" or not alone or len(slots) > 1 or self._rng.random() < 0.4:
            return self._words.say(frame, details=self._fragments(slots))
        new, old = (self._words.spoken(slot, value) for value in (self._wish(slot), held[slot.name]))
        return self._words.say(frame, details=self._words.say("instead", new=new, old=old))

    def _change(self) -> str:
        self._said.move = Move.CHANGE
        return self._words.say("change what") if self._rng.random() < 0.1 else self._correct("change")
