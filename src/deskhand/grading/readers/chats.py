"""Conversations with a bot: OpenAI's chats, ShareGPT's, and Rasa's trackers."""

from collections.abc import Iterator, Mapping

from deskhand.grading.readers.items import Item, message_text, record, said
from deskhand.grading.readers.messages import Said
from deskhand.grading.records import Record
from deskhand.language.text import key
from deskhand.protocols.rasa import read_payload
from deskhand.transcript import Sender

CHAT_LISTS = ("messages", "conversations", "conversation")
_ROLES: Mapping[str, Sender | None] = {
    **dict.fromkeys(("user", "customer", "human"), "customer"),
    **dict.fromkeys(("assistant", "agent", "gpt", "chatgpt", "bing", "bard", "model", "bot", "ai"), "helpdesk"),
    **dict.fromkeys(("system", "developer", "tool", "function", "functioncall", "observation")),
}
_SESSION_COMMANDS = ("session_start", "restart")


def is_chat(messages: object) -> bool:
    return (
        isinstance(messages, list)
        and bool(messages)
        and all(isinstance(one, dict) and ("role" in one or {"from", "value"} <= one.keys()) for one in messages)
    )


def read_chat(name: str, item: Item) -> Iterator[Record]:
    """ShareGPT has `from` and `value` where OpenAI has `role` and `content`."""
    messages = []
    for one in item[next(filter(item.__contains__, CHAT_LISTS))]:
        role = key(one.get("from") or one["role"])
        if role not in _ROLES:
            raise ValueError(f"the role '{role[:30]}' is neither user nor assistant")
        if side := _ROLES[role]:
            text = message_text(one.get("content") or one.get("value") or one.get("refusal"))
            messages.append(said(side, text, one.get("created_at") or one.get("timestamp"), one.get("name")))
    started, agent = item.get("created_at") or item.get("created"), item.get("agent") or item.get("model")
    yield record(name, item, messages, started, agent=agent, tags=item.get("tags"))


def read_rasa(name: str, tracker: Item) -> Iterator[Record]:
    """A tracker holds all that a sender ever said, so each of its sessions is a conversation."""
    sessions: list[list[Said]] = [[]]
    titles: dict[str, str] = {}
    for event in tracker["events"] or ():
        if event["event"] in ("session_started", "restart"):
            sessions.append([])
        elif event["event"] == "bot":
            data = event.get("data") or {}
            buttons = data.get("buttons") or data.get("quick_replies") or ()
            titles |= {button["payload"]: button["title"] for button in buttons if {"payload", "title"} <= set(button)}
            sessions[-1].append(said("helpdesk", message_text(event.get("text")), event.get("timestamp")))
        elif event["event"] == "user" and (text := _typed(event, titles)):
            sessions[-1].append(said("customer", text, event.get("timestamp")))
    for number, messages in enumerate(list(filter(None, sessions)) or [[]], 1):
        yield record(f"{name}#{number}" if number > 1 else name, tracker, messages)


def _typed(event: Item, titles: Mapping[str, str]) -> str:
    """What the customer saw as their own message. A reminder or a session's start is none."""
    text = message_text(event.get("text"))
    if (event.get("metadata") or {}).get("is_external") or text.startswith("EXTERNAL: "):
        return ""
    if text in titles:
        return message_text(titles[text])
    if payload := read_payload(text):
        return "" if payload.intent in _SESSION_COMMANDS else payload.words
    return text
