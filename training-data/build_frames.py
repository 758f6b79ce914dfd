"""Turns the held-out writer's messages into the frames of `deskhand simulate`: python training-data/build_frames.py"""

import re
from collections import Counter, defaultdict

import yaml
from written_messages import HELD_OUT, Business, Part, Written, read_businesses

from deskhand.testing.simulation.frames import NUMBERS, PACKAGED, count_frame, holes

# A word belongs to no one trade if the customers of this many other businesses use it.
COMMON = 8
# These are common, but they speak of something that the frame's next business will not have.
PARTICULAR = """he she him her his he's she's they them again also too so each next whoever number ring
    hotel staying dinner stairs dentist christmas friday little dear"""
POLITE = {"greet", "thank"}
# A kind of frame: the situations in which it is said, a move that it has, and the other moves that it may have.
KINDS = {
    "request": ("start", {"want", "book", "free"}, set()),
    "answer": ("ask times", set(), {"book"}),
    "pick": ("list", set(), {"book"}),
    "accept": ("offer", {"yes"}, {"book"}),
    "contact": ("contact", set(), set()),
    "yes": ("summary", {"yes"}, {"book"}),
    "no": ("person", {"no"}, set()),
    "correct": ("summary", {"no"}, set()),
    "rethink": ("summary", set(), set()),
    "change": ("booked", {"change"}, set()),
    "others": ("list", {"more"}, {"no"}),
    "bye": ("booked", {"bye", "no"}, set()),
}
WITH_VALUES = {"answer", "pick", "contact", "correct", "rethink", "change"}
NAMED = {"row": "row", "who": "name", "tel": "phone", "mail": "email", "clinician": "staff", "branch": "area"}
COUNTS = {"people": "people", "guests": "people", "nights": "nights", "days": "days"}
WEEKDAYS = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
# For each type: its pieces with their holes, and what a whole phrase may then be.
PIECES = {
    "date": (
        {
            WEEKDAYS: "{weekday}",
            MONTHS: "{month}",
            "mon|tues?|weds?|thurs?|fri|sat|sun": "{wkd}",
            "jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec": "{mon}",
            r"\d\d?(?:st|nd|rd|th)": "{nth}",
            r"\d\d?": "{day}",
        },
        r"tomorrow|(this )?{(weekday|wkd)}|({w\w+} )?(the )?({nth}|{(day|nth)} (of )?{mon\w*}|{mon\w*} {(day|nth)})",
    ),
    "time": (
        {r"\d\d?([.:])\d\d": r"{hour}\1{minute}", r"\d\d?": "{hour}", "[ap]m": "{m}", "|".join(NUMBERS): "{word}"},
        r"{(hour|word)}([.:]{minute})? ?({m}|o'clock)?|(half|half past|quarter past) {(hour|word)}",
    ),
}


def words(text: str) -> set[str]:
    return set(re.findall(r"[a-z']+", re.sub(r"{\w+}", "", text.lower())))


def slot_of(business: Business, message: Written, target: str) -> dict | None:
    domain = business.domains[message.domain]
    slots = domain.get("search", {}) | domain.get("book", {})
    return {"type": "text", **slots[target]} if target in slots else None


def part_frame(business: Business, message: Written, part: Part) -> str | None:
    if not part.target:
        return None if part.question else re.sub(rf"\b{message.domain}(?=s?\b)", "{thing}", part.text)
    slot = slot_of(business, message, part.target)
    if part.sign != "is" or part.value:
        return None
    if part.target in NAMED:
        return f"{{{NAMED[part.target]}}}"
    if part.target in COUNTS:
        return count_frame(COUNTS[part.target], part.text)
    if slot and slot["type"] in PIECES:
        return f"{{{slot['type']}}}"
    return "{kind}" if slot and slot["type"] == "text" and "column" in slot else None


def kind_of(message: Written, frame: str) -> str | None:
    moves, has_values = message.moves - POLITE, bool(holes(frame) - {"thing"})
    for kind, (situations, some, others) in KINDS.items():
        is_said = message.situation.partition(":")[0] in situations.split() and message.left == message.domain
        if is_said and (not some or moves & some) and moves <= some | others:
            return kind if kind in ("request", "accept") or has_values == (kind in WITH_VALUES) else None
    return None


def phrase_frame(kind: str, phrase: str) -> str | None:
    pieces, whole = PIECES[kind]
    for pattern, hole in pieces.items():
        phrase = re.sub(rf"(?<![a-z{{])(?:{pattern})(?![a-z]{{3}}|[}}])", hole, phrase.lower())
    return phrase if re.fullmatch(whole, phrase) else None


def frames() -> dict[str, list[str]]:
    businesses = list(read_businesses())
    used = Counter(
        word
        for business in businesses
        if business.writer != HELD_OUT
        for word in words(" ".join(message.text for message in business.messages))
    )
    found = defaultdict(list)
    for business in (one for one in businesses if one.writer == HELD_OUT):
        names = words(" ".join(domain["description"] for domain in business.domains.values()))
        particular = set(PARTICULAR.split()) | {word for word in names if used[word] < len(businesses) * 0.7}
        for message in business.messages:
            for part in message.parts:
                slot = slot_of(business, message, part.target)
                if slot and slot["type"] in PIECES and (frame := phrase_frame(slot["type"], part.text)):
                    found[f"the {slot['type']}"].append(frame)
            if [part.value for part in message.parts] == ["any"]:
                kind, frame = "indifferent", message.text
            else:
                pieces = [part_frame(business, message, part) for part in message.parts]
                frame = "".join(filter(None, pieces)).replace(" an {", " a {")
                is_whole = None not in pieces and frame.count("{") == len(holes(frame))
                kind = kind_of(message, frame) if is_whole else None
            is_common = all(used[word] >= COMMON and word not in particular for word in words(frame))
            if kind and is_common and not re.search(r"\d", frame):
                found[kind].append(frame)
    # Repeats stay, so that a common phrasing is drawn as often as it was written.
    return {kind: sorted(some) for kind, some in sorted(found.items())}


if __name__ == "__main__":
    head = "# Made by training-data/build_frames.py from model-written messages that the reader is never taught.\n"
    text = yaml.safe_dump(frames(), allow_unicode=True, width=200)
    PACKAGED.write_text(head + text, "utf-8")
