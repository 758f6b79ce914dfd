"""Guesses, from a table's headers and cells, what each column is for."""

import re
from dataclasses import dataclass, field

from deskhand.catalog.asides import SECTION
from deskhand.catalog.columns import Texts
from deskhand.catalog.files import Sheet
from deskhand.catalog.roles import mentions
from deskhand.definition.privacy import warning_signs, why_private
from deskhand.definition.profiles import Profile, profile
from deskhand.definition.trades import Spec, Trade, guess_trade, is_nightly
from deskhand.language.text import identifier, key, spaced

_NAMING = re.compile(r"(.* )?(name|title)|.*(名称|名字|姓名|店名|标题)")
_CONTAINER = re.compile(r"(?<![a-z])(timetable|schedule|catalog(ue)?|inventory|directory|programme|price|fleet)$")
_ONLY_TOLD = (
    "phone",
    "email",
    "website",
    "postcode",
    "address",
    "opening",
    "duration",
    "notes",
    "deposit",
    "min_stay",
    "max_stay",
    "min_party",
    "check_in",
)
_CATEGORIES = ("area", "food", "kind", "origin", "destination", "price", "person")
_LONGEST_CATEGORY = 30  # characters, on average
_MAIN = ("price", "rate", "start", "价格")
_MOST_FILTERS = 10


@dataclass
class DomainDraft:
    name: str
    description: str
    label: str
    columns: list[Profile]
    synonyms: list[str]
    search: dict[str, Spec] = field(default_factory=dict)
    tell: list[str] = field(default_factory=list)
    private: dict[str, str] = field(default_factory=dict)  # Each with its reason.
    trade: Trade = field(default_factory=Trade)


def guess_domain(title: str, sheet: Sheet, chinese: bool) -> DomainDraft:
    columns = [profile(name, Texts.of(sheet.cells[name])) for name in sheet.cells.columns]
    shown = [column for column in columns if column.name not in sheet.hidden]
    label = max(shown or columns, key=lambda column: _fitness_as_label(column, columns, title, len(sheet.cells)))
    called = "" if _NAMING.fullmatch(bare := re.sub(r" (name|title)$", "", spaced(label.name))) else _singular(bare)
    name = _domain_name(title, called)
    noun = spaced(name)
    description = f"查找并预订{noun}" if chinese else f"Find and book {'an' if noun[0] in 'aeio' else 'a'} {noun}"
    draft = DomainDraft(
        name, description, label.name, columns, [spaced(called)] if called and called not in name else []
    )
    public = []
    for column in columns:
        if column is label:
            continue
        if reason := why_private(column, columns) if column in shown else "the spreadsheet hides it":
            draft.private[column.name] = reason
        elif column.type == "date" and is_nightly(columns):
            draft.private[column.name] = "a stay's dates are the customer's to choose"
        else:
            public.append(column)
    # Where there are too many to search by, those with a known role come first.
    filters = [(column, *_filter(column, public, chinese)) for column in public]
    chosen = sorted((one for one in filters if one[1]), key=lambda one: one[0].role is None)[:_MOST_FILTERS]
    for column, slot, spec in filters:
        searched = (column, slot, spec) in chosen and slot not in (*draft.search, label.name)
        if searched:
            draft.search[slot] = spec if key(slot) == key(column.name) else spec | {"column": column.name}
        if not searched or "match" in spec or column.role == "price":
            draft.tell.append(column.name)
    usable = [column for column in shown if column in public or column.role == "stock"]
    names = [column.name for column in public]
    draft.trade = guess_trade(f"{title} {label.name}", usable, names, (*draft.search, label.name), chinese)
    return draft


def _is_short(column: Profile, longest: int = _LONGEST_CATEGORY) -> bool:
    return sum(map(len, column.cells)) <= longest * len(column.cells)


def _fitness_as_label(column: Profile, columns: list[Profile], title: str, rows: int) -> float:
    titular = key(_singular(column.name)) == key(_singular(title)) and column.name != SECTION
    named = titular or bool(_NAMING.fullmatch(spaced(column.name)))
    return (
        2 * column.distinct / rows
        + column.filled / rows
        + 1.5 * (named and column.role in (None, "notes"))
        + 2 * (column.type in ("text", "list", "prose"))
        + _is_short(column, 2 * _LONGEST_CATEGORY)
        + 1 / (1 + columns.index(column))
        - 2 * (column.role is not None and not named)
        - 3 * bool(warning_signs(column.name, column.cells))
    )


def _filter(column: Profile, public: list[Profile], chinese: bool) -> tuple[str, Spec]:
    """The search slot that reads a column, or no name if the column is only something to tell."""
    own = identifier(spaced(column.name)) or column.name
    # "Under £30" and "on Friday" must each mean one column.
    peers = [other for other in public if other.type == column.type and other.role not in _ONLY_TOLD]
    first = bool(peers) and max(peers, key=lambda other: (other.per is not None, mentions(other.name, _MAIN))) is column

    def bound(kind: str, match: str, english: str, translated: str) -> tuple[str, Spec]:
        name = re.sub("^(max|min)(imum)?_|_(at|by)$", "", own)
        return (translated if chinese else english).format(name), {"type": kind, "match": match}

    if column.role in _ONLY_TOLD:
        return "", {}
    match column.type:
        case "boolean":
            return own, {"type": "boolean"}
        case "date" if first and not column.lists_several:
            return own, {"type": "date"}
        case "time" if column.role == "arrives":
            return bound("time", "at_most", "{}_by", "最晚{}")
        case "time" if column.role == "departs":
            return bound("time", "at_least", "{}_after", "最早{}")
        case "money" if first:
            return bound("number", "at_most", "max_{}", "最高{}")
        case "number" if column.role in ("capacity", "rating", "stars"):
            if next(other for other in public if other.role == column.role) is not column:
                return "", {}
            return bound("integer" if column.is_whole else "number", "at_least", "min_{}", "最低{}")
        case "number" if column.distinct <= 8 and all(map(str.isdigit, column.cells)):
            return own, {"type": "integer"}
        case "list":
            return own, {"match": "contains"}
        case "text" if _is_short(column) and re.search(r"[^\W\d]|[£$€¥]", "".join(column.cells)):
            # In a table of a few rows, even a category may never repeat.
            few = column.filled < 12 and not any(re.search(r"[\d@/]| .* ", cell) for cell in column.cells)
            return (own, {}) if column.repeats or few or column.role in _CATEGORIES else ("", {})
        case _:
            return "", {}


def _domain_name(title: str, noun: str) -> str:
    """`noun` is what the header of the rows' names calls one, if anything."""
    name = _singular(title)
    if not noun:
        return name or "item"
    if _CONTAINER.search(name):  # A timetable of classes holds classes.
        return "_".join(dict.fromkeys(filter(None, [*_CONTAINER.sub("", name).split("_"), *noun.split("_")])))
    # "Rooms" says what the rows are, and "Salon" only whose they are.
    return name if name and (name.split("_")[-1] not in re.findall("[a-z]+", spaced(title))) else noun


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
    return name
