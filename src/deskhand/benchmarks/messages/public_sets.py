"""The dev parts of the public message sets, as cases for a restaurant."""

import csv
import gzip
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from deskhand.benchmarks.messages.cases import Accepted, Case, Effect, Setting
from deskhand.benchmarks.multiwoz.files import DataFolder, read_json, understood
from deskhand.errors import SetupError

_HERE = Path(__file__).parent
FIRST_OF_DEV = 7000  # in Restaurants-8k

_OPENING = Setting(_HERE / "restaurant", datetime(2018, 4, 11, 9), ("date", "time", "people", "customer_name"))
_DAY, _TIME = {"date": "2018-10-19"}, {"time": "16:20"}
_ASKED = {
    "date": replace(_OPENING, earlier=("I'd like to book a table",)),
    "time": replace(_OPENING, earlier=("I'd like to book a table on October 19",), held=_DAY),
    "people": replace(_OPENING, earlier=("I'd like to book a table on October 19 at 4:20pm",), held=_DAY | _TIME),
}
_ASKED_NAME = replace(_ASKED["date"], folder=_HERE / "restaurant_with_name")
_REQUEST = "I'd like to book a table for 4 people on October 19 at 4:20pm"
_SUMMARY = replace(_OPENING, earlier=(_REQUEST,), held=_DAY | _TIME | {"people": "4"})
_BOOKED = replace(_SUMMARY, earlier=(_REQUEST, "yes"), booked=True)

_MOVES: Mapping[str, tuple[Setting, Effect]] = {
    "yes": (_SUMMARY, "book"),
    "no": (_SUMMARY, "decline"),
    "neither yes nor no": (_SUMMARY, "nothing"),
    "cancel": (_BOOKED, "cancel"),
    "check a booking": (_BOOKED, "tell the booking"),
    "greeting": (_OPENING, "chat"),
    "thanks": (_BOOKED, "chat"),
    "goodbye": (_BOOKED, "chat"),
    "small talk": (_OPENING, "chat"),
    "off the subject": (_ASKED["people"], "nothing"),
}
_MULTIDOGO = {
    "confirmation": "yes",
    "rejection": "no",
    "openinggreeting": "greeting",
    "thankyou": "thanks",
    "closinggreeting": "goodbye",
}
_SMALL_TALK = ("meaning_of_life", "do_you_have_pets", "what_are_your_hobbies", "how_old_are_you", "tell_joke")
_CLINC = dict.fromkeys(_SMALL_TALK, "small talk") | {
    "yes": "yes",
    "no": "no",
    "maybe": "neither yes nor no",
    "repeat": "neither yes nor no",
    "cancel_reservation": "cancel",
    "confirm_reservation": "check a booking",
    "greeting": "greeting",
    "thank_you": "thanks",
    "goodbye": "goodbye",
    "oos": "off the subject",
}


def _restaurants(labels: str, data: DataFolder) -> Iterator[Case]:
    path = set_file(data, "train_0.json", "Restaurants-8k")
    with understood(path):
        items = read_json(path)
        for index, values in _labels(labels):
            setting = next((_ASKED[slot] for slot in _ASKED if slot in requested(items[index])), _OPENING)
            yield Case(str(index), setting, items[index]["userInput"]["text"], values)


def _restaurant_names(data: DataFolder) -> Iterator[Case]:
    """Answers to a question for the name, which give nothing else. The name is the text that its spans cover."""
    path = set_file(data, "train_0.json", "Restaurants-8k")
    names = {"first_name", "last_name"}
    with understood(path):
        for index, item in enumerate(read_json(path)[FIRST_OF_DEV:], FIRST_OF_DEV):
            labels, text = item.get("labels", ()), item["userInput"]["text"]
            if labels and {label["slot"] for label in labels} <= names and names.intersection(requested(item)):
                start = min(label["valueSpan"].get("startIndex", 0) for label in labels)
                end = max(label["valueSpan"]["endIndex"] for label in labels)
                yield _name(str(index), text, text[start:end])


def _snips(data: DataFolder) -> Iterator[Case]:
    path = set_file(data, "validate_BookRestaurant.json", "Snips")
    with understood(path):
        items = read_json(path)["BookRestaurant"]
        for index, values in _labels("snips"):
            yield Case(str(index), _OPENING, "".join(part["text"] for part in items[index]["data"]), values)


def _multidogo(data: DataFolder) -> Iterator[Case]:
    """Each distinct message once: most of the set is "yes" and "hi"."""
    folder, seen = set_file(data, "airline_dev.tsv", "MultiDoGO").parent, set()
    for path in sorted(folder.glob("*_dev.tsv*")):
        with understood(path), (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
            for index, row in enumerate(csv.DictReader(lines, delimiter="\t")):
                text, name = row["utterance"], f"{path.name.partition('_')[0]} {index}"
                if text not in seen and (case := _typed(name, text, row["intent"], row["slot-labels"].split())):
                    seen.add(text)
                    yield case


def _typed(name: str, text: str, intent: str, labels: list[str]) -> Case | None:
    slots, words = set(labels) - {"O"}, text.split()
    if intent in _MULTIDOGO and not slots:
        return _move(name, text, _MULTIDOGO[intent])
    if intent == "contentonly" and slots == {"name"} and len(words) == len(labels):
        return _name(name, text, " ".join(word for word, label in zip(words, labels, strict=True) if label == "name"))
    return None


def _clinc(data: DataFolder) -> Iterator[Case]:
    path = set_file(data, "data_full.json", "CLINC150")
    with understood(path):
        parts = read_json(path)
        for index, (text, intent) in enumerate(parts["val"] + parts["oos_val"]):
            if intent in _CLINC:
                yield _move(str(index), text, _CLINC[intent])


def _move(name: str, text: str, kind: str) -> Case:
    setting, effect = _MOVES[kind]
    return Case(name, setting, text, effect=effect, kind=kind)


def _name(name: str, text: str, given: str) -> Case:
    return Case(name, _ASKED_NAME, text, {"customer_name": frozenset((given.casefold(),))})


def requested(item: Mapping[str, Any]) -> list[str]:
    return list(item.get("context", {}).get("requestedSlots", ()))


def _labels(name: str) -> Iterator[tuple[int, dict[str, Accepted]]]:
    for row in csv.DictReader((_HERE / "labels" / f"{name}.csv").read_text("utf-8").splitlines()):
        index = int(row.pop("index"))
        cells = ((slot, cell.split("|")) for slot, cell in row.items() if cell)
        yield index, {slot: frozenset(None if one == "-" else one for one in options) for slot, options in cells}


def set_file(data: DataFolder, name: str, data_set: str) -> Path:
    if not (path := data.find(name)):
        raise SetupError(f"--data: {data.path} lacks {name}, of {data_set}. --set chooses other sets.")
    return path


PUBLIC_SETS: Mapping[str, Callable[[DataFolder], Iterator[Case]]] = {
    "restaurants8k": partial(_restaurants, "restaurants8k"),
    "restaurants8k-no-values": partial(_restaurants, "restaurants8k_no_values"),
    "restaurants8k-names": _restaurant_names,
    "snips": _snips,
    "multidogo": _multidogo,
    "clinc150": _clinc,
}
