"""The sets of conversations that a report counts. Each has a number, by which a link lists its conversations."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from deskhand.grading.findings import Finding, FindingKind
from deskhand.grading.results import Result
from deskhand.transcript import Transcript

Family = Literal["all", "wrong", "outcome", "finding", "topic", "agent", "transferred", "tag", "period", "score"]

ENOUGH = 10  # conversations, for a share or a mean to say much
_EXAMPLES = 3
_Z = 1.96


@dataclass(frozen=True)
class Example:
    place: int  # In the list, worst first.
    id: str
    quote: str
    before: str = ""  # What the quoted words answered.


@dataclass
class Group:
    number: int
    family: Family
    key: object
    count: int = 0
    wrong: int = 0
    spellings: Counter[str] = field(default_factory=Counter)
    sums: dict[str, float] = field(default_factory=dict)
    findings: Counter[FindingKind] = field(default_factory=Counter)
    examples: list[Example] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.spellings.most_common(1)[0][0]

    @property
    def share(self) -> float:
        return self.wrong / self.count

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share that went wrong, which holds for small groups too."""
        spread = _Z * math.sqrt(self.wrong * (1 - self.share) + _Z**2 / 4)
        centre, whole = self.wrong + _Z**2 / 2, self.count + _Z**2
        return max(0, (centre - spread) / whole), min(1, (centre + spread) / whole)

    def mean(self, score: str) -> float:
        return self.sums.get(score, 0) / self.count

    def illustrate(self, example: Example) -> None:
        if len(self.examples) < _EXAMPLES and all(example.quote != other.quote for other in self.examples):
            self.examples.append(example)


@dataclass(frozen=True)
class Tally:
    """What one conversation adds to each of its groups."""

    is_wrong: bool
    scores: dict[str, float]
    kinds: tuple[FindingKind, ...]

    @classmethod
    def of(cls, result: Result) -> "Tally":
        kinds = tuple(dict.fromkeys(finding.kind for finding in result.grade.findings))
        return cls(result.went_wrong, result.grade.scores, kinds)


class Groups:
    def __init__(self) -> None:
        self._groups: dict[tuple[Family, object], Group] = {}

    def add(self, tally: Tally, family: Family, key: object, name: str) -> Group:
        if not (group := self.find(family, key)):
            group = self._groups[family, key] = Group(len(self._groups), family, key)
        group.count += 1
        group.wrong += tally.is_wrong
        group.spellings[name] += 1
        group.findings.update(tally.kinds)
        for score, value in tally.scores.items():
            group.sums[score] = group.sums.get(score, 0) + value
        return group

    def find(self, family: Family, key: object = None) -> Group | None:
        return self._groups.get((family, key))

    def of(self, family: Family) -> list[Group]:
        """The largest first."""
        return sorted((one for one in self._groups.values() if one.family == family), key=lambda one: -one.count)

    def worst(self, family: Family, most: int) -> list[Group]:
        """The largest so many. They are ordered by the low end of the interval, so one bad day tops no list."""
        return sorted(self.of(family)[:most], key=lambda group: (-round(group.interval[0], 6), -group.count))

    def costliest(self, family: Family, usual: float) -> list[Group]:
        """Those that go wrong at the usual share or more, by how many more conversations that costs."""
        poor = (group for group in self.of(family) if group.wrong > 1 and group.share >= usual)
        return sorted(poor, key=lambda group: round(usual * group.count - group.wrong, 6))

    def names(self) -> dict[int, tuple[Family, str]]:
        return {group.number: (group.family, group.name) for group in self._groups.values()}


def example(place: int, transcript: Transcript, finding: Finding) -> Example:
    """A reply that missed the question is shown with the question."""
    before = Finding.at(transcript, finding.turn - 1, finding.kind).quote if finding.turn else ""
    return Example(place, transcript.id, finding.quote, before if finding.kind == "missed_question" else "")
