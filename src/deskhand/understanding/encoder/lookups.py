"""Sets the encoder's proposal beside what the definition has: its values' spellings, its rows and its answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deskhand.catalog.names import name_words
from deskhand.definition.domains import Definition
from deskhand.understanding.proposal import Phrase, Proposal, Span, Target
from deskhand.understanding.reading import Context
from deskhand.understanding.validation.answers import LONGEST_ANSWER
from deskhand.understanding.validation.evidence import overlap

_LONGEST_NAME = 4  # words, in a message that is nothing but a row's name
_IDLE = frozenset({"unclear", "chat", "greet"})


def looked_up(
    definition: Definition, message: str, context: Context, proposal: Proposal, spelled: Sequence[Phrase]
) -> Proposal:
    """`spelled` are the slots' values that stand in the message as the definition has them."""
    if proposal.phrases or proposal.questions or proposal.implied or proposal.asked or proposal.extreme:
        proposal = replace(proposal, phrases=_run_together(definition, message, proposal.phrases))
        phrases = _one_end(tuple(_as_spelled(definition, proposal.phrases, spelled)))
        phrases = _whole_name(definition, message, context, proposal) or phrases
        return replace(proposal, phrases=phrases, questions=_whole_questions(message, proposal))
    if proposal.moves in ({"yes"}, {"no"}):
        return replace(proposal, questions=_last_question(definition, message))
    return _from_nothing(definition, message, context, proposal) if proposal.moves <= _IDLE else proposal


def _last_question(definition: Definition, message: str) -> tuple[Span, ...]:
    """A question that follows a yes or a no, and that the business has answered."""
    start = _sentence_start(message, len(message))
    is_asked = message[:start].strip() and message.endswith("?") and definition.answers.find(message[start:])
    return ((start, len(message)),) if is_asked else ()


def _sentence_start(message: str, at: int) -> int:
    stop = max(message.rfind(mark, 0, at) for mark in ".!")
    return len(message) - len(message[stop + 1 :].lstrip())


def _run_together(definition: Definition, message: str, phrases: Sequence[Phrase]) -> tuple[Phrase, ...]:
    """Words that are kept as typed, such as a name, are one phrase where only a space parts them."""
    joined: list[Phrase] = []
    for phrase in phrases:
        last = joined[-1] if joined and _is_free_text(definition, phrase.target) else None
        is_open = last and last.target == phrase.target and not message[last.span[1] : phrase.span[0]].strip()
        if is_open or (joined and _name_one_row(definition, message, joined[-1], phrase)):
            joined[-1] = replace(joined[-1], span=(joined[-1].span[0], phrase.span[1]))
        else:
            joined.append(phrase)
    return tuple(joined)


def _name_one_row(definition: Definition, message: str, first: Phrase, second: Phrase) -> bool:
    """Whether the two, with the word between them, are part of one row's name: "cut and blow dry"."""
    domain = definition.domains.get(first.target.domain or "")
    if not (domain and domain.table and first.target == second.target and _is_label(definition, first.target)):
        return False
    said = message[first.span[0] : second.span[1]]
    labels, wanted = domain.table.named(said), " ".join(name_words(said))
    return len(labels) == 1 and f" {wanted} " in f" {' '.join(name_words(labels[0]))} "


def _is_free_text(definition: Definition, target: Target) -> bool:
    if not (domain := definition.domains.get(target.domain or "")):
        return target.name in ("who", "note", "need")
    slot = domain.slots.get(target.name)
    return slot is not None and domain.is_open(slot)


def _as_spelled(definition: Definition, phrases: Sequence[Phrase], spelled: Sequence[Phrase]) -> Iterator[Phrase]:
    """Gives phrases the bounds of the values that the message spells.

    "Dry" grows to "Cut and blow dry", and "advanced yoga" falls into a level and an activity. A row's name stays whole.
    """
    end = 0
    for phrase in (phrase for phrase in phrases if phrase.span[0] >= end):
        near = [one for one in spelled if one.target.domain == phrase.target.domain and one.span[0] >= end]
        wholes = [one.span for one in near if one.target == phrase.target and _holds(one.span, phrase.span)]
        span = max(wholes, key=lambda span: span[1] - span[0], default=phrase.span)
        parts, end = _apart([one for one in near if _holds(span, one.span)], phrase.target), span[1]
        targets = {one.target for one in parts}
        if phrase.target in targets and len(targets) > 1 and not _is_label(definition, phrase.target):
            yield from (replace(one, sign=phrase.sign) for one in parts)
        else:
            yield replace(phrase, span=span)


def _is_label(definition: Definition, target: Target) -> bool:
    label = definition.domains[target.domain or ""].label
    return label is not None and label.name == target.name


def _apart(spelled: Sequence[Phrase], target: Target) -> list[Phrase]:
    """Of those that overlap, the longest stands, and then the one for `target`."""
    kept: list[Phrase] = []
    for one in sorted(spelled, key=lambda one: (one.span[0] - one.span[1], one.target != target)):
        kept += [one] * (not any(overlap(one.span, other.span) for other in kept))
    return sorted(kept, key=lambda one: one.span)


def _holds(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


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
    """A sole question in a message that does nothing else but say no is all of it, wherever the encoder cut it off."""
    others = proposal.moves - {"no"} or proposal.asked or any(phrase.sign != "about" for phrase in proposal.phrases)
    if len(proposal.questions) == 1 and not others:
        # After a no, it is the sentence that it stands in.
        return ((_sentence_start(message, proposal.questions[0][0] if proposal.moves else 0), len(message)),)
    return proposal.questions


def _from_nothing(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    """Words that the encoder does not know may still be a row's name, or a question that the business has answered."""
    is_sure = proposal.moves - {"unclear"} and proposal.chance > 0.6
    may_be_detail = context.awaiting in ("contact", "lookup") and len(message.split()) <= LONGEST_ANSWER
    if (is_sure and not message.endswith("?")) or may_be_detail or context.awaiting == "waiting":
        return proposal
    whole = 0, len(message)
    for domain in definition.domains.values() if len(message.split()) <= _LONGEST_NAME and not context.asked else ():
        if domain.table and domain.label and domain.table.named(message):
            return Proposal(domain.name, (Phrase(whole, Target(domain.name, domain.label.name)),), chance=0.5)
    if definition.answers.find(message) or (not proposal.moves and message.endswith("?") and len(message.split()) > 2):
        return Proposal(proposal.domain, questions=(whole,), chance=0.5)
    return proposal
