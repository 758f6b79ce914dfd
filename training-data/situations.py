"""Puts a written message in a conversation: a definition, a state that fits its situation, and its labels."""

import random
from dataclasses import replace
from datetime import datetime, timedelta

from written_messages import Written

from deskhand.catalog.table import Query
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE, HEAD_COUNTS, Slot
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import key
from deskhand.training.tracker.labels import LabelledMessage, Source
from deskhand.understanding.candidates import lexicon_of
from deskhand.understanding.encoder.signs import BUILT_INS
from deskhand.understanding.proposal import Phrase, Target
from deskhand.understanding.reading import Context

NOW = datetime(2027, 3, 10, 10)
_PHASES = {"list": ["pick"], "summary": ["book"] * 5 + ["change"], "booked": ["done"] * 5 + [None], "open": [None]}
_SETTLED = ("contact", "summary", "booked", "cancel")  # A row is chosen, and the booking has all its details.
_OF_A_DOMAIN = {"want", "book", "add", "list", "more", "choose", "compare", "details", "free", "total"}
_TALK_SHARE = 0.12
_FIXED = {"any": DONTCARE, "yes": True, "no": False}


def context_for(definition: Definition, message: Written, rng: random.Random) -> Context:
    """Small talk has named each value that the message points back to, and at times one that it does not."""
    context, domain = _situated(definition, message, rng), definition.domains[message.domain]
    context = _with_source(definition, context, message, rng)
    told = {part.target for part in message.parts if part.value == "told"}
    listed = [slot for slot in domain.having("search") if domain.vocabulary(slot)]
    if not told and listed and rng.random() < _TALK_SHARE:
        told = {rng.choice(listed).name}
    talk = ", ".join(str(_any_value(domain, slot, rng)) for slot in listed if slot.name in told)
    values = {name: {s: v for s, v in held.items() if s not in told} for name, held in context.values.items()}
    return replace(context, small_talk=(talk,), values=values) if talk else context


def _situated(definition: Definition, message: Written, rng: random.Random) -> Context:
    situation, _, asked = message.situation.partition(":")
    if situation == "start":
        return Context(NOW)
    domain = definition.domains[message.left]
    rows = domain.table.rows(Query(), 12) if domain.table else []
    named = [row for row in rows if key(domain.label_of(row)) in key(message.text)]
    offered = (
        rng.sample(rows, rng.randint(min(2, len(rows)), len(rows))) if situation == "list" or rng.random() < 0.3 else []
    )
    offered += [row for row in named if offered and row not in offered and rng.random() < 0.8]
    searching = situation in ("list", "relax") or (asked in domain.slots and domain.slots[asked].purpose != "book")
    has_row = situation in (*_SETTLED, "offer") or (
        not searching and rng.random() < (0.8 if asked or situation == "times" else 0.4)
    )
    row = rng.choice(rows) if rows and has_row else None
    values = {}
    for slot in domain.slots.values():
        share = {
            "book": 1 if situation in _SETTLED else 0.35,
            "search": 0.3,
            "label": bool(row) * (situation != "offer"),
        }
        if slot.name != asked and rng.random() < share[slot.purpose]:
            values[slot.name] = domain.label_of(row) if slot.purpose == "label" else _any_value(domain, slot, rng)
    phase = rng.choice(_PHASES.get(situation, [situation])) if not asked else None
    timed = [slot.name for slot in domain.having("book") if slot.type in ("date", "time")]
    if asked in timed and rng.random() < 0.3:
        phase, asked = "times", asked * (rng.random() < 0.6)
    elif situation == "times" and timed and rng.random() < 0.5:
        asked = timed[-1]
    elif situation == "relax" and rng.random() < 0.7:
        asked = rng.choice([slot.name for slot in domain.having("search")] or [""])
    elif situation in ("contact", "lookup") and rng.random() < 0.7:
        asked = rng.choice(["name", "name", "phone", "email"])
    # What the message carries over to another domain is there to be carried.
    if message.left != message.domain and any(part.value == "same" for part in message.parts):
        values = {s.name: _any_value(domain, s, rng) for s in domain.slots.values() if s.purpose != "label"} | values
    if situation == "times":
        values.pop(timed[-1] if timed else "", None)
    context = Context(
        NOW,
        domain.name,
        asked or None,
        phase,
        tuple(map(domain.label_of, [row] if situation == "offer" and row else offered)),
    )
    references = ("ABC234",) if situation in ("booked", "cancel") or phase == "change" or rng.random() < 0.08 else ()
    context = replace(
        context, values={domain.name: values}, rows={domain.name: row} if row else {}, references=references
    )
    if situation in ("lookup", "person", "waiting", "open") and message.left == message.domain and rng.random() < 0.5:
        return Context(NOW, None, context.asked, phase)
    return _after_another(definition, context, message, rng)


def _after_another(definition: Definition, context: Context, message: Written, rng: random.Random) -> Context:
    """At times another domain was spoken of before, whose values are not to be carried over unasked."""
    others = [domain for name, domain in definition.domains.items() if name != context.domain]
    if not others or message.left != message.domain or rng.random() < 0.7:
        return context
    other = rng.choice(others)
    values = {slot.name: _any_value(other, slot, rng) for slot in other.slots.values() if rng.random() < 0.7}
    return replace(context, values={other.name: values, **context.values})


def _with_source(definition: Definition, context: Context, message: Written, rng: random.Random) -> Context:
    """In the middle of a booking, "all of us" or "the same day" may point to what another domain was given."""
    own = definition.domains[message.domain]
    same = [own.slots[part.target] for part in message.parts if part.value == "same" and part.target in own.slots]
    others = [
        other
        for other in definition.domains.values()
        if other is not own and all(any(_is_alike(slot, one) for one in other.slots.values()) for slot in same)
    ]
    if not (same and others and context.domain == own.name) or message.situation in _SETTLED or "add" in message.moves:
        return context
    other, names = rng.choice(others), {slot.name for slot in same}
    earlier = {slot.name: _any_value(other, slot, rng) for slot in other.slots.values() if slot.purpose != "label"}
    held = {name: value for name, value in context.values[own.name].items() if name not in names}
    return replace(context, values={other.name: earlier, own.name: held})


def _is_alike(slot: Slot, other: Slot) -> bool:
    types = {slot.type, other.type}
    return (len(types) == 1 or types == {"date", "weekday"}) and (slot.role in HEAD_COUNTS) == (
        other.role in HEAD_COUNTS
    )


def _pointed_to(definition: Definition, context: Context, target: Target, slot: Slot | None) -> tuple:
    """The right answers for a slot whose value is to be the same as an earlier one."""
    earlier = [
        value
        for name, held in context.values.items()
        for other, value in held.items()
        if slot and name != target.domain and _is_alike(slot, definition.domains[name].slots[other])
    ]
    if not earlier or target.name in context.values.get(target.domain, {}):
        return (Source.EARLIER,) if context.domain not in (None, target.domain) else (None,)
    return tuple(earlier) if slot.is_numeric else (Source.EARLIER,)


def _any_value(domain: Domain, slot: Slot, rng: random.Random):
    if vocabulary := domain.vocabulary(slot):
        return rng.choice(vocabulary.values or ["other"])
    return {
        "integer": rng.randint(1, 8),
        "number": rng.choice([2, 20, 50, 100]),
        "boolean": rng.random() < 0.7,
        "date": (NOW + timedelta(rng.randrange(60))).date().isoformat(),
        "time": f"{rng.randint(8, 21):02}:{rng.choice(['00', '00', '30', '15'])}",
        "weekday": rng.choice(WEEKDAYS),
        "text": rng.choice(["14 Mill Lane", "the station", "Robin", "home", "Alex Grant"]),
    }[slot.type]


def target_of(definition: Definition, domain_name: str, name: str) -> Target | None:
    prefix, _, rest = name.partition(".")
    domain_name, name = (prefix, rest) if prefix in definition.domains and rest else (domain_name, name)
    if name in BUILT_INS:
        return Target(None, name)
    fields = lexicon_of(definition).fields[domain_name]
    if name == "row":
        return next((field.target for field in fields if field.slot and field.slot.purpose == "label"), None)
    by_name = (field.target for field in fields if field.target.name.replace(" ", "_") == name)
    by_column = (field.target for field in fields if (field.column or "").replace(" ", "_") == name)
    return next(by_name, None) or next(by_column, None)


def _column_of(definition: Definition, domain_name: str, column: str) -> Target | None:
    for fields in (lexicon_of(definition).fields[domain_name], *lexicon_of(definition).fields.values()):
        for field in fields:
            if (field.column or "").replace(" ", "_") == column:
                return field.target
    return None


def labelled(definition: Definition, message: Written, context: Context) -> LabelledMessage | None:
    """None where the definition lacks something that the message speaks of."""
    phrases, questions, choices, asked, extremes, at = [], {}, {}, set(), {}, 0
    for part in message.parts:
        span, at = (at, at + len(part.text)), at + len(part.text)
        if part.question and part.text.strip():
            questions[part.question] = (questions.get(part.question, (at - len(part.text.lstrip()),))[0], at)
        if not part.target:
            continue
        if not (target := target_of(definition, message.domain, part.target)):
            return None
        slot = definition.domains[target.domain].slots.get(target.name) if target.domain else None
        if slot and slot.type == "boolean":
            if part.sign == "about":
                asked.add(target)
            elif part.sign != "old":
                choices[target] = (part.sign != "not" and _FIXED.get(part.value, True),)
        elif part.value == "same":
            choices[target] = _pointed_to(definition, context, target, slot)
        elif part.value == "told":
            choices[target] = (Source.TALK,)
        elif part.value == "any" and slot:
            choices[target] = (DONTCARE,)
        elif part.value != "any":
            phrases.append(Phrase(span, target, part.sign))
            if slot and slot.type == "text" and (vocabulary := definition.domains[target.domain].vocabulary(slot)):
                meant, is_listed = vocabulary.exact(part.value or ""), len(vocabulary.values) <= 12
                spoken = (Source.SPOKEN, *filter(None, [vocabulary.exact(part.text)]))
                choices.setdefault(target, (meant,) if meant and is_listed else spoken)
    for move in message.moves:
        interest, _, column = move.partition(":")
        if column and not (target := _column_of(definition, message.domain, column)):
            return None
        if interest == "ask":
            asked.add(target)
        elif column:
            extremes[target] = interest == "high"
    is_specific = message.moves & _OF_A_DOMAIN or asked or extremes or choices or any(p.target.domain for p in phrases)
    domains = {message.domain} if is_specific else {None, message.domain, context.domain}
    if context.domain is None and "list" in message.moves and not (phrases or choices) and len(message.text) < 25:
        domains.add(None)
    return LabelledMessage(
        definition,
        context,
        message.text,
        frozenset(domains),
        tuple(phrases),
        choices=choices,
        moves=message.moves,
        questions=tuple(questions.values()),
        asked=frozenset(asked),
        extremes=extremes,
    )
