"""Words for bookings: the summary before a yes, what became of it, and totals."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

from deskhand.bookings.booking import Booking
from deskhand.bookings.orders import Total
from deskhand.bookings.prices import read_price
from deskhand.catalog.cells import Value
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, HEAD_COUNTS
from deskhand.dialogue import acts as a
from deskhand.dialogue.replies.descriptions import Descriptions
from deskhand.dialogue.replies.voice import Voice
from deskhand.dialogue.state import Order
from deskhand.language.text import one_line

Item = Order | Booking


def confirm(voice: Voice, act: a.Confirm) -> str:
    orders = act.orders
    notes = dict.fromkeys(note for order in orders if order.kind != "cancel" for note in order.notes)
    note = voice.say("booking_note", notes=list(map(voice.quoted, notes))) if notes else ""
    template = f"confirm_{act.order.kind}"
    if not act.further:
        booking = _step(voice, act.order, act.customer)
    elif all(order.kind == "book" for order in orders):
        booking = summary(voice, orders, act.customer)
    else:
        steps = [voice.say(f"order_{o.kind}", booking=_step(voice, o), reference=o.reference) for o in orders]
        template, booking = "confirm_several", voice.say("booking_items", bookings=steps)
    text = voice.say(template, booking=booking, reference=act.order.reference, references=act.besides, note=note)
    # A user's own template may have no place for the note.
    return text if note in text else voice.join([note, text])


def _step(voice: Voice, order: Order, customer: Mapping[str, str] | None = None) -> str:
    return described(voice, order) if order.kind == "cancel" else summary(voice, [order], customer)


def report(voice: Voice, news: str, bookings: Sequence[Booking]) -> str:
    if news == "booked" and len(bookings) > 1 and not voice.language.is_rewritten("booked"):
        references = [booking.reference for booking in bookings]
        parts = [voice.say("booked_several", booking=summary(voice, bookings), references=references)]
    else:
        parts = [voice.say(news, booking=summary(voice, [b]), reference=b.reference) for b in bookings]
    return voice.join([*parts, *(_details(voice, booking) for booking in bookings if news != "cancelled")])


def which(voice: Voice, bookings: Sequence[Booking]) -> str:
    named = [f"{booking.reference}: {described(voice, booking)}" for booking in bookings]
    return voice.say("which_booking", bookings=named, list=voice.lines(named))


def total(voice: Voice, act: a.Total) -> str:
    if not (whole := _sum(voice, act.orders)):
        return voice.say("dont_know", columns=[])
    booking = _listed(voice, act.orders)
    template = "total_several" if len(act.orders) > 1 else "total"
    return voice.say(template, booking=booking, total=whole.text, is_from=whole.is_from)


def summary(voice: Voice, items: Sequence[Item], customer: Mapping[str, str] | None = None) -> str:
    """Everything that is booked, for whom and for how much, as one phrase."""
    extras = []
    if customer:
        contacts = [one_line(detail) for field, detail in customer.items() if field != "name"]
        extras.append(voice.say("booking_customer", customer=one_line(customer.get("name", "")), contacts=contacts))
    if whole := _sum(voice, items):
        extras.append(voice.say("booking_total", total=whole.text, is_from=whole.is_from))
    return voice.language.comma.join([_listed(voice, items), *extras])


def _listed(voice: Voice, items: Sequence[Item]) -> str:
    if len(items) == 1:
        return described(voice, items[0])
    texts = []
    for item in items:
        text, cost = described(voice, item), _cost(voice, item)
        texts.append(voice.say("booking_item", booking=text, total=cost.text, is_from=cost.is_from) if cost else text)
    return voice.say("booking_items", bookings=texts)


def described(voice: Voice, item: Item) -> str:
    """The thing, its options, who or what it takes, when and for how many."""
    domain, words = voice.definition.domains[item.domain], voice.words(item.domain)
    given = {name: value for name, value in item.values.items() if value != DONTCARE}
    values = {name: given[name] for name in domain.slots if name in given} | given
    row = Descriptions(voice, item.domain).booked(item.row, priced=item.total is None)
    units = domain.takes_slot
    if item.row and units and units.name in values and units.role not in HEAD_COUNTS:
        count = values.pop(units.name)
        row = row if count == 1 else voice.say("booking_quantity", count=count, row=row)
    if options := words.details(_options(domain, item)):
        row = voice.say("booking_options", row=row, options=options)
    details = []
    if item.resource and item.resource != domain.label_of(dict(item.row or {})):
        values.pop(domain.resource_slot.name if domain.resource_slot else "", None)
        details.append(_resource(voice, domain, item.resource))
    if span := _span(voice, domain, item, values):
        values = {
            name: v
            for name, v in values.items()
            if domain.slots.get(name) not in (domain.date_slot, domain.length_slot)
        }
        return voice.say("booking", row=row, details=[*details, *words.details(values), span])
    return voice.say("booking", row=row, details=[*details, *words.details(values)])


def _options(domain: Domain, item: Item) -> dict[str, Value]:
    """Those that no other part of the summary tells."""
    told = {name for name in item.values if name in domain.slots}
    has_party = any(domain.slots[name].role in HEAD_COUNTS for name in told)
    return {
        name: value
        for name, value in item.options.items()
        if (slot := domain.slots.get(name)) and name not in told and value != DONTCARE
        if not (slot is domain.resource_slot and item.resource) and not (has_party and slot.is_bound)
    }


def _resource(voice: Voice, domain: Domain, resource: str) -> str:
    header = domain.diary.resource.column if domain.diary and domain.diary.resource else None
    column = domain.table.columns.get(header or "") if domain.table else None
    # The header may be private, so it chooses the wording and is never shown.
    is_person = bool(column and column.role == "person")
    return voice.say("booking_resource", resource=one_line(resource), is_person=is_person)


def _span(voice: Voice, domain: Domain, item: Item, values: Mapping[str, Value]) -> str | None:
    """The first and the last day of a stay, or of a hire of several days."""
    length = domain.length_slot
    if not (item.start and item.end and length and length.role in ("nights", "days") and length.name in values):
        return None
    template, count = f"booking_{length.role}", values[length.name]
    is_reworded = voice.language.is_rewritten("phrase_date") or voice.language.has_own_role(length.role)
    if (is_reworded and not voice.language.is_rewritten(template)) or (length.role == "days" and count == 1):
        return None
    if length.role == "days" and domain.time_slot:
        return None
    last = item.end - timedelta(days=1 if length.role == "days" else 0)
    return voice.say(template, first=voice.day(item.start), last=voice.day(last), count=count)


def _cost(voice: Voice, item: Item) -> Total | None:
    """The item's own total, in the currency in which its row is priced."""
    domain = voice.definition.domains[item.domain]
    if item.total is None:
        return None
    cell = (item.row or {}).get(domain.total.column) if domain.total else None
    written = read_price(cell or "", domain.conventions) or Total(Decimal())
    is_from = written.is_from or (isinstance(item, Order) and item.total_is_from)
    return replace(written, amount=item.total, is_from=is_from)


def _sum(voice: Voice, items: Sequence[Item]) -> Total | None:
    """None where an item has no price, or they are in different currencies."""
    costs = [cost for item in items if (cost := _cost(voice, item))]
    if len(costs) < len(items) or len({(cost.before, cost.after) for cost in costs if cost.amount}) > 1:
        return None
    amount = sum((cost.amount for cost in costs), Decimal())
    return replace(max(costs, key=lambda cost: cost.amount), amount=amount, is_from=any(c.is_from for c in costs))


def _details(voice: Voice, booking: Booking) -> str:
    """What the action gave to tell the customer."""
    words = voice.words(booking.domain)
    terms = [words.term(name, value) for name, value in booking.details.items()]
    facts = list(filter(None, map(words.clause, terms)))
    entries = [voice.sentence(words.entry(term)) for term in terms if not words.clause(term)]
    return voice.join([voice.say("details", facts=facts) if facts else "", *entries])
