"""Plays simulated customers to an assistant, and sums up how they fared."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from math import comb
from typing import Any

from deskhand.bookings.booking import Booking
from deskhand.bookings.rules import rules_of, units_of
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition
from deskhand.definition.scripts import Script, ScriptTurn, as_text
from deskhand.dialogue.turns import Turn, TurnRunner
from deskhand.grading.grader import Grader
from deskhand.grading.grades import SCORE_NAMES
from deskhand.language.text import fold
from deskhand.testing.intervals import Measure, Tally, ratio
from deskhand.testing.simulation.customers import Customer, Heard, Said
from deskhand.testing.simulation.goals import Goal, draw_contact, draw_goal
from deskhand.testing.simulation.speech import samples
from deskhand.transcript import Sender, Transcript

LONGEST = 20  # turns, after which a customer gives up
PATIENCE = 2  # misunderstandings, at the last of which a customer gives up
DIARY_SHARERS = 25  # goals. With more, the last customers would find nothing free.
_RIVAL_SHARE = 0.2  # of the goals of an assistant with a diary, which are an earlier customer's too
SHARES = ("success_without_rephrasing", "gave_up", "took_alternative")

NewCustomer = Callable[[Definition, Goal, date, random.Random], Customer]


@dataclass(frozen=True)
class Visit:
    """One customer's try at one goal. A wrong booking is one that the customer never wanted, even if it was undone."""

    name: str
    goal: Goal
    turns: Sequence[tuple[Said, Turn]]
    bookings: Sequence[Booking]  # In force at the end.
    wrong_bookings: int
    misunderstandings: int
    settled: bool  # The customer took an alternative.

    @property
    def succeeded(self) -> bool:
        return len(self.bookings) == 1 and self.goal.is_met_by(self.bookings[0])

    @property
    def fault(self) -> str | None:
        if self.wrong_bookings:
            return "a wrong booking was made"
        if not self.succeeded and self.misunderstandings >= PATIENCE:
            return f"the customer gave up after {PATIENCE} misunderstandings"
        return None if self.succeeded else f"the goal was not booked in {len(self.turns)} turns"

    @property
    def transcript(self) -> Transcript:
        lines: list[tuple[Sender, str]] = []
        for said, turn in self.turns:
            lines += [("customer", said.text), ("helpdesk", turn.reply)]
        return Transcript(self.name, lines)

    def script(self, now: datetime) -> Script:
        """A test that each message's values are understood, and that one booking results."""
        turns: list[dict[str, Any]] = []
        for said, _ in self.turns:
            state = {self.goal.domain.name: {name: as_text(value) for name, value in said.values.items()}}
            turns.append({"say": said.text} | ({"state": state} if said.values else {}))
        turns[-1] |= {"bookings": 1}
        return Script(name=self.name, now=now, turns=tuple(ScriptTurn(**turn) for turn in turns))


def start_of(definition: Definition) -> datetime:
    """This morning, so that runs of one day have the same goals."""
    return definition.local(datetime.now(UTC)).replace(hour=8, minute=0, second=0, microsecond=0)


def goals(definition: Definition, count: int, seed: int, today: date) -> list[Goal]:
    """A shorter list is the start of a longer one."""
    rng, words = random.Random(f"goals {seed}"), samples(definition.language.code)
    drawn: list[Goal] = []
    for at in range(count):
        earlier = [goal for goal in drawn[at - at % DIARY_SHARERS :] if goal.domain.diary]
        if earlier and rng.random() < _RIVAL_SHARE:
            drawn.append(draw_contact(definition, rng.choice(earlier), words, rng))
        else:
            drawn.append(draw_goal(definition, words, today, rng))
    return drawn


def play_visit(runner: TurnRunner, goal: Goal, name: str, now: datetime, new_customer: NewCustomer) -> Visit:
    customer = new_customer(runner.definition, goal, now.date(), random.Random(name))
    heard, turns = Heard(runner.diary.books(now)), list[tuple[Said, Turn]]()
    wrong, misunderstandings, is_amiss = 0, 0, False
    while len(turns) < LONGEST and (said := customer.speak(heard)):
        misunderstandings += is_amiss or said.corrects
        if misunderstandings >= PATIENCE:
            break
        saved = runner.store.open(name)
        finished = runner.answer(saved, said.text, now)
        runner.store.save(saved, finished.entry)
        turn, saved = finished.turn, runner.store.open(name)
        turns.append((said, turn))
        made = [booking for booking in turn.bookings if booking.status != "cancelled"]
        for earlier, booking in enumerate(made, len(heard.bookings)):
            wrong += not customer.wanted.is_met_by(booking) or (booking.status == "confirmed" and earlier > 0)
        is_answered = not said.expects or any(words in fold(turn.reply) for words in said.expects)
        is_amiss = finished.entry.missed or not is_answered
        heard = Heard(runner.diary.books(now, saved), turn.reply, runner.state(saved), runner.store.bookings(name))
    settled = (customer.goal.row, customer.goal.values) != (goal.row, goal.values)
    return Visit(name, customer.goal, turns, heard.bookings, wrong, misunderstandings, settled)


def overbooked(definition: Definition, bookings: Sequence[Booking]) -> int:
    """How many of one diary's bookings begin when their resource has too few units left. The diary is not asked."""

    def units(booking: Booking) -> int:
        return units_of(definition.domains[booking.domain], _row(booking), {**booking.options, **booking.values}) or 1

    def is_under_way(other: Booking, booking: Booking) -> bool:
        if not (other.start and other.end and booking.start):
            return True
        return other.start == booking.start or other.start <= booking.start < other.end

    held = sorted((one for one in bookings if one.resource), key=lambda one: one.start.timestamp() if one.start else 0)
    return sum(
        sum(units(other) for other in held[: at + 1] if other.resource == one.resource and is_under_way(other, one))
        > rules_of(definition.domains[one.domain], _row(one)).capacity
        for at, one in enumerate(held)
    )


def _row(booking: Booking) -> Row | None:
    return dict(booking.row) if booking.row else None


def tally(tries: Sequence[Visit], grader: Grader) -> Tally:
    """One goal's counts. pass^k is the chance that k tries, drawn from these, all succeed."""
    wins = sum(visit.succeeded for visit in tries)
    turns = [pair for visit in tries for pair in visit.turns]
    graded = [scores for visit in tries if (scores := grader.grade(visit.transcript).scores)]
    return {
        "goals": 1,
        "visits": len(tries),
        "wins": wins,
        "success_without_rephrasing": sum(visit.succeeded and not visit.misunderstandings for visit in tries),
        "gave_up": sum(visit.misunderstandings >= PATIENCE and not visit.succeeded for visit in tries),
        "took_alternative": sum(visit.settled for visit in tries),
        "wrong": sum(visit.wrong_bookings for visit in tries),
        "turns": len(turns),
        "corrections": sum(said.corrects for said, _ in turns),
        "llm_calls": sum(turn.llm_calls for _, turn in turns),
        "graded": len(graded),
        **{f"pass^{k}": comb(wins, k) / comb(len(tries), k) for k in range(1, len(tries) + 1)},
        **{name: sum(scores[name] for scores in graded) for name in SCORE_NAMES},
    }


def measures(trials: int) -> Mapping[str, Measure]:
    return {
        "success": ratio("wins", "visits", 1),
        **{name: ratio(name, "visits", 1) for name in SHARES},
        **{f"pass^{k}": ratio(f"pass^{k}", "goals", 1) for k in range(1, trials + 1)},
        **{name: ratio(name, "visits", 1) for name in ("turns", "corrections", "llm_calls")},
        **{title.lower(): ratio(name, "graded", 1) for name, title in SCORE_NAMES.items()},
    }
