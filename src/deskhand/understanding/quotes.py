"""Finds a tracker's quotes in the message, so that they are validated as the reader's phrases are."""

import re
from collections.abc import Iterator, Sequence

from deskhand.catalog.cells import clock_text
from deskhand.definition.domains import Definition
from deskhand.language.grammar.values import Clock, Moment
from deskhand.language.text import fold
from deskhand.understanding.claims import Claims, Item
from deskhand.understanding.proposal import Phrase, Proposal, Sign, Span, Target
from deskhand.understanding.reading import Context
from deskhand.understanding.validation.evidence import overlap

_PART = re.compile(r"[^\W_]")
_LONGEST_GAP = 3  # characters that a quote may leave out between two of its own, such as a phone number's spaces


class QuoteFinder:
    def __init__(self, definition: Definition, message: str, context: Context) -> None:
        self._definition, self._message, self._context = definition, message, context
        # Folding letter by letter keeps the offsets.
        self._folded = "".join(each if len(each := fold(letter)) == 1 else letter for letter in message)

    def spans(self, quote: str) -> list[Span]:
        """Wherever the words stand, whatever their case and punctuation. A time as HH:MM stands where it is meant."""
        if not (letters := _PART.findall(fold(quote))):
            return []
        body = rf"[\W_]{{0,{_LONGEST_GAP}}}".join(map(re.escape, letters))
        start, end = (_kind(letters[0]), _kind(letters[-1]))
        pattern = (f"(?<!{start})" if start else "") + body + (f"(?!{end})" if end else "")
        return list(self._times(quote)) or [found.span() for found in re.finditer(pattern, self._folded)]

    def _times(self, quote: str) -> Iterator[Span]:
        grammar = self._definition.language.grammar
        for match in grammar.scan(self._message, self._context.now) if re.fullmatch(r"\d\d:\d\d", quote) else ():
            time = match.quantity.time if isinstance(match.quantity, Moment) else match.quantity
            if match.kind == "time" and isinstance(time, Clock) and quote in map(clock_text, time.readings):
                yield match.start, match.end

    def proposal(self, claims: Claims) -> Proposal:
        """Of the quotes alone. The words that give the claims' own values are left to those."""
        quotes = claims.quotes
        own = [spans[0] for value in claims.slots.values() if (spans := self.spans(value))]
        phrases = [
            Phrase(spans[0], Target(None, name))
            for name, quote in quotes.built_ins.items()
            if (spans := self.spans(quote))
        ]
        taken = [*own, *(phrase.span for phrase in phrases)]
        if quotes.old:
            phrases += self._phrases(quotes.old, "old", "old", taken, 0)
        for item in quotes.further:
            phrases += self._phrases(item, "further", "is", taken, -1)
        questions = tuple(spans[0] for quote in quotes.questions if (spans := self.spans(quote)))
        return Proposal(
            claims.domain, tuple(phrases), moves=frozenset(filter(None, [quotes.move])), questions=questions
        )

    def _phrases(self, item: Item, first: Sign, rest: Sign, taken: list[Span], which: int) -> list[Phrase]:
        phrases: list[Phrase] = []
        for name, value in item.slots.items():
            if free := [span for span in self.spans(value) if not any(overlap(span, other) for other in taken)]:
                taken.append(free[which])
                phrases.append(Phrase(free[which], Target(item.domain, name), rest if phrases else first))
        return phrases


def _kind(letter: str) -> str:
    """What would make this the middle of a word or a number. Chinese has no edges between its words."""
    return r"\d" if letter.isdigit() else "[a-z]" if letter.isascii() else ""


def without(message: str, spans: Sequence[Span]) -> str:
    """The message with each of `spans` as the end of a clause."""
    letters = list(message)
    for start, end in spans:
        letters[start:end] = ",".ljust(end - start)
    return "".join(letters)
