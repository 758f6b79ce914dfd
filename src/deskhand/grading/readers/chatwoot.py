"""Chatwoot's messages, from its API or from a dump of its table."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace

from deskhand.grading.readers.items import Item, id_text, message_text
from deskhand.grading.readers.messages import Message, Messages
from deskhand.language.markup import unescaped
from deskhand.protocols.chatwoot import ContentAttributes
from deskhand.transcript import Sender

# A template is a greeting, a form or a survey that Chatwoot sends by itself.
KINDS: Mapping[str, Sender | None] = {
    **dict.fromkeys(("0", "incoming"), "customer"),
    **dict.fromkeys(("1", "outgoing"), "helpdesk"),
    **dict.fromkeys(("2", "activity", "3", "template")),
}


def add_message(item: Item, pages: Messages) -> None:
    conversation = id_text(item.get("conversation_id") or item["conversation"]["id"])
    if not item.get("private"):
        side, author = KINDS[id_text(item["message_type"])], str((item.get("sender") or {}).get("name") or "")
        text, time = unescaped(message_text(item["content"])), str(item.get("created_at", ""))
        whole = Message(side or "", text, time, agent=author if side == "helpdesk" else "", author=author)
        for number, message in enumerate(as_spoken(whole, side, item.get("content_attributes"))):
            pages.add(conversation, message, f"{id_text(item['id'])}.{number}")


def as_spoken(message: Message, side: Sender | None, saved: object) -> Iterator[Message]:
    """What a person wrote, and then any answer to its buttons. Raises `ValueError` if `saved` is no attributes."""
    while isinstance(saved, str):  # The table's JSON column holds them as a JSON string.
        saved = json.loads(saved or "{}")
    attributes = ContentAttributes.model_validate(saved or {})
    if side and not (attributes.deleted or attributes.is_automatic):
        yield replace(message, text=attributes.own_words(message.text))
        if attributes.answer:
            yield replace(message, sender="customer", text=attributes.answer, author="")
    elif attributes.rating:
        yield replace(message, text="", fields={"rating": attributes.rating})
