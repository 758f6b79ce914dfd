"""Bookings as iCalendar (RFC 5545): the staff's private feed, and the file in a customer's e-mail."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from deskhand.bookings.calendars import OWN_EVENT
from deskhand.bookings.diary import Diary
from deskhand.bookings.letters import Letters
from deskhand.bookings.rows import resource_key
from deskhand.catalog.durations import LONGEST
from deskhand.definition.domains import Definition
from deskhand.store.agenda import Agenda
from deskhand.store.records import Record

_PAST_SHOWN = timedelta(days=31)


def feed(diary: Diary, now: datetime, resource: str | None = None) -> bytes:
    """The bookings in force from a month ago on. It holds the customers' details."""
    now, wanted = diary.books(now).now, resource and resource_key(resource)
    window = int((now - _PAST_SHOWN).timestamp()), int((now + 2 * LONGEST).timestamp())
    found = Agenda(diary.store).between(*window)
    return calendar(
        diary.definition, (r for r in found if r.span and wanted in (None, r.span.resource)), for_staff=True
    )


def calendar(definition: Definition, records: Iterable[Record], for_staff: bool, sequence: int = 0) -> bytes:
    """A customer's calendar replaces an event with one of a higher `sequence`."""
    import icalendar

    whole, letters = icalendar.Calendar(), Letters(definition)
    about = {"version": "2.0", "prodid": "-//Deskhand//Diary//EN", "method": "PUBLISH"}
    for name, text in (about | ({"x-wr-calname": definition.name} if for_staff else {})).items():
        whole.add(name, text)
    for record in records:
        booking, event = record.booking, icalendar.Event()
        what = ", ".join(dict.fromkeys(filter(None, (booking.label or booking.domain, booking.resource))))
        who = booking.customer.get("name") if for_staff else definition.name
        event.add("uid", f"{record.id}-{booking.reference}{OWN_EVENT}")
        event.add("dtstamp", datetime.now(UTC))
        event.add("sequence", sequence)
        event.add("summary", f"{who}: {what}" if who else what)
        event.add("description", letters.describe(record, for_staff))
        event.add("status", "CANCELLED" if booking.status == "cancelled" else "CONFIRMED")
        for name, moment in (("dtstart", booking.start), ("dtend", booking.end)):
            if moment:
                event.add(name, moment.date() if record.whole_days else moment.astimezone(UTC))
        whole.add_component(event)
    return bytes(whole.to_ical())
