"""Finds the phrases of a turn whose labels are values, as those of recorded and made-up conversations are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deskhand.catalog.cells import Value, clock_text
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.language.quantities import WEEKDAYS, Clock, Day, Number, Quantity, scan
from deskhand.language.text import fold, key
from deskhand.training.tracker.conversations.examples import Answers, TrainingExample, plain
from deskhand.training.tracker.labels import LabelledMessage, Source
from deskhand.understanding.candidates import Mention, lexicon_of, split
from deskhand.understanding.encoder.signs import MOVES
from deskhand.understanding.proposal import Phrase, Sign, Span, Target
from deskhand.understanding.validation.evidence import overlap

# Moves that these turns name wherever they occur, and those that they never have.
_NAMED = {"yes", "no", "change", "cancel", "restart", "person"}
_ABSENT = {"identity", "resume", "unclear", "repeat", "hours", "after"}
_NOUN = 12  # characters after a quantity, which its phrase may take in
_LEAD = re.compile(r"(?:on|at|for|about|around) +(?=\S)", re.IGNORECASE)  # No part of a phrase.
_SENTENCE = re.compile(r"[^.?!]+[.?!]*")
# A value in such a sentence may be asked about or ruled out, which the labels do not tell.
_DOUBTFUL = re.compile(r"\?|n['’]t\b|\b(?:not?|but|except|than|instead|avoid)\b", re.IGNORECASE)


def aligned(example: TrainingExample) -> LabelledMessage:
    """What the labels do not settle is left without one, such as a value that is only asked about."""
    found = _Alignment(example)
    is_chat = "chitchat" in example.modes
    message = LabelledMessage(
        example.definition,
        example.context,
        example.message,
        frozenset([example.domain, *([None, example.context.domain] if is_chat else [])]),
        tuple(found.phrases),
        () if example.modes == ("chitchat",) else tuple(found.unlabelled),
        tuple(found.unsigned),
        choices=found.choices,
        questions=() if example.acts and not is_chat else None,
        asked=None if example.questions is None else frozenset(_columns(example)),
        extremes=None,
    )
    return _with_moves(example, message)


def without_lead(text: str, span: Span) -> Span:
    return (lead.end(), span[1]) if (lead := _LEAD.match(text, *span)) else span


class _Alignment:
    def __init__(self, example: TrainingExample) -> None:
        self._example, text, definition = example, example.message, example.definition
        self._words = split(text)
        self._mentions = [m for m in lexicon_of(definition).mentions(self._words) if m.likeness == "value"]
        folded = fold(text) if len(fold(text)) == len(text) else text.lower()
        found = scan(folded, example.context.now.date(), definition.language.rules)
        self._quantities = [(without_lead(text, (one.start, one.end)), one.quantity) for one in found]
        self._doubtful = [one.span() for one in _SENTENCE.finditer(text) if _DOUBTFUL.search(one[0])]
        self.phrases: list[Phrase] = []
        self.unlabelled: list[Span] = []
        self.unsigned: list[Span] = []
        self.choices: dict[Target, tuple[Value | Source | None, ...]] = {}
        for name, slots in example.changes.items():
            for slot, answers in slots.items():
                self._changed(Target(name, slot), definition.domains[name].slots[slot], answers)
        self._said_again()
        self.unlabelled += [self._span(mention) for mention in self._mentions if self._may_be_meant(mention)]
        self.unlabelled += self._spare_quantities()

    def _changed(self, target: Target, slot: Slot, answers: Answers) -> None:
        values = [answer for answer in answers if answer is not None and answer != DONTCARE]
        spans = [span for value in values for span in self._spans(slot, target, value) if self._is_free(span)]
        self.choices[target] = (*answers, *[Source.SPOKEN] * bool(spans))
        is_marked = target in self._example.spans
        if len(set(spans)) == 1 or (spans and slot.type == "text"):
            if None not in answers or is_marked:
                self._add(max(spans, key=lambda span: span[1] - span[0]), target, slot)
        elif not spans and values and None not in answers and slot.type != "boolean" and not self._is_old(values):
            self.choices[target] += (Source.SPOKEN,)
            self.unlabelled.append((0, len(self._example.message)))
        self.unlabelled += spans if answers else [(0, len(self._example.message))] * (slot.purpose != "label")

    def _add(self, span: Span, target: Target, slot: Slot) -> None:
        sign: Sign = "at_least" if slot.match == "at_least" else "at_most" if slot.match == "at_most" else "is"
        if slot.purpose == "label" and self._example.questions:
            sign = "about"
        elif slot.purpose == "label" and self._is_doubtful(span):
            self.unsigned.append(span)
        self.phrases.append(Phrase(span, target, sign))

    def _said_again(self) -> None:
        """A value that is held changes no state, and still is a phrase. A bare number could be any slot's."""
        name = self._example.domain or ""
        for slot_name, value in self._example.context.values.get(name, {}).items():
            target, slot = Target(name, slot_name), self._example.definition.domains[name].slots[slot_name]
            if slot.is_numeric or target in self.choices or self._example.modes != ("task",):
                continue
            spans = [span for span in self._spans(slot, target, value) if self._is_free(span)]
            self.unlabelled += spans
            if len(set(spans)) == 1 and not self._is_doubtful(spans[0]):
                self._add(spans[0], target, slot)
            if spans:
                self.choices[target] = (None, Source.SPOKEN) if self._is_doubtful(spans[0]) else (Source.SPOKEN,)

    def _may_be_meant(self, mention: Mention) -> bool:
        """Whether a value that the labels do not take could still be a phrase. A story's is not."""
        domain = self._example.definition.domains[mention.target.domain or ""]
        is_own = domain.name == self._example.domain
        if self._example.modes == ("mixed",):
            return is_own and self._is_doubtful(self._span(mention))
        is_row = domain.label is not None and domain.label.name == mention.target.name
        return is_row or (is_own and key(mention.value) != key(domain.name))

    def _spare_quantities(self) -> Iterator[Span]:
        """Text is kept as it is typed, so its bounds are labels. Other phrases may take in their noun."""
        domains = self._example.definition.domains
        typed = [p.span for p in self.phrases if domains[p.target.domain or ""].slots[p.target.name].type == "text"]
        for span, _ in self._quantities:
            is_meant = self._example.modes != ("mixed",) or not self._is_free(span)
            if is_meant and not any(overlap(span, other) for other in typed):
                yield span[0], span[1] + _NOUN

    def _spans(self, slot: Slot, target: Target, value: Value) -> list[Span]:
        if marked := self._example.spans.get(target):
            return [marked]
        if slot.type != "text":
            return [span for span, one in self._quantities if not isinstance(value, bool) and value in _values(one)]
        listed = [m for m in self._mentions if m.target == target and plain(m.value) == plain(value)]
        return [*map(self._span, listed)] or list(self._spelled(str(value)))

    def _spelled(self, value: str) -> Iterator[Span]:
        words, keys = self._words, [key(word.text) for word in self._words]
        for wanted in dict.fromkeys([key(value), key(re.sub("(?i)^the ", "", value))]):
            for first in (at for at, opening in enumerate(keys) if opening and wanted.startswith(opening)):
                joined = ""
                for last in range(first, len(words)):
                    if (joined := joined + keys[last]) == wanted:
                        yield words[first].start, words[last].end
                    if joined == wanted or not wanted.startswith(joined):
                        break

    def _is_old(self, values: Sequence[Value]) -> bool:
        context = self._example.context
        known = [value for held in (*context.values.values(), *context.rows.values()) for value in held.values()]
        reply = key("".join(context.recent[-1:]))
        is_told = any(len(key(str(value))) > 3 and key(str(value)) in reply for value in values)
        return is_told or not set(map(plain, known)).isdisjoint(map(plain, values))

    def _span(self, mention: Mention) -> Span:
        return self._words[mention.first].start, self._words[mention.last].end

    def _is_free(self, span: Span) -> bool:
        return not any(overlap(span, phrase.span) for phrase in self.phrases)

    def _is_doubtful(self, span: Span) -> bool:
        return any(overlap(span, sentence) for sentence in self._doubtful)


def _with_moves(example: TrainingExample, message: LabelledMessage) -> LabelledMessage:
    named = {move.proposed for move in example.moves if move}
    moves = named if len(example.moves) == 1 else set()
    closed = _ABSENT | (_NAMED - named - ({"yes", "no"} if example.context.recorded else set()))
    if example.modes == ("mixed",) or (example.modes == ("chitchat",) and example.moves == (None,)):
        moves.add("chat")
    if example.modes == ("task",):
        closed |= {"chat"} if example.acts or not example.context.recorded or len(example.message) < 80 else set()
    elif example.modes == ("chitchat",):
        closed |= set(MOVES) - {"chat", "greet", "thank", "bye", "yes", "no", "wait", "drop"}
    moves = {move for move in (*moves, *example.acts) if example.acts.get(move, True)}
    return replace(message, moves=frozenset(moves), open_moves=frozenset(MOVES) - closed - example.acts.keys())


def _columns(example: TrainingExample) -> Iterator[Target]:
    fields = lexicon_of(example.definition).fields.get(example.domain or "", ())
    asked = set(example.questions or ())
    return (field.target for field in fields if field.column in asked)


def _values(quantity: Quantity) -> list[Value]:
    match quantity:
        case Day(readings=days):
            return [form for day in days for form in (day.isoformat(), WEEKDAYS[day.weekday()])]
        case Clock(readings=minutes):
            return [*map(clock_text, minutes)]
        case Number(value=number):
            return [number, *(clock_text(int(number + half) * 60) for half in (0, 12) if 0 < number < 12)]
    return []
