"""What is known for certain of one of Deskhand's own conversations, and how it outweighs a grader's estimate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import prod
from typing import Any

from deskhand.grading.findings import Finding, FindingKind, Outcome
from deskhand.grading.grades import Distribution, Grade
from deskhand.transcript import Transcript

NO_FINDING = "none"  # As a correction, it clears a turn.
ENDING = "ending"  # The one target of a correction to the outcome.

# With this weight, and no finding that costs under 0.4, every conversation with a finding ranks below every one that
# is solved without any, whatever the grader makes of the two.
_WEIGHT = 0.8
_COST = 0.5
_COSTS: Mapping[FindingKind, float] = {
    "customer_repeated": 0.4,
    "long_wait": 0.4,
    "complaint": 0.6,
    "failure": 0.8,
    "handoff_waiting": 0.8,
    "unanswered": 0.8,
}
_ACCOMPLISHED: Mapping[Outcome, float] = {
    "solved": 1,
    "unclear": 0.7,
    "handed_on": 0.6,
    "abandoned": 0.3,
    "unsolved": 0,
}


@dataclass(frozen=True)
class Facts:
    """`outcome` is None where the store cannot tell. `accounted` are the turns of which it has the whole story.

    `corrections` are the staff's, by kind and then by target: a score's name, or a turn's index.
    """

    outcome: Outcome | None = None
    findings: Sequence[Finding] = ()
    accounted: frozenset[int] = frozenset()
    corrections: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    solutions: frozenset[int] = frozenset()  # The replies that tell of a booking.

    def settle(self, grade: Grade, transcript: Transcript) -> Grade:
        """The staff's word stands over the store's, and the store's over the grader's."""
        if grade.unscored:
            return grade
        scores, roles, ending = (self.corrections.get(kind, {}) for kind in ("score", "role", "outcome"))
        outcome: Outcome = ending.get(ENDING) or self.outcome or grade.outcome or "unclear"
        findings = self._findings(grade, transcript)
        accomplished = _ACCOMPLISHED[outcome]
        smooth = (1 + accomplished) / 2 * prod(1 - _COSTS.get(finding.kind, _COST) for finding in findings)
        quality = {
            name: _chosen(_drawn_to(shares, accomplished if name == "A" else smooth), scores.get(name))
            for name, shares in grade.quality.items()
        }
        roles = {**{str(index): "HNUG*" for index in self.solutions}, **roles}
        labels = [_chosen(shares, roles.get(str(index))) for index, shares in enumerate(grade.roles)]
        return replace(grade, quality=quality, roles=labels, outcome=outcome, findings=findings)

    def _findings(self, grade: Grade, transcript: Transcript) -> tuple[Finding, ...]:
        # Only reading can tell a complaint. The store knows who waited, and for whom.
        read = [
            finding
            for finding in grade.findings
            if finding.kind == "complaint"
            or (finding.turn not in self.accounted and finding.kind not in ("unanswered", "long_wait"))
        ]
        chosen = {int(turn): kind for turn, kind in self.corrections.get("finding", {}).items()}
        kept = [finding for finding in (*self.findings, *read) if finding.turn not in chosen]
        kept += [Finding.at(transcript, turn, kind) for turn, kind in chosen.items() if kind != NO_FINDING]
        return tuple(sorted(kept, key=lambda finding: finding.turn))


def _drawn_to(shares: Distribution, level: float) -> Distribution:
    """`level` runs from 0 at the worst grade to 1 at the best, and is shared by the two grades beside it."""
    grades = sorted(shares, key=float)
    place = level * (len(grades) - 1)
    return {
        grade: round((1 - _WEIGHT) * shares[grade] + _WEIGHT * max(0, 1 - abs(at - place)), 4)
        for at, grade in enumerate(grades)
    }


def _chosen(shares: Distribution, label: str | None) -> Distribution:
    return {one: float(one == label) for one in shares} if label in shares else shares
