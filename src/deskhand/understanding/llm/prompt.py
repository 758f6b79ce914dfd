"""The tracker's prompt. The long part depends only on the definition, so a back end reads it once."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from deskhand.catalog.table import Query
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import Slot
from deskhand.language.pack import Language
from deskhand.language.text import spaced
from deskhand.llm.model import Message, inert
from deskhand.understanding.claims import Claims, Item, Move, Quotes
from deskhand.understanding.llm.moves import MEANINGS, explained
from deskhand.understanding.reading import Phase

MOVES = (Move.BOOK, Move.YES, Move.NO, Move.CHANGE, Move.CANCEL, Move.RESTART, Move.HUMAN, Move.BYE)
# The keys of a call that quote the customer. Those under "customer" have other names in a `Proposal`.
CUSTOMER = {"name": "who", "phone": "tel", "email": "mail", "reference": "ref"}
REMARKS = ("need", "note")
VALUES_SHOWN = 8
_VALUE_LENGTH = 40

_INSTRUCTIONS = """\
You read a customer's message to a booking desk and write it as one JSON function call.
Call the function for what the customer wants to find or book. Give only the arguments that this message states, in \
the customer's words unless a listed value means the same. Never guess. "any" means no preference.
"ask" lists the facts that the customer asks about one particular option.
"move" is one of: {moves}; or {further_moves}.
These copy the customer's exact words: "also" has a call for each further thing to book. "old" has the present values \
of a booking to find, change or cancel. "customer" has their own name, phone and email, and a booking's reference. \
"need" is a wish that fits no argument, and "note" a remark for the staff. "questions" are those about the business \
that "ask" and "move" do not cover.
"mode" is "chitchat" for small talk with no request, and "mixed" for a personal story plus a request. \
Take no arguments from the story.

Functions:
{functions}"""

_AWAITING: dict[Phase, str] = {
    "book": "confirm?",
    "change": "confirm?",
    "cancel": "cancel it?",
    "offer": "book it?",
    "pick": "which one?",
    "relax": "ok?",
    "suggestion": "ok?",
    "which_to_cancel": "which one?",
    "which_to_change": "which one?",
    "times": "which time?",
    "contact": "your name and contact details?",
    "lookup": "the booking's reference and contact details?",
    "person": "fetch a person?",
}


def turn_text(
    message: str,
    domain: str | None = None,
    asked: str | None = None,
    awaiting: Phase | None = None,
    earlier: str = "",
) -> str:
    """The message, after a few tokens that stand for the desk's last reply."""
    question = f"{asked}?" if asked and awaiting != "contact" else _AWAITING.get(awaiting) if awaiting else None
    where = f"[{' '.join(filter(None, (domain, question)))}] " if domain or question else ""
    return inert(f"(said earlier: {earlier})\n" if earlier else "") + where + inert(message)


def conversation_text(earlier: Sequence[str], message: str) -> str:
    """`earlier` alternates between the two sides, and ends with the desk."""
    said = [(("Desk", "Customer")[number % 2], text) for number, text in enumerate(reversed(earlier))]
    return inert("\n".join(f"{side}: {text}" for side, text in [*reversed(said), ("Customer", message)] if text))


def call_text(claims: Claims) -> str:
    call: dict[str, object] = {} if claims.mode == "task" else {"mode": claims.mode}
    quotes = claims.quotes
    if move := claims.move or quotes.move:
        call["move"] = move
    if claims.domain:
        call[claims.domain] = claims.slots
    if claims.questions:
        call["ask"] = claims.questions
    quoted = {
        "also": [{item.domain: item.slots} for item in quotes.further],
        "old": quotes.old and {quotes.old.domain: quotes.old.slots},
        "customer": {name: quotes.built_ins[target] for name, target in CUSTOMER.items() if target in quotes.built_ins},
        **{name: quotes.built_ins.get(name) for name in REMARKS},
        "questions": quotes.questions,
    }
    call |= {name: part for name, part in quoted.items() if part and name not in call}
    return inert(json.dumps(call, ensure_ascii=False, separators=(",", ":")))


def build_prefix(definition: Definition) -> tuple[Message, ...]:
    functions = "\n".join(_function(domain) for domain in definition.domains.values())
    instructions = _INSTRUCTIONS.format(moves=", ".join(MOVES), further_moves=explained(MEANINGS), functions=functions)
    messages = [Message("system", inert(instructions))]
    for text, claims in (*_quoting_examples(definition), *_examples(definition)):
        messages += [Message("user", text), Message("assistant", call_text(claims))]
    return tuple(messages)


def _function(domain: Domain) -> str:
    lines = [f"{domain.name}: {domain.description}"]
    for slot in domain.slots.values():
        values = common_values(domain, slot)
        kind = {"boolean": "yes/no", "time": "HH:MM"}.get(slot.type, slot.type)
        if slot.purpose == "label":
            kind = f"which {spaced(domain.name)}, by name"
        elif values:
            kind = "|".join(values[:VALUES_SHOWN]) + ("|..." if len(values) > VALUES_SHOWN else "")
        notes = slot_notes(slot)
        lines.append(f"- {slot.name}: {kind}" + (f" ({notes})" if notes else ""))
    if domain.public:
        lines.append(f"ask: {', '.join(domain.public)}")
    return "\n".join(lines)


def slot_notes(slot: Slot) -> str:
    bound = {"at_least": "minimum", "at_most": "maximum"}.get(slot.match)
    if bound and slot.type in ("time", "date"):
        bound = {"minimum": "earliest", "maximum": "latest"}[bound]
    return ", ".join(filter(None, (bound, slot.description)))


def common_values(domain: Domain, slot: Slot) -> list[str]:
    vocabulary = domain.vocabulary(slot)
    short = (value for value in (vocabulary.values if vocabulary else ()) if len(value) <= _VALUE_LENGTH)
    return list(islice(short, VALUES_SHOWN + 1))


def _examples(definition: Definition) -> Iterator[tuple[str, Claims]]:
    """Examples from the assistant's own slots and values, then the moves that every assistant shares."""
    language, domains = definition.language, list(definition.domains.values())
    first, last = domains[0], domains[-1]

    def sample(name: str, domain: Domain, slots: list[Slot], turn: int = 0, **more: str) -> tuple[str, dict[str, str]]:
        said = {slot.name: found for slot in slots if (found := sample_value(language, domain, slot, turn))}
        label = said.pop(domain.label.name, ("", "")) if domain.label else ("", "")
        joined = (language.separator or "，").join(words for words, _ in said.values())
        text = language.samples[name].format(domain=spaced(domain.name), values=joined, label=label[0] or "it", **more)
        named = {domain.label.name: label[1]} if domain.label and label[1] else {}
        return text, named | {slot: value for slot, (_, value) in said.items()}

    for number, domain in enumerate(domains):
        search, book = list(domain.having("search")), list(domain.having("book"))
        label = [domain.label] if domain.label else []
        previous = domains[number - 1].name if number else None
        for turn, some in enumerate(filter(None, (search[::2][:3], search[1::2][:3]))):
            text, slots = sample(("find", "enquire")[turn], domain, some, turn)
            yield turn_text(text, previous if turn else None), Claims("task", None, domain.name, slots)
        if book:
            text, slots = sample("book", domain, label + book[:4])
            yield turn_text(text, domain.name), Claims("task", None, domain.name, slots)

    def plain(name: str, domain: Domain, awaiting: Phase | None, claims: Claims) -> tuple[str, Claims]:
        return turn_text(language.samples[name], domain.name, None, awaiting), claims

    yield plain("yes", first, "book", Claims(move=Move.YES))
    yield plain("small_talk", first, None, Claims("chitchat"))
    if first.tell and first.label:
        text, slots = sample("ask", first, [first.label], 1, column=spaced(first.tell[-1]))
        yield turn_text(text), Claims("task", None, first.name, slots, first.tell[-1:])
    if optional := [slot for slot in first.having("search") if not slot.required]:
        text, _ = sample("no_preference", first, [], slot=spaced(optional[-1].name))
        yield (
            turn_text(text, first.name, optional[-1].name),
            Claims("task", None, first.name, {optional[-1].name: "any"}),
        )
    yield plain("cancel", last, None, Claims(move=Move.CANCEL))
    text, slots = sample("story", first, list(first.having("search"))[:1], 2)
    yield turn_text(text), Claims("mixed", None, first.name, slots)
    yield plain("unknown", last, "offer", Claims(quotes=Quotes(questions=(language.samples["unknown"],))))
    if book := list(first.having("book"))[-1:]:
        text, slots = sample("correct", first, book, 1)
        yield turn_text(text, first.name, None, "book"), Claims("task", None, first.name, slots)
    if first.tell:
        text, _ = sample("ask_it", first, [], column=spaced(first.tell[0]))
        yield turn_text(text, first.name, None, "offer"), Claims(questions=first.tell[:1])
    yield plain("take", first, "pick", Claims(move=Move.BOOK))
    yield plain("no", last, "offer", Claims(move=Move.NO))
    yield turn_text(language.samples["hobby"]), Claims("chitchat")
    yield turn_text(sample("bare", last, [])[0]), Claims("task", None, last.name)


def _quoting_examples(definition: Definition) -> Iterator[tuple[str, Claims]]:
    """Each costs tokens, so an assistant gets those that it has a use for."""
    samples, domain = definition.language.samples, next(iter(definition.domains.values()))
    details = {"who": samples["customer_name"], "tel": samples["customer_phone"], "ref": "K7M2QX"}
    if definition.contact:
        said = Quotes(built_ins={name: details[name] for name in ("who", "tel")})
        yield turn_text(samples["contact"].format(**details), domain.name, None, "contact"), Claims(quotes=said)
        said = Quotes("find", {name: details[name] for name in ("tel", "ref")})
        yield turn_text(samples["lookup"].format(**details)), Claims(quotes=said)
    for kept in [one for one in definition.domains.values() if one.diary and one.date_slot][:1]:
        assert kept.date_slot
        day, old = ({kept.date_slot.name: samples[name]} for name in ("date", "weekday"))
        words = {"date": samples["date"], "weekday": samples["weekday"]}
        yield turn_text(samples["free"].format(**words)), Claims("task", None, kept.name, day, quotes=Quotes("free"))
        moving = Claims("task", Move.CHANGE, kept.name, day, quotes=Quotes(old=Item(kept.name, old)))
        yield turn_text(samples["move"].format(**words)), moving
    if domain.label and domain.having("book") and len(labels := common_values(domain, domain.label)) > 1:
        one, other = ({domain.label.name: label} for label in labels[:2])
        both = Claims("task", Move.BOOK, domain.name, one, quotes=Quotes(further=(Item(domain.name, other),)))
        yield turn_text(samples["both"].format(one=labels[0], other=labels[1])), both


def sample_value(language: Language, domain: Domain, slot: Slot, turn: int) -> tuple[str, str] | None:
    """A value of the slot: as a customer might say it, and as the call holds it."""
    name = spaced(slot.name)
    if slot.type == "text":
        values = common_values(domain, slot)
        if not values:
            return None
        value = values[turn % len(values)] if turn != 1 else values[-1]
        cue = {"origin": "from", "destination": "to"}.get(slot.role or "")
        return (language.samples[cue].format(value=value) if cue else value), value
    if slot.type == "boolean":
        return language.samples["with"].format(value=name), "yes"
    if slot.is_numeric:
        common = domain.table.tally(Query(), slot.name, 1)[0] if domain.table and slot.column else []
        value = str(common[0] if common else min(max(3 + turn, float(slot.min or 0)), float(slot.max or "inf")))
        value = re.sub(r"\.0$", "", value)
        return language.samples["number"].format(value=value, slot=name), value
    if slot.type == "time":
        spoken, value = language.samples["time"], "18:15"
        return language.samples.get(slot.match, "{value}").format(value=spoken), value
    return language.samples[slot.type], language.samples[slot.type]
