"""Decides what to say and do. It reads the tables and nothing else, and it changes nothing that it is given.

An order leaves here only as the answer to a yes to its own summary, or under `confirm: false` on request.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from deskhand.bookings import orders
from deskhand.bookings.booking import Booking
from deskhand.bookings.books import Books
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Definition, Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue import search as searching
from deskhand.dialogue import updates
from deskhand.dialogue.state import Order, State, Task
from deskhand.understanding.patterns.findings import DETAILS, OTHER, Findings, Move

_BOOKINGS_LISTED = 5
_CONTACTS = ("address", "postcode", "phone")


@dataclass
class Decision:
    state: State
    acts: list[a.Act] = field(default_factory=list)
    order: Order | None = None


def decide(definition: Definition, state: State, reading: Findings, bookings: Sequence[Booking]) -> Decision:
    """`bookings` are the conversation's bookings in force, oldest first."""
    turn = _Turn(definition, state.model_copy(deep=True), reading, bookings)
    turn.run()
    return Decision(turn.state, turn.acts, turn.order)


def carry_out(
    order: Order, state: State, books: Books, key: str | None = None
) -> tuple[list[a.Act], Booking | None, str | None]:
    """Runs the order and brings `state` up to date. Returns what to say, the booking, and any failure."""
    fields = order.model_dump(include={"kind", "domain", "row", "values", "reference"})
    result = books.carry_out([orders.Order(**fields)], key)
    task, domain = state.enter(order.domain), books.definition.domains[order.domain]
    if isinstance(result.problem, orders.Setback) and result.problem.kind != "refused":
        state.expect(order.kind, order=order)
        return [a.Say("failed"), a.Confirm(order)], None, "action_failed"
    if result.problem:
        task.wants_booking = task.asked_to_book = False
        return [a.Refuse(result.problem.message if isinstance(result.problem, orders.Setback) else "")], None, None
    booking = result.bookings[0]
    if order.kind != "cancel":
        updates.restore(task, domain, booking)
    elif task.reference in (booking.reference, None):
        task.reference, task.wants_booking, task.asked_to_book, task.changing = None, False, False, False
    news = "booked" if booking.status == "confirmed" else booking.status
    return [a.Report(news, booking), a.Say("anything_else")], booking, None


def open_question(definition: Definition, state: State) -> list[a.Act]:
    """The last reply's question again, for a reply that did not move the task on."""
    if state.order:
        return [a.Confirm(state.order)]
    if not state.domain:
        return []
    domain, task = definition.domains[state.domain], state.tasks[state.domain]
    if state.awaiting == "relax" and domain.table:
        return searching.nothing_fits(domain, domain.table, task)[0][1:]
    if state.asked:
        return [searching.question(domain, domain.slots[state.asked], task.query.without(state.asked))]
    if state.awaiting in ("offer", "pick", "which_to_cancel"):
        return [a.Say("shall_i_book" if state.awaiting == "offer" else "which_one")]
    return []


class _Turn:
    def __init__(self, definition: Definition, state: State, reading: Findings, bookings: Sequence[Booking]) -> None:
        self.definition = definition
        self.state = state
        self.reading = reading
        self.moves = set(reading.moves)
        self.bookings = [booking for booking in bookings if booking.domain in definition.domains]
        self.acts: list[a.Act] = []
        self.order: Order | None = None
        self.suggests = False  # The row is the desk's own choice among several.
        self.was_picking = state.awaiting == "pick" and state.domain == reading.domain

    def say(self, *acts: a.Act | a.Remark) -> None:
        self.acts += [a.Say(act) if isinstance(act, str) else act for act in acts]

    def run(self) -> None:
        state, reading, moves = self.state, self.reading, self.moves
        if Move.HUMAN in moves:
            state.handoff = True
            state.expect()
            return self.say("handoff")
        if reading.mode == "chitchat":
            return self.chat()
        if Move.RESTART in moves:
            state.tasks, state.domain, state.small_talk = {}, None, []
            state.expect()
            self.say(a.Restarted(tuple(booking.reference for booking in self.bookings)))
            if not reading.values:
                return self.say("how_can_i_help")
        elif Move.CANCEL in moves or (state.awaiting == "which_to_cancel" and not moves & {Move.NO, Move.BOOK}):
            return self.cancel()
        elif Move.STATUS in moves and not reading.values and (self.bookings or Move.BOOK not in moves):
            reports: list[a.Act] = [a.Report("status", booking) for booking in self.bookings[-_BOOKINGS_LISTED:]]
            return self.say(*(reports or [a.Say("no_booking")]), *open_question(self.definition, state))
        if reading.domain is None:
            return self.say(*([] if self.acts or moves else [a.Say("not_understood")]), "services", "how_can_i_help")
        self.work(self.definition.domains[reading.domain])
        if Move.BYE in moves and self.acts[-1:] == [a.Say("anything_else")]:
            self.acts[-1] = a.Say("goodbye")
        return None

    def chat(self) -> None:
        question = open_question(self.definition, self.state)
        if Move.BYE in self.moves:
            self.state.expect()
            self.say("goodbye")
        elif Move.THANKS in self.moves:
            self.say("thanks", *(question or [a.Say("anything_else")]))
        elif Move.HELLO in self.moves:
            self.say("greeting", *(question or [a.Say("services"), a.Say("how_can_i_help")]))
        elif self.moves:  # A yes or a no, to no question.
            self.say("noted", *(question or [a.Say("anything_else")]))
        else:
            self.say("small_talk", *question)

    def meant_bookings(self) -> list[Booking]:
        """The bookings that the message may be about, narrowed by its reference, its name, then its domain."""
        reading, meant = self.reading, self.bookings
        for test in (
            lambda b: b.reference == reading.reference,
            lambda b: b.label in reading.values.values(),
            lambda b: b.domain == reading.domain,
            lambda b: any(reading.values.get(name) == value for name, value in b.values.items()),
        ):
            meant = list(filter(test, meant)) or meant
        return meant

    def cancel(self) -> None:
        state = self.state
        if (
            state.order
            and state.order.kind != "cancel"
            and not (self.bookings and (self.reading.reference or state.order.kind == "change"))
        ):
            return self.decline(state.order)  # "Cancel that", to a summary.
        meant = self.meant_bookings()[-_BOOKINGS_LISTED:]
        if state.awaiting == "which_to_cancel" and self.reading.pick is not None and self.reading.pick < len(meant):
            meant = [meant[self.reading.pick]]
        if not meant:
            if state.domain:
                state.tasks[state.domain].wants_booking = False
            state.expect()
            return self.say("no_booking", "anything_else")
        state.enter(meant[-1].domain)
        if len(meant) > 1:
            if state.awaiting == "which_to_cancel" and Move.CANCEL not in self.moves:
                state.expect()
                return self.say("not_understood", "how_can_i_help")
            state.expect("which_to_cancel")
            return self.say(a.WhichBooking(tuple(meant)))
        booking = meant[0]
        row = dict(booking.row) if booking.row else None
        return self.summarise(
            Order(
                kind="cancel", domain=booking.domain, row=row, values=dict(booking.values), reference=booking.reference
            )
        )

    def booking(self, reference: str | None) -> Booking | None:
        return next((booking for booking in self.bookings if booking.reference == reference), None)

    def decline(self, order: Order) -> None:
        task = self.state.enter(order.domain)
        task.wants_booking = task.asked_to_book = False
        self.state.expect()
        if booking := self.booking(order.reference):
            updates.restore(task, self.definition.domains[order.domain], booking)
            self.say(a.Report("kept", booking))
        else:
            self.say("declined")

    def summarise(self, order: Order) -> None:
        self.state.expect(order.kind, order=order)
        besides = [booking.reference for booking in self.bookings if booking.domain == order.domain]
        self.say(a.Confirm(order, tuple(besides[-_BOOKINGS_LISTED:]) if order.kind == "book" else ()))

    def work(self, domain: Domain) -> None:
        state, reading, moves = self.state, self.reading, self.moves
        if state.domain != domain.name:
            state.expect()
            if state.domain and reading.parting:
                left = self.definition.domains[state.domain]
                updates.update(state.tasks[left.name], left, Findings(values=reading.parting))
        summary, awaiting, asked = state.order, state.awaiting, state.asked
        task = state.enter(domain.name)
        state.expect()
        self.attach(domain, task)
        chosen = task.row if task.wants_booking or task.changing else None
        changed = updates.update(task, domain, reading) | self.select(domain, task)
        if chosen and updates.rules_out(reading, domain, chosen):
            self.say(a.Unsuited(domain.label_of(chosen)))
        news = changed or bool(reading.problems or reading.questions)

        if summary and not news and Move.YES in moves and self.still_holds(domain, summary):
            self.order = summary
            return None
        if summary and not news and Move.NO in moves:
            return self.decline(summary)
        if summary and summary.kind == "cancel" and not changed:
            self.answer(domain, task)
            return self.summarise(summary)
        if (
            not news
            and Move.NO in moves
            and not (asked and awaiting is None and domain.slots[asked].purpose == "search")
        ):
            task.wants_booking = False
            return self.say("try_again") if awaiting in ("relax", "pick") else self.say("noted", "anything_else")
        if not news and Move.YES in moves and awaiting == "relax" and asked:
            changed = updates.relax(task, domain, asked)
        elif not news and Move.NO in moves and asked:
            task.unanswered += [asked, asked]

        asks_to_book = Move.BOOK in moves or (Move.YES in moves and awaiting == "offer")
        task.asked_to_book |= asks_to_book
        task.wants_booking |= (
            asks_to_book or not domain.table or any(self.shows_intent(domain, name) for name in reading.values)
        )
        if asks_to_book and not domain.bookable:
            self.say("cannot_book")
        self.say(*(a.Explain(domain.name, problem) for problem in reading.problems))
        answered = self.answer(domain, task)
        if reading.problems:
            return self.ask_again(domain, task)
        if not (changed or answered or moves or self.acts) and (awaiting or asked):
            self.say("not_understood")
        return self.advance(domain, task, changed, answered)

    def shows_intent(self, domain: Domain, name: str) -> bool:
        """Any booking value does, but a date with no choice of row is part of browsing: "anything on Friday?"."""
        slot, reading = domain.slots[name], self.reading
        chooses = reading.pick is not None or any(label.name in reading.values for label in domain.having("label"))
        return slot.purpose == "book" and (slot.type != "date" or (chooses and not reading.questions))

    def still_holds(self, domain: Domain, order: Order) -> bool:
        if order.kind != "book" and not self.booking(order.reference):
            return False
        return order.kind == "cancel" or not (order.row and domain.table) or domain.table.fits(order.row, Query())

    def attach(self, domain: Domain, task: Task) -> None:
        """Settles whether this turn's values change a booking or begin another."""
        if (Move.ANOTHER in self.moves and Move.CHANGE not in self.moves) or not self.booking(task.reference):
            task.reference, task.changing = None, False
        if Move.CHANGE in self.moves and (not task.wants_booking or self.reading.reference or task.reference):
            meant = [booking for booking in self.meant_bookings() if booking.domain == domain.name]
            if meant and task.reference not in [booking.reference for booking in meant]:
                updates.restore(task, domain, meant[-1])
            task.changing = bool(meant)

    def select(self, domain: Domain, task: Task) -> bool:
        """Follows "the second", "the cheapest" and "what else?". Returns whether the row changed."""
        reading, table, before = self.reading, domain.table, task.row
        if not table or not domain.label:
            return False
        if task.row and not table.fits(task.row, Query()):
            task.row, task.offered = None, []
        left_to_us = Move.CHOOSE in self.moves and Move.MORE not in self.moves and not (before or reading.questions)
        pick = 0 if reading.pick is None and left_to_us and not reading.extreme else reading.pick
        if pick is not None and pick < len(task.offered):
            updates.choose(task, domain, task.offered[pick])
        elif reading.extreme and (rows := table.rows(task.query.without(domain.label.name), 1, order=reading.extreme)):
            if not any(map(task.lacks, domain.having("search"))):
                updates.choose(task, domain, rows[0])
                if task.row == before and not reading.values and not reading.questions and not self.moves:
                    self.say("unbeaten")
        elif Move.MORE in self.moves and not reading.values and not reading.questions and (task.offered or task.row):
            updates.release(task, domain)
            task.skipped += (
                len(task.offered) if domain.label_of(before) == "" or (len(task.offered) == 1 and task.skipped) else 0
            )
            task.offered = []
            if task.skipped >= table.count(task.query) or table.count(task.query) == 1:
                task.skipped = 0
                self.say("no_more")
            self.moves.add(Move.LIST)
            return True
        if not task.row and table.count(task.query) == 1:
            task.row = table.rows(task.query, 1)[0]
        elif not task.row and self.leaves_choice(domain, task):
            task.row = next(iter(task.offered or searching.shortlist(domain, table, task)), None)
            self.suggests = True
        return task.row != before and (pick is not None or reading.extreme is not None)

    def leaves_choice(self, domain: Domain, task: Task) -> bool:
        """Whether the customer wants something of one row, and shows no wish to say which."""
        if any(map(task.lacks, domain.having("search"))) or Move.MORE in self.moves:
            return False
        if told := set(self.reading.questions) & set(domain.tell):
            unlisted = bool(task.values) and not task.offered and not searching.are_few(domain, task)
            return Move.CHOOSE in self.moves or (unlisted and any(domain.role_of(c) in _CONTACTS for c in told))
        asked = Move.BOOK in self.moves or task.asked_to_book
        ready = asked and domain.bookable and not any(map(task.lacks, domain.having("book")))
        return ready and (Move.CHOOSE in self.moves or domain.choose)

    def answer(self, domain: Domain, task: Task) -> bool:
        """Answers questions about the row under discussion, or about each of a few. Returns whether it did."""
        questions, table = self.reading.questions, domain.table
        if not questions:
            return False
        if not table and (booking := self.booking(task.reference)) and booking.details and not self.reading.values:
            self.say(a.Report("status", booking))
            return True
        rows: list[Row] = [task.row] if task.row else task.offered
        if not rows and table and searching.are_few(domain, task):
            rows = searching.shortlist(domain, table, task)
        columns = tuple(c for c in domain.public if c in questions or (DETAILS in questions and c in domain.tell)) or (
            domain.public if DETAILS in questions else ()
        )
        if OTHER in questions and (rows or not table or not self.reading.values):
            self.say(a.CannotTell(domain.name))
            return True
        if columns and task.row and task.offered == [task.row]:
            updates.choose(task, domain, task.row)  # To ask about the one row on offer is to take it up.
        if columns and task.row and self.suggests:
            self.say(a.Offer(domain.name, (task.row,), 1))
        self.say(*(a.Tell(domain.name, row, columns) for row in rows if columns))
        return bool(rows and columns)

    def ask_again(self, domain: Domain, task: Task) -> None:
        problem = self.reading.problems[0]
        self.state.expect(asked=problem.slot)
        if problem.kind != "ambiguous":
            self.say(a.Ask(domain.name, problem.slot))

    def advance(self, domain: Domain, task: Task, changed: bool, answered: bool) -> None:
        booking = self.booking(task.reference)
        if booking and domain.table and not task.changing and not self.is_same_row(domain, task.row, booking):
            task.reference, booking = None, None  # A new search leaves the booking alone.
        if domain.table and not task.row:
            return self.search(domain, task, answered)
        if booking and self.is_same_row(domain, task.row, booking) and task.booking_values(domain) == booking.values:
            task.wants_booking = task.asked_to_book = False
            if task.changing and not answered:
                return self.say("what_to_change")
            return self.say(*([] if answered else [a.Report("status", booking)]), "anything_else")

        missing = next(filter(task.lacks, domain.having("book")), None)
        complete = changed and not answered and not missing and bool(task.booking_values(domain))
        proceeds = domain.bookable and (task.wants_booking or complete or booking is not None)
        fresh = task.row is not None and task.row not in task.offered
        if task.row and not answered and (fresh or (not proceeds and not self.acts)) and (missing or not proceeds):
            named = domain.label is not None and domain.label.name in task.values
            self.say(a.Offer(domain.name, (task.row,), 1, named))
            # With nothing to book, what the customer came for is where it is and how to reach it.
            if not domain.bookable and (contacts := tuple(c for c in domain.tell if domain.role_of(c) in _CONTACTS)):
                self.say(a.Tell(domain.name, task.row, contacts))
        if task.row and fresh:
            task.offered = [task.row]
        if not proceeds:
            self.state.expect("offer" if domain.bookable else None)
            return self.say("shall_i_book" if domain.bookable else "anything_else")
        if task.row:
            updates.choose(task, domain, task.row)
        task.wants_booking = True
        if missing:
            self.state.expect(asked=missing.name)
            return self.say(searching.question(domain, missing, task.query))
        order = Order(
            kind="change" if booking else "book",
            domain=domain.name,
            row=task.row,
            values=task.booking_values(domain),
            reference=task.reference,
        )
        if not booking and not domain.confirm and task.asked_to_book:
            self.order = order
            return None
        return self.summarise(order)

    @staticmethod
    def is_same_row(domain: Domain, row: Row | None, booking: Booking) -> bool:
        columns = [slot.column for slot in domain.slots.values() if slot.column]
        return all((row or {}).get(column) == (booking.row or {}).get(column) for column in columns)

    def search(self, domain: Domain, task: Task, answered: bool) -> None:
        table = domain.table
        assert table
        count = table.count(task.query)
        if not count:
            acts, relaxed = searching.nothing_fits(domain, table, task)
            asked = acts[-1].slot if isinstance(acts[-1], a.Ask | a.Relax) else None
            self.state.expect("relax" if relaxed else None, asked)
            return self.say(*acts)
        slot = next(filter(task.lacks, domain.having("search")), None)
        if not slot and count > searching.LISTED and not task.offered and not self.moves & {Move.CHOOSE, Move.LIST}:
            wondered = (
                s for s in domain.having("search") if s.column in self.reading.questions and s.name not in task.values
            )
            slot = next(wondered, None) or searching.narrowing_slot(domain, table, task)
        if slot:
            task.unanswered += [] if slot.required else [slot.name]
            self.state.expect(asked=slot.name)
            return self.say(
                searching.question(domain, slot, task.query, count if task.values and not slot.required else None)
            )
        heard, task.offered = task.offered, searching.shortlist(domain, table, task)
        if len(task.offered) == 1:  # The last page.
            task.row = task.offered[0]
        if self.was_picking and heard == task.offered and not self.moves & {Move.LIST, Move.MORE}:
            self.say(*([] if self.acts else [a.Say("noted")]))
        elif not answered:
            self.say(a.Offer(domain.name, tuple(task.offered), count))
        offers = task.row is not None and domain.bookable
        self.state.expect("offer" if offers else "pick")
        return self.say("shall_i_book" if offers else "which_one")
