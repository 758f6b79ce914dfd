"""Asks for values, and says why one cannot be taken."""

from dataclasses import replace

from deskhand.catalog.durations import unit_named
from deskhand.definition.slots import HEAD_COUNTS, Slot
from deskhand.dialogue import acts as a
from deskhand.dialogue.phrases import Term
from deskhand.dialogue.replies.descriptions import Descriptions
from deskhand.dialogue.replies.voice import Voice
from deskhand.language.forms import Kind
from deskhand.language.text import one_line

_OPTIONS_SHOWN = 12


def ask(voice: Voice, act: a.Ask) -> str:
    words, slot = voice.words(act.domain), voice.definition.domains[act.domain].slots[act.slot]
    question = slot.ask or _question(voice, act, slot)
    shown = [] if slot.ask or slot.type == "boolean" else [words.value(slot, option) for option in act.options]
    return voice.join(
        [
            voice.say("matches", count=f"{act.matches:,}") if act.matches else "",
            voice.say("ask_for", label=one_line(act.label), question=question) if act.label else question,
            voice.say("options", options=shown, more=act.more) if shown else "",
        ]
    )


def _question(voice: Voice, act: a.Ask, slot: Slot) -> str:
    words, domain = voice.words(act.domain), voice.definition.domains[act.domain]
    noun = words.noun(slot.column or slot.name)
    is_ours = voice.language.built_in and not voice.language.has_own_role(slot.role)
    if act.of_all and is_ours and (slot.role in HEAD_COUNTS or slot is domain.takes_slot):
        return voice.say("ask_party" if slot.role in HEAD_COUNTS else "ask_each")
    if slot.type == "time" and slot.is_bound:
        return voice.say("ask_earliest" if slot.match == "at_least" else "ask_latest", slot=noun)
    if act.window and any(act.window) and slot.type in ("date", "time"):
        first, last = (bound and words.value(slot, bound) for bound in act.window)
        return voice.say(f"ask_{slot.type}_within", slot=noun, first=first, last=last)
    is_open = domain.is_open(slot)
    kind = slot.match if slot.is_bound else "number" if slot.is_numeric or is_open else slot.type
    general = "ask" if kind == "text" else f"ask_{kind}"
    for name in filter(None, (slot.column, slot.name)):
        term = replace(blank := _blank(name, slot), role=words.role(slot.column or name, blank.role))
        # What a role asks is better than "What area would you like?", and a header's form does not know of bounds.
        if (slot.is_bound or is_open or term.role) and (asked := words.by_role("ask", term)):
            return asked
        if not (slot.is_bound or is_open) and (asked := words.worded("ask", term, general)):
            return asked
    if general == "ask" and not words.is_noun(slot.column or slot.name):
        return (
            voice.say("ask", slot=words.noun(slot.name))
            if words.is_noun(slot.name)
            else voice.say("ask_other", slot=noun)
        )
    is_stay = slot is domain.date_slot and any(one.role == "nights" for one in domain.having("book"))
    return voice.say("ask_arrival" if is_stay else general, slot=noun)


def _blank(name: str, slot: Slot) -> Term:
    """A slot that has no value yet."""
    kind: Kind = "number" if slot.type == "integer" or slot.type == "number" else slot.type
    counts = slot.role in ("days", "nights") and not slot.is_numeric
    return Term(name, "", kind, None if counts else slot.role)


def relax(voice: Voice, act: a.Relax) -> str:
    words, domain = voice.words(act.domain), voice.definition.domains[act.domain]
    slot = domain.slots.get(act.slot) or domain.slot_of(act.slot) or Slot(act.slot, "search", column=act.slot)
    column = slot.column or slot.name
    terms = [words.term(act.slot, option) for option in act.options]
    rows = [Descriptions(voice, act.domain, act.rates).showing(row, column) for row in act.rows]
    options = [words.form("amount", term) or words.value(None, term.value) for term in terms]
    variables = {"count": act.count, "options": options, "rows": rows}
    if slot.type == "boolean" or any(term.kind == "boolean" for term in terms):
        claim = words.claim(terms[0] if terms else words.term(act.slot, False), holds=True, many=False)
        return voice.say("relax_claim", slot=words.noun(column), claim=claim, **variables)
    if act.is_option and options:
        return voice.say("relax_option", options=options)
    if slot is domain.label:
        return voice.say("relax_name", slot=words.noun(column), **variables)
    topic = _topic(voice, act.domain, slot)
    template = "relax_rows" if rows else "relax" if topic else "relax_other"
    return voice.say(template, slot=topic or words.noun(column), is_noun=bool(topic), **variables)


def _topic(voice: Voice, domain: str, slot: Slot) -> str | None:
    """What a customer could be flexible on, if it has a noun."""
    words, column = voice.words(domain), slot.column or slot.name
    if slot.type in ("time", "date"):
        return words.noun(slot.type)
    is_noun = words.is_noun(column)
    return words.form("topic", _blank(column, slot)) or (words.noun(column) if is_noun else None)


def doubted(voice: Voice, act: a.Doubted) -> str:
    doubt, said = act.doubt, one_line(act.doubt.said)
    if doubt.domain is None:
        return voice.say("invalid_contact", slot=voice.say(f"contact_{doubt.slot}"), said=said, options=[])
    words, domain = voice.words(doubt.domain), voice.definition.domains[doubt.domain]
    slot = domain.slots.get(doubt.slot)
    shown = [words.value(slot, option) for option in doubt.options[:_OPTIONS_SHOWN]]
    noun = words.noun(slot.type if slot and slot.type in ("date", "time") else doubt.slot)
    variables = {"slot": noun, "said": said, "options": shown, "limit": "".join(shown[:1]), "time": said}
    if doubt.doubt in ("too_low", "too_high") and act.label and doubt.options:
        is_stock = slot and slot is domain.takes_slot and slot.role not in HEAD_COUNTS
        capacity = domain.diary and domain.diary.capacity
        is_stock = is_stock and slot and slot.max_column in (None, capacity and capacity.column)
        if doubt.doubt == "too_high" and slot and is_stock and slot.max != doubt.options[0]:
            return voice.say("too_many_units", label=one_line(act.label), **variables)
        amount = words.form("amount", words.term(doubt.slot, doubt.options[0])) or shown[0]
        return voice.say(f"{doubt.doubt}_for", label=one_line(act.label), amount=amount, **variables)
    if doubt.doubt == "invalid" and slot and slot.type in ("date", "time") and not shown:
        return voice.say("invalid_moment", **variables)
    if doubt.doubt == "invalid" and slot and slot.type == "integer" and unit_named(slot.name) and not shown:
        return voice.say("invalid_length", **variables)
    return voice.say(doubt.doubt, **variables)
