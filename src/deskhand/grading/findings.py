"""How a conversation ended, and what went wrong in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self

from babel.dates import format_timedelta

from deskhand.transcript import Transcript

Outcome = Literal["solved", "unsolved", "abandoned", "handed_on", "unclear"]
FindingKind = Literal[
    "missed_question",
    "desk_repeated",
    "customer_repeated",
    "problem_returned",
    "complaint",
    "unanswered",
    "long_wait",
    # Only the store can tell these, so they are found in Deskhand's own conversations alone.
    "not_understood",
    "no_answer",
    "left_at_summary",
    "handoff_waiting",
    "failure",
]

OUTCOME_NAMES: Mapping[Outcome, str] = {
    "solved": "Solved",
    "unsolved": "Unsolved",
    "abandoned": "Abandoned",
    "handed_on": "Handed on",
    "unclear": "Unclear",
}
FINDING_NAMES: Mapping[FindingKind, str] = {
    "missed_question": "The reply missed the question",
    "desk_repeated": "The desk repeated itself",
    "customer_repeated": "The customer had to repeat or correct",
    "problem_returned": "The problem came back",
    "complaint": "The customer complained",
    "unanswered": "Nobody answered",
    "long_wait": "A long wait",
    "not_understood": "A message was not understood",
    "no_answer": "A question had no answer",
    "left_at_summary": "The customer left at the summary",
    "handoff_waiting": "A handoff was left waiting",
    "failure": "The model or the action failed",
}
_QUOTE_CHARACTERS = 200


@dataclass(frozen=True)
class Finding:
    """Something that went wrong. `turn` is an index into `Transcript.turns`, and `quote` is words of that turn.

    `waited` is the seconds until a late reply came.
    """

    kind: FindingKind
    turn: int
    quote: str
    chance: float = 1.0
    waited: int | None = None

    @property
    def title(self) -> str:
        length = f" ({format_timedelta(self.waited, threshold=2, locale='en')})" if self.waited else ""
        return FINDING_NAMES[self.kind] + length

    @classmethod
    def at(cls, transcript: Transcript, turn: int, kind: FindingKind, chance: float = 1.0) -> Self:
        """A finding that quotes its turn."""
        return cls.quoting(kind, turn, transcript.turns[turn][1], chance)

    @classmethod
    def quoting(cls, kind: FindingKind, turn: int, text: str, chance: float = 1.0) -> Self:
        """It quotes as many whole words from the start of the text as fit."""
        quote = text.strip()
        if len(quote) > _QUOTE_CHARACTERS:
            start = quote[: _QUOTE_CHARACTERS + 1]
            quote = start.rpartition(" ")[0].rstrip() or start[:-1]
        return cls(kind, turn, quote, round(chance, 3))
