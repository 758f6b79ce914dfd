"""Words for bookings: the summary before a yes, what became of it, and totals."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import time, timedelta
from decimal import Decimal

from deskhand.bookings.booking import Booking
from deskhand.bookings.orders import Total
from deskhand.bookings.prices import read_price
from deskhand.catalog.cells import Value
from deskhand.catalog.roles import roles_named
from deskhand.definition.domains import Domain
from deskhand.definition.schema import Setting
from deskhand.definition.slots import DONTCARE, HEAD_COUNTS
from deskhand.dialogue import acts as a
from deskhand.dialogue.replies.descriptions import Descriptions
from deskhand.dialogue.replies.voice import Voice
from deskhand.dialogue.slot_roles import is_own_resource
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


def total(voice: Voice, act: a.Total, itemised: bool) -> str:
    if not (whole := _sum(voice, act.orders)):
        return voice.say("dont_know", columns=[])
    if not itemised:
        return voice.say("total_alone", total=whole.text, is_from=whole.is_from)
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
        is_free = not whole.amount and not whole.is_from and not voice.language.is_rewritten("booking_total")
        extras.append(
            voice.say("booking_free" if is_free else "booking_total", total=whole.text, is_from=whole.is_from)
        )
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
    options = _options(domain, item)
    values |= {name: options.pop(name) for name in list(options) if domain.slots[name].is_bound}
    is_cancellation = isinstance(item, Order) and item.kind == "cancel"
    priced = item.total is None and not (is_cancellation and domain.total)
    row = Descriptions(voice, item.domain).booked(item.row, priced)
    units = domain.takes_slot
    if item.row and units and units.name in values and units.role not in HEAD_COUNTS:
        count = values.pop(units.name)
        row = row if count == 1 else voice.say("booking_quantity", count=count, row=row)
    if options:
        chosen = [words.phrase(words.term(name, value)) for name, value in options.items()]
        row = voice.say("booking_options", row=row, options=chosen)
    details = []
    if item.resource and not is_own_resource(domain, dict(item.row or {}), item.resource):
        values.pop(domain.resource_slot.name if domain.resource_slot else "", None)
        details.append(_resource(voice, domain, one_line(item.resource)))
    if span := _span(voice, domain, item):
        spanned = {slot.name for slot in (domain.date_slot, domain.length_slot) if slot}
        details += [*(words.detail(name, value) for name, value in values.items() if name not in spanned), span]
    else:
        details += [words.detail(name, value) for name, value in values.items()]
        details += _fixed_start(voice, item, " ".join([row, *details]))
    return voice.say("booking", row=row, details=details)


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
    setting = (domain.diary.resource if domain.diary else None) or Setting()
    header = setting.column or setting.slot or ""
    column = domain.table.columns.get(header) if domain.table else None
    is_person = column.role == "person" if column else "person" in roles_named(header)
    # "3" or "B" says nothing without its header.
    kind = voice.words(domain.name).noun(header) if len(resource) <= 2 and resource.isascii() else ""
    return voice.say("booking_resource", resource=resource, is_person=is_person, kind=kind)


def _span(voice: Voice, domain: Domain, item: Item) -> str | None:
    """The first and the last day of a stay, or of a hire of several days."""
    start, end, slot = item.start, item.end, domain.length_slot
    if not (start and end and domain.diary and (length := domain.diary.length)) or domain.time_slot:
        return None
    if start.time() != time() or end.time() != time() or (slot and not slot.is_numeric):
        return None
    written = slot.name if slot else length.value or (item.row or {}).get(length.column or "") or ""
    is_stay = (slot and slot.role == "nights") or re.search("(?i)night|晚", f"{length.column} {written}")
    unit, count = "nights" if is_stay else "days", (end.date() - start.date()).days
    is_reworded = voice.language.is_rewritten("phrase_date") or voice.language.has_own_role(unit)
    if (is_reworded and not voice.language.is_rewritten(f"booking_{unit}")) or (count == 1 and not is_stay):
        return None
    last = end if is_stay else end - timedelta(days=1)
    return voice.say(f"booking_{unit}", first=voice.day(start), last=voice.day(last), count=count)


def _fixed_start(voice: Voice, item: Item, said: str) -> list[str]:
    """The day and the time, where the diary sets them and the summary has not given them."""
    if not item.start:
        return []
    parts = {"date": voice.day(item.start), "time": voice.clock(item.start) if item.start.time() != time() else ""}
    return [voice.say(f"phrase_{kind}", column="", value=text) for kind, text in parts.items() if text not in said]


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
