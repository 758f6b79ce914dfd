"""One of Deskhand's own conversations as a transcript, and what the store's record of its turns says of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import groupby

from deskhand.grading.facts import Facts
from deskhand.grading.findings import Finding, FindingKind, Outcome
from deskhand.language.text import key
from deskhand.store.archive import Conversation, StoredTurn
from deskhand.transcript import Sender, Stamp, Transcript
from deskhand.understanding import commands as c

_LONG_WAIT = timedelta(minutes=15)  # for a person, in a live chat
_FAILURES = ("model_unavailable", "action_failed", "internal")
_STAFFED_ELSEWHERE = "chatwoot"  # The store never sees its agents' answers.
_PLEASANTRIES = c.Greet, c.Thank, c.Leave, c.Chat, c.Wait, c.Repeat
_QUESTIONS = c.AskQuestion, c.AskHours, c.AskColumn, c.AskTotal, c.Compare, c.FindBooking


@dataclass(frozen=True)
class Line:
    sender: Sender
    text: str
    turn: StoredTurn


def speeches(conversation: Conversation) -> list[list[Line]]:
    """One side's lines in a row are one turn of the transcript."""
    pairs = ((Line("customer", t.message, t), Line("helpdesk", t.answer["reply"], t)) for t in conversation.turns)
    lines = (line for pair in pairs for line in pair if line.text.strip())
    return [list(group) for _, group in groupby(lines, lambda line: line.sender)]


def stored_transcript(conversation: Conversation, assistant: str | None = None) -> Transcript:
    """Its tags are the domains, and "handoff"."""
    spoken = speeches(conversation)
    turns = [(lines[0].sender, "\n".join(line.text.strip() for line in lines)) for lines in spoken]
    authors = {"staff": "Staff"}
    stamps = [
        Stamp(at, line.turn.at, None if line.sender == "customer" else authors.get(line.turn.kind, assistant))
        for at, lines in enumerate(spoken)
        for line in lines
    ]
    tags = {tag for t in conversation.turns for tag in (t.answer["domain"], t.answer["handoff"] and "handoff") if tag}
    started = conversation.started
    return Transcript(conversation.name, turns, started=started, agent=assistant, tags=sorted(tags), stamps=stamps)


def stored_facts(conversation: Conversation) -> Facts:
    turns, spoken = conversation.turns, speeches(conversation)
    places = {(line.turn.number, line.sender): (at, line.text) for at, lines in enumerate(spoken) for line in lines}
    waits = list(_waits(turns)) if conversation.channel != _STAFFED_ELSEWHERE else []
    faults = [*_faults(turns), *(fault for fault, _ in waits)]
    waited = {(kind, turn.number): seconds for (kind, turn, _), seconds in waits}
    if summary := _left_summary(turns):
        faults.append(("left_at_summary", summary, "helpdesk"))
    findings = []
    for kind, turn, sender in faults:
        # A message that was only a picture has no words, so its reply is quoted.
        if place := places.get((turn.number, sender)) or places.get((turn.number, "helpdesk")):
            findings.append(replace(Finding.quoting(kind, *place), waited=waited.get((kind, turn.number))))
    # Up to a booking, the customer's yes vouches for the replies. After one, only a reader can tell a wrong answer.
    booked = _last_booking(turns)
    told = {turn.number for _, turn, _ in faults} | {turn.number for turn in turns if turn.number <= booked}
    # A question that was misread is often taken for small talk.
    told |= {turn.number for turn in turns if _is_pleasantry(turn) and (booked or not _says(turn, c.Chat))}
    accounted = frozenset(at for (number, _), (at, _) in places.items() if number in told)
    outcome = _outcome(turns, {kind for kind, _, _ in faults})
    solutions = frozenset(
        at
        for at, lines in enumerate(spoken)
        for line in lines
        if line.sender == "helpdesk" and line.turn.answer["booking"]
    )
    return Facts(outcome, findings, accounted, conversation.corrections, solutions)


Fault = tuple[FindingKind, StoredTurn, Sender]


def _faults(turns: Sequence[StoredTurn]) -> Iterator[Fault]:
    """At most one for each message that the assistant read."""
    booked, repeats = _last_booking(turns), 0
    for before, turn in zip((None, *turns), turns, strict=False):
        repeats = repeats + 1 if before and turn.answer["reply"] == before.answer["reply"] else 0
        if turn.kind != "customer" or (before and before.answer["handoff"]):
            continue
        if turn.answer.get("error") in _FAILURES:
            yield "failure", turn, "helpdesk"
        elif turn.unanswered:
            yield "no_answer", turn, "customer"
        elif turn.missed:
            yield "not_understood", turn, "customer"
        elif repeats and _is_summary(turn) and _says(turn, c.Yes):  # It was not plain enough for consent.
            yield "desk_repeated", turn, "helpdesk"
        elif not before or turn.answer["booking"] or _is_pleasantry(turn):
            continue
        elif _corrects(before, turn) or (repeats and key(turn.message) == key(before.message)):
            yield "customer_repeated", turn, "customer"
        # On the way to a booking, a customer who adds what is already known hears the open question once more.
        elif repeats > (turn.number < booked):
            yield "desk_repeated", turn, "helpdesk"


def _last_booking(turns: Sequence[StoredTurn]) -> int:
    return max((turn.number for turn in turns if turn.answer["booking"]), default=0)


def _corrects(before: StoredTurn, turn: StoredTurn) -> bool:
    """A value is replaced with a no, or just after a bare one. Any other change is a change of mind."""
    if before.answer["booking"] or not (_says(turn, c.No) or _commands(before) == {c.No.__name__}):
        return False
    old, new = _values(before), _values(turn)
    return any(value != old.get(name, value) for name, value in new.items())


def _values(turn: StoredTurn) -> dict[tuple[str | None, str], object]:
    parts = {None: turn.answer.get("customer", {}), **turn.answer["state"]}
    return {(domain, name): value for domain, values in parts.items() for name, value in values.items()}


def _waits(turns: Sequence[StoredTurn]) -> Iterator[tuple[Fault, int | None]]:
    """A wait begins with a handoff, or a question to the staff. It ends when they write, or the customer goes on."""
    asked, was_held = None, False
    for turn in turns:
        is_held = turn.answer["handoff"]
        if asked and (turn.kind != "customer" or not is_held):
            if (wait := turn.at - asked.at) > _LONG_WAIT:
                kind: FindingKind = "handoff_waiting" if turn.kind == "customer" else "long_wait"
                yield (kind, asked, "customer"), int(wait.total_seconds())
            asked = None
        elif not asked and turn.kind == "customer" and is_held and (not was_held or {"?", "？"} & set(turn.message)):
            asked = turn
        was_held = is_held
    if asked:
        yield ("handoff_waiting", asked, "customer"), None


def _left_summary(turns: Sequence[StoredTurn]) -> StoredTurn | None:
    """The last summary, if nothing but pleasantries follows it."""
    for turn in reversed(turns):
        if _is_summary(turn):
            return turn
        if not _is_pleasantry(turn):
            break
    return None


def _outcome(turns: Sequence[StoredTurn], kinds: set[FindingKind]) -> Outcome | None:
    last = next((turn for turn in reversed(turns) if not _is_pleasantry(turn)), None)
    if not last:
        return "unclear"
    if last.answer["handoff"] or last.kind != "customer":
        return "handed_on"
    if "left_at_summary" in kinds:
        return "abandoned"
    if _last_booking(turns):
        return "solved"
    if last.missed or kinds & {"no_answer", "failure"}:
        return "unsolved"
    if any(_says(turn, c.Book, c.SetDetail) and not _says(turn, c.AskFree, *_QUESTIONS) for turn in turns):
        return "abandoned"
    return "solved" if any(_says(turn, *_QUESTIONS) for turn in turns) and not kinds else None


def _is_summary(turn: StoredTurn) -> bool:
    return turn.answer.get("awaiting") == "yes"


def _is_pleasantry(turn: StoredTurn) -> bool:
    commands = _commands(turn)
    return bool(commands) and not turn.missed and commands <= {kind.__name__ for kind in _PLEASANTRIES}


def _says(turn: StoredTurn, *kinds: type[c.Command]) -> bool:
    return any(kind.__name__ in _commands(turn) for kind in kinds)


def _commands(turn: StoredTurn) -> set[str]:
    """A turn from the first release has none on record."""
    return {command["command"] for command in (turn.reading or {}).get("commands", ())}
