"""Other writers' messages, with holes where their values were, so that they fit any business."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, time
from functools import cache
from pathlib import Path
from string import Formatter

import yaml

from deskhand.definition.domains import Domain
from deskhand.definition.slots import HEAD_COUNTS, Slot

# By what the customer is doing. "the date" and "the time" are ways to write those, with holes of their own.
Frames = Mapping[str, Sequence[str]]

PACKAGED = Path(__file__).with_name("frames-en.yaml")
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_PLAIN_HOURS = range(10, 19)  # Nobody would take these for the other half of the day.
_SHORTEST_MONTH = 28


@cache
def packaged_frames() -> Frames:
    loaded: Frames = yaml.load(PACKAGED.read_bytes(), yaml.BaseLoader)
    return loaded


def holes(frame: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(frame) if name}


def hole_of(domain: Domain, slot: Slot) -> str | None:
    """None for a slot that no frame has a place for."""
    if slot.purpose == "label":
        return "row"
    if slot.is_bound:
        return None
    if slot.is_numeric:
        return "people" if slot.role in HEAD_COUNTS else slot.role if slot.role in ("nights", "days") else None
    if slot.type == "text":
        if slot is domain.resource_slot or slot.role == "area":
            return "area" if slot.role == "area" else "staff"
        return "kind" if slot.purpose == "search" and slot.column else None
    return slot.type if slot.type in ("date", "time") else None


def count_frame(hole: str, phrase: str) -> str | None:
    """ "3 adults" is "{people} adults". None for a phrase that has to be worked out, such as "two couples"."""
    units = "adults|people|persons|guests|of us" if hole == "people" else f"{hole}?"
    found = re.fullmatch(rf"(?:\d+|{'|'.join(NUMBERS)})( (?:{units}))?", phrase, re.IGNORECASE)
    return found and f"{{{hole}}}" + re.sub(r"(night|day)$", r"\1s", found[1] or "")


def fill(frame: str, parts: Mapping[str, str]) -> str:
    text = re.sub(r"\b(1|one) (night|day|adult|guest|person)s\b", r"\1 \2", frame.format_map(parts))
    return re.sub(r"\b([Aa]) (?=[aeioAEIO])", r"\1n ", re.sub(r"\b(1|one) people\b", r"\1 person", text))


def ways_to_write_day(frames: Frames, day: date, today: date, is_first: bool) -> list[str]:
    """Only those that can mean no other day. After a first day, "the 15th" may be in that day's month."""
    ahead = (day - today).days
    suffix = "th" if 10 < day.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    parts = {"day": str(day.day), "nth": f"{day.day}{suffix}", "month": f"{day:%B}", "mon": f"{day:%b}"}
    parts |= {"weekday": f"{day:%A}", "wkd": f"{day:%a}".lower()}

    def is_clear(frame: str) -> bool:
        if (has_month := bool(holes(frame) & {"month", "mon"})) or not is_first:
            return has_month
        if holes(frame) & {"day", "nth"}:
            return ahead < _SHORTEST_MONTH
        return 0 < ahead < 7 - ("this" in frame) * today.weekday() if holes(frame) else ahead == 1

    return [fill(frame, parts) for frame in frames.get("the date", ()) if is_clear(frame)]


def ways_to_write_time(frames: Frames, clock: time) -> list[str]:
    hour = (clock.hour - 1) % 12
    parts = {"hour": str(hour + 1), "word": NUMBERS[hour], "minute": f"{clock:%M}", "m": f"{clock:%p}".lower()}

    def is_clear(frame: str) -> bool:
        spoken = 30 if "half" in frame else 15 if "quarter past" in frame else 0
        has_minute = clock.minute != 0 if "minute" in holes(frame) else clock.minute == spoken
        return has_minute and ("m" in holes(frame) or clock.hour in _PLAIN_HOURS)

    return [fill(frame, parts) for frame in frames.get("the time", ()) if is_clear(frame)]
