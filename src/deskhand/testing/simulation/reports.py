"""A whole simulation, with its figures and its files."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from statistics import median

from pydantic import BaseModel, ValidationError

from deskhand.definition.domains import Definition
from deskhand.definition.scripts import write_scripts
from deskhand.dialogue.pipeline import Pipeline
from deskhand.dialogue.turns import TurnRunner
from deskhand.errors import SetupError
from deskhand.grading.grader import Grader
from deskhand.store.database import Database
from deskhand.store.store import Store
from deskhand.system.progress import count_bar
from deskhand.testing.intervals import Tally, differences, estimate
from deskhand.testing.junit import Case, write_junit
from deskhand.testing.results import Results
from deskhand.testing.simulation.goals import Goal
from deskhand.testing.simulation.runs import (
    DIARY_SHARERS,
    SHARES,
    NewCustomer,
    Visit,
    goals,
    measures,
    overbooked,
    play_visit,
    tally,
)


class SavedRun(BaseModel):
    now: datetime
    goals: str  # A digest of them.
    tallies: list[dict[str, float]]


def read_run(path: Path) -> SavedRun:
    try:
        return SavedRun.model_validate_json(path.read_bytes())
    except (OSError, ValidationError) as error:
        raise SetupError(f"--against: {path} is not a file from deskhand simulate --out.") from error


class Run:
    def __init__(
        self, definition: Definition, count: int, seed: int, trials: int, now: datetime, other: SavedRun | None = None
    ) -> None:
        self._definition, self._seed, self._trials, self._other = definition, seed, trials, other
        self._now = definition.local(now)
        self._goals = goals(definition, count, seed, self._now.date())
        identity = trials, [(goal.domain.name, goal.domain.label_of(goal.row), goal.values) for goal in self._goals]
        self._digest = hashlib.sha256(repr(identity).encode()).hexdigest()
        if other and other.goals != self._digest:
            raise SetupError("--against: that run had other goals. Use its rows, --goals, --seed, --trials and --now.")
        self.visits: list[Visit] = []
        self._tallies: list[Tally] = []
        self._overbooked = 0

    def play(self, pipeline: Pipeline, new_customer: NewCustomer) -> None:
        pipeline.prepare()
        numbered = list(enumerate(self._goals, 1))
        with Grader() as grader, count_bar("Customers", len(numbered) * self._trials) as done:
            for first in range(0, len(numbered), DIARY_SHARERS):
                sharers = numbered[first : first + DIARY_SHARERS]
                rounds = [self._round(pipeline, new_customer, sharers, trial, done) for trial in range(self._trials)]
                for tries in zip(*rounds, strict=True):
                    self.visits += tries
                    self._tallies.append(tally(tries, grader))

    def _round(
        self,
        pipeline: Pipeline,
        new_customer: NewCustomer,
        sharers: Sequence[tuple[int, Goal]],
        trial: int,
        done: Callable[[int], object],
    ) -> list[Visit]:
        """Each trial has a diary of its own, or a goal's second customer would always find it taken."""
        visits = []
        with closing(Database(":memory:")) as database:
            runner = TurnRunner(pipeline, Store(database, self._definition.id))
            with closing(runner.diary):
                for number, goal in sharers:
                    name = f"seed {self._seed}, goal {number}, trial {trial + 1}"
                    visits.append(play_visit(runner, goal, name, self._now, new_customer))
                    done(1)
        self._overbooked += overbooked(self._definition, [booking for visit in visits for booking in visit.bookings])
        return visits

    def results(self) -> Results:
        about = {
            "assistant": self._definition.name,
            "goals": len(self._goals),
            "trials": self._trials,
            "seed": self._seed,
            "now": self._now.isoformat(),
            "wrong_bookings": sum(visit.wrong_bookings for visit in self.visits),
            "overbookings": self._overbooked,
            "median_turn_ms": median([turn.ms for visit in self.visits for _, turn in visit.turns] or [0]),
        }
        named, other = measures(self._trials), self._other
        compared = {}
        if other:  # A file of the first release has no shares.
            shared = {name: one for name, one in named.items() if name not in SHARES or name in other.tallies[0]}
            compared["less_the_other"] = differences(self._tallies, other.tallies, shared)
        return Results(about, estimate(self._tallies, named), compared)

    def write(self, out: Path | None, failures: Path | None, junit: Path | None) -> None:
        if out:
            saved = SavedRun(now=self._now, goals=self._digest, tallies=list(map(dict, self._tallies)))
            out.write_text(saved.model_dump_json(), "utf-8")
        if failures:
            failed = (visit for visit in self.visits if visit.fault and visit.turns)
            failures.write_text(write_scripts(visit.script(self._now) for visit in failed), "utf-8")
        if junit:
            write_junit(junit, self._definition.name, list(map(self._case, self.visits)))

    def _case(self, visit: Visit) -> Case:
        lines = [*visit.goal.steps(self._definition, self._now.date())]
        lines += (f"{sender}: {text}" for sender, text in visit.transcript.turns)
        return Case(visit.name, sum(turn.ms for _, turn in visit.turns) / 1000, visit.fault, "\n".join(lines))
