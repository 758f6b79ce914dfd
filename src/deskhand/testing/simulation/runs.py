"""Plays simulated customers to an assistant, and sums up how they fared."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from math import comb
from typing import Any

from deskhand.bookings.booking import Booking
from deskhand.definition.domains import Definition
from deskhand.definition.scripts import Script, ScriptTurn, as_text
from deskhand.dialogue.turns import Turn, TurnRunner
from deskhand.grading.grader import Grader
from deskhand.grading.grades import SCORE_NAMES
from deskhand.testing.intervals import Measure, Tally, ratio
from deskhand.testing.simulation.customers import Customer, Heard, Said
from deskhand.testing.simulation.goals import Goal, draw_goal
from deskhand.testing.simulation.speech import samples
from deskhand.transcript import Sender, Transcript

LONGEST = 20  # turns, after which a customer gives up

NewCustomer = Callable[[Definition, Goal, date, random.Random], Customer]


@dataclass(frozen=True)
class Visit:
    """One customer's try at one goal. A wrong booking is one that the customer never wanted, even if it was undone."""

    name: str
    goal: Goal
    turns: Sequence[tuple[Said, Turn]]
    bookings: Sequence[Booking]  # In force at the end.
    wrong_bookings: int

    @property
    def succeeded(self) -> bool:
        return len(self.bookings) == 1 and self.goal.is_met_by(self.bookings[0])

    @property
    def fault(self) -> str | None:
        if self.wrong_bookings:
            return "a wrong booking was made"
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
    return [draw_goal(definition, words, today, rng) for _ in range(count)]


def visits(
    runner: TurnRunner, goal: Goal, name: str, trials: int, now: datetime, new_customer: NewCustomer
) -> Iterator[Visit]:
    for trial in range(1, trials + 1):
        own = f"{name}, trial {trial}"
        customer = new_customer(runner.definition, goal, now.date(), random.Random(own))
        heard, turns, wrong = Heard(), list[tuple[Said, Turn]](), 0
        while len(turns) < LONGEST and (said := customer.speak(heard)):
            saved = runner.store.open(own)
            finished = runner.answer(saved, said.text, now)
            runner.store.save(saved, finished.entry)
            turns.append((said, finished.turn))
            if (booking := finished.turn.booking) and booking.status != "cancelled":
                wrong += not customer.wanted.is_met_by(booking) or (
                    booking.status == "confirmed" and bool(heard.bookings)
                )
            heard = Heard(finished.turn.reply, runner.state(runner.store.open(own)), runner.store.bookings(own))
        yield Visit(own, goal, turns, heard.bookings, wrong)


def tally(tries: Sequence[Visit], grader: Grader) -> Tally:
    """One goal's counts. pass^k is the chance that k tries, drawn from these, all succeed."""
    wins = sum(visit.succeeded for visit in tries)
    turns = [pair for visit in tries for pair in visit.turns]
    graded = [scores for visit in tries if (scores := grader.grade(visit.transcript).scores)]
    return {
        "goals": 1,
        "visits": len(tries),
        "wins": wins,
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
        **{f"pass^{k}": ratio(f"pass^{k}", "goals", 1) for k in range(1, trials + 1)},
        **{name: ratio(name, "visits", 1) for name in ("turns", "corrections", "llm_calls")},
        **{title.lower(): ratio(name, "graded", 1) for name, title in SCORE_NAMES.items()},
    }
