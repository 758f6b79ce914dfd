"""Finds a booking for someone who has its reference and one of its customer's details."""

import hashlib
import re
from collections.abc import Mapping
from datetime import datetime

import sqlalchemy as sql

from deskhand.bookings.customers import comparable, proofs
from deskhand.bookings.orders import NotFound
from deskhand.language.text import one_line
from deskhand.store.ledger import Ledger
from deskhand.store.records import Record
from deskhand.store.tables import guesses

MOST_GUESSES = 5
_GUESSES_COUNT_FOR = 3600  # seconds


def spellings(reference: str) -> tuple[str, str]:
    """As it was typed, which an action's own may need, and as ours are written."""
    typed = one_line(reference)[:64]
    return typed, re.sub(r"[\s#-]", "", typed).upper()[:64]


def look_up(
    connection: sql.Connection,
    ledger: Ledger,
    reference: str,
    details: Mapping[str, str],
    region: str | None,
    now: datetime,
) -> Record | NotFound:
    """Guesses at a reference that does not exist count too, or the limit would show which ones do."""
    given = {field: form for field, text in details.items() if (form := comparable(field, text, region))}
    typed, plain = spellings(reference)
    moment, about = int(now.timestamp()), {"assistant": ledger.assistant, "reference": plain}
    ledger.lock(connection)
    old = guesses.c.made <= moment - _GUESSES_COUNT_FOR
    connection.execute(guesses.delete().filter_by(assistant=ledger.assistant).where(old))
    wrong = set(connection.scalars(sql.select(guesses.c.digest).filter_by(**about)))
    if len(wrong) >= MOST_GUESSES:
        return NotFound(locked=True)
    for record in ledger.named(connection, typed, typed.upper(), plain):
        customer = record.booking.customer
        if any(given.get(field) == comparable(field, customer[field], region) for field in proofs(customer)):
            return record
    digest = hashlib.sha256(repr((plain, sorted(given.items()))).encode()).hexdigest()
    if given and digest not in wrong:
        connection.execute(guesses.insert(), about | {"digest": digest, "made": moment})
        wrong.add(digest)
    return NotFound(locked=len(wrong) >= MOST_GUESSES)
