"""The facts that code tells the encoder, as bits. Users' trained models depend on every one: change nothing."""

from itertools import count

from deskhand.understanding.claims import Move
from deskhand.understanding.reading import Mode

MARK_BITS, KIND_BITS = 64, 32

_marks, _kinds = (1 << n for n in count()), (1 << n for n in count())


class Mark:
    """Of a place in the input: a piece of text, a part of the definition, or a value from elsewhere."""

    MESSAGE, REPLY, CAPITAL, DAY, CLOCK, NUMBER, ORDINAL = (next(_marks) for _ in range(7))
    LABEL, VALUE, MISSPELT, FOREIGN_LABEL, FOREIGN_VALUE, HELD = (next(_marks) for _ in range(6))
    DOMAIN, CURRENT, HAS_ROW, NAMED = (next(_marks) for _ in range(4))
    COLUMN, REQUIRED, OPEN, ANY, ASKED = (next(_marks) for _ in range(5))
    PURPOSES = {purpose: next(_marks) for purpose in ("label", "search", "book")}
    TYPES = {name: next(_marks) for name in ("text", "integer", "number", "boolean", "date", "time", "weekday")}
    BOUNDS = {match: next(_marks) for match in ("at_least", "at_most")}
    TURN, BOOKED, CHATTED, OFFERED = (next(_marks) for _ in range(4))
    AWAITING = {
        name: next(_marks) for name in ("book", "change", "cancel", "offer", "pick", "relax", "which_to_cancel")
    }
    LISTED, CELL = next(_marks), next(_marks)
    RECENCY = tuple(next(_marks) for _ in range(3))  # The slot's own domain, the last other one, and the one before.


class Kind:
    """Of a candidate for one slot."""

    KEEP, ANY, YES, NO, EXACT, MISSPELT, QUANTITY, CONVERTED, SPAN, PLACE = (next(_kinds) for _ in range(10))
    IN_REPLY, HELD, LISTED, EARLIER, OWN_CELL, SAME_NAME, SAME_ROLE, SAME_TYPE = (next(_kinds) for _ in range(8))
    ECHOED, ROW, WEAK, PARTY, CUTS, COVERS, FILLERS = (next(_kinds) for _ in range(7))
    LENGTHS = tuple(next(_kinds) for _ in range(3))  # One word, two, and more than four.


# What the encoder says of the whole turn, in the order of its outputs.
MODES: tuple[Mode, ...] = ("task", "chitchat", "mixed")
MOVES = (None, Move.BOOK, Move.YES, Move.NO, Move.CHANGE, Move.CANCEL, Move.RESTART, Move.HUMAN, Move.BYE)
