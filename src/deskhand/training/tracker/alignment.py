"""Finds the phrases of a turn whose labels are values, as those of recorded and made-up conversations are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deskhand.catalog.cells import Value, clock_text
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.language.quantities import WEEKDAYS, Clock, Day, Number, Quantity, scan
from deskhand.language.text import fold, key
from deskhand.training.tracker.conversations.examples import TrainingExample, plain
from deskhand.training.tracker.labels import LabelledMessage, Source
from deskhand.understanding.candidates import Mention, Word, lexicon_of, split
from deskhand.understanding.encoder.signs import MOVES
from deskhand.understanding.proposal import Phrase, Span, Target

# Moves that these turns name wherever they occur, and those that they never have.
_NAMED = {"yes", "no", "change", "cancel", "restart", "person"}
_ABSENT = {"identity", "resume", "unclear", "repeat", "hours", "after"}


def aligned(example: TrainingExample) -> LabelledMessage:
    """What the labels do not settle is left without one: a value that is said again, or only asked about."""
    text, definition = example.message, example.definition
    words = split(text)
    mentions = list(lexicon_of(definition).mentions(words))
    folded = fold(text) if len(fold(text)) == len(text) else text.lower()
    found = scan(folded, example.context.now.date(), definition.language.rules)
    quantities = [((one.start, one.end), one.quantity) for one in found]
    phrases: list[Phrase] = []
    choices: dict[Target, tuple[Value | Source | None, ...]] = {}
    unlabelled = [_span(words, mention) for mention in mentions if mention.likeness == "value"]
    for name, slots in example.changes.items():
        for slot_name, answers in slots.items():
            target, slot = Target(name, slot_name), definition.domains[name].slots[slot_name]
            values = [answer for answer in answers if answer is not None and answer != DONTCARE]
            spans = [span for value in values for span in _spans(slot, target, value, words, mentions, quantities)]
            spans = [span for span in spans if not any(_overlap(span, other.span) for other in phrases)]
            choices[target] = (*answers, *[Source.SPOKEN] * bool(spans))
            if len(set(spans)) == 1 or (spans and slot.type == "text"):
                phrases += [Phrase(max(spans, key=lambda span: span[1] - span[0]), target)] * (None not in answers)
            elif (
                not spans and values and None not in answers and slot.type != "boolean" and not _is_old(example, values)
            ):
                choices[target] += (Source.SPOKEN,)
                unlabelled.append((0, len(text)))
            unlabelled += spans if answers else [(0, len(text))] * (slot.purpose != "label")
    if example.modes != ("chitchat",):  # A quantity's phrase may take in its noun.
        unlabelled += [
            (start, end + 12)
            for (start, end), _ in quantities
            if example.modes != ("mixed",) or any(p.span[0] == start for p in phrases)
        ]
    else:
        unlabelled = []
    return _with_moves(example, LabelledMessage(
        definition,
        example.context,
        text,
        frozenset([example.domain, *([None, example.context.domain] if "chitchat" in example.modes else [])]),
        tuple(phrases),
        tuple(unlabelled),
        signed=False,
        choices=choices,
        questions=None,
        asked=None if example.questions is None else frozenset(_columns(example)),
        extremes=None,
    ))  # fmt: skip


def _with_moves(example: TrainingExample, message: LabelledMessage) -> LabelledMessage:
    named = {move.proposed for move in example.moves if move}
    moves = named if len(example.moves) == 1 else set()
    closed = _ABSENT | (_NAMED - named - ({"yes", "no"} if example.context.recorded else set()))
    if example.modes == ("mixed",) or (example.modes == ("chitchat",) and example.moves == (None,)):
        moves.add("chat")
    if example.modes == ("task",):
        closed |= {"chat"} if not example.context.recorded or len(example.message) < 80 else set()
    elif example.modes == ("chitchat",):
        closed |= set(MOVES) - {"chat", "greet", "thank", "bye", "yes", "no", "wait", "drop"}
    return replace(message, moves=frozenset(moves), open_moves=frozenset(MOVES) - closed)


def _columns(example: TrainingExample) -> Iterator[Target]:
    fields = lexicon_of(example.definition).fields.get(example.domain or "", ())
    asked = set(example.questions or ())
    return (field.target for field in fields if field.column in asked)


def _is_old(example: TrainingExample, values: Sequence[Value]) -> bool:
    context = example.context
    known = [value for held in (*context.values.values(), *context.rows.values()) for value in held.values()]
    return not set(map(plain, known)).isdisjoint(map(plain, values)) or any(
        len(key(str(value))) > 3 and key(str(value)) in key("".join(context.recent[-1:])) for value in values
    )


def _spans(
    slot: Slot,
    target: Target,
    value: Value,
    words: Sequence[Word],
    mentions: Sequence[Mention],
    quantities: Sequence[tuple[Span, Quantity]],
) -> list[Span]:
    if slot.type != "text":
        return [span for span, quantity in quantities if not isinstance(value, bool) and value in _values(quantity)]
    listed = [m for m in mentions if m.target == target and m.value and plain(m.value) == plain(value)]
    return [_span(words, mention) for mention in listed] or list(_spelled(str(value), words))


def _values(quantity: Quantity) -> list[Value]:
    match quantity:
        case Day(readings=days):
            return [form for day in days for form in (day.isoformat(), WEEKDAYS[day.weekday()])]
        case Clock(readings=minutes):
            return [*map(clock_text, minutes)]
        case Number(value=number):
            return [number, *(clock_text(int(number + half) * 60) for half in (0, 12) if 0 < number < 12)]
    return []


def _spelled(value: str, words: Sequence[Word]) -> Iterator[Span]:
    keys = [key(word.text) for word in words]
    for wanted in dict.fromkeys([key(value), key(re.sub("(?i)^the ", "", value))]):
        for first in (at for at, opening in enumerate(keys) if opening and wanted.startswith(opening)):
            joined = ""
            for last in range(first, len(words)):
                if (joined := joined + keys[last]) == wanted:
                    yield words[first].start, words[last].end
                if joined == wanted or not wanted.startswith(joined):
                    break


def _span(words: Sequence[Word], mention: Mention) -> Span:
    return words[mention.first].start, words[mention.last].end


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]
