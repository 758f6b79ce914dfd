"""Reads a message with the encoder, and puts its choices through the same checks as an LLM's."""

import logging
import threading
from collections.abc import Mapping
from dataclasses import replace
from math import exp
from typing import TypeVar

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition, Domain
from deskhand.understanding.claims import Claims, Move
from deskhand.understanding.encoder.model import log_odds
from deskhand.understanding.format1.choices import Vote, settle
from deskhand.understanding.format1.inputs import first_domain
from deskhand.understanding.format1.model import Guess, TrackerModel
from deskhand.understanding.patterns.checks import check, claims_for, conclude, gather
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.patterns.parts import check_parts, read_apart
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Context

logger = logging.getLogger(__name__)

RULES, LLM = Vote(4, 1.2), Vote(60, 10)
# How many times likelier the LLM, or the word rules, make their mode, their first domain and a later one.
LLM_ON_TURN, RULES_ON_MODE, RULES_ON_DOMAIN, RULES_ON_SWITCH = 30, 20, 12, 2
_SURE_OF_MODE, _SURE_OF_DOMAIN, _MAY_BE_CHAT = 0.9, 0.95, 0.25

Choice = TypeVar("Choice")


class FastTracker:
    def __init__(self, definition: Definition, model: TrackerModel) -> None:
        self._definition, self._model = definition, model
        # Readings that run side by side fight for the interpreter, and hold up whoever has the store's lock.
        self._one_at_a_time = threading.Lock()

    def read(self, utterance: Utterance, context: Context) -> Findings:
        with self._one_at_a_time:
            return read_apart(utterance, context, self._read, self._read) or self._read(utterance, context)

    def reconsider(self, utterance: Utterance, context: Context, claims: Claims) -> Findings:
        """Weighs an LLM's claims against the encoder's chances. They stand alone where the encoder cannot read."""
        reading = check_parts(self._definition, utterance, context, claims)
        if reading.further:
            return reading
        return replace(self._read(utterance, context, (claims, reading)), confidence=None)

    def _read(self, said: Utterance, context: Context, second: tuple[Claims, Findings] | None = None) -> Findings:
        first = self._weigh(first_domain(self._definition, said, context), said, context)
        if second and not first.layout.readable:
            return second[1]
        # Once a task is under way, a message that names no domain is about that one.
        domains = {name: chance for name, chance in first.domains.items() if name}
        domains[context.domain] = domains.get(context.domain or "", 0) + first.domains[None]  # type: ignore[index]
        chatting = _times(first.modes["chitchat"], by_words := _odds_of_chat(self._definition, said))
        if chatting < _SURE_OF_MODE and max(domains.values()) < _SURE_OF_DOMAIN:
            odds = RULES_ON_SWITCH if context.domain else RULES_ON_DOMAIN
            domains = _backed(domains, self._domain_by_words(said, context), odds)
        if second:
            chatting = _times(chatting, LLM_ON_TURN if second[1].mode == "chitchat" else 1 / LLM_ON_TURN)
            domains = _backed(domains, second[1].domain, LLM_ON_TURN)
        name = _likeliest(domains)
        guess = first
        if name and name != first.layout.evidence.domain.name:
            guess = self._weigh(self._definition.domains[name], said, context)
        claims = Claims(
            "chitchat" if chatting > 0.5 else "mixed" if first.modes["mixed"] > first.modes["task"] else "task",
            _likeliest(first.moves),
            name,
            questions=tuple(column for column, chance in guess.questions.items() if chance > 0.5),
            sure_of_mode=max(chatting, 1 - chatting) > _SURE_OF_MODE,
        )
        if second:
            told = claims_for(guess.layout.evidence.domain, second[0])
            questions = tuple(dict.fromkeys(claims.questions + told.questions))
            claims = replace(claims, move=told.move or claims.move, slots=told.slots, questions=questions)
        logger.debug("%s", claims)
        evidence = gather(self._definition, guess.layout.evidence.domain, said, context, claims)
        chance = settle(evidence, guess, LLM if second else RULES)
        reading = conclude(evidence, claims)
        # A story with nothing beside it, or small talk in which the rules saw a request and then found none.
        is_empty = reading == Findings(reading.mode, context.domain, remainder=reading.remainder)
        if is_empty and (reading.mode == "mixed" or (first.modes["chitchat"] > _MAY_BE_CHAT and not second)):
            reading = Findings("chitchat")
        if reading.mode == "chitchat":
            chance = max(chatting, chance) if reading.moves else min(chatting, 0.5) if by_words < 1 else chatting
        else:
            chance *= (1 - chatting) * domains[name] * _is_explained(evidence, reading)
            if reading.pick is not None and (label := evidence.domain.label) and label.name not in evidence.spans:
                reading = replace(reading, values={n: v for n, v in reading.values.items() if n != label.name})
            if guess is not first and context.domain:
                reading = replace(reading, parting=self._parting(first, evidence))
        return replace(reading, confidence=self._calibrated(chance) if first.layout.readable else 0)

    def _domain_by_words(self, said: Utterance, context: Context) -> str | None:
        """The domain that the word rules find, or else the only one of which the message has a value, misspelt."""
        if (reading := check(self._definition, said, context, Claims())).domain:
            return reading.domain
        domains = self._definition.domains.values()
        valued = [domain.name for domain in domains if any(mention.slot for mention in said.mentions(domain))]
        return valued[0] if len(valued) == 1 else None

    def _weigh(self, domain: Domain, said: Utterance, context: Context) -> Guess:
        return self._model.weigh(self._model.encoding.lay_out(self._definition, domain, said, context))

    def _parting(self, guess: Guess, taken: Evidence) -> Mapping[str, Value]:
        """The word rules have no say here, since they cannot tell which domain a value is for."""
        left = replace(guess.layout.evidence, claims=Claims(), values={}, problems=[], used=[], spans={})
        settle(left, guess, Vote(1))
        return {n: v for n, v in left.values.items() if n not in left.spans or not taken.is_used(left.spans[n])}

    def _calibrated(self, chance: float) -> float:
        slope, offset = self._model.description.calibration
        return 1 / (1 + exp(-slope * log_odds(chance) - offset))


def _times(chance: float, odds: float) -> float:
    return chance * odds / (chance * odds + 1 - chance)


def _backed(chances: Mapping[Choice, float], choice: object, odds: float) -> dict[Choice, float]:
    weights = {name: chance * odds if name == choice else chance for name, chance in chances.items()}
    return {name: weight / sum(weights.values()) for name, weight in weights.items()}


def _odds_of_chat(definition: Definition, said: Utterance) -> float:
    """A question about the desk's own life is small talk. Any other is business, as is a name or a wish of ours."""
    if said.says("personal"):
        return RULES_ON_MODE**2
    names, wishes = [], []
    for domain in definition.domains.values():
        names += said.naming(domain.name, *domain.synonyms)
        wishes += [mention.span for mention in said.mentions(domain) if mention.slot and mention.exact]
        wishes += said.naming(
            *(slot.description or slot.name for slot in domain.slots.values() if slot.type == "boolean")
        )
    wished = [span for span in wishes if said.says("request", said.sentence_at(span[0]))]
    is_business = said.says("appeal") or any(not said.recounts(said.sentence_at(at)) for at, _ in (*names, *wished))
    return 1 / RULES_ON_MODE if is_business and not said.says("thanks") else 1


def _likeliest(chances: Mapping[Choice, float]) -> Choice:
    return max(chances, key=chances.__getitem__)


def _is_explained(evidence: Evidence, reading: Findings) -> float:
    """Halves the chance of a reading that makes nothing of a message, or nothing of the "cargo" in "cargo bikes"."""
    said, domain = evidence.utterance, evidence.domain
    if domain.table and not evidence.found_any:
        modifiers = (said.before(span, 1) for span in said.naming(domain.name, *domain.synonyms))
        if any(said.language.content(said[span]) and not said.says("request", span) for span in modifiers):
            return 0.5
    opens = reading.domain != evidence.context.domain
    acts = reading.pick is not None or reading.extreme or reading.moves - {Move.THANKS, Move.HELLO}
    return 1 if evidence.found_any or opens or acts else 0.5
