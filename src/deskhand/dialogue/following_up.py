"""Takes up a message's further request, once its first has been dealt with."""

from collections.abc import Sequence

from deskhand.bookings.booking import Booking
from deskhand.definition.domains import Definition
from deskhand.dialogue import acts as a
from deskhand.dialogue import updates
from deskhand.dialogue.policy import decide
from deskhand.dialogue.state import State
from deskhand.understanding.patterns.findings import Findings


def follow_up(
    definition: Definition, state: State, acts: list[a.Act], further: Findings, bookings: Sequence[Booking]
) -> tuple[State, list[a.Act]]:
    """An unfinished booking is never left for it, since the customer might take that booking as made."""
    current = state.domain
    assert current and further.domain
    if state.order or state.tasks[current].wants_booking or any(isinstance(act, a.Refuse) for act in acts):
        updates.update(state.enter(further.domain), definition.domains[further.domain], further)
        state.enter(current)
        return state, [a.Say("one_at_a_time"), *acts]
    decision = decide(definition, state, further, bookings)
    if order := decision.order:  # A turn makes one booking at most.
        decision.state.expect(order.kind, order=order)
        decision.acts.append(a.Confirm(order))
    statements = [act for act in acts if isinstance(act, a.Report | a.Tell | a.CannotTell | a.Explain | a.NothingFits)]
    return decision.state, [*statements, *decision.acts]
