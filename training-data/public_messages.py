"""The training parts of the public sets of single messages, as labelled messages to invented businesses."""

import csv
import gzip
import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from situations import context_for, labelled
from written_messages import Part, Written, definition_of

from deskhand.definition.domains import Definition
from deskhand.training.tracker.labels import LabelledMessage
from deskhand.understanding.encoder.signs import MOVES
from deskhand.understanding.proposal import Target

RESTAURANTS_TAUGHT = 7000
_TABLE = {"date": {"type": "date"}, "time": {"type": "time"}, "people": {"type": "integer"}}
_ASKING = ["summary", "summary", "offer", "cancel", "relax", "person"]
_ANYWHERE = ["start", "start", "open", "list", "summary", "booked", "offer"]
_ANY_MOVE = set(MOVES) - {"add", "after", "compare", "restart", "resume", "identity", "find", "change", "cancel"}
# Where such a word stands, a marked value may be a bound, an old one, or one that is ruled out.
_SIGNED = re.compile(
    r"n['’]t\b|\b(?:not?|instead|than|before|after|from|until|till|between|by|least|most|change|move|cancel|booked"
    r"|made|open|close|(?:my|our|have a) (?:booking|reservation))\b",
    re.IGNORECASE,
)
# Only with such words may a message be about a booking that is already made.
_MADE = re.compile(
    r"chang|cancel|confirm|check|move|swap|switch|schedul|modif|amend|updat|booked|reserved|made|add\b"
    r"|(?:my|our|the|this|that|have an?|had an?) (?:\S+ )?(?:book|reserv|table)",
    re.IGNORECASE,
)
_TALK = """who_made_you meaning_of_life do_you_have_pets what_are_your_hobbies fun_fact where_are_you_from tell_joke
    how_old_are_you weather"""
# An intent's move, the situations in which it may be said, and the moves that may go with it.
_CLINC = {
    "yes": ("yes", _ASKING, "book"),
    "no": ("no", _ASKING, ""),
    "maybe": ("wait", _ASKING, ""),
    "repeat": ("repeat", _ANYWHERE[2:], ""),
    "greeting": ("greet", _ANYWHERE[:3], "chat"),
    "goodbye": ("bye", _ANYWHERE[2:], "thank chat"),
    "thank_you": ("thank", _ANYWHERE[2:], "bye"),
    "are_you_a_bot": ("identity", _ANYWHERE, ""),
    "cancel": ("drop", ["open", "list", "summary", "offer"], "no cancel wait bye restart"),
    "cancel_reservation": ("cancel", ["start", "booked"], "chat"),
    "confirm_reservation": ("find", ["start", "booked"], ""),
    **dict.fromkeys(_TALK.split(), ("chat", _ANYWHERE, "identity")),
}
_CLINC_QUESTIONS = (
    "international_fees carry_on plug_type nutrition_info ingredients_list redeem_rewards insurance food_last"
)
_MULTIDOGO = {
    "confirmation": ("yes", _ASKING, "thank book"),
    "rejection": ("no", ["booked"], "thank bye"),
    "thankyou": ("thank", ["booked", "open"], "bye yes no"),
    "openinggreeting": ("greet", ["start"], "chat"),
    "closinggreeting": ("bye", ["booked"], "thank no yes"),
}
_DETAILS = {
    "name": "who",
    "email_address": "mail",
    "phone_number": "tel",
    "phonenumber": "tel",
    "booking_confirmation_number": "ref",
}


def _json(path: Path):
    return json.loads(gzip.decompress(path.read_bytes()))


def _restaurants(folder: Path) -> Iterator[tuple[list[str], list[Part]]]:
    for entry in _json(folder / "restaurants8k/train_0.json.gz")[:RESTAURANTS_TAUGHT]:
        text, parts, at = entry["userInput"]["text"], [], 0
        spans = [
            (one["valueSpan"].get("startIndex", 0), one["valueSpan"]["endIndex"], one["slot"])
            for one in entry.get("labels", ())
        ]
        for start, end, slot in sorted(spans):
            if start >= at:
                parts += [Part(text[at:start]), Part(text[start:end], slot)]
                at = end
        yield (
            (entry.get("context") or {}).get("requestedSlots", []),
            [part for part in (*parts, Part(text[at:])) if part.text],
        )


def people(folder: Path) -> list[str]:
    names = (" ".join(p.text for p in parts if p.target.endswith("name")) for _, parts in _restaurants(folder))
    return sorted(set(filter(None, names)))


def _one_name(parts: list[Part]) -> list[Part]:
    joined: list[Part] = []
    for part in parts:
        if part.target == "last_name" and len(joined) > 1 and joined[-2].target == "who" and joined[-1].text == " ":
            part = Part(joined.pop(-2).text + joined.pop().text + part.text, "who")
        joined.append(replace(part, target="who") if part.target.endswith("name") else part)
    return joined


def _placed(
    definition: Definition, situation: str, parts: Sequence[Part], moves: str, rng: random.Random
) -> LabelledMessage:
    name = rng.choice(list(definition.domains))
    message = Written(name, situation, name, tuple(parts), frozenset(moves.split()))
    return labelled(definition, message, context_for(definition, message, rng))


def _loosely(message: LabelledMessage, open_moves: set[str]) -> LabelledMessage:
    return replace(
        message,
        open_moves=frozenset(open_moves),
        unsigned=((0, len(message.text)),) if _SIGNED.search(message.text) else (),
        questions=None,
        asked=None,
        extremes=None,
        domains=frozenset(),
    )


def bookings(folder: Path, work: Path, rng: random.Random) -> Iterator[LabelledMessage]:
    """Restaurants-8k marks values and no moves, and Snips has parties in words."""
    rows = "Name|Food|Area\nThe Copper Pot|british|north\nMiso Moon|japanese|centre\nCasa Verde|mexican|south"
    search = {"food": {"column": "Food"}, "area": {"column": "Area"}}
    plain = definition_of({"table": {"description": "Book a table", "book": _TABLE}}, work / "table")
    guide = definition_of(
        {
            "restaurant": {
                "description": "Find a restaurant and book a table",
                "book": _TABLE,
                "label": "Name",
                "search": search,
                "rows": rows,
            }
        },
        work / "guide",
    )
    named = definition_of(
        {"booking": {"description": "Reserve a table", "book": _TABLE | {"first_name": {}, "last_name": {}}}},
        work / "named",
    )
    for asked, parts in _restaurants(folder):
        for definition in (plain, rng.choice([guide, named])):
            situation = f"ask:{asked[0]}" if asked else rng.choice(["start", "start", "open"])
            if definition is not named and situation.endswith("name"):
                situation = "contact"
            one = _placed(definition, situation, parts if definition is named else _one_name(parts), "", rng)
            is_answer = bool(asked and one.phrases and len(one.text) < 30)
            unsettled = {"yes", "no", "book", "thank"} if is_answer else _ANY_MOVE
            one = _loosely(one, unsettled | ({"find", "change", "cancel"} if _MADE.search(one.text) else set()))
            if one.phrases and "?" not in one.text:
                one = replace(one, questions=())
            if definition is guide or not one.phrases:  # Its makers mark no restaurant, food, area or request.
                one = replace(one, unlabelled=_wordy(one.text), choices=_unknown(definition, "label", "search"))
            yield one
    for entry in _json(folder / "snips/train_BookRestaurant_full.json.gz")["BookRestaurant"]:
        parts = [
            Part(one["text"], "people" if one.get("entity", "").startswith("party") else "") for one in entry["data"]
        ]
        one, at, unlabelled = _loosely(_placed(plain, "start", parts, "book", rng), {"want"}), 0, []
        for piece in entry["data"]:
            unlabelled += [(at, at + len(piece["text"]))] * ("entity" in piece)
            at += len(piece["text"])
        yield replace(one, unlabelled=tuple(unlabelled), choices=_unknown(plain, "book"))


def _unknown(definition: Definition, *purposes: str) -> dict[Target, tuple[()]]:
    return {
        Target(d.name, slot.name): ()
        for d in definition.domains.values()
        for slot in d.slots.values()
        if slot.purpose in purposes
    }


def _wordy(text: str) -> tuple[tuple[int, int], ...]:
    """Words that are long enough to name something. An unmarked number is known to be no value."""
    return tuple(word.span() for word in re.finditer(r"[^\W\d]{4,}", text))


def talk(folder: Path, definitions: Sequence[Definition], rng: random.Random) -> Iterator[LabelledMessage]:
    """CLINC150's and MultiDoGO's yes, no, greetings, small talk and details, and Banking77's questions."""
    questions = []
    for text, intent in _json(folder / "clinc150/data_full.json.gz")["train"]:
        questions += [text] * (intent in _CLINC_QUESTIONS.split())
        for _ in range(2) if intent in _CLINC else ():
            move, situations, others = _CLINC[intent]
            one = _placed(rng.choice(definitions), rng.choice(situations), [Part(text)], move, rng)
            if intent.endswith("reservation"):
                slots = _unknown(one.definition, "label", "search", "book")
                one = replace(_loosely(one, set(others.split())), unlabelled=((0, len(text)),), choices=slots)
            yield replace(
                one, open_moves=frozenset(others.split()), questions=None if move == "chat" else one.questions
            )
    with gzip.open(folder / "banking77/train.csv.gz", "rt", encoding="utf-8") as file:
        asked = [row["text"].strip() for row in csv.DictReader(file)]
    questions += rng.sample(
        [
            text
            for text in asked
            if text.endswith("?") and "." not in text and text.count("?") == 1 and "cancel" not in text
        ],
        1000,
    )
    for text in questions:
        yield replace(
            _placed(rng.choice(definitions), rng.choice(_ANYWHERE), [Part(text, question=1)], "", rng), asked=None
        )
    for intent, parts in _multidogo(folder):
        targets = {part.target for part in parts} - {""}
        if intent in _MULTIDOGO and not targets:
            move, situations, others = _MULTIDOGO[intent]
            if sum(len(part.text) for part in parts) < 28:
                yield replace(
                    _placed(rng.choice(definitions), rng.choice(situations), parts, move, rng),
                    open_moves=frozenset(others.split()),
                )
        elif intent == "contentonly" and targets and targets <= set(_DETAILS.values()) and rng.random() < 0.5:
            one = _placed(rng.choice(definitions), "lookup" if "ref" in targets else "contact", parts, "", rng)
            yield replace(one, open_moves=frozenset(["yes", "no", "greet", "thank", "find", "wait"]))


def _multidogo(folder: Path) -> Iterator[tuple[str, list[Part]]]:
    """Each wording once. Those with e-mail addresses are left out, since their punctuation was stripped."""
    seen = set()
    for path in sorted(folder.glob("multidogo/*_train.tsv.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                words, tags = (row["utterance"] or "").split(), (row["slot-labels"] or "").split()
                if words and len(words) == len(tags) and row["utterance"] not in seen and "email_address" not in tags:
                    seen.add(row["utterance"])
                    runs = groupby(zip(words, tags, strict=True), key=lambda pair: pair[1])
                    parts = [
                        Part(" ".join(w for w, _ in run), "" if tag == "O" else _DETAILS.get(tag, tag))
                        for tag, run in runs
                    ]
                    yield row["intent"], [spaced for part in parts for spaced in (Part(" "), part)][1:]
