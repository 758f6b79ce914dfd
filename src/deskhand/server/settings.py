"""What the supervisor settles once, and hands to every worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from deskhand.bookings.mail import MailSettings
from deskhand.dialogue.setups import Setup


@dataclass(frozen=True)
class Chatwoot:
    url: str
    token: str = field(repr=False)
    secret: str | None = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Settings:
    folder: Path
    store: str | None = field(repr=False)
    setup: Setup
    now: datetime | None = None
    queue: int  # Calls to the language model that may run or wait at once.
    rate: int  # Messages a minute in one conversation.
    grader: str | None = "small"
    expire_days: int | None = None
    log_messages: bool = False
    key: str | None = field(repr=False)
    password: str = field(repr=False)
    is_password_kept: bool = False  # Whether it is the same at the next start.
    chatwoot: Chatwoot | None = None
    widget_origins: tuple[str, ...] = ()  # The sites whose pages may use the Rasa channel without the key.
    mail: MailSettings | None = None

    # The supervisor fills these in.
    loopback: bool = False
    verbose: bool = False
    signing_key: str = field(default="", repr=False)
    relay: tuple[str, bytes] = field(default=("", b""), repr=False)
    arms: Mapping[str, Setup] = field(default_factory=dict)  # The study's, by name.

    def moment(self, real: datetime | None = None) -> datetime:
        """The time that the assistant believes it is, or was."""
        return self.now or real or datetime.now(UTC)
