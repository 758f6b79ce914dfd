"""One message while it is handled: what the handlers read, and what they have come to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from deskhand.bookings.booking import Booking
from deskhand.bookings.books import Books
from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition, Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.state import Order, State
from deskhand.dialogue.task import Task
from deskhand.understanding.commands import Command
from deskhand.understanding.reading import Phase


@dataclass(frozen=True)
class LastQuestion:
    """What the last reply waited for."""

    domain: str | None
    phase: Phase | None
    asked: str | None
    orders: tuple[Order, ...]
    is_closing: bool = False  # It asked whether there is anything else.

    @property
    def is_open(self) -> bool:
        return self.phase not in (None, "done") or self.asked is not None


@dataclass
class Exchange:
    """`state` is changed in place. `commands` are the message's, less those that were put off or used up."""

    definition: Definition
    state: State
    books: Books
    now: datetime
    commands: list[Command]
    early: bool = False  # It was sent before the last reply, so a yes in it is no yes to that reply's summary.
    embedder: str | None = None
    message: str = ""
    key: str | None = None  # Makes references repeatable, for a conversation that is not saved.

    statements: list[a.Act] = field(default_factory=list)
    question: list[a.Act] | None = None  # How the reply ends. While it is None, the next step decides that.

    moved: list[str] = field(default_factory=list)  # The domains whose task is to be moved on.
    changed: set[str] = field(default_factory=set)  # Those in which something is now other than it was.
    given: set[tuple[str, str]] = field(default_factory=set)  # Each domain and target that the message speaks of.
    replaced: dict[tuple[str, str], Value] = field(default_factory=dict)  # What a new value took the place of.
    singled_out: bool = False  # The message is about the item in hand, and not about the others.
    counted: int = 0  # How many head counts it gives.
    answered: bool = False  # Something was asked or doubted, so a yes beside it is no consent.
    agreed: bool = False

    made: list[Booking] = field(default_factory=list)  # Made, changed or cancelled.
    matches: int | None = None  # Where the diary or a row's limits leave fewer than the filters do.
    unanswered: list[str] = field(default_factory=list)
    missed: bool = False
    error: str | None = None
    acting: float = 0  # Seconds spent on carrying out orders.

    def __post_init__(self) -> None:
        state = self.state
        is_closing = state.closing or state.awaiting == "done"
        self.last = LastQuestion(state.domain, state.awaiting, state.asked, state.orders, is_closing)

    @property
    def acts(self) -> list[a.Act]:
        return [*self.statements, *(self.question or ())]

    @property
    def bookings(self) -> list[Booking]:
        """Those in force, oldest first."""
        return [booking for booking in self.books.bookings if booking.domain in self.definition.domains]

    def booking(self, reference: str | None) -> Booking | None:
        return next((one for one in self.bookings if one.reference == reference), None) if reference else None

    def has(self, *kinds: type[Command]) -> bool:
        return any(isinstance(command, kinds) for command in self.commands)

    def after(self, command: Command) -> list[Command]:
        """Those that follow this very one, which may have an equal before it."""
        return self.commands[next(at for at, one in enumerate(self.commands) if one is command) + 1 :]

    def about(self, name: str) -> tuple[Domain, Task]:
        return self.definition.domains[name], self.state.task(name)

    def move(self, name: str, changed: bool = False) -> tuple[Domain, Task]:
        if name not in self.moved:
            self.moved.append(name)
        if changed:
            self.changed.add(name)
        return self.about(name)

    def say(self, *acts: a.Act | a.Remark) -> None:
        for act in map(_act, acts):
            if act not in self.statements:
                self.statements.append(act)

    def ask(
        self, *acts: a.Act | a.Remark, phase: Phase | None = None, slot: str | None = None, orders: Sequence[Order] = ()
    ) -> None:
        """Ends the reply, and sets what the next message is an answer to."""
        self.question = list(map(_act, acts))
        self.state.expect(phase, slot, orders)
        self.state.closing = a.Say("anything_else") in self.question

    def forget_question(self) -> None:
        """The rest of the message is no answer to the last reply."""
        self.last = LastQuestion(self.state.domain, None, None, ())
        self.state.expect()


def _act(act: a.Act | a.Remark) -> a.Act:
    return a.Say(act) if isinstance(act, str) else act
