"""Guesses how a table's rows are booked: as stays, hires, seats or appointments."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from deskhand.catalog.roles import mentions
from deskhand.definition.profiles import Profile

Spec = dict[str, object]
UNLIMITED = "unlimited"

_LODGINGS = ("cottage", "cabin", "apartment", "chalet", "villa", "lodge", "campsite", "pitch", "let", "民宿", "客房")
_ON_OFFER = ("reservable", "bookable", "available")
_NIGHTLY = ("sleeps", "bedrooms")
# A row of these is a whole establishment, which serves many customers at once.
_HOUSES = ("hotel", "hostel", "campground", "camp site", "resort", "酒店")
_WEEKEND = ("weekend", "周末")
# Beside such a column, or from it, a total would be wrong.
_NOT_THE_WHOLE = (
    "cleaning",
    "extra",
    "service fee",
    "booking fee",
    "surcharge",
    "supplement",
    "average",
    "avg",
    "for two",
)
_CHINESE = {
    "date": "日期",
    "time": "时间",
    "nights": "晚数",
    "days": "天数",
    "hours": "小时",
    "people": "人数",
    "quantity": "数量",
}


@dataclass
class Trade:
    book: dict[str, Spec] = field(default_factory=dict)
    diary: Spec | None = None
    total: Spec | None = None


class _Draft:
    def __init__(self, columns: Sequence[Profile], public: Collection[str], taken: Collection[str], chinese: bool):
        self.trade = Trade()
        self._columns, self._public, self._taken, self._chinese = columns, public, taken, chinese

    def having(self, role: str, *types: str) -> Profile | None:
        fitting = [column for column in self._columns if column.role == role and (not types or column.type in types)]
        # Of several counts of what there is, the one that can be booked.
        return max(fitting, key=lambda column: role == "stock" and mentions(column.name, _ON_OFFER), default=None)

    def ask(self, name: str, kind: str = "integer", least: Profile | None = None, most: Profile | None = None) -> str:
        slot = _CHINESE[name] if self._chinese else name
        slot = f"book_{slot}" if slot in self._taken else slot
        # A limit such as "ask us" cannot be enforced.
        least, most = (None if column and column.has_odd_cells else column for column in (least, most))
        limits = {"min": _column(least) or 1, "max": _column(most)} if kind == "integer" else {}
        self.trade.book[slot] = _given(type=kind, **limits)
        return slot

    def ask_party(self, most: Profile | None = None) -> str:
        return self.ask("people", least=self.having("min_party"), most=most)

    def charge(self, rate: str | None, *per: str | None) -> None:
        """Only where one price is plainly the one to pay."""
        prices = [c for c in self._columns if (c.role, c.type) == ("price", "money") and c.name in self._public]
        if any(mentions(price.name, _NOT_THE_WHOLE) for price in prices):
            return
        fitting = [price for price in prices if rate and price.per == rate] or [p for p in prices if p.per is None]
        if len(fitting) == 1 and (fitting[0].per or len(prices) == 1):
            # Without its rate, every weekend would be undercharged.
            weekend = [price.name for price in prices if price is not fitting[0] and mentions(price.name, _WEEKEND)]
            rates = [{"column": name, "days": "Fri-Sat" if rate == "night" else "Sat-Sun"} for name in weekend[:1]]
            self.trade.total = _given(column=fitting[0].name, per=list(filter(None, per)) or None, rates=rates or None)


def is_nightly(columns: Sequence[Profile]) -> bool:
    return any(
        column.per == "night" or (column.role, column.unit) == ("min_stay", "night") or mentions(column.name, _NIGHTLY)
        for column in columns
    )


def guess_trade(
    title: str, columns: Sequence[Profile], public: Collection[str], taken: Collection[str], chinese: bool
) -> Trade:
    """A diary is drafted only where the columns show what a booking takes. `taken` are the slots' names so far."""
    draft = _Draft(columns, public, taken, chinese)
    rates = {column.per for column in columns if column.name in public}
    dated = next((column for column in columns if column.type == "date" and column.name in public), None)
    dated = None if dated and dated.lists_several else dated
    starts = draft.having("departs", "time")
    length = next((c for c in columns if c.role == "duration" and c.name in public), None)
    if is_nightly(columns) or (not dated and not starts and mentions(title, (*_LODGINGS, *_HOUSES))):
        _stay(draft, is_house=mentions(title, _HOUSES))
    elif dated or starts or (length and length.unit != "minute"):
        _seats(draft, dated, starts, length)
    elif "day" in rates or (draft.having("stock") and "hour" not in rates):
        _hire(draft)
    elif length or draft.having("person") or "hour" in rates:
        _appointment(draft, length, hourly="hour" in rates)
    else:
        draft.ask("date", "date")
        draft.ask("time", "time")
        draft.ask_party(draft.having("capacity"))
    return draft.trade


def _stay(draft: _Draft, is_house: bool) -> None:
    stock = draft.having("stock")
    draft.ask("date", "date")
    nights = draft.ask("nights", least=draft.having("min_stay"), most=draft.having("max_stay"))
    draft.ask_party(draft.having("capacity"))
    if stock or not is_house:
        draft.trade.diary = _given(capacity=_column(stock), length={"slot": nights})
    draft.charge("night", nights)


def _seats(draft: _Draft, dated: Profile | None, starts: Profile | None, length: Profile | None) -> None:
    """Places on something that runs when the table says: a class, a tour, a crossing."""
    if not dated:
        draft.ask("date", "date")
    if starts and starts.lists_several:
        draft.ask("time", "time")
    people = draft.ask_party()
    places = draft.having("capacity") or draft.having("stock")
    # Even with no limit on places, a diary keeps customers to the days on which a row runs.
    if places or dated or draft.having("days"):
        fitting = length and (length.unit == "minute") == bool(starts)
        draft.trade.diary = _given(
            capacity=_column(places) or UNLIMITED,
            takes={"slot": people},
            date=_column(dated),
            starts=_column(starts),
            length=_column(length) if fitting else None,
            days=None if dated else _column(draft.having("days")),
        )
    draft.charge("person", people)


def _hire(draft: _Draft) -> None:
    stock = draft.having("stock")
    draft.ask("date", "date")
    days = draft.ask("days", least=draft.having("min_stay"), most=draft.having("max_stay"))
    quantity = draft.ask("quantity") if stock else None
    takes = quantity and {"slot": quantity}
    draft.trade.diary = _given(capacity=_column(stock), takes=takes, length={"slot": days}, spans_closed=True)
    draft.charge("day", days, quantity)


def _appointment(draft: _Draft, length: Profile | None, hourly: bool) -> None:
    person, capacity, opening = draft.having("person"), draft.having("capacity"), draft.having("opening", "time")
    draft.ask("date", "date")
    draft.ask("time", "time")
    hours = draft.ask("hours") if hourly and not length else None
    people = draft.ask_party(capacity) if capacity else None
    draft.trade.diary = _given(
        # Services with nobody named may all be one person's work, so one at a time is the safe reading.
        resource=_column(person) or (None if capacity or hours else "the diary"),
        capacity=_column(draft.having("stock")),
        length={"slot": hours} if hours else _column(length),
        days=_column(draft.having("days")),
        hours=_column(opening) if opening and not opening.is_exact else None,
    )
    each = (price := draft.having("price", "money")) and price.per == "person"
    draft.charge("hour" if hours else "person", hours or (people if each else None))


def _column(column: Profile | None) -> Spec | None:
    return {"column": column.name} if column else None


def _given(**keys: object) -> Spec:
    return {name: value for name, value in keys.items() if value is not None}
