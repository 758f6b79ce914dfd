"""A length that tells by how much a booking is to move, or to grow: "put it back a week", "extend it by 2 days"."""

from dataclasses import replace

from deskhand.definition.domains import Domain
from deskhand.language.grammar import values as v
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase, Target
from deskhand.understanding.validation import amounts, days, times
from deskhand.understanding.validation.evidence import Evidence, slot_of_type


def on_change(evidence: Evidence, domain: Domain, phrase: Phrase) -> list[c.Command] | None:
    """Whichever of the day, the time and the length it was marked for. None if the words before it name no change."""
    way = evidence.grammar.change_named(evidence.message[: phrase.span[0]])
    length = evidence.read(evidence.said(phrase), "length") if way and phrase.sign != "not" else None
    if not isinstance(length, v.Length):
        return None
    shift = v.Shift(length.amount if way in ("later", "longer") else -length.amount, length.unit)
    if way in ("longer", "shorter"):
        slot, check = days.days_slot(domain) or domain.length_slot, amounts.on_amounts
        slot = slot if slot and slot.is_numeric else None
    elif length.unit in ("minute", "hour"):
        slot, check = slot_of_type(domain, "time"), times.on_times
    else:
        slot, check = slot_of_type(domain, "date"), days.on_days
    if not slot:
        return None
    return check(evidence, domain, slot, replace(phrase, target=Target(domain.name, slot.name), sign="is"), shift)
