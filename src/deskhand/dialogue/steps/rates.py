"""Which of a table's prices holds on the days that the customer wants."""

from dataclasses import replace
from datetime import date, timedelta

from deskhand.bookings.prices import rate_on
from deskhand.catalog.durations import DAY
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import length_slot
from deskhand.dialogue.task import Task

_MOST_DAYS = 31


def rates_for(domain: Domain, task: Task) -> tuple[str, ...]:
    """The public price columns in force. None where there is only one price, or no day yet."""
    spec, slot = domain.total, domain.date_slot
    if not spec or not spec.rates or not slot or slot.name not in task.values:
        return ()
    length, first = length_slot(domain), date.fromisoformat(str(task.values[slot.name]))
    count = task.values.get(length[0].name) if length and length[1] == DAY else 1
    days = range(min(count, _MOST_DAYS, (date.max - first).days) if isinstance(count, int) else 1)
    columns = {rate_on(domain, first + timedelta(day), task.row) for day in days}
    return tuple(column for column in _every_rate(domain) if column in columns and column in domain.public)


def _every_rate(domain: Domain) -> tuple[str, ...]:
    spec = domain.total
    return tuple(dict.fromkeys([spec.column, *(rate.column for rate in spec.rates)])) if spec else ()


def ranked_by(domain: Domain, task: Task, column: str) -> str:
    """The cheapest is the cheapest on the customer's days. A rate that some rows lack cannot rank them all."""
    rates, table = rates_for(domain, task), domain.table
    if not rates or not table or column not in _every_rate(domain):
        return column
    is_whole = sum(table.columns[rates[0]].texts.counts.values()) == len(table)
    return rates[0] if is_whole else _every_rate(domain)[0]


def with_rates(domain: Domain, task: Task, columns: tuple[str, ...]) -> tuple[str, ...]:
    """A question about any price is answered with those that the customer would pay too."""
    is_about_price = not set(columns).isdisjoint(_every_rate(domain))
    return tuple(dict.fromkeys([*columns, *rates_for(domain, task)])) if is_about_price else columns


def priced(exchange: Exchange, act: a.Act) -> a.Act:
    if isinstance(act, a.Offer | a.Relax):
        return replace(act, rates=rates_for(*exchange.about(act.domain)))
    return act
