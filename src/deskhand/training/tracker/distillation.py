"""Fills what a turn leaves unlabelled with a reader's own confident outputs, so that adapting does not undo them."""

from dataclasses import replace

from deskhand.training.tracker.labels import LabelledMessage
from deskhand.understanding.proposal import Phrase, Proposal
from deskhand.understanding.validation.evidence import overlap

_SURE = 0.7
_NO_WISH = ("not", "about", "old")
_LOOSE = ("need", "note")  # What a reader makes of the words that it has not been taught.


def completed(message: LabelledMessage, proposal: Proposal) -> LabelledMessage:
    """A label always stands against the proposal."""
    phrases = tuple(_as_marked(phrase, proposal) for phrase in message.phrases)
    if proposal.chance < _SURE:
        return replace(message, phrases=phrases)
    is_unspelled = (0, len(message.text)) in message.unlabelled
    further = (
        one
        for one in proposal.phrases
        if not any(overlap(one.span, phrase.span) for phrase in phrases) and _is_open(message, one, is_unspelled)
    )
    questions = () if message.asked else None if is_unspelled else proposal.questions
    return replace(
        message,
        phrases=(*phrases, *further),
        unsigned=(),
        moves=message.moves | (proposal.moves & message.open_moves),
        open_moves=frozenset(),
        questions=questions if message.questions is None else message.questions,
        asked=frozenset(proposal.asked) if message.asked is None else message.asked,
        extremes=dict(filter(None, [proposal.extreme])) if message.extremes is None else message.extremes,
    )


def _as_marked(phrase: Phrase, proposal: Proposal) -> Phrase:
    """A label knows a value, and not where its whole phrase ends or how it is meant."""
    same = (one for one in proposal.phrases if one.target == phrase.target and one.sign not in _NO_WISH)
    return next((one for one in same if one.span[0] <= phrase.span[0] and phrase.span[1] <= one.span[1]), phrase)


def _is_open(message: LabelledMessage, phrase: Phrase, is_unspelled: bool) -> bool:
    """Whether the labels leave room for this phrase."""
    domain, name = phrase.target
    if "chat" in message.moves and not message.unlabelled:
        return False
    if domain is None:
        return name not in _LOOSE or not is_unspelled
    is_unlabelled = any(overlap(phrase.span, span) for span in message.unlabelled)
    is_slot = name in message.definition.domains[domain].slots
    return is_unlabelled and (phrase.sign in _NO_WISH or phrase.target in message.choices or not is_slot)
