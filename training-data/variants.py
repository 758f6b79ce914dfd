"""Variants of the written messages and their businesses, so that the reader learns wording and not values or names."""

import copy
import random
import string
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from situations import context_for, labelled, target_of
from written_messages import Business, Part, Written, definition_of, with_parts

from deskhand.definition.domains import Definition
from deskhand.definition.slots import HEAD_COUNTS
from deskhand.language.text import key
from deskhand.training.tracker.labels import LabelledMessage

_NAMES = {
    "date": ["date", "day", "when", "booking_date", "start_date"],
    "time": ["time", "start", "start_time", "slot", "at"],
    "party": ["people", "guests", "party", "party_size", "persons", "pax", "number_of_people", "group"],
}
_ANYWHERE = ["open", "list", "offer", "times", "contact", "summary", "booked", "person", "relax"]
_ANSWERS = {"yes", "no", "resume", "more", "add", "after", "repeat", "wait"}  # They mean little out of their place.
_SOCIAL = {"greet", "thank", "chat"}


class Variants:
    def __init__(self, businesses: Sequence[Business], names: Sequence[str], work: Path, rng: random.Random) -> None:
        """`names` are people's."""
        self._businesses, self._work, self._rng = businesses, work, rng
        self._plain = {business: definition_of(business.domains, work / business.name) for business in businesses}
        self._pools: dict[str, list[str]] = defaultdict(list, who=list(names))
        self._asides: dict[str, list[Written]] = defaultdict(list)
        for business, definition in self._plain.items():
            for message in business.messages:
                self._gather(definition, message)

    def _gather(self, definition: Definition, message: Written) -> None:
        for part in message.parts:
            kind = _kind(definition, message.domain, part)
            if kind and not part.value and not part.text.isdigit():
                self._pools[kind].append(part.text)
        targets = {part.target for part in message.parts if part.target}
        if not targets and not message.moves and all(part.question or not part.text.strip() for part in message.parts):
            self._asides["question"] += [message] * bool(message.parts[0].question)
        elif not targets and message.moves and message.moves <= _SOCIAL and not any(p.question for p in message.parts):
            self._asides["social"] += [message] * (message.situation in ("start", "booked"))
        elif targets and targets <= {"who", "tel", "mail"} and not message.moves and len(message.parts) > 2:
            self._asides["contact"] += [message] * (message.situation == "contact")

    def of(self, business: Business, draw: int) -> Iterator[LabelledMessage]:
        """Draw 0 is the business and its messages as they were written."""
        rng = self._rng
        definition, renamed = self._varied(business, draw) if draw else (self._plain[business], {})
        guests = [(b, m) for b in rng.sample(self._businesses, 12) for m in rng.sample(b.messages, 8)] if draw else []
        moved = [self._transplanted(self._plain[other], message, business) for other, message in guests]
        for message in (*business.messages, *filter(None, moved)):
            if draw:
                message = self._misspelt(
                    self._joined(self._elsewhere(self._swapped(self._plain[business], message), business))
                )
            message = _renamed(message, renamed)
            if one := labelled(definition, message, context_for(definition, message, rng)):
                yield one

    def _varied(self, business: Business, draw: int) -> tuple[Definition, dict[tuple[str, str], str]]:
        """Slots change their names or become plain columns, and other businesses' domains move in."""
        rng, domains, renamed = self._rng, copy.deepcopy(business.domains), {}
        for name, domain in domains.items():
            own = self._plain[business].domains[name]
            kinds = [_kind(self._plain[business], name, Part("", slot)) for slot in own.slots]
            for slot, kind in zip(own.slots.values(), kinds, strict=True):
                if slot.purpose == "book" and kinds.count(kind) == 1 and kind in _NAMES and rng.random() < 0.4:
                    if (new := rng.choice(_NAMES[kind])) not in own.slots and slot.name in domain.get("book", ()):
                        domain["book"][new], renamed[name, slot.name] = domain["book"].pop(slot.name), new
                elif slot.purpose == "search" and slot.type != "boolean" and rng.random() < 0.15:
                    del domain["search"][slot.name]
                    domain["tell"] = list(dict.fromkeys([*domain.get("tell", ()), slot.column]))
                    renamed[name, slot.name] = slot.column.replace(" ", "_")
        definition = definition_of(domains, self._work / f"{business.name}-{draw}")
        others = [
            d
            for b in rng.sample(self._businesses, rng.choice([0, 0, 0, 0, 1, 2]))
            for d in self._plain[b].domains.values()
        ]
        return replace(definition, domains={d.name: d for d in others} | dict(definition.domains)), renamed

    def _transplanted(self, home: Definition, message: Written, business: Business) -> Written | None:
        """Another business's message, where it has nothing that only that business could take."""
        definition = self._plain[business]
        name = next(iter(definition.domains))
        slots = {
            _kind(definition, name, Part("", slot.name)): slot.name for slot in definition.domains[name].having("book")
        }
        situation, _, asked = message.situation.partition(":")
        kinds = [_kind(home, message.domain, part) for part in (*message.parts, Part("", asked)) if part.target]
        slots |= {kind: kind for kind in ("who", "tel", "mail", "ref", "note")}
        if situation == "start" or any(":" in move for move in message.moves) or not set(kinds) <= set(slots) - {None}:
            return None
        if message.left != message.domain or message.moves & {"want", "add", "list"}:
            return None
        parts = [replace(p, target=slots[_kind(home, message.domain, p)]) if p.target else p for p in message.parts]
        return Written(name, f"ask:{slots[kinds[-1]]}" if asked else situation, name, tuple(parts), message.moves)

    def _swapped(self, definition: Definition, message: Written) -> Written:
        return with_parts(message, [replace(p, text=self._other(definition, message, p)) for p in message.parts])

    def _other(self, definition: Definition, message: Written, part: Part) -> str:
        rng, kind = self._rng, _kind(definition, message.domain, part)
        if not part.target or part.value or rng.random() < 0.4:
            return part.text
        if kind == "ref":
            return "".join(rng.choices(string.ascii_uppercase + "23456789", k=6))
        if kind == "tel":
            return "".join(
                rng.choice(string.digits) if c.isdigit() and at > 1 else c
                for at, c in enumerate(rng.choice(self._pools[kind]))
            )
        if part.text.isdigit():
            return str(rng.randint(1, 12)) if int(part.text) <= 12 else part.text
        if kind:
            return rng.choice(self._pools[kind])
        target = target_of(definition, message.domain, part.target)
        domain = definition.domains.get(target.domain) if target else None
        vocabulary = domain and target.name in domain.slots and domain.vocabulary(domain.slots[target.name])
        if vocabulary and vocabulary.exact(part.text) and sum(p.target == part.target for p in message.parts) == 1:
            value = rng.choice(vocabulary.values)
            long = [word for word in value.split() if len(key(word)) > 3]
            value = rng.choice(long) if part.target == "row" and long and rng.random() < 0.3 else value
            return value.lower() if part.text.islower() else value
        return part.text

    def _elsewhere(self, message: Written, business: Business) -> Written:
        """People say anything at any time, and give at the start what they might have been asked for."""
        rng, domain = self._rng, self._plain[business].domains[message.domain]
        stands_alone = not message.moves & _ANSWERS and not any(
            p.target == "pick" or p.value in ("same", "told", "any") for p in message.parts
        )
        targets = [part for part in message.parts if part.target]
        is_worded = all(len(part.text) > 4 and not part.value for part in targets) and (
            targets or message.moves or message.parts[0].question
        )
        if not stands_alone or message.left != message.domain or "choose" in message.moves:
            return message
        if rng.random() > (0.4 if message.situation == "start" else 0.2 * bool(is_worded)):
            return message
        asks = [
            f"ask:{slot.name}"
            for slot in domain.slots.values()
            if slot.purpose != "label" and (slot.type != "text" or slot.column)
        ]
        situation = rng.choice([*_ANYWHERE, *rng.choices(asks or ["open"], k=5), "start", "start"])
        left = (
            rng.choice(list(business.domains))
            if message.moves & {"want", "book"} and message.situation == "start" and situation in _ANYWHERE
            else message.left
        )
        return replace(message, situation=situation, left=left)

    def _joined(self, message: Written) -> Written:
        rng = self._rng
        if rng.random() > 0.16 or message.moves & {"unclear", "restart", "drop", "bye"}:
            return message
        kind = rng.choice(["question", "question", "social", "social", "contact"])
        if kind == "contact" and (
            message.situation in ("contact", "lookup") or not any(p.target for p in message.parts)
        ):
            return message
        aside = rng.choice(self._asides[kind])
        added = [replace(part, question=9 * bool(part.question)) for part in aside.parts]
        leads = "greet" in aside.moves or (
            kind != "contact" and rng.random() < 0.25 and not message.moves & {"yes", "no"}
        )
        first, second = (added, list(message.parts)) if leads else (list(message.parts), added)
        joint = (
            " "
            if first[-1].text[-1:] in ".?!"
            else rng.choice([". ", ", ", ". ", " and " if kind == "question" else " - "])
        )
        return replace(message, parts=(*first, Part(joint), *second), moves=message.moves | aside.moves)

    def _misspelt(self, message: Written) -> Written:
        rng, parts = self._rng, list(message.parts)
        case = rng.choices([str, str.lower, str.upper, str.capitalize], [70, 26, 2, 2])[0]
        if rng.random() < 0.15:
            at = rng.randrange(len(parts))
            parts[at] = replace(parts[at], text=_slip(parts[at].text, rng))
        if not parts[-1].target and parts[-1].text[-1:] in ".?!" and len(message.text) > 12 and rng.random() < 0.3:
            parts[-1] = replace(parts[-1], text=parts[-1].text[:-1] if "yes" not in message.moves else parts[-1].text)
        elif message.text[-1].isalnum() and rng.random() < 0.15:
            parts.append(Part(rng.choice([".", ".", "!", " please", " pls"] if any(p.target for p in parts) else ".!")))
        return with_parts(message, [replace(part, text=case(part.text)) for part in parts])


def _kind(definition: Definition, domain: str, part: Part) -> str | None:
    """The kind of phrase, among those of which one can stand for another."""
    if part.target in ("who", "tel", "mail", "ref", "note"):
        return part.target
    if not (slot := definition.domains[domain].slots.get(part.target)):
        return None
    if slot.type == "integer" and slot.purpose == "book":
        return (
            "party"
            if slot.role in HEAD_COUNTS and slot.role != "tickets" and slot.name != "adults"
            else "nights"
            if slot.role == "nights"
            else None
        )
    return slot.type if slot.type in ("date", "time") else None


def _renamed(message: Written, renamed: dict[tuple[str, str], str]) -> Written:
    def new(domain: str, target: str) -> str:
        prefix, dot, name = target.rpartition(".")
        return prefix + dot + renamed.get((prefix or domain, name), name)

    situation, colon, asked = message.situation.partition(":")
    parts = tuple(replace(part, target=new(message.domain, part.target)) for part in message.parts)
    return replace(message, situation=situation + colon + new(message.left, asked), parts=parts)


def _slip(text: str, rng: random.Random) -> str:
    places = [at for at in range(2, len(text) - 2) if text[at - 2 : at + 2].isalpha()]
    if not places:
        return text
    at = rng.choice(places)
    slips = "", text[at] * 2, rng.choice("aeiounrst")
    return text[:at] + (
        rng.choice(slips) + text[at + 1 :] if rng.random() < 0.7 else text[at + 1] + text[at] + text[at + 2 :]
    )
