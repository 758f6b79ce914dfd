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
        proposal = replace(proposal, phrases=_run_together(definition, message, proposal.phrases))
        phrases = _one_end(tuple(_whole_values(definition, message, proposal.phrases)))
        phrases = _whole_name(definition, message, context, proposal) or phrases
        return replace(proposal, phrases=phrases, questions=_whole_questions(message, proposal))
    return _from_nothing(definition, message, context, proposal) if proposal.moves <= _IDLE else proposal


def _run_together(definition: Definition, message: str, phrases: Sequence[Phrase]) -> tuple[Phrase, ...]:
    """Words that are kept as typed, such as a name, are one phrase where only a space parts them."""
    joined: list[Phrase] = []
    for phrase in phrases:
        last = joined[-1] if joined and _is_free_text(definition, phrase.target) else None
        if last and last.target == phrase.target and not message[last.span[1] : phrase.span[0]].strip():
            joined[-1] = replace(last, span=(last.span[0], phrase.span[1]))
        else:
            joined.append(phrase)
    return tuple(joined)


def _is_free_text(definition: Definition, target: Target) -> bool:
    if not (domain := definition.domains.get(target.domain or "")):
        return target.name in ("who", "note", "need")
    slot = domain.slots.get(target.name)
    return slot is not None and domain.is_open(slot)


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


def _one_end(phrases: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """Of two days that are both marked as the end, with no other for that slot, the first is the start."""
    ends = [phrase for phrase in phrases if phrase.sign == "end"]
    if len(ends) != 2 or [phrase for phrase in phrases if phrase.target == ends[0].target] != ends:
        return phrases
    return tuple(replace(phrase, sign="is") if phrase is ends[0] else phrase for phrase in phrases)


def _whole_name(definition: Definition, message: str, context: Context, proposal: Proposal) -> tuple[Phrase, ...]:
    """Asked for a name, a few capitalised words are all of it, though one be an ordinary word: "Will", "So"."""
    domain = definition.domains.get(context.domain or "")
    slot = domain.slots.get(context.asked or "") if domain else None
    is_asked = (context.awaiting, context.asked) == ("contact", "name") or (
        slot is not None and slot.role == "customer"
    )
    words = message.split()
    if not is_asked or len(proposal.phrases) != 1 or proposal.moves or len(words) > _LONGEST_NAME:
        return ()
    is_name = all(word.isalpha() and word.istitle() for word in words) and words[0] not in ("Its", "Im")
    is_marked = proposal.phrases[0].target.name in ("who", context.asked)
    return (replace(proposal.phrases[0], span=(0, len(message))),) if is_name and is_marked else ()


def _whole_questions(message: str, proposal: Proposal) -> tuple[Span, ...]:
    """A sole question in a message that does nothing else is all of it, wherever the encoder cut it off."""
    others = proposal.moves or proposal.asked or any(phrase.sign != "about" for phrase in proposal.phrases)
    if len(proposal.questions) == 1 and not others:
        return ((0, len(message)),)
    return proposal.questions


def _from_nothing(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    """Words that the encoder does not know may still be a row's name, or a question that the business has answered."""
    is_sure = proposal.moves - {"unclear"} and proposal.chance > 0.6
    if (is_sure and not message.endswith("?")) or context.awaiting in ("contact", "lookup", "waiting"):
        return proposal
    whole = 0, len(message)
    for domain in definition.domains.values() if len(message.split()) <= _LONGEST_NAME and not context.asked else ():
        if domain.table and domain.label and domain.table.named(message):
            return Proposal(domain.name, (Phrase(whole, Target(domain.name, domain.label.name)),), chance=0.5)
    if definition.answers.find(message) or (not proposal.moves and message.endswith("?") and len(message.split()) > 2):
        return Proposal(proposal.domain, questions=(whole,), chance=0.5)
    return proposal
