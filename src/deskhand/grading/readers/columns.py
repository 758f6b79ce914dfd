"""Which column of a table holds which part of a message, and which sender is the customer."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from deskhand.errors import SetupError, suggest
from deskhand.grading.readers.moments import DateOrder
from deskhand.grading.readers.tickets import WHERE_MESSAGES_ARE
from deskhand.language.text import key
from deskhand.transcript import Sender

# For each part of a message, the names that its column goes by, likeliest first.
NAMES = {
    "conversation": "conversationid conversation convid dialogueid dialogid ticketid ticket ticketnumber chatid "
    "ticketno ticketref casenumber caseno conversationno sessionid threadid caseid dialogue dialog chat session "
    "thread case 会话id 对话id 会话编号 工单号 会话 id",
    "sender": "role senderrole sendertype authortype authorrole speakerrole usertype speaker sender direction inbound "
    "incoming iscustomer fromtype from author who party side 角色 发送方 发送者 说话人",
    "text": "text messagetext messagebody bodytext body content utterance message comment msg 内容 消息内容 消息",
    "time": "timestamp createdat sentat datetime created sent date time messagetime createdon senton postedat postedon "
    "时间 发送时间 日期",
    "order": "turn turnnumber turnindex turnid sequence seq messagenumber position 序号 轮次",
    "agent": "agent agentname assignee assignedto assigneename operator agentid handledby owner 客服 坐席",
    "tags": "tags tag labels topic category queue 标签 分类",
    "private": "private isprivate internal isinternal visibility",
    "public": "public ispublic",
    "author": "authorname sendername writtenby author sender username authorid senderid",
    "tweet": "tweetid",
    "parent": "inresponsetotweetid",
}
PARTS = tuple(NAMES)[:-2]
_REQUIRED = ("conversation", "sender", "text")
YES = ("true", "yes", "t", "y", "1")
NO = ("false", "no", "f", "n", "0")
_TICKET_COLUMNS = {"ticket", "ticketid", "subject", "status", "requester", "assignee"}
_CONVERSATION_KEYS = set(NAMES["conversation"].split()) - {"id"}
_SIDE_NAMES: Mapping[Sender, str] = {
    "customer": "customer user client visitor enduser contact requester guest caller lead member usr inbound incoming "
    "in 客户 用户 顾客 访客 买家",
    "helpdesk": "helpdesk agent assistant bot chatbot support operator admin staff advisor rep sys ai company outbound "
    "supportagent outgoing out 客服 坐席 机器人 卖家",
}
_SIDES = {name: side for side, names in _SIDE_NAMES.items() for name in names.split()}
NOTES = ("note", "internalnote", "privatenote", "agentnote", "staffnote", "internalcomment", "privatecomment")
_NO_TURNS = (*NOTES, "tool", "function", "activity", "event")


@dataclass(frozen=True)
class Columns:
    """What the user says of the input: a column for any part, the senders who are customers, and tags to leave out."""

    named: Mapping[str, str] = field(default_factory=dict)
    customers: Sequence[str] = ()
    date_order: DateOrder | None = None
    skipped_tags: Sequence[str] = ()

    def __post_init__(self) -> None:
        for part in self.named.keys() - PARTS:
            raise SetupError(f"--column: '{part}' is not a part of a message. {suggest(part, PARTS)}")

    def conversation_in(self, message: Mapping[str, object]) -> str | None:
        """The key under which a message names its conversation."""
        wanted = {key(self.named["conversation"])} if "conversation" in self.named else _CONVERSATION_KEYS
        return next(
            (name for name, value in message.items() if isinstance(value, str | int) and key(name) in wanted), None
        )


def find_columns(header: Sequence[str], columns: Columns) -> dict[str, int]:
    keys = [key(name) for name in header]
    places = {}
    for part, name in columns.named.items():
        if key(name) not in keys:
            raise SetupError(f"--column: there is no column '{name}'. {suggest(name, header)}")
        places[part] = keys.index(key(name))
    for part, names in NAMES.items():
        free = (keys.index(name) for name in names.split() if name in keys and keys.index(name) not in places.values())
        if part not in places and (at := next(free, None)) is not None:
            places[part] = at
    if {"messagetype", "conversationid", "content", "private"} <= set(keys):  # A dump of Chatwoot's table.
        places["kind"] = keys.index("messagetype")
        places.setdefault("sender", places["kind"])
        places |= {"attributes": keys.index("contentattributes")} if "contentattributes" in keys else {}
    if "time" in places and keys[places["time"]] == "date" and "time" in keys:
        places["clock"] = keys.index("time")
    if {"tweet", "parent"} <= places.keys() and "conversation" not in columns.named:
        places |= {"agent": keys.index("authorid")} if "authorid" in keys else {}
        places["conversation"] = places["tweet"]
    else:
        places.pop("tweet", None)
    if not {"sender", "text"} & places.keys() and _TICKET_COLUMNS & set(keys):
        sources = " ".join(f"From {product}, fetch {export}." for product, export in WHERE_MESSAGES_ARE.items())
        raise SetupError(
            f"this looks like a list of tickets without their messages. {sources} "
            "If each row is a message, add --column sender=NAME and --column text=NAME."
        )
    if missing := [part for part in _REQUIRED if part not in places]:
        options = " ".join(f"--column {part}=NAME" for part in missing)
        raise SetupError(
            f"cannot tell which column holds the {' or the '.join(missing)}. "
            f"Add {options}, with one of: {listed(header)}."
        )
    return places


class Senders:
    """Which side each value of the sender column stands for. One side may go by people's names."""

    def __init__(self, column: str, columns: Columns) -> None:
        self._column = column
        self._customers = set(map(key, columns.customers))
        self._sides = dict(_SIDES)
        if key(column) in ("inbound", "incoming", "iscustomer"):
            self._sides |= dict.fromkeys(YES, "customer")
            self._sides |= dict.fromkeys(NO, "helpdesk")
        if self._customers:  # Some helpdesks call their agents users or members.
            self._sides = {name: side for name, side in self._sides.items() if side == "helpdesk" or name == side}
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
                f"{listed(self._examples)}. Name the customer's value with --customer."
            )

    def is_name(self, cell: str) -> bool:
        return key(cell) not in _SIDES and key(cell) not in YES + NO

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


def code(cell: str) -> str:
    """A spreadsheet may have saved 1 as 1.0 or as 1E+00."""
    try:
        return f"{float(cell):g}"
    except ValueError:
        return key(cell)


def listed(values: Iterable[str]) -> str:
    return ", ".join(f"'{value}'" for value in values)
