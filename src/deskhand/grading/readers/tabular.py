"""Tables with one message in each row, the Customer Support on Twitter file and Chatwoot's own among them."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from deskhand.catalog.files import Rows, cell_text, open_table
from deskhand.catalog.workbooks import sheet_names
from deskhand.errors import SetupError
from deskhand.grading.readers import chatwoot
from deskhand.grading.readers.columns import NAMES, YES, Columns, Senders, code, find_columns
from deskhand.grading.readers.damage import checked_rows
from deskhand.grading.readers.labels import Spellings, TagColumn, filled
from deskhand.grading.readers.messages import Message, Messages
from deskhand.grading.readers.moments import TimeColumn, looks_like_a_date
from deskhand.grading.readers.notes import Notes
from deskhand.grading.records import Broken, Record
from deskhand.language.markup import unescaped
from deskhand.language.text import key

log = logging.getLogger(__name__)


def read_tables(path: Path, columns: Columns) -> Iterator[tuple[str, Record | Broken]]:
    """Each with its source. Every sheet of a workbook is read as if it were a file of its own."""
    expected = [*columns.named.values(), *(name for names in NAMES.values() for name in names.split())]
    shown, hidden = sheet_names(path)
    refused: dict[str | None, SetupError] = {}
    sheets: Sequence[str | None] = shown or [None]
    for sheet in sheets:
        source = f"{path}[{sheet}]" if len(sheets) > 1 else str(path)
        try:
            with open_table(path, expected, sheet) as table:
                yield from ((source, item) for item in read_rows(table, source, columns))
        except SetupError as error:
            refused[sheet] = error
    if len(refused) == len(sheets):
        raise SetupError("\n".join(dict.fromkeys(map(str, refused.values()))))
    for sheet, reason in refused.items():
        log.warning("The sheet '%s' is left out. %s", sheet, reason)
    for sheet in hidden if shown else ():
        log.warning("%s: the sheet '%s' is left out, because it is hidden.", path, sheet)


def read_rows(table: Rows, source: str, columns: Columns) -> Iterator[Record | Broken]:
    header = [" ".join(name.split()) for name in table.header]
    places = find_columns(header, columns)
    senders, times = Senders(header[places["sender"]], columns), TimeColumn(source, columns.date_order)
    agents, tags, notes, last = Spellings(), TagColumn(), Notes(source, header, places), ""
    may_have_times = "time" not in places
    with closing(Messages()) as messages:
        for row in checked_rows(table, Path(source)):
            cells = [(cell_text(cell) or "").strip() for cell in row.cells] + [""] * len(header)
            if cells[: len(header)] == header:  # Joined exports repeat their header.
                continue
            part = dict.fromkeys(NAMES, "") | {name: cells[at] for name, at in places.items()}
            last = part["conversation"] or last  # A sheet with merged cells names each conversation once.
            if not row.problem and (
                notes.is_note(cells) or not (part["sender"] or part["text"] or part.get("attributes"))
            ):
                continue
            fields = {name: cells[at] for at, name in enumerate(header) if cells[at] and at not in places.values()}
            if may_have_times:
                may_have_times = False
                _warn_of_unread_times(source, fields)
            whole = _message(part, tags.see(part["tags"]), fields, senders, row.problem)
            for message in _chatwoots(whole, part, columns) if "kind" in part and not row.problem else [whole]:
                senders.see(message.sender)
                times.see(message.time)
                agents.see(message.agent)
                if "tweet" in places:
                    messages.add(part["parent"].removesuffix(".0") or part["tweet"], message, part["tweet"])
                else:
                    messages.add(last, message)
        senders.check()
        notes.warn_of_unread()
        if "tweet" in places:
            messages.follow_replies()
        for item in messages.conversations(senders.side, times.read):
            yield _respelled(item, agents, tags) if isinstance(item, Record) else item


def _warn_of_unread_times(source: str, fields: Mapping[str, str]) -> None:
    """It is not guessed, since it may as well say when the ticket was closed."""
    if name := next((name for name, cell in fields.items() if looks_like_a_date(cell)), None):
        advice = f"If '{name}' is when each was sent, name it with --column time=NAME."
        log.warning("%s: the messages have no times, so there is no trend and no long wait. %s", source, advice)


def _message(
    part: Mapping[str, str], tags: Sequence[str], fields: Mapping[str, str], senders: Senders, problem: str | None
) -> Message:
    return Message(
        part["sender"],
        unescaped(part["text"]),
        f"{part['time']} {part.get('clock', '')}".strip(),
        float(part["order"]) if re.fullmatch(r"\d{1,15}(\.0+)?", part["order"]) else None,
        "" if part["tweet"] and key(part["sender"]) in YES else filled(part["agent"]),
        tags,
        fields,
        problem or "",
        part["author"] or (part["sender"] if senders.is_name(part["sender"]) else ""),
    )


def _chatwoots(message: Message, part: Mapping[str, str], columns: Columns) -> Iterable[Message]:
    """In its table an agent is a "User", so the side is taken from the kind of message, unless the user names it."""
    if (kind := code(part["kind"])) not in chatwoot.KINDS:
        return [message]
    side = chatwoot.KINDS[kind]
    message = message if columns.customers else replace(message, sender=side or "")
    try:
        return list(chatwoot.as_spoken(message, side, part.get("attributes")))
    except ValueError:
        return [replace(message, problem="a message's content_attributes are not as Chatwoot writes them")]


def _respelled(record: Record, agents: Spellings, tags: TagColumn) -> Record:
    own = record.transcript
    stamps = [stamp._replace(author=stamp.author and agents.commonest(stamp.author)) for stamp in own.stamps]
    agent = own.agent and agents.commonest(own.agent)
    return replace(record, transcript=replace(own, agent=agent, tags=tags.read(own.tags), stamps=stamps))
