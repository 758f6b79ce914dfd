"""Which of a table's prices holds on the days that the customer wants."""

from dataclasses import replace
from datetime import date, timedelta

from deskhand.bookings.prices import rate_on
from deskhand.catalog.durations import DAY
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import length_slot
from deskhand.dialogue.task import Task, Window
from deskhand.language.text import spaced, words

_MOST_DAYS = 31


def rates_for(exchange: Exchange, domain: Domain, task: Task) -> tuple[str, ...]:
    """The public price columns in force. None where there is only one price, or no day yet."""
    spec, slot = domain.total, domain.date_slot
    if not spec or not spec.rates or not slot:
        return ()
    columns = {rate_on(domain, day, task.row) for day in days_priced(exchange, domain, slot, task)}
    return tuple(column for column in every_rate(domain) if column in columns and column in domain.public)


def days_priced(exchange: Exchange, domain: Domain, slot: Slot, task: Task) -> list[date]:
    """Each of the booking's days, or while it has none, each on which it might begin."""
    if slot.name in task.values:
        length = length_slot(domain)
        count = task.values.get(length[0].name) if length and length[1] == DAY else 1
        return _run(str(task.values[slot.name]), count if isinstance(count, int) else 1)
    window = task.windows.get(slot.name, Window())
    dates = [day for day in window.among if slot.suits(day)]
    first = window.low or min(map(str, dates), default=exchange.now.date().isoformat() if window.among else None)
    return [day for day in _run(str(first), _MOST_DAYS) if window.admits(slot, str(day))] if first else []


def _run(start: str, count: int) -> list[date]:
    first = date.fromisoformat(start)
    return [first + timedelta(day) for day in range(min(count, _MOST_DAYS, (date.max - first).days))]


def usual_price(exchange: Exchange, domain: Domain, column: str) -> str:
    """Of several prices, "the cheapest" is by the usual one, unless the message names another."""
    usual = domain.total.column if domain.total else column
    if usual not in domain.public or domain.role_of(column) != "price":
        return column
    is_named = (set(words(spaced(column))) - set(words(spaced(usual)))) & set(words(exchange.message))
    return column if is_named else usual


def every_rate(domain: Domain) -> tuple[str, ...]:
    spec = domain.total
    return tuple(dict.fromkeys([spec.column, *(rate.column for rate in spec.rates)])) if spec else ()


def ranked_by(exchange: Exchange, domain: Domain, task: Task, column: str) -> str:
    """The cheapest is the cheapest on the customer's days. A rate that some rows lack cannot rank them all."""
    rates, table = rates_for(exchange, domain, task), domain.table
    if not rates or not table or column not in every_rate(domain):
        return column
    is_whole = sum(table.columns[rates[0]].texts.counts.values()) == len(table)
    return rates[0] if is_whole else every_rate(domain)[0]


def with_rates(exchange: Exchange, domain: Domain, task: Task, columns: tuple[str, ...]) -> tuple[str, ...]:
    """A question about the price is answered with what the customer would pay, and any other rate that it names."""
    rates, every = rates_for(exchange, domain, task), every_rate(domain)
    if not rates or set(columns).isdisjoint(every):
        return columns
    kept = (column for column in columns if column not in every or usual_price(exchange, domain, column) != every[0])
    return tuple(dict.fromkeys([*rates, *kept]))


def priced(exchange: Exchange, act: a.Act) -> a.Act:
    if isinstance(act, a.Offer | a.Relax):
        return replace(act, rates=rates_for(exchange, *exchange.about(act.domain)))
    return act
