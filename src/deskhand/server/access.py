"""Who may do what: the operator's key, a customer's token for one conversation, and the staff's sign-in."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address

from fastapi import HTTPException, Request
from itsdangerous import BadData, Signer, URLSafeSerializer, URLSafeTimedSerializer

from deskhand.server.rates import Rate
from deskhand.server.settings import Settings

COOKIE = "deskhand_staff"
SHIFT = 12 * 3600  # seconds that a sign-in lasts

_VISITOR = re.compile(r"web-[0-9a-f]{32}")
_PROXIED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_MESSAGES_AN_ADDRESS = 5  # times a conversation's rate
_FAILED_SIGN_INS = 10


@dataclass(frozen=True)
class Session:
    """A member of staff's sign-in. Their forms must carry `token`."""

    token: str
    name: str


class Access:
    def __init__(self, settings: Settings, assistant: str) -> None:
        self._settings = settings
        self._tokens = URLSafeSerializer(settings.signing_key, f"customer of {assistant}")
        # A new password ends every sign-in.
        self._cookies = URLSafeTimedSerializer(settings.signing_key, f"staff {settings.password}")
        # And it ends every feed, unless it is made up at each start.
        self._feeds = Signer(settings.signing_key, f"feed {assistant} {settings.password * settings.is_password_kept}")
        self.invitation = Signer(settings.signing_key, "study").get_signature(assistant).decode()
        self.messages = Rate(settings.rate, "messages in a conversation")
        self._from_address = Rate(settings.rate * _MESSAGES_AN_ADDRESS, "messages from an address")
        self._sign_ins = Rate(_FAILED_SIGN_INS, "wrong passwords")

    def new_visitor(self) -> tuple[str, str]:
        """A conversation's id and its token. Nothing is stored before the first message."""
        name = f"web-{secrets.token_hex(16)}"
        return name, self._tokens.dumps(name)

    def feed_secret(self, resource: str) -> str:
        """Each resource's feed has its own, and with no resource so has the whole diary's."""
        return self._feeds.get_signature(resource.encode(errors="replace")).decode()

    def count_visitor(self, request: Request) -> None:
        self._from_address.count(_address(request))

    def admit_operator(self, request: Request, given: str | None) -> None:
        key = self._settings.key
        if self._conversation_of(given):
            raise HTTPException(403, "A customer's token is good only for the messages of its own conversation.")
        if not (same(given, key) if key else self.is_local(request)):
            hint = "Send the key as a bearer token." if key else "Start the server with DESKHAND_SERVER_KEY set."
            raise HTTPException(401, f"This needs the server's key. {hint}", {"WWW-Authenticate": "Bearer"})

    def admit(self, request: Request, given: str | None, conversation: str, customers: bool = True) -> bool:
        """Returns whether the caller is a customer. A browser's conversation is closed to callers without a key."""
        if customers and self._conversation_of(given) == conversation:
            return True
        self.admit_operator(request, given)
        if _VISITOR.fullmatch(conversation) and not self._settings.key:
            raise HTTPException(401, "This conversation needs its token.", {"WWW-Authenticate": "Bearer"})
        return False

    def is_local(self, request: Request) -> bool:
        """Whether a request comes from this machine, and neither through a proxy nor from another site's page."""
        headers, own = request.headers, f"{request.url.scheme}://{request.headers.get('host')}"
        if not self._settings.loopback or any(name in headers for name in _PROXIED):
            return False
        return is_loopback(re.sub(r":\d+$", "", headers.get("host", ""))) and headers.get("origin", own) == own

    def sign_in(self, request: Request, password: str, name: str) -> str | None:
        """The cookie, if the password is right."""
        self._sign_ins.check(_address(request))
        if same(password, self._settings.password):
            return self._cookies.dumps(f"{secrets.token_hex(16)} {name}")
        self._sign_ins.count(_address(request))
        return None

    def session(self, request: Request) -> Session | None:
        """By the cookie alone: the store knows whether it has been ended."""
        with suppress(BadData):
            token, _, name = str(self._cookies.loads(request.cookies.get(COOKIE, ""), SHIFT)).partition(" ")
            return Session(token, name or "Staff")
        return None

    def _conversation_of(self, token: str | None) -> str | None:
        with suppress(BadData):
            return str(self._tokens.loads(token)) if token else None
        return None


def same(given: str | None, secret: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), secret.encode(errors="replace"))


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.strip("[]")).is_loopback
    return host.lower() == "localhost"


def _address(request: Request) -> str:
    return request.client.host if request.client else ""
