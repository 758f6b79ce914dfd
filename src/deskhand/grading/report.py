"""One self-contained HTML page about a run."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import islice
from pathlib import Path

import jinja2

from deskhand.grading.grades import SCORE_NAMES
from deskhand.grading.results import Result, Results

TRANSCRIPTS = 2000  # More would make the page too heavy for a browser.
_GROUPS = 40
_POINTS = 45
ROLE_NAMES = {
    "CNUG0": "Problem",
    "CNUG": "Progress",
    "HNUG": "Progress",
    "HNUG*": "Solution",
    "CNUG*": "Confirmed",
    "CNaN": "Adds nothing",
    "HNaN": "Adds nothing",
}


@dataclass
class Tally:
    count: int = 0
    unoffered: int = 0
    unconfirmed: int = 0
    sums: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    overall: float = 0

    @classmethod
    def of(cls, result: Result) -> "Tally":
        sums = defaultdict(float, result.grade.scores)
        return cls(1, result.offered is False, result.confirmed is False, sums, result.overall or 0)

    def add(self, other: "Tally") -> None:
        self.count += other.count
        self.unoffered += other.unoffered
        self.unconfirmed += other.unconfirmed
        self.overall += other.overall
        for name, value in other.sums.items():
            self.sums[name] += value

    def mean(self, name: str) -> float:
        return self.sums[name] / self.count


def write_report(results: Results, path: Path) -> None:
    total = Tally()
    days: defaultdict[date, Tally] = defaultdict(Tally)
    groups: dict[str, defaultdict[str, Tally]] = {"Agent": defaultdict(Tally), "Tag": defaultdict(Tally)}
    histograms: dict[str, Counter[int]] = {}
    has_nuggets = False
    for result in (result for result in results if not result.grade.unscored):
        transcript, one = result.transcript, Tally.of(result)
        tallies = [total, *(groups["Tag"][tag] for tag in transcript.tags)]
        tallies += [groups["Agent"][transcript.agent]] if transcript.agent else []
        tallies += [days[transcript.started.date()]] if transcript.started else []
        for tally in tallies:
            tally.add(one)
        for name, value in one.sums.items():
            empty = Counter(dict.fromkeys(map(int, result.grade.quality[name]), 0))
            histograms.setdefault(name, empty)[round(value)] += 1
        has_nuggets |= result.offered is not None
    period, trend = _trend(days)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html").generate(
        results=results,
        total=total,
        histograms=histograms,
        has_nuggets=has_nuggets,
        period=period,
        trend=trend,
        groups={title: (len(some), _largest(some)) for title, some in groups.items() if some},
        worst=islice((result for result in results.worst_first() if not result.grade.unscored), TRANSCRIPTS),
        unscored=islice((result.grade for result in results if result.grade.unscored), TRANSCRIPTS),
        limit=TRANSCRIPTS,
        score_names=SCORE_NAMES,
        role_names=ROLE_NAMES,
    )
    with path.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(page)


def _largest(groups: dict[str, Tally]) -> list[tuple[str, Tally]]:
    """The groups with most conversations, the worst first."""
    largest = sorted(groups.items(), key=lambda group: -group[1].count)[:_GROUPS]
    return sorted(largest, key=lambda group: group[1].overall / group[1].count)


def _trend(days: dict[date, Tally]) -> tuple[str, list[tuple[date, Tally]]]:
    span = (max(days) - min(days)).days if days else 0
    period = "day" if span < _POINTS else "week" if span < 7 * _POINTS else "month"
    points: defaultdict[date, Tally] = defaultdict(Tally)
    for day, tally in days.items():
        points[{"day": day, "week": day - timedelta(day.weekday()), "month": day.replace(day=1)}[period]].add(tally)
    return period, sorted(points.items(), key=lambda point: point[0])
