"""Rasa's payloads: what a button or a widget sends in place of text, such as /inform{"size": "large"}."""

import json
import re
from dataclasses import dataclass

_PAYLOAD = re.compile(r"/(\w+)(?:@[\d.]+)?(\{.*\}|\(.*\))?", re.DOTALL)


@dataclass(frozen=True)
class Payload:
    intent: str
    words: str  # What a customer might have typed instead.


def read_payload(text: str) -> Payload | None:
    if not (match := _PAYLOAD.fullmatch(text.strip())):
        return None
    intent, arguments = match[1].lower(), match[2] or "{}"
    if arguments.startswith("("):  # /SetSlots(size=large)
        values = [pair.partition("=")[2].strip() for pair in arguments[1:-1].split(",")]
    else:
        try:
            values = list(map(str, json.loads(arguments).values()))
        except (ValueError, RecursionError):
            return None
    only_informs = values and intent in ("inform", "setslots")
    return Payload(intent, ", ".join(values if only_informs else [intent.replace("_", " "), *values]))
