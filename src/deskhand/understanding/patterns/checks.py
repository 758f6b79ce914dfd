"""Turns a tracker's claims into a `Findings`, keeping only what the conversation gives evidence for."""

from dataclasses import replace

from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE, ENDS, HEAD_COUNTS
from deskhand.language.text import words
from deskhand.understanding.claims import OTHER, Claims, Move
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.patterns.moves import check_extreme, check_moves, check_pick
from deskhand.understanding.patterns.open_text import check_open_text
from deskhand.understanding.patterns.places import take_places
from deskhand.understanding.patterns.preferences import check_booleans, check_no_preference
from deskhand.understanding.patterns.quantity_values import check_quantities
from deskhand.understanding.patterns.questions import check_questions, check_row_questions
from deskhand.understanding.patterns.references import check_carried_over, take_from_small_talk
from deskhand.understanding.patterns.sums import check_sums, share_head_count
from deskhand.understanding.patterns.text_values import (
    check_text_values,
    take_from_story,
    take_implied,
    take_short_name,
)
from deskhand.understanding.patterns.utterance import Span, Utterance
from deskhand.understanding.quotes import without
from deskhand.understanding.reading import Context, Mode

_PLEASANTRIES = frozenset((Move.HELLO, Move.THANKS, Move.BYE))
_BUSINESS = frozenset((Move.HUMAN, Move.RESTART, Move.STATUS, Move.CANCEL, Move.BOOK))
_SHORTEST_STORY = 4  # meaningful words
# Meaningful words that nothing explains, in a message that gives a value, and in one that does not.
_LONGEST_NEED, _LONGEST_OPENING = 6, 2


def check(definition: Definition, utterance: Utterance, context: Context, claims: Claims) -> Findings:
    claims = _readdressed(definition, claims)
    return conclude(_in_best_domain(definition, utterance, context, claims), claims)


def conclude(evidence: Evidence, claims: Claims) -> Findings:
    """Adds the picks, questions, moves and mode to a message's values."""
    definition, utterance, context = evidence.definition, evidence.utterance, evidence.context
    pick, extreme = check_pick(evidence), check_extreme(evidence)
    check_questions(evidence)
    moves = check_moves(evidence)
    if moves & {Move.STATUS, Move.CANCEL, Move.RESTART, Move.HELLO} or extreme:
        evidence.questions = [question for question in evidence.questions if question != OTHER]
    named = bool(_naming_domain(evidence))
    if _is_small_talk(evidence, moves, named) and pick is None and not extreme:
        rest = evidence.leftover("hello", "help", "thanks", "bye", "yes", "no")
        kept = moves & _PLEASANTRIES if len(rest) <= 2 and not utterance.says("personal") else set()
        kept |= moves & {Move.YES, Move.NO} if len(rest) < 2 else set()
        return Findings("chitchat", moves=frozenset(kept), remainder=utterance.text)
    # A lone "yes" or "cancel" names no domain; the tracker's guess at one is kept only if something backs it.
    backed = (
        evidence.found_any
        or named
        or (evidence.claims.domain == evidence.domain.name and claims.move in (None, Move.BOOK))
    )
    only = len(definition.domains) == 1 and Move.BOOK in moves
    return Findings(
        mode=_mode(evidence, moves),
        domain=evidence.domain.name if backed or only else context.domain,
        values=evidence.values,
        excluded=evidence.excluded,
        problems=tuple(evidence.problems),
        questions=tuple(evidence.questions),
        moves=frozenset(moves),
        pick=pick,
        extreme=extreme,
        reference=next((reference for reference in context.references if utterance.locate(reference)), None),
        remainder=without(utterance.text, list(evidence.spans.values())),
    )


def _readdressed(definition: Definition, claims: Claims) -> Claims:
    """A call that names another domain's row is a call to that domain."""
    called = definition.domains.get(claims.domain or "")
    if called and called.label and (name := claims.slots.get(called.label.name)):
        for domain in (called, *definition.domains.values()):
            if domain.label and (names := domain.vocabulary(domain.label)) and names.exact(name):
                return replace(claims, domain=domain.name, slots={**claims.slots, domain.label.name: name})
    return claims


def gather(definition: Definition, domain: Domain, utterance: Utterance, context: Context, claims: Claims) -> Evidence:
    """The values that the message gives in one domain."""
    evidence = Evidence(definition, domain, utterance, context, claims)
    evidence.used += filter(None, map(utterance.locate, context.references))
    check_row_questions(evidence)
    take_places(evidence)
    check_text_values(evidence)
    check_open_text(evidence)
    check_sums(evidence)
    check_quantities(evidence)
    check_carried_over(evidence)
    share_head_count(evidence)
    check_booleans(evidence)
    check_no_preference(evidence)
    take_implied(evidence)
    take_short_name(evidence)
    take_from_small_talk(evidence)
    take_from_story(evidence)
    return evidence


def _naming_domain(evidence: Evidence) -> list[Span]:
    said, domain = evidence.utterance, evidence.domain
    return [span for span in said.naming(domain.name, *domain.synonyms) if not evidence.in_story(span)]


def _in_best_domain(definition: Definition, utterance: Utterance, context: Context, claims: Claims) -> Evidence:
    """Reads the message in every domain, and keeps the reading that the words, the context and the tracker favour."""

    def score(evidence: Evidence) -> float:
        domain = evidence.domain
        listed = [m for m in evidence.mentions if m.slot and evidence.values.get(m.slot.name) == m.value]
        given = {"party" if domain.slots[name].role in HEAD_COUNTS else name for name in evidence.values}
        names = [
            span for span in _naming_domain(evidence) if not any(m.overlaps(span) and m.span != span for m in listed)
        ]
        # "A taxi from the hotel" is about the taxi: a domain that has its row already is likelier a landmark.
        landmark = domain.name in context.rows and domain.name != evidence.claims.domain
        others = {
            term
            for other in definition.domains.values()
            if other is not domain
            for term in utterance.naming(other.description)
        }
        described = any(
            span not in others and not evidence.in_story(span) for span in utterance.naming(domain.description)
        )
        # With no domain named, a value that no other domain can place says the most.
        telling = not any(map(_naming_domain, readings)) and any(
            m.exact and not any(other.is_used(m.span) for other in readings if other is not evidence) for m in listed
        )
        # A ride under way that lacks an end takes a place's name before that place's own domain does.
        awaited = domain.name == context.domain and any(
            slot.role in ENDS and slot.name in evidence.values and not evidence.held(slot)
            for slot in domain.having("book")
        )
        return (
            2.0 * telling
            + 3.0 * awaited
            + (2 if landmark else 3.5) * bool(names)
            + 1.0 * described
            + sum(3 if m.slot and m.slot.purpose == "label" else 2 for m in {m.span: m for m in listed}.values())
            + 1.0 * (len(given) + len(evidence.problems) + len(evidence.excluded) - len(listed))
            + 1.5 * (domain.name == evidence.claims.domain)
            + (domain.name == context.domain)
            * (2.2 if evidence.found_any or not claims.domain or utterance.find("question") else 1)
        )

    readings = [
        gather(definition, domain, utterance, context, claims_for(domain, claims))
        for domain in definition.domains.values()
    ]
    return max(readings, key=score)


def claims_for(domain: Domain, claims: Claims) -> Claims:
    if domain.name in claims.rivals:
        return replace(claims, domain=domain.name, slots=claims.rivals[domain.name])
    return replace(claims, slots={name: value for name, value in claims.slots.items() if name in domain.slots})


def _is_small_talk(evidence: Evidence, moves: set[Move], named: bool) -> bool:
    said, claims, context = evidence.utterance, evidence.claims, evidence.context
    answers = moves & {Move.YES, Move.NO}
    if answers and (
        context.awaiting or context.asked or (context.references and Move.YES in moves and claims.mode == "task")
    ):
        return False
    about_us = said.says("personal") or (said.says("help") and not named)
    if about_us and not (evidence.values or evidence.problems or moves - _PLEASANTRIES - answers):
        return True
    if claims.sure_of_mode and claims.mode != "chitchat" and (evidence.found_any or named):
        return False
    if _is_musing(evidence, moves):
        return True
    if claims.mode == "chitchat":
        # The tracker is overruled by a plain request, or by a bare answer to the last question.
        bare = evidence.found_any and len(evidence.leftover("yes", "thanks")) <= 1
        grave = moves & {Move.HUMAN, Move.RESTART, Move.STATUS} or (Move.CANCEL in moves and context.references)
        requested = said.says("request") and (named or bool(evidence.values) or Move.BOOK in moves)
        return not (bare or grave or (requested and not claims.sure_of_mode))
    if evidence.found_any or named or moves - _PLEASANTRIES - answers:
        return False
    return bool(moves & _PLEASANTRIES and not claims.domain) or not (
        said.is_request() or (claims.domain and not evidence.stories and not moves)
    )


def _is_musing(evidence: Evidence, moves: set[Move]) -> bool:
    """Before any task, talk that asks nothing of the desk. Only a plain statement of a need begins one unasked."""
    said = evidence.utterance
    if evidence.context.domain or not said.language.knows("appeal") or said.says("appeal") or moves & _BUSINESS:
        return False
    sentences = [said.sentence_at(start) for start, _ in (*evidence.used, *_naming_domain(evidence))]
    if evidence.claims.alone and _is_passing_mention(evidence, sentences):
        return True
    if any(map(said.is_request, sentences)):
        return False
    states_need = evidence.claims.mode == "task" and any(value != DONTCARE for value in evidence.values.values())
    return len(evidence.leftover("hello", "thanks")) > (_LONGEST_NEED if states_need else _LONGEST_OPENING)


def _is_passing_mention(evidence: Evidence, sentences: list[Span]) -> bool:
    """A language model calls a function for any value that it sees, so its call alone shows no need.

    Unless one of the `sentences` with a value orders or asks something, the message must be mostly about the task.
    """
    said, claims = evidence.utterance, evidence.claims
    if claims.mode != "chitchat" and any(said.says("order", s) or said.says("question", s) for s in sentences):
        return False
    agreed = [name for name, value in evidence.values.items() if value != DONTCARE and name in claims.slots]
    signs = len(agreed) + bool(_naming_domain(evidence))
    return len(evidence.leftover("hello", "thanks")) > _LONGEST_OPENING * max(signs, 1)


def _mode(evidence: Evidence, moves: set[Move]) -> Mode:
    """Mixed if the message has a story worth a reaction, beside its request."""
    said = evidence.utterance
    if Move.HUMAN in moves:
        return "task"
    told = [span for span in evidence.stories if not evidence.is_used(span) or evidence.claims.mode == "mixed"]
    if evidence.claims.mode == "mixed":
        told += [span for span in said.clauses if not evidence.is_used(span) and not said.is_request(span)]
    length = len(said.language.content(" ".join(said[span] for span in told)))
    return "mixed" if length >= _SHORTEST_STORY and len(words(said.text)) > 2 * _SHORTEST_STORY else "task"
