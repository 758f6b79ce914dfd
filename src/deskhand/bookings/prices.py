"""What a booking costs. A price that the table does not give is never made up."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from deskhand.bookings.dates import read_dates
from deskhand.bookings.orders import Total
from deskhand.catalog.cells import CellError, Conventions, Value, read_cells
from deskhand.catalog.durations import DAY, unit_named
from deskhand.catalog.hours import read_week
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.definition.schema import RateSpec

_SYMBOL = r"[A-Z]{0,2}[£$€¥￥₹₩₽₺₪฿]|(?:GBP|USD|EUR|CHF|AUD|CAD|NZD|CNY|RMB|JPY|INR|SEK|NOK|DKK|PLN|ZAR|kr|zł)\b|元"
_PRICE = re.compile(
    rf"(?P<lead>[^\d]*?)(?P<before>(?:{_SYMBOL}) ?)?(?P<amount>\d(?:[\d.,']| (?=\d{{3}}\b))*(?<=\d)|\.\d+)"
    rf"(?P<scale>[kp]\b)?(?P<after> ?(?:{_SYMBOL}))?(?P<rest>.*)"
)
_IS_FLOOR = re.compile(r"from|starting|starts|at least|\bmin|\+|起|upwards|or more", re.IGNORECASE)
_UPPER_END = re.compile(r" ?(?:-|–|~|to) ?\D{0,4}\d")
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
        columns = [
            next((r.column for r in spec.rates if row.get(r.column) and applies(r, day, domain)), spec.column)
            for day in days
        ]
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


def applies(rate: RateSpec, day: date, domain: Domain) -> bool:
    on_day = not rate.days or bool(read_week(", ".join(rate.days)).days[day.weekday()])
    return (not rate.dates or day in read_dates(", ".join(rate.dates), domain.conventions.date_order)) and on_day


@lru_cache(maxsize=4096)
def read_price(cell: str, conventions: Conventions) -> Total | None:
    """A range is "from" its lower end. A cell with several prices, or with none, has no one price."""
    if cell.strip().lower() in ("free", "免费"):
        return Total(Decimal())
    if len(cell) > 200 or not (found := _PRICE.fullmatch(cell.strip())):
        return None
    is_range = bool(_UPPER_END.match(found["rest"]))
    is_floor = bool(_IS_FLOOR.search(found["lead"]) or _IS_FLOOR.match(found["rest"].strip()) or "起" in found["rest"])
    # "£40 for 2 hours" is one price, and "£40 / £25" is two.
    has_other = re.search(rf"{_SYMBOL}|%|^ ?/ ?\d+$" if found["before"] or found["after"] else r"\d|%", found["rest"])
    if (found["lead"].strip() and not is_floor) or (has_other and not (is_range or is_floor)):
        return None
    try:
        # No price has three decimal places, so "1,250" needs no `decimal_mark`.
        is_whole = re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", found["amount"])
        written = re.sub(r"\D", "", found["amount"]) if is_whole else found["amount"]
        amount = Decimal(str(read_cells([written], "number", replace(conventions, decimal_mark=None))[written]))
    except (CellError, KeyError):
        return None
    amount *= {"k": Decimal(1000), "p": _PENNY}.get(found["scale"], 1)
    before = "£" if found["scale"] == "p" else found["before"] or ""
    return Total(amount, is_range or is_floor, before, found["after"] or "")
