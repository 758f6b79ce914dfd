"""Lays a message out for the encoder: the turn, the words, and one place for each domain, slot and column."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from tokenizers import Tokenizer

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE
from deskhand.language.text import spaced
from deskhand.understanding.candidates import Field, Mention, Word, lexicon_of, split
from deskhand.understanding.encoder.batches import BAG, Bag, Layout
from deskhand.understanding.encoder.options import Option, options_for
from deskhand.understanding.encoder.signs import Mark, Relation
from deskhand.understanding.proposal import Phrase, Target
from deskhand.understanding.reading import Context

MOST_PIECES = 128  # of a message; a longer one is read in parts
_REPLY_PIECES, _WORD_PIECES = 48, 6
_MOST_FIELDS, _MOST_DOMAINS = 56, 32
_SAMPLES = 6
_RELATIONS = {"name": Relation.NAME, "near": Relation.NEAR, "part": Relation.PART, "value": Relation.VALUE}
_PHASES = {
    "book": "summary",
    "change": "summary",
    "which_to_cancel": "pick",
    "which_to_change": "pick",
    "suggestion": "person",
}
_SHAPES = re.compile(
    r"(?P<EMAIL>(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+\w)|(?P<PHONE>[+(]?\d(?:[ ()-]{0,2}\d){8,14})"
    r"|(?P<CODE>\b(?=[a-z]{0,9}\d)(?=\d{0,9}[a-z])[a-z\d]{6,10}\b)",
    re.IGNORECASE,
)
_MONEY = re.compile(r"[£$€¥₹]")


@dataclass
class Input:
    """A layout, with what its places stand for."""

    words: Sequence[Word]
    layout: Layout = field(default_factory=Layout)
    starts: list[int] = field(default_factory=list)  # The place of each word's first piece.
    domains: dict[str, int] = field(default_factory=dict)
    fields: dict[Target, tuple[int, Field]] = field(default_factory=dict)
    options: list[Option] = field(default_factory=list)
    spelled: list[Phrase] = field(default_factory=list)  # The values that stand in the words.


class Encoding:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self.tokenizer = tokenizer
        self.pieces = lru_cache(32_768)(self._pieces)
        self.bag = lru_cache(8192)(self._bag)
        self._described = lru_cache(8192)(self._describe)

    def _pieces(self, word: str) -> Bag:
        if (
            len(word) == 1 and unicodedata.category(word) == "So"
        ):  # The vocabulary has no emoji, but it has their names.
            word = unicodedata.name(word, word)
        return tuple(self.tokenizer.encode(word[:40], add_special_tokens=False).ids[:_WORD_PIECES])

    def _bag(self, text: str) -> Bag:
        pieces = (piece for word in split(text[:200]) if word.text not in ",.()" for piece in self.pieces(word.text))
        return tuple(dict.fromkeys(pieces))[:BAG]

    def lay_out(
        self, definition: Definition, message: str, words: Sequence[Word], context: Context, first: str | None = None
    ) -> Input:
        """Where the domains have too many slots to lay out at once, `first` and the likeliest others get theirs."""
        lexicon, given = lexicon_of(definition), Input(words)
        layout, mentions = given.layout, list(lexicon.mentions(words))
        turn = Mark.TURN | Mark.PHASES.get(_PHASES.get(context.awaiting or "", context.awaiting or ""), 0)
        turn |= Mark.ASKED * bool(context.asked) | Mark.BOOKED * bool(context.references)
        layout.add(turn | Mark.CURRENT * bool(context.domain) | Mark.REPLY * context.recorded)
        message_places = self._add_text(layout, message, words, Mark.MESSAGE, MOST_PIECES)
        given.starts = [places.start for places in message_places]
        reply = context.recent[-1] if context.recorded and context.recent else ""
        heard = split(reply)[-_REPLY_PIECES * 3 // 4 :]
        reply_places, told = (
            self._add_text(layout, reply, heard, Mark.REPLY, _REPLY_PIECES),
            list(lexicon.mentions(heard)),
        )
        ranked, room = _ranked(definition, context, mentions, first)[:_MOST_DOMAINS], _MOST_FIELDS
        for name in ranked:
            fields = lexicon.fields[name][:_MOST_FIELDS]
            fits = len(fields) <= room
            self._add_domain(given, definition, name, fields if fits else (), context)
            room -= len(fields) * fits
        for some, places in ((mentions, message_places), (told, reply_places)):
            _relate(given, some, places, context)
        given.spelled = [Phrase((words[m.first].start, words[m.last].end), m.target) for m in mentions if m.value]
        talked = lexicon.allusions(context.small_talk[-1]) if context.small_talk else ()
        given.options = list(options_for(definition, given.fields, given.domains, context, mentions, told, talked))
        layout.options = [(o.place, o.source, o.kinds, self.bag(_worded(o.value))) for o in given.options]
        return given

    def _add_text(self, layout: Layout, text: str, words: Sequence[Word], mark: int, most: int) -> list[range]:
        found = _SHAPES.finditer(text, words[0].start, words[-1].end) if words else iter(())
        shapes = [(*shape.span(), getattr(Mark, shape.lastgroup or "")) for shape in found]
        places, before, end = [], len(layout.marks), -1
        for word in words:
            marks = mark | Mark.GLUED * (word.start == end) | Mark.DIGITS * word.text.isdigit()
            marks |= Mark.CAPITAL * word.text[0].isupper() | Mark.SHOUTED * (len(word.text) > 1 and word.text.isupper())
            marks |= next((shape for low, high, shape in shapes if low <= word.start < high), 0)
            start, end = len(layout.marks), word.end
            for number, piece in enumerate(self.pieces(word.text) or (0,)):
                if len(layout.marks) - before < most or not number:
                    layout.add(marks | Mark.OPENS_WORD * (not number), piece, len(layout.marks) - before + 1)
            places.append(range(start, len(layout.marks)))
        return places

    def _add_domain(
        self, given: Input, definition: Definition, name: str, fields: Sequence[Field], context: Context
    ) -> None:
        domain, layout, held = definition.domains[name], given.layout, context.values.get(name, {})
        current = Mark.CURRENT * (name == context.domain)
        marks = Mark.DOMAIN | current | Mark.HELD * bool(held) | Mark.HAS_ROW * (name in context.rows)
        texts = spaced(name), domain.description, " ".join(domain.synonyms), domain.label_of(context.rows.get(name))
        marks |= Mark.OPEN * (not domain.table) | Mark.REQUIRED * domain.bookable
        home = given.domains[name] = layout.add(marks, bags=tuple(map(self.bag, texts)))
        for one in fields:
            marks, bags = self._described(one)
            value = held.get(one.target.name) if one.slot else None
            marks |= current | (0 if value is None else Mark.ANY if value == DONTCARE else Mark.HELD)
            marks |= Mark.ASKED * bool(current and one.target.name == context.asked)
            shown = () if value in (None, DONTCARE) else self.bag(_worded(value))
            given.fields[one.target] = layout.add(marks, bags=(*bags, shown), home=home), one

    def _describe(self, one: Field) -> tuple[int, tuple[Bag, ...]]:
        slot, samples = one.slot, " ".join(one.values[:_SAMPLES])
        marks = Mark.COLUMN * bool(one.column) | Mark.LIST * one.is_list | Mark.PROSE * one.is_prose
        marks |= Mark.MONEY * bool(_MONEY.search(samples)) | Mark.DIGITS * samples.lstrip("£$€¥₹")[:1].isdigit()
        if slot:
            marks |= Mark.SLOT | Mark.PURPOSES[slot.purpose] | Mark.TYPES.get(slot.type, 0)
            marks |= Mark.BOUNDS.get(slot.match, 0) | Mark.REQUIRED * slot.required | Mark.OPEN * (not one.values)
        name = f"{spaced(one.target.name)} {spaced(one.column or '')}"
        return marks, (
            self.bag(name),
            self.bag((slot.description or slot.ask or "") if slot else ""),
            self.bag(samples),
        )


def _worded(value: Value | None) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def _ranked(definition: Definition, context: Context, mentions: Sequence[Mention], first: str | None) -> list[str]:
    scores: dict[str | None, float] = defaultdict(float, dict.fromkeys(context.values, 2))
    for mention in mentions:
        scores[mention.target.domain] += 3 if mention.likeness == "value" or not mention.target.name else 0.5
    return sorted(definition.domains, key=lambda name: (name != first, name != context.domain, -scores[name]))


def _relate(given: Input, mentions: Sequence[Mention], places: Sequence[range], context: Context) -> None:
    layout = given.layout
    for first, last, target, likeness, value in mentions:
        place, one = given.fields.get(target) or (given.domains.get(target.domain or ""), None)
        if place is None or (likeness == "name" and target.name and not one):
            continue
        is_label = bool(one and one.slot and one.slot.purpose == "label")
        mark, relation = Mark.NAMED, _RELATIONS[likeness]
        if likeness == "value":
            mark = (Mark.LABEL if is_label else Mark.VALUE) | Mark.ON_OFFER * (is_label and value in context.offered)
            if context.values.get(target.domain or "", {}).get(target.name) == value:
                relation = Relation.HELD
        elif likeness != "name":
            mark = Mark.NEAR_LABEL if is_label else Mark.NEAR_VALUE
        for at in range(places[first].start, places[last].stop):
            layout.marks[at] |= mark
            layout.relations[at, place] = relation
        if layout.marks[places[first].start] & Mark.MESSAGE:
            layout.marks[place] |= mark
