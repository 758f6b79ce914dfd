"""The periods of a report's trend: the shortest that have enough conversations."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from deskhand.grading.report.groups import ENOUGH

MOST_PERIODS = 45
COVERED = 0.8  # of the conversations, which must lie in the periods that are shown
_DAYS = {"day": 1, "week": 7}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}


@dataclass(frozen=True)
class Trend:
    """Periods are numbered in a row, so a gap in `shown` is a gap in time."""

    unit: str
    shown: frozenset[int] = frozenset()

    @classmethod
    def over(cls, days: Mapping[date, int]) -> "Trend | None":
        """None where no two periods have enough."""
        for unit in (*_DAYS, *_MONTHS):
            counts = Counter[int]()
            for day, count in days.items():
                counts[cls(unit).period(day)] += count
            full = frozenset(period for period, count in counts.items() if count >= ENOUGH)
            # A few wrong dates, such as 1970, must not stretch the axis.
            windows = (frozenset(p for p in full if 0 <= last - p < MOST_PERIODS) for last in sorted(full)[::-1])
            shown = max(windows, key=lambda window: sum(counts[period] for period in window), default=frozenset[int]())
            if len(shown) > 1 and sum(counts[period] for period in shown) >= COVERED * counts.total():
                return cls(unit, shown)
        return None

    def period(self, day: date) -> int:
        if self.unit in _DAYS:
            return (day.toordinal() - 1) // _DAYS[self.unit]  # The calendar's first day was a Monday.
        return (12 * day.year + day.month - 1) // _MONTHS[self.unit]

    def name(self, period: int) -> str:
        if self.unit in _DAYS:
            first = date.fromordinal(period * _DAYS[self.unit] + 1)
            return f"{'Week of ' * (self.unit == 'week')}{first.day} {first:%b %Y}"
        year, month = divmod(period * _MONTHS[self.unit], 12)
        names = {"month": f"{date(year, month + 1, 1):%b %Y}", "quarter": f"Q{month // 3 + 1} {year}"}
        return names.get(self.unit, str(year))
