"""Adds FusedChat's small talk or InterfereChat's backstories to MultiWOZ's dialogues."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from deskhand.benchmarks.multiwoz.dialogues import Benchmark, Dialogue, Split, dialogue_id
from deskhand.benchmarks.multiwoz.files import DataFolder, read_json, understood

_STEMS: Mapping[Split, tuple[str, ...]] = {"train": ("train",), "dev": ("valid", "vaild", "dev"), "test": ("test",)}


@dataclass(frozen=True)
class Additions:
    """`title` ends in "-style" where the files only come close to the original set."""

    title: str
    path: Path
    entries: Mapping[str, Any]
    add: Callable[[Dialogue, Any], Dialogue]

    def apply(self, dialogues: Sequence[Dialogue]) -> list[Dialogue]:
        with understood(self.path):
            return [self.add(one, self.entries[one.id]) for one in dialogues if one.id in self.entries]


def find_additions(data: DataFolder, benchmark: Benchmark, split: Split) -> Additions | None:
    """The original files where they are there, or else the forms that come close."""
    stems = _STEMS[split]
    forms: dict[str, list[tuple[str, list[str], Callable[[Dialogue, Any], Dialogue]]]] = {
        "fusedchat": [
            ("FusedChat", ["fusedchat_prepended.json"], _fused),
            ("FusedChat-style", [f"derived_prepended/{split}.json"], _prepended),
        ],
        "interferechat": [
            ("InterfereChat", [f"interference_data/{stem}.json" for stem in stems], _interfered),
            ("InterfereChat-style", [f"gen_situations/{stem}.json" for stem in stems], _situated),
        ],
    }
    for title, patterns, add in forms.get(benchmark, []):
        if path := data.find(*patterns):
            with understood(path):
                return Additions(title, path, {dialogue_id(k): entry for k, entry in read_json(path).items()}, add)
    return None


def require_additions(data: DataFolder, benchmark: Benchmark, split: Split) -> Additions:
    if additions := find_additions(data, benchmark, split):
        return additions
    if benchmark == "fusedchat":
        raise data.lacks("FusedChat", "fusedchat_prepended.json")
    stem = _STEMS[split][0]
    raise data.lacks("InterfereChat", f"interference_data/{stem}.json or gen_situations/{stem}.json")


def _changed(dialogue: Dialogue, number: int, **fields: Any) -> Dialogue:
    exchanges = list(dialogue.exchanges)
    exchanges[number] = replace(exchanges[number], **fields)
    return replace(dialogue, exchanges=tuple(exchanges))


def _fused(dialogue: Dialogue, entry: Mapping[str, Any]) -> Dialogue:
    of_kind = partial(_turns_of_kind, entry)
    dialogue = replace(dialogue, chitchat=of_kind("prepended"))
    return _changed(dialogue, 0, message=of_kind("rewritten")[0]) if of_kind("rewritten") else dialogue


def _turns_of_kind(entry: Mapping[str, Any], wanted: str) -> tuple[str, ...]:
    return tuple(text for text, kind in zip(entry["turns"], entry["types"], strict=True) if kind == wanted)


def _prepended(dialogue: Dialogue, entry: Mapping[str, Any]) -> Dialogue:
    return replace(dialogue, chitchat=(*entry["prepended_turns"], entry["final_system_turn"] or ""))


def _with_backstory(dialogue: Dialogue, number: int, backstory: str, reaction: str = "") -> Dialogue:
    message = f"{dialogue.exchanges[number].message} {backstory}"
    return _changed(dialogue, number, message=message, backstory=True, reaction=reaction)


def _interfered(dialogue: Dialogue, entry: Mapping[str, Any]) -> Dialogue:
    told, answered = entry["augmented_idx"]
    return _with_backstory(dialogue, told // 2, entry["log"][told]["backstory"], entry["log"][answered]["reaction"])


def _situated(dialogue: Dialogue, entry: Mapping[str, Any]) -> Dialogue:
    """A situation is about the first domain, so it goes with one of the turns before the talk moves on."""
    exchanges = dialogue.exchanges
    first = next((exchange.domain for exchange in exchanges if exchange.domain), None)
    moved = (n for n, exchange in enumerate(exchanges) if exchange.closing or exchange.domain not in (None, first))
    count = max(1, next(moved, len(exchanges)))
    return _with_backstory(dialogue, random.Random(dialogue.id).randrange(count), entry["gen_sit"])
