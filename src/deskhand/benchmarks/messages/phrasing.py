"""People's phrasing from the dev parts of the public message sets, as frames for simulated customers."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from deskhand.benchmarks.messages.public_sets import FIRST_OF_DEV, PUBLIC_SETS, requested, set_file
from deskhand.benchmarks.multiwoz.files import DataFolder, read_json, understood
from deskhand.testing.simulation.frames import Frames, count_frame, packaged_frames

_KINDS = {"yes": "yes", "goodbye": "bye", "small talk": "small talk"}
# What is left of a message outside its holes must suit any business, and give no value.
_PARTICULAR = re.compile(r"[\d{}]|restaurant|table|seat|din|lunch|breakfast|eat|meal|not|n't", re.IGNORECASE)


def frames_with_people(folder: Path) -> Frames:
    data, frames = DataFolder(folder), {kind: list(some) for kind, some in packaged_frames().items()}
    for kind, frame in (*_answers(data), *_moves(data)):
        frames.setdefault(kind, []).append(frame)
    return frames


def _moves(data: DataFolder) -> Iterator[tuple[str, str]]:
    for case in PUBLIC_SETS["clinc150"](data):
        if case.kind in _KINDS and "{" not in case.say and "}" not in case.say:
            yield _KINDS[case.kind], case.say


def _answers(data: DataFolder) -> Iterator[tuple[str, str]]:
    """Restaurants-8k's answers that give just the day, the time or the party that was asked for."""
    path = set_file(data, "train_0.json", "Restaurants-8k")
    with understood(path):
        for item in read_json(path)[FIRST_OF_DEV:]:
            labels = item.get("labels", ())
            is_answer = len(labels) == 1 and [labels[0]["slot"]] == requested(item)
            if is_answer and (frame := _frame(item["userInput"]["text"], labels[0])):
                yield "answer", frame


def _frame(text: str, label: Mapping[str, Any]) -> str | None:
    slot, start, end = label["slot"], label["valueSpan"].get("startIndex", 0), label["valueSpan"]["endIndex"]
    hole = count_frame(slot, text[start:end]) if slot == "people" else {"date": "{date}", "time": "{time}"}.get(slot)
    if not hole or _PARTICULAR.search(f"{text[:start]} {text[end:]}"):
        return None
    return text[:start] + hole + text[end:]
