"""The working notes of one check: what the message has been shown to say so far, and which words said it."""

from dataclasses import dataclass, field
from functools import cached_property

from deskhand.catalog.cells import Value, clock_minutes
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.language.text import words
from deskhand.understanding.claims import Claims
from deskhand.understanding.patterns.findings import Problem
from deskhand.understanding.patterns.utterance import Mention, Span, Utterance
from deskhand.understanding.reading import Context

_SHORTEST_STORY = 5  # tokens


@dataclass
class Evidence:
    definition: Definition
    domain: Domain
    utterance: Utterance
    context: Context
    claims: Claims
    values: dict[str, Value] = field(default_factory=dict)
    excluded: dict[str, tuple[Value, ...]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    used: list[Span] = field(default_factory=list)
    spans: dict[str, Span] = field(default_factory=dict)  # The words for each slot's value or problem, if it has any.

    @property
    def found_any(self) -> bool:
        return bool(self.values or self.excluded or self.problems or self.questions)

    @property
    def mentions(self) -> list[Mention]:
        return self.utterance.mentions(self.domain)

    @property
    def asked(self) -> Slot | None:
        """The slot that the last reply asked for, if it is this domain's."""
        return self.domain.slots.get(self.context.asked or "") if self.context.domain == self.domain.name else None

    def held(self, slot: Slot) -> Value | None:
        """The slot's value before this message."""
        value = self.context.values.get(self.domain.name, {}).get(slot.name)
        return None if value == DONTCARE else value

    def is_settled(self, slot: Slot) -> bool:
        return slot.name in self.values or any(problem.slot == slot.name for problem in self.problems)

    def is_used(self, span: Span) -> bool:
        return any(start < span[1] and span[0] < end for start, end in self.used)

    @cached_property
    def stories(self) -> list[Span]:
        """The parts that tell of the customer's life and ask for nothing."""
        said = self.utterance
        stories = [clause for clause in said.clauses if said.is_past(clause)]
        if said.says("personal") and not said.says("human"):  # A question about the desk itself is no request.
            return [s for s in said.sentences if said.says("personal", s) or not said.is_request(s)]
        if said.is_request():
            for sentence in said.sentences:
                chatty = self.claims.mode != "task" and len(words(said[sentence])) >= _SHORTEST_STORY
                if not said.is_request(sentence) and (chatty or said.recounts(sentence)):
                    stories.append(sentence)
        return stories

    def in_story(self, span: Span) -> bool:
        return any(start <= span[0] < end for start, end in self.stories)

    def is_plainly_meant(self, span: Span) -> bool:
        """Whether a value here counts even though the tracker did not claim it."""
        if self.in_story(span):
            return False
        start, end = self.utterance.clause_at(span[0])
        quoted = filter(None, map(self.utterance.locate, self.claims.slots.values()))
        beside_claim = self.claims.mode == "mixed" and any(start <= at < end for at, _ in quoted)
        return self.claims.mode == "task" or beside_claim or self.utterance.is_request((0, end))

    @cached_property
    def small_talk(self) -> list[Utterance]:
        """The earlier talk, latest first, if this message points back to something."""
        said = self.utterance
        if said.language.knows("refer") and not said.says("refer"):
            return []
        return [Utterance(message, said.language, said.today) for message in reversed(self.context.small_talk)]

    def take(self, slot: Slot, value: Value, span: Span | None = None) -> None:
        """Sets a slot, or records why the value cannot stand."""
        if span:
            self.used.append(span)
            self.spans[slot.name] = span
        said = self.utterance[span] if span else str(value)
        if value == DONTCARE:
            self.values[slot.name] = value
        elif slot.type == "integer" and value != int(value):
            self.problems.append(Problem(slot.name, "invalid", said))
        elif slot.min is not None and value < slot.min:  # type: ignore[operator]
            self.problems.append(Problem(slot.name, "too_low", said, (slot.min,)))
        elif slot.max is not None and value > slot.max:  # type: ignore[operator]
            self.problems.append(Problem(slot.name, "too_high", said, (slot.max,)))
        elif slot.is_numeric and slot.min is None and slot.purpose == "book" and float(value) < self._least(slot):
            self.problems.append(Problem(slot.name, "too_low", said, (self._least(slot),)))
        elif slot.purpose == "book" and slot.values and value not in slot.values:
            self.problems.append(Problem(slot.name, "invalid", said, slot.values))
        elif slot.type == "date" and not slot.is_bound and str(value) < self.utterance.today.isoformat():
            self.problems.append(Problem(slot.name, "past", said))
        elif slot.type == "time" and slot.purpose == "book" and clock_minutes(str(value)) > 24 * 60:
            self.problems.append(Problem(slot.name, "invalid", said))
        else:
            self.values[slot.name] = value

    @staticmethod
    def _least(slot: Slot) -> int:
        return int(slot.role in ("people", "tickets", "nights", "days"))

    def refuse(self, problem: Problem, span: Span) -> None:
        self.used.append(span)
        self.spans[problem.slot] = span
        self.problems.append(problem)

    def withdraw(self, slot: Slot) -> None:
        """Its words are unexplained again, so that they still spoil a yes."""
        self.values.pop(slot.name, None)
        self.problems = [problem for problem in self.problems if problem.slot != slot.name]
        if span := self.spans.pop(slot.name, None):
            self.used.remove(span)

    def exclude(self, slot: Slot, value: Value, span: Span) -> None:
        self.used.append(span)
        if slot.purpose != "book":
            self.excluded[slot.name] = (*self.excluded.get(slot.name, ()), value)

    def leftover(self, *cues: str) -> list[str]:
        """The meaningful words that no value, no name of the domain and none of `cues` accounts for."""
        text = self.utterance.text
        named = self.utterance.naming(self.domain.name, *self.domain.synonyms)
        for start, end in [*self.used, *named, *(span for cue in cues for span in self.utterance.find(cue))]:
            text = text[:start] + " " * (end - start) + text[end:]
        return self.utterance.language.content(text)
