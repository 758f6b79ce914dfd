"""JSON exports. Each item is known by its keys, and a file of no known kind is read as a table of messages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from deskhand.catalog.files import Rows, open_table
from deskhand.errors import SetupError
from deskhand.grading.readers import chatwoot
from deskhand.grading.readers.chats import CHAT_LISTS, is_chat, read_chat, read_rasa
from deskhand.grading.readers.columns import Columns
from deskhand.grading.readers.dialeval import read_dialogue
from deskhand.grading.readers.items import Item, id_text
from deskhand.grading.readers.json_items import json_items
from deskhand.grading.readers.messages import Messages, first_problem
from deskhand.grading.readers.tabular import read_rows
from deskhand.grading.readers.tickets import no_messages, read_freshdesk, read_intercom, read_zendesk
from deskhand.grading.records import Broken, Record

_WRAPPERS = ("payload", "tickets", "conversations", "trackers", "results", "data", "ticket", "helpdesk_ticket")
_FRESHDESK = {"responder_id", "description_text", "fr_escalated"}
_KNOWN = "DialEval, OpenAI, ShareGPT, Chatwoot, Zendesk, Freshdesk, Intercom or Rasa"
_SNIFFED = 100  # items
_DEEPEST = 5

Reader = Callable[[str, Item], Iterable[Record]]


def read_exports(path: Path, pages: Messages, columns: Columns) -> Iterator[Record | Broken]:
    """Chatwoot's messages go to `pages`."""
    kinds = [_reader(item, pages) for _, item in islice(_items(path, columns), _SNIFFED) if isinstance(item, dict)]
    if kinds and not any(kinds):
        yield from _read_table(path, columns)
        return
    for place, item in _items(path, columns):
        if isinstance(item, dict) and (reader := _reader(item, pages)):
            yield from _read(reader, item, place)
        else:
            yield item if isinstance(item, Broken) else Broken(place, f"it is not a conversation from {_KNOWN}")


def _read_table(path: Path, columns: Columns) -> Iterator[Record | Broken]:
    names: dict[str, None] = {}
    for place, item in _items(path, columns):
        if isinstance(item, dict):
            names |= dict.fromkeys(item)
        else:
            yield item if isinstance(item, Broken) else Broken(place, "it is not a message")
    rows = ([item.get(name) for name in names] for _, item in _items(path, columns) if isinstance(item, dict))
    try:
        yield from read_rows(Rows(list(names), rows), str(path), columns)
    except SetupError as error:
        raise SetupError(f"{path}: {error} (It is no export from {_KNOWN}.)") from error


def _items(path: Path, columns: Columns) -> Iterator[tuple[str, Any]]:
    for place, whole in _parquet_items(path) if path.suffix.lower() == ".parquet" else json_items(path):
        for number, item in enumerate(_unwrapped(whole, columns)):
            yield f"{place}.{number + 1}" if number else place, item


def _parquet_items(path: Path) -> Iterator[tuple[str, Any]]:
    """A column that a row does not use is null there."""
    with open_table(path) as table:
        for number, row in enumerate(table.rows, 1):
            yield f"{path.name}:{number}", {k: v for k, v in zip(table.header, row, strict=True) if v is not None}


def _unwrapped(item: Any, columns: Columns, depth: int = 0) -> Iterator[Any]:
    """The items inside an API's page."""
    if depth > _DEEPEST:
        yield item
    elif isinstance(item, list):
        if is_chat(item) and not _conversations(item, columns):
            yield {"messages": item}
        else:
            yield from (found for part in item for found in _unwrapped(part, columns, depth + 1))
    elif (
        isinstance(item, dict) and isinstance(item.get("ticket"), dict) and item.keys() & {"comments", "conversations"}
    ):
        yield item["ticket"] | {name: item[name] for name in ("comments", "conversations", "users") if name in item}
    elif isinstance(item, dict) and (inner := _wrapped(item, columns)) is not None:
        yield from _unwrapped(inner, columns, depth + 1)
    else:
        yield item


def _wrapped(item: Item, columns: Columns) -> Any:
    """What is inside an object that is no conversation or message itself."""
    if isinstance(messages := item.get("messages"), list) and "last_non_activity_message" not in item:
        is_chatwoots = messages and all(map(_is_chatwoots, messages))
        return messages if is_chatwoots or len(_conversations(messages, columns)) > 1 else None
    if "id" in item or columns.conversation_in(item) or _conversation_reader(item):
        return None
    lists = [name for name, value in item.items() if isinstance(value, list) and value and isinstance(value[0], dict)]
    name = next(filter(item.__contains__, _WRAPPERS), lists[0] if len(lists) == 1 else None)
    return item[name] if name else None


def _conversations(messages: Sequence[Any], columns: Columns) -> set[str]:
    """The ids that single messages give to their conversations."""
    return {str(one[name]) for one in messages if isinstance(one, dict) and (name := columns.conversation_in(one))}


def _is_chatwoots(item: Any) -> bool:
    return isinstance(item, dict) and id_text(item.get("message_type")) in chatwoot.KINDS


def _reader(item: Item, pages: Messages) -> Reader | None:
    def add(_: str, message: Item) -> Iterable[Record]:
        chatwoot.add_message(message, pages)
        return ()

    return add if _is_chatwoots(item) else _conversation_reader(item)


def _conversation_reader(item: Item) -> Reader | None:
    if "turns" in item:
        return lambda _, dialogue: [read_dialogue(dialogue)]
    if "conversation_parts" in item or (item.get("type") == "conversation" and "source" in item):
        return read_intercom
    if "requester_id" in item and (item.keys() & _FRESHDESK or "conversations" in item):
        return read_freshdesk
    if "requester_id" in item or "comments" in item:
        return read_zendesk
    if "events" in item:
        return read_rasa
    if "last_non_activity_message" in item:
        return _read_chatwoots_list
    return read_chat if "messages" in item or any(_is_one_chat(item.get(name)) for name in CHAT_LISTS) else None


def _is_one_chat(messages: Any) -> bool:
    return is_chat(messages) and len(_conversations(messages, Columns())) < 2


def _read_chatwoots_list(*_: object) -> Iterable[Record]:
    raise no_messages("Chatwoot")  # It has only each conversation's last one.


def _read(reader: Reader, item: Item, place: str) -> Sequence[Record | Broken]:
    ids = (item.get(name) for name in ("sender_id" if "events" in item else "id", "_id", "conversation_id"))
    name = next((id_text(value) for value in ids if isinstance(value, str | int | float) and value != ""), place)
    try:
        return list(reader(name, item))
    except ValidationError as error:
        return [Broken(name, first_problem(error))]
    except KeyError as error:
        return [Broken(name, f"it lacks {error}")]
    except ValueError as error:
        return [Broken(name, str(error))]
    except (TypeError, AttributeError):
        return [Broken(name, "a field has another type than its export gives it")]
