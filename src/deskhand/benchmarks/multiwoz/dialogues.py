"""A recorded dialogue, whichever release it was read from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Split = Literal["train", "dev", "test"]
Version = Literal["2.1", "2.2"]
Benchmark = Literal["multiwoz", "fusedchat", "interferechat"]

DOMAINS = ("restaurant", "hotel", "attraction", "train", "taxi")
BOOKING_SLOTS = {"restaurant": ("day", "time", "people"), "hotel": ("day", "stay", "people"), "train": ("people",)}

# Each domain's values, under the names that `conventions.slot_name` gives.
Belief = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Exchange:
    """A customer's message, the state after it, and the recorded reply."""

    message: str
    reply: str
    state: Belief
    delexicalised: str | None = None  # None where the release marks no spans.
    acts: tuple[str, ...] | None = None  # The reply's, as "hotel inform area".
    requests: tuple[tuple[str, str], ...] = ()  # A domain and a column.
    domain: str | None = None
    booked: frozenset[str] = frozenset()  # The domains that have a booking once the reply is given.
    closing: bool = False  # The message only thanks or says goodbye.
    backstory: bool = False
    reaction: str = ""  # What the reply says to the backstory, before the rest.


@dataclass(frozen=True)
class Goal:
    constraints: Mapping[str, str]
    requests: frozenset[str]  # Classes of placeholder, such as PHONE.


@dataclass(frozen=True)
class Dialogue:
    id: str  # In lower case, with no ending.
    exchanges: tuple[Exchange, ...]
    goals: Mapping[str, Goal] | None = None
    chitchat: tuple[str, ...] = ()  # Said before the task: the customer, the desk, and so on.


def dialogue_id(name: str) -> str:
    return name.strip().lower().removesuffix(".json")


def changes(before: Belief, after: Belief) -> dict[str, dict[str, str]]:
    """The values that are new, by domain."""
    news = {
        domain: {slot: value for slot, value in values.items() if before.get(domain, {}).get(slot) != value}
        for domain, values in after.items()
    }
    return {domain: values for domain, values in news.items() if values}
