"""Answers a question from the business's own words, or admits that it cannot."""

import re
from collections.abc import Sequence
from itertools import groupby

from deskhand.catalog.answers.entries import Answer
from deskhand.catalog.answers.lookup import look_up
from deskhand.catalog.cells import is_yes_or_no
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.steps.matches import matches_of
from deskhand.dialogue.steps.wishes import LISTED, rows_named
from deskhand.dialogue.task import Task
from deskhand.language.text import stem
from deskhand.understanding.commands import RowName

_PAUSE = re.compile(r"[,.!;:，。！–—\n]| - ")


def subjects(exchange: Exchange, domain: Domain, task: Task, names: Sequence[RowName]) -> list[Row]:
    """The rows that a question is about: those that it names, those under discussion, or the matches if few."""
    if names:
        rows: list[Row] = []
        for name in names:
            named = rows_named(domain, task, name)
            if name.said and not named:
                exchange.say(a.NotOffered(domain.name, name.said))
            rows += [row for row in named if row not in rows]
        return rows[:LISTED]
    if known := task.mentioned or ([task.row] if task.row else task.offered):
        return list(known)
    if not domain.table or task.missing(domain, "search"):
        return []
    matches = matches_of(exchange, domain, task)
    return (matches.rows or matches.ruled_out)[:LISTED] if matches.count <= LISTED else []


def mention(task: Task, rows: Sequence[Row]) -> None:
    """One row of a list leaves the list as it was, so that "the second one" keeps its meaning."""
    task.mentioned = list(rows)
    if len(rows) > 1 or rows[0] not in task.offered:
        task.offered = list(rows)


def answer(exchange: Exchange, text: str, domain: Domain | None = None, rows: Sequence[Row] = ()) -> bool:
    """Returns whether the business's answers or the rows' cells had something to say."""
    found = look_up(exchange.definition, text, domain, rows, embedder=exchange.embedder) if text else None
    if isinstance(found, Answer):
        exchange.say(told(exchange, found, text))
        return True
    for (name, column, words), alike in groupby(found or (), lambda one: (one.domain, one.column, one.text)):
        excerpts = list(alike)
        named = () if excerpts[0].every and len(rows) != 1 else tuple(excerpt.row for excerpt in excerpts)
        exchange.say(a.Quote(name, named, column, words))
    return bool(found)


def told(exchange: Exchange, entry: Answer, question: str) -> a.Answer:
    """An entry answers its own heading. To a question in other words, a bare yes or a price could mislead."""
    content = exchange.definition.language.content
    asked, heading, text = ({*map(stem, content(words))} for words in (question, entry.question, entry.text))
    opens_with_verdict = is_yes_or_no(_PAUSE.split(entry.text, 1)[0].strip())
    is_loose = asked.isdisjoint(heading) or (opens_with_verdict and not asked <= heading | text)
    return a.Answer(entry.text, entry.question if asked and is_loose else "")


def tell_details(exchange: Exchange, domain: Domain | None) -> bool:
    """With no table, what there is to tell is what the action gave with the booking, such as a driver's name."""
    booking = exchange.booking(exchange.state.task(domain.name).reference) if domain and not domain.table else None
    if booking and booking.details and not exchange.changed:
        exchange.say(a.Report("status", booking))
        return True
    return False


def admit_ignorance(exchange: Exchange, text: str, is_said: bool = False) -> None:
    """Offers an answer that may help, or else a person.

    In the middle of a booking neither is a question, since the booking's own question follows.
    """
    state = exchange.state
    exchange.unanswered += [text] if text and text not in exchange.unanswered else []
    is_under_way = state.lookup or state.order or any(task.wants_booking for task in state.tasks.values())
    is_aside = bool(is_under_way or exchange.changed or exchange.question is not None)
    if text and not is_said and _suggest(exchange, text, is_aside):
        return
    if not is_said:
        exchange.say(a.Unanswered(text) if text else "dont_know")
    if is_aside:
        exchange.say("can_fetch_person")
    else:
        exchange.ask("offer_person", phase="person")


def _suggest(exchange: Exchange, text: str, is_aside: bool) -> bool:
    match = exchange.definition.answers.nearest(text, exchange.embedder)
    if not match or not match.is_possible or a.Answer(match.answer.text) in exchange.statements:
        return False
    suggestion = a.Suggestion(match.answer.question, text, is_aside)
    if is_aside:
        exchange.say(suggestion, "can_fetch_person")
    else:
        exchange.ask(suggestion, phase="suggestion")
        exchange.state.suggested = suggestion.heading
    return True


def tell_suggested(exchange: Exchange) -> None:
    """The answer is told as it stands now, since the file may have been edited after the offer."""
    heading = exchange.state.suggested
    exchange.forget_question()
    if entry := next((entry for entry in exchange.definition.answers.entries if entry.question == heading), None):
        exchange.say(a.Answer(entry.text))
    elif heading:
        admit_ignorance(exchange, "")
