"""A tracker whose values pass the word rules: a language model, a format 1 encoder, or the two in a cascade."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from deskhand.definition.domains import Definition
from deskhand.errors import ModelError
from deskhand.llm.model import Model
from deskhand.understanding import commands as c
from deskhand.understanding.claims import Claims, Quotes
from deskhand.understanding.encoder.reader import Reader
from deskhand.understanding.patterns.additions import is_marked_apart, with_quotes, with_reader
from deskhand.understanding.patterns.contact import offered_details
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.patterns.parts import check_parts
from deskhand.understanding.patterns.unchecked import trust
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.proposal import Span
from deskhand.understanding.quotes import QuoteFinder, without
from deskhand.understanding.reading import Context, Reading
from deskhand.understanding.resolved import Resolved
from deskhand.understanding.validation.evidence import overlap

log = logging.getLogger(__name__)


class Claimant(Protocol):
    def prepare(self) -> None: ...

    def claim(self, message: str, context: Context) -> Claims: ...


class Encoder(Protocol):
    def read(self, utterance: Utterance, context: Context) -> Findings: ...

    def reconsider(self, utterance: Utterance, context: Context, claims: Claims) -> Findings: ...


@dataclass(frozen=True)
class Sources:
    """With both an `encoder` and an `llm`, the `model` is asked below `least_confidence`.

    Where there is a `reader`, it gives all but the values.
    """

    encoder: Encoder | None
    llm: Claimant | None
    reader: Reader | None
    model: Model
    least_confidence: float


class RuleTracker:
    def __init__(self, definition: Definition, sources: Sources, checks: bool = True) -> None:
        self._definition, self._sources, self._check = definition, sources, check_parts if checks else trust

    def prepare(self) -> None:
        self._definition.language.compile_cues()
        if self._sources.reader:
            self._sources.reader.prepare()
        if self._sources.llm:
            self._sources.llm.prepare()

    def read(self, message: str, context: Context) -> Reading:
        definition = self._definition
        if reader := self._sources.reader:
            proposal = reader.propose(message, context)
            apart = [phrase.span for phrase in proposal.phrases if is_marked_apart(phrase)]
            findings, _ = self._find(message, context, lambda _: apart)
            reading = with_reader(definition, message, context, findings, proposal)
        else:
            finder = QuoteFinder(definition, message, context)
            details = offered_details(definition, self._utterance(message, context), context)
            findings, claims = self._find(message, context, lambda some: _quoted(finder, _with_details(some, details)))
            reading = with_quotes(
                definition, message, context, findings, finder.proposal(_with_details(claims, details))
            )
        if findings.confidence is not None or findings.further or any(map(_is_beyond_labels, reading.commands)):
            return replace(reading, confidence=findings.confidence)
        return replace(reading, resolved=Resolved.of(definition, context, reading.commands).model_dump(mode="json"))

    def _find(
        self, message: str, context: Context, apart: Callable[[Claims], Sequence[Span]]
    ) -> tuple[Findings, Claims]:
        """The rules do not see the words that are set `apart`, or they would take a phone number for a price."""
        encoder, llm, known = self._sources.encoder, self._sources.llm, _for_rules(context)

        def rest(claims: Claims) -> Utterance:
            return self._utterance(without(message, apart(claims)), context)

        if not encoder:
            assert llm
            claims = llm.claim(message, context)
            log.debug("%s", claims)
            return self._check(self._definition, rest(claims), known, replace(claims, alone=True)), claims
        first = encoder.read(rest(Claims()), known)
        if not llm or (first.confidence or 0) >= self._sources.least_confidence or not self._sources.model.available:
            return first, Claims()
        try:
            claims = llm.claim(message, context)
        except ModelError as error:
            log.warning("Reading this message without the language model: %s", error)
            return first, Claims()
        log.debug("%s", claims)
        return encoder.reconsider(rest(claims), known, claims), claims

    def _utterance(self, message: str, context: Context) -> Utterance:
        return Utterance(message, self._definition.language, context.now.date())


def _with_details(claims: Claims, details: dict[str, str]) -> Claims:
    """A model that quotes a detail knows better than the cues, and one that gives values has heard no bare name."""
    quotes: Quotes = claims.quotes
    is_other = claims.slots or claims.questions or claims.move or quotes.move or quotes.questions
    kept = {name: text for name, text in details.items() if name != "who" or len(details) > 1 or not is_other}
    return replace(claims, quotes=replace(quotes, built_ins={**kept, **quotes.built_ins}))


def _quoted(finder: QuoteFinder, claims: Claims) -> list[Span]:
    proposal = finder.proposal(claims)
    values = [span for value in claims.slots.values() for span in finder.spans(value)]
    spans = [phrase.span for phrase in proposal.phrases]
    unsure = [phrase.span for phrase in proposal.phrases if phrase.target.name in ("note", "need")]
    unsure += () if claims.questions else proposal.questions
    return [span for span in {*spans, *unsure} if span not in unsure or not any(overlap(span, v) for v in values)]


def _is_beyond_labels(command: c.Command) -> bool:
    """A stored turn has one item's values, so it would teach that these phrases mean nothing."""
    return isinstance(command, c.AddItem | c.GiveContact | c.NameBooking | c.Note | c.Describe | c.SetEnd)


def _for_rules(context: Context) -> Context:
    """The rules know only the phases of a search and a summary."""
    if context.awaiting in (None, "pick", "offer", "relax", "book", "change", "cancel", "which_to_cancel"):
        return context
    asked = context.asked if context.awaiting == "times" else None
    return replace(context, awaiting="offer" if context.awaiting in ("person", "suggestion") else None, asked=asked)
