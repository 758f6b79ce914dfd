"""The databases, searched by the standard scorer's rules, which are looser than an assistant's."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rapidfuzz import fuzz

from deskhand.benchmarks.multiwoz.conventions import slot_name, slot_value
from deskhand.benchmarks.multiwoz.files import read_json, understood
from deskhand.definition.slots import DONTCARE

LISTED = ("restaurant", "hotel", "attraction", "train")
_FUZZY = ("name", "food", "departure", "destination")
_LEAST_RATIO = 90


class Venues:
    def __init__(self, folder: Path) -> None:
        self.rows: dict[str, list[dict[str, str]]] = {}
        for domain in LISTED:
            with understood(path := folder / f"{domain}_db.json"):
                self.rows[domain] = [
                    {slot_name(column): cell for column, cell in row.items() if isinstance(cell, str)}
                    for row in read_json(path)
                ]
        self._passing = cache(self._find_passing)

    def matches(self, domain: str, constraints: Mapping[str, str]) -> list[dict[str, str]]:
        rows = self.rows.get(domain, [])
        kept = frozenset(range(len(rows)))
        for slot, written in constraints.items():
            if rows and slot in rows[0] and (value := slot_value(slot, written)) != DONTCARE:
                kept &= self._passing(domain, slot, value)
        return [rows[number] for number in sorted(kept)]

    def ids(self, domain: str, constraints: Mapping[str, str]) -> frozenset[str]:
        return frozenset(row.get("trainid") or row["id"] for row in self.matches(domain, constraints))

    def _find_passing(self, domain: str, slot: str, value: str) -> frozenset[int]:
        cells = [row.get(slot, "") for row in self.rows[domain]]
        cells = [slot_value(slot, cell) for cell in cells] if slot == "type" else cells  # One is misspelled.
        passing = {cell for cell in set(cells) if cell == "?" or _passes(slot, cell, value)}
        return frozenset(number for number, cell in enumerate(cells) if cell in passing)


def similarity(one: str, other: str) -> int:
    """The best match of the shorter text within the longer, from 0 to 100.

    RapidFuzz's own partial ratio lets it hang over the ends too, and so takes "danish" for "spanish".
    """
    short, long = sorted((one, other), key=len)
    if short in long:
        return 100 if short else 0
    return round(
        max(fuzz.ratio(short, long[start : start + len(short)]) for start in range(len(long) - len(short) + 1))
    )


def _passes(slot: str, cell: str, value: str) -> bool:
    if slot == "leave":
        return _minutes(cell) >= _minutes(value)
    if slot == "arrive":
        return _minutes(cell) <= _minutes(value)
    return similarity(cell, value) >= _LEAST_RATIO if slot in _FUZZY else cell == value


def _minutes(time: str) -> int:
    clock = re.match(r"(\d\d):(\d\d)", time)
    return int(clock[1]) * 60 + int(clock[2]) if clock else 0
