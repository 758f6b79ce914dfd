"""Reads a column's text as a slot's type. A spelling that could mean two things is settled by the whole column."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal

from deskhand.definition.schema import DateOrder, SlotType
from deskhand.language.en import quantities as english
from deskhand.language.quantities import WEEKDAYS, Clock, Day, Quantity, scan
from deskhand.language.text import fold, has_han
from deskhand.language.zh import quantities as chinese

# Dates are "2027-03-12", times "19:30", and weekdays "friday", so every value is plain JSON and sorts rightly.
Value = str | int | float | bool

LIST_SEPARATOR = re.compile(r"\s*[,;|/、，；\n]\s*")
_BLANK = frozenset(
    ("", "-", "--", "—", "?", "n/a", "na", "#n/a", "null", "nan", "unknown", "tbc", "tbd", "未知", "暂无")
)
_BOOLEANS = {
    **dict.fromkeys(("yes", "y", "true", "t", "1", "x", "✓", "✔", "是", "有", "可以", "支持", "ja", "oui", "si"), True),
    **dict.fromkeys(("no", "n", "false", "f", "0", "none", "✗", "否", "无", "没有", "不支持", "nein", "non"), False),
}
_NUMBER = re.compile(r"(-?)[^\d.-]{0,4}?(-?)(\d[\d.,' ]*(?<![ ,'])|\.\d+)(e[+-]?\d+)?[^\d]{0,20}")
_NUMERIC_DATE = re.compile(r"(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)")
_MIDNIGHT = re.compile(r"[ t]0?0:00(:00(\.0+)?)?(z|[+-]\d\d:?\d\d)?$")


class CellError(ValueError):
    def __init__(self, cell: str, problem: str) -> None:
        super().__init__(f"'{cell}' {problem}")
        self.cell = cell

    @classmethod
    def not_a(cls, cell: str, kind: str) -> "CellError":
        return cls(cell, f"is not {'an' if kind == 'integer' else 'a'} {kind}")


@dataclass(frozen=True)
class Conventions:
    date_order: DateOrder | None = None
    decimal_mark: str | None = None
    # Whether the source stores numbers as numbers, so that its 1.234 cannot mean a thousand and more.
    typed: bool = False


@dataclass(frozen=True, slots=True)
class Cell:
    """A cell with its column's type. Only an exact one is a fact to compute with; any other is quoted as `text`."""

    text: str
    kind: Literal["exact", "from", "up_to", "range", "unknown"] = "unknown"
    value: Value | None = None  # Of a bound, its known end; of a range, its low end.
    high: Value | None = None
    values: tuple[Value, ...] = ()  # The items of a list, the one value of a text, or all that a range takes in.
    per: str | None = None  # What a price is for, such as "night".


def is_yes_or_no(text: str) -> bool:
    return text.lower() in _BOOLEANS


def is_blank(cell: str) -> bool:
    return cell.lower() in _BLANK


def read_cells(cells: Collection[str], kind: SlotType, conventions: Conventions) -> dict[str, Value]:
    """Each cell's value; cells that stand for "not known" are left out."""
    folded = {cell: fold(cell) for cell in cells if not is_blank(cell)}
    if kind == "text":
        return {cell: cell for cell in folded}
    read, values = reader(folded, kind, conventions), {}
    for cell, text in folded.items():
        if (value := read(text)) is None:
            raise CellError.not_a(cell, kind)
        values[cell] = value
    return values


def reader(folded: dict[str, str], kind: SlotType, conventions: Conventions) -> Callable[[str], Value | None]:
    """What reads the folded text of these cells, for any type but text."""
    if kind in ("integer", "number"):
        mark = decimal_mark(folded, kind, conventions)
        return lambda text: None if (n := read_number(text, mark)) is None or (kind == "integer" and n % 1) else n
    if kind == "date":
        order = conventions.date_order or _date_order(folded)
        return lambda text: _date(text, order)
    return _BOOLEANS.get if kind == "boolean" else _time if kind == "time" else _weekday


@lru_cache(maxsize=4096)
def read_cell(cell: str, kind: SlotType) -> Value:
    """A value that the developer wrote in YAML."""
    if (value := read_cells([cell], kind, Conventions(typed=True)).get(cell)) is None:
        raise CellError(cell, "is not a value")
    return value


def clock_text(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def clock_minutes(text: str) -> int:
    return int(text[:2]) * 60 + int(text[3:])


def tidy_number(value: float) -> int | float:
    return int(value) if value == int(value) else value


def decimal_mark(cells: dict[str, str], kind: SlotType, conventions: Conventions) -> str:
    if conventions.decimal_mark and not conventions.typed:
        return conventions.decimal_mark
    doubtful = None
    marks: list[str]
    for cell, text in cells.items():
        if not (marks := re.findall(r"(?<=\d)[.,](?=\d)", text)):
            continue
        other = "," if marks[-1] == "." else "."
        if len(marks) > 1:
            return marks[-1] if other in marks else other
        if not re.search(r"(?<!\d)[1-9]\d{0,2}[.,]\d{3}(?!\d)", text):
            return marks[-1]
        doubtful = cell, other
    if doubtful is None or conventions.typed:
        return "."
    if kind == "integer" or re.search("[£$€¥]", doubtful[0]):
        return doubtful[1]
    raise CellError(doubtful[0], "could have a decimal mark or a thousands mark. Set decimal_mark to '.' or ','")


def read_number(text: str, mark: str) -> int | float | None:
    if text in ("free", "免费"):
        return 0
    if not (match := _NUMBER.fullmatch(text)):
        return None
    units, _, fraction = match[3].partition(mark)
    if not re.fullmatch(r"\d{0,15}|\d{1,3}([.,' ]\d{2,3}){0,4}[.,' ]\d{3}", units) or not re.fullmatch(
        r"\d*", fraction
    ):
        return None
    value = float(f"{match[1] or match[2]}{re.sub(r'[^0-9]', '', units)}.{fraction}{match[4] or ''}")
    return None if abs(value) > 1e15 else tidy_number(value)


def _date_order(cells: dict[str, str]) -> DateOrder:
    parts = {cell: match for cell, text in cells.items() if (match := _NUMERIC_DATE.match(text))}
    if any(int(match[1]) > 12 for match in parts.values()):
        return "dmy"
    if any(int(match[2]) > 12 for match in parts.values()):
        return "mdy"
    for cell, match in parts.items():
        if int(match[1]) != int(match[2]):
            raise CellError(cell, "could have the day or the month first. Set date_order to dmy or mdy")
    return "dmy"


def _date(text: str, order: DateOrder) -> str | None:
    text = _MIDNIGHT.sub("", text)
    if re.fullmatch(r"[45]\d{4}", text):  # A spreadsheet's count of days, saved without its format.
        return (date(1899, 12, 30) + timedelta(int(text))).isoformat()
    if match := _NUMERIC_DATE.fullmatch(text):
        day, month = (match[1], match[2]) if order == "dmy" else (match[2], match[1])
        text = f"{match[3] if len(match[3]) == 4 else '20' + match[3]}-{month}-{day}"
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)
    text = re.sub(r"[- ]([a-z]{3,9})[- ](?:20)?(\d\d)$", r" \1 20\2", text)
    # A date without its year would change its meaning from day to day.
    found = _quantity(text) if re.search(r"\d{4}", text) else None
    return found.readings[0].isoformat() if isinstance(found, Day) and found.readings else None


def _time(text: str) -> str | None:
    text = re.sub(r"^(\d\d?)[.h]?(\d\d)$", r"\1:\2", re.sub(r"(?<=:\d\d):\d\d(\.\d+)?", "", text))
    found = _quantity(text)
    if not isinstance(found, Clock) or not found.readings:
        return None
    # A table is on the 24-hour clock unless it says otherwise.
    late = text.startswith("12:") or re.match("下午|晚上|中午12", text)
    return clock_text(found.readings[-1 if late else 0])


def _weekday(text: str) -> str | None:
    found = _quantity(text if has_han(text) else f"on {text}")
    named = isinstance(found, Day) and found.readings and not re.search(r"\d\d|to|[今明后]", text)
    return WEEKDAYS[found.readings[0].weekday()] if named and isinstance(found, Day) else None


def _quantity(text: str) -> Quantity | None:
    found = scan(text, date(2000, 1, 1), chinese.RULES if has_han(text) else english.RULES)
    return found[0].quantity if len(found) == 1 else None
