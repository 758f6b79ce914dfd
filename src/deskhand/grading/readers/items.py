"""What the readers of JSON exports share."""

from collections.abc import Iterable, Mapping
from typing import Any

from deskhand.grading.readers.labels import read_tags
from deskhand.grading.readers.messages import Said, transcript_of
from deskhand.grading.readers.moments import read_moment
from deskhand.grading.records import Record
from deskhand.transcript import Sender

Item = Mapping[str, Any]


def said(sender: Sender, text: str, time: object = None, author: object = None) -> Said:
    return Said(sender, text, read_moment(str(time)), id_text(author) if author else None)


def record(name: str, item: Item, messages: Iterable[Said], started: object = None, **known: Any) -> Record:
    """`known` may hold `agent`, `tags` and `rating`."""
    transcript = transcript_of(
        name,
        messages,
        read_moment(str(started)),
        id_text(known["agent"]) if known.get("agent") else None,
        read_tags(known.get("tags")),
    )
    extra = item["metadata"] if isinstance(item.get("metadata"), dict) else {}
    fields = {**extra, **item, **({"rating": known["rating"]} if "rating" in known else {})}
    return Record(transcript, fields={k: str(v) for k, v in fields.items() if isinstance(v, str | int | float)})


def id_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def message_text(value: object) -> str:
    if isinstance(value, list):  # OpenAI's parts
        return "\n".join(
            message_text(part if isinstance(part, str) else part.get("text") or part.get("refusal")) for part in value
        )
    if not isinstance(value, str | int | float | None):
        raise ValueError("a message is not text")
    return "" if value is None else str(value)
