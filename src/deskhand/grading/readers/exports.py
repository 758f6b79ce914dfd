"""JSON exports: OpenAI chats, Chatwoot, Zendesk, Intercom and Rasa. Each item is known by its keys."""

import re
from collections.abc import Iterable, Iterator, Mapping
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from deskhand.catalog.files import open_table
from deskhand.errors import SetupError
from deskhand.grading.readers.dialeval import read_dialogue
from deskhand.grading.readers.json_items import json_items
from deskhand.grading.readers.messages import Message, Messages, first_problem, merged
from deskhand.grading.readers.moments import read_moment
from deskhand.grading.readers.tabular import Columns, read_rows
from deskhand.grading.records import Broken, Record
from deskhand.language.text import key
from deskhand.transcript import Sender, Transcript

_WRAPPERS = ("payload", "tickets", "conversations", "trackers", "results", "data", "ticket")
_CHATWOOT_SIDES = {"0": "customer", "incoming": "customer"} | dict.fromkeys(
    ("1", "3", "outgoing", "template"), "helpdesk"
)
_UNKNOWN = "it is not a conversation from DialEval, OpenAI, Chatwoot, Zendesk, Intercom or Rasa"
_SNIFFED = 100  # items


def read_exports(path: Path, pages: Messages, columns: Columns) -> Iterator[Record | Broken]:
    """Chatwoot's messages go to `pages`. A file with no item of any known export is read as a table of messages."""
    waiting: list[Broken] | None = []
    for place, whole in _parquet_items(path) if path.suffix.lower() == ".parquet" else json_items(path):
        for number, item in enumerate(_unwrapped(whole)):
            found = _read(item, f"{place}.{number + 1}" if number else place, pages)
            if waiting is not None and isinstance(found, Broken) and found.reason == _UNKNOWN:
                waiting.append(found)
            else:
                yield from waiting or ()
                yield from [found] if found else ()
                waiting = None
        if waiting and len(waiting) > _SNIFFED:
            break
    if waiting:
        try:
            yield from read_rows(path, columns)
        except SetupError as error:
            raise SetupError(
                f"{error} (It is no export from DialEval, OpenAI, Chatwoot, Zendesk, Intercom or Rasa.)"
            ) from error


def _parquet_items(path: Path) -> Iterator[tuple[str, Any]]:
    """A column that a row does not use is null there."""
    with open_table(path) as table:
        for number, row in enumerate(table.rows, 1):
            yield f"{path.name}:{number}", {k: v for k, v in zip(table.header, row, strict=True) if v is not None}


def _unwrapped(item: Any, depth: int = 0) -> Iterator[Any]:
    """The items inside an API's page."""
    if isinstance(item, list) and depth < 5:
        if item and all(isinstance(part, dict) and "role" in part for part in item):
            yield {"messages": item}
        else:
            yield from (found for part in item for found in _unwrapped(part, depth + 1))
    elif isinstance(item, dict) and isinstance(item.get("ticket"), dict) and "comments" in item:
        yield item["ticket"] | {"comments": item["comments"]}
    elif (
        isinstance(item, dict)
        and "id" not in item
        and depth < 5
        and (name := next(filter(item.__contains__, _WRAPPERS), None))
    ):
        yield from _unwrapped(item[name], depth + 1)
    else:
        yield item


def _read(item: Any, place: str, pages: Messages) -> Record | Broken | None:
    if isinstance(item, Broken):
        return item
    if not isinstance(item, dict):
        return Broken(place, _UNKNOWN)
    ids = (item.get(name) for name in ("sender_id" if "events" in item else "id", "_id", "conversation_id"))
    name = next((_id(value) for value in ids if isinstance(value, str | int | float) and value != ""), place)
    try:
        if "message_type" in item:
            _chatwoot(item, pages)
            return None
        for sign, read in _READERS.items():
            if sign in item:
                return read(name, item)
    except ValidationError as error:
        return Broken(name, first_problem(error))
    except KeyError as error:
        return Broken(name, f"it lacks {error}")
    except ValueError as error:
        return Broken(name, str(error))
    except (TypeError, AttributeError):
        return Broken(name, "a field has another type than its export gives it")
    return Broken(name, _UNKNOWN)


def _record(
    name: str, item: Mapping[str, Any], messages: Iterable[tuple[Sender, str]], started: object, **known: Any
) -> Record:
    """`known` may hold `agent`, `tags` and `rating`."""
    tags = known.get("tags") or ()
    transcript = Transcript(
        name,
        merged(messages),
        started=read_moment(str(started)),
        agent=str(known["agent"]) if known.get("agent") else None,
        tags=[tags] if isinstance(tags, str) else [str(tag) for tag in tags],
    )
    extra = item["metadata"] if isinstance(item.get("metadata"), dict) else {}
    fields = {**extra, **item, **({"rating": known["rating"]} if "rating" in known else {})}
    return Record(transcript, fields={k: str(v) for k, v in fields.items() if isinstance(v, str | int | float)})


def _id(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _text(value: object) -> str:
    if isinstance(value, list):  # OpenAI's parts
        return "\n".join(
            _text(part if isinstance(part, str) else part.get("text") or part.get("refusal")) for part in value
        )
    if not isinstance(value, str | int | float | None):
        raise ValueError("a message is not text")
    return "" if value is None else str(value)


def _openai(name: str, item: Mapping[str, Any]) -> Record:
    sides: dict[str, Sender] = {
        "user": "customer",
        "customer": "customer",
        "assistant": "helpdesk",
        "agent": "helpdesk",
    }
    roles = [key(message["role"]) for message in item["messages"]]
    for role in set(roles) - {*sides, "system", "developer", "tool", "function"}:
        raise ValueError(f"the role '{role[:30]}' is neither user nor assistant")
    pairs = zip(roles, item["messages"], strict=True)
    messages = [(sides[role], _text(m.get("content") or m.get("refusal"))) for role, m in pairs if role in sides]
    started, agent = item.get("created_at") or item.get("created"), item.get("agent") or item.get("model")
    return _record(name, item, messages, started, agent=agent, tags=item.get("tags"))


def _chatwoot(item: Mapping[str, Any], pages: Messages) -> None:
    conversation = _id(item.get("conversation_id") or item["conversation"]["id"])
    side = _CHATWOOT_SIDES.get(_id(item["message_type"]))
    if side and not item.get("private"):
        agent = str((item.get("sender") or {}).get("name") or "") if side == "helpdesk" else ""
        message = Message(side, _text(item["content"]), str(item.get("created_at", "")), agent=agent)
        pages.add(conversation, message, _id(item["id"]))


def _zendesk(name: str, ticket: Mapping[str, Any]) -> Record:
    requester = _id(ticket.get("requester_id") or ticket["requester"]["id"])
    if ticket.get("comments") is None:
        raise ValueError("the ticket has no comments: export them with it")
    comments = sorted(ticket["comments"], key=lambda comment: str(comment.get("created_at", "")))
    messages: list[tuple[Sender, str]] = [
        ("customer" if _id(c["author_id"]) == requester else "helpdesk", _text(c.get("body") or c.get("plain_body")))
        for c in comments
        if c.get("public", True)
    ]
    agent = (ticket.get("assignee") or {}).get("name") or ticket.get("assignee_id")
    rating = (ticket.get("satisfaction_rating") or {}).get("score")
    return _record(
        name, ticket, messages, ticket.get("created_at"), agent=agent, tags=ticket.get("tags"), rating=rating
    )


def _intercom(name: str, item: Mapping[str, Any]) -> Record:
    parts = [item.get("source") or item.get("conversation_message"), *item["conversation_parts"]["conversation_parts"]]
    messages: list[tuple[Sender, str]] = []
    agent = item.get("admin_assignee_id")
    for part in filter(None, parts):
        if part.get("body") and not str(part.get("part_type")).startswith("note"):
            customer = part["author"]["type"] in ("user", "lead", "contact")
            messages.append(("customer" if customer else "helpdesk", _plain(part["body"])))
            agent = agent if customer else part["author"].get("name") or agent
    tags = [tag["name"] for tag in (item.get("tags") or {}).get("tags", ())]
    rating = (item.get("conversation_rating") or {}).get("rating")
    return _record(name, item, messages, item.get("created_at"), agent=agent, tags=tags, rating=rating)


def _rasa(name: str, tracker: Mapping[str, Any]) -> Record:
    sides: dict[str, Sender] = {"user": "customer", "bot": "helpdesk"}
    events = [event for event in tracker["events"] or () if event["event"] in sides]
    messages = [(sides[event["event"]], _text(event.get("text"))) for event in events]
    return _record(name, tracker, messages, events[0].get("timestamp") if events else None)


class _PlainText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.pieces += ["\n"] if tag in ("p", "br", "li", "div", "tr", "h1", "h2") else []

    def handle_data(self, data: str) -> None:
        self.pieces += [] if self.cdata_elem else [data]  # Not a script or a style.


def _plain(html: str) -> str:
    parser = _PlainText()
    parser.feed(html)
    parser.close()
    return re.sub(r"\s*\n\s*", "\n", "".join(parser.pieces))


_READERS = {
    "turns": lambda _, item: read_dialogue(item),
    "conversation_parts": _intercom,
    "requester_id": _zendesk,
    "comments": _zendesk,
    "events": _rasa,
    "messages": _openai,
}
