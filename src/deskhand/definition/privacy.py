"""Which columns are plainly meant for customers. Any doubt keeps a column private."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from deskhand.catalog.roles import mentions
from deskhand.definition.profiles import Profile
from deskhand.language.text import fold, has_han, spaced

_SECRET = re.compile(
    r"\b(?:pass(?:word|code)|pin|keypad|combination|(?:key ?safe|lock ?box)|(?:alarm|door|gate|entry|access|lock) code)"
    r"\b(?: is |[^.\d]{0,3}:|[^.\d]{0,15}\d{3})"
    r"|\b(?:do not|don't) (?:share|tell)(?: (?:this|with )?(?:guest|customer)|\W*$)|\bstaff only|密码"
)
_FULL_NAME = re.compile(r"(?:[A-Z][a-z'.-]* ){1,2}[A-Z][A-Za-z'-]+")
_OWN_DATES = ("date", "day", "when", "start", "begins", "departure", "departs", "end", "finish", "日期")
_UNSURE = "nothing shows that it is for customers"


def warning_signs(name: str, cells: Sequence[str]) -> str | None:
    """Why a column looks private, by its header or by what a cell says."""
    for reason, phrases in _audiences()["private"].items():
        if mentions(name, phrases):
            return str(reason)
    return "a cell may hold a secret" if any(_SECRET.search(fold(cell)) for cell in cells) else None


def why_private(column: Profile, others: Sequence[Profile]) -> str | None:
    if not column.cells:
        return "it is empty"
    if sign := warning_signs(column.name, column.cells):
        return sign
    if 2 * sum(cell.startswith(("{", "[{")) for cell in column.cells) > len(column.cells):
        return "it holds a program's data"
    header = spaced(column.name)
    if column.role != "person" and (header.endswith(" by") or mentions(header, ["staff"])):
        return "it is about a person"
    prices = [other for other in others if other.role == "price" and not mentions(other.name, ["cost"])]
    if mentions(header, ["cost"]) and any(other.type == "money" for other in prices):
        return "beside a price, it may be what the business pays"
    return None if _is_for_customers(column, header) else _UNSURE


def _is_for_customers(column: Profile, header: str) -> bool:
    if column.role in ("email", "stock") or (column.role != "postcode" and mentions(header, ["code", "notes"])):
        return False
    if column.type == "date":
        return mentions(header, _OWN_DATES) and len(header.split()) <= 2
    if column.role == "price":  # Any sum of money has this role, but a bare "Value" or "Amount" may be anything.
        return not mentions(header, ["value", "amount", "total", "balance"])
    if column.role not in (None, "notes") or column.type in ("boolean", "time"):
        return True
    if mentions(header, _audiences()["public"]):
        # "Wifi" may say yes or no, or give the password.
        return column.type != "text" or not any(
            re.fullmatch(r"(?=.*[a-zA-Z]{3})(?=.*\d{2})\S+", c) for c in column.cells
        )
    if column.type == "number":
        return column.unit is not None and column.unit != "%"
    # What is left is public if its cells sort the rows into kinds: words that recur, and are not people's names.
    words_only = sum(bool(re.search(r"[\d@]", cell)) for cell in column.cells) <= len(column.cells) / 5
    names = all(_FULL_NAME.fullmatch(cell) for cell in column.cells)
    short = all(len(cell) <= (8 if has_han(cell) else 40) for cell in column.cells)
    sorts = column.type == "list" or (column.type == "text" and column.repeats and column.distinct > 1 and short)
    return sorts and words_only and not names


@cache
def _audiences() -> Any:
    return yaml.safe_load((files("deskhand.language") / "audiences.yaml").read_text("utf-8"))
