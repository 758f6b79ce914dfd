"""How the desk words bookings."""

from datetime import date, datetime, time, timedelta

from deskhand.bookings.clashes import Clash
from deskhand.bookings.orders import Total
from deskhand.bookings.prices import total
from deskhand.bookings.reasons import spoken, written_day
from deskhand.definition.domains import Definition
from deskhand.definition.scripts import as_text
from deskhand.definition.slots import DONTCARE
from deskhand.store.records import Record

_MOST_NAMED = 3


def counts_nights(definition: Definition, record: Record) -> bool:
    """A stay is told by the morning on which it ends, and anything else of whole days by its last day."""
    if not (domain := definition.domains.get(record.booking.domain)) or not domain.diary or not domain.diary.length:
        return False
    length, slot = domain.diary.length, domain.length_slot
    named = f"{length.slot} {length.column} {length.value}".lower()
    return bool(slot and slot.type == "date") or any(word in named for word in ("night", "晚", "夜"))


def last_day(definition: Definition, record: Record) -> date | None:
    if not (end := record.booking.end or record.booking.start):
        return None
    return end.date() - timedelta(record.whole_days and not counts_nights(definition, record))


def written_span(definition: Definition, record: Record) -> str:
    start, last = record.booking.start, last_day(definition, record)
    if not (start and last):
        return ""
    return _days(start.date(), last) if record.whole_days else _times(start, record.booking.end)


def written_period(start: datetime, end: datetime) -> str:
    is_whole = start.time() == end.time() == time()
    return _days(start.date(), end.date() - timedelta(1)) if is_whole else _times(start, end)


def written_clash(definition: Definition, clash: Clash) -> str:
    named = [
        f"the block{f' “{block.reason}”' if block.reason else ''} ({written_period(block.start, block.end)})"
        for block in clash.blocks[:_MOST_NAMED]
    ]
    for record in clash.bookings[: _MOST_NAMED - len(named)]:
        booking = record.booking
        about = ", ".join(filter(None, (booking.label, written_span(definition, record)))) or booking.domain
        named.append(f"{booking.customer.get('name') or booking.reference} ({about})")
    if more := len(clash.blocks) + len(clash.bookings) - len(named):
        named.append(f"{more:,} more")
    return f"Clashes with {' and '.join(named)}." if named else ""


def _days(first: date, last: date) -> str:
    if last <= first:
        return written_day(first)
    return f"{written_day(first).removesuffix(f' {last.year}')} to {written_day(last)}"


def _times(start: datetime, end: datetime | None) -> str:
    if end and end.date() != start.date():
        return f"{written_day(start)}, {start:%H:%M} to {written_day(end)}, {end:%H:%M}"
    return f"{written_day(start)}, {start:%H:%M}" + (f"–{end:%H:%M}" if end else "")


def written_values(definition: Definition, record: Record) -> dict[str, str]:
    """The values that its span does not already tell."""
    booking, domain = record.booking, definition.domains.get(record.booking.domain)
    told = {slot.name for slot in (domain.date_slot, domain.time_slot) if slot} if domain and booking.start else set()
    values = {**booking.values, **booking.options}
    return {spoken(name): as_text(value) for name, value in values.items() if name not in told and value != DONTCARE}


def counted(name: str, value: str) -> str:
    """Such as "2 nights" and "1 guest", but "size M"."""
    if value.isdecimal() and name.endswith(("s", "people", "children")) and not name.endswith("ss"):
        return f"{value} {name.removesuffix('s') if value == '1' else name}"
    return f"{name} {value}"


def priced(definition: Definition, record: Record) -> Total | None:
    """Its total with the currency and any "from", if that is the one that its row gives."""
    booking, domain = record.booking, definition.domains.get(record.booking.domain)
    price = total(domain, dict(booking.row or {}), {**booking.options, **booking.values}) if domain else None
    return price if price and price.amount == booking.total else None


def written_total(definition: Definition, record: Record) -> str:
    if price := priced(definition, record):
        return f"from {price.text}" if price.is_from else price.text
    return "" if record.booking.total is None else str(record.booking.total)
