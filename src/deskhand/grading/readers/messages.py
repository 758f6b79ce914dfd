"""Gathers single messages, in whatever order they come, into conversations."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby, islice

from pydantic import ValidationError

from deskhand.grading.grades import MAX_TURNS
from deskhand.grading.readers.moments import read_moment
from deskhand.grading.records import Broken, Record
from deskhand.grading.scratch import scratch_database
from deskhand.language.text import one_line
from deskhand.transcript import Sender, Stamp, Transcript

_MOST_MESSAGES = 5 * MAX_TURNS
_LINK_ROUNDS = 16  # Each round at least doubles how far a reply is followed back.


@dataclass(frozen=True)
class Message:
    sender: str
    text: str
    time: str = ""
    position: float | None = None
    agent: str = ""
    tags: Sequence[str] = ()
    fields: Mapping[str, str] = field(default_factory=dict)
    problem: str = ""
    author: str = ""


@dataclass(frozen=True)
class Said:
    """A message whose side and time have been read."""

    sender: Sender
    text: str
    time: datetime | None = None
    author: str | None = None


class Messages:
    def __init__(self) -> None:
        self._database = scratch_database(
            "CREATE TABLE messages (conversation TEXT, id TEXT, body TEXT);"
            "CREATE UNIQUE INDEX by_id ON messages (id, conversation) WHERE id IS NOT NULL"
        )

    def add(self, conversation: str, message: Message, message_id: str | None = None) -> None:
        """A message whose id was seen in its conversation is dropped, since the pages of an export overlap."""
        row = one_line(conversation), message_id and one_line(message_id), json.dumps(vars(message))
        self._database.execute("INSERT OR IGNORE INTO messages VALUES (?, ?, ?)", row)

    def follow_replies(self) -> None:
        """Where each message was added under its parent's id, moves it to the first message of its thread."""
        for _ in range(_LINK_ROUNDS):
            moved = self._database.execute(
                "UPDATE OR IGNORE messages SET conversation = parent.conversation FROM messages AS parent "
                "WHERE parent.id = messages.conversation AND parent.conversation != messages.conversation"
            )
            if not moved.rowcount:
                return

    def conversations(
        self,
        side: Callable[[str], Sender | None] = lambda sender: "customer" if sender == "customer" else "helpdesk",
        moment: Callable[[str], datetime | None] = read_moment,
    ) -> Iterator[Record | Broken]:
        """In the order of their first rows. `side` gives None for what is no turn, or raises `ValueError`."""
        rows = self._database.execute(
            "SELECT conversation, body FROM messages ORDER BY min(rowid) OVER (PARTITION BY conversation), rowid"
        )
        for name, group in groupby(rows, key=lambda row: row[0]):
            try:
                messages = [Message(**json.loads(body)) for _, body in islice(group, _MOST_MESSAGES + 1)]
                yield _conversation(name, messages, side, moment)
            except ValueError as error:
                yield Broken(name, str(error))

    def close(self) -> None:
        self._database.close()


def _conversation(
    name: str, messages: list[Message], side: Callable[[str], Sender | None], moment: Callable[[str], datetime | None]
) -> Record:
    if problem := next((message.problem for message in messages if message.problem), None):
        raise ValueError(problem)
    if len(messages) > _MOST_MESSAGES:
        raise ValueError(f"it has more than {_MOST_MESSAGES:,} messages")
    times = [time for message in messages if (time := moment(message.time))]
    keys = [message.position for message in messages if message.position is not None]
    keys = keys if len(keys) == len(messages) else [time.timestamp() for time in times]
    if len(keys) == len(messages):
        # In a file that has the newest first, so do the messages of one minute.
        order = range(len(keys))[:: -1 if keys[0] > keys[-1] and keys == sorted(keys, reverse=True) else 1]
        messages = [messages[at] for at in sorted(order, key=keys.__getitem__)]
    spoken = [(sender, message) for message in messages if message.text.strip() and (sender := side(message.sender))]
    agents = [m.agent for sender, m in spoken if sender == "helpdesk" and m.agent]
    agents = agents or [m.agent for m in messages if m.agent]
    said = (
        Said(sender, m.text, moment(m.time), m.author or (m.agent if sender == "helpdesk" else "") or None)
        for sender, m in spoken
    )
    tags = list(dict.fromkeys(tag for message in messages for tag in message.tags))
    transcript = transcript_of(name, said, min(times, default=None), agents[-1] if agents else None, tags)
    return Record(transcript, fields={name: value for message in messages for name, value in message.fields.items()})


def transcript_of(
    name: str, messages: Iterable[Said], started: datetime | None, agent: str | None, tags: Sequence[str]
) -> Transcript:
    """One side's messages in a row are one turn."""
    turns: list[tuple[Sender, str]] = []
    stamps: list[Stamp] = []
    for sender, group in groupby((one for one in messages if one.text.strip()), lambda one: one.sender):
        run = list(group)
        stamps += [Stamp(len(turns), one.time, one.author) for one in run]
        turns.append((sender, "\n".join(one.text.strip() for one in run)))
    started = started or next((stamp.time for stamp in stamps if stamp.time), None)
    return Transcript(name, turns, started=started, agent=agent, tags=tags, stamps=stamps)


def first_problem(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc'])) or 'the item'}: {first['msg'][0].lower()}{first['msg'][1:]}"
