"""What a reply says, before it has words. Every fact in a reply comes from one of these.

A reply is some statements and then at most one question. Values are typed as in commands: 2027-03-12, 14:30.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from typing import Literal

from deskhand.bookings.booking import Booking
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Query, Row
from deskhand.dialogue.state import Order
from deskhand.understanding.commands import Clarify, ContactField

Remark = Literal[
    "greeting",
    "services",
    "how_can_i_help",
    "anything_else",
    "thanks",
    "goodbye",
    "small_talk",
    "not_understood",
    "empty",
    "too_long",
    "unavailable",
    "handoff",
    "handed_back",
    "which_one",
    "no_more",
    "unbeaten",
    "shall_i_book",
    "cannot_book",
    "try_again",
    "failed",
    "declined",
    "noted",
    "one_at_a_time",
    "what_to_change",
    "no_booking",
    "identity",  # This is an automated assistant, and a person can be had for the asking.
    "take_your_time",
    "dropped",  # The request is given up, and nothing was booked.
    "dont_know",  # Neither the rows nor the business's answers have it.
    "offer_person",  # A yes-or-no question.
    "nobody_yet",  # Staff are called and have not come. The customer may leave details, or go on with the assistant.
    "left_for_staff",  # The details or the message are kept for the staff.
    "details_noted",  # Thanks for contact details that were not asked for.
    "note_kept",  # The special request goes to the staff with the booking, and is not promised.
    "not_found",  # No booking has that reference with those details. It must not tell which of them is wrong.
    "too_many_guesses",
    "too_late",  # So near its start, only the staff can change or cancel the booking.
    "just_taken",  # It went between the summary and the yes, so nothing is booked.
    "no_diary",  # What is free cannot be seen from here, but a booking can be asked for.
    "needs_plain_yes",  # The yes came with something else, and the customer may think that it counted.
    "early_yes",  # It was sent before the last reply, so it is no yes to the summary that follows.
    "which_time",  # After `Free`: which of them suits?
    "can_fetch_person",  # A statement, for a reply that goes on to ask something else: a person can be had on request.
    "too_many_items",  # So many things at once are for the staff to arrange.
    "staff_only",  # Only the staff can see to that booking just now.
    "unconfirmed",  # Whether the action went through is not known. The staff are told, and a retry is safe.
    "several_rows",  # A party that fits no one row may take two or more.
    "side_by_side",
    "not_together",  # The items cannot be had at one time, so they follow one another.
    "taken_as_new",  # No earlier booking can be looked up, so the values begin a new request.
    "needs_contact",  # Nothing is booked, since the customer would not give their details.
    "first_item",  # What follows is about the first of several things,
    "next_item",  # or about a later one.
    "ends_too_soon",  # The end that was given is not after the start.
    "cannot_extend",  # The booking cannot be made longer at all,
    "extends_less",  # or only by less than was asked, which the summary then shows.
    "needs_reference",  # The search for a booking is given up.
    "stuck",  # The same reply has been given twice already, so it tells the ways out.
    "whole_number",  # Only a part of the phone number was corrected.
    "in_turn",  # The times that were named are for several items, one after the other.
    "another_time",  # Asks for another day or time.
]

News = Literal["booked", "changed", "cancelled", "kept", "status"]

# Why the diary cannot take a booking.
Obstacle = Literal[
    "taken",
    "own_item",  # Another item of the same summary takes it.
    "too_few",  # Fewer units are left than were asked for.
    "closed",  # On that day, for that row or resource.
    "closed_within",  # On a later day of the booking,
    "closed_at_end",  # or on its last, where the others need not be open.
    "outside_hours",  # It would begin or end outside them.
    "past",
    "notice",
    "horizon",
    "skipped",  # The clocks go forward over that time.
]


@dataclass(frozen=True)
class Say:
    """A sentence that states no fact of a row or a booking."""

    remark: Remark


# Questions


@dataclass(frozen=True)
class Ask:
    """Asks for a slot. `window` has the bounds that the customer gave it: "which day next week?"."""

    domain: str
    slot: str
    options: tuple[Value, ...] = ()
    more: bool = False
    matches: int | None = None
    window: tuple[str | None, str | None] | None = None
    label: str | None = None  # The row that it is for, where several things are being booked.
    of_all: bool = False  # One answer will do for all of those things.


@dataclass(frozen=True)
class AskLimit:
    """Asks whether the nearest value that can be had will do."""

    domain: str
    slot: str
    value: Value


@dataclass(frozen=True)
class AskContact:
    """Asks for all of these in one question."""

    fields: tuple[ContactField, ...]


@dataclass(frozen=True)
class AskProof:
    """Asks for what finds a booking from another conversation: its `reference`, and any one of `fields`."""

    reference: bool
    fields: tuple[ContactField, ...]


@dataclass(frozen=True)
class WhichDomain:
    """Offers the things that the assistant can do as choices."""

    domains: tuple[str, ...]


@dataclass(frozen=True)
class WhichRow:
    """Goes back to the choice after something else, and so names the rows. Of one, it is a yes-or-no question."""

    domain: str
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class WhichBooking:
    bookings: tuple[Booking, ...]


@dataclass(frozen=True)
class Relax:
    """A yes-or-no question. `slot` may be a public column. `rows` are the matches without it, if they are few.

    `is_option`: the row stays, and only who does it or its size would be one of `options`.
    """

    domain: str
    slot: str
    count: int
    options: tuple[Value, ...]
    rows: tuple[Row, ...] = ()
    is_option: bool = False
    rates: tuple[str, ...] = ()


@dataclass(frozen=True)
class Confirm:
    """The whole summary, and one question for all of it. `besides` are the references of earlier bookings.

    Each order shows its row, values, resource, options, notes and total; several show their sum too.
    """

    order: Order
    besides: tuple[str, ...] = ()
    further: tuple[Order, ...] = ()
    customer: Mapping[str, str] = field(default_factory=dict)  # Shown, so that a slip in a number is seen.

    @property
    def orders(self) -> tuple[Order, ...]:
        return (self.order, *self.further)


# Rows


@dataclass(frozen=True)
class Offer:
    """Names up to twelve rows, out of `count` matches. `named`: the customer asked for this one.

    `free`: they are known to be free at the time asked for. `instead`: they stand in for one that cannot be had.
    """

    domain: str
    rows: tuple[Row, ...]
    count: int
    named: bool = False
    free: bool = False
    instead: bool = False
    rates: tuple[str, ...] = ()  # The price columns for the days asked for, where prices vary by the day.
    within: tuple[date, date] | None = None  # They are free on some day of these, since none has been chosen.


@dataclass(frozen=True)
class LeastLengths:
    """The least nights or days of those rows, just said to be free, that have one. No length was asked for."""

    domain: str
    slot: str
    rows: tuple[tuple[Row, Value], ...]


@dataclass(frozen=True)
class Chosen:
    """The rows that a choice from a list was taken to mean."""

    domain: str
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Best:
    """The row, or the rows that tie, with the least or the most of a column. Gives that cell."""

    domain: str
    rows: tuple[Row, ...]
    column: str
    descending: bool


@dataclass(frozen=True)
class Tell:
    domain: str
    row: Row
    columns: tuple[str, ...]


@dataclass(frozen=True)
class TellEach:
    """Several rows' cells side by side, for a comparison or a question about all. A shared cell is told once."""

    domain: str
    rows: tuple[Row, ...]
    columns: tuple[str, ...]


@dataclass(frozen=True)
class Whether:
    """Answers "does it have X?" with a yes or a no: the rows that have `value` in `column`, and those that do not.

    Of one row: yes or no, and after a no what the cell does have. Of several: all, none, or those that do by name.
    `count` is how many have it, where that is more than `having` names.
    """

    domain: str
    column: str
    value: Value
    having: tuple[Row, ...]
    lacking: tuple[Row, ...]
    count: int | None = None


@dataclass(frozen=True)
class Quote:
    """Words of a cell that answer a question. With no `rows`, every row says the same."""

    domain: str
    rows: tuple[Row, ...]
    column: str
    text: str


@dataclass(frozen=True)
class CannotTell:
    domain: str


@dataclass(frozen=True)
class UnknownName:
    """No row has that name, and there are too many to show. It asks for another."""

    label: str


@dataclass(frozen=True)
class NotDescribed:
    """No row says that it meets a need. That is not to say that none does."""

    said: str
    further: tuple[str, ...] = ()


@dataclass(frozen=True)
class Suggestion:
    """Offers one of the business's answers, which may or may not be the one that was asked for."""

    heading: str
    question: str
    is_aside: bool = False  # Another question ends the reply, so this is none.


@dataclass(frozen=True)
class Unanswered:
    """Names the question that has no answer, in a reply that answers another."""

    text: str


@dataclass(frozen=True)
class NotOffered:
    """The business has nothing of that name, kind or description. What it does have follows, so this asks nothing."""

    domain: str
    said: str


@dataclass(frozen=True)
class Unsuited:
    """The row fails something that the customer asked for. `columns` are the cells of `row` that show it."""

    label: str
    domain: str | None = None
    row: Row | None = None
    columns: tuple[str, ...] = ()


@dataclass(frozen=True)
class NothingFits:
    domain: str
    query: Query


# Values


@dataclass(frozen=True)
class Doubted:
    """A value that cannot be taken, and why. An "ambiguous" one is a question; after any other, a question follows.

    For "too_low" and "too_high" the one option is the limit, and `label` is the row that sets it, if one does.
    """

    doubt: Clarify
    label: str | None = None


@dataclass(frozen=True)
class NotUnderstood:
    """Quotes the parts of the message that could not be used."""

    parts: tuple[str, ...]


# The diary


@dataclass(frozen=True)
class Unavailable:
    """Why a booking cannot be had at `start`, which is a date for whole days. With no `row`, none of the matches can.

    `resource` is the one that the customer asked for. `left` is for "too_few", `days` (Monday is 0) are those on which
    it can be had, `hours` are that day's, and `limit` is the first or last possible start for "notice" and "horizon".
    """

    domain: str
    obstacle: Obstacle
    start: datetime | date
    row: Row | None = None
    resource: str | None = None
    left: int | None = None
    days: tuple[int, ...] = ()
    hours: tuple[tuple[time, time], ...] = ()
    limit: datetime | None = None


@dataclass(frozen=True)
class Free:
    """Free starts in order, which are dates for whole days. With no `row`, something is free at each.

    `nearest`: they stand in for one that cannot be had. `more`: there are others. `left` counts the units at the one
    start that was asked about, where a resource has several.
    """

    domain: str
    starts: tuple[datetime | date, ...]
    row: Row | None = None
    resource: str | None = None
    nearest: bool = False
    more: bool = False
    left: int | None = None
    further: tuple[Row, ...] = ()  # The other rows of the visit, which are free too,
    in_turn: bool = False  # one after another.
    until: date | None = None  # The last day of the one stay or hire.
    again: bool = False  # The row has just been named.
    soonest: bool = False  # The one start is the first that there is.
    are_last: bool = False  # They are no starts, but the days on which the booking could end.
    length: tuple[str, Value] | None = None  # The slot that says how long the one start is free for, and its value.


@dataclass(frozen=True)
class NothingFree:
    """Nothing is free from `first` to `last`, within the times asked for. With no dates, as far as was looked."""

    domain: str
    first: date | None = None
    last: date | None = None
    row: Row | None = None
    resource: str | None = None


@dataclass(frozen=True)
class Hours:
    """The written opening hours by weekday (Monday is 0), where a day that is missing is closed.

    With `day`, the answer is about that day alone, and `closed` says that its date is.
    """

    week: Mapping[int, tuple[tuple[time, time], ...]]
    day: date | None = None
    closed: bool = False
    resource: str | None = None  # The hours are this one's own.


@dataclass(frozen=True)
class Total:
    """What these would cost, each and together. Nothing is booked."""

    orders: tuple[Order, ...]

    @property
    def amount(self) -> Decimal:
        return sum((order.total or Decimal() for order in self.orders), Decimal())


# Bookings


@dataclass(frozen=True)
class Report:
    """A booking that was just made, changed or cancelled, that stays as it was, or that was asked about."""

    news: News
    booking: Booking


@dataclass(frozen=True)
class Refuse:
    reason: str


@dataclass(frozen=True)
class Restarted:
    references: tuple[str, ...]


# The business


@dataclass(frozen=True)
class Answer:
    """The business's own words, as they are. A `heading` says which question they answer."""

    text: str
    heading: str = field(default="", compare=False)


Act = (
    Say
    | Ask
    | AskLimit
    | AskContact
    | AskProof
    | WhichDomain
    | WhichRow
    | WhichBooking
    | Relax
    | Confirm
    | Offer
    | LeastLengths
    | Chosen
    | Best
    | Tell
    | TellEach
    | Whether
    | Quote
    | CannotTell
    | UnknownName
    | NotDescribed
    | Suggestion
    | Unanswered
    | NotOffered
    | Unsuited
    | NothingFits
    | Doubted
    | NotUnderstood
    | Unavailable
    | Free
    | NothingFree
    | Hours
    | Total
    | Report
    | Refuse
    | Restarted
    | Answer
)
