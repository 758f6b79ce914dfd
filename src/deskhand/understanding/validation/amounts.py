"""Phrases for a number: a party, a length, a sum of money or a plain count."""

from datetime import datetime
from functools import lru_cache

from deskhand.catalog.columns import Column
from deskhand.definition.domains import Domain
from deskhand.definition.slots import HEAD_COUNTS, Slot
from deskhand.language.grammar import values as v
from deskhand.language.grammar.base import Grammar
from deskhand.language.text import spaced
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase
from deskhand.understanding.validation.evidence import Evidence, bound
from deskhand.understanding.validation.spans import meaning_of

_ANY_TIME = datetime(2000, 1, 1)  # for words whose meaning does not depend on it


def kind_of(evidence: Evidence, slot: Slot) -> v.Kind:
    if slot.role in HEAD_COUNTS:
        return "party"
    return "money" if slot.role == "price" else "length" if _unit(evidence, slot) else "count"


def _unit(evidence: Evidence, slot: Slot) -> v.Unit | None:
    """The unit that the slot is named for."""
    named = _unit_in(evidence.grammar, f"{slot.name} {slot.column or ''} {slot.description}")
    return named or ("night" if slot.role == "nights" else None)


@lru_cache(maxsize=4096)
def _unit_in(grammar: Grammar, name: str) -> v.Unit | None:
    found = (grammar.read(f"2 {word}", "length", _ANY_TIME) for word in spaced(name).split()[:8] if word.endswith("s"))
    return next((length.unit for length in found if isinstance(length, v.Length)), None)


@lru_cache(maxsize=4096)
def _counts_children(grammar: Grammar, name: str) -> bool:
    party = grammar.read(f"2 {spaced(name)}", "party", _ANY_TIME)
    return isinstance(party, v.Party) and bool(party.children)


def on_amounts(
    evidence: Evidence, domain: Domain, slot: Slot, phrase: Phrase, meaning: v.Quantity | None
) -> list[c.Command]:
    said, sign = evidence.said(phrase), phrase.sign
    held = evidence.held(domain, slot)
    amount: float | None
    match _as_range(meaning):
        case v.Party(adults=int(adults), children=int(children)) if others := _childrens(evidence, domain, slot):
            return [evidence.set(domain, others[0], adults, said), evidence.set(domain, others[1], children, said)]
        case v.NumberRange(low=low, high=high):
            if slot.is_bound:
                own, other = (low, high) if slot.match == "at_least" and slot.role not in HEAD_COUNTS else (high, low)
                rest = [bound(domain, slot, "at_least", other)] if slot.match == "at_most" else []
                return [evidence.set(domain, slot, _typed(own), said), *rest]
            return [bound(domain, slot, "at_least", _typed(low)), bound(domain, slot, "at_most", _typed(high))]
        case v.Shift(amount=change, unit=unit) if isinstance(held, int | float) or evidence.is_change:
            size = _amount(v.Length(abs(change), unit), _unit(evidence, slot)) if unit else abs(change)
            step = size and (size if change > 0 else -size)
            if step and held is None and slot.purpose == "book":
                return [c.Shift(domain.name, slot.name, step)]
            amount = held + step if step is not None and isinstance(held, int | float) else None
        case v.Length(amount=share, unit="day") if share <= 1 and _unit(evidence, slot) in ("minute", "hour"):
            amount = meaning = None  # "All day" is as long as the business is open.
        case _:
            amount = _amount(meaning, _unit(evidence, slot))
    if amount is None or (slot.type == "integer" and amount % 1):
        return [
            c.Clarify(domain.name, slot.name, "invalid" if isinstance(meaning, v.Length | v.Number) else "unread", said)
        ]
    if sign == "not":
        return [c.Filter(domain.name, slot.name, "not", (_typed(amount),))]
    # "Up to six of us" needs room for six.
    if sign in ("at_least", "at_most") and not (slot.role in HEAD_COUNTS and slot.is_bound):
        return [bound(domain, slot, sign, _typed(amount))]
    if amount == 0 and slot.role in (*HEAD_COUNTS, "nights", "days") and slot.min is None and slot.purpose == "book":
        return [c.Clarify(domain.name, slot.name, "invalid", said)]
    return [evidence.set(domain, slot, _typed(amount), said)]


def on_column(evidence: Evidence, domain: Domain, column: Column, phrase: Phrase) -> list[c.Command]:
    """A bound on a column of numbers that no slot reads. A plain price is a budget, and a plain capacity a need."""
    kind: v.Kind = "money" if column.type == "money" else "length" if column.type == "duration" else "count"
    meaning = _as_range(meaning_of(evidence, phrase, "party" if column.role == "capacity" else kind))
    if isinstance(meaning, v.NumberRange):
        limits: dict[c.Operator, float] = {"at_least": meaning.low, "at_most": meaning.high}
        return [c.Filter(domain.name, column.name, operator, (_typed(limit),)) for operator, limit in limits.items()]
    if (amount := _amount(meaning, "minute" if column.type == "duration" else None)) is None:
        return [c.AskColumn(domain.name, (column.name,), text=evidence.message)]  # The words name it: "half day".
    plain: c.Operator = "at_most" if column.type == "money" else "at_least" if column.role == "capacity" else "is"
    operator = phrase.sign if phrase.sign in ("not", "at_least", "at_most") else plain
    return [c.Filter(domain.name, column.name, operator, (_typed(amount),))]


def _as_range(meaning: v.Quantity | None) -> v.Quantity | None:
    if isinstance(meaning, v.Money) and meaning.low is not None:
        return v.NumberRange(meaning.low, meaning.amount)
    return meaning


def _amount(meaning: v.Quantity | None, unit: v.Unit | None) -> float | None:
    match meaning:
        case v.Number(value=amount) | v.Party(total=amount) | v.Money(amount=amount):
            return amount
        case v.Length():
            return meaning.to(unit) if unit else meaning.amount
    return None


def _childrens(evidence: Evidence, domain: Domain, slot: Slot) -> tuple[Slot, Slot] | None:
    """The slots for adults and for children, where the booking counts them apart and this is one of them."""
    counts = [one for one in domain.having("book") if one.is_numeric]
    young = next((one for one in counts if _counts_children(evidence.grammar, one.name)), None)
    grown = next((one for one in counts if one is not young and one.role in HEAD_COUNTS), None)
    return (
        (grown, young)
        if young
        and grown
        and slot in (grown, young)
        and not evidence.is_marked(domain, young if slot is grown else grown)
        else None
    )


def _typed(amount: float) -> int | float:
    return int(amount) if amount % 1 == 0 else amount
