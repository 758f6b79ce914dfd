"""The reader, with a language model as a second opinion on what it is unsure of."""

import logging
from dataclasses import replace

from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE
from deskhand.errors import ModelError
from deskhand.llm.model import Model
from deskhand.understanding.claims import DETAILS, OTHER, Claims
from deskhand.understanding.encoder.reader import Reader
from deskhand.understanding.llm.function_call import FunctionCallTracker
from deskhand.understanding.proposal import NEED, Phrase, Proposal, Target
from deskhand.understanding.quotes import QuoteFinder
from deskhand.understanding.reading import Context, Reading
from deskhand.understanding.resolved import Resolved
from deskhand.understanding.validation.evidence import overlap
from deskhand.understanding.validation.readings import TALK, validate

log = logging.getLogger(__name__)


class Cascade:
    """Without an answer from the model, the reader's own reading stands."""

    def __init__(
        self, definition: Definition, reader: Reader, llm: FunctionCallTracker, model: Model, least_confidence: float
    ) -> None:
        self._definition, self._reader, self._llm = definition, reader, llm
        self._model, self._least = model, least_confidence

    def prepare(self) -> None:
        self._reader.prepare()
        self._llm.prepare()

    def read(self, message: str, context: Context) -> Reading:
        reading = self._reader.read(message, context)
        if (reading.confidence or 0) >= self._least or not self._model.available:
            return reading
        try:
            claims = self._llm.claim(message, context)
        except ModelError as error:
            log.warning("Reading this message without the language model: %s", error)
            return reading
        log.debug("%s", claims)
        proposal = _amended(self._definition, message, context, self._reader.propose(message, context), claims)
        reading = validate(self._definition, message, context, proposal)
        resolved = Resolved.of(self._definition, context, reading.commands)
        return replace(reading, resolved=resolved.model_dump(mode="json"))


def _amended(definition: Definition, message: str, context: Context, first: Proposal, claims: Claims) -> Proposal:
    """The model decides where the two differ. Where it is silent the reader stands, since models leave things out."""
    finder = QuoteFinder(definition, message, context)
    quoted = finder.proposal(claims)
    moves = quoted.moves | ({claims.move.proposed} if claims.move else set())
    if claims.mode == "chitchat":
        return Proposal(moves=moves | (first.moves & TALK.keys()) | {"chat"})
    opposed = {"yes", "no", "unclear"} if moves & {"yes", "no"} else {"unclear"}
    moves |= first.moves - opposed - ({"chat"} if claims.domain else set())
    moves |= {"chat"} if claims.mode == "mixed" else set()
    moves |= {"details"} if DETAILS in claims.questions else set()
    domain = definition.domains.get(claims.domain or first.domain or context.domain or "")
    if domain and domain.name not in (first.domain, context.domain):
        first, moves = _moved(definition, first, domain.name), moves | {"want"}
    if claims.domain:
        first = _with_values(definition, finder, context, first, claims)
    asked = [Target(domain.name, name) for name in claims.questions if name in domain.public] if domain else []
    is_unplaced = OTHER in claims.questions and not (first.asked or first.questions)
    kept = [one for one in first.phrases if not any(overlap(one.span, other.span) for other in quoted.phrases)]
    return replace(
        first,
        phrases=(*kept, *quoted.phrases),
        moves=moves,
        questions=quoted.questions or (((0, len(message)),) if is_unplaced else first.questions),
        asked=tuple(asked) or first.asked,
    )


def _moved(definition: Definition, proposal: Proposal, domain: str) -> Proposal:
    """To another domain, with what that has a place for."""
    slots = definition.domains[domain].slots
    phrases = tuple(
        replace(one, target=Target(domain, one.target.name)) if one.target.domain else one
        for one in proposal.phrases
        if not one.target.domain or one.target.name in slots
    )
    return Proposal(domain, phrases, moves=proposal.moves, questions=proposal.questions)


def _with_values(
    definition: Definition, finder: QuoteFinder, context: Context, first: Proposal, claims: Claims
) -> Proposal:
    """The model says what a phrase is for, and the reader where it ends and how it is meant.

    A value that the message does not spell needs words that the reader marked, or to be what was just asked for.
    """
    domain = definition.domains[claims.domain or ""]
    phrases, implied = list(first.phrases), dict(first.implied)
    for name, claim in claims.slots.items():
        slot, target = domain.slots[name], Target(domain.name, name)
        is_marked = any(phrase.target == target for phrase in phrases)
        is_asked = (context.domain, context.asked) == target
        vocabulary, has_need = domain.vocabulary(slot), any(phrase.target == NEED for phrase in phrases)
        if claim == "any" or slot.type == "boolean":
            if (is_marked or is_asked) and claim in ("any", "yes", "no"):
                implied[target] = DONTCARE if claim == "any" else claim == "yes"
        elif spans := finder.spans(claim):
            under = [phrase for phrase in phrases if any(overlap(phrase.span, span) for span in spans)]
            # One phrase may give two values, as "friday at 2" and "two adults and a child" do.
            free = [one for one in under if one.target.name not in claims.slots]
            if not under:
                phrases.append(Phrase(spans[0], target))
            elif free and all(one.target != target for one in under):
                phrases[phrases.index(free[0])] = replace(free[0], target=target)
        elif vocabulary and (listed := vocabulary.exact(claim)) and (is_marked or is_asked or has_need):
            implied[target], phrases = listed, [one for one in phrases if one.target != NEED]
    return replace(first, domain=domain.name, phrases=tuple(phrases), implied=implied)
