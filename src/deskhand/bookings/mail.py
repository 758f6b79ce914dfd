"""Sends the outbox's notices through the business's mail server."""

import hashlib
import logging
import os
import smtplib
import ssl
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.message import EmailMessage
from email.utils import format_datetime, formataddr, parseaddr
from typing import Self
from urllib.parse import unquote, urlsplit

import sqlalchemy as sql

from deskhand.bookings.customers import is_email
from deskhand.bookings.diary import Diary
from deskhand.bookings.feed import calendar
from deskhand.bookings.letters import Letters
from deskhand.errors import SetupError
from deskhand.language.text import one_line
from deskhand.store.holds import read_holds
from deskhand.store.notices import Notice, Notices
from deskhand.store.records import Record
from deskhand.store.tables import conversations, events

log = logging.getLogger(__name__)

_TIMEOUT = 15.0
_PORTS = {"smtp": 587, "smtps": 465}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class MailSettings:
    url: str = field(repr=False)
    sender: str
    staff: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls) -> Self | None:
        if not (url := os.environ.get("DESKHAND_SMTP_URL")):
            return None
        try:
            parts = urlsplit(url)
            is_sound = parts.scheme in _PORTS and parts.hostname and parts.port != 0
        except ValueError:
            is_sound = False
        if not is_sound:
            raise SetupError("DESKHAND_SMTP_URL must be like smtp://USER:PASSWORD@HOST:587 or smtps://HOST.")
        sender = one_line(os.environ.get("DESKHAND_MAIL_FROM", ""))
        staff = tuple(filter(None, map(str.strip, os.environ.get("DESKHAND_STAFF_EMAIL", "").split(","))))
        if not is_email(parseaddr(sender)[1]):
            raise SetupError("Set DESKHAND_MAIL_FROM to the address that mail comes from.")
        if not all(map(is_email, staff)):
            raise SetupError("DESKHAND_STAFF_EMAIL must be e-mail addresses with commas between them.")
        return cls(url, sender, staff)


class Mailer:
    """`clock` gives the time that the assistant believes it is."""

    def __init__(self, diary: Diary, settings: MailSettings, clock: Callable[[], datetime]) -> None:
        self._definition, self._store, self._settings, self._clock = diary.definition, diary.store, settings, clock
        self._notices, self._letters = Notices(diary.store), Letters(diary.definition)

    def send_one(self) -> bool:
        """Whether another may follow at once."""
        now = self._definition.local(self._clock())
        if not (notice := self._notices.take(now.timestamp())):
            return False
        try:
            if message := self._message(notice, now):
                self._send(message)
        except OSError as error:
            is_final = _is_final(error)
            # The server's own words may quote the address.
            what = f"{type(error).__name__} {getattr(error, 'smtp_code', '')}".strip()
            log.warning(
                "An e-mail was not sent (%s). It %s.", what, "is dropped" if is_final else "will be tried again"
            )
            if not is_final:
                self._notices.put_off(notice)
                return False
        self._notices.settle(notice)
        return True

    def _message(self, notice: Notice, now: datetime) -> EmailMessage | None:
        """None for one that has nobody to go to, or is no longer true."""
        record, conversation, changes = self._about(notice)
        booking = record and record.booking
        address = booking.customer.get("email", "") if booking else ""
        recipients = self._settings.staff if notice.to_staff else (address,) * is_email(address)
        is_stale = booking and booking.status == "cancelled" and notice.kind != "cancelled" and not notice.to_staff
        has_begun = notice.kind == "reminder" and booking and booking.start and booking.start <= now
        if not recipients or is_stale or has_begun or not (record or notice.kind == "handoff"):
            return None
        subject, body = self._letters.write(notice.kind, notice.to_staff, record, conversation)
        name, sender = parseaddr(self._settings.sender)
        # The same each time, so that a mailbox which gets it twice shows it once.
        own = hashlib.sha256(f"{self._store.database.signing_key()} {notice.id}".encode()).hexdigest()[:32]
        message = EmailMessage()
        message["From"] = formataddr((name or one_line(self._definition.name), sender))
        message["To"] = ", ".join(recipients)
        message["Subject"] = subject
        message["Date"] = format_datetime(datetime.now(UTC))
        message["Message-ID"] = f"<{own}@{sender.rpartition('@')[2]}>"
        message["Auto-Submitted"] = "auto-generated"
        message.set_content(body, cte="quoted-printable")
        if record and record.booking.start and not notice.to_staff and notice.kind != "reminder":
            content = calendar(self._definition, [record], for_staff=False, sequence=changes)
            kind = {"method": "PUBLISH", "charset": "utf-8"}
            message.add_attachment(content, "text", "calendar", filename="booking.ics", params=kind)
        return message

    def _about(self, notice: Notice) -> tuple[Record | None, str, int]:
        """The booking, the conversation's id, and how often the booking has changed."""
        with self._store.database.reading() as connection:
            record = self._store.ledger.numbered(connection, notice.booking_id or 0)
            if notice.kind == "unknown":
                held = (hold.record for hold in read_holds(connection, self._store.assistant))
                record = next((one for one in held if one.booking.reference == notice.reference), None)
            name = connection.scalar(sql.select(conversations.c.name).filter_by(id=notice.conversation_id or 0))
            count = sql.select(sql.func.count()).where(events.c.booking_id == (notice.booking_id or 0))
            return record, name or "", max(connection.execute(count).scalar_one() - 1, 0)

    def _send(self, message: EmailMessage) -> None:
        url = urlsplit(self._settings.url)
        host, port = url.hostname or "", url.port or _PORTS[url.scheme]
        if url.scheme == "smtps":
            server: smtplib.SMTP = smtplib.SMTP_SSL(host, port, timeout=_TIMEOUT, context=ssl.create_default_context())
        else:
            server = smtplib.SMTP(host, port, timeout=_TIMEOUT)
        with server:
            server.ehlo()
            # A password never crosses a network in the clear.
            if url.scheme == "smtp" and host not in _LOOPBACK and (url.username or server.has_extn("starttls")):
                server.starttls(context=ssl.create_default_context())
            if url.username:
                server.login(unquote(url.username), unquote(url.password or ""))
            server.send_message(message)


def _is_final(error: OSError) -> bool:
    """Whether it is this message that the server will never take. A wrong password is mended, and then mail flows."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(code in (550, 551, 553, 501) for code, _ in error.recipients.values())
    return isinstance(error, smtplib.SMTPNotSupportedError) and "SMTPUTF8" in str(error)
