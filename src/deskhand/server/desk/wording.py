"""How the desk words what is wrong."""

from deskhand.catalog.cells import Value
from deskhand.definition.slots import Slot

_EXPECTED = {
    "integer": "a whole number",
    "number": "a number",
    "date": "a date, such as 2027-03-12",
    "time": "a time, such as 14:30",
    "boolean": "yes or no",
    "weekday": "a day of the week",
}


def title(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def type_fault(slot: Slot) -> str:
    return f"Give {slot.name.replace('_', ' ')} as {_EXPECTED.get(slot.type, 'some words')}."


def limit_fault(slot: Slot, value: Value) -> str | None:
    """By the slot's own limits, which hold whatever the row."""
    name = slot.name.replace("_", " ")
    if slot.min is not None and _is_less(value, slot.min):
        return f"The least for {name} is {slot.min}."
    if slot.max is not None and _is_less(slot.max, value):
        return f"The most for {name} is {slot.max}."
    if slot.values and not slot.column and value not in slot.values:
        return f"Choose {name} from: {', '.join(map(str, slot.values))}."
    return None


def _is_less(one: Value, other: Value) -> bool:
    return str(one) < str(other) if isinstance(one, str) or isinstance(other, str) else one < other
