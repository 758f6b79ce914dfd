"""Guesses, from a table's headers and cells, what each column is for."""

import re
from dataclasses import dataclass, field

import polars as pl

from deskhand.catalog.cells import LIST_SEPARATOR, CellError, Conventions, is_blank, read_cells
from deskhand.definition.schema import SlotType
from deskhand.language.pack import role_of
from deskhand.language.text import identifier, key, spaced

_PRIVATE = re.compile(
    r"\b(notes?|remarks?|comments?|memo|internal|private|secret|confidential|owner|staff|admin|hr|margin|profit|markup"
    r"|supplier|vendor|wholesale|salary|wage|commission|password|pin|token|ssn|iban|bank|tax|birth|dob|customer|client"
    r"|(cost|purchase|buy|trade) price|(our|unit|purchase) cost|(door|access|alarm|lock|safe|key) ?(code|box|safe)"
    r"|mobile|(home|personal) (address|phone|email))\b"
    r"|手机|备注|内部|成本|进价|利润|密码|供应商|工资|身份证|提成|私人"
)
_TECHNICAL = re.compile(
    r"(.* )?(id|uuid|sku|index|lat|latitude|lng|lon|longitude)|(created|updated)( at| on)?|no\.?|#|序号|编号"
)
_NAMING = re.compile(r"(.* )?(name|title)|.*(名称|名字|姓名|店名|标题)")
_CONTAINER = re.compile(r"(?<![a-z])(timetable|schedule|catalog(ue)?|inventory|directory|programme|price|fleet)$")
_STAYS = re.compile(
    r"\b(hotel|cottage|cabin|apartment|chalet|villa|campsite|lodge|sleeps|night(ly)?|bedroom)s?\b|酒店|民宿|客房|每晚"
)
_ONLY_TOLD = ("phone", "email", "postcode", "address", "opening", "duration")
_CATEGORIES = ("area", "food", "kind", "origin", "destination", "price")
_TYPES: tuple[SlotType, ...] = ("boolean", "weekday", "date", "integer", "number", "time")
_DISTINCT_READ = 2000
_LONGEST_CATEGORY = 30  # characters, on average
_MOST_FILTERS = 10


@dataclass
class DomainDraft:
    name: str
    description: str
    rows: int
    label: str
    search: dict[str, dict[str, object]] = field(default_factory=dict)
    tell: list[str] = field(default_factory=list)
    book: dict[str, dict[str, object]] = field(default_factory=dict)
    private: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Column:
    name: str
    role: str | None
    type: SlotType
    cells: list[str]  # Distinct, and not all of them.
    distinct: int
    filled: int

    @property
    def is_short(self) -> bool:
        return sum(map(len, self.cells)) <= _LONGEST_CATEGORY * len(self.cells)


def guess_domain(title: str, table: pl.DataFrame, chinese: bool) -> DomainDraft:
    columns = [_read(table[name]) for name in table.columns]
    shown = [column for column in columns if column.cells and not _PRIVATE.search(spaced(column.name))]
    name = _singular(title)
    label = max(shown or columns, key=lambda column: _fitness_as_label(column, name, len(table)))
    if _CONTAINER.search(name) and not _NAMING.fullmatch(spaced(label.name)):  # A timetable of classes holds classes.
        parts = [*_CONTAINER.sub("", name).split("_"), *_singular(label.name).split("_")]
        name = "_".join(dict.fromkeys(filter(None, parts)))
    noun = spaced(name)
    description = f"查找并预订{noun}" if chinese else f"Find and book {'an' if noun[0] in 'aeio' else 'a'} {noun}"
    draft = DomainDraft(name, description, len(table), label.name)
    for column in columns:
        if column is label:
            continue
        if column not in shown or _TECHNICAL.fullmatch(spaced(column.name)):
            draft.private.append(column.name)
            continue
        slot, spec = _filter(column, chinese) if len(draft.search) < _MOST_FILTERS else ("", {})
        if slot and slot not in (*draft.search, label.name):
            draft.search[slot] = spec if key(slot) == key(column.name) else spec | {"column": column.name}
        if slot not in draft.search or "match" in spec or column.role == "price":
            draft.tell.append(column.name)

    types = {spec.get("type") for spec in draft.search.values()}
    stay = _STAYS.search(spaced(" ".join([title, *table.columns]))) is not None
    wanted: list[tuple[bool, str, str, dict[str, object]]] = [
        (not types & {"date", "weekday"}, "date", "日期", {"type": "date"}),
        (stay, "nights", "晚数", {"type": "integer", "min": 1}),
        (not stay and "time" not in types, "time", "时间", {"type": "time"}),
        (True, "people", "人数", {"type": "integer", "min": 1}),
    ]
    for needed, english, translated, spec in wanted:
        slot = translated if chinese else english
        if needed:
            draft.book[f"book_{slot}" if slot in (*draft.search, label.name) else slot] = spec
    return draft


def _read(column: pl.Series) -> _Column:
    values = column.drop_nulls()
    distinct = values.unique(maintain_order=True)
    cells = [cell for cell in distinct.head(_DISTINCT_READ) if not is_blank(cell)]
    role = role_of(column.name)
    kinds: list[SlotType] = [kind for kind in _TYPES if role not in _ONLY_TOLD and _all_are(cells, kind, role)]
    return _Column(column.name, role, kinds[0] if kinds else "text", cells, len(distinct), len(values))


def _all_are(cells: list[str], kind: SlotType, role: str | None) -> bool:
    if kind in ("integer", "number"):
        # "Room 4" is a name, "0201" a code, and 9.30 under "departs" a time.
        if role in ("departs", "arrives") or any(
            re.match(r"0\d|(?![A-Z]{3} )[^\W\d]", cell) and cell.lower() not in ("free", "免费") for cell in cells
        ):
            return False
        if kind == "integer" and role == "price":
            return False
    if kind == "boolean" and role and all(map(str.isdigit, cells)):
        return False
    # A spelling that could mean two things is still of this type; loading the draft asks which is meant.
    for conventions in (Conventions("dmy", "."), Conventions("mdy", ",")):
        try:
            return bool(read_cells(cells, kind, conventions))
        except CellError:
            continue
    return False


def _fitness_as_label(column: _Column, domain: str, rows: int) -> float:
    header = spaced(column.name)
    named = bool(_NAMING.fullmatch(header)) or key(_singular(column.name)) == key(domain)
    return (
        2 * column.distinct / rows
        + 1.5 * named
        + 2 * (column.type == "text")
        + column.is_short
        - 2 * (column.role is not None and not named)
        - 0.5 * bool(_TECHNICAL.fullmatch(header))
    )


def _filter(column: _Column, chinese: bool) -> tuple[str, dict[str, object]]:
    """The search slot that reads a column, or no name if the column is only something to tell."""
    own = identifier(spaced(column.name)) or column.name

    def bound(match: str, english: str, translated: str) -> tuple[str, dict[str, object]]:
        return (translated if chinese else english).format(re.sub("_(at|by)$", "", own)), {
            "type": column.type,
            "match": match,
        }

    if column.role in _ONLY_TOLD or (column.type == "text" and not re.search(r"[^\W\d]|[£$€¥]", "".join(column.cells))):
        return "", {}
    if column.type in ("boolean", "date", "weekday"):
        return own, {"type": column.type}
    if column.type == "time":
        return (
            bound("at_most", "{}_by", "最晚{}") if column.role == "arrives" else bound("at_least", "{}_after", "最早{}")
        )
    if column.type != "text":
        if column.role == "price":
            return bound("at_most", "max_{}", "最高{}")
        if column.role in ("capacity", "people", "tickets", "rating", "stars"):
            return bound("at_least", "min_{}", "最低{}")
        counted = column.distinct <= 8 and all(map(str.isdigit, column.cells))
        return (own, {"type": column.type}) if counted else ("", {})
    parts = [part for cell in column.cells for part in LIST_SEPARATOR.split(cell) if part]
    # Among a few rows, one part that comes twice is sign enough of a list.
    most_distinct = len(parts) - 1 if column.filled < 12 else 0.7 * len(parts)
    listed = len(parts) >= 1.3 * len(column.cells) and len(set(map(key, parts))) <= most_distinct
    if listed and max(map(len, parts)) <= _LONGEST_CATEGORY:
        return own, {"match": "contains"}
    repeats = column.distinct <= 0.8 * column.filled
    # In a table of a few rows, even a category may never repeat.
    few_words = column.filled < 12 and all(
        len(cell.split()) <= 2 and not re.search(r"[\d@/]", cell) for cell in column.cells
    )
    return (own, {}) if column.is_short and (repeats or few_words or column.role in _CATEGORIES) else ("", {})


def _singular(title: str) -> str:
    """A file's or a sheet's name as a domain's: "Meeting Rooms 2027 (1)" is meeting_room."""
    name = "_".join(
        word
        for word in re.findall(r"[^\W\d_]+", spaced(title))
        if word not in ("db", "list", "data", "export", "final", "copy", "sheet", "v")
    )
    for plural, singular in (
        (r"(?<=[^aeiou])(?<!mov)ies$", "y"),
        (r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<=bus)es$", ""),
        (r"(?<=\w[^su])s$", ""),
    ):
        if re.search(plural, name):
            return re.sub(plural, singular, name)
    return name or "item"
