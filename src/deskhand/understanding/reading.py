"""What goes into understanding a turn, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from deskhand.catalog.cells import Value
from deskhand.catalog.table import Row
from deskhand.understanding.commands import Command

Mode = Literal["task", "chitchat", "mixed"]

# What the last reply waits for. With none, it asked for the slot `asked`, or for nothing in particular.
Phase = Literal[
    "pick",  # one of the rows that it named
    "offer",  # a yes to booking the one row that it described
    "relax",  # a yes to something a little different from what was asked for
    "times",  # one of the free times or days that it named
    "contact",  # the customer's details
    "book",  # consent to the summary of a new booking
    "change",  # consent to the summary of a change
    "cancel",  # consent to a cancellation
    "done",  # anything else, after a booking was made, changed or cancelled
    "lookup",  # a booking's reference, and the phone number or e-mail address that goes with it
    "which_to_cancel",  # one of the customer's bookings
    "which_to_change",
    "person",  # a yes to fetching a member of staff
    "suggestion",  # a yes to hearing one of the business's answers, which may be the one that was asked for
    "waiting",  # a member of staff, who has been called and has not written yet
]


@dataclass(frozen=True)
class Context:
    """All that a tracker knows of the conversation. Its size does not grow with the conversation's."""

    now: datetime
    domain: str | None = None
    asked: str | None = None  # A slot, or under "contact" the first missing one of name, phone and email.
    awaiting: Phase | None = None
    offered: tuple[str, ...] = ()  # The labels of the rows last named, in order.
    # Each domain's values and its row under discussion; the domain spoken of last comes last.
    values: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    rows: Mapping[str, Row] = field(default_factory=dict)
    small_talk: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    recent: tuple[str, ...] = ()  # The last few messages and replies, in turn, ending with a reply.
    times: tuple[str, ...] = ()  # The free starts last named, as 2027-03-12T14:30, or 2027-03-12 for whole days.
    # For a date or time slot of `domain` that is known only roughly ("next week", "the afternoon"): its two bounds.
    windows: Mapping[str, tuple[str | None, str | None]] = field(default_factory=dict)
    repeated: bool = False  # The last reply said something else, and then gave the summary before it again.
    recorded: bool = False  # The last reply was worded by somebody else, so only its text tells what it asked.
    last_days: tuple[str, ...] = ()  # Those offered in place of one on which the booking cannot end.


@dataclass(frozen=True)
class Refusal:
    """Something that a tracker read, and validation did not let through."""

    said: str
    reason: str


@dataclass(frozen=True)
class Reading:
    """No commands means that nothing was understood."""

    commands: tuple[Command, ...] = ()
    refused: tuple[Refusal, ...] = ()
    # The encoder's estimate of the chance that all of this is right, or None where an LLM had a say.
    confidence: float | None = None
    resolved: Mapping[str, Any] | None = None  # What an LLM read, as JSON that the store keeps for training.
