"""Plays the visits of evaluation/receptionist. `python tests/receptionist.py [NAME ...]` prints them for reading."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import yaml
from pydantic import BaseModel, TypeAdapter

from deskhand import Assistant, Booking, Turn

FOLDER = Path(__file__).parent.parent / "evaluation" / "receptionist"
BUSINESSES = ("salon", "guesthouse", "bikes")
NOW = datetime(2027, 3, 10, 10)

_NOT_UNDERSTOOD = ("didn't quite catch", "didn't follow", "couldn't work out", "Thanks for telling me")
_AWAITED = {"pick": "row", "book": "consent", "change": "consent", "cancel": "consent", "done": "nothing"}


class Line(BaseModel, extra="forbid"):
    say: str  # "{s1}" stands for the reference of that visit's booking.
    to: str | None = None  # It waits until a reply awaits this. Meanwhile the visit's `answers` are given.
    gives: list[str] = []  # No reply may ask for these from now on.
    awaits: str | None = None
    has: list[str] = []  # In the reply, in any letter case. "a|b" means either.
    lacks: list[str] = []


class Wanted(BaseModel, extra="forbid"):
    row: str
    start: datetime
    end: datetime
    total: Decimal
    resource: str = ""  # With none, any will do.
    values: dict[str, int | str] = {}

    def is_met_by(self, booking: Booking) -> bool:
        span = tuple(moment.replace(tzinfo=None) for moment in (booking.start, booking.end))
        return (
            (booking.label, span, booking.total) == (self.row, (self.start, self.end), self.total)
            and self.resource in ("", booking.resource)
            and self.values.items() <= {**booking.options, **booking.values}.items()
        )


class Visit(BaseModel, extra="forbid"):
    name: str
    lines: list[Line]
    answers: dict[str, str] = {}  # By what a reply awaits: a slot, a phase, "row" or "consent". Each is given once.
    bookings: list[Wanted] = []  # The diary gains these and nothing else,
    replaces: str | None = None  # and loses that visit's.
    customer: dict[str, str] = {}


@dataclass
class Played:
    turns: list[tuple[str, Turn]] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        lines = [f"C: {said}\n   {list(turn.commands)}\nD: {turn.reply}" for said, turn in self.turns]
        return "\n".join([*lines, *(f"FAULT: {fault}" for fault in self.faults)])


def visits_to(business: str) -> list[Visit]:
    return TypeAdapter(list[Visit]).validate_python(yaml.safe_load((FOLDER / business / "visits.yaml").read_bytes()))


def play(business: str, names: list[str] | None = None) -> dict[str, Played]:
    """The visits share one diary. One that fails or is not named is given its right ending, for the next."""
    played, references = {}, {}
    with Assistant(FOLDER / business, model="none", store=":memory:") as desk:
        for visit in visits_to(business):
            before = _diary(desk)
            if not names or visit.name in names:
                played[visit.name] = result = _talk(desk, visit, references)
                result.faults += _ending_faults(visit, before, _diary(desk), references)
            if visit.name not in played or played[visit.name].faults:
                _put_right(desk, visit, before, references)
            references[visit.name] = next(iter(_diary(desk).keys() - before.keys()), None)
    return played


def _diary(desk: Assistant) -> dict[str, Booking]:
    bookings = desk.diary.bookings(NOW.date(), date(NOW.year, 12, 31))
    return {booking.reference: booking for booking in bookings if booking.status != "cancelled"}


def _talk(desk: Assistant, visit: Visit, references: dict[str, str]) -> Played:
    played, lines, answers = Played(), list(visit.lines), dict(visit.answers)
    awaited, given = "nothing", set()
    while not played.faults:
        if lines and lines[0].to in (None, awaited):
            line = lines.pop(0)
        elif awaited in answers:
            line = Line(say=answers.pop(awaited))
        else:
            played.faults += [f"the reply awaits {awaited}, not {lines[0].to}"] if lines else []
            break
        said = line.say.format_map(references)
        turn = desk.send(said, conversation=visit.name, now=NOW)
        played.turns.append((said, turn))
        given.update(line.gives)
        state = desk._runner.state(desk._store.open(visit.name))
        awaited = _AWAITED.get(state.awaiting) or state.awaiting or state.asked or "nothing"
        played.faults += [f"asks for {awaited}, which was said"] if awaited in given else []
        played.faults += _reply_faults(line, turn.reply, awaited)
    return played


def _reply_faults(line: Line, reply: str, awaited: str) -> Iterator[str]:
    def says(text: str) -> bool:
        return any(option in reply.casefold() for option in text.casefold().split("|"))

    if any(map(says, _NOT_UNDERSTOOD)):
        yield "not understood"
    if line.awaits not in (None, awaited):
        yield f"the reply awaits {awaited}, not {line.awaits}"
    yield from (f"the reply lacks '{text}'" for text in line.has if not says(text))
    yield from (f"the reply has '{text}'" for text in line.lacks if says(text))


def _ending_faults(
    visit: Visit, before: dict[str, Booking], after: dict[str, Booking], references: dict[str, str]
) -> Iterator[str]:
    replaced = references.get(visit.replaces)
    standing = [booking for reference, booking in before.items() if reference != replaced]
    new = [booking for booking in after.values() if booking not in standing]
    yield from (f"WRONG: {booking} is gone" for booking in standing if booking not in after.values())
    for wanted in visit.bookings:
        if made := next((one for one in new if wanted.is_met_by(one) and one.customer == visit.customer), None):
            new.remove(made)
        else:
            yield f"{wanted.row} is not booked for {wanted.start}"
    for booking in new:
        yield "the earlier booking stands" if booking == before.get(replaced) else f"WRONG: {booking}"


def _put_right(desk: Assistant, visit: Visit, before: dict[str, Booking], references: dict[str, str]) -> None:
    for reference in _diary(desk):
        if reference not in before or reference == references.get(visit.replaces):
            desk.diary.cancel(reference, now=NOW)
    (domain,) = desk._definition.domains.values()
    for wanted in visit.bookings:
        values = {domain.date_slot.name: wanted.start.date().isoformat(), **wanted.values}
        values |= {domain.time_slot.name: f"{wanted.start:%H:%M}"} if domain.time_slot else {}
        desk.diary.book(wanted.row, values, resource=wanted.resource, customer=visit.customer, now=NOW)


if __name__ == "__main__":
    results = {name: result for business in BUSINESSES for name, result in play(business, sys.argv[1:]).items()}
    for name, result in results.items():
        print(f"=== {name}\n{result}\n")
    failed = [name for name, result in results.items() if result.faults]
    print(f"{len(results) - len(failed)} of {len(results)} get through. Failed: {', '.join(failed) or 'none'}")
