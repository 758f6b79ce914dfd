"""Tables with one message in each row, the Customer Support on Twitter file among them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from deskhand.catalog.files import cell_text, open_table, overflow
from deskhand.errors import SetupError, suggest
from deskhand.grading.readers.messages import Message, Messages
from deskhand.grading.readers.moments import DateOrder, TimeColumn
from deskhand.grading.records import Broken, Record
from deskhand.language.text import key
from deskhand.transcript import Sender

# For each part of a message, the names that its column goes by, likeliest first.
_NAMES = {
    "conversation": "conversationid conversation convid dialogueid dialogid ticketid ticket ticketnumber chatid "
    "sessionid threadid caseid dialogue dialog chat session thread case 会话id 对话id 会话编号 工单号 会话 id",
    "sender": "role senderrole sendertype authortype authorrole speakerrole usertype speaker sender direction inbound "
    "iscustomer from author who party side 角色 发送方 发送者 说话人",
    "text": "text messagetext messagebody body content utterance message comment msg 内容 消息内容 消息",
    "time": "timestamp createdat sentat datetime created sent date time messagetime 时间 发送时间 日期",
    "order": "turn turnnumber turnindex turnid sequence seq messagenumber position 序号 轮次",
    "agent": "agent agentname assignee operator agentid handledby owner 客服 坐席",
    "tags": "tags tag labels topic category queue 标签 分类",
    "private": "private isprivate internal isinternal",
    "tweet": "tweetid",
    "parent": "inresponsetotweetid",
}
PARTS = tuple(_NAMES)[:-2]
_REQUIRED = ("conversation", "sender", "text")
_YES = ("true", "yes", "1")
_SIDE_NAMES: Mapping[Sender, str] = {
    "customer": "customer user client visitor enduser contact requester guest caller lead member usr inbound incoming "
    "in 客户 用户 顾客 访客 买家",
    "helpdesk": "helpdesk agent assistant bot chatbot support operator admin staff advisor rep sys ai company outbound "
    "supportagent outgoing out 客服 坐席 机器人 卖家",
}
_SIDES = {name: side for side, names in _SIDE_NAMES.items() for name in names.split()}
_NO_TURNS = ("note", "internalnote", "privatenote", "tool", "function", "activity", "event")


@dataclass(frozen=True)
class Columns:
    """What the user says of a table: a column for any part, and the values that mean the customer."""

    named: Mapping[str, str] = field(default_factory=dict)
    customers: Sequence[str] = ()
    date_order: DateOrder | None = None

    def __post_init__(self) -> None:
        for part in self.named.keys() - PARTS:
            raise SetupError(f"--column: '{part}' is not a part of a message. {suggest(part, PARTS)}")


def read_rows(path: Path, columns: Columns) -> Iterator[Record | Broken]:
    expected = [*columns.named.values(), *(name for names in _NAMES.values() for name in names.split())]
    with closing(Messages()) as messages:
        with open_table(path, expected) as table:
            header = [" ".join(name.split()) for name in table.header]
            places = _find_columns(header, columns)
            senders, times = _Senders(header[places["sender"]], columns), TimeColumn(str(path), columns.date_order)
            last = ""
            for row in table.rows:
                cells = [(cell_text(cell) or "").strip() for cell in row] + [""] * len(header)
                if cells[: len(header)] == header:  # Joined exports repeat their header.
                    continue
                part = dict.fromkeys(_NAMES, "") | {name: cells[at] for name, at in places.items()}
                last = part["conversation"] or last  # A sheet with merged cells names each conversation once.
                if not (part["sender"] or part["text"] or overflow(table, row)) or key(part["private"]) in _YES:
                    continue
                message = _message(part, header, cells, places, overflow(table, row))
                senders.see(message.sender)
                times.see(message.time)
                if "tweet" in places:
                    messages.add(part["parent"].removesuffix(".0") or part["tweet"], message, part["tweet"])
                else:
                    messages.add(last, message)
            senders.check()
        if "tweet" in places:
            messages.follow_replies()
        yield from messages.conversations(senders.side, times.read)


def _message(
    part: Mapping[str, str], header: Sequence[str], cells: Sequence[str], places: Mapping[str, int], problem: str | None
) -> Message:
    used = set(places.values())
    return Message(
        part["sender"],
        part["text"],
        f"{part['time']} {cells[places['clock']]}".strip() if "clock" in places else part["time"],
        float(part["order"]) if re.fullmatch(r"\d{1,15}(\.0+)?", part["order"]) else None,
        "" if part["tweet"] and key(part["sender"]) in _YES else part["agent"],
        [tag for tag in map(str.strip, re.split("[,;|，、]", part["tags"])) if tag],
        {name: cells[at] for at, name in enumerate(header) if cells[at] and at not in used},
        problem or "",
    )


def _find_columns(header: Sequence[str], columns: Columns) -> dict[str, int]:
    keys = [key(name) for name in header]
    places = {}
    for part, name in columns.named.items():
        if key(name) not in keys:
            raise SetupError(f"--column: there is no column '{name}'. {suggest(name, header)}")
        places[part] = keys.index(key(name))
    for part, names in _NAMES.items():
        free = (keys.index(name) for name in names.split() if name in keys and keys.index(name) not in places.values())
        if part not in places and (at := next(free, None)) is not None:
            places[part] = at
    if "time" in places and keys[places["time"]] == "date" and "time" in keys:
        places["clock"] = keys.index("time")
    if {"tweet", "parent"} <= places.keys() and "conversation" not in columns.named:
        places |= {"agent": keys.index("authorid")} if "authorid" in keys else {}
        places["conversation"] = places["tweet"]
    else:
        places.pop("tweet", None)
    for part in _REQUIRED:
        if part not in places:
            raise SetupError(
                f"cannot tell which column holds the {part}. Add --column {part}=NAME, with one of: {_listed(header)}."
            )
    return places


class _Senders:
    """Which side each value of the sender column stands for. One side may go by people's names."""

    def __init__(self, column: str, columns: Columns) -> None:
        self._column = column
        self._customers = set(map(key, columns.customers))
        self._sides = dict(_SIDES)
        if key(column) in ("inbound", "iscustomer"):
            self._sides |= dict.fromkeys(_YES, "customer")
            self._sides |= dict.fromkeys(("false", "no", "0"), "helpdesk")
        self._sides |= dict.fromkeys(self._customers, "customer")
        self._seen: set[str] = set()
        self._examples: dict[str, None] = {}

    def see(self, cell: str) -> None:
        if side := self._sides.get(key(cell)):
            self._seen.add(side)
        if len(self._examples) < 8:
            self._examples[cell[:30]] = None

    def check(self) -> None:
        if self._examples and (not self._seen or (self._customers and "customer" not in self._seen)):
            raise SetupError(
                f"cannot tell the customer from the helpdesk in the column '{self._column}', which has: "
                f"{_listed(self._examples)}. Name the customer's value with --customer."
            )

    def side(self, cell: str) -> Sender | None:
        name = key(cell)
        if name in self._sides:
            return self._sides[name]
        if name in _NO_TURNS or (name in ("system", "系统") and "helpdesk" in self._seen):
            return None
        if name and (self._customers or "helpdesk" not in self._seen):
            return "helpdesk"
        if name and "customer" not in self._seen:
            return "customer"
        raise ValueError(f"the sender '{cell[:30]}' is of neither side. With --customer, any other is the helpdesk")


def _listed(values: Iterable[str]) -> str:
    return ", ".join(f"'{value}'" for value in values)
