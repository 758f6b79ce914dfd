"""The diary for Python programs: `Assistant.diary`."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from deskhand.bookings.actions import Refused
from deskhand.bookings.booking import Booking
from deskhand.bookings.books import Books
from deskhand.bookings.clock import instant
from deskhand.bookings.diary import Diary
from deskhand.bookings.forms import BadOrder, Wanted, domain_named, read_order
from deskhand.bookings.orders import Opening, Order, Setback
from deskhand.bookings.reasons import why_not
from deskhand.definition.scripts import as_text
from deskhand.errors import DeskhandError
from deskhand.store.agenda import Agenda, Search

Values = Mapping[str, str | int | float | bool | date]


class Reception:
    """`item` is a row's label. `domain` is needed only where two domains have that label, or one has no table.

    An order that the diary or an action turns down raises `Refused`, and any other mistake a `DeskhandError`.
    """

    def __init__(self, diary: Diary) -> None:
        self._diary, self._definition = diary, diary.definition

    def availability(
        self,
        item: str,
        first: date,
        last: date | None = None,
        values: Values | None = None,
        *,
        resource: str = "",
        domain: str | None = None,
        now: datetime | None = None,
    ) -> list[Opening]:
        """The free starts on a day, or up to `last`. Each has `start`, `end`, `resource`, `left` and `values`."""
        books, own = self._books(now), domain_named(self._definition, domain, item)
        if not own.diary:
            raise BadOrder(f"The domain '{own.name}' has no diary, so what is free is not known.")
        reading = read_order(self._definition, Wanted(domain=own, item=item, values=_texts(values), resource=resource))
        missing = {name: fault for name, fault in reading.missing.items() if name == "item"}
        return books.openings(replace(reading, missing=missing).whole(), first, last or first)

    def book(
        self,
        item: str,
        values: Values,
        *,
        customer: Mapping[str, str] | None = None,
        resource: str = "",
        note: str = "",
        domain: str | None = None,
        key: str | None = None,
        now: datetime | None = None,
    ) -> Booking:
        """A repeated `key` gets the first booking, and makes no other."""
        books, own = self._books(now), domain_named(self._definition, domain, item)
        wanted = Wanted(
            domain=own, item=item, values=_texts(values), resource=resource, customer=customer or {}, note=note
        )
        return _done(books, read_order(self._definition, wanted).whole(), key)

    def change(
        self, reference: str, values: Values, *, item: str = "", resource: str = "", now: datetime | None = None
    ) -> Booking:
        """What is not given stays. If the new time cannot be had, the booking keeps the old one."""
        books, booking = self._books(now), self._named(reference)
        old = Wanted.like(domain_named(self._definition, booking.domain), booking)
        new = replace(
            old, item=item or old.item, values={**old.values, **_texts(values)}, resource=resource, customer={}
        )
        return _done(books, read_order(self._definition, new).whole())

    def cancel(self, reference: str, *, now: datetime | None = None) -> Booking:
        books, booking = self._books(now), self._named(reference)
        return _done(books, Order(kind="cancel", domain=booking.domain, reference=booking.reference))

    def bookings(self, first: date | None = None, last: date | None = None, *, search: str = "") -> list[Booking]:
        """Those in force on these days, oldest first. `search` is a reference, or part of a customer's details."""
        zone, now = self._definition.timezone, self._books(None).now
        starts, ends = (instant(zone, day) if day else None for day in (first, last and last + timedelta(1)))
        found = Agenda(self._diary.store).every(Search(now, search, starts=starts, ends=ends))
        return [record.booking for record in found if record.booking.status != "cancelled"]

    def _books(self, now: datetime | None) -> Books:
        self._definition.refresh()
        return self._diary.books(now or datetime.now(UTC), who="Python")

    def _named(self, reference: str) -> Booking:
        if not (record := Agenda(self._diary.store).named(reference)):
            raise BadOrder(f"There is no booking '{reference}'.")
        return record.booking


def _texts(values: Values | None) -> dict[str, str]:
    return {name: str(value) if isinstance(value, date) else as_text(value) for name, value in (values or {}).items()}


def _done(books: Books, order: Order, key: str | None = None) -> Booking:
    result = books.carry_out([order], key and f"python {key}")
    if problem := result.problem:
        raise (DeskhandError if isinstance(problem, Setback) and problem.kind != "refused" else Refused)(
            why_not(problem)
        )
    return result.bookings[0]
