"""The encoder's inputs and outputs, in format 2. Trained models depend on their order: add to the end alone."""

from enum import IntEnum
from itertools import count

MARK_BITS, KIND_BITS = 62, 24

_marks, _kinds = (1 << n for n in count()), (1 << n for n in count())

_TYPES = ("text", "integer", "number", "boolean", "date", "time", "weekday")
_PHASES = ("pick", "offer", "relax", "times", "contact", "summary", "cancel", "done", "lookup", "person", "waiting")


class Mark:
    """Of a place in the input: a piece of text, the turn as a whole, or a part of the definition."""

    MESSAGE, REPLY, TURN, DOMAIN, SLOT, COLUMN = (next(_marks) for _ in range(6))
    OPENS_WORD, GLUED, CAPITAL, SHOUTED, DIGITS, PHONE, EMAIL, CODE = (next(_marks) for _ in range(8))
    VALUE, NEAR_VALUE, LABEL, NEAR_LABEL, NAMED, ON_OFFER = (next(_marks) for _ in range(6))
    CURRENT, HELD, ANY, ASKED, REQUIRED, OPEN, LIST, PROSE, MONEY, HAS_ROW, BOOKED = (next(_marks) for _ in range(11))
    PURPOSES = {name: next(_marks) for name in ("label", "search", "book")}
    TYPES = {name: next(_marks) for name in _TYPES}
    BOUNDS = {name: next(_marks) for name in ("at_least", "at_most")}
    PHASES = {name: next(_marks) for name in _PHASES}


class Kind:
    """Of an option: a value that a slot may take without the message's spelling it."""

    LISTED, IN_MESSAGE, NEAR_MESSAGE, IN_REPLY, ON_OFFER, ROW = (next(_kinds) for _ in range(6))
    EARLIER, CELL, OWN_DOMAIN, SAME_NAME, SAME_TYPE, KNOWN, IS_LABEL = (next(_kinds) for _ in range(7))
    RECENCY = tuple(next(_kinds) for _ in range(3))  # The last other domain, the one before, and any older.
    IN_TALK = next(_kinds)


class Relation(IntEnum):
    """Between two places. Where several hold, the last stands."""

    NONE = 0
    SAME_DOMAIN = 1
    NAME = 2  # A word of the slot's or domain's name.
    NEAR = 3  # A misspelt word of one of its values.
    PART = 4  # A word of one of its values.
    VALUE = 5
    HELD = 6  # The value that it has now.


BUILT_INS = ("pick", "need", "count", "who", "tel", "mail", "ref", "note")
SIGNS = ("is", "not", "at_least", "at_most", "end", "about", "old", "further")
# What may become of a slot, beside its options. "spoken" is whatever its phrase says.
CHOICES = ("nothing", "spoken", "any", "yes", "no")
INTERESTS = ("ask", "low", "high")  # in a column
OUTSIDE, BEGINS, INSIDE = range(3)
MOVES = (
    "want", "book", "add", "after", "list", "more", "choose", "compare", "details", "free", "total", "hours", "find",
    "change", "cancel", "yes", "no", "wait", "repeat", "restart", "drop", "person", "resume", "identity", "greet",
    "thank", "bye", "chat", "unclear",
)  # fmt: skip
