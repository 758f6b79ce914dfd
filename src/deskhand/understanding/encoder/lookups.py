"""Sets the encoder's proposal beside what the definition has: its values' spellings, its rows and its answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deskhand.definition.domains import Definition
from deskhand.understanding.candidates import lexicon_of, split
from deskhand.understanding.proposal import Phrase, Proposal, Span, Target
from deskhand.understanding.reading import Context

_LONGEST_NAME = 4  # words, in a message that is nothing but a row's name
_IDLE = frozenset({"unclear", "chat", "greet"})


def looked_up(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    if proposal.phrases or proposal.questions or proposal.implied or proposal.asked or proposal.extreme:
        phrases = tuple(_whole_values(definition, message, proposal.phrases))
        return replace(proposal, phrases=phrases, questions=_whole_questions(message, proposal))
    return _from_nothing(definition, message, context, proposal) if proposal.moves <= _IDLE else proposal


def _whole_values(definition: Definition, message: str, phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """A phrase that is a part of a value's own spelling, as "dry" is of "Cut and blow dry", grows to the whole."""
    words = split(message) if any(phrase.target.domain for phrase in phrases) else []
    spelled = [
        ((words[mention.first].start, words[mention.last].end), mention.target)
        for mention in lexicon_of(definition).mentions(words)
        if mention.value and mention.last > mention.first
    ]
    end = 0
    for phrase in (phrase for phrase in phrases if phrase.span[0] >= end):
        low, high = phrase.span
        wholes = [
            span for span, target in spelled if target == phrase.target and end <= span[0] <= low and high <= span[1]
        ]
        span = max(wholes, key=lambda span: span[1] - span[0], default=phrase.span)
        end = span[1]
        yield replace(phrase, span=span)


def _whole_questions(message: str, proposal: Proposal) -> tuple[Span, ...]:
    """A sole question in a message that does nothing else is all of it, wherever the encoder cut it off."""
    others = proposal.moves or proposal.asked or any(phrase.sign != "about" for phrase in proposal.phrases)
    if len(proposal.questions) == 1 and not others:
        return ((0, len(message)),)
    return proposal.questions


def _from_nothing(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    """Words that the encoder does not know may still be a row's name, or a question that the business has answered."""
    is_sure = proposal.moves - {"unclear"} and proposal.chance > 0.6
    if is_sure or context.awaiting in ("contact", "lookup", "waiting"):
        return proposal
    whole = 0, len(message)
    for domain in definition.domains.values() if len(message.split()) <= _LONGEST_NAME and not context.asked else ():
        if domain.table and domain.label and domain.table.named(message):
            return Proposal(domain.name, (Phrase(whole, Target(domain.name, domain.label.name)),), chance=0.5)
    if definition.answers.find(message) or (not proposal.moves and message.endswith("?") and len(message.split()) > 2):
        return Proposal(proposal.domain, questions=(whole,), chance=0.5)
    return proposal
