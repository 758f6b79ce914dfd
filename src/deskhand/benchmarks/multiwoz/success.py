"""Inform and Success: whether a dialogue's replies offered a fitting venue, and also gave all that was asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deskhand.benchmarks.multiwoz.dialogues import Belief, Goal, changes
from deskhand.benchmarks.multiwoz.venues import LISTED, Venues


@dataclass(frozen=True)
class Said:
    """One reply, as these measures see it."""

    placeholders: frozenset[str]
    state: Belief
    domains: Sequence[str]
    booked: frozenset[str]


def is_informed(domain: str, goal: Goal, replies: Sequence[Said], venues: Venues) -> bool:
    if domain not in LISTED or "name" in goal.constraints:
        return True
    # A placeholder stands for any venue that fits the state. A later offer counts only if it rules one of them out.
    offered: frozenset[str] = frozenset()
    for reply in replies:
        if domain in reply.domains and ("TRAINID" if domain == "train" else "NAME") in reply.placeholders:
            fitting = venues.ids(domain, reply.state[domain]) if domain in reply.state else frozenset()
            offered = offered if offered and offered <= fitting else fitting
    if not offered:
        return domain == "train" and "TRAINID" not in goal.requests
    return offered <= venues.ids(domain, goal.constraints)


def is_answered(domain: str, goal: Goal, replies: Sequence[Said]) -> bool:
    """A reference counts only once the recorded desk has made its booking."""
    given = {
        kind
        for reply in replies
        if domain in reply.domains
        for kind in reply.placeholders
        if kind != "REFERENCE" or domain in reply.booked
    }
    return goal.requests <= given


def estimate_domains(states: Sequence[Belief]) -> Iterator[list[str]]:
    """For predictions that name no domains: a reply is about the domain whose state changed last."""
    current: str | None = None
    before: Belief = {}
    changed_before: list[str] = []
    for state in states:
        changed = list(changes(before, state))
        if changed and current not in changed:
            current = max(changed, key=lambda domain: len(state[domain]))
        elif not changed and len(changed_before) > 1:  # The other domain of that turn has its turn now.
            current = next((domain for domain in changed_before if domain in state and domain != current), current)
        before, changed_before = state, changed
        yield [current] if current else []
