"""What a customer's message can mean. Every tracker yields these, and each has one handler.

Values are typed: a date is 2027-03-12, a time 14:30, and a listed value is spelled as the table spells it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from deskhand.catalog.cells import Value
from deskhand.language.grammar.values import Unit

Operator = Literal["is", "one_of", "not", "at_least", "at_most", "any"]
ContactField = Literal["name", "phone", "email"]
Doubt = Literal[
    "too_low",
    "too_high",
    "past",
    "invalid",  # It cannot be: 31 June, a phone number of three digits.
    "ambiguous",  # `options` has the readings: 3/4, or a weekday that contradicts its date.
    "skipped",  # A time that does not occur, since the clocks go forward.
    "unread",  # The grammar could not account for the whole phrase.
]


@dataclass(frozen=True)
class RowName:
    """How the customer pointed to a row. With no labels and no position, the table has nothing by that name."""

    said: str = ""
    labels: tuple[str, ...] = ()  # Several where the words fit several rows.
    position: int | None = None  # In what was last named, from 0; -1 is the last.


@dataclass(frozen=True)
class Command:
    pass


@dataclass(frozen=True)
class TaskCommand(Command):
    """A command about one domain. A message may have them for several, in the order in which it speaks of them."""

    domain: str


# Values


@dataclass(frozen=True)
class Begin(TaskCommand):
    """The customer is after this kind of thing: "I need a cottage"."""


@dataclass(frozen=True)
class SetDetail(TaskCommand):
    """One value for a booking slot."""

    slot: str
    value: Value


@dataclass(frozen=True)
class SetEnd(TaskCommand):
    """The day or time at which the booking ends. Its length or its start follows, whichever is not known."""

    value: str
    # Only the weekday was said, so for a booking that is found later it is the first such day after the start.
    is_weekday: bool = field(default=False, compare=False)
    # Nothing told the morning from the evening, so for such a booking it is the first such hour after the start.
    is_bare_hour: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Shift(TaskCommand):
    """Changes a value that is not known yet, as a booking's is until it is found: "a week later", "one more"."""

    slot: str
    amount: float  # Later and more are positive.
    unit: Unit | None = None  # A number changes in its slot's own unit.


@dataclass(frozen=True)
class SetCount(TaskCommand):
    """How many rows are wanted, where no slot holds that: "two rooms"."""

    count: int
    is_party: bool = False  # One for each of several people.


@dataclass(frozen=True)
class Filter(TaskCommand):
    """`target` is a slot, or else a public column.

    "is" compares as the slot's `match` says, and "any" drops the target's filters. A text value that no row has comes
    as it was typed. On a booking slot it bounds the choice without making it: "next week" is an "at_least" and an
    "at_most" on the date, and "not Fridays" is a "not" with the value "friday".
    """

    target: str
    operator: Operator
    values: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Describe(TaskCommand):
    """What the row should be like, in words that fit no slot: "something step-free"."""

    text: str


@dataclass(frozen=True)
class AddItem(TaskCommand):
    """The commands that follow are about a further thing to book. `after`: straight after the one before."""

    after: bool = False


@dataclass(frozen=True)
class GiveContact(Command):
    field: ContactField
    value: str


@dataclass(frozen=True)
class Note(Command):
    """A special request, for the staff."""

    text: str


@dataclass(frozen=True)
class Clarify(Command):
    """A value that was said and cannot be taken. With no domain, `slot` is a contact field."""

    domain: str | None
    slot: str
    doubt: Doubt
    said: str
    options: tuple[Value, ...] = ()


# Rows


@dataclass(frozen=True)
class Pick(TaskCommand):
    """Chooses a row, or by position one of the times or bookings last named. With no `row`, the choice is ours."""

    row: RowName | None = None


@dataclass(frozen=True)
class ListRows(TaskCommand):
    """What is on offer, under the filters."""


@dataclass(frozen=True)
class More(TaskCommand):
    """Other rows or times than those last named."""


@dataclass(frozen=True)
class Sort(TaskCommand):
    """The row with the least or the most of a column."""

    column: str
    descending: bool = False


@dataclass(frozen=True)
class Compare(TaskCommand):
    """With no `rows`, those last named; with no `columns`, those in which they differ."""

    rows: tuple[RowName, ...] = ()
    columns: tuple[str, ...] = ()


@dataclass(frozen=True)
class AskColumn(TaskCommand):
    """Asks about rows without choosing one. With no `rows`, those under discussion; with no `columns`, all.

    `about` makes it a yes-or-no question, from column to value: "does it have a bath?". `text` is the question as
    typed, for the business's answers to take up where the rows do not.
    """

    columns: tuple[str, ...] = ()
    rows: tuple[RowName, ...] = ()
    about: Mapping[str, Value] = field(default_factory=dict)
    text: str = ""


# The diary


@dataclass(frozen=True)
class AskFree(TaskCommand):
    """What is free, for the values given so far and in this message. `soonest`: only the first is asked for."""

    soonest: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class AskTotal(TaskCommand):
    """With `rows`, what they would cost in place of the one in hand, and with `values` in place of its own."""

    rows: tuple[RowName, ...] = ()
    values: Mapping[str, Value] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Book(TaskCommand):
    """Asks to book. It is no consent to a summary: only `Yes` is."""


@dataclass(frozen=True)
class NameBooking(Command):
    """Tells which booking is meant: by its reference, or by its domain, row or present values."""

    reference: str | None = None
    domain: str | None = None
    row: RowName | None = None
    values: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class FindBooking(Command):
    pass


@dataclass(frozen=True)
class Change(Command):
    """The message's values are for a booking that is already made."""


@dataclass(frozen=True)
class Cancel(Command):
    pass


# The business


@dataclass(frozen=True)
class AskQuestion(Command):
    """A question that names no column. `rows` are those of `domain` that it names."""

    text: str
    domain: str | None = None
    rows: tuple[RowName, ...] = ()


@dataclass(frozen=True)
class AskHours(Command):
    text: str = ""
    day: str | None = None


@dataclass(frozen=True)
class AskServices(Command):
    """Asks what is on offer, or to book, and does not say in which of several domains."""


# The talk


@dataclass(frozen=True)
class Yes(Command):
    """Only an `unmixed` yes, which `consent` alone grants, carries out a summary."""

    unmixed: bool = False


@dataclass(frozen=True)
class No(Command):
    pass


@dataclass(frozen=True)
class Wait(Command):
    pass


@dataclass(frozen=True)
class Repeat(Command):
    pass


@dataclass(frozen=True)
class StartOver(Command):
    pass


@dataclass(frozen=True)
class Drop(Command):
    """Gives up on the request in hand."""


@dataclass(frozen=True)
class GetPerson(Command):
    pass


@dataclass(frozen=True)
class Resume(Command):
    """Goes on with the assistant instead of waiting for staff."""


@dataclass(frozen=True)
class AskIdentity(Command):
    """Asks whether this is a person or a machine."""


@dataclass(frozen=True)
class Greet(Command):
    pass


@dataclass(frozen=True)
class Thank(Command):
    pass


@dataclass(frozen=True)
class Leave(Command):
    pass


@dataclass(frozen=True)
class Chat(Command):
    """Small talk, alone or beside a request."""
