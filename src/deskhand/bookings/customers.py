"""Checks and compares contact details. They are kept as they were typed."""

import re
import unicodedata
from collections.abc import Mapping

from deskhand.errors import SetupError, suggest
from deskhand.language.text import fold, key

_DIGITS = range(7, 16)  # E.164 allows 15.
_LONGEST = 254  # characters, which is the limit of an e-mail address
_PHONE = re.compile(r"\+?[\d\s()./-]+")
_SUBSCRIBER_DIGITS = 9


def known_region(written: str) -> str:
    from phonenumbers import SUPPORTED_REGIONS

    region = {"UK": "GB"}.get(written.upper(), written.upper())
    if region not in SUPPORTED_REGIONS:
        raise SetupError(f"region: '{written}' is not a country's code. {suggest(region, sorted(SUPPORTED_REGIONS))}")
    return region


def is_phone(text: str, region: str | None) -> bool:
    """Any possible number will do, whether or not it is in use."""
    return _phone(text, region) is not None


def is_email(text: str) -> bool:
    from email_validator import EmailNotValidError, validate_email

    try:
        validate_email(text.strip()[: _LONGEST + 1], check_deliverability=False, test_environment=True)
    except EmailNotValidError:
        return False
    return True


def is_valid(field: str, text: str, region: str | None) -> bool:
    if field == "name":
        return len(text) <= _LONGEST and any(map(str.isalpha, text))
    return is_phone(text, region) if field == "phone" else is_email(text)


def comparable(field: str, text: str, region: str | None) -> str:
    """The same string for all the ways of writing one detail."""
    if field != "phone":
        return key(text) if field == "name" else text.strip().casefold()
    number = _phone(text, region) or digits(text)
    # With no region, a country's code cannot be told from a trunk prefix.
    return number if region else number[-_SUBSCRIBER_DIGITS:]


def proofs(customer: Mapping[str, str]) -> tuple[str, ...]:
    """The details with which a customer shows that a booking is theirs."""
    return tuple(field for field in ("phone", "email") if customer.get(field)) or ("name",) * bool(customer.get("name"))


def digits(text: str) -> str:
    return "".join(str(int(digit)) for digit in re.findall(r"\d", text))


def _phone(text: str, region: str | None) -> str | None:
    text = unicodedata.normalize("NFKC", text[:_LONGEST]).strip()
    if not region:
        return digits(text) if _PHONE.fullmatch(text) and len(digits(text)) in _DIGITS else None
    import phonenumbers

    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        return None
    possible = phonenumbers.is_possible_number(number)
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) if possible else None


def searchable(customer: Mapping[str, str]) -> str:
    """The details as staff look for them: a phone number by its digits, and the rest without case or accents."""
    return " ".join(digits(text) if field == "phone" else fold(text) for field, text in customer.items())
