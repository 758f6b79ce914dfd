"""Why an order was not done, in a sentence for staff or a developer. Customers hear it in their own language."""

from deskhand.bookings.orders import Reason, Setback, Unavailable

_REASONS: dict[Reason, str] = {
    "closed": "It is closed on {day}.",
    "outside_hours": "That is outside the opening hours.",
    "past_closing": "It would run past the closing time, {limit}.",
    "not_a_start": "It does not start then.",
    "taken": "That time is taken.",
    "too_few": "There are too few free then: {left}.",
    "too_soon": "That is too soon. The earliest is {limit}.",
    "too_far": "That is too far ahead. The last day is {limit}.",
    "passed": "That time has passed.",
    "skipped": "That time does not occur, since the clocks go forward.",
    "too_low": "'{slot}' is too low. The least is {limit}.",
    "too_high": "'{slot}' is too high. The most is {limit}.",
    "not_working": "{resource} is not available then.",
    "not_offered": "That resource does not go with this row.",
    "incomplete": "The booking needs a value for '{slot}'.",
    "unreadable": "This row has a cell that the diary cannot read. Run: deskhand check",
    "gone": "The booking, or its row in the table, is no longer there.",
    "late": "It is too late for the customer to change it.",
    "pending": "Another order for this booking is under way, or waits to be settled.",
}


def explain(problem: Unavailable | Setback) -> str:
    if isinstance(problem, Unavailable):
        sentence = _REASONS[problem.reason]
        return (sentence if problem.limit is not None else sentence.split(". ")[0].rstrip(".") + ".").format(
            **vars(problem)
        )
    if problem.kind == "refused":
        return f"The action refused: {problem.message}." if problem.message else "The action refused."
    if problem.kind == "failed":
        return "The action failed, and nothing was changed. The log says why."
    return (
        f"The action did not say whether it was done. The time is held under {problem.reference} until that is settled."
    )
