"""What a request would cost."""

from datetime import datetime

from deskhand.bookings.orders import Request, Total
from deskhand.bookings.prices import total
from deskhand.bookings.rules import is_whole_days, length_of
from deskhand.catalog.cells import CellError
from deskhand.catalog.durations import LONGEST
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.state import Order
from deskhand.dialogue.steps.rates import days_priced
from deskhand.dialogue.steps.requests import request_of
from deskhand.dialogue.task import Task


def tell_total(exchange: Exchange, domain: Domain, task: Task, row: Row | None = None) -> bool:
    """Returns whether there is one to tell: of all the items, or of another row that was asked about."""
    row = row or task.subject
    is_aside = row != task.row
    orders = []
    for item in [task] if is_aside else exchange.state.items(domain.name):
        request = request_of(exchange, domain, item, row if is_aside else item.row)
        try:
            price = _price(exchange, domain, item, request)
        except CellError:
            price = None
        if not price or (domain.table and not request.row):
            return False
        values, amount = dict(request.values), price.amount
        start, end = _days(exchange, domain, request)
        orders.append(
            Order(
                kind="book",
                domain=domain.name,
                row=request.row,
                values=values,
                start=start,
                end=end,
                total=amount,
                total_is_from=price.is_from,
            )
        )
    task.wants_total = False
    exchange.say(a.Total(tuple(orders)))
    return True


def _price(exchange: Exchange, domain: Domain, task: Task, request: Request) -> Total | None:
    """With only a rough day, such as "a Sunday", there is one if it is the same on all the days that may be meant."""
    values, slot = {**request.options, **request.values}, domain.date_slot
    if (price := total(domain, request.row, values)) or not slot or slot.name in values:
        return price
    days = days_priced(exchange, domain, slot, task)
    prices = [total(domain, request.row, values | {slot.name: day.isoformat()}) for day in days]
    return prices[0] if prices and all(one == prices[0] for one in prices) else None


def _days(exchange: Exchange, domain: Domain, request: Request) -> tuple[datetime | None, datetime | None]:
    """The span of a stay or a hire, whether or not it is free."""
    day = request.values.get(domain.date_slot.name) if domain.date_slot and is_whole_days(domain) else None
    length = length_of(domain, request.row, request.values) if day and domain.length_slot else None
    if not length or length > LONGEST:
        return None, None
    start = datetime.fromisoformat(str(day))
    return exchange.definition.local(start), exchange.definition.local(start + length)
