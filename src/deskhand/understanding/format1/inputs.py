"""One turn as the encoder sees it, in one domain.

The sequence is a mark for the turn, each domain, the one domain's slots and columns, the message, and the last reply.
A part of the definition takes one place, whatever its length, which keeps a turn at about fifty. Values from outside
the text follow the sequence and skip the encoder.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.language.quantities import Clock, Day, Number, Ordinal
from deskhand.language.text import TOKEN, fold, spaced
from deskhand.understanding.claims import Claims
from deskhand.understanding.format1.candidates import Candidate, Item, propose
from deskhand.understanding.format1.signs import Kind, Mark
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.utterance import Mention, Span, Utterance
from deskhand.understanding.reading import Context

MESSAGE_PIECES = 160
_REPLY_PIECES = 56
_PHRASE_PIECES = 14
_LONGEST_SPAN = 8  # tokens
_VALUES_SHOWN = 4
_ANY_REFERENCE = "K7Q2M9"
_QUANTITIES = {Day: Mark.DAY, Clock: Mark.CLOCK, Number: Mark.NUMBER, Ordinal: Mark.ORDINAL}
_CAPITALISED = re.compile(r"(?<=[^.!?]\s)[A-Z]\w*")

Ints = NDArray[np.int32]


@dataclass(frozen=True)
class Arrays:
    """A row of `closed` is a slot's place, a candidate's first and last place, and its kinds.

    A row of `spans` lacks the first of those: each is a candidate for every slot in `open_slots`.
    """

    phrases: tuple[tuple[str, str, str], ...]  # Of the parts of the definition, and then of the outside values.
    heads: int  # How many of those are in the sequence.
    pieces: Ints
    marks: NDArray[np.uint64]
    closed: Ints
    spans: Ints
    open_slots: Ints

    @property
    def width(self) -> int:
        return self.heads + len(self.pieces)

    def options(self) -> Ints:
        """Every candidate, in the form of `closed`."""
        owners = np.repeat(self.open_slots, len(self.spans))[:, None]
        return np.concatenate([self.closed, np.hstack([owners, np.tile(self.spans, (len(self.open_slots), 1))])])


@dataclass(frozen=True)
class ModelInput:
    evidence: Evidence
    arrays: Arrays
    candidates: Sequence[Candidate]
    spans: Sequence[Span]
    columns: dict[str, int]  # The place of each column that may be asked about.
    readable: bool  # False for a message that is too long, or seems to be in another language.

    def candidate(self, number: int) -> Candidate:
        """The row `number` of `Arrays.options`."""
        if number < len(self.candidates):
            return self.candidates[number]
        owner, span = divmod(number - len(self.candidates), len(self.spans))
        slot = [slot for slot in self.evidence.domain.slots.values() if slot.type == "text"][owner]
        return Candidate(slot, Kind.SPAN, (self.evidence.utterance[self.spans[span]],), Mention(*self.spans[span]))


class _Text:
    """A text's pieces from the place `first` on, with their marks."""

    def __init__(self, tokenizer: Tokenizer, said: Utterance, kept: slice, first: int, mark: int) -> None:
        encoding = tokenizer.encode(said.text, add_special_tokens=False)
        self.ids, self._offsets, self.first = encoding.ids[kept], encoding.offsets[kept], first
        self.whole = len(self.ids) == len(encoding.ids)
        self.marks = [mark] * len(self.ids)
        self._at = {at: number for number, span in enumerate(self._offsets) for at in range(*span)}
        capitals = {fold(word) for word in _CAPITALISED.findall(said.message)}
        self.tokens = [token.span() for token in TOKEN.finditer(said.text)]
        for span in self.tokens if capitals else ():
            if said[span] in capitals:
                self.mark(span, Mark.CAPITAL)

    def places(self, span: Span) -> tuple[int, int] | None:
        start, end = self._at.get(span[0]), self._at.get(span[1] - 1)
        return None if start is None or end is None else (self.first + start, self.first + end)

    def mark(self, span: Span, marks: int) -> None:
        if places := self.places(span):
            for place in range(places[0], places[1] + 1):
                self.marks[place - self.first] |= marks


class Encoding:
    """Lays messages out with one tokenizer. `end` is the piece that ends a text."""

    def __init__(self, tokenizer: Tokenizer, end: int) -> None:
        self.tokenizer, self.end = tokenizer, end
        self.pieces_of = lru_cache(maxsize=16_384)(self._pieces_of)

    def _pieces_of(self, phrase: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(phrase, add_special_tokens=False).ids
        return ids[:_PHRASE_PIECES]

    def lay_out(self, definition: Definition, domain: Domain, said: Utterance, context: Context) -> ModelInput:
        # As if each slot were claimed, so that "the 3rd" may be a date.
        evidence = Evidence(definition, domain, said, context, Claims(slots=dict.fromkeys(domain.slots, "")))
        heard = Utterance(_last_reply(context), said.language, said.today)
        heads = [_turn(context), *(_domain(other, said, context) for other in definition.domains.values())]
        slots = {slot.name: len(heads) + number for number, slot in enumerate(domain.slots.values())}
        heads += (_slot(evidence, slot, heard) for slot in domain.slots.values())
        columns = {}
        for column in domain.public:
            slot = domain.slot_of(column) or domain.slots.get(column)
            if slot and not slot.is_bound:
                columns[column] = slots[slot.name]
            else:
                columns[column] = len(heads)
                heads.append(_column(evidence, column))

        message = _Text(self.tokenizer, said, slice(MESSAGE_PIECES), len(heads), Mark.MESSAGE)
        reply = _Text(self.tokenizer, heard, slice(-_REPLY_PIECES, None), len(heads) + len(message.ids) + 1, Mark.REPLY)
        _mark_mentions(evidence, message, said, list(definition.domains.values()))
        _mark_mentions(evidence, reply, heard, [domain])
        pieces = [*message.ids, self.end, *reply.ids]

        outside: dict[Item, int] = {}
        candidates, closed = [], []
        for one in propose(evidence, heard):
            places: tuple[int, int] | None = (0, 0)
            if one.mention:
                places = (reply if one.kinds & Kind.IN_REPLY else message).places(one.mention.span)
            elif one.item:
                places = (outside.setdefault(one.item, len(heads) + len(pieces) + len(outside)),) * 2
            if places:
                candidates.append(one)
                closed.append((slots[one.slot.name], *places, one.kinds))
        open_slots = [slots[slot.name] for slot in domain.slots.values() if slot.type == "text"]
        spans = dict(_spans(said, message, said.mentions(domain))) if open_slots else {}
        marks = [*(head.marks for head in heads), *message.marks, Mark.MESSAGE, *reply.marks]
        arrays = Arrays(
            tuple(item.phrases for item in (*heads, *outside)),
            len(heads),
            np.array(pieces, np.int32),
            np.array([*marks, *(item.marks for item in outside)], np.uint64),
            np.array(closed, np.int32).reshape(-1, 4),
            np.array(list(spans.values()), np.int32).reshape(-1, 3),
            np.array(open_slots, np.int32),
        )
        return ModelInput(
            evidence, arrays, candidates, list(spans), columns, message.whole and not _is_foreign(said, message)
        )


def first_domain(definition: Definition, said: Utterance, context: Context) -> Domain:
    """The domain of a turn's first layout. A second is made only if the encoder then prefers another."""
    if context.domain:
        return definition.domains[context.domain]
    return max(definition.domains.values(), key=lambda d: 2 * _is_named(d, said) + len(_valued(said.mentions(d))))


def _last_reply(context: Context) -> str:
    """A reference is random, and must not sway a close call."""
    reply = context.recent[-1] if context.recent else ""
    for reference in context.references:
        reply = reply.replace(f" {reference}", f" {_ANY_REFERENCE}")
    return reply


def _is_named(domain: Domain, said: Utterance) -> bool:
    return bool(said.naming(domain.name, *domain.synonyms))


def _valued(mentions: Sequence[Mention]) -> list[Slot]:
    return [mention.slot for mention in mentions if mention.slot and mention.exact]


def _turn(context: Context) -> Item:
    marks = Mark.TURN | Mark.BOOKED * bool(context.references) | Mark.CHATTED * bool(context.small_talk)
    marks |= Mark.OFFERED * (len(context.offered) > 1) | Mark.CURRENT * bool(context.domain)
    return Item(("", "", ""), marks | Mark.AWAITING.get(context.awaiting or "", 0) | Mark.ASKED * bool(context.asked))


def _domain(domain: Domain, said: Utterance, context: Context) -> Item:
    marks = Mark.DOMAIN | Mark.CURRENT * (domain.name == context.domain) | Mark.NAMED * _is_named(domain, said)
    marks |= Mark.HELD * bool(context.values.get(domain.name)) | Mark.HAS_ROW * (domain.name in context.rows)
    for slot in _valued(said.mentions(domain)):
        marks |= Mark.LABEL if slot.purpose == "label" else Mark.VALUE
    names = " ".join(map(spaced, (domain.name, *domain.synonyms)))
    return Item((names, domain.description, " ".join(map(spaced, domain.slots))), marks)


def _slot(evidence: Evidence, slot: Slot, reply: Utterance) -> Item:
    domain, said, context = evidence.domain, evidence.utterance, evidence.context
    vocabulary, held = domain.vocabulary(slot), context.values.get(domain.name, {}).get(slot.name)
    marks = (
        Mark.PURPOSES[slot.purpose]
        | Mark.TYPES[slot.type]
        | Mark.BOUNDS.get(slot.match, 0)
        | Mark.REQUIRED * slot.required
        | Mark.OPEN * (slot.type == "text" and not vocabulary)
        | (Mark.ANY if held == DONTCARE else Mark.HELD * (held is not None))
        | Mark.ASKED * (slot is evidence.asked)
        | Mark.CURRENT * (domain.name == context.domain)
        | Mark.VALUE * any(mention.slot is slot for mention in said.mentions(domain))
        | Mark.REPLY * any(mention.slot is slot for mention in reply.mentions(domain))
        | Mark.NAMED * bool(said.naming_slot(slot, described=False))
    )
    name = spaced(slot.name) if slot.purpose != "label" else f"{spaced(domain.name)} {spaced(slot.name)}"
    about = [slot.description, slot.role, slot.column != slot.name and spaced(slot.column or "")]
    examples = [
        *(vocabulary.values[:_VALUES_SHOWN] if vocabulary else ()),
        *(s for _, some in slot.synonyms for s in some),
    ]
    return Item((name, " ".join(filter(None, about)), " ".join(examples)), marks)  # type: ignore[arg-type]


def _column(evidence: Evidence, column: str) -> Item:
    said, role = evidence.utterance, evidence.domain.role_of(column)
    named = said.naming(column) or said.find(f"role {role}")
    return Item((spaced(column), role or "", ""), Mark.COLUMN | Mark.NAMED * bool(named))


def _mark_mentions(evidence: Evidence, text: _Text, said: Utterance, domains: Sequence[Domain]) -> None:
    for domain in domains:
        own = domain is evidence.domain
        for mention in said.mentions(domain):
            if mention.quantity and own:
                text.mark(mention.span, _QUANTITIES[type(mention.quantity)])
            elif mention.slot and own:
                marks = Mark.LABEL if mention.slot.purpose == "label" else Mark.VALUE
                marks |= Mark.MISSPELT * (not mention.exact) | Mark.HELD * (
                    evidence.held(mention.slot) == mention.value
                )
                text.mark(mention.span, marks)
            elif mention.slot and mention.exact:
                text.mark(mention.span, Mark.FOREIGN_LABEL if mention.slot.purpose == "label" else Mark.FOREIGN_VALUE)


def _spans(said: Utterance, text: _Text, mentions: Sequence[Mention]) -> Iterator[tuple[Span, tuple[int, int, int]]]:
    """Each short run of words within a sentence, with how it lies to the known mentions."""
    fillers, whole = said.language.fillers, {m.span: Kind.QUANTITY if m.quantity else Kind.COVERS for m in mentions}
    inside = {at for mention in mentions for at in range(mention.start + 1, mention.end)}
    for number, opening in enumerate(text.tokens):
        start = opening[0] - said.text.endswith(tuple("£$€¥+"), 0, opening[0])
        for length, last in enumerate(text.tokens[number : number + _LONGEST_SPAN]):
            span = start, last[1]
            if not (places := text.places(span)):
                break
            kinds = Kind.SPAN | whole.get(span, 0) | Kind.CUTS * (start in inside or last[1] in inside)
            kinds |= Kind.FILLERS * (said[opening] in fillers or said[last] in fillers)
            yield span, (*places, kinds | (Kind.LENGTHS[length] if length < 2 else Kind.LENGTHS[2] * (length > 3)))
            if said.text.startswith(("?", "!", "。"), last[1]):
                break


def _is_foreign(said: Utterance, text: _Text) -> bool:
    """Whether a sentence's worth of words has none of the commonest ones, or the message is in another script."""
    letters = [character for character in said.text if character.isalpha()]
    if said.language.separator and 2 * sum(not letter.isascii() for letter in letters) > len(letters):
        return True
    words = [said[span] for span in text.tokens if said[span].isalpha()]
    return (
        len(words) > 4 and 6 * sum(len(word) > 1 and word in said.language.fillers for word in words) < len(words) - 2
    )
