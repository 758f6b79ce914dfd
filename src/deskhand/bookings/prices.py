"""What a booking costs. A price that the table does not give is never made up."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from deskhand.bookings.dates import read_dates
from deskhand.bookings.orders import Total
from deskhand.catalog.amounts import CURRENCY, is_rough, read_amount, read_span
from deskhand.catalog.cells import Conventions, Value, decimal_mark
from deskhand.catalog.durations import DAY, unit_named
from deskhand.catalog.hours import read_week
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.definition.schema import RateSpec
from deskhand.language.text import fold

# What a price is for is no second amount: "£40 for 2 hours".
_FOR_SO_MUCH = re.compile(r"(?: (?:for|per) |/ ?(?=\d+ ?[a-z]))[^£$€¥]*$")
_CURRENCY = re.compile(rf"(?-i:[A-Z]{{0,2}}(?=[$¥]))?(?:{CURRENCY.pattern})|(?-i:\b[A-Z][a-z]?(?= ?\d))", re.IGNORECASE)
_PENNY = Decimal("0.01")
_MOST_NIGHTS = 3660


def total(domain: Domain, row: Row | None, values: Mapping[str, Value]) -> Total | None:
    """None where the domain has no `total`, the row has no price, or a slot that it depends on has no value yet."""
    if not (spec := domain.total) or not row:
        return None
    counts: dict[str, Decimal] = {}
    for name in spec.per:
        if isinstance(value := values.get(name), int | float):
            counts[name] = Decimal(str(value))
        elif domain.slots[name].required or domain.slots[name].purpose != "book":
            return None
    columns = [spec.column]
    if spec.rates:
        if not (slot := domain.date_slot) or slot.name not in values:
            return None
        first = date.fromisoformat(str(values[slot.name]))
        daily = next((name for name, n in counts.items() if unit_named(name) == DAY and n % 1 == 0), None)
        nights = int(counts.pop(daily)) if daily else 1
        if not 0 < nights <= min(_MOST_NIGHTS, (date.max - first).days):
            return None
        days = (first + timedelta(night) for night in range(nights))
        columns = [rate_on(domain, day, row) for day in days]
    prices = [price for column in columns if (price := read_price(row.get(column) or "", domain.conventions))]
    if len(prices) < len(columns):
        return None
    amount = sum((price.amount for price in prices), Decimal())
    for count in counts.values():
        amount *= count
    exact = amount.quantize(_PENNY, ROUND_HALF_UP) if amount.adjusted() < 20 else None
    if exact is None:
        return None
    exact = exact if exact % 1 else Decimal(int(exact))
    return replace(prices[0], amount=exact, is_from=any(price.is_from for price in prices))


def rate_on(domain: Domain, day: date, row: Row | None = None) -> str:
    """The column that has the day's price. A row with no cell for a rate has its usual price."""
    assert domain.total
    rates = (rate.column for rate in domain.total.rates if applies(rate, day, domain))
    return next((column for column in rates if row is None or row.get(column)), domain.total.column)


def applies(rate: RateSpec, day: date, domain: Domain) -> bool:
    on_day = not rate.days or bool(read_week(", ".join(rate.days)).days[day.weekday()])
    return (not rate.dates or day in read_dates(", ".join(rate.dates), domain.conventions.date_order)) and on_day


@lru_cache(maxsize=4096)
def read_price(cell: str, conventions: Conventions) -> Total | None:
    """A range is "from" its lower end. A cell with several prices, with none, or with a rough one has no one price."""
    folded = _FOR_SO_MUCH.sub("", fold(cell).strip())
    # No price has three decimal places, so "1,250" needs no `decimal_mark`.
    mark = decimal_mark({cell: folded}, "integer", replace(conventions, decimal_mark=None, typed=False))
    price = read_span(cell, folded, lambda end: read_amount(end, mark, money=True))
    if price.kind in ("unknown", "up_to") or is_rough(folded) or not isinstance(price.value, int | float):
        return None
    before = after = ""
    written = unicodedata.normalize("NFKC", cell)
    if sign := _CURRENCY.search(written):
        if re.search(r"\d", written[: sign.start()]):
            after = " " * written[: sign.start()].endswith(" ") + sign[0]
        else:
            before = sign[0] + " " * written[sign.end() :].startswith(" ")
    elif re.search(r"\dp\b", folded):
        before = "£"
    return Total(Decimal(str(price.value)), price.kind != "exact", before, after) if price.value >= 0 else None
