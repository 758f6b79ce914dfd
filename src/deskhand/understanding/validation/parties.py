"""A party that a message tells of in more than one place."""

from deskhand.language.grammar import values as v
from deskhand.understanding.proposal import Phrase
from deskhand.understanding.validation.evidence import Evidence
from deskhand.understanding.validation.spans import between


def is_in_total(evidence: Evidence, phrase: Phrase, meaning: v.Quantity | None) -> bool:
    """Whether another phrase counts them all: "me and my friends need a table for 4"."""
    grammar, message = evidence.grammar, evidence.message
    if phrase.sign != "is" or grammar.states_total(message, phrase.span):
        return False
    for other, whole in _other_parties(evidence, phrase):
        gap = between(evidence, phrase, other)
        is_apart = grammar.adds(gap) if other.span < phrase.span else grammar.links(gap)
        fits = meaning is None or (isinstance(meaning, v.Party) and meaning.total <= whole.total)
        if fits and not is_apart and not grammar.offers_choice(gap) and grammar.states_total(message, other.span):
            return True
    return False


def with_the_rest(evidence: Evidence, phrase: Phrase, party: v.Party, held: object) -> v.Party:
    """Adults and children that are told apart are added up, and so is an afterthought."""
    if evidence.grammar.adds_to_party(evidence.message, phrase.span) and not evidence.beside(phrase):
        return v.Party(party.total + (held if isinstance(held, int) else 1))
    for other, more in _other_parties(evidence, phrase):
        for grown, young in ((party, more), (more, party)):
            if other.span > phrase.span and grown.adults == grown.total and young.children == young.total:
                evidence.swallowed.add(other)
                return v.Party(grown.total + young.total, grown.total, young.total)
    return party


def _other_parties(evidence: Evidence, phrase: Phrase) -> list[tuple[Phrase, v.Party]]:
    others = (other for other in evidence.beside(phrase) if other.sign == "is" and other not in evidence.swallowed)
    found = ((other, evidence.read(evidence.said(other), "party")) for other in others)
    return [(other, party) for other, party in found if isinstance(party, v.Party)]
