"""A column's type, by most of its cells, and how to read a cell of it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from deskhand.catalog.amounts import CURRENCY, MINUTES, rate_of, read_amount, read_minutes, read_span, time_unit
from deskhand.catalog.cells import (
    LIST_SEPARATOR,
    Cell,
    CellError,
    Conventions,
    Value,
    decimal_mark,
    is_blank,
    reader,
    tidy_number,
)
from deskhand.catalog.hours import read_week
from deskhand.catalog.roles import mentions, role_shown, roles_named
from deskhand.definition.schema import SlotType
from deskhand.language.quantities import WEEKDAYS
from deskhand.language.text import fold, key, spaced

ColumnType = Literal["text", "list", "prose", "boolean", "number", "money", "duration", "time", "date", "weekdays"]
# Each distinct cell that is not blank, the commonest first, and how many rows have it.
Counts = Mapping[str, int]

_SAMPLE = 200
_OPENING = 100  # The characters of a cell that show its type.
_LONGEST_VALUE = 30  # characters, on average
_CODES = ("phone", "postcode", "email", "website")
# "Room 4" is a name, "0201" a code, and "1st" a place in an order.
_NOT_A_NUMBER = re.compile(r"0\d|\d+(?:st|nd|rd|th)\b|(?!free|免费|from|up ?to|max|min|over|under|approx|about)[^\W\d]")
_DAY_NAME = re.compile(r"\b(?:mon|tue|wed|thu|fri|sat|sun|daily|every|week)|周|星期|每[天日]")
_QUALIFIED = re.compile(r"(yes|no)\s*[-,(:;].*")
_CONDITION = re.compile(r"\b(?:if|only|request|ask|arrangement|except|but|unless|some)\b")


@dataclass(frozen=True)
class Format:
    type: ColumnType
    # None for words, which a vocabulary spells.
    read: Callable[[str], Cell] | None = None
    unit: str | None = None
    per: str | None = None


def infer(header: str, counts: Counts, conventions: Conventions) -> Format:
    sample = dict(islice(counts.items(), _SAMPLE))
    named = roles_named(header)
    if sample and role_shown(list(sample)) not in _CODES:
        for candidate in _candidates(header, named, sample, counts, conventions):
            # Where the header says that it is an amount, a few amounts among many a "POA" bear it out.
            expected = candidate.type == "money" and "price" in named
            if (share := _share(candidate, sample)) > 0.5 or (expected and share >= 0.25):
                return candidate
    return Format(_wording(named, sample))


def declared(header: str, kind: SlotType, listed: bool, counts: Counts, conventions: Conventions) -> Format:
    """The format that a slot's type asks for. A few odd cells are unknown, but a column of them is a mistake."""
    if kind == "text":
        return Format("list" if listed else "text")
    if kind == "weekday":
        found = Format("weekdays", _weekdays)
    elif listed:
        parts = {part: fold(part) for cell in counts for part in LIST_SEPARATOR.split(cell) if not is_blank(part)}
        read = reader(parts, kind, conventions)
        found = Format("list", lambda text: _items(text, read))
    elif kind in ("integer", "number"):
        units = {time_unit(fold(cell)) for cell in islice(counts, _SAMPLE)} - {None}
        money = _is_money(header, counts)
        # Of "45 min" and "2 hrs", the numbers alone would put the longer first.
        mixed = len(units) > 1 and not money
        found = _duration(header, counts) if mixed else _number(header, counts, conventions, money, kind)
    elif kind == "boolean":
        found = _boolean()
    else:
        found = _moment("date" if kind == "date" else "time", counts, conventions)
    sample = dict(islice(counts.items(), _SAMPLE))
    if sample and _share(found, sample) < 0.25:
        raise CellError.not_a(next(cell for cell in sample if not _share(found, {cell: 1})), kind)
    return found


def _candidates(
    header: str, named: list[str], sample: Counts, counts: Counts, conventions: Conventions
) -> Iterator[Format]:
    folded = [fold(cell[:_OPENING]) for cell in sample]

    def mostly(pattern: str | re.Pattern[str]) -> bool:
        return 2 * sum(bool(re.match(pattern, text)) for text in folded) > len(folded)

    if not mostly(r"\d") or (not named and set(folded) == {"0", "1"}):
        yield _boolean()
    if any(_DAY_NAME.search(text) for text in folded):  # "All" and "any" alone are not days.
        yield Format("weekdays", _weekdays)
    if set(named) & set(_CODES) or not any(re.search(r"\d|^an? |^half", text) for text in folded):
        return
    money = _is_money(header, sample)
    lasting = bool({"duration", "min_stay", "max_stay"} & set(named))
    clock = mostly(r"\D*\d\d?(?::\d\d|(?:\.\d\d)? ?[ap]\.?m\b|点)") and not mostly(r".*\d{4}")
    if not money and (not clock or re.search("duration|length|时长", fold(header))):
        lengths = _duration(header, sample)
        if any(map(time_unit, folded)) or (lasting and (_header_unit(header) or clock)):
            yield lengths
    dated = mentions(header, ("date", "日期"))
    with suppress(CellError):
        if mostly(r"\d+[-/. ]\d+[-/. ]\d+|.*(?:[a-z]{3}.*\d{4}|\d[- ][a-z]{3}|年)") or (dated and mostly(r"\d{5}$")):
            yield _moment("date", counts, conventions)
    if clock or ({"departs", "arrives", "opening"} & set(named) and mostly(r"\d\d?[.h]?\d\d\b")):
        yield _moment("time", counts, conventions)
    counted = "capacity" in named or role_shown(folded) == "capacity"
    # "1 king" and "2 singles" count different things.
    alike = len({re.sub(r"s\b|[^a-z]", "", text) for text in folded if text[:1].isdigit()} - {""}) <= 1
    with suppress(CellError):
        if money or counted or (alike and not mostly(_NOT_A_NUMBER)):
            yield _number(header, counts, conventions, money, "integer" if counted else "number")


def _share(found: Format, sample: Counts) -> float:
    assert found.read
    return sum(count for cell, count in sample.items() if found.read(cell).kind != "unknown") / sum(sample.values())


def _wording(named: list[str], sample: Counts) -> ColumnType:
    if {*_CODES, "address"} & set(named) or role_shown(list(sample)):
        return "text"
    parts = [part for cell in sample for part in LIST_SEPARATOR.split(cell) if key(part)]
    sentences = 4 * sum(bool(re.search(r" [a-z]{3,}[.!?]$|[a-z]{3}[.!?] |[。！]", cell)) for cell in sample) > len(
        sample
    )
    short = sum(map(len, parts)) <= _LONGEST_VALUE * len(parts) and not sentences
    recurring = len(set(map(key, parts))) <= (len(parts) - 1 if len(sample) < 12 else 0.7 * len(parts))
    several = len(parts) > len(sample) and {"features", "person", "food"} & set(named)
    if short and "notes" not in named and (several or (recurring and len(parts) >= 1.3 * len(sample))):
        return "list"
    return "prose" if sentences or "notes" in named or sum(map(len, sample)) > 40 * len(sample) else "text"


def _is_money(header: str, cells: Iterable[str]) -> bool:
    amounts = [fold(cell) for cell in islice(cells, _SAMPLE) if re.search(r"\d", cell)]
    signed = sum(bool(CURRENCY.search(text)) for text in amounts)
    named = {"price", "deposit"} & set(roles_named(header)) or CURRENCY.search(fold(spaced(header)))
    return 2 * signed > len(amounts) or bool(named and 2 * sum("%" in text for text in amounts) <= len(amounts))


def _boolean() -> Format:
    plain = reader({}, "boolean", Conventions())

    def read(text: str) -> Cell:
        folded = fold(text)
        # "Yes (£10)" is a yes, but "yes, on request" promises nothing.
        if (qualified := _QUALIFIED.fullmatch(folded)) and not _CONDITION.search(folded):
            folded = qualified[1]
        return Cell(text) if (value := plain(folded)) is None else Cell(text, "exact", value, value)

    return Format("boolean", read)


def _weekdays(text: str) -> Cell:
    try:
        week = read_week(text)
    except CellError:
        return Cell(text)
    days = () if week.has_hours else tuple(day for day, periods in zip(WEEKDAYS, week.days, strict=True) if periods)
    return Cell(text, "exact", days[0] if len(days) == 1 else None, values=days) if days else Cell(text)


def _items(text: str, read: Callable[[str], Value | None]) -> Cell:
    values = tuple(value for part in LIST_SEPARATOR.split(text) if (value := read(fold(part))) is not None)
    return Cell(text, "exact" if values else "unknown", values=values)


def _moment(kind: Literal["date", "time"], counts: Counts, conventions: Conventions) -> Format:
    read = reader({cell: fold(cell) for cell in counts}, kind, conventions)

    def read_one_or_several(text: str) -> Cell:
        if (cell := read_span(text, fold(text), read)).kind != "unknown":
            return cell
        values = [read(part) for part in re.split(r"\s*(?:[,;|、&\n]|\band\b)\s*", fold(text))]
        several = tuple(sorted(map(str, values)))
        return cell if None in values else Cell(text, "range", several[0], several[-1], several)

    return Format(kind, read_one_or_several)


def _number(header: str, counts: Counts, conventions: Conventions, money: bool, kind: SlotType) -> Format:
    # No price of "1,200" is one and a fifth.
    whole = money and not any(re.search(r"\d\.\d{3}", cell) for cell in counts)
    mark = decimal_mark({cell: fold(cell) for cell in counts}, "integer" if whole else kind, conventions)
    sample, title = [fold(cell) for cell in islice(counts, _SAMPLE)], fold(spaced(header))
    if money:
        signs = (sign[0].upper() for text in (*sample, title) if (sign := CURRENCY.search(text)))
        unit, per = _commonest(signs), rate_of(title) or _commonest(map(rate_of, sample), len(sample) / 2)
    else:
        units = (found[1] for text in sample if (found := re.search(r"\d ?([^\W\d]+|%)$", text)))
        bracketed = re.search(r"\((\D+)\)$", title)
        unit, per = _commonest(units, len(sample) / 2) or (bracketed[1] if bracketed else None), None

    def read(text: str) -> Cell:
        folded = fold(text)
        cell = read_span(text, folded, lambda end: read_amount(end, mark, money))
        return replace(cell, per=rate_of(folded) or per) if money else cell

    return Format("money" if money else "number", read, unit, per)


def _header_unit(header: str) -> str | None:
    title = fold(spaced(header))
    if {"min_stay", "max_stay"} & set(roles_named(header)):
        return time_unit(title.replace("min", "")) or "night"
    # The "min" of "Min age" is no minute.
    return time_unit(title.removeprefix("min ")) or ("minute" if re.search("duration|时长", title) else None)


def _duration(header: str, counts: Counts) -> Format:
    written = [unit for cell in islice(counts, _SAMPLE) if (unit := time_unit(fold(cell)))]
    bare = _header_unit(header) or _commonest(written) or "minute"
    unit = min(written or [bare], key=MINUTES.__getitem__).replace("hour", "minute")

    def length(text: str) -> int | float | None:
        return None if (minutes := read_minutes(text, bare)) is None else tidy_number(minutes / MINUTES[unit])

    return Format("duration", lambda text: read_span(text, fold(text), length), unit)


def _commonest(values: Iterable[str | None], above: float = 0) -> str | None:
    return next((value for value, count in Counter(filter(None, values)).most_common(1) if count > above), None)
