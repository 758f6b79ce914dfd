"""What is wrong with a value or an order, for staff or a developer. Customers hear it in their own language."""

from datetime import date
from typing import assert_never

from deskhand.bookings.orders import Setback, Unavailable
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


def spoken(name: str) -> str:
    return name.replace("_", " ").lower()


def written_day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


def type_fault(slot: Slot) -> str:
    return f"Give {spoken(slot.name)} as {_EXPECTED.get(slot.type, 'some words')}."


def limit_fault(slot: Slot, value: Value) -> str | None:
    """By the slot's own limits, which hold whatever the row."""
    name = spoken(slot.name)
    if slot.min is not None and _is_less(value, slot.min):
        return f"The least for {name} is {slot.min}."
    if slot.max is not None and _is_less(slot.max, value):
        return f"The most for {name} is {slot.max}."
    if slot.values and not slot.column and value not in slot.values:
        return f"Choose {name} from: {', '.join(map(str, slot.values))}."
    return None


def _is_less(one: Value, other: Value) -> bool:
    return str(one) < str(other) if isinstance(one, str) or isinstance(other, str) else one < other


def why_not(problem: Unavailable | Setback) -> str:
    return _setback(problem) if isinstance(problem, Setback) else _obstacle(problem)


def _setback(problem: Setback) -> str:
    match problem.kind:
        case "refused":
            return f"Your own system refused it. {problem.message}".strip()
        case "failed":
            return "Your own system could not do it, and nothing has changed. Try again."
        case "unknown":
            return (
                f"Your own system did not answer, so it may or may not have {problem.reference}. "
                "The time is held until you try again or settle it on the desk."
            )
        case _:
            assert_never(problem.kind)


def _obstacle(problem: Unavailable) -> str:
    slot, limit, who = spoken(problem.slot or "length"), str(problem.limit).replace("T", " at "), problem.resource
    on_day = f"on {written_day(problem.day)}" if problem.day else "then"
    return {
        "closed": f"It cannot be booked {on_day}, which is a closed day.",
        "outside_hours": "That time is outside the opening hours.",
        "past_closing": f"It would end after closing time, which is {limit}.",
        "not_a_start": "It does not start at that time.",
        "taken": f"{who} is not free then." if who else "That time is taken.",
        "too_few": f"Only {problem.left} {'is' if problem.left == 1 else 'are'} free then.",
        "too_soon": f"That is too short notice. The earliest is {limit}.",
        "too_far": f"That is too far ahead. The last day is {limit}.",
        "passed": "That time has passed.",
        "skipped": "The clocks go forward over that time.",
        "too_low": f"That is too little for {slot}." if problem.limit is None else f"The least for {slot} is {limit}.",
        "too_high": f"That is too much for {slot}." if problem.limit is None else f"The most for {slot} is {limit}.",
        "not_working": f"{who} is off then.",
        "not_offered": f"{who or 'That resource'} does not do this.",
        "incomplete": f"Give the {slot}.",
        "unreadable": "A cell of this row cannot be read. `deskhand check` names it.",
        "gone": "The row is no longer in the table, or the booking is no longer in force.",
        "late": "It is too late to change this booking.",
        "pending": "Another order for this booking is under way, or its outcome is unknown.",
    }[problem.reason]
