"""Numbers, money, lengths of time, times and dates in cells, which may be bounds or ranges: "from £30", "8-10"."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from deskhand.catalog.cells import Cell, CellError, Value, read_number, tidy_number
from deskhand.catalog.durations import MINUTE, read_duration

MINUTES = {"minute": 1, "hour": 60, "night": 1440, "day": 1440, "week": 10_080, "month": 44_640}
CURRENCY = re.compile(
    r"[£$€¥₹₩₽₺₪฿元块]|(?<![a-z])(?:gbp|usd|eur|euros?|cny|rmb|jpy|aud|cad|nzd|chf|inr|sek|nok|dkk|pln|zar|kr|z[lł]|dollars?|pounds?)(?![a-z])"
)
_TIME_UNITS = {
    "minute": r"min(?:ute)?s?|分钟?",
    "hour": r"h(?:ou)?rs?|h|个?小时",
    "night": r"n(?:igh)?ts?|晚",
    "day": r"days?|天",
    "week": r"w(?:ee)?ks?|周",
    "month": r"months?|个月",
}
_TIME_UNIT = re.compile("(?<![a-z])(?:{})(?![a-z])".format("|".join(f"(?P<{u}>{p})" for u, p in _TIME_UNITS.items())))
_TWO_ENDS = re.compile(r"(?:[-~至到]|\bto\b) ?\d")
_RATES = {
    "person": r"pp|p/p|pppn|(?:per |a |/ ?)(?:person|head|adult|guest)|[每/][人位]|人均",
    "night": r"pn|pppn|p/n|nightly|(?:per |a |/ ?)n(?:igh)?t|[每/]晚",
    "day": r"daily|day rate|(?:per |a |/ ?)day|[每/][天日]",
    "hour": r"ph|p/h|hourly|(?:per |an |/ ?)h(?:ou)?r?|[每/]小时",
    "week": r"pw|weekly|(?:per |a |/ ?)w(?:ee)?k|[每/]周",
    "month": r"pcm|monthly|(?:per |a |/ ?)month|[每/]月",
}
_RATE = re.compile(
    "(?:{})(?![a-z])".format("|".join(f"(?P<{per}>(?:(?<![a-z])|(?=/))(?:{p}))" for per, p in _RATES.items()))
)
_FROM = re.compile(
    r"(?:(?:start(?:s|ing) )?from|start(?:s|ing) at|min(?:imum|\.)?|at least|over|>=?|≥|至少)[ :]*(.+)"
    r"|(.+?) ?(?:\+|\b(?:or more|and (?:up|over)|upwards|onwards|min(?:imum))|起|以上)(\D*)"
)
_UP_TO = re.compile(
    r"(?:up ?to|max(?:imum|\.)?|at most|under|until|<=?|≤|最多)[ :]*(.+)"
    r"|(.+?) ?(?:\b(?:max|or (?:less|fewer))|以[下内])(\D*)"
)
_RANGE = re.compile(r"(?<=\S)(?: ?[-—~至到] ?| to | or |(?<=\d) ?/ ?(?=\D?\d))")
_ASIDE = re.compile(r"(?<=\S) ?\([^()]*\)$|\*+$|^(?:approx\w*\.?|about|around|c\.|~|约) ?")
_SCALED = re.compile(r"(\D{0,4}\d+(?:[.,]\d{1,2})?) ?([kp¢万])(?![^\W元])(\D*)")
_SCALES = {"k": "1000", "万": "10000", "p": "0.01", "¢": "0.01"}
_LONGEST = 80  # characters


def read_span(text: str, folded: str, read: Callable[[str], Value | None]) -> Cell:
    """`read` gives the value of one end."""
    if len(folded) > _LONGEST:
        return Cell(text)
    bare = _ASIDE.sub("", folded)
    # A reader skips a unit or a sign beside its number, and so would skip the "+" of "8+".
    for kind, pattern in (("from", _FROM), ("up_to", _UP_TO)):
        if match := pattern.fullmatch(bare):
            inner = _closed(text, "".join(filter(None, match.groups())), read)
            if inner.kind != "unknown":
                return replace(inner, kind="from" if kind == "from" else "up_to") if inner.kind == "exact" else inner
    return _closed(text, bare, read)


def is_rough(folded: str) -> bool:
    """Whether an amount is hedged, or has another beside it: "about £30", "£30 (£25 for members)"."""
    return any(aside.start() == 0 or re.search(r"\d", aside[0]) for aside in _ASIDE.finditer(folded))


def _closed(text: str, bare: str, read: Callable[[str], Value | None]) -> Cell:
    if (value := read(bare)) is not None:
        return Cell(text, "exact", value, value)
    for dash in _RANGE.finditer(bare):
        first, last = bare[: dash.start()], bare[dash.end() :]
        # In "30-45 min" the unit is written once.
        shared = re.sub(r".*\d", "", last) if first[-1].isdigit() else ""
        for low, high in ((read(first + shared), read(last)), (read(first), read(last))):
            if low is not None and high is not None and low <= high:  # type: ignore[operator]
                return Cell(text, "range", low, high)
    return Cell(text)


def read_amount(text: str, mark: str, money: bool) -> int | float | None:
    """A number, with whatever unit stands beside it. Money may be "£1.2k" or "50p"."""
    if money and "%" in text:
        return None
    if money and (scaled := _SCALED.fullmatch(text)) and not (scaled[2] == "p" and CURRENCY.search(text)):
        number = read_number(scaled[1].replace(",", "."), ".")
        return None if number is None else tidy_number(float(Decimal(str(number)) * Decimal(_SCALES[scaled[2]])))
    return read_number(text, mark)


def read_minutes(text: str, bare_unit: str) -> int | None:
    """One length of time, and not a range of them. A number alone is in `bare_unit`."""
    try:
        return None if _TWO_ENDS.search(text) else read_duration(text, MINUTES[bare_unit] * MINUTE) // MINUTE
    except CellError:
        return None


def time_unit(text: str) -> str | None:
    """The last unit of time that folded `text` names."""
    return next((match.lastgroup for match in reversed(list(_TIME_UNIT.finditer(text)))), None)


def rate_of(text: str) -> str | None:
    """What a price is for, by folded `text`: "night" for "£80 per night" or "nightly rate"."""
    return match.lastgroup if (match := _RATE.search(text)) else None
