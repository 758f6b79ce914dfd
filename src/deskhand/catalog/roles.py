"""What a column is for, by the words of its header and the look of its cells."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from pydantic import RootModel

import deskhand.language
from deskhand.language.pack import role_of
from deskhand.language.text import has_han, singular, spaced, words
from deskhand.system.yaml_files import read_yaml

_LOOKS = {
    "email": re.compile(r"[^@\s]+@[^@\s]+\.\w+"),
    "website": re.compile(r"(?:https?://|www\.)\S+"),
    "phone": re.compile(r"(?=(?:\D*\d){9,15}\D*$)(?:[+(0][\d ()./-]+|\d{3}[ .-]\d{3,4}[ .-]\d{4})"),
    "capacity": re.compile(
        r"(?:sleeps|seats) \d+|\D{0,6}[\d -]+(?:people|persons?|guests?|pax|seats?|人)", re.IGNORECASE
    ),
    "address": re.compile(
        r"\d[\w/-]*,? [\w .'-]*\b(?:st(?:reet)?|r(?:oa)?d|ave(?:nue)?|lane|blvd|dr(?:ive)?|way|hwy|highway)\b.*",
        re.IGNORECASE,
    ),
    "share": re.compile(r"[\d.,]+ ?%"),
}
_LEAST = ("min", "minimum", "least", "fewest", "最少", "最低")
_BY_TYPE = {"money": "price", "duration": "duration", "weekdays": "days", "prose": "notes"}


def mentions(header: str, phrases: Iterable[str], last: bool = False) -> bool:
    """Whether a header has one of the phrases, singular or plural; with `last`, at its end."""
    said = _padded(header)
    return any(
        phrase in header if has_han(phrase) else said.endswith(_padded(phrase)) if last else _padded(phrase) in said
        for phrase in phrases
    )


def roles_named(header: str) -> list[str]:
    """The roles that a header's words could mean, the likeliest first."""
    head = re.sub(r"(?i)\(s\)|[ _]names?$", "", header)
    return [
        role
        for role, meaning in _meanings().items()
        if mentions(header, meaning.get("words", ())) or mentions(head, meaning.get("only", ()), last=True)
    ]


def role_shown(cells: Sequence[str]) -> str | None:
    """The role that most of the cells have on their face, whatever the header."""
    for role, look in _LOOKS.items():
        if 2 * sum(len(cell) < 300 and bool(look.fullmatch(cell)) for cell in cells) > len(cells):
            return role
    return None


def column_role(header: str, kind: str, cells: Sequence[str]) -> str | None:
    fitting = (role for role in roles_named(header) if kind in _meanings()[role]["types"])
    journey = role if (role := role_of(header)) in ("origin", "destination") and kind == "text" else None
    if (shown := role_shown(cells)) == "share":  # A "rate" in per cent is no price.
        return None
    found = shown or journey or next(fitting, None) or _BY_TYPE.get(kind)
    return "min_party" if found == "capacity" and mentions(header, _LEAST) else found


@cache
def _padded(text: str) -> str:
    return f" {' '.join(map(singular, words(spaced(text))))} "


@cache
def _meanings() -> dict[str, dict[str, list[str]]]:
    path = Path(deskhand.language.__file__).with_name("headers.yaml")
    return read_yaml(path, RootModel[dict[str, dict[str, list[str]]]]).root
