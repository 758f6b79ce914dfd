"""Sorts a run's conversations into the groups that its report shows."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from deskhand.grading.findings import FINDING_NAMES, OUTCOME_NAMES
from deskhand.grading.grades import SCORE_NAMES
from deskhand.grading.readers.labels import folded
from deskhand.grading.report.agents import agents, answerable
from deskhand.grading.report.groups import Example, Group, Groups, Tally, example
from deskhand.grading.report.topics import SAMPLE, Topics, opening
from deskhand.grading.report.trend import Trend
from deskhand.grading.results import Result, Results


class Survey:
    """It reads the results once for the topics and the trend. Each is then added, the worst first."""

    def __init__(self, results: Results) -> None:
        self.groups, self.days = Groups(), Counter[date]()
        self.scales: dict[str, list[int]] = {}
        self.roles: dict[str, None] = {}
        self._assignees: set[str] = set()
        self._has_agents = self._has_tags = False
        sample = []
        for at, result in enumerate(result for result in results if not result.grade.unscored):
            if started := result.transcript.started:
                self.days[started.date()] += 1
            if agent := result.transcript.agent:
                self._assignees.add(folded(agent))
            self._has_agents |= bool(agent or agents(result.transcript))
            self._has_tags |= bool(result.transcript.tags)
            self.scales |= {name: sorted(map(int, shares)) for name, shares in result.grade.quality.items()}
            self.roles |= {role: None for shares in result.grade.roles for role in shares}
            if at * SAMPLE % results.scored < SAMPLE:  # Evenly, from the first to the last.
                sample.append(opening(result))
        self.trend, self._topics = Trend.over(self.days), Topics(sample)

    def add(self, place: int, result: Result) -> list[Group]:
        return [] if result.grade.unscored else list(self._add(place, result, Tally.of(result)))

    def _add(self, place: int, result: Result, tally: Tally) -> Iterator[Group]:
        transcript, grade, add = result.transcript, result.grade, self.groups.add
        yield add(tally, "all", None, "All conversations")
        if tally.is_wrong:
            yield add(tally, "wrong", None, "Went wrong")
        if grade.outcome:
            yield add(tally, "outcome", grade.outcome, OUTCOME_NAMES[grade.outcome])
        for kind in tally.kinds:
            yield (group := add(tally, "finding", kind, FINDING_NAMES[kind]))
            likeliest = max((one for one in grade.findings if one.kind == kind), key=lambda one: one.chance)
            group.illustrate(example(place, transcript, likeliest))
        if topic := self._topics.of(first := opening(result)):
            yield (group := add(tally, "topic", topic, topic))
            if tally.is_wrong:
                group.illustrate(Example(place, transcript.id, first))
        if self._has_agents:
            agent = answerable(result, self._assignees) or ""
            yield add(tally, "agent", folded(agent), agent.strip() or "No assignee")
        if len(agents(transcript)) > 1:
            yield add(tally, "transferred", None, "Transferred")
        for key, tag in {folded(tag): tag for tag in transcript.tags}.items():
            yield add(tally, "tag", key, tag)
        if self._has_tags and not transcript.tags:
            yield add(tally, "tag", None, "No tag")
        started = transcript.started
        if self.trend and started and (at := self.trend.period(started.date())) in self.trend.shown:
            yield add(tally, "period", at, self.trend.name(at))
        for name, value in tally.scores.items():
            yield add(tally, "score", (name, round(value)), f"{SCORE_NAMES.get(name, name)} {round(value)}")
