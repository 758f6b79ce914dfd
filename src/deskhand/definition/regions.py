"""Guesses the country that a business is in, and whether it writes the day or the month first."""

import re
from collections.abc import Sequence
from contextlib import suppress

import phonenumbers
from babel import Locale, UnknownLocaleError
from babel.core import get_global

from deskhand.definition.profiles import Profile
from deskhand.definition.schema import DateOrder

# Only the signs that one country uses.
_CURRENCIES = {"£": "GB", "GBP": "GB", "USD": "US", "元": "CN", "₹": "IN", "AUD": "AU", "CAD": "CA", "NZD": "NZ"}


def guess_region(columns: Sequence[Profile], timezone: str) -> str | None:
    for column in columns:
        if column.role == "phone" and column.cells:
            with suppress(phonenumbers.NumberParseException):
                if region := phonenumbers.region_code_for_number(phonenumbers.parse(column.cells[0])):
                    return str(region)
    signs = (_CURRENCIES.get(column.unit or "") for column in columns if column.type == "money")
    return next(filter(None, signs), _region_of(timezone))


def zones_of(region: str) -> list[str]:
    return sorted(get_global("territory_zones").get(region, ()))


def is_foreign(timezone: str, region: str) -> bool:
    """Whether it is another country's, or like UTC no country's."""
    return _region_of(timezone) != region


def guess_timezone(computers: str, region: str | None) -> str:
    """A server's clock is often left at UTC, which says nothing of where the business is."""
    zones = zones_of(region) if region and not _region_of(computers) else []
    return zones[0] if len(zones) == 1 else computers


def _region_of(timezone: str) -> str | None:
    territories = get_global("zone_territories")
    local = territories.get(timezone) or territories.get(get_global("zone_aliases").get(timezone, timezone))
    return str(local) if local in phonenumbers.SUPPORTED_REGIONS else None


def guess_date_order(columns: Sequence[Profile], region: str | None) -> DateOrder | None:
    """A date such as 13/04 settles it. Otherwise it is the region's custom."""
    for cell in (cell for column in columns if column.type == "date" for cell in column.cells):
        if (parts := re.match(r"(\d\d?)[-/. ](\d\d?)[-/. ]", cell)) and max(int(parts[1]), int(parts[2])) > 12:
            return "dmy" if int(parts[1]) > 12 else "mdy"
    with suppress(UnknownLocaleError, ValueError):
        pattern = Locale.parse(f"und_{region}").date_formats["short"].pattern if region else ""
        return "dmy" if pattern.startswith("d") else "mdy" if pattern.startswith("M") else None
    return None
