"""A small business with every kind of diary, and the means to ask it things."""

from datetime import datetime

from deskhand.bookings.orders import Opening, Order
from deskhand.bookings.rows import rows_of
from deskhand.bookings.staff import Staff
from deskhand.store.store import Entry

NOW = datetime(2027, 3, 10, 10)  # A Wednesday.
FRIDAY, SATURDAY = "2027-03-12", "2027-03-13"
ADA = {"name": "Ada Obi", "phone": "07700 900123"}

FILES = {
    "assistant.yaml": """\
name: The Yard
timezone: Europe/London
date_order: dmy
region: GB
contact: [name, phone]
resources:
  Bo: {days: Tue-Fri}
domains:
  service:
    source: services.csv
    label: Service
    search: {barber: {match: contains}}
    book: {date: {type: date}, time: {type: time}}
    diary:
      resource: {column: Barber}
      length: {column: Takes}
      hours: Tue-Fri 9-13, 14-17; Sat 9-13
      step: 30 min
      gap: 15 min
      notice: 1 hour
      horizon: 60 days
      cancel_notice: 24 hours
    total: {column: Price}
  room:
    source: rooms.csv
    label: Room
    book:
      arrival: {type: date}
      nights: {type: integer, min: {column: Min stay}, max: 21}
      guests: {type: integer, min: 1, max: {column: Sleeps}}
    diary:
      length: {slot: nights}
      closed: [2027-03-20]
    total: {column: Rate, per: [nights], rates: [{column: Weekend, days: Fri-Sat}]}
  kayak:
    source: kayaks.csv
    label: Kayak
    book:
      date: {type: date}
      time: {type: time}
      hours: {type: integer, min: 1, max: 8}
      count: {type: integer, min: 1}
    diary:
      capacity: {column: Stock}
      takes: {slot: count}
      length: {slot: hours}
    total: {column: Price, per: [hours, count]}
""",
    "services.csv": """\
Service,Barber,Takes,Price
Cut,"Al, Bo",30 min,£20
Shave,Al,45 min,£15
Tint,Bo,2 hrs,from £50
""",
    "rooms.csv": "Room,Sleeps,Rate,Weekend,Min stay,Key code\nLoft,2,£80,£95,2 nights,4471\nBarn,4,£120,,1,9921\n",
    "kayaks.csv": "Kayak,Stock,Price\nSingle,3,£7.50/hour\n",
}
DOMAINS = {"Cut": "service", "Shave": "service", "Tint": "service", "Loft": "room", "Barn": "room", "Single": "kayak"}


class Yard:
    """One worker's view."""

    def __init__(self, diary):
        self.diary, self.definition, self.store = diary, diary.definition, diary.store

    def order(self, label, *values, by=None, domain=None, **fields):
        """The values are in the order of the booking slots. None leaves one open."""
        domain = self.definition.domains[domain or DOMAINS[label]]
        given = {slot.name: v for slot, v in zip(domain.having("book"), values, strict=False) if v is not None}
        fields = {"customer": ADA, "resources": (by,) if by else ()} | fields
        return Order(domain=domain.name, row=rows_of(domain).by_name.get(label), values=given, **fields)

    def books(self, conversation=None, now=NOW):
        self.definition.refresh()
        return self.diary.books(now, conversation and self.store.open(conversation), None if conversation else "Pat")

    def staff(self, now=NOW):
        return Staff(self.diary, now, "Pat")

    def check(self, *wanted, now=NOW, **fields):
        """The resource, or the reason."""
        found = self.books(now=now).check(self.order(*wanted, **fields))
        return found.resource if isinstance(found, Opening) else found.reason

    def turn(self, conversation, *orders, now=NOW):
        books = self.books(conversation, now)
        result = books.carry_out(orders)
        self.save(books)
        return result

    def save(self, books):
        self.store.save(books.saved, Entry("yes", {"reply": ""}, {}, books.changes))

    def book(self, *wanted, conversation="c", **fields):
        result = self.turn(conversation, self.order(*wanted, **fields))
        assert not result.problem, result.problem
        return result.bookings[0]

    def cancellation(self, booking):
        return Order(kind="cancel", domain=booking.domain, reference=booking.reference)


def times(openings):
    return [f"{opening.start:%H:%M}" for opening in openings]
