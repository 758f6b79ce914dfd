"""Reads an assistant's folder, and checks what the keys of `assistant.yaml` say about each other."""

import logging
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from deskhand.bookings.customers import known_region
from deskhand.bookings.faults import faults
from deskhand.catalog.answers.faq import Answers
from deskhand.catalog.catalog import Catalog, MissingColumn
from deskhand.catalog.cells import CellError, Conventions, Value, read_cell
from deskhand.catalog.sources import FileSource, Source, SqlSource
from deskhand.catalog.table import Layout
from deskhand.catalog.vocabulary import Vocabulary
from deskhand.definition.diaries import settled_diary, settled_total
from deskhand.definition.domains import Definition, Domain, known_role
from deskhand.definition.schema import AssistantSpec, DomainSpec, SlotSpec, SourceSpec
from deskhand.definition.slots import Slot
from deskhand.errors import SetupError, suggest
from deskhand.language.pack import Language, role_of
from deskhand.language.text import identifier, key, spaced
from deskhand.system.yaml_files import read_yaml

log = logging.getLogger(__name__)

DEMO = Path(__file__).parent.parent / "demo"
# The other keys of the model's function call.
RESERVED = ("mode", "move", "ask")
_FAULTS_TOLD = 10


def load_definition(folder: Path) -> Definition:
    path = folder if folder.is_file() else folder / "assistant.yaml"
    if not path.exists():
        raise SetupError(f"{path} does not exist. Draft one with: deskhand init {folder} --from TABLE")
    return define(read_yaml(path, AssistantSpec), path)


def define(spec: AssistantSpec, path: Path) -> Definition:
    """`path` is where the definition was written. Its tables and replies are looked for beside it."""
    folder = path.parent.resolve()
    with _at(path):
        language = Language(spec.language, folder / "replies.yaml")
        try:
            timezone = ZoneInfo(spec.timezone)
        except (ZoneInfoNotFoundError, ValueError, OSError) as error:
            hint = suggest(spec.timezone, sorted(available_timezones()))
            raise SetupError(f"timezone: '{spec.timezone}' is not a time zone. {hint}") from error
        conventions = Conventions(spec.date_order, spec.decimal_mark)
        domains = {name: _domain(name, domain, folder, conventions, language) for name, domain in spec.domains.items()}
        file = folder / spec.answers if spec.answers else None
        if file and not file.is_file():
            others = [other.name for other in folder.iterdir()]
            raise SetupError(f"answers: there is no file {file}. {suggest(file.name, others)}")
        answers = Answers(file, language)
        region = spec.region and known_region(spec.region)
        contact = tuple(dict.fromkeys(spec.contact))
        about = spec.name, folder, language, timezone, spec.date_order
        definition = Definition(*about, domains, answers, contact, region, spec.resources, spec.id)
        if found := list(islice(faults(definition, grave=True), _FAULTS_TOLD)):
            raise SetupError("\n".join(found))
    for fault in islice(faults(definition), _FAULTS_TOLD):
        log.warning("%s: %s That row cannot be booked.", path, fault)
    return definition


@contextmanager
def _at(place: object) -> Iterator[None]:
    try:
        yield
    except (SetupError, CellError) as error:
        raise SetupError(
            f"{place}: {str(error).strip().rstrip('.')}{'' if str(error).endswith('?') else '.'}"
        ) from error


def _domain(name: str, spec: DomainSpec, folder: Path, conventions: Conventions, language: Language) -> Domain:
    place = f"domains.{name}"
    if name in RESERVED:
        raise SetupError(f"{place}: this name is reserved. Choose another.")
    if spec.source and not spec.label:
        raise SetupError(f"{place}.label: a domain with a source needs the column that names a row.")
    if not spec.source and (spec.label or spec.tell):
        raise SetupError(f"{place}.source: label and tell name columns, so the domain needs a source.")

    # One spelling for each column, and the first field that named it.
    columns: dict[str, tuple[str, str]] = {}

    def column(written: str, field: str) -> str:
        if not spec.source:
            raise SetupError(f"{place}.{field}: it names a column, so the domain needs a source.")
        return columns.setdefault(key(written), (written, f"{place}.{field}"))[0]

    slots: dict[str, Slot] = {}
    if spec.label:
        own = spec.search.get(spec.label, SlotSpec())
        slots[spec.label] = _slot(spec.label, "label", own, column(spec.label, "label"), place, "label", column)
    for slot_name, own in spec.search.items():
        if slot_name != spec.label:
            read = column(own.column or slot_name, f"search.{slot_name}") if spec.source else None
            # With nothing to search, a search slot is one more detail of the booking.
            slots[slot_name] = _slot(
                slot_name, "search" if read else "book", own, read, place, f"search.{slot_name}", column
            )
    for slot_name, own in (spec.book or {}).items():
        if slot_name in slots:
            raise SetupError(
                f"{place}.book.{slot_name}: the label or a search slot has this name. Rename one. "
                "To find rows that take the party, the booking slot is enough, with max: {column: X}."
            )
        slots[slot_name] = _slot(slot_name, "book", own, None, place, f"book.{slot_name}", column)
    tell = tuple(column(written, "tell") for written in spec.tell)
    public = [*(slot.column for slot in slots.values() if slot.column), *tell]
    diary = spec.diary and settled_diary(spec.diary, slots, column, place)
    total = spec.total and settled_total(spec.total, slots, column, place)
    needed = [written for written, _ in columns.values()]

    catalog = None
    if spec.source:
        try:
            layout = Layout(list(slots.values()), tell, needed, (name, *spec.synonyms), spec.description)
            catalog = Catalog(_source(spec.source, folder), layout, conventions, language)
        except MissingColumn as error:
            raise SetupError(f"{columns[key(error.column)][1]}: {error}") from error
        except SetupError as error:
            raise SetupError(f"{place}.source: {error}") from error
        for slot in slots.values():
            if slot.purpose == "search" and not slot.role:
                slots[slot.name] = replace(slot, role=known_role(catalog.table.columns[slot.column or ""]))
    if spec.describe:
        language.check_template(spec.describe, set(map(identifier, public)), f"{place}.describe")
    listed = {
        slot.name: Vocabulary(map(str, slot.values), dict(slot.synonyms), language)
        for slot in slots.values()
        if slot.type == "text" and slot.values and not slot.column
    }
    domain = Domain(
        name=name,
        description=spec.description or spaced(name),
        synonyms=spec.synonyms,
        slots=slots,
        tell=tell,
        describe=spec.describe,
        bookable=spec.book is not None or spec.action is not None or diary is not None or not spec.source,
        confirm=spec.confirm,
        choose=spec.choose,
        action=spec.action,
        catalog=catalog,
        listed=listed,
        diary=diary,
        total=total,
        conventions=conventions,
    )
    for slot in slots.values():
        _check_references(domain, slot, f"{place}.{'book' if slot.name in (spec.book or {}) else 'search'}.{slot.name}")
    return domain


def _slot(
    name: str,
    purpose: Literal["label", "search", "book"],
    spec: SlotSpec,
    column: str | None,
    domain: str,
    field: str,
    spelled: Callable[[str, str], str],
) -> Slot:
    place = f"{domain}.{field}"
    ordered = spec.type in ("integer", "number", "date", "time")
    if spec.match in ("at_least", "at_most") and not ordered:
        raise SetupError(f"{place}.match: {spec.match} needs the type integer, number, date or time.")
    if (spec.min or spec.max) and not ordered:
        raise SetupError(f"{place}: min and max need the type integer, number, date or time.")
    if purpose == "label" and (spec.type, spec.match) != ("text", "equals"):
        raise SetupError(f"{place}: a label is text, matched with equals.")
    with _at(place):
        if any(limit.slot or len(limit.value) > 1 for limit in (spec.min, spec.max) if limit):
            raise SetupError("min and max are each one value, or {column: X}")
        low, high = (read_cell(x.value[0], spec.type) if x and x.value else None for x in (spec.min, spec.max))
        values = tuple(read_cell(value, spec.type) for value in spec.values)
        if low is not None and high is not None and low > high:  # type: ignore[operator]
            raise SetupError("min is above max")
        default = _default(spec, purpose, low, high, values)
    return Slot(
        name=name,
        purpose=purpose,
        type=spec.type,
        column=column,
        match=spec.match,
        description=spec.description,
        values=values,
        synonyms=tuple(spec.synonyms.items()),
        min=low,
        max=high,
        min_column=spelled(spec.min.column, f"{field}.min") if spec.min and spec.min.column else None,
        max_column=spelled(spec.max.column, f"{field}.max") if spec.max and spec.max.column else None,
        default=default,
        required=purpose == "book" if spec.required is None else spec.required,
        unless=spec.unless,
        ask=spec.ask,
        role=None if purpose == "label" else _role(name, column, spec),
    )


def _default(
    spec: SlotSpec, purpose: str, low: Value | None, high: Value | None, values: tuple[Value, ...]
) -> Value | None:
    if not spec.default:
        return None
    if purpose != "book" or len(spec.default.value) != 1 or spec.type == "date":
        raise SetupError("default is one value, for a booking slot other than a date")
    default = read_cell(spec.default.value[0], spec.type)
    limits: list[Any] = [one for one in (low, default, high) if one is not None]
    if limits != sorted(limits) or (values and default not in values):
        raise SetupError("default is not among the values that the slot allows")
    return default


def _role(name: str, column: str | None, spec: SlotSpec) -> str | None:
    role = role_of(name, column or name) or ("customer" if spaced(name) == "name" else None)
    if spec.type == "time":
        return {"origin": "departs"}.get(role or "", role) if role in ("origin", "departs", "arrives") else None
    return None if spec.type in ("boolean", "date", "weekday") or role in ("departs", "arrives") else role


def _check_references(domain: Domain, slot: Slot, place: str) -> None:
    if slot.unless and slot.unless not in domain.slots:
        raise SetupError(f"{place}.unless: there is no slot '{slot.unless}'. {suggest(slot.unless, domain.slots)}")
    vocabulary = domain.vocabulary(slot)
    for value, _ in slot.synonyms:
        # A column may lose its last row with some value, so only a likely misspelling is refused there.
        absent = vocabulary and key(value) not in map(key, vocabulary.values)
        if vocabulary and absent and (slot.values or vocabulary.snap(value) not in (None, value)):
            raise SetupError(f"{place}.synonyms: '{value}' is not a value. {suggest(value, vocabulary.values[:5000])}")


def _source(spec: SourceSpec, folder: Path) -> Source:
    for variable in re.findall(r"\$\{(\w+)\}", spec.file or spec.url or ""):
        if variable not in os.environ:
            raise SetupError(f"the environment variable {variable} is not set.")
    if spec.file:
        return FileSource(folder / Path(os.path.expandvars(spec.file)).expanduser(), spec.sheet)
    return SqlSource(spec.url or "", spec.table or "", folder)
