"""The overview's trend, in periods that are long enough for their mean quality to say something."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from deskhand.grading.report.groups import ENOUGH
from deskhand.grading.report.trend import COVERED, MOST_PERIODS

_LENGTHS = 1, 3, 7, 14, 28, 91  # days


@dataclass
class Period:
    first: date
    last: date
    graded: int = 0
    overall: float = 0  # The sum.

    @property
    def quality(self) -> float | None:
        return self.overall / self.graded if self.graded >= ENOUGH else None


def trend(daily: Sequence[Any], since: date, today: date) -> list[Period]:
    """Of the shortest length that has enough. Empty unless two of its periods do."""
    days = (today - since).days + 1
    for length in (length for length in _LENGTHS if days <= length * MOST_PERIODS):
        ends = [today - timedelta(back) for back in range(0, days, length)]
        periods = [Period(max(since, last - timedelta(length - 1)), last) for last in ends]
        for day in daily:
            period = periods[max(0, (today - day.day).days) // length]
            period.graded += day.graded
            period.overall += day.overall
        full = [period.graded for period in periods if period.quality is not None]
        if len(full) > 1 and sum(full) >= COVERED * sum(period.graded for period in periods):
            return periods[::-1]
    return []
