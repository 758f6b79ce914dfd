"""Reads a message with the encoder: a long one in parts, and once more if its domain's slots were not laid out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod

from deskhand.definition.domains import Definition
from deskhand.understanding.candidates import Word, lexicon_of, split
from deskhand.understanding.encoder.decoding import Decoder
from deskhand.understanding.encoder.inputs import MOST_PIECES, Input
from deskhand.understanding.encoder.lookups import looked_up
from deskhand.understanding.encoder.model import ReaderModel
from deskhand.understanding.encoder.prose import with_prose
from deskhand.understanding.proposal import Proposal
from deskhand.understanding.reading import Context, Reading
from deskhand.understanding.validation.readings import validate

_PART = 72  # pieces. Few training messages are longer, so those are read in parts of whole sentences.


class Reader:
    def __init__(self, definition: Definition, model: ReaderModel) -> None:
        self._definition, self._model = definition, model

    def prepare(self) -> None:
        lexicon_of(self._definition)

    def read(self, message: str, context: Context) -> Reading:
        proposal = self.propose(message, context)
        reading = validate(self._definition, message, context, proposal)
        chance = proposal.chance if reading.commands and not reading.refused else min(proposal.chance, 0.5)
        return replace(reading, confidence=self._model.calibrated(chance))

    def propose(self, message: str, context: Context) -> Proposal:
        parts = [self._propose(message, words, context) for words in self._parts(split(message))]
        spelled = [phrase for _, given in parts for phrase in given.spelled]
        proposal = looked_up(self._definition, message, context, _joined([part for part, _ in parts]), spelled)
        return with_prose(self._definition, message, context, proposal)

    def _parts(self, words: Sequence[Word]) -> Iterator[Sequence[Word]]:
        first, size, sentence, since = 0, 0, 0, 0
        for at, word in enumerate(words):
            pieces = len(self._model.encoding.pieces(word.text)) or 1
            if size + pieces > (_PART if sentence > first else MOST_PIECES):
                cut, size = (sentence, since) if sentence > first else (at, 0)
                yield words[first:cut]
                first, since = cut, size
            size, since = size + pieces, since + pieces
            if word.text in ".?!" and at + 1 < len(words) and words[at + 1].start > word.end:
                sentence, since = at + 1, 0
        if words:
            yield words[first:]

    def _propose(
        self, message: str, words: Sequence[Word], context: Context, first: str | None = None
    ) -> tuple[Proposal, Input]:
        given = self._model.encoding.lay_out(self._definition, message, words, context, first)
        proposal = Decoder(given, self._model.logits(given)).proposal()
        if proposal.domain and not first and all(target.domain != proposal.domain for target in given.fields):
            return self._propose(message, words, context, proposal.domain)
        return proposal, given


def _joined(parts: Sequence[Proposal]) -> Proposal:
    if len(parts) == 1:
        return parts[0]
    return Proposal(
        next((part.domain for part in reversed(parts) if part.domain and part.phrases), None)
        or next((part.domain for part in parts if part.domain), None),
        tuple(phrase for part in parts for phrase in part.phrases),
        {target: value for part in parts for target, value in part.implied.items()},
        frozenset(move for part in parts for move in part.moves),
        tuple(span for part in parts for span in part.questions),
        tuple(dict.fromkeys(target for part in parts for target in part.asked)),
        next((part.extreme for part in parts if part.extreme), None),
        prod(part.chance for part in parts),
    )
