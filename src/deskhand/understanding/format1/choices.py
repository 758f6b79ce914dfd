"""Settles each slot between the encoder's chances and a second opinion, which is the word rules' or the LLM's."""

from collections.abc import Hashable
from dataclasses import dataclass

from deskhand.definition.slots import DONTCARE, ENDS, HEAD_COUNTS, Slot
from deskhand.language.text import key, words
from deskhand.understanding.format1.candidates import Candidate
from deskhand.understanding.format1.model import Guess
from deskhand.understanding.format1.signs import Kind
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.open_text import as_written
from deskhand.understanding.patterns.quantity_values import refuse_passed_time, take_quantity
from deskhand.understanding.patterns.sums import share_head_count
from deskhand.understanding.patterns.text_values import is_new_value, take_new_value
from deskhand.understanding.patterns.utterance import Mention, Span

_NEGLIGIBLE = 1e-4  # An open span this unlikely is not worth the time that its checks take.
_BARE_ANSWER = 5  # words
_NAMED = 6  # How many times more the vote counts where the message names the slot itself.
_FAINT = 0.01  # Of the candidates for one value, one with words in the message is preferred unless it is this unlikely.


@dataclass(frozen=True)
class Vote:
    """How many times likelier the second opinion makes a value that it gives, and no change where it gives none."""

    value: float
    silence: float = 1


def settle(evidence: Evidence, guess: Guess, vote: Vote) -> float:
    """Leaves the chosen values in `evidence`, which holds the second opinion. Returns the chance that all are right."""
    choices = {slot: _choose(evidence, slot, guess.slots[slot.name], vote) for slot in evidence.domain.slots.values()}
    chance = _share_out(evidence, guess, choices)
    for slot, (candidate, share) in choices.items():
        chance *= share
        if candidate:
            evidence.withdraw(slot)
    for candidate, _ in choices.values():
        if candidate and not candidate.kinds & Kind.KEEP:
            _take(evidence, candidate)
    share_head_count(evidence)
    refuse_passed_time(evidence)
    return chance


def _share_out(evidence: Evidence, guess: Guess, choices: dict[Slot, tuple[Candidate | None, float]]) -> float:
    """Gives words that two slots of one purpose want to the surer, or in a bare answer to the one that was asked for.

    Returns the chance that each such choice was right.
    """
    chance, taken = 1.0, list[tuple[Slot, Span]]()
    answered = evidence.asked if len(words(evidence.utterance.text)) <= _BARE_ANSWER else None
    for slot in sorted(choices, key=lambda slot: (slot is not answered, -choices[slot][1])):
        candidate, share = choices[slot]
        if not (span := _span_of(candidate) if candidate else evidence.spans.get(slot.name)):
            continue
        rivals = (other for other, own in taken if own[0] < span[1] and span[0] < own[1])
        if any(_compete(slot, other) for other in rivals) and evidence.values.get(slot.name) != DONTCARE:
            choices[slot], chance = (guess.slots[slot.name][0][0], 1), chance * (1 - share / 2)
        else:
            taken.append((slot, span))
    return chance


def _compete(one: Slot, other: Slot) -> bool:
    """A head count or a day may serve both the search and the booking, and a name may hold a listed value."""
    shared = {one.role, other.role} <= set(HEAD_COUNTS) or {one.type, other.type} <= {"date", "weekday"}
    return (one.purpose == other.purpose or not shared) and "label" not in (one.purpose, other.purpose)


def _choose(
    evidence: Evidence, slot: Slot, options: list[tuple[Candidate, float]], vote: Vote
) -> tuple[Candidate | None, float]:
    """The candidate that replaces the second opinion, or None if that stands, and the choice's chance."""
    held = evidence.context.values.get(evidence.domain.name, {}).get(slot.name)
    given, span = evidence.values.get(slot.name), evidence.spans.get(slot.name)
    news = evidence.is_settled(slot) and (given is None or given != held)
    outcomes: dict[Hashable, list[tuple[float, Candidate]]] = {}
    for candidate, chance in options:
        if chance < _NEGLIGIBLE and candidate.kinds & Kind.SPAN and not news:
            continue
        if _is_barred(evidence, candidate):
            candidate = options[0][0]  # The first is to keep the slot as it is.
        values = tuple(
            key(value) if slot.type == "text" and isinstance(value, str) else value for value in candidate.values
        )
        outcome: Hashable = ("value", values)
        if news and _agrees(candidate, given, span, slot):
            outcome = "second"
        elif candidate.kinds & Kind.KEEP or candidate.values == (held,) or values == (key(str(held or "")),):
            outcome = "keep"
        outcomes.setdefault(outcome, []).append((chance, candidate))
    if news and _is_worked_out(evidence, slot, options):
        return None, 1
    weights = {outcome: sum(chance for chance, _ in group) for outcome, group in outcomes.items()}
    unlisted = max(0.0, 1 - sum(weights.values()))
    if (backed := "second" if news else "keep") in weights:
        # The encoder is weakest on a yes or no that is named by a synonym, and the rules are surest there.
        weights[backed] *= vote.value * (_NAMED if slot.type == "boolean" else 1) if news else vote.silence
    if held is None and max(weights, key=weights.__getitem__) == "keep":
        weights |= {
            o: weights[o] * vote.value * _NAMED for o, group in outcomes.items() if _is_led(evidence, group[0][1])
        }
    best = max(weights, key=weights.__getitem__)
    share = weights[best] / (sum(weights.values()) + unlisted)
    candidate = max(outcomes[best], key=lambda option: (bool(_span_of(option[1])) and option[0] > _FAINT, option[0]))[1]
    if best == "second" or (best == "keep" and not news and (given is not None or candidate.kinds & Kind.KEEP)):
        return None, share
    # A value that is held already is said again only by the message's own words.
    return (options[0][0] if best == "keep" and not _span_of(candidate) else candidate), share


def _span_of(candidate: Candidate) -> Span | None:
    return candidate.mention.span if candidate.mention and not candidate.kinds & Kind.IN_REPLY else None


def _is_led(evidence: Evidence, candidate: Candidate) -> bool:
    """Whether the words around an open span name its slot. A journey's end follows "from" or "to"."""
    slot, span, said = candidate.slot, _span_of(candidate), evidence.utterance
    if not span or not candidate.kinds & Kind.SPAN:
        return False
    if slot.role not in ENDS or evidence.domain.vocabulary(slot):
        return _modifies_name(evidence, slot, span)
    is_landmark = any(Mention(*span).overlaps(named) for named in said.naming(*evidence.definition.domains))
    leads = (said[end, span[0]].strip() for _, end in said.find(f"role {slot.role}") if end <= span[0])
    is_named = said[span].startswith("the ") or said.message.count(as_written(evidence, said[span]).title())
    return not is_landmark and any(lead == "the" or (not lead and is_named) for lead in leads)


def _agrees(candidate: Candidate, given: object, span: Span | None, slot: Slot) -> bool:
    if given is not None and (
        given in candidate.values or (slot.type == "text" and key(str(given)) in map(key, map(str, candidate.values)))
    ):
        return True
    own = _span_of(candidate)
    if candidate.kinds & Kind.SPAN:
        return own == span
    return bool(span and own and candidate.mention and candidate.mention.overlaps(span))


def _is_worked_out(evidence: Evidence, slot: Slot, options: list[tuple[Candidate, float]]) -> bool:
    """Whether code reached a value that is no candidate: a sum, "the day after", a place from the earlier talk."""
    if (given := evidence.values.get(slot.name)) is None:
        # The encoder doubts a value that is far out of range, but a message that says nothing else means it.
        return slot.name not in evidence.spans or not evidence.leftover("change", "request")
    span = evidence.spans.get(slot.name)
    if span and evidence.small_talk and any(evidence.utterance.says(cue, span) for cue in ("pointer", "demonstrative")):
        return True  # The encoder does not see the earlier talk.
    if span and (evidence.utterance.says("same_group", span) or _modifies_name(evidence, slot, span)):
        return True
    if any(given in candidate.values for candidate, _ in options):
        return False
    return slot.type != "text" or not evidence.utterance.locate(str(given))


def _modifies_name(evidence: Evidence, slot: Slot, span: Span) -> bool:
    """Whether a word that no row has stands right before a search slot's name, as in "Basque food"."""
    vocabulary, said = evidence.domain.vocabulary(slot), evidence.utterance
    if not vocabulary or slot.purpose != "search" or vocabulary.snap(said[span]):
        return False
    return any(start == span[1] + 1 for start, _ in said.naming(slot.name))


def _is_barred(evidence: Evidence, candidate: Candidate) -> bool:
    """Whether the message's words rule a candidate out, whatever the encoder makes of it."""
    slot, span = candidate.slot, _span_of(candidate)
    if candidate.kinds & Kind.KEEP:
        return False
    if slot.column in evidence.questions:
        return True
    if span and evidence.utterance.says("personal") and evidence.in_story(span):
        return True
    if span and candidate.kinds & Kind.MISSPELT and _names_column(evidence, span):
        return True
    if excluded := evidence.excluded.get(slot.name):
        negated = span is not None and evidence.utterance.is_negated(span)
        return negated or any(value in (*excluded, DONTCARE) for value in candidate.values)
    if candidate.kinds & Kind.SPAN and span and evidence.domain.vocabulary(slot):
        return not is_new_value(evidence, slot, span)
    return bool(candidate.kinds & Kind.LISTED) and not evidence.utterance.language.content(evidence.utterance.text)


def _names_column(evidence: Evidence, span: Span) -> bool:
    """The "post" of "post code" is no misspelling of "posh"."""
    roles = filter(None, map(evidence.domain.role_of, evidence.domain.tell))
    return any(
        start < span[1] and span[0] < end for role in roles for start, end in evidence.utterance.find(f"role {role}")
    )


def _take(evidence: Evidence, candidate: Candidate) -> None:
    slot, span, said = candidate.slot, _span_of(candidate), evidence.utterance
    vocabulary = evidence.domain.vocabulary(slot)
    if span and candidate.mention and candidate.mention.quantity:
        take_quantity(evidence, slot, candidate.mention)
    elif span and candidate.kinds & Kind.SPAN and not vocabulary:
        evidence.take(slot, as_written(evidence, said[span]), span)
    elif span and candidate.kinds & Kind.SPAN and vocabulary:
        if known := vocabulary.snap(said[span]):
            evidence.take(slot, known, span)
        else:
            take_new_value(evidence, slot, said[span], span)
    elif candidate.values:
        evidence.take(slot, candidate.values[0], span)
