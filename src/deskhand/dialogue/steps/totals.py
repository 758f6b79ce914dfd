"""What a request would cost."""

from deskhand.bookings.prices import total
from deskhand.catalog.cells import CellError
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.state import Order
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
            price = total(domain, request.row, {**request.options, **request.values})
        except CellError:
            price = None
        if not price or (domain.table and not request.row):
            return False
        values, amount = dict(request.values), price.amount
        orders.append(
            Order(
                kind="book",
                domain=domain.name,
                row=request.row,
                values=values,
                total=amount,
                total_is_from=price.is_from,
            )
        )
    task.wants_total = False
    exchange.say(a.Total(tuple(orders)))
    return True
