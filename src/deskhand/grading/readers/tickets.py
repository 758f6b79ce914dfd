"""Helpdesks' tickets: Zendesk's, Freshdesk's and Intercom's."""

import re
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta

from dateutil import parser

from deskhand.grading.readers.items import Item, id_text, message_text, record, said
from deskhand.grading.readers.messages import Said
from deskhand.grading.readers.moments import read_moment
from deskhand.grading.records import Record
from deskhand.language.markup import from_html, unescaped, without_quotes
from deskhand.transcript import Sender

WHERE_MESSAGES_ARE = {
    "Zendesk": "the full JSON export, which has each ticket's comments",
    "Freshdesk": "the account export, or each ticket with ?include=conversations",
    "Intercom": "each conversation by its id, which has its conversation_parts",
    "Chatwoot": "each conversation's /messages",
}
_CHAT_LINE = re.compile(r"^\((\d\d?:\d\d:\d\d(?: [AP]M)?)\) ", re.MULTILINE)
_CHAT_TITLE = re.compile(r"(?:Conversation|Chat) with (.+)")
_ANONYMOUS = re.compile(r"(?:Web User|Visitor) \w+")
_OUTBOUND_EMAIL = 10  # Freshdesk's `source` for a ticket that an agent began.


def no_messages(product: str) -> ValueError:
    return ValueError(f"this list of tickets has no messages. From {product}, fetch {WHERE_MESSAGES_ARE[product]}")


def read_zendesk(name: str, ticket: Item) -> Iterator[Record]:
    requester = id_text(ticket.get("requester_id") or ticket["requester"]["id"])
    if ticket.get("comments") is None:
        raise no_messages("Zendesk")
    comments = sorted(ticket["comments"], key=lambda comment: str(comment.get("created_at", "")))
    listed = ticket.get("requester"), ticket.get("assignee"), *(ticket.get("collaborator") or ())
    people = {id_text(one["id"]): one for one in (*listed, *(ticket.get("users") or ())) if one and "id" in one}
    # An agent may be copied in too, but only an agent can follow a ticket or write a private comment.
    agents = [ticket.get("assignee_id"), *(ticket.get("follower_ids") or ())]
    agents += [comment["author_id"] for comment in comments if not comment.get("public", True)]
    copied = {id_text(one) for field in ("collaborator_ids", "email_cc_ids") for one in ticket.get(field) or ()}
    customers = copied - {*map(id_text, agents), *(own for own, one in people.items() if one.get("role"))}
    customers |= {requester, *(own for own, one in people.items() if one.get("role") == "end-user")}
    titles = ticket.get("subject"), ticket.get("description"), *(comment.get("body") for comment in comments[:1])
    visitors = {found[1].strip() for title in titles if (found := _CHAT_TITLE.match(str(title)))}
    visitors |= {people[own].get("name") for own in customers & people.keys()}
    messages: list[Said] = []
    for comment in comments:
        author = id_text(comment["author_id"])
        text = unescaped(message_text(comment.get("body") or comment.get("plain_body")))
        channel = (comment.get("via") or {}).get("channel")
        if _CHAT_LINE.match(text) and channel in ("chat", "chat_transcript"):  # It may be private, as a record.
            messages += _chat(text, visitors, read_moment(str(comment.get("created_at"))))
        elif comment.get("public", True) and not _CHAT_TITLE.fullmatch(text):
            text = without_quotes(text) if channel == "email" else text
            writer = people.get(author, {}).get("name") or author
            side: Sender = "customer" if author in customers else "helpdesk"
            messages.append(said(side, text, comment.get("created_at"), writer))
    agent = (ticket.get("assignee") or {}).get("name") or ticket.get("assignee_id")
    rating = (ticket.get("satisfaction_rating") or {}).get("score")
    yield record(name, ticket, messages, ticket.get("created_at"), agent=agent, tags=ticket.get("tags"), rating=rating)


def _chat(text: str, visitors: Collection[str], ended: datetime | None) -> Iterator[Said]:
    """Lines like "(10:00:00) Sam: Hello". Their clock's zone is not given, so times count back from the comment's."""
    _, *pieces = _CHAT_LINE.split(text)
    lines = [
        (parser.parse(clock), spoken[1], spoken[2])
        for clock, line in zip(pieces[::2], pieces[1::2], strict=True)
        if (spoken := re.match(r"(?!\*\*\*|.* uploaded: )([^:\n]{1,80}): (.*)", line.strip(), re.DOTALL))
    ]
    speakers = [speaker for _, speaker, _ in lines]
    customers = {one for one in speakers if one in visitors or _ANONYMOUS.fullmatch(one)} or set(speakers[:1])
    for clock, speaker, words in lines:
        time = ended and ended - (lines[-1][0] - clock) % timedelta(days=1)
        yield Said("customer" if speaker in customers else "helpdesk", words, time, speaker)


def read_freshdesk(name: str, ticket: Item) -> Iterator[Record]:
    """The API calls a ticket's later messages `conversations`, and the account export calls them `notes`."""
    notes = ticket.get("conversations", ticket.get("notes"))
    if notes is None:
        raise no_messages("Freshdesk")
    requester, is_outbound = ticket.get("requester_id"), ticket.get("source") == _OUTBOUND_EMAIL
    opening = {
        "body": ticket.get("description_html") or ticket.get("description"),
        "body_text": ticket.get("description_text"),
        "incoming": not is_outbound,
        "user_id": ticket.get("responder_id") if is_outbound else requester,
        "created_at": ticket.get("created_at"),
    }
    agent = ticket.get("responder_name") or ticket.get("responder_id")
    names = {ticket.get("responder_id"): agent}
    messages = []
    for note in opening, *sorted((one.get("note", one) for one in notes), key=lambda one: str(one.get("created_at"))):
        if not (note.get("private") or note.get("deleted")):
            # The HTML has the line ends, which the plain text turns into spaces.
            text = unescaped(message_text(note.get("body_html") or note.get("body") or note.get("body_text")))
            is_customers = note.get("incoming") or (requester and note.get("user_id") == requester)
            side: Sender = "customer" if is_customers else "helpdesk"
            author = (user := note.get("user_id")) and names.get(user, user)
            messages.append(said(side, without_quotes(text), note.get("created_at"), author))
    yield record(id_text(ticket.get("display_id") or name), ticket, messages, agent=agent, tags=ticket.get("tags"))


def read_intercom(name: str, item: Item) -> Iterator[Record]:
    if not item.get("conversation_parts"):
        raise no_messages("Intercom")
    opening = item.get("source") or item.get("conversation_message") or {}
    messages, agent = [], item.get("admin_assignee_id")
    first: Item = {"created_at": item.get("created_at"), **opening}
    for part in [first, *item["conversation_parts"]["conversation_parts"]]:
        if part.get("body") and not str(part.get("part_type")).startswith("note"):
            author = part["author"]
            side: Sender = "customer" if author["type"] in ("user", "lead", "contact") else "helpdesk"
            messages.append(said(side, from_html(part["body"]), part.get("created_at"), author.get("name")))
            agent = agent if side == "customer" else author.get("name") or agent
    tags = (item.get("tags") or {}).get("tags")
    rating = (item.get("conversation_rating") or {}).get("rating")
    yield record(name, item, messages, item.get("created_at"), agent=agent, tags=tags, rating=rating)
