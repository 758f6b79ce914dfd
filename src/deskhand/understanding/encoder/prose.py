"""Sets a vague proposal beside the business's own prose, which the encoder has not read: its answers and its rows'."""

from dataclasses import replace

from deskhand.catalog.answers.mentions import telling_word
from deskhand.definition.domains import Definition, Domain
from deskhand.understanding.candidates import split
from deskhand.understanding.proposal import NEED, Phrase, Proposal
from deskhand.understanding.reading import Context
from deskhand.understanding.validation.evidence import overlap

_COURTESIES = frozenset({"greet", "thank", "chat", "want"})
_SURE, _AT_A_LOSS = 0.85, 0.25
_NEARLY_ALL = 0.7  # of a message


def with_prose(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    if proposal.extreme or context.recorded:
        return proposal
    if proposal.questions:
        return _asked_once(definition, message, proposal)
    if _may_be_question(message, proposal) and definition.answers.find(message):
        return replace(proposal, questions=((0, len(message)),), moves=frozenset())
    name = proposal.domain or context.domain or next(iter(definition.domains))
    return _with_need(definition.domains[name], message, context, proposal)


def _may_be_question(message: str, proposal: Proposal) -> bool:
    """A question such as "Do you come to the house?" is worded much like a call for the list of rows."""
    if proposal.implied or proposal.asked or any(phrase.sign != "about" for phrase in proposal.phrases):
        return False
    moves = proposal.moves - _COURTESIES
    if proposal.phrases:  # Something is asked of a row, and the encoder cannot say what.
        return not moves
    is_lost = not moves and proposal.chance < _AT_A_LOSS and "?" in message
    return is_lost or (proposal.chance < _SURE and moves in ({"list"}, {"details"}))


def _asked_once(definition: Definition, message: str, proposal: Proposal) -> Proposal:
    """A message that is one question is not also a call for the list, nor for a column that has the same answer."""
    (start, end), *others = proposal.questions
    if others or proposal.phrases or proposal.implied or end - start < _NEARLY_ALL * len(message):
        return proposal
    if not (proposal.asked or "list" in proposal.moves):
        return proposal
    if definition.answers.find(message):
        return replace(proposal, moves=proposal.moves - {"list", "want"}, asked=())
    return replace(proposal, questions=()) if proposal.asked else proposal


def _with_need(domain: Domain, message: str, context: Context, proposal: Proposal) -> Proposal:
    """Where no row is settled on, a word that only some rows' prose has is a need: "a full groom for my spaniel"."""
    if not domain.table or not domain.label or proposal.asked or proposal.moves & {"change", "cancel", "find"}:
        return proposal
    vague = [phrase for phrase in proposal.phrases if _is_unlisted(domain, message[slice(*phrase.span)], phrase)]
    firm = [phrase for phrase in proposal.phrases if phrase not in vague]
    names = [domain.table.named(message[slice(*p.span)]) for p in firm if p.target == (domain.name, domain.label.name)]
    is_open = proposal.moves & {"list", "choose"} and domain.name not in context.rows
    if names[1:] or not (len(names[0]) > 1 if names else vague or is_open):
        return proposal
    if any(phrase.target.name == "pick" for phrase in firm):
        return proposal
    words = {word.text: (word.start, word.end) for word in split(message)}
    spare = (word for word, span in words.items() if not any(overlap(span, phrase.span) for phrase in firm))
    if not (word := telling_word(domain, message, spare, names[0] if names else ())):
        return proposal
    if any(phrase.target == NEED and overlap(phrase.span, words[word]) for phrase in vague):
        return proposal
    kept = (phrase for phrase in proposal.phrases if not overlap(phrase.span, words[word]))
    return replace(proposal, phrases=tuple(sorted([*kept, Phrase(words[word], NEED)], key=lambda one: one.span)))


def _is_unlisted(domain: Domain, said: str, phrase: Phrase) -> bool:
    """Whether it is a wish in free words, or one for a row or a listed value that the table lacks."""
    slot = domain.slots.get(phrase.target.name) if phrase.target.domain == domain.name else None
    vocabulary = domain.vocabulary(slot) if slot and slot.purpose != "book" else None
    return phrase.sign != "not" and (phrase.target == NEED or bool(vocabulary and not vocabulary.matching(said)))
