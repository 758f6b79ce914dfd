"""A message with what is known of its meaning, and those labels as arrays. Few sources label everything."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

import numpy as np

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE
from deskhand.training.tracker.conversations.examples import plain
from deskhand.training.tracker.corpus import LABELS, UNKNOWN
from deskhand.understanding.candidates import Word, split
from deskhand.understanding.encoder.batches import Arrays, Bag
from deskhand.understanding.encoder.inputs import MOST_PIECES, Encoding, Input
from deskhand.understanding.encoder.options import Option
from deskhand.understanding.encoder.signs import BEGINS, BUILT_INS, CHOICES, INSIDE, MOVES, OUTSIDE, SIGNS, Kind
from deskhand.understanding.proposal import Phrase, Span, Target
from deskhand.understanding.reading import Context

_TAG, _QUESTION, _SIGN, _TARGET, _CHOICES, _ASK, _LOW, _HIGH, _DOMAIN = range(len(LABELS))


class Source(Enum):
    """Where a slot's value comes from, when the label does not name it."""

    SPOKEN = "its phrase"
    EARLIER = "another domain"
    TALK = "small talk"


@dataclass(frozen=True)
class LabelledMessage:
    definition: Definition
    context: Context
    text: str
    domains: frozenset[str | None] = frozenset()  # Any of them is right. With none, the domain has no label.
    phrases: tuple[Phrase, ...] = ()
    unlabelled: tuple[Span, ...] = ()  # Words there, outside `phrases`, may or may not give a value.
    unsigned: tuple[Span, ...] = ()  # The signs of the phrases there are no labels.
    # The right answers for a slot, with None for no change. A slot that is left out follows its phrases.
    choices: Mapping[Target, tuple[Value | Source | None, ...]] = field(default_factory=dict)
    moves: frozenset[str] = frozenset()
    open_moves: frozenset[str] = frozenset()  # These have no label.
    questions: tuple[Span, ...] | None = ()
    asked: frozenset[Target] | None = frozenset()
    extremes: Mapping[Target, bool] | None = field(default_factory=dict)


def as_arrays(message: LabelledMessage, encoding: Encoding, numbers: dict[Bag, int]) -> Arrays | None:
    """None for a message that is too long to be read in one part."""
    words = split(message.text)
    if not words or sum(len(encoding.pieces(word.text)) for word in words) > MOST_PIECES:
        return None
    needed = next((phrase.target.domain for phrase in message.phrases), None) or min(
        filter(None, message.domains), default=None
    )
    given = encoding.lay_out(message.definition, message.text, words, message.context)
    if needed and not any(target.domain == needed for target in given.fields):
        given = encoding.lay_out(message.definition, message.text, words, message.context, needed)
    labels = np.full((len(given.layout.marks), len(LABELS)), UNKNOWN, np.int16)
    _label_words(labels, given, message)
    right = _label_fields(labels, given, message)
    for name, place in [(None, 0), *given.domains.items()] if message.domains else ():
        labels[place, _DOMAIN] = name in message.domains
    moves = [move in message.moves or (UNKNOWN if move in message.open_moves else 0) for move in MOVES]
    arrays: Arrays = {"labels": labels, "right": np.array(right, np.int8), "moves": np.array(moves, np.int8)}
    return given.layout.compact(numbers) | arrays


def _label_words(labels: np.ndarray, given: Input, message: LabelledMessage) -> None:
    for word, place in zip(given.words, given.starts, strict=True):
        row = labels[place]
        if phrase := next((p for p in message.phrases if p.span[0] <= word.start < p.span[1]), None):
            row[_TAG] = BEGINS if word.start == phrase.span[0] else INSIDE
            row[_SIGN] = UNKNOWN if _is_within(word, message.unsigned) else SIGNS.index(phrase.sign)
            if phrase.target in given.fields:
                row[_TARGET] = len(BUILT_INS) + given.fields[phrase.target][0]
            elif phrase.target.domain is None:
                row[_TARGET] = BUILT_INS.index(phrase.target.name)
        elif not _is_within(word, message.unlabelled):
            row[_TAG] = OUTSIDE
        if message.questions is not None:
            starts = [start for start, end in message.questions if start <= word.start < end]
            row[_QUESTION] = OUTSIDE if not starts else BEGINS if word.start == starts[0] else INSIDE


def _is_within(word: Word, spans: tuple[Span, ...]) -> bool:
    return any(start <= word.start < end for start, end in spans)


def _label_fields(labels: np.ndarray, given: Input, message: LabelledMessage) -> list[bool]:
    """Returns whether each option is right."""
    choices = {phrase.target: (Source.SPOKEN,) for phrase in message.phrases} | dict(message.choices)
    right = [_is_right(option, choices.get(option.target, ())) for option in given.options]
    offered = {option.target for option, is_right in zip(given.options, right, strict=True) if is_right}
    for target, (place, one) in given.fields.items():
        row = labels[place]
        if one.slot:
            fixed = set(map(_fixed, choices.get(target, (None,))))
            if target in offered and all(phrase.target != target for phrase in message.phrases):
                fixed.discard("spoken")
            row[_CHOICES] = sum({1 << CHOICES.index(name) for name in fixed if name})
        if one.column and message.asked is not None:
            row[_ASK] = target in message.asked
        if one.column and message.extremes is not None:
            row[_LOW], row[_HIGH] = (message.extremes.get(target) is largest for largest in (False, True))
    return right


def _fixed(answer: Value | Source | None) -> str | None:
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    return (
        "nothing" if answer is None else "spoken" if answer is Source.SPOKEN else "any" if answer == DONTCARE else None
    )


def _is_right(option: Option, answers: tuple[Value | Source | None, ...]) -> bool:
    if Source.EARLIER in answers:
        return bool(option.kinds & Kind.EARLIER and not option.kinds & Kind.OWN_DOMAIN)
    if Source.TALK in answers:
        return bool(option.kinds & Kind.IN_TALK)
    return any(not isinstance(answer, Source | None) and plain(answer) == plain(option.value) for answer in answers)
