"""Tells the customer what has been understood to be wanted, and that it is free, before asking for more."""

from collections.abc import Sequence
from datetime import timedelta

from deskhand.bookings.orders import Opening
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import length_slot
from deskhand.dialogue.steps import free_times
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c

_CONTACTS = ("address", "postcode", "phone")


def introduce(exchange: Exchange, domain: Domain, task: Task) -> None:
    """The items of a visit that are new are named together."""
    assert task.row
    new = [item for item in exchange.state.items(domain.name) if item is task or item.row not in item.offered]
    rows = _rows(domain, new)
    for item in new:
        item.offered = item.offered if item.row is None or item.row in item.offered else [item.row]
    exchange.say(a.Offer(domain.name, rows, len(rows), task.is_named(domain) or len(rows) > 1))
    # With nothing to book, what the customer came for is where it is and how to reach it.
    if not domain.bookable and (contacts := tuple(c for c in domain.tell if domain.role_of(c) in _CONTACTS)):
        exchange.say(a.Tell(domain.name, task.row, contacts))


def acknowledge(exchange: Exchange, domain: Domain, items: Sequence[Task], is_news: bool = False) -> None:
    """Says which row a choice from a list was taken to be, where nothing else in the reply does."""
    is_choice = exchange.last.phase == "pick" and exchange.has(c.Pick, c.Filter) and domain.name in exchange.changed
    if (is_choice or is_news) and not exchange.statements and (rows := _rows(domain, items)):
        exchange.say(a.Chosen(domain.name, rows))


def tell_free(exchange: Exchange, domain: Domain, items: Sequence[Task], openings: Sequence[Opening]) -> None:
    """Nobody gives their details before they know that there is something to book."""
    if not openings[0].start or any(isinstance(act, a.Free) for act in exchange.statements):
        return
    if exchange.last.phase == "times" and len(exchange.state.times) == 1 and exchange.has(c.Yes):
        return
    if len(items) > 1:
        exchange.statements = [act for act in exchange.statements if not isinstance(act, a.Offer)]
    visits: list[tuple[Opening, list[Task]]] = []
    for item, opening in zip(items, openings, strict=True):
        if visits and (item.follows or _span(opening) == _span(visits[-1][0])):
            visits[-1][1].append(item)
        else:
            visits.append((opening, [item]))
    for opening, together in visits:
        rows, length = _rows(domain, together), length_slot(domain)
        until = opening.end.date() if opening.whole_days and opening.end and length else None
        if until and length and length[0].role != "nights":  # The end of a hire is the midnight after its last day.
            until -= timedelta(1)
        start = free_times.start_of(opening)
        resource = free_times.wanted_resource(domain, together[0]) if len(rows) < 2 else None
        hours = together[0].values.get(length[0].name) if length and not opening.whole_days else None
        exchange.say(
            a.Free(
                domain.name,
                (start,),
                next(iter(rows), None),
                resource,
                further=rows[1:],
                until=None if until == start else until,
                in_turn=any(item.follows for item in together[1:]),
                length=(length[0].name, hours) if length and hours else None,
            )
        )
        if len(rows) == 1 and any(item.follows for item in together[1:]):
            exchange.say("in_turn")
        elif any(item.together for item in together[1:]):
            exchange.say("side_by_side")


def _span(opening: Opening) -> tuple[object, object]:
    return opening.start, opening.end if opening.whole_days else None


def _rows(domain: Domain, items: Sequence[Task]) -> tuple[Row, ...]:
    return tuple({domain.label_of(item.row): item.row for item in items if item.row}.values())
