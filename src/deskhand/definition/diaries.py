"""Checks what a domain's `diary` and `total` say of its slots and columns, and fills in their defaults."""

from collections.abc import Callable, Mapping

from deskhand.definition.schema import DiarySpec, Setting, TotalSpec
from deskhand.definition.slots import Slot
from deskhand.errors import SetupError, suggest

# From a column as written and the field that names it, to its spelling in a row.
Spelling = Callable[[str, str], str]

_NUMBERS = ("integer", "number")
# The keys that a customer may give, and the types of slot that each takes.
_FROM_SLOTS = {
    "resource": ("text",),
    "takes": ("integer",),
    "date": ("date",),
    "starts": ("time",),
    "length": (*_NUMBERS, "text", "date", "time"),
}


def settled_diary(spec: DiarySpec, slots: Mapping[str, Slot], spelled: Spelling, place: str) -> DiarySpec:
    settings: dict[str, Setting] = {}
    for name, setting in spec:
        if setting and setting.slot:
            if name not in _FROM_SLOTS:
                raise SetupError(f"{place}.diary.{name}: a customer cannot set this. Give a value or {{column: X}}.")
            slot = _slot(slots, setting.slot, _FROM_SLOTS[name], f"{place}.diary.{name}")
            if name == "resource" and not (slot.column or slot.values):
                raise SetupError(f"{place}.diary.resource: the slot '{slot.name}' must list its values.")
            # A bound is the customer's own number. Any other search slot is what the row says.
            settings[name] = Setting(column=slot.column) if slot.column and not slot.is_bound else setting
        elif setting and setting.column:
            settings[name] = Setting(column=spelled(setting.column, f"diary.{name}"))
        elif setting and setting.value:
            settings[name] = setting
    ending = settings.get("length", Setting()).slot
    for name, kind in (("date", "date"), ("starts", "time")):
        typed = [slot for slot in slots.values() if slot.type == kind and slot.name != ending]
        if asked := next((slot for slot in typed if slot.purpose == "book"), None):
            settings.setdefault(name, Setting(slot=asked.name))
        elif kind == "date" and (fixed := next((slot for slot in typed if slot.match == "equals"), None)):
            settings.setdefault(name, Setting(column=fixed.column))
    if "date" not in settings and any(s.purpose == "book" and s.type in ("time", "weekday") for s in slots.values()):
        raise SetupError(f"{place}.diary: a diary needs to know the day. Add to book: date: {{type: date}}")
    for name in ("date", "starts"):
        if name in settings and (asks := settings[name].slot) and not slots[asks].required:
            raise SetupError(f"{place}.diary: every booking needs '{asks}', so that slot must be required.")
    return DiarySpec(**settings)


def settled_total(spec: TotalSpec, slots: Mapping[str, Slot], spelled: Spelling, place: str) -> TotalSpec:
    for name in spec.per:
        _slot(slots, name, _NUMBERS, f"{place}.total.per")
    rates = tuple(rate.model_copy(update={"column": spelled(rate.column, "total.rates")}) for rate in spec.rates)
    return TotalSpec(column=spelled(spec.column, "total"), per=spec.per, rates=rates)


def _slot(slots: Mapping[str, Slot], name: str, types: tuple[str, ...], place: str) -> Slot:
    if name not in slots:
        raise SetupError(f"{place}: there is no slot '{name}'. {suggest(name, slots)}")
    if slots[name].type not in types:
        raise SetupError(f"{place}: the slot '{name}' needs the type {' or '.join(types)}.")
    return slots[name]
