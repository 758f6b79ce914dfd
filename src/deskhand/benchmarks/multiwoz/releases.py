"""Reads MultiWOZ 2.1, as published or as ConvLab splits it, MultiWOZ 2.2, and IC-DST's samples of 2.1."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from deskhand.benchmarks.multiwoz.conventions import normalise_state, placeholder_class, slot_name
from deskhand.benchmarks.multiwoz.dialogues import (
    DOMAINS,
    Belief,
    Dialogue,
    Exchange,
    Goal,
    Split,
    Version,
    changes,
    dialogue_id,
)
from deskhand.benchmarks.multiwoz.files import DataFolder, read_json, understood

# The short names in 2.1's acts.
_COLUMNS = {
    "addr": "address",
    "post": "postcode",
    "fee": "entrancefee",
    "ticket": "price",
    "price": "pricerange",
    "dest": "destination",
    "depart": "departure",
    "leave": "leaveat",
    "arrive": "arriveby",
    "id": "trainid",
    "open": "openhours",
}
_COUNTED_REQUESTS = frozenset(("PHONE", "ADDRESS", "POST", "REFERENCE", "TRAINID"))
_FAREWELLS = frozenset(("general-thank", "general-bye"))
_FAREWELL = re.compile(r"\b(thanks?|(good)?bye)\b", re.IGNORECASE)


def read_split(data: DataFolder, split: Split, version: Version | None = None) -> tuple[Version, list[Dialogue]]:
    """Without a version, 2.1 if the folder has it. A training split gathers every release that is there."""
    found: dict[str, Dialogue] = {}
    if version != "2.2" and (dialogues := _read_21(data, split)):
        return "2.1", dialogues
    if version != "2.1":
        found = {dialogue.id: dialogue for dialogue in _read_22(data, split)}
    release: Version = "2.2" if found else "2.1"
    if split == "train":
        found = {dialogue.id: dialogue for dialogue in _read_samples(data)} | found
    if not found:
        wanted = {
            "2.1": "2.1's data.json with testListFile and valListFile",
            "2.2": f"2.2's {split}/dialogues_001.json",
        }
        names = wanted[version] if version else " or ".join(wanted.values())
        raise data.lacks("MultiWOZ", f"the {split} dialogues ({names})")
    return release, list(found.values())


def _read_21(data: DataFolder, split: Split) -> list[Dialogue]:
    stem = {"dev": "val"}.get(split, split)
    for listing in data.find_all("testListFile*"):
        if path := next(listing.parent.glob(f"{stem}.json*"), None):
            entries = read_json(path)
        elif path := next(listing.parent.glob("data.json*"), None):
            held = {name: _listed(listing.parent, name) for name in ("val", "test")}
            entries = {
                name: entry
                for name, entry in read_json(path).items()
                if next((part for part, ids in held.items() if dialogue_id(name) in ids), "train") == stem
            }
        else:
            continue
        with understood(path):
            return [_dialogue_21(name, entry) for name, entry in entries.items()]
    return []


def _listed(folder: Path, stem: str) -> set[str]:
    return {dialogue_id(name) for path in folder.glob(f"{stem}ListFile*") for name in path.read_text("utf-8").split()}


def _dialogue_21(name: str, entry: Mapping[str, Any]) -> Dialogue:
    exchanges = []
    for asked, answered in zip(entry["log"][::2], entry["log"][1::2], strict=False):
        metadata, acts = answered["metadata"], _acts_21(asked)
        state = {
            domain: {slot: value for slot, value in (parts["semi"] | parts["book"]).items() if slot != "booked"}
            for domain, parts in metadata.items()
        }
        exchanges.append(
            Exchange(
                detokenise(asked["text"]),
                detokenise(answered["text"]),
                normalise_state(state),
                delexicalised=_delexicalised_21(answered) if "span_info" in answered else None,
                acts=tuple(" ".join(act) for act in _acts_21(answered)) if "dialog_act" in answered else None,
                requests=tuple((domain, slot) for domain, intent, slot in acts if intent == "request"),
                domain=next((domain for domain, _, _ in acts if domain in DOMAINS), None),
                booked=frozenset(domain for domain, parts in metadata.items() if parts["book"]["booked"]),
                closing=bool(acts) and all(f"{domain}-{intent}" in _FAREWELLS for domain, intent, _ in acts),
            )
        )
    goals = {domain: _goal(goal) for domain, goal in entry["goal"].items() if domain in DOMAINS and goal}
    return Dialogue(dialogue_id(name), _with_domains(exchanges), goals)


def _column_21(act: str, slot: str) -> str:
    name = slot.lower()
    return "duration" if name == "time" and act.lower().startswith("train") else _COLUMNS.get(name, name)


def _acts_21(turn: Mapping[str, Any]) -> list[tuple[str, str, str]]:
    acts = turn.get("dialog_act")
    return [
        (domain, intent, _column_21(act, slot))
        for act, pairs in (acts.items() if isinstance(acts, dict) else ())
        for domain, _, intent in [act.lower().partition("-")]
        for slot, _ in pairs
    ]


def _delexicalised_21(turn: Mapping[str, Any]) -> str:
    """Its spans count tokens, and include their end."""
    spans = ((start, end + 1, _column_21(act, slot), value) for act, slot, value, start, end in turn["span_info"])
    pieces = _cut(turn["text"].split(), spans)
    return " ".join(token for piece in pieces for token in ([piece] if isinstance(piece, str) else piece))


def _cut(text: Sequence[str], spans: Iterable[tuple[int, int, str, str]]) -> Iterator[Sequence[str]]:
    """The pieces of `text`, with a placeholder for each span. Of two that overlap, the first stands."""
    done = 0
    for start, end, slot, value in sorted(spans, key=lambda span: span[0]):
        if start >= done and value != "dontcare":
            yield from (text[done:start], f"[{slot}]")
            done = end
    yield text[done:]


def detokenise(text: str) -> str:
    """Undoes 2.1's tokenising: "I 'd like one , please"."""
    joined = re.sub(r" (?=n't\b|'(?:s|d|m|ll|re|ve)\b|[.,?!;:%)])|(?<=\() ", "", " ".join(text.split()))
    return re.sub(r"(?<=[a-zA-Z]) - (?=[a-zA-Z])", "-", joined)


def _goal(goal: Mapping[str, Any]) -> Goal:
    requests = {placeholder_class(name) for name in goal.get("reqt", ())} | ({"REFERENCE"} if "book" in goal else set())
    constraints = {slot_name(slot): value for slot, value in goal.get("info", {}).items()}
    return Goal(constraints, _COUNTED_REQUESTS & requests)


def _with_domains(exchanges: Sequence[Exchange]) -> tuple[Exchange, ...]:
    """Each exchange is about a domain whose state it changes, or else that its acts name, or else the last one."""
    placed: list[Exchange] = []
    before: Belief = {}
    for exchange in exchanges:
        changed, last = changes(before, exchange.state), placed[-1].domain if placed else None
        named = exchange.domain if not changed or exchange.domain in changed else None
        domain = named or max(changed, key=lambda name: len(changed[name]), default=last)
        placed.append(replace(exchange, domain=domain, closing=exchange.closing and not changed))
        before = exchange.state
    return tuple(placed)


def _read_22(data: DataFolder, split: Split) -> Iterator[Dialogue]:
    """Its goals and bookings are 2.1's, so they are taken from there."""
    # The Schema-Guided Dialogue set has the same layout, with a schema inside each split's folder.
    folders = (path.parent for path in data.find_all(f"{split}/dialogues_*.json"))
    if not (folder := next((found for found in folders if not any(found.glob("schema.json*"))), None)):
        return
    acts = read_json(path) if (path := next(folder.parent.glob("dialog_acts.json*"), None)) else {}
    older = {dialogue.id: dialogue for dialogue in _read_21(data, split)}
    for path in sorted(folder.glob("dialogues_*.json*")):
        with understood(path):
            for entry in read_json(path):
                name, turns = dialogue_id(entry["dialogue_id"]), entry["turns"]
                pairs = zip(turns[::2], turns[1::2], strict=False)
                exchanges = [_exchange_22(*pair, acts.get(entry["dialogue_id"], {})) for pair in pairs]
                if (twin := older.get(name)) and len(twin.exchanges) == len(exchanges):
                    exchanges = [
                        replace(new, booked=old.booked, closing=old.closing)
                        for new, old in zip(exchanges, twin.exchanges, strict=True)
                    ]
                yield Dialogue(name, _with_domains(exchanges), twin.goals if twin else None)


def _exchange_22(asked: Mapping[str, Any], answered: Mapping[str, Any], acts: Mapping[str, Any]) -> Exchange:
    states = {frame["service"]: frame["state"] for frame in asked["frames"] if frame["service"] in DOMAINS}
    values = {
        domain: {slot.partition("-")[2]: said[0] for slot, said in state["slot_values"].items()}
        for domain, state in states.items()
    }
    requests = tuple((domain, slot.partition("-")[2]) for domain, s in states.items() for slot in s["requested_slots"])
    active = next((domain for domain, state in states.items() if state["active_intent"] != "NONE"), None)
    exchange = Exchange(
        asked["utterance"],
        answered["utterance"],
        normalise_state(values),
        requests=requests,
        domain=requests[0][0] if requests else active,
        closing=not requests and "?" not in asked["utterance"] and bool(_FAREWELL.search(asked["utterance"])),
    )
    if not (marked := acts.get(answered["turn_id"])):
        return exchange
    spans = ((start, end, slot, value) for _, slot, value, start, end in marked["span_info"])
    listed = marked.get("dialog_act") or marked.get("dialogue_acts") or {}
    return replace(
        exchange,
        delexicalised="".join(map(str, _cut(exchange.reply, spans))),
        acts=tuple(
            f"{act.lower().replace('-', ' ')} {slot}"
            for act, pairs in listed.items()
            for slot, _ in pairs or [("none", "")]
        ),
    )


def _read_samples(data: DataFolder) -> Iterator[Dialogue]:
    """These have a record for each customer's turn, and so lack each dialogue's last reply."""
    for path in data.find_all("train_*p_v*.json"):
        with understood(path):
            ordered = sorted(read_json(path), key=lambda record: (record["ID"], record["turn_id"]))
            for name, group in groupby(ordered, lambda record: record["ID"]):
                records = list(group)
                said, exchanges = records[-1]["dialog"], []
                for record in records[:-1]:
                    state: dict[str, dict[str, str]] = {}
                    for slot, value in record["slot_values"].items():
                        state.setdefault(slot.partition("-")[0], {})[slot.partition("-")[2]] = value
                    message, reply = said["usr"][record["turn_id"]], said["sys"][record["turn_id"] + 1]
                    exchanges.append(Exchange(detokenise(message), detokenise(reply), normalise_state(state)))
                yield Dialogue(dialogue_id(name), _with_domains(exchanges))
